//! Reads a date as people type it: `2026-03-01`, `2026/3/1`, `20260301`, `1 March 2026` or `yesterday`.

use std::fmt;

use jiff::civil::Date;

use super::calendar::{date_of, day_of};
use crate::battle::Day;
use crate::text::{FluentArgs, Language, tr};

const YEAR_DIGITS: usize = 4;
/// The digits of a date that has no separators.
const BARE_DATE_DIGITS: usize = 8;
const MONTHS: i8 = 12;
/// The name of a month may be cut to this many letters.
const SHORTEST_MONTH_NAME: usize = 3;
/// Words that stand between the parts of a date, or end an ordinal number.
const FILLERS: [&str; 7] = ["of", "de", "del", "st", "nd", "rd", "th"];

/// Why a text is no day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateError {
    NotADate,
    /// It ends with the year, and either of its other numbers could be the month.
    Ambiguous,
    /// The calendar has no such month, or the month no such day.
    NoSuchDay,
    OutOfRange,
}

/// The day that `text` names. Words of any language are understood.
pub fn read_date(text: &str, today: Day) -> Result<Day, DateError> {
    let text = text.trim().to_lowercase();
    if let Some(offset) = days_from_today(&text) {
        return Day::numbered(today.number() + offset).ok_or(DateError::OutOfRange);
    }
    let [year, month, day] = year_month_and_day(&text)?;
    let small = |number: i16| i8::try_from(number).map_err(|_| DateError::NoSuchDay);
    let date = Date::new(year, small(month)?, small(day)?).map_err(|_| DateError::NoSuchDay)?;
    day_of(date).ok_or(DateError::OutOfRange)
}

/// −1, 0 or 1, if `word` means yesterday, today or tomorrow.
fn days_from_today(word: &str) -> Option<i32> {
    Language::built_in().iter().find_map(|language| {
        let words = language.say("hunt-near-days", &FluentArgs::new());
        (-1..).zip(words.split(", ")).find_map(|(offset, known)| (known == word).then_some(offset))
    })
}

fn year_month_and_day(text: &str) -> Result<[i16; 3], DateError> {
    let numbers: Vec<&str> = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
    let is_word = |run: &&str| !run.is_empty() && !FILLERS.contains(run);
    let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).filter(is_word).collect();
    let is_year = |digits: &str| digits.len() == YEAR_DIGITS;
    let number = |digits: &str| digits.parse::<i16>().map_err(|_| DateError::NotADate);

    match (&numbers[..], &words[..]) {
        (&[digits], []) if digits.len() == BARE_DATE_DIGITS => {
            Ok([number(&digits[..4])?, number(&digits[4..6])?, number(&digits[6..])?])
        }
        (&[year, month, day], []) if is_year(year) => Ok([number(year)?, number(month)?, number(day)?]),
        (&[first, second, year], []) if is_year(year) => {
            let [month, day] = month_and_day(number(first)?, number(second)?)?;
            Ok([number(year)?, month, day])
        }
        (&[day, year] | &[year, day], &[month]) if is_year(year) => {
            Ok([number(year)?, month_named(month).ok_or(DateError::NotADate)?.into(), number(day)?])
        }
        _ => Err(DateError::NotADate),
    }
}

/// Some countries write the day first and others the month, so the two numbers must settle it themselves.
fn month_and_day(one: i16, other: i16) -> Result<[i16; 2], DateError> {
    let smaller = one.min(other);
    let greater = one.max(other);
    if smaller == greater || greater > MONTHS.into() { Ok([smaller, greater]) } else { Err(DateError::Ambiguous) }
}

fn month_named(word: &str) -> Option<i8> {
    if word.chars().count() < SHORTEST_MONTH_NAME {
        return None;
    }
    (1..=MONTHS).find(|&month| {
        let arguments = FluentArgs::from_iter([("month", month)]);
        let mut names = Language::built_in().iter().map(|language| language.say("hunt-month", &arguments));
        names.any(|name| name.to_lowercase().starts_with(word))
    })
}

impl fmt::Display for DateError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NotADate => tr!("hunt-date-unreadable", words = tr!("hunt-near-days")),
            Self::Ambiguous => tr!("hunt-date-ambiguous"),
            Self::NoSuchDay => tr!("hunt-date-no-such-day"),
            Self::OutOfRange => {
                tr!(
                    "hunt-date-out-of-range",
                    first = date_of(Day::FIRST).to_string(),
                    last = date_of(Day::LAST).to_string()
                )
            }
        })
    }
}

impl std::error::Error for DateError {}
