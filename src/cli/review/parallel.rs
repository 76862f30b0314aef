//! Spreads an arena's games over threads, and times their moves.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Instant;

use crate::computer::{Arena, Tally};
use crate::log::OrLog;

/// Plays every game on up to `threads` threads, and calls `after_each_game` from whichever played it.
pub fn run(arena: &Arena, threads: NonZeroUsize, after_each_game: impl Fn() + Sync) -> Tally {
    let start = Instant::now();
    let next_game = AtomicU64::new(0);
    let play_until_none_is_left = || {
        let mut tally = Tally::default();
        loop {
            let game = next_game.fetch_add(1, Ordering::Relaxed);
            if game >= arena.games {
                return tally;
            }
            arena.play_timed(game, &mut tally, || start.elapsed());
            after_each_game();
        }
    };
    thread::scope(|scope| {
        // This thread plays too, so a system that refuses more threads only makes the run slower.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, play_until_none_is_left).or_log("start a thread");
        let others: Vec<_> = (1..threads.get()).filter_map(spawn).collect();
        let mut tally = play_until_none_is_left();
        for other in others {
            match other.join() {
                Ok(theirs) => tally.merge(&theirs),
                Err(panic) => std::panic::resume_unwind(panic),
            }
        }
        tally
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::{Level, Ruleset};

    #[test]
    fn the_arena_plays_the_same_games_on_any_number_of_threads() {
        let arena = Arena::new(Level::NORMAL, Ruleset::GRAND, 101, 8);
        let played = AtomicU64::new(0);
        let shots = |arena: Arena, threads| {
            run(&arena, NonZeroUsize::new(threads).unwrap(), || _ = played.fetch_add(1, Ordering::Relaxed)).shots
        };
        assert_eq!(shots(arena, 1), shots(arena, 5));
        assert_eq!(played.load(Ordering::Relaxed), 202);
        assert_eq!(shots(arena, 2), arena.run().shots);
        assert_ne!(shots(arena, 1), shots(Arena { seed: 9, ..arena }, 1));
    }
}
