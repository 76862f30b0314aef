//! What a typed line asks for.

use crate::battle::{Action, Position, Refusal, Sector, Sectors, Weapon, WeaponKind};
use crate::duel::{Intent, Link, Phase, Status};
use crate::sentences::weapons::LARGER_SIGN;
use crate::text::tidy;

/// The most characters of an unknown command that are quoted back.
const QUOTE_LIMIT: usize = 40;

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    /// Something for the duel. The console deals with all the others itself.
    Do(Intent),
    Help,
    Rules,
    Quit,
    Refused(Refusal),
    /// A command that cannot be carried out at this point of the match.
    Untimely,
    /// A word after a slash that is no command.
    Unknown(String),
    /// A weapon's name, with no sector after it.
    Unaimed(Weapon),
}

/// What the meaning of a line depends on.
#[derive(Clone, Copy)]
pub struct Context {
    pub phase: Phase,
    /// Where turns are salvos, the sectors chosen so far.
    pub salvo: Option<Sectors>,
    /// The setting by which a weapon costs as little when typed as when armed by its combo, which is otherwise cheaper.
    pub same_price: bool,
}

impl Command {
    /// Parses a line. Commands are understood in English and in Spanish, whatever the locale.
    pub fn read(line: &str, context: Context) -> Self {
        let line = line.trim();
        let phase = context.phase;
        if let Some(command) = Self::weapon(line.strip_prefix('/').unwrap_or(line), context) {
            return command;
        }
        let Some(command) = line.strip_prefix('/') else { return Self::position(line, context) };
        let (word, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        let when = |is_timely, intent| if is_timely { Self::Do(intent) } else { Self::Untimely };
        match word.to_lowercase().as_str() {
            "say" | "decir" => Self::Do(Intent::Say(rest.to_owned())),
            "random" | "azar" => when(phase.is_placing(), Intent::Shuffle),
            "undo" | "deshacer" => when(phase == Phase::YourTurn, Intent::Undo),
            "resign" | "rendirse" => when(!matches!(phase, Phase::Joining | Phase::Over), Intent::Resign),
            "rematch" | "revancha" => when(phase == Phase::Over, Intent::Rematch),
            "rules" | "reglas" if phase == Phase::Joining => Self::Untimely,
            "rules" | "reglas" => Self::Rules,
            "help" | "ayuda" | "?" => Self::Help,
            "quit" | "salir" => Self::Quit,
            _ => Self::Unknown(tidy(word, QUOTE_LIMIT)),
        }
    }

    /// Whether to carry this out now, if it came from a pipe. Piped lines arrive all at once, so most have to wait
    /// until it is the player's move.
    pub fn is_due(&self, Status { phase, link, .. }: Status) -> bool {
        match self {
            // With the opponent gone, the player's turn might never come.
            Self::Do(Intent::Resign) | Self::Quit if matches!(link, Link::Away | Link::Reconnecting) => true,
            Self::Do(Intent::Say(_)) => phase != Phase::Joining,
            _ => phase.awaits_player(),
        }
    }

    /// Reads a line such as `hadouken 3,4`: a weapon's name and its aim. Gives `None` if it begins with no such name.
    /// A plus after the name asks for the larger shape, and a guard needs no aim.
    fn weapon(line: &str, context: Context) -> Option<Self> {
        let end_of_name = line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len());
        let (name, rest) = line.split_at(end_of_name);
        let plain = Weapon::named(name)?;
        let (weapon, rest) = match (plain.larger(), rest.trim_start().strip_prefix(LARGER_SIGN)) {
            (Some(larger), Some(rest)) => (larger, rest),
            _ => (plain, rest),
        };
        let aimed_at = |aim| Self::Do(Intent::Act(Action::Weapon { weapon, aim, by_combo: context.same_price }));
        Some(match rest.trim().parse::<Position>() {
            _ if matches!(context.phase, Phase::Joining | Phase::Over) => Self::Untimely,
            _ if weapon.kind() == WeaponKind::Guard => aimed_at(Sector::MIDDLE),
            _ if rest.is_empty() => Self::Unaimed(weapon),
            Ok(aim) => aimed_at(aim.sector),
            Err(refusal) => Self::Refused(refusal),
        })
    }

    /// A line that names no command or weapon: a position, a salvo, or the reply to a question.
    fn position(line: &str, Context { phase, salvo, .. }: Context) -> Self {
        match (phase, line.parse::<Position>(), salvo) {
            (Phase::Over, ..) if is_yes(line) => Self::Do(Intent::Rematch),
            (Phase::Over, ..) => Self::Quit,
            (Phase::Confirming, ..) if line.is_empty() => Self::Do(Intent::Ready),
            (_, Err(refusal @ Refusal::NotAPosition(_)), Some(chosen)) if !phase.is_placing() => match sectors(line) {
                Some(Ok(more)) => Self::Do(Intent::Act(Action::Salvo(chosen.iter().chain(more).collect()))),
                Some(Err(refusal)) => Self::Refused(refusal),
                None => Self::Refused(refusal),
            },
            (_, Err(refusal), _) => Self::Refused(refusal),
            (Phase::Joining, ..) => Self::Untimely,
            (Phase::Placing(_), Ok(position), _) => Self::Do(Intent::Place(position)),
            // In the window, choosing a sector again drops it from the salvo. Here it is more likely a mistake.
            (_, Ok(Position { sector, .. }), Some(chosen)) if chosen.contains(sector) => {
                Self::Refused(Refusal::AlreadyChosen(sector))
            }
            (_, Ok(position), _) => Self::Do(Intent::Fire(position.sector)),
        }
    }
}

/// Several sectors on one line, as `1,2 3,4 5,6` or `12 34 56`, if that is what it holds.
fn sectors(line: &str) -> Option<Result<Vec<Sector>, Refusal>> {
    let is_separator = |c: char| c.is_whitespace() || ",:;.()[]".contains(c);
    let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    // `12` is a whole sector, but `1,2` has been split in two.
    let words_each = if words.iter().all(|word| word.len() == 2) { 1 } else { 2 };
    if words.len() <= 2 || !words.len().is_multiple_of(words_each) {
        return None;
    }
    let read = |words: &[&str]| words.join(",").parse::<Position>().map(|position| position.sector);
    Some(words.chunks(words_each).map(read).collect())
}

pub fn is_quit(line: &str) -> bool {
    matches!(line.trim().trim_start_matches('/').to_lowercase().as_str(), "quit" | "salir")
}

pub fn is_yes(line: &str) -> bool {
    matches!(line.trim().to_lowercase().as_str(), "y" | "yes" | "s" | "si" | "sí")
}
