//! Spreads an arena's games over threads, and shows how far they have got.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};

use crate::log::OrLog;
use crate::output::Failure;

/// The threads that play one series of games.
pub struct Workers {
    games: u64,
    threads: NonZeroUsize,
    /// It draws on standard error, and only if that is a terminal.
    bar: ProgressBar,
}

impl Workers {
    /// As many threads as the computer can run at once.
    pub fn for_games(games: u64) -> Result<Self, Failure> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}")?;
        let threads = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Ok(Self { games, threads, bar: ProgressBar::new(games).with_style(style) })
    }

    /// Calls `play` with the number of each game and its thread's totals, and gives those totals after `merge`.
    pub fn play<T: Default + Send>(self, play: impl Fn(u64, &mut T) + Sync, merge: impl Fn(&mut T, &T)) -> T {
        let next_game = AtomicU64::new(0);
        let play_until_none_is_left = || {
            let mut totals = T::default();
            loop {
                let game = next_game.fetch_add(1, Ordering::Relaxed);
                if game >= self.games {
                    return totals;
                }
                play(game, &mut totals);
                self.bar.inc(1);
            }
        };
        let totals = thread::scope(|scope| {
            // This thread plays too, so a system that refuses more threads only makes the run slower.
            let spawn =
                |_| thread::Builder::new().spawn_scoped(scope, play_until_none_is_left).or_log("start a thread");
            let others: Vec<_> = (1..self.threads.get()).filter_map(spawn).collect();
            let mut totals = play_until_none_is_left();
            for other in others {
                match other.join() {
                    Ok(theirs) => merge(&mut totals, &theirs),
                    Err(panic) => std::panic::resume_unwind(panic),
                }
            }
            totals
        });
        self.bar.finish_and_clear();
        totals
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::{Level, Ruleset};
    use crate::computer::{Arena, Tally};

    #[test]
    fn the_arena_plays_the_same_games_on_any_number_of_threads() {
        let arena = Arena::new(Level::NORMAL, Ruleset::GRAND, 101, 8);
        let shots = |arena: Arena, threads| {
            let threads = NonZeroUsize::new(threads).unwrap();
            let workers = Workers { games: arena.games, threads, bar: ProgressBar::hidden() };
            workers.play(|game, tally| _ = arena.play(game, tally), Tally::merge).shots
        };
        assert_eq!(shots(arena, 1), shots(arena, 5));
        assert_eq!(shots(arena, 2), arena.run().shots);
        assert_ne!(shots(arena, 1), shots(Arena { seed: 9, ..arena }, 1));
    }
}
