//! How inputs reach the app from any thread.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use gridplay_app::{Input, SocketEvent, Timed};
use gridplay_core::Millis;

pub(crate) enum Message {
    Input(Timed),
    /// An input from the socket with this number.
    FromSocket(u64, Timed),
    /// The window's pixels were lost, as when it is uncovered.
    Exposed,
}

/// Takes inputs for the app's next frame, and stamps each with its time.
#[derive(Clone)]
pub struct InputSender {
    channel: Sender<Message>,
    epoch: Instant,
    wake: Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>,
}

impl InputSender {
    pub(crate) fn new() -> (Self, Receiver<Message>) {
        let (sender, inbox) = channel();
        (Self { channel: sender, epoch: Instant::now(), wake: Arc::default() }, inbox)
    }

    /// Passes on something that has just happened.
    pub fn send(&self, input: Input) {
        self.send_late(input, 0);
    }

    /// Passes on something that happened a while ago.
    pub(crate) fn send_late(&self, input: Input, age: Millis) {
        self.deliver(Message::Input(Timed { at: self.now().saturating_sub(age), input }));
    }

    /// Passes on several, in order.
    pub fn send_all(&self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            self.send(input);
        }
    }

    /// Asks for the whole window to be shown again.
    pub fn expose(&self) {
        self.deliver(Message::Exposed);
    }

    /// Has `wake` called after each input is sent, for a frontend that sleeps within its window
    /// library and not in [`Desktop::wait`](crate::Desktop::wait). A second call does nothing.
    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.wake.get_or_init(|| Box::new(wake));
    }

    pub(crate) fn send_from_socket(&self, number: u64, event: SocketEvent) {
        let timed = Timed { at: self.now(), input: Input::Socket(event) };
        self.deliver(Message::FromSocket(number, timed));
    }

    pub(crate) fn now(&self) -> Millis {
        self.epoch.elapsed().as_millis() as Millis
    }

    pub(crate) fn instant(&self, time: Millis) -> Option<Instant> {
        self.epoch.checked_add(Duration::from_millis(time))
    }

    fn deliver(&self, message: Message) {
        if self.channel.send(message).is_ok()
            && let Some(wake) = self.wake.get()
        {
            wake();
        }
    }
}
