//! Members of a class with monomial or binomial relations, each decided. They are examples, or the rings of a list.

use dashu_int::IBig;

use super::*;

/// So many are tried on one staircase.
const MOST_BINOMIAL_RINGS: usize = 100;

/// A ring in one characteristic or in all, with the proof of its outcome.
pub struct Member {
    pub listed: ListedRing,
    pub ring: Ring,
    pub outcome: Outcome,
    pub hypotheses: Vec<Statement>,
    pub proof: Node,
}

/// The aim that a ring is in a class, and has some outcome. It notes which, for each modulus.
struct Survey<'a> {
    hilbert: &'a [usize],
    ring: &'a Ring,
    outcomes: BTreeSet<(IBig, Outcome)>,
}

impl Aim for Survey<'_> {
    fn generic(&mut self, search: &Search, root: &State) -> Searched<Verdict<Generic>> {
        let mut state = root.fork();
        search.measure(&mut state, self.ring)?;
        if state.position.hilbert().as_deref() != Some(self.hilbert) {
            return Ok(Err(Failure::Refuted(None)));
        }
        let (outcome, rest) = search.outcome(&state.fork())?;
        self.outcomes.insert((state.k().modulus.clone(), outcome));
        Ok(Ok(state.finish_with(rest)))
    }
}

/// The least monomials outside a staircase.
fn corners(staircase: &Staircase) -> Vec<Monomial> {
    let generators = staircase.iter().filter(|m| m.degree() == 1).count();
    let top = staircase.last().map_or(0, Monomial::degree);
    let outer = (1..=top + 1).flat_map(|degree| extensions(staircase, degree, generators));
    outer.filter(|m| !staircase.contains(m)).collect()
}

fn presented(relations: impl Iterator<Item = Poly>, generators: usize) -> Presentation {
    let name = |v: usize| match ["x", "y", "z", "w", "v", "u"].get(v) {
        Some(name) if generators <= 6 => name.to_string(),
        _ => format!("x{}", v + 1),
    };
    let relations = relations.map(|relation| relation.readable_text(0, |v| name(v.into()))).collect();
    Presentation { variables: (0..generators).map(name).collect(), parameters: vec![], relations, power_series: false }
}

/// The ring whose relations are the corners of a staircase.
fn monomial_ring(staircase: &Staircase, generators: usize) -> Presentation {
    presented(corners(staircase).into_iter().map(|m| Poly::term(m, 1)), generators)
}

/// The same rings, but with one corner equal to a later monomial of the staircase. Some lie in other classes.
fn binomial_rings(staircase: &Staircase, generators: usize) -> Vec<Presentation> {
    let (corners, mut rings) = (corners(staircase), Vec::new());
    for corner in &corners {
        for later in staircase.iter().filter(|m| (m.degree(), *m) > (corner.degree(), corner)) {
            let relation = |m: &Monomial| match m == corner {
                true => Coefficients::INTEGERS.sub(Poly::term(m.clone(), 1), &Poly::term(later.clone(), 1)),
                false => Poly::term(m.clone(), 1),
            };
            rings.push(presented(corners.iter().map(relation), generators));
        }
    }
    rings
}

/// The first staircase of each orbit under permutations of the variables.
fn up_to_order(staircases: Vec<Staircase>, generators: usize) -> Vec<Staircase> {
    let swapped = |staircase: &Staircase, v: Variable| {
        let swap = |(u, e)| (if u == v || u == v - 1 { 2 * v - 1 - u } else { u }, e);
        let mut other: Staircase = staircase.iter().map(|m| Monomial::from_powers(m.powers().map(swap))).collect();
        other.sort_by(|m, n| (m.degree(), m).cmp(&(n.degree(), n)));
        other
    };
    let mut seen = BTreeSet::new();
    let is_first = |first: &Staircase| {
        let (before, mut orbit) = (seen.len(), vec![first.clone()]);
        while let Some(next) = orbit.pop() {
            if seen.insert(next.clone()) {
                orbit.extend((1..generators as Variable).map(|v| swapped(&next, v)));
            }
        }
        seen.len() > before
    };
    staircases.into_iter().filter(is_first).collect()
}

impl Search<'_> {
    /// With `named`, the paper's rings stand in for the monomial ones, so that a list uses its presentations.
    pub(super) fn members(&self, hilbert: &[usize], named: bool) -> Searched<Vec<Member>> {
        let generators = hilbert.get(1).copied().unwrap_or(0);
        let rings: Vec<Presentation> = if named {
            paper::ROWS.iter().filter(|row| row.hilbert == hilbert).map(|row| row.ring.clone()).collect()
        } else {
            let staircases = up_to_order(all_staircases(hilbert)?, generators);
            staircases.iter().map(|staircase| monomial_ring(staircase, generators)).collect()
        };
        let mut members = Vec::new();
        for ring in &rings {
            members.extend(self.quick_member(hilbert, ring)?);
        }
        Ok(members)
    }

    /// A member of the family on a staircase on which B wins, among those with one parameter 1 and the others 0.
    pub(super) fn binomial_loss(&self, hilbert: &[usize], staircase: &Staircase) -> Searched<Option<Member>> {
        for ring in binomial_rings(staircase, hilbert[1]).iter().take(MOST_BINOMIAL_RINGS) {
            let loss = self.quick_member(hilbert, ring)?.into_iter().find(|member| member.outcome == Outcome::Loss);
            if loss.is_some() {
                return Ok(loss);
            }
        }
        Ok(None)
    }

    /// One on the staircase of each of these monomial rings, where there is one.
    pub(super) fn binomial_losses_beside(&self, hilbert: &[usize], monomial: &[&Member]) -> Searched<Vec<Member>> {
        let mut found = Vec::new();
        for staircase in all_staircases(hilbert)? {
            if monomial.iter().any(|member| member.listed.ring == monomial_ring(&staircase, hilbert[1])) {
                found.extend(self.binomial_loss(hilbert, &staircase)?);
            }
        }
        Ok(found)
    }

    /// There is none if the ring takes too long to decide, or is not in the class.
    fn quick_member(&self, hilbert: &[usize], ring: &Presentation) -> Searched<Vec<Member>> {
        Ok(self.within(budgets::MONOMIAL_MEMBER, |search| search.member(hilbert, ring, None))?.unwrap_or_default())
    }

    /// One member if the outcome is the same in every characteristic, and else one for each that is special.
    fn member(&self, hilbert: &[usize], presentation: &Presentation, prime: Option<&IBig>) -> Searched<Vec<Member>> {
        let (ring, mut root) = (Ring::read(presentation)?, State::default());
        let hypotheses = Vec::from_iter(prime.map(|p| Statement { zero: true, poly: Poly::constant(p.clone()) }));
        for statement in &hypotheses {
            root.suppose_zero(&statement.poly)?;
        }
        let mut survey = Survey { hilbert, ring: &ring, outcomes: BTreeSet::new() };
        let (Ok(proof), outcomes) = (self.every_case(root, &mut survey)?, survey.outcomes) else { return Ok(vec![]) };
        let Some(&(_, outcome)) = outcomes.first() else { return stuck("a ring has no case") };
        if outcomes.iter().all(|found| found.1 == outcome) {
            let listed = ListedRing { ring: presentation.clone(), characteristic: prime.map(IBig::to_string) };
            return Ok(vec![Member { listed, ring, outcome, hypotheses, proof }]);
        }
        let mut members = Vec::new();
        for (p, _) in outcomes.iter().filter(|(p, own)| prime.is_none() && *own != outcome && primes::is_prime(p)) {
            members.extend(self.member(hilbert, presentation, Some(p))?);
        }
        Ok(members)
    }
}
