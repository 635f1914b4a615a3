//! The buttons above a game, which say as much as there is room for.

use gridplay_render::{Rect, Shape};
use gridplay_scenes::{Scene, Tool};
use gridplay_ui::settings::{Control, keys};
use gridplay_ui::{Button, ButtonContent, Phrase, Ui, icons};

use super::commands::{AssistRequest, PlayCommand};
use super::hints::Hints;
use crate::live_game::LiveGame;

/// Cuts the buttons off the right of `row`, and gives what one was pressed for.
pub fn draw<S: Scene>(
    ui: &mut Ui,
    row: &mut Rect,
    game: &LiveGame<S>,
    hints: &Hints<S>,
) -> Option<PlayCommand> {
    let fits = |ui: &mut Ui, content, spare| {
        let widths = buttons(game, hints, content)
            .into_iter()
            .map(|(button, _)| ui.button_width(&button) + ui.px(8));
        widths.sum::<i32>() + ui.px(spare) <= row.w
    };
    let contents = [(ButtonContent::Full, 260), (ButtonContent::Label, 120)];
    let content = contents
        .into_iter()
        .find(|&(content, spare)| fits(ui, content, spare))
        .map_or(ButtonContent::Icon, |(content, _)| content);
    let mut buttons = buttons(game, hints, content);
    if !fits(ui, content, 0) {
        buttons.retain(|(_, command)| *command != PlayCommand::Redo);
    }
    let gap = ui.px(if ui.is_narrow() { 6 } else { 8 });
    let widths: Vec<_> = buttons.iter().map(|(button, _)| ui.button_width(button)).collect();
    let mut strip = row.cut_right(widths.iter().map(|width| width + gap).sum());
    let mut pressed = None;
    for ((button, command), width) in buttons.into_iter().zip(widths) {
        strip.cut_left(gap);
        if ui.button(strip.cut_left(width), button) {
            pressed = Some(command);
        }
    }
    pressed
}

/// The switch for one of a game's own tools.
pub fn tool_button<S: Scene>(game: &LiveGame<S>, Tool { control, icon }: Tool) -> Button<Phrase> {
    let button = Button::icon(control.label, icon).key(control);
    button.on(game.tools_on.contains(&control)).enabled(!game.is_over())
}

fn buttons<S: Scene>(
    game: &LiveGame<S>,
    hints: &Hints<S>,
    content: ButtonContent,
) -> Vec<(Button<Phrase>, PlayCommand)> {
    let button = |control: &'static Control, icon: &'static Shape| {
        Button::icon(control.label, icon).key(control).content(content)
    };
    let (session, policy) = (&game.session, game.policy());
    let tool = |Tool { control, icon }| button(control, icon);
    let hint = button(&keys::HINT, &icons::BULB).primary(true).enabled(policy.allows_coach);
    let mut buttons = vec![(hint, PlayCommand::Assist(AssistRequest::Hint))];
    if let Some(overlay) = S::ABOUT.overlay {
        let button = tool(overlay).on(hints.shows_overlay).enabled(policy.allows_coach);
        buttons.push((button, PlayCommand::Assist(AssistRequest::Overlay)));
    }
    for &own in S::ABOUT.tools {
        let button = tool_button(game, own).content(content);
        buttons.push((button, PlayCommand::ToggleTool(own.control)));
    }
    if policy.allows_undo {
        buttons.push((
            button(&keys::UNDO, &icons::UNDO).enabled(session.can_undo()),
            PlayCommand::Assist(AssistRequest::Undo),
        ));
        let redo = button(&keys::REDO, &icons::REDO).content(ButtonContent::Icon);
        buttons.push((redo.enabled(session.can_redo()), PlayCommand::Redo));
    }
    buttons.push((button(&keys::NEW, &icons::PLUS), PlayCommand::New));
    let menu = if game.moves_by_itself() {
        button(&keys::PAUSE, &icons::PAUSE)
    } else {
        Button::icon(super::words::MENU, &icons::MENU).key(&keys::PAUSE)
    };
    buttons.push((menu, PlayCommand::Pause));
    buttons
}
