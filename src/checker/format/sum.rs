//! Claims about sums of games. `schema/sums.md` specifies them.

use super::{Claim, Winner};

file_types! {
    /// Who wins if a player moves in one game per turn, and ending any one of them loses at once.
    pub struct SumClaim {
        /// At least two claims about a ring without parameters or a board, each with its Grundy value.
        pub games: Vec<Claim>,
        /// The characteristics where the verdict is another than in the last case, in rising order; then that case.
        pub cases: Vec<SumCase>,
    }

    /// The verdict on a sum in one characteristic of K.
    pub struct SumCase {
        /// A prime, or none for every characteristic that no case names.
        pub characteristic: Option<String>,
        pub winner: Winner,
        /// Given exactly if the winner is A or B.
        pub grundy: Option<usize>,
    }
}
