//! The computer as the opponent.

use super::auto::AutoPlayer;
use super::live::LiveMatch;
use super::opponent::Opponent;
use crate::Millis;
use crate::battle::{Ending, Event, Fleet, Side, Turn};

pub struct Solo {
    pub fleet: Fleet,
    /// It is shown nothing but the answers to its own shots.
    pub auto: AutoPlayer,
}

impl Solo {
    fn end(&self, ending: Ending, live: &mut LiveMatch) {
        live.emit(Event::Revealed(self.fleet.clone()));
        live.emit(Event::Ended(ending));
    }

    fn answer_shots(&self, live: &mut LiveMatch) {
        loop {
            match live.state().turn() {
                Turn::Answer(Side::Player, target) => {
                    live.emit(Event::Answered(Side::Player, self.fleet.answer(target)))
                }
                Turn::Answer(Side::Opponent, target) => _ = live.answer(target),
                _ => break,
            }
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
        if self.auto.takes_turn(live.now)
            && let Some(target) = self.auto.aim(state.chart(Side::Opponent))
        {
            live.emit(Event::Fired(Side::Opponent, target));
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
