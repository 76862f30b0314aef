//! How far the turns of a match have got: their numbers, the meters, the guards, and the action under way.

use std::collections::VecDeque;

use super::{Action, BySide, Chart, FULL_METER, HUNT_METER_GAIN, Mode, Ruleset, Sector, Side, Turns, WeaponKind};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The number of the latest turn, counting both sides' from 1.
    pub turn: u32,
    /// The number of the latest action, counted likewise.
    pub action_number: u32,
    /// Who acts after the latest action.
    pub due: Option<Side>,
    /// Whether the next action belongs to the same turn, because the latest one hit or was free.
    keeps_the_turn: bool,
    pub meters: BySide<u8>,
    /// Whether each side has a guard up.
    pub guards: BySide<bool>,
    pub under_way: Option<UnderWay>,
    /// Whether nobody fires back, so that one side takes every turn.
    is_hunt: bool,
}

/// An action that has shots to fire, or an answer to wait for.
#[derive(Clone, Debug, PartialEq)]
pub struct UnderWay {
    pub by: Side,
    pub action: Action,
    /// Its side's meter before it was paid for.
    pub meter_before: u8,
    unfired: VecDeque<Sector>,
    has_hit: bool,
}

impl Progress {
    pub fn new(mode: Mode) -> Self {
        Self { is_hunt: mode.is_hunting(), ..Self::default() }
    }

    pub fn coming_turn(&self) -> u32 {
        if self.keeps_the_turn { self.turn } else { self.turn + 1 }
    }

    /// Starts an action and pays for it. `chart` is that of the side that acts.
    pub fn begin(&mut self, by: Side, action: Action, chart: &Chart) {
        self.turn = self.coming_turn();
        self.keeps_the_turn = action.is_free();
        self.action_number += 1;
        self.due = Some(if action.is_free() || self.is_hunt { by } else { by.other() });
        if action.weapon().is_some_and(|(weapon, _)| weapon.kind() == WeaponKind::Guard) {
            self.guards[by] = true;
        }

        let meter_before = self.meters[by];
        self.meters[by] = meter_before.saturating_sub(action.cost());
        let unfired = VecDeque::from(action.sectors(chart));
        let has_shots = !unfired.is_empty();
        self.under_way = has_shots.then_some(UnderWay { by, action, meter_before, unfired, has_hit: false });
    }

    /// Takes in a shot. Unless it is the next one of a weapon or a salvo, it is an action by itself.
    pub fn fire(&mut self, by: Side, target: Sector, chart: &Chart) {
        if self.next_shot() != Some((by, target)) {
            self.begin(by, Action::Shot(target), chart);
        }
        if let Some(under_way) = &mut self.under_way {
            under_way.unfired.pop_front();
        }
    }

    /// Takes in the answer to a shot of `by`. The last answer of an action decides who acts next.
    pub fn answer(&mut self, by: Side, is_hit: bool, rules: Ruleset) {
        if is_hit && !self.is_hunt {
            self.fill_meter(by.other(), rules);
        }
        // In a classic battle both sides may fire first at once, so the action under way may be the other side's.
        let Some(mut under_way) = self.under_way.take_if(|under_way| under_way.by == by) else { return };
        if is_hit && self.guards[by.other()] {
            // The guard ends the turn on the spot, and a turn that is cut short adds nothing to the meter.
            return;
        }
        under_way.has_hit |= is_hit;
        let stops_here = is_hit && under_way.action.weapon().is_some_and(|(weapon, _)| weapon.stops_at_a_hit());
        if !stops_here && !under_way.unfired.is_empty() {
            self.under_way = Some(under_way);
        } else if rules.turns == Turns::Again && under_way.has_hit {
            // Under these rules, a side that hits acts again.
            self.due = Some(by);
            self.keeps_the_turn = true;
        } else {
            self.fill_meter(by, rules);
        }
    }

    /// Ends the turn of `side`, which its last action would have kept.
    pub fn cut_turn_short(&mut self, side: Side, rules: Ruleset) {
        self.due = Some(side.other());
        self.keeps_the_turn = false;
        self.fill_meter(side, rules);
    }

    /// Takes down the guard of `side` if its next turn has come.
    pub fn lower_spent_guard(&mut self, side: Side) {
        if self.under_way.is_none() && self.due == Some(side) {
            self.guards[side] = false;
        }
    }

    /// The shot that the action under way fires next, and whose it is.
    pub fn next_shot(&self) -> Option<(Side, Sector)> {
        let under_way = self.under_way.as_ref()?;
        Some((under_way.by, *under_way.unfired.front()?))
    }

    /// Whether a weapon or a salvo is under way, as opposed to a plain shot or nothing.
    pub fn is_in_weapon_or_salvo(&self) -> bool {
        self.under_way.as_ref().is_some_and(|under_way| !matches!(under_way.action, Action::Shot(_)))
    }

    /// Adds to a side's meter: for a turn that it ended, or a hit that it took.
    fn fill_meter(&mut self, side: Side, rules: Ruleset) {
        if rules.weapons.is_some() {
            let gain = if self.is_hunt { HUNT_METER_GAIN } else { 1 };
            self.meters[side] = FULL_METER.min(self.meters[side] + gain);
        }
    }
}
