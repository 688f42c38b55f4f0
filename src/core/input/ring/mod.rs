//! Rings as people write them: plainly, in LaTeX or Unicode, or for Sage, Macaulay2 or Singular.
//!
//! `dialect` tells which language a text is in, `typeset` respells it and `tokens` cuts it up. Then `script` evaluates a
//! system's statements, or `plain` reads the ring and `expression` its ideal.

mod base;
mod dialect;
mod draft;
mod expression;
mod fraction;
pub mod limits;
mod names;
mod numbers;
mod paper;
mod plain;
mod script;
mod semigroup;
mod tokens;
mod typeset;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

pub use base::Base;
use dashu_base::{Abs, Gcd};
use dashu_int::IBig;
use dialect::Dialect;
use expression::Parser;
pub use fraction::Fraction;
use ideal_chomp_checker::format::Presentation;
use tokens::Tokens;

use super::error::{Fault, InputError, Parsed, fault, start, within};
use crate::algebra::{Variable, primes};
pub use crate::game::Ring;

/// Reads a ring. `parameters` are names for elements of the base that its relations may use. Over a finite field that
/// is not prime they may use only the generator, which is `a` unless the text names it. It is then the one parameter.
pub fn parse(text: &str, parameters: &[String]) -> Result<Ring, InputError> {
    let parameters = parameter_names(parameters)?;
    let read = |parser: &mut Parser| {
        let ring = match parser.tokens.dialect {
            Dialect::Plain => plain::read(parser)?,
            system => script::read(parser, system)?,
        };
        let (excluded, ring) = (excluded(parser, &ring.base)?, ring.lifted()?);
        let presentation = ring.presentation();
        let is_extension = matches!(ring.base, Base::Finite { degree: 2.., .. });
        if let (true, false, [name, ..]) = (is_extension, parser.has_generator, &presentation.parameters[..]) {
            let (base, name) = (&ring.base, start(name));
            let cause = "parameters need an algebraically closed field: write K";
            return fault(0..0, format!("{cause}. If `{name}` is the generator of {base}, it is no parameter"));
        }
        Ok(Ring { presentation, base: ring.base, excluded })
    };
    let attempts = || {
        let mut parser = Parser::new(Tokens::new(text)?, parameters.clone());
        read(&mut parser).or_else(|first: Fault| {
            let generator = parser.tokens.generator.unwrap_or_else(|| "a".into());
            if !parser.tokens.has_extension || parameters.contains(&generator) || first.is_limit() {
                return Err(first);
            }
            let mut parser = Parser::new(Tokens::new(text)?, vec![generator]);
            parser.has_generator = true;
            read(&mut parser).map_err(|second| if parameters.is_empty() { first.or_later(second) } else { first })
        })
    };
    attempts().map_err(|fault| fault.in_text(text))
}

impl Ring {
    /// Reads one element. Its polynomial numbers the variables from 0, and after them the parameters.
    pub fn element(&self, text: &str) -> Result<Fraction, InputError> {
        self.read_element(text).map_err(|fault| fault.in_text(text))
    }

    fn read_element(&self, text: &str) -> Parsed<Fraction> {
        let Presentation { variables, parameters, .. } = &self.presentation;
        let mut parser = Parser::new(Tokens::plain(text)?, parameters.clone());
        parser.names.extend_from_slice(variables);
        let Fraction { numerator, denominator } = parser.element()?;
        if !parser.tokens.at_end() {
            return parser.tokens.expected("the end of one polynomial");
        }
        if self.base != Base::K {
            excluded(&mut parser, &self.base)?;
        }
        let (variables, parameters) = (variables.len() as Variable, parameters.len() as Variable);
        let numerator = numerator.renamed(|v| v.checked_sub(parameters).unwrap_or(v + variables));
        Ok(Fraction { numerator, denominator })
    }
}

fn parameter_names(parameters: &[String]) -> Result<Vec<String>, InputError> {
    let text = parameters.join(",");
    let read = || {
        let (mut tokens, mut seen) = (Tokens::plain(&text)?, BTreeSet::new());
        let names = if tokens.at_end() { Vec::new() } else { names::declaration(&mut tokens)? };
        if !tokens.at_end() {
            return tokens.expected("the name of a parameter");
        }
        match names.iter().find(|(name, _)| !seen.insert(names::key(name))) {
            Some((name, span)) => fault(span.clone(), format!("the parameter `{}` is declared twice", start(name))),
            None => Ok(names.into_iter().map(|(name, _)| name).collect()),
        }
    };
    read().map_err(|fault| fault.in_text(&text))
}

/// Over K, the primes in the denominators. Over any other base the denominators must be units.
fn excluded(parser: &mut Parser, base: &Base) -> Parsed<Vec<String>> {
    let characteristic = base.characteristic();
    let mut excluded = BTreeSet::new();
    for (n, span) in &parser.denominators {
        let (n, span) = (n.abs(), span.clone());
        let shown = start(&n.to_string());
        match &characteristic {
            _ if n.is_one() => {}
            _ if !base.is_field() => return fault(span, format!("there are no fractions in {base}")),
            Some(p) if p.is_zero() || p.gcd(&n).is_one() => {}
            Some(_) => return fault(span, format!("the denominator {shown} is zero in {base}")),
            None => {
                let rest = primes::rough_factors(&n).pop().unwrap_or_default().to_string();
                within(rest.len(), limits::PRIME_DIGITS, "digits in the large factors of a denominator", span.clone())?;
                parser.budget.spend(if rest.len() > 12 { limits::WORK / 20 } else { 500 }, &span)?;
                let Some(primes) = primes::factor(&n) else {
                    return fault(span, format!("the denominator {shown} could not be factored; clear it"));
                };
                excluded.extend(primes);
            }
        }
    }
    Ok(excluded.iter().map(IBig::to_string).collect())
}
