//! Values that several commands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::net::parse_port;
use crate::text::tr;

/// A parser that accepts the `id` of any value in `all`, and gives that value.
pub fn one_of<T: Copy + Send + Sync>(all: &'static [T], id: fn(T) -> &'static str) -> impl TypedValueParser<Value = T> {
    let find = move |name: String| all.iter().copied().find(|&value| id(value) == name).ok_or(name);
    PossibleValuesParser::new(all.iter().map(|&value| id(value))).try_map(find)
}

pub fn port(text: &str) -> Result<u16, String> {
    parse_port(text).ok_or_else(|| tr!("wanted-port"))
}
