//! Putting a name to a result, and sending it.

use gridplay_render::Rect;
use gridplay_session::{Challenge, LONGEST_CHALLENGE, challenge_code};
use gridplay_ui::{Button, Style, Ui};

use super::{card, words};
use crate::context::{Context, Entry, Screen};
use crate::preferences::remembered;
use crate::screens::name_field;

pub struct SendChallengeScreen {
    pub entry: &'static Entry,
    pub challenge: Challenge,
}

impl SendChallengeScreen {
    /// A link, or the bare code if the page's address leaves no room for it.
    fn text_to_send(&self, context: &Context) -> Option<String> {
        let code_within = |room| challenge_code(&self.entry.info, &self.challenge, room);
        match code_within(LONGEST_CHALLENGE.saturating_sub(context.link_to("").len())) {
            Some(code) => Some(context.link_to(&code)),
            None => code_within(LONGEST_CHALLENGE),
        }
    }
}

impl Screen for SendChallengeScreen {
    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        let is_answer = self.challenge.ghost.answers.is_some();
        context.page(
            ui,
            &mut area,
            if is_answer { words::ANSWER } else { words::CHALLENGE },
            card::WIDTH,
        );
        let heading = words::YOUR_RESULT.of(ui.language);
        let mut foot = card::draw(ui, area, self.entry, &self.challenge, heading, ui.px(142));
        let is_entered = name_field(ui, foot.take_top(ui.button_height(), ui.px(8)));
        self.challenge.ghost.name = remembered::name(&ui.settings);

        let text = self.text_to_send(context);
        let (label, copied) = match &text {
            Some(link) if link.contains("://") && ui.has_share_sheet => {
                (words::SHARE_LINK, words::LINK_COPIED)
            }
            Some(link) if link.contains("://") => (words::COPY_LINK, words::LINK_COPIED),
            _ => (words::COPY_CODE, words::CODE_COPIED),
        };
        let button =
            Button::new(label).id("send").primary(true).default(true).enabled(text.is_some());
        let is_pressed = ui.button(foot.take_top(ui.px(46), ui.px(8)), button);
        let note = if text.is_some() { words::WHAT_IS_SENT } else { words::TOO_LARGE };
        ui.paragraph_centred(foot, note, Style::QUIET.sized(13).centred());
        if let Some(text) = text
            && (is_pressed || is_entered)
        {
            context.send_out(ui, text, copied);
        }
    }
}
