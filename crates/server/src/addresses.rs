//! The addresses at which the server can be reached, and what it tells its user of them.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use crate::Site;

/// How the interfaces of containers, virtual machines and VPNs are named on the three systems.
const VIRTUAL_INTERFACES: [&str; 11] =
    ["br-", "bridge", "docker", "tun", "utun", "vbox", "veth", "virbr", "virtual", "vm", "wg"];

#[derive(Debug)]
pub struct Addresses {
    listen: SocketAddr,
    /// The page's addresses for other computers, the likeliest first.
    for_friends: Vec<String>,
}

impl Addresses {
    pub fn find(listen: SocketAddr, public: Option<&Site>) -> Self {
        let for_friends = match public {
            Some(site) => vec![site.to_string()],
            None if listen.ip().is_loopback() => Vec::new(),
            None if listen.ip().is_unspecified() => {
                let ips = likeliest_first(network_interfaces());
                ips.into_iter().map(|ip| url((ip, listen.port()).into())).collect()
            }
            None => vec![url(listen)],
        };
        Self { listen, for_friends }
    }

    /// The page's address on this computer.
    pub fn here(&self) -> String {
        match self.listen {
            SocketAddr::V4(listen) if listen.ip().is_unspecified() => {
                format!("http://127.0.0.1:{}/", listen.port())
            }
            SocketAddr::V6(listen) if listen.ip().is_unspecified() => {
                format!("http://[::1]:{}/", listen.port())
            }
            listen => url(listen),
        }
    }

    pub fn best_for_friends(&self) -> Option<String> {
        self.for_friends.first().cloned()
    }

    /// How to let friends in, in whole lines.
    pub fn advice(&self) -> String {
        let port = self.listen.port();
        match &self.for_friends[..] {
            [] if self.listen.ip().is_loopback() => format!(
                "Only this computer can connect. To let in friends on your network, start again \
                 with --listen 0.0.0.0:{port}\n"
            ),
            [] => "This computer is on no network. Join one, and start again.\n".into(),
            [best, others @ ..] => {
                let mut advice = format!("Friends can join at {best}\n");
                for other in others {
                    advice += &format!("                 or {other}\n");
                }
                if !self.listen.ip().is_loopback() {
                    advice += &format!("If they cannot, let port {port} through the firewall.\n");
                }
                advice
            }
        }
    }
}

fn url(address: SocketAddr) -> String {
    format!("http://{address}/")
}

/// The system's own list, so nothing is sent to find it.
fn network_interfaces() -> Vec<(String, Ipv4Addr)> {
    let mut found = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IpAddr::V4(ip) = interface.ip()
            && interface.is_oper_up()
            && !ip.is_loopback()
        {
            found.push((interface.name, ip));
        }
    }
    found
}

/// Puts first the address that a phone on the same Wi-Fi is likeliest to reach.
fn likeliest_first(mut interfaces: Vec<(String, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    interfaces.sort_by_key(|(name, ip)| {
        let name = name.to_lowercase();
        let is_virtual = VIRTUAL_INTERFACES.iter().any(|start| name.starts_with(start));
        let is_home_range = matches!(ip.octets(), [192, 168, ..]);
        (is_virtual, ip.is_link_local(), !is_home_range, !ip.is_private())
    });
    interfaces.into_iter().map(|(_, ip)| ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_network_comes_before_virtual_ones() {
        let interfaces = [
            ("vEthernet (WSL)", [192, 168, 64, 1]),
            ("docker0", [172, 17, 0, 1]),
            ("eth0", [169, 254, 3, 3]),
            ("tailscale0", [100, 64, 0, 1]),
            ("wlan0", [10, 0, 0, 7]),
        ];
        let ips = likeliest_first(interfaces.map(|(name, ip)| (name.into(), ip.into())).into());
        let firsts: Vec<u8> = ips.iter().map(|ip| ip.octets()[0]).collect();
        assert_eq!(firsts, [10, 100, 169, 192, 172]);
    }

    #[test]
    fn friends_get_the_public_address_or_the_one_that_is_listened_on() {
        let find = |listen: &str, public| Addresses::find(listen.parse().unwrap(), public);
        let site = "https://play.example.org".parse().unwrap();
        assert_eq!(find("127.0.0.1:81", None).best_for_friends(), None);
        assert_eq!(find("192.0.2.1:81", None).best_for_friends().unwrap(), "http://192.0.2.1:81/");
        let behind_proxy = find("127.0.0.1:81", Some(&site));
        assert_eq!(behind_proxy.advice(), "Friends can join at https://play.example.org/\n");
        assert_eq!(find("0.0.0.0:81", Some(&site)).here(), "http://127.0.0.1:81/");
    }
}
