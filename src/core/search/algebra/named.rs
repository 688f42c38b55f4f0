//! Rings over QQ, RR and GF(q) that are not local at a rational point: fields, products, and larger residue fields.

use std::rc::Rc;
use std::sync::Arc;

use dashu_int::IBig;
use ideal_chomp_checker::format::{Effect, Outcome};

use super::binding::{FIRST_VARIABLE, Ring};
use super::effort::{Searched, Stop};
use super::opening::{Opening, Played};
use super::proof::End;
use super::residue::Extension;
use super::shape::{Element, Ground, Shape, has_real_root};
use super::state::{Generic, State};
use super::vector::{Vector, basis_vector, entry};
use super::verdict::EXPLICIT_RANK;
use super::{Search, Undecided};
use crate::algebra::{Poly, Scalar};

/// What is spent on a first move, and on a change of field before stealing is tried.
const EFFORT: u64 = 6_000_000;
/// Factors of a product on which a first move is sought.
const FACTORS: usize = 4;

/// The shapes that are known, by table.
pub type Shapes = Vec<(Arc<Vec<Vector>>, Option<Rc<Shape>>)>;

impl Search<'_> {
    /// The field of the claim, unless the case has further parameters.
    pub fn ground(&self, state: &State) -> Option<Rc<Ground>> {
        self.ground.clone().filter(|ground| ground.parameters() == state.context.parameters)
    }

    /// For the ring of a goal that has no degrees, over a named field.
    pub fn shape(&mut self, state: &State) -> Searched<Option<(Rc<Ground>, Rc<Shape>)>> {
        let position = &state.position;
        let suits = position.degrees.is_none() && position.rank() > 0 && position.begins_with_one();
        let Some(ground) = self.ground(state).filter(|_| suits) else { return Ok(None) };
        let shape = match self.shapes.iter().find(|known| Arc::ptr_eq(&known.0, &position.table)) {
            Some((_, shape)) => shape.clone(),
            None => {
                let shape = ground.shape(state)?.map(Rc::new);
                self.shapes.push((position.table.clone(), shape.clone()));
                shape
            }
        };
        Ok(shape.map(|shape| (ground, shape)))
    }

    /// The outcome of the ring of a goal, if it has a shape or roots are barred.
    pub fn outcome_by_shape(&mut self, state: &State) -> Searched<Option<(Outcome, Generic)>> {
        if state.heap > 0 {
            return self.outcome_beside(state);
        }
        let Some((ground, shape)) = self.shape(state)? else { return self.outcome_without_roots(state) };
        let win = |proof| Ok(Some((Outcome::Win, proof)));
        match &*shape {
            Shape::Principal(_) => {
                let outcome = |length| if length == 1 { Outcome::Loss } else { Outcome::Win };
                Ok(self.principal(state)?.map(|(length, proof)| (outcome(length), proof)))
            }
            Shape::Product(element) => win(state.win_by_idempotent(idempotent(state, &ground, element))?),
            Shape::Local { element, .. } if ground.count(&element.factors[0]) > 1 => {
                let plane = positive_plane(state, &ground, element);
                Ok(plane.map(|plane| (Outcome::Win, state.fork().finish(End::TraceForm(plane).into()))))
            }
            Shape::Local { nilpotents, .. } => {
                let modular = ground.field.characteristic().is_zero();
                if let Some(stolen) = self.steal(state, Some(last_power(state, &nilpotents[0])), modular)? {
                    return win(stolen);
                }
                self.over_residue_field(state, Self::winner)
            }
        }
    }

    /// Runs a search on a local ring, taken over its residue field if that is larger.
    pub fn over_residue_field<T>(
        &mut self,
        state: &State,
        search: impl FnOnce(&mut Self, &State) -> Searched<(T, Generic)>,
    ) -> Searched<Option<(T, Generic)>> {
        let Some(extension) = self.extension(state)? else { return Ok(None) };
        let (found, proof) = search(self, &extension.state.fork())?;
        Ok(Some((found, extension.conclude(proof)?)))
    }

    fn extension(&mut self, state: &State) -> Searched<Option<Extension>> {
        let Some((ground, shape)) = self.shape(state)? else { return Ok(None) };
        match &*shape {
            Shape::Local { element, nilpotents } if element.degree() > 1 && ground.count(&element.factors[0]) == 1 => {
                Extension::new(state, &ground, element, nilpotents, self.budget).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// A winning first move that the shape suggests, if one is proved soon. `state` is the ring, measured in `root`.
    pub fn move_by_shape(&mut self, root: &State, ring: &Ring, state: &State) -> Searched<Option<Played>> {
        if state.heap > 0
            && let Some(played) = self.divisor_beside(root, ring, state)?
        {
            return Ok(Some(played));
        }
        let Some((ground, shape)) = self.shape(state)? else { return self.move_to_a_point(root, ring, state) };
        let game = Game { root, ring, state, ground: &ground };
        let found = self.within(EFFORT, |search| match &*shape {
            Shape::Local { element, .. } if ground.count(&element.factors[0]) == 1 => {
                let opening = search.local_opening(state)?;
                search.first_win(&game, opening)
            }
            Shape::Principal(element) | Shape::Product(element) | Shape::Local { element, .. } => {
                search.move_to_a_factor(&game, element)
            }
        });
        Ok(unless_stuck(found)?.flatten().flatten())
    }

    /// On a large `K[x]/(F)`, the move x − s for a root s of F.
    fn move_to_a_point(&mut self, root: &State, ring: &Ring, state: &State) -> Searched<Option<Played>> {
        let (k, rank, s) = (state.k(), state.position.rank(), root.context.parameters);
        if rank <= EXPLICIT_RANK || !state.position.begins_with_one() || state.generators() != [1] {
            return Ok(None);
        }
        let found = self.within(EFFORT, |search| {
            let powers = state.powers(&basis_vector(1), rank + 1);
            let f = state.minimal_polynomial(&powers)?.renamed(|v| if v == FIRST_VARIABLE { s } else { v });
            let Some(f) = k.factors(&f).into_iter().filter(|f| f.degree(s) > 0).min_by_key(|f| f.degree(s)) else {
                return Ok(None);
            };
            let basis = state.basis_polynomials(&[]);
            let [one, g] = [0, 1].map(|power| state.polynomial(&basis, &powers.vectors[power]));
            let opening = match f.degree(s) {
                1 => Opening {
                    chosen: vec![],
                    element: k.add(k.mul(&f.coefficient(s, 1), &g), k.mul(&f.coefficient(s, 0), &one)),
                },
                _ => Opening { chosen: vec![Some(f)], element: k.sub(g, &k.mul(&one, &Poly::variable(s))) },
            };
            let played =
                search.judge(root, ring, rank, Opening { element: k.primitive(&opening.element), ..opening })?;
            Ok(Some(played).filter(|played| played.effect == Effect::Wins))
        });
        Ok(unless_stuck(found)?.flatten().flatten())
    }

    fn first_win(&mut self, game: &Game, openings: impl IntoIterator<Item = Opening>) -> Searched<Option<Played>> {
        for opening in openings {
            let played = unless_stuck(self.judge(game.root, game.ring, game.state.position.rank(), opening))?;
            if let Some(played) = played.filter(|played| played.effect == Effect::Wins) {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }

    /// A move that leaves a quotient of one factor of the ring. Over the reals a factor may need a root.
    fn move_to_a_factor(&mut self, game: &Game, element: &Element) -> Searched<Option<Played>> {
        let (Game { state, ground, .. }, k) = (*game, game.state.k());
        let basis = state.basis_polynomials(&[]);
        let at_g = |f: &[Scalar]| state.polynomial(&basis, &ground.value(state, f, &element.powers));
        let (whole, split): (Vec<_>, Vec<_>) =
            element.factors.iter().enumerate().partition(|(_, factor)| ground.count(factor) == 1);
        for (index, factor) in whole.into_iter().take(FACTORS) {
            if factor.polynomial.len() == element.powers.vectors.len() {
                return Ok(None);
            }
            let [u, v] = element.split(&ground.field, index).map(|f| at_g(&f));
            if let Some(played) = self.move_within(game, vec![], at_g(&factor.polynomial), u, Some(v))? {
                return Ok(Some(played));
            }
        }
        let [one, g] = [0, 1].map(|power| state.polynomial(&basis, &element.powers.vectors[power]));
        let shifted = k.sub(g, &k.mul(&one, &Poly::variable(0)));
        let equations = split.into_iter().map(|(_, f)| (ground.polynomial(state, &f.polynomial, 0), f.multiplicity));
        for (equation, multiplicity) in equations.filter(|(equation, _)| has_real_root(equation, 0)).take(FACTORS) {
            let u = k.power(&shifted, multiplicity);
            if let Some(played) = self.move_within(game, vec![Some(equation)], shifted.clone(), u, None)? {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }

    /// Let u be zero on a factor S of the ring and a unit elsewhere, and v the other way round. If S is a loss, u wins.
    /// If f wins on S, so does any element that is f on S and a unit elsewhere. The `radical` of u is tried first.
    fn move_within(
        &mut self,
        game: &Game,
        chosen: Vec<Option<Poly>>,
        radical: Poly,
        u: Poly,
        v: Option<Poly>,
    ) -> Searched<Option<Played>> {
        let k = game.state.k();
        let opening =
            |more: &[Option<Poly>], f: &Poly| Opening { chosen: [&chosen, more].concat(), element: k.primitive(f) };
        if let Some(played) = self.first_win(game, [opening(&[], &radical)])? {
            return Ok(Some(played));
        }
        let root = game.root.choosing(&opening(&[], &u))?.0.fork();
        let relations = [&game.ring.relations[..], std::slice::from_ref(&u)].concat();
        let candidates = match unless_stuck(self.opening_on(&root, &Ring { relations, ..game.ring.clone() }))?.flatten()
        {
            None => vec![opening(&[], &u)],
            Some(Opening { chosen: more, element: f }) => {
                let sums = [0, 1, -1].map(|c| k.add(f.clone(), k.scale(&u, &c.into())));
                let certain = v.map(|v| k.add(k.mul(&f, &v), u.clone()));
                sums.iter().chain(&certain).map(|element| opening(&more, element)).collect()
            }
        };
        self.first_win(game, candidates)
    }

    /// A winning move on a ring, if A wins and the search names one.
    fn opening_on(&mut self, root: &State, ring: &Ring) -> Searched<Option<Opening>> {
        let mut state = root.fork();
        self.measure(&mut state, ring)?;
        if self.shape(&state)?.is_some() {
            return Ok(self.move_by_shape(root, ring, &state)?.map(|played| played.opening));
        }
        let (outcome, proof) = self.winner(&state)?;
        Ok(Opening::of(&state, &proof.proof).filter(|_| outcome == Outcome::Win))
    }

    fn local_opening(&mut self, state: &State) -> Searched<Option<Opening>> {
        let Some(extension) = self.extension(state)? else { return Ok(None) };
        let (outcome, proof) = self.winner(&extension.state.fork())?;
        let basis = state.basis_polynomials(extension.steps());
        let element = extension.first_move(&proof.proof).filter(|_| outcome == Outcome::Win);
        Ok(element.map(|f| Opening { chosen: vec![], element: state.k().primitive(&state.polynomial(&basis, &f)) }))
    }
}

/// A ring on which a first move is sought.
#[derive(Clone, Copy)]
struct Game<'a> {
    root: &'a State,
    ring: &'a Ring,
    /// The ring, measured in `root`.
    state: &'a State,
    ground: &'a Ground,
}

pub fn unless_stuck<T>(result: Searched<T>) -> Searched<Option<T>> {
    match result {
        Err(Stop::Factor(..) | Stop::Undecided(Undecided::Stuck(_) | Undecided::Limit(_))) => Ok(None),
        result => result.map(Some),
    }
}

/// If the minimal polynomial is a·b, and b·c = 1 modulo a, then (b·c)(g) is idempotent and kills a(g).
fn idempotent(state: &State, ground: &Ground, element: &Element) -> [Vector; 2] {
    let (field, [a, b]) = (&ground.field, element.split(&ground.field, 0));
    let c = field.inverse_modulo(&field.divide(&b, &a).1, &a);
    [field.product(&b, &c), a].map(|f| ground.value(state, &f, &element.powers))
}

/// A nilpotent element, and its last power that is not zero.
fn last_power(state: &State, f: &Vector) -> [Vector; 2] {
    let multiples = state.position.multiples(state.k(), f);
    let next = |power: &Vector| Some(state.context.simplified(state.k().apply(&multiples, power)));
    let powers = std::iter::successors(Some(f.clone()), next).take_while(|power| !power.is_empty());
    [f.clone(), powers.last().unwrap_or_default()]
}

/// Two polynomials in an element on which the trace form is positive, by Gram and Schmidt's method.
fn positive_plane(state: &State, ground: &Ground, element: &Element) -> Option<[Vector; 2]> {
    let (field, degree, position) = (&ground.field, element.degree(), &state.position);
    let number = |p: &Poly| p.as_constant().cloned().unwrap_or_default();
    let traces: Vec<IBig> = (0..position.rank())
        .map(|i| (0..position.rank()).filter_map(|j| entry(position.product(i, j), j)).map(number).sum())
        .collect();
    let powers = state.powers(&element.powers.element, 2 * degree - 1);
    let trace = |vector: &Vector| field.integer(&vector.iter().map(|(i, c)| number(c) * &traces[*i]).sum());
    let moments: Vec<Scalar> = powers.vectors.iter().map(trace).collect();
    let moments = field.scaled(&field.inverse(&moments[0]), &moments);
    let form = |f: &[Scalar], g: &[Scalar]| {
        field.product(f, g).iter().zip(&moments).fold(Scalar::zero(), |sum, (c, m)| field.add(&sum, &field.mul(c, m)))
    };
    let mut open: Vec<Vec<Scalar>> =
        (0..degree).map(|e| [vec![Scalar::zero(); e], vec![Scalar::one()]].concat()).collect();
    let mut positive = Vec::new();
    while positive.len() < 2 {
        let first = open.first()?.clone();
        let partner = open.iter().find(|other| !form(&first, other).is_zero())?;
        let sums = [first.clone(), field.sum(&first, partner), field.difference(&first, partner)];
        let pivot = sums.into_iter().find(|f| !form(f, f).is_zero())?;
        let inverse = field.inverse(&form(&pivot, &pivot));
        open.remove(0);
        for other in &mut open {
            *other = field.difference(other, &field.scaled(&field.mul(&form(other, &pivot), &inverse), &pivot));
        }
        positive.extend(matches!(inverse, Scalar::Number(n) if *n.numerator() > IBig::ZERO).then_some(pivot));
    }
    Some([0, 1].map(|i| ground.value(state, &positive[i], &powers)))
}
