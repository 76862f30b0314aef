//! Two fixed fleets, and the messages of a match between them. The program's own tests use this file too.

use bnv2_duel::protocol::classic::Message;
use bnv2_duel::protocol::proof::read_fleet;
use bnv2_rules::battle::{Answer, Fleet, Match, Ruleset, Sector, Side};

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

/// Asserts that two sides hold the same answered shots, none of them played twice, and opposite results.
#[track_caller]
pub fn assert_agreed(one: &Match, other: &Match) {
    use bnv2_rules::battle::Outcome::{Draw, Lost, Won};
    let answers = |state: &Match, side| state.answers(side).collect::<Vec<(Sector, Answer)>>();
    for (shooter, target) in [(one, other), (other, one)] {
        assert_eq!(answers(shooter, Side::Player), answers(target, Side::Opponent));
        assert_eq!(answers(shooter, Side::Player).len(), shooter.chart(Side::Player).fired().len());
    }
    let outcomes = (one.outcome(), other.outcome());
    assert!(matches!(outcomes, (Won, Lost) | (Lost, Won) | (Draw, Draw)), "{outcomes:?}");
}
