//! Sparse polynomials with integer coefficients. Arithmetic on them is in [`Coefficients`](super::Coefficients).

use dashu_base::{Abs, Signed};
use dashu_int::IBig;
use smallvec::SmallVec;

use super::coefficients::pace_integer;

pub type Variable = u16;

/// Powers packed as `variable << 16 | exponent`, the greatest variable first. The derived order is lexicographic.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Monomial(SmallVec<[u32; 4]>);

const EXPONENT: u32 = 0xffff;

impl Monomial {
    pub fn power(variable: Variable, exponent: u16) -> Self {
        Self::from_powers([(variable, exponent)])
    }

    /// The variables must be distinct.
    pub fn from_powers(powers: impl IntoIterator<Item = (Variable, u16)>) -> Self {
        let packed = powers.into_iter().filter(|power| power.1 > 0).map(|(v, e)| u32::from(v) << 16 | u32::from(e));
        let mut packed: SmallVec<_> = packed.collect();
        packed.sort_unstable_by(|a: &u32, b| b.cmp(a));
        Self(packed)
    }

    /// The greatest variable first.
    pub fn powers(&self) -> impl DoubleEndedIterator<Item = (Variable, u16)> + '_ {
        self.0.iter().map(|&packed| ((packed >> 16) as u16, packed as u16))
    }

    pub fn is_one(&self) -> bool {
        self.0.is_empty()
    }

    pub fn degree(&self) -> usize {
        self.powers().map(|power| usize::from(power.1)).sum()
    }

    pub fn exponent(&self, variable: Variable) -> u16 {
        self.powers().find(|power| power.0 == variable).map_or(0, |power| power.1)
    }

    /// The part made of the variables that pass the test.
    pub fn restricted(&self, keep: impl Fn(Variable) -> bool) -> Self {
        Self(self.0.iter().copied().filter(|&packed| keep((packed >> 16) as u16)).collect())
    }

    /// Exponents stop at 65,535; callers keep degrees far below that.
    pub fn times(&self, other: &Self) -> Self {
        self.merged(other, |a, b| (a + b).min(EXPONENT))
    }

    pub fn lcm(&self, other: &Self) -> Self {
        self.merged(other, u32::max)
    }

    pub fn gcd(&self, other: &Self) -> Self {
        Self::from_powers(self.powers().map(|(v, e)| (v, e.min(other.exponent(v)))))
    }

    fn merged(&self, other: &Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        let (mut a, mut b, mut merged) = (&self.0[..], &other.0[..], SmallVec::new());
        while let (Some(&x), Some(&y)) = (a.first(), b.first()) {
            if x >> 16 == y >> 16 {
                merged.push(x & !EXPONENT | combine(x & EXPONENT, y & EXPONENT));
                (a, b) = (&a[1..], &b[1..]);
            } else if x > y {
                merged.push(x);
                a = &a[1..];
            } else {
                merged.push(y);
                b = &b[1..];
            }
        }
        merged.extend(a.iter().chain(b).copied());
        Self(merged)
    }

    pub fn divides(&self, other: &Self) -> bool {
        self.0.len() <= other.0.len() && self.powers().all(|(v, e)| e <= other.exponent(v))
    }

    /// The quotient, if `divisor` divides.
    pub fn over(&self, divisor: &Self) -> Option<Self> {
        let lowered = self.0.iter().map(|&packed| packed - u32::from(divisor.exponent((packed >> 16) as u16)));
        divisor.divides(self).then(|| Self(lowered.filter(|packed| packed & EXPONENT > 0).collect()))
    }
}

pub type Term = (Monomial, IBig);

/// Terms with distinct monomials and non-zero coefficients, the greatest monomial first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Poly(pub(super) Vec<Term>);

impl Poly {
    pub const ZERO: Self = Self(Vec::new());

    pub fn term(monomial: Monomial, coefficient: impl Into<IBig>) -> Self {
        let coefficient = coefficient.into();
        Self(if coefficient.is_zero() { vec![] } else { vec![(monomial, coefficient)] })
    }

    pub fn constant(value: impl Into<IBig>) -> Self {
        Self::term(Monomial::default(), value)
    }

    pub fn one() -> Self {
        Self::constant(1)
    }

    pub fn variable(variable: Variable) -> Self {
        Self::term(Monomial::power(variable, 1), 1)
    }

    pub fn terms(&self) -> &[Term] {
        &self.0
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_one(&self) -> bool {
        self.as_constant().is_some_and(IBig::is_one)
    }

    /// The value of a constant other than zero.
    pub fn as_constant(&self) -> Option<&IBig> {
        self.0.first().filter(|term| term.0.is_one()).map(|term| &term.1)
    }

    pub fn greatest_variable(&self) -> Option<Variable> {
        Some(self.0.first()?.0.powers().next()?.0)
    }

    /// In rising order.
    pub fn variables(&self) -> Vec<Variable> {
        let mut variables: Vec<_> = self.0.iter().flat_map(|term| term.0.powers()).map(|power| power.0).collect();
        variables.sort_unstable();
        variables.dedup();
        variables
    }

    pub fn degree(&self, variable: Variable) -> u16 {
        self.0.iter().map(|term| term.0.exponent(variable)).max().unwrap_or(0)
    }

    pub fn total_degree(&self) -> usize {
        self.0.iter().map(|term| term.0.degree()).max().unwrap_or(0)
    }

    /// The coefficient of variable^exponent.
    pub fn coefficient(&self, variable: Variable, exponent: u16) -> Self {
        crate::host::pace(self.0.len() / 4);
        let terms = self.0.iter().filter(|term| term.0.exponent(variable) == exponent);
        Self(terms.map(|(m, c)| (m.restricted(|v| v != variable), c.clone())).collect())
    }

    /// Those of every power of the variable up to its degree, the constant first.
    pub fn coefficients(&self, variable: Variable) -> Vec<Self> {
        (0..=self.degree(variable)).map(|e| self.coefficient(variable, e)).collect()
    }

    pub fn leading_coefficient(&self, variable: Variable) -> Self {
        self.coefficient(variable, self.degree(variable))
    }

    /// The new names must be distinct.
    pub fn renamed(&self, name: impl Fn(Variable) -> Variable) -> Self {
        let rename = |m: &Monomial| Monomial::from_powers(m.powers().map(|(v, e)| (name(v), e)));
        let mut terms: Vec<Term> = self.0.iter().map(|(m, c)| (rename(m), c.clone())).collect();
        terms.sort_unstable_by(|a, b| b.0.cmp(&a.0));
        Self(terms)
    }

    /// The terms as people write a move: by rising degree in the unknowns, which begin at `first`, then x before y,
    /// and the scalars last.
    pub fn readable_terms(&self, first: Variable) -> Vec<Term> {
        let mut terms = self.0.clone();
        terms.sort_by_cached_key(|(m, _)| {
            let unknowns = m.restricted(|v| v >= first);
            (unknowns.is_one(), unknowns.degree(), unknowns)
        });
        terms
    }

    pub fn readable_text(&self, first: Variable, name: impl Fn(Variable) -> String) -> String {
        Self(self.readable_terms(first)).text(name)
    }

    /// The polynomial in the notation of certificates, such as `x^2-3*x*y+1`.
    pub fn text(&self, name: impl Fn(Variable) -> String) -> String {
        let mut text = String::new();
        for (monomial, coefficient) in &self.0 {
            pace_integer(coefficient);
            let size = coefficient.abs();
            let powers =
                monomial.powers().rev().map(|(v, e)| if e == 1 { name(v) } else { format!("{}^{e}", name(v)) });
            let factors: Vec<_> =
                (!size.is_one() || monomial.is_one()).then(|| size.to_string()).into_iter().chain(powers).collect();
            if coefficient.is_negative() {
                text.push('-');
            } else if !text.is_empty() {
                text.push('+');
            }
            text.push_str(&factors.join("*"));
        }
        if text.is_empty() { "0".into() } else { text }
    }

    /// Reads the notation of certificates.
    pub fn read(text: &str, variable: impl Fn(&str) -> Option<Variable>) -> Option<Self> {
        let mut terms = Vec::new();
        for term in text.replace('-', "+-").split('+').filter(|term| !term.is_empty()) {
            let (mut monomial, mut coefficient) =
                (Monomial::default(), IBig::from(if term.starts_with('-') { -1 } else { 1 }));
            for factor in term.trim_start_matches('-').split('*') {
                if factor.starts_with(|c: char| c.is_ascii_digit()) {
                    coefficient *= factor.parse::<IBig>().ok()?;
                } else {
                    let (name, exponent) = factor.split_once('^').unwrap_or((factor, "1"));
                    monomial = monomial.times(&Monomial::power(variable(name)?, exponent.parse().ok()?));
                }
            }
            terms.push((monomial, coefficient));
        }
        Some(super::Coefficients::INTEGERS.collect(terms))
    }
}
