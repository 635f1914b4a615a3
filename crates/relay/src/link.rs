//! Rooms' names, and the links that players share.

use std::fmt;
use std::str::FromStr;

/// A text that is not a room's link or name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLink {
    /// The part before the name is wrong.
    #[error("a room's link looks like http://HOST:PORT/#room=NAME")]
    Address,
    /// The name is wrong.
    #[error("a room's name is 1 to 64 letters, digits, hyphens and underscores")]
    Name,
}

/// A room's name. Knowing it is all that it takes to join.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomName(String);

impl RoomName {
    /// A name of 16 characters, which holds 80 of these bits. They must be real entropy.
    pub fn generate(entropy: u128) -> Self {
        // No i, l, o or u, which are misread when a link is typed.
        const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
        let digit = |place: u32| char::from(DIGITS[(entropy >> (5 * place)) as usize % 32]);
        Self((0..16).map(digit).collect())
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for RoomName {
    type Err = BadLink;

    fn from_str(text: &str) -> Result<Self, BadLink> {
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
        if !(1..=64).contains(&text.len()) || !text.bytes().all(is_allowed) {
            return Err(BadLink::Name);
        }
        Ok(Self(text.into()))
    }
}

/// `http://HOST:PORT/#room=NAME`: the address of a page, and a room on the server behind it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomLink {
    is_secure: bool,
    /// With its port, if it has one.
    host: String,
    /// It starts and ends with a slash.
    folder: String,
    room: RoomName,
}

impl RoomLink {
    /// The link to a room from a page's address, whose file name, query and fragment are left out.
    pub fn new(page: &str, room: RoomName) -> Result<Self, BadLink> {
        let page = page.trim().split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = page.split_once("://").ok_or(BadLink::Address)?;
        let is_secure = scheme.eq_ignore_ascii_case("https");
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_host_byte = |byte: u8| byte.is_ascii_alphanumeric() || b"-._:[]".contains(&byte);
        let is_valid = (is_secure || scheme.eq_ignore_ascii_case("http"))
            && page.len() <= 512
            && !host.is_empty()
            && host.bytes().all(is_host_byte)
            && path.bytes().all(|byte| byte.is_ascii_graphic());
        if !is_valid {
            return Err(BadLink::Address);
        }
        let folder = match path.trim_start_matches('/').rsplit_once('/') {
            Some((folder, _file)) => format!("/{folder}/"),
            None => "/".into(),
        };
        Ok(Self { is_secure, host: host.to_ascii_lowercase(), folder, room })
    }

    /// The room's name.
    pub fn room(&self) -> &RoomName {
        &self.room
    }

    /// The page's address, without the room.
    pub fn page(&self) -> String {
        let scheme = if self.is_secure { "https" } else { "http" };
        format!("{scheme}://{}{}", self.host, self.folder)
    }

    /// Where the WebSocket connects. The name is in the path, so that a proxy can hash on it.
    pub fn socket_url(&self) -> String {
        let scheme = if self.is_secure { "wss" } else { "ws" };
        format!("{scheme}://{}{}room/{}", self.host, self.folder, self.room.0)
    }

    /// Whether the link works only on the computer that the server runs on.
    pub fn is_local(&self) -> bool {
        is_local_host(&self.host)
    }

    /// The link to share. A local link is moved to the address in the server's welcome, if it gave one.
    pub fn for_friends(&self, address: Option<&str>) -> Self {
        match address {
            Some(address) if self.is_local() => {
                Self::new(address, self.room.clone()).unwrap_or_else(|_| self.clone())
            }
            _ => self.clone(),
        }
    }
}

/// Whether a host, with or without a port, is one by which a computer names itself.
fn is_local_host(host: &str) -> bool {
    let name = host.split(':').next().unwrap_or_default();
    let is_numeric = name.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    matches!(name, "localhost" | "0.0.0.0")
        || (is_numeric && name.starts_with("127."))
        || host.starts_with("[::1]")
        || host.starts_with("[::]")
}

impl FromStr for RoomLink {
    type Err = BadLink;

    fn from_str(text: &str) -> Result<Self, BadLink> {
        let (page, name) = text.trim().split_once("#room=").ok_or(BadLink::Address)?;
        Self::new(page, name.parse()?)
    }
}

impl fmt::Display for RoomLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#room={}", self.page(), self.room.0)
    }
}
