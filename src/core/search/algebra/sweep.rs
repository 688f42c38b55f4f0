//! Replies that kill a power of the maximal ideal. They are found on a jet of the last move, before its rows are
//! eliminated, so the cases of its higher terms never come up.

use std::ops::RangeInclusive;

use super::*;

/// Once a reply is found, so many more are tried for one with milder conditions.
const SECOND_THOUGHTS: usize = 24;
/// Conditions of this severity are not worth that: a parameter is not zero.
const SLIGHT: usize = 2;
/// Replies are solved for on jets up to this much above their order.
const SOLVED_DEPTH: usize = 3;

/// What a reply is to leave.
#[derive(Clone, Copy, PartialEq)]
enum Leaves {
    ThinLoss,
    /// Any ring in which the top degree of the jet is gone.
    Anything,
}

/// A state that is cut down to a jet, and eliminated up to the order of the reply.
pub(super) struct Jet<'a> {
    pub state: &'a State,
    top: usize,
    pub order: usize,
    leaves: Leaves,
}

/// A reply that was found.
pub enum Swept {
    Win(Generic),
    /// Its roots have to be taken first.
    Needs(Rooted),
}

/// What a reply has left, at the generic point.
pub(super) enum Left {
    Done(Generic),
    /// The counts are right so far, and a longer jet may show their end.
    Unfinished,
    /// A count is 1. It may be 2 where one of these vanishes.
    TooFew(Vec<Poly>),
    Wrong,
}

/// A reply, of which the coefficients in `general` are chosen freely.
struct Pattern {
    fixed: Vector,
    general: Vec<usize>,
}

/// Whether a thin loss can have this count in this degree.
fn is_thin_count(degree: usize, count: usize) -> bool {
    count.is_multiple_of(2) && (degree == 1 || count <= 2)
}

impl State {
    pub fn count(&self, degree: usize) -> usize {
        self.position.of_degree(degree..=degree).len()
    }

    /// The vector plus a new parameter times each of these basis elements.
    pub fn generalised(&mut self, mut vector: Vector, indices: &[usize]) -> Vector {
        vector.extend(indices.iter().map(|&i| (i, Poly::variable(self.context.new_parameter()))));
        vector.sort_by_key(|entry| entry.0);
        vector
    }

    /// The step that says the count in question is reached.
    pub fn counted(&mut self) {
        self.steps.push(Step::Rule(Rule::new(|_| format::Step::Count)));
    }

    fn jet(&self, top: usize) -> Self {
        let mut state = self.fork();
        state.position.jet(top);
        state.steps.push(Step::Rule(Rule::new(move |_| format::Step::Jet(top))));
        state
    }
}

impl Jet<'_> {
    /// Plays a reply in a fork of the state, perhaps with more parameters.
    pub fn try_reply(&self, search: &Search, state: &State, g: &Vector) -> Searched<Left> {
        let mut state = state.fork();
        let leading = self.leading_form(g);
        let Some((column, p)) = leading.iter().min_by_key(|(_, p)| (!state.context.is_unit(p), p.terms().len())) else {
            return Ok(Left::Wrong);
        };
        let (vector, column, entry) = (vector_text(g), *column, state.context.assume(p)?);
        state.steps.push(Step::Rule(Rule::new(move |numbering| {
            format::Step::Reply(format::Witnessed { vector: vector.clone(), column, entry: numbering.unit(&entry) })
        })));
        state.position.divide(&state.context.k, g, 0);
        state.position.forget_table();
        state.normalise();
        for degree in self.order..=self.top {
            state.eliminate_up_to(degree, search.budget)?;
            match state.count(degree) {
                0 => break,
                _ if self.leaves == Leaves::Anything && degree < self.top => {}
                1 if degree > 1 && degree < self.top => return Ok(Left::TooFew(state.context.assumed)),
                count if !is_thin_count(degree, count) => return Ok(Left::Wrong),
                _ if degree == self.top => return Ok(Left::Unfinished),
                _ => {}
            }
        }
        state.eliminate(search.budget)?;
        state.counted();
        let end = match self.leaves {
            Leaves::ThinLoss => search.by_class(&state, Outcome::Loss)?,
            Leaves::Anything => Some(End::Done),
        };
        Ok(end.map_or(Left::Wrong, |end| Left::Done(state.finish(end.into()))))
    }

    /// The basis elements that may follow a leading form, and matter to the jet.
    pub fn tail(&self) -> Vec<usize> {
        self.state.position.of_degree(self.order + 1..self.top)
    }

    pub fn leading_form(&self, g: &Vector) -> Vector {
        g.iter().filter(|entry| self.state.position.degree(entry.0) == self.order).cloned().collect()
    }

    /// The simplest first: hints, basis elements, sums and differences of two, and a general form; then these with tails.
    fn patterns(&self) -> Vec<Pattern> {
        let (level, tail) = (self.state.position.of_degree(self.order..=self.order), self.tail());
        let sum = |i: usize, j: usize, sign: i8| guessed(self.state, &vec![(i, 1), (j, sign)]);
        let binomials = |sign| pairs(level.len()).filter(|(i, j)| i < j).map(move |pair| (pair, sign));
        let singles = level.iter().map(|&i| basis_vector(i));
        let sums = binomials(1).chain(binomials(-1)).map(|((i, j), sign)| sum(level[i], level[j], sign));
        let context = &self.state.context;
        let hints = self.state.hints.iter().rev().map(|g| context.simplified(self.state.position.image(&context.k, g)));
        let hints = hints.filter(|g| g.iter().all(|entry| self.state.position.degree(entry.0) >= self.order));
        let forms: Vec<Vector> = hints.map(|g| self.leading_form(&g)).chain(singles).chain(sums).collect();
        let mut patterns: Vec<Pattern> =
            forms.iter().map(|form| Pattern { fixed: form.clone(), general: vec![] }).collect();
        if level.len() > 1 {
            patterns.push(Pattern { fixed: basis_vector(level[0]), general: level[1..].to_vec() });
        }
        let with_one_term = level.iter().flat_map(|&i| tail.iter().map(move |&j| (i, j)));
        let last = with_one_term.filter(|&(_, j)| self.state.position.degree(j) + 1 == self.top);
        patterns.extend(last.map(|(i, j)| Pattern { fixed: sum(i, j, 1), general: vec![] }));
        if !tail.is_empty() {
            patterns.extend(forms.into_iter().map(|fixed| Pattern { fixed, general: tail.clone() }));
        }
        patterns
    }

    /// The simple reply with the mildest conditions. Without one, whether a longer jet is worth a try.
    fn simple_reply(&self, search: &Search) -> Searched<Result<Generic, bool>> {
        let (mut best, mut is_unfinished, mut tries) = (None::<Generic>, false, 0);
        for Pattern { fixed, general } in self.patterns() {
            let mut chosen = self.state.fork();
            let g = chosen.generalised(fixed, &general);
            match self.try_reply(search, &chosen, &g)? {
                Left::Done(win) => {
                    let win = chosen.justify(self.state.context.parameters, win)?;
                    best = best.into_iter().chain([win]).min_by_key(|win| severity(&win.conditions));
                }
                Left::Unfinished => is_unfinished = true,
                Left::TooFew(_) | Left::Wrong => {}
            }
            tries += usize::from(best.is_some());
            if best.as_ref().is_some_and(|best| severity(&best.conditions) <= SLIGHT || tries > SECOND_THOUGHTS) {
                break;
            }
        }
        Ok(best.ok_or(is_unfinished))
    }
}

impl Search<'_> {
    /// On a state with rows, a reply that leaves a thin loss, on a jet that ends in one of these degrees.
    pub fn sweep(&self, state: &State, tops: RangeInclusive<usize>) -> Searched<Option<Swept>> {
        self.on_jets(state, &tops, false)?.map_or_else(|| self.on_jets(state, &tops, true), |found| Ok(Some(found)))
    }

    /// The shortest jet first. A reply has an order at which the counts stop being those of a thin loss.
    fn on_jets(&self, state: &State, tops: &RangeInclusive<usize>, is_solving: bool) -> Searched<Option<Swept>> {
        let most = state.position.hilbert().map_or(0, |hilbert| hilbert.len()).min(*tops.end());
        let (mut order, mut top) = (1, *tops.start());
        while top <= most {
            let mut cut = state.jet(top);
            cut.eliminate_up_to(order, self.budget)?;
            let count = cut.count(order);
            if count == 0 || !is_thin_count(order, count) && !is_thin_count(order, count - 1) {
                break;
            } else if is_thin_count(order, count) {
                (order, top) = (order + 1, top.max(order + 2));
                continue;
            }
            if is_solving && top > order + SOLVED_DEPTH {
                break;
            }
            let jet = Jet { state: &cut, top, order, leaves: Leaves::ThinLoss };
            let found = match is_solving {
                true => self.optional(budgets::SOLVED_REPLY, state, |search| jet.solved_reply(search))?.ok_or(true),
                false => jet.simple_reply(self)?.map(Swept::Win),
            };
            match found {
                Ok(Swept::Win(win)) => return Ok(Some(Swept::Win(cut.finish_with(win)))),
                Ok(roots) => return Ok(Some(roots)),
                Err(true) => top += 1,
                Err(false) => break,
            }
        }
        Ok(None)
    }

    /// After a move of this order, a reply of the same order that leaves nothing of the next degree.
    pub fn partner(&self, state: &State, order: usize) -> Searched<Option<Generic>> {
        let mut cut = state.jet(order + 1);
        cut.eliminate_up_to(order, self.budget)?;
        let found = Jet { state: &cut, top: order + 1, order, leaves: Leaves::Anything }.simple_reply(self)?;
        Ok(found.ok().map(|win| cut.finish_with(win)))
    }
}
