//! A first move on a ring over QQ, RR or GF(q) that is not local at a rational point: one that leaves a quotient of
//! one factor, or one that wins over the residue field.

use super::*;

/// Factors of a product on which a first move is sought.
const FACTORS: usize = 4;

pub const TACTIC: Tactic = Tactic {
    name: "a move in one factor",
    applies: |_, goal| goal.shape().is_some(),
    budget: budgets::MOVE_TO_A_FACTOR,
    run: Run::Move(run),
};

fn run(search: &Search, goal: &Goal, typed: &Typed) -> Tried {
    let Some(shape) = goal.shape() else { return not_applicable("the ring has no shape") };
    let ring = Measured { search, typed, state: goal.state };
    let played = match shape.maximal_ideal(search.base) {
        Some(_) => ring.first_win(opening_over_residue_field(search, goal.state, shape)?)?,
        None => ring.move_to_a_factor(shape)?,
    };
    Ok(Attempt::of(played.map(Decision::Move), "none is shown to win"))
}

/// A ring on which a first move is sought.
#[derive(Clone, Copy)]
struct Measured<'a> {
    search: &'a Search<'a>,
    typed: &'a Typed<'a>,
    state: &'a State,
}

impl Measured<'_> {
    fn first_win(&self, openings: impl IntoIterator<Item = Opening>) -> Searched<Option<Played>> {
        let mut judged = openings.into_iter().map(|opening| self.typed.if_it_wins(self.search, self.state, opening));
        judged.find_map(Result::transpose).transpose()
    }

    /// A move that leaves a quotient of one factor of the ring. Over the reals a factor may need a root.
    fn move_to_a_factor(&self, Shape { element, field, .. }: &Shape) -> Searched<Option<Played>> {
        let (state, base, k) = (self.state, self.search.base, self.state.k());
        let basis = state.basis_polynomials(&[]);
        let at_g = |f: &[Scalar]| state.polynomial(&basis, &state.value(f, &element.powers));
        let (whole, split): (Vec<_>, Vec<_>) =
            element.factors.iter().enumerate().partition(|(_, factor)| base.count(factor) == 1);
        for (index, factor) in whole.into_iter().take(FACTORS) {
            if factor.polynomial.len() == element.powers.vectors.len() {
                return Ok(None);
            }
            let [u, v] = element.split(field, index).map(|f| at_g(&f));
            if let Some(played) = self.move_within(vec![], at_g(&factor.polynomial), u, Some(v))? {
                return Ok(Some(played));
            }
        }
        let [one, g] = [0, 1].map(|power| state.polynomial(&basis, &element.powers.vectors[power]));
        let shifted = k.sub(g, &k.mul(&one, &Poly::variable(0)));
        let equations = split.into_iter().map(|(_, f)| (state.cleared(&f.polynomial, 0), f.multiplicity));
        for (equation, multiplicity) in equations.filter(|(equation, _)| base.has_root(equation, 0)).take(FACTORS) {
            let u = k.power(&shifted, multiplicity);
            if let Some(played) = self.move_within(vec![Some(equation)], shifted.clone(), u, None)? {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }

    /// Let u be zero on a factor S of the ring and a unit elsewhere, and v the other way round. If S is a loss, u wins.
    /// If f wins on S, so does any element that is f on S and a unit elsewhere. The `radical` of u is tried first.
    fn move_within(
        &self,
        chosen: Vec<Option<Poly>>,
        radical: Poly,
        u: Poly,
        v: Option<Poly>,
    ) -> Searched<Option<Played>> {
        let k = self.state.k();
        let opening =
            |more: &[Option<Poly>], f: &Poly| Opening { chosen: [&chosen, more].concat(), element: k.primitive(f) };
        if let Some(played) = self.first_win([opening(&[], &radical)])? {
            return Ok(Some(played));
        }
        let (root, ring) = (self.typed.root.choosing(&chosen)?.fork(), self.typed.ring.with([u.clone()]));
        let factor = Typed { root: &root, ring: &ring, known: &[], may_choose: true };
        let candidates =
            match self.search.optional(budgets::UNBOUNDED, self.typed.root, |search| opening_on(search, &factor))? {
                None => vec![opening(&[], &u)],
                Some(Opening { chosen: more, element: f }) => {
                    let sums = [0, 1, -1].map(|c| k.add(f.clone(), k.scale(&u, &c.into())));
                    let certain = v.map(|v| k.add(k.mul(&f, &v), u.clone()));
                    sums.iter().chain(&certain).map(|element| opening(&more, element)).collect()
                }
            };
        self.first_win(candidates)
    }
}

/// A winning move on a ring, if A wins and the search names one.
fn opening_on(search: &Search, typed: &Typed) -> Searched<Option<Opening>> {
    let mut state = typed.root.fork();
    search.measure(&mut state, typed.ring)?;
    let shape = search.shape(&state)?;
    Ok(match search.decide(&Goal::new(&state, Form::Table(shape.as_ref()), Want::Move(typed)))? {
        Decision::Move(played) => Some(played.opening),
        Decision::Outcome(outcome, proof) => Opening::of(&state, &proof.proof).filter(|_| outcome == Outcome::Win),
    })
}
