//! The powers of an element of a table, as the certificate's rules compute them, and elements that may generate it.

use dashu_base::Gcd;

use super::*;

/// Random elements that are tried over a finite field, where few elements may generate.
const RANDOM_ELEMENTS: usize = 24;

/// The vectors gᵏ·start·b₀, where g multiplies as the element does in the table, over the denominator.
#[derive(Clone)]
pub struct Powers {
    pub element: Vector,
    pub start: Poly,
    pub denominator: Poly,
    pub vectors: Vec<Vector>,
}

fn are_integers(block: &[Vector]) -> bool {
    entries(block).all(|p| p.as_constant().is_some())
}

/// All the coordinates of a vector of integers.
pub fn integers(vector: &Vector, rank: usize) -> Vec<IBig> {
    let mut dense = vec![IBig::ZERO; rank];
    vector.iter().for_each(|(i, p)| dense[*i] = p.as_constant().cloned().unwrap_or_default());
    dense
}

impl State {
    /// The image of a vector, reduced by the monic equations.
    pub fn image(&self, multiples: &[Vector], vector: &Vector) -> Vector {
        let (k, mut image) = (self.k(), [self.k().apply(multiples, vector)]);
        for Link { equation, parameter, .. } in self.context.links() {
            if k.reduced(&equation.poly().leading_coefficient(*parameter)).is_one() {
                k.pseudo_divide_block(&mut image, equation.poly(), *parameter);
            }
        }
        let [image] = image;
        image
    }

    /// In a table of integers the denominator is that of the table, and the start is the least that clears it.
    pub fn powers(&self, element: &Vector, count: usize) -> Powers {
        let (k, multiples) = (self.k(), self.position.multiples(self.k(), element));
        let scale = entry(self.position.product(0, 0), 0).and_then(Poly::as_constant);
        let denominator = scale.filter(|_| k.is_integers() && are_integers(&multiples)).cloned().unwrap_or(IBig::ONE);
        let (mut vectors, mut lacking) = (vec![basis_vector(0)], vec![IBig::ONE]);
        while vectors.len() < count {
            let mut next = [self.image(&multiples, &vectors[vectors.len() - 1])];
            let mut common = IBig::ONE;
            if !denominator.is_one() {
                common = k.content(entries(&next)).gcd(&denominator).into();
                next =
                    k.divided(&next, &Poly::constant(common.clone())).and_then(|v| v.try_into().ok()).unwrap_or(next);
            }
            lacking.push(&denominator / common);
            vectors.extend(next);
        }
        let mut start = IBig::ONE;
        for (vector, lacking) in vectors.iter_mut().zip(lacking).rev() {
            *vector = k.scaled(&Poly::constant(start.clone()), vector);
            start *= lacking;
        }
        let [start, denominator] = [start, denominator].map(Poly::constant);
        Powers { element: element.clone(), start, denominator, vectors }
    }

    /// What a rule needs to compute them again.
    pub fn evidence_of_powers(&mut self, powers: &Powers) -> Searched<Deferred<format::Powers>> {
        let Powers { element, start, denominator, .. } = powers.clone();
        let (unit, modulo) = (self.context.assume(&self.context.k.mul(&start, &denominator))?, self.context.modulo());
        Ok(Box::new(move |numbering| format::Powers {
            element: vector_text(&element),
            start: text(&start),
            denominator: text(&denominator),
            nonzero: numbering.unit(&unit),
            modulo: numbering.divisions(&modulo),
        }))
    }

    /// The minimal polynomial in the first variable, from the powers up to its degree.
    pub fn minimal_polynomial(&self, powers: &Powers) -> Searched<Poly> {
        let tagged = powers.vectors.iter().cloned().zip((0..).map(basis_vector));
        let relation = relations(&self.context, self.position.rank(), tagged).next().unwrap_or(Ok(vec![]))?;
        Ok(self.univariate(FIRST_VARIABLE, relation))
    }

    /// The polynomial in one variable with these coefficients.
    pub fn univariate(&self, variable: Variable, coefficients: Vector) -> Poly {
        let k = self.k();
        let term = |(e, c): (usize, Poly)| k.times_term(&c, &Monomial::power(variable, e as u16), &IBig::ONE);
        coefficients.into_iter().map(term).fold(Poly::ZERO, |sum, term| k.add(sum, term))
    }

    /// The degree of an element's minimal polynomial. A large prime stands in for characteristic 0.
    pub fn degree_of(&self, element: &Vector) -> Searched<usize> {
        let (k, rank) = (self.k(), self.position.rank());
        let multiples = self.position.multiples(k, element);
        if let Some(residues) = Residues::of(&k.modulus).filter(|_| are_integers(&multiples)) {
            let row = |vector| integers(vector, rank).iter().map(|n| residues.image(n)).collect();
            return Ok(residues.degree(&multiples.iter().map(row).collect::<Vec<_>>()));
        }
        let (mut span, mut power) = (Span::default(), basis_vector(0));
        while span.insert(&self.context, power.clone())? {
            power = self.context.simplified(k.apply(&multiples, &power));
        }
        Ok(span.dimension())
    }

    /// Basis elements that generate the ring: those after b₀ that no product of earlier ones ends in.
    pub fn generators(&self) -> Vec<usize> {
        let mut is_product = vec![false; self.position.rank()];
        for (i, j) in pairs(is_product.len()) {
            if let Some(&(last, _)) = self.position.product(i, j).last().filter(|last| last.0 > j) {
                is_product[last] = true;
            }
        }
        (1..is_product.len()).filter(|&i| !is_product[i]).collect()
    }

    /// The generators, then combinations of them, and under a modulus any elements at all. Random coefficients are
    /// polynomials in the last root, if there is one.
    pub fn trial_elements(&self) -> Vec<Vector> {
        let (k, rank, generators) = (self.k(), self.position.rank(), self.generators());
        let mut trials: Vec<Vector> = generators.iter().map(|&i| basis_vector(i)).collect();
        if generators.len() > 1 {
            let weighted = |t: i8| generators.iter().zip(0..).map(move |(&i, e)| (i, IBig::from(t).pow(e)));
            trials.extend([1, 2, -3].map(|t| weighted(t).map(|(i, c)| (i, Poly::constant(c))).collect()));
            let (mut random, size) = (fastrand::Rng::with_seed(3), (rank * rank) as i64);
            let (root, degree) = self.context.chain.last().map_or((0, 1), |link| (link.parameter, link.degree()));
            let degree = if k.is_integers() { 1 } else { degree };
            let mut combination = |support: &[usize]| {
                let mut term = |e| (Monomial::power(root, e), random.i64(-size..=size).into());
                support.iter().map(|&i| (i, k.collect((0..degree).map(&mut term).collect()))).collect()
            };
            trials.extend([combination(&generators), combination(&generators)]);
            let all: Vec<usize> = (1..rank).collect();
            trials.extend((0..if k.is_integers() { 0 } else { RANDOM_ELEMENTS }).map(|_| combination(&all)));
        }
        map_entries(&mut trials, |p| k.reduced(&p));
        trials
    }

    /// An element g with R = `K[g]`, if a trial finds one. The basis begins with 1.
    pub fn primitive_element(&self) -> Searched<Option<Vector>> {
        for element in self.trial_elements() {
            if self.degree_of(&element)? == self.position.rank() {
                return Ok(Some(element));
            }
        }
        Ok(None)
    }
}
