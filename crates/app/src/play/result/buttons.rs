//! The card's buttons.

use gridplay_render::Rect;
use gridplay_scenes::Scene;
use gridplay_session::Header;
use gridplay_ui::settings::keys;
use gridplay_ui::{Button, Phrase, Ui, icons};

use super::words;
use crate::context::words as common_words;
use crate::play::commands::{AssistRequest, PlayCommand};
use crate::screens::challenge::words as challenge_words;

/// The least width, in units, in which the button that shares the game has a label.
const ROOM_FOR_A_LABEL: i32 = 130;

/// Shows the buttons in one row, or if `rect` has the height, with the main one over the others.
pub fn show<S: Scene>(ui: &mut Ui, mut rect: Rect, header: &Header) -> Option<PlayCommand> {
    let mut buttons = labelled::<S>(header);
    let gap = ui.px(6);
    let mut places = Vec::new();
    if rect.h >= ui.px(64) {
        places.push(rect.take_top((rect.h - gap) / 2, gap));
    }
    let in_row = buttons.len() - places.len();
    match sharing(ui, header) {
        None => places.extend(rect.columns(in_row, gap)),
        Some((label, share)) if rect.w / (in_row as i32 + 1) >= ui.px(ROOM_FOR_A_LABEL) => {
            places.extend(rect.columns(in_row + 1, gap));
            buttons.push((Button::new(label), share));
        }
        Some((label, share)) => {
            let square = rect.take_right(rect.h.min(ui.px(40)), gap);
            places.extend(rect.columns(in_row, gap).chain([square]));
            buttons.push((Button::icon(label, &icons::SHARE), share));
        }
    }

    let mut pressed = None;
    for ((button, command), place) in buttons.into_iter().zip(places) {
        if ui.button(place, button) {
            pressed = Some(command);
        }
    }
    pressed
}

/// The buttons that have labels, with the main one first.
fn labelled<S: Scene>(header: &Header) -> Vec<(Button<Phrase>, PlayCommand)> {
    let main = |label| Button::new(label).key(&keys::ACCEPT).primary(true).default(true);
    let review = (Button::new(common_words::REVIEW), PlayCommand::Assist(AssistRequest::Review));
    if header.sent_ghost().is_some() {
        let again = (Button::new(challenge_words::RACE_AGAIN), PlayCommand::SameBoard);
        return vec![(main(challenge_words::ANSWER), PlayCommand::Challenge), again, review];
    } else if header.ghost.is_some() {
        return vec![(main(challenge_words::RACE_AGAIN), PlayCommand::SameBoard), review];
    }
    let label =
        if header.origin.is_daily() { common_words::NEW_GAME } else { common_words::PLAY_AGAIN };
    let again =
        if header.setup.position.is_some() { PlayCommand::Restart } else { PlayCommand::New };
    let mut buttons = vec![(main(label), again), review];
    if S::ABOUT.has_hidden_board {
        buttons.push((Button::new(words::SAME_BOARD), PlayCommand::SameBoard));
    }
    buttons
}

/// The button that shares the game, unless the main one does.
fn sharing(ui: &Ui, header: &Header) -> Option<(Phrase, PlayCommand)> {
    if header.sent_ghost().is_some() {
        None
    } else if header.origin.is_daily() {
        // A daily's challenge would give its board away.
        Some((ui.sending_label(words::COPY_RESULT), PlayCommand::CopyResult))
    } else {
        Some((challenge_words::CHALLENGE, PlayCommand::Challenge))
    }
}
