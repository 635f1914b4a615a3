//! The ways to the tour's stops in a room.

use gridplay_app::Start;

use crate::{Party, Player, Rig};

/// The one whose screen the tour shows, and a bot.
fn with_bot(rig: &Rig) -> Party {
    let mut party = Party::default();
    party.invite(rig, "Fox").invite_bot(1500);
    party
}

fn of_three(rig: &Rig) -> Party {
    let mut party = with_bot(rig);
    party.invite(&Rig::default(), "Heron");
    party
}

fn racing(rig: &Rig, game: &str, mode: &str) -> Party {
    let mut party = of_three(rig);
    party.start(game, mode).wait(3200);
    party
}

fn shown(mut party: Party, index: usize, script: impl FnOnce(&mut Party) -> &mut Party) -> Player {
    script(&mut party);
    party.into_player(index)
}

pub fn connecting(rig: &Rig) -> Player {
    rig.launch(Start::Text(Party::LINK.into())).expect("the link opens")
}

pub fn no_server(rig: &Rig) -> Player {
    let mut party = Party::default();
    party.network.kill_server();
    shown(party, 0, |party| party.invite(rig, "Fox").wait(15_000))
}

pub fn alone(rig: &Rig) -> Player {
    shown(Party::default(), 0, |party| party.invite(rig, "Fox"))
}

pub fn on_this_computer(rig: &Rig) -> Player {
    let mut player = rig.home();
    player.click("Friends").click("Make a room");
    shown(Party::default(), 0, |party| party.connect(rig.clone(), player).wait(300))
}

pub fn host(rig: &Rig) -> Player {
    shown(of_three(rig), 0, |party| party.click(0, "Blocks").wait(3000))
}

pub fn guest(rig: &Rig) -> Player {
    shown(Party::of(&["Heron"]), 1, |party| party.invite(rig, "").click(1, "Ready"))
}

pub fn countdown(rig: &Rig) -> Player {
    shown(with_bot(rig), 0, |party| party.click(0, "Lines").wait(3000).click(0, "Start"))
}

pub fn mines(rig: &Rig) -> Player {
    racing(rig, "Mines", "Beginner").into_player(0)
}

pub fn sprint(rig: &Rig) -> Player {
    let mut party = racing(rig, "Blocks", "Sprint");
    party.network.cut(party.guests[1].line);
    party.player(0).keys("Space Left Left Left Space");
    shown(party, 0, |party| party.wait(13_000))
}

pub fn versus(rig: &Rig) -> Player {
    shown(with_bot(rig), 0, |party| party.start("Blocks", "Versus").wait(3200))
}

pub fn menu(rig: &Rig) -> Player {
    let mut player = mines(rig);
    player.keys("Esc");
    player
}

pub fn watching(rig: &Rig) -> Player {
    let party = racing(&Rig::default(), "Blocks", "Dig");
    shown(party, 2, |party| party.invite(rig, "Otter"))
}

pub fn results(rig: &Rig) -> Player {
    let mut party = Party::default();
    party.invite(rig, "Fox").invite(&Rig::default(), "Heron").start("Blocks", "Versus");
    party.player(0).keys("Space Left Left Left Space");
    party.player(1).keys("Space Space Esc");
    shown(party, 0, |party| party.click(1, "Give up").wait(3000))
}

pub fn mines_results(rig: &Rig) -> Player {
    let mut party = Party::default();
    party.invite(rig, "Fox").invite(&Rig::default(), "Heron").start("Mines", "Expert");
    for index in 0..2 {
        party.player(index).keys("Esc");
        party.click(index, "Give up");
    }
    shown(party, 0, |party| party.wait(1500))
}

pub fn server_gone(rig: &Rig) -> Player {
    let mut party = Party::default();
    party.invite(rig, "Fox").invite(&Rig::default(), "Heron").start("Blocks", "Versus");
    party.player(0).keys("Space");
    party.network.start_server();
    shown(party, 0, |party| party.wait(4000))
}
