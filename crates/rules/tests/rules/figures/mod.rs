//! Reading a ship's figure, and fitting it to its sectors.

mod fitting;
mod fuzzing;
mod other_programs;
mod reading;

use bnv2_rules::figure::Figure;

/// The points of each stroke in a text, which must be a figure.
#[track_caller]
fn strokes(text: &str) -> Vec<Vec<[f64; 2]>> {
    match Figure::parse(text) {
        Ok(figure) => figure.strokes().to_vec(),
        Err(flaw) => panic!("{text:?}: {flaw:?}"),
    }
}
