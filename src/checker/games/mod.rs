//! Classical Chomp, and sums of games. `schema/games.md` states and proves the rules.

pub mod board;
pub mod sum;
