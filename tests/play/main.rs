//! Playing: duels in memory, sessions on their threads, and the program on loopback.
//!
//! Every host here listens on loopback alone, so that nothing is announced on the local network.
//! Discovery is tested in network namespaces.

mod actions;
mod battle;
mod cheats;
mod classic;
mod company;
mod console;
mod encryption;
mod fairness;
mod greeting;
#[cfg(unix)]
mod guards;
mod keys;
#[cfg(target_os = "linux")]
mod namespaces;
mod passwords;
#[cfg(unix)]
mod private;
mod record;
mod resume;
mod rulesets;
mod session;
#[cfg(unix)]
mod signals;
mod simulation;
mod sockets;
mod solo;
mod students;
mod support;
#[cfg(unix)]
mod terminal;
mod tickets;
