//! Reading a code as people type or paste it, and telling it from an address.
//!
//! A word is *listed* if it is in one of the word lists that codes are made from. A *slip* is one typing mistake: a
//! letter added, left out or changed, or two swapped.

use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::code::{Code, LENGTH};
use super::relay_option::{RelayOptions, is_dash};
use super::target::{Joining, LinkError, Target};
use super::words::{self, WordList};
use crate::text::{tidy, tr};

/// The most characters that may be pasted. It is enough for a whole email, because an invitation that is cut short could
/// lose the URL of its relay.
pub const PASTE_LIMIT: usize = 10_000;
/// No more characters than these are searched for a code.
const TEXT_LIMIT: usize = 2000;
/// No more characters than these are kept of one word.
const WORD_LIMIT: usize = 30;
/// With so many listed words, a text is taken to be meant as a code.
const ENOUGH_LISTED: usize = 4;
/// In a sentence, a word within this many slips of a listed one is taken for a mistyped word of the code, and not for
/// part of the sentence.
const MOST_SLIPS: usize = 2;

/// What a player who joins has entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// A pasted command may name its relay too.
    Code { code: Code, relay: Option<String> },
    /// The invitation in a link to the game's page.
    Link(Joining),
    /// Anything that is not meant as a code. It is checked when it is dialled.
    Address(String),
}

/// What is wrong with something that is meant as a code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeError {
    UnknownWord {
        word: String,
        nearest: &'static str,
    },
    /// It has this many words, and not six.
    Length(usize),
    /// The text holds different codes.
    Several,
    /// The text names a relay, and it is not clear which.
    Relay,
    /// The text holds a link that is damaged.
    Link(Box<LinkError>),
    /// The text holds a link to a hunt.
    NotAnInvitation,
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::UnknownWord { word, nearest } => {
                tr!("code-unknown-word", word = tidy(word, WORD_LIMIT), nearest = *nearest)
            }
            Self::Length(count) => tr!("code-length", count = *count),
            Self::Several => tr!("code-several"),
            Self::Relay => tr!("code-relay"),
            Self::Link(error) => error.to_string(),
            Self::NotAnInvitation => tr!("link-not-invitation"),
        })
    }
}

impl std::error::Error for CodeError {}

impl Destination {
    /// Takes a code of either language in any letter case, with or without accents, however its words
    /// are separated, and with other text around it. The code may be in a link.
    pub fn read(entered: &str) -> Result<Self, CodeError> {
        match Target::find(entered) {
            Some(Ok(Target::Join(joining))) => return Ok(Self::Link(joining)),
            Some(Ok(Target::Hunt(_) | Target::Daily)) => return Err(CodeError::NotAnInvitation),
            Some(Err(error)) => return Err(CodeError::Link(Box::new(error))),
            None => {}
        }
        let options = RelayOptions::take_from(entered);
        match read_code(&fold(&options.other_text))? {
            Some(code) => Ok(Self::Code { code, relay: options.relay().map_err(|_| CodeError::Relay)? }),
            None => Ok(Self::Address(entered.trim().to_owned())),
        }
    }
}

/// The code in a text that is known to be meant as one.
pub(super) fn read_required_code(text: &str) -> Result<Code, CodeError> {
    let text = fold(text);
    match read_code(&text)? {
        Some(code) => Ok(code),
        None => find_code(&text, Words::in_likeliest_list(&text).language),
    }
}

/// `None` if the text is not meant as a code.
fn read_code(text: &str) -> Result<Option<Code>, CodeError> {
    let mut whole_codes = find_whole_codes(text);
    if let Some(code) = whole_codes.next() {
        // A reply may quote an earlier invitation, and nothing says which of them a relay belongs to.
        if whole_codes.any(|other| other != code) {
            return Err(CodeError::Several);
        }
        return Ok(Some(code));
    }
    // What is left may be a code with a mistake in it, or one that is written in another way.
    let text = text.rsplit("bnv2 join ").next().unwrap_or_default();
    let text = text.split(" --").next().unwrap_or_default().trim();
    let all = Words::in_likeliest_list(text);
    if !is_meant_as_code(text, &all) {
        return Ok(None);
    }
    find_code(text, all.language).map(Some)
}

/// Six listed words with only hyphens between them are a code, whatever stands around them and in whatever language.
fn find_whole_codes(text: &str) -> impl Iterator<Item = Code> {
    text.split(ends_chain).filter_map(|chain| {
        let words: Vec<&str> = chain.split('-').filter(|word| !word.is_empty()).collect();
        WordList::ALL.into_iter().find_map(|language| Code::of(language, &words))
    })
}

/// A chain is a run of words with only hyphens between them.
fn ends_chain(c: char) -> bool {
    !c.is_alphanumeric() && c != '-'
}

/// Lower case without accents, and with one kind of hyphen.
fn fold(text: &str) -> String {
    let mut folded = String::new();
    for c in text.nfkd().take(TEXT_LIMIT) {
        match c {
            c if is_dash(c) => folded.push('-'),
            c if is_combining_mark(c) => {}
            c => folded.extend(c.to_lowercase()),
        }
    }
    folded
}

/// Whether `text`, whose words are `all`, is an attempt at a code and not an address.
fn is_meant_as_code(text: &str, all: &Words) -> bool {
    let has_only_letters = all.words.iter().all(|word| word.chars().all(char::is_alphabetic));
    if text.contains(char::is_whitespace) {
        all.listed() >= 2 || has_only_letters && all.words.len() == LENGTH
    } else if text.trim_end_matches('.').contains(['.', ':']) {
        // A host's name may have listed words in it too.
        all.listed() >= LENGTH
    } else {
        all.listed() >= ENOUGH_LISTED || has_only_letters && all.words.len() == LENGTH
    }
}

/// Finds the code in `text`. The words around a code may be listed too, so it first tries each run of six words that
/// hyphens or punctuation set apart, and only then any six in a row.
fn find_code(text: &str, language: WordList) -> Result<Code, CodeError> {
    let ends_phrase = |c: char| ends_chain(c) && c != ' ';
    let chains = text.split(ends_chain).map(|chain| Words::of(chain, language));
    let phrases = text.split(ends_phrase).map(|phrase| Words::of(phrase, language));
    let all = Words::of(text, language);
    for part in chains.chain(phrases) {
        if part.words.len() == LENGTH && part.listed() >= ENOUGH_LISTED {
            return part.code();
        }
    }
    if all.words.len() <= LENGTH {
        return all.code();
    }
    // The code is somewhere inside a sentence, so every six words in a row are tried.
    let sixes = all.words.windows(LENGTH).map(|six| Words { language, words: six.to_vec() });
    let whole: Vec<Code> = sixes.clone().filter(|six| six.listed() == LENGTH).flat_map(|six| six.code()).collect();
    match whole[..] {
        [] => {}
        [code] => return Ok(code),
        _ => return Err(CodeError::Length(LENGTH + whole.len() - 1)),
    }
    for six in sixes {
        if six.listed() == LENGTH - 1 && six.has_slip() {
            return six.code();
        }
    }
    match all.listed() {
        LENGTH => Err(CodeError::Length(all.words.len())),
        listed => Err(CodeError::Length(listed)),
    }
}

/// The words of some text, to be looked up in one list.
struct Words {
    language: WordList,
    words: Vec<String>,
}

impl Words {
    fn of(text: &str, language: WordList) -> Self {
        let mut words: Vec<String> = Vec::new();
        for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
            match words.last_mut() {
                // Whoever hears "lighthouse" may write two words.
                Some(last) if words::find(language, &format!("{last}{word}")).is_some() => last.push_str(word),
                _ => words.push(word.chars().take(WORD_LIMIT).collect()),
            }
        }
        Self { language, words }
    }

    /// The words of `text`, with the list that has the most of them.
    fn in_likeliest_list(text: &str) -> Self {
        let [spanish, english] = WordList::ALL.map(|language| Self::of(text, language));
        if english.listed() > spanish.listed() { english } else { spanish }
    }

    fn unlisted(&self) -> impl Iterator<Item = &String> {
        self.words.iter().filter(|word| words::find(self.language, word).is_none())
    }

    /// How many of the words are in the list.
    fn listed(&self) -> usize {
        self.words.len() - self.unlisted().count()
    }

    /// Whether a word that is not listed is near enough to one that is to be a slip. A short word gets less leeway.
    fn has_slip(&self) -> bool {
        self.unlisted().any(|word| {
            let (_, slips) = words::nearest(self.language, word);
            slips <= MOST_SLIPS.min((word.len() + 1) / 3)
        })
    }

    fn code(&self) -> Result<Code, CodeError> {
        if let Some(word) = self.unlisted().next() {
            return Err(CodeError::UnknownWord { word: word.clone(), nearest: words::nearest(self.language, word).0 });
        }
        let given: Vec<&str> = self.words.iter().map(String::as_str).collect();
        Code::of(self.language, &given).ok_or(CodeError::Length(given.len()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::proptest;

    use super::*;

    const SPANISH: &str = "ancla-faro-brisa-timon-coral-vela";
    const ENGLISH: &str = "anchor-lifeboat-breeze-compass-island-voyage";

    fn code(text: &str) -> Result<Destination, CodeError> {
        Ok(Destination::Code { code: Code::try_from(text.to_owned()).unwrap(), relay: None })
    }

    fn unknown(word: &str, nearest: &'static str) -> Result<Destination, CodeError> {
        Err(CodeError::UnknownWord { word: word.into(), nearest })
    }

    #[test]
    fn a_code_is_read_however_it_is_typed_or_pasted() {
        for typed in [
            SPANISH,
            " ANCLA FARO  BRISA TIMÓN CORAL VELA\r\n",
            "Ancla, faro, brisa, timo\u{301}n, coral, vela.",
            "ancla\u{2011}faro–brisa—timon-coral-\nvela\u{200E}",
            "ancla-faro-brisa-timon coral vela",
            "ancla.faro.brisa.timon.coral.vela",
            "Dile a tu amigo:  bnv2 join ancla-faro-brisa-timon-coral-vela --name Amigo",
            "[21:03] Ana: amigo «ancla-faro-brisa-timon-coral-vela» ¡rápido!",
            "mi código: ancla faro brisa timon coral vela, amigo",
            "es ancla faro brisa timon coral vela y ya",
            "codigo ancla-faro-brisa-timon-coral-vela amigo",
            "Hi brother, quick message from my phone: tonight after school the secret code is ancla-faro-brisa-timon-coral-vela",
            "join me -- ancla-faro-brisa-timon-coral-vela",
            "bnv2 --lang es join ancla-faro-brisa-timon-coral-vela",
            "ancla-faro-brisa-timon-coral-vela (run bnv2 join with it)",
        ] {
            assert_eq!(Destination::read(typed), code(SPANISH), "{typed}");
        }
        for typed in ["`anchor-lifeboat-breeze-compass-island-voyage`", "anchor life boat breeze compass island voyage"]
        {
            assert_eq!(Destination::read(typed), code(ENGLISH), "{typed}");
        }
    }

    #[test]
    fn a_pasted_command_brings_its_relay() {
        let code = Code::try_from(SPANISH.to_owned()).unwrap();
        for url in ["http://192.0.2.1:3340", "https://[2001:db8::1]", "https://faro.example,https://vela.example"] {
            let command = code.command(Some(url));
            for pasted in [format!("`{command}`."), command.replace("--", "—"), command.replace("relay ", "relay=")] {
                assert_eq!(Destination::read(&pasted), Ok(Destination::Code { code, relay: Some(url.into()) }));
            }
        }
    }

    fn relay_of(pasted: &str) -> Result<Option<String>, CodeError> {
        match Destination::read(pasted)? {
            Destination::Code { code, relay } if code.to_string() == SPANISH => Ok(relay),
            other => panic!("{pasted:?} is read as {other:?}"),
        }
    }

    #[test]
    fn the_relay_is_found_in_whatever_a_chat_or_a_mail_has_wrapped_round_it() {
        for url in ["http://192.0.2.1:3340", "https://my-relay.example.org", "https://[2001:db8::1]"] {
            for wrapped in [
                "> bnv2 join CODE --relay\n> URL\n> \n> See you there",
                ">> bnv2 join CODE\r\n>> --relay\r\n>> URL\r\n",
                "bnv2 join CODE --relay > URL",
                "bnv2 join CODE --\n> relay URL",
                "bnv2 join CODE --relay \\\n  URL",
                "bnv2 join CODE --relay <URL>",
                "bnv2 join CODE --relay URL<URL/>",
                "bnv2 join CODE --relay URL <URL/>",
                "bnv2 join CODE --relay <URL|a link>",
                "bnv2 join CODE --relay [URL](URL)",
                "*bnv2 join CODE \\-\\-relay _URL_*",
                "bnv2 join CODE \u{2011}\u{2011}relay\u{A0}“URL”",
                "bnv2 join CODE -relay \u{2066}URL\u{2069}?",
                "Bnv2 join CODE —Relay URL, ¿vale?",
                "The code is CODE, relay: URL",
                "bnv2 --relay URL join CODE",
                "bnv2 join CODE --relay URL\n[21:03] Ana: come\nGet the app at https://app.example",
                "Again: bnv2 join CODE --relay URL\n\nAna wrote:\n> bnv2 join CODE --relay URL",
                "> bnv2 join ancla-faro-brisa-\n> timon-coral-vela\n> --relay URL",
            ] {
                let pasted = wrapped.replace("CODE", SPANISH).replace("URL", url);
                assert_eq!(relay_of(&pasted), Ok(Some(url.into())), "{pasted}");
            }
        }
        let two = format!("{SPANISH} --relay https://a.example,\n> https://b.example");
        assert_eq!(relay_of(&two), Ok(Some("https://a.example,https://b.example".into())));
        assert_eq!(relay_of(&format!("{SPANISH}, at the public relay.\nSent from https://mail.example")), Ok(None));
    }

    #[test]
    fn a_command_that_is_cut_anywhere_gives_its_own_relay_or_an_error() {
        for url in ["http://192.0.2.1:3340", "https://relay.example.org", "https://a.example,https://b.example"] {
            let command = format!("bnv2 join {SPANISH} --relay {url}");
            for cut in command.find(" --").unwrap()..command.len() {
                for line_end in ["\n", "\r\n> ", "=\n", " "] {
                    let pasted = format!("{}{line_end}{}", &command[..cut], &command[cut..]);
                    let is_word = url.ends_with(&command[cut..]) && command[cut..].chars().all(char::is_alphabetic);
                    // After a mere space, the last letters of a name cannot be told from a word of the message.
                    if is_word && line_end == " " {
                        continue;
                    }
                    let read = relay_of(&pasted);
                    assert!(read == Ok(Some(url.into())) || read == Err(CodeError::Relay), "{pasted:?} gives {read:?}");
                }
            }
        }
    }

    #[test]
    fn a_relay_that_cannot_be_read_is_never_taken_for_the_public_one() {
        for option in [
            "--relay",
            "--relay\n> ",
            "--relay relay.example.org",
            "--relay https://relay.exa…",
            "--relay https://relay.exañple.org",
            "--relay https://safe.example/?url=https%3A%2F%2Frelay.example",
            "--relay https://safe.example/v3/__https://relay.example__",
            "--relay https://a.example\n> --relay https://b.example",
        ] {
            assert_eq!(relay_of(&format!("bnv2 join {SPANISH} {option}")), Err(CodeError::Relay), "{option}");
        }
        let reply = format!("bnv2 join {SPANISH}\n> bnv2 join {ENGLISH} --relay https://old.example");
        assert_eq!(Destination::read(&reply), Err(CodeError::Several));
    }

    #[test]
    fn every_code_that_is_made_can_be_read() {
        for &language in crate::text::Language::built_in() {
            for _ in 0..300 {
                let code = Code::random(language).unwrap();
                let spoken = code.words().join(" ").to_uppercase();
                for typed in [format!("Tell your friend:  bnv2 join {code}"), spoken] {
                    assert_eq!(Destination::read(&typed), Ok(Destination::Code { code, relay: None }), "{typed}");
                }
            }
        }
    }

    #[test]
    fn a_word_that_is_not_listed_is_named_with_the_nearest() {
        assert_eq!(Destination::read("ancla-faro-brisa-timon-coral-bela"), unknown("bela", "vela"));
        assert_eq!(Destination::read("amigo: ancla-faro-brisa-timon-coral-veal"), unknown("veal", "vela"));
        assert_eq!(Destination::read("es ancla faro brisa tinon coral vela y ya"), unknown("tinon", "timon"));
        assert_eq!(Destination::read("ankor lifeboat breze compass island voyage"), unknown("ankor", "anchor"));
        // It is a word, but of the other language.
        assert_eq!(Destination::read("ancla-faro-brisa-timon-coral-volcano"), unknown("volcano", "volcan"));
    }

    #[test]
    fn too_few_or_too_many_words_are_counted() {
        assert_eq!(Destination::read("ancla-faro-brisa-timon-coral"), Err(CodeError::Length(5)));
        assert_eq!(Destination::read("bnv2 join ancla faro"), Err(CodeError::Length(2)));
        assert_eq!(Destination::read("ya te lo di: ancla-faro-brisa-timon-coral"), Err(CodeError::Length(5)));
        assert_eq!(Destination::read("ancla-faro-brisa-timon-coral-vela-ancla"), Err(CodeError::Length(7)));
    }

    #[test]
    fn an_address_stays_an_address() {
        for address in [
            "",
            "localhost",
            "192.168.1.20:7420",
            "[fe80::1%eth0]:7420",
            "2001:db8:a:b:c:d",
            "a:b:c:d:e::f",
            "kitchen-computer-desk",
            "ancla-faro-brisa-timon.example.org",
            "ip-10-0-12-34-west",
            "two words",
        ] {
            assert_eq!(Destination::read(address), Ok(Destination::Address(address.into())));
        }
    }

    proptest! {
        #[test]
        fn a_word_that_is_named_is_never_a_listed_one(text in "((ancla|faro|anchor|\\PC{0,6})[- .:\n]){0,12}") {
            if let Err(CodeError::UnknownWord { word, nearest }) = Destination::read(&text) {
                assert!(word != nearest && !nearest.is_empty());
            }
        }
    }
}
