//! Facts about parameters, each with its reason. Only those that a proof uses are written down.

use std::ops::Deref;

use super::*;

/// An equation or an inequation.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Statement {
    pub zero: bool,
    pub poly: Poly,
}

#[derive(Clone)]
pub struct Fact(Arc<Known>);

pub struct Known {
    pub statement: Arc<Statement>,
    /// Refutes the opposite statement. Without one, the fact is a hypothesis.
    pub reason: Option<Refutation>,
    /// The hypotheses on which it rests in the end.
    pub hypotheses: Vec<Arc<Statement>>,
}

/// A product of inequations that equals a combination of equations.
#[derive(Clone)]
pub struct Refutation {
    pub product: Vec<Fact>,
    pub sum: Vec<(Poly, Fact)>,
}

/// A polynomial seen to be non-zero: an invertible constant times inequations.
#[derive(Clone)]
pub struct Unit {
    pub factors: Vec<Fact>,
    /// The inverse of the constant.
    pub inverse: IBig,
}

/// An equation by which polynomials are divided, as polynomials in one parameter.
#[derive(Clone)]
pub struct Link {
    pub equation: Fact,
    pub parameter: Variable,
    pub leading: Unit,
}

impl Refutation {
    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.product.iter().chain(self.sum.iter().map(|term| &term.1))
    }
}

impl Link {
    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.leading.factors.iter().chain([&self.equation])
    }

    pub fn degree(&self) -> u16 {
        self.equation.poly().degree(self.parameter)
    }
}

impl Statement {
    /// As a claim has it.
    pub fn condition(&self, name: impl Fn(Variable) -> String) -> Condition {
        if self.zero { Condition::Zero(self.poly.text(name)) } else { Condition::Nonzero(self.poly.text(name)) }
    }

    pub fn is_opposite(&self, other: &Self) -> bool {
        self.zero != other.zero && self.poly == other.poly
    }
}

impl Deref for Fact {
    type Target = Known;

    fn deref(&self) -> &Known {
        &self.0
    }
}

impl Fact {
    pub fn zero(poly: Poly) -> Self {
        Self::hypothesis(Statement { zero: true, poly })
    }

    pub fn nonzero(poly: Poly) -> Self {
        Self::hypothesis(Statement { zero: false, poly })
    }

    fn hypothesis(statement: Statement) -> Self {
        let statement = Arc::new(statement);
        Self(Arc::new(Known { hypotheses: vec![statement.clone()], statement, reason: None }))
    }

    /// The opposite of a hypothesis that has been refuted.
    pub fn refuted(opposite: &Statement, reason: Refutation) -> Self {
        let premises = reason.facts().filter(|fact| *fact.statement != *opposite);
        let mut hypotheses: Vec<_> = premises.flat_map(|fact| &fact.hypotheses).cloned().collect();
        hypotheses.sort();
        hypotheses.dedup();
        let statement = Arc::new(Statement { zero: !opposite.zero, poly: opposite.poly.clone() });
        Self(Arc::new(Known { statement, reason: Some(reason), hypotheses }))
    }

    /// p = 0, from p = Σ cofactor·equation.
    pub fn combination(p: Poly, mut product: Vec<Fact>, sum: Vec<(Poly, Fact)>) -> Self {
        let opposite = Self::nonzero(p);
        product.push(opposite.clone());
        Self::refuted(&opposite.statement, Refutation { product, sum })
    }

    /// p ≠ 0, from Π product = cofactor·p + Σ sum.
    pub fn divisor(p: Poly, cofactor: Poly, mut identity: Refutation) -> Self {
        let opposite = Self::zero(p);
        identity.sum.push((cofactor, opposite.clone()));
        Self::refuted(&opposite.statement, identity)
    }

    pub fn poly(&self) -> &Poly {
        &self.statement.poly
    }
}
