//! Matches by code between homes behind NATs, through a real relay. See `rig.rs`.
//!
//! They need root, `ip`, `nft`, `tcpdump`, `openssl`, `tinyproxy`, `socat`, `dnsmasq` and `iroh-relay`,
//! which `tests/run` sets up.

#![cfg(target_os = "linux")]

mod codes;
mod homes;
mod outages;
mod players;
#[path = "../play/support/program.rs"]
#[allow(dead_code, reason = "it is shared with tests/play, which uses all of it")]
mod program;
mod rig;
mod schools;
