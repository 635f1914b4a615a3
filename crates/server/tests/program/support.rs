//! A running server, and bare clients for it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tungstenite::client::IntoClientRequest;
use tungstenite::{HandshakeError, Message, WebSocket};

/// Only a test that would otherwise hang waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridplay-server"));
    command.arg("--listen=0");
    command
}

pub struct Running {
    pub process: Child,
    pub greeting: Vec<String>,
    /// With its port.
    pub host: String,
}

impl Running {
    pub fn start(args: &[&str]) -> Self {
        let mut process = program().args(args).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
        let greeting: Vec<String> = lines.take_while(|line| !line.starts_with("Ctrl+C")).collect();
        let host = greeting[0].strip_prefix("http://").unwrap().strip_suffix('/').unwrap().into();
        Self { process, greeting, host }
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// The whole response, with its header names in lower case.
    pub fn get(&self, path: &str, headers: &[&str]) -> String {
        let mut request = format!("GET {path} HTTP/1.1\r\nConnection: close\r\n");
        for header in headers {
            request += &format!("{header}\r\n");
        }
        if !request.contains("Host:") {
            request += &format!("Host: {}\r\n", self.host);
        }
        let mut stream = self.connect();
        stream.write_all(format!("{request}\r\n").as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    /// Opens a socket to a room. The error is the HTTP status.
    pub fn open(&self, room: &str, headers: &[(&'static str, &str)]) -> Result<Player, u16> {
        let mut request = format!("ws://{}/room/{room}", self.host).into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        match tungstenite::client(request, self.connect()) {
            Ok((socket, _)) => Ok(Player { socket, lines: Vec::new() }),
            Err(HandshakeError::Failure(tungstenite::Error::Http(no))) => Err(no.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// Takes a seat, under a name that ends in the token.
    pub fn join(&self, room: &str, token: u32) -> Player {
        let mut player = self.open(room, &[]).unwrap();
        player.send(&format!("hello 1 v1 {token} new human Player {token}"));
        player.expect("welcome");
        player
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Player {
    pub socket: WebSocket<TcpStream>,
    /// All that it has been sent.
    pub lines: Vec<String>,
}

impl Player {
    pub fn send(&mut self, line: &str) {
        self.socket.send(Message::text(format!("{line}\n"))).unwrap();
    }

    /// Reads until some line holds the text, and gives that line.
    pub fn expect(&mut self, text: &str) -> String {
        loop {
            if let Some(line) = self.lines.iter().find(|line| line.contains(text)) {
                return line.clone();
            }
            let Ok(Message::Text(message)) = self.socket.read() else {
                panic!("no `{text}` in {:#?}", self.lines.iter().rev().take(9).collect::<Vec<_>>());
            };
            self.lines.extend(message.lines().map(String::from));
            if message.lines().any(|line| line.starts_with("beat")) {
                // The server may have closed, which the next read finds out.
                let _ = self.socket.send(Message::text("seen\n"));
            }
        }
    }

    /// The entries that it has been sent, without their times.
    pub fn entries(&self) -> Vec<&str> {
        let entries = self.lines.iter().filter(|line| line.starts_with(|c: char| c.is_numeric()));
        entries.map(|line| line.split_once(' ').unwrap().1).collect()
    }
}
