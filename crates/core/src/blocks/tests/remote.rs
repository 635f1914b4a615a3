//! Versus against a rival whose board has a clock of its own.

use super::*;

/// Both sides can send four rows with their first piece.
const FOUR_LINES: &str = "queue: I O/G........./GGGG.GGGGG/GGGG.GGGGG/GGGG.GGGGG/GGGG.GGGGG";
const ATTACK: &str = "ccw, drop";
const RIVAL_ATTACK: &str = "rival at 0 ccw, rival at 0 drop";

fn remote(script: &str) -> Blocks {
    after("versus", FOUR_LINES, &format!("rival remote, {script}"))
}

fn owed(game: &Blocks) -> Option<String> {
    (Blocks::ROOM?.versus?.owed)(game).map(|action| action.to_string())
}

fn rounds(game: &Blocks) -> [u32; 2] {
    game.details().rounds.unwrap()
}

/// Drops pieces in the middle until the side that `drop` moves has lost a round.
fn top_out(game: &mut Blocks, drop: &str) {
    let before = rounds(game);
    while rounds(game) == before {
        play(game, drop);
    }
}

#[test]
fn each_board_falls_by_its_own_clock() {
    let heights = |game: &Blocks| {
        [game.player(), game.rival().unwrap()].map(|board| board.piece().unwrap().corner().y)
    };
    let [top, _] = heights(&remote(""));
    assert_eq!(heights(&remote("@3000")), [top - 3, top]);
    assert_eq!(heights(&remote("rival at 5000 wait")), [top, top - 5]);
}

#[test]
fn garbage_arrives_only_when_it_is_taken_and_can_then_be_cancelled() {
    let mut game = remote(RIVAL_ATTACK);
    assert_eq!((game.player().waiting_garbage(), owed(&game)), (0, Some("take garbage 4".into())));
    play(&mut game, "take garbage 4");
    assert_eq!((game.player().waiting_garbage(), owed(&game)), (4, None));
    let changes = play(&mut game, ATTACK);
    assert!(!changes.iter().any(|change| matches!(change, Change::Sent(_))));
    assert_eq!(game.player().waiting_garbage(), 0);
}

#[test]
fn attacks_that_cross_on_the_way_both_arrive() {
    let script = format!("{ATTACK}, {RIVAL_ATTACK}, take garbage 4, rival at 0 take garbage 4");
    let game = remote(&script);
    assert_eq!([game.player(), game.rival().unwrap()].map(Board::waiting_garbage), [4, 4]);
}

#[test]
fn only_what_was_sent_can_be_taken() {
    let refusal = |game: &Blocks, action: &str| {
        game.clone().apply(&action.parse().unwrap(), &mut Vec::new()).unwrap_err().to_string()
    };
    let game = remote(RIVAL_ATTACK);
    assert_eq!(refusal(&game, "take garbage 1"), "the rival has sent no `garbage 1`");
    assert_eq!(refusal(&game, "take round"), "the rival has sent no `round`");
    assert_eq!(refusal(&game, "take win"), "the rival has sent no `win`");
    assert_eq!(refusal(&game, "rival drop"), "the rival is a remote one");
    assert_eq!(refusal(&start("versus", ""), "rival at 0 drop"), "there is no remote rival");
    assert_eq!(refusal(&after("versus", "", "@1"), "rival remote"), "the match has begun");
    assert_eq!(remote("rival at 0 take garbage 9999").rival().unwrap().waiting_garbage(), 0);
}

#[test]
fn a_round_is_taken_and_then_has_the_pieces_of_a_match_on_one_clock() {
    let mut game = remote(RIVAL_ATTACK);
    top_out(&mut game, "rival at 0 drop");
    assert_eq!((rounds(&game), owed(&game)), ([1, 0], Some("take round".into())));
    assert_eq!(play(&mut game, "take round"), [Change::RoundWon]);
    assert_eq!(owed(&game), None, "garbage does not outlast its round");

    let mut local = start("versus", FOUR_LINES);
    top_out(&mut local, "rival drop");
    assert_eq!(game.position(), local.position());
    assert_eq!(game.rival().unwrap().previews(), local.player().previews());
}

#[test]
fn top_outs_that_cross_give_each_side_a_round() {
    let mut game = remote("");
    top_out(&mut game, "drop");
    play(&mut game, RIVAL_ATTACK);
    top_out(&mut game, "rival at 0 drop");
    assert_eq!((rounds(&game), owed(&game)), ([1, 1], None));
}

#[test]
fn a_rival_who_is_made_local_gets_what_was_on_its_way_and_the_players_clock() {
    let mut game = remote(&format!("{ATTACK}, @9000, rival local"));
    let height = |game: &Blocks| game.rival().unwrap().piece().unwrap().corner().y;
    let before = height(&game);
    play(&mut game, "@10000");
    assert_eq!((game.rival().unwrap().waiting_garbage(), height(&game)), (4, before - 1));
    assert_eq!(status(&remote("rival at 0 forfeit, rival local")), Status::Won);
}

#[test]
fn the_third_round_or_a_forfeit_ends_the_match() {
    for script in ["rival at 0 forfeit", "rival at 18446744073709551615 wait"] {
        let mut game = remote(script);
        assert_eq!((status(&game), owed(&game)), (Status::Playing, Some("take win".into())));
        play(&mut game, "take win");
        assert_eq!(status(&game), Status::Won);
    }
    let game = remote("@9999999");
    assert_eq!((status(&game), rounds(&game)), (Status::Lost, [0, 3]));
}
