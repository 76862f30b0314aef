//! What a link to the game's page opens. All of it stands after the `#`, so that no server sees it.
//!
//! A link is read as people paste it: in any letter case, percent-encoded or not, and with other text around it.

use std::fmt;
use std::net::IpAddr;

use percent_encoding::percent_decode_str;

use super::code::Code;
use super::reading::{CodeError, read_required_code};
use super::relay_option::RelayOptions;
use super::relays::Relays;
use super::site::Site;
use crate::text::tr;

const JOIN: &str = "#join=";
const HUNT: &str = "#hunt=";
/// How the code of a hunt begins, before the digit of its version.
const HUNT_CODE: &str = "bnhunt";
const DAILY: &str = "#daily";
const RELAY: &str = "&relay";
/// Stands for the public relays, on a site whose page would otherwise use its own.
const PUBLIC_RELAY: &str = "&relay=public";

/// The part of a link after its `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Join(Joining),
    /// The hunt whose code is in this text. It has not been checked yet, and other words may stand around it.
    Hunt(String),
    /// Today's hunt.
    Daily,
}

/// The code of an invitation, and what came with it to say where its host waits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Joining {
    pub code: Code,
    pub relays: Option<Relays>,
    /// The site of the link that it was read from.
    pub site: Option<Site>,
}

/// Why a link leads nowhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// What follows the `#` is none of the targets.
    Unknown,
    Code(CodeError),
    /// It names a relay, and it is not clear which.
    Relay,
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause = match self {
            Self::Unknown => tr!("link-unknown"),
            Self::Code(error) => error.to_string(),
            Self::Relay => tr!("link-bad-relay"),
        };
        f.write_str(&tr!("link-damaged", cause = cause))
    }
}

impl std::error::Error for LinkError {}

impl Target {
    /// The target of a link somewhere in `text`, or `None` if the text holds no link to the game. The code of a
    /// hunt counts even without a link round it.
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        let text = percent_decode_str(text).decode_utf8_lossy().replace("&amp;", "&");
        if let Some((before, after)) = split_at_word(&text, JOIN) {
            return Some(read_joining(before, after).map(Self::Join));
        }
        if let Some((_, after)) = split_at_word(&text, HUNT) {
            return Some(Ok(Self::Hunt(after.to_owned())));
        }
        if split_at_word(&text, HUNT_CODE).is_some_and(|(_, after)| after.starts_with(|c: char| c.is_ascii_digit())) {
            return Some(Ok(Self::Hunt(text)));
        }
        let (_, after) = split_at_word(&text, DAILY)?;
        (!after.starts_with(char::is_alphanumeric)).then_some(Ok(Self::Daily))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Join(Joining { code, relays: None, .. }) => write!(f, "join={code}"),
            Self::Join(Joining { code, relays: Some(relays), .. }) => match relays.option() {
                Some(urls) => write!(f, "join={code}{RELAY}={urls}"),
                None => write!(f, "join={code}{PUBLIC_RELAY}"),
            },
            Self::Hunt(code) => write!(f, "hunt={code}"),
            Self::Daily => f.write_str("daily"),
        }
    }
}

/// What stands before and after the first `word` in `text`, in whatever letter case.
fn split_at_word<'a>(text: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let start = text.to_ascii_lowercase().find(word)?;
    Some((&text[..start], &text[start + word.len()..]))
}

/// Reads an invitation from the text on either side of its `#join=`.
fn read_joining(before: &str, after: &str) -> Result<Joining, LinkError> {
    let (before_link, site) = split_site(before);
    let mut rest = after.to_owned();
    let mut is_public = false;
    while let Some((head, tail)) = split_at_word(&rest, PUBLIC_RELAY) {
        is_public = true;
        rest = format!("{head} {tail}");
    }
    // From here on the link reads as a pasted command does, whose reader knows what chats and mails do to a URL.
    while let Some((head, tail)) = split_at_word(&rest, RELAY) {
        rest = format!("{head} --relay{tail}");
    }
    let options = RelayOptions::take_from(&format!("{before_link}\n{rest}"));
    let code = read_required_code(&options.other_text).map_err(LinkError::Code)?;
    let relays = match options.relay().map_err(|_| LinkError::Relay)? {
        Some(urls) => Some(urls.parse().map_err(|_| LinkError::Relay)?),
        None if is_public => Some(Relays::default()),
        None if has_stump_of_relay(&rest) => return Err(LinkError::Relay),
        None => None,
    };
    Ok(Joining { code, relays, site })
}

/// Whether the link ends in the first letters of `&relay`.
fn has_stump_of_relay(after_join: &str) -> bool {
    let rest_of_link = after_join.split_whitespace().next().unwrap_or_default();
    rest_of_link.find('&').is_some_and(|start| RELAY.starts_with(&rest_of_link[start..]))
}

/// Parts the address that `text` ends in from what stands before it.
fn split_site(text: &str) -> (&str, Option<Site>) {
    let word = text.rsplit(char::is_whitespace).next().unwrap_or_default();
    let before = &text[..text.len() - word.len()];
    let lower_case = word.to_ascii_lowercase();
    let site = match lower_case.rfind("http://").max(lower_case.rfind("https://")) {
        Some(start) => word[start..].parse().ok(),
        // A browser's address bar shows no `http://`.
        None if starts_with_ip_address(word) => format!("http://{word}").parse().ok(),
        None => None,
    };
    (before, site)
}

fn starts_with_ip_address(text: &str) -> bool {
    text.split([':', '/']).next().is_some_and(|host| host.parse::<IpAddr>().is_ok())
}

#[cfg(test)]
mod tests {
    use proptest::proptest;

    use super::*;

    const CODE: &str = "ancla-faro-brisa-timon-coral-vela";
    const SITE: &str = "http://192.0.2.1:8080/";

    fn joining(relays: Option<&str>) -> Target {
        let code = Code::try_from(CODE.to_owned()).unwrap();
        Target::Join(Joining { code, relays: relays.map(|urls| urls.parse().unwrap()), site: SITE.parse().ok() })
    }

    #[test]
    fn every_link_that_is_made_is_read_back_from_whatever_stands_around_it() {
        let site: Site = SITE.parse().unwrap();
        let relays = [None, Some(""), Some("http://[2001:db8::1]:3340"), Some("https://a.example,https://b.example")];
        for target in relays.map(joining).into_iter().chain([Target::Daily]) {
            for around in ["LINK", " LINK\r\n", "Play with me: LINK. Now!", "<LINK>", "[LINK](LINK)", "> «¿Vale?» LINK"]
            {
                let pasted = around.replace("LINK", &site.link(&target));
                assert_eq!(Target::find(&pasted), Some(Ok(target.clone())), "{pasted}");
            }
        }
    }

    #[test]
    fn a_link_is_read_after_a_chat_or_a_person_has_changed_it() {
        for pasted in [
            "HTTP://192.0.2.1:8080/#JOIN=ANCLA-FARO-BRISA-TIMÓN-CORAL-VELA&RELAY=https://relay.example",
            "http://192.0.2.1:8080/%23join%3Dancla-faro-brisa-timon-coral-vela%26relay%3Dhttps%3A%2F%2Frelay.example",
            "http://192.0.2.1:8080/?from=chat#join=ancla-faro-brisa-timon-coral-vela&amp;relay=https://relay.example&x=1",
            "192.0.2.1:8080/#join=ancla-faro-brisa-\ntimon-coral-vela&relay=\nhttps://relay.example",
        ] {
            assert_eq!(Target::find(pasted), Some(Ok(joining(Some("https://relay.example")))), "{pasted}");
        }
    }

    #[test]
    fn a_damaged_link_says_what_is_wrong() {
        let error_of = |part: &str| Target::find(&format!("{SITE}#join={part}")).unwrap().unwrap_err();
        assert_eq!(error_of(""), LinkError::Code(CodeError::Length(0)));
        assert_eq!(error_of("ancla-faro-brisa"), LinkError::Code(CodeError::Length(3)));
        let mistyped = CodeError::UnknownWord { word: "bela".into(), nearest: "vela" };
        assert_eq!(error_of("ancla-faro-brisa-timon-coral-bela"), LinkError::Code(mistyped));
        for relay in ["&", "&rel", "&relay", "&relay=", "&relay=htt", "&relay=ftp://a.example", "&relay=https://a.exa…"]
        {
            assert_eq!(error_of(&format!("{CODE}{relay}")), LinkError::Relay, "{relay}");
        }
    }

    #[test]
    fn the_code_of_a_hunt_is_passed_on_with_or_without_its_link() {
        let hunt = Target::Hunt("bnhunt1abc".into());
        assert_eq!(Target::find(&SITE.parse::<Site>().unwrap().link(&hunt)), Some(Ok(hunt)));
        assert_eq!(Target::find("Try BNHUNT1abc"), Some(Ok(Target::Hunt("Try BNHUNT1abc".into()))));
    }

    #[test]
    fn other_text_holds_no_link() {
        for text in ["", CODE, SITE, "https://news.example/#dailyprophet"] {
            assert_eq!(Target::find(text), None, "{text}");
        }
    }

    proptest! {
        #[test]
        fn a_text_with_the_mark_of_an_invitation_is_never_passed_over(before in "\\PC{0,30}", after in "\\PC{0,60}") {
            assert!(Target::find(&format!("{before} #join={after}")).is_some());
        }
    }
}
