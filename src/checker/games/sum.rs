//! Sums of games. Each game equals a Nim heap, in normal and in misère play.

use crate::{games::board, prelude::*};

file_types! {
    /// Who wins if a player moves in one game per turn.
    pub struct SumClaim {
        /// Nim heaps, and claims about a ring without parameters or a board, each with its Grundy value.
        pub games: Vec<Claim>,
        pub ending: Ending,
        /// The characteristics where the verdict is another than in the last case, in rising order; then that case.
        pub cases: Vec<SumCase>,
    }

    /// When a sum is over. A game ends with its poisoned square, a unit or its last counter.
    #[derive(Copy)]
    pub enum Ending {
        /// Whoever ends any one game loses.
        First,
        /// Whoever ends the last game wins.
        Normal,
        /// Whoever ends the last game loses.
        Misere,
    }

    /// The verdict on a sum in one characteristic of K.
    pub struct SumCase {
        /// A prime, or none for every characteristic that no case names.
        pub characteristic: Option<String>,
        pub winner: Winner,
        /// The value under the ending. It is given exactly if the winner is A or B, and is 0 for B.
        pub grundy: Option<usize>,
        pub r#move: Option<SumMove>,
    }

    /// A winning first move in a sum.
    pub struct SumMove {
        /// Counted from 0.
        pub game: usize,
        /// The Nim heap that the game equals afterwards: its Grundy value plus 1, or 0 if it has ended.
        pub leaves: usize,
        /// None in a heap, and for the move that ends a game.
        pub by: Option<Play>,
    }

    /// A move that does not end its game.
    pub enum Play {
        Square(Square),
        /// The move of this claim, which is read beside a heap of `leaves` − 1.
        Ring(Box<RingClaim>),
    }
}

assumption! { NimHeaps, 23, in_lean = false, "a game of Grundy value g equals the Nim heap g + 1 in normal and in \
misère play, and Bouton's rules decide Nim (textbook)" }

/// A prime, or none for every characteristic that no condition names.
type Prime<'a> = Option<&'a String>;

pub(crate) fn verify(claim: &SumClaim, proofs: &[Proof], meter: &Meter, caller: &dyn Caller) -> Checked<Findings> {
    let Some((otherwise, special)) = claim.cases.split_last() else { reject!("a sum needs a case") };
    require!(!claim.games.is_empty(), "a sum needs a game");
    let (of_games, of_moves) = proofs.split_at(claim.games.len().min(proofs.len()));
    let (mut findings, mut summands) = (Findings::default(), Vec::new());
    for (index, (game, proof)) in paired(&claim.games, of_games, "proofs of games")?.enumerate() {
        let place = format!("game {index} of the sum");
        summands.push(summand(game).at(&place)?);
        if !matches!((game, proof), (Claim::Heap(_), Proof::Parts(none)) if none.is_empty()) {
            findings.assumptions.extend(claims::verify(game, proof, meter, caller, &[]).at(&place)?.assumptions);
        }
    }
    let in_rings: Vec<_> = claim.cases.iter().filter_map(ring_move).collect();
    for (&(beside, heap), proof) in paired(&in_rings, of_moves, "proofs of moves")? {
        findings.assumptions.extend(verify_beside(beside, heap, proof, meter).at("a move of the sum")?.assumptions);
    }

    // Without parameters, each condition of a verified claim is a prime in its one spelling.
    let cases = || summands.iter().flatten().chain(in_rings.iter().flat_map(|(beside, _)| &beside.cases));
    let conditions = || cases().flat_map(|case| &case.when);
    let primes: BTreeSet<_> = conditions().map(|(Condition::Zero(p) | Condition::Nonzero(p))| (p.len(), p)).collect();
    meter.charge(primes.len().saturating_mul(conditions().count() + summands.len()))?;
    let mut special = special.iter().peekable();
    for prime in primes.into_iter().map(|(_, p)| Some(p)).chain([None]) {
        let own = special.next_if(|case| prime.is_some() && case.characteristic.as_ref() == prime);
        let place = prime.map_or("otherwise", String::as_str);
        let repeats = own.is_some_and(|case| SumCase { characteristic: None, ..case.clone() } == *otherwise);
        require!(!repeats, "the case {place} repeats the last one");
        case(claim, &summands, prime, own.unwrap_or(otherwise), meter).at(format_args!("case {place} of the sum"))?;
    }
    let are_used = special.next().is_none() && otherwise.characteristic.is_none();
    require!(are_used, "the cases are not primes of the games, in rising order, and then the case otherwise");
    findings.assumptions.extend((claim.ending != Ending::First).then_some(Assumption::NimHeaps));
    let is_open = claim.cases.iter().any(|case| case.winner == Winner::Undecided);
    Ok(Findings { partial: is_open || otherwise.winner == Winner::Excluded, ..findings })
}

/// A game, as the cases in which it has a Grundy value or a reason to have none. An empty heap has ended.
fn summand(game: &Claim) -> Checked<Vec<Case>> {
    let always = |winner, grundy| vec![Case { grundy, ..Case::bare(winner) }];
    let cases = match game {
        Claim::Ring(claim) if is_one_ring(claim) => claim.cases.clone(),
        Claim::Board(claim) => always(claim.winner, claim.grundy),
        Claim::Heap(counters) => always(Winner::ZeroRing, counters.checked_sub(1)),
        _ => reject!("only a ring without parameters, a board or a heap can be a game of a sum"),
    };
    let valued = |case: &Case| case.grundy.is_some() || !matches!(case.winner, Winner::A | Winner::B);
    require!(cases.iter().all(valued), "its Grundy value is missing");
    Ok(cases)
}

/// The claim that holds a case's move, if that is in a ring, and the heap beside which it is read.
fn ring_move(case: &SumCase) -> Option<(&RingClaim, usize)> {
    let SumMove { leaves, by: Some(Play::Ring(beside)), .. } = case.r#move.as_ref()? else { return None };
    Some((beside, leaves.checked_sub(1)?))
}

/// Beside a heap of v, a move in the ring wins exactly if it leaves the Grundy value v.
fn verify_beside(claim: &RingClaim, heap: usize, proof: &Proof, meter: &Meter) -> Checked<Findings> {
    let plain = claim.cases.iter().all(|case| case.grundy.is_none() && case.moves.is_none());
    require!(plain && is_one_ring(claim), "beside a heap a ring has no Grundy value, list of moves or parameters");
    claims::verify_ring(claim, heap, proof, meter)
}

fn applying<'a>(cases: &'a [Case], prime: Prime) -> Checked<&'a Case> {
    let holds = |condition: &Condition| match condition {
        Condition::Zero(p) => prime == Some(p),
        Condition::Nonzero(p) => prime != Some(p),
    };
    cases.iter().find(|case| case.when.iter().all(holds)).map_or_else(|| reject!("no case applies"), Ok)
}

/// The value of a sum of Nim heaps, which is 0 exactly if B wins. There is none if it was over before it began.
fn value(ending: Ending, heaps: &[usize]) -> Option<usize> {
    let sum = heaps.iter().fold(0, |sum, heap| sum ^ heap);
    match ending {
        Ending::First => heaps.iter().try_fold(0, |sum, heap| Some(sum ^ heap.checked_sub(1)?)),
        Ending::Normal => Some(sum),
        Ending::Misere => Some(sum ^ usize::from(heaps.iter().all(|&heap| heap <= 1))),
    }
}

/// A game of Grundy value g is the heap g + 1. The first game that is no heap lends the sum its reason.
fn case(claim: &SumClaim, summands: &[Vec<Case>], prime: Prime, stated: &SumCase, meter: &Meter) -> Checked {
    let (mut heaps, mut reason) = (Vec::new(), None);
    for cases in summands {
        let case = applying(cases, prime)?;
        match (case.grundy.and_then(|value| value.checked_add(1)), case.winner) {
            (Some(heap), _) => heaps.push(heap),
            (None, Winner::ZeroRing) if claim.ending != Ending::First => heaps.push(0),
            (None, Winner::A | Winner::B) => reject!("a Grundy value is too large"),
            (None, other) => reason = reason.or(Some(other)),
        }
    }
    let grundy = value(claim.ending, &heaps).filter(|_| reason.is_none());
    let winner = reason.unwrap_or(if grundy == Some(0) { Winner::B } else { Winner::A });
    let words = grundy.map_or("no Grundy value".into(), |value| format!("Grundy value {value}"));
    require!((stated.winner, stated.grundy) == (winner, grundy), "the games give winner {winner:?}, {words}");

    let Some(played) = &stated.r#move else { return Ok(()) };
    require!(winner == Winner::A, "only A has a winning first move");
    let (game, before) = (item(&claim.games, played.game, "game")?, *item(&heaps, played.game, "game")?);
    require_move(game, before, played, (prime, stated.characteristic.as_ref()), meter)?;
    heaps.splice(played.game..=played.game, [played.leaves]);
    require!(value(claim.ending, &heaps) == Some(0), "the move does not leave the value 0");
    Ok(())
}

/// The move takes the game from the heap `before` to the heap that it `leaves`. A case for one prime, `own`, may
/// speak of that prime alone. The last case must have one move for all that it covers.
fn require_move(game: &Claim, before: usize, played: &SumMove, (prime, own): (Prime, Prime), meter: &Meter) -> Checked {
    match (game, &played.by, played.leaves) {
        (_, None, 0) | (Claim::Heap(_), None, _) => require!(played.leaves < before, "the move takes nothing"),
        (Claim::Board(board), Some(Play::Square(square)), leaves @ 1..) => {
            let left = board::value_after(board, square, meter)?;
            require!(left == Some(leaves - 1), "the bite does not leave the heap {leaves}");
        }
        (Claim::Ring(game), Some(Play::Ring(beside)), 1..) => {
            let same_base = match (&game.over, &beside.over) {
                (Base::Fields { characteristic: fixed, .. }, Base::Fields { characteristic, .. }) => {
                    characteristic == fixed || (fixed.is_none() && characteristic.as_ref() == own)
                }
                (first, second) => first == second,
            };
            require!(same_base && game.ring == beside.ring, "the move is one in another ring");
            let (here, named) = (&applying(&beside.cases, prime)?.r#move, &applying(&beside.cases, own)?.r#move);
            let wins = here.as_ref().is_some_and(|found| found.effect == Effect::Wins);
            require!(wins && here == named, "the move is not shown to leave the heap {}", played.leaves);
        }
        _ => reject!("the move is not of the kind that its game has"),
    }
    Ok(())
}
