//! Lengths of time as a person types them: `2000`, `2000 ms`, `1,5 s`.

use crate::Millis;
use crate::untrusted::tidy;

/// The longest duration that a key file can hold.
pub const DURATION_LIMIT: Millis = i32::MAX as Millis;
/// The most characters of the typed text that an error keeps.
const QUOTE_LIMIT: usize = 40;
/// The decimals of a second that make whole milliseconds.
const MOST_DECIMALS: usize = 3;

/// A duration of at least 1 ms.
pub fn parse_duration(text: &str) -> Result<Millis, DurationError> {
    parse(text, 1)
}

/// A time from the start of a replay, which may be 0.
pub fn parse_moment(text: &str) -> Result<Millis, DurationError> {
    parse(text, 0)
}

fn parse(text: &str, least: Millis) -> Result<Millis, DurationError> {
    let typed = tidy(text, QUOTE_LIMIT);
    let text = text.trim().to_lowercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = &text[number.len()..];
    let is_in_seconds = match unit {
        "" | "ms" => false,
        "s" | "sec" | "seg" | "second" | "seconds" | "segundo" | "segundos" => true,
        _ => return Err(DurationError::NotATime(typed)),
    };

    let unsigned = number.strip_prefix(['+', '-']).unwrap_or(number).trim_end();
    let (whole, decimals) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let digits = format!("{whole}{decimals}");
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(DurationError::NotATime(typed));
    }

    // The milliseconds are put together as text, so that nothing is rounded.
    let millis = if is_in_seconds {
        let decimals = decimals.trim_end_matches('0');
        if decimals.len() > MOST_DECIMALS {
            return Err(DurationError::TooFine(typed));
        }
        format!("{whole}{decimals:0<MOST_DECIMALS$}")
    } else if decimals.is_empty() {
        digits
    } else {
        return Err(DurationError::Ambiguous(typed));
    };
    let is_negative = number.starts_with('-');
    match millis.parse() {
        Ok(millis) if !is_negative && (least..=DURATION_LIMIT).contains(&millis) => Ok(millis),
        _ => Err(DurationError::OutOfRange { typed, least }),
    }
}

/// Why some text is not a length of time. Each variant holds that text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DurationError {
    /// It is not a number, or its unit is unknown.
    NotATime(String),
    /// It has decimals and is not in seconds. `1.500` could be 1500 ms, or 1.5 s.
    Ambiguous(String),
    /// It has a fraction of a millisecond.
    TooFine(String),
    /// It is below `least`, or above [`DURATION_LIMIT`].
    OutOfRange { typed: String, least: Millis },
}
