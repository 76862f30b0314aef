//! Values that several commands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::net::parse_port;
use crate::text::tr;

/// Takes one of `all` by its `id`.
pub fn one_of<T: Copy + Send + Sync>(all: &'static [T], id: fn(T) -> &'static str) -> impl TypedValueParser<Value = T> {
    let find = move |name: String| all.iter().copied().find(|&value| id(value) == name).unwrap_or(all[0]);
    PossibleValuesParser::new(all.iter().map(|&value| id(value))).map(find)
}

pub fn port(text: &str) -> Result<u16, String> {
    parse_port(text).ok_or_else(|| tr!("wanted-port"))
}
