//! The one place where a user's bytes become text.
//!
//! They are UTF-8, unless a byte order mark at their start says UTF-16. The mark is dropped, and each malformed
//! sequence becomes U+FFFD.

use std::io::{self, BufRead, BufReader, Read, Stdin};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use encoding_rs::{Decoder, UTF_8};

/// The text of a whole file.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _encoding, _had_errors) = UTF_8.decode(bytes);
    text.into_owned()
}

/// Standard input as UTF-8. It is decoded as it arrives, so that a typed line is not held back.
pub fn decoded_stdin() -> MutexGuard<'static, BufReader<impl Read>> {
    static STDIN: LazyLock<Mutex<BufReader<Decoding<Stdin>>>> = LazyLock::new(|| Mutex::new(decoded(io::stdin())));
    STDIN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn decoded<R: Read>(input: R) -> BufReader<Decoding<R>> {
    BufReader::new(Decoding { input: BufReader::new(input), decoder: UTF_8.new_decoder() })
}

/// A reader that turns its input into UTF-8. Each read must give it room for a whole character, which a `BufReader`
/// around it does.
struct Decoding<R> {
    input: BufReader<R>,
    decoder: Decoder,
}

impl<R: Read> Read for Decoding<R> {
    fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
        loop {
            let bytes = self.input.fill_buf()?;
            if bytes.is_empty() {
                return Ok(0);
            }
            let (_, consumed, written, _) = self.decoder.decode_to_utf8(bytes, text, false);
            self.input.consume(consumed);
            // Nothing is written if the bytes were only a mark, or part of a character.
            if written > 0 {
                return Ok(written);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_gives_the_same_lines_wherever_it_is_cut() {
        let text = "\u{FEFF}cañón\r\n3,4";
        let little_endian = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_endian = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes().to_vec(), little_endian, big_endian] {
            for cut in 0..bytes.len() {
                let (first, rest) = bytes.split_at(cut);
                let lines: Vec<String> = decoded(first.chain(rest)).lines().map(Result::unwrap).collect();
                assert_eq!(lines, ["cañón", "3,4"], "{bytes:?} cut at {cut}");
            }
        }
    }
}
