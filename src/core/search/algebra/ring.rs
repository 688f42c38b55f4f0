//! The claim about one ring: its verdict in each characteristic and for each value of its parameters.

use dashu_int::IBig;
use ideal_chomp_checker::format::{Base, Case, Claim, Condition, Proof, RingClaim, Winner};

use super::effort::{Searched, Stop, stuck};
use super::fact::Statement;
use super::proof::Node;
use super::shape::{Ground, generator_equation};
use super::state::State;
use super::strata::{strata, with_prime_moduli};
use super::verdict::{Detail, Verdicts};
use super::writer::Writer;
use super::{Request, Search, Undecided};
use crate::algebra::{Poly, Variable, primes};
use crate::game::goals::{Goal, goals};

/// The conditions of a case, its verdict, and the proofs of its goals.
pub type Cases = Vec<(Vec<Statement>, Case, Node)>;

/// A claim names the characteristics that have a verdict of their own, so they must be known.
fn names_only_primes(cases: &Cases) -> bool {
    cases.iter().flat_map(|case| &case.0).flat_map(|s| s.poly.as_constant()).all(primes::is_prime)
}

impl Search<'_> {
    pub(super) fn speak_of(&mut self, over: &Base) {
        (self.over, self.ground) = (over.clone(), Ground::of(over).map(Into::into));
    }

    /// There are none if the aim cuts the budget, and that is spent.
    fn cases_of(&mut self, request: &Request, aim: &mut Verdicts) -> Searched<Option<Cases>> {
        let Some(tree) = self.within(u64::MAX, |search| search.every_case(request.root()?, aim))? else {
            return Ok(None);
        };
        let Ok(tree) = tree else { return stuck("a case of the ring is open") };
        let cases = strata(with_prime_moduli(tree, &mut aim.rho_steps())?).into_iter();
        Ok(Some(cases.map(|(when, number, proof)| (when, aim.found[number].clone(), proof)).collect()))
    }

    /// The cases of a ring's claim. It says less where more would depend on primes that are too hard to find.
    pub fn ring_cases(&mut self, request: &Request) -> Searched<Cases> {
        self.speak_of(&request.over);
        for detail in [Detail::Move, Detail::Rank, Detail::Winner] {
            let mut aim = Verdicts::new(request, detail)?;
            let Some(mut cases) = self.cases_of(request, &mut aim)? else { continue };
            if cases.iter().all(|case| case.1 == Case::bare(Winner::Undecided)) {
                return Err(Stop::Undecided(aim.tried.map_or(Undecided::InfiniteRank, Undecided::NoArgument)));
            }
            if let Some(mut again) = aim.preferring_a_special_move()
                && let Ok(Some(fewer)) = self.cases_of(request, &mut again)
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

    pub fn ring(&mut self, request: &Request) -> Searched<(Claim, Proof)> {
        let name = |v: Variable| request.ring.parameters[usize::from(v)].clone();
        let (mut writer, fixed) = (request.writer(), request.hypotheses());
        let mut cases = Vec::new();
        for (when, mut case, proof) in self.ring_cases(request)? {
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
        let needs_ground =
            writer.needs_ground || request.over == Base::Integers || generator_equation(&request.over).is_some();
        let (fields, proof) = writer.finish();
        let over = match needs_ground && fields <= request.over.fields() {
            true => request.over.clone(),
            false => Base::Fields { fields, characteristic: request.over.characteristic() },
        };
        Ok((Claim::Ring(RingClaim { ring: request.ring.clone(), over, cases }), proof))
    }
}

impl Request {
    /// The case with no conditions. The generator of a finite field is the one parameter.
    pub(super) fn root(&self) -> Searched<State> {
        let mut root = State { heap: self.heap, ..State::default() };
        if let Some(p) = self.prime() {
            root.suppose_zero(&Poly::constant(p))?;
        }
        if let Some(equation) = generator_equation(&self.over) {
            root.adjoin_root(equation)?;
        }
        root.context.parameters = self.ring.parameters.len() as Variable;
        Ok(root)
    }

    pub(super) fn writer(&self) -> Writer {
        let mut writer = Writer::default();
        writer.characteristic_zero = self.over.characteristic().as_deref() == Some("0");
        writer.is_real = self.over == Base::Reals;
        writer
    }

    /// Those that the base gives to every goal.
    pub(super) fn hypotheses(&self) -> Vec<Statement> {
        let equations = self.prime().map(Poly::constant).into_iter().chain(generator_equation(&self.over));
        equations.map(|poly| Statement { zero: true, poly }).collect()
    }

    fn prime(&self) -> Option<IBig> {
        self.over.characteristic()?.parse().ok().filter(|p: &IBig| !p.is_zero())
    }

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
