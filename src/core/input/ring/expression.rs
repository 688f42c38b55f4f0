//! Polynomials and ideals as they are written for people. They share one grammar, since `(x+y)^2` and `(x,y)^2` begin alike.

use std::collections::BTreeMap;

use dashu_int::IBig;

use super::fraction::{Budget, Fraction};
use super::tokens::{Kind, Token, Tokens, closer};
use super::{base, limits, names};
use crate::algebra::{Monomial, Poly, Variable};
use crate::input::error::{Parsed, Span, fault, within};

const TRAILING: &str = "this may be a second column or a number for the equation: remove it, or write * or ^ before it";

#[derive(Clone)]
pub enum Value {
    Element(Fraction),
    Ideal(Vec<Fraction>),
}

impl Value {
    pub fn generators(self) -> Vec<Fraction> {
        match self {
            Self::Element(element) => vec![element],
            Self::Ideal(generators) => generators,
        }
    }
}

/// Where a sum stands. That decides whether `(f) + (g)` adds ideals or polynomials.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// Straight after the `/` of a quotient: ideals.
    Divisor,
    /// First inside the divisor's brackets: either, if nothing else is there.
    Opening,
    /// Polynomials.
    Inside,
}

/// How a term was written.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Bare,
    /// In brackets that a polynomial would need, as in `(x+y)^2`.
    Bracketed,
    /// In brackets that only an ideal would need, as in `(xy)` or `(x)^2`.
    Principal,
}

struct Term {
    value: Value,
    shape: Shape,
    span: Span,
}

pub struct Parser {
    pub tokens: Tokens,
    /// The parameters, then the variables. A polynomial numbers them so.
    pub names: Vec<String>,
    pub parameters: usize,
    /// Whether the one parameter is the generator of a finite field.
    pub has_generator: bool,
    /// The powers of each variable that generate the maximal ideal: 1, except in a semigroup ring.
    pub orders: Vec<usize>,
    /// Every integer that was divided by.
    pub denominators: BTreeMap<IBig, Span>,
    pub budget: Budget,
    pub depth: usize,
}

impl Parser {
    pub fn new(tokens: Tokens, parameters: Vec<String>) -> Self {
        let (has_generator, denominators, budget, depth) = Default::default();
        let (names, parameters, orders) = (parameters.clone(), parameters.len(), vec![1]);
        Self { tokens, names, parameters, has_generator, orders, denominators, budget, depth }
    }

    pub fn descend(&mut self) -> Parsed<()> {
        self.depth += 1;
        within(self.depth, limits::NESTING, "nested brackets", self.tokens.span())
    }

    /// Goes one bracket deeper. `leave` undoes it.
    pub fn enter(&mut self) -> Parsed<Token> {
        self.descend()?;
        Ok(self.tokens.next())
    }

    pub fn leave(&mut self, open: &Token) -> Parsed<()> {
        self.depth -= 1;
        self.tokens.close(open)
    }

    pub fn element(&mut self) -> Parsed<Fraction> {
        let span = self.tokens.span();
        let value = self.sum(Place::Inside)?;
        require_element(value, self.tokens.since(&span))
    }

    /// Generators with commas or semicolons between them.
    fn list(&mut self, mut place: Place) -> Parsed<Value> {
        let (mut generators, mut is_ideal) = (Vec::new(), false);
        loop {
            let span = self.tokens.span();
            let mut value = self.sum(std::mem::replace(&mut place, Place::Inside))?;
            if self.tokens.sees("=") {
                value = self.equations(value, &span)?;
            } else if names::ellipsis(&mut self.tokens) {
                let ends = [require_element(value, span.clone())?, self.element()?];
                value = Value::Ideal(self.range(ends, &span)?);
            }
            is_ideal |= matches!(value, Value::Ideal(_));
            generators.extend(value.generators());
            within(generators.len(), limits::GENERATORS, "generators of an ideal", self.tokens.since(&span))?;
            let more = self.tokens.eat_any(&[",", ";"]);
            is_ideal |= more;
            if !more || self.at_closer() {
                return Ok(if is_ideal { Value::Ideal(generators) } else { Value::Element(generators.remove(0)) });
            }
        }
    }

    fn at_closer(&self) -> bool {
        [")", "]", "}", ">"].iter().any(|closer| self.tokens.sees(closer))
    }

    /// `f = g = h` stands for f − g and g − h.
    fn equations(&mut self, first: Value, span: &Span) -> Parsed<Value> {
        let (mut left, mut differences) = (require_element(first, self.tokens.since(span))?, Vec::new());
        while self.tokens.eat("=") {
            let right = self.element()?;
            differences.push(self.budget.sum(&[left, right.negative()], span)?);
            left = right;
        }
        Ok(Value::Ideal(differences))
    }

    /// `x1..x4`, or `x1^2, ..., x4^2`.
    pub fn range(&self, ends: [Fraction; 2], span: &Span) -> Parsed<Vec<Fraction>> {
        let span = self.tokens.since(span);
        let ends = ends.map(|end| match end.numerator.terms() {
            [(monomial, c)] if c.is_one() && end.denominator.is_one() && monomial.powers().count() == 1 => {
                monomial.powers().next()
            }
            _ => None,
        });
        let [Some((first, exponent)), Some((last, other))] = ends else {
            return fault(span, "dots may only stand between variables, or between like powers of them");
        };
        let (first, last) = (&self.names[usize::from(first)], &self.names[usize::from(last)]);
        let listed = names::range(first, last, span.clone())?;
        let power = |name: &String| {
            let index = self.names.iter().position(|declared| declared == name).filter(|_| exponent == other)?;
            Some(Poly::term(Monomial::power(index as Variable, exponent), 1).into())
        };
        match listed.iter().map(power).collect() {
            Some(generators) => Ok(generators),
            None => fault(span, "dots may only stand for like powers of declared variables"),
        }
    }

    pub fn sum(&mut self, place: Place) -> Parsed<Value> {
        let span = self.tokens.span();
        let (mut terms, mut minus) = (Vec::new(), None);
        while terms.is_empty() || self.tokens.sees("+") || self.tokens.sees("-") {
            let sign = self.tokens.span();
            self.tokens.eat("+");
            let negative = self.tokens.eat("-") != self.tokens.eat("-");
            let mut term = self.product(place)?;
            if let (true, Value::Element(element)) = (negative, &mut term.value) {
                *element = element.negative();
            }
            minus = minus.or((negative && !terms.is_empty()).then_some(sign));
            terms.push(term);
        }
        let span = self.tokens.since(&span);
        if terms.len() == 1 {
            return Ok(terms.remove(0).value);
        }
        let count = |shape| terms.iter().filter(|term| term.shape == shape).count();
        let has_ideal = terms.iter().any(|term| matches!(term.value, Value::Ideal(_)));
        if has_ideal || place == Place::Divisor && count(Shape::Bare) < terms.len() {
            return sum_of_ideals(terms, minus, has_ideal);
        }
        let alone = place == Place::Opening && self.at_closer();
        if alone && minus.is_none() && count(Shape::Bare) == 0 && count(Shape::Principal) > 0 {
            return fault(span, "this is ambiguous: write (f, g) for a sum of ideals, or (f + g) for one polynomial");
        }
        let elements: Vec<_> = terms.into_iter().flat_map(|term| term.value.generators()).collect();
        Ok(Value::Element(self.budget.sum(&elements, &span)?))
    }

    fn product(&mut self, place: Place) -> Parsed<Term> {
        let mut term = self.power(place)?;
        loop {
            let outermost = place == Place::Divisor;
            if outermost && (self.at_product_of_rings() || self.tokens.sees("/") || self.tokens.sees("[")) {
                return Ok(term);
            }
            let factor = if self.tokens.eat_any(&["*", "×"]) {
                let negative = self.tokens.eat("-");
                match self.power(Place::Inside)?.value {
                    Value::Element(element) if negative => Value::Element(element.negative()),
                    value => value,
                }
            } else if self.tokens.eat("/") {
                let divisor = self.power(Place::Inside)?;
                Value::Element(self.reciprocal(require_element(divisor.value, divisor.span.clone())?, divisor.span)?)
            } else if self.at_juxtaposed_factor()? {
                let apart = self.tokens.peek().after_space;
                let factor = self.power(Place::Inside)?;
                let is_number = matches!(&factor.value, Value::Element(f) if f.numerator.variables().is_empty());
                if outermost && (is_number || apart) {
                    return fault(factor.span, TRAILING);
                }
                factor.value
            } else {
                return Ok(term);
            };
            let span = self.tokens.since(&term.span);
            let shape = if term.shape == Shape::Bare { Shape::Bare } else { Shape::Bracketed };
            term = Term { value: self.multiply(term.value, factor, &span)?, shape, span };
        }
    }

    /// Whether `× S` comes next, with the sign written as `×`, `x` or `*`.
    pub fn at_product_of_rings(&self) -> bool {
        let Some(next) = (1..limits::NESTING).map(|i| self.tokens.ahead(i)).find(|token| token.text != "(") else {
            return false;
        };
        let is_ring = next.text == "¯" || base::names_a_base(&next.text) || super::paper::is_name(&next.text);
        let is_declared = self.names.iter().any(|name| names::key(name) == names::key(&next.text));
        self.tokens.sees("×") || (self.tokens.sees("x") || self.tokens.sees("*")) && is_ring && !is_declared
    }

    fn at_juxtaposed_factor(&self) -> Parsed<bool> {
        let next = self.tokens.peek();
        let starts_factor = matches!(next.kind, Kind::Word | Kind::Number)
            || closer(&next.text).is_some()
            || matches!(next.text.as_str(), "⅟" | "𝔪");
        if starts_factor && next.starts_line && self.depth > 0 {
            fault(self.tokens.span(), "a comma or an operator is missing at the line break before this")
        } else if next.kind == Kind::Number {
            fault(self.tokens.span(), "this number is ambiguous: put ^, * or a comma before it")
        } else {
            Ok(starts_factor && !next.starts_line)
        }
    }

    fn multiply(&mut self, a: Value, b: Value, span: &Span) -> Parsed<Value> {
        match (a, b) {
            (Value::Element(a), Value::Element(b)) => self.budget.product(&a, &b, span).map(Value::Element),
            (a, b) => self.budget.ideal_product(&a.generators(), &b.generators(), span).map(Value::Ideal),
        }
    }

    pub fn reciprocal(&mut self, divisor: Fraction, span: Span) -> Parsed<Fraction> {
        let Some(n) = divisor.numerator.as_constant() else {
            let cause =
                if divisor.numerator.is_zero() { "division by zero" } else { "only a number can be a denominator" };
            return fault(span, cause);
        };
        self.denominators.entry(n.clone()).or_insert(span);
        Ok(Fraction::new(Poly::constant(divisor.denominator), n.clone()))
    }

    fn power(&mut self, place: Place) -> Parsed<Term> {
        let span = self.tokens.span();
        let is_number = self.tokens.peek().kind == Kind::Number;
        let holds_one_token = closer(&self.tokens.peek().text).is_some_and(|c| self.tokens.ahead(2).text == c);
        let bracketed = self.tokens.sees("(");
        let (front, mut value, has_digits) = self.atom(place)?;
        let mut exponent = self.tokens.exponent()?;
        let unmarked = self.tokens.peek().kind == Kind::Number && !self.tokens.marks_exponents;
        if unmarked && !is_number && !has_digits && !self.tokens.peek().starts_line {
            if place == Place::Divisor && self.tokens.peek().after_space {
                return fault(self.tokens.span(), TRAILING);
            }
            exponent = Some(self.tokens.bare_exponent()?);
        }
        let span = self.tokens.since(&span);
        if let Some(exponent) = exponent {
            if self.tokens.sees("^") || self.tokens.sees("**") || has_digits {
                return fault(span, "a power of a power is ambiguous: use brackets");
            }
            value = match value {
                Value::Element(base) => Value::Element(self.budget.power(&base, exponent, &span)?),
                Value::Ideal(ideal) => Value::Ideal(self.budget.ideal_power(&ideal, exponent, &span)?),
            };
        }
        if let Some(front) = front {
            value = self.multiply(Value::Element(front), value, &span)?;
        }
        let shape = match (bracketed, exponent) {
            (false, _) => Shape::Bare,
            (true, Some(_)) if !holds_one_token => Shape::Bracketed,
            (true, _) => Shape::Principal,
        };
        Ok(Term { value, shape, span })
    }

    /// What an exponent would apply to; before it, the `x` of `xy`; after it, whether it ended in an exponent.
    fn atom(&mut self, place: Place) -> Parsed<(Option<Fraction>, Value, bool)> {
        let token = self.tokens.peek().clone();
        let value = match token.kind {
            Kind::Number => Value::Element(self.number()?),
            Kind::Word if token.text == "m" && place == Place::Divisor && !self.names.contains(&token.text) => {
                self.tokens.next();
                self.maximal_ideal()
            }
            Kind::Word => return self.monomial(),
            _ if closer(&token.text).is_some() => {
                let inner = if place == Place::Divisor { Place::Opening } else { Place::Inside };
                match self.group(inner)? {
                    value if token.text == "<" => Value::Ideal(value.generators()),
                    value => value,
                }
            }
            _ if self.tokens.eat("𝔪") => self.maximal_ideal(),
            _ if self.tokens.eat("⅟") => {
                let (numerator, denominator) = (self.latex_argument()?, self.latex_argument()?);
                let span = self.tokens.since(&token.span);
                let reciprocal = self.reciprocal(require_element(denominator, span.clone())?, span)?;
                self.multiply(numerator, Value::Element(reciprocal), &token.span)?
            }
            _ => return self.tokens.expected("a polynomial"),
        };
        Ok((None, value, false))
    }

    fn latex_argument(&mut self) -> Parsed<Value> {
        self.tokens.digit().map_or_else(|| self.group(Place::Inside), |n| Ok(Value::Element(Poly::constant(n).into())))
    }

    pub fn group(&mut self, place: Place) -> Parsed<Value> {
        if closer(&self.tokens.peek().text).is_none() {
            return self.tokens.expected("an opening bracket");
        }
        let open = self.enter()?;
        let empty = self.at_closer() || self.tokens.at_end();
        let value = if empty { Value::Ideal(Vec::new()) } else { self.list(place)? };
        self.leave(&open)?;
        Ok(value)
    }

    fn number(&mut self) -> Parsed<Fraction> {
        let token = self.tokens.next();
        let next = self.tokens.peek();
        let is_exponent = next.text.strip_prefix(['e', 'E']).is_some_and(|rest| rest.starts_with(char::is_numeric));
        if is_exponent
            && !next.after_space
            && !self.names.iter().any(|name| name.len() > 1 && next.text.starts_with(&names::key(name)))
        {
            return fault(
                token.span.start..next.span.end,
                "this may be floating-point: write the number out, or use *",
            );
        }
        let (whole, decimals) = token.text.split_once('.').unwrap_or((&token.text, ""));
        let digits: IBig = format!("{whole}{decimals}").parse().unwrap_or_default();
        let number = Fraction::new(Poly::constant(digits), IBig::from(10).pow(decimals.len()));
        if !number.denominator.is_one() {
            self.denominators.entry(number.denominator.clone()).or_insert(token.span);
        }
        Ok(number)
    }

    fn maximal_ideal(&self) -> Value {
        let powers =
            |v| self.orders.iter().map(move |&n| Poly::term(Monomial::power(v as Variable, n as u16), 1).into());
        Value::Ideal((self.parameters..self.names.len()).flat_map(powers).collect())
    }

    fn monomial(&mut self) -> Parsed<(Option<Fraction>, Value, bool)> {
        let word = self.tokens.next();
        if !self.names.contains(&word.text) {
            if self.tokens.root.as_ref().is_some_and(|root| root.0 == word.text) {
                return fault(word.span, "this root is not in the ring: adjoin it, as in Z[sqrt(2)], or give x^2-2");
            }
            self.budget.spend(word.text.len() * self.names.len() / 4, &word.span)?;
        }
        let mut reading = names::read(&word, &self.names)?;
        let has_digits = reading.last().is_some_and(|last| last.1.is_some());
        let last = reading.split_off(reading.len() - 1);
        let mut multiply_out = |reading: names::Reading| {
            reading.into_iter().try_fold(Fraction::from(Poly::one()), |product, (variable, exponent)| {
                let power = self.budget.power(&Poly::variable(variable).into(), exponent.unwrap_or(1), &word.span)?;
                self.budget.product(&product, &power, &word.span)
            })
        };
        let front = if reading.is_empty() { None } else { Some(multiply_out(reading)?) };
        Ok((front, Value::Element(multiply_out(last)?), has_digits))
    }
}

fn require_element(value: Value, span: Span) -> Parsed<Fraction> {
    match value {
        Value::Element(element) => Ok(element),
        Value::Ideal(_) => fault(span, "expected one polynomial, but this is an ideal"),
    }
}

/// One bare polynomial beside a true ideal is a generator. Two might be one generator or two.
fn sum_of_ideals(terms: Vec<Term>, minus: Option<Span>, has_ideal: bool) -> Parsed<Value> {
    if let Some(minus) = minus {
        return fault(minus, "ideals cannot be subtracted; put brackets round the whole of a polynomial");
    }
    let mut bare = terms.iter().filter(|term| term.shape == Shape::Bare && matches!(term.value, Value::Element(_)));
    if let Some(term) = bare.nth(usize::from(has_ideal)) {
        return fault(term.span.clone(), "this is ambiguous in a sum of ideals: put brackets round each generator");
    }
    let span = terms[0].span.clone();
    let generators: Vec<_> = terms.into_iter().flat_map(|term| term.value.generators()).collect();
    within(generators.len(), limits::GENERATORS, "generators of an ideal", span)?;
    Ok(Value::Ideal(generators))
}
