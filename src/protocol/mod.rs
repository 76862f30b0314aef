//! The wire messages and their framing, classic and online.
