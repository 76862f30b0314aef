//! The words for ships, rules, refusals and results.

use super::{Describe, weapon_name};
use crate::battle::{
    Answer, Cheat, Ending, FleetKind, Level, Match, Mode, Outcome, Preset, Refusal, Ruleset, Ship, Shot, Side, Turns,
    Verdict,
};
use crate::text::{tidy, tr};

/// The most characters of a mistyped line that a refusal quotes.
const QUOTED_LIMIT: usize = 40;

/// "Water", "Carrier hit" or "Carrier sunk", once the shot is answered.
pub fn shot_report(shot: &Shot) -> Option<String> {
    Some(match shot.answer?.what {
        Answer::Water => tr!("answer-water"),
        Answer::Unnamed { sunk: true } => tr!("answer-unnamed-sunk"),
        Answer::Unnamed { sunk: false } => tr!("answer-unnamed-hit"),
        Answer::Hit(ship) if shot.sank => tr!("answer-sunk", ship = ship.describe()),
        Answer::Hit(ship) => tr!("answer-hit", ship = ship.describe()),
    })
}

/// What to call the opponent of a match.
pub fn opponent_title(state: &Match) -> String {
    opponent_title_in(state.setup.mode, &state.opponent)
}

/// What to call an opponent that gave this name, which may be empty.
pub fn opponent_title_in(mode: Mode, name: &str) -> String {
    match mode {
        Mode::Solo(level) => tr!("opponent-computer", level = level.describe().to_lowercase()),
        Mode::Hunt(role) => super::hunt::ghost_title(role, name),
        Mode::Voyage(encounter) => encounter.captain.describe(),
        _ if !name.is_empty() => name.to_owned(),
        Mode::Classic => tr!("opponent-classic"),
        Mode::Online => tr!("opponent-online"),
    }
}

/// A sentence for each part of the rules, for a player who is about to place a fleet.
pub fn explain_rules(rules: Ruleset) -> Vec<String> {
    let lengths: Vec<String> = rules.ships().iter().map(|&ship| rules.length(ship).to_string()).collect();
    let mut lines = vec![tr!("explain-fleet", count = lengths.len(), lengths = lengths.join(", "))];
    // `apart` is the rule that ships may not touch.
    lines.push(if rules.apart { tr!("explain-apart") } else { tr!("explain-touching") });
    lines.push(match rules.turns {
        Turns::Alternate => tr!("explain-alternate"),
        Turns::Again => tr!("explain-again"),
        Turns::Salvo => tr!("explain-salvo"),
    });
    // Rules with weapons hold their table of prices.
    if let Some(costs) = rules.weapons {
        let prices: Vec<String> = costs.loadout().iter().map(|weapon| format!("{weapon} {}", weapon.cost())).collect();
        lines.push(tr!("explain-weapons", prices = prices.join(", ")));
    }
    if let Some(seconds) = rules.clock {
        lines.push(tr!("explain-clock", seconds = seconds));
    }
    lines
}

/// The name of the ruleset's preset, or else a list of its parts. The seconds of its clock, if any, come last.
impl Describe for Ruleset {
    fn describe(&self) -> String {
        let mut parts = Vec::new();
        if let Some(preset) = self.preset() {
            parts.push(preset.describe());
        } else {
            parts.push(self.fleet.describe());
            parts.push(self.turns.describe().to_lowercase());
            if self.apart {
                parts.push(tr!("rules-apart"));
            }
            if self.weapons.is_some() {
                parts.push(tr!("rules-weapons"));
            }
        }
        if let Some(seconds) = self.clock {
            parts.push(format!("{seconds} s"));
        }
        parts.join(", ")
    }
}

impl Describe for Preset {
    fn describe(&self) -> String {
        match self {
            Self::Arcade => tr!("rules-arcade"),
            Self::Salvo => tr!("rules-salvo"),
            Self::Classic | Self::Grand | Self::Paper => self.rules().fleet.describe(),
        }
    }
}

impl Describe for FleetKind {
    fn describe(&self) -> String {
        match self {
            Self::Classic => tr!("rules-classic"),
            Self::Grand => tr!("rules-grand"),
            Self::Paper => tr!("rules-paper"),
        }
    }
}

impl Describe for Turns {
    fn describe(&self) -> String {
        match self {
            Self::Alternate => tr!("turns-alternate"),
            Self::Again => tr!("turns-again"),
            Self::Salvo => tr!("turns-salvo"),
        }
    }
}

impl Describe for Ship {
    fn describe(&self) -> String {
        match self {
            Self::Carrier => tr!("ship-carrier"),
            Self::Battleship => tr!("ship-battleship"),
            Self::Cruiser => tr!("ship-cruiser"),
            Self::Submarine => tr!("ship-submarine"),
            Self::Destroyer => tr!("ship-destroyer"),
            Self::Paper(_) => tr!("ship-paper"),
        }
    }
}

impl Describe for Level {
    fn describe(&self) -> String {
        tr!("level-name", level = self.id())
    }
}

impl Describe for Refusal {
    fn describe(&self) -> String {
        let noun = |ship: &Ship| ship.describe().to_lowercase();
        match self {
            Self::NotAPosition(line) => tr!("refusal-not-a-position", line = tidy(line, QUOTED_LIMIT)),
            Self::OffBoard(line) => tr!("refusal-off-board", line = tidy(line, QUOTED_LIMIT)),
            Self::SticksOut { ship, length } => tr!("refusal-sticks-out", ship = noun(ship), length = length),
            Self::Overlaps(ship) => tr!("refusal-overlaps", ship = noun(ship)),
            Self::MustBeHorizontal => tr!("refusal-must-be-horizontal"),
            Self::NotInFleet(ship) => tr!("refusal-not-in-fleet", ship = noun(ship)),
            Self::Unplaced(ship) => tr!("refusal-unplaced", ship = noun(ship)),
            Self::AlreadyFired(sector) => tr!("refusal-already-fired", sector = sector.to_string()),
            Self::Touches(ship) => tr!("refusal-touches", ship = noun(ship)),
            Self::WaterBesideWreck(sector) => tr!("refusal-marked-water", sector = sector.to_string()),
            Self::SalvoSize(count) => tr!("refusal-salvo-size", count = count),
            Self::AlreadyChosen(sector) => tr!("refusal-already-chosen", sector = sector.to_string()),
            Self::NoWeapons => tr!("refusal-no-weapons"),
            Self::NotCarried(weapon) => tr!("refusal-not-carried", weapon = weapon_name(*weapon)),
            Self::AlreadyGuarded => tr!("refusal-already-guarded"),
            Self::ScannedWater(sector) => tr!("refusal-scanned-water", sector = sector.to_string()),
            Self::LowMeter { weapon, cost, meter } => {
                tr!("refusal-low-meter", weapon = weapon_name(*weapon), cost = cost, meter = meter)
            }
            Self::NothingInReach(weapon) => tr!("refusal-nothing-in-reach", weapon = weapon_name(*weapon)),
            Self::OutOfTurn => tr!("refusal-out-of-turn"),
        }
    }
}

impl Describe for Ending {
    fn describe(&self) -> String {
        match self {
            Self::Sunk(Side::Opponent) => tr!("ending-they-sank"),
            Self::Sunk(Side::Player) => tr!("ending-you-sank"),
            Self::BothSunk => tr!("ending-both-sank"),
            Self::Resigned(Side::Opponent) => tr!("ending-they-resigned"),
            Self::Resigned(Side::Player) => tr!("ending-you-resigned"),
            Self::Forfeit => tr!("ending-forfeit"),
            Self::ImpossibleAnswers => tr!("ending-impossible"),
            Self::Flooded => tr!("ending-flooded"),
        }
    }
}

impl Describe for Outcome {
    fn describe(&self) -> String {
        match self {
            Self::Won => tr!("outcome-won"),
            Self::Lost => tr!("outcome-lost"),
            Self::Draw => tr!("outcome-draw"),
            Self::Unfinished => tr!("outcome-unfinished"),
        }
    }
}

impl Describe for Verdict {
    fn describe(&self) -> String {
        match self {
            Self::Unchecked => tr!("verdict-unchecked"),
            Self::Honest => tr!("verdict-honest"),
            Self::Withheld => tr!("verdict-withheld"),
            Self::Cheated(Cheat::FalseAnswer { shot }) => tr!("verdict-false-answer", shot = shot),
            Self::Cheated(Cheat::BrokenCommitment) => tr!("verdict-broken-commitment"),
            Self::Cheated(Cheat::IllegalFleet) => tr!("verdict-illegal-fleet"),
            Self::Cheated(Cheat::IllegalAction) => tr!("verdict-illegal-action"),
            Self::Cheated(Cheat::ChangedHistory) => tr!("verdict-changed-history"),
        }
    }
}
