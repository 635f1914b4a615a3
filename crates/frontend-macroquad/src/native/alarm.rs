//! macroquad sleeps until its window has an event. This thread wakes it when there is an input, such
//! as a worker's answer, or when a frame is due.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use gridplay_desktop::{Desktop, Error};

/// A platform's way to wake macroquad from another thread.
pub trait Waker: Send + 'static {
    /// How soon a request is sent again, for a platform where one can be missed.
    const RETRY: Option<Duration> = None;

    /// How often [`Waker::check_idle`] is called while no frame is wanted.
    const IDLE_CHECK: Duration = Duration::MAX;

    fn request_frame(&self) -> Result<(), Error>;

    fn check_idle(&self) -> Result<(), Error> {
        Ok(())
    }
}

pub struct Alarm(Sender<Message>);

enum Message {
    /// A frame is wanted by this time.
    Set(Instant),
    /// A frame has begun.
    Clear,
}

impl Alarm {
    pub fn start(desktop: &Desktop, waker: impl Waker) -> Self {
        let (sender, messages) = channel();
        thread::spawn(move || run(&messages, &waker));
        let on_input = sender.clone();
        desktop.input_sender().wake_with(move || _ = on_input.send(Message::Set(Instant::now())));
        Self(sender)
    }

    /// Call it before the app takes its inputs.
    pub fn clear(&self) {
        self.0.send(Message::Clear).ok();
    }

    /// Call it after the app's frame.
    pub fn set(&self, desktop: &Desktop) {
        if let Some(time) = desktop.next_frame() {
            self.0.send(Message::Set(time)).ok();
        }
    }
}

fn run<W: Waker>(messages: &Receiver<Message>, waker: &W) -> Result<(), Error> {
    let mut due: Option<Instant> = None;
    loop {
        let wait = due.map_or(W::IDLE_CHECK, |due| due.saturating_duration_since(Instant::now()));
        due = match messages.recv_timeout(wait) {
            Ok(Message::Set(time)) => Some(due.map_or(time, |due| due.min(time))),
            Ok(Message::Clear) => None,
            Err(RecvTimeoutError::Timeout) if due.is_none() => {
                waker.check_idle()?;
                None
            }
            Err(RecvTimeoutError::Timeout) => {
                waker.request_frame()?;
                W::RETRY.map(|delay| Instant::now() + delay)
            }
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
    }
}
