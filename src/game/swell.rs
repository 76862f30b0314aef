//! The sea's own clock, which runs while someone is playing and then eases to rest.

use crate::Millis;

/// How long after the player did something the sea runs at full speed, and how long it then takes to stop.
const RUNS: Millis = 1800;
const EASES: Millis = 1600;
/// Things done closer together than this count as one.
const GRAIN: Millis = 250;

/// The moments at which something was done, each with the seconds that the sea had run by then.
#[derive(Clone, Debug, Default)]
pub struct Swell(Vec<(Millis, f32)>);

impl Swell {
    /// Notes that something was done. A time before the last one is ignored.
    pub fn stir(&mut self, at: Millis) {
        if self.0.last().is_none_or(|&(last, _)| at >= last + GRAIN) {
            self.0.push((at, self.seconds(at)));
        }
    }

    /// For how long the sea has run by `now`.
    pub fn seconds(&self, now: Millis) -> f32 {
        let Some((at, seconds)) = self.latest(now) else { return 0.0 };
        let (full, easing) = ((now - at).min(RUNS) as f32, (now - at).saturating_sub(RUNS).min(EASES) as f32);
        seconds + (full + easing - easing * easing / (2.0 * EASES as f32)) / 1000.0
    }

    pub fn is_running(&self, now: Millis) -> bool {
        self.latest(now).is_some_and(|(at, _)| now - at < RUNS + EASES)
    }

    fn latest(&self, now: Millis) -> Option<(Millis, f32)> {
        self.0[..self.0.partition_point(|&(at, _)| at <= now)].last().copied()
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
