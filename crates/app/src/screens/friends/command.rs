//! What a button of the room's screen can ask for.

use gridplay_render::Rect;
use gridplay_ui::{Button, Phrase, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomCommand {
    Start,
    SetReady(bool),
    ShowLobby,
    ShowResults,
    Review,
    OpenMenu,
    CloseMenu,
    GiveUp,
    JoinAgain,
    AskToLeave,
    Leave,
}

impl RoomCommand {
    /// Shows buttons, and gives the command of the one that was pressed.
    pub fn offer(
        ui: &mut Ui,
        buttons: impl IntoIterator<Item = (Button<Phrase>, Self)>,
        places: impl IntoIterator<Item = Rect>,
    ) -> Option<Self> {
        let mut pressed = None;
        for ((button, command), place) in buttons.into_iter().zip(places) {
            if ui.button(place, button) {
                pressed = Some(command);
            }
        }
        pressed
    }
}
