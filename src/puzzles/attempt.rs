//! How a player comes to a choice in a puzzle: aiming, arming a weapon, and putting a salvo together.

use crate::battle::{Action, Armed, Match, Refusal, Sector, Sectors, Side, Turns, View, Weapon};
use crate::computer::Puzzle;
use crate::duel::Intent;
use crate::sentences::{Describe, weapon_name};
use crate::text::tr;

/// One try at a puzzle. It takes the intents that a duel does, and ends when they add up to an action.
#[derive(Clone, Debug)]
pub struct Attempt {
    position: Match,
    view: View,
}

/// Why an intent was not taken. The player may try again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objection {
    Refused(Refusal),
    /// It is a scan or a guard, and a puzzle asks where to fire.
    FiresNothing(Weapon),
}

impl From<Refusal> for Objection {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Attempt {
    /// A puzzle tests the choice and not the fingers, so a weapon always has the lower price that its combo earns.
    pub const BY_COMBO: bool = true;

    pub fn new(puzzle: &Puzzle) -> Self {
        Self { position: puzzle.position().clone(), view: View { cursor: Sector::MIDDLE, ..View::default() } }
    }

    pub fn position(&self) -> &Match {
        &self.position
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// The weapons that can answer a puzzle, each with its price. The meter may not pay for them all.
    pub fn weapons(&self) -> impl Iterator<Item = Armed> {
        let firing = self.position.loadout(Side::Player).iter().filter(|weapon| weapon.fires());
        firing.map(|&weapon| Armed { weapon, by_combo: Self::BY_COMBO })
    }

    /// Where turns are salvos, the sectors that have been chosen so far.
    pub fn salvo(&self) -> Option<Sectors> {
        (self.position.setup.rules.turns == Turns::Salvo).then_some(self.view.chosen)
    }

    /// Carries an intent out, and gives the player's choice once it is whole. Those that suit no puzzle do nothing.
    pub fn take(&mut self, intent: Intent) -> Result<Option<Action>, Objection> {
        match intent {
            Intent::Fire(target) => return self.fire(target),
            Intent::Act(action) => return self.choose(action),
            Intent::Aim(sector) => self.view.cursor = sector,
            Intent::Step(key) => {
                let (across, up) = key.direction();
                self.view.cursor = self.view.cursor.wrapping_offset(across, up);
            }
            Intent::Arm(weapon) => self.toggle(weapon)?,
            Intent::Undo => {
                self.view.armed = None;
                self.view.chosen = Sectors::NONE;
            }
            Intent::Pencil(sector) if self.position.check_open(Side::Player, sector).is_ok() => {
                self.view.pencilled = toggled(self.view.pencilled, sector);
            }
            _ => {}
        }
        Ok(None)
    }

    fn fire(&mut self, target: Sector) -> Result<Option<Action>, Objection> {
        self.view.cursor = target;
        match (self.salvo(), self.view.armed) {
            (Some(_), _) => self.choose_for_salvo(target),
            (None, Some(armed)) => self.choose(armed.aimed_at(target)),
            (None, None) => self.choose(Action::Shot(target)),
        }
    }

    /// Adds `target` to the salvo, or takes it out if it is in.
    fn choose_for_salvo(&mut self, target: Sector) -> Result<Option<Action>, Objection> {
        self.position.check_open(Side::Player, target)?;
        self.view.chosen = toggled(self.view.chosen, target);
        if self.view.chosen.len() < self.position.salvo_size(Side::Player) {
            return Ok(None);
        }
        self.choose(Action::Salvo(self.view.chosen.iter().collect()))
    }

    fn choose(&self, action: Action) -> Result<Option<Action>, Objection> {
        let action = match action.weapon() {
            Some((weapon, aim)) => self.ready(weapon)?.aimed_at(aim),
            None => action,
        };
        self.position.check(Side::Player, &action)?;
        Ok(Some(action))
    }

    /// As in a match, the first press arms a weapon, and the next gives it its larger shape or puts it away.
    fn toggle(&mut self, weapon: Weapon) -> Result<(), Objection> {
        self.view.armed = match self.view.armed {
            Some(held) if held.weapon.id() == weapon.id() => {
                let larger = held.weapon.larger().filter(|&larger| larger != held.weapon);
                larger.and_then(|larger| self.ready(larger).ok())
            }
            _ => Some(self.ready(weapon)?),
        };
        Ok(())
    }

    /// The player's own version of `weapon`, if it can be fired now.
    fn ready(&self, weapon: Weapon) -> Result<Armed, Objection> {
        if !weapon.fires() {
            return Err(Objection::FiresNothing(weapon));
        }
        let armed = Armed::from_loadout(self.position.loadout(Side::Player), weapon, Self::BY_COMBO);
        self.position.check_meter(Side::Player, armed)?;
        Ok(armed)
    }
}

fn toggled(sectors: Sectors, sector: Sector) -> Sectors {
    if sectors.contains(sector) { sectors - sector.into() } else { sectors | sector.into() }
}

impl Describe for Objection {
    fn describe(&self) -> String {
        match self {
            Self::Refused(refusal) => refusal.describe(),
            Self::FiresNothing(weapon) => tr!("puzzle-fires-nothing", weapon = weapon_name(*weapon)),
        }
    }
}
