//! The code of a challenge: a text of letters and digits alone, which no chat app takes for markup.
//!
//! A code is the word `bnhunt`, one digit for the version, three for the length of the body, and the body. The body
//! is the base 32 of a [`Packed`] in the format of the library postcard, followed by the CRC-32 of that.
//!
//! Since a code says where it starts and how long it is, it can be found among other words, and across line breaks.

use bnv2_rules::battle::{Action, Day, NAME_LIMIT, Ruleset};
use bnv2_rules::keys::{COMBO_KEYS_LIMIT, COMBO_NAME_LIMIT, Key};
use bnv2_rules::untrusted::tidy;
use data_encoding::BASE32_DNSSEC;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::daily::{fleet_from_bytes, fleet_to_bytes, sector_from_byte, sector_to_byte};
use super::ghost::LONGEST_STEP;
use super::{ActedCombo, ActedPress, Challenge, Ghost, Move, daily_fleet};

/// The most characters in a code. It leaves room within 900 for a site's address in front of it.
pub const CODE_LIMIT: usize = 820;
/// The most bytes of text that a code is looked for in.
pub const PASTE_LIMIT: usize = 10_000;

const OPENING: &str = "bnhunt";
const VERSION: char = '1';
const LENGTH_DIGITS: usize = 3;

/// Why a text gives no challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// The text is longer than [`PASTE_LIMIT`].
    TooLong,
    /// Nothing in the text begins as a code does.
    Missing,
    /// The code is of a version that a later release writes.
    TooNew,
    /// The text ends before the code does.
    CutShort,
    /// The code fails its checksum, or holds a fleet or a ghost that breaks the rules.
    Damaged,
}

/// What a code holds. Codes that have been sent depend on the order and the types of these fields.
#[derive(Serialize, Deserialize)]
struct Packed {
    /// A byte for each ship: see [`fleet_from_bytes`].
    fleet: [u8; 5],
    /// The [`Day::number`] of a daily hunt.
    day: Option<i32>,
    name: String,
    /// The ghost's actions. There are none if there is no ghost.
    actions: Vec<PackedAction>,
    combos: Vec<PackedCombo>,
}

#[derive(Serialize, Deserialize)]
struct PackedAction {
    aim: u8,
    /// 0 for a plain shot. For a weapon it is twice its place in the loadout, counted from 1, plus 1 if its combo
    /// armed it.
    kind: u8,
}

#[derive(Serialize, Deserialize)]
struct PackedCombo {
    /// The index of the action that it led to.
    action: u8,
    /// There is none if it is the name of that action's weapon.
    name: Option<String>,
    presses: Vec<PackedPress>,
}

#[derive(Serialize, Deserialize)]
struct PackedPress {
    /// The [`Key::byte`].
    key: u8,
    gap: u16,
    held: u16,
}

impl Challenge {
    /// Its code, of at most [`CODE_LIMIT`] characters. If the ghost's combos do not all fit, the last are left out.
    pub fn code(&self) -> String {
        let mut packed = Packed::of(self);
        loop {
            let code = packed.to_code();
            // Without combos it always fits: a ghost has 100 actions at most, and a name 96 bytes.
            if code.len() <= CODE_LIMIT || packed.combos.pop().is_none() {
                return code;
            }
        }
    }

    /// The first sound code in a text, in any letter case. Whatever is not a letter or a digit is passed over.
    pub fn read(text: &str) -> Result<Self, CodeError> {
        if text.len() > PASTE_LIMIT {
            return Err(CodeError::TooLong);
        }
        let mut bare = text.to_ascii_lowercase();
        bare.retain(|character| character.is_ascii_alphanumeric());

        let mut first_error = CodeError::Missing;
        for (start, _) in bare.match_indices(OPENING) {
            match read_after_opening(&bare[start + OPENING.len()..]) {
                Ok(challenge) => return Ok(challenge),
                Err(error) if first_error == CodeError::Missing => first_error = error,
                Err(_) => {}
            }
        }
        Err(first_error)
    }
}

/// Reads the code whose opening word came just before `text`, which has only lower-case letters and digits.
fn read_after_opening(text: &str) -> Result<Challenge, CodeError> {
    let mut characters = text.chars();
    match characters.next() {
        Some(VERSION) => {}
        Some('2'..='9') => return Err(CodeError::TooNew),
        Some(_) => return Err(CodeError::Damaged),
        None => return Err(CodeError::CutShort),
    }
    let (length, rest) = characters.as_str().split_at_checked(LENGTH_DIGITS).ok_or(CodeError::CutShort)?;
    let length: usize = length.parse().map_err(|_| CodeError::Damaged)?;
    if length > CODE_LIMIT {
        return Err(CodeError::Damaged);
    }
    let body = rest.get(..length).ok_or(CodeError::CutShort)?;
    let packed = Packed::from_body(body).ok_or(CodeError::Damaged)?;
    packed.unpack().ok_or(CodeError::Damaged)
}

impl Packed {
    fn of(challenge: &Challenge) -> Self {
        let moves = challenge.ghost.as_ref().map_or(&[][..], Ghost::moves);
        Self {
            fleet: fleet_to_bytes(&challenge.fleet),
            day: challenge.day.map(Day::number),
            name: tidy(&challenge.name, NAME_LIMIT),
            actions: moves.iter().filter_map(|made| PackedAction::of(&made.action)).collect(),
            combos: (0..=u8::MAX).zip(moves).filter_map(|(index, made)| PackedCombo::of(index, made)).collect(),
        }
    }

    fn to_code(&self) -> String {
        let mut bytes = postcard::to_allocvec(self).expect("every list knows its length");
        bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
        let body = BASE32_DNSSEC.encode(&bytes);
        format!("{OPENING}{VERSION}{:0LENGTH_DIGITS$}{body}", body.len())
    }

    fn from_body(body: &str) -> Option<Self> {
        let bytes = BASE32_DNSSEC.decode(body.as_bytes()).ok()?;
        let (content, checksum) = bytes.split_last_chunk()?;
        if crc32fast::hash(content) != u32::from_be_bytes(*checksum) {
            return None;
        }
        postcard::from_bytes(content).ok()
    }

    fn unpack(self) -> Option<Challenge> {
        let fleet = fleet_from_bytes(self.fleet)?;
        let day = match self.day {
            // Otherwise an easy fleet could be passed off as a day's.
            Some(number) => Some(Day::numbered(number).filter(|&day| daily_fleet(day) == fleet)?),
            None => None,
        };
        let mut actions = Vec::new();
        for packed in &self.actions {
            actions.push((packed.unpack()?, None));
        }
        for packed in &self.combos {
            let (action, combo) = actions.get_mut(usize::from(packed.action))?;
            *combo = Some(packed.unpack(action)?);
        }
        let ghost = if actions.is_empty() { None } else { Some(Ghost::acting(&fleet, actions)?) };
        Some(Challenge { fleet, day, name: tidy(&self.name, NAME_LIMIT), ghost })
    }
}

impl PackedAction {
    /// There is none for an action that the rules of a hunt do not have.
    fn of(action: &Action) -> Option<Self> {
        match *action {
            Action::Shot(target) => Some(Self { aim: sector_to_byte(target), kind: 0 }),
            Action::Weapon { weapon, aim, by_combo } => {
                let place = Ruleset::hunt().standard_loadout().place_of(weapon)? as u8 + 1;
                Some(Self { aim: sector_to_byte(aim), kind: 2 * place + u8::from(by_combo) })
            }
            _ => None,
        }
    }

    fn unpack(&self) -> Option<Action> {
        let aim = sector_from_byte(self.aim)?;
        if self.kind == 0 {
            return Some(Action::Shot(aim));
        }
        let index = usize::from(self.kind / 2).checked_sub(1)?;
        let weapon = *Ruleset::hunt().standard_loadout().get(index)?;
        Some(Action::Weapon { weapon, aim, by_combo: self.kind % 2 == 1 })
    }
}

impl PackedCombo {
    /// The combo of the move that has this index, if it has one.
    fn of(index: u8, made: &Move) -> Option<Self> {
        let combo = made.combo.as_ref().filter(|combo| combo.presses.len() <= COMBO_KEYS_LIMIT)?;
        let is_named_for_weapon = weapon_name(&made.action).is_some_and(|name| name == combo.name);
        let pack = |press: &ActedPress| PackedPress { key: press.key.byte(), gap: press.gap, held: press.held };
        Some(Self {
            action: index,
            name: if is_named_for_weapon { None } else { Some(combo.name.clone()) },
            presses: combo.presses.iter().map(pack).collect(),
        })
    }

    fn unpack(&self, action: &Action) -> Option<ActedCombo> {
        if !(1..=COMBO_KEYS_LIMIT).contains(&self.presses.len()) {
            return None;
        }
        let name = match &self.name {
            Some(name) => tidy(name, COMBO_NAME_LIMIT),
            None => weapon_name(action)?,
        };
        let mut presses = Vec::new();
        for &PackedPress { key, gap, held } in &self.presses {
            let key = Key::from_byte(key)?;
            presses.push(ActedPress { key, gap: gap.min(LONGEST_STEP), held: held.min(LONGEST_STEP) });
        }
        Some(ActedCombo { name, presses })
    }
}

fn weapon_name(action: &Action) -> Option<String> {
    action.weapon().map(|(weapon, _)| weapon.to_string())
}

/// A challenge is written as its code.
impl Serialize for Challenge {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.code())
    }
}

impl<'de> Deserialize<'de> for Challenge {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&String::deserialize(deserializer)?).map_err(|_| de::Error::custom("not the code of a hunt"))
    }
}
