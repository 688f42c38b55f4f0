//! The complete search of one position: a move that leaves a loss, or a reply to every move.
//!
//! The kinds of move are examined in rounds with a growing budget, so that a hard kind does not hide an easy win.

use super::*;

/// A kind of move.
enum MoveKind {
    Element(Vector),
    Heap(usize),
    /// The first vector plus any combination of the others.
    Family(Vector, Vec<Vector>),
}

#[derive(Clone, Default)]
enum Answer {
    #[default]
    Open,
    /// Every move of the kind leaves a win.
    Answered(Option<Node>),
    Stuck(String),
}

/// How far the search of a position has come.
#[derive(Default)]
pub struct Attempts {
    round: u32,
    next: usize,
    kinds: Vec<Answer>,
    is_not_confined: bool,
}

/// The aim that a move from `root` leaves a win. Where it leaves a loss, the aim turns that into the winning move.
struct Reply<'a> {
    root: &'a State,
    /// What one case may take before the others get their turn.
    patience: u64,
}

impl Aim for Reply<'_> {
    fn is_generic(&self) -> bool {
        true
    }

    fn shortcut(&mut self, search: &Search, state: &State) -> Searched<Option<End>> {
        if state.position.rank() <= state.heap {
            return Ok(Some(End::Small));
        }
        let is_zero_ring = state.position.hilbert().is_some_and(|hilbert| hilbert.is_empty());
        if is_zero_ring || search.cites_covers && state.position.has_rows() {
            search.by_class(state, Outcome::Win)
        } else {
            Ok(None)
        }
    }

    fn blindly(&mut self, search: &Search, state: &State) -> Searched<Option<Generic>> {
        search.blind_win(state)
    }

    fn generic(&mut self, search: &Search, state: &State) -> Searched<Verdict<Generic>> {
        if let Some(empty) = search.lacks_a_root(self.root, state)? {
            return Ok(Ok(empty));
        }
        Ok(match search.within(self.patience, |search| search.outcome(state))? {
            Some((Outcome::Win, generic)) => Ok(generic),
            Some((Outcome::Loss, _)) if state.k() != self.root.k() => Err(Failure::Refuted(None)),
            Some((Outcome::Loss, loss)) => {
                match search
                    .realise(self.root, state, &loss.conditions, &mut |search, state, f| search.play(state, f))?
                {
                    Some(win) => Err(Failure::Refuted(Some(Box::new(win)))),
                    None => return stuck("a winning move exists, but its equations were not solved"),
                }
            }
            None => Err(Failure::Open),
        })
    }
}

/// The same aim, by a reply that needs only a jet of the move wherever there is one.
struct Sweeping<'a>(Reply<'a>);

impl Sweeping<'_> {
    /// Through the cases of the move's own quotient.
    fn plainly(&mut self, search: &Search, state: &State) -> Searched<Verdict<Generic>> {
        Ok(search.every_case(state.fork(), &mut self.0)?.map(Generic::from))
    }
}

impl Aim for Sweeping<'_> {
    fn is_generic(&self) -> bool {
        true
    }

    fn keeps_rows(&self) -> bool {
        true
    }

    fn generic(&mut self, search: &Search, state: &State) -> Searched<Verdict<Generic>> {
        let order = state.unknown.iter().map(|entry| state.position.degree(entry.0)).min().unwrap_or(0);
        if let Some(win) = search.win_by_counts(state, order)? {
            return Ok(Ok(win));
        }
        // A reply that kills the move itself would have won in its place.
        let reply = match search.sweep(state, order.max(1) + 1..=usize::MAX)? {
            Some(Swept::Win(win)) => return Ok(Ok(win)),
            Some(Swept::Needs(reply)) => reply,
            None => return self.plainly(search, state),
        };
        if !reply.is_constant()
            && let Some(verdict @ (Ok(_) | Err(Failure::Refuted(_)))) =
                search.within(budgets::ROOTED_REPLY, |search| self.plainly(search, state))?
        {
            return Ok(verdict);
        }
        search.with_roots(state, reply, self)?.map_or_else(|| self.plainly(search, state), Ok)
    }
}

impl Search<'_> {
    /// Whether a position is local, not thin, and too large for the plain search through the quotients by all moves.
    pub fn is_large(&self, state: &State) -> bool {
        let takes_theorems = state.heap == 0 && self.cites_covers && self.covering.is_none();
        takes_theorems
            && state.position.rank() > budgets::COVERED_RANK
            && state.position.hilbert().is_some_and(|hilbert| thin_outcome(&hilbert).is_none())
    }

    /// The win after a move, if the Hilbert function shows it as soon as the move's next degree is eliminated.
    fn win_by_counts(&self, state: &State, order: usize) -> Searched<Option<Generic>> {
        let mut state = state.fork();
        state.position.forget_table();
        state.eliminate_up_to(order, self.budget)?;
        loop {
            let pivot = state.next_pivot_up_to(order + 1);
            // Only a small ring is worth the search of all the classes that it may be in.
            let searches_covers = self.searches_covers && state.position.rank() <= budgets::COVERED_RANK;
            if pivot.is_none_or(|(.., is_free)| !is_free)
                && let Some(end) = (Search { searches_covers, ..*self }).by_class(&state, Outcome::Win)?
            {
                return Ok(Some(state.finish(end.into())));
            }
            let Some((row, column, _)) = pivot else { return Ok(None) };
            state.pivot(row, column, self.budget)?;
        }
    }

    /// A win whose conditions are mild, for a case whose equations are not solved.
    pub fn blind_win(&self, state: &State) -> Searched<Option<Generic>> {
        if !self.cites_covers {
            return Ok(None);
        }
        let simple = self.simple_win(state)?;
        if simple.as_ref().is_none_or(|win| !win.conditions.is_empty())
            && let Some(end) = self.by_class(state, Outcome::Win)?
        {
            return Ok(Some(end.into()));
        }
        Ok(simple.filter(|win| state.can_solve_conditions(win)))
    }

    pub fn solve(&self, root: &State, attempts: &mut Attempts) -> Searched<(Outcome, Generic)> {
        with_factors(root, |factors| {
            if !factors.is_empty() {
                *attempts = Attempts::default();
            }
            self.solve_with(root, attempts, factors)
        })
    }

    /// A position with no degrees is first taken apart into local factors, with roots where its points need them.
    fn solve_with(&self, root: &State, attempts: &mut Attempts, factors: &Factors) -> Searched<(Outcome, Generic)> {
        let (mut state, rank) = (root.fork(), root.position.rank());
        let points =
            (0..rank).filter(|&i| root.position.product(i, i).first().is_some_and(|entry| entry.0 == i)).count();
        let one_factor_will_do = root.heap == 0 && root.position.begins_with_one();
        if root.position.degrees.is_some() || root.position.is_triangular() && points > 1 && !one_factor_will_do {
            return self.examine_all(root, attempts);
        }
        if !state.grade(true)? {
            let mut factor = state.local_factor(root.whole_ring()?, factors, self.budget)?;
            if one_factor_will_do && !factor.others.is_empty() {
                let win = self.win_on_product(&state.fork(), &factor.basis, &state.complement(&factor)?, attempts)?;
                return Ok((Outcome::Win, state.justify(root.context.parameters, win)?));
            }
            while let Some(ideal) = factor.others.pop() {
                let next = state.local_factor(ideal, factors, self.budget)?;
                factor.basis.extend(next.basis);
                factor.others.extend(next.others);
            }
            if factor.basis.len() != rank {
                return stuck("the local factors were not found");
            }
            state.rebase(factor.basis, self.budget)?;
            state.grade(true)?;
        }
        let (outcome, generic) = match state.position.degrees {
            Some(_) => self.outcome(&state)?,
            None => self.examine_all(&state.fork(), attempts)?,
        };
        Ok((outcome, state.justify(root.context.parameters, generic)?))
    }

    /// On a proper product one of these wins: leaving one local factor, or that and a move in it.
    fn win_on_product(
        &self,
        state: &State,
        basis: &[Vector],
        complement: &Vector,
        attempts: &mut Attempts,
    ) -> Searched<Generic> {
        let with = |v: &Vector| {
            let mut sum = complement.clone();
            state.k().add_scaled(&mut sum, &Poly::one(), v);
            sum
        };
        let elements = basis.iter().skip(1).map(with).chain([complement.clone()]).map(MoveKind::Element);
        let families = (1..basis.len()).map(|i| MoveKind::Family(with(&basis[i]), basis[i + 1..].to_vec()));
        let families = families.chain([MoveKind::Family(complement.clone(), vec![])]);
        match self.examine(state, &elements.chain(families).collect::<Vec<_>>(), attempts)? {
            Some(win) => Ok(win),
            None => stuck("no winning move on a product was found"),
        }
    }

    /// Not on a family, and not where a theorem answers the moves of the top degree anyway.
    fn is_worth_confining(&self, state: &State) -> bool {
        let is_covered =
            |hilbert: Vec<usize>| self.known_cover(&staircase::lowered(&hilbert, hilbert.len() - 1)).is_some();
        self.is_large(state) && state.context.parameters == 0 && !state.position.hilbert().is_some_and(is_covered)
    }

    fn examine_all(&self, state: &State, attempts: &mut Attempts) -> Searched<(Outcome, Generic)> {
        if !attempts.is_not_confined && self.is_worth_confining(state) {
            if let Some(loss) = self.optional(budgets::CONFINED_POSITION, state, |search| search.confined(state))? {
                return Ok((Outcome::Loss, loss));
            }
            attempts.is_not_confined = true;
        }
        let rank = state.position.rank();
        let heaps = (0..state.heap).map(MoveKind::Heap);
        let elements = (1..rank).map(|i| MoveKind::Element(basis_vector(i)));
        let families = (0..rank).map(|i| MoveKind::Family(basis_vector(i), (i + 1..rank).map(basis_vector).collect()));
        if let Some(win) = self.examine(state, &heaps.chain(elements).chain(families).collect::<Vec<_>>(), attempts)? {
            return Ok((Outcome::Win, win));
        }
        let answer = |attempt| if let Answer::Answered(proof) = attempt { proof } else { None };
        let mut heaps: Vec<Node> = std::mem::take(&mut attempts.kinds).into_iter().filter_map(answer).collect();
        let proof = Node::from(End::AnyMove { moves: heaps.split_off(state.heap), heaps });
        Ok((Outcome::Loss, Generic { conditions: proof.conditions(), proof }))
    }

    /// A win by one of the kinds of move, or else an answer to each heap and family.
    fn examine(&self, state: &State, kinds: &[MoveKind], attempts: &mut Attempts) -> Searched<Option<Generic>> {
        attempts.kinds.resize(kinds.len(), Answer::Open);
        loop {
            let budget = budgets::FIRST_ROUND << (2 * attempts.round);
            while let Some(kind) = kinds.get(attempts.next) {
                if let Answer::Open = attempts.kinds[attempts.next] {
                    attempts.kinds[attempts.next] =
                        match self.within(budget, |search| search.answer(state, kind, budget)) {
                            Ok(Some(Ok(attempt))) => attempt,
                            Ok(Some(Err(win))) => {
                                return self.milder(state, *win, &kinds[attempts.next + 1..], budget).map(Some);
                            }
                            Ok(None) => Answer::Open,
                            Err(Stop::Undecided(Undecided::Stuck(reason))) => Answer::Stuck(reason),
                            Err(stop) => return Err(stop),
                        };
                }
                attempts.next += 1;
            }
            (attempts.round, attempts.next) = (attempts.round + 1, 0);
            let needed = || kinds.iter().zip(&attempts.kinds).filter(|(kind, _)| !matches!(kind, MoveKind::Element(_)));
            let is_open = |attempt: &Answer| matches!(attempt, Answer::Open);
            match needed().find(|(_, attempt)| !matches!(attempt, Answer::Answered(_))) {
                None => return Ok(None),
                Some((_, Answer::Stuck(reason))) if !attempts.kinds.iter().any(is_open) => return stuck(reason),
                _ if budget > budgets::LAST_ROUND => return stuck("the search does not end"),
                _ => {}
            }
        }
    }

    /// On a large family, the zeros of a hard condition cost more than trying the other basis elements.
    fn milder(&self, state: &State, mut win: Generic, kinds: &[MoveKind], budget: u64) -> Searched<Generic> {
        for kind in kinds.iter().filter(|_| self.is_large(state)) {
            if let MoveKind::Element(element) = kind
                && severity(&win.conditions) > MILD
                && let Some(other) = self.optional(budget, state, |search| search.play(state, element))?
            {
                win = std::cmp::min_by_key(win, other, |it| severity(&it.conditions));
            }
        }
        Ok(win)
    }

    /// How far one kind of move gets, or the win that it gives.
    fn answer(&self, state: &State, kind: &MoveKind, budget: u64) -> Searched<Result<Answer, Box<Generic>>> {
        match kind {
            MoveKind::Element(element) => {
                Ok(self.play(state, element)?.map(Box::new).map_or(Ok(Answer::Answered(None)), Err))
            }
            MoveKind::Heap(heap) => match self.outcome(&State { heap: *heap, ..state.fork() })? {
                (Outcome::Win, win) => Ok(Ok(Answer::Answered(Some(win.proof)))),
                (Outcome::Loss, _) => Ok(self.take(state, *heap)?.map(Box::new).map_or(Ok(Answer::Open), Err)),
            },
            MoveKind::Family(first, others) => {
                let mut after = State { unknown: first.clone(), ..state.fork() };
                after.context.outer = after.context.parameters;
                for other in others {
                    let coefficient = Poly::variable(after.context.new_parameter());
                    state.k().add_scaled(&mut after.unknown, &coefficient, other);
                }
                after.position.play(state.k(), &after.unknown);
                after.normalise();
                let mut reply = Reply { root: state, patience: budget / 2 };
                let verdict = match self.is_large(state) {
                    true => self.every_case(after, &mut Sweeping(reply))?,
                    false => self.every_case(after, &mut reply)?,
                };
                Ok(match verdict {
                    Ok(proof) => Ok(Answer::Answered(Some(proof))),
                    Err(Failure::Refuted(Some(win))) => Err(win),
                    Err(_) => Ok(Answer::Open),
                })
            }
        }
    }
}
