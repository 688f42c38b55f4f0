//! A monomial ideal as people write it, with `(x,y,z)^2` left unexpanded.

use std::cmp::Reverse;

use ideal_chomp_checker::format::Presentation;

use crate::algebra::{Monomial, Variable};
use crate::game::paper::relations;
use crate::reading::ring_text;

/// Each subset of the variables is tried, so no more than these are folded,
const MOST_VARIABLES: usize = 10;
/// and no more relations than these.
const MOST_RELATIONS: usize = 500;
/// A product of ideals must replace at least so many relations.
const LEAST_REPLACED: usize = 3;

/// A product of ideals that variables generate, each given as a set of bits.
struct Product(Vec<u16>);

impl Product {
    fn generators(&self) -> Vec<Monomial> {
        let mut generators = vec![Monomial::default()];
        for &set in &self.0 {
            let times = |m: &Monomial| members(set).map(|v| m.times(&Monomial::power(v, 1))).collect::<Vec<_>>();
            generators = generators.iter().flat_map(times).collect();
            generators.sort();
            generators.dedup();
            if generators.len() > MOST_RELATIONS {
                return vec![Monomial::default()];
            }
        }
        generators
    }

    fn text(&self, names: &[String]) -> String {
        let ideal = |set: u16| {
            let listed = members(set).map(|v| names[usize::from(v)].as_str()).collect::<Vec<_>>().join(",");
            if set.count_ones() == 1 { listed } else { format!("({listed})") }
        };
        match self.0[..] {
            [first, second] if first != second => format!("{}*{}", ideal(first), ideal(second)),
            _ => format!("{}^{}", ideal(self.0[0]), self.0.len()),
        }
    }
}

fn members(set: u16) -> impl Iterator<Item = Variable> {
    (0..16).filter(move |v| set >> v & 1 == 1)
}

/// The powers of ideals of variables, and the socle variables times all, where they lie in the ideal.
fn products(monomials: &[Monomial], variables: usize) -> Vec<(Product, Vec<Monomial>)> {
    let all = (1 << variables) - 1;
    let inside = |product: Product| {
        let generators = product.generators();
        generators.iter().all(|m| monomials.iter().any(|known| known.divides(m))).then_some((product, generators))
    };
    let socle = members(all).filter(|v| inside(Product(vec![1 << v, all])).is_some()).fold(0, |set, v| set | 1 << v);
    let pure = |v| monomials.iter().filter(|m| usize::from(m.exponent(v)) == m.degree()).map(Monomial::degree).min();
    // A power replaces relations of its own degree only, and the least one that fits holds the others.
    let least_power = |set: u16| {
        let least = members(set).map(pure).collect::<Option<Vec<_>>>()?.into_iter().max()?;
        let top = monomials.iter().map(Monomial::degree).max()?.min(MOST_RELATIONS);
        (least.max(2)..=top).find_map(|degree| inside(Product(vec![set; degree])))
    };
    let powers = (1..=all).filter(|set: &u16| set.count_ones() > 1).filter_map(least_power);
    powers.chain((socle != 0 && socle != all).then(|| inside(Product(vec![socle, all]))).flatten()).collect()
}

/// `K[x,y,z]/((x,y)^3, z*(x,y,z))`, which `prove` reads back. Other ideals are left as they are.
pub fn folded_text(ring: &Presentation) -> String {
    let monomial = |f: &crate::algebra::Poly| match f.terms() {
        [(m, c)] if c.is_one() && !m.is_one() => Some(m.clone()),
        _ => None,
    };
    let is_small = (2..=MOST_VARIABLES).contains(&ring.variables.len()) && ring.relations.len() <= MOST_RELATIONS;
    let monomials = relations(ring).filter(|_| is_small).and_then(|all| all.iter().map(monomial).collect());
    let Some::<Vec<Monomial>>(monomials) = monomials else { return ring_text(ring) };
    let products = products(&monomials, ring.variables.len());
    let (mut left, mut folded): (Vec<_>, _) = (monomials.iter().zip(&ring.relations).collect(), Vec::new());
    loop {
        let replaced = |generators: &[Monomial]| left.iter().filter(|(m, _)| generators.contains(m)).count();
        let best = products.iter().min_by_key(|(_, generators)| (Reverse(replaced(generators)), generators.len()));
        let Some((product, generators)) = best.filter(|best| replaced(&best.1) >= LEAST_REPLACED) else { break };
        left.retain(|(m, _)| !generators.contains(m));
        folded.push(product.text(&ring.variables));
    }
    let is_one_power = left.is_empty() && matches!(&folded[..], [only] if !only.contains('*'));
    let relations: Vec<String> = left.into_iter().map(|(_, text)| text.clone()).chain(folded).collect();
    if is_one_power {
        return format!("{}/{}", ring_text(&Presentation { relations: vec![], ..ring.clone() }), relations[0]);
    }
    ring_text(&Presentation { relations, ..ring.clone() })
}
