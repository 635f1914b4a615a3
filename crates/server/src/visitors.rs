//! The limit on what one IP address may hold, so that it cannot fill the server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;

use parking_lot::Mutex;

#[derive(Debug)]
pub struct Visitors {
    most_each: u32,
    counts: Mutex<HashMap<IpAddr, u32>>,
}

/// One connection or room, which counts against an address until it is dropped.
#[derive(Debug)]
pub struct Visit {
    visitors: Arc<Visitors>,
    address: IpAddr,
}

impl Visitors {
    pub fn new(most_each: u32) -> Arc<Self> {
        Arc::new(Self { most_each, counts: Mutex::default() })
    }

    /// `None` if the address has its share. Loopback has no limit, since a proxy comes from there.
    pub fn admit(self: &Arc<Self>, address: IpAddr) -> Option<Visit> {
        let address = match address.to_canonical() {
            // One subscriber has a whole /64.
            IpAddr::V6(ip) if !ip.is_loopback() => Ipv6Addr::from(ip.to_bits() >> 64 << 64).into(),
            address => address,
        };
        let mut counts = self.counts.lock();
        let count = counts.get(&address).copied().unwrap_or_default();
        if count >= self.most_each && !address.is_loopback() {
            return None;
        }
        counts.insert(address, count + 1);
        Some(Visit { visitors: self.clone(), address })
    }
}

impl Visit {
    /// One more for the same address.
    pub fn another(&self) -> Option<Self> {
        self.visitors.admit(self.address)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let mut counts = self.visitors.counts.lock();
        if let Some(count @ 2..) = counts.remove(&self.address) {
            counts.insert(self.address, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_its_share_and_no_more() {
        let visitors = Visitors::new(2);
        let admit = |address: &str| visitors.admit(address.parse().unwrap());
        let first = admit("192.0.2.1").unwrap();
        let second = first.another().unwrap();
        assert!(admit("192.0.2.1").is_none());
        assert!(admit("::ffff:192.0.2.1").is_none());
        assert!(admit("192.0.2.2").is_some());
        drop(first);
        assert!(admit("192.0.2.1").is_some());
        drop(second);
        assert!(visitors.counts.lock().is_empty());
    }

    #[test]
    fn an_ipv6_network_is_one_address_and_loopback_has_no_limit() {
        let visitors = Visitors::new(1);
        let addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::1", "::1"];
        let visits = addresses.map(|address| visitors.admit(address.parse().unwrap()));
        assert_eq!(visits.each_ref().map(Option::is_some), [true, false, true, true, true]);
    }
}
