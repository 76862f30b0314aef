//! The rules of Batalla Naval: sectors, fleets, a match as the sum of its events, and its referee.

mod chart;
mod event;
mod fleet;
mod position;
mod referee;
mod refusal;
mod rules;
mod sector;
mod ship;
mod state;
mod view;

pub use chart::Chart;
pub use event::{Cheat, Ending, Event, Level, Mode, Outcome, Setup, Side, Verdict};
pub use fleet::{Fleet, Placement};
pub use position::Position;
pub use referee::{Action, Turn};
pub use refusal::Refusal;
pub use rules::{FleetKind, Ruleset};
pub use sector::{Direction, Sector, Sectors};
pub use ship::{Answer, Figures, Ship};
pub use state::{Match, Remark, Shot};
pub use view::View;

/// The most characters in a player's name.
pub const NAME_LIMIT: usize = 24;
/// The most characters in a line of chat.
pub const CHAT_LIMIT: usize = 200;
