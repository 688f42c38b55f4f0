//! Claims about one ring: its winner in each characteristic and for each value of its parameters, or a move on it.

use dashu_int::IBig;
use ideal_chomp_checker::format::{
    Base, Case, Claim, Condition, Outcome, Presentation, Proof, ReductionClaim, RingClaim, Winner,
};

use super::binding::Ring;
use super::cases::{Aim, Failure, Verdict};
use super::context::Context;
use super::effort::{Searched, Stop, stuck};
use super::fact::{Fact, Statement};
use super::isomorphism::Target;
use super::local::Factors;
use super::proof::{End, Node, Step};
use super::state::{Generic, State};
use super::writer::Writer;
use super::{Request, Search, Undecided};
use crate::algebra::{Poly, Variable, primes};

/// Up to this rank a proof spells out every move, and assumes nothing.
const EXPLICIT_RANK: usize = 6;
/// Above this rank no change of basis is spent on finding the Hilbert function.
const MEASURED_RANK: usize = 40;

/// The aim that records the verdict of each case. A proof refers to it by number.
struct Verdicts<'a> {
    ring: &'a Ring,
    grundy: bool,
    characteristic_zero: bool,
    excluded: Vec<IBig>,
    found: Vec<Case>,
}

impl Aim for Verdicts<'_> {
    fn is_generic(&self) -> bool {
        self.characteristic_zero
    }

    fn generic(&mut self, search: &mut Search, root: &State) -> Searched<Verdict<Generic>> {
        if self.characteristic_zero && !root.k().is_integers() {
            return Ok(Err(Failure::Refuted(None)));
        }
        let mut state = root.fork();
        let (case, proofs) = match self.decide(search, &mut state) {
            Err(Stop::Undecided(Undecided::InfiniteRank)) if !self.found.is_empty() || root.context.parameters > 0 => {
                (Case::bare(Winner::Undecided), vec![])
            }
            Err(Stop::Undecided(Undecided::Stuck(_) | Undecided::Limit(_))) if !self.found.is_empty() => {
                (Case::bare(Winner::Undecided), vec![])
            }
            result => result?,
        };
        if !self.found.contains(&case) {
            self.found.push(case.clone());
        }
        let number = self.found.iter().position(|known| *known == case).unwrap_or(0);
        let proof = Node::from(End::Verdict(
            number,
            proofs.into_iter().map(|proof| proof.after(state.steps.clone())).collect(),
        ));
        let mut conditions = state.context.assumed;
        if case.winner != Winner::Undecided {
            let used = proof.conditions();
            conditions.retain(|p| used.contains(p));
        }
        let excluded = self.excluded.iter().map(|p| Poly::constant(p.clone()));
        conditions.extend(excluded.filter(|p| !root.context.is_unit(p) && root.k().is_integers()));
        Ok(Ok(Generic { proof, conditions }))
    }
}

impl Verdicts<'_> {
    /// The verdict at the generic point, and the proofs that follow the steps of the state.
    fn decide(&self, search: &mut Search, state: &mut State) -> Searched<(Case, Vec<Node>)> {
        if self.excluded.contains(&state.k().modulus) {
            return Ok((Case::bare(Winner::Excluded), vec![]));
        } else if let Some(prime) =
            self.excluded.iter().find(|&p| !state.k().is_integers() && (&state.k().modulus % p).is_zero())
        {
            return Err(Stop::Divisor(prime.clone()));
        }
        search.measure(state, self.ring)?;
        let (rank, hilbert) = (state.position.rank(), state.position.hilbert());
        if rank == 0 {
            return Ok((Case::bare(Winner::ZeroRing), vec![End::Done.into()]));
        }
        search.cites_covers =
            rank > EXPLICIT_RANK && (self.grundy || hilbert.as_ref().is_none_or(|hilbert| hilbert[1] > 1));
        let mut case = Case { rank: Some(rank), hilbert, ..Case::bare(Winner::A) };
        let mut proofs = Vec::new();
        for heap in 0..if self.grundy { rank } else { 1 } {
            let (outcome, generic) = search.outcome(&State { heap, ..state.fork() })?;
            if heap == 0 || outcome == Outcome::Loss {
                state.context.assumed.extend(generic.conditions);
                proofs.push(generic.proof);
            }
            if outcome == Outcome::Loss {
                case.winner = if heap == 0 { Winner::B } else { Winner::A };
                case.grundy = self.grundy.then_some(heap);
                break;
            }
        }
        Ok((case, proofs))
    }
}

/// The aim that a ring has a rank, the same in every case, and is isomorphic to the target if there is one.
struct Measured<'a> {
    ring: &'a Ring,
    target: Option<&'a Ring>,
    rank: Option<usize>,
}

impl Aim for Measured<'_> {
    fn generic(&mut self, search: &mut Search, root: &State) -> Searched<Verdict<Generic>> {
        let mut state = root.fork();
        search.measure(&mut state, self.ring)?;
        let rest = match self.target {
            Some(ring) => search.identify(&state, Target { number: 0, ring })?,
            None => Some(Generic { proof: End::Done.into(), conditions: vec![] }),
        };
        let same_rank = *self.rank.get_or_insert(state.position.rank()) == state.position.rank();
        Ok(rest.filter(|_| same_rank).map(|rest| state.finish_with(rest)).ok_or(Failure::Refuted(None)))
    }
}

/// The conditions of a case of the claim, the number of its verdict, and its proof.
type Stratum = (Vec<Statement>, usize, Node);

/// Keeps in the claim only the distinctions that separate different verdicts. The others stay in the proofs.
fn strata(node: Node) -> Vec<Stratum> {
    let Node { steps, end } = node;
    let mut found = match end {
        End::Verdict(number, _) => vec![(vec![], number, end.into())],
        End::Split { poly, zero, nonzero } => {
            let (special, mut general) = (strata((*zero).clone()), strata((*nonzero).clone()));
            let condition = |zero| Statement { zero, poly: poly.clone() };
            let independent = |stratum: &Stratum| !stratum.2.hypotheses().contains(&condition(false));
            let split = |zero: &Node, nonzero: &Node| {
                End::Split { poly: poly.clone(), zero: zero.clone().into(), nonzero: nonzero.clone().into() }.into()
            };
            match (&special[..], &mut general[..]) {
                ([], _) => {
                    general.into_iter().map(|(when, number, proof)| (when, number, split(&zero, &proof))).collect()
                }
                (_, []) => {
                    special.into_iter().map(|(when, number, proof)| (when, number, split(&proof, &nonzero))).collect()
                }
                ([only], [others @ .., last]) if only.1 == last.1 && others.iter().all(independent) => {
                    last.2 = split(&only.2, &last.2);
                    general
                }
                _ => {
                    let under = |zero| {
                        move |(when, number, proof): Stratum| ([vec![condition(zero)], when].concat(), number, proof)
                    };
                    special.into_iter().map(under(true)).chain(general.into_iter().map(under(false))).collect()
                }
            }
        }
        _ => vec![],
    };
    for stratum in &mut found {
        stratum.2.steps.splice(0..0, steps.iter().cloned());
    }
    found
}

impl Search<'_> {
    /// Binds the ring, and gives it degrees if it is local with a rational point.
    pub fn measure(&mut self, state: &mut State, ring: &Ring) -> Searched<()> {
        state.bind(ring, self.budget)?;
        if !state.grade(true)? && (1..=MEASURED_RANK).contains(&state.position.rank()) {
            let mut trial = state.clone();
            if let Ok(factor) = trial.local_factor(state.whole_ring()?, &Factors::default(), self.budget)
                && factor.basis.len() == state.position.rank()
                && trial.context.parameters == state.context.parameters
            {
                state.rebase(factor.basis, self.budget)?;
                state.grade(true)?;
            }
        }
        state.steps.push(Step::Measure);
        Ok(())
    }

    /// The cases of a ring's claim, each with its conditions and its proof.
    pub fn ring_cases(&mut self, request: &Request) -> Searched<Vec<(Vec<Statement>, Case, Node)>> {
        let integer = |text: &String| text.parse::<IBig>().or_else(|_| stuck("a characteristic is not an integer"));
        let characteristic = request.characteristic.as_ref().map(integer).transpose()?;
        let mut aim = Verdicts {
            ring: &Ring::read(&request.ring)?,
            grundy: request.grundy,
            characteristic_zero: characteristic.as_ref().is_some_and(IBig::is_zero),
            excluded: request.excluded.iter().map(integer).collect::<Searched<_>>()?,
            found: vec![],
        };
        let mut root = State::default();
        root.context.parameters = request.ring.parameters.len() as Variable;
        if let Some(p) = characteristic.filter(|p| !p.is_zero()) {
            root.suppose_zero(&Poly::constant(p))?;
        }
        let Ok(tree) = self.every_case(root, &mut aim)? else { return stuck("a case of the ring is open") };
        let tree = with_prime_moduli(tree)?;
        Ok(strata(tree).into_iter().map(|(when, number, proof)| (when, aim.found[number].clone(), proof)).collect())
    }

    pub fn ring(&mut self, request: &Request) -> Searched<(Claim, Proof)> {
        let name = |v: Variable| request.ring.parameters[usize::from(v)].clone();
        let mut writer = Writer::default();
        writer.characteristic_zero = request.characteristic.as_deref() == Some("0");
        let fixed = request.characteristic.iter().flat_map(|p| p.parse::<IBig>()).filter(|p| !p.is_zero());
        let fixed: Vec<Statement> = fixed.map(|p| Statement { zero: true, poly: Poly::constant(p) }).collect();
        let mut cases = Vec::new();
        for (when, mut case, proof) in self.ring_cases(request)? {
            if when.iter().flat_map(|s| s.poly.as_constant()).any(|n| !primes::is_prime(n)) {
                return stuck("the verdict depends on the factors of an integer that is too hard to factor");
            }
            let goals = match case.winner {
                Winner::A => 1 + usize::from(case.grundy.is_some()),
                Winner::B | Winner::ZeroRing => 1,
                Winner::Excluded | Winner::Undecided => 0,
            };
            for goal in 0..goals {
                writer.goal(&[fixed.clone(), when.clone()].concat(), &proof, goal)?;
            }
            let condition = |s: &Statement| {
                if s.zero { Condition::Zero(s.poly.text(name)) } else { Condition::Nonzero(s.poly.text(name)) }
            };
            case.when = when.iter().map(condition).collect();
            cases.push(case);
        }
        if cases.iter().all(|case| case.winner == Winner::Undecided) {
            return Err(Stop::Undecided(Undecided::InfiniteRank));
        }
        let (fields, proof) = writer.finish();
        let claim = RingClaim {
            ring: request.ring.clone(),
            over: Base::Fields { fields, characteristic: request.characteristic.clone() },
            cases,
        };
        Ok((Claim::Ring(claim), proof))
    }

    pub fn reduction(&mut self, ring: &Presentation, played: &str, result: &Presentation) -> Searched<(Claim, Proof)> {
        let mut quotient = ring.clone();
        quotient.relations.push(played.into());
        let (mut writer, mut ranks) = (Writer::default(), Vec::new());
        for (ring, target) in [(ring, None), (&quotient, Some(&Ring::read(result)?))] {
            let mut aim = Measured { ring: &Ring::read(ring)?, target, rank: None };
            let Ok(proof) = self.every_case(State::default(), &mut aim)? else {
                return stuck("no isomorphism was found");
            };
            writer.goal(&[], &proof, 0)?;
            ranks.push(aim.rank.unwrap_or(0));
        }
        let (fields, proof) = writer.finish();
        let (ring, result) = (ring.clone(), result.clone());
        let claim =
            ReductionClaim { ring, fields, rank: ranks[0], r#move: played.into(), result, result_rank: ranks[1] };
        Ok((Claim::Reduction(claim), proof))
    }
}

/// A claim names primes. So a case "N = 0" with its own verdict, for a composite N, is cut into one for each prime.
fn with_prime_moduli(node: Node) -> Searched<Node> {
    let Node { steps, end: End::Split { poly, zero, nonzero } } = node else { return Ok(node) };
    let (zero, nonzero) = (with_prime_moduli(*zero)?, with_prime_moduli(*nonzero)?);
    let numbers = |node: &Node| strata(node.clone()).into_iter().map(|stratum| stratum.1).collect::<Vec<_>>();
    let composite = poly.as_constant().filter(|n| {
        !primes::is_prime(n)
            && numbers(&zero)[..] != numbers(&nonzero).last().copied().into_iter().collect::<Vec<_>>()[..]
    });
    let split = |poly, zero, nonzero| Node::from(End::Split { poly, zero: Box::new(zero), nonzero: Box::new(nonzero) });
    let Some((n, factors)) = composite.and_then(|n| Some((n, primes::factor(n)?))) else {
        return Ok(split(poly, zero, nonzero).after(steps));
    };
    let primes = factors.iter().map(|p| Fact::nonzero(Poly::constant(p.clone()))).collect();
    let mut context = Context { nonzero: primes, ..Context::default() };
    let refutation = context.refute(&Fact::zero(poly.clone()))?;
    let mut tree = Node::split(poly.clone(), End::Absurd(refutation).into(), nonzero);
    for p in factors.into_iter().rev() {
        let cofactor = vec![(Poly::constant(n / &p), Fact::zero(Poly::constant(p.clone())))];
        let derived = Step::Derive(Fact::combination(poly.clone(), vec![], cofactor));
        tree = split(Poly::constant(p), zero.clone().after(vec![derived]), tree);
    }
    Ok(tree.after(steps))
}
