//! Scripts for Singular, Macaulay2 and Sage. They are evaluated as that system would, and all else is refused.
//!
//! This file reads statements and decides which ring a script means. `value` has the operators, and each system has
//! a file for its functions and its way to declare a ring.

mod grading;
mod macaulay2;
mod sage;
mod singular;
mod value;

use std::collections::BTreeMap;

use value::Value;

use super::base::{self, Base};
use super::dialect::Dialect;
use super::draft::Draft;
use super::expression::Parser;
use super::fraction::Fraction;
use super::tokens::Kind;
use super::{names, numbers};
use crate::algebra::{Poly, Variable};
use crate::input::error::{Parsed, Span, fault, start};

type Names = Vec<(String, Span)>;

struct Definition {
    value: Value,
    span: Span,
    used: bool,
}

struct Script<'a> {
    parser: &'a mut Parser,
    dialect: Dialect,
    /// A value that was given no name is under its place in the text.
    definitions: BTreeMap<String, Definition>,
    /// Each ring of a script is built on the one before. This is the last.
    ring: Option<Draft>,
    /// Where the variables that were adjoined last begin among the names.
    newest: usize,
    /// The base to which variables were adjoined.
    coefficients: Option<Base>,
    /// Whether Macaulay2's `monomialIdeal` has been called, whose values have an arithmetic of their own.
    has_monomial_ideal: bool,
    /// The generator of a finite field that is not prime.
    generator: Option<Fraction>,
    /// The names in Sage's `R.<x,y> =`.
    declared: Names,
    /// Open brackets. Outside them a line break ends a statement, except in Singular.
    brackets: usize,
}

pub fn read(parser: &mut Parser, dialect: Dialect) -> Parsed<Draft> {
    let mut script = Script {
        parser,
        dialect,
        definitions: BTreeMap::new(),
        ring: None,
        newest: 0,
        coefficients: None,
        has_monomial_ideal: false,
        generator: None,
        declared: Vec::new(),
        brackets: 0,
    };
    while !script.parser.tokens.at_end() {
        if script.parser.tokens.eat(";") {
            continue;
        }
        match dialect {
            Dialect::Singular => script.singular_statement()?,
            _ => script.statement()?,
        }
        if !script.at_statement_end() {
            return script.parser.tokens.expected("an operator or the end of the statement");
        }
    }
    script.finish()
}

impl Script<'_> {
    fn at_statement_end(&self) -> bool {
        let next = self.parser.tokens.peek();
        let breaks = next.starts_line && self.dialect != Dialect::Singular;
        self.brackets == 0 && (breaks || next.kind == Kind::End || next.text == ";")
    }

    /// `value` or `name = value`, and Sage's `R.<x,y> = ring` and `x, y = list`.
    fn statement(&mut self) -> Parsed<()> {
        let span = self.parser.tokens.span();
        if self.dialect == Dialect::Sage && self.sage_assignment()? {
            return Ok(());
        }
        let name = self.parser.tokens.assigned_name();
        let value = self.sum()?;
        self.define(name, value, &span)
    }

    fn define(&mut self, name: Option<String>, value: Value, first: &Span) -> Parsed<()> {
        let span = self.parser.tokens.since(first);
        let (value, asked) = match value {
            Value::Answer(subject) if name.is_none() => (*subject, true),
            value => (value, false),
        };
        match (&value, &self.ring) {
            _ if name.as_ref().is_some_and(|name| self.parser.names.contains(name)) => {
                return fault(span, "this name is a variable already");
            }
            (Value::Ring(ring), Some(last)) if asked && last.extends(ring) => {}
            (Value::Ring(ring), Some(last)) if !ring.extends(last) => {
                return fault(span, "this is not built on the ring before it; give one ring");
            }
            (Value::Ring(ring), _) => self.ring = Some(ring.clone()),
            (Value::Answer(_), _) => return fault(span, "this is not computed here, so it cannot be given a name"),
            (Value::Ideal(_), _) => {}
            _ if name.is_none() => return fault(span, "this is neither a ring nor an ideal"),
            _ => {}
        }
        let used = matches!(value, Value::Ring(_) | Value::Integer(_) | Value::Words(_));
        self.definitions.insert(name.unwrap_or_else(|| span.start.to_string()), Definition { value, span, used });
        Ok(())
    }

    /// A script that defines an ideal and takes no quotient means the quotient by that ideal.
    fn finish(self) -> Parsed<Draft> {
        let integers = self.integers().cloned();
        let Some(mut ring) = self.ring else { return self.parser.tokens.expected("a ring") };
        let mut unused: Vec<_> = self.definitions.into_values().filter(|definition| !definition.used).collect();
        unused.sort_by_key(|definition| definition.span.start);
        for Definition { value, span, .. } in unused {
            let Value::Ideal(generators) = value else {
                return fault(span, "this is never used: make it part of an ideal");
            };
            if ring.relations.is_empty() {
                ring.divide(generators, span)?;
            } else if !ring.relations.iter().eq(generators.iter().map(|generator| &generator.numerator)) {
                return fault(
                    span,
                    "it is ambiguous which ideal to divide by: define one, or use this in the quotient",
                );
            }
        }
        if self.generator.is_some() && !matches!(ring.base, Base::Finite { degree: 2.., .. }) {
            return fault(0..0, "the ring is not over the finite field of this script; give one field");
        } else if let (Some(base), Some(span)) = (&integers, self.parser.denominators.values().next()) {
            return fault(span.clone(), format!("there are no fractions in {base}"));
        } else if integers.is_some() && ring.names.iter().any(|name| name == "i") {
            // Z[i] would be printed, and read as the Gaussian integers.
            numbers::require_variable(&ring, "i", 0..0)?;
        }
        Ok(ring)
    }

    /// The coefficients, if they are Z or a Z/n that is no field.
    fn integers(&self) -> Option<&Base> {
        self.coefficients.as_ref().filter(|base| !base.is_field())
    }

    /// A defined name, a variable or a base.
    fn lookup(&mut self, name: &str, span: &Span) -> Parsed<Option<Value>> {
        if let Some(definition) = self.definitions.get_mut(name) {
            definition.used = true;
            self.parser.budget.spend(definition.value.size(), span)?;
            return Ok(Some(definition.value.clone()));
        }
        let base = match (self.parser.names.iter().position(|known| known == name), name) {
            (Some(_), "e" | "i" | "I" | "pi") if self.dialect == Dialect::Sage => {
                return fault(span.clone(), format!("`{name}` is a constant in Sage until `R.<{name}> =` declares it"));
            }
            (Some(index), _) => return Ok(Some(Value::Element(variable(index)))),
            (_, "K" | "k" | "kk") => Base::K,
            (_, "ZZ") => Base::Integers,
            (_, "QQ") => Base::Rationals,
            (_, "RR") => Base::Reals,
            (_, "CC") => Base::Complex,
            (_, "QQbar") => Base::Closure("0".into()),
            _ => return Ok(None),
        };
        Ok(Some(self.base(base)))
    }

    fn undeclared<T>(&self, name: &str, span: Span) -> Parsed<T> {
        let (name, known) = (start(name), start(&self.parser.names.join(", ")));
        fault(span, format!("`{name}` is undeclared, or a function that is not read here; the variables are {known}"))
    }

    fn base(&self, base: Base) -> Value {
        Value::Ring(Draft::new(base, &self.parser.names[..self.parser.parameters]))
    }

    /// GF(size). If it is not prime, its generator takes the place of the parameters.
    fn finite_field(&mut self, size: Value, name: Option<String>, span: &Span) -> Parsed<Value> {
        let field = base::finite_field(&size.integer(span)?, span.clone())?;
        if matches!(field, Base::Finite { degree: 2.., .. }) {
            let name = name.unwrap_or_else(|| "a".into());
            if self.generator.is_some() || self.parser.names.len() > self.parser.parameters {
                return fault(span.clone(), "this is a second field; give one ring");
            } else if self.parser.names.contains(&name) || self.definitions.contains_key(&name) {
                return fault(span.clone(), format!("the generator's name `{}` is taken", start(&name)));
            }
            (self.parser.names, self.parser.parameters, self.generator) = (vec![name], 1, Some(variable(0)));
            self.parser.has_generator = true;
        }
        Ok(self.base(field))
    }

    fn adjoin(&mut self, base: Value, variables: Names, local: bool, span: &Span) -> Parsed<Value> {
        let mut ring = self.ring_in_use(base, span)?;
        if variables.is_empty() {
            return fault(span.clone(), "name each of the variables");
        } else if let Some((_, span)) = variables.iter().find(|name| self.definitions.contains_key(&name.0)) {
            return fault(span.clone(), "this name has a value already");
        }
        if self.dialect == Dialect::Macaulay2 {
            ring.base = ring.base.unless_composite(span.clone())?;
        }
        // A variable hides a generator of the same name.
        if self.generator.is_some() && variables.iter().any(|name| name.0 == ring.names[0]) {
            ring.names[0] = names::unused_letter(&self.parser.tokens, span)?;
        }
        self.newest = ring.names.len();
        ring.adjoin(variables, local, span.clone())?;
        self.coefficients.get_or_insert(ring.base.clone());
        self.parser.names.clone_from(&ring.names);
        Ok(Value::Ring(ring))
    }

    /// A ring that has the variables which are in use, so that polynomials belong to it.
    fn ring_in_use(&self, value: Value, span: &Span) -> Parsed<Draft> {
        match value {
            Value::Ring(ring) if ring.names == self.parser.names => Ok(ring),
            Value::Ring(_) => fault(span.clone(), "this is not built on the ring before it; give one ring"),
            _ => fault(span.clone(), "expected a ring"),
        }
    }

    fn quotient(&mut self, ring: Value, ideal: Value, span: &Span) -> Parsed<Value> {
        let mut ring = self.ring_in_use(ring, span)?;
        ring.divide(ideal.generators(span)?, span.clone())?;
        Ok(Value::Ring(ring))
    }

    /// The variables that a ring has over its base. An ideal forgets its ring, so that ring must have been stated.
    fn variables(&self, ring: Value, span: &Span) -> Parsed<Vec<Fraction>> {
        let ring = self.ring_in_use(ring, span)?;
        if !self.ring.as_ref().is_some_and(|last| last.extends(&ring)) {
            return fault(span.clone(), "give this ring a name first");
        } else if ring.names.len() == ring.parameters {
            return Ok(self.generator.clone().into_iter().collect());
        }
        Ok((self.newest..ring.names.len()).map(variable).collect())
    }
}

fn variable(index: usize) -> Fraction {
    Poly::variable(index as Variable).into()
}
