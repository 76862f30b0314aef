//! Starting the game as a user does, and talking to it.

mod home;
mod process;
mod program;
mod socket;

pub use home::Home;
pub use process::{Process, run_to_success};
pub use program::{Program, at_terminal, game_path};
pub use socket::{Socket, free_port};
