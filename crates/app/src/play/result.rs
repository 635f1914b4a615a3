//! The card at the end of a game: beside the board, or in a strip under it.

use gridplay_coach::Effort;
use gridplay_core::{Game, Millis, Status};
use gridplay_render::{Rect, Role};
use gridplay_session::{Answer, Origin, Replay, Review};

use super::orders::Order;
use super::tutor::Wish;
use super::{Scene, Table, words};
use crate::settings::keys;
use crate::shell::Shell;
use crate::ui::{Button, Style, Ui, icons};
use crate::{Phrase, Request};

/// The board's own animation plays first, and a key that was meant for the game presses nothing.
const DELAY: Millis = 700;

pub struct Card<S: Scene> {
    pub due: Millis,
    /// The game's place among the best of its mode, from 1.
    rank: Option<usize>,
    /// Has its first job done, which is the last move's verdict.
    review: Option<Review<S::Game>>,
    has_focus: bool,
}

impl Ui {
    /// The height of a result card that lies across a space of this width.
    pub fn card_height(&self, width: i32) -> i32 {
        self.px(if width >= self.px(720) { 96 } else { 176 })
    }
}

impl<S: Scene> Card<S> {
    pub fn new(table: &Table<S>, rank: Option<usize>, now: Millis, shell: &mut Shell) -> Self {
        let was_fatal = table.session.game().standing().status == Status::Lost;
        let mut review = (S::ABOUT.is_puzzle && was_fatal)
            .then(|| Review::new(&Replay::of(&table.session), Effort::Normal));
        shell.requests.extend(review.as_mut().and_then(Review::job).map(Request::Job));
        Self { due: now + DELAY, rank, review, has_focus: false }
    }

    pub fn receive(&mut self, answer: &Answer) {
        if let Some(review) = &mut self.review {
            review.receive(answer);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, table: &Table<S>) -> Option<Order> {
        if !std::mem::replace(&mut self.has_focus, true) {
            ui.widgets.reset_focus();
        }
        ui.group("result", rect, |ui| {
            ui.floating(rect);
            let figures = S::figures(table.session.game(), table.session.standing());
            let (mut inside, gap) = (ui.inside_panel(rect), ui.px(8));
            let close = Rect::new(rect.right() - ui.px(36), rect.y + gap, ui.px(28), ui.px(28));
            let pressed = if rect.w >= ui.px(720) {
                inside.cut_right(ui.px(24));
                let buttons = inside.cut_right(ui.px(230));
                self.heading(ui, inside.cut_left(inside.w * 2 / 5), table, 22);
                figures_in(ui, inside.inset_by(gap, gap), &figures, figures.len(), 22);
                buttons_in(ui, buttons, 2, table)
            } else if rect.h < ui.px(330) {
                let buttons = inside.cut_bottom(ui.px(34));
                figures_in(ui, inside.cut_bottom(ui.px(48)), &figures, figures.len(), 17);
                self.heading(ui, inside, table, 20);
                buttons_in(ui, buttons, 1, table)
            } else {
                let buttons = inside.cut_bottom(2 * ui.button_height() + gap);
                let heading = inside.cut_top((inside.h - ui.px(130)).min(ui.px(150)));
                self.heading(ui, heading, table, 26);
                figures_in(ui, inside.cut_top(ui.px(150)), &figures, 2, 26);
                buttons_in(ui, buttons, 2, table)
            };
            ui.button(close, Button::icon(words::CLOSE, &icons::CROSS))
                .then_some(Order::CloseCard)
                .or(pressed)
        })
    }

    fn heading(&self, ui: &mut Ui, mut rect: Rect, table: &Table<S>, size: i32) {
        let (session, language) = (&table.session, ui.language);
        let (title, color) = match (session.standing().status, self.rank) {
            (_, Some(1)) if !session.is_assisted() => (words::NEW_BEST, Role::Accent),
            (Status::Won, _) => (words::WON, Role::Good),
            _ => (words::LOST, Role::Text),
        };
        let line = rect.cut_top(ui.px(size * 7 / 5));
        ui.label(
            Rect { w: line.w - ui.px(24), ..line },
            title,
            Style::BODY.sized(size).colored(color),
        );
        let verdict = self.review.as_ref().and_then(|review| review.verdicts().last()?.as_ref());
        let note = match (verdict.map(|verdict| S::remark(verdict, language)), self.rank) {
            (Some(remark), _) => words::REMARK.with(language, &[&remark.title, &remark.text]),
            (_, Some(rank)) if session.is_assisted() => {
                words::ASSISTED_RANK.with(language, &[&rank])
            }
            (_, Some(rank)) => words::RANK.with(language, &[&rank]),
            _ if !session.header().is_ranked() => words::UNRANKED.of(language).into(),
            _ => S::ABOUT.describe(&session.header().setup, language),
        };
        ui.paragraph(rect, note, Style::QUIET);
    }
}

fn figures_in(ui: &mut Ui, rect: Rect, figures: &[(Phrase, String)], across: usize, size: i32) {
    let rows = figures.chunks(across.max(1));
    for (row, rect) in rows.clone().zip(rect.rows(rows.len(), 0)) {
        for ((caption, value), rect) in row.iter().zip(rect.columns(across, ui.px(4))) {
            ui.figure(rect, *caption, value.as_str(), size);
        }
    }
}

fn buttons_in<S: Scene>(
    ui: &mut Ui,
    mut rect: Rect,
    rows: usize,
    table: &Table<S>,
) -> Option<Order> {
    let is_daily = table.session.header().origin == Origin::Daily;
    let again = Button::new(if is_daily { words::NEW_GAME } else { words::PLAY_AGAIN })
        .key(&keys::ACCEPT)
        .primary(true)
        .default(true);
    let mut buttons =
        vec![(again, Order::New), (Button::new(words::REVIEW), Order::Ask(Wish::Review))];
    if S::ABOUT.is_puzzle {
        buttons.push((Button::new(words::SAME_BOARD), Order::SameBoard));
    }
    let gap = ui.px(6);
    let top = (rows > 1).then(|| rect.take_top((rect.h - gap) / 2, gap));
    let places = top.into_iter().chain(rect.columns(buttons.len() + 1 - rows, gap));
    let pressed =
        buttons.into_iter().zip(places).filter(|&((button, _), rect)| ui.button(rect, button));
    pressed.last().map(|((_, order), _)| order)
}
