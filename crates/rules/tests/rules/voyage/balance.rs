//! How hard the voyage is. These series are short, so their bounds are wider than the targets in `docs/voyage.md`.

use bnv2_rules::battle::Level;
use bnv2_rules::voyage::{Rank, VoyageArena, VoyageTally};

fn share_won(level: Level, rank: Rank) -> f64 {
    let arena = VoyageArena { rank, ..VoyageArena::new(level, 1) };
    let mut tally = VoyageTally::default();
    (0..60).for_each(|number| arena.sail(number, &mut tally));
    tally.voyages.share()
}

#[test]
fn hard_wins_most_voyages_at_the_first_rank() {
    let won = share_won(Level::HARD, Rank::FIRST);
    assert!((0.5..0.85).contains(&won), "{won}");
}

#[test]
fn normal_wins_some_voyages_at_the_first_rank() {
    let won = share_won(Level::NORMAL, Rank::FIRST);
    assert!((0.05..0.4).contains(&won), "{won}");
}

#[test]
fn hard_wins_some_voyages_at_the_top_rank() {
    let won = share_won(Level::HARD, *Rank::all().last().unwrap());
    assert!((0.05..0.35).contains(&won), "{won}");
}
