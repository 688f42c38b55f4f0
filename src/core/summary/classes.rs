//! What is said of classes of algebras, and of the paper's tables.

use ideal_chomp_checker::format::{
    Class, ClassClaim, ClassWinner, ClassificationClaim, Fields, ListedRing, PaperClaim, PaperRow, ReductionClaim,
    Shard, Winner,
};
use serde::Serialize;

use crate::game::paper::paper_name;
use crate::reading::ring_text;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassSummary {
    #[cfg_attr(test, ts(type = "string"))]
    fields: Fields,
    #[serde(flatten)]
    class: ClassEntry,
    quotients: Vec<ClassEntry>,
    #[serde(skip)]
    pub claim: ClassClaim,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassificationSummary {
    rank: usize,
    #[cfg_attr(test, ts(type = "{ index: number; count: number } | null"))]
    shard: Option<Shard>,
    #[cfg_attr(test, ts(type = "string"))]
    fields: Fields,
    classes: Vec<ClassEntry>,
    /// The Hilbert functions of which nothing is claimed.
    pub open: Vec<Vec<usize>>,
    #[serde(skip)]
    pub claim: ClassificationClaim,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassEntry {
    hilbert: Vec<usize>,
    #[cfg_attr(test, ts(type = "string"))]
    winner: ClassWinner,
    rings: Vec<RingEntry>,
    both: Option<BothEntry>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BothEntry {
    moves: Vec<Vec<usize>>,
    a: RingEntry,
    b: RingEntry,
    #[cfg_attr(test, ts(type = "string | null"))]
    general: Option<Winner>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RingEntry {
    /// In the paper's Table 1.
    name: Option<String>,
    ring: String,
    characteristic: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PaperSummary {
    #[cfg_attr(test, ts(type = "string"))]
    fields: Fields,
    pub rows: Vec<PaperEntry>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PaperEntry {
    pub name: String,
    ring: String,
    hilbert: Vec<usize>,
    #[cfg_attr(test, ts(type = "string"))]
    pub winner: Winner,
    r#move: Option<String>,
    result: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReductionSummary {
    pub ring: String,
    pub r#move: String,
    pub result: String,
    #[cfg_attr(test, ts(type = "string"))]
    pub fields: Fields,
    pub rank: usize,
    pub result_rank: usize,
}

impl ClassSummary {
    pub(super) fn of(claim: &ClassClaim) -> Self {
        let quotients = claim.quotients.iter().map(ClassEntry::of).collect();
        Self { fields: claim.fields, class: ClassEntry::of(&claim.class), quotients, claim: claim.clone() }
    }
}

impl ClassificationSummary {
    pub(super) fn of(claim: &ClassificationClaim) -> Self {
        let open = claim.classes.iter().filter(|class| class.winner == ClassWinner::Undecided);
        Self {
            rank: claim.rank,
            shard: claim.shard,
            fields: Fields::Closed,
            classes: claim.classes.iter().map(ClassEntry::of).collect(),
            open: open.map(|class| class.hilbert.clone()).collect(),
            claim: claim.clone(),
        }
    }
}

impl ClassEntry {
    fn of(Class { hilbert, winner, rings, both }: &Class) -> Self {
        let both = both.as_ref().map(|both| BothEntry {
            moves: both.moves.clone(),
            a: RingEntry::of(&both.a),
            b: RingEntry::of(&both.b),
            general: both.general,
        });
        Self { hilbert: hilbert.clone(), winner: *winner, rings: rings.iter().map(RingEntry::of).collect(), both }
    }
}

impl RingEntry {
    fn of(ListedRing { ring, characteristic }: &ListedRing) -> Self {
        Self { name: paper_name(ring), ring: ring_text(ring), characteristic: characteristic.clone() }
    }
}

impl PaperSummary {
    pub(super) fn of(claim: &PaperClaim) -> Self {
        let entry = |PaperRow { name, ring, hilbert, winner, r#move, result }| PaperEntry {
            name,
            ring: ring_text(&ring),
            hilbert,
            winner,
            r#move,
            result,
        };
        Self { fields: Fields::Closed, rows: claim.rows.iter().cloned().map(entry).collect() }
    }
}

impl ReductionSummary {
    pub(super) fn of(claim: &ReductionClaim) -> Self {
        let ReductionClaim { ring, fields, rank, r#move, result, result_rank } = claim.clone();
        Self { ring: ring_text(&ring), r#move, result: ring_text(&result), fields, rank, result_rank }
    }
}
