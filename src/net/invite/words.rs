//! The words that codes are made of.
//!
//! Within a language no word begins another or is one slip of the fingers away from another. No word is in both.
//!
//! A *slip* is one typing mistake: a letter added, left out or changed, or two neighbours swapped.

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
    let mut nearest = "";
    let mut fewest_slips = usize::MAX;
    for &listed in list(language) {
        let slips = strsim::osa_distance(word, listed);
        // Of two that are equally near, the one that begins more like `word` wins.
        let wins_tie =
            slips == fewest_slips && strsim::jaro_winkler(word, listed) > strsim::jaro_winkler(word, nearest);
        if slips < fewest_slips || wins_tie {
            nearest = listed;
            fewest_slips = slips;
        }
    }
    (nearest, fewest_slips)
}
