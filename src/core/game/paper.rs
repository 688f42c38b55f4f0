//! The rows of the paper's two tables, and the names that they give to rings.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use ideal_chomp_checker::format::{PaperRow, Presentation};
use ideal_chomp_checker::paper::rows;

use crate::algebra::{Coefficients, Poly, Variable, permutations};

pub static ROWS: LazyLock<Vec<PaperRow>> = LazyLock::new(rows);

/// A row in Table 1 or 2.
pub struct Entry {
    pub table: usize,
    pub row: PaperRow,
    /// In Table 2, the move and the ring that it leaves.
    pub reduction: Option<(String, Presentation)>,
}

/// In the order of their certificates.
pub fn entries() -> Vec<Entry> {
    let rows = &*ROWS;
    let reductions = rows.iter().filter_map(|row| {
        let result = rows.iter().find(|other| Some(&other.name) == row.result.as_ref())?;
        Some(Entry { table: 2, row: row.clone(), reduction: Some((row.r#move.clone()?, result.ring.clone())) })
    });
    rows.iter().map(|row| Entry { table: 1, row: row.clone(), reduction: None }).chain(reductions).collect()
}

pub(crate) fn relations(ring: &Presentation) -> Option<Vec<Poly>> {
    let index = |name: &str| ring.variables.iter().position(|v| v == name).map(|index| index as Variable);
    ring.relations.iter().map(|text| Poly::read(text, index)).collect()
}

/// The name of the row of Table 1 that has these relations, up to their order and signs and the variables' names.
pub fn paper_name(ring: &Presentation) -> Option<String> {
    let given = relations(ring)?;
    let signless = |f: Poly| Coefficients::INTEGERS.negative(&f).max(f);
    let matches = |row: &Presentation| {
        let wanted: BTreeSet<_> = relations(row).unwrap_or_default().into_iter().map(signless).collect();
        permutations(&Vec::from_iter(0..row.variables.len())).iter().any(|order| {
            given.iter().map(|f| signless(f.renamed(|v| order[usize::from(v)] as Variable))).collect::<BTreeSet<_>>()
                == wanted
        })
    };
    let size = |ring: &Presentation| (ring.variables.len(), ring.relations.len());
    ROWS.iter().find(|row| size(&row.ring) == size(ring) && matches(&row.ring)).map(|row| row.name.clone())
}
