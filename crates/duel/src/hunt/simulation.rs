//! A hunt that is played out at once, with no player and no clock.

use bnv2_rules::Timed;
use bnv2_rules::battle::{Action, Event, Fleet, HuntRole, Match, Mode, Refusal, Ruleset, Setup, Side};

pub struct Simulation<'a> {
    fleet: &'a Fleet,
    state: Match,
}

impl<'a> Simulation<'a> {
    /// A hunt of `fleet`, before its first shot.
    pub fn new(fleet: &'a Fleet) -> Self {
        let setup = Setup { mode: Mode::Hunt(HuntRole::RacingComputer), rules: Ruleset::hunt(), ..Setup::default() };
        let mut simulation = Self { fleet, state: Match::default() };
        simulation.apply(Event::Began(setup));
        simulation.apply(Event::Ready);
        simulation
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    /// Whether the whole fleet is sunk.
    pub fn is_over(&self) -> bool {
        self.state.is_sunk(Side::Opponent)
    }

    /// Carries an action through to its last answer, if the referee allows it.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.state.check(Side::Player, &action)?;
        self.apply(action.by(Side::Player));
        while let Some(step) = self.state.next_step_against(self.fleet) {
            self.apply(step);
        }
        Ok(())
    }

    fn apply(&mut self, what: Event) {
        self.state.apply(&Timed { at: 0, what });
    }
}
