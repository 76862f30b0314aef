//! Everything that can happen in a match.

use std::sync::Arc;

use super::{
    Action, Answer, Armed, Direction, Encounter, Fleet, HuntRole, HuntSetup, Level, Loadout, Perks, Placement, Ruleset,
    Sector, Ship, Side, Weapon,
};
use crate::drawing::Figure;

/// One thing that happened. A live match and a replay are both a stream of these.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Always the first event. Both sides start with the standard weapons, if the rules have any.
    Began(Setup),
    /// This side carries these weapons instead. It comes before the first shot.
    Equipped(Side, Loadout),
    /// This side has these perks. It comes before the first shot.
    Granted(Side, Perks),
    /// The match is this hunt. It comes before the first shot.
    Hunted(HuntSetup),
    /// The opponent gave its name.
    Met(String),
    /// One kind of ship is to be drawn with this figure.
    Drawn(Ship, Arc<Figure>),
    /// The cursor moved here.
    Aimed(Sector),
    /// The player turned the ship that is being placed.
    Turned(Direction),
    /// The player put a ship down.
    Placed(Placement),
    /// The player picked a ship up again.
    Lifted(Ship),
    /// The player's fleet is final.
    Ready,
    /// The toss gave this side the first turn.
    Tossed(Side),
    /// The player crossed a sector out as not worth a shot (`true`), or rubbed that mark out (`false`).
    Pencilled(Sector, bool),
    /// The player performed the combo of this name. That *charges* the next shot, which is drawn in the combo's style.
    Charged(String),
    /// The player cancelled the charge, so the next shot looks ordinary.
    Discharged,
    /// The player armed a weapon, or put it away.
    Armed(Option<Armed>),
    /// A sector was chosen for the player's next salvo (`true`), or dropped from it (`false`).
    Chosen(Sector, bool),
    /// A weapon or a salvo begins. Each of its shots follows, once the one before has its answer.
    Declared(Side, Action),
    /// This side fired a shot.
    Fired(Side, Sector),
    /// The answer to this side's last shot.
    Answered(Side, Answer),
    /// The answer to this side's scan: how many ship sectors in its area have not been hit.
    Counted(Side, u8),
    /// An online opponent's seal on its moves so far. If the opponent resumes without its own copy of those moves,
    /// the seal is sent back to prove that it made them.
    Sealed([u8; 32]),
    /// The action that is awaited has this many milliseconds left on its clock, should the match be resumed.
    TimeLeft(u32),
    /// A line of chat.
    Said(Side, String),
    /// The opponent's fleet became known.
    Revealed(Box<Fleet>),
    /// The opponent's answers were checked against its fleet.
    Checked(Verdict),
    Ended(Ending),
}

impl Event {
    /// Whether it changes what is on the screen. The time left on a clock is only recorded for resuming.
    pub fn is_seen(&self) -> bool {
        !matches!(self, Self::TimeLeft(_))
    }
}

/// What kind of match this is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub rules: Ruleset,
    /// The player's name, which may be empty.
    pub player: String,
}

impl Setup {
    /// The weapons that each side of a new match is given, if the rules have any.
    ///
    /// A solo match has every row that is not optional. The online protocol knows only the standard weapons.
    pub fn new_loadout(&self) -> Option<Loadout> {
        let costs = self.rules.weapons?;
        Some(match self.mode {
            Mode::Solo(_) => Weapon::usual().at_costs(costs),
            Mode::Classic | Mode::Online | Mode::Voyage(_) | Mode::Hunt(_) => costs.loadout(),
        })
    }
}

/// Who the opponent is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// The computer, at this level.
    Solo(Level),
    /// Any program that speaks the classic protocol.
    #[default]
    Classic,
    /// Another copy of the game.
    Online,
    /// A captain, in one battle of a voyage.
    Voyage(Encounter),
    /// Nobody: the player hunts a hidden fleet, or hides one.
    Hunt(HuntRole),
}

impl Mode {
    /// Whether the player hunts a hidden fleet, and has none.
    pub fn is_hunting(self) -> bool {
        matches!(self, Self::Hunt(HuntRole::RacingComputer | HuntRole::RacingFriend))
    }

    /// Whether the player only places a fleet, for a friend to hunt.
    pub fn is_hiding(self) -> bool {
        self == Self::Hunt(HuntRole::Hiding)
    }
}

/// Why a match is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This side's fleet was sunk.
    Sunk(Side),
    BothSunk,
    Resigned(Side),
    /// The opponent was caught cheating, or withheld its fleet.
    Forfeit,
    /// A classic peer gave answers that no fleet could.
    ImpossibleAnswers,
    /// A classic peer sent too many shots out of turn.
    Flooded,
}

impl Ending {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Sunk(Side::Opponent) | Self::Resigned(Side::Opponent) | Self::Forfeit => Outcome::Won,
            Self::Sunk(Side::Player) | Self::Resigned(Side::Player) => Outcome::Lost,
            Self::BothSunk => Outcome::Draw,
            Self::ImpossibleAnswers | Self::Flooded => Outcome::Unfinished,
        }
    }
}

/// The result, for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Draw,
    Unfinished,
}

/// What is known of the opponent's honesty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    #[default]
    Unchecked,
    Honest,
    Cheated(Cheat),
    /// It never revealed its fleet.
    Withheld,
}

impl Verdict {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Unchecked => "unchecked",
            Self::Honest => "honest",
            Self::Cheated(_) => "cheated",
            Self::Withheld => "withheld",
        }
    }
}

/// How an opponent cheated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    /// It lied about the player's shot of this number, counted from 1.
    FalseAnswer {
        shot: u8,
    },
    /// The fleet that it revealed does not match the hash that it sent before the battle.
    BrokenCommitment,
    IllegalFleet,
    /// After a lost connection, it gave a different account of the moves so far. That does not prove cheating,
    /// so only old recordings hold this.
    ChangedHistory,
    /// It fired a weapon that its meter could not pay for, or some other action that the rules refuse.
    IllegalAction,
}
