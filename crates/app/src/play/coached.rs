//! The coached game: a verdict after each move, and a way to take a poor one back.

use gridplay_coach::{Effort, Verdict};
use gridplay_core::Game;
use gridplay_parts::{Part, with_coach};
use gridplay_render::{Rect, Role};
use gridplay_scenes::{CoachMarks, EventOf, Explanation, Scene, review_words};
use gridplay_session::{Answer, Command, Pending, Replay, Verdicts};
use gridplay_ui::settings::keys;
use gridplay_ui::{Button, ButtonContent, Ui};

use super::commands::{AssistRequest, PlayCommand};
use crate::boundary::Request;
use crate::context::{Context, waiting_text};
use crate::live_game::LiveGame;

gridplay_ui::phrases! {
    COACHED_GAME = "Coached game" | "教练陪练" | "教練陪練";
    WAITING = "The coach gives a verdict after each move." | "教练会点评你的每一步。" | "教練會點評你的每一步。";
    FAILED = "The coach could not judge this move: {0}." | "教练没能点评这一步：{0}。" | "教練沒能點評這一步：{0}。";
    TAKE_BACK = "Take back" | "悔棋" | "悔棋";
    GO_ON = "Go on" | "继续" | "繼續";
    STOP = "Stop" | "停止" | "停止";
}

/// A game in which the coach judges every move.
pub struct Coached<S: Scene> {
    /// How many moves the game had at the last update.
    moves: u64,
    /// The verdict on the latest move. That on an earlier one is of no more use.
    pending: Option<Pending<Verdicts<S::Game>>>,
    word: Word<S>,
}

/// What the coach last said.
enum Word<S: Scene> {
    Nothing,
    Verdict(Verdict<S::Game>),
    /// The last move was a fault, and the game waits for the player to take it back or go on.
    Fault(Verdict<S::Game>),
    /// The board is as it was before the fault, whose events these are.
    TakenBack(Verdict<S::Game>, Vec<EventOf<S>>),
    Failed(String),
}

impl<S: Scene> Coached<S> {
    pub fn new(game: &LiveGame<S>) -> Self {
        Self { moves: game.session.standing().moves, pending: None, word: Word::Nothing }
    }

    /// Whether the player is being asked about a fault. The clock and the result card wait.
    pub fn is_asking(&self) -> bool {
        matches!(self.word, Word::Fault(_))
    }

    /// Asks about the latest move, if there is a new one.
    pub fn update(&mut self, game: &mut LiveGame<S>, context: &mut Context) {
        let moves = game.session.standing().moves;
        let before = std::mem::replace(&mut self.moves, moves);
        if moves == before {
            return;
        }
        self.pending = None;
        self.word = Word::Nothing;
        if moves > before
            && let Some((job, pending)) = game.session.ask_last_verdict(Effort::Normal)
        {
            if !game.session.is_assisted() {
                game.run(Command::Assist);
            }
            context.requests.push(Request::Job(job));
            self.pending = Some(pending);
        }
    }

    pub fn receive(&mut self, answer: &Answer, game: &LiveGame<S>) {
        let Some(reply) = self.pending.as_ref().and_then(|pending| pending.read(answer)) else {
            return;
        };
        self.pending = None;
        self.word = match reply.map(|mut verdicts| verdicts.pop().flatten()) {
            Ok(Some(verdict)) if verdict.grade.is_fault() && game.session.can_undo() => {
                Word::Fault(verdict)
            }
            Ok(Some(verdict)) => Word::Verdict(verdict),
            Ok(None) => Word::Nothing,
            Err(cause) => Word::Failed(cause),
        };
    }

    /// Lets a fault stand.
    pub fn go_on(&mut self) {
        self.word = match std::mem::replace(&mut self.word, Word::Nothing) {
            Word::Fault(verdict) => Word::Verdict(verdict),
            other => other,
        };
    }

    /// Undoes the last move. If it was a fault, the board then shows it beside the better one.
    pub fn take_back(&mut self, game: &mut LiveGame<S>) {
        let mut replay = Replay::of(&game.session);
        if !game.run(Command::Undo) {
            return;
        }
        let word = std::mem::replace(self, Self::new(game)).word;
        if let Word::Fault(verdict) = word
            && replay.move_count() as u64 > game.session.game().standing().moves
        {
            let mut events = Vec::new();
            replay.seek_move(replay.move_count() - 1);
            replay.step_move(&mut events);
            self.word = Word::TakenBack(verdict, events);
        }
    }

    /// What to draw over the board, if anything.
    pub fn marks(&self) -> Option<CoachMarks<'_, S::Game>> {
        let Word::TakenBack(verdict, events) = &self.word else { return None };
        Some(CoachMarks::of_verdict(verdict, events))
    }

    pub fn draw(&self, ui: &mut Ui, rect: Rect) -> Option<PlayCommand> {
        let language = ui.language;
        let plain = (COACHED_GAME.of(language).to_owned(), Role::Quiet);
        let ((caption, tone), explanation) = match &self.word {
            Word::Nothing if self.pending.is_some() => {
                let text = waiting_text(Part::Coach, language).unwrap_or_default();
                (plain, Explanation::new(language, "", text))
            }
            Word::Nothing => (plain, Explanation::new(language, "", WAITING)),
            Word::Failed(cause) => {
                (plain, Explanation::new(language, "", FAILED.with(language, &[cause])))
            }
            Word::Verdict(verdict) | Word::Fault(verdict) | Word::TakenBack(verdict, _) => {
                let (grade, tone) = review_words::grade(verdict.grade);
                (
                    (grade.of(language).into(), tone),
                    with_coach(|| S::remark(verdict, ui.text_options())),
                )
            }
        };
        let caption = (caption.as_str(), tone);
        if !self.is_asking() {
            let [stop] = ui.live_region("words", rect, |ui| explanation.show(ui, rect, caption));
            let stops = ui.button(stop, Button::new(STOP));
            return stops.then_some(PlayCommand::StopCoaching);
        }
        let [back, on] = ui.live_region("words", rect, |ui| explanation.show(ui, rect, caption));
        let take_back =
            Button::new(TAKE_BACK).key(&keys::UNDO).content(ButtonContent::Label).primary(true);
        let takes_back = ui.button(back, take_back);
        let goes_on = ui.button(on, Button::new(GO_ON));
        if takes_back {
            Some(PlayCommand::Assist(AssistRequest::Undo))
        } else {
            goes_on.then_some(PlayCommand::GoOn)
        }
    }
}
