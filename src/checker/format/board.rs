//! Claims about classical Chomp, and their proofs. `schema/boards.md` specifies both.

use super::Winner;

/// Coordinates from 1. The poisoned square is `[1, .., 1]`.
pub type Square = Vec<usize>;

file_types! {
    /// Who wins classical Chomp on a board, and by which first moves.
    pub struct BoardClaim {
        /// The board is every square at or below one of these: `[[8, 10]]` is the 8 × 10 bar.
        pub corners: Vec<Square>,
        pub winner: Winner,
        /// All the winning first moves, in lexicographic order.
        pub moves: Vec<Square>,
        pub grundy: Option<usize>,
        /// Given exactly with `grundy`: the value left by a bite at each square but the poisoned one,
        /// in lexicographic order.
        pub grundy_after: Option<Vec<usize>>,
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
