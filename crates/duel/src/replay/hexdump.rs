//! Bytes as text.

const WIDTH: usize = 16;

/// `4B 45 59 53`.
pub fn hex(bytes: &[u8]) -> String {
    let digit = |nibble: u8| char::from(b"0123456789ABCDEF"[usize::from(nibble)]);
    bytes.iter().flat_map(|byte| [' ', digit(byte >> 4), digit(byte & 0xF)]).skip(1).collect()
}

/// Sixteen bytes a line, with their offset, in hexadecimal and as ASCII.
pub fn hexdump(bytes: &[u8]) -> String {
    hexdump_lines(bytes, 0)
}

/// The lines of a [`hexdump`] for the bytes from `offset` on.
pub fn hexdump_lines(bytes: &[u8], offset: u64) -> String {
    let line = |(offset, row): (u64, &[u8])| {
        let ascii: String =
            row.iter().map(|&byte| if matches!(byte, b' '..=b'~') { byte.into() } else { '.' }).collect();
        format!("{offset:08X}  {:width$} {ascii}\n", hex(row), width = 3 * WIDTH)
    };
    (offset..).step_by(WIDTH).zip(bytes.chunks(WIDTH)).map(line).collect()
}
