//! Fleets and options to test with, and the stand-ins for a player, a network and a peer.

mod player;
mod program;
mod proxy;
mod rival;
mod world;

pub use player::Player;
pub use program::{Home, Program, Socket, at_terminal, free_port, until};
pub use proxy::{Meddling, Proxy, tls_as_guest, tls_as_host};
pub use rival::{Client, Rival};
pub use world::{World, simulate};

use bnv2::Timed;
use bnv2::battle::{Answer, Event, Fleet, FleetKind, Level, Match, Mode, Ruleset, Sector, Setup, Side};
use bnv2::duel::{Duel, Options, Ticket};
use bnv2::keys::ComboBook;
use bnv2::protocol::classic::Message;
use bnv2::protocol::proof::{Token, read_fleet};

/// The fleet of the side under test. Rows 8 and 9 are water for it and for [`THEIRS`].
pub const OURS: &str = "Porta-avion:1:2:h,Crucero:6:5:h,Submarino:9:0:h";
pub const THEIRS: &str = "Porta-avion:7:7:h,Crucero:0:0:h,Submarino:4:3:h";

pub fn fleet(text: &str) -> Fleet {
    read_fleet(Ruleset::CLASSIC, text).unwrap()
}

/// The sectors of a fleet, largest ship first.
pub fn targets(text: &str) -> Vec<Sector> {
    fleet(text).placements().flat_map(|placement| placement.sectors().iter()).collect()
}

/// The sectors that are water on both boards.
pub fn water() -> impl Iterator<Item = Sector> {
    Sector::all().skip(80)
}

pub fn sector(x: u8, y: u8) -> Sector {
    Sector::new(x, y).unwrap()
}

pub fn shot(target: Sector) -> String {
    format!("{}\n", Message::Shot(target))
}

/// What the fleet of this `text` answers.
pub fn answer(text: &str, target: Sector) -> String {
    format!("{}\n", Message::Answer(target, fleet(text).answer(target)))
}

pub fn options(name: &str, auto: Option<Level>, seed: u64) -> Options {
    let entropy = Token::of(&format!("{name} {seed}"));
    Options {
        name: name.into(),
        auto,
        seed,
        entropy,
        combos: ComboBook::built_in(),
        habits: Default::default(),
        outdated_refusal: "too old; update it".into(),
    }
}

/// Asserts that two sides hold the same answered shots, none of them played twice, and opposite results.
#[track_caller]
pub fn assert_agreed(one: &Match, other: &Match) {
    use bnv2::battle::Outcome::{Draw, Lost, Won};
    let answers = |state: &Match, side| state.answers(side).collect::<Vec<(Sector, Answer)>>();
    for (shooter, target) in [(one, other), (other, one)] {
        assert_eq!(answers(shooter, Side::Player), answers(target, Side::Opponent));
        assert_eq!(answers(shooter, Side::Player).len(), shooter.chart(Side::Player).fired().len());
    }
    let outcomes = (one.outcome(), other.outcome());
    assert!(matches!(outcomes, (Won, Lost) | (Lost, Won) | (Draw, Draw)), "{outcomes:?}");
}

/// An arcade match on the player's turn, after this many misses along the top rows.
pub fn solo_in_battle(misses: usize) -> Player {
    solo_in_battle_with(misses, ComboBook::built_in())
}

pub fn solo_in_battle_with(misses: usize, combos: ComboBook) -> Player {
    let rules = Ruleset { fleet: FleetKind::Classic, ..Ruleset::ARCADE };
    let setup = Setup { mode: Mode::Solo(Level::Easy), rules, player: String::new() };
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
