//! Serves the page to this computer alone, since browsers run no workers from `file:` addresses.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::{fs, thread};

use crate::Result;
use crate::shell::files_under;

const MAX_REQUEST_BYTES: u64 = 64 << 10;

/// Runs until it is interrupted. Port 0 is any that is free.
pub fn serve(page: &Path, port: u16) -> Result {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| format!("cannot use port {port}: {error}; name another after --serve"))?;
    println!("Play at http://{}/", listener.local_addr()?);
    let files = files_under(page)?;
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            let files = &files;
            scope.spawn(move || answer(stream, page, files));
        }
    });
    Ok(())
}

fn answer(mut stream: TcpStream, page: &Path, files: &[PathBuf]) -> io::Result<()> {
    let lines = BufReader::new((&stream).take(MAX_REQUEST_BYTES)).lines();
    let head: Vec<_> = lines.map_while(|line| line.ok().filter(|line| !line.is_empty())).collect();
    let name = match head.first().and_then(|line| line.split([' ', '?']).nth(1)) {
        Some("/") | None => "index.html",
        Some(path) => path.trim_start_matches('/'),
    };
    // Only the page's own files are served, whatever the path says.
    let (status, kind, body) = match files.iter().find(|file| **file == page.join(name)) {
        Some(file) => ("200 OK", media_type(name), fs::read(file)?),
        None => ("404 Not Found", "text/plain", Vec::new()),
    };
    let length = body.len();
    let headers = format!("Content-Type: {kind}\r\nContent-Length: {length}\r\nConnection: close");
    stream.write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\n\r\n").as_bytes())?;
    stream.write_all(&body)
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        _ => "text/plain; charset=utf-8",
    }
}
