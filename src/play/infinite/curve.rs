//! One strategy for the line, Z, the double lines K[x,y]/(x²) and Z[x]/(x²), and Weierstrass curves.
//!
//! Call an ideal special if it is a maximal ideal m, or a power of the maximal ideal of a double point. There
//! mʲ/mʲ⁺¹ has dimension 2, so a move cannot lead from one special ideal to another. From any other ideal I that is
//! not the curve's own, take a point m of I and the last j with I ⊂ mʲ. A general member of mʲ then leads to mʲ.

use dashu_int::IBig;

use crate::algebra::{Effort, Element, Exhausted, Ideal, Polynomials, Scalar, Span};
use crate::play::position::Position;
use crate::search::infinite::{prime_divisor, weierstrass_variables};

/// Weierstrass curves are followed to ideals of this rank.
const MOST_RANK: usize = 400;

pub enum Curve {
    /// K[t] or Z.
    Line,
    /// The square of this variable is zero.
    Double(usize),
    Weierstrass {
        equation: Element,
        x: usize,
        y: usize,
    },
}

pub enum Plan {
    Win(Element),
    /// The position is lost. This move may make the game last.
    Stall(Element),
}

/// The maximal ideal (along, across). On a line there is nothing across.
struct Point {
    along: Element,
    across: Element,
}

impl Curve {
    /// A curve on which the position lies.
    pub fn under(position: &Position) -> Option<Self> {
        let ring = &position.polynomials;
        let dimension = ring.names.len() + usize::from(ring.over_integers);
        if position.is_power_series() || dimension != 2 {
            return (!position.is_power_series() && dimension == 1).then_some(Self::Line);
        }
        let is_nilpotent =
            |&v: &usize| position.ideal.contains(ring, &ring.power_of(v, 2), &mut Effort::default()) == Ok(true);
        if let Some(x) = (0..ring.names.len()).find(is_nilpotent) {
            return Some(Self::Double(x));
        }
        let [equation] = position.ideal.basis().collect::<Vec<_>>()[..] else { return None };
        let (x, y) = weierstrass_variables(&ring.cleared(std::slice::from_ref(equation))?.1[0])?;
        position.base().is_closed().then(|| Self::Weierstrass { equation: equation.clone(), x: x.into(), y: y.into() })
    }

    /// The position's field gains the roots that the move needs. None if they are out of reach.
    pub fn plan(&self, position: &mut Position) -> Result<Option<Plan>, Exhausted> {
        let effort = &mut Effort::default();
        let equation = match self {
            Self::Line => Element::default(),
            Self::Double(x) => position.polynomials.power_of(*x, 2),
            Self::Weierstrass { equation, .. } => equation.clone(),
        };
        let curve = Ideal::default().with(&position.polynomials, std::slice::from_ref(&equation), effort)?;
        if !equation.is_zero() && curve.includes(&position.polynomials, &position.ideal, effort)? {
            return Ok(Some(Plan::Stall(position.polynomials.power_of(0, 3))));
        }
        let Some(Point { along, across }) = self.point(position, effort)? else { return Ok(None) };
        let (ring, ideal) = (&position.polynomials, &position.ideal);
        let square = [ring.mul(&along, &along), ring.mul(&along, &across), ring.mul(&across, &across)];
        let is_double =
            !equation.is_zero() && Ideal::default().with(ring, &square, effort)?.contains(ring, &equation, effort)?;
        // With `shift` = alongʲ⁻¹, the ideal mʲ is (shift·along, shift·across).
        let mut shift = ring.integer(1);
        let mut special = curve.with(ring, &[along.clone(), across.clone()], effort)?;
        while is_double && !ideal.includes(ring, &special, effort)? {
            let next = ring.mul(&shift, &along);
            let power = curve.with(ring, &[ring.mul(&next, &along), ring.mul(&next, &across)], effort)?;
            if !power.includes(ring, ideal, effort)? {
                break;
            }
            (shift, special) = (next, power);
        }
        if ideal.includes(ring, &special, effort)? {
            return Ok(Some(Plan::Stall(shift)));
        }
        // The ideal has finitely many other points and one tangent, and each rules out one slope.
        for slope in 0.. {
            if position.polynomials.field.order() == Some(slope.into()) {
                grow(position, slope);
            }
            let (ring, ideal) = (&position.polynomials, &position.ideal);
            let slope = ring.constant(ring.field.element(slope));
            let played = ring.mul(&shift, &ring.add(&along, &ring.mul(&slope, &across)));
            if ideal.with(ring, std::slice::from_ref(&played), effort)?.includes(ring, &special, effort)? {
                return Ok(Some(Plan::Win(played)));
            }
        }
        Ok(None)
    }

    fn point(&self, position: &mut Position, effort: &mut Effort) -> Result<Option<Point>, Exhausted> {
        let (t, across) = match *self {
            Self::Line => (0, Element::default()),
            Self::Double(x) => (1 - x, position.polynomials.power_of(x, 1)),
            Self::Weierstrass { x, y, .. } => {
                let Some(along) = factor(position, &Element::default(), x, effort)? else { return Ok(None) };
                return Ok(factor(position, &along, y, effort)?.map(|across| Point { along, across }));
            }
        };
        Ok(factor(position, &across, t, effort)?.map(|along| Point { along, across }))
    }
}

/// A prime of K[t] or Z that vanishes somewhere on the position, where `cut` does too.
fn factor(position: &mut Position, cut: &Element, t: usize, effort: &mut Effort) -> Result<Option<Element>, Exhausted> {
    let (name, is_closed) = (position.root_name(), position.base().is_closed());
    let ring = &mut position.polynomials;
    let ideal = position.ideal.with(ring, std::slice::from_ref(cut), effort)?;
    if ring.over_integers {
        let n = ideal.basis().next().and_then(Element::as_integer).unwrap_or(IBig::ZERO);
        return Ok(prime_divisor(&n).map(|p| ring.integer(p)));
    } else if ideal.heads().iter().all(|head| head.exponent(t) == 0) {
        return Ok(Some(ring.power_of(t, 1)));
    }
    let Some(eliminant) = eliminant(ring, &ideal, t, effort)? else { return Ok(None) };
    let (mut field, roots) = (ring.field.clone(), ring.field.root_names().len());
    let Some(root) = field.some_root(&eliminant, &name) else { return Ok(None) };
    if !is_closed && field.root_names().len() > roots {
        return Ok(Some(ring.univariate(t, field.equation(roots))));
    }
    ring.field = field;
    Ok(Some(ring.sub(&ring.power_of(t, 1), &ring.constant(root))))
}

/// A polynomial in t of least degree in the ideal: the first dependence among the powers of t.
fn eliminant(
    ring: &Polynomials,
    ideal: &Ideal,
    t: usize,
    effort: &mut Effort,
) -> Result<Option<Vec<Scalar>>, Exhausted> {
    if let Some(coefficients) = ideal.basis().find_map(|f| f.as_univariate(t)) {
        return Ok(Some(coefficients));
    }
    let (mut span, mut monomials, mut power) = (Span::default(), Vec::new(), ring.integer(1));
    loop {
        let mut vector = vec![Scalar::zero(); MOST_RANK];
        for (monomial, c) in power.terms() {
            let index = monomials.iter().position(|known| known == monomial).unwrap_or(monomials.len());
            monomials.extend((index == monomials.len()).then(|| monomial.clone()));
            let Some(entry) = vector.get_mut(index) else { return Ok(None) };
            *entry = c.clone();
        }
        if let Some(combination) = span.express(&ring.field, &vector) {
            return Ok(Some(combination.iter().map(|c| ring.field.neg(c)).chain([Scalar::one()]).collect()));
        }
        span.insert(&ring.field, &vector);
        power = ideal.normal_form(ring, &ring.mul(&power, &ring.power_of(t, 1)), effort)?;
    }
}

/// Extends a field with q elements by a root of s^q − s + 1, which it lacks. Only Weierstrass curves, over closed
/// fields, can use up all slopes: on the other curves 0 or 1 will do.
fn grow(position: &mut Position, q: u64) {
    let name = position.root_name();
    let field = &mut position.polynomials.field;
    let mut equation = vec![Scalar::zero(); q as usize + 1];
    (equation[0], equation[1], equation[q as usize]) = (Scalar::one(), field.neg(&Scalar::one()), Scalar::one());
    field.root(&equation, &name);
}
