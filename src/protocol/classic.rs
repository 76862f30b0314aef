//! The three classic messages: written strictly, and read as loosely as other programs write them.

use std::fmt;

use crate::battle::{Answer, Sector, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Shot(Sector),
    Answer(Sector, Answer),
}

impl Message {
    /// The message and its line end.
    pub fn to_bytes(self) -> Vec<u8> {
        format!("{self}\n").into_bytes()
    }

    /// Reads a message spelled exactly as it is written, for a ship of any fleet.
    pub fn from_exact(line: &str) -> Option<Self> {
        let [.., b':', x, b':', y] = line.as_bytes() else { return None };
        let sector = sector(*x, *y)?;
        match line.get(..line.len() - 4)? {
            "Disparo" => Some(Self::Shot(sector)),
            "Agua" => Some(Self::Answer(sector, Answer::Water)),
            "Blanco:Barco" => Some(Self::Answer(sector, Answer::Unnamed { sunk: false })),
            "Hundido:Barco" => Some(Self::Answer(sector, Answer::Unnamed { sunk: true })),
            head => Some(Self::Answer(sector, Answer::Hit(ship_named(head.strip_prefix("Blanco:")?)?))),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Shot(sector) | Self::Answer(sector, _)) = self;
        match self {
            Self::Shot(_) => f.write_str("Disparo"),
            Self::Answer(_, Answer::Water) => f.write_str("Agua"),
            Self::Answer(_, Answer::Unnamed { sunk: false }) => f.write_str("Blanco:Barco"),
            Self::Answer(_, Answer::Unnamed { sunk: true }) => f.write_str("Hundido:Barco"),
            Self::Answer(_, Answer::Hit(ship)) => write!(f, "Blanco:{}", ship.wire_name()),
        }?;
        write!(f, ":{}:{}", sector.x(), sector.y())
    }
}

pub(super) fn ship_named(name: &str) -> Option<Ship> {
    Ship::ALL.into_iter().find(|ship| ship.wire_name() == name)
}

fn sector(x: u8, y: u8) -> Option<Sector> {
    Sector::new(x.checked_sub(b'0')?, y.checked_sub(b'0')?)
}

/// What a [`Reader`] finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard {
    Message(Message),
    /// A run of bytes that belong to no message.
    Rubbish,
}

const CARRIER: Option<Answer> = Some(Answer::Hit(Ship::Carrier));

/// Each spelling, with `#` for a digit, and its answer unless it is a shot.
const SPELLINGS: [(&[u8], Option<Answer>); 12] = [
    (b"disparo:#:#", None),
    (b"agua:#:#", Some(Answer::Water)),
    (b"blanco:crucero:#:#", Some(Answer::Hit(Ship::Cruiser))),
    (b"blanco:submarino:#:#", Some(Answer::Hit(Ship::Submarine))),
    (b"blanco:porta-avion:#:#", CARRIER),
    (b"blanco:portaavion:#:#", CARRIER),
    (b"blanco:porta-aviones:#:#", CARRIER),
    (b"blanco:portaaviones:#:#", CARRIER),
    // ó and Ó, in UTF-8 and then in Latin-1.
    (b"blanco:porta-avi\xC3\xB3n:#:#", CARRIER),
    (b"blanco:porta-avi\xC3\x93n:#:#", CARRIER),
    (b"blanco:porta-avi\xF3n:#:#", CARRIER),
    (b"blanco:porta-avi\xD3n:#:#", CARRIER),
];

/// Finds messages in one connection's bytes. A message is whole at its last digit.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    /// Always the beginning of some spelling.
    begun: Vec<u8>,
}

impl Reader {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Heard> {
        let mut heard = Vec::new();
        for byte in bytes.iter().filter(|byte| !matches!(byte, 0 | b' ' | b'\t'..=b'\r')) {
            self.begun.push(byte.to_ascii_lowercase());
            // What is left after dropping a byte may begin the next message. Nothing at all always does.
            let (spelling, answer) = loop {
                if let Some(found) = SPELLINGS.iter().find(|(spelling, _)| begins(spelling, &self.begun)) {
                    break found;
                }
                self.begun.remove(0);
                if heard.last() != Some(&Heard::Rubbish) {
                    heard.push(Heard::Rubbish);
                }
            };
            if let (true, &[.., x, _, y]) = (self.begun.len() == spelling.len(), &self.begun[..]) {
                let message = |at| answer.map_or(Message::Shot(at), |answer| Message::Answer(at, answer));
                heard.extend(sector(x, y).map(message).map(Heard::Message));
                self.begun.clear();
            }
        }
        heard
    }
}

fn begins(spelling: &[u8], bytes: &[u8]) -> bool {
    let fits = |(wanted, byte): (&u8, &u8)| if *wanted == b'#' { byte.is_ascii_digit() } else { wanted == byte };
    bytes.len() <= spelling.len() && spelling.iter().zip(bytes).all(fits)
}
