//! Sage: constructors, methods, and the names that `R.<x,y> =` binds.

use super::super::base::Base;
use super::super::fraction::Fraction;
use super::super::tokens::{Kind, Token};
use super::super::{limits, names};
use super::value::{Value, flatten, unknown_option};
use super::{Definition, Names, Script, variable};
use crate::algebra::{Coefficients, Field, Monomial, Poly};
use crate::input::error::{Parsed, Span, fault, start, within};

const GLOBAL: [&str; 7] = ["lex", "invlex", "deglex", "degrevlex", "lp", "dp", "Dp"];
const LOCAL: [&str; 6] = ["neglex", "negdeglex", "negdegrevlex", "ls", "ds", "Ds"];
const QUESTIONS: [&str; 5] = ["dimension", "krull_dimension", "vector_space_dimension", "normal_basis", "is_field"];

/// The names in some strings.
pub fn names(values: Vec<Value>, span: &Span) -> Parsed<Names> {
    let words = |value| if let Value::Words(names) = value { Ok(names) } else { fault(span.clone(), "expected names") };
    let names = values.into_iter().map(words).collect::<Parsed<Vec<_>>>()?.concat();
    within(names.len(), limits::VARIABLES, "variables", span.clone())?;
    Ok(names)
}

impl Script<'_> {
    /// Reads `R.<x,y> = ring` or `x, y = list`, if one comes next.
    pub(super) fn sage_assignment(&mut self) -> Parsed<bool> {
        let (span, tokens) = (&self.parser.tokens.span(), &mut self.parser.tokens);
        let ring_name = (tokens.ahead(1).text == "." && tokens.ahead(2).text == "<").then(|| tokens.next().text);
        let is_tuple = tokens.ahead(1).text == "," || tokens.sees("(") && tokens.ahead(2).text == ",";
        let is_generator = tokens.ahead(1).text == "=" && tokens.ahead(4).text == "gen";
        let is_assignment = (0..2 * limits::VARIABLES + 2).map(|i| &tokens.ahead(i).text).find(|t| ".;=".contains(*t));
        if ring_name.is_none() && !((is_tuple || is_generator) && is_assignment.is_some_and(|sign| sign == "=")) {
            return Ok(false);
        }
        let open = (tokens.eat(".") || tokens.sees("(")).then(|| tokens.next());
        let mut bound = Vec::new();
        while bound.is_empty() || tokens.eat(",") && tokens.peek().kind == Kind::Word {
            bound.push(tokens.word("a name").map(|word| (word.text, word.span))?);
        }
        open.map_or(Ok(()), |open| tokens.close(&open))?;
        tokens.expect("=")?;
        self.declared = if ring_name.is_some() { bound.clone() } else { Vec::new() };
        let values = match (self.sum()?, ring_name) {
            (Value::List(values), None) if is_tuple => values,
            (Value::Element(value), None) if !is_tuple => vec![value],
            (ring, name) => self.define(name, ring.clone(), span).and_then(|()| self.variables(ring, span))?,
        };
        self.declared.clear();
        if bound.len() != values.len() {
            return fault(span.clone(), format!("there are {} names for {} generators", bound.len(), values.len()));
        }
        bound.into_iter().zip(values).for_each(|((name, span), value)| self.bind(name, value, span));
        Ok(true)
    }

    fn bind(&mut self, name: String, value: Fraction, span: Span) {
        self.definitions.insert(name, Definition { value: Value::Element(value), span, used: true });
    }

    /// Sage hands the names of `R.<x,y> =` to the last call of the statement.
    fn names_for_call(&mut self, given: Names) -> Names {
        if given.is_empty() && self.at_statement_end() { std::mem::take(&mut self.declared) } else { given }
    }

    pub(super) fn sage_string(&mut self) -> Parsed<Value> {
        let tokens = &mut self.parser.tokens;
        let (quote, mut words) = (tokens.next().text, Vec::new());
        while words.is_empty() || tokens.eat(",") {
            words.push(tokens.word("a name").map(|word| (word.text, word.span))?);
        }
        tokens.expect(&quote).map(|()| Value::Words(words))
    }

    /// The value of an option. A modulus is a polynomial in `x`, or the list of its coefficients.
    pub(super) fn sage_option(&mut self, name: &Token) -> Parsed<Value> {
        if name.text != "modulus" {
            return self.sum();
        }
        let names = std::mem::replace(&mut self.parser.names, vec!["x".into()]);
        let parameters = std::mem::take(&mut self.parser.parameters);
        let modulus = self.sum();
        (self.parser.names, self.parser.parameters) = (names, parameters);
        modulus
    }

    pub(super) fn sage_word(&mut self) -> Parsed<Value> {
        let word = self.parser.tokens.next();
        let name = word.text.as_str();
        if let Some(value) = self.lookup(name, &word.span)? {
            return Ok(value);
        } else if !self.parser.tokens.sees("(") || self.at_statement_end() {
            return self.undeclared(name, word.span);
        }
        let ((mut values, options), span) = (self.arguments()?, self.parser.tokens.since(&word.span));
        match (name, &values[..], options.first()) {
            ("PolynomialRing" | "PowerSeriesRing", [_, ..], _) => self.polynomial_ring(name, values, options, &span),
            ("GF" | "FiniteField", [_, ..], _) => self.sage_field(values, options, &span),
            (.., Some((option, _))) => unknown_option(option),
            ("Zmod" | "Integers" | "IntegerModRing", [n], _) => Ok(self.base(Base::residues(&n.integer(&span)?))),
            ("Integers" | "IntegerRing", [], _) => Ok(self.base(Base::Integers)),
            ("Rationals" | "RationalField", [], _) => Ok(self.base(Base::Rationals)),
            ("ideal" | "Ideal", [_, ..], _) => ideal(values, &span),
            ("print", [_], _) => Ok(values.remove(0).asked()),
            _ => self.undeclared(name, word.span),
        }
    }

    fn polynomial_ring(
        &mut self,
        kind: &str,
        mut values: Vec<Value>,
        options: Vec<(Token, Value)>,
        span: &Span,
    ) -> Parsed<Value> {
        let (base, series) = (values.remove(0), kind == "PowerSeriesRing");
        let count = values.iter().position(|value| matches!(value, Value::Integer(_))).map(|at| values.remove(at));
        let mut local = None;
        for (option, value) in options {
            match (option.text.as_str(), value) {
                ("name" | "names", value) => values.push(value),
                ("default_prec", Value::Integer(_)) if series => {}
                ("order", Value::Words(order)) if order.len() == 1 && !series => match &order[0] {
                    (order, _) if GLOBAL.contains(&order.as_str()) => {}
                    (order, span) if LOCAL.contains(&order.as_str()) => local = Some(span.clone()),
                    (order, span) => {
                        return fault(span.clone(), format!("the order `{}` is not read here", start(order)));
                    }
                },
                _ => return unknown_option(&option),
            }
        }
        let mut variables = self.names_for_call(names(values, span)?);
        let count = count.map(|n| n.integer(span).map(|n| usize::try_from(n).unwrap_or(usize::MAX))).transpose()?;
        if let ([(stem, span)], Some(count @ 2..), false) = (&variables[..], count, series) {
            // Sage cuts a name of the right length into letters, and numbers any other.
            let listed = if stem.len() == count {
                stem.chars().map(String::from).collect()
            } else {
                names::range(&format!("{stem}0"), &format!("{stem}{}", count - 1), span.clone())?
            };
            variables = listed.into_iter().map(|name| (name, span.clone())).collect();
        }
        if count.is_some_and(|count| count != variables.len())
            || variables.iter().any(|v| !v.0.starts_with(char::is_alphabetic))
        {
            return fault(span.clone(), "name each of the variables");
        } else if let (Some(order), None, [_]) = (&local, count, &variables[..]) {
            return fault(
                order.clone(),
                "Sage ignores the order of a univariate ring: give 1 as the number of variables",
            );
        }
        self.adjoin(base, variables, series || local.is_some(), span)
    }

    fn sage_field(&mut self, mut values: Vec<Value>, options: Vec<(Token, Value)>, span: &Span) -> Parsed<Value> {
        let (size, mut modulus) = (values.remove(0), None);
        for (option, value) in options {
            match (option.text.as_str(), value) {
                ("name" | "names", value) => values.push(value),
                ("modulus", Value::Words(word)) if word[0].0 == "conway" => {}
                ("modulus", Value::Element(f)) if f.denominator.is_one() => modulus = Some(f.numerator),
                ("modulus", Value::List(c))
                    if c.len() < 10 && c.iter().all(|c| *c == Poly::constant(c.whole()).into()) =>
                {
                    let terms = (0..).zip(c).map(|(exponent, c)| (Monomial::power(0, exponent), c.whole()));
                    modulus = Some(Coefficients::INTEGERS.collect(terms.collect()));
                }
                _ => return unknown_option(&option),
            }
        }
        let name = self.names_for_call(names(values, span)?).pop().map(|name| name.0);
        let Some(modulus) = modulus else { return self.finite_field(size, name, span) };
        // The generator becomes a root of the modulus, as a power of the Conway generator. Conjugate roots give
        // isomorphic rings.
        let q = usize::try_from(size.integer(span)?).unwrap_or(usize::MAX);
        within(q, limits::MODULUS, "the size of a field with a modulus", span.clone())?;
        let ring = self.finite_field(size, Some(names::unused_letter(&self.parser.tokens, span)?), span)?;
        let Value::Ring(super::Draft { base: Base::Finite { p, degree: degree @ 2.. }, .. }) = ring else {
            return fault(span.clone(), "a prime field needs no modulus");
        };
        let field = Field::finite(p as u32, degree as usize, "a");
        let is_root = |k: usize| field.evaluate(&modulus, |_| field.power(&field.generator(0), k)).is_zero();
        let in_subfield = |k: usize| (1..degree).any(|d| (k * (p.pow(d) as usize - 1)).is_multiple_of(q - 1));
        let has_degree = modulus.total_degree() == degree as usize && !is_root(0);
        let Some(k) = (1..q - 1).find(|&k| has_degree && !in_subfield(k) && is_root(k)) else {
            return fault(span.clone(), format!("the modulus must be irreducible of degree {degree}"));
        };
        self.generator = Some(self.parser.budget.power(&variable(0), k, span)?);
        Ok(ring)
    }

    /// Any number of `[variables]` and `.method(..)`.
    pub(super) fn sage_suffixes(&mut self, mut value: Value, first: &Span) -> Parsed<Value> {
        loop {
            let span = self.parser.tokens.since(first);
            value = if self.parser.tokens.sees("[") && !self.at_statement_end() {
                let tokens = &mut self.parser.tokens;
                let outer = (tokens.ahead(1).text == "[").then(|| tokens.next());
                if tokens.ahead(1).kind == Kind::Word {
                    return fault(
                        tokens.ahead(1).span.clone(),
                        "this may be a number: put a variable's name in quotes",
                    );
                }
                let variables = names(self.positional()?, &span)?;
                outer.as_ref().map_or(Ok(()), |outer| self.parser.tokens.close(outer))?;
                let variables = self.names_for_call(variables);
                self.adjoin(value, variables, outer.is_some(), &span)?
            } else if self.operator(&["."]).is_some() {
                self.method(value, first)?
            } else {
                return Ok(value);
            };
        }
    }

    fn method(&mut self, subject: Value, first: &Span) -> Parsed<Value> {
        let word = self.parser.tokens.word("a method")?;
        let ((mut values, options), span) = (self.arguments()?, self.parser.tokens.since(first));
        let is_quotient = ["quotient", "quo", "quotient_ring"].contains(&word.text.as_str());
        if let Some((option, _)) = options.iter().find(|(option, _)| !is_quotient || option.text != "names") {
            return unknown_option(option);
        }
        match (word.text.as_str(), subject, &values[..]) {
            // A second argument only names the images of the variables.
            (_, ring @ Value::Ring(_), [_] | [_, Value::Words(_)]) if is_quotient => {
                self.quotient(ring, values.remove(0), &span)
            }
            (_, Value::Ring(_), [_, _, ..]) if is_quotient => {
                fault(span, "put the generators of a quotient in one list")
            }
            ("ideal", ring, _) => self.variables(ring, &span).and(ideal(values, &span)),
            ("gens" | "groebner_basis", ideal @ Value::Ideal(_), []) => Ok(ideal),
            ("gens", ring, []) => self.variables(ring, &span).map(Value::List),
            ("gen", ring, [] | [_]) => {
                let index = values.first().map_or(Ok(0.into()), |index| index.integer(&span))?;
                let found = self.variables(ring, &span)?.into_iter().nth(index.try_into().unwrap_or(usize::MAX));
                found.map_or_else(|| fault(span, "the ring has no such generator"), |x| Ok(Value::Element(x)))
            }
            ("inject_variables", ring, []) => {
                for x in self.variables(ring.clone(), &span)? {
                    let name = x.numerator.text(|v| self.parser.names[usize::from(v)].clone());
                    self.bind(name, x, span.clone());
                }
                Ok(ring.asked())
            }
            ("jacobian_ideal", f, []) => self.jacobian(f, &span),
            ("algebraic_closure", Value::Ring(ring), []) if ring.names.len() == ring.parameters => {
                Ok(self.base(ring.base.closure(span)?))
            }
            (name, subject, []) if QUESTIONS.contains(&name) => Ok(subject.asked()),
            _ => {
                fault(word.span, format!("the method `{}` is not read here, or not on these values", start(&word.text)))
            }
        }
    }
}

/// Sage takes polynomials, or one list or ideal.
fn ideal(values: Vec<Value>, span: &Span) -> Parsed<Value> {
    if values.len() > 1 && values.iter().any(|value| matches!(value, Value::List(_) | Value::Ideal(_))) {
        return fault(span.clone(), "give polynomials, or one list of them");
    }
    flatten(values, span).map(Value::Ideal)
}
