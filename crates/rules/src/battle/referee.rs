//! Whose turn it is, and what they may do.

use super::{Action, Armed, BySide, Event, Fleet, Match, Mode, Refusal, Sector, Sectors, Side, Turns, WeaponKind};

/// What a match waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The player's fleet is not final, or the coin toss that decides who starts is not known.
    NotYet,
    /// Either side may fire the first shot, as in a classic battle.
    Either,
    /// This side is to choose an action.
    Act(Side),
    /// This side's weapon or salvo fires at this sector next.
    Fire(Side, Sector),
    /// This side's shot at this sector awaits its answer.
    Answer(Side, Sector),
    /// This side's scan of these sectors awaits its answer.
    Count(Side, Sectors),
    /// A fleet is sunk, or the match has ended.
    Over,
}

impl Turn {
    /// The side whose turn it is, until its action is answered in full.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Act(side) | Self::Fire(side, _) | Self::Answer(side, _) | Self::Count(side, _) => Some(side),
            Self::NotYet | Self::Either | Self::Over => None,
        }
    }
}

impl Action {
    /// The event in which `side` begins this action. Call [`Match::check`] first.
    pub fn by(self, side: Side) -> Event {
        match self {
            Self::Shot(target) => Event::Fired(side, target),
            declared => Event::Declared(side, declared),
        }
    }
}

impl Match {
    pub fn turn(&self) -> Turn {
        // `sinking` gives the ending that is due because a whole fleet is sunk.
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
        // A scan is counted only while it is the latest action.
        if let Some(scan) = self.free_actions.last()
            && scan.awaits_its_count()
            && scan.action_number == self.action_count()
        {
            return Turn::Count(scan.by, scan.area);
        }
        if !self.ready {
            return Turn::NotYet;
        }
        match (self.progress.due.or(self.starter), self.setup.mode) {
            (Some(side), _) => Turn::Act(side),
            (None, Mode::Classic) => Turn::Either,
            (None, Mode::Solo(_) | Mode::Voyage(_) | Mode::Hunt(_)) => Turn::Act(Side::Player),
            (None, Mode::Online) => Turn::NotYet,
        }
    }

    /// The next shot, answer or count of the action under way, where each side owns its fleet of `fleets`.
    pub fn next_step(&self, fleets: &BySide<Fleet>) -> Option<Event> {
        self.next_step_against(&fleets[self.turn().side()?.other()])
    }

    /// The next shot, answer or count of the action under way, which is aimed at `fleet`.
    pub fn next_step_against(&self, fleet: &Fleet) -> Option<Event> {
        match self.turn() {
            Turn::Fire(side, target) => Some(Event::Fired(side, target)),
            Turn::Answer(side, target) => {
                Some(Event::Answered(side, fleet.answer_after(self.chart(side).fired(), target)))
            }
            Turn::Count(side, area) => Some(Event::Counted(side, fleet.count_in(area))),
            Turn::NotYet | Turn::Either | Turn::Act(_) | Turn::Over => None,
        }
    }

    /// The sectors that `action` would fire at, or why it is refused. A weapon that stops at a hit may fire fewer.
    pub fn check(&self, side: Side, action: &Action) -> Result<Vec<Sector>, Refusal> {
        if !self.ready
            && let Some(ship) = self.fleet.next_ship()
        {
            return Err(Refusal::Unplaced(ship));
        }
        let sectors = action.sectors(self.chart(side));
        if let Action::Weapon { weapon, aim, by_combo } = *action {
            self.check_meter(side, Armed { weapon, by_combo })?;
            if weapon.kind() != WeaponKind::Guard && self.chart(side).reach(weapon, aim).is_empty() {
                return Err(Refusal::NothingInReach(weapon));
            }
        } else {
            self.check_plain_shots(side, &sectors)?;
        }
        let turn = self.turn();
        if turn != Turn::Act(side) && turn != Turn::Either {
            return Err(Refusal::OutOfTurn);
        }
        Ok(sectors)
    }

    /// Refuses a weapon that `side` does not carry or cannot pay for now, and a guard while one is up.
    pub fn check_meter(&self, side: Side, armed: Armed) -> Result<(), Refusal> {
        if !self.loadout(side).contains(&armed.weapon.at_usual_size()) {
            let is_unarmed = self.loadout(side).is_empty();
            return Err(if is_unarmed { Refusal::NoWeapons } else { Refusal::NotCarried(armed.weapon) });
        }
        if armed.weapon.kind() == WeaponKind::Guard && self.is_guarded(side) {
            return Err(Refusal::AlreadyGuarded);
        }
        let meter = self.meter(side);
        if armed.price() > meter {
            return Err(Refusal::LowMeter { weapon: armed.weapon, cost: armed.price(), meter });
        }
        Ok(())
    }

    /// Refuses a sector that `side` has fired at, or knows to be water.
    pub fn check_open(&self, side: Side, sector: Sector) -> Result<(), Refusal> {
        let chart = self.chart(side);
        if chart.fired().contains(sector) {
            return Err(Refusal::AlreadyFired(sector));
        }
        if chart.cleared().contains(sector) {
            return Err(Refusal::ScannedWater(sector));
        }
        if chart.known_water().contains(sector) {
            return Err(Refusal::WaterBesideWreck(sector));
        }
        Ok(())
    }

    /// A shot or a salvo needs the right number of open sectors, all different.
    fn check_plain_shots(&self, side: Side, sectors: &[Sector]) -> Result<(), Refusal> {
        for &sector in sectors {
            self.check_open(side, sector)?;
        }
        let size = self.salvo_size(side);
        let distinct: Sectors = sectors.iter().copied().collect();
        if sectors.len() != size || distinct.len() != size {
            return Err(Refusal::SalvoSize(size));
        }
        Ok(())
    }

    /// How many sectors `side` chooses for an action that is no weapon. It is 1 unless turns are salvos.
    pub fn salvo_size(&self, side: Side) -> usize {
        match self.setup.rules.turns {
            Turns::Salvo => {
                let own_ships_afloat = self.chart(side.other()).afloat().count();
                own_ships_afloat.min(self.chart(side).open().len())
            }
            Turns::Alternate | Turns::Again => 1,
        }
    }

    /// The points that `side` has to pay for weapons with. It stays at 0 where the rules have none.
    pub fn meter(&self, side: Side) -> u8 {
        self.progress.meters[side]
    }

    /// Whether `side` has a guard up. It lasts until its own next turn.
    pub fn is_guarded(&self, side: Side) -> bool {
        self.progress.guards[side]
    }

    /// How many actions have begun, of both sides.
    pub fn action_count(&self) -> u32 {
        self.progress.action_number
    }

    /// The number of the turn that the next action belongs to, counting both sides' from 1.
    pub fn coming_turn(&self) -> u32 {
        self.progress.coming_turn()
    }

    /// The action that is not yet answered in full, and whose it is.
    pub fn under_way(&self) -> Option<(Side, &Action)> {
        self.progress.under_way.as_ref().map(|under_way| (under_way.by, &under_way.action))
    }
}
