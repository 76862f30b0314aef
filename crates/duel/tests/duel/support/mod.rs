//! Fleets and options to test with, and the stand-ins for a player, a network and a peer.

mod client;
mod fleets;
mod player;
mod rival;
mod world;

pub use client::Client;
pub use fleets::{OURS, THEIRS, answer, assert_agreed, fleet, sector, shot, targets, water};
pub use player::Player;
pub use rival::Rival;
pub use world::{World, simulate};

use bnv2_duel::duel::{Duel, Options, Ticket};
use bnv2_duel::protocol::proof::Token;
use bnv2_rules::Timed;
use bnv2_rules::battle::{Answer, Event, FleetKind, Level, Mode, Ruleset, Setup, Side};
use bnv2_rules::keys::ComboBook;

pub fn options(name: &str, auto: Option<Level>, seed: u64) -> Options {
    let entropy = Token::of(&format!("{name} {seed}"));
    Options {
        name: name.into(),
        auto,
        seed,
        entropy,
        combos: ComboBook::built_in(),
        habits: Default::default(),
        refusal_for_old_version: "too old; update it".into(),
    }
}

/// An arcade match on the player's turn, after this many misses along the top rows.
pub fn solo_in_battle(misses: usize) -> Player {
    solo_in_battle_with(misses, ComboBook::built_in())
}

pub fn solo_in_battle_with(misses: usize, combos: ComboBook) -> Player {
    let rules = Ruleset { fleet: FleetKind::Classic, ..Ruleset::ARCADE };
    let setup = Setup { mode: Mode::Solo(Level::EASY), rules, player: String::new() };
    let mut events = vec![Event::Began(setup)];
    events.extend(fleet(OURS).placements().map(Event::Placed).chain([Event::Ready]));
    for target in water().take(misses) {
        events.extend(
            Side::BOTH.into_iter().flat_map(|by| [Event::Fired(by, target), Event::Answered(by, Answer::Water)]),
        );
    }
    let events: Vec<_> = events.into_iter().map(|what| Timed { at: 0, what }).collect();
    let options = Options { combos, ..options("", None, 1) };
    Player::new(Duel::resume(&events, Ticket::Solo(THEIRS.into()), 0, options).unwrap())
}
