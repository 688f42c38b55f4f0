//! Proper products, found where a member of the ideal has two factors with no common zero on the ring.

use dashu_int::IBig;
use ideal_chomp_checker::format::{Argument, Polynomial, Quotient, Winner};

use super::Verdict;
use super::scope::{Scope, exceptions};
use crate::algebra::primes::prime_divisor;
use crate::algebra::{Effort, Element, Ideal, Poly, complementary_pair};
use crate::search::algebra::Undecided;

/// The effort for all Gröbner bases together.
const EFFORT: usize = 5_000_000;

/// Two sides a and b with a constant sum, and unit·a·b = Σ cofactor·relation.
struct Splitting {
    sides: Vec<Poly>,
    unit: IBig,
    cofactors: Vec<Polynomial>,
    /// The integers that must be units.
    failing: Vec<IBig>,
}

impl Scope<'_> {
    pub(super) fn product(&self) -> Result<Option<Verdict>, Undecided> {
        let Some(Splitting { sides, unit, cofactors, mut failing }) = self.splitting() else { return Ok(None) };
        let (Some(a), Some(b)) = (self.nonzero_quotient(&sides[0])?, self.nonzero_quotient(&sides[1])?) else {
            return Ok(None);
        };
        failing.extend([a.1, b.1].concat());
        let argument = Argument::Product { sides: Box::new([a.0, b.0]), unit: unit.to_string(), cofactors };
        Ok(Some(Verdict::new(Winner::A, argument, failing)))
    }

    fn splitting(&self) -> Option<Splitting> {
        let (ring, effort, generators) = (&self.polynomials, &mut Effort(EFFORT), self.generators());
        let ideal = self.with(&Ideal::default(), &generators, effort)?;
        let (sum, sides) = ring.cleared(&complementary_pair(ring, &ideal, effort)?)?;
        let product = ring.element(&self.k.mul(&sides[0], &sides[1]));
        let cofactors =
            Ideal::traced(ring, &generators, effort).ok()?.cofactors(ring, &product, generators.len(), effort)?;
        let (unit, cofactors) = ring.cleared(&cofactors)?;
        let cofactors = cofactors.iter().map(|c| self.text(c)).collect();
        Some(Splitting { sides, unit: unit.clone(), cofactors, failing: vec![sum, unit] })
    }

    /// A non-zero quotient of finite rank in which `side` vanishes, and the characteristics where it is zero.
    fn nonzero_quotient(&self, side: &Poly) -> Result<Option<(Quotient, Vec<IBig>)>, Undecided> {
        let (ring, effort) = (&self.polynomials, &mut Effort(EFFORT));
        let generators = [self.generators(), vec![ring.element(side)]].concat();
        let Some(ideal) = self.with(&Ideal::default(), &generators, effort) else { return Ok(None) };
        if ring.over_integers {
            let n = ideal.basis().next().and_then(Element::as_integer);
            let characteristic = n.as_ref().and_then(prime_divisor).unwrap_or_default();
            return self.in_characteristic(&characteristic).nonzero_quotient(side);
        }
        let Some(point) = self.pinning(&ideal, &ring.integer(1), effort) else { return Ok(None) };
        let quotient = self.quotient([vec![self.text(side)], self.texts(&point)].concat())?;
        Ok(quotient
            .and_then(|quotient| exceptions(&quotient, |case| case.rank.is_some()).map(|failing| (quotient, failing))))
    }
}
