//! The options for playing a classic peer.

use super::values::one_of;
use crate::Millis;
use crate::duel::PeerOptions;
use crate::protocol::classic::{Framing, Wiring};
use crate::text::tr;

/// A day, which is as good as no limit.
const LONGEST_WAIT: Millis = 86_400_000;

#[derive(Clone, Debug, Default, clap::Args)]
pub struct PeerArgs {
    // Which connection this side writes on, since each side of a classic battle may dial the other.
    #[arg(long, global = true, value_parser = one_of(&Wiring::ALL, Wiring::id), help = tr!("help-wiring"))]
    #[arg(value_name = "auto|one-way|theirs|per-message")]
    wiring: Option<Wiring>,
    // What marks one message off from the next.
    #[arg(long, global = true, value_parser = one_of(&Framing::ALL, Framing::id), help = tr!("help-framing"))]
    #[arg(value_name = "line|bare|nul|java")]
    framing: Option<Framing>,
    // The least time between this side's answer and its next shot.
    #[arg(long, global = true, value_parser = pace, value_name = "MS", help = tr!("help-pace"))]
    pace: Option<Millis>,
    // With `second`, this side does not fire until the peer has.
    #[arg(long, global = true, value_parser = ["first", "second"], value_name = "first|second")]
    #[arg(help = tr!("help-fire"))]
    fire: Option<String>,
    #[arg(long, global = true, value_parser = timeout, value_name = "SECONDS", help = tr!("help-timeout"))]
    timeout: Option<Millis>,
    #[arg(long, global = true, help = tr!("help-trace"))]
    trace: bool,
}

impl PeerArgs {
    pub const NAMES: [&str; 6] = ["wiring", "framing", "pace", "fire", "timeout", "trace"];

    pub fn options(&self) -> PeerOptions {
        let usual = PeerOptions::default();
        PeerOptions {
            wiring: self.wiring.unwrap_or(usual.wiring),
            framing: self.framing.unwrap_or(usual.framing),
            pace: self.pace.unwrap_or(usual.pace),
            fires_second: self.fire.as_deref() == Some("second"),
            timeout: self.timeout,
            trace: self.trace,
            ..usual
        }
    }

    /// The first of these options that was given, such as `--pace`, for the error of a command that has no classic
    /// peer.
    pub fn first_given(&self) -> Option<String> {
        let Self { wiring, framing, pace, fire, timeout, trace } = self;
        let given = [wiring.is_some(), framing.is_some(), pace.is_some(), fire.is_some(), timeout.is_some(), *trace];
        let (name, _) = Self::NAMES.into_iter().zip(given).find(|&(_, is_given)| is_given)?;
        Some(format!("--{name}"))
    }
}

fn pace(text: &str) -> Result<Millis, String> {
    match text.trim_end_matches("ms").trim().parse() {
        Ok(pace @ 0..=LONGEST_WAIT) => Ok(pace),
        _ => Err(tr!("wanted-pace")),
    }
}

fn timeout(text: &str) -> Result<Millis, String> {
    let number = text.trim_end_matches('s').trim().replace(',', ".");
    let millis = number.parse().map(|seconds: f64| (seconds * 1000.0).round() as Millis);
    match millis {
        Ok(millis @ 1..=LONGEST_WAIT) => Ok(millis),
        _ => Err(tr!("wanted-timeout")),
    }
}
