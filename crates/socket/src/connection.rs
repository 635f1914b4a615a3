//! What the socket's thread does: connect, pass messages both ways, and close.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::{self, ToSocketAddrs};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use gridplay_relay::{SocketEvent, limits};
use mio::net::TcpStream;
use mio::{Events, Interest, Poll, Token};
use tungstenite::client::{IntoClientRequest, uri_mode};
use tungstenite::error::UrlError;
use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::{MaybeTlsStream, Mode};
use tungstenite::{Error, HandshakeError, Message, Result};

use crate::Order;

/// How long each of a host's addresses is tried.
const CONNECT_TIME: Duration = Duration::from_secs(4);
/// How long a server has to take what is left and to answer a close.
const CLOSE_TIME: Duration = Duration::from_secs(2);
/// The socket is given up if this much waits for a server that does not read.
const MOST_UNSENT_BYTES: usize = 1 << 20;

type WebSocket = tungstenite::WebSocket<MaybeTlsStream<TcpStream>>;

pub struct Connection {
    poll: Poll,
    events: Events,
    orders: Receiver<Order>,
    unsent: VecDeque<String>,
    /// When to stop waiting for the server, once the caller has closed the socket.
    closes_by: Option<Instant>,
}

impl Connection {
    pub fn new(poll: Poll, orders: Receiver<Order>) -> Self {
        let events = Events::with_capacity(4);
        Self { poll, events, orders, unsent: VecDeque::new(), closes_by: None }
    }

    /// Runs until the socket has closed or broken.
    pub fn run(mut self, url: &str, report: impl Fn(SocketEvent)) -> Result<()> {
        let mut socket = self.connect(url)?;
        report(SocketEvent::Opened);
        loop {
            match self.exchange(&mut socket, &report) {
                Err(Error::ConnectionClosed) => return Ok(()),
                outcome => outcome?,
            }
        }
    }

    fn connect(&mut self, url: &str) -> Result<WebSocket> {
        let request = url.into_client_request()?;
        let stream = connect_tcp(request.uri())?;
        stream.set_nodelay(true)?;
        stream.set_nonblocking(true)?;
        let mut stream = TcpStream::from_std(stream);
        let interest = Interest::READABLE | Interest::WRITABLE;
        self.poll.registry().register(&mut stream, Token(1), interest)?;

        let config = WebSocketConfig::default()
            .read_buffer_size(limits::SERVER_MESSAGE_BYTES)
            .max_frame_size(Some(limits::SERVER_MESSAGE_BYTES))
            .max_message_size(Some(limits::SERVER_MESSAGE_BYTES))
            .max_write_buffer_size(MOST_UNSENT_BYTES);
        let mut handshake =
            tungstenite::client_tls_with_config(request, stream, Some(config), None);
        loop {
            match handshake {
                Ok((socket, _)) => return Ok(socket),
                Err(HandshakeError::Failure(error)) => return Err(error),
                Err(HandshakeError::Interrupted(unfinished)) => {
                    self.take_orders()?;
                    self.sleep()?;
                    handshake = unfinished.handshake();
                }
            }
        }
    }

    /// Sends all that waits, and then reads one message or sleeps.
    fn exchange(&mut self, socket: &mut WebSocket, report: impl Fn(SocketEvent)) -> Result<()> {
        self.take_orders()?;
        // What a full network does not take stays in the socket's buffer for the next flush.
        while let Some(text) = self.unsent.pop_front() {
            unless_blocked(socket.write(Message::text(text)))?;
        }
        if self.closes_by.is_some() {
            unless_blocked(socket.close(None))?;
        }
        unless_blocked(socket.flush())?;
        match unless_blocked(socket.read())? {
            Some(Message::Text(text)) => report(SocketEvent::Text(text.as_str().into())),
            Some(_) => {}
            None => self.sleep()?,
        }
        Ok(())
    }

    /// Fails when the time for closing has run out.
    fn take_orders(&mut self) -> io::Result<()> {
        for order in self.orders.try_iter() {
            match order {
                Order::Send(text) => self.unsent.push_back(text),
                Order::Close => _ = self.closes_by.get_or_insert(Instant::now() + CLOSE_TIME),
            }
        }
        match self.closes_by {
            Some(deadline) if Instant::now() >= deadline => Err(ErrorKind::TimedOut.into()),
            _ => Ok(()),
        }
    }

    /// Sleeps until the network is ready, an order comes or the time for closing runs out.
    fn sleep(&mut self) -> io::Result<()> {
        let time_left = self.closes_by.map(|end| end.saturating_duration_since(Instant::now()));
        match self.poll.poll(&mut self.events, time_left) {
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(()),
            outcome => outcome,
        }
    }
}

/// Connects to the first of the host's addresses that answers.
fn connect_tcp(uri: &Uri) -> Result<net::TcpStream> {
    let host = uri.host().ok_or(UrlError::NoHostName)?.trim_matches(['[', ']']);
    let usual_port = match uri_mode(uri)? {
        Mode::Plain => 80,
        Mode::Tls => 443,
    };
    let mut failure = io::Error::from(ErrorKind::HostUnreachable);
    for address in (host, uri.port_u16().unwrap_or(usual_port)).to_socket_addrs()? {
        match net::TcpStream::connect_timeout(&address, CONNECT_TIME) {
            Ok(stream) => return Ok(stream),
            Err(error) => failure = error,
        }
    }
    Err(failure.into())
}

/// A call's value, or none if the network is not ready for it.
fn unless_blocked<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Ok(None),
        Err(error) => Err(error),
    }
}
