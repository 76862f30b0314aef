//! The sea's own clock, which runs while someone is playing and then eases to rest.
//!
//! A sea that always moved would keep the loop from ever sleeping.

use crate::Millis;

/// How long after the player did something the sea runs at full speed, and how long it then takes to stop.
const FULL_SPEED_TIME: Millis = 1800;
const SLOWING_TIME: Millis = 1600;
/// Things done closer together than this count as one.
const LEAST_INTERVAL: Millis = 250;

/// The moments that set the sea running, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Swell(Vec<Stir>);

/// A moment at which something was done.
#[derive(Clone, Copy, Debug)]
struct Stir {
    at: Millis,
    /// For how long the sea had run by then.
    seconds_run: f32,
}

impl Swell {
    /// Notes that something was done. A time before the last one is ignored.
    pub fn stir(&mut self, at: Millis) {
        if self.0.last().is_none_or(|last| at >= last.at + LEAST_INTERVAL) {
            self.0.push(Stir { at, seconds_run: self.seconds(at) });
        }
    }

    /// For how long the sea has run by `now`.
    pub fn seconds(&self, now: Millis) -> f32 {
        let Some(stir) = self.latest(now) else { return 0.0 };
        let age = now - stir.at;
        let at_full_speed = age.min(FULL_SPEED_TIME) as f32;
        let slowing = age.saturating_sub(FULL_SPEED_TIME).min(SLOWING_TIME) as f32;
        // Its speed falls evenly to nothing.
        let lost_by_slowing = slowing * slowing / (2.0 * SLOWING_TIME as f32);
        stir.seconds_run + (at_full_speed + slowing - lost_by_slowing) / 1000.0
    }

    pub fn is_running(&self, now: Millis) -> bool {
        self.latest(now).is_some_and(|stir| now - stir.at < FULL_SPEED_TIME + SLOWING_TIME)
    }

    fn latest(&self, now: Millis) -> Option<&Stir> {
        let so_far = self.0.partition_point(|stir| stir.at <= now);
        self.0[..so_far].last()
    }
}

impl FromIterator<Millis> for Swell {
    fn from_iter<I: IntoIterator<Item = Millis>>(moments: I) -> Self {
        let mut moments: Vec<Millis> = moments.into_iter().collect();
        moments.sort_unstable();
        let mut swell = Self::default();
        for at in moments {
            swell.stir(at);
        }
        swell
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sea_runs_after_an_input_comes_to_rest_and_goes_on_from_there() {
        let swell = Swell::from_iter([60_000, 1000]);
        assert_eq!([500, 2000, 5000, 59_000, 61_000].map(|now| swell.seconds(now)), [0.0, 1.0, 2.6, 2.6, 3.6]);
        assert_eq!([500, 4000, 5000, 61_000].map(|now| swell.is_running(now)), [false, true, false, true]);
    }
}
