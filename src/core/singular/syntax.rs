//! Singular's syntax for what a certificate holds. A file's text reaches the script only as a polynomial.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Display;

use ideal_chomp_checker::format::{Presentation, Vector};

use super::require;
use crate::Error;

const OPERATORS: [char; 4] = ['+', '-', '*', '^'];

/// How many of the names `t0, t1, ..` and `x0, x1, ..` exist. Singular knows them all from the start, so only this
/// keeps a new parameter free of hypotheses.
#[derive(Clone, Copy, Default)]
pub struct Scope {
    pub parameters: usize,
    pub variables: usize,
}

/// Positive, and with no leading zero.
pub fn is_number(word: &str) -> bool {
    !word.is_empty() && !word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn not_a_polynomial(text: &str) -> Error {
    Error::Rejected(format!("{:?} is not a polynomial in the names at hand", text.chars().take(80).collect::<String>()))
}

/// Multiplied out, with no monomial twice. So Singular does no arithmetic in its `int`, which would overflow.
fn is_polynomial(text: &str, known: impl Fn(&str) -> bool) -> bool {
    let mut monomials = HashSet::new();
    let is_term = |term| {
        let (mut factors, mut powers) = (str::split(term, '*').peekable(), BTreeMap::new());
        factors.next_if(|factor| is_number(factor));
        let is_power = |factor| {
            let (name, exponent) = str::split_once(factor, '^').unwrap_or((factor, "1"));
            known(name) && is_number(exponent) && powers.insert(name, exponent).is_none()
        };
        factors.all(is_power) && monomials.insert(powers)
    };
    text == "0" || text.strip_prefix('-').unwrap_or(text).split(['+', '-']).all(is_term)
}

impl Scope {
    pub fn of(parameters: usize) -> Self {
        Self { parameters, variables: 0 }
    }

    pub fn polynomial(self, text: &str) -> Result<&str, Error> {
        let is_name = |word: &str, letter, count| {
            word.strip_prefix(letter)
                .filter(|&index| index == "0" || is_number(index))
                .and_then(|index| index.parse().ok())
                .is_some_and(|index: usize| index < count)
        };
        let known = |word: &str| is_name(word, 't', self.parameters) || is_name(word, 'x', self.variables);
        if is_polynomial(text, known) { Ok(text) } else { Err(not_a_polynomial(text)) }
    }

    /// An ideal. Singular has no empty one, so `filler` stands in.
    pub fn polynomials(self, filler: &str, texts: &[String]) -> Result<String, Error> {
        let texts = texts.iter().map(|text| self.polynomial(text)).collect::<Result<Vec<_>, _>>()?;
        Ok(format!("ideal({})", if texts.is_empty() { filler.into() } else { texts.join(", ") }))
    }

    pub fn vector(self, vector: &Vector) -> Result<String, Error> {
        let terms = vector.iter().map(|(index, p)| Ok(format!("({})*gen({})", self.polynomial(p)?, index + 1)));
        Ok(if vector.is_empty() { "[0]".into() } else { terms.collect::<Result<Vec<_>, Error>>()?.join("+") })
    }

    pub fn vectors(self, vectors: &[Vector]) -> Result<String, Error> {
        let texts = vectors.iter().map(|vector| self.vector(vector)).collect::<Result<Vec<_>, _>>()?;
        Ok(format!("module({})", if texts.is_empty() { "[0]".into() } else { texts.join(", ") }))
    }
}

pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("list({})", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
}

/// A claim's ring, under the names that a proof uses.
#[derive(Clone)]
pub struct Ring {
    names: HashMap<String, String>,
    pub scope: Scope,
    pub relations: String,
    pub power_series: bool,
}

impl Ring {
    pub fn of(Presentation { variables, parameters, relations, power_series }: &Presentation) -> Result<Self, Error> {
        let numbered = |letter| (0..).map(move |index| format!("{letter}{index}"));
        let names = variables.iter().cloned().zip(numbered('x')).chain(parameters.iter().cloned().zip(numbered('t')));
        let scope = Scope { parameters: parameters.len(), variables: variables.len() };
        let mut ring = Self { names: names.collect(), scope, relations: String::new(), power_series: *power_series };
        require(ring.names.len() == scope.parameters + scope.variables, "a name is declared twice")?;
        let is_name = |name: &String| {
            name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || "_'".contains(c))
        };
        require(ring.names.keys().all(is_name), "a name is a letter, then letters, digits, _ and '")?;
        let relations = relations.iter().map(|text| ring.renamed(text)).collect::<Result<Vec<_>, _>>()?;
        ring.relations = scope.polynomials("0", &relations)?;
        Ok(ring)
    }

    /// A polynomial in the parameters alone.
    pub fn scalar(&self, text: &str) -> Result<String, Error> {
        Scope::of(self.scope.parameters).polynomial(&self.renamed(text)?).map(String::from)
    }

    fn renamed(&self, text: &str) -> Result<String, Error> {
        if !is_polynomial(text, |name| self.names.contains_key(name)) {
            return Err(not_a_polynomial(text));
        }
        let rename = |piece: &str| {
            let word = piece.trim_end_matches(OPERATORS);
            self.names.get(word).map_or(word, String::as_str).to_owned() + &piece[word.len()..]
        };
        Ok(text.split_inclusive(OPERATORS).map(rename).collect())
    }
}
