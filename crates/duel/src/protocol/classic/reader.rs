//! Finds messages in one connection's bytes, and keeps what lies between them to show in a warning.
//!
//! The messages are in Spanish: `Disparo:x:y` is a shot, `Agua:x:y` is water, and `Blanco:SHIP:x:y` is a hit.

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

/// What may stand before the coordinates, in lower case, and the answer that it gives. A shot gives none.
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

/// Far more bytes than any message has, even one that is padded with spaces.
const LONGEST_MESSAGE: usize = 128;

/// Reads one connection. A message is whole at its last digit, because many peers send no line end.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    /// The bytes since the last message or line end, from the first that is not blank.
    text: Vec<u8>,
    /// The two bytes that came before `text`. From a Java peer, they are the length of the message.
    before: [Option<u8>; 2],
    /// The message that the latest byte completed.
    just_completed: Option<(Message, Vec<u8>)>,
    framing: Option<Framing>,
}

impl Reader {
    /// What these bytes complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Heard> {
        let mut heard = Vec::new();
        for (index, &byte) in bytes.iter().enumerate() {
            heard.extend(self.take_byte(byte));
            let digit_follows = bytes.get(index + 1).is_some_and(u8::is_ascii_digit);
            if byte.is_ascii_digit() && !digit_follows {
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

    fn take_byte(&mut self, byte: u8) -> Option<Heard> {
        if let Some((message, mut text)) = self.just_completed.take() {
            if byte.is_ascii_digit() {
                text.push(byte);
                return Some(Heard::LateDigit(message, text));
            }
            self.learn_framing(byte);
        }
        if self.is_outside_messages(byte) {
            self.before = [self.before[1], Some(byte)];
            return self.finish();
        }
        self.text.push(byte);
        if self.text.len() < 2 * LONGEST_MESSAGE {
            return None;
        }
        // The older half is too far back to be part of a message. Giving it up keeps the text bounded.
        let older_half: Vec<u8> = self.text.drain(..LONGEST_MESSAGE).collect();
        rubbish(&older_half)
    }

    /// Takes note of the byte that follows a message.
    fn learn_framing(&mut self, byte: u8) {
        match (self.framing, byte) {
            (Some(Framing::Bare), b'\n' | b'\r') => self.framing = Some(Framing::Line),
            (Some(Framing::Bare), 0) => self.framing = Some(Framing::Nul),
            _ => {}
        }
    }

    /// Whether `byte` is padding or framing, which ends any text before it.
    fn is_outside_messages(&self, byte: u8) -> bool {
        let is_java_length = self.before[1] == Some(0) && byte.is_ascii_control();
        match (&self.text[..], byte) {
            ([], _) => is_blank(byte) || is_java_length,
            (_, b'\n' | b'\r') => true,
            // Two NULs in a row end any text. One does too, unless the text is UTF-16, which has one with each letter.
            ([.., 0], 0) => true,
            ([_, second, ..], 0) => *second != 0,
            _ => false,
        }
    }

    /// Looks for a message at the end of the text. What lies before it is rubbish.
    fn find_message(&mut self, heard: &mut Vec<Heard>) {
        // Blanks and letter case are ignored. `places` says where in the text each byte of `plain` stands.
        let places: Vec<usize> = (0..self.text.len()).filter(|&place| !is_blank(self.text[place])).collect();
        let plain: Vec<u8> = places.iter().map(|&place| self.text[place].to_ascii_lowercase()).collect();
        let Some((rest, y)) = split_coordinate(&plain) else { return };
        let Some((rest, x)) = split_coordinate(rest) else { return };
        let Some((head, answer)) = HEADS.iter().find(|(head, _)| rest.ends_with(head)) else { return };

        let start = places[rest.len() - head.len()];
        let text = self.text.split_off(start);
        heard.extend(self.finish());
        let before = mem::take(&mut self.before);
        let on_board = if let (&[x], &[y]) = (x, y) { sector(x, y) } else { None };
        let Some(target) = on_board else {
            heard.push(Heard::OffBoard(text));
            return;
        };
        let message = match *answer {
            Some(answer) => Message::Answer(target, answer),
            None => Message::Shot(target),
        };
        let framing = if is_java_length_of(&text, before) { Framing::Java } else { Framing::Bare };
        self.framing.get_or_insert(framing);
        self.just_completed = Some((message, text.clone()));
        heard.push(Heard::Message(message, text));
    }
}

/// Whether the two bytes `before` a message are its length, with or without a line end.
fn is_java_length_of(text: &[u8], before: [Option<u8>; 2]) -> bool {
    let [Some(0), Some(length)] = before else { return false };
    let lengths = text.len()..=text.len() + "\r\n".len();
    lengths.contains(&usize::from(length))
}

/// If `text` ends with a colon and a whole number, gives what comes before the colon, and the number.
fn split_coordinate(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let colon = text.iter().rposition(|&byte| byte == b':')?;
    let number = &text[colon + 1..];
    let digits = number.strip_prefix(b"-").unwrap_or(number);
    let is_number = !digits.is_empty() && digits.iter().all(u8::is_ascii_digit);
    is_number.then_some((&text[..colon], number))
}

fn rubbish(text: &[u8]) -> Option<Heard> {
    let text = trimmed(text);
    (!text.is_empty()).then(|| Heard::Rubbish(text.to_vec()))
}

/// The text without the blanks at its end.
fn trimmed(text: &[u8]) -> &[u8] {
    let last = text.iter().rposition(|&byte| !is_blank(byte));
    let length = last.map_or(0, |index| index + 1);
    &text[..length]
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, 0 | b' ' | b'\t'..=b'\r')
}
