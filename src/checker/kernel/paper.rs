//! The statement of Tables 1 and 2 of *A Complete Classification of Ideal Chomp Games on Low-Rank Algebras*.
//!
//! Its rings are B. Poonen's list of the local algebras of rank at most 6, for which the assumption
//! "Poonen's classification" stands. A starred row is a class of its own in one characteristic only.

use crate::format::{PaperRow, Presentation, Winner};

/// The 53 rows, in the paper's order.
pub fn rows() -> Vec<PaperRow> {
    include_str!("paper.tsv").lines().map(row).collect()
}

/// Name, Hilbert function, variables and relations; where A wins, also the move and its result.
fn row(line: &str) -> PaperRow {
    let mut cells = line.split('\t');
    let mut list = || -> Vec<String> { cells.next().unwrap_or("").split_terminator(',').map(String::from).collect() };
    let (name, hilbert) = (list().concat(), list().iter().flat_map(|count| count.parse()).collect());
    let ring = Presentation { variables: list(), parameters: vec![], relations: list(), power_series: false };
    let (r#move, result) = (list().pop(), list().pop());
    PaperRow { name, ring, hilbert, winner: if r#move.is_some() { Winner::A } else { Winner::B }, r#move, result }
}
