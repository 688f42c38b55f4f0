//! Moves for when no win is in sight. A small bite leaves the other side the most room for a mistake.

use std::sync::Arc;

use super::quotient::staircase;
use super::shape::Shape;
use crate::algebra::{Element, Powers, Rank, Reach, Scalar};
use crate::host::{self, Allowance, Budget, Shared};
use crate::play::position::{Position, SMALL_RANK};

/// The work for the Gröbner bases of all the moves that are tried, and the steps for the shape of the ring. Both are
/// small, as the player has waited for a search already.
const EFFORT: u64 = 2_000_000;
const STEPS: u64 = 500_000;

/// A move that is no unit, or 1 if none is found. None if the effort is spent before that.
pub(super) fn small_bite(position: &Position) -> Option<Element> {
    let (ring, is_small) = (&position.polynomials, position.size <= Rank::Finite(SMALL_RANK));
    let by_shape = is_small.then(|| briefly(|| by_shape(position))).flatten();
    let budget = Budget::of(EFFORT);
    let lasting = |f: Element| Some((position.after_within(&f, budget).ok().filter(|left| !left.is_over())?.size, f));
    let found = match by_shape {
        Some(Bite::Socle(f)) => lasting(f),
        by_shape if is_small => {
            let monomials = staircase(&position.heads(), ring.names.len()).into_iter().skip(1).rev();
            let moves = monomials.map(|monomial| ring.term(monomial, Scalar::one())).chain(simple_moves(position));
            let factor = if let Some(Bite::Factor(f)) = by_shape { Some(f) } else { None };
            factor
                .into_iter()
                .chain(moves)
                .filter_map(lasting)
                .reduce(|best, next| if next.0 > best.0 { next } else { best })
        }
        _ => simple_moves(position).into_iter().find_map(lasting),
    };
    found.map(|(_, f)| position.tidied(&f)).or_else(|| budget.check().is_ok().then(|| ring.integer(1)))
}

enum Bite {
    /// None is smaller.
    Socle(Element),
    /// It kills a factor of a product, and takes no new root.
    Factor(Element),
}

fn by_shape(position: &Position) -> Option<Bite> {
    match Shape::of(position)? {
        Shape::Local(local) => local.socle_element().map(Bite::Socle),
        Shape::Product(product) => {
            let mut fixed = position.clone();
            fixed.polynomials.field = fixed.polynomials.field.within(Reach::Itself);
            product.split(&fixed).map(|(_, [_, v])| Bite::Factor(v))
        }
    }
}

/// Factoring heeds no budget, so it is run on a host that counts its steps.
fn briefly<T>(job: impl FnOnce() -> Option<T>) -> Option<T> {
    let counting: Shared = Arc::new(Allowance::of_steps(host::current(), STEPS));
    host::run(&counting, job).ok()?
}

/// A variable outside the leading ideal, or else 1. It is legal, whatever it leaves.
pub(super) fn standard_monomial(position: &Position) -> Element {
    let (ring, heads) = (&position.polynomials, position.heads());
    let one = Powers::one(ring.names.len());
    let mut variables = (0..ring.names.len()).map(|v| one.clone().raised(v, 1));
    let standard = variables.find(|variable| !heads.iter().any(|head| head.divides(variable)));
    ring.term(standard.unwrap_or(one), Scalar::one())
}

/// Low powers of the variables, of their shifts by ±1 and of small primes. Cubes come first.
pub(super) fn simple_moves(position: &Position) -> Vec<Element> {
    let ring = &position.polynomials;
    let variables = 0..ring.names.len();
    let shifted = |c: i8| variables.clone().map(move |v| ring.sub(&ring.power_of(v, 1), &ring.integer(c)));
    let primes = [2, 3, 5].into_iter().filter(|_| ring.over_integers).map(|p| ring.integer(p));
    let powers = |f: Element| {
        let square = ring.mul(&f, &f);
        [ring.mul(&square, &f), square, f]
    };
    primes.chain([0, 1, -1].into_iter().flat_map(shifted)).flat_map(powers).collect()
}
