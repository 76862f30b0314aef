//! What the server prints as it starts: the address that players open, and its QR code.

use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use if_addrs::Interface;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::text::Texts;

/// How the interfaces of containers, virtual machines and VPNs begin their names. A phone is seldom on one of those.
const VIRTUAL_INTERFACES: [&str; 12] =
    ["docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "tun", "utun", "wg", "tailscale"];
const WHITE_ON_BLACK: &str = "\x1b[97;40m";
const USUAL_COLOURS: &str = "\x1b[0m";

pub fn for_address(listening: SocketAddr, texts: &Texts) -> String {
    let url_of = |ip: IpAddr| format!("http://{}", SocketAddr::new(ip, listening.port()));
    let on_every_network = listening.ip().is_unspecified();
    let ips = if on_every_network { network_addresses() } else { vec![listening.ip()] };
    let likeliest = ips.first().copied().unwrap_or(Ipv4Addr::LOCALHOST.into());
    let url = url_of(likeliest);

    let mut paragraphs = Vec::new();
    if likeliest.is_loopback() {
        paragraphs.push(texts.get("open-here"));
        paragraphs.push(format!("    {url}"));
    } else {
        paragraphs.push(texts.get("open-on-network"));
        paragraphs.push(format!("    {url}"));
        paragraphs.extend(qr_code(&url));
    }
    if ips.is_empty() {
        paragraphs.push(texts.get("no-network"));
    }
    let others: Vec<String> = ips.into_iter().skip(1).map(url_of).collect();
    if !others.is_empty() {
        paragraphs.push(texts.fill("other-addresses", &[("addresses", others.join("  "))]));
    }
    paragraphs.push(texts.fill("native-relay", &[("address", url)]));
    paragraphs.push(texts.get("stop"));
    paragraphs.join("\n\n") + "\n"
}

/// This computer's IPv4 addresses on its networks. The one that is likeliest to be the Wi-Fi's comes first.
fn network_addresses() -> Vec<IpAddr> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| interface.ip().is_ipv4() && !interface.is_loopback());
    interfaces.sort_by_key(|interface| (is_virtual(interface), !interface.is_oper_up(), !is_private(interface)));
    interfaces.iter().map(Interface::ip).collect()
}

fn is_virtual(interface: &Interface) -> bool {
    let name = interface.name.to_lowercase();
    VIRTUAL_INTERFACES.iter().any(|start| name.starts_with(start))
}

fn is_private(interface: &Interface) -> bool {
    matches!(interface.ip(), IpAddr::V4(ip) if ip.is_private())
}

/// The code in block characters, which stand for its light squares, since most terminals are dark.
fn qr_code(url: &str) -> Option<String> {
    let code = QrCode::new(url).ok()?;
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    // Setting the colours makes it right on a light terminal too. The old console of Windows would print the escapes.
    let has_colours = cfg!(unix) && io::stdout().is_terminal();
    let (before, after) = if has_colours { (WHITE_ON_BLACK, USUAL_COLOURS) } else { ("", "") };
    let lines: Vec<String> = picture.lines().map(|line| format!("    {before}{line}{after}")).collect();
    Some(lines.join("\n"))
}
