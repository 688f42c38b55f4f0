//! From a claim to all that Singular must show. This file never sees a proof, and shares no code with the checker.
//!
//! Every pattern names every field, so a new part of a claim does not compile until it has its goal.

use std::collections::BTreeMap;

use ideal_chomp_checker::format::{
    Base, Both, Case, Claim, Class, ClassClaim, ClassWinner, Condition, Effect, Fields, FiniteField, ListedRing, Move,
    Presentation, ReductionClaim, RingClaim, Winner,
};

use super::syntax::{Ring, is_number};
use super::{require, require_small, unknown};
use crate::Error;
use crate::algebra::primes::is_prime;

/// Digits of a characteristic, so that the test for a prime is quick.
const PRIME_DIGITS: usize = 100;

/// The claim is true if all the goals are met.
pub struct Goals {
    pub fields: Fields,
    /// K is QQ or GF(p), where Singular can factor.
    pub is_prime_field: bool,
    /// In the order of their proofs.
    pub goals: Vec<Goal>,
    /// The rings of which [`Aim::Listed`] speaks.
    pub listed: Vec<Listed>,
    /// The claim leaves a case open.
    pub partial: bool,
}

pub enum Goal {
    /// Under the hypotheses, the ring is as measured, and beside the heap it meets the aim.
    OnRing { subject: Subject, hypotheses: Hypotheses, heap: usize, aim: Aim },
    /// Under the hypotheses, the next parameters can be chosen to meet the conditions.
    Choice { subject: Subject, hypotheses: Hypotheses, conditions: Vec<Condition> },
    /// Each local algebra with this Hilbert function meets the aim, by a proof for each staircase.
    OnClass { hilbert: Vec<usize>, aim: Aim },
    /// The same, by a lemma.
    Covered { hilbert: Vec<usize>, aim: Aim },
    /// A general member of the class meets the aim.
    General { hilbert: Vec<usize>, aim: Aim },
    /// If A wins on a member of the class, some move leaves a loss with one of these Hilbert functions.
    Reach { hilbert: Vec<usize>, moves: Vec<Vec<usize>> },
}

#[derive(Clone, Copy)]
pub enum Aim {
    Win,
    Loss,
    Listed,
    ListedOrWin,
    Nothing,
}

#[derive(Clone)]
pub struct Subject {
    pub ring: Ring,
    /// The least and the greatest that it may be.
    pub rank: (usize, usize),
    /// Empty if none is claimed.
    pub hilbert: Vec<usize>,
}

/// In the names of a proof.
#[derive(Clone, Default)]
pub struct Hypotheses {
    /// `"0"` or a prime. A prime is the first condition too.
    pub characteristic: Option<String>,
    pub conditions: Vec<Condition>,
}

pub struct Listed {
    pub ring: Ring,
    /// `"0"`, which is zero in every field, if there is no condition.
    pub characteristic: String,
}

/// The classes that a proof cites, by hash.
pub type Cited<'a> = BTreeMap<&'a str, &'a ClassClaim>;

pub fn not_an_algebra() -> Error {
    Error::Input(
        "Singular is given only certificates about algebras of finite rank over K, QQ or GF(p), and no enumeration"
            .into(),
    )
}

impl Goals {
    /// Each class that the claim repeats is one that it cites, or that those repeat. B wins on the whole of any other
    /// class that its moves leave.
    pub fn with_quotients(mut self, claim: &Claim, cited: &Cited) -> Result<Self, Error> {
        let Claim::Class(ClassClaim { class, quotients, .. }) = claim else { return Ok(self) };
        let is_whole = |part: &&&ClassClaim| part.quotients.iter().all(|class| quotients.contains(class));
        let known: Vec<_> =
            cited.values().filter(is_whole).flat_map(|part| part.quotients.iter().chain([&part.class])).collect();
        require(quotients.iter().all(|class| known.contains(&class)), "a quotient is no cited class")?;
        let moves = class.both.iter().flat_map(|both| &both.moves);
        let others = moves.filter(|&left| quotients.iter().all(|class| class.hilbert != *left));
        self.goals.extend(others.map(|left| Goal::Covered { hilbert: left.clone(), aim: Aim::Loss }));
        Ok(self)
    }
}

pub fn of(claim: &Claim) -> Result<Goals, Error> {
    match claim {
        Claim::Ring(claim) => ring(claim),
        Claim::Reduction(claim) => reduction(claim),
        Claim::Class(claim) => class(claim),
        _ => Err(not_an_algebra()),
    }
}

fn ring(RingClaim { ring: presentation, over, cases }: &RingClaim) -> Result<Goals, Error> {
    let (characteristic, is_prime_field) = (over.characteristic(), !matches!(over, Base::Fields { .. }));
    match over {
        Base::Fields { .. } | Base::Rationals => {}
        Base::Finite(FiniteField { order, characteristic, generator: None }) if order == characteristic => {}
        Base::Reals | Base::Finite(_) | Base::Integers => return Err(not_an_algebra()),
    }
    let ring = Ring::of(presentation)?;
    require_tree(cases)?;
    let (mut goals, mut partial) = (Vec::new(), false);
    for Case { when, winner, grundy, rank, hilbert, r#move, moves } in cases {
        if moves.is_some() {
            return Err(unknown("lists of winning moves"));
        }
        let hypotheses = hypotheses(&ring, characteristic.as_deref(), when)?;
        let wins = r#move.as_ref().is_some_and(|played| played.effect == Effect::Wins);
        require(!wins || *winner == Winner::A, "A wins if a move does")?;
        if matches!(winner, Winner::A | Winner::B) || (*winner == Winner::Undecided && r#move.is_some()) {
            rank.ok_or_else(|| unknown("a claim without a rank"))?;
            require(rank.is_some_and(|rank| rank > grundy.unwrap_or(0)), "a game needs a rank above its Grundy value")?;
        } else {
            let bare = grundy.is_none() && rank.is_none() && hilbert.is_none() && r#move.is_none();
            require(bare, "without a winner there is no rank, Hilbert function or Grundy value")?;
        }
        let first = if wins { Aim::Nothing } else { Aim::Win };
        let aims = match (winner, *grundy) {
            (Winner::A, None) => vec![(0, first)],
            (Winner::A, Some(value @ 1..)) => vec![(0, first), (value, Aim::Loss)],
            (Winner::B, None | Some(0)) => vec![(0, Aim::Loss)],
            (Winner::A | Winner::B, Some(_)) => {
                return Err(Error::Rejected("the Grundy value is 0 exactly if B wins".into()));
            }
            (Winner::ZeroRing, _) => vec![(0, Aim::Nothing)],
            (Winner::Undecided, None) if r#move.is_some() => vec![(0, Aim::Nothing)],
            (Winner::Undecided, Some(_)) => return Err(Error::Rejected("a Grundy value needs a winner".into())),
            (Winner::Excluded | Winner::Undecided, _) => vec![],
        };
        // A denominator of the ring as it was typed may exclude a prime.
        let at_a_prime = when.iter().any(|condition| matches!(condition, Condition::Zero(p) if is_number(p)));
        partial |= (*winner == Winner::Undecided && r#move.is_none()) || (*winner == Winner::Excluded && !at_a_prime);
        let subject = subject(ring.clone(), rank.unwrap_or(0), hilbert.as_deref())?;
        let goal = |(heap, aim)| Goal::OnRing { subject: subject.clone(), hypotheses: hypotheses.clone(), heap, aim };
        let mut aims = aims.into_iter().map(goal);
        goals.extend(aims.next());
        if let Some(played) = r#move {
            goals.extend(first_move(presentation, played, &subject, &hypotheses, characteristic.as_deref())?);
        }
        goals.extend(aims);
    }
    Ok(Goals { fields: over.fields(), is_prime_field, goals, listed: Vec::new(), partial })
}

/// The names have values, and at any of them the quotient has the outcome. A legal move lowers the rank.
fn first_move(
    presentation: &Presentation,
    Move { polynomial, chosen, such_that, effect }: &Move,
    whole: &Subject,
    given: &Hypotheses,
    characteristic: Option<&str>,
) -> Result<Vec<Goal>, Error> {
    let mut after = presentation.clone();
    after.parameters.extend_from_slice(chosen);
    after.relations.push(polynomial.clone());
    let ring = Ring::of(&after)?;
    let own = hypotheses(&ring, characteristic, such_that)?.conditions;
    let conditions = own[own.len() - such_that.len()..].to_vec();
    let hypotheses = Hypotheses { conditions: [&given.conditions[..], &conditions].concat(), ..given.clone() };
    let (rank, aim) = match effect {
        Effect::Wins => ((0, whole.rank.0 - 1), Aim::Loss),
        Effect::Loses => ((0, whole.rank.0 - 1), Aim::Win),
        Effect::Illegal => (whole.rank, Aim::Nothing),
    };
    let quotient = Goal::OnRing { subject: Subject { ring, rank, hilbert: vec![] }, hypotheses, heap: 0, aim };
    let subject = Subject { rank: (0, usize::MAX), hilbert: vec![], ..whole.clone() };
    let choice = (!conditions.is_empty()).then(|| Goal::Choice { subject, hypotheses: given.clone(), conditions });
    Ok(choice.into_iter().chain([quotient]).collect())
}

fn subject(ring: Ring, rank: usize, hilbert: Option<&[usize]>) -> Result<Subject, Error> {
    require_small(rank)?;
    if let Some(hilbert) = hilbert {
        require(rank_of(hilbert)? == rank, "the Hilbert function does not add up to the rank")?;
    }
    Ok(Subject { ring, rank: (rank, rank), hilbert: hilbert.unwrap_or_default().to_vec() })
}

pub fn rank_of(hilbert: &[usize]) -> Result<usize, Error> {
    let rank = hilbert.iter().copied().fold(0, usize::saturating_add);
    require_small(rank)?;
    require(hilbert.first() == Some(&1) && !hilbert.contains(&0), "a Hilbert function is 1, then positive numbers")?;
    Ok(rank)
}

fn hypotheses(ring: &Ring, characteristic: Option<&str>, when: &[Condition]) -> Result<Hypotheses, Error> {
    let characteristic_zero = characteristic == Some("0");
    let mut conditions = Vec::new();
    if let Some(p) = characteristic.filter(|_| !characteristic_zero) {
        conditions.push(Condition::Zero(prime(p)?));
    }
    let read = |p: &str| {
        if p.contains(char::is_alphabetic) {
            return ring.scalar(p);
        }
        require(characteristic.is_none(), "the characteristic is fixed already")?;
        prime(p)
    };
    for condition in when {
        conditions.push(match condition {
            Condition::Zero(p) => Condition::Zero(read(p)?),
            Condition::Nonzero(p) => Condition::Nonzero(read(p)?),
        });
    }
    Ok(Hypotheses { characteristic: characteristic.map(String::from), conditions })
}

fn prime(text: &str) -> Result<String, Error> {
    super::require_at_most(text.len(), PRIME_DIGITS, "the digits of a characteristic")?;
    require(
        is_number(text) && text != "1" && text.parse().is_ok_and(|p| is_prime(&p)),
        "a characteristic is no prime",
    )?;
    Ok(text.into())
}

/// From the root down: one case ends under some conditions, or all go on with `p = 0` or `p ≠ 0`, and both occur.
fn require_tree(cases: &[Case]) -> Result<(), Error> {
    let mut waiting = vec![cases.iter().map(|case| case.when.as_slice()).collect::<Vec<_>>()];
    while let Some(cases) = waiting.pop() {
        require(!cases.is_empty(), "the claim leaves out a case")?;
        let mut sides: Vec<Vec<_>> = Vec::new();
        if let Some(Condition::Zero(p) | Condition::Nonzero(p)) = cases[0].first() {
            for side in [Condition::Zero(p.clone()), Condition::Nonzero(p.clone())] {
                sides.push(cases.iter().filter_map(|when| when.strip_prefix(std::slice::from_ref(&side))).collect());
            }
        }
        require(sides.iter().all(|side| !side.is_empty()), "the claim leaves out a case")?;
        require(sides.iter().map(Vec::len).sum::<usize>().max(1) == cases.len(), "two cases of the claim overlap")?;
        waiting.extend(sides);
    }
    Ok(())
}

fn without_parameters(presentation: &Presentation) -> Result<Ring, Error> {
    require(presentation.parameters.is_empty(), "this ring may have no parameters")?;
    Ring::of(presentation)
}

/// The move is legal because it lowers the rank.
fn reduction(claim: &ReductionClaim) -> Result<Goals, Error> {
    let ReductionClaim { ring, fields, rank, r#move, result, result_rank } = claim;
    require(result_rank < rank, "the move does not lower the rank")?;
    let mut after = ring.clone();
    after.relations.push(r#move.clone());
    let goal = |ring, rank, aim| {
        let subject = subject(without_parameters(ring)?, rank, None)?;
        Ok::<_, Error>(Goal::OnRing { subject, hypotheses: Hypotheses::default(), heap: 0, aim })
    };
    let goals = vec![goal(ring, *rank, Aim::Nothing)?, goal(&after, *result_rank, Aim::Listed)?];
    let listed = vec![Listed { ring: without_parameters(result)?, characteristic: "0".into() }];
    Ok(Goals { fields: *fields, is_prime_field: false, goals, listed, partial: false })
}

/// Each listed ring is in the class and B wins on it. Each member of the class is one of them, or else a win.
fn class(claim: &ClassClaim) -> Result<Goals, Error> {
    let ClassClaim { fields, class: Class { hilbert, winner, rings, both }, quotients } = claim;
    let (rank, mut goals, mut listed) = (rank_of(hilbert)?, Vec::new(), Vec::new());
    let member = |ListedRing { ring, characteristic }: &ListedRing, aim| {
        let ring = without_parameters(ring)?;
        let characteristic = characteristic.as_deref().map_or(Ok("0".into()), prime)?;
        let hypotheses = Hypotheses { characteristic: None, conditions: vec![Condition::Zero(characteristic.clone())] };
        let subject = subject(ring.clone(), rank, Some(hilbert))?;
        Ok::<_, Error>((Goal::OnRing { subject, hypotheses, heap: 0, aim }, Listed { ring, characteristic }))
    };
    require(both.is_some() || quotients.is_empty(), "only moves have quotients")?;
    if let Some(Both { moves, a, b, general }) = both.as_deref() {
        require(matches!(winner, ClassWinner::Both | ClassWinner::AExcept), "the class has one winner")?;
        goals.push(Goal::Reach { hilbert: hilbert.clone(), moves: moves.clone() });
        goals.extend([member(a, Aim::Win)?.0, member(b, Aim::Loss)?.0]);
        require(matches!(general, None | Some(Winner::A | Winner::B)), "only A or B can win on a general member")?;
        let aim = general.map(|winner| if winner == Winner::A { Aim::Win } else { Aim::Loss });
        goals.extend(aim.map(|aim| Goal::General { hilbert: hilbert.clone(), aim }));
    }
    for ring in rings {
        let (goal, ring) = member(ring, Aim::Loss)?;
        goals.push(goal);
        listed.push(ring);
    }
    let hilbert = hilbert.clone();
    goals.extend(match (winner, rings.is_empty()) {
        (ClassWinner::Both, true) if both.is_some() => None,
        (ClassWinner::A, true) => Some(Goal::Covered { hilbert, aim: Aim::Win }),
        (ClassWinner::B, true) => Some(Goal::Covered { hilbert, aim: Aim::Loss }),
        (ClassWinner::B, false) => Some(Goal::OnClass { hilbert, aim: Aim::Listed }),
        (ClassWinner::AExcept, false) => Some(Goal::OnClass { hilbert, aim: Aim::ListedOrWin }),
        (ClassWinner::A, false) | (ClassWinner::AExcept, true) | (ClassWinner::Undecided | ClassWinner::Both, _) => {
            return Err(Error::Rejected("the winner does not fit the list of rings".into()));
        }
    });
    Ok(Goals { fields: *fields, is_prime_field: false, goals, listed, partial: false })
}
