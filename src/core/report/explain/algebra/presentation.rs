//! Turns a multiplication table back into generators and relations, and finds a ring's name.

use ideal_chomp_checker::format::Presentation;

use super::symbols::{Symbols, variable, variable_names};
use crate::algebra::{Coefficients, Poly};
use crate::game::paper::paper_name;
use crate::game::{Position as Table, pairs};
use crate::reading::walk::FIRST_VARIABLE;
pub use crate::report::classes::named as full;
use crate::report::explain::document::{Picture, Shade, Square};
use crate::report::explain::text::{Span, Text, math};
use crate::report::folding::folded_text;

const Z: &Coefficients = &Coefficients::INTEGERS;
/// A larger staircase is not drawn.
const MOST_SQUARES: usize = 200;

/// The paper's name, except that K is just K.
pub fn name(ring: &Presentation) -> Option<Text> {
    let name = paper_name(ring)?;
    Some(if ring.variables.is_empty() { math("K") } else { Span::Name(name).into() })
}

/// The name if there is one, or else the presentation.
pub fn short(ring: &Presentation) -> Text {
    name(ring).unwrap_or_else(|| math(folded_text(ring)))
}

/// A table in variables of its own.
pub struct Presented {
    pub variables: Vec<String>,
    pub basis: Vec<Poly>,
    /// A presentation, if the first basis element is 1.
    pub ring: Option<Presentation>,
    /// Otherwise each basis element is a variable, and these are the products that are not zero.
    pub products: Vec<Text>,
}

/// Scaling the basis makes a table exact, whatever its common factor. `parameters` names those of the table.
pub fn present(table: &Table, parameters: &[String]) -> Presented {
    let rank = table.rank();
    let symbols = |variables: &[String]| Symbols {
        variables: variables.into(),
        scalars: parameters.iter().map(|name| name.as_str().into()).collect(),
    };
    let element = |vector: &[(usize, Poly)], basis: &[Poly]| {
        vector.iter().fold(Poly::ZERO, |sum, (k, p)| Z.add(sum, Z.mul(p, &basis[*k])))
    };
    let one = table.product(0, 0).first().map(|entry| &entry.1);
    let Some(one) = one.filter(|&one| (0..rank).all(|j| *table.product(0, j) == [(j, one.clone())])) else {
        let variables: Vec<_> = (1..=rank).map(|index| format!("x{index}")).collect();
        let (basis, symbols): (Vec<_>, _) = ((0..rank).map(variable).collect(), symbols(&variables));
        let products = pairs(rank).filter(|&(i, j)| !table.product(i, j).is_empty()).map(|(i, j)| {
            let sides = [Z.mul(&basis[i], &basis[j]), element(table.product(i, j), &basis)];
            math(sides.map(|side| symbols.element(&side)).join(" = "))
        });
        return Presented { products: products.collect(), variables, basis, ring: None };
    };

    // A basis element is a product of two earlier ones, or else a new variable.
    let mut factors = vec![None; rank];
    for (i, j) in pairs(rank).filter(|&(i, _)| i > 0) {
        if let [(k, p)] = &table.product(i, j)[..]
            && *k > j
            && (p == one || *p == Z.negative(one))
        {
            factors[*k].get_or_insert((i, j, if p == one { 1 } else { -1 }));
        }
    }
    let (mut basis, mut count) = (vec![Poly::one()], 0);
    for factors in factors.into_iter().skip(1) {
        basis.push(match factors {
            Some((i, j, sign)) => Z.scale(&Z.mul(&basis[i], &basis[j]), &sign.into()),
            None => variable(count),
        });
        count += usize::from(factors.is_none());
    }
    let relations = pairs(rank).filter(|&(i, _)| i > 0).map(|(i, j)| {
        let (left, right) = (Z.mul(&basis[i], &basis[j]), element(table.product(i, j), &basis));
        match Z.quotient(&right, one) {
            Some(right) => Z.sub(left, &right),
            None => Z.sub(Z.mul(one, &left), &right),
        }
    });
    let variables = variable_names(count);
    let symbols = symbols(&variables);
    let relations = without_multiples(relations.collect()).iter().map(|f| symbols.up_to_sign(f)).collect();
    let ring =
        Presentation { variables: variables.clone(), parameters: parameters.to_vec(), relations, power_series: false };
    Presented { variables, basis, ring: Some(ring), products: Vec::new() }
}

/// Drops each relation that, up to monomials which are relations, is zero or a multiple of an earlier one.
fn without_multiples(mut relations: Vec<Poly>) -> Vec<Poly> {
    let degree = |f: &Poly| f.terms().iter().map(|term| term.0.restricted(|v| v >= FIRST_VARIABLE).degree()).min();
    relations.sort_by_cached_key(|f| (f.terms().len() > 1, degree(f), f.terms().last().map(|term| term.0.clone())));
    let mut kept: Vec<Poly> = Vec::new();
    for f in relations {
        let vanishes = |term: &Poly| kept.iter().any(|g| g.terms().len() == 1 && Z.quotient(term, g).is_some());
        let terms = f.terms().iter().filter(|(m, c)| !vanishes(&Poly::term(m.clone(), c.clone())));
        let f = Z.collect(terms.cloned().collect());
        if !f.is_zero() && kept.iter().all(|g| Z.quotient(&f, g).is_none()) {
            kept.push(f);
        }
    }
    kept.sort_by_key(degree);
    kept
}

/// A basis of monomials as a staircase in the first two variables, with a grid for each monomial in the others.
pub fn staircase(basis: &[Poly], symbols: &Symbols) -> Option<Picture> {
    let monomial = |b: &Poly| if let [(m, _)] = b.terms() { Some(m.clone()) } else { None };
    let mut monomials: Vec<_> = basis.iter().map(monomial).collect::<Option<_>>()?;
    monomials.sort();
    if !(1..=MOST_SQUARES).contains(&monomials.len()) {
        return None;
    }
    let (x, y) = (FIRST_VARIABLE, FIRST_VARIABLE + 1);
    let mut grids = Vec::new();
    for layer in monomials.chunk_by(|a, b| a.restricted(|v| v > y) == b.restricted(|v| v > y)) {
        let mut grid = Vec::new();
        for row in layer.chunk_by(|a, b| a.exponent(y) == b.exponent(y)) {
            let in_place = |(column, m): (usize, &crate::algebra::Monomial)| {
                usize::from(m.exponent(x)) == column && usize::from(m.exponent(y)) == grid.len()
            };
            if !row.iter().enumerate().all(in_place) {
                return None;
            }
            let square = |m: &crate::algebra::Monomial| Square {
                label: math(symbols.element(&Poly::term(m.clone(), 1))),
                shade: if m.is_one() { Shade::Poisoned } else { Shade::Plain },
            };
            grid.push(row.iter().map(square).collect());
        }
        grids.push(grid);
    }
    Some(Picture { grids })
}
