//! A contest as one of its players sees it: everyone's progress, and their own board.

use gridplay_render::Rect;
use gridplay_room::{Contest, Ending, Format, Player, Room};
use gridplay_ui::{Language, Ui};

use super::boards::Boards;
use super::{labels, words};
use crate::charts::race_bar::{self, Racer};
use crate::context::{AnyContestGame, Entry};

pub fn draw(
    ui: &mut Ui,
    room: &Room,
    (contest, entry): (&Contest, &Entry),
    game: &mut dyn AnyContestGame,
    boards: &mut Boards,
    mut area: Rect,
) {
    let lanes = contest.players().iter().map(|player| lane(room, contest, player, ui.language));
    race_bar::draw(ui, &mut area, &Vec::from_iter(lanes));

    // A rival's hidden board would give away the player's own, and a match shows both by itself.
    let shows_rivals = !entry.about.has_hidden_board && contest.choice().format == Format::Race;
    if shows_rivals && area.w >= ui.px(940) && area.h >= ui.px(480) {
        let column = area.take_right((area.w - ui.px(760)).min(area.w / 4), ui.gap());
        let rivals = contest.players().iter().filter(|player| Some(player.seat) != room.me());
        boards.draw(ui, room, entry, column, &Vec::from_iter(rivals));
    }
    game.draw(ui, area);
}

fn lane(room: &Room, contest: &Contest, player: &Player, language: Language) -> Racer {
    let is_away = labels::is_awaited(room, player);
    let note = if is_away {
        words::AWAY_MARK.of(language).into()
    } else {
        labels::brief_result(contest.choice(), player, language)
    };
    Racer {
        name: player.name.clone(),
        share: labels::share(player),
        note,
        is_player: room.me() == Some(player.seat),
        is_dimmed: is_away || !matches!(player.ending, None | Some(Ending::Won)),
    }
}
