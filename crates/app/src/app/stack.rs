//! The stack of open screens. The home screen is always at its bottom.

use gridplay_core::Millis;
use gridplay_session::Date;
use gridplay_ui::{Focus, Ui};

use crate::boundary::{Input, Place};
use crate::context::{Closing, Context, Navigation, Screen, words};
use crate::screens::Home;

#[derive(Default)]
pub struct Stack {
    home: Home,
    /// The screens over it.
    above: Vec<(Box<dyn Screen>, Opening)>,
    /// The library's revision and the date when the top screen last read its lists.
    listed: Option<(u64, Date)>,
}

/// How a screen came onto the stack.
struct Opening {
    /// The focus of the screen under it, to give back on closing.
    focus_below: Focus,
    /// The place that it was opened from, if it was.
    place: Option<Place>,
}

impl Stack {
    pub fn top(&mut self) -> &mut dyn Screen {
        match self.above.last_mut() {
            Some((screen, _)) => screen.as_mut(),
            None => &mut self.home,
        }
    }

    pub fn receive(&mut self, input: &Input) {
        for (screen, _) in &mut self.above {
            screen.receive(input);
        }
    }

    /// Updates every screen. A covered one may then have those over it closed.
    pub fn update(&mut self, ui: &mut Ui, context: &mut Context) {
        let covered = self.above.len().saturating_sub(1);
        for (index, (screen, _)) in self.above[..covered].iter_mut().enumerate() {
            screen.update_covered(ui, context);
            if screen.must_be_on_top() {
                context.navigation = Some(Navigation::BackTo(index + 1));
            }
        }
        self.top().update(ui, context);
    }

    pub fn next_wake(&self) -> Option<Millis> {
        self.above.iter().filter_map(|(screen, _)| screen.next_wake()).min()
    }

    /// Tells the screens that the window is closing.
    pub fn close(&mut self, context: &mut Context, closing: Closing) {
        for (screen, _) in &mut self.above {
            screen.close(context, closing);
        }
    }

    pub fn is_at_home(&self) -> bool {
        self.above.is_empty()
    }

    /// A screen that tells no place has the one that it was opened from. A game keeps its link
    /// until the first move, so that the link can still be copied from the address.
    pub fn places(&self) -> Vec<Option<Place>> {
        let place_of =
            |(screen, opening): &(Box<dyn Screen>, Opening)| match (screen.place(), &opening.place)
            {
                (Some(Place::Game { is_begun: false, .. }), Some(Place::Link(_))) | (None, _) => {
                    opening.place.clone()
                }
                (own, _) => own,
            };
        let mut places: Vec<_> = self.above.iter().map(place_of).collect();
        // Only the top screen is opened after a reload, and a room cannot wait for its turn.
        if let Some(live) = self.above.iter().position(|(screen, _)| screen.runs_while_covered()) {
            places[live + 1..].fill(None);
        }
        places
    }

    pub fn push_reopened(
        &mut self,
        screen: Box<dyn Screen>,
        place: Place,
        ui: &mut Ui,
        context: &mut Context,
    ) {
        self.navigate(Navigation::Push(screen), ui, context);
        if let Some((_, opening)) = self.above.last_mut() {
            opening.place = Some(place);
        }
    }

    /// Has the top screen read its lists again if they are out of date.
    pub fn refresh_lists(&mut self, ui: &Ui, context: &mut Context) {
        if !self.top().lists_stored_games() {
            return;
        }
        let games = context.games.iter().map(|entry| entry.info.name);
        let current = Some((context.library.revision(games), Date::of(context.unix_time)));
        if self.listed != current {
            self.listed = current;
            context.read_results();
            self.top().read_stored_games(ui, context);
            self.top().results_changed(context);
        }
    }

    /// Changes the top screen, and tells the old one and the new one.
    pub fn navigate(&mut self, navigation: Navigation, ui: &mut Ui, context: &mut Context) {
        // It would give up the seat unasked, and the clipboard often has the room's own link.
        let is_in_room = self.above.iter().any(|(screen, _)| screen.runs_while_covered());
        if is_in_room && matches!(navigation, Navigation::OverHome(_)) {
            return context.toasts.show(ui, words::LEAVE_ROOM_FIRST);
        }
        self.top().leave(ui, context);
        context.awaited_replay = None;
        let is_awaited = matches!(navigation, Navigation::Awaited(_));
        let (kept, new) = match navigation {
            Navigation::Push(screen) => (self.above.len(), Some(screen)),
            Navigation::OverHome(screen) => (0, Some(screen)),
            Navigation::Replace(screen) | Navigation::Awaited(screen) => {
                (self.above.len().saturating_sub(1), Some(screen))
            }
            Navigation::Back => (self.above.len().saturating_sub(1), None),
            Navigation::BackTo(depth) => (depth.min(self.above.len()), None),
            Navigation::Home => (0, None),
        };
        for (screen, _) in &mut self.above[kept..] {
            screen.close(context, Closing::ForGood);
        }
        let closed = self.above.drain(kept..).next().map(|(_, opening)| opening);
        let focus = closed.as_ref().map_or(ui.widgets.focus, |opening| opening.focus_below);
        let place = if is_awaited { closed.and_then(|opening| opening.place) } else { None };
        ui.widgets.focus = if new.is_some() { Focus::default() } else { focus };
        ui.cancel_pointer();
        self.above.extend(new.map(|screen| (screen, Opening { focus_below: focus, place })));
        context.library.catch_up();
        self.listed = None;
        self.refresh_lists(ui, context);
        self.top().enter(ui, context);
        self.top().results_changed(context);
        self.top().update(ui, context);
    }
}
