//! The monomials outside an ideal, as a staircase.

use crate::algebra::Powers;
use crate::game::Quotient;
use crate::host::pace;
use crate::play::{Grid, Layout};

/// How many monomials of a row, and how many rows, are drawn.
const WINDOW: usize = 8;
/// How many monomials are listed.
const LISTED: usize = 24;

/// The monomials outside the ideal, in rows by the power of the second variable, up to one beyond the window. With
/// more than two variables left, the rows are by degree. Over the integers there are none.
fn rows(position: &Quotient) -> Option<Grid> {
    let (ring, heads) = (&position.polynomials, position.heads());
    let one = Powers::one(ring.names.len());
    let is_standard = |m: &Powers| {
        pace(heads.len());
        !heads.iter().any(|head| head.divides(m))
    };
    if ring.over_integers || !is_standard(&one) {
        return None;
    }
    let name = |m: &Powers| if m.degree() == 0 { "1".into() } else { ring.monomial_text(m) };
    let left: Vec<_> = (0..ring.names.len()).filter(|&v| is_standard(&one.clone().raised(v, 1))).collect();
    if left.len() > 2 {
        let (mut layer, mut rows, mut count) = (vec![one], Vec::new(), 1);
        while !layer.is_empty() && count <= LISTED {
            rows.push(layer.iter().rev().map(name).collect());
            layer =
                layer.iter().flat_map(|m| left.iter().map(|&v| m.clone().raised(v, 1))).filter(is_standard).collect();
            layer.sort();
            layer.dedup();
            count += layer.len();
        }
        let (caption, is_cut) = (Some("by degree".into()), !layer.is_empty());
        return Some(Grid { caption, rows, is_cut, game: None, layout: Layout::Degrees, has_poison: true });
    }
    let cell = |column: usize, row: usize| {
        let m = left.iter().zip([column, row]).fold(one.clone(), |m, (&v, e)| m.raised(v, e));
        (m.degree() == column + row && is_standard(&m)).then(|| name(&m))
    };
    let rows = (0..=WINDOW).map(|row| (0..=WINDOW).map_while(|column| cell(column, row)).collect::<Vec<_>>());
    let rows: Vec<_> = rows.take_while(|row| !row.is_empty()).collect();
    Some(Grid { is_cut: rows.len().max(rows[0].len()) > WINDOW, rows, has_poison: true, ..Grid::default() })
}

pub fn grid(position: &Quotient) -> Option<Grid> {
    let mut grid = rows(position)?;
    if grid.layout != Layout::Degrees {
        grid.rows.truncate(WINDOW);
        grid.rows.iter_mut().for_each(|row| row.truncate(WINDOW));
    }
    Some(grid)
}

/// A grid with 1 at the bottom left, or a list by degree.
pub(super) fn staircase(position: &Quotient) -> String {
    let Some(Grid { mut rows, is_cut, layout, .. }) = rows(position) else { return String::new() };
    if layout == Layout::Degrees {
        let layers = rows.iter().map(|row| row.join(", ")).chain(is_cut.then(|| "…".into()));
        return format!("  {}\n", layers.collect::<Vec<_>>().join(" | "));
    }
    rows.iter_mut().skip(WINDOW).flatten().for_each(|cell| *cell = "⋮".into());
    for (number, row) in rows.iter_mut().enumerate() {
        row.iter_mut().skip(WINDOW).for_each(|cell| *cell = if number < WINDOW { "…" } else { "" }.into());
    }
    let width = rows.iter().flatten().map(|cell| cell.chars().count() + 2).max().unwrap_or(0);
    let line = |row: &Vec<String>| row.iter().map(|cell| format!("{cell:width$}")).collect::<String>();
    rows.iter().rev().map(|row| format!("  {}\n", line(row).trim_end())).collect()
}
