//! What is to be shown in a case.

use std::fmt;
use std::rc::Rc;

use super::polynomial::Poly;
use super::presented::Ring;
use super::vector::Vector;
use crate::format::{HilbertFunction, Outcome};

/// A ring of a list, with the prime that must be zero for it to count.
pub struct Listed {
    pub ring: Rc<Ring>,
    pub characteristic: Option<Poly>,
}

#[derive(Clone)]
pub enum Goal<'a> {
    Outcome(Outcome),
    /// The ring is isomorphic to a listed ring or, if that is allowed, a win. This never counts as a win.
    Listed {
        rings: &'a [Listed],
        or_win: bool,
    },
    /// This element of the presented ring is not zero.
    Nonzero(Rc<Poly>),
    /// It is zero.
    Zero(Rc<Poly>),
    /// The parameters that the claim does not fix have values that meet these conditions.
    Choice {
        equations: &'a [Poly],
        inequations: &'a [Poly],
    },
    /// A general move leaves this outcome.
    General(Rc<General>),
    Nothing,
}

/// The move Σ cᵢ·mᵢ, where the mᵢ are to be a basis of the ring and the cᵢ are parameters.
#[derive(Clone)]
pub struct General {
    pub ring: Rc<Ring>,
    pub basis: Rc<[Poly]>,
    /// Its coordinates in the present basis, up to a factor.
    pub element: Vector,
    pub leaves: Outcome,
}

/// What is to be shown of the size of a presented ring.
#[derive(Clone, PartialEq)]
pub struct Measure {
    least: usize,
    /// With none, the rank may be infinite.
    most: Option<usize>,
    /// If given, the ring is local with residue field K.
    pub hilbert: Option<HilbertFunction>,
}

impl Measure {
    pub fn exactly(rank: usize, hilbert: Option<HilbertFunction>) -> Self {
        Self { least: rank, most: Some(rank), hilbert }
    }

    pub fn at_most(rank: usize) -> Self {
        Self { least: 0, most: Some(rank), hilbert: None }
    }

    pub fn at_least(rank: usize) -> Self {
        Self { least: rank, most: None, hilbert: None }
    }

    pub fn any() -> Self {
        Self::at_least(0)
    }

    pub fn allows(&self, rank: usize) -> bool {
        self.least <= rank && self.most.is_none_or(|most| rank <= most)
    }

    /// Whether it holds of a ring as soon as it holds of a quotient.
    pub fn is_lower_bound(&self) -> bool {
        self.most.is_none()
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.most {
            Some(most) if most == self.least => write!(f, "{most}"),
            Some(most) => write!(f, "at most {most}"),
            None => write!(f, "at least {}", self.least),
        }
    }
}
