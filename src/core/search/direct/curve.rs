//! One strategy for the line, Z, the double lines K[x,y]/(x²) and Z[x]/(x²), and Weierstrass curves.
//!
//! Call an ideal special if it is a maximal ideal m, or a power of the maximal ideal of a double point. There
//! mʲ/mʲ⁺¹ has dimension 2, so a move cannot lead from one special ideal to another. From any other ideal I that is
//! not the curve's own, take a point m of I and the last j with I ⊂ mʲ. A general member of mʲ then leads to mʲ.

use dashu_int::IBig;

use crate::algebra::primes::prime_divisor;
use crate::algebra::{Element, Exhausted, Ideal, Powers, Scalar};
use crate::game::Quotient;
use crate::host::Budget;

#[derive(Clone)]
pub struct Curve {
    /// The linear equations that give all other variables in terms of the curve's.
    plane: Vec<Element>,
    /// Zero on a line.
    equation: Element,
    /// The variable t of the line that the curve lies over. None if that line is Z.
    along: Option<usize>,
    across: Across,
}

#[derive(Clone)]
enum Across {
    Nothing,
    /// The square of this variable is zero.
    Double(usize),
    /// This variable is y in a Weierstrass equation.
    Weierstrass(usize),
}

pub(super) enum Course {
    Win(Element),
    Lost,
}

impl Curve {
    /// A curve on which the position lies.
    pub fn under(position: &Quotient) -> Option<Self> {
        let (ring, ideal) = (&position.polynomials, &position.ideal);
        let is_linear = |f: &Element| f.degree() == 1 && f.terms()[0].1 == Scalar::one();
        let (plane, others): (Vec<_>, Vec<_>) = ideal.basis().cloned().partition(is_linear);
        let is_left = |&v: &usize| plane.iter().all(|f| f.terms()[0].0.exponent(v) == 0);
        let axes = (0..ring.names.len()).filter(is_left).map(Some).chain(ring.over_integers.then_some(None));
        let (equation, along, across) = match axes.collect::<Vec<_>>()[..] {
            _ if position.is_power_series() => return None,
            [along] => (Element::default(), along, Across::Nothing),
            [u, v] => [(u, v), (v, u)].into_iter().find_map(|(across, along)| {
                let (y, square) = (across?, ring.power_of(across?, 2));
                match &others[..] {
                    _ if ideal.contains(ring, &square, Ideal::budget()).ok()? => {
                        Some((square, along, Across::Double(y)))
                    }
                    [f] if position.base().is_closed() && is_weierstrass(f, along?, y) => {
                        Some((f.clone(), along, Across::Weierstrass(y)))
                    }
                    _ => None,
                }
            })?,
            _ => return None,
        };
        Some(Self { plane, equation, along, across })
    }

    /// The position's field gains the roots that the move needs. None if they are out of reach.
    pub(super) fn course(&self, position: &mut Quotient) -> Option<Course> {
        self.search(position, Ideal::budget()).ok()?
    }

    fn search(&self, position: &mut Quotient, budget: Budget) -> Result<Option<Course>, Exhausted> {
        let plane = Ideal::default().with(&position.polynomials, &self.plane, budget)?;
        let curve = plane.with(&position.polynomials, std::slice::from_ref(&self.equation), budget)?;
        let is_line = self.equation.is_zero();
        if !is_line && curve.includes(&position.polynomials, &position.ideal, budget)? {
            return Ok(Some(Course::Lost));
        }
        let Some([along, across]) = self.point(position, budget)? else { return Ok(None) };
        let (ring, ideal) = (&position.polynomials, &position.ideal);
        let square = [ring.mul(&along, &along), ring.mul(&along, &across), ring.mul(&across, &across)];
        let is_double = !is_line && plane.with(ring, &square, budget)?.contains(ring, &self.equation, budget)?;
        // The ideal mʲ⁺¹ is (shift·along, shift·across), with `shift` = alongʲ.
        let power = |shift: &Element, budget: Budget| {
            curve.with(ring, &[ring.mul(shift, &along), ring.mul(shift, &across)], budget)
        };
        // The last power that holds the ideal is found bit by bit. `steps` has along, along², along⁴, ...
        let (mut shift, mut steps) = (ring.integer(1), vec![along.clone()]);
        while let Some(step) = steps.last().filter(|_| is_double)
            && power(step, budget)?.includes(ring, ideal, budget)?
        {
            steps.push(ring.mul(step, step));
        }
        for step in steps.iter().rev().skip(1) {
            let next = ring.mul(&shift, step);
            if power(&next, budget)?.includes(ring, ideal, budget)? {
                shift = next;
            }
        }
        let special = power(&shift, budget)?;
        if ideal.includes(ring, &special, budget)? {
            return Ok(Some(Course::Lost));
        }
        // The ideal has finitely many other points and one tangent, and each rules out one slope.
        for slope in 0.. {
            if position.polynomials.field.order() == Some(slope.into()) {
                grow(position, slope);
            }
            let (ring, ideal) = (&position.polynomials, &position.ideal);
            let slope = ring.constant(ring.field.element(slope));
            let played = ring.mul(&shift, &ring.add(&along, &ring.mul(&slope, &across)));
            if ideal.with(ring, std::slice::from_ref(&played), budget)?.includes(ring, &special, budget)? {
                return Ok(Some(Course::Win(played)));
            }
        }
        Ok(None)
    }

    /// Generators along and across the line of a maximal ideal that holds the position's ideal.
    fn point(&self, position: &mut Quotient, budget: Budget) -> Result<Option<[Element; 2]>, Exhausted> {
        let cut = match self.across {
            Across::Double(x) => position.polynomials.power_of(x, 1),
            _ => Element::default(),
        };
        let Some(along) = factor(position, &cut, self.along, budget)? else { return Ok(None) };
        Ok(match self.across {
            Across::Weierstrass(y) => factor(position, &along, Some(y), budget)?.map(|across| [along, across]),
            _ => Some([along, cut]),
        })
    }
}

/// Whether f reads c·y² + a₁xy + a₃y + d·x³ + a₂x² + a₄x + a₆, with c and d not zero.
fn is_weierstrass(f: &Element, x: usize, y: usize) -> bool {
    let weight = |m: &Powers| 2 * m.exponent(x) + 3 * m.exponent(y);
    let weights: Vec<_> = f.terms().iter().map(|(m, _)| weight(m)).filter(|&weight| weight >= 6).collect();
    weights == [6, 6]
}

/// A prime of K[t] or Z that vanishes somewhere on the position, where `cut` does too.
fn factor(
    position: &mut Quotient,
    cut: &Element,
    t: Option<usize>,
    budget: Budget,
) -> Result<Option<Element>, Exhausted> {
    let ring = &position.polynomials;
    let ideal = position.ideal.with(ring, std::slice::from_ref(cut), budget)?;
    let Some(t) = t else {
        let n = ideal.basis().next().and_then(Element::as_integer).unwrap_or(IBig::ZERO);
        return Ok(prime_divisor(&n).map(|p| ring.integer(p)));
    };
    if ideal.heads().iter().all(|head| head.exponent(t) == 0) {
        return Ok(Some(ring.power_of(t, 1)));
    }
    let prime = ideal.minimal_polynomial(ring, &ring.power_of(t, 1), budget).and_then(|p| position.prime_factor(&p));
    Ok(prime.map(|prime| position.polynomials.univariate(t, &prime)))
}

/// Extends a field with q elements by a root of s^q − s + 1, which it lacks. Only Weierstrass curves, over closed
/// fields, can use up all slopes: on the other curves 0 or 1 will do.
fn grow(position: &mut Quotient, q: u64) {
    let name = position.root_name();
    let field = &mut position.polynomials.field;
    let mut equation = vec![Scalar::zero(); q as usize + 1];
    (equation[0], equation[1], equation[q as usize]) = (Scalar::one(), field.neg(&Scalar::one()), Scalar::one());
    field.root(&equation, &name);
}
