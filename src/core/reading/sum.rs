//! The verdict on a sum of games.

use ideal_chomp_checker::format::{Base, Claim, Move, Play, Proof, Square, SumCase, SumClaim, Winner};

use super::answer::{Answer, ByCharacteristic, NoAnswer, player};
use super::verdict::Statement;
use crate::game::board::Outline;
use crate::game::sum::{case_at, heaps, primes, rings};
use crate::game::{Characteristic, Ending, Player};

/// Who wins a sum of games.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SumVerdict {
    pub games: Vec<Statement>,
    pub ending: Ending,
    pub winner: ByCharacteristic<Answer<Player>>,
    /// The value of the sum under its ending.
    pub grundy: ByCharacteristic<Answer<usize>>,
    /// The Nim heap that each game equals: its Grundy value plus 1, or 0 if it has ended.
    pub heaps: ByCharacteristic<Answer<Vec<usize>>>,
    /// A winning first move, where A wins and one is certified.
    pub first_move: ByCharacteristic<Option<SumPlay>>,
}

/// A move in one game of a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SumPlay {
    /// Counted from 0.
    pub game: usize,
    /// The Nim heap that the game equals afterwards.
    pub leaves: usize,
    pub played: Played,
}

/// What is played in the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Played {
    /// Counters are taken from a heap.
    Counters,
    Square(Square),
    /// An element of a ring, with the fields over which it is shown to win.
    Element(Move, Base),
}

impl SumPlay {
    pub(crate) fn of(claim: &SumClaim, case: &SumCase) -> Option<Self> {
        let own = case.r#move.as_ref()?;
        let played = match (&own.by, claim.games.get(own.game)?) {
            (Some(Play::Square(square)), _) => Played::Square(square.clone()),
            (Some(Play::Ring(beside)), _) => {
                Played::Element(case_at(beside, case.characteristic.as_deref())?.r#move.clone()?, beside.over.clone())
            }
            (None, Claim::Ring(ring)) => Played::Element(Move::winning("1".into()), ring.over.clone()),
            (None, Claim::Board(board)) => Played::Square(Outline::claimed(&board.corners).poisoned()),
            (None, _) => Played::Counters,
        };
        Some(Self { game: own.game, leaves: own.leaves, played })
    }
}

impl SumVerdict {
    pub(super) fn of(claim: &SumClaim, proofs: &[Proof]) -> Self {
        fn table<T: PartialEq>(claim: &SumClaim, value: impl Fn(&SumCase) -> T) -> ByCharacteristic<T> {
            let special = |case: &SumCase| Some((Characteristic::stated(case.characteristic.as_ref()?), value(case)));
            let otherwise = value(claim.cases.last().expect("a verified sum has a case"));
            ByCharacteristic::new(claim.cases.iter().filter_map(special), otherwise)
        }
        let ending = claim.ending.into();
        let heaps = |prime: Option<&str>| {
            heaps(&claim.games, ending, prime).map_err(|reason| player(reason).err().unwrap_or(NoAnswer::Undecided))
        };
        let special = primes(rings(&claim.games)).into_iter().map(|p| (Characteristic::stated(&p), heaps(Some(&p))));
        Self {
            games: claim.games.iter().zip(proofs).map(|(game, proof)| Statement::of(game, proof)).collect(),
            ending,
            winner: table(claim, |case| player(case.winner)),
            grundy: table(claim, |case| player(case.winner).and(case.grundy.ok_or(NoAnswer::Undecided))),
            heaps: ByCharacteristic::new(special, heaps(None)),
            first_move: table(claim, |case| SumPlay::of(claim, case)),
        }
    }

    /// A sum of boards and heaps with no certificate behind it, and so with no first move.
    pub(crate) fn unchecked(games: Vec<Claim>, ending: Ending) -> Option<Self> {
        let grundy = ending.value(&heaps(&games, ending, None).ok()?);
        let winner = if grundy? == 0 { Winner::B } else { Winner::A };
        let cases = vec![SumCase { characteristic: None, winner, grundy, r#move: None }];
        let proofs = vec![Proof::Parts(vec![]); games.len()];
        Some(Self::of(&SumClaim { games, ending: ending.into(), cases }, &proofs))
    }

    /// The characteristic of its rings over fields, if all have the same fixed one.
    pub fn characteristic(&self) -> Option<Characteristic> {
        let over_fields = self.games.iter().filter_map(|game| match game {
            Statement::Ring(ring) if ring.over != Base::Integers => Some(ring.characteristic()),
            _ => None,
        });
        over_fields.reduce(|first, other| first.filter(|p| Some(p) == other.as_ref())).flatten()
    }
}
