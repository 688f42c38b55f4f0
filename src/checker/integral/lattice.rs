//! Subgroups of Zⁿ that contain N·Zⁿ.

use num_bigint::BigInt;
use num_integer::Integer;

use crate::failure::Checked;
use crate::limits::Meter;

/// A unit of work pays for an operation on this many coordinates.
const COORDINATES_PER_UNIT: usize = 8;

/// Coordinates from 0 to N. As N < 2⁶², a sum of two products does not overflow.
pub type Row = Vec<i128>;

/// The integers modulo N.
#[derive(Clone, Copy)]
pub struct Residues<'a> {
    pub meter: &'a Meter<'a>,
    pub modulus: i128,
}

impl Residues<'_> {
    /// a·u + b·v, as far as both go.
    pub fn combine(self, a: i128, u: &[i128], b: i128, v: &[i128]) -> Checked<Row> {
        self.meter.charge(1 + u.len() / COORDINATES_PER_UNIT)?;
        Ok(u.iter().zip(v).map(|(x, y)| (a * x + b * y).rem_euclid(self.modulus)).collect())
    }
}

/// A triangular basis. Row k has a pivot at k, which divides N, and k earlier coordinates.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lattice(Vec<(i128, Row)>);

impl Lattice {
    /// N·Zⁿ
    pub fn zero(k: Residues, n: usize) -> Checked<Self> {
        k.meter.charge(n.saturating_mul(n))?;
        Ok(Self((0..n).map(|index| (k.modulus, vec![0; index])).collect()))
    }

    /// Zⁿ modulo the lattice has one element for each row of coordinates below these.
    pub fn pivots(&self) -> impl Iterator<Item = i128> + '_ {
        self.0.iter().map(|row| row.0)
    }

    pub fn index(&self) -> BigInt {
        self.pivots().map(BigInt::from).product()
    }

    /// With N·Zⁿ, these span it.
    pub fn rows(&self) -> impl Iterator<Item = Row> + '_ {
        let whole = |(pivot, start): &(i128, Row)| {
            start.iter().copied().chain([*pivot]).chain(std::iter::repeat(0)).take(self.0.len()).collect()
        };
        self.0.iter().map(whole)
    }

    /// The one row with coordinates below the pivots that differs from v by a member. v may be short.
    pub fn remainder(&self, k: Residues, mut v: Row) -> Checked<Row> {
        let mut rest = Row::new();
        for (pivot, start) in self.0.iter().take(v.len()).rev() {
            let (times, last) = v.pop().unwrap_or(0).div_mod_floor(pivot);
            if times != 0 {
                v = k.combine(1, &v, -times, start)?;
            }
            rest.push(last);
        }
        rest.reverse();
        Ok(rest)
    }

    /// Euclid's algorithm on the last coordinate replaces v and a row by a shorter v and a row with the gcd.
    fn insert(&mut self, k: Residues, mut v: Row) -> Checked {
        k.meter.charge(1 + v.len() / COORDINATES_PER_UNIT)?;
        for (pivot, start) in self.0.iter_mut().rev() {
            let last = v.pop().unwrap_or(0);
            if last != 0 {
                let euclid = pivot.extended_gcd(&last);
                let shorter = k.combine(*pivot / euclid.gcd, &v, -last / euclid.gcd, start)?;
                if euclid.gcd != *pivot {
                    (*pivot, *start) = (euclid.gcd, k.combine(euclid.x, start, euclid.y, &v)?);
                }
                v = shorter;
            }
        }
        Ok(())
    }

    /// The lattice with more members, in the one form that makes equal lattices compare equal.
    pub fn with(&self, k: Residues, more: impl IntoIterator<Item = Row>) -> Checked<Self> {
        let mut sum = self.clone();
        more.into_iter().try_for_each(|v| sum.insert(k, v))?;
        let reduced = sum.0.iter().map(|(pivot, start)| Ok((*pivot, sum.remainder(k, start.clone())?)));
        reduced.collect::<Checked<_>>().map(Self)
    }
}
