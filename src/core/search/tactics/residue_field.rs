//! A local algebra, as an algebra over its residue field L.
//!
//! The basis is first changed to the products gⁱ·cⱼ, where g generates L and the cⱼ follow the powers of the maximal
//! ideal. Then the rows of g − a only have to say that gⁱ·cⱼ is aⁱ·cⱼ, and the table over L has its degrees.

use super::*;

pub const TACTIC: Tactic = Tactic {
    name: "the ring over its residue field",
    applies: |_, goal| goal.shape().is_some() && goal.takes_a_value(),
    budget: budgets::UNBOUNDED,
    run: Run::Table(run),
};

fn run(search: &Search, goal: &Goal) -> Tried {
    let want = if goal.state.heap == 0 { Want::Winner } else { Want::Loss };
    let found = over_residue_field(search, goal.state, goal.shape(), |state| search.outcome_of_table(state, want))?;
    found.map_or_else(|| not_applicable("that is no larger"), |(outcome, proof)| proved(outcome, proof))
}

/// Runs a search on a local ring over its residue field L, if that is larger, and makes its proof one over K.
pub fn over_residue_field<T>(
    search: &Search,
    root: &State,
    shape: Option<&Shape>,
    job: impl FnOnce(&State) -> Searched<(T, Generic)>,
) -> Searched<Option<(T, Generic)>> {
    let extension = shape.map_or(Ok(None), |shape| Extension::of(search, root, shape))?;
    let Some(Extension { rebased, subfield, state, .. }) = extension else { return Ok(None) };
    let (found, rest) = job(&state.fork())?;
    let mut proof = state.justify(rebased.context.parameters, rest)?;
    proof.proof.steps[0] = Step::Rule(subfield);
    Ok(Some((found, rebased.finish_with(proof))))
}

/// The first move of a strategy over L, as a move over K.
pub fn opening_over_residue_field(search: &Search, root: &State, shape: &Shape) -> Searched<Option<Opening>> {
    let Some(extension) = Extension::of(search, root, shape)? else { return Ok(None) };
    let (outcome, proof) = search.outcome_of_table(&extension.state.fork(), Want::Winner)?;
    let basis = root.basis_polynomials(&extension.rebased.steps);
    let element = extension.first_move(&proof.proof).filter(|_| outcome == Outcome::Win);
    Ok(element.map(|f| Opening::plain(root.k().primitive(&root.polynomial(&basis, &f)))))
}

/// A ring on the way to its residue field.
struct Extension {
    /// In the basis gⁱ·cⱼ over K.
    rebased: State,
    subfield: Rule<format::Step>,
    /// In the basis cⱼ over L.
    state: State,
    /// Of the element for which the new parameter stands.
    powers: Powers,
}

/// The cⱼ, from generators of the maximal ideal. `conjugates` gives a basis over K of the multiples of an element by L.
fn filtered_basis(
    state: &State,
    nilpotents: &[Vector],
    conjugates: impl Fn(&Vector) -> Vec<Vector>,
    budget: Budget,
) -> Searched<Vec<Vector>> {
    let (k, context) = (state.k(), &state.context);
    let (mut ideal, mut level) = (state.whole_ring()?, vec![basis_vector(0)]);
    let mut operators: Vec<Vec<Vector>> = nilpotents.iter().map(|f| state.position.multiples(k, f)).collect();
    let mut basis = Vec::new();
    while ideal.dimension() > 0 {
        budget.check()?;
        ideal = Span::of(context, operators.iter().flat_map(|f| ideal.basis().map(|v| k.apply(f, v))))?;
        let (mut span, mut kept) = (ideal.clone(), Vec::new());
        for candidate in level {
            if span.insert(context, candidate.clone())? {
                conjugates(&candidate).into_iter().try_for_each(|v| span.insert(context, v).map(drop))?;
                kept.push(candidate);
            }
        }
        level = kept;
        if basis.len() == 1 {
            operators = level.iter().map(|f| state.position.multiples(k, f)).collect();
        }
        basis.extend(level.iter().cloned());
        level = level.iter().flat_map(|v| operators.iter().map(|f| context.simplified(k.apply(f, v)))).collect();
    }
    Ok(basis)
}

impl Extension {
    /// None unless the ring is local, with a residue field larger than K.
    fn of(search: &Search, root: &State, shape: &Shape) -> Searched<Option<Self>> {
        let (Shape { element, field, .. }, k, degree, budget) =
            (shape, root.k(), shape.element.degree(), search.budget);
        let Some(nilpotents) = shape.maximal_ideal(search.base).filter(|_| degree > 1) else { return Ok(None) };
        let lifted = root.value(&field.lifted_root(&element.factors[0]), &element.powers);
        let multiples = root.position.multiples(k, &lifted);
        let conjugates = |v: &Vector| {
            let next = |v: &Vector| Some(root.context.simplified(k.apply(&multiples, v)));
            std::iter::successors(Some(v.clone()), next).take(degree).collect::<Vec<_>>()
        };
        let basis = filtered_basis(root, nilpotents, conjugates, budget)?;
        let (rank, columns): (_, Vec<_>) = (basis.len(), basis.iter().map(conjugates).collect());
        if rank * degree != root.position.rank() {
            return stuck("no basis over the residue field was found");
        }
        let mut rebased = root.fork();
        rebased
            .rebase((0..degree).flat_map(|i| columns.iter().map(move |column| column[i].clone())).collect(), budget)?;

        let Some(g) = rebased.element(field, &basis_vector(rank))? else { return stuck("a field is too large") };
        let powers = rebased.evidence_of_powers(&g.powers)?;
        let factor = rebased.evidence_of_factor(search.base, &g.factors[0])?;
        let a = rebased.context.parameters;
        let equation = rebased.cleared(&g.factors[0].polynomial, a);
        let mut state = rebased.fork();
        state.adjoin_root(equation.clone())?;
        state.position.play(k, &g.powers.element);
        let shift = k.negative(&k.mul(&g.powers.denominator, &Poly::variable(a)));
        for (j, row) in state.position.rows.iter_mut().enumerate() {
            k.add_scaled(row, &shift, &basis_vector(j));
        }
        state.normalise();
        for row in (0..rank * (degree - 1)).rev() {
            state.pivot(row, row + rank, budget)?;
        }
        state.normalise();
        if state.position.has_rows() {
            return stuck("the table over the residue field was not found");
        }
        state.settle()?;
        state.grade(true)?;
        let rule = Rule::new(move |numbering| {
            let (powers, format::Factor { polynomial, irreducible, .. }) = (powers(numbering), factor(numbering));
            format::Step::Subfield(Box::new(format::Subfield { powers, polynomial, irreducible }))
        });
        let subfield = Rule { provides: vec![Statement { zero: true, poly: equation }], needs_base: true, ..rule };
        Ok(Some(Self { rebased, subfield, state, powers: g.powers }))
    }

    /// The first move of a proof for the ring over L, in the basis over K. What it leaves free gets small values.
    fn first_move(&self, win: &Node) -> Option<Vector> {
        let (k, a) = (self.state.k(), self.rebased.context.parameters);
        let names = (0..self.state.position.rank()).map(|j| FIRST_VARIABLE + j as Variable);
        let opening = Opening::in_basis(&self.state, names.clone().map(Poly::variable).collect(), win)?;
        opening.chosen.iter().all(Option::is_none).then_some(())?;
        let value =
            |v| if (a + 1..FIRST_VARIABLE).contains(&v) { Poly::constant(v - a + 1) } else { Poly::variable(v) };
        let (f, mut sum) = (self.state.context.reduce(&k.substitute(&opening.element, value)).remainder, Vector::new());
        for (j, name) in names.enumerate() {
            for (c, power) in f.coefficient(name, 1).coefficients(a).iter().zip(&self.powers.vectors) {
                k.add_scaled(&mut sum, c, &self.rebased.position.multiply(k, &basis_vector(j), power));
            }
        }
        Some(self.rebased.context.simplified(sum))
    }
}
