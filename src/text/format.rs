//! Numbers, times, dates and system errors, made fit to show.

use std::io::{self, ErrorKind};

use jiff::{Timestamp, ZonedDateTime};

use super::tr;
use crate::{Millis, platform};

/// A number with so many `places` after the language's decimal mark.
pub fn decimal(number: impl Into<f64>, places: usize) -> String {
    format!("{:.places$}", number.into()).replace('.', &tr!("format-decimal-mark"))
}

/// `02:41`, or `1:02:41` from an hour on.
pub fn clock(time: Millis) -> String {
    let seconds = time / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes:02}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Seconds since 1970 as a local date and time.
pub fn date(unix_seconds: i64) -> String {
    format!("{} {}", day(unix_seconds), local_time(unix_seconds).strftime("%H:%M"))
}

/// Seconds since 1970 as a local date.
pub fn day(unix_seconds: i64) -> String {
    let moment = local_time(unix_seconds);
    let part = |code: &str| moment.strftime(code).to_string();
    tr!("format-date", year = part("%Y"), month = part("%m"), day = part("%d"))
}

/// Seconds since 1970 in the user's time zone.
pub fn local_time(unix_seconds: i64) -> ZonedDateTime {
    let moment = Timestamp::from_second(unix_seconds).unwrap_or_default();
    moment.to_zoned_datetime(platform::time_zone_at(moment))
}

/// Why the system refused, in the user's language where the cause is a common one.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => tr!("cause-not-found"),
        ErrorKind::PermissionDenied => tr!("cause-permission"),
        ErrorKind::IsADirectory => tr!("cause-folder"),
        ErrorKind::NotADirectory => tr!("cause-not-folder"),
        ErrorKind::AlreadyExists => tr!("cause-exists"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!("cause-disk-full"),
        ErrorKind::ReadOnlyFilesystem => tr!("cause-read-only"),
        ErrorKind::AddrNotAvailable => tr!("cause-foreign-address"),
        _ => error.to_string(),
    }
}
