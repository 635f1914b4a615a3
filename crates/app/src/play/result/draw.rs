//! The card's layouts: a column beside the board, a short column under it, and a wide strip.

use gridplay_progress::Trend;
use gridplay_render::{Rect, Role};
use gridplay_scenes::{Scene, Unit};
use gridplay_session::Session;
use gridplay_ui::{Button, Style, Ui, icons};

use super::{ResultCard, buttons, words};
use crate::charts::{Tile, medals, numbers, trend};
use crate::context::{DailyResultText, words as common_words};
use crate::play::commands::PlayCommand;
use crate::play::ghost_race::GhostRace;

/// These lengths are in units.
const GAP: i32 = 8;
const BUTTON_ROW: i32 = 34;
const SHORT_HEADING: i32 = 62;
const SHORT_MEDALS: i32 = 42;
const SHORT_TILES: i32 = 46;
/// The least height in which the trend has a part of the column to itself.
const TALL: i32 = 500;

impl<S: Scene> ResultCard<S> {
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        session: &Session<S::Game>,
    ) -> Option<PlayCommand> {
        ui.group("result", rect, |ui| {
            ui.floating(rect);
            if self.comparison.is_new_best {
                ui.outline(rect, ui.px(16).min(rect.h / 3), ui.px(2), Role::Accent);
            }
            let (mut inside, gap) = (rect.inset(ui.px(12)), ui.px(GAP));
            let close =
                Rect::new(rect.right() - ui.px(34), rect.y + ui.px(6), ui.px(28), ui.px(28));
            let is_strip = rect.w >= ui.px(720);
            let button_place = if rect.w >= ui.px(900) {
                inside.take_right(ui.px(210), gap).cut_bottom(inside.h - ui.px(28))
            } else if rect.h >= ui.px(TALL) {
                inside.take_bottom(2 * ui.button_height() + ui.px(6), gap)
            } else if rect.w < ui.px(330) {
                inside.take_bottom(ui.px(2 * BUTTON_ROW + 6), gap)
            } else {
                inside.take_bottom(ui.px(BUTTON_ROW), gap)
            };
            let mut pressed = if is_strip {
                if rect.w < ui.px(900) {
                    inside.cut_right(ui.px(26));
                }
                self.strip(ui, inside, session)
            } else {
                let mut scroll = self.scroll;
                let pressed = ui.scroll(&mut scroll, inside, |ui, column| {
                    if rect.h >= ui.px(TALL) {
                        self.tall_column(ui, column, inside.h, session)
                    } else {
                        self.short_column(ui, column, inside.h, session)
                    }
                });
                self.scroll = scroll;
                pressed
            };
            pressed = buttons::show::<S>(ui, button_place, session.header()).or(pressed);
            if ui.button(close, Button::icon(common_words::CLOSE, &icons::CROSS)) {
                pressed = Some(PlayCommand::CloseCard);
            }
            pressed
        })
    }

    /// The trend takes whatever of `height` the other parts leave.
    fn tall_column(
        &self,
        ui: &mut Ui,
        column: &mut Rect,
        height: i32,
        session: &Session<S::Game>,
    ) -> Option<PlayCommand> {
        let (gap, top) = (ui.px(GAP + 2), column.y);
        let heading = ui.px(if self.comparison.result.is_some() { 88 } else { 58 });
        self.heading(ui, column.take_top(heading, gap), session);
        if self.comparison.medals.is_some() {
            self.medals(ui, column.take_top(ui.px(medals::FULL_HEIGHT), gap));
        }
        let step = self.coaching.next_step(ui.text_options());
        let step_height = step.height(ui, column.w);
        let left = height - (column.y - top) - step_height - 2 * gap;
        let has_two_rows = left >= ui.px(210) || column.w < ui.px(230);
        let tiles = self.tiles(session, if has_two_rows { 4 } else { 3 }, ui.language);
        let across = if tiles.len() == 4 { 2 } else { 3 };
        let tiles_height = ui.px(if tiles.len() == 4 { 130 } else { 62 });
        Tile::show_all(ui, column.take_top(tiles_height, gap), &tiles, across);
        self.trend(ui, column.take_top((left - tiles_height).max(ui.px(48)), gap));
        step.show(ui, column.cut_top(step_height))
    }

    /// The trend lies beside the result, and what `height` cannot hold is scrolled to.
    fn short_column(
        &self,
        ui: &mut Ui,
        column: &mut Rect,
        height: i32,
        session: &Session<S::Game>,
    ) -> Option<PlayCommand> {
        let (gap, has_result) = (ui.px(GAP - 2), self.comparison.result.is_some());
        let heading = column.take_top(ui.px(if has_result { SHORT_HEADING } else { 44 }), gap);
        let taken = self.heading(ui, heading, session);
        if self.comparison.trend.games() >= 2 {
            let mut beside = Rect { y: taken.y - ui.px(4), h: taken.h + ui.px(4), ..heading };
            beside.cut_left((taken.w + ui.px(12)).max(heading.w * 2 / 5));
            beside.cut_right(ui.px(26));
            trend::show(ui, beside, &self.comparison.trend, Role::Primary, None);
        }
        let medals = if self.comparison.medals.is_some() { ui.px(SHORT_MEDALS) + gap } else { 0 };
        let left = height - heading.h - medals - ui.px(SHORT_TILES) - 2 * gap;
        let step = self.coaching.next_step(ui.text_options());
        let least = if self.coaching.explains_loss() {
            step.height(ui, column.w) - ui.px(26)
        } else {
            ui.px(if column.w >= ui.px(300) { 52 } else { 68 })
        };
        // Where the card must scroll, the next step is what should be in view.
        let comes_first = left < least;
        let mut place = Rect::default();
        if comes_first {
            place = column.take_top(least, gap);
        }
        if medals > 0 {
            self.medals(ui, column.take_top(medals - gap, gap));
        }
        let tiles = self.tiles(session, if column.w >= ui.px(230) { 3 } else { 2 }, ui.language);
        Tile::show_all(ui, column.cut_top(ui.px(SHORT_TILES)), &tiles, 3);
        if !comes_first {
            column.cut_top(gap);
            place = column.cut_top(left);
        }
        step.show(ui, place)
    }

    fn strip(
        &self,
        ui: &mut Ui,
        mut rect: Rect,
        session: &Session<S::Game>,
    ) -> Option<PlayCommand> {
        let (gap, width) = (ui.px(GAP), rect.w);
        let mut first = rect.take_left(width * 27 / 100, 2 * gap);
        let mut second = rect.take_left(width * 33 / 100, gap);
        if self.comparison.medals.is_some() {
            self.medals(ui, first.take_bottom(ui.px(SHORT_MEDALS), ui.px(4)));
        }
        self.heading(ui, first, session);
        let tiles = self.tiles(session, 3, ui.language);
        Tile::show_all(ui, second.take_top(ui.px(SHORT_TILES), gap), &tiles, 3);
        self.trend(ui, second);
        self.coaching.next_step(ui.text_options()).show(ui, rect)
    }

    /// Gives the place that its largest text took.
    fn heading(&self, ui: &mut Ui, mut rect: Rect, session: &Session<S::Game>) -> Rect {
        let comparison = &self.comparison;
        let ((title, colour), (note, tone)) = match GhostRace::of(session) {
            Some(race) => (race.title(ui.language), (race.note(ui.language), Role::Quiet)),
            None => (
                comparison.title(session.standing().status, ui.language),
                comparison.note::<S>(session, ui.language),
            ),
        };
        let line = ui.px(if rect.h >= ui.px(80) { 20 } else { 16 });
        let clear_of_close = |ui: &Ui, rect: Rect| Rect { w: rect.w - ui.px(24), ..rect };
        ui.live_region("heading", rect, |ui| {
            let mut under = rect.cut_bottom(line);
            self.par(ui, &mut under);
            let width = match comparison.result {
                Some(result) => {
                    let above = clear_of_close(ui, rect.cut_top(line));
                    ui.label(above, title, Style::BODY.colored(colour).may_be_cut());
                    let size = if rect.h >= ui.px(44) { 44 } else { 28 };
                    ui.label(
                        rect,
                        numbers::result(result, comparison.rank_by),
                        Style::BODY.sized(size),
                    )
                }
                None => ui.label(
                    clear_of_close(ui, rect),
                    title,
                    Style::TITLE.colored(colour).may_be_cut(),
                ),
            };
            ui.label(under, note, Style::QUIET.colored(tone).may_be_cut());
            Rect { w: width, ..rect }
        })
    }

    /// Cuts a daily's par off the left of a line.
    fn par(&self, ui: &mut Ui, line: &mut Rect) {
        let Some(DailyResultText { par: Some(par), is_par_met, .. }) = &self.daily else { return };
        let (text, tone) = if *is_par_met {
            (words::PAR_MET.with(ui.language, &[par]), Role::Good)
        } else {
            (par.clone(), Role::Accent)
        };
        let width = ui.label(*line, text, Style::QUIET.colored(tone));
        line.cut_left(width + ui.px(10));
    }

    fn medals(&self, ui: &mut Ui, rect: Rect) {
        let comparison = &self.comparison;
        if let Some(medals) = comparison.medals {
            medals::show(ui, rect, medals, comparison.unassisted_best, comparison.rank_by);
        }
    }

    fn trend(&self, ui: &mut Ui, mut rect: Rect) {
        let (results, rank_by) = (&self.comparison.trend, self.comparison.rank_by);
        if results.games() < 2 {
            if rect.h >= ui.px(110) && self.course(ui, Rect { h: rect.h - ui.px(46), ..rect }) {
                rect = rect.cut_bottom(ui.px(40));
            }
            return trend::show_empty(ui, rect, trend::how_to_start(rank_by));
        }
        let caption = trend::caption(results, rank_by, ui.language);
        ui.label(rect.cut_top(ui.px(16)), caption, Style::CAPTION);
        let scale = if rect.h >= ui.px(70) { Some(numbers::unit_of(rank_by)) } else { None };
        trend::show(ui, rect, results, Role::Primary, scale);
    }

    /// Plots how this game went, for a player who has no trend yet. Says whether it could.
    fn course(&self, ui: &mut Ui, mut rect: Rect) -> bool {
        let Some(findings) = self.coaching.finished() else { return false };
        let moves = findings.review.course().moves.iter().rev();
        let gauge = Trend::from_latest(moves.map(|facts| facts.gauge.into()));
        if gauge.games() < 2 {
            return false;
        }
        ui.label(rect.cut_top(ui.px(16)), S::ABOUT.gauge, Style::CAPTION);
        trend::show(ui, rect, &gauge, Role::Digit(0), Some(Unit::Count));
        true
    }
}
