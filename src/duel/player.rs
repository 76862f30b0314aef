//! Carries out what the player asks for, or says why not.

use rand::rngs::Xoshiro256PlusPlus;

use super::auto::AutoPlayer;
use super::live::LiveMatch;
use super::opponent::Opponent;
use super::{Intent, Link, Output, Phase, Status};
use crate::Millis;
use crate::battle::{Action, CHAT_LIMIT, Direction, Event, Fleet, Position, Refusal, Sector, Side, Turn};
use crate::text::tidy;

/// The player's side of a duel.
pub struct Player {
    pub live: LiveMatch,
    pub opponent: Box<dyn Opponent>,
    /// Places and fires for the player, under `--auto`.
    pub auto: Option<AutoPlayer>,
    /// Shuffles the player's fleet.
    pub rng: Xoshiro256PlusPlus,
}

impl Player {
    pub fn status(&self) -> Status {
        let (state, status) = (self.live.state(), self.opponent.status(&self.live));
        let phase = match (self.opponent.holds_up(&self.live), state.turn()) {
            _ if state.ending.is_some() => Phase::Over,
            (Some(phase @ (Phase::Joining | Phase::Settling)), _) => phase,
            _ if !state.ready => state.fleet.next_ship().map_or(Phase::Confirming, Phase::Placing),
            (_, Turn::Over) => Phase::Settling,
            (Some(phase), _) => phase,
            (None, Turn::NotYet) => Phase::AwaitingOpponent,
            (None, Turn::Either | Turn::Act(Side::Player)) => Phase::YourTurn,
            (None, Turn::Answer(Side::Player, _)) => Phase::AwaitingAnswer,
            (None, _) => Phase::TheirTurn,
        };
        Status { phase, link: if self.live.has_failed() { Link::Closed } else { status.link }, ..status }
    }

    /// Lets the opponent do what is due. It runs after every input.
    pub fn advance(&mut self) {
        if !self.live.has_failed() {
            self.opponent.advance(&mut self.live);
        }
        let has_work = self.status().phase.awaits_player();
        if let Some(auto) = &mut self.auto {
            auto.schedule(has_work, &self.live);
        }
    }

    pub fn deadlines(&self) -> impl Iterator<Item = Millis> {
        // The opponent has already acted on every deadline of its own that has passed.
        let opponent = self.opponent.deadlines().into_iter().filter(|&at| at > self.live.now);
        opponent.chain(self.auto.as_ref().and_then(AutoPlayer::due))
    }

    pub fn carry_out(&mut self, intent: Intent) {
        if let Err(refusal) = self.attempt(intent) {
            self.live.push(Output::Refused(refusal));
        }
    }

    /// Lets the computer make the player's move, if it is due.
    pub fn move_automatically(&mut self) {
        let (phase, state) = (self.status().phase, self.live.state());
        let Some(auto) = &mut self.auto else { return };
        if !auto.takes_turn(self.live.now) {
            return;
        }
        if phase.is_placing() {
            let fleet = auto.fleet(state.setup.rules);
            self.lay_out(&fleet);
            self.carry_out(Intent::Ready);
        } else if let Some(target) = auto.aim(state.chart(Side::Player)) {
            self.carry_out(Intent::Fire(target));
        }
    }

    fn attempt(&mut self, intent: Intent) -> Result<(), Refusal> {
        let phase = self.status().phase;
        let playing = !matches!(phase, Phase::Joining | Phase::Over);
        match intent {
            Intent::Say(text) => match tidy(&text, CHAT_LIMIT) {
                text if text.is_empty() => {}
                text => self.opponent.say(text, &mut self.live),
            },
            Intent::Rematch => self.opponent.offer_rematch(&mut self.live),
            _ if !playing => {}
            Intent::Resign => self.opponent.resign(&mut self.live),
            Intent::Aim(sector) => self.live.aim(sector),
            Intent::Fire(target) => self.fire(target, phase)?,
            Intent::Pencil(sector) => self.pencil(sector),
            _ if !phase.is_placing() => {}
            Intent::Touch(sector) => self.touch(sector)?,
            Intent::Place(position) => {
                self.put_down(position)?;
                if self.live.state().fleet.is_complete() {
                    self.live.emit(Event::Ready);
                }
            }
            Intent::Turn => match self.live.view().direction.turned() {
                turned if self.live.state().setup.rules.directions().contains(&turned) => self.turn(turned),
                _ => return Err(Refusal::MustBeHorizontal),
            },
            Intent::Shuffle => {
                let fleet = Fleet::random(self.live.state().setup.rules, &mut self.rng);
                self.lay_out(&fleet);
            }
            Intent::Ready => match self.live.state().fleet.next_ship() {
                Some(ship) => return Err(Refusal::Unplaced(ship)),
                None => self.live.emit(Event::Ready),
            },
        }
        Ok(())
    }

    fn fire(&mut self, target: Sector, phase: Phase) -> Result<(), Refusal> {
        self.live.state().check(Side::Player, &Action::Shot(target))?;
        if phase != Phase::YourTurn {
            return Err(Refusal::OutOfTurn);
        }
        self.live.aim(target);
        self.live.emit(Event::Fired(Side::Player, target));
        Ok(())
    }

    fn pencil(&mut self, sector: Sector) {
        let state = self.live.state();
        if state.ready && !state.chart(Side::Player).fired().contains(sector) {
            self.live.emit(Event::Pencilled(sector, !self.live.view().pencilled.contains(sector)));
        }
    }

    fn touch(&mut self, sector: Sector) -> Result<(), Refusal> {
        self.live.aim(sector);
        let Some(placement) = self.live.state().fleet.at(sector) else {
            return self.put_down(Position { sector, direction: self.live.view().direction });
        };
        self.live.emit(Event::Lifted(placement.ship()));
        self.turn(placement.direction());
        Ok(())
    }

    pub fn put_down(&mut self, Position { sector, direction }: Position) -> Result<(), Refusal> {
        let Some(ship) = self.live.state().fleet.next_ship() else { return Ok(()) };
        let placement = self.live.state().fleet.fit(ship, sector, direction)?;
        self.live.emit(Event::Placed(placement));
        Ok(())
    }

    fn turn(&mut self, direction: Direction) {
        if self.live.view().direction != direction {
            self.live.emit(Event::Turned(direction));
        }
    }

    fn lay_out(&mut self, fleet: &Fleet) {
        for old in self.live.state().fleet.clone().placements() {
            self.live.emit(Event::Lifted(old.ship()));
        }
        for placement in fleet.placements() {
            self.live.emit(Event::Placed(placement));
        }
    }
}
