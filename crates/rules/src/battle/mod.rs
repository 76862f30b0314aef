//! The rules of Batalla Naval: sectors, fleets, a match as the sum of its events, and its referee.

mod action;
mod chart;
mod event;
mod fleet;
mod position;
mod progress;
mod referee;
mod refusal;
mod rules;
mod search;
mod sector;
mod ship;
mod side;
mod state;
mod view;
mod weapon;

pub use action::{Action, Armed};
pub use chart::Chart;
pub use event::{Cheat, Ending, Event, Level, Mode, Outcome, Setup, Verdict};
pub use fleet::{Fleet, Placement};
pub use position::Position;
pub use referee::Turn;
pub use refusal::Refusal;
pub use rules::{Clash, FleetKind, Preset, Ruleset, Turns};
pub use sector::{Direction, Sector, Sectors};
pub use ship::{Answer, Figures, Ship};
pub use side::{BySide, Side};
pub use state::{Match, Remark, Shot};
pub use view::View;
pub use weapon::{Costs, FULL_METER, Weapon};

/// The most characters in a player's name.
pub const NAME_LIMIT: usize = 24;
/// The most characters in a line of chat.
pub const CHAT_LIMIT: usize = 200;
