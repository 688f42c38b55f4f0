//! Every winning first move: the outcome after a general element, case by case in its coefficients.

use super::*;

/// The verdicts on a move, by their numbers in a proof.
const VERDICTS: [Option<bool>; 3] = [Some(false), Some(true), None];
const LOSES: usize = 0;
const WINS: usize = 1;
const UNDECIDED: usize = 2;
/// Letters that name coefficients, as long as they last.
const LETTERS: &str = "abcdefghijklmnopqrstuvw";

/// The aim that records what the move leaves in each case.
struct Effects {
    characteristic_zero: bool,
}

fn verdict(left: Outcome, proof: Node) -> End {
    End::Verdict(if left == Outcome::Loss { WINS } else { LOSES }, vec![proof])
}

impl Aim for Effects {
    fn is_generic(&self) -> bool {
        self.characteristic_zero
    }

    fn shortcut(&mut self, search: &Search, state: &State) -> Searched<Option<End>> {
        if state.position.rank() == 0 {
            return Ok(Some(verdict(Outcome::Win, End::Small.into())));
        }
        // With no pivot the move is zero, and leaves the ring itself.
        if !state.position.has_rows() && state.position.rank() == state.position.rows.len() {
            let mut whole = state.fork();
            whole.position.quotient(state.k());
            let (left, found) = search.outcome_of_table(&whole, Want::Winner)?;
            return Ok(Some(verdict(left, found.proof.after(vec![Step::Quotient]))));
        }
        // A case with unsolved equations may be empty, and then it should not be named among the winning ones.
        for left in [Outcome::Win].into_iter().chain(state.context.pending.is_empty().then_some(Outcome::Loss)) {
            if let Some(end) = search.by_class(state, left)? {
                return Ok(Some(verdict(left, end.into())));
            }
        }
        Ok(None)
    }

    fn blindly(&mut self, search: &Search, state: &State) -> Searched<Option<Generic>> {
        Ok(search.blind_win(state)?.map(|win| Generic { proof: verdict(Outcome::Win, win.proof).into(), ..win }))
    }

    fn generic(&mut self, search: &Search, state: &State) -> Searched<Verdict<Generic>> {
        if self.characteristic_zero && !state.k().is_integers() {
            return Ok(Err(Failure::Refuted(None)));
        }
        Ok(Ok(match search.outcome(state) {
            Ok((left, found)) => Generic { proof: verdict(left, found.proof).into(), ..found },
            Err(Stop::Undecided(Undecided::Stuck(_))) => End::Verdict(UNDECIDED, vec![]).into(),
            Err(stop) => return Err(stop),
        }))
    }
}

/// The conditions of the widest case in which the move wins.
fn widest(cases: &[Stratum]) -> &[Statement] {
    let winning = cases.iter().filter(|case| case.1 == WINS).map(|case| &case.0[..]);
    winning.rev().min_by_key(|when| when.iter().filter(|condition| condition.zero).count()).unwrap_or_default()
}

/// A name for each coefficient. The first ones go to those that the widest winning case leaves.
fn names(ring: &Presentation, first: Variable, count: usize, cases: &[Stratum]) -> Vec<String> {
    let is_free = |name: &String| !ring.variables.contains(name) && !ring.parameters.contains(name);
    let mut free: Vec<String> = LETTERS.chars().map(String::from).filter(is_free).collect();
    if free.len() < count {
        free = (0..).map(|index| format!("c{index}")).filter(is_free).take(count).collect();
    }
    let vanishes = |i: usize| Statement { zero: true, poly: Poly::variable(first + i as Variable) };
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_key(|&i| widest(cases).contains(&vanishes(i)));
    (0..count).map(|i| free[order.iter().position(|&j| j == i).unwrap_or(i)].clone()).collect()
}

/// For a ring on which A wins, measured in `state`: the claim, and a proof from the root of each of its goals.
/// It assumes what the proofs of the `others` do, since those zeros are cases of their own.
pub fn general_move(
    search: &Search,
    ring: &Presentation,
    state: &State,
    others: &[Generic],
) -> Searched<(GeneralMove, Vec<Generic>)> {
    let (first, rank) = (state.context.parameters, state.position.rank());
    let mut after = state.fork();
    after.context.outer = first;
    for p in others.iter().flat_map(|goal| &goal.conditions) {
        after.context.assume(p)?;
    }
    let mut element: Vector = (0..rank).map(|i| (i, Poly::variable(after.context.new_parameter()))).collect();
    let mut basis: &[Monomial] = &[];
    for step in &state.steps {
        match step {
            Step::Bind(binding) => basis = &binding.basis,
            Step::Rebase { inverse, .. } => element = state.k().apply(inverse, &element),
            _ => {}
        }
    }
    after.steps.push(Step::Rule(Rule::new(|_| format::Step::Open)));
    after.position.play(state.k(), &element);
    after.normalise();

    let cases = fewest_cases(&Search { cites_covers: true, ..*search }, &after)?;

    let coefficients = names(ring, first, rank, &cases);
    let name = |v| name_in(ring, &coefficients, v);
    let case = |(when, number, _): &Stratum| MoveCase {
        when: when.iter().map(|statement| statement.condition(name)).collect(),
        wins: VERDICTS[*number],
    };
    let monomials = basis.iter().map(|monomial| Poly::term(monomial.clone(), 1).text(name)).collect();
    let claim = GeneralMove { monomials, coefficients: coefficients.clone(), cases: cases.iter().map(case).collect() };
    let goal = |(when, _, proof): Stratum| {
        let mut conditions = proof.conditions();
        conditions.retain(|p| {
            let is_known = |fact: &Fact| fact.poly() == p;
            !when.iter().any(|own| own.poly == *p) && !state.context.nonzero.iter().any(is_known)
        });
        state.clone().finish_with(Generic { proof, conditions })
    };
    Ok((claim, cases.into_iter().filter(|case| case.1 != UNDECIDED).map(goal).collect()))
}

/// Elimination asks first whether single coefficients vanish. Asking first for the larger polynomials that it
/// met, such as a discriminant, often joins cases.
fn fewest_cases(search: &Search, after: &State) -> Searched<Vec<Stratum>> {
    let cases = cases_along(search, after, &[])?;
    let is_coefficient = |p: &Poly| p.total_degree() <= 1 && p.terms().len() == 1;
    let mut guide = widest(&cases).to_vec();
    guide.retain(|condition| condition.zero == is_coefficient(&condition.poly) && condition.poly.total_degree() > 0);
    if guide.iter().all(|condition| condition.zero) {
        return Ok(cases);
    }
    let winning = |cases: &[Stratum]| cases.iter().filter(|case| case.1 != LOSES).count();
    match cases_along(search, after, &guide) {
        Ok(fewer) if winning(&fewer) < winning(&cases) => Ok(fewer),
        Ok(_) | Err(Stop::Undecided(Undecided::Stuck(_))) => Ok(cases),
        Err(stop) => Err(stop),
    }
}

fn cases_along(search: &Search, after: &State, guide: &[Statement]) -> Searched<Vec<Stratum>> {
    let mut aim = Effects { characteristic_zero: search.base.is_field_of_characteristic_zero() };
    let tree = guided(search, after.fork(), guide, &mut aim)?.after(after.steps.clone());
    let cases = strata(with_prime_moduli(tree, &mut { primes::RHO_STEPS })?);
    if !cases.iter().flat_map(|case| &case.0).flat_map(|own| own.poly.as_constant()).all(primes::is_prime) {
        return stuck("the winning moves depend on the factors of an integer that is too hard to factor");
    }
    Ok(cases)
}

/// Splits on the polynomials of the guide in turn, following the branch that it names.
fn guided(search: &Search, mut state: State, guide: &[Statement], aim: &mut Effects) -> Searched<Node> {
    let Some((Statement { zero: follows_zero, poly }, rest)) = guide.split_first() else {
        return search.every_case(state, aim)?.or_else(|_| stuck("a case of the general move is open"));
    };
    let steps = std::mem::take(&mut state.steps);
    let (mut zero, mut nonzero) = (state.fork(), state.fork());
    zero.suppose_zero(poly)?;
    nonzero.context.nonzero.push(Fact::nonzero(poly.clone()));
    nonzero.normalise();
    let zero = guided(search, zero, if *follows_zero { rest } else { &[] }, aim)?;
    let nonzero = guided(search, nonzero, if *follows_zero { &[] } else { rest }, aim)?;
    Ok(Node::split(poly.clone(), zero, nonzero).after(steps))
}
