//! Makes text from a user, a file or a peer safe to show.

/// Whether a character could steer a terminal, or reorder the line around it.
pub fn is_unsafe_to_show(character: char) -> bool {
    // Unicode's line and paragraph separators, and its marks for the direction of writing.
    let changes_layout =
        matches!(character, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    character.is_control() || changes_layout
}

/// At most `limit` characters of the text, trimmed, and without any that [`is_unsafe_to_show`].
pub fn tidy(text: &str, limit: usize) -> String {
    let kept: String = text.trim().chars().filter(|&character| !is_unsafe_to_show(character)).take(limit).collect();
    kept.trim().to_owned()
}
