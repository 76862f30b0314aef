//! Finds messages in one connection's bytes, and keeps what lies between them for quoting.

use std::mem;

use bnv2_rules::battle::{Answer, Ship};

use super::{Framing, Message, sector};

/// What a [`Reader`] finds, with the bytes as they came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Message(Message, Vec<u8>),
    /// It would be a message, but a coordinate is not one digit.
    OffBoard(Vec<u8>),
    /// A digit followed this message after it had been taken as whole.
    LateDigit(Message, Vec<u8>),
    /// Bytes that belong to no message.
    Rubbish(Vec<u8>),
}

const CARRIER: Option<Answer> = Some(Answer::Hit(Ship::Carrier));

/// What may stand before the coordinates, and its answer unless it is a shot.
const HEADS: [(&[u8], Option<Answer>); 12] = [
    (b"disparo", None),
    (b"agua", Some(Answer::Water)),
    (b"blanco:crucero", Some(Answer::Hit(Ship::Cruiser))),
    (b"blanco:submarino", Some(Answer::Hit(Ship::Submarine))),
    (b"blanco:porta-avion", CARRIER),
    (b"blanco:portaavion", CARRIER),
    (b"blanco:porta-aviones", CARRIER),
    (b"blanco:portaaviones", CARRIER),
    // ó and Ó, in UTF-8 and then in Latin-1.
    (b"blanco:porta-avi\xC3\xB3n", CARRIER),
    (b"blanco:porta-avi\xC3\x93n", CARRIER),
    (b"blanco:porta-avi\xF3n", CARRIER),
    (b"blanco:porta-avi\xD3n", CARRIER),
];

/// Far more than a message has, with all its spaces.
const LONGEST: usize = 128;

/// A message is whole at its last digit, so that nothing waits for a line end.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    /// The bytes since the last message or line end, from the first that is not blank.
    text: Vec<u8>,
    /// The two bytes that came before `text`.
    before: [Option<u8>; 2],
    /// The message that the latest byte completed.
    latest: Option<(Message, Vec<u8>)>,
    framing: Option<Framing>,
}

impl Reader {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Heard> {
        let mut heard = Vec::new();
        for (index, &byte) in bytes.iter().enumerate() {
            heard.extend(self.take(byte));
            if byte.is_ascii_digit() && !bytes.get(index + 1).is_some_and(u8::is_ascii_digit) {
                self.find_message(&mut heard);
            }
        }
        heard
    }

    /// The bytes that make no message so far.
    pub fn unfinished(&self) -> &[u8] {
        trimmed(&self.text)
    }

    /// Gives those bytes up, since no more will come.
    pub fn finish(&mut self) -> Option<Heard> {
        rubbish(&mem::take(&mut self.text))
    }

    /// How the peer marks its messages off, once it has sent one.
    pub fn framing(&self) -> Option<Framing> {
        self.framing
    }

    fn take(&mut self, byte: u8) -> Option<Heard> {
        if let Some((message, text)) = self.latest.take() {
            match byte {
                b'0'..=b'9' => return Some(Heard::LateDigit(message, [&text[..], &[byte]].concat())),
                _ if self.framing != Some(Framing::Bare) => {}
                b'\n' | b'\r' => self.framing = Some(Framing::Line),
                0 => self.framing = Some(Framing::Nul),
                _ => {}
            }
        }
        if self.is_outside_messages(byte) {
            self.before = [self.before[1], Some(byte)];
            return self.finish();
        }
        self.text.push(byte);
        if self.text.len() < 2 * LONGEST {
            return None;
        }
        rubbish(&Vec::from_iter(self.text.drain(..LONGEST)))
    }

    fn is_outside_messages(&self, byte: u8) -> bool {
        match (&self.text[..], byte) {
            ([], _) => is_blank(byte) || self.before[1] == Some(0) && byte.is_ascii_control(),
            (_, b'\n' | b'\r') | ([.., 0], 0) => true,
            // In UTF-16, a NUL comes with every letter.
            ([_, second, ..], 0) => *second != 0,
            _ => false,
        }
    }

    /// Looks for a message at the end of the text. What lies before it is rubbish.
    fn find_message(&mut self, heard: &mut Vec<Heard>) {
        let places: Vec<usize> = (0..self.text.len()).filter(|&place| !is_blank(self.text[place])).collect();
        let plain: Vec<u8> = places.iter().map(|&place| self.text[place].to_ascii_lowercase()).collect();
        let Some((rest, y)) = split_coordinate(&plain) else { return };
        let Some((rest, x)) = split_coordinate(rest) else { return };
        let Some((head, answer)) = HEADS.iter().find(|(head, _)| rest.ends_with(head)) else { return };

        let text = self.text.split_off(places[rest.len() - head.len()]);
        heard.extend(self.finish());
        let has_length = matches!(mem::take(&mut self.before), [Some(0), Some(length)]
            if (text.len()..=text.len() + "\r\n".len()).contains(&length.into()));
        let on_board = if let (&[x], &[y]) = (x, y) { sector(x, y) } else { None };
        let Some(target) = on_board else { return heard.push(Heard::OffBoard(text)) };
        let message = answer.map_or(Message::Shot(target), |answer| Message::Answer(target, answer));
        self.framing.get_or_insert(if has_length { Framing::Java } else { Framing::Bare });
        self.latest = Some((message, text.clone()));
        heard.push(Heard::Message(message, text));
    }
}

/// Parts `text` at the colon before the whole number that it ends with.
fn split_coordinate(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let colon = text.iter().rposition(|&byte| byte == b':')?;
    let number = &text[colon + 1..];
    let digits = number.strip_prefix(b"-").unwrap_or(number);
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some((&text[..colon], number))
}

fn rubbish(text: &[u8]) -> Option<Heard> {
    Some(trimmed(text)).filter(|text| !text.is_empty()).map(|text| Heard::Rubbish(text.to_vec()))
}

fn trimmed(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|&byte| !is_blank(byte)).map_or(0, |last| last + 1)]
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, 0 | b' ' | b'\t'..=b'\r')
}
