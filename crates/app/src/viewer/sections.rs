//! The lists of the report. Each is cut off the top of a column, and its rows lead to their moves.

use gridplay_coach::{Coach, GameTheme, Grade};
use gridplay_render::{Rect, Role};
use gridplay_review::{Habit, HabitKind, Split};
use gridplay_scenes::{Scene, review_words};
use gridplay_ui::{Align, Button, Phrase, Style, Ui};

use super::command::Command;
use super::findings::{Findings, Topic};
use super::timeline::rank_mark;
use super::words;
use crate::context::words as common_words;

/// How many of a habit's repeated slips are named.
const REPEATS_SHOWN: usize = 4;

pub struct Sections<'a, S: Scene> {
    pub findings: &'a Findings<S::Game>,
    pub topic: Topic<S::Game>,
    /// The move on show.
    pub index: usize,
    /// Whether to leave out what a move missed, because the player is trying to find it.
    pub hides_answers: bool,
    /// What the row that was pressed asks for.
    pub command: Option<Command<S::Game>>,
}

impl<S: Scene> Sections<'_, S> {
    /// Each habit with a bar of its cost. Where `is_open` says so, its tip and its moves follow.
    pub fn habits(
        &mut self,
        ui: &mut Ui,
        column: &mut Rect,
        is_open: impl Fn(Topic<S::Game>) -> bool,
    ) {
        let Findings { review, report, .. } = self.findings;
        if report.habits.is_empty() && review.is_done() {
            note(ui, column, &review_words::conclusion::<S>(review, report, ui.language).text);
        }
        let heaviest = report.habits.iter().map(|habit| habit.weight).fold(f32::EPSILON, f32::max);
        for habit in &report.habits {
            let topic = Topic::Habit(habit.kind, habit.theme);
            ui.scope((habit.kind as u8, habit.theme.name()), |ui| {
                let explanation = review_words::habit::<S>(habit, ui.language);
                let tally = review_words::tally(habit, ui.language);
                let mut row = column.cut_top(ui.px(44));
                self.train_button(ui, &mut row, habit);
                self.link(ui, row, &explanation.title, topic, habit.moves[0]);
                row = row.inset_by(ui.px(8), ui.px(5));
                let bar = row.cut_bottom(ui.px(10)).centred(row.w, ui.px(6));
                ui.undescribed(|ui| name_and_value(ui, row, &explanation.title, &tally));
                ui.describe_text(row, &tally);
                ui.pill(bar, Role::Well);
                let length = (bar.w as f32 * habit.weight / heaviest) as i32;
                ui.pill(Rect { w: length.max(bar.h), ..bar }, Role::Bad);
                if is_open(topic) && !self.hides_answers {
                    note(ui, column, &explanation.text);
                    self.habit_moves(ui, column, habit, topic);
                }
            });
        }
    }

    pub fn worst_moves(&mut self, ui: &mut Ui, column: &mut Rect) {
        let findings = self.findings;
        if findings.worst().is_empty()
            && findings.review.is_done()
            && findings.review.failure().is_none()
        {
            note(ui, column, words::NO_WORST_MOVES.of(ui.language));
        }
        for (rank, &index) in findings.worst().iter().enumerate() {
            let Some(verdict) = findings.review.verdict(index) else { continue };
            let title = self.unless_hidden(S::remark(verdict, ui.text_options()).title);
            let cost = (S::ABOUT.cost)(verdict.cost, ui.language);
            let mut row = self.move_row(ui, column, Topic::WorstMoves, index, &title);
            let mark = row.take_left(ui.px(20), ui.px(8)).square();
            rank_mark(ui, mark, rank, verdict.grade == Grade::Mistake);
            name_and_value(ui, row, &numbered(ui, index, &title), &cost);
        }
    }

    /// Whether [`figures`](Self::figures) has anything to show.
    pub fn has_figures(&self) -> bool {
        let review = &self.findings.review;
        review.course().counts_time || !review.figures().is_empty()
    }

    /// The game's own figures, and where time counts, the pauses, the splits and the themes.
    pub fn figures(&mut self, ui: &mut Ui, column: &mut Rect) {
        let Findings { review, report, splits, .. } = self.findings;
        let (language, pauses) = (ui.language, review.longest_pauses());
        for figure in review.figures() {
            let (name, value) = review_words::figure::<S>(figure, language);
            plain_row(ui, column, &name, &value);
        }
        if !splits.is_empty() {
            self.splits(ui, column, splits);
        }
        if !pauses.is_empty() {
            heading(ui, column, words::LONGEST_PAUSES);
        }
        for &index in pauses {
            let seen = review.simplest(index).map(|advice| S::explain(advice, ui.text_options()));
            let title = self.unless_hidden(seen.unwrap_or_default().title);
            let topic = Topic::Habit(HabitKind::Pause, <S::Game as Coach>::Theme::OTHER);
            let row = ui.scope("pause", |ui| self.move_row(ui, column, topic, index, &title));
            let time = review_words::duration(review.course().moves[index].think_ms, language);
            name_and_value(ui, row, &numbered(ui, index, &title), &time);
        }
        if review.course().counts_time && !report.themes.is_empty() {
            heading(ui, column, words::TIME_BY_THEME);
            for total in &report.themes {
                let each = review_words::duration(total.time_ms / total.moves as u64, language);
                let value = words::EACH.with(language, &[&total.moves, &each]);
                plain_row(ui, column, S::theme_words(total.theme).name.of(language), &value);
            }
        }
    }

    /// Cuts a Train button off the right of a habit's row, if its theme can be trained.
    fn train_button(&mut self, ui: &mut Ui, row: &mut Rect, habit: &Habit<S::Game>) {
        // Pauses have no theme, but the longest was spent on something.
        let theme = match (habit.kind, self.findings.review.verdict(habit.moves[0])) {
            (HabitKind::Pause, Some(verdict)) => verdict.theme,
            _ => habit.theme,
        };
        if S::LEARNING.is_some_and(|learning| learning.trains(theme)) {
            let place = row.cut_right(ui.px(72)).centred(ui.px(60), ui.px(34));
            if ui.button(place, Button::new(common_words::TRAIN)) {
                self.command = Some(Command::Train(theme));
            }
            ui.add_description(S::theme_words(theme).name);
        }
    }

    fn splits(&mut self, ui: &mut Ui, column: &mut Rect, splits: &[Split]) {
        let has_best = splits.iter().any(|split| split.best_ms.is_some());
        heading(ui, column, if has_best { words::SPLITS_BESIDE_BEST } else { words::SPLITS });
        let row = column.cut_top(ui.px(if has_best { 62 } else { 44 })).inset_by(ui.px(8), 0);
        for (part, (split, mut cell)) in (1..).zip(splits.iter().zip(row.columns(4, ui.px(4)))) {
            let time = review_words::duration(split.time_ms, ui.language);
            ui.label(cell.cut_top(ui.px(18)), format!("{}%", 25 * part), Style::QUIET.sized(12));
            ui.label(cell.cut_top(ui.px(24)), time, Style::BODY.sized(17));
            if let Some(best) = split.best_ms {
                let (sign, tone) =
                    if split.time_ms > best { ('+', Role::Bad) } else { ('−', Role::Good) };
                let gap = review_words::duration(split.time_ms.abs_diff(best), ui.language);
                ui.label(cell, format!("{sign}{gap}"), Style::QUIET.sized(13).colored(tone));
            }
        }
    }

    /// A habit's repeated slips if it has words for them, and otherwise a row of its move numbers.
    fn habit_moves(
        &mut self,
        ui: &mut Ui,
        column: &mut Rect,
        habit: &Habit<S::Game>,
        topic: Topic<S::Game>,
    ) {
        let top = column.y;
        for repeat in habit.repeats.iter().take(REPEATS_SHOWN) {
            let review = &self.findings.review;
            let Some(text) = review_words::repeat::<S>(review, habit, repeat, ui.text_options())
            else {
                break;
            };
            let style = Style::BODY.sized(13);
            let height = ui.height_of(text.as_str(), column.w - ui.px(56), style) + ui.px(10);
            let mut row = column.cut_top(height.max(ui.px(30)));
            ui.scope(&repeat.key, |ui| self.link(ui, row, &text, topic, repeat.moves[0]));
            row = row.inset_by(ui.px(8), 0);
            ui.label(
                row.cut_left(ui.px(40)),
                format!("{}×", repeat.moves.len()),
                style.colored(Role::Accent),
            );
            ui.undescribed(|ui| ui.paragraph_centred(row, text.as_str(), style));
        }
        if column.y == top {
            let mut row = column.cut_top(ui.px(30)).inset_by(ui.px(8), 0);
            for &index in &habit.moves {
                let button = Button::new((index + 1).to_string())
                    .on(self.topic == topic && self.index == index);
                let width = ui.button_width(&button) - ui.px(8);
                if width > row.w {
                    break;
                }
                if ui.button(row.take_left(width, ui.px(5)), button) {
                    self.command = Some(Command::Visit(topic, index));
                }
            }
        }
        column.cut_top(ui.px(8));
    }

    fn unless_hidden(&self, answer: String) -> String {
        if self.hides_answers { String::new() } else { answer }
    }

    /// Cuts off a row that leads to a move, and gives the space inside it.
    fn move_row(
        &mut self,
        ui: &mut Ui,
        column: &mut Rect,
        topic: Topic<S::Game>,
        index: usize,
        title: &str,
    ) -> Rect {
        let row = column.cut_top(ui.px(34));
        if self.topic == topic && self.index == index {
            ui.fill(row, ui.px(8), Role::Cell);
        }
        let name = numbered(ui, index, title);
        self.link(ui, row, &name, topic, index);
        row.inset_by(ui.px(8), 0)
    }

    fn link(&mut self, ui: &mut Ui, row: Rect, name: &str, topic: Topic<S::Game>, index: usize) {
        let button = Button::new(name).id("link");
        let (is_pressed, is_hovered) =
            ui.scope(index, |ui| ui.custom_button(row, ui.px(8), button));
        if is_hovered {
            ui.fill(row, ui.px(8), Role::Hover);
        }
        if is_pressed {
            self.command = Some(Command::Visit(topic, index));
        }
    }
}

pub fn heading(ui: &mut Ui, column: &mut Rect, text: Phrase) {
    let row = column.cut_top(ui.px(30)).cut_bottom(ui.px(22));
    ui.label(row.inset_by(ui.px(8), 0), text, Style::CAPTION);
}

fn note(ui: &mut Ui, column: &mut Rect, text: &str) {
    let height = ui.height_of(text, column.w - 2 * ui.px(8), Style::QUIET);
    ui.paragraph(column.take_top(height, ui.px(6)).inset_by(ui.px(8), 0), text, Style::QUIET);
}

fn numbered(ui: &Ui, index: usize, title: &str) -> String {
    let number = words::MOVE.with(ui.language, &[&(index + 1)]);
    if title.is_empty() { number } else { format!("{number} · {title}") }
}

fn plain_row(ui: &mut Ui, column: &mut Rect, name: &str, value: &str) {
    let row = column.cut_top(ui.px(26)).inset_by(ui.px(8), 0);
    name_and_value(ui, row, name, value);
}

fn name_and_value(ui: &mut Ui, mut row: Rect, name: &str, value: &str) {
    let style = Style::QUIET.sized(13).aligned(Align::Right);
    let place = row.take_right(ui.width_of(value, style), ui.px(8));
    ui.label(row, name, Style::BODY.may_be_cut());
    ui.label(place, value, style);
}
