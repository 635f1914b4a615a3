//! Telling the player who has come, gone, dropped out or finished.

use gridplay_room::{Member, Room, Seat, Status};
use gridplay_ui::{Sound, Ui};

use super::{labels, words};
use crate::context::Context;

/// The room as the player last heard of it.
#[derive(Default)]
pub struct News {
    others: Vec<Member>,
    /// The players whose games had ended, each with the number of their contest.
    ended: Vec<(u32, Seat)>,
    has_been_connected: bool,
    was_connected: bool,
}

impl News {
    pub fn update(&mut self, ui: &mut Ui, context: &mut Context, room: &Room) {
        let is_connected = matches!(room.status(), Status::Connected);
        let was_connected = std::mem::replace(&mut self.was_connected, is_connected);
        if !is_connected {
            return;
        }
        let earlier = std::mem::replace(&mut self.others, others(room));
        let ended_earlier = std::mem::replace(&mut self.ended, ended(room));
        // What was so before the player came is no news.
        if !std::mem::replace(&mut self.has_been_connected, true) {
            return;
        }
        if !was_connected {
            context.toasts.show(ui, words::BACK_IN_ROOM);
        }
        self.tell_of_members(ui, context, &earlier);
        let Some(contest) = room.contest() else { return };
        for player in contest.players() {
            if player.ending.is_some() && !ended_earlier.contains(&(contest.number(), player.seat))
            {
                let result = labels::result(contest.choice(), player, ui.language);
                ui.announce(words::HAS_ENDED.with(ui.language, &[&player.name, &result]));
            }
        }
    }

    fn tell_of_members(&self, ui: &Ui, context: &mut Context, earlier: &[Member]) {
        for gone in earlier {
            if !self.others.iter().any(|member| member.seat == gone.seat) {
                context.toasts.show(ui, words::HAS_LEFT.with(ui.language, &[&gone.name]));
            }
        }
        for member in &self.others {
            let phrase = match earlier.iter().find(|known| known.seat == member.seat) {
                None => {
                    context.sound(ui, Sound::Select);
                    words::JOINED
                }
                Some(known) if known.is_away == member.is_away => continue,
                Some(_) if member.is_away => words::DROPPED,
                Some(_) => words::IS_BACK,
            };
            context.toasts.show(ui, phrase.with(ui.language, &[&member.name]));
        }
    }
}

fn others(room: &Room) -> Vec<Member> {
    room.members().iter().filter(|member| Some(member.seat) != room.me()).cloned().collect()
}

fn ended(room: &Room) -> Vec<(u32, Seat)> {
    let Some(contest) = room.contest() else { return Vec::new() };
    let ended = contest.players().iter().filter(|player| player.ending.is_some());
    ended.map(|player| (contest.number(), player.seat)).collect()
}
