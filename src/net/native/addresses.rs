//! The addresses that a host can give to a friend.

use std::fmt;
use std::net::{IpAddr, SocketAddr};

use crate::log::OrLog;
use crate::text::tr;

/// How the names of the usual VPNs' network interfaces begin, in lower case.
const VPN_NAMES: [&str; 9] = ["tun", "tap", "utun", "wg", "tailscale", "zt", "zerotier", "ham", "radmin"];
/// The same for interfaces that lead only to containers and virtual machines on this computer.
const VIRTUAL_NAMES: [&str; 11] = [
    "docker",
    "br-",
    "virbr",
    "vboxnet",
    "vmnet",
    "lxcbr",
    // Only these three of Hyper-V's switches are listed, because any other may lead to the real network.
    "vethernet (wsl",
    "vethernet (default switch)",
    "vethernet (nat)",
    "virtualbox",
    "vmware",
];

/// An address of this computer, and who can reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reachable {
    pub address: SocketAddr,
    pub reach: Reach,
}

impl Reachable {
    /// The key that sorts the most useful address first.
    fn rank(&self) -> (Reach, bool, SocketAddr) {
        // An adapter that was given no address makes up a link-local one, which seldom leads anywhere.
        let is_made_up = matches!(self.address.ip(), IpAddr::V4(ip) if ip.is_link_local());
        (self.reach, is_made_up, self.address)
    }
}

/// Who can reach an address, the most often useful first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    LocalNetwork,
    Vpn,
    Internet,
    ThisComputer,
}

impl fmt::Display for Reach {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::LocalNetwork => tr!("reach-local-network"),
            Self::Vpn => tr!("reach-vpn"),
            Self::Internet => tr!("reach-internet"),
            Self::ThisComputer => tr!("reach-this-computer"),
        })
    }
}

/// Where a host that listens on `bind` and `port` can be dialled, the most useful first.
pub fn addresses(bind: Option<IpAddr>, port: u16) -> Vec<Reachable> {
    let is_listed = |ip: IpAddr| match bind {
        Some(bind) if !bind.is_unspecified() => ip == bind,
        Some(IpAddr::V4(_)) => ip.is_ipv4(),
        // A link-local IPv6 address is no use without the name of the other side's interface.
        _ => !matches!(ip, IpAddr::V6(ip) if ip.is_loopback() || ip.is_unicast_link_local()),
    };
    let reachable = |ip, interface: &str| Reachable { address: SocketAddr::new(ip, port), reach: reach(ip, interface) };
    let interfaces = if_addrs::get_if_addrs()
        .or_log("list the interfaces")
        .into_iter()
        .flatten()
        .filter(|interface| is_listed(interface.ip()));
    let mut found: Vec<Reachable> = interfaces.map(|interface| reachable(interface.ip(), &interface.name)).collect();
    if found.is_empty() {
        found.extend(bind.map(|ip| reachable(ip, "")));
    }
    found.sort_by_key(Reachable::rank);
    found.dedup();
    found
}

fn reach(ip: IpAddr, interface: &str) -> Reach {
    let is_named = |names: &[&str]| names.iter().any(|name| interface.to_lowercase().starts_with(name));
    match ip {
        _ if ip.is_loopback() || is_named(&VIRTUAL_NAMES) => Reach::ThisComputer,
        _ if is_named(&VPN_NAMES) => Reach::Vpn,
        // 100.64.0.0/10 is shared among a provider's customers.
        IpAddr::V4(ip) if ip.is_private() || ip.is_link_local() || matches!(ip.octets(), [100, 64..128, ..]) => {
            Reach::LocalNetwork
        }
        IpAddr::V6(ip) if ip.is_unique_local() || ip.is_unicast_link_local() => Reach::LocalNetwork,
        _ => Reach::Internet,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_says_who_can_reach_it() {
        let of = |ip: &str, interface| reach(ip.parse().unwrap(), interface);
        assert_eq!(of("127.0.0.1", "lo"), Reach::ThisComputer);
        assert_eq!(of("172.17.0.1", "docker0"), Reach::ThisComputer);
        assert_eq!(of("192.168.1.5", "wlan0"), Reach::LocalNetwork);
        assert_eq!(of("100.100.1.2", "Tailscale"), Reach::Vpn);
        assert_eq!(of("2001:db8::1", "eth0"), Reach::Internet);
    }

    #[test]
    fn the_real_adapter_of_a_windows_computer_comes_first() {
        for real in ["Wi-Fi", "vEthernet (External)"] {
            let adapters = [
                ("172.20.0.1", "vEthernet (WSL)"),
                ("172.21.0.1", "vEthernet (WSL (Hyper-V firewall))"),
                ("172.22.0.1", "vEthernet (Default Switch)"),
                ("192.168.0.1", "VMware Network Adapter VMnet8"),
                ("169.254.3.4", "Ethernet 2"),
                ("192.168.1.5", real),
            ];
            let found = adapters.map(|(ip, name)| {
                let ip = ip.parse().unwrap();
                Reachable { address: SocketAddr::new(ip, 1), reach: reach(ip, name) }
            });
            assert_eq!(found.into_iter().min_by_key(Reachable::rank), found.last().copied());
        }
    }
}
