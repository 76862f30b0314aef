//! Playing: sessions on their threads, and the program on loopback.
//!
//! Every host here listens on loopback alone, so that nothing is announced on the local network.
//! Discovery is tested in network namespaces.

mod console;
mod encryption;
#[cfg(unix)]
mod guards;
mod hunts;
#[cfg(target_os = "linux")]
mod namespaces;
mod passwords;
#[cfg(unix)]
mod private;
mod puzzles;
mod record;
mod resume;
mod sentences;
mod session;
#[cfg(unix)]
mod signals;
mod sockets;
mod students;
mod support;
#[cfg(unix)]
mod terminal;
mod tickets;
mod voyage;
