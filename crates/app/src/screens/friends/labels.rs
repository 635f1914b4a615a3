//! How a room's people, games and results read.

use gridplay_core::RankBy;
use gridplay_render::Rect;
use gridplay_room::{Choice, Ending, Format, Member, Player, Room, Seat};
use gridplay_ui::language::{clock, grouped, percent};
use gridplay_ui::{Language, Phrase, Style, Ui};

use super::words;
use crate::context::{Context, Entry, words as common_words};
use crate::preferences::remembered;

pub fn member(room: &Room, seat: Seat) -> Option<&Member> {
    room.members().iter().find(|member| member.seat == seat)
}

pub fn entry(context: &Context, choice: &Choice) -> Option<&'static Entry> {
    Entry::named(context.games, choice.game.info.name).ok()
}

/// The mode with its options. Those of a match are the bot's, which does not play here.
pub fn mode(entry: &Entry, choice: &Choice, language: Language) -> String {
    match choice.format {
        Format::Race => entry.about.describe(&choice.setup, language),
        Format::Versus => entry.about.term(choice.setup.mode().name, language).into(),
    }
}

/// How much of the way a player has come, from 0 to 1.
pub fn share(player: &Player) -> f32 {
    let progress = player.progress();
    progress.done as f32 / progress.total.max(1) as f32
}

/// A player's figure so far, in the few letters that fit beside a lane.
pub fn brief_result(choice: &Choice, player: &Player, language: Language) -> String {
    let phrase = match player.ending {
        Some(Ending::GaveUp) => words::GAVE_UP,
        Some(Ending::Left) => words::LEFT,
        Some(Ending::TimedOut) => words::TIMED_OUT,
        Some(Ending::BrokeRules) => words::BROKE_RULES,
        _ if choice.format == Format::Versus => return player.progress().done.to_string(),
        _ if choice.setup.mode().rank_by != RankBy::Time => {
            return grouped(player.standing().score);
        }
        Some(Ending::Won) => return clock(player.time(), 2),
        Some(Ending::Lost) => words::OUT,
        None => return percent(share(player).into()),
    };
    phrase.of(language).into()
}

/// The same with its unit.
pub fn result(choice: &Choice, player: &Player, language: Language) -> String {
    let brief = brief_result(choice, player, language);
    match player.ending {
        Some(Ending::GaveUp | Ending::Left | Ending::TimedOut | Ending::BrokeRules) => brief,
        Some(Ending::Won) if choice.format == Format::Versus => {
            words::WON_MATCH.of(language).into()
        }
        _ if choice.format == Format::Versus => words::ROUNDS.with(language, &[&brief]),
        _ if choice.setup.mode().rank_by != RankBy::Time => {
            common_words::POINTS.with(language, &[&brief])
        }
        Some(Ending::Lost) => words::OUT_AT.with(language, &[&percent(share(player).into())]),
        Some(Ending::Won) | None => brief,
    }
}

/// Whether a player's game is running while their connection is lost.
pub fn is_awaited(room: &Room, player: &Player) -> bool {
    player.ending.is_none() && member(room, player.seat).is_some_and(|member| member.is_away)
}

pub fn is_ready(room: &Room, seat: Option<Seat>) -> bool {
    room.members().iter().any(|member| Some(member.seat) == seat && member.is_ready)
}

/// Whether the player would be in a contest that started now.
pub fn plays_next(room: &Room) -> bool {
    room.me().is_some_and(|me| room.next_players().contains(&me))
}

/// How many of those who would play next are ready, such as `1 of 3 ready`.
pub fn ready_count(room: &Room, language: Language) -> String {
    let players = room.next_players();
    let ready = players.iter().filter(|&&seat| is_ready(room, Some(seat))).count();
    words::READY_COUNT.with(language, &[&ready, &players.len()])
}

/// What the others see the player as. The room numbers those who have the same name.
pub fn own_name(ui: &Ui) -> String {
    let name = remembered::name(&ui.settings);
    if name.is_empty() { words::NAMELESS.of(ui.language).into() } else { name }
}

/// Cuts a caption off the left of a field's row, since a field that holds text no longer says what
/// it is for.
pub fn field_caption(ui: &mut Ui, row: &mut Rect, caption: Phrase) {
    let place = row.take_left(ui.width_of(caption, Style::BODY), ui.px(12));
    ui.undescribed(|ui| ui.label(place, caption, Style::BODY));
}
