//! A theorem has no algebra of its own. It holds if its parts do, and if they claim what it needs.

use ideal_chomp_checker::format::{
    Base, Claim, Class, ClassWinner, ClassificationClaim, PaperClaim, PaperRow, Shard, Winner,
};
use ideal_chomp_checker::paper;

use super::{require, require_at_most};
use crate::Error;
use crate::game::staircase::hilbert_functions;

/// The Hilbert functions up to this rank are listed in a moment.
const MOST_RANK: usize = 16;

/// The parts make up the whole. Returns whether it leaves something open.
pub fn require_made_of(claim: &Claim, parts: &[&Claim]) -> Result<bool, Error> {
    match claim {
        Claim::Classification(claim) => classification(claim, parts),
        Claim::Paper(claim) => tables(claim, parts).map(|()| false),
        _ => Err(Error::Rejected("the proof is of another kind than the claim".into())),
    }
}

fn classification(
    ClassificationClaim { rank, shard, classes }: &ClassificationClaim,
    parts: &[&Claim],
) -> Result<bool, Error> {
    require_at_most(*rank, MOST_RANK, "rank")?;
    let Shard { index, count } = shard.unwrap_or(Shard { index: 1, count: 1 });
    require(*rank > 0 && (1..=count).contains(&index), "there is no such rank or shard")?;
    let due = hilbert_functions(*rank);
    let stated = classes.iter().map(|class| &class.hilbert);
    require(stated.eq(due.iter().skip(index - 1).step_by(count)), "a class is missing or out of place")?;
    let (open, decided): (Vec<&Class>, _) = classes.iter().partition(|class| class.winner == ClassWinner::Undecided);
    require(open.iter().all(|class| class.rings.is_empty()), "an undecided class lists rings")?;
    require(decided.len() == parts.len(), "each decided class needs one part")?;
    for (class, part) in decided.into_iter().zip(parts) {
        require(matches!(part, Claim::Class(part) if part.class == *class), "a part is about something else")
            .map_err(|error| error.at(format_args!("class {:?}", class.hilbert)))?;
    }
    Ok(shard.is_some() || !open.is_empty())
}

/// A winner for each row, then a reduction for each on which A wins.
fn tables(PaperClaim { rows }: &PaperClaim, parts: &[&Claim]) -> Result<(), Error> {
    require(*rows == paper::rows(), "the rows are not those of the paper")?;
    let reduced: Vec<&PaperRow> = rows.iter().filter(|row| row.winner == Winner::A).collect();
    require(parts.len() == rows.len() + reduced.len(), "each row of each table needs one part")?;
    let (winners, reductions) = parts.split_at(rows.len());
    let fits = |row: &PaperRow, fits| require(fits, "a part is about something else").map_err(|it| it.at(&row.name));
    for (row, part) in rows.iter().zip(winners) {
        let proved = matches!(part, Claim::Ring(part) if part.ring == row.ring && matches!(part.over, Base::Fields { characteristic: None, .. })
            && part.cases.iter().all(|case| case.winner == row.winner && case.hilbert.as_ref() == Some(&row.hilbert)));
        fits(row, proved)?;
    }
    for (row, part) in reduced.into_iter().zip(reductions) {
        let result = rows.iter().find(|other| Some(&other.name) == row.result.as_ref()).map(|other| &other.ring);
        let proved = matches!(part, Claim::Reduction(part)
            if part.ring == row.ring && Some(&part.r#move) == row.r#move.as_ref() && Some(&part.result) == result);
        fits(row, proved)?;
    }
    Ok(())
}
