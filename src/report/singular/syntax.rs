//! Singular's syntax for what a certificate holds. A file's text reaches the script only as a polynomial.

use std::collections::HashMap;
use std::fmt::Display;

use ideal_chomp_checker::format::{Presentation, Vector};

use crate::Error;

const OPERATORS: [char; 4] = ['+', '-', '*', '^'];

/// A polynomial of a proof: numbers and the names `t0, x0, ..`, with one operator between each two.
pub fn polynomial(text: &str) -> Result<&str, Error> {
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let mut words = text.strip_prefix('-').unwrap_or(text).split(OPERATORS);
    match words.all(|word| is_number(word.strip_prefix(['t', 'x']).unwrap_or(word))) {
        true => Ok(text),
        false => Err(Error::Rejected(format!("{:?} is not a polynomial", text.chars().take(80).collect::<String>()))),
    }
}

/// An ideal. Singular has no empty one, so `filler` stands in.
pub fn polynomials(filler: &str, texts: &[String]) -> Result<String, Error> {
    let texts = texts.iter().map(|text| polynomial(text)).collect::<Result<Vec<_>, _>>()?;
    Ok(format!("ideal({})", if texts.is_empty() { filler.into() } else { texts.join(", ") }))
}

pub fn vector(vector: &Vector) -> Result<String, Error> {
    let terms = vector.iter().map(|(index, p)| Ok(format!("({})*gen({})", polynomial(p)?, index + 1)));
    Ok(if vector.is_empty() { "[0]".into() } else { terms.collect::<Result<Vec<_>, Error>>()?.join("+") })
}

pub fn vectors(vectors: &[Vector]) -> Result<String, Error> {
    let texts = vectors.iter().map(vector).collect::<Result<Vec<_>, _>>()?;
    Ok(format!("module({})", if texts.is_empty() { "[0]".into() } else { texts.join(", ") }))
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
    pub fn of(presentation: &Presentation) -> Result<Self, Error> {
        let Presentation { variables, parameters, relations, power_series } = presentation;
        let numbered = |letter| (0..).map(move |index| format!("{letter}{index}"));
        let names = variables.iter().cloned().zip(numbered('x')).chain(parameters.iter().cloned().zip(numbered('t')));
        let (names, variables, power_series) = (names.collect(), variables.len(), *power_series);
        let mut ring = Self { names, variables, relations: String::new(), power_series };
        let relations = relations.iter().map(|text| ring.polynomial(text)).collect::<Result<Vec<_>, _>>()?;
        ring.relations = polynomials("0", &relations)?;
        Ok(ring)
    }

    pub fn polynomial(&self, text: &str) -> Result<String, Error> {
        let rename = |piece: &str| {
            let word = piece.trim_end_matches(OPERATORS);
            self.names.get(word).map_or(word, String::as_str).to_owned() + &piece[word.len()..]
        };
        polynomial(&text.split_inclusive(OPERATORS).map(rename).collect::<String>()).map(String::from)
    }
}
