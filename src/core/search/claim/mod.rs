//! The claim about one ring: its verdict in each characteristic and for each value of its parameters.

mod general;
mod grundy;
mod legality;
mod reduction;
mod strata;
mod verdict;

use ideal_chomp_checker::format::{
    self, AlgebraProof, Base, Case, Claim, Condition, Effect, FiniteArgument, GeneralMove, MoveCase, Moves, Outcome,
    Presentation, Proof, ReductionClaim, RingClaim, Winner,
};

pub use self::general::general_move;
pub use self::grundy::{NEEDS_FINITE_RANK, grundy_value};
pub use self::legality::is_zero;
pub use self::reduction::reduction;
pub use self::strata::{Stratum, strata, with_prime_moduli};
pub use self::verdict::{Detail, Verdicts};
use crate::algebra::primes::RHO_STEPS;
use crate::algebra::{Monomial, Poly, Variable, primes};
use crate::game::Vector;
use crate::game::goals::{Goal, goals};
use crate::host::Budget;
use crate::search::algebra::{
    Aim, Context, End, Fact, Failure, Generic, Node, Opening, Played, Ring, Rule, Search, Searched, State, Statement,
    Step, Stop, Target, Verdict, Writer, limit, name_in, or_why, stuck,
};
use crate::search::infinite::{NOT_KNOWN, vanishing};
use crate::search::integral::vanishing_over_integers;
use crate::search::tactics::{Decision, Form, Typed, Want, in_some_form, over_residue_field, principal};
use crate::search::{Request, Undecided, budgets};

/// The conditions of a case, its verdict, and the proofs of its goals.
pub type Cases = Vec<(Vec<Statement>, Case, Node)>;

/// A claim names the characteristics that have a verdict of their own, so they must be known.
fn names_only_primes(cases: &Cases) -> bool {
    cases.iter().flat_map(|case| &case.0).flat_map(|s| s.poly.as_constant()).all(primes::is_prime)
}

/// There are none if the aim cuts the budget, and that is spent.
fn cases_of(search: &Search, request: &Request, aim: &mut Verdicts) -> Searched<Option<Cases>> {
    let tree = match search.every_case(request.root()?, aim) {
        Err(Stop::Effort) if aim.budget != search.budget => return Ok(search.budget.check().map(|()| None)?),
        tree => tree?,
    };
    let Ok(tree) = tree else { return stuck("a case of the ring is open") };
    let cases = strata(with_prime_moduli(tree, &mut aim.rho_steps())?).into_iter();
    Ok(Some(cases.map(|(when, number, proof)| (when, aim.found[number].clone(), proof)).collect()))
}

/// The cases of a ring's claim. It says less where more would depend on primes that are too hard to find.
fn ring_cases(search: &Search, request: &Request) -> Searched<Cases> {
    let ring = Ring::read(&request.ring)?;
    for detail in [Detail::Move, Detail::Rank, Detail::Winner] {
        let mut aim = Verdicts::new(request, &ring, detail, search.budget)?;
        let Some(mut cases) = cases_of(search, request, &mut aim)? else { continue };
        if cases.iter().all(|case| case.1 == Case::bare(Winner::Undecided)) {
            return Err(Stop::Undecided(aim.tried.map_or(Undecided::InfiniteRank, Undecided::NoArgument)));
        }
        if let Some(mut again) = aim.preferring_a_special_move(search.budget)
            && let Ok(Some(fewer)) = cases_of(search, request, &mut again)
            && fewer.len() < cases.len()
        {
            cases = fewer;
        }
        if names_only_primes(&cases) {
            return Ok(cases);
        } else if request.played.is_some() {
            break;
        }
    }
    stuck("the verdict depends on the factors of an integer that is too hard to factor")
}

pub fn ring(search: &Search, request: &Request) -> Searched<(Claim, Proof)> {
    let name = |v: Variable| request.ring.parameters[usize::from(v)].clone();
    let (mut writer, fixed) = (Writer::over(&request.base), request.hypotheses());
    let mut cases = Vec::new();
    for (when, mut case, proof) in ring_cases(search, request)? {
        let chosen = case.r#move.as_ref().map(|played| request.statements(&played.chosen, &played.such_that));
        let own = |goal| match goal {
            Goal::Ring | Goal::Choice | Goal::Grundy => vec![],
            Goal::Legality | Goal::After => chosen.clone().unwrap_or_default(),
            Goal::General(coefficients, when) => request.statements(coefficients, when),
        };
        let hypotheses: Vec<_> = goals(&case).into_iter().map(own).collect();
        for (goal, own) in hypotheses.iter().enumerate() {
            writer.goal(&[&fixed[..], &when, own].concat(), &proof, goal)?;
        }
        case.when = when.iter().map(|statement| statement.condition(name)).collect();
        cases.push(case);
    }
    let needs_base = writer.needs_base || !request.base.is_field() || request.generator_equation().is_some();
    let (fields, proof) = writer.finish();
    let over = match needs_base && fields <= request.base.fields() {
        true => request.over(),
        false => Base::Fields { fields, characteristic: request.over().characteristic() },
    };
    Ok((Claim::Ring(RingClaim { ring: request.ring.clone(), over, cases }), proof))
}

impl Request {
    /// Conditions on the parameters and, numbered after them, some further names.
    fn statements(&self, further: &[String], conditions: &[Condition]) -> Vec<Statement> {
        let names = [&self.ring.parameters[..], further].concat();
        let index = |name: &str| names.iter().position(|known| known == name).map(|index| index as Variable);
        let statement = |condition: &Condition| {
            let (Condition::Zero(text) | Condition::Nonzero(text)) = condition;
            Some(Statement { zero: matches!(condition, Condition::Zero(_)), poly: Poly::read(text, index)? })
        };
        conditions.iter().filter_map(statement).collect()
    }
}
