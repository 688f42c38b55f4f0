//! Rings over Z that are finite, or have a finite image that tells. `docs/search.md` has the method.

mod game;
mod group;
mod integers;
mod legality;
mod structure;
mod table;
pub mod unproved;

pub(super) use self::game::FiniteGame;
pub(super) use self::group::{Row, Subgroup, add_scaled};
pub use self::integers::integers;
pub(super) use self::legality::{on_a_curve, vanishing_over_integers};
pub(super) use self::structure::Point;
pub(super) use self::table::{Table, Traced, row_text};
