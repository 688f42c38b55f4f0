//! What a game is played on, with the names that it was typed in.

use std::fmt;

use super::board::{Labels, Outline};
use super::{Ending, Ring};

/// A ring, a board, a Nim heap or a sum of those. It displays as it was understood.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Subject {
    Ring(Ring),
    Board(NamedBoard),
    /// So many counters. A move takes any number of them, and the last one ends the game.
    Heap(usize),
    /// A player moves in one of the games per turn. [`Subject::sum`] makes one.
    #[non_exhaustive]
    Sum {
        games: Vec<Subject>,
        ending: Ending,
    },
}

/// A board of any size, and what its squares stand for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NamedBoard {
    pub outline: Outline,
    pub labels: Labels,
    /// `8x10`, the ring whose staircase it is, or the number whose divisors it is.
    pub name: String,
}

impl Subject {
    /// The sum of these games under an ending. A sum among them counts as its games, without its own ending.
    /// One game under the first ending is that game.
    pub fn sum(games: Vec<Self>, ending: Ending) -> Self {
        let mut games: Vec<Self> = games.iter().flat_map(Self::games).cloned().collect();
        if games.len() == 1 && ending == Ending::First { games.remove(0) } else { Self::Sum { games, ending } }
    }

    /// The games of a sum, or else this one.
    pub fn games(&self) -> &[Self] {
        if let Self::Sum { games, .. } = self { games } else { std::slice::from_ref(self) }
    }

    /// That of a sum. A single game has the first.
    pub fn ending(&self) -> Ending {
        if let Self::Sum { ending, .. } = self { *ending } else { Ending::First }
    }

    /// Whether it is a ring, or a sum with one.
    pub fn has_ring(&self) -> bool {
        self.games().iter().any(|game| matches!(game, Self::Ring(_)))
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ring(ring) => ring.fmt(f),
            Self::Board(named) => named.name.fmt(f),
            Self::Heap(counters) => write!(f, "*{counters}"),
            Self::Sum { games, .. } => f.write_str(&games.iter().map(Self::to_string).collect::<Vec<_>>().join(" + ")),
        }
    }
}
