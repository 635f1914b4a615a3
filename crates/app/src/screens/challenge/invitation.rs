//! What opens first when a friend follows a challenge.

use std::cmp::Ordering;

use gridplay_render::Rect;
use gridplay_session::{Challenge, Origin};
use gridplay_ui::{Button, Language, Style, Ui};

use super::{card, words};
use crate::context::{Context, Entry, Screen};

pub struct InvitationScreen {
    pub entry: &'static Entry,
    pub challenge: Challenge,
}

impl InvitationScreen {
    /// An answer says who won, so that its challenger need not play again to find out.
    fn heading(&self, language: Language) -> String {
        let Challenge { setup, ghost } = &self.challenge;
        let name = if ghost.name.is_empty() { words::A_FRIEND.of(language) } else { &ghost.name };
        let Some(answered) = ghost.answers else {
            return words::CHALLENGES_YOU.with(language, &[&name]);
        };
        let rank_by = setup.mode().rank_by;
        let phrase = match ghost.finish.compare(answered, rank_by) {
            Ordering::Greater => words::ANSWER_WON,
            Ordering::Equal => words::ANSWER_DREW,
            Ordering::Less => words::ANSWER_LOST,
        };
        phrase.with(language, &[&name, &card::result_text(answered, rank_by, language)])
    }

    fn start(&self, ui: &Ui, context: &mut Context) {
        let setup = &self.challenge.setup;
        let is_known =
            setup.position.is_none() && context.library.has_seen(self.entry.info.name, setup.seed);
        let origin = if is_known { Origin::Again } else { Origin::Shared };
        let header = self.challenge.clone().into_header(origin, context.unix_time);
        context.play(ui, self.entry, header, false);
    }
}

impl Screen for InvitationScreen {
    fn title(&self, language: Language) -> Option<&'static str> {
        Some(words::A_CHALLENGE.of(language))
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        context.page(ui, &mut area, words::A_CHALLENGE, card::WIDTH);
        let heading = self.heading(ui.language);
        let mut foot = card::draw(ui, area, self.entry, &self.challenge, &heading, ui.px(96));
        let button = foot.take_bottom(ui.px(46), ui.px(8));
        ui.paragraph_centred(foot, words::HOW_TO_RACE, Style::QUIET.centred());
        if ui.button(button, Button::new(words::RACE).primary(true).default(true)) {
            self.start(ui, context);
        }
    }
}
