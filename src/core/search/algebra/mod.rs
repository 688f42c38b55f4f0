//! The search for strategies on algebras of finite rank. Nothing here is trusted. `docs/search.md` has the method.

mod beside;
pub(super) mod binding;
mod cases;
mod choice;
mod class;
pub(super) mod context;
pub(super) mod cover;
pub(super) mod deferred;
pub(super) mod effort;
mod equations;
pub(super) mod fact;
mod general;
pub(super) mod groebner;
mod isomorphism;
pub(super) mod legality;
mod lemma;
mod linear;
mod local;
mod measure;
mod moves;
mod named;
pub(super) mod opening;
mod pencil;
mod powers;
mod principal;
pub(super) mod proof;
mod reduction;
mod residue;
mod ring;
mod rootless;
mod scout;
mod shape;
pub(super) mod state;
mod strata;
mod strategy;
mod theorems;
mod verdict;
pub(super) mod writer;

use std::sync::Arc;

use dashu_int::IBig;
use ideal_chomp_checker::format::{self, Claim, Outcome, Presentation, Proof};
use rustc_hash::FxHashMap;

pub use self::class::{Citation, Piece, Pieces, cited_classes};
use self::cover::Covers;
use self::effort::{Budget, Searched, Stop, stuck};
use self::lemma::{Knowledge, Situation};
use crate::algebra::Coefficients;
use crate::game::{position, staircase, vector};
use crate::host::{self, Stopped};

/// A ring to decide.
#[derive(Clone)]
pub struct Request {
    pub ring: Presentation,
    /// The claim is to hold at least over this.
    pub over: format::Base,
    /// Primes in whose characteristic nothing is to be claimed.
    pub excluded: Vec<String>,
    pub grundy: bool,
    /// Every winning first move.
    pub moves: bool,
    /// A first move to judge, in the ring's names.
    pub played: Option<format::Polynomial>,
    /// With a move that does not win, whether the winner is sought too.
    pub wants_winner: bool,
    /// The Nim heap beside which the game is played.
    pub heap: usize,
    /// The most that a search may take.
    pub effort: u64,
}

impl Request {
    /// For the winner over every closed field.
    pub fn new(ring: Presentation) -> Self {
        Self {
            ring,
            over: CLOSED_FIELDS,
            excluded: vec![],
            grundy: false,
            moves: false,
            played: None,
            wants_winner: true,
            heap: 0,
            effort: u64::MAX,
        }
    }
}

const CLOSED_FIELDS: format::Base = format::Base::Fields { fields: format::Fields::Closed, characteristic: None };

/// Why there is no certificate.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undecided {
    #[error("the ring has infinite rank")]
    InfiniteRank,
    /// Of a ring of infinite rank: what was tried.
    #[error("{0}")]
    NoArgument(String),
    #[error("the time limit was reached")]
    Timeout,
    #[error("{0}")]
    Limit(String),
    #[error("the search gave up: {0}")]
    Stuck(String),
}

impl From<Stopped> for Undecided {
    fn from(_: Stopped) -> Self {
        Self::Timeout
    }
}

pub type Found = Result<(Claim, Proof), Undecided>;

/// Shares covers between searches. What a search finds depends neither on that nor on threads.
#[derive(Default)]
pub struct Searcher {
    covers: Covers,
}

impl Searcher {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn ring(&self, request: &Request) -> Found {
        self.ring_within(request, u64::MAX)
    }

    /// The same, unless it takes more than so much effort.
    pub fn ring_within(&self, request: &Request, effort: u64) -> Found {
        self.run(|search| search.within(effort.min(request.effort), |search| search.ring(request))?.ok_or(Stop::Effort))
    }

    /// The same, taking no root that the base may lack.
    pub fn ring_without_roots(&self, request: &Request, effort: u64) -> Found {
        self.run(|search| {
            search.roots = rootless::Roots::InTheField(None);
            search.within(effort.min(request.effort), |search| search.ring(request))?.ok_or(Stop::Effort)
        })
    }

    /// Whether an element is zero in the ring, with the proof of that one goal.
    pub fn is_zero(
        &self,
        request: &Request,
        element: &format::Polynomial,
    ) -> Result<(bool, format::AlgebraProof), Undecided> {
        self.run(|search| search.is_zero(request, element))
    }

    /// Whether a ring without parameters is local, with the base as its residue field.
    pub fn is_local_at_a_point(&self, request: &Request) -> Result<bool, Undecided> {
        self.run(|search| {
            let mut state = request.root()?;
            search.measure(&mut state, &binding::Ring::read(&request.ring)?)?;
            Ok(state.position.degrees.is_some())
        })
    }

    /// That a move is legal and leaves a ring isomorphic to `result`, which must be graded.
    pub fn reduction(&self, ring: &Presentation, played: &str, result: &Presentation) -> Found {
        self.run(|search| search.reduction(ring, played, result))
    }

    /// Of the classes in `known`, it cites only those that [`cited_classes`] lists. Only the searches on its
    /// staircases get a deep stack, so that the host's threads are all free for them.
    pub fn class(hilbert: &[usize], known: impl Iterator<Item = Citation>, pieces: &Pieces) -> Found {
        let wanted = cited_classes(hilbert)?;
        let covers = match hilbert.iter().sum::<usize>() <= verdict::EXPLICIT_RANK {
            true => Covers::spelled_out(),
            false => Covers::citing(known.filter(|citation| wanted.contains(&citation.claim.class.hilbert))),
        };
        Ok(host::apart(|| Search::new(&covers).class(hilbert, pieces))?)
    }

    fn run<T: Send>(&self, job: impl FnOnce(&mut Search) -> Searched<T> + Send) -> Result<T, Undecided> {
        let result = host::deep(|| job(&mut Search::new(&self.covers)));
        let result = result.unwrap_or_else(|| Ok(stuck("an internal error, or no room for its stack")))?;
        Ok(result?)
    }
}

impl From<Stop> for Undecided {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Undecided(undecided) => undecided,
            Stop::Effort => Self::Stuck("its budget is spent".into()),
            Stop::Divisor(_) | Stop::Factor(..) => Self::Stuck("the equations of a case are reducible".into()),
        }
    }
}

/// Binds a ring with no parameters in a prime characteristic. The denominator is 1.
pub fn bind(ring: &Presentation, prime: &str) -> Result<format::Binding, Undecided> {
    Searcher::new().run(|search| {
        let modulus = prime.parse::<IBig>().or_else(|_| stuck("a characteristic is not an integer"))?;
        let mut context = context::Context { k: Coefficients { modulus }, ..Default::default() };
        writer::Scope::default().binding(&binding::Ring::read(ring)?.bind(&mut context, search.budget)?)
    })
}

/// One search, on one thread.
pub(super) struct Search<'a> {
    covers: &'a Covers,
    lemmas: FxHashMap<Arc<Situation>, Knowledge>,
    pub budget: Budget,
    /// Whether proofs may appeal to covers. If not, covers only point to the winning moves.
    pub cites_covers: bool,
    /// The cover being proved, to which its own proof cannot appeal.
    covering: Option<(Vec<usize>, usize, Outcome)>,
    /// Where the claim is to hold.
    pub over: format::Base,
    /// That base, if it is one field that is not closed.
    ground: Option<std::rc::Rc<shape::Ground>>,
    shapes: named::Shapes,
    roots: rootless::Roots,
    /// The rank of a ring on which a first move is sought, so that no theorem is to end it.
    opening_rank: usize,
    /// Whether a class that no theorem covers is searched. That is charged to no budget.
    searches_covers: bool,
}

impl<'a> Search<'a> {
    fn new(covers: &'a Covers) -> Self {
        Self {
            covers,
            lemmas: FxHashMap::default(),
            budget: Budget::UNLIMITED,
            cites_covers: true,
            covering: None,
            over: CLOSED_FIELDS,
            ground: None,
            shapes: vec![],
            roots: rootless::Roots::Any,
            opening_rank: 0,
            searches_covers: true,
        }
    }

    fn is_characteristic_zero(&self) -> bool {
        self.over.characteristic().as_deref() == Some("0")
    }

    /// Runs a part of the search on a smaller budget. Gives nothing if that is spent.
    pub fn within<T>(&mut self, effort: u64, part: impl FnOnce(&mut Self) -> Searched<T>) -> Searched<Option<T>> {
        let whole = self.budget;
        self.budget = whole.at_most(effort);
        let (result, own) = (part(self), self.budget);
        self.budget = whole;
        match result {
            Err(Stop::Effort) if own != whole => Ok(whole.check().map(|()| None)?),
            result => result.map(Some),
        }
    }
}

#[cfg(test)]
mod tests;
