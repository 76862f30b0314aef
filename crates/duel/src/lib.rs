//! One match being played, the protocols that it speaks, and the formats that it is recorded in.
//!
//! Nothing here touches a file, a socket, a thread or a clock, and nothing here makes a sentence.
//! The caller passes in bytes, the time and any randomness, and gets bytes and typed values back.

#![forbid(unsafe_code)]

pub mod duel;
pub mod hunt;
pub mod protocol;
pub mod replay;
