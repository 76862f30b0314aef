//! The six words of an invitation.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::words::{self, WordList};
use crate::text::Language;

/// How many words a code has. Each is worth 11 bits.
pub const LENGTH: usize = 6;

/// Six words of one list. It is a secret, so `Debug` leaves them out.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code {
    language: WordList,
    /// The index of each word in its list.
    places: [u16; LENGTH],
}

impl Code {
    pub fn random(language: Language) -> Result<Self, getrandom::Error> {
        let mut places = [0; LENGTH];
        for place in &mut places {
            *place = (getrandom::u32()? as usize % words::COUNT) as u16;
        }
        Ok(Self { language: WordList::for_speaker_of(language), places })
    }

    /// The code of exactly these words, spelled as in the list.
    pub(super) fn of(language: WordList, given: &[&str]) -> Option<Self> {
        let place = |word| words::list(language).binary_search(word).ok().map(|place| place as u16);
        let places: Vec<u16> = given.iter().map(place).collect::<Option<_>>()?;
        Some(Self { language, places: places.try_into().ok()? })
    }

    pub fn words(&self) -> [&'static str; LENGTH] {
        self.places.map(|place| words::list(self.language)[usize::from(place)])
    }

    /// The command that the guest types to join. `relay` is `None` for the public relays, which need no option.
    pub fn command(&self, relay: Option<&str>) -> String {
        match relay.and_then(|relay| shlex::try_quote(relay).ok()) {
            Some(relay) => format!("bnv2 join {self} --relay {relay}"),
            None => format!("bnv2 join {self}"),
        }
    }
}

/// The words, joined by hyphens.
impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.words().join("-"))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Code").finish_non_exhaustive()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        let given: Vec<&str> = stored.split('-').collect();
        WordList::ALL.into_iter().find_map(|language| Self::of(language, &given)).ok_or("not a code")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_word_of_the_list_comes_up_in_every_place() {
        let mut seen = HashSet::new();
        for _ in 0..80_000 {
            seen.extend(Code::random(Language::named("es").unwrap()).unwrap().words().into_iter().enumerate());
        }
        assert_eq!(seen.len(), LENGTH * words::COUNT);
    }

    #[test]
    fn a_code_is_stored_as_its_words_and_never_logged() {
        let code = Code::random(Language::fallback()).unwrap();
        let stored = serde_json::to_string(&code).unwrap();
        assert_eq!(stored, format!("\"{}\"", code.words().join("-")));
        assert_eq!(serde_json::from_str::<Code>(&stored).unwrap(), code);
        assert!(serde_json::from_str::<Code>("\"ancla-faro\"").is_err());
        assert_eq!(format!("{code:?}"), "Code { .. }");
    }
}
