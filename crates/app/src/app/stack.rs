//! The stack of open screens. The home screen is always at its bottom.

use gridplay_session::Date;
use gridplay_ui::{Focus, Ui};

use crate::boundary::Input;
use crate::context::{Context, Navigation, Screen};
use crate::screens::Home;

#[derive(Default)]
pub struct Stack {
    home: Home,
    /// The screens over it. Each keeps the focus of the screen under it, to give back on closing.
    above: Vec<(Box<dyn Screen>, Focus)>,
    /// The library's revision and the date when the top screen last read its lists.
    listed: Option<(u64, Date)>,
    /// How often the screen that lies directly over the home screen has come or gone.
    bottom_changes: usize,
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

    /// Whether the screen that the program started with is still over the home screen.
    pub fn has_first_screen(&self) -> bool {
        self.bottom_changes == 1 && !self.above.is_empty()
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
        self.top().leave(ui, context);
        let is_awaited = matches!(navigation, Navigation::Awaited(_));
        let (kept, new) = match navigation {
            Navigation::Push(screen) => (self.above.len(), Some(screen)),
            Navigation::OverHome(screen) => (0, Some(screen)),
            Navigation::Replace(screen) | Navigation::Awaited(screen) => {
                (self.above.len().saturating_sub(1), Some(screen))
            }
            Navigation::Back => (self.above.len().saturating_sub(1), None),
            Navigation::Home => (0, None),
        };
        if kept == 0 && !is_awaited {
            self.bottom_changes += 1;
        }
        let focus = self.above.drain(kept..).next().map_or(ui.widgets.focus, |(_, focus)| focus);
        ui.widgets.focus = if new.is_some() { Focus::default() } else { focus };
        ui.cancel_pointer();
        self.above.extend(new.map(|screen| (screen, focus)));
        context.library.catch_up();
        self.listed = None;
        self.refresh_lists(ui, context);
        self.top().enter(ui, context);
        self.top().results_changed(context);
        self.top().update(ui, context);
    }
}
