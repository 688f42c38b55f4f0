//! Explicit isomorphisms from a presented local ring onto a position.

use super::*;

/// Unknown images are solved for only up to this many generators.
const MOST_GENERATORS: usize = 3;

/// A ring of the claim's list, by its number.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub number: usize,
    pub ring: &'a Ring,
}

/// The aim that equations have no solution. A solution is turned into the isomorphism.
struct Unsolvable<'a> {
    root: &'a State,
    target: Target<'a>,
}

impl Aim for Unsolvable<'_> {
    fn is_generic(&self) -> bool {
        true
    }

    fn generic(&mut self, search: &Search, state: &State) -> Searched<Verdict<Generic>> {
        if state.k() != self.root.k() {
            return Ok(Err(Failure::Refuted(None)));
        }
        let target = self.target;
        let found = search
            .realise(self.root, state, &[], &mut |search, state, images| search.identify_by(state, target, images))?;
        Ok(Err(found.map_or(Failure::Open, |found| Failure::Refuted(Some(Box::new(found))))))
    }
}

/// Where a map sends the variables.
struct Images {
    numerators: Vec<Vector>,
    denominator: Poly,
}

impl Images {
    /// One vector holds the numerators side by side, and after them the denominator unless that is 1.
    fn unpack(images: &Vector, rank: usize, variables: usize) -> Self {
        let image = |v| images.iter().filter(|entry| entry.0 / rank == v).map(|(i, p)| (i % rank, p.clone())).collect();
        let denominator = entry(images, variables * rank).cloned().unwrap_or_else(Poly::one);
        Self { numerators: (0..variables).map(image).collect(), denominator }
    }

    /// The image of a monomial times the denominator to the power `top`. For 1 it is that multiple of b₀.
    fn of(&self, state: &State, monomial: &Monomial, top: usize) -> Vector {
        let numerator = |v: Variable| &self.numerators[usize::from(v - FIRST_VARIABLE)];
        let factors = monomial.powers().flat_map(|(v, e)| (0..e).map(move |_| numerator(v)));
        let product = factors.cloned().reduce(|f, g| state.position.multiply(state.k(), &f, &g));
        let missing = if self.denominator.is_one() { 0..0 } else { monomial.degree()..top };
        missing.fold(product.unwrap_or_else(|| basis_vector(0)), |v, _| state.k().scaled(&self.denominator, &v))
    }

    /// The image of a relation, up to a power of the denominator.
    fn evaluate(&self, state: &State, relation: &Poly) -> Vector {
        let mut value = Vector::new();
        for (monomial, coefficient) in relation.terms() {
            let image = self.of(state, monomial, relation.total_degree());
            state.k().add_scaled(&mut value, &Poly::constant(coefficient.clone()), &image);
        }
        value
    }
}

impl Search<'_> {
    /// Sends the variables to the generators of a graded position in some order, and failing that to unknown
    /// combinations of them.
    pub fn identify(&self, state: &State, target: Target) -> Searched<Option<Generic>> {
        let rank = state.position.rank();
        let generators = state.position.of_degree(1..=1);
        if generators.len() != target.ring.variables {
            return Ok(None);
        }
        let orders =
            if generators.len() > MOST_GENERATORS { vec![generators.clone()] } else { permutations(&generators) };
        for order in &orders {
            let images = order.iter().enumerate().map(|(v, i)| (v * rank + i, Poly::one())).collect();
            if let Some(found) = self.identify_by(state, target, &images)? {
                return Ok(Some(found));
            }
        }
        for order in orders.iter().filter(|_| generators.len() <= MOST_GENERATORS) {
            let mut system = state.fork();
            system.context.outer = system.context.parameters;
            for (v, i) in (0..generators.len()).flat_map(|v| generators.iter().map(move |&i| (v, i))) {
                let coefficient =
                    if order[v] == i { Poly::one() } else { Poly::variable(system.context.new_parameter()) };
                system.unknown.push((v * rank + i, coefficient));
            }
            system.unknown.drain(..system.unknown.len() - generators.len().pow(2));
            // Only where a relation has terms of several degrees does a common factor of the images matter.
            if target.ring.relations.iter().any(|p| p.terms().iter().any(|(m, _)| m.degree() < p.total_degree())) {
                let denominator = Poly::variable(system.context.new_parameter());
                system.context.assume(&denominator)?;
                system.unknown.push((generators.len() * rank, denominator));
            }
            let images = Images::unpack(&system.unknown, rank, generators.len());
            let matrix: Vec<Vector> =
                images.numerators.iter().map(|f| f.iter().map(|entry| entry.1.clone()).enumerate().collect()).collect();
            system.context.assume(&inverse_of(state.k(), &matrix, self.budget)?.1)?;
            for (_, p) in target.ring.relations.iter().flat_map(|relation| images.evaluate(state, relation)) {
                system.context.add_pending(Fact::zero(p));
            }
            system.position = Position::default();
            if let Err(Failure::Refuted(Some(found))) =
                self.every_case(system, &mut Unsolvable { root: state, target })?
            {
                return Ok(Some(*found));
            }
        }
        Ok(None)
    }

    /// Sends the last variables to the combinations of generators that kill all generators, and the others to a
    /// complement. That is enough if the target's relations among the others look the same in every basis.
    pub fn identify_by_socle(&self, state: &State, target: Target) -> Searched<Option<Generic>> {
        let (position, rank) = (&state.position, state.position.rank());
        let generators = position.of_degree(1..=1);
        if generators.len() != target.ring.variables {
            return Ok(None);
        }
        let products = |i: usize| {
            let shifted = |&j: &usize| position.product(i, j).iter().map(move |(l, p)| (j * rank + l, p.clone()));
            (generators.iter().flat_map(shifted).collect(), basis_vector(i))
        };
        let socle = relations(&state.context, rank * rank, generators.iter().rev().copied().map(products));
        let socle: Vec<Vector> = socle.collect::<Searched<_>>()?;
        let is_free = |&i: &usize| socle.iter().all(|s| s.first().is_none_or(|first| first.0 != i));
        let images = generators.iter().copied().filter(is_free).map(basis_vector).chain(socle.iter().cloned());
        let images = images.enumerate().flat_map(|(v, image)| image.into_iter().map(move |(i, p)| (v * rank + i, p)));
        self.identify_by(state, target, &images.collect())
    }

    /// The isomorphism that sends the variables to these images, if it is one.
    fn identify_by(&self, state: &State, target: Target, images: &Vector) -> Searched<Option<Generic>> {
        let (mut state, rank) = (state.fork(), state.position.rank());
        let (k, images) = (state.k().clone(), Images::unpack(images, rank, target.ring.variables));
        let holds = |relation| state.context.simplified(images.evaluate(&state, relation)).is_empty();
        if !target.ring.relations.iter().all(holds) {
            return Ok(None);
        }
        let binding = target.ring.bind(&mut Context { k: k.clone(), ..Default::default() }, self.budget)?;
        if binding.basis.len() != rank || !binding.facts().is_empty() || !state.position.begins_with_one() {
            return Ok(None);
        }
        // In the table b₀·b₀ = c·b₀, so 1 is b₀/c. All images are taken times c.
        let c = entry(state.position.product(0, 0), 0).cloned().unwrap_or_default();
        let top = binding.basis.iter().map(Monomial::degree).max().unwrap_or(0);
        let image = |m: &Monomial| {
            let image = images.of(&state, m, top);
            if m.is_one() { image } else { k.scaled(&c, &image) }
        };
        let mut basis: Vec<Vector> = binding.basis.iter().map(image).collect();
        state.context.reduce_block(&mut basis);
        k.make_primitive(&mut basis);
        if Span::of(&state.context, basis.iter().cloned())?.dimension() < rank {
            return Ok(None);
        }
        if !basis.iter().cloned().eq((0..rank).map(basis_vector)) {
            state.rebase(basis, self.budget)?;
        }
        let table = binding.table(&k);
        let first = entries(&state.position.table).zip(entries(&table)).next();
        let scale = first.and_then(|(p, q)| k.quotient(p, q)).unwrap_or_default();
        if !table.iter().map(|product| k.scaled(&scale, product)).eq(state.position.table.iter().cloned()) {
            return stuck("an isomorphism does not match the tables");
        }
        let (ring, scale) = (target.number, text(&scale));
        let rule = Rule::new(move |n| format::End::Identify {
            ring,
            binding: n.binding(&binding).into(),
            scale: scale.clone(),
        });
        Ok(Some(state.finish(rule.into())))
    }
}
