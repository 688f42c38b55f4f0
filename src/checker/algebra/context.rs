//! The hypotheses of a case, and the rules that add to them.
//!
//! A context stands for every field K, with values for the parameters, in which the equations are zero and
//! the inequations are not.

use std::collections::BTreeSet;
use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::{One, Signed};

use super::notation::{self, Names};
use super::polynomial::{Arithmetic, Poly, Symbol};
use super::vector::{Divisor, Vector};
use crate::factors::finite::Galois;
use crate::factors::require_real_root;
use crate::failure::{Checked, item, reject, require};
use crate::format::{self, Avoided, Combination, Division, Factors, Fields, Refutation};
use crate::limits::{Meter, within};
use crate::prime::read_prime;

pub struct Context<'a> {
    pub arithmetic: Arithmetic<'a>,
    pub parameters: usize,
    pub equations: Vec<Poly>,
    pub inequations: Vec<Poly>,
    pub characteristic_zero: bool,
    /// The fields that the claim speaks of. No step may need more of K.
    pub fields: Fields,
    pub ground: Ground,
    /// K itself, while the ground is finite.
    pub galois: Option<Galois>,
}

/// What is known of K beyond its kind and its characteristic.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    /// Nothing.
    Fields,
    Rationals,
    Reals,
    Finite {
        order: u64,
    },
    /// K is Z, and no field. There are no hypotheses, so what is shown not to be zero is ±1.
    Integers,
}

/// A point to which a context returns, so that no hypothesis leaks from one branch into the next.
pub struct Mark {
    modulus: Rc<BigInt>,
    field: (bool, Fields, Ground),
    parameters: usize,
    equations: usize,
    inequations: usize,
}

impl<'a> Context<'a> {
    pub fn new(meter: &'a Meter<'a>, fields: Fields, parameters: usize) -> Checked<Self> {
        within(parameters, meter.limits.parameters, "parameters")?;
        let arithmetic = Arithmetic::integers(meter);
        let (equations, inequations, ground) = (vec![], vec![], Ground::Fields);
        Ok(Self {
            arithmetic,
            parameters,
            equations,
            inequations,
            characteristic_zero: false,
            fields,
            ground,
            galois: None,
        })
    }

    /// K has characteristic `"0"`, or a prime one, which becomes an equation.
    pub fn set_characteristic(&mut self, text: &str) -> Checked {
        match text {
            "0" => self.characteristic_zero = true,
            p => self.equations.push(read_prime(p, self.arithmetic.meter)?),
        }
        Ok(())
    }

    /// The integers modulo N > 1, with no parameter and no hypothesis.
    pub fn residues(&self, modulus: &str) -> Checked<Self> {
        let mut residues = Self::new(self.arithmetic.meter, Fields::Every, 0)?;
        residues.equations.push(residues.read(modulus)?);
        residues.modulus(0).map(|()| residues)
    }

    pub fn mark(&self) -> Mark {
        Mark {
            modulus: self.arithmetic.modulus.clone(),
            field: (self.characteristic_zero, self.fields, self.ground),
            parameters: self.parameters,
            equations: self.equations.len(),
            inequations: self.inequations.len(),
        }
    }

    pub fn return_to(&mut self, mark: Mark) {
        self.arithmetic.modulus = mark.modulus;
        (self.characteristic_zero, self.fields, self.ground) = mark.field;
        self.parameters = mark.parameters;
        self.equations.truncate(mark.equations);
        self.inequations.truncate(mark.inequations);
    }

    /// Reads a polynomial in the parameters that exist so far. So a new parameter has no hypothesis yet.
    pub fn read(&self, text: &str) -> Checked<Poly> {
        self.read_with_variables(text, 0)
    }

    pub fn read_with_variables(&self, text: &str, variables: usize) -> Checked<Poly> {
        notation::read(text, &Names::Numbered { parameters: self.parameters, variables }, &self.arithmetic)
    }

    pub fn read_all(&self, texts: &[String]) -> Checked<Vec<Poly>> {
        texts.iter().map(|text| self.read(text)).collect()
    }

    pub fn read_vector(&self, coordinates: &format::Vector, rank: usize) -> Checked<Vector> {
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
    pub fn read_vectors(&self, vectors: &[format::Vector], count: usize, rank: usize) -> Checked<Vec<Vector>> {
        require!(vectors.len() == count, "{count} vectors needed, {} given", vectors.len());
        self.arithmetic.meter.charge(count)?;
        vectors.iter().map(|vector| self.read_vector(vector, rank)).collect()
    }

    pub fn new_parameter(&mut self) -> Checked<usize> {
        self.parameters += 1;
        within(self.parameters, self.arithmetic.meter.limits.parameters, "parameters")?;
        Ok(self.parameters - 1)
    }

    pub fn equation(&self, index: usize) -> Checked<Poly> {
        self.arithmetic.reduced(item(&self.equations, index, "equation")?)
    }

    pub fn inequation(&self, index: usize) -> Checked<Poly> {
        self.arithmetic.reduced(item(&self.inequations, index, "inequation")?)
    }

    pub fn product_of_inequations(&self, indices: &[usize]) -> Checked<Poly> {
        indices.iter().try_fold(Poly::one(), |u, &index| self.arithmetic.product(&u, &self.inequation(index)?))
    }

    /// Σ cofactor·item
    pub fn combine(&self, sum: &Combination, items: &[Poly], what: &str, variables: usize) -> Checked<Poly> {
        let mut total = Poly::default();
        for (cofactor, index) in sum {
            let cofactor = self.read_with_variables(cofactor, variables)?;
            self.arithmetic.add_product(&mut total, &cofactor, item(items, *index, what)?)?;
        }
        Ok(total)
    }

    /// p ≠ 0 follows from p = c·n₁⋯nₖ, with inequations nᵢ and an integer c coprime to the modulus.
    pub fn require_nonzero<'p>(&self, p: Option<&'p Poly>, factors: &Factors, what: &str) -> Checked<&'p Poly> {
        let Some(p) = p.filter(|p| !p.is_zero()) else { reject!("{what} is 0") };
        let mut rest = p.clone();
        for &index in factors {
            match self.arithmetic.quotient(&rest, &self.inequation(index)?)? {
                Some(quotient) => rest = quotient,
                None => reject!("{what}, {p}, is no multiple of inequation {index}"),
            }
        }
        require!(self.arithmetic.is_invertible(&rest)?, "{what}, {p}, may be 0");
        Ok(p)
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

    /// In characteristic 0, no integer but 0 is zero.
    pub fn integer(&mut self, text: &str) -> Checked {
        require!(self.characteristic_zero, "the characteristic is not known to be 0");
        let n = self.read(text)?;
        require!(n.as_constant().is_some(), "{n} is not a non-zero integer");
        self.inequations.push(n);
        Ok(())
    }

    /// If the integer N is zero in K, reducing coefficients modulo N changes no value.
    pub fn modulus(&mut self, equation: usize) -> Checked {
        let equation = self.equation(equation)?;
        match equation.as_constant().map(BigInt::abs) {
            Some(n) if !n.is_one() => self.arithmetic.modulus = Rc::new(n),
            _ => reject!("{equation} is no modulus"),
        }
        Ok(())
    }

    /// A polynomial of degree 1 has a root in every field, and one of higher degree in a closed field. Real
    /// roots are counted.
    pub fn root(&mut self, text: &str, leading: &Factors) -> Checked {
        let s = Symbol::Parameter(self.new_parameter()?);
        let q = self.read(text)?;
        if self.require_positive_degree(&q, s, leading)? > 1 {
            match self.ground {
                Ground::Reals => require_real_root(self.arithmetic.meter, &q, s)?,
                _ => require!(self.fields >= Fields::Closed, "a root of {q} needs a closed field"),
            }
        }
        self.equations.push(q);
        Ok(())
    }

    /// Finitely many non-zero polynomials in s have finitely many roots, which an infinite field can avoid.
    pub fn avoid(&mut self, avoided: &[Avoided]) -> Checked {
        require!(self.fields >= Fields::Infinite, "avoiding roots needs an infinite field");
        let s = Symbol::Parameter(self.new_parameter()?);
        let mut inequations = Vec::new();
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

    /// Each of these is among the hypotheses, under the present modulus.
    pub fn require_hypotheses(&self, equations: &[Poly], inequations: &[Poly]) -> Checked {
        for (wanted, known, sign) in [(equations, &self.equations, "="), (inequations, &self.inequations, "≠")] {
            let reduced =
                |polys: &[Poly]| polys.iter().map(|p| self.arithmetic.reduced(p)).collect::<Checked<Vec<_>>>();
            let known = reduced(known)?;
            let known: BTreeSet<_> = known.iter().map(Poly::terms).collect();
            for p in reduced(wanted)? {
                require!(known.contains(p.terms()), "{p} {sign} 0 has not been shown");
            }
        }
        Ok(())
    }

    /// The degree of q in s, which must be positive, with a leading coefficient that is not zero.
    fn require_positive_degree(&self, q: &Poly, s: Symbol, leading: &Factors) -> Checked<usize> {
        let degree = q.degree(s);
        require!(degree > 0, "{q} is constant in the parameter");
        self.require_nonzero(Some(&q.coefficient(s, degree)), leading, "the leading coefficient")?;
        Ok(degree)
    }
}
