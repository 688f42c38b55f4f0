//! Which sets of weights have a small sum modulo M, by lattice reduction, as in van Hoeij's way to factor.
//!
//! The lattice is that of all (v, Σ vᵢ·wᵢ + m·M), with the last coordinate measured in units of the bound. Its digits
//! are let in a few at a time, so that floating point is precise enough to steer. The basis itself is exact.

use dashu_base::{Abs, BitTest, RemEuclid};
use dashu_int::IBig;

use super::count_work;

/// Binary digits of the last coordinate that each reduction lets in.
const DIGITS_AT_ONCE: usize = 16;
/// Lovász's constant.
const QUALITY: f64 = 0.9;
/// A coefficient is reduced if it is larger than this.
const ROUGHLY_HALF: f64 = 0.51;
/// Steps of one reduction, for each entry of the basis. More mean that floating point has lost its way.
const STEPS_PER_ENTRY: usize = 200;

pub(super) struct Knapsack {
    pub weights: Vec<IBig>,
    pub modulus: IBig,
    /// On the size of a small sum.
    pub bound: IBig,
    /// The reduction stops once each Gram–Schmidt vector that is not short has a length of so many binary digits.
    pub margin: usize,
}

/// A reduced basis of the lattice.
pub(super) struct Reduced<'a> {
    knapsack: &'a Knapsack,
    basis: Vec<Vec<IBig>>,
    /// The coordinates of (0, M) in it.
    origin: Vec<IBig>,
    /// The squared lengths of its Gram–Schmidt vectors.
    lengths: Vec<f64>,
}

/// n/2^shift
fn approximate(n: &IBig, shift: usize) -> f64 {
    let dropped = n.bit_len().saturating_sub(64);
    (n >> dropped).to_f64().value() * (dropped as f64 - shift as f64).exp2()
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Knapsack {
    pub fn reduced(&self) -> Option<Reduced<'_>> {
        let count = self.weights.len();
        let row = |(i, last): (usize, &IBig)| (0..count).map(|j| (i == j).into()).chain([last.clone()]).collect();
        let basis = self.weights.iter().chain([&self.modulus]).enumerate().map(row).collect();
        let origin = (0..=count).map(|i| (i == count).into()).collect();
        let mut reduced = Reduced { knapsack: self, basis, origin, lengths: vec![0.0; count + 1] };
        let (mut shift, last) = (self.modulus.bit_len(), self.bound.bit_len());
        while shift > last && !reduced.has_margin() {
            shift = shift.saturating_sub(DIGITS_AT_ONCE).max(last);
            reduced.reduce(shift)?;
        }
        Some(reduced)
    }

    /// The distance from u·w to the nearest multiple of the modulus.
    fn size(&self, u: &IBig, weight: &IBig) -> IBig {
        let residue = IBig::from((u * weight).rem_euclid(&self.modulus));
        (&self.modulus - &residue).min(residue)
    }

    /// Whether u shows that no set with a small sum begins at weight i.
    fn excludes(&self, u: &IBig, i: usize) -> bool {
        let others: IBig = self.weights[i + 1..].iter().map(|weight| self.size(u, weight)).sum();
        self.size(u, &self.weights[i]) > others + u * &self.bound
    }
}

impl Reduced<'_> {
    /// A set with a small sum is a vector whose squared length is below this.
    fn short(&self) -> f64 {
        (self.knapsack.weights.len() + 2) as f64
    }

    fn has_margin(&self) -> bool {
        let least = self.lengths.iter().copied().filter(|&length| length >= self.short()).reduce(f64::min);
        least.is_some_and(|least| least.log2() > 2.0 * self.knapsack.margin as f64)
    }

    /// Lenstra, Lenstra and Lovász's algorithm, with the last coordinate divided by 2^shift.
    fn reduce(&mut self, shift: usize) -> Option<()> {
        let size = self.basis.len();
        let (mut orthogonal, mut coefficients) = (vec![vec![]; size], vec![vec![0.0; size]; size]);
        let mut k = 0;
        for _ in 0..STEPS_PER_ENTRY * size * size {
            if k == size {
                return Some(());
            }
            count_work(1 + k * size / 32);
            let scale = |j| if j + 1 == size { shift } else { 0 };
            let mut rest: Vec<f64> = self.basis[k].iter().enumerate().map(|(j, n)| approximate(n, scale(j))).collect();
            for (j, other) in orthogonal[..k].iter().enumerate() {
                let other: &Vec<f64> = other;
                coefficients[k][j] = dot(&rest, other) / self.lengths[j];
                rest.iter_mut().zip(other).for_each(|(entry, other)| *entry -= coefficients[k][j] * other);
            }
            (self.lengths[k], orthogonal[k]) = (dot(&rest, &rest), rest);
            if self.shorten(k, &mut coefficients)? {
                continue;
            }
            if k > 0 && self.lengths[k] < (QUALITY - coefficients[k][k - 1].powi(2)) * self.lengths[k - 1] {
                self.basis.swap(k, k - 1);
                self.origin.swap(k, k - 1);
                k -= 1;
            } else {
                k += 1;
            }
        }
        None
    }

    /// Subtracts earlier vectors from vector k. Returns whether it did.
    fn shorten(&mut self, k: usize, coefficients: &mut [Vec<f64>]) -> Option<bool> {
        let (earlier, own) = coefficients.split_at_mut(k);
        let mut changed = false;
        for j in (0..k).rev() {
            if own[0][j].abs() > ROUGHLY_HALF {
                let rounded = own[0][j].round();
                own[0].iter_mut().zip(&earlier[j][..j]).for_each(|(c, other)| *c -= rounded * other);
                own[0][j] -= rounded;
                let (multiple, (before, rest)) = (IBig::try_from(rounded).ok()?, self.basis.split_at_mut(k));
                rest[0].iter_mut().zip(&before[j]).for_each(|(entry, other)| *entry -= &multiple * other);
                self.origin[j] = &self.origin[j] + multiple * &self.origin[k];
                changed = true;
            }
        }
        Some(changed)
    }

    /// Sets of weights of which each set with a small sum is a union. Such a set is a short vector, so it needs none of
    /// the last vectors of the basis, whose Gram–Schmidt vectors are long.
    pub fn classes(&self) -> Vec<Vec<usize>> {
        let count = self.knapsack.weights.len();
        let short = self.lengths.iter().rposition(|&length| length < self.short()).map_or(0, |last| last + 1);
        let mut classes: Vec<Vec<usize>> = Vec::new();
        for i in 0..count {
            match classes.iter_mut().find(|class| self.basis[..short].iter().all(|row| row[i] == row[class[0]])) {
                Some(class) => class.push(i),
                None => classes.push(vec![i]),
            }
        }
        classes
    }

    /// For each weight but the first, a multiplier that takes it and the first near M/2, and the others near 0. It is
    /// read off the vector of the dual lattice that Babai's rounding gives.
    pub fn multipliers(&self) -> Option<Vec<IBig>> {
        let multiplier = |i: usize| {
            let terms = self.basis.iter().zip(&self.origin).map(|(row, c)| c * ((&row[i] - &row[0]) / 2));
            Some(terms.sum::<IBig>().abs()).filter(|u| self.knapsack.excludes(u, i))
        };
        (1..self.knapsack.weights.len()).map(multiplier).collect()
    }
}
