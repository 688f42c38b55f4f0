//! Long polynomials over a small prime field, on machine words. Factoring spends its time here.

use super::univariate::Univariate;
use super::{Field, Scalar};

/// Shorter polynomials are not worth converting.
const SHORTEST: usize = 12;
/// Up to these two, a sum of products of residues fits in a word.
const LONGEST: usize = 1 << 13;
const LARGEST_PRIME: u64 = 1 << 25;

/// GF(p). Its polynomials are residues, the constant first, with no zero at the end.
pub(super) struct Words<'a> {
    field: &'a Field,
    p: u64,
}

impl<'a> Words<'a> {
    /// The arithmetic and the two polynomials in it, if it suits them.
    pub fn of(field: &'a Field, f: &[Scalar], g: &[Scalar]) -> Option<(Self, Vec<u64>, Vec<u64>)> {
        if f.len().min(g.len()) < SHORTEST || f.len().max(g.len()) > LONGEST {
            return None;
        }
        let p = u64::try_from(field.characteristic()).ok().filter(|p| (2..LARGEST_PRIME).contains(p))?;
        let read = |f: &[Scalar]| f.iter().map(|c| residue(c, p)).collect::<Option<Vec<_>>>();
        Some((Self { field, p }, read(f)?, read(g)?))
    }

    pub fn scalars(&self, f: Vec<u64>) -> Univariate {
        f.into_iter().map(|c| self.field.integer(&c.into())).collect()
    }

    fn reduced(&self, mut f: Vec<u64>) -> Vec<u64> {
        f.iter_mut().for_each(|c| *c %= self.p);
        while f.pop_if(|c| *c == 0).is_some() {}
        f
    }

    pub fn product(&self, f: &[u64], g: &[u64]) -> Vec<u64> {
        let mut product = vec![0; f.len() + g.len()];
        f.iter().enumerate().for_each(|(shift, &c)| add_multiple(&mut product[shift..], c, g));
        self.reduced(product)
    }

    /// The quotient and the remainder. The divisor is not zero.
    pub fn divide(&self, mut f: Vec<u64>, divisor: &[u64]) -> (Vec<u64>, Vec<u64>) {
        let (p, degree) = (self.p, divisor.len() - 1);
        let inverse = self.field.inverse(&self.field.integer(&divisor[degree].into()));
        let inverse = residue(&inverse, p).unwrap_or_default();
        let mut quotient = vec![0; f.len().saturating_sub(degree)];
        for shift in (0..quotient.len()).rev() {
            quotient[shift] = f[shift + degree] % p * inverse % p;
            add_multiple(&mut f[shift..], (p - quotient[shift]) % p, divisor);
        }
        (quotient, self.reduced(f))
    }

    /// Up to a factor.
    pub fn gcd(&self, mut f: Vec<u64>, mut g: Vec<u64>) -> Vec<u64> {
        while !g.is_empty() {
            (f, g) = (g.clone(), self.divide(f, &g).1);
        }
        f
    }
}

fn residue(c: &Scalar, p: u64) -> Option<u64> {
    let Scalar::Number(n) = c else { return None };
    Some(i64::try_from(n.numerator()).ok()?.rem_euclid(p as i64) as u64)
}

fn add_multiple(sum: &mut [u64], c: u64, f: &[u64]) {
    if c != 0 {
        sum.iter_mut().zip(f).for_each(|(total, &entry)| *total += c * entry);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Over the rationals no words are used, and a monic divisor brings no denominators.
    #[test]
    fn words_compute_what_integers_do() {
        let (rationals, mut random) = (Field::prime(&0.into()), fastrand::Rng::with_seed(1));
        for p in [2, 3, 33_554_393] {
            let field = Field::prime(&p.into());
            let mut monic = |degree| -> Univariate {
                (0..degree).map(|_| field.element(random.u64(..p))).chain([Scalar::one()]).collect()
            };
            let reduced = |f: Univariate| field.sum(&[], &f);
            let (f, g) = (monic(60), monic(20));
            assert!(Words::of(&field, &f, &g).is_some());
            assert_eq!(field.product(&f, &g), reduced(rationals.product(&f, &g)));
            let (quotient, rest) = rationals.divide(&f, &g);
            assert_eq!(field.divide(&f, &g), (reduced(quotient), reduced(rest)));
            let coprime = field.sum(&f, &[Scalar::one()]);
            assert_eq!(field.gcd(&field.product(&f, &g), &field.product(&coprime, &g)), g);
        }
    }
}
