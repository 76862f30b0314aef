//! How a hunt starts, and its other side, which answers shots and fires none.

use bnv2_rules::Millis;
use bnv2_rules::battle::{Ending, Event, Figures, Fleet, HuntRole, HuntSetup, Mode, Ruleset, Side};

use super::live::LiveMatch;
use super::opponent::Opponent;
use super::{Duel, Options, Output, Phase, Ticket, takeover};
use crate::hunt::{Challenge, Hunt};
use crate::protocol::proof::write_fleet;

impl Duel {
    /// A new hunt. `is_first_try` says whether it is the try that counts for a daily hunt.
    pub fn hunt(hunt: &Hunt, is_first_try: bool, options: Options) -> Self {
        let challenge = hunt.challenge();
        let role = if hunt.has_friends_ghost() { HuntRole::RacingFriend } else { HuntRole::RacingComputer };
        let mut live = LiveMatch::begun(options.setup(Mode::Hunt(role), Ruleset::hunt()), &Figures::default());
        if hunt.has_friends_ghost() {
            live.emit(Event::Met(challenge.name.clone()));
        }
        // The seed would not do for this, since two tries may share one.
        let try_number = crc32fast::hash(options.entropy.to_string().as_bytes());
        let setup = HuntSetup { day: challenge.day, is_first_try, try_number, par: hunt.par(), code: challenge.code() };
        live.emit(Event::Hunted(setup));
        live.emit(Event::Ready);
        Self::against_fleet(live, challenge.fleet.clone(), options)
    }

    /// The placing of a fleet for a friend to hunt. It is settled as soon as that fleet is final.
    pub fn hiding(options: Options) -> Self {
        let live = LiveMatch::begun(options.setup(Mode::Hunt(HuntRole::Hiding), Ruleset::hunt()), &Figures::default());
        Self::new(live, AbsentHunter, options)
    }

    /// Goes on with a hunt, if its answers so far are those of its fleet.
    pub(super) fn resume_hunt(mut live: LiveMatch, options: Options) -> Option<Self> {
        let Challenge { fleet, .. } = Challenge::hunted_in(live.state())?;
        let has_nobody_fired_back = live.state().shots_by(Side::Opponent).next().is_none();
        if !has_nobody_fired_back || !takeover::agrees_with_answers(&fleet, live.state(), Side::Player) {
            return None;
        }
        if !live.state().ready {
            live.emit(Event::Ready);
        }
        Some(Self::against_fleet(live, fleet, options))
    }

    fn against_fleet(mut live: LiveMatch, fleet: Fleet, options: Options) -> Self {
        live.push(Output::Keep(Box::new(Ticket::Solo(write_fleet(&fleet)))));
        Self::new(live, HiddenFleet(fleet), options)
    }
}

/// The fleet that the player hunts.
struct HiddenFleet(Fleet);

impl HiddenFleet {
    fn end(&self, ending: Ending, live: &mut LiveMatch) {
        live.emit(Event::Revealed(self.0.clone().into()));
        live.emit(Event::Ended(ending));
    }
}

impl Opponent for HiddenFleet {
    fn advance(&mut self, live: &mut LiveMatch) {
        if live.is_over() {
            return;
        }
        while let Some(step) = live.state().next_step_against(&self.0) {
            live.emit(step);
        }
        if let Some(ending) = live.state().sinking() {
            self.end(ending, live);
        }
    }

    fn deadlines(&self) -> Vec<Millis> {
        Vec::new()
    }

    fn resign(&mut self, live: &mut LiveMatch) {
        self.end(Ending::Resigned(Side::Player), live);
    }
}

/// Stands for the friend whom the player hides a fleet for. It does nothing, since that hunt is played elsewhere.
struct AbsentHunter;

impl Opponent for AbsentHunter {
    fn advance(&mut self, _: &mut LiveMatch) {}

    fn deadlines(&self) -> Vec<Millis> {
        Vec::new()
    }

    fn forced_phase(&self, live: &LiveMatch) -> Option<Phase> {
        live.state().ready.then_some(Phase::Settling)
    }
}
