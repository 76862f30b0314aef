//! Numbers, as programs and spreadsheets write them in a data file.

/// The digits in a group of thousands.
pub const GROUP_DIGITS: usize = 3;

/// A number as C, Fortran or R writes it, or with a decimal comma.
pub fn parse_number(text: &str) -> Option<f64> {
    if let Ok(value) = text.parse() {
        return Some(value);
    }
    if is_special_nan(text) {
        return Some(f64::NAN);
    }
    let in_c_notation: String = text.chars().map(as_c_writes_it).collect();
    in_c_notation.parse().ok()
}

pub fn is_number(text: &str) -> bool {
    parse_number(text).is_some()
}

/// Whether it is a number, or begins as one does.
pub fn looks_numeric(text: &str) -> bool {
    text.trim_start_matches(['+', '-', '−', '.']).starts_with(char::is_numeric) || is_number(text)
}

/// Whether it is written in groups of thousands, as `1,234.5` is.
pub fn has_thousands(text: &str) -> bool {
    let groups: Vec<&str> = text.split(['.', ',']).collect();
    let [_first, middle @ .., _last] = &groups[..] else { return false };
    !middle.is_empty() && middle.iter().all(|group| group.len() == GROUP_DIGITS)
}

/// R writes `NA` for a missing value, and C may name the kind of NaN that it has, as in `-nan(ind)`.
fn is_special_nan(text: &str) -> bool {
    match text.split_once('(') {
        Some((value, kind)) => kind.ends_with(')') && value.parse().is_ok_and(f64::is_nan),
        None => text == "NA",
    }
}

fn as_c_writes_it(character: char) -> char {
    match character {
        // Fortran's exponents.
        'd' | 'D' | 'q' | 'Q' => 'e',
        ',' => '.',
        '−' => '-',
        other => other,
    }
}
