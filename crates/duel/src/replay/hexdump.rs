//! Bytes as text.

/// The bytes on one line of a dump.
const BYTES_PER_LINE: usize = 16;
/// The characters that they take up: two digits and a space for each.
const HEX_COLUMN: usize = 3 * BYTES_PER_LINE;

/// The bytes in hexadecimal, such as `4B 45 59 53`.
pub fn hex(bytes: &[u8]) -> String {
    const DIGITS: &[u8; 16] = b"0123456789ABCDEF";
    let mut text = String::with_capacity(3 * bytes.len());
    for &byte in bytes {
        if !text.is_empty() {
            text.push(' ');
        }
        text.push(DIGITS[usize::from(byte >> 4)].into());
        text.push(DIGITS[usize::from(byte & 0xF)].into());
    }
    text
}

/// Sixteen bytes a line, with their offset, in hexadecimal and as ASCII.
pub fn hexdump(bytes: &[u8]) -> String {
    hexdump_lines(bytes, 0)
}

/// The lines of a [`hexdump`] for some bytes that begin at `start` in their file.
pub fn hexdump_lines(bytes: &[u8], start: u64) -> String {
    let offsets = (start..).step_by(BYTES_PER_LINE);
    offsets.zip(bytes.chunks(BYTES_PER_LINE)).map(|(offset, row)| line(offset, row)).collect()
}

fn line(offset: u64, row: &[u8]) -> String {
    let digits = hex(row);
    let ascii: String = row.iter().copied().map(printable).collect();
    format!("{offset:08X}  {digits:HEX_COLUMN$} {ascii}\n")
}

fn printable(byte: u8) -> char {
    if matches!(byte, b' '..=b'~') { byte.into() } else { '.' }
}
