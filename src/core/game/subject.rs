//! What a game is played on, with the names that it was typed in.

use std::fmt;

use super::Ring;
use super::board::{Board, InfiniteBoard, Labels};

/// A ring or a board. It displays as it was understood.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Subject {
    Ring(Ring),
    Board(NamedBoard),
    /// It can be played, but has no certificate.
    InfiniteBoard(InfiniteBoard),
}

/// A finite board, and what its squares stand for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NamedBoard {
    pub board: Board,
    pub labels: Labels,
    /// `8x10`, the ring whose staircase it is, or the number whose divisors it is.
    pub name: String,
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ring(ring) => ring.fmt(f),
            Self::Board(named) => named.name.fmt(f),
            Self::InfiniteBoard(_) => f.write_str("an infinite board"),
        }
    }
}
