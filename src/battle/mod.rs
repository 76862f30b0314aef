//! The rules of Batalla Naval: sectors, fleets, and a match as the sum of its events.

mod chart;
mod event;
mod fleet;
mod position;
mod refusal;
mod rules;
mod sector;
mod state;

pub use chart::{Answer, Chart};
pub use event::{Cheat, Ending, Event, Level, Mode, Outcome, Setup, Side, Verdict};
pub use fleet::{Direction, Fleet, Placement};
pub use position::Position;
pub use refusal::Refusal;
pub use rules::{Rules, Ship};
pub use sector::{Sector, Sectors};
pub use state::{Match, Remark, Shot};

/// The most characters in a player's name.
pub const NAME_LIMIT: usize = 24;
/// The most characters in a line of chat.
pub const CHAT_LIMIT: usize = 200;
