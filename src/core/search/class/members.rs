//! The monomial members of a class, each decided. They serve as examples, and as the rings of a list.

use dashu_int::IBig;

use super::*;

/// A ring in one characteristic or in all, with the proof of its outcome.
pub struct Member {
    pub listed: ListedRing,
    pub ring: Ring,
    pub outcome: Outcome,
    pub hypotheses: Vec<Statement>,
    pub proof: Node,
}

/// The aim that a ring has some outcome. It notes which, for each modulus.
struct Survey<'a> {
    ring: &'a Ring,
    outcomes: BTreeSet<(IBig, Outcome)>,
}

impl Aim for Survey<'_> {
    fn generic(&mut self, search: &Search, root: &State) -> Searched<Verdict<Generic>> {
        let mut state = root.fork();
        search.measure(&mut state, self.ring)?;
        let (outcome, rest) = search.outcome(&state.fork())?;
        self.outcomes.insert((state.k().modulus.clone(), outcome));
        Ok(Ok(state.finish_with(rest)))
    }
}

/// The ring whose relations are the corners of a staircase.
fn monomial_ring(staircase: &Staircase, generators: usize) -> Presentation {
    let name = |v: usize| match ["x", "y", "z", "w", "v", "u"].get(v) {
        Some(name) if generators <= 6 => name.to_string(),
        _ => format!("x{}", v + 1),
    };
    let top = staircase.last().map_or(0, Monomial::degree);
    let corners =
        (1..=top + 1).flat_map(|degree| extensions(staircase, degree, generators)).filter(|m| !staircase.contains(m));
    let relations = corners.map(|m| Poly::term(m, 1).text(|v| name(v.into()))).collect();
    Presentation { variables: (0..generators).map(name).collect(), parameters: vec![], relations, power_series: false }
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
            members
                .extend(self.within(budgets::MONOMIAL_MEMBER, |search| search.member(ring, None))?.unwrap_or_default());
        }
        Ok(members)
    }

    /// One member if the outcome is the same in every characteristic, and else one for each that is special.
    fn member(&self, presentation: &Presentation, prime: Option<&IBig>) -> Searched<Vec<Member>> {
        let (ring, mut root) = (Ring::read(presentation)?, State::default());
        let hypotheses = Vec::from_iter(prime.map(|p| Statement { zero: true, poly: Poly::constant(p.clone()) }));
        for statement in &hypotheses {
            root.suppose_zero(&statement.poly)?;
        }
        let mut survey = Survey { ring: &ring, outcomes: BTreeSet::new() };
        let (Ok(proof), outcomes) = (self.every_case(root, &mut survey)?, survey.outcomes) else { return Ok(vec![]) };
        let Some(&(_, outcome)) = outcomes.first() else { return stuck("a ring has no case") };
        if outcomes.iter().all(|found| found.1 == outcome) {
            let listed = ListedRing { ring: presentation.clone(), characteristic: prime.map(IBig::to_string) };
            return Ok(vec![Member { listed, ring, outcome, hypotheses, proof }]);
        }
        let mut members = Vec::new();
        for (p, _) in outcomes.iter().filter(|(p, own)| prime.is_none() && *own != outcome && primes::is_prime(p)) {
            members.extend(self.member(presentation, Some(p))?);
        }
        Ok(members)
    }
}
