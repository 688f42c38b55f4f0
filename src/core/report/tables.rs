//! The paper's Tables 1 and 2 as one table, with its order of rows and columns.

use ideal_chomp_checker::format::{PaperClaim, PaperRow, Winner};

use super::verdict::ring::hilbert_text;
use crate::reading::ring_text;

const HEADER: [&str; 7] = ["rank", "Hilbert", "name", "win", "move", "leaves", "local K-algebra"];

const LEGEND: &str = "\
Tables 1 and 2 (verified). Every row holds over every algebraically closed field K, of any characteristic.
Where A wins, the move is legal and leaves a ring isomorphic to the one named.
A row with * is a class of its own in characteristic 2 only, and one with ** in characteristic 3 only.
";

pub fn text(claim: &PaperClaim) -> String {
    let rows: Vec<[String; 7]> = [HEADER.map(String::from)].into_iter().chain(claim.rows.iter().map(cells)).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: [usize; 7] = std::array::from_fn(width);
    let line = |row: &[String; 7]| {
        let padded: Vec<String> = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        format!("{}\n", padded.join("  ").trim_end())
    };
    format!("{LEGEND}\n{}", rows.iter().map(line).collect::<String>())
}

fn cells(row: &PaperRow) -> [String; 7] {
    [
        row.hilbert.iter().sum::<usize>().to_string(),
        hilbert_text(&row.hilbert),
        row.name.clone(),
        if row.winner == Winner::A { "A" } else { "B" }.into(),
        row.r#move.clone().unwrap_or("-".into()),
        row.result.clone().unwrap_or("-".into()),
        ring_text(&row.ring),
    ]
}
