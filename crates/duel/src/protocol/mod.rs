//! The wire messages and their framing, classic and online.
//!
//! The readers do no I/O. They accept any bytes, in pieces of any size, and buffer only a limited amount.
//!
//! `pake` is the password-authenticated key exchange, and `proof` shows that neither side lied about its fleet.

pub mod classic;
pub mod online;
pub mod pake;
pub mod proof;
mod traffic;

pub use traffic::{Conn, DialFailure, Route, Tls, Traffic};
