//! Macaulay2: functions that apply to what stands beside them, and the options of a ring.

use std::collections::BTreeSet;

use super::super::dialect::Dialect;
use super::super::fraction::Fraction;
use super::super::names;
use super::super::tokens::{Kind, Token};
use super::Script;
use super::grading::GRADING;
use super::value::{Value, unknown_option};
use crate::algebra::Poly;
use crate::input::error::{Parsed, Span, fault};

const QUESTIONS: [&str; 9] =
    ["dim", "codim", "degree", "basis", "hilbertSeries", "describe", "print", "toString", "use"];
const FUNCTIONS: [&str; 7] = ["ideal", "monomialIdeal", "vars", "gens", "gb", "trim", "GF"];

impl Script<'_> {
    pub(super) fn macaulay2_word(&mut self) -> Parsed<Value> {
        let word = self.parser.tokens.next();
        let name = word.text.as_str();
        if let Some(value) = self.lookup(name, &word.span)? {
            return Ok(value);
        } else if !FUNCTIONS.contains(&name) && !QUESTIONS.contains(&name) {
            return self.undeclared(name, word.span);
        } else if self.at_statement_end() {
            return fault(word.span, "the statement ends before the argument of this function");
        } else if name == "GF" && self.parser.tokens.sees("(") {
            return self.galois_field(&word.span);
        } else if name == "ideal" && self.parser.tokens.sees("\"") {
            return self.classic_ideal();
        }
        // A power binds tighter than a function, and a function tighter than a product.
        let (argument, span) = (self.power()?, self.parser.tokens.since(&word.span));
        match (name, argument) {
            ("GF", size) => self.finite_field(size, None, &span),
            ("vars" | "gens", ring @ Value::Ring(_)) => self.variables(ring, &span).map(Value::List),
            ("gens", Value::Ideal(generators)) => Ok(Value::List(generators)),
            ("gb" | "trim", ideal @ Value::Ideal(_)) => Ok(ideal),
            ("ideal", argument) => argument.generators(&span).map(Value::Ideal),
            ("monomialIdeal", argument) => self.monomial_ideal(&argument.generators(&span)?, &span),
            (_, subject) if QUESTIONS.contains(&name) => Ok(subject.asked()),
            _ => fault(span, format!("`{name}` is not read on this value")),
        }
    }

    /// `monomialIdeal` takes the leading monomial of each generator, without its coefficient.
    fn monomial_ideal(&mut self, generators: &[Fraction], span: &Span) -> Parsed<Value> {
        self.has_monomial_ideal = true;
        let is_quotient = self.ring.as_ref().is_some_and(|ring| !ring.relations.is_empty());
        if is_quotient || self.newest > self.parser.parameters {
            return fault(span.clone(), "monomialIdeal is read only in a polynomial ring over a field or ZZ");
        } else if generators.iter().all(|f| f.numerator.total_degree() == 0) {
            return fault(span.clone(), "monomialIdeal needs a monomial in the variables");
        }
        match generators.iter().map(|f| self.leading_monomial(f)).collect() {
            Some(monomials) => Ok(Value::Ideal(monomials)),
            None => fault(span.clone(), "monomialIdeal keeps only leading terms: give monomials, or write ideal"),
        }
    }

    /// Up to a unit, and only of a single term, since the order is not kept. In a field the coefficient stays: it is
    /// a unit, or else it is zero and Macaulay2 leaves the term out.
    fn leading_monomial(&self, f: &Fraction) -> Option<Fraction> {
        match f.numerator.terms() {
            [(monomial, _)] if self.integers().is_some() => Some(Poly::term(monomial.clone(), 1).into()),
            [] | [_] => Some(f.clone()),
            _ => None,
        }
    }

    /// With a monomialIdeal I, `f * I` takes leading monomials again. Ideals do not remember how they were made, so
    /// after a monomialIdeal the product is read only if that makes no difference.
    pub(super) fn require_monomial_factor(&self, factor: &Fraction, span: &Span) -> Parsed<()> {
        if self.has_monomial_ideal && self.leading_monomial(factor).as_ref() != Some(factor) {
            return fault(span.clone(), "f * I keeps only leading monomials if I is a monomialIdeal: write I * f");
        }
        Ok(())
    }

    fn galois_field(&mut self, first: &Span) -> Parsed<Value> {
        let ((mut values, options), span) = (self.arguments()?, self.parser.tokens.since(first));
        let name = match &options[..] {
            [] => None,
            [(option, Value::Words(name))] if option.text == "Variable" => Some(name[0].0.clone()),
            [.., (option, _)] => return unknown_option(option),
        };
        let size = match &values[..] {
            [_] => values.remove(0),
            [Value::Integer(p), n] => {
                let n = usize::try_from(n.integer(&span)?).unwrap_or(usize::MAX);
                Value::Integer(self.parser.budget.power(p, n, &span)?)
            }
            _ => return fault(span, "expected GF(q) or GF(p,n)"),
        };
        self.finite_field(size, name, &span)
    }

    /// In `ideal"x2+3xy,y2"` each letter is a variable, and digits after it are its exponent.
    fn classic_ideal(&mut self) -> Parsed<Value> {
        let open = self.parser.tokens.next();
        let inside = (0..).map(|i| self.parser.tokens.ahead(i)).take_while(|t| t.kind != Kind::End && t.text != "\"");
        let is_foreign = |(token, next): &(&Token, &Token)| {
            (token.kind == Kind::Sign || token.text.contains('.')) && !"+-,/()".contains(&token.text)
                || "+-".contains(&token.text) && next.text == "-"
                || token.kind != Kind::Number && next.text == "/"
        };
        if let Some((sign, _)) = inside.clone().zip(inside.skip(1).chain([&open])).find(is_foreign) {
            return fault(sign.span.clone(), "this is not read in a string of short polynomials");
        } else if self.parser.names.iter().any(|name| name.len() > 1) {
            return fault(open.span, "a string of short polynomials needs variables of one letter");
        }
        let mut generators = vec![self.parser.element()?];
        while self.parser.tokens.eat(",") {
            generators.push(self.parser.element()?);
        }
        self.parser.tokens.expect("\"")?;
        Ok(Value::Ideal(generators))
    }

    /// What follows the `=` of `Name => value`.
    pub(super) fn macaulay2_option(&mut self) -> Parsed<Value> {
        self.parser.tokens.expect(">")?;
        if self.parser.tokens.peek().kind != Kind::Word {
            return self.sum();
        }
        let word = self.parser.tokens.next();
        Ok(Value::Words(vec![(word.text, word.span)]))
    }

    /// `[x, y, options]`. Under RevLex each variable is less than 1, so the ring is the local ring at the origin.
    pub(super) fn macaulay2_ring(&mut self, base: Value, first: &Span) -> Parsed<Value> {
        let span = self.parser.tokens.since(first);
        let open = self.parser.tokens.next();
        let variables = names::declaration(&mut self.parser.tokens)?;
        let (mut local, mut global, mut seen) = (false, true, Vec::new());
        let mut ranks = BTreeSet::new();
        while self.dialect == Dialect::Macaulay2 && self.parser.tokens.eat(",") {
            let option = self.parser.tokens.word("an option")?;
            self.parser.tokens.expect("=")?;
            if seen.contains(&option.text) {
                return unknown_option(&option);
            }
            seen.push(option.text.clone());
            if GRADING.contains(&option.text.as_str()) {
                self.grading(&option, variables.len(), &mut ranks)?;
                continue;
            }
            let value = self.macaulay2_option()?;
            let word = if let Value::Words(word) = &value { word[0].0.as_str() } else { "" };
            match (option.text.as_str(), word, &value) {
                ("MonomialOrder", "Lex" | "GLex" | "GRevLex" | "RevLex", _) => local = word == "RevLex",
                ("Global", "true" | "false", _) => global = word == "true",
                ("SkewCommutative" | "Inverses", "false", _) | ("MonomialSize", _, Value::Integer(_)) => {}
                ("SkewCommutative" | "WeylAlgebra", ..) => return fault(option.span, "these variables do not commute"),
                _ => return unknown_option(&option),
            }
        }
        self.parser.tokens.close(&open)?;
        if local && global {
            return fault(self.parser.tokens.since(&open.span), "RevLex is a local order, which needs Global => false");
        }
        self.adjoin(base, variables, local, &span)
    }
}
