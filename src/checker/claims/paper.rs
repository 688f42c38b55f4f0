//! The paper's two tables: a verified claim for each row, in the checker's own copy of them.

use crate::Assumption;
use crate::failure::{Checked, paired, reject, require};
use crate::format::{Base, Claim, PaperClaim, PaperRow, Winner};
use crate::paper::rows;
use crate::verified::{Findings, Verified};

/// The parts are those for Table 1, then those for Table 2.
pub fn verify(claim: &PaperClaim, parts: &[&Verified]) -> Checked<Findings> {
    let rows = rows();
    for (row, stated) in paired(&rows, &claim.rows, "rows")? {
        require!(row == stated, "row {} is missing, out of place or not the paper's", row.name);
    }
    let (first, second) = parts.split_at(rows.len().min(parts.len()));
    for (row, part) in paired(&rows, first, "parts for Table 1")? {
        require!(proves_winner(part.claim(), row), "the part for {} in Table 1 proves something else", row.name);
    }
    let reduced: Vec<&PaperRow> = rows.iter().filter(|row| row.winner == Winner::A).collect();
    for (row, part) in paired(&reduced, second, "parts for Table 2")? {
        let Some(result) = rows.iter().find(|other| Some(&other.name) == row.result.as_ref()) else {
            reject!("{} has no result", row.name);
        };
        let proved = matches!(part.claim(), Claim::Reduction(proved)
            if proved.ring == row.ring && Some(&proved.r#move) == row.r#move.as_ref() && proved.result == result.ring);
        require!(proved, "the part for {} in Table 2 proves something else", row.name);
    }
    let own = [Assumption::LocalOrProduct, Assumption::PoonenClassification];
    let assumptions = parts.iter().flat_map(|part| part.assumptions()).chain(own).collect();
    Ok(Findings { assumptions, partial: false })
}

/// The claim gives the row's ring its winner and Hilbert function in every characteristic.
fn proves_winner(claim: &Claim, row: &PaperRow) -> bool {
    let Claim::Ring(claim) = claim else { return false };
    claim.ring == row.ring
        && matches!(claim.over, Base::Fields { characteristic: None, .. })
        && claim.cases.iter().all(|case| case.winner == row.winner && case.hilbert.as_ref() == Some(&row.hilbert))
}
