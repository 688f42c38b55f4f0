//! Draws a board as text: the first coordinate down, the second across, and a slice for each value of the others.

use std::collections::BTreeMap;
use std::fmt::Write;

use ideal_chomp_checker::format::Square;

use super::names::coordinates;
use crate::game::board::Board;

pub const POISON: &str = "P";
const MAX_WIDTH: usize = 200;
const MAX_LINES: usize = 150;

/// The squares that share all coordinates but the first two, row by row.
pub struct Slice<'a> {
    /// Such as `(·,·,2)`. A flat board has none.
    pub caption: Option<String>,
    pub rows: Vec<Vec<&'a Square>>,
}

pub fn slices(board: &Board) -> Vec<Slice<'_>> {
    let mut slices: BTreeMap<&[usize], BTreeMap<usize, Vec<&Square>>> = BTreeMap::new();
    for square in board.squares() {
        let row = if square.len() == 1 { 1 } else { square[0] };
        slices.entry(square.get(2..).unwrap_or_default()).or_default().entry(row).or_default().push(square);
    }
    let caption = |rest: &[usize]| (!rest.is_empty()).then(|| coordinates(rest).replacen('(', "(row,column,", 1));
    slices
        .into_iter()
        .map(|(rest, rows)| Slice { caption: caption(rest), rows: rows.into_values().collect() })
        .collect()
}

/// Lines that each end in a newline, or `None` if they would not fit a terminal.
pub fn draw(board: &Board, cell: impl Fn(&Square) -> String) -> Option<String> {
    let cells = |row: &Vec<&Square>| row.iter().map(|square| cell(square)).collect();
    let numbers = |count: usize| (1..=count).map(|number| number.to_string()).collect();
    let mut text = String::new();
    for slice in slices(board) {
        if let Some(caption) = slice.caption {
            let _ = writeln!(text, "  {caption}");
        }
        let rows: Vec<Vec<String>> = slice.rows.iter().map(cells).collect();
        text +=
            &grid(numbers(rows[0].len()), rows.into_iter().zip(1..).map(|(row, n)| (format!("{n}"), row)).collect());
    }
    (text.lines().count() <= MAX_LINES && text.lines().all(|line| line.chars().count() <= MAX_WIDTH)).then_some(text)
}

/// Cells under their column heads, each row after its own head.
pub fn grid(heads: Vec<String>, mut rows: Vec<(String, Vec<String>)>) -> String {
    rows.insert(0, (String::new(), heads));
    let width = rows.iter().flat_map(|(_, cells)| cells).map(|cell| cell.chars().count()).max().unwrap_or(1);
    let mut text = String::new();
    for (head, cells) in rows {
        let cells: String = cells.iter().map(|cell| format!(" {cell:>width$}")).collect();
        let _ = writeln!(text, "{head:>4} {cells}");
    }
    text
}
