//! Matches by code between homes behind NATs, through a real relay. See `test_support::network`.
//!
//! They need root, `ip`, `nft`, `tcpdump`, `openssl`, `tinyproxy`, `socat`, `dnsmasq` and `iroh-relay`,
//! which `tests/run` sets up.

#![cfg(target_os = "linux")]

mod codes;
mod homes;
mod outages;
mod players;
mod schools;
