//! Claims about classical Chomp, and their proofs. `schema/boards.md` specifies both.

use super::Winner;

/// Coordinates from 1. The poisoned square is `[1, .., 1]`.
pub type Square = Vec<usize>;

/// The same, but `null` stands for ω: there is no bound along that axis.
pub type Corner = Vec<Option<usize>>;

file_types! {
    /// Who wins classical Chomp on a board, and by which first moves.
    pub struct BoardClaim {
        /// The board is every square at or below one of these: `[[8, 10]]` is the 8 × 10 bar.
        pub corners: Vec<Corner>,
        pub winner: Winner,
        /// All the winning first moves, in lexicographic order. With `null`, only the winner is claimed.
        pub moves: Option<Vec<Square>>,
        pub grundy: Option<usize>,
        /// With `grundy`, if the proof lists positions: the value left by a bite at each square but the poisoned one,
        /// in lexicographic order.
        pub grundy_after: Option<Vec<usize>>,
    }

    /// A theorem that decides a board from its corners.
    #[derive(Copy)]
    pub enum BoardTheorem {
        /// A wins if there is a greatest square, other than the poisoned one.
        Stealing,
        /// A hook, whose squares all lie on the axes, is Nim.
        Nim,
        /// Two rows of any lengths, ω included.
        TwoRows,
        /// n × n and ω × ω.
        Square,
    }

    /// The positions inside a board that have Grundy value 0, 1, .., as far as the claim needs.
    pub struct BoardProof {
        /// The coordinate, counted from 0, along which the rows run. It fixes the numbering of positions.
        pub axis: usize,
        /// For each value, the gaps between the numbers of its positions. A gap is written in base 32, most
        /// significant digit first: the last digit as a character from `0` to `O`, the others from `]` to `|`.
        pub layers: Vec<String>,
    }
}
