//! The review behind the card, and the one thing that it tells the player to work on.

use gridplay_coach::{Coach, Effort, GameTheme, Verdict};
use gridplay_core::{Game, Status};
use gridplay_parts::{Part, with_coach};
use gridplay_render::{Rect, Role};
use gridplay_scenes::{Explanation, Scene, review_words};
use gridplay_session::{Answer, Pending, Replay, Session, Verdicts};
use gridplay_ui::{Button, Phrase, Style, TextOptions, Ui};

use super::words;
use crate::boundary::Request;
use crate::context::{Context, MOST_MOVES_REVIEWED_UNASKED, waiting_text, words as common_words};
use crate::play::commands::PlayCommand;
use crate::viewer::Findings;

pub struct Coaching<S: Scene> {
    is_too_long_to_review: bool,
    /// The whole game's review, which begins once the coach is loaded.
    findings: Option<Findings<S::Game>>,
    /// In a game that one wrong move loses, the verdict on that move, and the wait for it.
    fatal: Option<Verdict<S::Game>>,
    pending: Option<Pending<Verdicts<S::Game>>>,
}

/// What the card says to work on.
pub struct NextStep {
    caption: Phrase,
    title: String,
    /// How often the habit showed, and what it cost.
    tally: String,
    advice: String,
    /// The theme that Train leads to.
    theme: Option<&'static str>,
}

impl<S: Scene> Coaching<S> {
    pub fn new(session: &Session<S::Game>, context: &mut Context) -> Self {
        let was_fatal = session.game().standing().status == Status::Lost;
        let mut pending = None;
        if S::ABOUT.has_hidden_board
            && was_fatal
            && let Some((job, asked)) = session.ask_last_verdict(Effort::Normal)
        {
            context.requests.push(Request::Job(job));
            pending = Some(asked);
        }
        let is_too_long_to_review = session.standing().moves > MOST_MOVES_REVIEWED_UNASKED;
        let mut coaching = Self { is_too_long_to_review, findings: None, fatal: None, pending };
        coaching.update(session, context);
        coaching
    }

    pub fn update(&mut self, session: &Session<S::Game>, context: &mut Context) {
        if self.is_too_long_to_review || !Part::Coach.is_loaded() {
            return;
        }
        with_coach(|| {
            let begin = || Findings::of_own_game(&Replay::of(session));
            self.findings.get_or_insert_with(begin).update(context, 0);
        });
    }

    pub fn receive(&mut self, answer: &Answer) {
        if let Some(findings) = &mut self.findings {
            with_coach(|| findings.receive(answer));
        }
        if let Some(Ok(mut verdicts)) = self.pending.as_ref().and_then(|asked| asked.read(answer)) {
            self.fatal = verdicts.pop().flatten();
        }
    }

    /// The review, once all of it is done.
    pub fn finished(&self) -> Option<&Findings<S::Game>> {
        self.findings.as_ref().filter(|findings| findings.review.is_done())
    }

    /// Whether the last move alone lost the game, so that the player wants to hear of it first.
    pub fn explains_loss(&self) -> bool {
        self.fatal.is_some()
    }

    pub fn next_step(&self, options: TextOptions<'_>) -> NextStep {
        match waiting_text(Part::Coach, options.language) {
            Some(text) => NextStep::new(Explanation::new(options.language, words::REVIEWING, text)),
            None => with_coach(|| self.step_by_coach(options)),
        }
    }

    fn step_by_coach(&self, options: TextOptions<'_>) -> NextStep {
        let language = options.language;
        if let Some(verdict) = &self.fatal {
            let step = NextStep::new(S::remark(verdict, options));
            return NextStep {
                caption: words::LAST_MOVE,
                theme: Self::to_train(verdict.theme),
                ..step
            };
        }
        let Some(Findings { review, report, .. }) = self.finished() else {
            return NextStep::new(match self.findings {
                Some(_) => Explanation::new(language, words::REVIEWING, words::REVIEWING_WHY),
                None => Explanation::new(language, words::LONG_GAME, words::LONG_GAME_WHY),
            });
        };
        match report.habits.first() {
            Some(habit) => NextStep {
                tally: review_words::tally(habit, language),
                theme: Self::to_train(habit.theme),
                ..NextStep::new(review_words::habit::<S>(habit, language))
            },
            None => NextStep::new(review_words::conclusion::<S>(review, report, language)),
        }
    }

    fn to_train(theme: <S::Game as Coach>::Theme) -> Option<&'static str> {
        if S::LEARNING.is_some_and(|learning| learning.trains(theme)) {
            Some(theme.name())
        } else {
            None
        }
    }
}

impl NextStep {
    const ADVICE: Style = Style::QUIET.sized(13);
    /// These lengths are in units.
    const PADDING: i32 = 10;
    const CAPTION_HEIGHT: i32 = 18;
    const TITLE_HEIGHT: i32 = 22;
    const TALLY_HEIGHT: i32 = 18;
    const BUTTON_WIDTH: i32 = 64;

    fn new(Explanation { title, text, .. }: Explanation) -> Self {
        Self { caption: words::NEXT_STEP, title, tally: String::new(), advice: text, theme: None }
    }

    /// The height that all of it would like.
    pub fn height(&self, ui: &mut Ui, width: i32) -> i32 {
        let padding = ui.px(Self::PADDING);
        let advice = ui.height_of(self.advice.as_str(), width - 2 * padding, Self::ADVICE);
        let tally = if self.tally.is_empty() { 0 } else { Self::TALLY_HEIGHT };
        ui.px(Self::CAPTION_HEIGHT + Self::TITLE_HEIGHT + tally) + advice + 2 * padding
    }

    /// In less than its full height it drops its caption, and then a habit's advice.
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> Option<PlayCommand> {
        let spare = rect.h - self.height(ui, rect.w);
        let has_caption = spare >= 0;
        let has_advice = self.tally.is_empty() || spare + ui.px(Self::CAPTION_HEIGHT + 10) >= 0;
        ui.live_region("next step", rect, |ui| {
            ui.surface(rect, ui.px(10), Role::Well);
            let down = if has_caption { ui.px(Self::PADDING) + spare / 2 } else { ui.px(5) };
            let mut inside = rect.inset_by(ui.px(Self::PADDING), down);
            let above_advice = ui.px(Self::TITLE_HEIGHT)
                + if has_caption { ui.px(Self::CAPTION_HEIGHT) } else { 0 }
                + if self.tally.is_empty() { 0 } else { ui.px(Self::TALLY_HEIGHT) };
            if !has_advice {
                inside = inside.centred(inside.w, above_advice);
            }
            let mut top = inside.cut_top(above_advice);
            let mut pressed = None;
            if let Some(theme) = self.theme {
                let place = top.take_right(ui.px(Self::BUTTON_WIDTH), ui.px(6));
                let place = place.centred(place.w, place.h.min(ui.px(34)));
                if ui.button(place, Button::new(common_words::TRAIN)) {
                    pressed = Some(PlayCommand::Train(theme));
                }
                ui.add_description(self.title.as_str());
            }
            if has_caption {
                ui.label(top.cut_top(ui.px(Self::CAPTION_HEIGHT)), self.caption, Style::CAPTION);
            }
            let title = top.cut_top(ui.px(Self::TITLE_HEIGHT));
            ui.label(title, self.title.as_str(), Style::BODY.may_be_cut());
            if !self.tally.is_empty() {
                ui.label(top, self.tally.as_str(), Self::ADVICE.colored(Role::Accent));
            }
            if has_advice {
                ui.paragraph(inside, self.advice.as_str(), Self::ADVICE);
            } else {
                ui.tip(title.union(top), self.title.as_str(), self.advice.as_str());
            }
            pressed
        })
    }
}
