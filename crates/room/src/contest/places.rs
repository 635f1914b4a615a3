//! The order of a contest's players.

use gridplay_core::RankBy;

use super::{Contest, Ending, Player};
use crate::Format;

/// What players are compared by. Less is better, and equal ranks share a place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Won {
        time: u64,
    },
    /// `shortfall` is how far a score or a count of steps lies below the greatest number.
    Reached {
        shortfall: u64,
    },
    BrokeRules,
}

impl Contest {
    /// Each player with their place from 1, the best first. Players who tie share a place. Until
    /// the contest is over, these are the places if it ended now.
    pub fn places(&self) -> Vec<(usize, &Player)> {
        let mut places = Vec::new();
        for player in &self.players {
            let ahead = self.players.iter().filter(|other| self.rank(other) < self.rank(player));
            let place = ahead.count() + 1;
            places.insert(places.partition_point(|&(other, _)| other <= place), (place, player));
        }
        places
    }

    fn rank(&self, player: &Player) -> Rank {
        let reached = |figure: u64| Rank::Reached { shortfall: u64::MAX - figure };
        match (player.ending, self.choice.format) {
            (Some(Ending::BrokeRules), _) => Rank::BrokeRules,
            (_, Format::Race) if self.choice.setup.mode().rank_by == RankBy::Score => {
                reached(player.standing().score)
            }
            (Some(Ending::Won), _) => Rank::Won { time: player.time() },
            (Some(_), Format::Versus) => reached(0),
            _ => reached(player.progress().done.into()),
        }
    }
}
