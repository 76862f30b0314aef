//! Looking the other side's address up, and dialling it.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv6Addr, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::Duration;

use socket2::{Domain, Socket, Type};

use crate::log::OrLog;
use crate::net::{DEFAULT_PORT, Endpoint, NetError};
use crate::protocol::DialFailure;

/// How long each address is given to take a call.
const DIAL_LIMIT: Duration = Duration::from_secs(3);

impl Endpoint {
    /// The peer's addresses, where this side dials any. It may wait on DNS.
    pub fn look_up(&self) -> Result<Vec<SocketAddr>, NetError> {
        match self {
            &Self::Classic { bind, local_port, ref host, remote_port } => {
                let addresses = resolve(host, remote_port)?;
                let is_oneself = addresses.iter().any(|&address| is_oneself(address, bind, local_port));
                if is_oneself { Err(NetError::DiallingOneself(local_port)) } else { Ok(addresses) }
            }
            Self::Host { .. } | Self::Invite(_) => Ok(Vec::new()),
            Self::Guest { address, .. } => split_address(address).and_then(|(host, port)| resolve(&host, port)),
        }
    }
}

/// Splits `HOST`, `HOST:PORT`, `[V6]:PORT` or a bare IPv6 address.
pub fn split_address(address: &str) -> Result<(String, u16), NetError> {
    let address = address.trim();
    let is_bare_v6 = address.split('%').next().is_some_and(|ip| ip.parse::<Ipv6Addr>().is_ok());
    let (host, port) = match address.rsplit_once(':') {
        Some((host, port)) if !is_bare_v6 && !address.ends_with(']') => (host, port.parse().ok()),
        _ => (address, Some(DEFAULT_PORT)),
    };
    let is_host_name = !host.is_empty() && !host.contains(['/', ' ']);
    match port {
        Some(port) if port > 0 && is_host_name => Ok((host.to_owned(), port)),
        _ => Err(NetError::BadAddress(address.to_owned())),
    }
}

/// Every address of a host. It may wait on DNS.
fn resolve(host: &str, port: u16) -> Result<Vec<SocketAddr>, NetError> {
    let found = (host.trim().trim_matches(['[', ']']), port).to_socket_addrs();
    let found = found.or_log("look a host up").into_iter().flatten();
    let mut addresses: Vec<SocketAddr> = found.collect();
    addresses.dedup();
    if addresses.is_empty() { Err(NetError::UnknownHost(host.to_owned())) } else { Ok(addresses) }
}

/// Whether a connection from `ip` comes from the host that has these addresses.
pub fn is_one_of(ip: IpAddr, addresses: &[SocketAddr]) -> bool {
    let mut known = addresses.iter().map(|address| address.ip().to_canonical());
    // A program on this computer may call from any loopback address.
    known.any(|known| known == ip || ip.is_loopback() && is_here(known))
}

/// Whether dialling `address` would reach our own listener.
fn is_oneself(address: SocketAddr, bind: Option<IpAddr>, port: u16) -> bool {
    if address.port() != port {
        return false;
    }
    let ip = address.ip().to_canonical();
    if let Some(bind) = bind.filter(|bind| !bind.is_unspecified()) {
        return bind == ip;
    }
    let interfaces = if_addrs::get_if_addrs().or_log("list the interfaces").unwrap_or_default();
    is_here(ip) || interfaces.iter().any(|interface| interface.ip() == ip)
}

/// Connects to the first of `addresses` that takes the call. It calls from the local address `from`, where that is of a
/// kind that can reach the other.
pub fn dial(addresses: &[SocketAddr], from: Option<IpAddr>) -> Result<TcpStream, DialFailure> {
    let mut failure = DialFailure::NoRoute;
    for &address in addresses {
        match connect(address, from).map_err(|error| error.kind()) {
            Ok(stream) => return Ok(stream),
            Err(ErrorKind::ConnectionRefused) => failure = DialFailure::Refused,
            Err(ErrorKind::TimedOut) if failure != DialFailure::Refused => failure = DialFailure::NoReply,
            Err(other) => tracing::warn!("cannot dial: {other}"),
        }
    }
    Err(failure)
}

fn connect(address: SocketAddr, from: Option<IpAddr>) -> io::Result<TcpStream> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // The system picks this socket's local port. This lets a program on this computer still listen on that port.
    socket.set_reuse_address(cfg!(unix))?;
    let can_reach = |ip: &IpAddr| ip.is_ipv4() == address.is_ipv4() && ip.is_loopback() == is_here(address.ip());
    if let Some(ip) = from.filter(can_reach) {
        socket.bind(&SocketAddr::new(ip, 0).into())?;
    }
    socket.connect_timeout(&address.into(), DIAL_LIMIT)?;
    let stream = TcpStream::from(socket);
    // With nobody listening, the system may pick the very port that is dialled, and join the socket to itself.
    if stream.local_addr()? == stream.peer_addr()? { Err(ErrorKind::ConnectionRefused.into()) } else { Ok(stream) }
}

/// Whether `ip` means this computer, whatever its interfaces are.
fn is_here(ip: IpAddr) -> bool {
    ip.is_loopback() || ip.is_unspecified()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_leave_out_its_port() {
        let split = |address| split_address(address).ok();
        assert_eq!(split(" example.org "), Some(("example.org".into(), DEFAULT_PORT)));
        assert_eq!(split("192.0.2.1:99"), Some(("192.0.2.1".into(), 99)));
        assert_eq!(split("::1"), Some(("::1".into(), DEFAULT_PORT)));
        assert_eq!(split("[::1]"), Some(("[::1]".into(), DEFAULT_PORT)));
        assert_eq!(split("[::1]:99"), Some(("[::1]".into(), 99)));
        for bad in ["", ":99", "host:", "host:0", "host:70000", "http://host:80"] {
            assert_eq!(split(bad), None, "{bad}");
        }
    }

    #[test]
    fn only_a_loopback_host_may_call_from_any_loopback_address() {
        let from = |ip: &str, host: &str| is_one_of(ip.parse().unwrap(), &[host.parse().unwrap()]);
        assert!(from("127.0.0.9", "127.0.0.1:1") && from("::1", "127.0.0.1:1") && from("192.0.2.1", "192.0.2.1:1"));
        assert!(!from("192.0.2.2", "192.0.2.1:1") && !from("127.0.0.1", "192.0.2.1:1"));
        assert!(!from("192.0.2.1", "127.0.0.1:1"));
    }
}
