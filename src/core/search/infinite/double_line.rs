//! Double lines: the presentations that the `double_line` rule takes.

use ideal_chomp_checker::format;

use super::chain::Chain;
use super::terms::{Map, factorisation, is_scalar, symbol, terms, variable};
use crate::algebra::Poly;
use crate::search::algebra::binding::Ring;
use crate::search::algebra::context::Context;
use crate::search::algebra::deferred::Deferred;
use crate::search::algebra::effort::Searched;
use crate::search::algebra::proof::End;

/// A relation that is a scalar times the square of a variable, and perhaps one that makes a variable an inverse.
pub struct DoubleLine {
    square: (usize, usize),
    inverse: Option<(usize, usize)>,
}

fn squared_variable(ring: &Ring, p: &Poly) -> Option<usize> {
    let is_square = |z: &usize| p.terms().iter().all(|term| term.0.exponent(symbol(*z)) == 2);
    (0..ring.variables).find(is_square).filter(|&z| is_scalar(&p.coefficient(symbol(z), 2)))
}

/// The w, if p is w·g + c with a scalar c ≠ 0.
fn inverted_variable(ring: &Ring, p: &Poly) -> Option<usize> {
    (0..ring.variables).rev().find(|&w| {
        let constant = p.coefficient(symbol(w), 0);
        p.degree(symbol(w)) == 1 && is_scalar(&constant) && !constant.is_zero()
    })
}

impl DoubleLine {
    pub fn of(ring: &Ring, over_integers: bool) -> Option<Self> {
        let square = |index: usize| Some((index, squared_variable(ring, &ring.relations[index])?));
        match (ring.power_series, over_integers, ring.variables, ring.relations.len()) {
            (false, true, 1, 1) | (false, false, 2, 1) => Some(Self { square: square(0)?, inverse: None }),
            (false, false, 3, 2) => (0..2).find_map(|index| {
                let (square, other) = (square(index)?, &ring.relations[1 - index]);
                let w = inverted_variable(ring, other).filter(|_| other.degree(symbol(square.1)) == 0)?;
                Some(Self { square, inverse: Some((1 - index, w)) })
            }),
            _ => None,
        }
    }

    pub fn end(&self, context: &mut Context, ring: &Ring) -> Searched<End> {
        let (relation, variable) = self.square;
        let unit = context.assume(&ring.relations[relation].coefficient(symbol(variable), 2))?;
        let mut inverse = None;
        if let Some((relation, w)) = self.inverse {
            let [constant, g] = [0, 1].map(|exponent| ring.relations[relation].coefficient(symbol(w), exponent));
            let leading = terms(&context.k, &g).pop_last().unwrap_or_default().1;
            inverse = Some((relation, w, context.assume(&leading)?, context.assume(&constant)?));
        }
        let rule = Deferred::new(move |numbering| {
            let inverse = inverse.as_ref().map(|(relation, variable, leading, constant)| format::Inverse {
                relation: *relation,
                variable: *variable,
                leading: numbering.unit(leading),
                constant: numbering.unit(constant),
            });
            format::End::DoubleLine(format::DoubleLine { variable, relation, unit: numbering.unit(&unit), inverse })
        });
        Ok(End::Deferred(rule, vec![]))
    }
}

impl Chain {
    /// The double of the plane curve G = w·g(y) + c is trivial: z = G has square 0, and w·(c + G)/c inverts g.
    pub fn split_double_curve(&mut self, context: &Context) {
        let (k, ring) = (&context.k, self.ring());
        let ([f], 2, false) = (&ring.relations[..], ring.variables, ring.power_series) else { return };
        let [(curve, 2)] = &factorisation(k, f)[..] else { return };
        let Some(w) = inverted_variable(ring, curve) else { return };
        let (c, z) = (curve.coefficient(symbol(w), 0), variable(2));
        let forward = Map::identity(2).sending(k, w, k.mul(&variable(w), &k.sub(c.clone(), &z)), &c);
        let backward = Map::of([variable(0), variable(1), curve.clone()]);
        let backward = backward.sending(k, w, k.mul(&variable(w), &k.add(c.clone(), curve.clone())), &c);
        self.push(vec![k.mul(&z, &z), curve.clone()], [forward, backward], [None; 2]);
    }
}
