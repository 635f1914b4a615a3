//! Challenges: their codes, their pace, and who wins.

use std::cmp::Ordering;

use gridplay_coach::Coach;
use gridplay_core::{RankBy, lines::Lines, mines::Mines};
use gridplay_session::*;

use crate::support::{NOW, WIN, for_each_game, games, known_mines, play, play_at_random};

for_each_game!(a_challenge_fits_a_link_and_gives_the_same_race);
fn a_challenge_fits_a_link_and_gives_the_same_race<G: Coach>() {
    const ROOM_AFTER_A_LONG_ADDRESS: usize = LONGEST_CHALLENGE - 80;
    let info = GameInfo::of::<G>();
    for (mut session, mut rng) in games::<G>(2) {
        for _ in 0..120 {
            play_at_random(&mut session, &mut rng);
        }
        let sent = Challenge::of(&Replay::of(&session), &"明".repeat(40));
        let code = challenge_code(&info, &sent, ROOM_AFTER_A_LONG_ADDRESS).unwrap();
        assert!(code.len() <= ROOM_AFTER_A_LONG_ADDRESS);
        let Challenge { setup, ghost } = read_challenge([&info], &code).unwrap().1;
        assert_eq!(share_code(&info, &setup), session.share_code());
        assert_eq!(
            (ghost.name.as_str(), ghost.finish),
            ("明".repeat(16).as_str(), sent.ghost.finish)
        );

        let header = Challenge { setup, ghost }.into_header(Origin::Shared, NOW);
        let race = Session::<G>::new(header.clone()).unwrap();
        assert_eq!(Session::<G>::load(race.record().as_bytes()).unwrap().header(), &header);
    }
}

fn won_challenge() -> (GameInfo, Challenge, String) {
    let mut session = known_mines(7);
    play(&mut session, &format!("@4000 {WIN}"));
    let (info, challenge) = (GameInfo::of::<Mines>(), Challenge::of(&Replay::of(&session), "Fox"));
    let code = challenge_code(&info, &challenge, LONGEST_CHALLENGE).unwrap();
    (info, challenge, code)
}

#[test]
fn a_code_is_read_as_people_pass_it_on() {
    let (info, mut challenge, code) = won_challenge();
    challenge.ghost.sent = true;
    let (start, end) = code.split_at(40);
    for text in [
        format!("https://example.org/play/#{code}"),
        format!("来试试{code}。"),
        format!("beat this {} and send it back", code.to_lowercase()),
        format!("> {}\r\n> {end}\r\n", start.to_uppercase()),
    ] {
        assert_eq!(read_challenge([&info], &text).unwrap().1, challenge, "{text}");
    }
}

#[test]
fn a_cut_or_changed_code_is_called_a_typo() {
    let (info, _, code) = won_challenge();
    for place in "challenge-mines-".len()..code.len() {
        let other = if code[place..].starts_with('7') { '8' } else { '7' };
        let changed = format!("{}{other}{}", &code[..place], &code[place + 1..]);
        for text in [&code[..place], &changed] {
            assert_eq!(read_challenge([&info], text).err(), Some(CodeError::Typo), "{text}");
        }
    }
}

#[test]
fn a_ghost_stands_still_while_its_player_thought() {
    let ghost = won_challenge().1.ghost;
    assert_eq!((ghost.clock, ghost.finish.length), (RaceClock::Time, 4000));
    assert_eq!(ghost.progress_at(500), ghost.progress_at(3500));
    assert!(ghost.progress_at(3500) < ghost.progress_at(4000));
}

#[test]
fn in_a_game_without_a_clock_the_ghost_goes_move_by_move() {
    let mut setup =
        gridplay_core::Setup::named(<Lines as gridplay_core::Game>::MODES, "classic", 1).unwrap();
    let rows = ["1111.....", "........1"].into_iter().chain(["........."; 6]).chain(["2.......3"]);
    setup.position = Some(rows.collect::<Vec<_>>().join("\n"));
    let mut session = Session::<Lines>::new(Header::new(setup, NOW)).unwrap();
    play(&mut session, "@9000 move 8,1 4,0; @9500 move 0,8 1,8");
    let ghost = Challenge::of(&Replay::of(&session), "").ghost;
    let points = session.standing().score as f64;
    assert!(points > 0.0);
    assert_eq!([0, 1, 2].map(|moves| ghost.progress_at(moves)), [0.0, points, points]);
}

#[test]
fn a_win_beats_any_loss_and_then_time_or_distance_decides() {
    let finish = |won, length, progress| Finish { won, length, progress };
    let worst_first =
        [finish(false, 9, 3), finish(false, 5, 30), finish(true, 9000, 20), finish(true, 8990, 20)];
    for pair in worst_first.windows(2) {
        assert_eq!(pair[1].compare(pair[0], RankBy::Time), Ordering::Greater);
        assert_eq!(pair[0].compare(pair[1], RankBy::Time), Ordering::Less);
    }
    assert_eq!(finish(true, 9001, 1).compare(finish(true, 9009, 1), RankBy::Time), Ordering::Equal);
    assert_eq!(finish(false, 1, 8).compare(finish(true, 1, 7), RankBy::Score), Ordering::Greater);
}
