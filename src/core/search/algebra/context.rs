//! What is known of the parameters in one case.
//!
//! The search works at the generic point of a case: a polynomial that the chain does not reduce to zero is
//! taken to be non-zero. That becomes a hypothesis of the proof, and whoever asked looks at its zeros next.

use dashu_base::Gcd;

use super::*;

#[derive(Clone, Default)]
pub struct Context {
    pub k: Coefficients,
    pub modulus: Option<Fact>,
    pub parameters: Variable,
    /// Parameters below this one belong to the caller: conditions on them alone are handed up, not split.
    pub outer: Variable,
    /// Equations solved for a parameter, in the order in which they were substituted.
    pub solved: Vec<Link>,
    /// A triangular set, by rising parameter. Each parameter is the greatest of its equation.
    pub chain: Vec<Link>,
    /// Equations that are in neither list yet. They are reduced by both.
    pub pending: Vec<Fact>,
    /// Reduced, primitive and as far as possible irreducible.
    pub nonzero: Vec<Fact>,
    /// What has been taken to be non-zero since the last fork.
    pub assumed: Vec<Poly>,
}

/// multiplier·p = Σ sum + remainder, where the multiplier is Π factors / inverse.
pub struct Reduction {
    pub multiplier: Poly,
    pub unit: Unit,
    pub sum: Vec<(Poly, Fact)>,
    pub remainder: Poly,
}

impl Context {
    pub fn new_parameter(&mut self) -> Variable {
        self.parameters += 1;
        self.parameters - 1
    }

    /// In the order of division.
    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.solved.iter().chain(self.chain.iter().rev())
    }

    /// The same, for a rule that computes modulo them.
    pub fn modulo(&self) -> Vec<Link> {
        self.links().cloned().collect()
    }

    pub fn is_outer(&self, p: &Poly) -> bool {
        p.greatest_variable().is_none_or(|v| v < self.outer)
    }

    pub fn reduce(&self, p: &Poly) -> Reduction {
        let k = &self.k;
        let unit = Unit { factors: vec![], inverse: IBig::ONE };
        let mut done = Reduction { multiplier: Poly::one(), unit, sum: vec![], remainder: k.reduced(p) };
        for link in self.links() {
            if done.remainder.degree(link.parameter) >= link.degree() {
                let (power, quotient, remainder) =
                    k.pseudo_divide(&done.remainder, link.equation.poly(), link.parameter);
                let scale = k.power(&link.equation.poly().leading_coefficient(link.parameter), power);
                for term in &mut done.sum {
                    term.0 = k.mul(&term.0, &scale);
                }
                done.sum.push((quotient, link.equation.clone()));
                done.unit.factors.extend((0..power).flat_map(|_| link.leading.factors.iter().cloned()));
                done.unit.inverse = k.residue(done.unit.inverse * link.leading.inverse.pow(power));
                (done.multiplier, done.remainder) = (k.mul(&done.multiplier, &scale), remainder);
            }
        }
        done
    }

    pub fn reduce_block(&self, block: &mut [Vector]) {
        for link in self.links() {
            self.k.pseudo_divide_block(block, link.equation.poly(), link.parameter);
        }
    }

    /// The vector in lowest terms, and the common factor that was cancelled.
    fn cancelled(&self, vector: Vector) -> (Vector, Poly) {
        let mut block = [vector];
        self.reduce_block(&mut block);
        let common = self.k.make_primitive(&mut block);
        let [vector] = block;
        (vector, common)
    }

    /// A vector up to a factor, in lowest terms. For use outside proofs.
    pub fn simplified(&self, vector: Vector) -> Vector {
        self.cancelled(vector).0
    }

    /// As `simplified`, but a common factor that is a zero divisor stops the search with a factor of the chain.
    pub fn in_lowest_terms(&self, vector: Vector) -> Searched<Vector> {
        let (vector, common) = self.cancelled(vector);
        self.require_regular(&common).map(|()| vector)
    }

    /// Divides out what is known to be non-zero.
    pub fn strip(&self, p: &Poly) -> (Vec<Fact>, Poly) {
        let (mut factors, mut rest) = (Vec::new(), p.clone());
        for fact in &self.nonzero {
            while let Some(quotient) = self.k.quotient(&rest, fact.poly()).filter(|q| !q.is_zero()) {
                factors.push(fact.clone());
                rest = quotient;
            }
        }
        (factors, rest)
    }

    pub fn is_invertible(&self, p: &Poly) -> bool {
        p.as_constant().is_some_and(|c| self.k.inverse(c).is_some())
    }

    pub fn is_unit(&self, p: &Poly) -> bool {
        self.is_invertible(p) || self.is_invertible(&self.strip(p).1)
    }

    /// The distinct factors of a non-zero polynomial, integers included.
    pub fn factors(&self, p: &Poly) -> Searched<Vec<Poly>> {
        let mut integers = Vec::new();
        if self.k.is_integers() {
            integers = rough_factors(&self.k.content([p]));
            integers.dedup();
        } else if let Some((_, leading)) = p.terms().first().filter(|term| self.k.inverse(&term.1).is_none()) {
            return Err(Stop::Divisor(leading.gcd(&self.k.modulus).into()));
        }
        Ok(integers.into_iter().map(Poly::constant).chain(self.k.factors(p)).collect())
    }

    /// The factors of p that are not known to be non-zero.
    pub fn doubts(&self, p: &Poly) -> Searched<Vec<Poly>> {
        if self.is_invertible(p) { Ok(vec![]) } else { self.factors(&self.strip(p).1) }
    }

    /// Takes a reduced polynomial to be non-zero.
    pub fn assume(&mut self, p: &Poly) -> Searched<Unit> {
        if p.is_zero() {
            return stuck("a polynomial that was taken to be non-zero vanishes");
        }
        let (mut factors, mut rest) = if self.is_invertible(p) { (vec![], p.clone()) } else { self.strip(p) };
        while !self.is_invertible(&rest) {
            for factor in self.factors(&rest)? {
                let fact = Fact::nonzero(factor.clone());
                while let Some(quotient) = self.k.quotient(&rest, &factor) {
                    factors.push(fact.clone());
                    rest = quotient;
                }
                self.nonzero.push(fact);
                self.assumed.push(factor);
            }
        }
        let inverse = rest.as_constant().and_then(|c| self.k.inverse(c)).unwrap_or(IBig::ONE);
        Ok(Unit { factors, inverse })
    }

    /// Takes a polynomial to be non-zero that need not be reduced.
    pub fn assume_unreduced(&mut self, p: &Poly) -> Searched<Unit> {
        let reduction = self.reduce(p);
        if reduction.sum.is_empty() {
            return self.assume(&reduction.remainder);
        }
        let Unit { factors, inverse } = self.assume(&reduction.remainder)?;
        let identity = Refutation { product: factors, sum: self.scaled_sum(reduction.sum, &-&inverse) };
        let fact = Fact::divisor(p.clone(), self.k.scale(&reduction.multiplier, &inverse), identity);
        Ok(Unit { factors: vec![fact], inverse: IBig::ONE })
    }

    pub fn scaled_sum(&self, sum: Vec<(Poly, Fact)>, scalar: &IBig) -> Vec<(Poly, Fact)> {
        sum.into_iter().map(|(cofactor, fact)| (self.k.scale(&cofactor, scalar), fact)).collect()
    }

    /// The contradiction between an equation and taking its polynomial to be non-zero.
    pub fn refute(&mut self, equation: &Fact) -> Searched<Refutation> {
        let Unit { factors, inverse } = self.assume(equation.poly())?;
        Ok(Refutation { product: factors, sum: vec![(Poly::constant(inverse), equation.clone())] })
    }

    /// p = 0, where Π product · p − Σ sum reduces to zero.
    pub fn conclude(&self, p: Poly, mut product: Vec<Fact>, mut sum: Vec<(Poly, Fact)>) -> Searched<Fact> {
        let k = &self.k;
        if self.links().next().is_some() {
            let left = product.iter().fold(p.clone(), |left, fact| k.mul(&left, fact.poly()));
            let difference = sum.iter().fold(left, |rest, (c, fact)| k.sub(rest, &k.mul(c, fact.poly())));
            let reduction = self.reduce(&difference);
            if !reduction.remainder.is_zero() {
                return stuck("an identity fails modulo the equations of a case");
            }
            let scaled = sum.into_iter().map(|(c, fact)| (k.mul(&c, &reduction.multiplier), fact));
            sum = self.scaled_sum(scaled.chain(reduction.sum).collect(), &reduction.unit.inverse);
            product.extend(reduction.unit.factors);
        }
        Ok(Fact::combination(p, product, sum))
    }

    /// Reduces the other facts after the modulus or the links have changed. Returns a contradiction if one shows.
    pub fn refresh(&mut self) -> Searched<Option<Refutation>> {
        for equation in std::mem::take(&mut self.pending) {
            self.add_pending(equation);
        }
        let mut changed = Vec::new();
        for fact in std::mem::take(&mut self.nonzero) {
            let reduction = self.reduce(fact.poly());
            if reduction.remainder == *fact.poly() && (self.k.is_integers() || fact.poly().as_constant().is_none()) {
                self.nonzero.push(fact);
            } else {
                changed.push((fact, reduction));
            }
        }
        for (fact, Reduction { unit, sum, remainder, .. }) in changed {
            let product = [unit.factors, vec![fact]].concat();
            let identity = Refutation { product, sum: self.scaled_sum(sum, &unit.inverse) };
            if remainder.is_zero() {
                return Ok(Some(identity));
            }
            for factor in self.doubts(&remainder)? {
                if let Some(cofactor) = self.k.quotient(&remainder, &factor) {
                    let cofactor = self.k.scale(&cofactor, &unit.inverse);
                    self.nonzero.push(Fact::divisor(factor, cofactor, identity.clone()));
                }
            }
        }
        Ok(None)
    }

    pub fn add_pending(&mut self, equation: Fact) {
        let Reduction { multiplier, sum, remainder, .. } = self.reduce(equation.poly());
        if remainder.is_zero() || self.pending.iter().any(|known| *known.poly() == remainder) {
            return;
        }
        if remainder == *equation.poly() {
            self.pending.push(equation);
        } else {
            let sum = [self.scaled_sum(sum, &IBig::NEG_ONE), vec![(multiplier, equation)]].concat();
            self.pending.push(Fact::combination(remainder, vec![], sum));
        }
    }

    /// Euclid's algorithm on p and a link's equation: (a, r) with a·p = r at the generic point and r free of the
    /// link's parameter. If they share a factor, stops with it.
    pub fn bezout(&self, p: &Poly, link: &Link) -> Searched<(Poly, Poly)> {
        let (k, s) = (&self.k, link.parameter);
        let lower = Self {
            k: k.clone(),
            outer: self.outer,
            chain: self.chain.iter().filter(|l| l.parameter < s).cloned().collect(),
            ..Self::default()
        };
        let part = |pair: &Vector, index| entry(pair, index).cloned().unwrap_or_default();
        let mut high: Vector = vec![(0, k.reduced(link.equation.poly()))];
        let mut low: Vector = vec![(0, p.clone()), (1, Poly::one())];
        while part(&low, 0).degree(s) > 0 {
            let divisor = part(&low, 0);
            let (power, quotient, _) = k.pseudo_divide(&part(&high, 0), &divisor, s);
            let mut next = k.scaled(&k.power(&divisor.leading_coefficient(s), power), &high);
            k.add_scaled(&mut next, &k.negative(&quotient), &low);
            if entries(std::slice::from_ref(&next)).any(|p| p.terms().len() > 20_000) {
                return stuck("a resultant is too large");
            }
            let mut next = [next];
            lower.reduce_block(&mut next);
            // What divides both a remainder and its cofactor divides the equation too.
            let common = if entry(&next[0], 0).is_some() { k.make_primitive(&mut next) } else { divisor };
            if common.degree(s) > 0 {
                let content = k.common_divisor(&common.coefficients(s));
                lower.require_regular(&common.leading_coefficient(s))?;
                return Err(Stop::Factor(s, k.primitive(&k.quotient(&common, &content).unwrap_or(common))));
            }
            lower.require_regular(&common)?;
            let [next] = next;
            high = std::mem::replace(&mut low, next);
        }
        Ok((part(&low, 1), part(&low, 0)))
    }

    /// p ≠ 0, by taking a multiple of it to be non-zero that is free of the link's parameter.
    pub fn invert(&mut self, p: &Poly, link: &Link) -> Searched<Fact> {
        let (cofactor, value) = self.bezout(p, link)?;
        let mut reduction = self.reduce(&self.k.sub(self.k.mul(&cofactor, p), &value));
        if !reduction.remainder.is_zero() {
            // Euclid's algorithm has cancelled a zero divisor in the outer parameters.
            Self { outer: 0, ..self.clone() }.bezout(p, link)?;
            return stuck("a resultant fails modulo the equations of a case");
        }
        // The multiplier is a unit, so it may join the product without being factored.
        let Unit { factors, inverse } = self.assume(&value)?;
        let inverse = self.k.residue(inverse * &reduction.unit.inverse);
        reduction.unit.factors.extend(factors);
        let own = self.k.scale(&self.k.mul(&reduction.multiplier, &cofactor), &inverse);
        let sum = self.scaled_sum(reduction.sum, &-inverse);
        Ok(Fact::divisor(p.clone(), own, Refutation { product: reduction.unit.factors, sum }))
    }

    /// Stops with a factor of an inner link if p vanishes on a part of the generic points.
    pub fn require_regular(&self, p: &Poly) -> Searched<()> {
        let mut p = p.clone();
        for link in self.chain.iter().rev().filter(|link| link.parameter >= self.outer) {
            if p.degree(link.parameter) > 0 {
                p = self.bezout(&p, link)?.1;
            }
        }
        Ok(())
    }
}
