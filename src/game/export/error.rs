//! Why no GIF was written.

use std::fmt;

use crate::storage::FileError;
use crate::text::tr;

#[derive(Debug)]
pub enum ExportError {
    #[cfg(not(target_family = "wasm"))]
    CannotDraw(crate::game::engine::Missing),
    File(FileError),
    Encoding(gif::EncodingError),
    /// A GIF was over its size limit, and could not be decoded again in order to drop frames from it.
    Decoding(gif::DecodingError),
    /// The renderer stopped handing back pictures.
    Stalled,
    Cancelled,
}

impl From<gif::EncodingError> for ExportError {
    fn from(error: gif::EncodingError) -> Self {
        Self::Encoding(error)
    }
}

impl From<gif::DecodingError> for ExportError {
    fn from(error: gif::DecodingError) -> Self {
        Self::Decoding(error)
    }
}

impl fmt::Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            #[cfg(not(target_family = "wasm"))]
            Self::CannotDraw(missing) => missing.fmt(f),
            Self::File(error) => error.fmt(f),
            Self::Encoding(error) => f.write_str(&tr!("export-failed", cause = error.to_string())),
            Self::Decoding(error) => f.write_str(&tr!("export-failed", cause = error.to_string())),
            Self::Stalled => f.write_str(&tr!("export-stalled")),
            Self::Cancelled => f.write_str(&tr!("export-cancelled")),
        }
    }
}

impl std::error::Error for ExportError {}
