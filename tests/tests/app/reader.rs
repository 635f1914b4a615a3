//! Playing through the page's elements alone, as a screen reader does.

use std::collections::HashMap;

use gridplay_app::{App, Clock, Input, Key, Timed};
use gridplay_aria::{Changes, Element, ElementId, Event, Mirror};
use gridplay_core::Millis;
use gridplay_tests::tour::{CROWDED, LINES, MINES, STOPS};
use gridplay_tests::{Player, Rig};

/// An app, with the elements that the mirror's changes have built.
struct Reader {
    app: App,
    now: Millis,
    next_frame: Option<Millis>,
    mirror: Mirror,
    elements: HashMap<ElementId, Element>,
    focus: Option<ElementId>,
    heard: Vec<String>,
    /// How many elements have been sent, and in how many frames a tree was built.
    sent: usize,
    trees: usize,
}

impl Reader {
    fn new(player: Player) -> Self {
        let mut reader = Self {
            now: player.clock().now,
            app: player.app,
            next_frame: None,
            mirror: Mirror::default(),
            elements: HashMap::new(),
            focus: None,
            heard: Vec::new(),
            sent: 0,
            trees: 0,
        };
        reader.app.use_lean_semantics();
        reader.send(Input::PointerGone);
        reader
    }

    fn frame(&mut self, inputs: Vec<Input>) {
        let clock = Clock { now: self.now, ..Player::FIRST_CLOCK };
        let frame =
            self.app.frame(clock, inputs.into_iter().map(|input| Timed { at: clock.now, input }));
        self.next_frame = frame.next_frame;
        if let Some(tree) = frame.semantics {
            let changes = self.mirror.update(&tree);
            self.apply(changes);
        }
        for request in frame.requests {
            if let gridplay_app::Request::Job(job) = request {
                self.frame(vec![Input::Answer(gridplay_app::work(&job))]);
            }
        }
    }

    fn apply(&mut self, changes: Changes) {
        self.trees += 1;
        self.sent += changes.changed.len();
        for (id, element) in changes.changed {
            assert!(element.children.iter().all(|child| self.elements.contains_key(child)));
            self.elements.insert(id, element);
        }
        for id in changes.removed {
            self.elements.remove(&id).expect("only what is there is removed");
        }
        self.focus = changes.focus.or(self.focus);
        self.heard.extend(changes.say);
    }

    /// Runs the frames that the app asks for.
    fn wait(&mut self, time: Millis) {
        let end = self.now + time;
        while let Some(due) = self.next_frame.filter(|&due| due <= end && self.now < end) {
            self.now = due.max(self.now + 16).min(end);
            self.frame(Vec::new());
        }
        self.now = end;
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.heard.clear();
        self.frame(vec![input]);
        self.wait(60);
        self
    }

    fn act(&mut self, event: Event) -> &mut Self {
        let request = self.mirror.receive(event);
        self.send(Input::Action(request))
    }

    fn key(&mut self, key: Key) -> &mut Self {
        self.send(Input::KeyUp(key)).send(Input::KeyDown(key))
    }

    /// Every element in reading order.
    fn all(&self) -> Vec<(ElementId, &Element)> {
        let (mut found, mut to_visit) = (Vec::new(), vec![ElementId(0)]);
        while let Some(id) = to_visit.pop() {
            found.push((id, &self.elements[&id]));
            to_visit.extend(self.elements[&id].children.iter().rev());
        }
        found
    }

    #[track_caller]
    fn named(&self, name: &str) -> ElementId {
        let is_named = |element: &Element| element.takes_focus && name_of(element) == name;
        self.all().into_iter().find(|(_, element)| is_named(element)).expect(name).0
    }

    #[track_caller]
    fn press(&mut self, name: &str) -> &mut Self {
        self.act(Event::Click(self.named(name)))
    }

    /// Rows and columns count from 1, as they are spoken.
    fn cell(&self, row: usize, column: usize) -> Option<ElementId> {
        let is_at = |element: &Element, name, index: usize| {
            element.attribute(name) == Some(&index.to_string())
        };
        let row = self.elements.values().find(|element| is_at(element, "aria-rowindex", row))?;
        row.children.iter().copied().find(|id| is_at(&self.elements[id], "aria-colindex", column))
    }

    fn press_cell(&mut self, row: usize, column: usize) -> &mut Self {
        self.act(Event::Click(self.cell(row, column).expect("a cell")))
    }

    fn read_cell(&self, row: usize, column: usize) -> &str {
        &self.elements[&self.cell(row, column).expect("a cell")].text
    }

    #[track_caller]
    fn hears(&mut self, words: &str) -> &mut Self {
        assert!(self.heard.concat().contains(words), "no {words:?} in {:?}", self.heard);
        self
    }
}

fn name_of(element: &Element) -> &str {
    element.attribute("aria-label").unwrap_or(&element.text)
}

#[test]
fn on_every_screen_whatever_takes_the_focus_has_a_name() {
    for &(stop, go) in STOPS {
        let reader = Reader::new(go(&Rig::default()));
        assert_eq!(reader.all().len(), reader.elements.len(), "{stop}");
        assert!(reader.elements[&reader.focus.unwrap()].takes_focus, "{stop}");
        for element in reader.elements.values() {
            let needs_name = element.takes_focus || element.attribute("role") == Some("dialog");
            assert!(!needs_name || !name_of(element).is_empty(), "{stop}: {element:?}");
        }
    }
}

#[test]
fn mines_is_opened_flagged_and_chorded_by_presses_alone() {
    let mut reader = Reader::new(Rig::default().play_from("mines beginner", MINES));
    reader.press("Flag mode").press_cell(3, 2).hears("row 3, column 2: Flag.");
    reader.press_cell(4, 1).hears("row 3, column 1: 1.");
    reader.press("Flag mode").press_cell(1, 1).hears("Exploded mine").wait(1000);
    reader.hears("Game over");
}

#[test]
fn a_hint_in_mines_names_its_cells_as_the_grid_counts_them() {
    let mut reader = Reader::new(Rig::default().play_from("mines beginner", MINES));
    reader.press("Hint").hears("The frame is around: row 4, column 1; row 4, column 2.");
    reader.press("Show why").hears("Safe: row 3, column 3.");
    reader.press_cell(3, 3).hears("row 3, column 3: 3.").press("Odds");
    assert_eq!(reader.read_cell(3, 2), "Closed, 100% risk");
}

#[test]
fn a_hint_in_lines_can_be_followed_and_taken_back() {
    let mut reader = Reader::new(Rig::default().play_from("lines classic", CROWDED));
    reader.press("Hint").hears("The move: from row 5, column 1 to row 1, column 5.");
    reader.press_cell(1, 1).hears("Picked up: Light blue.");
    assert_eq!(reader.read_cell(1, 5), "Empty, out of reach");
    for _ in 0..2 {
        reader.press_cell(1, 5).hears("Other balls block every way there.");
    }
    reader.press_cell(5, 1).press_cell(1, 5).hears("Cleared 5 balls");
    reader.press("Undo").hears("The board is now as after 0 moves.");
}

#[test]
fn a_lesson_is_read_out_and_its_ticked_cell_has_the_focus() {
    let mut reader = Reader::new(Rig::default().home());
    reader
        .press("Learn")
        .press("Mines")
        .press("First steps")
        .hears("First steps")
        .hears("the ticked cell");
    let focus = reader.focus.unwrap();
    assert_eq!(reader.elements[&focus].text, "Closed, ticked as safe");
    reader.act(Event::Click(focus)).hears("Well done");
}

#[test]
fn the_focus_of_the_game_and_of_the_reader_follow_each_other() {
    let mut reader = Reader::new(Rig::default().play_from("lines hard", LINES));
    reader.act(Event::Focus(reader.cell(2, 3).unwrap())).key(Key::Right);
    assert_eq!(reader.focus, reader.cell(2, 4));
    reader.act(Event::Focus(reader.named("Menu"))).key(Key::Enter);
    assert_eq!(reader.focus, Some(reader.named("Resume")));
}

#[test]
fn a_cell_that_a_dialog_has_covered_cannot_be_pressed() {
    let mut reader = Reader::new(Rig::default().play_from("mines beginner", MINES));
    let mine = reader.cell(1, 1).unwrap();
    reader.press("Menu").hears("Paused").act(Event::Click(mine)).press("Resume");
    assert_eq!(reader.read_cell(1, 1), "Closed");
}

#[test]
fn sliders_and_lists_follow_the_reader_within_their_limits() {
    let mut reader = Reader::new(Rig::default().home());
    let volume = reader.press("Settings").hears("Settings").named("Volume");
    for (asked, given) in [(35.0, "35%"), (1e12, "100%"), (f64::NAN, "Off")] {
        reader.act(Event::Number(volume, asked));
        assert_eq!(reader.elements[&volume].attribute("aria-valuetext"), Some(given));
    }
    let list = reader.all().into_iter().find(|(_, element)| element.scroll.is_some()).unwrap().0;
    reader.sent = 0;
    reader.act(Event::Scroll(list, 40.0));
    assert_eq!((reader.elements[&list].scroll, reader.sent), (Some(40), 1));
}

#[test]
fn a_text_input_is_told_what_the_field_kept_of_its_text() {
    let mut reader = Reader::new(Rig::default().home());
    let field = reader.press("Open").named("Type a share code");
    assert_eq!(reader.act(Event::Text(field, "小明".into())).elements[&field].text, "小明");
    reader.sent = 0;
    reader.act(Event::Text(field, "小明\u{7}".into()));
    assert_eq!((reader.elements[&field].text.as_str(), reader.sent), ("小明", 1));
}

#[test]
fn only_changes_are_sent_and_a_running_game_builds_few_trees() {
    let mut reader = Reader::new(Rig::default().play("mines expert"));
    reader.press_cell(9, 16).wait(2000);
    (reader.sent, reader.trees) = (0, 0);
    reader.wait(2000);
    assert!((4..=8).contains(&reader.trees), "{} trees", reader.trees);
    assert_eq!(reader.sent, reader.trees, "each tree changes the clock alone");
    reader.press("Menu").wait(1000);
    assert_eq!(reader.next_frame, None, "a paused game comes to rest");
}

#[test]
fn the_largest_board_has_the_cells_near_the_cursor() {
    let mut reader =
        Reader::new(Rig::default().play("mines custom width=100 height=100 mines=900"));
    assert!(reader.elements.len() < 300 && reader.cell(1, 1).is_none());
    for step in (1..=50).rev().step_by(7) {
        reader.act(Event::Focus(reader.cell(step, step).unwrap()));
    }
    assert_eq!(reader.focus, reader.cell(1, 1));
}
