//! Names for the symbols in a proof, and polynomials written in them.

use std::collections::BTreeMap;
use std::rc::Rc;

use dashu_base::Signed;

use crate::algebra::{Coefficients, Monomial, Poly, Variable};
use crate::reading::walk::FIRST_VARIABLE;
use crate::report::explain::text::{Text, math, text};

/// The letters for one kind of symbol. If they do not suffice, the stem is numbered instead.
#[derive(Clone, Copy)]
pub struct Alphabet {
    letters: &'static str,
    stem: &'static str,
}

pub const COEFFICIENTS: Alphabet = Alphabet { letters: "abcdeghkmn", stem: "a" };
pub const CHOSEN: Alphabet = Alphabet { letters: "rsuv", stem: "r" };
pub const NEW_VARIABLES: Alphabet = Alphabet { letters: "uvwpq", stem: "u" };
pub const PARAMETERS: Alphabet = Alphabet { letters: "", stem: "t" };
pub const ELEMENTS: Alphabet = Alphabet { letters: "f", stem: "f" };

/// `x, y, z, w`, or `x1, x2, ..` for more.
pub fn variable_names(count: usize) -> Vec<String> {
    Symbols::default().unused(Alphabet { letters: "xyzw", stem: "x" }, count)
}

pub fn variable(index: usize) -> Poly {
    Poly::variable(FIRST_VARIABLE + index as Variable)
}

#[derive(Clone, Default)]
pub struct Symbols {
    pub variables: Rc<[String]>,
    /// Elements of K, and the other names in use.
    pub scalars: Vec<Rc<str>>,
}

impl Symbols {
    pub fn new(variables: &[String]) -> Self {
        Self { variables: variables.into(), scalars: Vec::new() }
    }

    pub fn unused(&self, alphabet: Alphabet, count: usize) -> Vec<String> {
        let taken: std::collections::HashSet<&str> =
            self.variables.iter().map(String::as_str).chain(self.scalars.iter().map(|name| &**name)).collect();
        let is_free = |name: &String| !taken.contains(name.as_str());
        let letters: Vec<_> = alphabet.letters.chars().map(String::from).filter(is_free).take(count).collect();
        if letters.len() == count {
            return letters;
        }
        (1..).map(|index| format!("{}{index}", alphabet.stem)).filter(is_free).take(count).collect()
    }

    pub fn declare(&mut self, name: &str) -> Variable {
        self.scalars.push(name.into());
        (self.scalars.len() - 1) as Variable
    }

    pub fn name(&self, symbol: Variable) -> String {
        match symbol.checked_sub(FIRST_VARIABLE) {
            Some(index) => self.variables[usize::from(index)].clone(),
            None => self.scalars[usize::from(symbol)].to_string(),
        }
    }

    /// A polynomial in the scalars, by falling degree.
    pub fn scalar(&self, p: &Poly) -> String {
        let mut terms: Vec<_> = p.terms().iter().collect();
        terms.sort_by_key(|(m, _)| (std::cmp::Reverse(m.degree()), m));
        sum(terms.into_iter().map(|(m, c)| Poly::term(m.clone(), c.clone()).text(|v| self.name(v))))
    }

    /// `x+a*y+(a-1)*x^2-r`: by rising degree in the ring's variables, but with the constant last.
    pub fn element(&self, p: &Poly) -> String {
        let mut parts: Vec<_> = coefficients(p).into_iter().collect();
        parts.sort_by_key(|(m, _)| (m.is_one(), m.degree()));
        sum(parts.into_iter().map(|(m, c)| {
            let monomial = Poly::term(m.clone(), 1).text(|v| self.name(v));
            if m.is_one() { self.scalar(&c) } else { product(&self.scalar(&c), &monomial) }
        }))
    }

    /// The same, or its negative if that does not start with a minus.
    pub fn up_to_sign(&self, p: &Poly) -> String {
        let text = self.element(p);
        if text.starts_with('-') { self.element(&Coefficients::INTEGERS.negative(p)) } else { text }
    }

    /// `p = 0` or `p ≠ 0`. For a prime it is about the characteristic.
    pub fn condition(&self, p: &Poly, zero: bool) -> Text {
        let sign = if zero { "=" } else { "≠" };
        match p.as_constant() {
            Some(n) if n.is_positive() && crate::algebra::primes::is_prime(n) => math(format!("char K {sign} {n}")),
            Some(n) => text![math(format!("{n} {sign} 0")), " in ", math("K")],
            None => math(format!("{} {sign} 0", self.up_to_sign(p))),
        }
    }
}

/// The coefficient, a polynomial in the scalars, of each monomial in the ring's variables.
pub fn coefficients(p: &Poly) -> BTreeMap<Monomial, Poly> {
    let mut terms = BTreeMap::<_, Vec<_>>::new();
    for (m, c) in p.terms() {
        let scalar = m.restricted(|v| v < FIRST_VARIABLE);
        terms.entry(m.restricted(|v| v >= FIRST_VARIABLE)).or_default().push((scalar, c.clone()));
    }
    terms.into_iter().map(|(m, terms)| (m, Coefficients::INTEGERS.collect(terms))).collect()
}

pub fn sum(terms: impl IntoIterator<Item = String>) -> String {
    let add = |sum: String, term: String| if term.starts_with('-') { sum + &term } else { sum + "+" + &term };
    terms.into_iter().reduce(add).unwrap_or_else(|| "0".into())
}

/// In parentheses if it is a sum.
pub fn factor(formula: &str) -> String {
    if formula.trim_start_matches('-').contains(['+', '-']) { format!("({formula})") } else { formula.into() }
}

pub fn product(left: &str, right: &str) -> String {
    match (left, right) {
        ("1", only) | (only, "1") => only.into(),
        ("-1", _) => format!("-{}", factor(right)),
        _ if right.starts_with(|c: char| c == '-' || c.is_ascii_digit()) => format!("{}*({right})", factor(left)),
        _ => format!("{}*{}", factor(left), factor(right)),
    }
}
