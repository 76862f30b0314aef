//! Carries out what the player asks for, or says why not.

use super::{Duel, Intent, Output, Phase};
use crate::battle::{CHAT_LIMIT, Direction, Event, Fleet, Position, Refusal, Sector, Side};
use crate::text::tidy;

impl Duel {
    pub(super) fn obey(&mut self, intent: Intent) {
        if let Err(refusal) = self.attempt(intent) {
            self.table.push(Output::Refused(refusal));
        }
    }

    /// Lets the pilot make its move, if it is due.
    pub(super) fn fly(&mut self) {
        let (phase, state) = (self.status().phase, self.table.state());
        let Some(pilot) = &mut self.pilot else { return };
        if !pilot.takes_turn(self.table.now) {
            return;
        }
        if phase.is_placing() {
            let fleet = pilot.fleet(state.setup.rules);
            self.lay_out(&fleet);
            self.obey(Intent::Ready);
        } else if let Some(target) = pilot.aim(state.chart(Side::Player)) {
            self.obey(Intent::Fire(target));
        }
    }

    fn attempt(&mut self, intent: Intent) -> Result<(), Refusal> {
        let phase = self.status().phase;
        let playing = !matches!(phase, Phase::Joining | Phase::Over);
        match intent {
            Intent::Say(text) => match tidy(&text, CHAT_LIMIT) {
                text if text.is_empty() => {}
                text => self.opponent.say(text, &mut self.table),
            },
            Intent::Rematch => self.opponent.offer_rematch(&mut self.table),
            _ if !playing => {}
            Intent::Resign => self.opponent.resign(&mut self.table),
            Intent::Aim(sector) => self.table.aim(sector),
            Intent::Fire(target) => self.fire(target, phase)?,
            Intent::Pencil(sector) => self.pencil(sector),
            _ if !phase.is_placing() => {}
            Intent::Touch(sector) => self.touch(sector)?,
            Intent::Place(position) => {
                self.put_down(position)?;
                if self.state().fleet.is_complete() {
                    self.table.emit(Event::Ready);
                }
            }
            Intent::Turn => match self.state().direction.turned() {
                turned if self.state().setup.rules.directions().contains(&turned) => self.turn(turned),
                _ => return Err(Refusal::MustLieLevel),
            },
            Intent::Shuffle => {
                let fleet = Fleet::random(self.state().setup.rules, &mut self.rng);
                self.lay_out(&fleet);
            }
            Intent::Ready => match self.state().fleet.next_ship() {
                Some(ship) => return Err(Refusal::Unplaced(ship)),
                None => self.table.emit(Event::Ready),
            },
        }
        Ok(())
    }

    fn fire(&mut self, target: Sector, phase: Phase) -> Result<(), Refusal> {
        if let Some(ship) = self.state().fleet.next_ship() {
            return Err(Refusal::Unplaced(ship));
        }
        if self.state().chart(Side::Player).fired().contains(target) {
            return Err(Refusal::AlreadyFired(target));
        }
        if phase != Phase::YourTurn {
            return Err(Refusal::OutOfTurn);
        }
        self.table.aim(target);
        self.table.emit(Event::Fired(Side::Player, target));
        Ok(())
    }

    fn pencil(&mut self, sector: Sector) {
        let state = self.state();
        if state.ready && !state.chart(Side::Player).fired().contains(sector) {
            self.table.emit(Event::Pencilled(sector, !state.pencilled.contains(sector)));
        }
    }

    fn touch(&mut self, sector: Sector) -> Result<(), Refusal> {
        self.table.aim(sector);
        let Some(placement) = self.state().fleet.at(sector) else {
            return self.put_down(Position { sector, direction: self.state().direction });
        };
        self.table.emit(Event::Lifted(placement.ship()));
        self.turn(placement.direction());
        Ok(())
    }

    pub(super) fn put_down(&mut self, Position { sector, direction }: Position) -> Result<(), Refusal> {
        let Some(ship) = self.state().fleet.next_ship() else { return Ok(()) };
        let placement = self.state().fleet.fit(ship, sector, direction)?;
        self.table.emit(Event::Placed(placement));
        Ok(())
    }

    fn turn(&mut self, direction: Direction) {
        if self.state().direction != direction {
            self.table.emit(Event::Turned(direction));
        }
    }

    fn lay_out(&mut self, fleet: &Fleet) {
        for old in self.state().fleet.clone().placements() {
            self.table.emit(Event::Lifted(old.ship()));
        }
        fleet.placements().for_each(|placement| self.table.emit(Event::Placed(placement)));
    }
}
