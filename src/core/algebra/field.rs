//! Fields whose elements can be written down: the rationals, GF(p), and towers of named roots over them.

use dashu_base::{ExtendedGcd, RemEuclid};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::coefficients::pace_integer;
use super::{Poly, Variable};

/// An element of a [`Field`], in a normal form that later extensions of the field do not change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scalar {
    /// In characteristic p, an integer in (−p/2, p/2].
    Number(RBig),
    /// A polynomial of positive degree in this root, with coefficients in the earlier roots, the constant first.
    Algebraic(usize, Vec<Scalar>),
}

impl Scalar {
    pub fn zero() -> Self {
        Self::Number(RBig::ZERO)
    }

    pub fn one() -> Self {
        Self::Number(RBig::ONE)
    }

    pub fn is_zero(&self) -> bool {
        matches!(self, Self::Number(n) if n.is_zero())
    }

    /// Its value, if it is an integer.
    pub fn numerator(&self) -> IBig {
        if let Self::Number(n) = self { n.numerator().clone() } else { IBig::ZERO }
    }

    /// The number of roots that it takes to write this element.
    pub fn height(&self) -> usize {
        match self {
            Self::Number(_) => 0,
            Self::Algebraic(root, _) => root + 1,
        }
    }

    /// Its coefficients as a polynomial in a root that is at least as late as all that it involves.
    fn in_root(&self, root: usize) -> &[Scalar] {
        match self {
            Self::Algebraic(own, coefficients) if *own == root => coefficients,
            _ if self.is_zero() => &[],
            _ => std::slice::from_ref(self),
        }
    }

    /// The coefficients must be reduced, with no zero at the end.
    pub(super) fn from_root(root: usize, mut coefficients: Vec<Scalar>) -> Self {
        match coefficients.len() {
            0 | 1 => coefficients.pop().unwrap_or_else(Self::zero),
            _ => Self::Algebraic(root, coefficients),
        }
    }

    /// Its terms: a number and the powers of roots, the highest first.
    pub fn terms(&self) -> Vec<(RBig, Vec<(usize, usize)>)> {
        match self {
            Self::Number(n) => (!n.is_zero()).then(|| (n.clone(), vec![])).into_iter().collect(),
            Self::Algebraic(root, coefficients) => (coefficients.iter().enumerate().rev())
                .flat_map(|(exponent, coefficient)| {
                    coefficient.terms().into_iter().map(move |(n, mut powers)| {
                        powers.extend((exponent > 0).then_some((*root, exponent)));
                        (n, powers)
                    })
                })
                .collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Root {
    pub name: String,
    /// Monic and irreducible over the earlier roots, the constant first.
    pub equation: Vec<Scalar>,
    /// Within the reals it is the greatest real root of its equation, and the only one above this number.
    pub floor: Option<Scalar>,
}

/// The field that a [`Field`] stands for. It gains no root that this lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Closure,
    Reals,
    Itself,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    characteristic: IBig,
    pub(super) roots: Vec<Root>,
    pub(super) reach: Reach,
}

impl Field {
    /// GF(p), or the rationals for 0.
    pub fn prime(characteristic: &IBig) -> Self {
        Self { characteristic: characteristic.clone(), roots: vec![], reach: Reach::Closure }
    }

    /// The same field, standing for another than its closure. Only the rationals can stand for the reals.
    pub fn within(self, reach: Reach) -> Self {
        Self { reach, ..self }
    }

    pub fn characteristic(&self) -> &IBig {
        &self.characteristic
    }

    /// The dimension over the prime field.
    pub fn degree(&self) -> usize {
        self.roots.iter().map(|root| root.equation.len() - 1).product()
    }

    /// The number of elements, if it is finite.
    pub fn order(&self) -> Option<UBig> {
        UBig::try_from(self.characteristic.pow(self.degree())).ok().filter(|order| !order.is_zero())
    }

    pub fn root_names(&self) -> Vec<String> {
        self.roots.iter().map(|root| root.name.clone()).collect()
    }

    pub fn generator(&self, root: usize) -> Scalar {
        Scalar::Algebraic(root, vec![Scalar::zero(), Scalar::one()])
    }

    /// The polynomial that defines a root: its coefficients, the constant first.
    pub fn equation(&self, root: usize) -> &[Scalar] {
        &self.roots[root].equation
    }

    /// The same, as text.
    pub fn equation_text(&self, root: usize) -> String {
        let terms = self.equation(root).iter().enumerate().rev();
        self.text(terms.map(|(exponent, c)| (c, power_text(&self.roots[root].name, exponent))))
    }

    pub fn integer(&self, n: &IBig) -> Scalar {
        self.number(n.clone().into())
    }

    /// In positive characteristic the number must be an integer.
    fn number(&self, n: RBig) -> Scalar {
        let p = &self.characteristic;
        pace_integer(n.numerator());
        if p.is_zero() {
            return Scalar::Number(n);
        }
        let residue = IBig::from(n.numerator().rem_euclid(p));
        Scalar::Number(if &residue << 1 > *p { residue - p } else { residue }.into())
    }

    /// Element number n: that integer, or in a finite field the one whose coordinates are the digits of n.
    pub fn element(&self, n: u64) -> Scalar {
        self.take_digits(&mut n.into(), self.roots.len())
    }

    fn take_digits(&self, n: &mut IBig, height: usize) -> Scalar {
        if self.characteristic.is_zero() {
            return self.integer(n);
        }
        let Some(root) = height.checked_sub(1) else {
            let digit = self.integer(n);
            *n /= &self.characteristic;
            return digit;
        };
        let coefficients = (1..self.equation(root).len()).map(|_| self.take_digits(n, root)).collect();
        Scalar::from_root(root, super::univariate::trimmed(coefficients))
    }

    /// The coordinates over the prime field, with the earlier roots running faster.
    pub fn coordinates(&self, a: &Scalar) -> Vec<Scalar> {
        let stride = |root: usize| self.roots[..root].iter().map(|root| root.equation.len() - 1).product::<usize>();
        let mut coordinates = vec![Scalar::zero(); self.degree()];
        for (n, powers) in a.terms() {
            coordinates[powers.iter().map(|&(root, e)| e * stride(root)).sum::<usize>()] = Scalar::Number(n);
        }
        coordinates
    }

    pub fn add(&self, a: &Scalar, b: &Scalar) -> Scalar {
        if let (Scalar::Number(a), Scalar::Number(b)) = (a, b) {
            return self.number(a + b);
        }
        let root = a.height().max(b.height()) - 1;
        Scalar::from_root(root, self.sum(a.in_root(root), b.in_root(root)))
    }

    pub fn neg(&self, a: &Scalar) -> Scalar {
        match a {
            Scalar::Number(n) => self.number(-n),
            Scalar::Algebraic(root, cs) => Scalar::Algebraic(*root, cs.iter().map(|c| self.neg(c)).collect()),
        }
    }

    pub fn mul(&self, a: &Scalar, b: &Scalar) -> Scalar {
        if let (Scalar::Number(a), Scalar::Number(b)) = (a, b) {
            return self.number(a * b);
        }
        let root = a.height().max(b.height()) - 1;
        let product = self.product(a.in_root(root), b.in_root(root));
        Scalar::from_root(root, self.divide(&product, self.equation(root)).1)
    }

    pub fn power(&self, a: &Scalar, exponent: usize) -> Scalar {
        super::power(Scalar::one(), a, exponent as u64, |a, b| self.mul(a, b))
    }

    /// 1/a, and 0 for 0.
    pub fn inverse(&self, a: &Scalar) -> Scalar {
        match a {
            Scalar::Number(n) if n.is_zero() || n.is_one() => a.clone(),
            Scalar::Number(n) if self.characteristic.is_zero() => Scalar::Number(RBig::ONE / n),
            Scalar::Number(n) => self.integer(&n.numerator().gcd_ext(&self.characteristic).1),
            Scalar::Algebraic(root, cs) => Scalar::from_root(*root, self.inverse_modulo(cs, self.equation(*root))),
        }
    }

    /// sum += c·vector. The sum grows to the vector's length.
    pub fn add_multiple(&self, sum: &mut Vec<Scalar>, c: &Scalar, vector: &[Scalar]) {
        sum.resize(sum.len().max(vector.len()), Scalar::zero());
        if !c.is_zero() {
            for (total, entry) in sum.iter_mut().zip(vector).filter(|pair| !pair.1.is_zero()) {
                *total = self.add(total, &self.mul(c, entry));
            }
        }
    }

    pub fn scaled(&self, c: &Scalar, vector: &[Scalar]) -> Vec<Scalar> {
        vector.iter().map(|entry| self.mul(c, entry)).collect()
    }

    pub fn evaluate(&self, p: &Poly, value: impl Fn(Variable) -> Scalar) -> Scalar {
        p.terms().iter().fold(Scalar::zero(), |sum, (monomial, c)| {
            let powers = monomial.powers().map(|(v, e)| self.power(&value(v), e.into()));
            self.add(&sum, &powers.fold(self.integer(c), |product, power| self.mul(&product, &power)))
        })
    }

    /// A sum of terms as text that reads back, such as `x^2 - 1/2*x*y + (a + 1)*y`. The monomial 1 is empty.
    pub fn text<'a>(&self, terms: impl IntoIterator<Item = (&'a Scalar, String)>) -> String {
        let mut text = String::new();
        for (coefficient, monomial) in terms {
            let mut parts = coefficient.terms();
            let mut monomial = monomial;
            if parts.len() > 1 && !monomial.is_empty() {
                monomial = format!("({})*{monomial}", self.text([(coefficient, String::new())]));
                parts = vec![(RBig::ONE, vec![])];
            }
            for (n, powers) in parts {
                let negative = n < RBig::ZERO;
                let mut factors = vec![if negative { -n } else { n }.to_string()];
                factors.extend(powers.iter().map(|&(root, e)| power_text(&self.roots[root].name, e)));
                factors.extend((!monomial.is_empty()).then(|| monomial.clone()));
                text += match (text.is_empty(), negative) {
                    (true, true) => "-",
                    (true, false) => "",
                    (false, true) => " - ",
                    (false, false) => " + ",
                };
                let term = factors.join("*");
                text += term.strip_prefix("1*").unwrap_or(&term);
            }
        }
        if text.is_empty() { "0".into() } else { text }
    }
}

fn power_text(name: &str, exponent: usize) -> String {
    match exponent {
        0 => String::new(),
        1 => name.into(),
        _ => format!("{name}^{exponent}"),
    }
}
