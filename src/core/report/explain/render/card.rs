//! A verdict with its picture, as a fragment for a notebook.

use super::{html, latex};
use crate::report::explain::document::{Picture, Shade, Square};
use crate::report::explain::text::{Text, math};
use crate::report::verdict::Sheet;

const CELL: &str = "min-width:2.2em;height:2.2em;padding:0 0.2em;border:1px solid gray;text-align:center";
const POISONED: &str = ";background:gray;color:white";

/// A verdict with its staircase or its board. A fragment has no style sheet or preamble of its own.
pub struct Card {
    head: Text,
    details: Vec<Text>,
    picture: Picture,
}

impl Card {
    /// Each grid has its rows of moves, and says whether it begins at the poisoned square.
    pub(crate) fn new(sheet: &Sheet, hash: &str, grids: &[(Vec<Vec<String>>, bool)]) -> Self {
        let grid = |(rows, has_poison): &(Vec<Vec<String>>, bool)| {
            let shade = |x, y| if *has_poison && (x, y) == (0, 0) { Shade::Poisoned } else { Shade::Plain };
            let square = |y| move |(x, cell)| Square { label: math(cell), shade: shade(x, y) };
            rows.iter().enumerate().map(|(y, row)| row.iter().enumerate().map(square(y)).collect()).collect()
        };
        let details = sheet.lines().into_iter().chain([sheet.seal.clone() + hash]).map(|line| line.trim().into());
        Self {
            head: sheet.claim.clone(),
            details: details.collect(),
            picture: Picture { grids: grids.iter().map(grid).collect() },
        }
    }

    /// One `div`.
    pub fn html(&self) -> String {
        let cell = |square: &Square| {
            let shade = if square.shade == Shade::Poisoned { POISONED } else { "" };
            format!("<td style=\"{CELL}{shade}\">{}</td>", html::inline(&square.label))
        };
        let row = |row: &Vec<Square>| {
            format!("<tr style=\"background:none\">{}</tr>", row.iter().map(cell).collect::<String>())
        };
        let grid = |grid: &Vec<Vec<Square>>| {
            format!(
                "<table style=\"border-collapse:collapse;margin:0\">{}</table>",
                grid.iter().rev().map(row).collect::<String>()
            )
        };
        format!(
            "<div class=\"tex2jax_ignore mathjax_ignore\" style=\"display:flex;flex-wrap:wrap;gap:1.5em;align-items:flex-end\">\
             <div style=\"overflow-wrap:anywhere\"><p><b>{}</b></p>{}</div>{}</div>",
            html::inline(&self.head),
            self.details.iter().map(|line| format!("<div>{}</div>", html::inline(line))).collect::<String>(),
            self.picture.grids.iter().map(grid).collect::<String>(),
        )
    }

    /// Paragraphs for the body of a document that loads `amsmath`.
    pub fn latex(&self) -> String {
        latex::fragment([&self.head].into_iter().chain(&self.details), &self.picture)
    }
}
