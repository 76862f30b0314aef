//! A chart in plain text of who was ahead through a match.

use crate::computer::Lead;
use crate::text::tr;

const COLUMNS: usize = 60;
/// The rows on each side of the middle line.
const ROWS: usize = 4;

/// The match runs from left to right. The player's lead is above the middle line, and the opponent's below it.
pub fn draw(leads: &[Lead]) -> Vec<String> {
    let Some(last) = leads.len().checked_sub(1) else { return Vec::new() };
    // The leads are sampled evenly, one for each column.
    let columns: Vec<f64> = (0..COLUMNS).map(|column| leads[column * last / (COLUMNS - 1)].shots).collect();
    let greatest = columns.iter().map(|shots| shots.abs()).fold(1.0, f64::max);
    // `sign` is 1 for the player's rows and −1 for the opponent's. Rows count from 1, next to the middle line.
    let row = |sign: f64, number: usize| {
        let is_filled = |shots: f64| (sign * shots / greatest * ROWS as f64).round() >= number as f64;
        let cells: String = columns.iter().map(|&shots| if is_filled(shots) { '#' } else { ' ' }).collect();
        format!("|{cells}")
    };

    let top = format!("{} +{greatest:.0}", tr!("lead-you"));
    let bottom = format!("{} +{greatest:.0}", tr!("lead-them"));
    let width = top.chars().count().max(bottom.chars().count());
    let labelled = |label: &str, cells: String| format!("{label:>width$} {}", cells.trim_end());

    let mut lines = vec![tr!("lead-title")];
    for number in (1..=ROWS).rev() {
        lines.push(labelled(if number == ROWS { &top } else { "" }, row(1.0, number)));
    }
    lines.push(labelled("0", format!("+{}", "-".repeat(COLUMNS))));
    for number in 1..=ROWS {
        lines.push(labelled(if number == ROWS { &bottom } else { "" }, row(-1.0, number)));
    }
    lines
}
