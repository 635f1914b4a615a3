//! Listening, accepting connections and stopping.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::addresses::Addresses;
use crate::rooms::Rooms;
use crate::routes::{self, Shared};
use crate::visitors::{Visit, Visitors};
use crate::{Options, Trust, socket};

/// The most connections at once that are not WebSockets. Further ones wait their turn.
const HTTP_CONNECTIONS: usize = 1024;
const REQUEST_HEAD_BYTES: usize = 32 << 10;
/// How long a connection may take over a request's head, or lie idle before one.
const REQUEST_HEAD_TIME: Duration = Duration::from_secs(10);
/// How long a connection may last without becoming a WebSocket.
const HTTP_TIME: Duration = Duration::from_secs(300);

/// Why the server could not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The address is taken, or is not this computer's.
    #[error("cannot listen on {0}: {1}; name another address or port with --listen")]
    Listen(SocketAddr, io::Error),
    /// The folder holds no page.
    #[error("there is no index.html in {0}; `cargo xtask web` builds the page into dist/web")]
    NoPage(PathBuf),
    /// The system gave no threads or signals.
    #[error(transparent)]
    System(#[from] io::Error),
}

/// A server that has its port, and answers once it is [`run`](Self::run).
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    runtime: Runtime,
    addresses: Addresses,
    options: Options,
}

impl Server {
    /// How many files the process must be able to have open. A download takes two.
    pub fn files_needed(options: &Options) -> u64 {
        u64::from(options.max_connections) + 2 * HTTP_CONNECTIONS as u64 + 64
    }

    /// Starts to listen.
    pub fn bind(options: Options) -> Result<Self, StartError> {
        if let Some(page) = &options.page
            && !page.join("index.html").is_file()
        {
            return Err(StartError::NoPage(page.clone()));
        }
        let runtime =
            runtime::Builder::new_multi_thread().max_blocking_threads(8).enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind(options.listen));
        let listener = listener.map_err(|error| StartError::Listen(options.listen, error))?;
        let addresses = Addresses::find(listener.local_addr()?, options.url.as_ref());
        Ok(Self { listener, runtime, addresses, options })
    }

    /// The server's address on this computer, as `http://127.0.0.1:8000/`.
    pub fn url(&self) -> String {
        self.addresses.here()
    }

    /// What to print at the start. Its first line is the [`url`](Self::url) alone.
    pub fn greeting(&self) -> String {
        let use_it = match self.options.page {
            Some(_) => "Open that address in a browser, and choose Friends.",
            None => "No page is served. Give that address to a Gridplay window, under Friends.",
        };
        format!("{}\n{use_it}\n{}Ctrl+C stops the server.\n", self.url(), self.addresses.advice())
    }

    /// Catches Ctrl+C, and on Unix a request to terminate. The future ends when one comes.
    pub fn stop_signal(&self) -> io::Result<impl Future<Output = ()> + use<>> {
        let _runtime = self.runtime.enter();
        #[cfg(unix)]
        let (mut interrupt, mut terminate) = {
            use tokio::signal::unix::{SignalKind, signal};
            (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
        };
        #[cfg(windows)]
        let (mut interrupt, mut terminate) =
            (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
        Ok(async move {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
        })
    }

    /// Serves until `stop` ends, and then tells the players.
    pub fn run(self, stop: impl Future<Output = ()>) {
        let Self { listener, runtime, addresses, options } = self;
        let rooms = Rooms::new(&options, addresses.best_for_friends());
        let trust = Trust { sites: options.url.into_iter().chain(options.allow_origin).collect() };
        let shared = Arc::new(Shared { rooms: rooms.clone(), trust });
        let router = routes::router(shared, options.page.as_deref());
        runtime.block_on(async {
            tokio::select! {
                () = accept(listener, router, Visitors::new(options.max_per_address)) => {}
                () = stop => {}
            }
            let _ = timeout(2 * socket::FAREWELL, rooms.stop()).await;
        });
    }
}

/// `axum::serve` has no limit on connections, nor on how long one may stay silent.
async fn accept(listener: TcpListener, router: Router, visitors: Arc<Visitors>) {
    let turns = Arc::new(Semaphore::new(HTTP_CONNECTIONS));
    while let Ok(turn) = turns.clone().acquire_owned().await {
        let Ok((stream, peer)) = listener.accept().await else {
            // The process may be out of files, which trying again at once would not mend.
            sleep(Duration::from_millis(20)).await;
            continue;
        };
        let Some(visit) = visitors.admit(peer.ip()) else { continue };
        let answers = answer(stream, router.clone(), Arc::new(visit));
        tokio::spawn(async move {
            let _ = timeout(HTTP_TIME, answers).await;
            drop(turn);
        });
    }
}

/// Ends when the connection does, or becomes a WebSocket.
async fn answer(stream: TcpStream, router: Router, visit: Arc<Visit>) -> io::Result<()> {
    // Otherwise the system holds back a short message until the one before is acknowledged.
    stream.set_nodelay(true)?;
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(visit.clone());
        router.call(request)
    });
    http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST_HEAD_TIME)
        .max_buf_size(REQUEST_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades()
        .await
        .map_err(io::Error::other)
}
