//! A whole text: one ring, or a few statements that build one.

use std::collections::BTreeMap;

use super::draft::Draft;
use super::expression::{Definition, Parser, Place, Value};
use super::tokens::Kind;
use super::{base, limits, names, paper, systems};
use crate::input::error::{Parsed, Span, fault, within};

/// In `Z[i]` or `QQ[ω]` the letter usually stands for a number.
const NUMBERS: [&str; 3] = ["i", "ω", "ζ"];

pub fn read(parser: &mut Parser) -> Parsed<Draft> {
    let mut script = Script { parser, rings: BTreeMap::new(), current: None, declared: Vec::new(), number: None };
    while script.parser.tokens.eat(";") {}
    while !script.parser.tokens.at_end() {
        script.statement()?;
        let tokens = &mut script.parser.tokens;
        if tokens.ahead(1).kind == Kind::End {
            tokens.eat_any(&[".", ","]);
        }
        if tokens.sees(")") || tokens.sees("]") || tokens.sees(">") || tokens.sees("}") {
            return fault(tokens.span(), "this bracket closes nothing");
        } else if !tokens.sees(";") && !tokens.at_end() && !tokens.peek().starts_line {
            return tokens.expected("the end of the ring");
        }
        while tokens.eat(";") {}
    }
    script.finish()
}

struct Script<'a> {
    parser: &'a mut Parser,
    rings: BTreeMap<String, Draft>,
    current: Option<Draft>,
    /// The variables of Sage's `R.<x,y> =`, until a ring takes them.
    declared: Vec<(String, Span)>,
    /// One of [`NUMBERS`] that stood alone in its brackets, over a base that is not closed.
    number: Option<(String, Span)>,
}

impl Script<'_> {
    fn statement(&mut self) -> Parsed<()> {
        let tokens = &mut self.parser.tokens;
        let span = tokens.span();
        if tokens.singular && tokens.eat_any(&["LIB", "option", "short", "quit", "exit"]) {
            while !tokens.at_end() && !tokens.sees(";") {
                tokens.next();
            }
            return Ok(());
        }
        let keyword = if tokens.ahead(1).kind == Kind::Word && tokens.ahead(2).text == "=" {
            tokens.next().text
        } else {
            String::new()
        };
        let name = self.assigned_name()?;
        let ring = match (keyword.as_str(), self.current.clone()) {
            ("ring", None) if self.is_singular_declaration() => {
                systems::singular_ring(&mut self.parser.tokens, &self.parser.names[..self.parser.parameters])?
            }
            ("ring" | "", None) => self.product()?,
            ("", Some(_)) if self.sees_quotient_of_named_ring() => self.product()?,
            ("qring", Some(mut ring)) => {
                ring.divide(self.parser.list(Place::Inside, false)?.generators(), span.clone())?;
                ring
            }
            ("ideal" | "poly" | "", Some(_)) if !name.is_empty() && !self.sees_base() => {
                return self.define(name, keyword == "ideal", span);
            }
            ("ring" | "", Some(_)) => return fault(span, "this is not part of the ring before it; give one ring"),
            _ => return fault(span, "expected a ring, and after it only `ideal`, `poly` or `qring` statements"),
        };
        let size = ring.relations.iter().map(|f| f.terms().len()).sum::<usize>() + ring.names.len();
        self.parser.budget.spend(size, &span)?;
        // Sage's `k.<a> = GF(4)`.
        if let [(generator, _)] = &std::mem::take(&mut self.declared)[..] {
            self.parser.tokens.generator.get_or_insert(generator.clone());
        }
        self.parser.names = ring.names.clone();
        self.rings.insert(name, ring.clone());
        self.current = Some(ring);
        Ok(())
    }

    /// The `R` of `R =` or `R.<x,y> =`; empty if there is none.
    fn assigned_name(&mut self) -> Parsed<String> {
        let tokens = &mut self.parser.tokens;
        let with_variables = tokens.ahead(1).text == "." && tokens.ahead(2).text == "<";
        if tokens.peek().kind != Kind::Word || !with_variables && tokens.ahead(1).text != "=" {
            return Ok(String::new());
        }
        let name = tokens.next().text;
        if tokens.eat(". <") {
            self.declared = names::declaration(tokens)?;
            tokens.expect(">")?;
        }
        tokens.expect("=")?;
        Ok(name)
    }

    /// Singular also takes `ring r = QQ[x,y];`.
    fn is_singular_declaration(&self) -> bool {
        let mut texts = (0..).map(|i| self.parser.tokens.ahead(i).text.as_str());
        texts.find(|text| ["[", ",", ";", ""].contains(text)) == Some(",")
    }

    fn sees_quotient_of_named_ring(&self) -> bool {
        let tokens = &self.parser.tokens;
        self.rings.contains_key(&tokens.peek().text) && tokens.ahead(2).text != "ideal"
    }

    fn sees_base(&self) -> bool {
        let tokens = &self.parser.tokens;
        base::names_a_base(&tokens.peek().text) && tokens.ahead(1).text == "["
    }

    fn define(&mut self, name: String, is_ideal: bool, span: Span) -> Parsed<()> {
        let value = self.parser.list(Place::Inside, false)?;
        let value = if is_ideal { Value::Ideal(value.generators()) } else { value };
        if self.parser.names.contains(&name) {
            return fault(span, "this name is a variable already");
        }
        self.parser.definitions.insert(name, Definition { value, span: self.parser.tokens.since(&span), used: false });
        Ok(())
    }

    /// A script that defines an ideal and takes no quotient means the quotient by that ideal.
    fn finish(self) -> Parsed<Draft> {
        let Some(mut ring) = self.current else {
            return self.parser.tokens.expected("a ring such as K[x,y]/(x^2, y^2)");
        };
        let mut unused: Vec<_> = self.parser.definitions.values().filter(|definition| !definition.used).collect();
        unused.sort_by_key(|definition| definition.span.start);
        match unused[..] {
            [] => {}
            [Definition { value: Value::Ideal(generators), span, .. }] if ring.relations.is_empty() => {
                ring.divide(generators.clone(), span.clone())?;
            }
            [.., last] => {
                let cause = "it is ambiguous which ideal to divide by: define one, or use this in the quotient";
                return fault(last.span.clone(), cause);
            }
        }
        match self.number {
            Some((name, span)) if !ring.has_power_of(&name) => fault(
                span,
                format!("`{name}` may be a number or a variable: give its equation, as in Z[i]/(i^2+1), or call it x"),
            ),
            _ => Ok(ring),
        }
    }

    fn product(&mut self) -> Parsed<Draft> {
        let first = self.parser.tokens.span();
        let mut factors = Vec::new();
        loop {
            let span = self.parser.tokens.span();
            let factor = self.factor()?;
            let copies = self.parser.tokens.exponent()?.unwrap_or(1);
            let span = self.parser.tokens.since(&span);
            if copies == 0 {
                return fault(span, "a product needs at least one factor");
            }
            within(factors.len() + copies, limits::VARIABLES, "factors", span.clone())?;
            let size: usize = factor.relations.iter().map(|f| f.terms().len()).sum();
            self.parser.budget.spend(size * copies, &span)?;
            factors.extend(std::iter::repeat_n((factor, span), copies));
            if !self.parser.at_product_of_rings() {
                return Draft::product(factors, self.parser.tokens.since(&first));
            }
            self.parser.tokens.next();
        }
    }

    /// A ring, then any number of `[variables]` and `/ideal`.
    fn factor(&mut self) -> Parsed<Draft> {
        let first = self.parser.tokens.span();
        let mut ring = self.primary()?;
        loop {
            self.parser.names = ring.names.clone();
            let span = self.parser.tokens.since(&first);
            let tokens = &mut self.parser.tokens;
            if tokens.sees("[") {
                let open = tokens.next();
                let inner = tokens.sees("[").then(|| tokens.next());
                let variables =
                    if tokens.sees("]") { std::mem::take(&mut self.declared) } else { names::declaration(tokens)? };
                inner.iter().chain([&open]).try_for_each(|open| tokens.close(open))?;
                if let [(name, _)] = &variables[..]
                    && NUMBERS.contains(&name.as_str())
                    && inner.is_none()
                    && !ring.base.is_closed()
                {
                    self.number = variables.first().cloned();
                }
                ring.adjoin(variables, inner.is_some(), span)?;
            } else if tokens.eat("/") {
                if !ring.relations.is_empty() && tokens.peek().kind == Kind::Number {
                    return fault(tokens.span(), "this is ambiguous: put brackets round the whole ideal");
                }
                ring.divide(self.parser.sum(Place::Divisor)?.generators(), span)?;
            } else if tokens.eat_any(&[". quotient", ". quo", ". quotient_ring"]) {
                ring.divide(self.parser.group(Place::Inside)?.generators(), span)?;
            } else if tokens.sees("<") {
                return fault(tokens.span(), "variables in <…> do not commute; write them in […]");
            } else {
                return Ok(ring);
            }
        }
    }

    fn primary(&mut self) -> Parsed<Draft> {
        let parameters = self.parser.names[..self.parser.parameters].to_vec();
        if self.parser.tokens.sees("(") || self.parser.tokens.sees("{") {
            let open = self.parser.enter()?;
            let ring = self.product()?;
            self.parser.leave(&open)?;
            Ok(ring)
        } else if self.parser.tokens.eat("⅟") {
            let mut ring =
                if self.parser.tokens.sees("{") { self.primary()? } else { self.parser.tokens.expected("`{`")? };
            self.parser.names = ring.names.clone();
            let open = self.parser.tokens.peek().clone();
            self.parser.tokens.expect("{")?;
            ring.divide(self.parser.sum(Place::Divisor)?.generators(), open.span.clone())?;
            self.parser.tokens.close(&open)?;
            Ok(ring)
        } else if let Some(ring) =
            self.rings.get(&self.parser.tokens.peek().text).filter(|_| !self.parser.tokens.at_end())
        {
            self.parser.tokens.next();
            Ok(ring.clone())
        } else if paper::is_name(&self.parser.tokens.peek().text) {
            paper::read(&mut self.parser.tokens, &parameters)
        } else if let Some(ring) = systems::sage_description(self.parser)? {
            Ok(ring)
        } else if let Some(ring) = systems::sage_constructor(self.parser, &mut self.declared)? {
            Ok(ring)
        } else {
            Ok(Draft::new(base::read(&mut self.parser.tokens)?, &parameters))
        }
    }
}
