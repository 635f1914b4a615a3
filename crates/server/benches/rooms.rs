//! The real server under 1,000 rooms of two, in which each player acts ten times a second.
//!
//! The players are real clients on one thread of this program. A delay runs from just before one
//! player's write to just after the other has read the entry. That includes both clients and the
//! system's loopback, so the relay adds less. `--relay PROGRAM` measures another server too.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use gridplay_bench::{flag, percentile, row, sample, wanted};
use gridplay_relay::{
    Client, Entry, EntryKind, Event, Identity, Person, RoomLink, RoomName, SocketCommand,
    SocketEvent, Token,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep_until};
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const ROOMS: u64 = 1000;
/// The rooms open one by one over the first half of this time, and nothing is measured in it.
const WARM_UP: Duration = Duration::from_secs(4);
const ACTIONS: [&str; 6] = ["left", "right", "cw", "ccw", "hold", "drop"];

fn main() -> Result {
    if !wanted("rooms") {
        return Ok(());
    }
    rlimit::increase_nofile_limit(4 * ROOMS)?;
    measure("gridplay-server", env!("CARGO_BIN_EXE_gridplay-server"), ["2 ms", "100 MiB"])?;
    if let Some(program) = flag("--relay") {
        measure("the other relay", &program, ["", ""])?;
    }
    Ok(())
}

fn measure(name: &str, program: &str, [delay_target, memory_target]: [&str; 2]) -> Result {
    let mut server = Command::new(program).arg("--listen=0").stdout(Stdio::piped()).spawn()?;
    let mut url = String::new();
    BufReader::new(server.stdout.take().ok_or("no output")?).read_line(&mut url)?;
    let round = Duration::from_secs(sample(15, 120));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let played = LocalSet::new().block_on(&runtime, play_all(&url, round, server.id()));
    let memory = peak_memory(server.id());
    server.kill()?;
    server.wait()?;

    let (delays, cpu) = played?;
    let count = delays.len() as u32;
    let [median, p99, p100] = [50, 99, 100].map(|percent| percentile(delays.clone(), percent));
    let rate = f64::from(count) / round.as_secs_f64();
    row(&format!("{name}, 1,000 rooms of two: actions a second"), format!("{rate:.0}"), "");
    row("  player to player: median, worst", format!("{median:.2?}, {p100:.2?}"), "");
    row("  player to player: 99th percentile", format!("{p99:.2?}"), delay_target);
    if let (Some(cpu), Some(memory)) = (cpu, memory) {
        let share = 100.0 * cpu.as_secs_f64() / round.as_secs_f64();
        let each = cpu / count;
        row("  server's CPU for an action", format!("{each:.1?}, {share:.0}% of a core"), "");
        let what = format!("  server's peak memory, in a round of {round:?}");
        row(&what, format!("{memory:.1} MiB"), memory_target);
    }
    Ok(())
}

/// Gives every action's delay, and the server's CPU time meanwhile.
async fn play_all(
    url: &str,
    round: Duration,
    server: u32,
) -> Result<(Vec<Duration>, Option<Duration>)> {
    let opened = Instant::now();
    let start = opened + WARM_UP;
    let mut players = JoinSet::new();
    for room in 0..ROOMS {
        let link = RoomLink::new(url, RoomName::generate(room.into()))?;
        let queues: [Rc<_>; 2] = Default::default();
        for side in 0..2 {
            let player = Player {
                seed: 2 * room + side as u64,
                opened,
                measured: start..start + round,
                sent: Rc::clone(&queues[side]),
                rival_sent: Rc::clone(&queues[1 - side]),
            };
            players.spawn_local(player.play(link.socket_url()));
        }
        sleep_until(opened + WARM_UP / 2 * room as u32 / ROOMS as u32).await;
    }
    sleep_until(start).await;
    let cpu_before = cpu_time(server);
    sleep_until(start + round).await;
    let cpu = cpu_time(server).zip(cpu_before).map(|(after, before)| after.saturating_sub(before));
    let mut delays = Vec::new();
    for player in players.join_all().await {
        delays.extend(player?);
    }
    Ok((delays, cpu))
}

struct Player {
    seed: u64,
    opened: Instant,
    /// The actions that are sent in this time count.
    measured: std::ops::Range<Instant>,
    /// When each action was sent that the rival has not had yet.
    sent: Rc<RefCell<VecDeque<Instant>>>,
    rival_sent: Rc<RefCell<VecDeque<Instant>>>,
}

impl Player {
    /// Gives the delays of the rival's actions. It fails if one is lost.
    async fn play(self, url: String) -> Result<Vec<Duration>> {
        let config = WebSocketConfig::default().read_buffer_size(512).write_buffer_size(0);
        let (mut socket, _) =
            tokio_tungstenite::connect_async_with_config(url, Some(config), true).await?;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let person = Person::new("Player", true);
        let token = Token(self.seed.into());
        let mut client = Client::new(Identity { version: "bench".into(), token, person });
        let clock = || self.opened.elapsed().as_millis() as u64;
        // It asks for the socket that is already open.
        client.poll(clock());
        client.handle(SocketEvent::Opened, clock());

        let mut delays = Vec::new();
        let mut actions = 0;
        let mut turn = std::pin::pin!(sleep_until(Instant::now() + Duration::from_millis(100)));
        // Both play on for a while, so that the last actions that count arrive under the same load.
        while turn.deadline() < self.measured.end + Duration::from_secs(1) {
            while let Some(SocketCommand::Send(text)) = client.poll(clock()) {
                socket.send(Message::text(text)).await?;
            }
            tokio::select! {
                message = socket.next() => {
                    let text = message.ok_or("the server hung up")??.into_text()?;
                    client.handle(SocketEvent::Text(text.as_str().into()), clock());
                    self.read_events(&mut client, &mut delays)?;
                }
                () = &mut turn => {
                    let action = ACTIONS[rng.next_u32() as usize % ACTIONS.len()];
                    client.say(&format!("play 1 {actions} 0\n{} {action}", clock()))?;
                    self.sent.borrow_mut().push_back(Instant::now());
                    actions += 1;
                    let pause = Duration::from_micros(50_000 + rng.next_u64() % 100_000);
                    let next = turn.deadline() + pause;
                    turn.as_mut().reset(next);
                }
            }
        }
        if self.rival_sent.borrow().iter().any(|sent| self.measured.contains(sent)) {
            return Err("an action did not arrive within a second of the end".into());
        }
        Ok(delays)
    }

    fn read_events(&self, client: &mut Client, delays: &mut Vec<Duration>) -> Result {
        while let Some(event) = client.next_event() {
            match event {
                Event::Entry(Entry { seat, kind: EntryKind::Said(_), .. })
                    if Some(seat) != client.seat() =>
                {
                    let sent =
                        self.rival_sent.borrow_mut().pop_front().ok_or("an action came twice")?;
                    if self.measured.contains(&sent) {
                        delays.push(sent.elapsed());
                    }
                }
                Event::Ended(ending) => return Err(ending.into()),
                _ => {}
            }
        }
        Ok(())
    }
}

/// Of all of a process's threads. Only Linux tells.
fn cpu_time(process: u32) -> Option<Duration> {
    let mut total = Duration::ZERO;
    for thread in fs::read_dir(format!("/proc/{process}/task")).ok()? {
        let times = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        total += Duration::from_nanos(times.split(' ').next()?.parse().ok()?);
    }
    Some(total)
}

/// In MiB. Only Linux tells.
fn peak_memory(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}
