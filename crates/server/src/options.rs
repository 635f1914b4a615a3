//! The command line.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use crate::Site;

const DEFAULT_PORT: u16 = 8000;

/// Serves Gridplay's page, and relays its rooms. It knows no game's rules and stores nothing.
#[derive(Clone, Debug, clap::Parser)]
#[command(name = "gridplay-server", version, args_override_self = true)]
pub struct Options {
    /// IP:PORT, IP or PORT. 0.0.0.0 lets in your network, and port 0 is any that is free
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8000", value_parser = address)]
    pub listen: SocketAddr,

    /// The built page to serve. Without it, only rooms are relayed
    #[arg(long, value_name = "DIR")]
    pub page: Option<PathBuf>,

    /// Where players reach the server, if that is a domain name, a proxy or a tunnel
    #[arg(long, value_name = "URL")]
    pub url: Option<Site>,

    /// Another site whose pages may join rooms, such as a static host of the page
    #[arg(long, value_name = "URL")]
    pub allow_origin: Vec<Site>,

    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = 2000)]
    pub max_rooms: u32,

    /// The most connections to rooms at once
    #[arg(long, value_name = "N", default_value_t = 8000)]
    pub max_connections: u32,

    /// The most connections and opened rooms of one IP address, other than this computer's
    #[arg(long, value_name = "N", default_value_t = 256)]
    pub max_per_address: u32,

    /// The memory that long rounds share, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 256)]
    pub max_log_mib: u16,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.replace("localhost", "127.0.0.1");
    if let Ok(port) = text.parse() {
        return Ok(SocketAddr::new(Ipv4Addr::LOCALHOST.into(), port));
    }
    if let Ok(ip) = text.trim_matches(['[', ']']).parse::<IpAddr>() {
        return Ok(SocketAddr::new(ip, DEFAULT_PORT));
    }
    text.parse().map_err(|_| "expected an address such as 0.0.0.0:8000, 0.0.0.0 or 8000")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_leave_out_either_part() {
        for (text, full) in [
            ("0.0.0.0:81", "0.0.0.0:81"),
            ("0.0.0.0", "0.0.0.0:8000"),
            ("81", "127.0.0.1:81"),
            ("localhost:81", "127.0.0.1:81"),
            ("[::]", "[::]:8000"),
            ("[::1]:81", "[::1]:81"),
        ] {
            assert_eq!(address(text).unwrap().to_string(), full);
        }
        for text in ["", "65536", "example.org:80", "0.0.0.0:"] {
            assert!(address(text).is_err(), "{text}");
        }
    }
}
