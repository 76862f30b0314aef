//! One move of an online match: its line on the wire, and its letters in a history.
//!
//! A *history* is the moves of a round as one short text, which the two sides compare when they reconnect.

use std::fmt;

use bnv2_rules::battle::{Action, Answer, Event, Loadout, Match, Sector, Ship, Turn, Weapon};

use crate::protocol::classic::Message;
use crate::protocol::online::Note;

/// The letter of each answer in a history. The protocol fixes them. `Unnamed` is a hit that does not say on which ship.
const ANSWERS: [(char, Answer); 8] = [
    ('w', Answer::Water),
    ('b', Answer::Unnamed { sunk: false }),
    ('h', Answer::Unnamed { sunk: true }),
    ('p', Answer::Hit(Ship::Carrier)),
    ('a', Answer::Hit(Ship::Battleship)),
    ('c', Answer::Hit(Ship::Cruiser)),
    ('s', Answer::Hit(Ship::Submarine)),
    ('d', Answer::Hit(Ship::Destroyer)),
];

/// One step of a round that both sides must agree on.
pub enum Move {
    /// A weapon or a salvo, ahead of its shots.
    Declared(Action),
    /// A shot or an answer.
    Plain(Message),
}

impl Move {
    pub fn to_bytes(&self) -> Vec<u8> {
        match self {
            Self::Declared(action) => Note::declaring(action).to_bytes(),
            Self::Plain(message) => message.to_bytes(),
        }
    }

    /// Takes the move that `state` waits for off the front of a history.
    pub fn read(text: &mut &str, state: &Match) -> Option<Event> {
        match state.turn() {
            Turn::Answer(by, _) => {
                let (_, answer) = ANSWERS.into_iter().find(|&(letter, _)| skip(text, letter))?;
                Some(Event::Answered(by, answer))
            }
            Turn::Act(by) if skip(text, '[') => {
                let action = read_action(text, state.loadout(by))?;
                skip(text, ']').then_some(Event::Declared(by, action))
            }
            Turn::Act(by) | Turn::Fire(by, _) => Some(Event::Fired(by, read_sector(text)?)),
            Turn::NotYet | Turn::Either | Turn::Count(..) | Turn::Over => None,
        }
    }
}

/// `34` for a shot, `w` for its answer, `[H*34]` for a weapon by its combo, and `[345566]` for a salvo.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digits = |sector: &Sector| format!("{}{}", sector.x(), sector.y());
        match self {
            Self::Plain(Message::Shot(target)) => f.write_str(&digits(target)),
            Self::Plain(Message::Answer(_, answer)) => {
                let known = ANSWERS.into_iter().find(|(_, each)| each == answer);
                write!(f, "{}", known.map_or('?', |(letter, _)| letter))
            }
            Self::Declared(Action::Weapon { weapon, aim, by_combo }) => {
                let combo_mark = if *by_combo { "*" } else { "" };
                write!(f, "[{}{combo_mark}{}]", initial(weapon), digits(aim))
            }
            Self::Declared(Action::Salvo(targets)) => write!(f, "[{}]", targets.iter().map(digits).collect::<String>()),
            Self::Declared(Action::Shot(target)) => write!(f, "[{}]", digits(target)),
        }
    }
}

/// The first letter of a weapon's name. It tells the standard weapons apart, and an online match has no others.
fn initial(weapon: &Weapon) -> char {
    weapon.id().chars().next().unwrap_or_default().to_ascii_uppercase()
}

fn read_action(text: &mut &str, loadout: &Loadout) -> Option<Action> {
    match loadout.iter().copied().find(|weapon| skip(text, initial(weapon))) {
        Some(weapon) => {
            let by_combo = skip(text, '*');
            let aim = read_sector(text)?;
            Some(Action::Weapon { weapon, by_combo, aim })
        }
        None => Some(Action::Salvo(std::iter::from_fn(|| read_sector(text)).collect())),
    }
}

fn read_sector(text: &mut &str) -> Option<Sector> {
    let mut characters = text.chars();
    let x = characters.next()?.to_digit(10)?;
    let y = characters.next()?.to_digit(10)?;
    let sector = Sector::new(x, y)?;
    *text = characters.as_str();
    Some(sector)
}

/// Takes `wanted` off the front of `text` if it is there, and says whether it was.
fn skip(text: &mut &str, wanted: char) -> bool {
    let Some(rest) = text.strip_prefix(wanted) else { return false };
    *text = rest;
    true
}
