//! The protocol's two ends, alone and joined by a simulated network.

#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking too")]

mod client;
mod links;
mod network;
mod room;
mod wire;

use gridplay_relay::{Identity, Person, Token};

fn identity(token: u128) -> Identity {
    let person = Person::new(&format!("Player {token}"), false);
    Identity { version: "v1".into(), token: Token(token), person }
}
