//! The local factors of an algebra, and bases that follow the powers of their maximal ideals.

use super::*;

/// Equations to take for new parameters, where the one first tried turned out to have this factor.
pub type Factors = FxHashMap<Variable, Poly>;

/// Runs a search that adjoins roots to `root`, and again whenever the equation of one turns out to have a factor.
pub fn with_factors<T>(root: &State, mut job: impl FnMut(&Factors) -> Searched<T>) -> Searched<T> {
    let mut factors = Factors::default();
    loop {
        match job(&factors) {
            Err(Stop::Factor(s, factor)) if s >= root.context.parameters => {
                factors.retain(|&earlier, _| earlier <= s);
                if factors.insert(s, factor.clone()) == Some(factor) {
                    return stuck(REDUCIBLE);
                }
            }
            result => return result,
        }
    }
}

/// A local factor of an ideal.
pub struct LocalFactor {
    /// A unit of the factor, then generators of its maximal ideal, then products of two, and so on.
    pub basis: Vec<Vector>,
    /// The other factors, as ideals.
    pub others: Vec<Span>,
}

impl Position {
    /// Whether multiplication never leads to an earlier basis element.
    pub fn is_triangular(&self) -> bool {
        pairs(self.rank()).all(|(i, j)| self.product(i, j).first().is_none_or(|entry| entry.0 >= j))
    }

    pub fn begins_with_one(&self) -> bool {
        (0..self.rank()).all(|j| matches!(&self.product(0, j)[..], [(k, _)] if *k == j))
    }

    /// The least degrees that the products allow, if they rise along the basis.
    fn least_degrees(&self) -> Option<Vec<usize>> {
        let mut degrees: Vec<usize> = (0..self.rank()).map(|i| i.min(1)).collect();
        for (i, j) in pairs(self.rank()) {
            for &(k, _) in self.product(i, j) {
                if k < j || i > 0 && k == j {
                    return None;
                }
                degrees[k] = degrees[k].max(degrees[i] + degrees[j]).min(self.rank());
            }
        }
        (degrees.is_sorted() && degrees.last().is_some_and(|&top| top < self.rank())).then_some(degrees)
    }
}

impl State {
    /// Gives the basis its degrees if it follows the powers of a maximal ideal as it is. Unless `generic`,
    /// nothing is assumed for that.
    pub fn grade(&mut self, generic: bool) -> Searched<bool> {
        let position = &self.position;
        if position.degrees.is_some() {
            return Ok(true);
        }
        let Some(degrees) = position.least_degrees() else { return Ok(false) };
        let mut chosen = Vec::new();
        for (k, &degree) in degrees.iter().enumerate().filter(|(_, degree)| **degree > 1) {
            let of_degree = |d: usize| degrees.partition_point(|&e| e < d)..degrees.partition_point(|&e| e <= d);
            let products = of_degree(1).flat_map(|i| of_degree(degree - 1).map(move |j| (i, j)));
            let alone =
                |&(i, j): &(usize, usize)| position.product(i, j).iter().all(|e| e.0 == k || degrees[e.0] > degree);
            let giving =
                products.filter(alone).filter_map(|(i, j)| Some((i, j, entry(position.product(i, j), k)?.clone())));
            match giving.min_by_key(|(_, _, p)| (!self.context.is_unit(p), p.terms().len())) {
                Some(product) if generic || self.context.is_unit(&product.2) => chosen.push(product),
                _ => return Ok(false),
            }
        }
        let products =
            chosen.into_iter().map(|(i, j, p)| Ok((i, j, self.context.assume(&p)?))).collect::<Searched<_>>()?;
        self.steps.push(Step::Grade { degrees: degrees.clone(), products });
        self.position.degrees = Some(degrees);
        Ok(true)
    }

    pub fn whole_ring(&self) -> Searched<Span> {
        Span::of(&self.context, (0..self.position.rank()).map(basis_vector))
    }

    /// The polynomial in s with these coefficients, scaled so that the leading one is free of roots.
    fn polynomial_in(&self, s: Variable, coefficients: Vector) -> Searched<Poly> {
        let degree = coefficients.last().map_or(0, |entry| entry.0);
        Ok(self.univariate(s, self.context.rationalised(coefficients, degree)?))
    }

    /// Multiplication by bᵢ − s, for an eigenvalue s of bᵢ on a vector. An irrational s is a new parameter.
    fn singular_operator(&mut self, i: usize, start: &Vector, factors: &Factors) -> Searched<Vec<Vector>> {
        let (k, rank, s) = (self.k().clone(), self.position.rank(), self.context.parameters);
        let mut operator = self.position.multiples(&k, &basis_vector(i));
        let powers = std::iter::successors(Some(start.clone()), |v| Some(k.apply(&operator, v)));
        let relation =
            relations(&self.context, rank, powers.zip((0..=rank).map(basis_vector))).next().unwrap_or(Ok(vec![]))?;
        let minimal = self.polynomial_in(s, relation)?;
        let Some(mut equation) = k.least_factor(&minimal, s) else {
            return stuck("an element has no minimal polynomial");
        };
        if equation.degree(s) > 1 {
            if let Some(factor) = factors.get(&s) {
                let coefficients = factor.coefficients(s).into_iter().enumerate();
                equation = self.polynomial_in(s, coefficients.filter(|(_, c)| !c.is_zero()).collect())?;
            }
            self.adjoin_root(equation)?;
            equation = Poly::ZERO;
        }
        let (scale, shift) = match equation.is_zero() {
            true => (Poly::one(), k.negative(&Poly::variable(s))),
            false => (equation.coefficient(s, 1), equation.coefficient(s, 0)),
        };
        for (j, row) in operator.iter_mut().enumerate() {
            *row = k.scaled(&scale, row);
            k.add_scaled(row, &shift, &basis_vector(j));
        }
        self.context.reduce_block(&mut operator);
        Ok(operator)
    }

    /// Narrows an ideal, itself a ring, to generalised eigenspaces until what is left is local.
    pub fn local_factor(&mut self, mut ideal: Span, factors: &Factors, budget: Budget) -> Searched<LocalFactor> {
        let (k, rank) = (self.k().clone(), self.position.rank());
        let (mut nilpotent, mut others) = (Vec::<Vec<Vector>>::new(), Vec::new());
        let image = |state: &Self, operators: &[Vec<Vector>], span: &Span| {
            Span::of(&state.context, operators.iter().flat_map(|n| span.basis().map(|v| k.apply(n, v))))
        };
        for i in 0..rank {
            if image(self, &nilpotent, &ideal)?.dimension() + 1 >= ideal.dimension() {
                break;
            }
            let operator = self.singular_operator(i, &ideal.basis().next().cloned().unwrap_or_default(), factors)?;
            let (mut stable, mut power) = (ideal.clone(), 0);
            loop {
                budget.check()?;
                let next = image(self, std::slice::from_ref(&operator), &stable)?;
                if next.dimension() == stable.dimension() {
                    break;
                }
                (stable, power) = (next, power + 1);
            }
            if stable.dimension() > 0 {
                let tagged =
                    ideal.basis().map(|v| ((0..power).fold(v.clone(), |v, _| k.apply(&operator, &v)), v.clone()));
                ideal = Span::of(&self.context, relations(&self.context, rank, tagged).collect::<Searched<Vec<_>>>()?)?;
                others.push(stable);
            }
            nilpotent.push(operator);
        }
        let mut powers = vec![ideal];
        while let Some(last) = powers.last().filter(|last| last.dimension() > 0 && powers.len() <= rank) {
            budget.check()?;
            powers.push(image(self, &nilpotent, last)?);
        }
        // Each level is filled with products of the level before, modulo the next power.
        let (mut basis, mut generators, mut level) = (Vec::new(), Vec::<Vector>::new(), Vec::<Vector>::new());
        for (degree, pair) in powers.windows(2).enumerate() {
            let candidates: Vec<Vector> = match degree {
                0 | 1 => pair[0].basis().cloned().collect(),
                _ => level.iter().flat_map(|f| generators.iter().map(|g| self.position.multiply(&k, f, g))).collect(),
            };
            level = self.independent(candidates, pair[1].clone())?;
            if degree == 1 {
                generators = level.clone();
            }
            basis.extend(level.iter().cloned());
        }
        Ok(LocalFactor { basis, others })
    }

    /// Candidates that extend a span, those first that do so with the simplest determinant.
    fn independent(&self, candidates: Vec<Vector>, mut span: Span) -> Searched<Vec<Vector>> {
        let mut candidates: Vec<Vector> = candidates.into_iter().map(|v| self.context.simplified(v)).collect();
        candidates.sort_by_key(|v| {
            v.iter().map(|(_, p)| p.terms().len() + usize::from(!self.context.is_unit(p))).sum::<usize>()
        });
        let mut chosen = Vec::new();
        for vector in candidates {
            if span.insert(&self.context, vector.clone())? {
                chosen.push(vector);
            }
        }
        chosen.sort_by_key(|v| v.first().map(|entry| entry.0));
        Ok(chosen)
    }

    /// The part of b₀ in the other factors: a unit there, and zero in this one. Its last coordinate has no root.
    pub fn complement(&self, factor: &LocalFactor) -> Searched<Vector> {
        let others = factor.others.iter().flat_map(Span::basis).map(|v| (v.clone(), v.clone()));
        let untagged = factor.basis.iter().cloned().chain([basis_vector(0)]).map(|v| (v, vec![]));
        let part =
            relations(&self.context, self.position.rank(), others.chain(untagged)).next().unwrap_or(Ok(vec![]))?;
        let leading = part.last().map_or(0, |entry| entry.0);
        self.context.rationalised(part, leading)
    }
}
