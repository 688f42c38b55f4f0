//! Singular's syntax for what a certificate holds. A file's text reaches the script only as a polynomial.

use std::collections::HashMap;
use std::fmt::Display;

use ideal_chomp_checker::format::{Presentation, Vector};

use crate::Error;

const OPERATORS: [char; 4] = ['+', '-', '*', '^'];

/// How many of the names `t0, t1, ..` and `x0, x1, ..` exist. Singular knows them all from the start, so only this
/// keeps a new parameter free of hypotheses.
#[derive(Clone, Copy, Default)]
pub struct Scope {
    pub parameters: usize,
    pub variables: usize,
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn not_a_polynomial(text: &str) -> Error {
    Error::Rejected(format!("{:?} is not a polynomial in the names at hand", text.chars().take(80).collect::<String>()))
}

impl Scope {
    pub fn of(parameters: usize) -> Self {
        Self { parameters, variables: 0 }
    }

    /// Numbers and names, with one operator between each two.
    pub fn polynomial(self, text: &str) -> Result<&str, Error> {
        let is_name = |word: &str, letter, count| {
            word.strip_prefix(letter).and_then(|index| index.parse().ok()).is_some_and(|index: usize| index < count)
        };
        let known = |word| is_number(word) || is_name(word, 't', self.parameters) || is_name(word, 'x', self.variables);
        let mut words = text.strip_prefix('-').unwrap_or(text).split(OPERATORS);
        if words.all(known) { Ok(text) } else { Err(not_a_polynomial(text)) }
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
pub struct Ring {
    names: HashMap<String, String>,
    pub variables: usize,
    pub relations: String,
    pub power_series: bool,
}

impl Ring {
    /// The claim gives values to so many of its parameters.
    pub fn of(presentation: &Presentation, parameters: usize) -> Result<Self, Error> {
        let Presentation { variables, parameters: declared, relations, power_series } = presentation;
        let numbered = |letter| (0..).map(move |index| format!("{letter}{index}"));
        let names = variables.iter().cloned().zip(numbered('x')).chain(declared.iter().cloned().zip(numbered('t')));
        let (names, variables, power_series) = (names.collect(), variables.len(), *power_series);
        let mut ring = Self { names, variables, relations: String::new(), power_series };
        let relations = relations.iter().map(|text| ring.renamed(text)).collect::<Vec<_>>();
        ring.relations = Scope { parameters, variables }.polynomials("0", &relations)?;
        Ok(ring)
    }

    /// Not yet known to be a polynomial.
    pub fn renamed(&self, text: &str) -> String {
        let rename = |piece: &str| {
            let word = piece.trim_end_matches(OPERATORS);
            self.names.get(word).map_or(word, String::as_str).to_owned() + &piece[word.len()..]
        };
        text.split_inclusive(OPERATORS).map(rename).collect()
    }
}
