//! The rules of Batalla Naval: sectors, fleets, a match as the sum of its events, and its referee.

mod action;
mod captain;
mod chart;
mod event;
mod fleet;
mod history;
mod hunt;
mod level;
mod loadout;
mod perks;
mod position;
mod progress;
mod referee;
mod refit;
mod refusal;
mod rules;
mod scan;
mod search;
mod sector;
mod ship;
mod side;
mod state;
mod view;
mod weapon;
mod weapon_table;

pub use action::{Action, Armed};
pub use captain::{Captain, CaptainFace, Encounter, FiringHabit, HidingHabit};
pub use chart::Chart;
pub use event::{Cheat, Ending, Event, Mode, Outcome, Setup, Verdict};
pub use fleet::{Fleet, Placement};
pub use history::PastAction;
pub use hunt::{Day, HUNT_METER_GAIN, HuntRole, HuntSetup};
pub use level::{Face, Level, Strategy};
pub use loadout::{Costs, Loadout};
pub use perks::{Perk, PerkUse, Perks, PerksInPlay};
pub use position::Position;
pub use referee::Turn;
pub use refit::Refit;
pub use refusal::Refusal;
pub use rules::{Clash, FleetKind, Preset, Ruleset, Turns};
pub use scan::{SCAN_LIMIT, Scan};
pub use sector::{Direction, Sector, Sectors};
pub use ship::{Answer, Figures, Ship};
pub use side::{BySide, Side};
pub use state::{FreeAction, Match, Remark, Shot};
pub use view::View;
pub use weapon::{BadPart, FULL_METER, Larger, Offset, Weapon, WeaponKind, WeaponParts};
pub use weapon_table::{BadTable, WeaponCombo, WeaponTable};

/// The most characters in a player's name.
pub const NAME_LIMIT: usize = 24;
/// The most characters in a line of chat.
pub const CHAT_LIMIT: usize = 200;
