//! A contest as it looks to those who watch it or have finished: the boards and the places.

use gridplay_render::{Rect, Role};
use gridplay_room::{Contest, Player, Room};
use gridplay_ui::{Align, Button, Language, Scroll, Style, Ui};

use super::boards::Boards;
use super::command::RoomCommand;
use super::{labels, words};
use crate::charts::race_bar;
use crate::context::{Entry, words as common_words};

/// These heights are in units. A row's has the gap under it.
const ROW_HEIGHT: i32 = 52;
const HEIGHT_WITHOUT_ROWS: i32 = 146;

#[derive(Default)]
pub struct Results {
    /// Where the places were last drawn.
    pub card: Rect,
    boards: Boards,
    scroll: Scroll,
}

impl Results {
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        room: &Room,
        (contest, entry): (&Contest, &Entry),
        can_review: bool,
        mut area: Rect,
    ) -> Option<RoomCommand> {
        let mut shown = Vec::from_iter(contest.players());
        if entry.about.has_hidden_board && !contest.is_over() {
            // Whoever saw a rival's board could call out where the mines are.
            shown.retain(|player| Some(player.seat) == room.me());
        }
        let wanted = ui.px(HEIGHT_WITHOUT_ROWS + ROW_HEIGHT * contest.players().len() as i32);
        let card = if shown.is_empty() {
            area.centred(area.w.min(ui.px(560)), area.h.min(wanted + ui.px(20)))
        } else if area.w >= ui.px(600) && area.w > area.h {
            let column = area.take_right((area.w * 2 / 5).clamp(ui.px(320), ui.px(400)), ui.gap());
            column.centred(
                column.w,
                column.h.min(wanted + ui.px(if contest.is_over() { 50 } else { 0 })),
            )
        } else {
            area.take_bottom(wanted.min((area.h * 3 / 5).max(ui.px(270))), ui.gap())
        };
        // Boards that would be too small to read are left out, the last placed first.
        let most = (area.w / ui.px(110)).max(1) * (area.h / ui.px(140)).max(1);
        if shown.len() > most as usize {
            shown = Vec::from_iter(contest.places().into_iter().map(|(_, player)| player));
            shown.truncate(most as usize);
        }
        self.boards.draw(ui, room, entry, area, &shown);
        self.card = card;
        ui.group("places", card, |ui| self.draw_card(ui, room, contest, can_review, card))
    }

    fn draw_card(
        &mut self,
        ui: &mut Ui,
        room: &Room,
        contest: &Contest,
        can_review: bool,
        rect: Rect,
    ) -> Option<RoomCommand> {
        let mut inside = ui.panel(rect);
        let has_won = winner(contest).is_some_and(|winner| Some(winner.seat) == room.me());
        if has_won {
            ui.outline(rect, ui.px(16), ui.px(2), Role::Primary);
        }
        let ink = if has_won { Role::Accent } else { Role::Text };
        let style = Style::TITLE.colored(ink).may_be_cut();
        ui.label(inside.cut_top(ui.px(34)), headline(room, contest, ui.language), style);
        let line = inside.take_top(ui.px(22), ui.px(8));
        let outlook = outlook(room, contest, ui.language);
        ui.live_region("outlook", line, |ui| ui.label(line, outlook, Style::QUIET));

        let gap = ui.px(6);
        let places = contest.places();
        let spare = inside.h - ui.px(ROW_HEIGHT) * places.len() as i32;
        let mut rects = Vec::new();
        let mut row = inside.take_bottom(ui.button_height(), gap);
        let buttons = buttons(room, contest, can_review);
        if contest.is_over() && spare >= ui.px(80) {
            rects.push(inside.take_bottom(ui.px(44), gap));
        } else if contest.is_over() {
            rects.push(row.take_left(row.w * 2 / 5, gap));
        }
        rects.extend(row.columns(buttons.len() - rects.len(), gap));
        ui.scroll(&mut self.scroll, inside, |ui, column| {
            for (index, &(place, player)) in places.iter().enumerate() {
                column.cut_top(if index == 0 { 0 } else { gap });
                draw_row(
                    ui,
                    room,
                    contest,
                    (place, player),
                    column.cut_top(ui.px(ROW_HEIGHT) - gap),
                );
            }
        });
        RoomCommand::offer(ui, buttons, rects)
    }
}

/// The one who has the first place to themselves, once the places are final.
pub fn winner(contest: &Contest) -> Option<&Player> {
    match contest.places()[..] {
        [_, (1, _), ..] | [] => None,
        [(_, first), ..] if contest.is_over() => Some(first),
        _ => None,
    }
}

pub fn headline(room: &Room, contest: &Contest, language: Language) -> String {
    let plays = room.me().is_some_and(|me| contest.player(me).is_some());
    let phrase = match winner(contest) {
        Some(winner) if Some(winner.seat) == room.me() => words::YOU_WON,
        Some(winner) => {
            return words::WON.with(language, &[&winner.name]);
        }
        None if contest.is_over() => words::DRAW,
        None if plays => words::STILL_PLAYING,
        None => words::WATCHING,
    };
    phrase.of(language).into()
}

/// What comes next.
fn outlook(room: &Room, contest: &Contest, language: Language) -> String {
    let phrase = if contest.is_over() && room.next_players().len() >= 2 {
        return labels::ready_count(room, language);
    } else if contest.is_over() {
        words::NEEDS_TWO
    } else if room.me().is_some_and(|me| contest.player(me).is_some()) {
        words::OTHERS_PLAY_ON
    } else {
        words::PLAY_NEXT
    };
    phrase.of(language).into()
}

fn buttons(
    room: &Room,
    contest: &Contest,
    can_review: bool,
) -> Vec<(Button<gridplay_ui::Phrase>, RoomCommand)> {
    let mut buttons = Vec::new();
    if contest.is_over() {
        let is_ready = labels::is_ready(room, room.me());
        let plays = labels::plays_next(room);
        let rematch = Button::new(words::REMATCH).enabled(plays).on(is_ready);
        buttons.push((rematch.primary(!is_ready).default(true), RoomCommand::SetReady(!is_ready)));
    }
    if can_review {
        buttons.push((Button::new(common_words::REVIEW), RoomCommand::Review));
    }
    buttons.push((Button::new(words::LOBBY), RoomCommand::ShowLobby));
    buttons
}

fn draw_row(
    ui: &mut Ui,
    room: &Room,
    contest: &Contest,
    (place, player): (usize, &Player),
    rect: Rect,
) {
    let language = ui.language;
    let name = player.name.as_str();
    let result = labels::result(contest.choice(), player, language);
    let marks = marks(room, contest, player, language);
    let place_name = words::PLACE.with(language, &[&place]);
    ui.describe_text(
        rect,
        format!("{place_name}, {name}, {result}, {marks}").trim_end_matches(", "),
    );

    ui.undescribed(|ui| {
        ui.surface(rect, ui.px(10), Role::Well);
        let mut inside = rect.inset_by(ui.px(8), ui.px(4));
        let disc = inside.take_left(ui.px(30), ui.px(8)).centred(ui.px(30), ui.px(30));
        let (ground, ink) = match place {
            1 if contest.is_over() => (Role::Primary, Role::OnPrimary),
            _ => (Role::Cell, Role::Text),
        };
        ui.pill(disc, ground);
        ui.label(disc, place.to_string(), Style::BODY.colored(ink).centred());

        let style = Style::BODY.aligned(Align::Right);
        let width = ui.width_of(result.as_str(), style);
        let mut lower = inside.cut_bottom(ui.px(16));
        let mut upper = inside;
        if player.ending.is_none() && !contest.is_over() {
            let words = lower.take_left(lower.w * 2 / 5, ui.px(6));
            ui.label(words, marks, Style::QUIET.sized(12).may_be_cut());
            race_bar::draw_track(ui, lower, labels::share(player), Role::Quiet.into());
            ui.label(upper.take_right(width, ui.px(6)), result, style);
        } else {
            ui.label(upper.union(lower).cut_right(width), result, style);
            upper.cut_right(width + ui.px(6));
            lower.cut_right(width + ui.px(6));
            ui.label(lower, marks, Style::QUIET.sized(12).may_be_cut());
        }
        let ink = if room.me() == Some(player.seat) { Role::Accent } else { Role::Text };
        ui.label(upper, name, Style::BODY.colored(ink).may_be_cut());
    });
}

/// The tally, and whatever else there is to say of a player.
fn marks(room: &Room, contest: &Contest, player: &Player, language: Language) -> String {
    let mut marks = Vec::new();
    if player.is_bot {
        marks.push(words::BOT.of(language).into());
    }
    match labels::member(room, player.seat) {
        Some(member) => {
            marks.push(words::WINS.with(language, &[&member.wins]));
            if member.is_away {
                marks.push(words::AWAY_MARK.of(language).into());
            } else if member.is_ready && contest.is_over() {
                marks.push(words::READY_MARK.of(language).into());
            }
        }
        None => marks.push(words::GONE_MARK.of(language).into()),
    }
    marks.join(" · ")
}
