//! Whose turn it is, and what they may do. Nothing else decides either.

use super::{Action, Armed, Event, Match, Mode, Refusal, Sector, Sectors, Side, Turns};

/// What a match waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The player's fleet is not final, or the toss is not known.
    NotYet,
    /// Nobody is named to start a classic battle.
    Either,
    Act(Side),
    /// This side's weapon or salvo fires at this sector next.
    Fire(Side, Sector),
    /// This side's shot at this sector awaits its answer.
    Answer(Side, Sector),
    /// A fleet is sunk, or the match has ended.
    Over,
}

impl Turn {
    /// The side whose turn it is, until its action is answered in full.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Act(side) | Self::Fire(side, _) | Self::Answer(side, _) => Some(side),
            Self::NotYet | Self::Either | Self::Over => None,
        }
    }
}

impl Action {
    /// The event that begins it, once it has been checked.
    pub fn by(self, side: Side) -> Event {
        match self {
            Self::Shot(target) => Event::Fired(side, target),
            declared => Event::Declared(side, declared),
        }
    }
}

impl Match {
    pub fn turn(&self) -> Turn {
        if self.ending.is_some() || self.sinking().is_some() {
            return Turn::Over;
        }
        for side in Side::BOTH {
            if let Some(target) = self.pending(side) {
                return Turn::Answer(side, target);
            }
        }
        if let Some((side, target)) = self.progress.next_shot() {
            return Turn::Fire(side, target);
        }
        match (self.progress.due.or(self.starter), self.setup.mode) {
            _ if !self.ready => Turn::NotYet,
            (Some(side), _) => Turn::Act(side),
            (None, Mode::Classic) => Turn::Either,
            (None, Mode::Solo(_)) => Turn::Act(Side::Player),
            (None, Mode::Online) => Turn::NotYet,
        }
    }

    /// The sectors that `action` would fire at, or why it is refused. A Hadouken may stop short.
    pub fn check(&self, side: Side, action: &Action) -> Result<Vec<Sector>, Refusal> {
        if let Some(ship) = self.fleet.next_ship().filter(|_| !self.ready) {
            return Err(Refusal::Unplaced(ship));
        }
        let sectors = action.sectors(self.chart(side));
        if let Action::Weapon { kind, by_combo, .. } = *action {
            self.check_meter(side, Armed { kind, by_combo })?;
            if sectors.is_empty() {
                return Err(Refusal::NothingInReach(kind));
            }
        } else {
            for &sector in &sectors {
                self.check_open(side, sector)?;
            }
            let distinct = sectors.iter().copied().collect::<Sectors>().len();
            if distinct != sectors.len() || distinct != self.salvo_size(side) {
                return Err(Refusal::SalvoSize(self.salvo_size(side)));
            }
        }
        if [Turn::Act(side), Turn::Either].contains(&self.turn()) { Ok(sectors) } else { Err(Refusal::OutOfTurn) }
    }

    /// Why `side` cannot pay for a weapon now, if so.
    pub fn check_meter(&self, side: Side, Armed { kind, by_combo }: Armed) -> Result<(), Refusal> {
        let cost = self.setup.rules.weapons.ok_or(Refusal::NoWeapons)?.of(kind, by_combo);
        let meter = self.meter(side);
        if cost > meter { Err(Refusal::LowMeter { weapon: kind, cost, meter }) } else { Ok(()) }
    }

    /// Why `side` may never fire at `sector`, if so.
    pub fn check_open(&self, side: Side, sector: Sector) -> Result<(), Refusal> {
        match self.chart(side) {
            chart if chart.fired().contains(sector) => Err(Refusal::AlreadyFired(sector)),
            chart if chart.marked().contains(sector) => Err(Refusal::MarkedWater(sector)),
            _ => Ok(()),
        }
    }

    /// How many sectors `side` chooses for an action that is no weapon. It is 1 unless turns are salvos.
    pub fn salvo_size(&self, side: Side) -> usize {
        match self.setup.rules.turns {
            Turns::Salvo => self.chart(side.other()).afloat().count().min(self.chart(side).open().len()),
            Turns::Alternate | Turns::Again => 1,
        }
    }

    /// It stays at 0 where there are no weapons.
    pub fn meter(&self, side: Side) -> u8 {
        self.progress.meters[side]
    }

    /// How many actions have begun, of both sides.
    pub fn actions(&self) -> u32 {
        self.progress.action
    }

    /// The action that is not yet answered in full, and whose it is.
    pub fn under_way(&self) -> Option<(Side, &Action)> {
        self.progress.under_way.as_ref().map(|under_way| (under_way.by, &under_way.action))
    }
}
