//! Tools for rings of any rank, on their presentations: changes of variables, leading monomials, membership of an
//! ideal, and moves that are worth a try.

mod chain;
mod conjugates;
mod image;
mod jet;
mod membership;
mod moves;
mod shear;
mod simplify;
mod size;
mod splitting;
mod terms;

pub use self::chain::Chain;
pub use self::conjugates::Conjugates;
pub use self::image::{NOT_KNOWN, dividing_by, not_zero, vanishing};
pub use self::jet::heads_of_jet;
pub use self::membership::{Membership, Memberships, Pivot, memberships};
pub use self::moves::Moves;
pub use self::shear::{Shear, best_shear, inseparable_part, shear_with_root, small_scalars};
pub use self::simplify::{contains, groebner_basis, trying};
pub use self::size::Heads;
pub use self::splitting::{MOST_SPLITTINGS, Splitting, splittings};
pub use self::terms::{
    Map, constant_term, counted, degree, factorisation, in_variables, is_scalar, monomials, monomials_of_degree, order,
    part, power, simplest, solved_for, symbol, terms, variable,
};
