//! Carries out what the player asks for, or says why not.

use bnv2_rules::Millis;
use bnv2_rules::battle::{Armed, CHAT_LIMIT, Direction, Event, Fleet, Mode, Position, Refusal, Sector, Side, Turn};
use bnv2_rules::untrusted::tidy;
use rand::rngs::Xoshiro256PlusPlus;

use super::auto::AutoPlayer;
use super::live::LiveMatch;
use super::opponent::Opponent;
use super::{ComboNote, Countdown, Intent, Link, Notice, Output, Phase, Preferences, Status, shooting};

/// The player's side of a duel.
pub struct Player {
    pub live: LiveMatch,
    pub opponent: Box<dyn Opponent>,
    /// Places and fires for the player, under `--auto`.
    pub auto: Option<AutoPlayer>,
    /// Shuffles the player's fleet, and aims when the clock runs out.
    pub rng: Xoshiro256PlusPlus,
    pub preferences: Preferences,
    /// It lasts until the player next fires, arms or undoes.
    pub combo_note: Option<ComboNote>,
    clock: Option<Countdown>,
}

impl Player {
    pub fn new(
        live: LiveMatch,
        opponent: Box<dyn Opponent>,
        auto: Option<AutoPlayer>,
        rng: Xoshiro256PlusPlus,
    ) -> Self {
        Self { live, opponent, auto, rng, preferences: Preferences::default(), combo_note: None, clock: None }
    }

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
        let link = if self.live.has_failed() { Link::Closed } else { status.link };
        Status { phase, link, clock: self.clock, combo_note: self.combo_note, ..status }
    }

    /// Lets the opponent do what is due. It runs after every input.
    pub fn advance(&mut self) {
        if !self.live.has_failed() {
            self.opponent.advance(&mut self.live);
        }
        let (Status { phase, link, .. }, live) = (self.status(), &self.live);
        if let Some(auto) = &mut self.auto {
            auto.schedule(phase.awaits_player(), live);
        }
        let is_linked = matches!(link, Link::Local | Link::Up { .. });
        let is_in_view = !live.is_paused && !live.is_window_opening;
        let runs = is_linked && is_in_view && matches!(phase, Phase::YourTurn | Phase::TheirTurn);
        let clock = self.live.run_clock(runs);
        self.clock = clock.filter(|_| matches!(phase, Phase::YourTurn | Phase::TheirTurn));
        if phase == Phase::Over {
            self.combo_note = None;
        }
    }

    pub fn deadlines(&self) -> impl Iterator<Item = Millis> {
        // The opponent has already acted on every deadline of its own that has passed.
        let opponent = self.opponent.deadlines().into_iter().filter(|&at| at > self.live.now);
        let own = [self.auto.as_ref().and_then(AutoPlayer::due), self.live.time_up(), self.live.next_look_at_clock()];
        opponent.chain(own.into_iter().flatten())
    }

    pub fn fire_when_time_is_up(&mut self) {
        if self.live.time_up().is_some_and(|at| at <= self.live.now) && self.status().phase == Phase::YourTurn {
            self.live.warn(Notice::TimeUp);
            let action = shooting::at_random(&self.live, &mut self.rng);
            self.combo_note = None;
            self.live.emit(action.by(Side::Player));
        }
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
        } else if let Some(action) = auto.act(state, Side::Player) {
            self.carry_out(Intent::Act(action));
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
            Intent::Prefer(preferences) => self.preferences = preferences,
            Intent::Pause(on) => self.live.is_paused = on && matches!(self.live.state().setup.mode, Mode::Solo(_)),
            Intent::WindowOpening(is_opening) => self.live.is_window_opening = is_opening,
            _ if !playing => {}
            Intent::Resign => self.opponent.resign(&mut self.live),
            Intent::Aim(sector) => self.live.aim(sector),
            // The controls turn it into an aim, since they know whether SHIFT is held.
            Intent::Step(_) => {}
            Intent::Fire(target) => {
                shooting::fire(target, phase, &mut self.live)?;
                self.combo_note = None;
            }
            Intent::Act(action) => {
                let action = action.with_weapon_from(self.live.state().loadout(Side::Player));
                shooting::act(action, phase, &mut self.live)?;
                self.combo_note = None;
            }
            Intent::Arm(weapon) => {
                let loadout = self.live.state().loadout(Side::Player);
                let armed = Armed::from_loadout(loadout, weapon, self.preferences.same_price);
                shooting::toggle(armed, &mut self.live)?;
                self.combo_note = None;
            }
            Intent::Undo => {
                shooting::undo(&mut self.live);
                self.combo_note = None;
            }
            Intent::Pencil(sector) => self.pencil(sector),
            _ if !phase.is_placing() => {}
            Intent::Lift(sector) => self.lift(sector),
            Intent::PutDown(sector) => {
                self.live.aim(sector);
                self.put_down(Position { sector, direction: self.live.view().direction })?;
            }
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

    fn pencil(&mut self, sector: Sector) {
        let state = self.live.state();
        if state.ready && state.chart(Side::Player).open().contains(sector) {
            self.live.emit(Event::Pencilled(sector, !self.live.view().pencilled.contains(sector)));
        }
    }

    fn lift(&mut self, sector: Sector) {
        let Some(placement) = self.live.state().fleet.at(sector) else { return };
        self.live.aim(placement.origin());
        self.live.emit(Event::Lifted(placement.ship()));
        self.turn(placement.direction());
    }

    fn put_down(&mut self, Position { sector, direction }: Position) -> Result<(), Refusal> {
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
