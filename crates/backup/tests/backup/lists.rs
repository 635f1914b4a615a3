//! Results, reviews and notes from two devices count in the order in which they happened.

use gridplay_learn::{Journal, Level, Note};
use gridplay_review::Summaries;
use gridplay_session::{Filter, Storage};

use crate::device::{Device, LOSE, WIN};

#[test]
fn an_old_loss_does_not_end_a_streak() {
    let (phone, desk) = (Device::default(), Device::default());
    phone.play(1, LOSE);
    phone.play(3, WIN);
    desk.play(2, WIN);
    desk.play(4, WIN);
    desk.restore(&phone.back_up());
    let totals = desk.window().results().statistics(&Filter::default());
    assert_eq!((totals.games, totals.streak), (4, 3));
}

#[test]
fn the_rating_is_that_of_one_player_who_solved_all_the_puzzles() {
    let [phone, desk, both] = [(); 3].map(|()| Device::default());
    for at in 0..20 {
        let level = Level::new(1 + at % 5);
        let note = Note::Puzzle { theme: "1-2".into(), level, solved: at > 8 };
        for device in [if at < 12 { &phone } else { &desk }, &both] {
            Journal::new("mines", at.into()).add(&device.storage, at.into(), note.clone());
        }
    }
    desk.restore(&phone.back_up());
    let [merged, whole] = [desk, both].map(|device| {
        let mut journal = Journal::new("mines", 0);
        journal.refresh(&device.storage);
        (journal.learner().rating().points(), journal.learner().rating().puzzles())
    });
    assert_eq!(merged, whole);
}

fn summary(started: u64, accuracy: u8) -> String {
    format!(
        r#"
{{"gridplay":1,"id":"{started}","game":"mines","mode":"expert","options":"","origin":"new","started":{started},"assisted":false,"won":true,"time_ms":1,"accuracy":{accuracy},"grades":[1,0,0,0],"habits":[],"themes":{{}},"figures":{{}}}}"#
    )
}

#[test]
fn a_review_that_is_here_stands_and_stays_the_latest_under_many_older_ones() {
    let (phone, desk) = (Device::default(), Device::default());
    phone.storage.put("reviews.jsonl", String::from_iter((1..=500).map(|at| summary(at, 10))));
    desk.storage.put("reviews.jsonl", summary(500, 90) + &summary(501, 80));
    assert_eq!(desk.restore(&phone.back_up()).notes, 499);
    let latest = Summaries::read(&desk.storage).unwrap().last_played("mines", 3, |_| true);
    assert_eq!(latest.iter().map(|one| one.accuracy).collect::<Vec<_>>(), [80, 90, 10]);
}

#[test]
fn lines_that_an_editor_saved_are_known_and_torn_ones_stay_behind() {
    let (phone, desk) = (Device::default(), Device::default());
    phone.play(1, WIN);
    desk.restore(&phone.back_up());
    phone.play(2, WIN);
    let results = phone.files()["results.jsonl"].clone();
    let edited = format!("\u{feff}{}\r\n{{\"gridplay\":1,\"ga\0\0", results.replace('\n', "\r\n"));
    phone.storage.replace("results.jsonl", &edited).unwrap();
    desk.restore(&phone.back_up());
    assert_eq!(desk.files()["results.jsonl"], results);
}
