//! The player's first try at each daily hunt, and the streak that those tries make. It is kept in `dailies.json`.
//!
//! A try begins with its first shot. From then on the player knows something of that day's fleet, so no later try
//! counts, whatever becomes of the first.

use serde::{Deserialize, Serialize};

use super::calendar::as_date;
use crate::battle::Day;
use crate::storage::DataFile;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dailies {
    /// One for each day that has been tried, in the order of the days.
    tries: Vec<FirstTry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstTry {
    #[serde(with = "as_date")]
    pub day: Day,
    /// The random number of the try, which its recording has too.
    pub number: u32,
    pub par: u8,
    pub outcome: TryOutcome,
    /// Whether it began by the end of its day, and ended by the end of the next. Only such a try adds to a streak.
    pub on_time: bool,
    /// Where its recording was last seen.
    pub recording: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TryOutcome {
    /// It has begun, and may still be finished.
    Open,
    /// The fleet was sunk in this many turns.
    Sunk(u8),
    /// It has no score: the player gave up, or saw the fleet in a hunt that does not count.
    Spent,
}

impl DataFile for Dailies {
    const NAME: &'static str = "dailies";
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        self.tries.is_sorted_by(|one, next| one.day < next.day)
    }

    /// Where both have a try at one day, this one's stands, unless only the other has a score.
    fn merge(&mut self, other: Self) {
        for theirs in other.tries {
            match self.place_of(theirs.day) {
                Err(place) => self.tries.insert(place, theirs),
                Ok(place) if self.tries[place].turns().is_none() && theirs.turns().is_some() => {
                    self.tries[place] = theirs;
                }
                Ok(_) => {}
            }
        }
    }
}

impl Dailies {
    pub fn first_try(&self, day: Day) -> Option<&FirstTry> {
        Some(&self.tries[self.place_of(day).ok()?])
    }

    /// Takes in how a try stands. It is kept if it is the first at its day, or a later state of that same try.
    pub fn note(&mut self, latest: FirstTry, today: Day) {
        let first = match self.place_of(latest.day) {
            Ok(place) => &mut self.tries[place],
            Err(place) => {
                let on_time = today <= latest.day;
                self.tries.insert(place, FirstTry { on_time, ..latest });
                return;
            }
        };
        if first.outcome != TryOutcome::Open {
            return;
        }
        if first.number == latest.number {
            // The day of grace is for a hunt that goes on past midnight.
            let on_time = first.on_time && today.number() <= latest.day.number() + 1;
            *first = FirstTry { on_time, ..latest };
        } else {
            // The player has now seen the fleet in another hunt.
            first.outcome = TryOutcome::Spent;
        }
    }

    /// The days in a row, up to `today`, whose fleets were sunk on time. Today breaks it only once its try is spent.
    pub fn streak(&self, today: Day) -> usize {
        let is_today_to_come = self.first_try(today).is_none_or(|first| first.outcome == TryOutcome::Open);
        let last = if is_today_to_come { today.previous() } else { Some(today) };
        let days_backwards = std::iter::successors(last, |day| day.previous());
        days_backwards.take_while(|&day| self.first_try(day).is_some_and(FirstTry::adds_to_streak)).count()
    }

    pub fn longest_streak(&self) -> usize {
        let kept: Vec<Day> = self.tries.iter().filter(|first| first.adds_to_streak()).map(|first| first.day).collect();
        kept.chunk_by(|one, next| one.next() == Some(*next)).map(<[Day]>::len).max().unwrap_or(0)
    }

    /// The index of the try at `day`, or else the index that it would have.
    fn place_of(&self, day: Day) -> Result<usize, usize> {
        self.tries.binary_search_by_key(&day, |first| first.day)
    }
}

impl FirstTry {
    /// Its score, if it has one.
    pub fn turns(&self) -> Option<u8> {
        match self.outcome {
            TryOutcome::Sunk(turns) => Some(turns),
            TryOutcome::Open | TryOutcome::Spent => None,
        }
    }

    pub fn adds_to_streak(&self) -> bool {
        self.on_time && self.turns().is_some()
    }
}
