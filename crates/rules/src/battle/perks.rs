//! Perks: lasting advantages that a side brings into a battle of a voyage, and what each one does to the match.

use serde::{Deserialize, Serialize};

use super::progress::Progress;
use super::{BySide, FULL_METER, Ruleset, Shot, Side};

/// One kind of advantage. A side has it in some *amount*, which is the `n` below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Perk {
    /// Its meter starts with `n` points.
    HeadStart,
    /// It gains `n` points for each ship that it sinks.
    Plunder,
    /// It gains `n` points for each ship that it loses.
    Grudge,
    /// It gets `n` points back for a weapon that hits nothing, but no more than it paid.
    Salvage,
    /// It gets `n` points back for a weapon that hits, but no more than it paid.
    Bounty,
    /// The other side loses `n` points along with each ship.
    Sabotage,
    /// It keeps the turn after each of its first `n` misses.
    SpareShot,
    /// The first `n` actions that hit it do not keep the other side's turn.
    Armour,
}

impl Perk {
    /// Recordings store a perk as its place here, so only ever append.
    pub const ALL: [Self; 8] = [
        Self::HeadStart,
        Self::Plunder,
        Self::Grudge,
        Self::Salvage,
        Self::Bounty,
        Self::Sabotage,
        Self::SpareShot,
        Self::Armour,
    ];

    /// Its name in the tables and in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::HeadStart => "head-start",
            Self::Plunder => "plunder",
            Self::Grudge => "grudge",
            Self::Salvage => "salvage",
            Self::Bounty => "bounty",
            Self::Sabotage => "sabotage",
            Self::SpareShot => "spare-shot",
            Self::Armour => "armour",
        }
    }
}

/// The amount that one side has of each perk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Perks([u8; Perk::ALL.len()]);

impl Perks {
    pub fn amount(self, perk: Perk) -> u8 {
        self.0[perk as usize]
    }

    pub fn add(&mut self, perk: Perk, amount: u8) {
        self.0[perk as usize] = self.amount(perk).saturating_add(amount);
    }

    /// The perks that it has, each with its amount.
    pub fn iter(self) -> impl Iterator<Item = (Perk, u8)> {
        Perk::ALL.into_iter().zip(self.0).filter(|&(_, amount)| amount > 0)
    }
}

/// A moment at which a perk changed a meter or a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerkUse {
    /// The side that has the perk.
    pub side: Side,
    pub perk: Perk,
    /// The index of the shot whose answer brought it about, among the shots of both sides.
    pub shot: usize,
}

/// Both sides' perks in one match, and what they have done so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PerksInPlay {
    granted: BySide<Perks>,
    uses: Vec<PerkUse>,
}

impl PerksInPlay {
    pub fn of(&self, side: Side) -> Perks {
        self.granted[side]
    }

    /// Oldest first.
    pub fn uses(&self) -> &[PerkUse] {
        &self.uses
    }

    pub(super) fn grant(&mut self, side: Side, perks: Perks, progress: &mut Progress) {
        self.granted[side] = perks;
        progress.meters[side] = perks.amount(Perk::HeadStart).min(FULL_METER);
    }

    /// Does what the perks do once the last of `shots` has its answer, and `progress` has taken that answer in.
    pub(super) fn follow_answer(&mut self, shots: &[Shot], progress: &mut Progress, rules: Ruleset) {
        let Some(last) = shots.last() else { return };
        let shooter = last.by;
        let target = shooter.other();
        let shot = shots.len() - 1;
        if last.sank {
            self.add_to_meter(PerkUse { side: shooter, perk: Perk::Plunder, shot }, progress);
            self.add_to_meter(PerkUse { side: target, perk: Perk::Grudge, shot }, progress);
            self.drain_other_meter(PerkUse { side: shooter, perk: Perk::Sabotage, shot }, progress);
        }

        let is_action_over = progress.under_way.is_none();
        if !is_action_over {
            return;
        }
        let mut action = shots.iter().rev().take_while(|earlier| earlier.action_number == last.action_number);
        let has_hit = action.any(|fired| fired.answer.is_some_and(|answer| answer.what.is_hit()));
        if last.part_of.weapon().is_some() {
            let perk = if has_hit { Perk::Bounty } else { Perk::Salvage };
            let refund = self.granted[shooter].amount(perk).min(last.part_of.cost());
            self.add_points(PerkUse { side: shooter, perk, shot }, refund, progress);
        }
        let acts_again = progress.due == Some(shooter);
        if !has_hit && self.spend(PerkUse { side: shooter, perk: Perk::SpareShot, shot }) {
            progress.due = Some(shooter);
        } else if acts_again && self.spend(PerkUse { side: target, perk: Perk::Armour, shot }) {
            progress.cut_turn_short(shooter, rules);
        }
    }

    fn add_to_meter(&mut self, used: PerkUse, progress: &mut Progress) {
        self.add_points(used, self.granted[used.side].amount(used.perk), progress);
    }

    fn add_points(&mut self, used: PerkUse, points: u8, progress: &mut Progress) {
        let meter = &mut progress.meters[used.side];
        if points > 0 && *meter < FULL_METER {
            *meter = meter.saturating_add(points).min(FULL_METER);
            self.uses.push(used);
        }
    }

    fn drain_other_meter(&mut self, used: PerkUse, progress: &mut Progress) {
        let points = self.granted[used.side].amount(used.perk);
        let meter = &mut progress.meters[used.side.other()];
        if points > 0 && *meter > 0 {
            *meter = meter.saturating_sub(points);
            self.uses.push(used);
        }
    }

    /// Uses a perk that works only so many times in a match, and says whether it had a use left.
    fn spend(&mut self, used: PerkUse) -> bool {
        let spent = self.uses.iter().filter(|earlier| earlier.side == used.side && earlier.perk == used.perk).count();
        let has_a_use_left = spent < usize::from(self.granted[used.side].amount(used.perk));
        if has_a_use_left {
            self.uses.push(used);
        }
        has_a_use_left
    }
}
