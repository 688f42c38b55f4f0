//! From the R-linear maps of m to one that satisfies a quadratic with no root.
//!
//! Let W be the part of m/m² that comes from the socle. Any two maps commute on m/m² modulo W, so there a polynomial in
//! a general one satisfies the quadratic, up to nilpotents. On W every matrix occurs. Newton's iteration does the rest.

use super::local::Local;
use crate::algebra::{Element, Field, Polynomials, Powers, Reach, Scalar, Span, count_work};
use crate::game::Base;
use crate::search::algebra::Searched;

/// In power series, the images of the variables are sought up to this degree.
const MOST_DEGREE: usize = 8;
/// The combinations of maps that are tried after the maps themselves. Over a small field most are not general.
const COMBINATIONS: usize = 40;
/// The quadratics that are tried beside the factors of a minimal polynomial.
const QUADRATICS: u64 = 32;
/// Each step doubles the power of m that holds the error.
const NEWTON_STEPS: usize = 16;

/// θ² + p·θ + q = 0, where θ has these images of the variables.
pub struct Pairing {
    pub images: Vec<Element>,
    pub p: Element,
    pub q: Element,
}

fn coefficient(f: &Element, is_wanted: impl Fn(&Powers) -> bool) -> Scalar {
    f.terms().iter().find(|(monomial, _)| is_wanted(monomial)).map_or_else(Scalar::zero, |(_, c)| c.clone())
}

fn constant_term(f: &Element) -> Scalar {
    coefficient(f, |monomial| monomial.degree() == 0)
}

impl Pairing {
    /// The quadratic over the residue field, the constant first.
    pub fn residue(&self) -> [Scalar; 3] {
        [constant_term(&self.q), constant_term(&self.p), Scalar::one()]
    }

    /// That of c·θ.
    pub fn times(&self, ring: &Polynomials, c: &Scalar) -> Self {
        let times = |f: &Element| ring.mul(&ring.constant(c.clone()), f);
        Self { images: self.images.iter().map(times).collect(), p: times(&self.p), q: times(&times(&self.q)) }
    }
}

/// The linear forms, in a basis of three parts: those that lie in m², those of the socle, and some of the variables.
struct LinearForms<'a> {
    ring: &'a Polynomials,
    span: Span,
    /// The size of the first part.
    vanishing: usize,
    socle: Vec<Element>,
    variables: Vec<usize>,
}

impl<'a> LinearForms<'a> {
    fn of(local: &Local<'a>, mut socle: Vec<Element>) -> Self {
        let (ring, mut span) = (local.ring, Span::default());
        let mut is_new = |f: &Element| span.insert(&ring.field, &linear_part(ring, f));
        let vanishing = local.relations.iter().filter(|relation| is_new(relation)).count();
        socle.retain(&mut is_new);
        let variables = (0..ring.names.len()).filter(|&v| is_new(&ring.power_of(v, 1))).collect();
        Self { ring, span, vanishing, socle, variables }
    }

    /// The coordinates of an element of m in the second part, and then in the third.
    fn coordinates(&self, f: &Element) -> Vec<Scalar> {
        let all = self.span.express(&self.ring.field, &linear_part(self.ring, f));
        all.map(|mut all| all.split_off(self.vanishing)).unwrap_or_default()
    }

    /// The rows of a map on m/m² modulo W, one after the other.
    fn matrix(&self, images: &[Element]) -> Vec<Scalar> {
        self.variables.iter().flat_map(|&v| self.coordinates(&images[v]).split_off(self.socle.len())).collect()
    }
}

fn linear_part(ring: &Polynomials, f: &Element) -> Vec<Scalar> {
    (0..ring.names.len()).map(|v| coefficient(f, |m| m.degree() == 1 && m.exponent(v) == 1)).collect()
}

/// Σ cᵢ·vectorᵢ
fn combined<'a>(field: &Field, coefficients: &[Scalar], vectors: impl Iterator<Item = &'a [Scalar]>) -> Vec<Scalar> {
    let mut sum = Vec::new();
    coefficients.iter().zip(vectors).for_each(|(c, vector)| field.add_multiple(&mut sum, c, vector));
    sum
}

fn minimal_polynomial(field: &Field, matrix: &[Scalar], size: usize) -> Option<Vec<Scalar>> {
    let identity = (0..size * size).map(|at| field.element((at % (size + 1) == 0).into())).collect();
    let next = |power: &Vec<Scalar>| {
        Some(power.chunks(size).flat_map(|row| combined(field, row, matrix.chunks(size))).collect())
    };
    let mut span = Span::default();
    std::iter::successors(Some(identity), next).find_map(|power| span.relation(field, &power))
}

/// An h with g(h) = 0 modulo each of some irreducible polynomials, by the Chinese remainder theorem.
fn common_root(field: &Field, g: &[Scalar], primes: &[Vec<Scalar>]) -> Option<Vec<Scalar>> {
    let (mut h, mut modulus) = (Vec::new(), vec![Scalar::one()]);
    for prime in primes {
        let mut extension = field.clone();
        extension.root(prime, "")?;
        let own = match extension.clone().within(Reach::Itself).root(g, "")? {
            Scalar::Algebraic(_, coefficients) => coefficients,
            Scalar::Number(_) => return None,
        };
        let inverse = field.inverse_modulo(&field.divide(&modulus, prime).1, prime);
        let step = field.divide(&field.product(&field.difference(&own, &h), &inverse), prime).1;
        (h, modulus) = (field.sum(&h, &field.product(&step, &modulus)), field.product(&modulus, prime));
    }
    Some(h)
}

/// A monic quadratic g with no root, and an h for which g(h) is nilpotent modulo a minimal polynomial.
fn quadratic(field: &Field, base: &Base, minimal: &[Scalar]) -> Option<[Vec<Scalar>; 2]> {
    let monic = |f: &[Scalar]| field.scaled(&field.inverse(&f[f.len() - 1]), f);
    let primes: Vec<_> = field.factors(minimal)?.iter().map(|factor| monic(&factor.polynomial)).collect();
    if primes.iter().any(|prime| prime.len().is_multiple_of(2)) {
        return None;
    } else if let [g] = &primes[..]
        && is_rootless(field, base, g)
    {
        return Some([g.clone(), vec![Scalar::zero(), Scalar::one()]]);
    }
    // A finite field has one quadratic extension, so there the first quadratic with no root will do.
    let mut random = fastrand::Rng::with_seed(2);
    let other = |n: u64| {
        let q = if field.order().is_some() { random.u64(..) } else { 1 + n / 2 };
        vec![field.element(q), field.element(n % 2), Scalar::one()]
    };
    let own: Vec<_> = primes.iter().filter(|prime| prime.len() == 3).take(1).cloned().collect();
    let others = if own.is_empty() { QUADRATICS } else { 0 };
    let mut candidates = own.into_iter().chain((0..others).map(other)).filter(|g| is_rootless(field, base, g));
    candidates.find_map(|g| common_root(field, &g, &primes).map(|h| [g, h]))
}

fn is_rootless(field: &Field, base: &Base, g: &[Scalar]) -> bool {
    let factors = field.factors(g).unwrap_or_default();
    matches!(&factors[..], [factor] if factor.polynomial.len() == 3 && g.len() == 3 && base.count(factor) == 1)
}

/// A map a, with what [`quadratic`] gives for its matrix.
struct Start {
    map: Vec<Element>,
    g: Vec<Scalar>,
    h: Vec<Scalar>,
}

impl<'a> Local<'a> {
    /// Of a jet. Its maps can do with linear images, unless a relation has a linear term.
    pub fn may_have_a_pairing(&self, base: &Base) -> Searched<bool> {
        let has_linear_term = self.relations.iter().flat_map(Element::terms).any(|(m, _)| m.degree() == 1);
        let levels: Vec<_> = self.levels().skip(1).take(if has_linear_term { 2 } else { 1 }).collect();
        Ok(self.start(base, &levels, &self.linear_forms(&levels)?)?.is_some())
    }

    /// Images of low degree are tried first. In a graded ring the linear ones are enough.
    pub fn pairing(&self, base: &Base) -> Searched<Option<Pairing>> {
        let most = if self.is_series { MOST_DEGREE } else { usize::MAX };
        for degree in std::iter::successors(Some(1), |degree| Some(2 * degree)).take_while(|&degree| degree <= most) {
            let levels: Vec<_> = self.levels().skip(1).take(degree).collect();
            let forms = self.linear_forms(&levels)?;
            if let Some(start) = self.start(base, &levels, &forms)?
                && let Some(pairing) = self.lifted(self.approximation(&start, &forms)?, degree)?
            {
                return Ok(Some(pairing));
            } else if levels.len() < degree {
                break;
            }
        }
        Ok(None)
    }

    fn linear_forms(&self, levels: &[Vec<Powers>]) -> Searched<LinearForms<'a>> {
        let rows: Vec<_> = self.variables().into_iter().map(|variable| vec![variable]).collect();
        Ok(LinearForms::of(self, self.solutions(&rows, levels, usize::MAX)?.concat()))
    }

    fn start(&self, base: &Base, levels: &[Vec<Powers>], forms: &LinearForms) -> Searched<Option<Start>> {
        let (field, size) = (&self.ring.field, forms.variables.len());
        if size == 0 || !size.is_multiple_of(2) || !forms.socle.len().is_multiple_of(2) {
            return Ok(None);
        }
        let (mut maps, mut span) = (self.solutions(&self.syzygies(), levels, usize::MAX)?, Span::default());
        maps.retain(|map| span.insert(field, &forms.matrix(map)));
        if maps.len() < 2 {
            return Ok(None);
        }
        let matrices: Vec<_> = maps.iter().map(|map| forms.matrix(map)).collect();
        let mut random = fastrand::Rng::with_seed(1);
        let bound = if field.order().is_some() { u64::MAX } else { 8 };
        for trial in 0..maps.len() + COMBINATIONS {
            self.budget.check()?;
            let weight = |index| if trial < maps.len() { u64::from(index == trial) } else { random.u64(..bound) };
            let weights: Vec<_> = (0..maps.len()).map(weight).map(|n| field.element(n)).collect();
            let matrix = combined(field, &weights, matrices.iter().map(Vec::as_slice));
            count_work(size.pow(3));
            if let Some([g, h]) = minimal_polynomial(field, &matrix, size).and_then(|f| quadratic(field, base, &f)) {
                let terms = weights.into_iter().map(|c| self.ring.constant(c)).zip(maps.iter().map(Vec::as_slice));
                return Ok(Some(Start { map: self.sum_of_maps(&Vec::from_iter(terms))?, g, h }));
            }
        }
        Ok(None)
    }

    /// The map h(a), changed on the socle so that it sends s to s′ and s′ to −q·s − p·s′ for each pair of its basis.
    /// Then θ² + pθ + q is nilpotent on m/m².
    fn approximation(&self, Start { map, g, h }: &Start, forms: &LinearForms) -> Searched<Pairing> {
        let (ring, identity) = (self.ring, self.variables());
        let mut images = vec![Element::default(); identity.len()];
        for c in h.iter().rev() {
            let higher = self.composed(map, &images)?;
            images = self.sum_of_maps(&[(ring.integer(1), &higher), (ring.constant(c.clone()), &identity)])?;
        }
        let [q, p] = [0, 1].map(|degree| ring.constant(g[degree].clone()));
        let mut changes = Vec::new();
        for [s, partner] in forms.socle.as_chunks().0 {
            let back = ring.sub(&Element::default(), &self.dot([(&q, s), (&p, partner)]));
            changes.push(ring.sub(partner, &self.apply(&images, s)?));
            changes.push(ring.sub(&back, &self.apply(&images, partner)?));
        }
        for (image, variable) in images.iter_mut().zip(&identity) {
            let weights: Vec<_> = forms.coordinates(variable).into_iter().map(|c| ring.constant(c)).collect();
            *image = ring.add(image, &self.dot(weights.iter().zip(&changes)));
        }
        Ok(Pairing { images, p, q })
    }

    /// Newton's step takes (2θ + p)·e / (p² − 4q) from θ, where e = θ² + pθ + q, and leaves a multiple of e² for e.
    /// In power series that need not end, so there θ may keep an equation whose coefficients are not constant.
    fn lifted(&self, Pairing { mut images, p, q }: Pairing, degree: usize) -> Searched<Option<Pairing>> {
        let (ring, identity) = (self.ring, self.variables());
        let discriminant = ring.sub(&ring.mul(&p, &p), &ring.mul(&ring.integer(4), &q));
        let factor = ring.constant(ring.field.neg(&ring.field.inverse(&constant_term(&discriminant))));
        for _ in 0..NEWTON_STEPS {
            let square = self.composed(&images, &images)?;
            let error =
                self.sum_of_maps(&[(ring.integer(1), &square), (p.clone(), &images), (q.clone(), &identity)])?;
            if error.iter().all(Element::is_zero) {
                return Ok(Some(Pairing { images, p, q }));
            } else if self.is_series && images.iter().any(|image| image.degree() > 2 * degree) {
                break;
            } else if self.is_series
                && let Some(pairing) = self.with_any_equation(&images, &square, 2 * degree)?
            {
                return Ok(Some(pairing));
            }
            let (twice, of_error) = (ring.mul(&factor, &ring.integer(2)), self.composed(&images, &error)?);
            images =
                self.sum_of_maps(&[(ring.integer(1), &images), (twice, &of_error), (ring.mul(&factor, &p), &error)])?;
        }
        Ok(None)
    }

    /// Let a·θ² + b·θ + c = 0, with a unit among a, b and c. As θ is no scalar on m/m², a is one. And a·θ satisfies
    /// X² + b·X + a·c.
    fn with_any_equation(&self, images: &[Element], square: &[Element], degree: usize) -> Searched<Option<Pairing>> {
        let row = |(v, variable): (usize, Element)| vec![variable, images[v].clone(), square[v].clone()];
        let rows: Vec<_> = self.variables().into_iter().enumerate().map(row).collect();
        let solutions = self.solutions(&rows, &Vec::from_iter(self.levels().take(degree + 1)), 1)?;
        let Some([c, b, a]) = solutions.first().map(Vec::as_slice) else { return Ok(None) };
        let (images, q) = (self.sum_of_maps(&[(a.clone(), images)])?, self.combination([(a, c)])?);
        Ok(Some(Pairing { images, p: b.clone(), q }))
    }
}
