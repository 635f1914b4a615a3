//! The panel in which the coach speaks during a game.

use gridplay_parts::{Part, with_coach};
use gridplay_render::{Rect, Role};
use gridplay_scenes::{Explanation, Scene, common_words};
use gridplay_ui::settings::keys;
use gridplay_ui::{Button, ButtonContent, Ui};

use super::autoplay::Autoplay;
use super::commands::{AssistRequest, PlayCommand};
use super::hints::{HintStep, Hints, KnownAdvice};
use super::policy::Policy;
use super::words;
use crate::context::waiting_text;

/// Shows the panel, which says `idle` if nothing has been asked, and gives what its button asks.
pub fn draw<S: Scene>(
    ui: &mut Ui,
    rect: Rect,
    hints: &Hints<S>,
    policy: Policy,
    idle: String,
) -> Option<PlayCommand> {
    let (language, options) = (ui.language, ui.text_options());
    let accept = |label| Button::new(label).key(&keys::ACCEPT);
    let (explanation, button, request) = if let Some(request) = hints.unconfirmed {
        let title =
            if request == AssistRequest::Undo { words::UNDO_TITLE } else { words::ASSIST_TITLE };
        (Explanation::new(language, title, words::ASSIST), accept(words::GO_AHEAD), request)
    } else if let Some(autoplay) = &hints.autoplay {
        return draw_autoplay(ui, rect, autoplay);
    } else if hints.step == HintStep::NotAsked {
        let watch = Button::new(words::WATCH).key(&keys::WATCH).enabled(policy.allows_coach);
        (Explanation::new(language, "", idle), watch, AssistRequest::Autoplay)
    } else if let Some(nudge) = hints.nudge(options) {
        let look = Explanation::new(language, common_words::LOOK_HERE, nudge.text);
        (Explanation { places: nudge.places, ..look }, accept(words::SHOW_WHY), AssistRequest::Hint)
    } else if let Some(advice) = hints.shown_advice() {
        (with_coach(|| S::explain(advice, options)), accept(words::PLAY_IT), AssistRequest::Hint)
    } else {
        let is_thinking = matches!(hints.advice, KnownAdvice::NotYet);
        let text = if is_thinking { words::THINKING } else { words::NO_ADVICE };
        let text = waiting_text(Part::Coach, language).unwrap_or(text.of(language).into());
        let [] = say(ui, rect, &Explanation::new(language, "", text));
        return None;
    };
    let [place] = say(ui, rect, &explanation);
    let content = if ui.is_narrow() { ButtonContent::Label } else { ButtonContent::Full };
    ui.button(place, button.content(content)).then_some(PlayCommand::Assist(request))
}

/// Shows a first-time prompt, with the way to the first lesson.
pub fn offer_lesson(ui: &mut Ui, rect: Rect, prompt: String) -> Option<PlayCommand> {
    let [place] = say(ui, rect, &Explanation::new(ui.language, "", prompt));
    if ui.button(place, Button::new(words::TEACH_ME)) {
        Some(PlayCommand::FirstLesson)
    } else {
        None
    }
}

fn draw_autoplay<S: Scene>(ui: &mut Ui, rect: Rect, autoplay: &Autoplay<S>) -> Option<PlayCommand> {
    let explanation = match (&autoplay.advice, waiting_text(Part::Coach, ui.language)) {
        (Some(advice), _) => with_coach(|| S::explain(advice, ui.text_options())),
        (None, Some(text)) => Explanation::new(ui.language, "", text),
        (None, None) => Explanation::default(),
    };
    let [speed, stop] = say(ui, rect, &explanation);
    let mut command = None;
    if ui.button(
        speed,
        Button::new(autoplay.speed.label()).id("speed").repeatable().key(&keys::ACCEPT),
    ) {
        command = Some(PlayCommand::NextSpeed);
    }
    if ui.button(stop, Button::new(words::STOP).key(&keys::WATCH)) {
        command = Some(PlayCommand::Assist(AssistRequest::Autoplay));
    }
    command
}

/// Shows the coach's words, and gives a place for each of `N` buttons.
fn say<const N: usize>(ui: &mut Ui, rect: Rect, explanation: &Explanation) -> [Rect; N] {
    let caption = (words::COACH.of(ui.language), Role::Quiet);
    ui.live_region("words", rect, |ui| explanation.show(ui, rect, caption))
}
