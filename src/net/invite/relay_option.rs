//! Finding `--relay URL` in an invitation that has been through a chat or a mail.
//!
//! Those break lines, put `>` before them, restyle dashes, and wrap links in brackets. A relay that is
//! misread sends the guest where the host is not, so whatever is in doubt is an error and never a guess.

use unicode_normalization::UnicodeNormalization;

use super::relays::Relays;

const OPTION: &str = "relay";

/// The text names a relay, but its URL is missing, cut or rewritten, or there are different ones.
#[derive(Clone, Copy, PartialEq)]
pub struct Unreadable;

/// A pasted text, parted into its `--relay` options and the rest.
pub struct RelayOptions {
    /// What each option gives, as URLs with commas between them.
    values: Vec<Result<String, Unreadable>>,
    /// The text without the options, and without the invisible marks that chats add.
    pub other_text: String,
}

impl RelayOptions {
    pub fn take_from(pasted: &str) -> Self {
        let text: String = pasted.nfkc().filter(|&c| !is_invisible(c)).collect();
        let mut options = Self { values: Vec::new(), other_text: String::new() };
        let mut rest = text.as_str();
        while let Some(next) = rest.chars().next() {
            let Some(after_name) = strip_option_name(&options.other_text, rest) else {
                options.other_text.push(next);
                rest = &rest[next.len_utf8()..];
                continue;
            };
            rest = after_name;
            options.values.push(take_urls(&mut rest));
            options.other_text.truncate(options.other_text.trim_end_matches(is_dash).len());
            options.other_text.push('\n');
        }
        options
    }

    /// The relay that the text names, if it names one.
    pub fn relay(&self) -> Result<Option<String>, Unreadable> {
        let Some(first) = self.values.first() else { return Ok(None) };
        if self.values.iter().any(|other| other != first) {
            return Err(Unreadable);
        }
        first.clone().map(Some)
    }
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// Whether an email may put this character where it breaks or quotes a line. Spaces count, because a one-line text
/// field turns a pasted line break into a space.
fn is_wrapping(c: char) -> bool {
    c.is_whitespace() || matches!(c, '>' | '=' | '\\' | '|')
}

/// Punctuation, a space, or anything else that is no letter or digit.
fn is_mark(c: char) -> bool {
    !c.is_alphanumeric()
}

fn starts_with_url(text: &str) -> bool {
    let starts_with = |scheme: &&str| text.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme));
    ["http://", "https://"].iter().any(starts_with)
}

/// If `text` starts with the option's name, what follows that. `before` is what led up to it.
fn strip_option_name<'a>(before: &str, text: &'a str) -> Option<&'a str> {
    if !text.starts_with(['r', 'R']) || before.ends_with(char::is_alphanumeric) {
        return None;
    }
    let mut rest = text;
    for letter in OPTION.chars() {
        rest = rest.trim_start_matches(is_wrapping).strip_prefix([letter, letter.to_ascii_uppercase()])?;
    }
    if starts_with_url(rest.trim_start_matches(is_mark)) {
        return Some(rest);
    }
    // With no URL after it, only its dashes tell the option from the word. A lone hyphen joins two words.
    let marks = &before[before.trim_end_matches(is_mark).len()..];
    let has_dashes = marks.contains(is_dash) && marks != "-";
    (has_dashes && !rest.starts_with(char::is_alphabetic)).then_some(rest)
}

/// Takes one URL, or several with commas between them, from the start of `text`.
fn take_urls(text: &mut &str) -> Result<String, Unreadable> {
    let mut urls = Vec::new();
    loop {
        let (url, after) = split_url(text.trim_start_matches(is_mark))?;
        urls.push(url);
        *text = after;
        let next = after.trim_start_matches(is_mark);
        let marks = &after[..after.len() - next.len()];
        if marks.contains(',') && starts_with_url(next) {
            continue;
        }
        if seems_cut(url, after) {
            return Err(Unreadable);
        }
        let list = urls.join(",");
        return list.parse::<Relays>().map(|_| list).map_err(|_| Unreadable);
    }
}

/// The URL that `text` starts with, and what follows it.
fn split_url(text: &str) -> Result<(&str, &str), Unreadable> {
    if !starts_with_url(text) {
        return Err(Unreadable);
    }
    let host_start = text.find("//").ok_or(Unreadable)? + "//".len();
    // Brackets are part of a URL only round an IPv6 address.
    let mut end = host_start;
    if text[host_start..].starts_with('[') {
        end = text.find(']').ok_or(Unreadable)? + 1;
    }
    let is_in_url = |c: char| c.is_ascii_alphanumeric() || "-._~:/%@?".contains(c);
    let tail = text[end..].split(|c| !is_in_url(c)).next().unwrap_or_default();
    // The sentence's own punctuation may follow.
    end += tail.trim_end_matches(is_mark).len();
    let (url, after) = text.split_at(end);
    // A mail service that checks links puts its own address in front, and the real one inside.
    let is_rewritten = url.contains('?') || url[host_start..].contains("//");
    if is_rewritten || url.contains(char::is_whitespace) {
        return Err(Unreadable);
    }
    Ok((url, after))
}

/// Whether `url` may be only the first part of the real one, judging by what comes `after` it.
fn seems_cut(url: &str, after: &str) -> bool {
    if after.starts_with("...") || after.starts_with(char::is_alphanumeric) {
        return true;
    }
    let gap_and_more = after.trim_start_matches(['.', ':', '-', '/', ',']);
    let more = gap_and_more.trim_start_matches(is_wrapping);
    let gap = &gap_and_more[..gap_and_more.len() - more.len()];
    let word = more.split(char::is_whitespace).next().unwrap_or_default().trim_end_matches(is_mark);
    // A list may be cut just before a comma, or inside the `https://` after one.
    let start_of_more: String = more.chars().filter(|&c| !is_wrapping(c)).take("https://".len()).collect();
    if !starts_with_url(more) && (word.contains(",http") || starts_with_url(&start_of_more)) {
        return true;
    }
    if gap.is_empty() || word.is_empty() || starts_with_url(word) {
        return false;
    }
    let is_number = word.chars().all(|c| c.is_ascii_digit());
    let has_port = url.rsplit(':').next().is_some_and(|port| port.parse::<u16>().is_ok());
    // What follows the break looks like the rest of an address or a port.
    if is_number || word.starts_with(['.', ':']) {
        return true;
    }
    // A URL that has its port is whole, and so is one that is followed by something that no URL holds.
    if has_port || !word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-.:/".contains(c)) {
        return false;
    }
    // The last letters of a name would stand alone on their line.
    let is_alone = gap.contains('\n') && more.lines().next().is_some_and(|line| line.trim_end() == word);
    word.contains(['.', ':']) || is_alone
}
