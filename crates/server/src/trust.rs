//! Which web pages may use the server.
//!
//! A browser lets any page open a WebSocket to any address, and names the page in `Origin`. A
//! foreign site can also point its own domain at this server (DNS rebinding), so that `Origin` and
//! `Host` agree. So the host must also be one that no stranger can own.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use axum::http::Uri;

/// The endings that the public DNS does not give out.
const PRIVATE_DOMAINS: [&str; 5] = [".localhost", ".local", ".lan", ".internal", ".home.arpa"];

/// A web address with the scheme `http` or `https`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    scheme: &'static str,
    host: String,
    /// `None` for the scheme's own.
    port: Option<u16>,
    /// It does not end with a slash.
    folder: String,
}

impl Site {
    fn is_same_origin(&self, other: &Self) -> bool {
        self.scheme == other.scheme && self.host == other.host && self.port == other.port
    }

    fn has_private_host(&self) -> bool {
        self.host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || !self.host.contains('.')
            || PRIVATE_DOMAINS.iter().any(|domain| self.host.ends_with(domain))
    }
}

impl FromStr for Site {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected an address such as https://play.example.org/";
        let uri: Uri = text.parse().map_err(|_| EXPECTED)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(EXPECTED),
        };
        let host = uri.host().unwrap_or_default().to_ascii_lowercase();
        if host.is_empty() || text.len() > 256 || text.contains('@') {
            return Err(EXPECTED);
        }
        let port = uri.port_u16().filter(|&port| port != usual_port);
        Ok(Self { scheme, host, port, folder: uri.path().trim_end_matches('/').into() })
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", self.scheme, self.host)?;
        if let Some(port) = self.port {
            write!(f, ":{port}")?;
        }
        write!(f, "{}/", self.folder)
    }
}

/// The checks on a request's `Host` and `Origin`.
#[derive(Debug)]
pub struct Trust {
    /// The sites that the server was told of.
    pub sites: Vec<Site>,
}

impl Trust {
    /// Whether the page may be served under this `Host`.
    pub fn allows_host(&self, host: &str) -> bool {
        let Ok(asked) = format!("http://{host}").parse::<Site>() else { return false };
        asked.has_private_host() || self.sites.iter().any(|site| site.host == asked.host)
    }

    /// Whether a page of this `Origin` may join a room, by a request with this `Host`.
    pub fn allows_origin(&self, origin: &str, host: &str) -> bool {
        let Ok(page) = origin.parse::<Site>() else { return false };
        // A proxy may have ended the TLS, so the request's own scheme says nothing.
        let server = format!("{}://{host}", page.scheme).parse::<Site>();
        let is_own_page = server.is_ok_and(|server| server.is_same_origin(&page));
        (is_own_page && page.has_private_host())
            || self.sites.iter().any(|site| site.is_same_origin(&page))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trust() -> Trust {
        Trust { sites: vec!["https://Play.example.org:443/games".parse().unwrap()] }
    }

    #[test]
    fn its_own_page_and_the_named_sites_may_join() {
        for (origin, host) in [
            ("http://127.0.0.1:8000", "127.0.0.1:8000"),
            ("http://[::1]:8000", "[::1]:8000"),
            ("http://192.168.1.5", "192.168.1.5:80"),
            ("http://localhost:8000", "LOCALHOST:8000"),
            ("http://laptop.local:8000", "laptop.local:8000"),
            ("https://localhost:8443", "localhost:8443"),
            ("https://play.example.org", "play.example.org"),
            ("https://play.example.org", "127.0.0.1:8001"),
        ] {
            assert!(trust().allows_origin(origin, host), "{origin} at {host}");
        }
    }

    #[test]
    fn no_other_page_may_join() {
        for (origin, host) in [
            ("https://other.example", "127.0.0.1:8000"),
            ("http://rebound.example:8000", "rebound.example:8000"),
            ("http://127.0.0.1.example:8000", "127.0.0.1.example:8000"),
            ("http://localhost.example:8000", "localhost.example:8000"),
            ("http://127.0.0.1:9000", "127.0.0.1:8000"),
            ("http://play.example.org", "play.example.org"),
            ("https://play.example.org:8443", "play.example.org:8443"),
            ("https://play.example.org.example", "play.example.org"),
            ("http://other.example@127.0.0.1:8000", "127.0.0.1:8000"),
            ("null", "127.0.0.1:8000"),
            ("", ""),
        ] {
            assert!(!trust().allows_origin(origin, host), "{origin} at {host}");
        }
    }

    #[test]
    fn the_page_is_served_under_private_and_named_hosts_only() {
        for host in ["10.0.0.2:8000", "[::1]", "laptop:8000", "play.example.org"] {
            assert!(trust().allows_host(host), "{host}");
        }
        for host in ["rebound.example:8000", "example.org", ""] {
            assert!(!trust().allows_host(host), "{host}");
        }
    }

    #[test]
    fn a_site_is_written_as_a_folder() {
        assert_eq!(trust().sites[0].to_string(), "https://play.example.org/games/");
    }
}
