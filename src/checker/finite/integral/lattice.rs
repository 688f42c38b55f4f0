//! Subgroups of Zⁿ that contain N·Zⁿ.

use crate::{finite::field::*, prelude::*};

/// a·u + b·v, as far as u goes.
fn combine(k: &Field, a: i128, u: &[u64], b: i128, v: &[u64]) -> Checked<Row> {
    let mut sum = vec![0; u.len()];
    for (c, row) in [(a, u), (b, v)] {
        k.add_scaled(&mut sum, u64::try_from(c.rem_euclid(k.order.into())).unwrap_or_default(), row)?;
    }
    Ok(sum)
}

/// A triangular basis. Row k has a pivot at k, which divides N, and k earlier coordinates.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lattice(Vec<(u64, Row)>);

impl Lattice {
    /// N·Zⁿ
    pub fn zero(k: &Field, n: usize) -> Checked<Self> {
        k.meter.charge(n.saturating_mul(n))?;
        Ok(Self((0..n).map(|index| (k.order, vec![0; index])).collect()))
    }

    /// Zⁿ modulo the lattice has one element for each row of coordinates below these.
    pub fn pivots(&self) -> impl Iterator<Item = u64> + '_ {
        self.0.iter().map(|row| row.0)
    }

    pub fn index(&self) -> BigInt {
        self.pivots().map(BigInt::from).product()
    }

    /// With N·Zⁿ, these span it.
    pub fn rows(&self, k: &Field) -> impl Iterator<Item = Row> + use<'_> {
        let (modulus, n) = (k.order, self.0.len());
        self.0.iter().map(move |(pivot, start)| [start, &[pivot % modulus][..], &vec![0; n - 1 - start.len()]].concat())
    }

    /// The one row with coordinates below the pivots that differs from v by a member. v may be short.
    pub fn remainder(&self, k: &Field, mut v: Row) -> Checked<Row> {
        let mut rest = Row::new();
        for (pivot, start) in self.0.iter().take(v.len()).rev() {
            let (times, last) = v.pop().unwrap_or(0).div_mod_floor(pivot);
            if times != 0 {
                k.add_scaled(&mut v, k.negative(times), start)?;
            }
            rest.push(last);
        }
        rest.reverse();
        Ok(rest)
    }

    /// Euclid's algorithm on the last coordinate replaces v and a row by a shorter v and a row with the gcd.
    fn insert(&mut self, k: &Field, mut v: Row) -> Checked {
        k.meter.charge(1 + v.len() / COORDINATES_PER_UNIT)?;
        for (pivot, start) in self.0.iter_mut().rev() {
            let (a, b) = (i128::from(*pivot), i128::from(v.pop().unwrap_or(0)));
            if b != 0 {
                let num_integer::ExtendedGcd { gcd, x, y } = a.extended_gcd(&b);
                let shorter = combine(k, a / gcd, &v, -b / gcd, start)?;
                if gcd != a {
                    (*pivot, *start) = (u64::try_from(gcd).unwrap_or(1), combine(k, x, start, y, &v)?);
                }
                v = shorter;
            }
        }
        Ok(())
    }

    /// The lattice with more members, in the one form that makes equal lattices compare equal.
    pub fn with(&self, k: &Field, more: impl IntoIterator<Item = Row>) -> Checked<Self> {
        let mut sum = self.clone();
        more.into_iter().try_for_each(|v| sum.insert(k, v))?;
        let reduced = sum.0.iter().map(|(pivot, start)| Ok((*pivot, sum.remainder(k, start.clone())?)));
        reduced.collect::<Checked<_>>().map(Self)
    }
}
