//! Days as dates of the calendar.

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::battle::Day;
use crate::text::tr;

/// The date of [`Day::FIRST`].
const FIRST_DATE: Date = date(1970, 1, 1);
const HOURS_IN_A_DAY: i64 = 24;

/// The local date.
pub fn today() -> Day {
    day_of(Timestamp::now().to_zoned_datetime(TimeZone::system()).date()).unwrap_or(Day::FIRST)
}

/// There is none for a date outside the range of a [`Day`].
pub fn day_of(date: Date) -> Option<Day> {
    let days = date.duration_since(FIRST_DATE).as_hours() / HOURS_IN_A_DAY;
    Day::numbered(days.try_into().ok()?)
}

/// Its `Display` is `2026-03-01`, in every language.
pub fn date_of(day: Day) -> Date {
    FIRST_DATE.saturating_add(SignedDuration::from_hours(i64::from(day.number()) * HOURS_IN_A_DAY))
}

/// "March 2026".
pub fn month_in_words(date: Date) -> String {
    tr!("hunt-month-of-year", month = month_name(date), year = date.year().to_string())
}

/// "1 March 2026".
pub fn day_in_words(day: Day) -> String {
    let date = date_of(day);
    tr!("hunt-day-of-month", day = date.day(), month = month_name(date), year = date.year().to_string())
}

fn month_name(date: Date) -> String {
    tr!("hunt-month", month = date.month())
}

/// Stores a [`Day`] as `2026-03-01`.
pub mod as_date {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{date_of, day_of};
    use crate::battle::Day;

    pub fn serialize<S: Serializer>(day: &Day, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&date_of(*day))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Day, D::Error> {
        let date = String::deserialize(deserializer)?.parse().map_err(D::Error::custom)?;
        day_of(date).ok_or_else(|| D::Error::custom("a day out of range"))
    }
}
