//! The hypotheses of a case, and the rules that add to them.
//!
//! A context stands for every field K, with values for the parameters, in which the equations are zero and
//! the inequations are not.

use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::{One, Signed};

use crate::format::{Avoided, Combination, Coordinates, Division, Factors, Fields, Refutation};
use crate::{Checked, Divisor, Meter, Names, Poly, Symbol, Vector, item, reject, require, within};

pub struct Context<'a> {
    pub meter: &'a Meter<'a>,
    /// The fields that the claim speaks of. No step may need more of K.
    pub fields: Fields,
    /// An integer that is zero in K, by which all arithmetic reduces; or 0.
    pub modulus: Rc<BigInt>,
    pub parameters: usize,
    pub equations: Vec<Poly>,
    pub inequations: Vec<Poly>,
}

impl<'a> Context<'a> {
    /// Every field, with no parameter and no hypothesis. So it computes over the integers.
    pub fn new(meter: &'a Meter<'a>) -> Self {
        let (equations, inequations) = Default::default();
        Self { meter, fields: Fields::Every, modulus: Rc::default(), parameters: 0, equations, inequations }
    }

    /// A point to return to, so that no hypothesis leaks from one branch into the next.
    pub(crate) fn mark(&self) -> (Rc<BigInt>, [usize; 3]) {
        (self.modulus.clone(), [self.parameters, self.equations.len(), self.inequations.len()])
    }

    pub(crate) fn return_to(&mut self, (modulus, [parameters, equations, inequations]): (Rc<BigInt>, [usize; 3])) {
        (self.modulus, self.parameters) = (modulus, parameters);
        self.equations.truncate(equations);
        self.inequations.truncate(inequations);
    }

    /// Gives the index of the first.
    pub fn new_parameters(&mut self, count: usize) -> Checked<usize> {
        within(self.parameters.saturating_add(count), self.meter.limits.parameters, "parameters")?;
        self.parameters += count;
        Ok(self.parameters - count)
    }

    /// Reads a polynomial in the parameters that exist so far. So a new parameter has no hypothesis yet.
    pub fn read(&self, text: &str) -> Checked<Poly> {
        self.read_with_variables(text, 0)
    }

    pub fn read_with_variables(&self, text: &str, variables: usize) -> Checked<Poly> {
        Names::Numbered { parameters: self.parameters, variables }.read(self, text)
    }

    pub fn read_all(&self, texts: &[String], variables: usize) -> Checked<Vec<Poly>> {
        texts.iter().map(|text| self.read_with_variables(text, variables)).collect()
    }

    pub fn read_vector(&self, coordinates: &Coordinates, rank: usize) -> Checked<Vector> {
        require!(coordinates.is_sorted_by(|a, b| a.0 < b.0), "the coordinates of a vector are out of order");
        let mut vector = Vector::new();
        for (index, text) in coordinates {
            require!(*index < rank, "there is no basis element {index}");
            vector.insert(*index, self.read(text)?);
        }
        vector.retain(|_, entry| !entry.is_zero());
        Ok(vector)
    }

    /// Reads exactly `count` vectors.
    pub fn read_vectors(&self, vectors: &[Coordinates], count: usize, rank: usize) -> Checked<Vec<Vector>> {
        require!(vectors.len() == count, "{count} vectors needed, {} given", vectors.len());
        vectors.iter().map(|vector| self.read_vector(vector, rank)).collect()
    }

    pub fn equation(&self, index: usize) -> Checked<Poly> {
        self.reduced(item(&self.equations, index, "equation")?)
    }

    pub fn inequation(&self, index: usize) -> Checked<Poly> {
        self.reduced(item(&self.inequations, index, "inequation")?)
    }

    pub fn product_of_inequations(&self, indices: &[usize]) -> Checked<Poly> {
        indices.iter().try_fold(Poly::one(), |u, &index| self.product(&u, &self.inequation(index)?))
    }

    /// Σ cofactor·item
    pub fn combine(&self, sum: &Combination, items: &[Poly], what: &str, variables: usize) -> Checked<Poly> {
        let mut total = Poly::default();
        for (cofactor, index) in sum {
            self.add_product(&mut total, &self.read_with_variables(cofactor, variables)?, item(items, *index, what)?)?;
        }
        Ok(total)
    }

    /// p ≠ 0 follows from p = c·n₁⋯nₖ, with inequations nᵢ and an integer c coprime to the modulus.
    pub fn require_nonzero<'p>(&self, p: Option<&'p Poly>, factors: &Factors, what: &str) -> Checked<&'p Poly> {
        let Some(p) = p.filter(|p| !p.is_zero()) else { reject!("{what} is 0") };
        let mut rest = p.clone();
        for &index in factors {
            let quotient = self.quotient(&rest, &self.inequation(index)?)?;
            rest = quotient.map_or_else(|| reject!("{what}, {p}, is no multiple of inequation {index}"), Ok)?;
        }
        require!(self.is_invertible(&rest)?, "{what}, {p}, may be 0");
        Ok(p)
    }

    pub fn read_nonzero(&self, text: &str, factors: &Factors, what: &str) -> Checked<Poly> {
        self.require_nonzero(Some(&self.read(text)?), factors, what).cloned()
    }

    /// The case is empty if n₁⋯nₖ = Σ cᵢ·eᵢ: the left side is not zero, and the right side is.
    pub fn absurd(&self, refutation: &Refutation) -> Checked {
        let left = self.product_of_inequations(&refutation.product)?;
        let right = self.combine(&refutation.sum, &self.equations, "equation", 0)?;
        require!(left == right, "the identity fails: {left} is not {right}");
        Ok(())
    }

    /// p = 0 if p ≠ 0 is absurd.
    pub fn zero(&mut self, text: &str, by: &Refutation) -> Checked {
        self.inequations.push(self.read(text)?);
        self.absurd(by)?;
        self.equations.extend(self.inequations.pop());
        Ok(())
    }

    /// p ≠ 0 if p = 0 is absurd.
    pub fn nonzero(&mut self, text: &str, by: &Refutation) -> Checked {
        self.equations.push(self.read(text)?);
        self.absurd(by)?;
        self.inequations.extend(self.equations.pop());
        Ok(())
    }

    /// If the integer N is zero in K, reducing coefficients modulo N changes no value.
    pub fn set_modulus(&mut self, equation: usize) -> Checked {
        let equation = self.equation(equation)?;
        match equation.as_constant().map(BigInt::abs) {
            Some(n) if !n.is_one() => self.modulus = Rc::new(n),
            _ => reject!("{equation} is no modulus"),
        }
        Ok(())
    }

    /// A polynomial of degree 1 has a root in every field, and one of higher degree in a closed field.
    pub fn root(&mut self, text: &str, leading: &Factors) -> Checked {
        let (s, q) = (Symbol::Parameter(self.new_parameters(1)?), self.read(text)?);
        let degree = self.require_positive_degree(&q, s, leading)?;
        require!(degree == 1 || self.fields == Fields::Closed, "a root of {q} needs a closed field");
        self.equations.push(q);
        Ok(())
    }

    /// Finitely many non-zero polynomials in s have finitely many roots, which an infinite field can avoid.
    pub fn avoid(&mut self, avoided: &[Avoided]) -> Checked {
        require!(self.fields >= Fields::Infinite, "avoiding roots needs an infinite field");
        let (s, mut inequations) = (Symbol::Parameter(self.new_parameters(1)?), Vec::new());
        for Avoided { polynomial, power, coefficient } in avoided {
            let q = self.read(polynomial)?;
            self.require_nonzero(Some(&q.coefficient(s, *power)), coefficient, "the coefficient")?;
            inequations.push(q);
        }
        self.inequations.extend(inequations);
        Ok(())
    }

    pub fn divisor(&self, division: &Division) -> Checked<Divisor> {
        let (equation, parameter) = (self.equation(division.equation)?, Symbol::Parameter(division.parameter));
        self.require_positive_degree(&equation, parameter, &division.leading)?;
        Ok(Divisor { equation, parameter })
    }

    pub fn divisors(&self, divisions: &[Division]) -> Checked<Vec<Divisor>> {
        divisions.iter().map(|division| self.divisor(division)).collect()
    }

    /// The degree of q in s, which must be positive, with a leading coefficient that is not zero.
    pub fn require_positive_degree(&self, q: &Poly, s: Symbol, leading: &Factors) -> Checked<usize> {
        let degree = q.degree(s);
        require!(degree > 0, "{q} is constant in the parameter");
        self.require_nonzero(Some(&q.coefficient(s, degree)), leading, "the leading coefficient")?;
        Ok(degree)
    }
}
