//! Rows of text in columns.

/// Lines up the first column on the left, and the others on the right. The first row is the
/// heading, and a column with nothing under its heading is left out.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        let is_used = rows[1..].iter().any(|row| !row[column].is_empty());
        rows.iter().map(|row| row[column].chars().count()).max().filter(|_| is_used)
    };
    let widths: Vec<Option<usize>> = (0..rows[0].len()).map(width).collect();
    let mut text = String::new();
    for row in rows {
        let mut line = String::new();
        for (column, (cell, width)) in row.iter().zip(&widths).enumerate() {
            let Some(width) = *width else { continue };
            line +=
                &if column == 0 { format!("{cell:width$}") } else { format!("  {cell:>width$}") };
        }
        // Names come from files, and a terminal would obey control characters in them.
        text += &line.trim_end().replace(char::is_control, " ");
        text.push('\n');
    }
    text
}
