//! Rings over Z that are finite, or have a finite image that tells. `docs/search.md` has the method.

mod game;
mod group;
mod integers;
mod legality;
mod structure;
mod table;
pub mod unproved;

use dashu_int::{IBig, UBig};
use fastrand::Rng;
use ideal_chomp_checker::format::{
    self, Base, Binding, Case, Claim, FiniteArgument, FiniteRing, IntegersProof, Move, Outcome, Presentation, Proof,
    RingClaim, Winner,
};
use rustc_hash::FxHashMap;

pub(super) use self::game::FiniteGame;
pub(super) use self::group::{Row, Subgroup, add_scaled};
pub use self::integers::integers;
pub(super) use self::legality::{on_a_curve, vanishing_over_integers};
pub(super) use self::structure::Point;
pub(super) use self::table::{Table, Traced, row_text};
use crate::algebra::primes::prime_divisor;
use crate::algebra::{Coefficients, Element, Ideal, Poly, Polynomials, Powers, Rank, Scalar, Variable, primes};
use crate::game::even::{first_odd_degree, never_rises};
use crate::game::quotient::staircase;
use crate::host::{Budget, Halt, apart, count_work};
use crate::search::algebra::{
    FIRST_VARIABLE, Generic, Node, Ring, Rule, Search, Searched, State, Stop, limit, text, thin_outcome,
};
use crate::search::infinite::{dividing_by, monomials_of_degree, not_zero, variable};
use crate::search::{Found, Undecided, budgets};
