//! What a real window costs, beside other programs: its start, memory, rest and reaction.
//!
//! It needs Linux and an X server of its own: `xvfb-run -s "-screen 0 1920x1200x24" ...`.
//! A program whose name ends in `.exe` is run by Wine.

mod screen;

use std::fs;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use gridplay_bench::{flag, percentile, row, sample, skip, wanted};
use gridplay_render::Point;
use screen::{Screen, Window};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

struct Program {
    name: &'static str,
    /// The flag that gives its path.
    flag: &'static str,
    /// The arguments that start a game.
    arguments: &'static str,
    /// Whether a right click near its middle puts up a flag.
    has_flags: bool,
    /// For its start, memory, rest and reaction.
    targets: [&'static str; 4],
}

const MINIFB: Program = Program {
    name: "gridplay-minifb",
    flag: "--minifb",
    arguments: "mines --mode intermediate --seed 1",
    has_flags: true,
    targets: ["half of Tatham's", "half of Five or More's", "0.5%", "8 ms"],
};

const PEER: Program = Program { arguments: "", has_flags: false, targets: [""; 4], ..MINIFB };

const PROGRAMS: [Program; 5] = [
    MINIFB,
    Program { name: "Tatham's Mines", flag: "--tatham", has_flags: true, ..PEER },
    Program { name: "Five or More", flag: "--five-or-more", ..PEER },
    Program {
        name: "gridplay-macroquad",
        flag: "--macroquad",
        targets: ["", "", "3%", ""],
        ..MINIFB
    },
    Program { name: "empty macroquad", flag: "--empty-macroquad", ..PEER },
];

fn main() -> Result {
    // It clicks, so it must not run on somebody's desktop by accident.
    if !std::env::args().any(|arg| arg == "--own-display") {
        skip("Real windows", "--own-display");
        return Ok(());
    }
    let minifb = env!("CARGO_BIN_EXE_gridplay-minifb");
    for program in PROGRAMS.iter().filter(|program| wanted(program.name)) {
        match flag(program.flag).or((program.flag == MINIFB.flag).then(|| minifb.into())) {
            Some(path) => measure(program, &path)?,
            None => skip(program.name, program.flag),
        }
    }
    if wanted("hour") { hour_of_play(minifb) } else { Ok(()) }
}

/// The coach places 9,000 pieces an hour at its usual speed. Here it plays at its fastest.
fn hour_of_play(path: &str) -> Result {
    const W: u8 = 25;
    const ENTER: u8 = 36;
    let blocks = Program { arguments: "blocks --mode practice --seed 1", ..MINIFB };
    let running = Running::start(&blocks, path)?;
    [W, ENTER, ENTER, ENTER, ENTER, ENTER]
        .into_iter()
        .try_for_each(|key| running.screen.tap(key))?;
    let save = running.home.path().join("gridplay/saves/blocks.gridplay");
    let (mut placed, mut figures) = (0, Vec::new());
    for goal in [1, 2, 4].map(|quarters| quarters * sample(225, 2250)) {
        while placed < goal {
            sleep(Duration::from_secs(2));
            let before = placed;
            placed = fs::read_to_string(&save)?.matches("\"drop\"").count();
            if placed == before {
                return Err(format!("the coach stopped after {placed} pieces").into());
            }
        }
        figures.push(format!("{:.1} MiB at {placed}", running.resident_kib()? / 1024.0));
    }
    row("gridplay-minifb: memory as the coach places pieces", figures.join(", "), "flat");
    Ok(())
}

fn measure(program: &Program, path: &str) -> Result {
    let report = |what, target: usize, figure: String| {
        row(&format!("{}: {what}", program.name), figure, program.targets[target]);
    };
    let (mut times, mut costs) = (Vec::new(), Vec::new());
    for _ in 0..sample(7, 21) {
        let running = Running::start(program, path)?;
        times.push(running.took);
        costs.push(running.cpu_time()?);
    }
    let (time, cost) = (percentile(times, 50), percentile(costs, 50));
    report("start to a drawn window", 0, format!("{time:.0?}, CPU {cost:.0?}"));

    let running = Running::start(program, path)?;
    sleep(Duration::from_secs(3));
    let (before, rest) = (running.cpu_time()?, Duration::from_secs(sample(3, 10)));
    sleep(rest);
    let share = (running.cpu_time()? - before).div_duration_f64(rest);
    report("CPU at rest", 2, format!("{:.2}%", 100.0 * share));
    if program.has_flags {
        let point = running.window.size.centre() + Point::new(-7, 9);
        let clicks = (0..sample(20, 100)).map(|_| running.screen.reaction(running.window, point));
        let times = clicks.collect::<Result<Vec<_>>>()?;
        let (median, slow) = (percentile(times.clone(), 50), percentile(times, 95));
        report("click to changed pixels", 3, format!("{median:.1?}, 95% {slow:.1?}"));
    }
    report("resident memory", 1, format!("{:.1} MiB", running.resident_kib()? / 1024.0));
    Ok(())
}

struct Running {
    child: Guard,
    screen: Screen,
    window: Window,
    took: Duration,
    home: tempfile::TempDir,
}

/// Ends a program, whatever happens to the measurement.
struct Guard(Child);

impl Drop for Guard {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
        // The server takes its window down.
        sleep(Duration::from_millis(100));
    }
}

impl Running {
    fn start(program: &Program, path: &str) -> Result<Self> {
        let (screen, home) = (Screen::connect()?, tempfile::tempdir()?);
        let is_for_windows = path.ends_with(".exe");
        let mut command = Command::new(if is_for_windows { "wine" } else { path });
        if is_for_windows {
            command.args([path, "--data-dir"]).arg(home.path());
        }
        command.args(program.arguments.split_whitespace()).stderr(Stdio::null());
        // Caches stay, as they do for a player; saves and settings start afresh.
        command.envs(["XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, home.path())));
        let start = Instant::now();
        let child = Guard(command.spawn()?);
        let window = screen.drawn_window()?;
        Ok(Self { took: start.elapsed(), child, screen, window, home })
    }

    /// Of all of its threads.
    fn cpu_time(&self) -> Result<Duration> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.0.id()))?.flatten();
        let figures =
            threads.flat_map(|thread| fs::read_to_string(thread.path().join("schedstat")));
        let nanoseconds = figures.filter_map(|line| line.split(' ').next()?.parse::<u64>().ok());
        Ok(Duration::from_nanos(nanoseconds.sum()))
    }

    fn resident_kib(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.0.id()))?;
        let figure = status.split_whitespace().skip_while(|word| *word != "VmRSS:").nth(1);
        Ok(figure.ok_or("the program has ended")?.parse()?)
    }
}
