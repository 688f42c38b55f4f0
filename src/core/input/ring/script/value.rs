//! The values of a script, and the operators and brackets that the three systems share.

use dashu_int::IBig;

use super::super::base::Base;
use super::super::dialect::Dialect;
use super::super::draft::Draft;
use super::super::fraction::Fraction;
use super::super::limits;
use super::super::tokens::{Kind, Token, closer};
use super::{Names, Script};
use crate::algebra::{Coefficients, Poly, Variable};
use crate::input::error::{Parsed, Span, fault, start, within};

#[derive(Clone)]
pub enum Value {
    Integer(Fraction),
    Element(Fraction),
    List(Vec<Fraction>),
    Ideal(Vec<Fraction>),
    Ring(Draft),
    /// The names in a string, or in a list of strings.
    Words(Names),
    /// What a question such as `degree I` gives. Only its subject is known.
    Answer(Box<Value>),
}

use Value::{Answer, Element, Ideal, Integer, List, Ring, Words};

/// The arguments of a call: those by position, and those by name.
pub type Arguments = (Vec<Value>, Vec<(Token, Value)>);

impl Value {
    pub fn generators(self, span: &Span) -> Parsed<Vec<Fraction>> {
        match self {
            Integer(f) | Element(f) => Ok(vec![f]),
            List(generators) | Ideal(generators) => Ok(generators),
            _ => fault(span.clone(), "expected polynomials or an ideal"),
        }
    }

    pub fn integer(&self, span: &Span) -> Parsed<IBig> {
        match self {
            Integer(n) if n.whole() >= IBig::ZERO => Ok(n.whole()),
            _ => fault(span.clone(), "expected a whole number, 0 or more"),
        }
    }

    pub fn asked(self) -> Self {
        if matches!(self, Answer(_)) { self } else { Answer(Box::new(self)) }
    }

    /// What a copy costs.
    pub fn size(&self) -> usize {
        match self {
            Integer(f) | Element(f) => f.numerator.terms().len(),
            List(all) | Ideal(all) => all.iter().map(|f| 1 + f.numerator.terms().len()).sum(),
            Ring(ring) => ring.size(),
            Words(names) => names.len(),
            Answer(subject) => subject.size(),
        }
    }
}

pub fn flatten(values: Vec<Value>, span: &Span) -> Parsed<Vec<Fraction>> {
    let all = values.into_iter().map(|value| value.generators(span)).collect::<Parsed<Vec<_>>>()?.concat();
    within(all.len(), limits::GENERATORS, "generators of an ideal", span.clone())?;
    Ok(all)
}

pub fn unknown_option<T>(name: &Token) -> Parsed<T> {
    fault(name.span.clone(), format!("the option `{}`, with this value, is not read here", start(&name.text)))
}

impl Script<'_> {
    pub(super) fn operator(&mut self, signs: &[&str]) -> Option<String> {
        let found = !self.at_statement_end() && signs.contains(&self.parser.tokens.peek().text.as_str());
        found.then(|| self.parser.tokens.next().text)
    }

    pub(super) fn sum(&mut self) -> Parsed<Value> {
        let first = self.parser.tokens.span();
        // The terms of a polynomial are added at once, which keeps a long sum cheap.
        let (mut value, mut terms) = (self.product()?, Vec::new());
        while let Some(sign) = self.operator(&["+", "-"]) {
            let (right, span) = (self.product()?, self.parser.tokens.since(&first));
            match (&value, right) {
                (Element(_), Element(f) | Integer(f)) => terms.push(if sign == "-" { f.negative() } else { f }),
                (_, right) => {
                    let left = self.plus(value, std::mem::take(&mut terms), &span)?;
                    value = self.combine(left, &sign, right, &span)?;
                }
            }
        }
        self.plus(value, terms, &first)
    }

    fn plus(&mut self, value: Value, terms: Vec<Fraction>, span: &Span) -> Parsed<Value> {
        match value {
            Element(f) if !terms.is_empty() => self.parser.budget.sum(&[vec![f], terms].concat(), span).map(Element),
            value => Ok(value),
        }
    }

    fn product(&mut self) -> Parsed<Value> {
        let first = self.parser.tokens.span();
        let mut value = self.signed()?;
        loop {
            // In Macaulay2, ZZ/5[x] is (ZZ/5)[x].
            if self.parser.tokens.sees("[") && !self.at_statement_end() {
                value = self.macaulay2_ring(value, &first)?;
            } else if let Some(sign) = self.operator(&["*", "/"]) {
                let right = if sign == "*" { self.signed()? } else { self.power()? };
                value = self.combine(value, &sign, right, &self.parser.tokens.since(&first))?;
            } else {
                return Ok(value);
            }
        }
    }

    fn signed(&mut self) -> Parsed<Value> {
        let (span, before) = (self.parser.tokens.span(), self.parser.tokens.behind(1).clone());
        if !self.parser.tokens.eat("-") {
            return self.power();
        } else if self.dialect == Dialect::Singular && before.text == "-" && before.span.end == span.start {
            return fault(span, "`--` is one operator in Singular");
        }
        match self.power()? {
            Integer(n) => Ok(Integer(n.negative())),
            Element(f) => Ok(Element(f.negative())),
            _ => fault(span, "only a polynomial has a negative"),
        }
    }

    pub(super) fn power(&mut self) -> Parsed<Value> {
        let first = self.parser.tokens.span();
        let base = self.atom()?;
        let Some(sign) = self.operator(&["^", "**"]) else { return Ok(base) };
        let (exponent, span) = (self.atom()?, self.parser.tokens.since(&first));
        if self.operator(&["^", "**"]).is_some() {
            return fault(span, "a power of a power is ambiguous: use brackets");
        }
        self.combine(base, &sign, exponent, &span)
    }

    fn combine(&mut self, left: Value, sign: &str, right: Value, span: &Span) -> Parsed<Value> {
        let (singular, sage) = (self.dialect == Dialect::Singular, self.dialect == Dialect::Sage);
        let integers = matches!((&left, &right), (Integer(_), Integer(_)));
        if let (Integer(factor) | Element(factor), "*", Ideal(_)) = (&left, sign, &right) {
            self.require_monomial_factor(factor, span)?;
        }
        let budget = &mut self.parser.budget;
        let refuse = |cause: &str| fault(span.clone(), cause);
        let f = match (left, sign, right) {
            (_, "**", _) if !singular && !sage => return refuse("`**` is a tensor product in Macaulay2: write ^"),
            (_, "^", Element(_)) if singular => {
                return refuse("this exponent is no int: Singular reads 2/3 as one number");
            }
            (base @ (Integer(_) | Element(_) | Ideal(_)), "^" | "**", exponent) => {
                let exponent = usize::try_from(exponent.integer(span)?).unwrap_or(usize::MAX);
                within(exponent, limits::DEGREE, "the degree", span.clone())?;
                match base {
                    Integer(f) | Element(f) => budget.power(&f, exponent, span)?,
                    ideal => return budget.ideal_power(&ideal.generators(span)?, exponent, span).map(Ideal),
                }
            }
            (Integer(_), "/", Integer(_)) if singular => {
                return refuse("Singular rounds the quotient of two ints: write a fraction as 1/2, with no spaces");
            }
            (Integer(_), "/", Integer(_)) if sage && matches!(self.coefficients, Some(Base::Finite { .. })) => {
                return refuse("in Sage a rational number is in no finite field: divide the polynomial, as in 3*x/2");
            }
            (Integer(f) | Element(f), _, Integer(g) | Element(g)) => match sign {
                "+" => budget.sum(&[f, g], span)?,
                "-" => budget.sum(&[f, g.negative()], span)?,
                "*" => budget.product(&f, &g, span)?,
                _ => {
                    let reciprocal = self.parser.reciprocal(g, span.clone())?;
                    return self.parser.budget.product(&f, &reciprocal, span).map(Element);
                }
            },
            (ring @ Ring(_), "/", ideal) => return self.quotient(ring, ideal, span),
            (ring @ Ring(_), "*", ideal) | (ideal, "*", ring @ Ring(_)) if sage => {
                return self.variables(ring, span).and(ideal.generators(span)).map(Ideal);
            }
            (left @ List(_), "+", right @ List(_)) if sage => return flatten(vec![left, right], span).map(List),
            (List(_), ..) | (.., List(_)) => {
                return refuse("brackets make a list here, and no ideal: write (ideal(x,y)) to compute with one");
            }
            (left, "+", right) => return flatten(vec![left, right], span).map(Ideal),
            (left, "*", right) => {
                return budget.ideal_product(&left.generators(span)?, &right.generators(span)?, span).map(Ideal);
            }
            _ => return refuse(&format!("`{sign}` is not read between these values")),
        };
        if singular && integers && i32::try_from(f.whole()).is_err() {
            return refuse("this overflows Singular's int of 32 bits: write the number out");
        }
        Ok(if integers { Integer(f) } else { Element(f) })
    }

    fn atom(&mut self) -> Parsed<Value> {
        let token = self.parser.tokens.peek().clone();
        if self.dialect == Dialect::Sage
            && self.at_statement_end()
            && "+-**/^=".contains(&self.parser.tokens.behind(1).text)
        {
            return fault(token.span, "in Sage a statement ends with its line, unless a bracket is open");
        }
        self.parser.descend()?;
        let value = match (token.kind, token.text.as_str(), self.dialect) {
            (Kind::Number, text, _) if text.contains('.') => fault(token.span.clone(), "this number is floating-point"),
            (Kind::Number | Kind::Word, _, Dialect::Singular) => self.singular_atom(),
            (Kind::Number, ..) => Ok(Integer(Poly::constant(self.parser.tokens.integer("a number")?).into())),
            (Kind::Word, _, Dialect::Sage) => self.sage_word(),
            (Kind::Word, ..) => self.macaulay2_word(),
            (_, "'" | "\"", Dialect::Sage) => self.sage_string(),
            (_, "(", _) | (_, "{", Dialect::Macaulay2) | (_, "[", Dialect::Sage) => self.group(),
            _ => self.parser.tokens.expected("a polynomial"),
        }?;
        self.parser.depth -= 1;
        if self.dialect == Dialect::Sage { self.sage_suffixes(value, &token.span) } else { Ok(value) }
    }

    /// One value in round brackets is itself. Anything else is a list.
    fn group(&mut self) -> Parsed<Value> {
        let open = self.parser.tokens.peek().clone();
        let mut values = self.positional()?;
        let span = self.parser.tokens.since(&open.span);
        let is_tuple = self.parser.tokens.behind(2).text == ",";
        if values.len() == 1 && open.text == "(" && !is_tuple {
            Ok(values.remove(0))
        } else if values.iter().any(|value| matches!(value, Words(_))) {
            super::sage::names(values, &span).map(Words)
        } else if self.dialect == Dialect::Sage && values.iter().any(|value| matches!(value, List(_) | Ideal(_))) {
            fault(span, "a list of generators holds only polynomials")
        } else {
            flatten(values, &span).map(List)
        }
    }

    pub(super) fn positional(&mut self) -> Parsed<Vec<Value>> {
        let (values, options) = self.arguments()?;
        options.first().map_or(Ok(values), |option| unknown_option(&option.0))
    }

    /// What stands between the next bracket and its partner.
    pub(super) fn arguments(&mut self) -> Parsed<Arguments> {
        let Some(end) = closer(&self.parser.tokens.peek().text) else { return self.parser.tokens.expected("`(`") };
        let (open, mut values, mut options) = (self.parser.tokens.next(), Vec::new(), Vec::new());
        self.brackets += 1;
        let mut more = !self.parser.tokens.sees(end);
        while more {
            let name = self.parser.tokens.peek().clone();
            if self.parser.tokens.assigned_name().is_some() {
                let is_sage = self.dialect == Dialect::Sage;
                let value = if is_sage { self.sage_option(&name)? } else { self.macaulay2_option()? };
                options.push((name, value));
            } else {
                values.push(self.generator_or_range()?);
            }
            more = self.parser.tokens.eat(",") && !(self.dialect == Dialect::Sage && self.parser.tokens.sees(end));
        }
        self.brackets -= 1;
        self.parser.tokens.close(&open)?;
        Ok((values, options))
    }

    fn generator_or_range(&mut self) -> Parsed<Value> {
        let span = self.parser.tokens.span();
        match self.sum()? {
            Element(first) if self.dialect == Dialect::Macaulay2 && self.parser.tokens.eat("..") => {
                let Element(last) = self.sum()? else { return fault(span, "dots may only stand between variables") };
                self.parser.range([first, last], &span).map(List)
            }
            value => Ok(value),
        }
    }

    /// The ideal of the partial derivatives.
    pub(super) fn jacobian(&mut self, value: Value, span: &Span) -> Parsed<Value> {
        let (Element(f), Some(Draft { relations, .. })) = (value, &self.ring) else {
            return fault(span.clone(), "expected one polynomial");
        };
        if !relations.is_empty() || self.newest > self.parser.parameters {
            return fault(span.clone(), "derivatives are taken only in a polynomial ring over a field");
        }
        self.parser.budget.spend(f.numerator.terms().len() * self.parser.names.len(), span)?;
        let derivative = |v| Coefficients::INTEGERS.derivative(&f.numerator, v as Variable);
        let variables = self.newest..self.parser.names.len();
        Ok(Ideal(variables.map(|v| Fraction::new(derivative(v), f.denominator.clone())).collect()))
    }
}
