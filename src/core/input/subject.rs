//! Tells a ring from a board.

use super::board::{self, Typed};
use super::ring;
use crate::error::{Error, Remedy};
use crate::game::board::Labels;
use crate::game::{NamedBoard, Subject};

impl Subject {
    /// A board such as `8x10` or `5,3,2`, or else a ring. `parameters` name elements of its field.
    pub fn parse(text: &str, parameters: &[String]) -> Result<Self, Error> {
        Self::by_shape(text).unwrap_or_else(|| Ok(Self::Ring(ring::parse(text, parameters)?)))
    }

    /// A board such as `8x10`, or else the staircase of a ring that is given by monomials.
    pub fn board(text: &str) -> Result<Self, Error> {
        Self::by_shape(text).unwrap_or_else(|| {
            let ring = board::ring(text)?;
            let other = || Remedy::FullGame.of(format!("{ring} is not given by monomials"));
            let (board, labels) = board::staircase(&ring).ok_or_else(other)??;
            Ok(Self::Board(NamedBoard { board, labels, name: ring.to_string() }))
        })
    }

    /// Schuh's game on the divisors of a positive number.
    pub fn divisors(n: u64) -> Result<Self, Error> {
        if n == 0 {
            return Err(Error::Input("the divisor game needs a positive number".into()));
        }
        let (board, labels) = board::divisors(n)?;
        Ok(Self::Board(NamedBoard { board, labels, name: format!("the divisors of {n}") }))
    }

    fn by_shape(text: &str) -> Option<Result<Self, Error>> {
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        Some(board::parse(text)?.map(|typed| match typed {
            Typed::Finite(board) => Self::Board(NamedBoard { board, labels: Labels::Coordinates, name }),
            Typed::Infinite(board) => Self::InfiniteBoard(board),
        }))
    }
}
