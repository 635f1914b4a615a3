//! The app and a canvas without a window, on a clock that the benchmark turns.

use std::rc::Rc;
use std::time::Duration;

use gridplay_app::{App, Button, Clock, GAMES, Host, Input, Key, Launch, Request, Start, Timed};
use gridplay_bench::timed;
use gridplay_core::Millis;
use gridplay_desktop::DiskStorage;
use gridplay_raster::Canvas;
use gridplay_render::{Command, Point, Rect};
use gridplay_session::{Kind, SetupFlags};

pub struct Stand {
    pub app: App,
    pub canvas: Canvas,
    pub now: Millis,
    /// When the app wants its next frame.
    pub next_frame: Option<Millis>,
    answers: Vec<Input>,
    _data: tempfile::TempDir,
}

/// The CPU time of one frame's two halves.
#[derive(Clone, Copy)]
pub struct Cost {
    pub list: Duration,
    /// `None` if the list had not changed.
    pub pixels: Option<Duration>,
}

impl Stand {
    /// A game in a mode, from a position if that is not empty.
    pub fn game(name: &str, mode: &str, position: &str) -> Self {
        let kind = Kind::named(GAMES.iter().map(|game| &game.kind), name).expect("a game");
        let flags = SetupFlags { mode: Some(mode.into()), ..Default::default() };
        let mut setup = flags.setup(kind, 1).expect("a mode");
        setup.position = (!position.is_empty()).then(|| position.into());
        Self::new(Start::New(kind.name, setup))
    }

    pub fn new(start: Start) -> Self {
        let data = tempfile::tempdir().expect("a folder");
        let host = Host {
            storage: Rc::new(DiskStorage::new(data.path())),
            entropy: 1,
            locale: String::new(),
            utc_offset: 0,
            can_fullscreen: true,
            link_prefix: None,
        };
        let app =
            App::new(host, Launch { start, language: None }, Clock::default()).expect("a start");
        let (canvas, now, next_frame, answers) = Default::default();
        let mut stand = Self { app, canvas, now, next_frame, answers, _data: data };
        stand.step(0, [Input::Resize { width: 1920, height: 1080, density: 1.0 }]);
        stand.settle();
        stand
    }

    /// Runs one frame, `after` the last. The coach's jobs are done outside of the time.
    pub fn step(&mut self, after: Millis, inputs: impl IntoIterator<Item = Input>) -> Cost {
        self.now += after;
        let clock = Clock { now: self.now, unix_time: self.now / 1000 };
        let inputs =
            self.answers.drain(..).chain(inputs).map(|input| Timed { at: clock.now, input });
        let (frame, list) = timed(|| self.app.frame(clock, inputs));
        let pixels = frame.changed.then(|| timed(|| self.canvas.paint(self.app.draw_list())).1);
        self.next_frame = frame.next_frame;
        for request in frame.requests {
            if let Request::Job(job) = request {
                self.answers.push(Input::Answer(gridplay_app::work(&job)));
            }
        }
        Cost { list, pixels }
    }

    /// Lets animations end.
    pub fn settle(&mut self) {
        for _ in 0..4 {
            self.step(1000, []);
        }
    }

    /// Where the group of this name is.
    pub fn group(&self, wanted: &str) -> Rect {
        let place = |command: &Command| match *command {
            Command::Group { name, rect } if name == wanted => Some(rect),
            _ => None,
        };
        self.app.draw_list().commands.iter().find_map(place).expect("the group")
    }
}

pub fn click(point: Point) -> [Input; 3] {
    [
        Input::PointerMove(point),
        Input::Press(Button::Left, point),
        Input::Release(Button::Left, point),
    ]
}

pub fn tap(key: Key) -> [Input; 2] {
    [Input::KeyDown(key), Input::KeyUp(key)]
}
