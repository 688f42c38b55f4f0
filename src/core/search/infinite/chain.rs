//! A chain of elementary changes from one presentation of a ring to another, and its `isomorphism` steps.

use super::*;

#[derive(Clone)]
struct Change {
    ring: Ring,
    forward: Map,
    backward: Map,
    /// For the old presentation and for the new.
    pivots: [Option<Pivot>; 2],
}

/// Evidence is worked out only for a chain that leads somewhere.
#[derive(Clone)]
pub struct Chain {
    start: Ring,
    changes: Vec<Change>,
}

impl Change {
    fn is_affine(&self) -> bool {
        let is_affine = |map: &Map| map.denominator.is_one() && map.images.iter().all(|image| degree(image) == 1);
        let keeps_variables = self.forward.images.len() == self.backward.images.len();
        let moves = self.forward.images.iter().enumerate().any(|(index, image)| *image != variable(index));
        keeps_variables && moves && is_affine(&self.forward) && is_affine(&self.backward)
    }
}

impl Chain {
    pub fn from(ring: &Ring) -> Self {
        Self { start: ring.clone(), changes: vec![] }
    }

    /// The latest presentation.
    pub fn ring(&self) -> &Ring {
        self.changes.last().map_or(&self.start, |change| &change.ring)
    }

    pub fn restarted(&self) -> Self {
        Self::from(&self.start)
    }

    /// Whether some change is not linear.
    pub fn is_curved(&self) -> bool {
        self.changes.iter().flat_map(|change| &change.forward.images).any(|image| degree(image) > 1)
    }

    /// The checker reads every relation under the modulus, so this takes no step.
    pub fn reduce_modulo(&mut self, k: &Coefficients) {
        let ring = self.changes.last_mut().map_or(&mut self.start, |change| &mut change.ring);
        ring.relations = ring.relations.iter().map(|relation| k.reduced(relation)).collect();
    }

    /// Goes on to these relations, in as many variables as `backward` has images.
    pub fn push(&mut self, relations: Vec<Poly>, [forward, backward]: [Map; 2], pivots: [Option<Pivot>; 2]) {
        let ring = Ring { variables: backward.images.len(), relations, power_series: self.start.power_series };
        self.changes.push(Change { ring, forward, backward, pivots });
    }

    /// Other generators of the same ideal.
    pub fn rewrite(&mut self, relations: Vec<Poly>, pivot: Option<Pivot>) {
        let identity = Map::identity(self.ring().variables);
        self.push(relations, [identity.clone(), identity], [pivot; 2]);
    }

    /// An automorphism of the polynomial ring. Affine ones that follow each other become one.
    pub fn substitute(&mut self, context: &Context, maps: [Map; 2]) {
        let k = &context.k;
        let relations = self.ring().relations.iter().map(|r| simplest(context, &maps[0].apply(k, r))).collect();
        self.push(relations, maps, [None; 2]);
        if let [.., first, second] = &self.changes[..]
            && (first.is_affine() && second.is_affine())
        {
            let composed = |inner: &Map, outer: &Map| Map::of(inner.images.iter().map(|image| outer.apply(k, image)));
            let maps = [composed(&first.forward, &second.forward), composed(&second.backward, &first.backward)];
            let relations = second.ring.relations.clone();
            self.changes.truncate(self.changes.len() - 2);
            self.push(relations, maps, [None; 2]);
        }
    }

    /// x ↦ x + numerator / denominator, where x does not occur in the numerator.
    pub fn shear(&mut self, context: &Context, Shear { variable: index, numerator, denominator }: &Shear) {
        let (k, variables, index) = (&context.k, self.ring().variables, *index);
        let map = |shift: Poly| {
            Map::identity(variables).sending(k, index, k.add(k.mul(denominator, &variable(index)), shift), denominator)
        };
        self.substitute(context, [map(numerator.clone()), map(k.negative(numerator))]);
    }

    /// Makes g = c·x + rest the variable x.
    pub fn straighten(&mut self, context: &Context, index: usize, g: &Poly) {
        let (k, identity) = (&context.k, Map::identity(self.ring().variables));
        let [c, rest] = [1, 0].map(|exponent| g.coefficient(symbol(index), exponent));
        let forward = identity.clone().sending(k, index, k.sub(variable(index), &rest), &c);
        self.substitute(context, [forward, identity.sending(k, index, g.clone(), &Poly::one())]);
    }

    /// Drops a relation c·x + rest, and the variable x with it.
    pub fn eliminate(&mut self, context: &Context, relation: usize, index: usize) {
        let (k, ring) = (&context.k, self.ring());
        let renumbered = Map::of((0..ring.variables).map(|i| variable(if i > index { i - 1 } else { i })));
        let [c, rest] = [1, 0].map(|exponent| ring.relations[relation].coefficient(symbol(index), exponent));
        let value = k.negative(&renumbered.apply(k, &rest));
        let (value, c) = k.quotient(&value, &c).map_or((value, c), |value| (value, Poly::one()));
        let forward = renumbered.sending(k, index, value, &c);
        let backward = Map::of((0..ring.variables).filter(|&i| i != index).map(variable));
        let images = ring.relations.iter().map(|r| simplest(context, &forward.apply(k, r)));
        let relations = images.filter(|r| !r.is_zero()).collect();
        self.push(relations, [forward, backward], [Some((relation, symbol(index))), None]);
    }

    /// An element of the latest presentation, in the first, up to a scalar.
    pub fn pulled_back(&self, context: &Context, f: &Poly) -> Poly {
        let back = |f: Poly, change: &Change| simplest(context, &change.backward.apply(&context.k, &f));
        self.changes.iter().rev().fold(simplest(context, f), back)
    }

    /// An element of the first presentation, as the checker carries it to the latest.
    pub fn carried(&self, context: &Context, f: &Poly) -> Poly {
        self.changes.iter().fold(context.k.reduced(f), |f, change| change.forward.apply(&context.k, &f))
    }

    /// The same changes on the quotient by an element f, which in the latest presentation is g up to a scalar.
    pub fn quotient(&self, context: &Context, f: &Poly, g: Poly) -> Self {
        let mut quotient = self.clone();
        quotient.start.relations.push(f.clone());
        let mut f = f.clone();
        for change in &mut quotient.changes {
            f = simplest(context, &change.forward.apply(&context.k, &f));
            change.ring.relations.push(f.clone());
        }
        if let Some(last) = quotient.changes.last_mut().and_then(|change| change.ring.relations.last_mut()) {
            *last = g;
        } else if context.k.reduced(&f) != g {
            quotient.rewrite(self.start.with([g]).relations, None);
        }
        quotient
    }

    /// The steps, and then a proof about the last presentation.
    pub fn before(&self, root: &State, rest: Generic, budget: Budget) -> Searched<Generic> {
        let mut state = root.fork();
        state.steps = self.steps(&mut state.context, budget)?;
        Ok(state.finish_with(rest))
    }

    pub fn steps(&self, context: &mut Context, budget: Budget) -> Searched<Vec<Step>> {
        let olds = std::iter::once(&self.start).chain(self.changes.iter().map(|change| &change.ring));
        let step = |(old, Change { ring, forward, backward, pivots }): (&Ring, &Change)| {
            let there = Homomorphism::of(context, [old, ring], [forward, backward], pivots[1], budget)?;
            let back = Homomorphism::of(context, [ring, old], [backward, forward], pivots[0], budget)?;
            let (ring, links) = (ring.clone(), context.modulo());
            Ok(Step::Rule(Rule::new(move |numbering| {
                format::Step::Isomorphism(Box::new(format::Isomorphism {
                    variables: ring.variables,
                    relations: ring.relations.iter().map(text).collect(),
                    forward: there.written(numbering),
                    backward: back.written(numbering),
                    modulo: numbering.divisions(&links),
                }))
            })))
        };
        olds.zip(&self.changes).map(step).collect()
    }
}

struct Homomorphism {
    map: Map,
    nonzero: Unit,
    /// The images of the relations, then the returns of the variables.
    memberships: Memberships,
    relations: usize,
}

impl Homomorphism {
    fn of(
        context: &mut Context,
        [source, target]: [&Ring; 2],
        [map, other]: [&Map; 2],
        pivot: Option<Pivot>,
        budget: Budget,
    ) -> Searched<Self> {
        let k = context.k.clone();
        let returned = |(index, image): (usize, &Poly)| {
            let scale = k.mul(&other.denominator, &k.power(&map.denominator, degree(image)));
            k.sub(map.apply(&k, image), &k.mul(&scale, &variable(index)))
        };
        let images = source.relations.iter().map(|relation| map.apply(&k, relation));
        let wanted: Vec<Poly> = images.chain(other.images.iter().enumerate().map(returned)).collect();
        Ok(Self {
            map: map.clone(),
            nonzero: context.assume_unreduced(&map.denominator)?,
            memberships: memberships(context, target, pivot, &wanted, budget)?,
            relations: source.relations.len(),
        })
    }

    fn written(&self, numbering: &mut Numbering) -> format::Homomorphism {
        let (relations, returns) = self.memberships.each.split_at(self.relations);
        let mut written = |each: &[Membership]| each.iter().map(|one| one.written(numbering)).collect();
        let (relations, returns) = (written(relations), written(returns));
        format::Homomorphism {
            images: self.map.images.iter().map(text).collect(),
            denominator: text(&self.map.denominator),
            nonzero: numbering.unit(&self.nonzero),
            members: numbering.members(&self.memberships.members),
            relations,
            returns,
        }
    }
}
