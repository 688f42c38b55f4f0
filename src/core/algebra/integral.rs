//! Dense polynomials in one variable with integer coefficients: the constant first, and no zero at the end.

use dashu_base::{Abs, BitTest, Gcd, Signed};
use dashu_int::IBig;

use super::{Coefficients, Scalar, count_work};

pub type Integral = Vec<IBig>;

fn trimmed(mut f: Integral) -> Integral {
    while f.pop_if(|c| c.is_zero()).is_some() {}
    f
}

/// The least positive multiple of some rationals that makes them integers. None if a root occurs.
pub fn cleared(f: &[Scalar]) -> Option<Integral> {
    let numbers = f.iter().map(|c| if let Scalar::Number(n) = c { Some(n) } else { None });
    let numbers = numbers.collect::<Option<Vec<_>>>()?;
    let multiple = numbers.iter().fold(IBig::ONE, |lcm, n| (*n * &lcm).denominator() * lcm);
    Some(numbers.iter().map(|n| (*n * &multiple).numerator().clone()).collect())
}

/// f over the positive greatest divisor of its coefficients.
pub fn primitive(f: Integral) -> Integral {
    let content = f.iter().filter(|c| !c.is_zero()).fold(IBig::ZERO, |gcd, c| gcd.gcd(c).into());
    f.into_iter().map(|c| c / &content).collect()
}

pub fn value(f: &[IBig], z: &IBig) -> IBig {
    f.iter().rev().fold(IBig::ZERO, |value, c| value * z + c)
}

pub fn derivative(f: &[IBig]) -> Integral {
    f.iter().enumerate().skip(1).map(|(exponent, c)| c * exponent).collect()
}

/// sum += c·f
fn add_multiple(sum: &mut [IBig], c: &IBig, f: &[IBig]) {
    if !c.is_zero() {
        count_work(1 + f.len() * (1 + c.bit_len() / 256) / 2);
        sum.iter_mut().zip(f).filter(|pair| !pair.1.is_zero()).for_each(|(total, entry)| *total += c * entry);
    }
}

/// The q with f = q·divisor, if there is one.
pub fn exact_quotient(f: &[IBig], divisor: &[IBig]) -> Option<Integral> {
    let (mut rest, degree) = (f.to_vec(), divisor.len().checked_sub(1)?);
    let mut quotient = vec![IBig::ZERO; f.len().checked_sub(degree)?];
    for shift in (0..quotient.len()).rev() {
        quotient[shift] = &rest[shift + degree] / &divisor[degree];
        add_multiple(&mut rest[shift..], &-&quotient[shift], divisor);
        rest[shift + degree].is_zero().then_some(())?;
    }
    trimmed(rest).is_empty().then_some(quotient)
}

/// A positive multiple of the remainder, in lowest terms.
fn remainder(mut f: Integral, divisor: &[IBig]) -> Integral {
    let leading = &divisor[divisor.len() - 1];
    while let Some(shift) = f.len().checked_sub(divisor.len()) {
        let top = -&f[f.len() - 1] * leading.signum();
        f.iter_mut().for_each(|c| *c *= leading.abs());
        add_multiple(&mut f[shift..], &top, divisor);
        f = trimmed(f);
    }
    primitive(f)
}

/// Sturm's sequence. Its last member is the greatest common divisor of f and f′.
fn sturm(f: &[IBig]) -> Vec<Integral> {
    let mut sequence = vec![f.to_vec(), primitive(derivative(f))];
    while let [.., high, low] = &sequence[..]
        && !low.is_empty()
    {
        sequence.push(remainder(high.clone(), low).into_iter().map(|c| -c).collect());
    }
    sequence.pop();
    sequence
}

/// The product of the distinct factors of a polynomial of positive degree.
pub fn without_repeats(f: &[IBig]) -> Integral {
    sturm(f).last().and_then(|common| exact_quotient(f, common)).unwrap_or_else(|| f.to_vec())
}

/// The number of distinct real roots of a polynomial of positive degree.
pub fn real_roots(f: &[IBig]) -> usize {
    let sequence = sturm(f);
    let changes = |far_left: bool| {
        let negative = |p: &Integral| p[p.len() - 1].is_negative() != (far_left && p.len().is_multiple_of(2));
        sequence.windows(2).filter(|pair| negative(&pair[0]) != negative(&pair[1])).count()
    };
    changes(true) - changes(false)
}

/// The least z, up to a few per cent, such that at z − 1 the leading term outweighs the others.
pub fn beyond_roots(f: &[IBig]) -> IBig {
    let mut sizes: Integral = f.iter().map(|c| -c.abs()).collect();
    sizes[f.len() - 1] *= IBig::NEG_ONE;
    let holds = |radius: &IBig| value(&sizes, radius) > IBig::ZERO;
    let mut radius = IBig::ONE;
    while !holds(&radius) {
        radius <<= 1 + radius.bit_len() / 32;
    }
    radius + 1
}

impl Coefficients {
    pub(super) fn dense(&self, f: Integral) -> Integral {
        trimmed(f.into_iter().map(|c| self.residue(c)).collect())
    }

    /// f + g·h
    pub(super) fn dense_sum(&self, f: &[IBig], g: &[IBig], h: &[IBig]) -> Integral {
        let mut sum = f.to_vec();
        sum.resize(f.len().max(g.len() + h.len()), IBig::ZERO);
        g.iter().enumerate().for_each(|(shift, c)| add_multiple(&mut sum[shift..], c, h));
        self.dense(sum)
    }

    /// The quotient and the remainder by a monic polynomial.
    pub(super) fn dense_division(&self, mut f: Integral, divisor: &[IBig]) -> (Integral, Integral) {
        let degree = divisor.len() - 1;
        let mut quotient = vec![IBig::ZERO; f.len().saturating_sub(degree)];
        for shift in (0..quotient.len()).rev() {
            quotient[shift] = self.residue(f.pop().unwrap_or_default());
            add_multiple(&mut f[shift..], &-&quotient[shift], divisor);
        }
        (quotient, self.dense(f))
    }
}
