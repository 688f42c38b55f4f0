//! Claims about sums of games. `schema/sums.md` specifies them.

use super::{Claim, RingClaim, Square, Winner};

file_types! {
    /// Who wins if a player moves in one game per turn.
    pub struct SumClaim {
        /// Nim heaps, and claims about a ring without parameters or a board, each with its Grundy value.
        pub games: Vec<Claim>,
        pub ending: Ending,
        /// The characteristics where the verdict is another than in the last case, in rising order; then that case.
        pub cases: Vec<SumCase>,
    }

    /// When a sum is over. A game ends with its poisoned square, a unit or its last counter.
    #[derive(Copy)]
    pub enum Ending {
        /// Whoever ends any one game loses.
        First,
        /// Whoever ends the last game wins.
        Normal,
        /// Whoever ends the last game loses.
        Misere,
    }

    /// The verdict on a sum in one characteristic of K.
    pub struct SumCase {
        /// A prime, or none for every characteristic that no case names.
        pub characteristic: Option<String>,
        pub winner: Winner,
        /// The value under the ending. It is given exactly if the winner is A or B, and is 0 for B.
        pub grundy: Option<usize>,
        pub r#move: Option<SumMove>,
    }

    /// A winning first move in a sum.
    pub struct SumMove {
        /// Counted from 0.
        pub game: usize,
        /// The Nim heap that the game equals afterwards: its Grundy value plus 1, or 0 if it has ended.
        pub leaves: usize,
        /// None in a heap, and for the move that ends a game.
        pub by: Option<Play>,
    }

    /// A move that does not end its game.
    pub enum Play {
        Square(Square),
        /// The move of this claim, which is read beside a heap of `leaves` − 1.
        Ring(Box<RingClaim>),
    }
}
