//! The screens, with the home screen at the bottom for good.

use super::{Route, Screen, Shell};
use crate::screens::Home;
use crate::ui::{Focus, Ui};

#[derive(Default)]
pub struct Stack {
    home: Home,
    /// Each with the focus of the screen under it.
    above: Vec<(Box<dyn Screen>, Focus)>,
}

impl Stack {
    pub fn top(&mut self) -> &mut dyn Screen {
        match self.above.last_mut() {
            Some((screen, _)) => screen.as_mut(),
            None => &mut self.home,
        }
    }

    pub fn receive(&mut self, input: &crate::Input) {
        self.above.iter_mut().for_each(|(screen, _)| screen.receive(input));
    }

    pub fn follow(&mut self, route: Route, ui: &mut Ui, shell: &mut Shell) {
        self.top().leave(ui, shell);
        let (kept, new) = match route {
            Route::Push(screen) => (self.above.len(), Some(screen)),
            Route::Root(screen) => (0, Some(screen)),
            Route::Swap(screen) => (self.above.len().saturating_sub(1), Some(screen)),
            Route::Back => (self.above.len().saturating_sub(1), None),
            Route::Home => (0, None),
        };
        let focus = self.above.drain(kept..).next().map_or(ui.widgets.focus, |(_, focus)| focus);
        ui.widgets.focus = if new.is_some() { Focus::default() } else { focus };
        ui.widgets.let_go();
        self.above.extend(new.map(|screen| (screen, focus)));
        shell.library.catch_up();
        self.top().enter(ui, shell);
        self.top().see_results(shell);
    }
}
