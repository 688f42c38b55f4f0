//! Whether conditions can be met, which the checker does not ask. A point shows that they can, and a Gröbner basis
//! that they cannot.

use std::collections::BTreeSet;

use dashu_int::IBig;
use ideal_chomp_checker::format::Condition;

use super::names::{names_in, read_in};
use crate::algebra::{Field, Ideal, Poly, Polynomials, Scalar, Variable, primes};
use crate::game::Characteristic;
use crate::host::Budget;

/// Points are sought for at most so many parameters, on conditions of at most this degree.
const MOST_PARAMETERS: usize = 32;
const MOST_DEGREE: usize = 128;
/// The values tried for a parameter that no equation fixes, and for all parameters together.
const FREE_VALUES: u64 = 12;
const TRIALS: usize = 2_000;
/// What is spent on showing that conditions cannot be met.
const CONTRADICTION_WORK: u64 = 20_000;

/// The values that the parameters of a family may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Points {
    /// Those in the prime field, which every field has.
    Rational,
    /// Those in its algebraic closure.
    Algebraic,
}

struct Search<'a> {
    /// Each polynomial, and whether it is to vanish.
    conditions: Vec<(Poly, bool)>,
    names: &'a [String],
    points: Points,
    trials: usize,
}

/// Looks for a point that meets the conditions. In characteristic 0 it gives the primes modulo which that point may
/// fail to be one.
pub(super) fn find(
    when: &[Condition],
    names: &[String],
    p: &Characteristic,
    points: Points,
) -> Option<Vec<Characteristic>> {
    let (field, point) = extend(&Field::prime(p.number()), when, names, points)?;
    // What is integral at a prime, together with the inverses of the inequations, reduces modulo that prime.
    let values = read(when, names)?.into_iter().map(|(p, _)| field.inverse(&value_at(&field, &p, &point)));
    let equations = (0..field.root_names().len()).flat_map(|root| field.equation(root).to_vec());
    let mut poor = Vec::new();
    for (n, _) in values.chain(equations).chain(point.clone()).flat_map(|scalar| scalar.terms()) {
        poor.extend(primes::factor(&IBig::from(n.denominator().clone()))?);
    }
    poor.into_iter().map(Characteristic::new).collect()
}

/// Whether no field has values that meet the conditions: the equations and an inverse for each inequation generate the
/// unit ideal over Z, or over Q if the characteristic is 0.
pub(super) fn are_contradictory(when: &[Condition], is_characteristic_zero: bool) -> bool {
    let texts = when.iter().map(|(Condition::Zero(text) | Condition::Nonzero(text))| text);
    let mut names = Vec::from_iter(texts.flat_map(|text| names_in(text)).map(String::from).collect::<BTreeSet<_>>());
    let (Some(conditions), first) = (read(when, &names), names.len()) else { return false };
    names.resize(first + conditions.len(), String::new());
    let ring = Polynomials { field: Field::prime(&IBig::ZERO), over_integers: !is_characteristic_zero, names };
    let equation = |(inverse, (p, zero)): (usize, &(Poly, bool))| match zero {
        true => ring.element(p),
        false => ring.sub(&ring.mul(&ring.element(p), &ring.power_of(inverse, 1)), &ring.integer(1)),
    };
    let equations: Vec<_> = (first..).zip(&conditions).map(equation).collect();
    Ideal::default().with(&ring, &equations, Budget::of(CONTRADICTION_WORK)).is_ok_and(|ideal| ideal.is_everything())
}

/// Values for the names that meet the conditions. The first names are the roots that the field has, and it may gain more.
pub fn extend(field: &Field, when: &[Condition], names: &[String], points: Points) -> Option<(Field, Vec<Scalar>)> {
    let conditions = read(when, names).filter(|all| all.iter().all(|(p, _)| p.total_degree() <= MOST_DEGREE))?;
    let roots: Vec<_> = (0..field.root_names().len()).map(|root| field.generator(root)).collect();
    let mut search = Search { conditions, names, points, trials: TRIALS };
    (names.len() <= MOST_PARAMETERS).then(|| search.extend(field, &roots))?
}

/// Whether the conditions hold when the parameters are the field's first roots.
pub fn holds(when: &[Condition], names: &[String], field: &Field) -> bool {
    let vanishes = |p| field.evaluate(p, |v| field.generator(v.into())).is_zero();
    read(when, names).as_ref().is_some_and(|conditions| conditions.iter().all(|(p, zero)| vanishes(p) == *zero))
}

/// Each polynomial, in the parameters by their order, and whether it is to vanish.
pub fn read(when: &[Condition], names: &[String]) -> Option<Vec<(Poly, bool)>> {
    let read = |condition @ (Condition::Zero(text) | Condition::Nonzero(text)): &Condition| {
        Some((read_in(text, names)?, matches!(condition, Condition::Zero(_))))
    };
    when.iter().map(read).collect()
}

pub fn value_at(field: &Field, p: &Poly, point: &[Scalar]) -> Scalar {
    field.evaluate(p, |v| point[usize::from(v)].clone())
}

impl Search<'_> {
    /// Gives the parameters their values in order, and goes back when a condition fails.
    fn extend(&mut self, field: &Field, point: &[Scalar]) -> Option<(Field, Vec<Scalar>)> {
        self.trials = self.trials.checked_sub(1)?;
        let is_settled = |p: &Poly| p.greatest_variable().map_or(0, |v| usize::from(v) + 1) == point.len();
        if self.conditions.iter().any(|(p, zero)| is_settled(p) && value_at(field, p, point).is_zero() != *zero) {
            return None;
        }
        if point.len() == self.names.len() {
            return Some((field.clone(), point.into()));
        }
        let mut candidates = self.candidates(field, point).into_iter();
        candidates.find_map(|(field, next)| self.extend(&field, &[point, &[next]].concat()))
    }

    /// The roots of an equation for the next parameter, or else small values.
    fn candidates(&self, field: &Field, point: &[Scalar]) -> Vec<(Field, Scalar)> {
        let next = point.len() as Variable;
        let equations = self.conditions.iter().filter(|(p, zero)| *zero && p.greatest_variable() == Some(next));
        let mut equations =
            equations.map(|(p, _)| p.coefficients(next).iter().map(|c| value_at(field, c, point)).collect::<Vec<_>>());
        if let Some(equation) = equations.find(|equation| equation.iter().any(|c| !c.is_zero())) {
            return self.roots(field, equation, point);
        }
        let count = field.order().and_then(|order| u64::try_from(order).ok()).unwrap_or(u64::MAX);
        let mut values: Vec<_> = (0..count.min(FREE_VALUES)).map(|n| (field.clone(), field.element(n))).collect();
        // In characteristic p a root of sᵖ − s − 1 has degree p, and a root of s⁷ − s − 1 lies outside a small field.
        if count < FREE_VALUES {
            for degree in [count as usize, 7] {
                let coefficient = |e| if e == degree { 1 } else { -i32::from(e < 2) };
                let equation = (0..=degree).map(|e| field.integer(&coefficient(e).into())).collect();
                values.extend(self.roots(field, equation, point));
            }
        }
        values
    }

    /// Those in the field, and one beyond it if that is allowed.
    fn roots(&self, field: &Field, mut equation: Vec<Scalar>, point: &[Scalar]) -> Vec<(Field, Scalar)> {
        let mut roots = Vec::new();
        loop {
            let mut larger = field.clone();
            let Some(root) = larger.root(&equation, &self.names[point.len()]) else { return roots };
            if larger != *field {
                roots.extend((self.points == Points::Algebraic).then_some((larger, root)));
                return roots;
            }
            equation = field.divide(&equation, &[field.neg(&root), Scalar::one()]).0;
            roots.push((larger, root));
        }
    }
}
