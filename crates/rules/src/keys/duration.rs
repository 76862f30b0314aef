//! Lengths of time as a person types them: `2000`, `2000 ms`, `1,5 s`.

use crate::Millis;
use crate::untrusted::tidy;

/// The longest duration that a key-sequence file can hold.
pub const DURATION_LIMIT: Millis = i32::MAX as Millis;

/// A duration of at least 1 ms.
pub fn parse_duration(text: &str) -> Result<Millis, DurationError> {
    parse(text, 1)
}

/// A time from the start of a replay, which may be 0.
pub fn parse_moment(text: &str) -> Result<Millis, DurationError> {
    parse(text, 0)
}

fn parse(text: &str, least: Millis) -> Result<Millis, DurationError> {
    let typed = || tidy(text, 40);
    let lower = text.trim().to_lowercase();
    let number = lower.trim_end_matches(char::is_alphabetic);
    let in_seconds = match &lower[number.len()..] {
        "" | "ms" => false,
        "s" | "sec" | "seg" | "second" | "seconds" | "segundo" | "segundos" => true,
        _ => return Err(DurationError::NotATime(typed())),
    };
    let digits = number.strip_prefix(['+', '-']).unwrap_or(number).trim_end();
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let all_digits = format!("{whole}{fraction}");
    if all_digits.is_empty() || !all_digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(DurationError::NotATime(typed()));
    }
    let millis = match fraction.trim_end_matches('0') {
        _ if !in_seconds && !fraction.is_empty() => return Err(DurationError::Ambiguous(typed())),
        _ if !in_seconds => all_digits,
        fraction if fraction.len() > 3 => return Err(DurationError::TooFine(typed())),
        fraction => format!("{whole}{fraction:0<3}"),
    };
    let in_range = |millis: &Millis| !number.starts_with('-') && (least..=DURATION_LIMIT).contains(millis);
    millis.parse().ok().filter(in_range).ok_or_else(|| DurationError::OutOfRange { typed: typed(), least })
}

/// Why some text is not a length of time. Each variant holds that text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DurationError {
    NotATime(String),
    /// `1.500` is 1500 ms in Spain, and 1.5 of something in England.
    Ambiguous(String),
    /// It has a fraction of a millisecond.
    TooFine(String),
    OutOfRange {
        typed: String,
        least: Millis,
    },
}
