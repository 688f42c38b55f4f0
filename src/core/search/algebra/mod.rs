//! The engine under the tactics: cases and their facts, tables, strategies, covers, and proofs as they are written.

mod binding;
mod cases;
mod choice;
mod context;
mod cover;
mod effort;
mod equations;
mod fact;
mod groebner;
mod independence;
mod irreducible;
mod isomorphism;
mod lemma;
mod linear;
mod local;
mod measure;
mod moves;
mod opening;
mod pencil;
mod powers;
mod proof;
mod rootless;
mod rule;
mod scout;
mod shape;
mod state;
mod strategy;
mod writer;

pub use self::binding::{FIRST_VARIABLE, MOST_RANK, Ring, next_degree};
pub use self::cases::{Aim, Failure, Verdict};
pub use self::context::Context;
pub use self::cover::{Citation, Covers, Key, MOST_CLASSES, Wins, after_any_move, family, thin_outcome};
pub use self::effort::{Attempt, REDUCIBLE, Searched, Stop, limit, or_why, stuck};
pub use self::equations::Progress;
pub use self::fact::{Fact, Link, Refutation, Statement, Unit};
pub use self::groebner::{Basis, Mode, Remainder};
pub use self::independence::Witnessed;
pub use self::isomorphism::Target;
pub use self::lemma::{Instance, Lemmas, Situation};
pub use self::linear::{Span, inverse_of, relations};
pub use self::local::{Factors, with_factors};
pub use self::moves::severity;
pub use self::opening::{Opening, Played, name_in};
pub use self::pencil::Suggested;
pub use self::powers::{Powers, integers};
pub use self::proof::{Binding, Cover, End, Evidence, Lemma, Member, Node, Step};
pub use self::rootless::Roots;
pub use self::rule::{Deferred, Numbering, Rule, block_text, text, vector_text};
pub use self::scout::{Scout, guessed};
pub use self::shape::{Kind, Shape};
pub use self::state::{Generic, State};
pub use self::strategy::Attempts;
pub use self::writer::Writer;
use crate::algebra::Field;
use crate::game::Base;
use crate::host::Budget;
use crate::search::budgets;

/// One search, on one thread. A part that is to go another way, or on another budget, gets a changed copy.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub covers: &'a Covers,
    pub lemmas: &'a Lemmas,
    pub budget: Budget,
    /// Where the claim is to hold.
    pub base: &'a Base,
    /// The numbers of that base, if the claim may name it as one field that is not closed.
    pub field: Option<&'a Field>,
    pub roots: Roots<'a>,
    /// Whether proofs may appeal to covers. If not, covers only point to the winning moves.
    pub cites_covers: bool,
    /// Whether a class that no theorem covers is searched. That is charged to no budget.
    pub searches_covers: bool,
    /// The cover being proved, to which its own proof cannot appeal.
    pub covering: Option<&'a Key>,
    /// The rank of a ring on which a first move is sought, so that no theorem is to end its strategy.
    pub opening_rank: usize,
}

impl<'a> Search<'a> {
    /// Over every closed field, with no limit.
    pub fn new(covers: &'a Covers, lemmas: &'a Lemmas) -> Self {
        Self {
            covers,
            lemmas,
            budget: Budget::UNLIMITED,
            base: &Base::K,
            field: None,
            roots: Roots::Any,
            cites_covers: true,
            searches_covers: true,
            covering: None,
            opening_rank: 0,
        }
    }

    /// As it goes on a measured ring: a proof on a small one cites no cover.
    pub fn suited_to(&self, state: &State) -> Self {
        Self { cites_covers: state.position.rank() > budgets::EXPLICIT_RANK, ..*self }
    }
}
