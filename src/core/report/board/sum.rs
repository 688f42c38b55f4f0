//! Sums in which boards take part, with the winning first moves on those boards.

use ideal_chomp_checker::format::{BoardClaim, Claim, Square};
use serde_json::{Value, json};

use super::{drawing, drawn};
use crate::game::board::{bites_to, names};
use crate::game::sum::heaps;
use crate::game::{Ending, NamedBoard, Subject};
use crate::report::verdict::Wording;
use crate::report::verdict::sum::{ending_text, value_name};

/// The statement about a sum of boards and heaps, with no certificate behind it.
pub fn unchecked(subjects: &[Subject], games: &[Claim], ending: Ending) -> Option<Wording> {
    let heaps = heaps(games, ending, None).ok()?;
    let total = ending.value(&heaps)?;
    let boards = subjects.iter().zip(games).enumerate().filter_map(|(index, pair)| match pair {
        (Subject::Board(named), Claim::Board(claim)) => Some((index, named, claim)),
        _ => None,
    });
    let boards: Vec<_> = boards.collect();
    let mut names: Vec<String> = subjects.iter().map(Subject::to_string).collect();
    boards.iter().for_each(|&(index, named, claim)| names[index] = drawn(claim, named).subject);
    let games: Vec<Value> = heaps.iter().map(|counters| json!({ "kind": "heap", "counters": counters })).collect();
    let mut wording = Wording {
        subject: names.join(" + "),
        result: format!("{} wins; {} {total}", if total == 0 { "B" } else { "A" }, value_name(ending)),
        details: vec![ending_text(ending, subjects.len())],
        json: json!({ "kind": "sum", "ending": ending.to_string(), "games": games }),
        ..Wording::default()
    };
    add_boards(&mut wording, boards, ending, &[&heaps]);
    Some(wording)
}

/// Adds the boards of a sum, each with its place in it. `heaps` has the games' heaps in every characteristic that
/// sets them apart, or nothing if one has none.
pub fn add_boards(
    sum: &mut Wording,
    boards: Vec<(usize, &NamedBoard, &BoardClaim)>,
    ending: Ending,
    heaps: &[&[usize]],
) {
    let constant = |value: &dyn Fn(&[usize]) -> Option<usize>| {
        value(heaps.first()?).filter(|&first| heaps.iter().all(|heaps| value(heaps) == Some(first)))
    };
    let mut moves = Some(Vec::new());
    for (index, named, claim) in boards {
        sum.json["games"][index] = super::wording(claim, &named.labels).json;
        let target = constant(&|heaps| ending.target(heaps, index));
        let Some(winning) = target.and_then(|target| winning_moves(named, claim, target)) else {
            moves = None;
            continue;
        };
        let listed = names::list(winning.iter().map(|square| names::square(square, &named.labels)));
        let (game, listed) = (index + 1, if winning.is_empty() { "none" } else { &listed });
        sum.details.push(format!("First moves in game {game} that win the sum: {listed}."));
        sum.details.extend(drawing(named, claim, &winning));
        let winning = winning.iter().map(|square| json!({ "game": game, "square": square }));
        moves.iter_mut().for_each(|moves: &mut Vec<Value>| moves.extend(winning.clone()));
    }
    if let Some(total) = constant(&|heaps| ending.value(heaps)) {
        sum.json["winner"] = if total == 0 { "B" } else { "A" }.into();
        sum.json["grundy"] = total.into();
    }
    if let Some(moves) = moves.filter(|_| !heaps.is_empty()) {
        sum.json["moves"] = moves.into();
    }
}

/// All bites that leave a heap, if they are known. Only the poisoned square leaves the empty one.
fn winning_moves(named: &NamedBoard, claim: &BoardClaim, heap: usize) -> Option<Vec<Square>> {
    let Some(value) = heap.checked_sub(1) else { return Some(vec![named.outline.poisoned()]) };
    let known = claim.grundy_after.is_some() || claim.grundy == Some(value) || named.outline.is_hook();
    known.then(|| bites_to(claim, value))
}
