//! Tells a ring from a board, a heap or a sum.

use super::{board, ring};
use crate::error::{Error, Remedy};
use crate::game::board::Labels;
use crate::game::{Ending, NamedBoard, Subject};

impl Subject {
    /// A board such as `8x10` or `5,3,2`, a heap such as `*3`, a ring, or a sum of those such as `2x3 + R7 + *3`.
    /// `parameters` name elements of a ring's field.
    pub fn parse(text: &str, parameters: &[String]) -> Result<Self, Error> {
        Self::read(text, |text| Ok(Self::Ring(ring::parse(text, parameters)?)))
    }

    /// The same, but a ring must be given by monomials, and stands for its staircase.
    pub fn board(text: &str) -> Result<Self, Error> {
        Self::read(text, |text| {
            let ring = board::ring(text)?;
            let other = || Remedy::FullGame.of(format!("{ring} is not given by monomials"));
            let (outline, labels) = board::staircase(&ring).ok_or_else(other)??;
            Ok(Self::Board(NamedBoard { outline, labels, name: ring.to_string() }))
        })
    }

    /// Schuh's game on the divisors of a positive number.
    pub fn divisors(n: u64) -> Result<Self, Error> {
        if n == 0 {
            return Err(Error::Input("the divisor game needs a positive number".into()));
        }
        let (outline, labels) = board::divisors(n)?;
        Ok(Self::Board(NamedBoard { outline, labels, name: format!("the divisors of {n}") }))
    }

    /// A `+` outside brackets adds games if each term is one. Otherwise it belongs to a ring's relations.
    fn read(text: &str, ring: impl Fn(&str) -> Result<Self, Error>) -> Result<Self, Error> {
        let one = |text: &str| Self::by_shape(text).unwrap_or_else(|| ring(text));
        let terms = terms(text);
        // An ideal alone is no term, as ideals have a sum of their own.
        let is_ideal = |term: &&str| term.starts_with(['(', '<', '⟨']) && Self::by_shape(term).is_none();
        if terms.len() > 1 && !terms.iter().any(is_ideal) {
            match terms.iter().zip(1..).map(|(term, n)| one(term).map_err(|e| e.at(format_args!("game {n}")))).collect()
            {
                Ok(games) => return Ok(Self::sum(games, Ending::First)),
                Err(error) if Self::by_shape(terms[0]).is_some() => return Err(error),
                Err(_) => {}
            }
        }
        one(text)
    }

    fn by_shape(text: &str) -> Option<Result<Self, Error>> {
        if let Some(counters) = board::heap(text) {
            return Some(counters.map(Self::Heap));
        }
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        Some(board::parse(text)?.map(|outline| Self::Board(NamedBoard { outline, labels: Labels::Coordinates, name })))
    }
}

fn terms(text: &str) -> Vec<&str> {
    let mut depth = 0_usize;
    let is_plus = |c: char| {
        match c {
            '(' | '[' | '{' | '<' | '⟨' | '⟦' => depth += 1,
            ')' | ']' | '}' | '>' | '⟩' | '⟧' => depth = depth.saturating_sub(1),
            _ => {}
        }
        c == '+' && depth == 0
    };
    text.split(is_plus).map(str::trim).collect()
}
