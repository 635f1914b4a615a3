//! A frontend that is driven by a script.

use gridplay_app::settings::Chord;
use gridplay_app::{App, Button, Clock, Entry, Input, Key, Request, Timed};
use gridplay_core::Millis;
use gridplay_render::{Command, DrawList, Point, Rect};

const FRAME: Millis = 16;

/// An app, with a clock that moves only when it is told to. Jobs take no time.
pub struct Player {
    /// The app.
    pub app: App,
    /// What it has asked for, but for jobs.
    pub requests: Vec<Request>,
    /// When it wants its next frame.
    pub next_frame: Option<Millis>,
    /// How many frames have differed from the one before.
    pub changes: usize,
    games: &'static [Entry],
    now: Millis,
}

impl Player {
    /// Noon on 2027-01-04.
    pub(crate) const FIRST_CLOCK: Clock = Clock { now: 0, unix_time: 1_799_064_000 };

    pub(crate) fn new(app: App, games: &'static [Entry]) -> Self {
        let mut player =
            Self { app, requests: Vec::new(), next_frame: None, changes: 0, games, now: 0 };
        player.resize(1040, 720).send([]);
        player
    }

    /// The time.
    pub fn clock(&self) -> Clock {
        Clock { now: self.now, unix_time: Self::FIRST_CLOCK.unix_time + self.now / 1000 }
    }

    /// Runs a frame with some inputs, and then one for each round of the coach's answers.
    pub fn send(&mut self, inputs: impl IntoIterator<Item = Input>) -> &mut Self {
        let mut inputs = Vec::from_iter(inputs);
        loop {
            let frame = self
                .app
                .frame(self.clock(), inputs.drain(..).map(|input| Timed { at: self.now, input }));
            (self.next_frame, self.changes) =
                (frame.next_frame, self.changes + usize::from(frame.changed));
            for request in frame.requests {
                match request {
                    Request::Job(job) => inputs.push(Input::Answer(gridplay_session::work(
                        self.games.iter().map(|entry| &entry.kind),
                        &job,
                    ))),
                    other => self.requests.push(other),
                }
            }
            if inputs.is_empty() {
                return self;
            }
        }
    }

    /// Lets time pass, with the frames that the app asks for.
    pub fn wait(&mut self, time: Millis) -> &mut Self {
        let end = self.now + time;
        while self.now < end {
            self.now = self.next_frame.map_or(end, |wanted| wanted.max(self.now + FRAME).min(end));
            self.send([]);
        }
        self
    }

    /// Lets time pass with no frame until its end.
    pub fn skip(&mut self, time: Millis) -> &mut Self {
        self.now += time;
        self.send([])
    }

    /// Gives the window another size.
    pub fn resize(&mut self, width: i32, height: i32) -> &mut Self {
        self.send([Input::Resize { width, height, density: 1.0 }])
    }

    /// Taps keys, named as in the settings file, with spaces between them.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            let Chord { key, ctrl } =
                name.parse().unwrap_or_else(|()| panic!("there is no key {name}"));
            let keys = if ctrl { vec![Key::Control, key] } else { vec![key] };
            self.send(
                keys.iter()
                    .copied()
                    .map(Input::KeyDown)
                    .chain(keys.iter().copied().map(Input::KeyUp)),
            );
        }
        self
    }

    /// Clicks the last widget that has this label.
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.click_at(Button::Left, self.widget(label).centre())
    }

    /// Clicks a point.
    pub fn click_at(&mut self, button: Button, point: Point) -> &mut Self {
        self.send([
            Input::PointerMove(point),
            Input::Press(button, point),
            Input::Release(button, point),
        ])
    }

    /// Clicks a cell of a board that has so many columns.
    pub fn click_cell(&mut self, columns: i32, cell: (i32, i32)) -> &mut Self {
        self.click_at(Button::Left, self.cell(columns, cell))
    }

    /// Moves the mouse over such a cell.
    pub fn hover_cell(&mut self, columns: i32, cell: (i32, i32)) -> &mut Self {
        self.send([Input::PointerMove(self.cell(columns, cell))])
    }

    /// The middle of a cell of a board that has so many columns.
    pub fn cell(&self, columns: i32, (x, y): (i32, i32)) -> Point {
        let cells = self.group("cells").expect("a board is shown");
        let pitch = cells.w / columns;
        Rect::new(cells.x + x * pitch, cells.y + y * pitch, pitch, pitch).centre()
    }

    /// Where the last widget that has this label is.
    pub fn widget(&self, label: &str) -> Rect {
        let found =
            self.app.widgets().filter(|widget| widget.0 == label && !widget.1.is_empty()).last();
        found
            .unwrap_or_else(|| {
                panic!(
                    "no {label} among {:?}",
                    self.app.widgets().map(|widget| widget.0).collect::<Vec<_>>()
                )
            })
            .1
    }

    /// Where the first group of this name is.
    pub fn group(&self, wanted: &str) -> Option<Rect> {
        self.list().commands.iter().find_map(|command| match *command {
            Command::Group { name, rect } if name == wanted => Some(rect),
            _ => None,
        })
    }

    /// The last frame.
    pub fn list(&self) -> &DrawList {
        self.app.draw_list()
    }

    /// All the text of the last frame, with a space between its lines.
    pub fn text(&self) -> String {
        let lines = self.list().commands.iter().filter_map(|command| match command {
            Command::Text { run, .. } => Some(run.text()),
            _ => None,
        });
        lines.collect::<Vec<_>>().join(" ")
    }

    /// Fails unless the last frame shows this text.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text:?} in {:?}", self.text());
        self
    }

    /// The text that was last put on the clipboard.
    pub fn clipboard(&self) -> Option<&str> {
        self.requests.iter().rev().find_map(|request| {
            if let Request::Copy(text) = request { Some(text.as_str()) } else { None }
        })
    }
}
