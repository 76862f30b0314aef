//! When each shot is seen to leave and to come down.
//!
//! A weapon's shots are fired and answered within milliseconds, so the picture spreads them out.

use crate::Millis;
use crate::battle::{Match, Sector, Shot, Side, Weapon};
use crate::game::combo_style::ComboStyle;

/// How long a shell is in the air.
pub const FLIGHT: Millis = 380;
/// How much longer the shot that sinks a fleet takes.
pub const SLOW_MOTION: Millis = 900;
/// The time between the shells of a salvo.
pub const STAGGER: Millis = 90;
/// The longest that an opponent's shot is held back, to let the one before it land.
const LONGEST_WAIT: Millis = 900;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    pub leaves: Millis,
    pub arrives: Millis,
    /// For a weapon that travels from sector to sector, the sector before this one. `None` if it comes from the gun.
    pub from: Option<Sector>,
    /// Whether its second half is in slow motion.
    pub slowed: bool,
}

impl Flight {
    /// How far along its path it is, from 0 to 1, while it is in the air.
    pub fn progress(&self, now: Millis) -> Option<f32> {
        if !(self.leaves..self.arrives).contains(&now) {
            return None;
        }
        let age = (now - self.leaves) as f32;
        let length = (self.arrives - self.leaves) as f32;
        let usual_length = if self.slowed { (length - SLOW_MOTION as f32).max(1.0) } else { length };
        let halfway = usual_length / 2.0;
        Some(if age < halfway { 0.5 * age / halfway } else { 0.5 + 0.5 * (age - halfway) / (length - halfway) })
    }
}

/// A flight for each of the match's shots. `has_motion` is false when nothing is animated, and then each takes no time.
pub fn flights(state: &Match, has_motion: bool) -> Vec<Flight> {
    let last_blow = state.shots.iter().rposition(|shot| shot.sank && state.is_sunk(shot.by.other()));
    let mut flights = Vec::with_capacity(state.shots.len());
    let mut previous = None;
    for (index, shot) in state.shots.iter().enumerate() {
        let mut flight = if has_motion { flight_after(shot, previous) } else { instant_flight(shot) };
        if has_motion && last_blow == Some(index) {
            flight.slowed = true;
            flight.arrives += SLOW_MOTION;
        }
        flights.push(flight);
        previous = Some((shot, flight));
    }
    cut_short(&state.shots, &mut flights);
    flights
}

fn instant_flight(shot: &Shot) -> Flight {
    Flight { leaves: shot.fired_at, arrives: shot.fired_at, from: None, slowed: false }
}

/// The flight of `shot`, which may have to wait for that of the `previous` one.
fn flight_after(shot: &Shot, previous: Option<(&Shot, Flight)>) -> Flight {
    let no_sooner_than = |earliest: Millis, length: Millis| {
        let leaves = shot.fired_at.max(earliest);
        Flight { leaves, arrives: leaves + length, from: None, slowed: false }
    };
    let Some((last_shot, last_flight)) = previous else { return no_sooner_than(0, FLIGHT) };
    if last_shot.action_number == shot.action_number {
        return match shot.part_of.weapon() {
            Some((weapon, _)) => {
                Flight { from: Some(last_shot.target), ..no_sooner_than(last_flight.arrives, step(weapon)) }
            }
            None => no_sooner_than(last_flight.leaves + STAGGER, FLIGHT),
        };
    }
    match shot.by {
        Side::Opponent => no_sooner_than(last_flight.arrives.min(shot.fired_at + LONGEST_WAIT), FLIGHT),
        Side::Player => no_sooner_than(0, FLIGHT),
    }
}

/// The time that a weapon takes from one sector to the next.
fn step(weapon: Weapon) -> Millis {
    match ComboStyle::from(weapon) {
        ComboStyle::Shoryuken | ComboStyle::Plume => 110,
        ComboStyle::Hadouken | ComboStyle::Wake => 60,
        _ => 80,
    }
}

/// Whatever is still in the air lands when the player acts again.
fn cut_short(shots: &[Shot], flights: &mut [Flight]) {
    let mut next_action_at = Millis::MAX;
    for (index, flight) in flights.iter_mut().enumerate().rev() {
        flight.leaves = flight.leaves.min(next_action_at);
        flight.arrives = flight.arrives.min(next_action_at);
        let shot = &shots[index];
        let begins_an_action = index > 0 && shots[index - 1].action_number != shot.action_number;
        if shot.by == Side::Player && begins_an_action {
            next_action_at = shot.fired_at;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Timed;
    use crate::battle::{Action, Answer, Event, Ruleset, Setup};

    /// When each shot leaves and arrives, for a Shoryuken (a weapon of three shots) at 1000 and then `more` plain
    /// shots.
    fn after_a_shoryuken(more: &[(Millis, Side)]) -> Vec<(Millis, Millis)> {
        let shoryuken = Weapon::named("shoryuken").unwrap();
        let weapon = Action::Weapon { weapon: shoryuken, aim: Sector::MIDDLE, by_combo: true };
        let mut events = vec![(0, Event::Began(Setup { rules: Ruleset::ARCADE, ..Setup::default() }))];
        events.push((1000, Event::Declared(Side::Player, weapon)));
        let shots = shoryuken.shape(Sector::MIDDLE).map(|target| (1000, Side::Player, target));
        for (at, side, target) in shots.chain(more.iter().map(|&(at, side)| (at, side, Sector::default()))) {
            events.extend([(at, Event::Fired(side, target)), (at, Event::Answered(side, Answer::Water))]);
        }
        let events: Vec<_> = events.into_iter().map(|(at, what)| Timed { at, what }).collect();
        flights(&Match::after(&events), true).iter().map(|flight| (flight.leaves, flight.arrives)).collect()
    }

    #[test]
    fn a_weapon_goes_from_sector_to_sector_and_the_reply_waits_for_it() {
        let expected = [(1000, 1380), (1380, 1490), (1490, 1600), (1600, 1980)];
        assert_eq!(after_a_shoryuken(&[(1001, Side::Opponent)]), expected);
    }

    #[test]
    fn a_fast_player_cuts_every_flight_short() {
        let expected = [(1000, 1200), (1200, 1200), (1200, 1200), (1200, 1200), (1200, 1580)];
        assert_eq!(after_a_shoryuken(&[(1001, Side::Opponent), (1200, Side::Player)]), expected);
    }
}
