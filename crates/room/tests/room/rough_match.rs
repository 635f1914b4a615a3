//! A seeded match of versus on a bad network, which the tests and the benchmark both play.

use std::any::Any;

use gridplay_core::blocks::Blocks;
use gridplay_core::{Game, Setup, Status};
use gridplay_relay::Delay;
use gridplay_room::{Ending, Person};
use gridplay_session::{GameInfo, Session};

use crate::party::{GAMES, Party, Skill, Style};

/// Each message takes 200 to 300 ms to the server, and as long from it.
pub const DELAY: Delay = Delay { least: 200, jitter: 100 };

/// Plays a match in which a line is cut for up to 30 s, one of the players reloads, and a third
/// guest comes late to watch.
pub fn play(seed: u64) -> Party {
    let mut party = Party::new(seed, DELAY);
    for name in ["A", "B"] {
        party.join(Person::new(name, false), &GAMES);
    }
    for guest in &mut party.guests {
        let pace = 20 + party.rng.below(80) as u64;
        guest.style = Some(Style { pace, skill: Skill::Careless(5 + party.rng.below(15)) });
    }
    let setup = Setup::named(Blocks::MODES, "versus", 0).unwrap();
    party.guests[0].room.choose(&GameInfo::of::<Blocks>(), &setup).unwrap();
    party.guests[0].room.start();
    party.wait(1_000);

    let line = party.guests[party.rng.below(2)].line;
    wait_up_to(&mut party, 20_000);
    party.network.cut(line);
    wait_up_to(&mut party, 30_000);
    party.network.mend(line);
    wait_up_to(&mut party, 5_000);
    let reloader = party.rng.below(2);
    party.reload(reloader);
    party.join(Person::new("C", false), &GAMES);
    party.finish();
    party
}

/// Says what the guests of a finished match disagree on, if anything.
pub fn check(party: &Party) -> Result<(), String> {
    let agree = |what: &str, is_same: bool| if is_same { Ok(()) } else { Err(what.to_owned()) };
    for other in &party.guests {
        agree("the places", other.places() == party.guests[0].places())?;
        agree("the tally", wins(&other.room) == wins(&party.guests[0].room))?;
    }
    for guest in &party.guests[..2] {
        let session: &dyn Any = guest.game.as_ref().unwrap().1.as_ref();
        let own = session.downcast_ref::<Session<Blocks>>().unwrap();
        let replayed =
            Session::<Blocks>::load(own.record().as_bytes()).map_err(|e| e.to_string())?;
        agree("the replay", replayed.game() == own.game())?;
        for other in &party.guests {
            let seen = other.room.contest().unwrap().player(guest.room.me().unwrap()).unwrap();
            let ending = match own.standing().status {
                Status::Won => Ending::Won,
                _ => Ending::Lost,
            };
            agree("the ending", seen.ending == Some(ending))?;
            agree("the figures", seen.standing() == own.standing())?;
            agree("the board", seen.game::<Blocks>().unwrap().position() == own.game().position())?;
        }
    }
    Ok(())
}

fn wins(room: &gridplay_room::Room) -> Vec<u32> {
    room.members().iter().map(|member| member.wins).collect()
}

fn wait_up_to(party: &mut Party, most: usize) {
    let time = party.rng.below(most) as u64;
    party.wait(time);
}
