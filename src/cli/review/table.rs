//! Rows of text, lined up in columns.

const GAP: &str = "  ";

/// Each row as a line, with each cell padded on its left. Every line ends with a gap, ready for one more column.
pub fn lined_up<const COLUMNS: usize>(rows: &[[String; COLUMNS]]) -> Vec<String> {
    let mut widths = [0; COLUMNS];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.chars().count().max(*width);
        }
    }
    let line = |row: &[String; COLUMNS]| {
        let cells = row.iter().zip(widths);
        cells.map(|(cell, width)| format!("{cell:>width$}{GAP}")).collect()
    };
    rows.iter().map(line).collect()
}
