//! The ways that a battle of a voyage starts.
//!
//! It puts out no ticket. The voyage keeps the captain's fleet itself, along with the moves so far.

use bnv2_rules::battle::{Event, Figures, Mode, Side};
use bnv2_rules::voyage::Battle;
use bnv2_rules::{Millis, Timed};

use super::auto::AutoPlayer;
use super::live::LiveMatch;
use super::solo::Solo;
use super::{Duel, Options, Output, takeover};

impl Duel {
    /// A battle from its beginning.
    pub fn voyage(battle: Battle, options: Options) -> Self {
        let mut live = LiveMatch::begun(battle.setup(options.name.clone()), &Figures::default());
        for event in battle.equipment() {
            live.emit(event);
        }
        Self::against_captain(live, battle, options)
    }

    /// Goes on from `now` with a battle whose `events` fit it. The first `recorded` of them are in a recording already,
    /// and the others are put out first.
    pub fn resume_voyage(
        battle: Battle,
        events: &[Timed<Event>],
        recorded: usize,
        now: Millis,
        options: Options,
    ) -> Option<Self> {
        let mut live = LiveMatch::after(events, now);
        let state = live.state();
        let is_this_battle = state.setup.mode == Mode::Voyage(battle.encounter);
        let fits_the_fleet = takeover::agrees_with_answers(&battle.fleet, state, Side::Player);
        if !is_this_battle || !fits_the_fleet || !takeover::is_playable(state) {
            return None;
        }
        for event in events.iter().skip(recorded) {
            live.push(Output::Event(event.clone()));
        }
        Some(Self::against_captain(live, battle, options))
    }

    fn against_captain(live: LiveMatch, battle: Battle, options: Options) -> Self {
        let captain = AutoPlayer::captain(battle.gunner);
        Self::new(live, Solo::new(battle.fleet, captain), options)
    }
}
