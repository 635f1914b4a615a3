//! A WebSocket client on a thread of its own, for the windows and the command line.
//!
//! It speaks `ws` and `wss`. A server's certificate must lead to one of the system's roots, or to
//! one in the file that `SSL_CERT_FILE` names. The thread sleeps until the network or the caller
//! has something for it, so neither a send nor a receive waits for a timer.
//!
//! This crate must not know what the messages mean.

mod connection;

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use gridplay_relay::SocketEvent;
use mio::{Poll, Token, Waker};

use connection::Connection;

/// One WebSocket. Dropping it closes it after what was sent, and nothing more is then reported.
pub struct Socket {
    listener: Arc<Listener>,
    /// There is none if the thread could not be started.
    thread: Option<Thread>,
}

struct Thread {
    orders: Sender<Order>,
    waker: Arc<Waker>,
    /// Nothing is sent on it. It disconnects when the thread ends.
    ended: Receiver<()>,
}

enum Order {
    Send(String),
    Close,
}

type Report = Box<dyn FnMut(SocketEvent) + Send>;

/// The caller's end, as the thread sees it.
struct Listener {
    report: Mutex<Option<Report>>,
    failure: Mutex<Option<String>>,
}

impl Socket {
    /// Starts to connect. `report` hears each event on the socket's thread, and must not block.
    /// Any failure is reported as [`SocketEvent::Closed`].
    pub fn open(url: &str, report: impl FnMut(SocketEvent) + Send + 'static) -> Self {
        let report = Mutex::new(Some(Box::new(report) as Report));
        let listener = Arc::new(Listener { report, failure: Mutex::default() });
        let thread = Thread::start(url.into(), Arc::clone(&listener));
        let thread = thread.map_err(|error| listener.report_end(Err(error.into()))).ok();
        Self { listener, thread }
    }

    /// Sends a text message, as soon as the socket is open.
    pub fn send(&self, text: String) {
        self.order(Order::Send(text));
    }

    /// Why the socket broke or could not be opened, once that has been reported.
    pub fn failure(&self) -> Option<String> {
        lock(&self.listener.failure).clone()
    }

    /// Closes the socket, and waits at most `patience` for what was sent to arrive. A program that
    /// is about to exit needs this, since an exit ends the thread.
    pub fn close(self, patience: Duration) {
        self.stop();
        if let Some(thread) = &self.thread {
            let _ = thread.ended.recv_timeout(patience);
        }
    }

    fn stop(&self) {
        *lock(&self.listener.report) = None;
        self.order(Order::Close);
    }

    fn order(&self, order: Order) {
        // Either call fails only if the thread has ended, which it has reported.
        if let Some(thread) = &self.thread {
            let _ = thread.orders.send(order);
            let _ = thread.waker.wake();
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.stop();
    }
}

impl Thread {
    fn start(url: String, listener: Arc<Listener>) -> io::Result<Self> {
        let poll = Poll::new()?;
        let waker = Arc::new(Waker::new(poll.registry(), Token(0))?);
        let (orders, taken_orders) = mpsc::channel();
        let (running, ended) = mpsc::channel();
        // A wake is lost if the waker is dropped before the thread has seen it.
        let kept_waker = Arc::clone(&waker);
        thread::Builder::new().name("socket".into()).spawn(move || {
            let connection = Connection::new(poll, taken_orders);
            listener.report_end(connection.run(&url, |event| listener.report(event)));
            drop((running, kept_waker));
        })?;
        Ok(Self { orders, waker, ended })
    }
}

impl Listener {
    fn report(&self, event: SocketEvent) {
        if let Some(report) = lock(&self.report).as_mut() {
            report(event);
        }
    }

    fn report_end(&self, outcome: tungstenite::Result<()>) {
        *lock(&self.failure) = outcome.err().map(|error| match error {
            tungstenite::Error::Io(error) => error.to_string(),
            other => other.to_string(),
        });
        self.report(SocketEvent::Closed);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
