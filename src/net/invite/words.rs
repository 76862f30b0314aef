//! The words that codes are made of.
//!
//! Within a language no word begins another or is one slip of the fingers away from another. No word is in both.

use std::sync::LazyLock;

use crate::text::Language;

/// The length of each list. It is a power of two, so that random bits choose evenly.
pub const COUNT: usize = 2048;

/// A language that codes are made in. Every copy of the game must know the same lists, so a translation adds none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordList {
    Spanish,
    English,
}

impl WordList {
    pub const ALL: [Self; 2] = [Self::Spanish, Self::English];

    /// The list for a host who speaks `language`.
    pub fn for_speaker_of(language: Language) -> Self {
        if language.id().split('-').next() == Some("es") { Self::Spanish } else { Self::English }
    }
}

/// In alphabetical order, in lower case and without accents.
pub fn list(language: WordList) -> &'static [&'static str] {
    static ES: LazyLock<Vec<&str>> = LazyLock::new(|| include_str!("../../../assets/words/es.txt").lines().collect());
    static EN: LazyLock<Vec<&str>> = LazyLock::new(|| include_str!("../../../assets/words/en.txt").lines().collect());
    match language {
        WordList::Spanish => &ES,
        WordList::English => &EN,
    }
}

pub fn find(language: WordList, word: &str) -> Option<&'static str> {
    let list = list(language);
    list.binary_search(&word).ok().map(|index| list[index])
}

/// The listed word that the fewest slips turn into `word`, and how many that takes.
pub fn nearest(language: WordList, word: &str) -> (&'static str, usize) {
    let mut best = ("", usize::MAX);
    for &listed in list(language) {
        let slips = strsim::osa_distance(word, listed);
        if slips < best.1 || slips == best.1 && strsim::jaro_winkler(word, listed) > strsim::jaro_winkler(word, best.0)
        {
            best = (listed, slips);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_list_is_whole_sorted_and_plain() {
        for language in WordList::ALL {
            let list = list(language);
            assert_eq!(list.len(), COUNT);
            assert!(list.is_sorted());
            for word in list {
                assert!((4..=9).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase()), "{word}");
            }
            for pair in list.windows(2) {
                assert!(!pair[1].starts_with(pair[0]), "{pair:?}");
            }
        }
        assert_eq!(list(WordList::Spanish).iter().find(|word| find(WordList::English, word).is_some()), None);
    }

    #[test]
    fn no_single_slip_turns_a_word_into_another() {
        for language in WordList::ALL {
            for &word in list(language) {
                // A letter too many is one too few, seen from the longer word.
                for at in 0..word.len() {
                    let (before, after) = (&word[..at], &word[at + 1..]);
                    let mut slips = vec![format!("{before}{after}")];
                    slips.extend(('a'..='z').map(|letter| format!("{before}{letter}{after}")));
                    if !after.is_empty() {
                        slips.push(format!("{before}{}{}{}", &after[..1], &word[at..=at], &after[1..]));
                    }
                    for slip in slips {
                        assert!(slip == word || find(language, &slip).is_none(), "{word} and {slip}");
                    }
                }
            }
        }
    }

    /// A copy with other lists would refuse the codes that this one makes.
    #[test]
    fn the_lists_never_change() {
        let all = WordList::ALL.map(|language| list(language).join(" ")).join(" ");
        assert_eq!(crc32fast::hash(all.as_bytes()), 0xc15fbe86);
    }
}
