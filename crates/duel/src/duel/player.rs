//! Carries out what the player asks for, or says why not.

use bnv2_rules::Millis;
use bnv2_rules::battle::{Armed, CHAT_LIMIT, Direction, Event, Fleet, Position, Refusal, Sector, Side, Turn};
use bnv2_rules::untrusted::tidy;
use rand::rngs::Xoshiro256PlusPlus;

use super::auto::AutoPlayer;
use super::live::LiveMatch;
use super::opponent::Opponent;
use super::{ComboNote, Countdown, Intent, Link, Notice, Output, Phase, Preferences, Status, Stranger, shooting};
use crate::protocol::Traffic;

/// The player's side of a duel, with the match and the opponent that it acts on.
pub struct Player {
    live: LiveMatch,
    opponent: Box<dyn Opponent>,
    /// Places and fires for the player, under `--auto`.
    auto: Option<AutoPlayer>,
    /// Shuffles the player's fleet, and aims when the clock runs out.
    rng: Xoshiro256PlusPlus,
    preferences: Preferences,
    /// Why the last combo did less than it might have. It is shown until the player next fires, arms or undoes.
    combo_note: Option<ComboNote>,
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

    pub fn live(&self) -> &LiveMatch {
        &self.live
    }

    pub fn live_mut(&mut self) -> &mut LiveMatch {
        &mut self.live
    }

    pub fn opponent(&self) -> &dyn Opponent {
        self.opponent.as_ref()
    }

    pub fn is_automatic(&self) -> bool {
        self.auto.is_some()
    }

    pub fn preferences(&self) -> Preferences {
        self.preferences
    }

    pub fn prefer(&mut self, preferences: Preferences) {
        self.preferences = preferences;
    }

    pub fn set_combo_note(&mut self, note: Option<ComboNote>) {
        self.combo_note = note;
    }

    pub fn status(&self) -> Status {
        let from_opponent = self.opponent.status(&self.live);
        let link = if self.live.has_failed() { Link::Closed } else { from_opponent.link };
        Status { phase: self.phase(), link, clock: self.clock, combo_note: self.combo_note, ..from_opponent }
    }

    pub fn phase(&self) -> Phase {
        if self.live.is_over() {
            return Phase::Over;
        }
        let state = self.live.state();
        let forced = self.opponent.forced_phase(&self.live);
        // Ships can be placed while the opponent is awaited, but not before the rules are known or after a resignation.
        let may_place = !matches!(forced, Some(Phase::Joining | Phase::Settling));
        if !state.ready && may_place {
            return state.fleet.next_ship().map_or(Phase::Confirming, Phase::Placing);
        }
        match (state.turn(), forced) {
            (Turn::Over, _) => Phase::Settling,
            (_, Some(phase)) => phase,
            (Turn::NotYet, None) => Phase::AwaitingOpponent,
            (Turn::Either | Turn::Act(Side::Player), None) => Phase::YourTurn,
            (Turn::Answer(Side::Player, _) | Turn::Count(Side::Player, _), None) => Phase::AwaitingAnswer,
            (_, None) => Phase::TheirTurn,
        }
    }

    pub fn hear(&mut self, traffic: Traffic) {
        if traffic == Traffic::TurnedAway {
            self.live.warn_once(Notice::TurnedAway(Stranger::Elsewhere));
        } else {
            self.opponent.hear(traffic, &mut self.live);
        }
    }

    pub fn leave(&mut self, for_good: bool) {
        self.opponent.leave(for_good, &mut self.live);
    }

    /// Lets the opponent do what is due, and starts or stops the player's timers. It runs after every input.
    pub fn advance(&mut self) {
        if !self.live.has_failed() {
            self.opponent.advance(&mut self.live);
        }
        let Status { phase, link, .. } = self.status();
        if let Some(auto) = &mut self.auto {
            auto.schedule(phase.awaits_player(), &self.live);
        }
        let awaits_action = matches!(phase, Phase::YourTurn | Phase::TheirTurn);
        let is_linked = matches!(link, Link::Local | Link::Up { .. });
        let clock_runs = awaits_action && is_linked && self.live.is_in_view();
        let clock = self.live.run_clock(clock_runs);
        self.clock = if awaits_action { clock } else { None };
        if phase == Phase::Over {
            self.combo_note = None;
        }
    }

    pub fn deadlines(&self) -> impl Iterator<Item = Millis> {
        let mut deadlines = self.opponent.deadlines();
        // The opponent has already acted on every deadline of its own that has passed.
        deadlines.retain(|&at| at > self.live.now());
        deadlines.extend(self.auto.as_ref().and_then(AutoPlayer::due));
        deadlines.extend(self.live.time_up_at());
        deadlines.extend(self.live.next_clock_tick());
        deadlines.into_iter()
    }

    pub fn fire_when_time_is_up(&mut self) {
        let time_is_up = self.live.time_up_at().is_some_and(|at| at <= self.live.now());
        if time_is_up && self.phase() == Phase::YourTurn {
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
        let phase = self.phase();
        let state = self.live.state();
        let Some(auto) = &mut self.auto else { return };
        if !auto.takes_turn(self.live.now()) {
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
        let phase = self.phase();
        match intent {
            Intent::Say(text) => self.say(&text),
            Intent::Rematch => self.opponent.offer_rematch(&mut self.live),
            Intent::Prefer(preferences) => self.prefer(preferences),
            Intent::Pause(is_paused) => self.live.set_paused(is_paused),
            Intent::WindowOpening(is_opening) => self.live.set_window_opening(is_opening),
            // The intents below need a match that has begun and is not over.
            _ if matches!(phase, Phase::Joining | Phase::Over) => {}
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
                shooting::toggle(armed, phase, &mut self.live)?;
                self.combo_note = None;
            }
            Intent::Undo => {
                shooting::undo(&mut self.live);
                self.combo_note = None;
            }
            Intent::Pencil(sector) => self.pencil(sector),
            // The intents below need a fleet that is not final yet.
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
            Intent::Turn => {
                let turned = self.live.view().direction.turned();
                if !self.live.state().setup.rules.directions().contains(&turned) {
                    return Err(Refusal::MustBeHorizontal);
                }
                self.turn(turned);
            }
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

    fn say(&mut self, text: &str) {
        let text = tidy(text, CHAT_LIMIT);
        if !text.is_empty() {
            self.opponent.say(text, &mut self.live);
        }
    }

    /// Sets or clears the player's own mark on a sector that may still be fired at.
    fn pencil(&mut self, sector: Sector) {
        let state = self.live.state();
        if state.ready && state.chart(Side::Player).open().contains(sector) {
            let was_pencilled = self.live.view().pencilled.contains(sector);
            self.live.emit(Event::Pencilled(sector, !was_pencilled));
        }
    }

    /// Picks up the ship that lies on `sector`, to be placed again.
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

    /// Replaces whatever ships the player has placed with `fleet`.
    fn lay_out(&mut self, fleet: &Fleet) {
        for old in self.live.state().fleet.clone().placements() {
            self.live.emit(Event::Lifted(old.ship()));
        }
        for placement in fleet.placements() {
            self.live.emit(Event::Placed(placement));
        }
    }
}
