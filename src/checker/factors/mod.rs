//! The number of irreducible factors of a polynomial in one variable, over the field of a case.

pub(crate) mod finite;
mod rational;
mod real;

use num_bigint::BigInt;

use crate::Assumption;
use crate::algebra::context::{Context, Ground};
use crate::algebra::polynomial::{Arithmetic, Monomial, Poly, Symbol};
use crate::failure::{Checked, reject, require};
use crate::format::{Irreducible, Rootless, Step};
use crate::limits::{Meter, within};

/// The variable of these polynomials.
pub const X: Symbol = Symbol::Variable(0);

/// How many irreducible factors f has over K. Its degree is positive, and its leading coefficient is not zero in K.
pub fn count(context: &Context, f: &Poly, evidence: &Irreducible) -> Checked<usize> {
    let (meter, degree) = (context.arithmetic.meter, f.degree(X));
    require!(degree > 0, "{f} is constant");
    within(degree, meter.limits.rank, "rank")?;
    match (evidence, context.ground, &context.galois) {
        (Irreducible::Linear(leading), ..) => {
            require!(degree == 1, "{f} is not linear");
            context.require_nonzero(Some(&f.coefficient(X, 1)), leading, "the leading coefficient")?;
        }
        (Irreducible::Sturm, Ground::Reals, _) => return Ok((degree + real::roots(meter, integers(meter, f, X)?)?) / 2),
        (Irreducible::Frobenius, Ground::Finite { .. }, Some(field)) => field.require_irreducible(meter, f)?,
        (Irreducible::Lifting(lifting), Ground::Rationals, _) => rational::require_irreducible(context, f, lifting)?,
        _ => reject!("the evidence on the factors of {f} is for another field"),
    }
    Ok(1)
}

/// An irreducible polynomial of degree 2 or more has no root, and nor has a real one with half as many factors as its
/// degree.
pub fn rootless(context: &mut Context, rule: &Rootless) -> Checked {
    let f = context.read_with_variables(&rule.polynomial, 1)?;
    require!(2 * count(context, &f, &rule.irreducible)? <= f.degree(X), "{f} has a root");
    require!(rule.parameter < context.parameters, "there is no parameter {}", rule.parameter);
    context.inequations.push(at_parameter(&context.arithmetic, &f, rule.parameter)?);
    Ok(())
}

/// The value of f where its variable is a parameter.
pub fn at_parameter(arithmetic: &Arithmetic, f: &Poly, parameter: usize) -> Checked<Poly> {
    let mut value = Poly::default();
    for (monomial, coefficient) in f.terms() {
        let power = Monomial::power(Symbol::Parameter(parameter), monomial.exponent(X));
        arithmetic.add_term(&mut value, monomial.restricted(|s| s != X).times(&power)?, coefficient.clone())?;
    }
    Ok(value)
}

/// The theorems on which such evidence rests. The factors that are lifted are irreducible by Ben-Or's test.
pub fn theorems(evidence: &Irreducible) -> Vec<Assumption> {
    match evidence {
        Irreducible::Linear(_) => vec![],
        Irreducible::Sturm => vec![Assumption::Sturm],
        Irreducible::Frobenius => vec![Assumption::BenOr],
        Irreducible::Lifting(_) => vec![Assumption::BenOr, Assumption::HenselLifting],
    }
}

/// Those on which a step rests, given the context that it leaves.
pub fn theorems_of(step: &Step, context: &Context) -> Vec<Assumption> {
    let is_linear = |q: &Poly| q.degree(Symbol::Parameter(context.parameters - 1)) == 1;
    match step {
        Step::Rootless(rule) => theorems(&rule.irreducible),
        Step::Subfield(rule) => [theorems(&rule.irreducible), vec![Assumption::Subfield]].concat(),
        Step::Root { .. } if context.ground == Ground::Reals && !context.equations.last().is_some_and(is_linear) => {
            vec![Assumption::Sturm]
        }
        _ => vec![],
    }
}

/// A polynomial in the parameter s alone has a real root, and no repeated one.
pub fn require_real_root(meter: &Meter, f: &Poly, s: Symbol) -> Checked {
    require!(real::roots(meter, integers(meter, f, s)?)? > 0, "{f} has no real root");
    Ok(())
}

/// The coefficients of a polynomial in one symbol, the constant first.
fn integers(meter: &Meter, f: &Poly, symbol: Symbol) -> Checked<Vec<BigInt>> {
    meter.charge(f.degree(symbol) + f.cost())?;
    let mut coefficients = Vec::new();
    for (monomial, coefficient) in f.terms() {
        require!(monomial.degree() == monomial.exponent(symbol), "the coefficients of {f} are not integers");
        coefficients.resize(monomial.degree(), BigInt::ZERO);
        coefficients.push(coefficient.clone());
    }
    Ok(coefficients)
}

fn derivative(f: &[BigInt]) -> Vec<BigInt> {
    f.iter().enumerate().skip(1).map(|(exponent, coefficient)| coefficient * exponent).collect()
}
