//! A staircase in text.

use crate::algebra::Powers;
use crate::play::position::Position;

/// How many monomials of a row, and how many rows, are drawn.
const WINDOW: usize = 8;
/// How many monomials are listed.
const LISTED: usize = 24;

/// A grid with 1 at the bottom left if at most two variables are left, and otherwise a list by degree. Over the
/// integers there is none.
pub(super) fn staircase(position: &Position) -> String {
    let (ring, heads) = (&position.polynomials, position.heads());
    let one = Powers::one(ring.names.len());
    let is_standard = |m: &Powers| !heads.iter().any(|head| head.divides(m));
    if ring.over_integers || !is_standard(&one) {
        return String::new();
    }
    let name = |m: &Powers| if m.degree() == 0 { "1".into() } else { ring.monomial_text(m) };
    let left: Vec<_> = (0..ring.names.len()).filter(|&v| is_standard(&one.clone().raised(v, 1))).collect();
    if left.len() > 2 {
        return list(one, &left, is_standard, name);
    }
    let cell = |column: usize, row: usize| {
        let exponents = [column, row];
        let m = left.iter().zip(exponents).fold(one.clone(), |m, (&v, e)| m.raised(v, e));
        (m.degree() == column + row && is_standard(&m)).then(|| match (column == WINDOW, row == WINDOW) {
            (false, false) => name(&m),
            (true, false) => "…".into(),
            (false, true) => "⋮".into(),
            (true, true) => String::new(),
        })
    };
    let rows = (0..=WINDOW).map(|row| (0..=WINDOW).map_while(|column| cell(column, row)).collect::<Vec<_>>());
    let rows: Vec<_> = rows.take_while(|row| !row.is_empty()).collect();
    let width = rows.iter().flatten().map(|cell| cell.chars().count() + 2).max().unwrap_or(0);
    let line = |row: &Vec<String>| row.iter().map(|cell| format!("{cell:width$}")).collect::<String>();
    rows.iter().rev().map(|row| format!("  {}\n", line(row).trim_end())).collect()
}

fn list(
    one: Powers,
    left: &[usize],
    is_standard: impl Fn(&Powers) -> bool,
    name: impl Fn(&Powers) -> String,
) -> String {
    let (mut layer, mut layers, mut count) = (vec![one], Vec::new(), 0);
    while !layer.is_empty() {
        count += layer.len();
        if count > LISTED {
            layers.push("…".into());
            break;
        }
        layers.push(layer.iter().rev().map(&name).collect::<Vec<_>>().join(", "));
        layer = layer.iter().flat_map(|m| left.iter().map(|&v| m.clone().raised(v, 1))).filter(&is_standard).collect();
        layer.sort();
        layer.dedup();
    }
    format!("  {}\n", layers.join(" | "))
}
