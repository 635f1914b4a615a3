//! A frontend that is driven by a script.

use accesskit::Role;
use gridplay_app::{
    App, Clock, Download, Entry, Input, Key, MouseButton, Part, Request, Timed, TouchPhase,
};
use gridplay_core::Millis;
use gridplay_render::{Command, DrawList, Point, Rect};
use gridplay_session::{Answer, Job};
use gridplay_ui::DOUBLE_CLICK;
use gridplay_ui::settings::KeyCombo;

use crate::semantics::{Element, Semantics, bounds};

const FRAME: Millis = 16;

/// An app, with a clock that moves only when it is told to.
pub struct Player {
    /// The app.
    pub app: App,
    /// What it has asked for, but for jobs.
    pub requests: Vec<Request>,
    /// When it wants its next frame.
    pub next_frame: Option<Millis>,
    /// How many frames have differed from the one before.
    pub changes: usize,
    /// The semantic tree of the last frame.
    pub semantics: Semantics,
    /// While this is `Some`, jobs wait here for [`Player::answer`]. Otherwise they take no time.
    pub held_jobs: Option<Vec<Job>>,
    /// The jobs that wait for [`Player::load`].
    early_jobs: Vec<Job>,
    games: &'static [Entry],
    now: Millis,
    /// Where and when the last click was, and whether it was on a button.
    last_click: Option<(Point, Millis, bool)>,
}

impl Player {
    /// Noon on 2027-01-04.
    pub const FIRST_CLOCK: Clock = Clock { now: 0, unix_time: 1_799_064_000 };

    pub(crate) fn new(app: App, games: &'static [Entry]) -> Self {
        let mut player = Self {
            app,
            requests: Vec::new(),
            next_frame: None,
            changes: 0,
            semantics: Semantics::default(),
            held_jobs: None,
            early_jobs: Vec::new(),
            games,
            now: 0,
            last_click: None,
        };
        player.app.set_wants_semantics(true);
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
            self.next_frame = frame.next_frame;
            self.changes += usize::from(frame.changed);
            if let Some(tree) = frame.semantics {
                self.semantics = Semantics::new(tree);
            }
            for request in frame.requests {
                match request {
                    Request::Job(job) if !job.part().is_loaded() => self.early_jobs.push(job),
                    Request::Job(job) => match &mut self.held_jobs {
                        Some(held) => held.push(job),
                        None => inputs.push(Input::Answer(Entry::work(self.games, &job))),
                    },
                    other => self.requests.push(other),
                }
            }
            if inputs.is_empty() {
                return self;
            }
        }
    }

    /// Has a part of the program arrive, as on the web page, and does the jobs that waited for it.
    pub fn load(&mut self, part: Part) -> &mut Self {
        Download::of(part).set_current();
        let jobs = self.early_jobs.extract_if(.., |job| job.part().is_loaded());
        let answers: Vec<_> =
            jobs.map(|job| Input::Answer(Entry::work(self.games, &job))).collect();
        self.send(answers)
    }

    /// The same at a later time.
    pub fn send_at(&mut self, now: Millis, inputs: impl IntoIterator<Item = Input>) -> &mut Self {
        self.now = self.now.max(now);
        self.send(inputs)
    }

    /// Keeps jobs from being answered until the script says so.
    pub fn hold_jobs(&mut self) -> &mut Self {
        self.held_jobs = Some(Vec::new());
        self
    }

    /// Takes the jobs that are being held, the oldest first.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.held_jobs.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Does a job that was held, and gives the app its answer.
    pub fn answer(&mut self, job: &Job) -> &mut Self {
        self.send([Input::Answer(Entry::work(self.games, job))])
    }

    /// Tells the app that a job failed.
    pub fn fail(&mut self, job: &Job, cause: &str) -> &mut Self {
        self.send([Input::Answer(Answer { id: job.id, payload: Err(cause.into()) })])
    }

    /// Lets time pass, with the frames that the app asks for.
    pub fn wait(&mut self, time: Millis) -> &mut Self {
        let end = self.now + time;
        while self.now < end {
            self.now = self.next_frame.map_or(end, |wanted| wanted.max(self.now + FRAME).min(end));
            // No script sees the frames on the way, so only the last needs a tree.
            self.app.set_wants_semantics(self.now == end);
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
            let KeyCombo { key, ctrl } =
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

    /// Types text, with the key of each ASCII letter going down and up around it.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            let key = if letter.is_ascii() { Key::of_keysym(letter.into()) } else { None };
            let (down, up) = (key.map(Input::KeyDown), key.map(Input::KeyUp));
            self.send([down, Some(Input::Text(letter.into())), up].into_iter().flatten());
        }
        self
    }

    /// Clicks the last button that has this label.
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.click_on_purpose(self.widget(label).centre(), true)
    }

    /// Clicks a point, after waiting if it would otherwise be half of a double click on a button.
    fn click_on_purpose(&mut self, point: Point, is_button: bool) -> &mut Self {
        if let Some((last, at, was_button)) = self.last_click
            && (is_button || was_button)
            && last.distance(point) < 40.0
        {
            self.skip((at + DOUBLE_CLICK).saturating_sub(self.now));
        }
        self.last_click = Some((point, self.now, is_button));
        self.click_at(MouseButton::Left, point)
    }

    /// Moves a finger, after some time.
    pub fn touch(
        &mut self,
        after: Millis,
        finger: u64,
        phase: TouchPhase,
        point: Point,
    ) -> &mut Self {
        self.skip(after).send([Input::Touch(finger, phase, point)])
    }

    /// Taps a point as a person does, with the finger down for a moment.
    pub fn tap(&mut self, point: Point) -> &mut Self {
        self.touch(0, 0, TouchPhase::Start, point).touch(60, 0, TouchPhase::End, point)
    }

    /// Clicks a point.
    pub fn click_at(&mut self, button: MouseButton, point: Point) -> &mut Self {
        self.send([
            Input::PointerMove(point),
            Input::Press(button, point),
            Input::Release(button, point),
        ])
    }

    /// Clicks a cell of the board, by its column and row.
    pub fn click_cell(&mut self, cell: (usize, usize)) -> &mut Self {
        self.click_on_purpose(self.cell(cell), false)
    }

    /// Moves the mouse over a cell.
    pub fn hover_cell(&mut self, cell: (usize, usize)) -> &mut Self {
        self.send([Input::PointerMove(self.cell(cell))])
    }

    /// The middle of a cell.
    #[track_caller]
    pub fn cell(&self, cell: (usize, usize)) -> Point {
        bounds(&self.semantics.cell(cell).expect("the board has that cell").node).centre()
    }

    /// Where the last button or slider in view that has this label is.
    #[track_caller]
    pub fn widget(&self, label: &str) -> Rect {
        let is_widget =
            |element: &&Element| element.is_button() || element.node.role() == Role::Slider;
        let widgets = || self.semantics.elements.iter().filter(is_widget);
        match widgets().rfind(|widget| widget.name() == label && !widget.rect.is_empty()) {
            Some(widget) => widget.rect,
            None => {
                panic!("no {label} among {:?}", widgets().map(Element::name).collect::<Vec<_>>())
            }
        }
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
        // `cargo xtask snapshots` sets this, to paint the shapes that a dump only names.
        if let Some(file) = std::env::var_os("GRIDPLAY_SHAPES_FILE") {
            gridplay_snapshot_page::record_shapes(self.app.draw_list(), file.as_ref())
                .expect("the file of shapes can be written");
        }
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
