//! A staircase in text.

use crate::algebra::{Polynomials, Powers};

/// A grid is drawn if it fits this many columns of text and rows.
const WIDTH: usize = 100;
const HEIGHT: usize = 24;

/// A grid with 1 at the bottom left if at most two variables are left, and otherwise a list by degree.
pub(super) fn staircase(ring: &Polynomials, monomials: &[Powers]) -> String {
    let name = |m: &Powers| if m.degree() == 0 { "1".into() } else { ring.monomial_text(m) };
    let left: Vec<_> = (0..ring.names.len()).filter(|&v| monomials.iter().any(|m| m.exponent(v) > 0)).collect();
    let height = |m: &Powers| left.get(1).map_or(0, |&v| m.exponent(v));
    let width = monomials.iter().map(|m| name(m).chars().count() + 2).max().unwrap_or(0);
    let row =
        |y| monomials.iter().filter(|m| height(m) == y).map(|m| format!("{:width$}", name(m))).collect::<String>();
    let rows: Vec<_> = (0..).map(row).take_while(|row| !row.is_empty()).collect();
    if left.len() <= 2 && rows.len() <= HEIGHT && rows.iter().all(|row| row.chars().count() <= WIDTH) {
        return rows.iter().rev().map(|row| format!("  {}\n", row.trim_end())).collect();
    }
    let layer = |layer: &[Powers]| layer.iter().rev().map(name).collect::<Vec<_>>().join(", ");
    let layers: Vec<_> = monomials.chunk_by(|a, b| a.degree() == b.degree()).map(layer).collect();
    format!("  {}\n", layers.join(" | "))
}
