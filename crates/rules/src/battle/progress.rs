//! How far the turns of a match have got: their numbers, the meters, and the action under way.

use std::collections::VecDeque;

use super::{Action, BySide, Chart, FULL_METER, Ruleset, Sector, Side, Turns};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The numbers of the latest turn and action, from 1.
    pub turn: u32,
    pub action: u32,
    /// Who acts after the latest action.
    pub due: Option<Side>,
    /// Whether that is the same turn going on.
    goes_on: bool,
    pub meters: BySide<u8>,
    pub under_way: Option<UnderWay>,
}

/// An action that has shots to fire, or an answer to wait for.
#[derive(Clone, Debug, PartialEq)]
pub struct UnderWay {
    pub by: Side,
    pub action: Action,
    /// Its side's meter before it was paid for.
    pub meter: u8,
    pub unfired: VecDeque<Sector>,
    has_hit: bool,
}

impl Progress {
    /// `chart` is that of the side that acts.
    pub fn begin(&mut self, by: Side, action: Action, chart: &Chart) {
        self.turn += u32::from(!std::mem::take(&mut self.goes_on));
        self.action += 1;
        self.due = Some(by.other());
        let meter = self.meters[by];
        self.meters[by] = meter.saturating_sub(action.cost(chart.rules()));
        let unfired = VecDeque::from(action.sectors(chart));
        self.under_way = (!unfired.is_empty()).then_some(UnderWay { by, action, meter, unfired, has_hit: false });
    }

    /// Takes in a shot, which is an action by itself unless one that was declared has it coming.
    pub fn fire(&mut self, by: Side, target: Sector, chart: &Chart) {
        if self.next_shot() != Some((by, target)) {
            self.begin(by, Action::Shot(target), chart);
        }
        if let Some(under_way) = &mut self.under_way {
            under_way.unfired.pop_front();
        }
    }

    pub fn answer(&mut self, by: Side, is_hit: bool, rules: Ruleset) {
        if is_hit {
            self.gain(by.other(), rules);
        }
        // In a classic battle, a shot of the other side may have crossed this one.
        let Some(mut under_way) = self.under_way.take_if(|under_way| under_way.by == by) else { return };
        under_way.has_hit |= is_hit;
        let stops = is_hit && under_way.action.weapon().is_some_and(|(weapon, _)| weapon.stops_at_a_hit());
        if !stops && !under_way.unfired.is_empty() {
            self.under_way = Some(under_way);
        } else if rules.turns == Turns::Again && under_way.has_hit {
            (self.due, self.goes_on) = (Some(by), true);
        } else {
            self.gain(by, rules);
        }
    }

    pub fn next_shot(&self) -> Option<(Side, Sector)> {
        let under_way = self.under_way.as_ref()?;
        Some((under_way.by, *under_way.unfired.front()?))
    }

    fn gain(&mut self, side: Side, rules: Ruleset) {
        if rules.weapons.is_some() {
            self.meters[side] = FULL_METER.min(self.meters[side] + 1);
        }
    }
}
