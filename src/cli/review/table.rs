//! Rows of text, lined up in columns.

/// Each row as a line, with each cell padded on its left. Every line ends with the gap that another column needs.
pub fn lined_up<const COLUMNS: usize>(rows: &[[String; COLUMNS]]) -> Vec<String> {
    let widest = |column: usize| rows.iter().map(|row| row[column].chars().count()).fold(0, usize::max);
    let widths: [usize; COLUMNS] = std::array::from_fn(widest);
    let line =
        |row: &[String; COLUMNS]| row.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}  ")).collect();
    rows.iter().map(line).collect()
}
