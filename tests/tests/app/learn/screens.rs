//! The Learn screens, on a toy game whose puzzles a script can solve by reading them.

use gridplay_app::{Entry, Input};
use gridplay_session::{Addressee, StorageError};
use gridplay_tests::{Player, Rig};

use super::toy_scene::SumsScene;

static GAMES: [Entry; 1] = [Entry::of::<SumsScene>()];
const JOURNAL: &str = "learn/sums.jsonl";
/// Long enough that the next click is no double click.
const A_MOMENT: u64 = 600;

fn newcomer() -> Rig {
    Rig { games: &GAMES, ..Rig::with_settings("") }
}

fn rig() -> Rig {
    Rig { games: &GAMES, ..Rig::with_settings("[prompts]\nsums = 'seen'\n") }
}

trait Sums {
    fn press(&mut self, label: &str) -> &mut Self;
    fn add(&mut self, amount: usize) -> &mut Self;
    fn number_after(&self, word: &str) -> usize;
    fn solve(&mut self) -> &mut Self;
}

impl Sums for Player {
    #[track_caller]
    fn press(&mut self, label: &str) -> &mut Self {
        self.wait(A_MOMENT).click(label).wait(A_MOMENT)
    }

    fn add(&mut self, amount: usize) -> &mut Self {
        self.click_cell((amount - 1, 0))
    }

    #[track_caller]
    fn number_after(&self, word: &str) -> usize {
        let text = self.text().replace(',', "");
        let (_, after) = text.split_once(word).unwrap_or_else(|| panic!("no {word} in {text}"));
        after
            .trim_start()
            .split(|letter: char| !letter.is_ascii_digit())
            .next()
            .unwrap()
            .parse()
            .unwrap()
    }

    fn solve(&mut self) -> &mut Self {
        let (sum, goal) = (self.number_after("Sum "), self.number_after("Reach "));
        for sum in (sum..goal).step_by(3) {
            self.add((goal - sum).min(3));
        }
        self
    }
}

fn puzzles(rig: &Rig) -> Player {
    let mut player = rig.home();
    player.press("Learn").press("Solve");
    player
}

#[test]
fn a_newcomer_is_offered_the_first_lesson_and_can_skip_it() {
    let rig = newcomer();
    rig.home().press("First lesson").sees("Add two.").press("Skip and play").sees("Hint");
    newcomer().home().press("Learn").sees("LESSONS · 0 OF 2");
    let mut player = newcomer().home();
    assert!(!player.press("Play").text().contains("Add two."), "Play is one click");
    player.press("Teach me").sees("Add two.");
}

#[test]
fn a_lesson_must_be_played_and_is_then_done_for_good() {
    let rig = newcomer();
    let mut player = rig.home();
    player.press("First lesson").add(3).sees("3 is too much.").keys("n").sees("Too high");
    player.press("Show").wait(3000).sees("Now retry").keys("n").sees("Now retry");
    player.keys("Enter").add(2).sees("Well done").keys("Enter").sees("Add three.").add(3);
    player.sees("Lesson done").keys("Enter").sees("Plan.");
    rig.home().sees("Lesson 2 of 2").press("Learn").sees("LESSONS · 1 OF 2");
}

#[test]
fn only_the_first_try_moves_the_rating_and_nothing_else_is_stored() {
    let rig = rig();
    let mut player = puzzles(&rig);
    let raised = player.solve().sees("Solved").number_after("RATING");
    assert!(raised > 1000);
    assert_eq!(player.keys("r").solve().number_after("RATING"), raised);
    let lowered = player.keys("Enter h").number_after("RATING");
    assert!(lowered < raised, "a hint counts as a miss");
    assert_eq!(rig.home().press("Learn").number_after("PUZZLE RATING"), lowered);
    assert_eq!(rig.storage.paths(), [JOURNAL, "settings.toml"]);
}

#[test]
fn a_hint_plays_one_move_or_says_that_none_will_do() {
    let mut player = rig().home();
    player.press("Learn").press("Planning").keys("h").wait(3000).sees("Sum 3;").sees("1 MOVE LEFT");
    player.keys("r").add(1).keys("h").sees("cannot be met from here").add(1).sees("Out of moves");
}

#[test]
fn the_next_puzzle_is_ready_before_it_is_wanted() {
    let mut player = rig().home();
    player.hold_jobs().press("Learn");
    let first = player.take_jobs();
    assert_eq!(first.iter().map(|job| job.addressee).collect::<Vec<_>>(), [Addressee::PuzzleMaker]);
    player.answer(&first[0]).press("Solve").sees("Reach");
    let second = player.take_jobs();
    player.answer(&second[0]).solve().keys("Enter").sees("Reach").solve();
    let third = player.take_jobs();
    player.keys("Enter").sees("Making a puzzle").fail(&third[0], "the worker died");
    player.sees("the worker died").held_jobs = None;
    player.keys("Enter").sees("Reach");
}

#[test]
fn a_rush_lasts_three_minutes_from_the_first_move_less_ten_seconds_a_miss() {
    let rig = rig();
    let mut player = rig.home();
    player.press("Learn").press("Rush").skip(60_000).sees("3:00");
    for _ in 0..5 {
        player.solve().wait(1000);
    }
    player.keys("n").sees("2:45").skip(164_000).sees("0:01").skip(1000);
    player.sees("Time is up: 5 solved").sees("your best yet");
    rig.home().press("Learn").sees("Rush · best 5");
}

#[test]
fn a_costly_move_comes_back_without_a_review() {
    let rig = rig();
    let mut player = rig.home();
    player.press("Play").add(3).add(1);
    for _ in 0..9 {
        player.add(3);
    }
    let mut player = rig.home();
    player.press("Learn").sees("1 to retry today").sees("1 of 11 missed in games");
    rig.home().sees("1 mistake to retry");
    player.press("Retry").sees("Move 2 of your game").sees("Sum 3;").solve().keys("Enter");
    player.sees("1 of 1 put right").press("Done").sees("None to retry today");
    player.skip(2 * 24 * 60 * 60 * 1000).sees("1 to retry today");
}

#[test]
fn train_in_a_review_leads_to_the_theme_and_back() {
    let mut player = rig().home();
    player.press("Play");
    for amount in [1, 1, 1, 3, 3, 3, 3, 3, 3, 3, 3, 3] {
        player.add(amount);
    }
    player.wait(1000).press("Review").press("Train").sees("short").solve().sees("Solved");
    player.keys("Esc").sees("Habits");
}

#[test]
fn a_copied_code_opens_the_same_puzzle_unrated() {
    let mut player = puzzles(&rig());
    let goal = player.keys("Ctrl+C").number_after("Reach ");
    let code = player.clipboard().unwrap().to_owned();
    let rig = rig();
    let mut friend = rig.home();
    friend.send([Input::Paste(format!("Try {code}!"))]).wait(A_MOMENT);
    assert_eq!(friend.number_after("Reach "), goal);
    friend.solve().sees("Solved");
    assert_eq!(rig.storage.paths(), ["settings.toml"]);
}

#[test]
fn a_full_disk_is_reported_and_loses_nothing_once_there_is_room() {
    let rig = rig();
    let mut player = puzzles(&rig);
    rig.storage.fail_after(0, StorageError::Full);
    let rating = player.solve().sees("not being saved: there is no space").number_after("RATING");
    player.keys("Ctrl+Q").sees("could not be saved").keys("Esc");
    rig.storage.mend();
    player.wait(1100);
    assert_eq!(rig.home().press("Learn").number_after("PUZZLE RATING"), rating);
}
