//! From a claim to the goals that its proof must meet. Goals come from the claim alone.

use crate::format::*;
use crate::{Case, Checked, Goal, Listed, Measure, Meter, Ring, Rules, Walk, paired, paper, rank_of, reject, require};

/// A ring with no parameters, divided by a move if one is given.
pub(crate) fn read(ring: &Presentation, played: Option<&String>, meter: &Meter) -> Checked<Ring> {
    require!(ring.parameters.is_empty(), "this ring may have no parameters");
    let relations = ring.relations.iter().chain(played).cloned().collect();
    Ring::read(&Presentation { relations, ..ring.clone() }, meter)
}

/// The move is legal because it lowers the rank.
pub fn reduction(walk: &mut Walk<impl Rules>, claim: &ReductionClaim) -> Checked {
    require!(claim.result_rank < claim.rank, "a legal move lowers the rank");
    let (ring, quotient) = (read(&claim.ring, None, walk.meter)?, read(&claim.ring, Some(&claim.r#move), walk.meter)?);
    let goal = Goal::Listed([(read(&claim.result, None, walk.meter)?, None)].into(), false);
    let whole = Case::on_ring(ring, Measure::exactly(claim.rank, None), Goal::Nothing);
    walk.prove(walk.context(), whole).map_err(|failure| failure.at("the ring"))?;
    let left = Case::on_ring(quotient, Measure::exactly(claim.result_rank, None), goal);
    walk.prove(walk.context(), left).map_err(|failure| failure.at("the quotient"))
}

/// A cover decides the class. Or B wins on each listed ring, and each member is one of them or else a win.
pub fn class<B>(walk: &mut Walk<impl Rules>, Class { hilbert, winner, rings, both }: &Class<B>) -> Checked {
    let has_cover = |outcome| walk.library.covers.contains(&(hilbert, 0, outcome));
    match (winner, rings.is_empty()) {
        (ClassWinner::A, true) => require!(has_cover(Outcome::Win), "no cover shows that A wins"),
        (ClassWinner::B, true) => require!(has_cover(Outcome::Loss), "no cover shows that B wins"),
        (ClassWinner::Both, true) if both.is_some() => {}
        (ClassWinner::B | ClassWinner::AExcept, false) => {
            let listed = rings.iter().enumerate().map(|(index, ring)| {
                member(walk, hilbert, ring, Outcome::Loss).map_err(|failure| failure.at(format!("listed ring {index}")))
            });
            let goal = Goal::Listed(listed.collect::<Checked<_>>()?, *winner == ClassWinner::AExcept);
            walk.prove_class(hilbert, goal)?;
        }
        _ => reject!("the winner does not fit the list of rings"),
    }
    Ok(())
}

/// The ring is in the class and has the outcome, wherever its characteristic is zero.
pub fn member(walk: &mut Walk<impl Rules>, h: &[usize], it: &ListedRing, outcome: Outcome) -> Checked<Listed> {
    let (measure, mut context) = (Measure::exactly(rank_of(h, walk.meter)?, Some(h.to_vec())), walk.context());
    let prime = it.characteristic.as_deref().map(|p| context.read(p)).transpose()?;
    context.equations.extend(prime.clone());
    walk.prove(context, Case::on_ring(read(&it.ring, None, walk.meter)?, measure, Goal::Outcome(outcome)))?;
    Ok((read(&it.ring, None, walk.meter)?, prime))
}

/// The classes have the Hilbert functions that are needed, and the parts prove those that are decided.
pub fn classification<B: Eq>(needed: &[HilbertFunction], classes: &[Class<B>], parts: &[Option<&Class<B>>]) -> Checked {
    for (hilbert, class) in paired(needed, classes, "classes")? {
        require!(*hilbert == class.hilbert, "class {hilbert:?} is missing or out of place");
    }
    let decided: Vec<_> = classes.iter().filter(|class| class.winner != ClassWinner::Undecided).collect();
    for (&class, &part) in paired(&decided, parts, "parts")? {
        require!(part == Some(class), "the part for class {:?} proves something else", class.hilbert);
    }
    Ok(())
}

/// The rows are the paper's. The parts give each its winner and Hilbert function, and then prove Table 2.
pub fn tables<P>(
    claim: &PaperClaim,
    parts: &[P],
    proves_row: fn(&P, &PaperRow) -> bool,
    reduction: fn(&P) -> Option<&ReductionClaim>,
) -> Checked {
    let rows = paper::rows();
    for (row, stated) in paired(&rows, &claim.rows, "rows")? {
        require!(row == stated, "row {} is missing, out of place or not the paper's", row.name);
    }
    let (first, second) = parts.split_at(rows.len().min(parts.len()));
    for (row, part) in paired(&rows, first, "parts for Table 1")? {
        require!(proves_row(part, row), "the part for {} in Table 1 proves something else", row.name);
    }
    let reduced: Vec<&PaperRow> = rows.iter().filter(|row| row.winner == Winner::A).collect();
    for (row, part) in paired(&reduced, second, "parts for Table 2")? {
        let result = rows.iter().find(|other| Some(&other.name) == row.result.as_ref()).map(|other| &other.ring);
        let proved = reduction(part).map(|proved| (&proved.ring, Some(&proved.r#move), Some(&proved.result)));
        let stated = Some((&row.ring, row.r#move.as_ref(), result));
        require!(proved == stated, "the part for {} in Table 2 proves something else", row.name);
    }
    Ok(())
}
