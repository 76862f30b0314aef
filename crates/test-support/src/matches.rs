//! Sectors, fleets and matches that a test lays out by hand.

use bnv2_rules::battle::{
    Action, Answer, BySide, Direction, Ending, Event, Fleet, Level, Match, Mode, Placement, Ruleset, Sector, Setup,
    Side, Turn, Weapon,
};
use bnv2_rules::computer::{Gunner, Knowledge};
use bnv2_rules::{Millis, Timed};

use crate::weapons::loadout;

/// How long each action of a [`SoloMatch`] takes.
const TIME_PER_ACTION: Millis = 1000;

#[track_caller]
pub fn sector(x: u8, y: u8) -> Sector {
    Sector::new(x, y).unwrap()
}

/// A fleet whose ships lie horizontally from these sectors, largest ship first.
#[track_caller]
pub fn horizontal_fleet(rules: Ruleset, origins: &[(u8, u8)]) -> Fleet {
    let place = |(&ship, &(x, y))| Placement::new(rules, ship, sector(x, y), Direction::Horizontal).unwrap();
    Fleet::of(rules, rules.ships().iter().zip(origins).map(place)).unwrap()
}

/// Firing a weapon at a sector, without its combo.
pub fn weapon_at(weapon: Weapon, x: u8, y: u8) -> Action {
    Action::Weapon { weapon, aim: sector(x, y), by_combo: false }
}

/// The events of a match in which only the player fires, and gets these answers. No referee has seen them.
pub fn events_of_shots(rules: Ruleset, shots: &[(Sector, Answer)]) -> Vec<Timed<Event>> {
    let mut events = vec![Event::Began(Setup { rules, ..Setup::default() })];
    for &(target, answer) in shots {
        events.push(Event::Fired(Side::Player, target));
        events.push(Event::Answered(Side::Player, answer));
    }
    events.into_iter().map(|what| Timed { at: 0, what }).collect()
}

/// A grand match in which the player has hit the carrier at 4,4, and is to fire again.
pub fn hit_in_the_middle() -> SoloMatch {
    let fleet = horizontal_fleet(Ruleset::GRAND, &[(4, 4), (0, 0), (0, 1), (0, 2), (0, 3)]);
    let mut solo = SoloMatch::new(Level::EASY, fleet.clone(), fleet);
    solo.fire(&[(4, 4), (9, 0)]);
    solo
}

/// The same match, once the player has fired into the corner at 9,9 and resigned.
pub fn one_mistake() -> SoloMatch {
    let mut solo = hit_in_the_middle();
    solo.fire(&[(9, 9), (9, 1)]);
    solo.apply(Event::Ended(Ending::Resigned(Side::Player)));
    solo
}

/// The bytes of a match's `.replay` file.
#[cfg(feature = "programs")]
pub fn recording_of(solo: &SoloMatch) -> Vec<u8> {
    use bnv2_duel::replay::{Format, Replay, encode};

    let duration = solo.events.last().map_or(0, |event| event.at);
    encode(&Replay { duration, events: solo.events.clone(), ..Replay::default() }, Format::Recording).unwrap()
}

/// A match against the computer in which the test acts for both sides. The player starts.
pub struct SoloMatch {
    pub state: Match,
    pub events: Vec<Timed<Event>>,
    fleets: BySide<Fleet>,
}

impl SoloMatch {
    pub fn new(level: Level, player: Fleet, opponent: Fleet) -> Self {
        let setup = Setup { mode: Mode::Solo(level), rules: player.rules(), ..Setup::default() };
        let fleets = BySide { player: player.clone(), opponent };
        let mut solo = Self { state: Match::default(), events: Vec::new(), fleets };
        solo.apply(Event::Began(setup));
        for placement in player.placements() {
            solo.apply(Event::Placed(placement));
        }
        solo.apply(Event::Ready);
        solo
    }

    /// Both fleets lie against the left edge, in the rows from 0 up.
    pub fn in_the_corner(rules: Ruleset) -> Self {
        let fleet = horizontal_fleet(rules, &[(0, 0), (0, 1), (0, 2), (0, 3), (0, 4)]);
        Self::new(Level::EASY, fleet.clone(), fleet)
    }

    /// An arcade match [`Self::in_the_corner`], once each side has missed this often in the rightmost columns.
    pub fn arcade_after_misses(misses: u8) -> Self {
        let mut solo = Self::in_the_corner(Ruleset::ARCADE);
        for miss in 0..misses {
            let water = (9 - miss / 10, miss % 10);
            solo.fire(&[water, water]);
        }
        solo
    }

    /// Gives a side the table's weapons that have these ids.
    pub fn equip(&mut self, side: Side, ids: &[&str]) {
        self.apply(Event::Equipped(side, loadout(ids)));
    }

    /// Each sector that a side has a ship on, as [`Self::fire`] takes it.
    pub fn ships_of(&self, side: Side) -> Vec<(u8, u8)> {
        self.fleets[side].sectors().iter().map(|sector| (sector.x(), sector.y())).collect()
    }

    pub fn apply(&mut self, what: Event) {
        let event = Timed { at: TIME_PER_ACTION * Millis::from(self.state.action_count()), what };
        self.state.apply(&event);
        self.events.push(event);
    }

    /// Whoever's turn it is takes this action, which the referee must allow.
    #[track_caller]
    pub fn act(&mut self, action: Action) {
        let side = self.state.turn().side().unwrap();
        self.state.check(side, &action).unwrap();
        self.apply(action.by(side));
        while let Some(step) = self.state.next_step(&self.fleets) {
            self.apply(step);
        }
        if let Some(ending) = self.state.sinking() {
            self.apply(Event::Ended(ending));
        }
    }

    /// Fires single shots, each for whoever's turn it is.
    #[track_caller]
    pub fn fire(&mut self, targets: &[(u8, u8)]) {
        for &(x, y) in targets {
            self.act(Action::Shot(sector(x, y)));
        }
    }

    /// Lets the computer play both sides to the end.
    pub fn play_out(&mut self, player: Gunner, opponent: Gunner) {
        let mut gunners = BySide { player, opponent };
        while let Turn::Act(side) = self.state.turn() {
            let action = gunners[side].act(&Knowledge::of(&self.state, side)).unwrap();
            self.act(action);
        }
    }
}
