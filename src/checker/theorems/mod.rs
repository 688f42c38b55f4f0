//! The theorems that decide a position without a search, a file each. `schema/theorems.md` proves them.

pub(crate) mod curve;
pub(crate) mod double_line;
pub(crate) mod germ;
pub(crate) mod gorenstein;
pub(crate) mod idempotent;
pub(crate) mod independence;
mod powers;
pub(crate) mod principal;
pub(crate) mod product;
pub(crate) mod subfield;
pub(crate) mod thin;
pub(crate) mod thin_curve;
pub(crate) mod trace_form;

use crate::Assumption;
use crate::algebra::game::Branch;
use crate::format::Outcome;

/// What a theorem gives once its hypotheses are checked.
pub struct Conclusion {
    pub theorem: Assumption,
    pub outcome: Outcome,
    /// The heap beside which the ring has that outcome.
    pub heap: usize,
    /// Hypotheses that are left to other nodes.
    pub provided: Vec<(usize, Branch)>,
}

impl Conclusion {
    /// The outcome with no heap, and nothing left to show.
    pub fn plain(theorem: Assumption, outcome: Outcome) -> Self {
        Self { theorem, outcome, heap: 0, provided: vec![] }
    }
}
