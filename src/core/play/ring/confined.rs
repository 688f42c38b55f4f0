//! The replies inside the power of the maximal ideal to which play is confined. Each makes the counts even again.

use super::space::Space;
use crate::algebra::Element;

/// How many general elements of each kind are tried.
const TRIES: u64 = 12;

/// `levels` has, for each degree, elements that span that power of the maximal ideal together with the later ones.
pub(super) fn reply(algebra: &Space, levels: &[Vec<Element>], floor: usize) -> Option<Element> {
    let odd = |modulo: &[Element]| first_odd_degree(algebra, levels, floor, modulo);
    let order = odd(&[])??;
    let above = |degree: usize| levels.iter().skip(degree).flatten().cloned().collect::<Vec<_>>();
    let (level, generators) = (algebra.independent(levels[order].clone(), &above(order + 1))?, &levels[1]);
    let mut random = fastrand::Rng::with_seed(1);
    // A general element has the greatest rank. One that a linear form kills has a lower one.
    let (mut spaces, deeper) = (vec![level.clone()], above(order + 2));
    for form in generators.iter().cloned().chain((1..TRIES).map(|size| general(algebra, generators, size, &mut random)))
    {
        spaces.push(killed(algebra, &form, &level, &deeper)?);
    }
    let combinations = spaces.iter().flat_map(|space| (1..TRIES).map(move |size| (space, size)));
    for g in level.iter().cloned().chain(combinations.map(|(space, size)| general(algebra, space, size, &mut random))) {
        let multiples = levels.iter().flatten().map(|b| algebra.product(&g, b)).collect::<Option<Vec<_>>>()?;
        if odd(&multiples)?.is_none() {
            return Some(g);
        }
    }
    None
}

/// From `floor` on, in the quotient by the ideal that some elements span.
fn first_odd_degree(
    algebra: &Space,
    levels: &[Vec<Element>],
    floor: usize,
    modulo: &[Element],
) -> Option<Option<usize>> {
    let (mut span, mut first) = (algebra.span(modulo)?, None);
    for (degree, level) in levels.iter().enumerate().skip(floor).rev() {
        let vectors = level.iter().map(|f| algebra.vector(f)).collect::<Option<Vec<_>>>()?;
        if vectors.iter().filter(|vector| span.insert(&algebra.ring.field, vector)).count() % 2 == 1 {
            first = Some(degree);
        }
    }
    Some(first)
}

/// A basis of the combinations of `level` that the form multiplies into the span of `deeper`.
fn killed(algebra: &Space, form: &Element, level: &[Element], deeper: &[Element]) -> Option<Vec<Element>> {
    let products = level.iter().map(|f| algebra.product(form, f)).collect::<Option<Vec<_>>>()?;
    let mut kernel = Vec::new();
    for (index, product) in products.iter().enumerate() {
        if let Some(coefficients) = algebra.relation(product, &[&products[..index], deeper].concat())? {
            kernel.push(
                algebra.ring.add(&level[index], &algebra.ring.combination(level[..index].iter().zip(coefficients))),
            );
        }
    }
    Some(kernel)
}

/// With coefficients from the first few numbers of the field.
fn general(algebra: &Space, elements: &[Element], size: u64, random: &mut fastrand::Rng) -> Element {
    algebra.ring.combination(elements.iter().map(|f| (f, algebra.ring.field.element(random.u64(..=size)))))
}
