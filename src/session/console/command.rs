//! What a typed line asks for.

use crate::battle::{Position, Refusal};
use crate::duel::{Intent, Phase};
use crate::text::tidy;

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    Do(Intent),
    Help,
    Quit,
    Refused(Refusal),
    /// A command that cannot be carried out at this point of the match.
    Untimely,
    /// A word after a slash that is no command.
    Unknown(String),
}

impl Command {
    /// Commands are understood in both languages.
    pub fn read(line: &str, phase: Phase) -> Self {
        let line = line.trim();
        let Some(command) = line.strip_prefix('/') else {
            return match (phase, line.parse::<Position>()) {
                (Phase::Over, _) if is_yes(line) => Self::Do(Intent::Rematch),
                (Phase::Over, _) => Self::Quit,
                (Phase::Confirming, _) if line.is_empty() => Self::Do(Intent::Ready),
                (_, Err(refusal)) => Self::Refused(refusal),
                (Phase::Joining, _) => Self::Untimely,
                (Phase::Placing(_), Ok(position)) => Self::Do(Intent::Place(position)),
                (_, Ok(position)) => Self::Do(Intent::Fire(position.sector)),
            };
        };
        let (word, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        let when = |is_timely, intent| if is_timely { Self::Do(intent) } else { Self::Untimely };
        match word.to_lowercase().as_str() {
            "say" | "decir" => Self::Do(Intent::Say(rest.to_owned())),
            "random" | "azar" => when(phase.is_placing(), Intent::Shuffle),
            "resign" | "rendirse" => when(!matches!(phase, Phase::Joining | Phase::Over), Intent::Resign),
            "rematch" | "revancha" => when(phase == Phase::Over, Intent::Rematch),
            "help" | "ayuda" | "?" => Self::Help,
            "quit" | "salir" => Self::Quit,
            _ => Self::Unknown(tidy(word, 40)),
        }
    }

    /// Whether a piped line that asks for this has waited long enough.
    pub fn is_due(&self, phase: Phase) -> bool {
        match self {
            Self::Do(Intent::Say(_)) => phase != Phase::Joining,
            _ => phase.awaits_player(),
        }
    }
}

pub fn is_yes(line: &str) -> bool {
    matches!(line.trim().to_lowercase().as_str(), "y" | "yes" | "s" | "si" | "sí")
}
