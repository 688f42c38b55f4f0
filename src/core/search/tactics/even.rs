//! Even rings: on a local ring with m² = t·m, B wins exactly if every hᵢ with i ≥ 1 is even. If h_d is the first odd
//! count, the move tᵈ leaves such a loss.

mod presented;
mod reduction;
mod table;

pub use self::presented::{Beginning, ON_A_PRESENTATION, THIN_WIN, has_reduction};
pub use self::table::ON_A_TABLE;

const NAME: &str = "the theorem on even rings";
const NO_REDUCTION: &str = "no t with m² = t·m is found";
