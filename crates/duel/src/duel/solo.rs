//! The computer as the opponent.

use bnv2_rules::Millis;
use bnv2_rules::battle::{Ending, Event, Fleet, Side, Turn};

use super::auto::AutoPlayer;
use super::live::LiveMatch;
use super::opponent::Opponent;

pub struct Solo {
    /// The computer's fleet.
    fleet: Fleet,
    /// Chooses the computer's actions. It is shown nothing but the answers to its own shots.
    auto: AutoPlayer,
}

impl Solo {
    pub fn new(fleet: Fleet, auto: AutoPlayer) -> Self {
        Self { fleet, auto }
    }

    fn end(&self, ending: Ending, live: &mut LiveMatch) {
        live.emit(Event::Revealed(self.fleet.clone().into()));
        live.emit(Event::Ended(ending));
    }

    /// Carries an action through to its last answer.
    fn answer_shots(&self, live: &mut LiveMatch) {
        while let Some(side) = live.state().turn().side() {
            let target = if side == Side::Player { &self.fleet } else { &live.state().fleet };
            let Some(step) = live.state().next_step_against(target) else { break };
            live.emit(step);
        }
        if let Some(ending) = live.state().sinking() {
            self.end(ending, live);
        }
    }
}

impl Opponent for Solo {
    fn advance(&mut self, live: &mut LiveMatch) {
        if live.state().ready && !live.is_over() {
            self.answer_shots(live);
        }
        let state = live.state();
        self.auto.schedule(state.turn() == Turn::Act(Side::Opponent), live);
        if self.auto.takes_turn(live.now())
            && let Some(action) = self.auto.act(state, Side::Opponent)
        {
            live.emit(action.by(Side::Opponent));
            self.advance(live);
        }
    }

    fn deadlines(&self) -> Vec<Millis> {
        self.auto.due().into_iter().collect()
    }

    fn resign(&mut self, live: &mut LiveMatch) {
        self.end(Ending::Resigned(Side::Player), live);
    }
}
