//! The compressed copies that lie beside a file, for a server to send in its place.

use std::io::{self, Write};
use std::num::NonZeroU64;

use anyhow::{Result, bail};
use brotli::enc::BrotliEncoderParams;
use flate2::write::GzEncoder;

const BEST_BROTLI_QUALITY: i32 = 11;
/// A window of 16 MiB, which is the largest that browsers accept.
const BROTLI_WINDOW_BITS: i32 = 24;

#[derive(Clone, Copy)]
pub enum Compression {
    /// Light gzip alone, which takes a second.
    Quick,
    /// gzip and Brotli at their best, which takes a few minutes.
    Best,
}

pub struct CompressedCopy {
    /// What is added to the file's name.
    pub suffix: &'static str,
    pub content: Vec<u8>,
}

impl Compression {
    pub fn named(name: &str) -> Result<Self> {
        match name {
            "quick" => Ok(Self::Quick),
            "best" => Ok(Self::Best),
            _ => bail!("the compression is quick or best, and not {name}"),
        }
    }

    pub fn copies_of(self, content: &[u8]) -> io::Result<Vec<CompressedCopy>> {
        Ok(match self {
            Self::Quick => vec![quick_gzip_copy(content)?],
            Self::Best => vec![best_gzip_copy(content)?, brotli_copy(content)?],
        })
    }
}

fn best_gzip_copy(content: &[u8]) -> io::Result<CompressedCopy> {
    // Zopfli's usual fifteen passes would take many minutes.
    let settings = zopfli::Options { iteration_count: NonZeroU64::MIN, ..Default::default() };
    let mut compressed = Vec::new();
    zopfli::compress(settings, zopfli::Format::Gzip, content, &mut compressed)?;
    Ok(CompressedCopy { suffix: ".gz", content: compressed })
}

fn quick_gzip_copy(content: &[u8]) -> io::Result<CompressedCopy> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(content)?;
    Ok(CompressedCopy { suffix: ".gz", content: encoder.finish()? })
}

fn brotli_copy(mut content: &[u8]) -> io::Result<CompressedCopy> {
    let settings =
        BrotliEncoderParams { quality: BEST_BROTLI_QUALITY, lgwin: BROTLI_WINDOW_BITS, ..Default::default() };
    let mut compressed = Vec::new();
    brotli::BrotliCompress(&mut content, &mut compressed, &settings)?;
    Ok(CompressedCopy { suffix: ".br", content: compressed })
}
