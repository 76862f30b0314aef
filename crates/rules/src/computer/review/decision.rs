//! One decision in review: a shot, a weapon or a salvo, or else a scan or a guard.

use super::grade::Grade;
use crate::Millis;
use crate::battle::{Action, Answer, FreeAction, Sector, Sectors, Weapon};
use crate::computer::chances::Chances;

/// An action, compared with the others that could have been taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub action: Action,
    /// Its answered shots, in order. There is at least one.
    pub shots: Vec<GradedShot>,
    /// The chance that it would hit something.
    pub chance: f64,
    /// How good it was: from 0 for a useless choice, to 1 for one as good as any.
    pub merit: f64,
    pub grade: Grade,
    /// About how many turns it lost, compared with the best choice. It is 0 if its grade is the best.
    pub turns_lost: f64,
    /// There is none if its grade is the best.
    pub better: Option<Better>,
}

/// A scan or a guard, compared with the best use of that weapon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FreeDecision {
    pub action: FreeAction,
    /// How good it was, on the scale of [`Decision::merit`].
    pub merit: f64,
    pub grade: Grade,
    /// Where a scan would have told more. There is none for a guard, or if its grade is the best.
    pub better_aim: Option<Sector>,
}

/// What should have been done instead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Better {
    /// A shot at `sector`, which had this chance. In a salvo it replaces only one of the shots.
    Shot { sector: Sector, chance: f64, replaces: Sector },
    /// This weapon, or the same one with a better aim.
    Weapon(WeaponAdvice),
    /// This weapon. The meter was full, so the point that it gains each turn was lost by not firing one.
    SpendFullMeter(WeaponAdvice),
    /// A plain shot at this sector, since the weapon was not worth its price.
    KeepMeter(Sector),
}

/// A weapon that the meter could pay for, and that would have been better than what was done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WeaponAdvice {
    pub weapon: Weapon,
    pub aim: Sector,
    /// The chance that it would have hit something.
    pub chance: f64,
}

/// One shot of a decision, with its grade.
#[derive(Clone, Debug, PartialEq)]
pub struct GradedShot {
    pub target: Sector,
    pub answer: Answer,
    pub sank: bool,
    pub fired_at: Millis,
    pub answered_at: Millis,
    /// The weapon that it was a shot of, and where that was aimed.
    pub weapon: Option<(Weapon, Sector)>,
    /// The chance that a ship was at the target.
    pub chance: f64,
    /// The sector likeliest to hold a ship, of those that its decision did not choose. It is the target itself
    /// if none was likelier.
    pub best: Sector,
    pub best_chance: f64,
    /// A weapon's shots all have its merit. Those of a salvo each have their own.
    pub merit: f64,
    pub grade: Grade,
    /// The weapon that should have been fired. Only the first shot of a decision names it.
    pub advice: Option<WeaponAdvice>,
    /// The chance of a hit in every sector, just before its decision.
    pub chances: Chances,
    /// All the sectors that its decision chose.
    pub chosen: Sectors,
    /// The sectors that a better decision would have chosen, if any.
    pub better: Sectors,
}

impl Better {
    pub fn advice(self) -> Option<WeaponAdvice> {
        match self {
            Self::Weapon(advice) | Self::SpendFullMeter(advice) => Some(advice),
            Self::Shot { .. } | Self::KeepMeter(_) => None,
        }
    }
}

impl Decision {
    /// When its first shot was fired.
    pub fn at(&self) -> Millis {
        self.shots[0].fired_at
    }

    pub fn hits(&self) -> usize {
        self.shots.iter().filter(|shot| shot.answer.is_hit()).count()
    }
}
