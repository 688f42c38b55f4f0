//! Singular: typed statements, short monomials such as `3x2y`, and orderings.

use dashu_int::IBig;

use super::super::base::Base;
use super::super::fraction::Fraction;
use super::super::tokens::{Kind, Token};
use super::super::{limits, names};
use super::value::{Value, flatten};
use super::{Script, variable};
use crate::algebra::Poly;
use crate::input::error::{Parsed, Span, fault, start, within};

/// Options that change only how results are reduced or printed.
const OPTIONS: [&str; 6] = ["redSB", "redTail", "prot", "noprot", "noredefine", "noloadLib"];
const QUESTIONS: [&str; 9] = ["vdim", "dim", "kbase", "hilb", "mult", "degree", "size", "print", "highcorner"];

impl Script<'_> {
    pub(super) fn singular_statement(&mut self) -> Parsed<()> {
        let (span, tokens) = (&self.parser.tokens.span(), &mut self.parser.tokens);
        if tokens.eat("LIB \"") {
            tokens.word("the name of a library")?;
            return tokens.expect(". lib \"");
        } else if tokens.eat_any(&["quit", "exit"]) {
            return if tokens.ahead(1).kind == Kind::End {
                Ok(())
            } else {
                fault(span.clone(), "this ends the script")
            };
        } else if tokens.eat_any(&["short = 0", "short = 1"])
            || OPTIONS.iter().any(|option| tokens.eat(&format!("option ( {option} )")))
        {
            return Ok(());
        }
        let kind = (tokens.ahead(1).kind == Kind::Word && tokens.ahead(2).text == "=").then(|| tokens.next().text);
        let name = tokens.assigned_name();
        let value = match (kind.as_deref(), name.as_ref().map(|name| self.definitions.get(name).map(|old| &old.value)))
        {
            (_, None) => self.sum()?,
            (Some("ring"), _) => self.singular_ring()?,
            (Some("qring"), _) => {
                let (ring, ideal) = (self.ring.clone().map_or(Value::List(Vec::new()), Value::Ring), self.sum()?);
                self.quotient(ring, ideal, span)?
            }
            (Some("ideal"), _) | (None, Some(Some(Value::Ideal(_)))) => {
                let mut values = vec![self.sum()?];
                while self.parser.tokens.eat(",") {
                    values.push(self.sum()?);
                }
                Value::Ideal(flatten(values, span)?)
            }
            (Some("poly" | "number"), _) | (None, Some(Some(Value::Element(_)))) => match self.sum()? {
                Value::Integer(f) | Value::Element(f) => Value::Element(f),
                _ => return fault(span.clone(), "expected one polynomial"),
            },
            (Some("int"), _) | (None, Some(Some(Value::Integer(_)))) => match self.sum()? {
                Value::Integer(n) if i32::try_from(n.whole()).is_ok() => Value::Integer(n),
                _ => return fault(span.clone(), "expected an int of 32 bits"),
            },
            _ => {
                return fault(span.clone(), "expected a `ring`, `qring`, `ideal`, `poly`, `number` or `int` statement");
            }
        };
        self.define(name, value, span)
    }

    /// What follows `ring r =`: coefficients, variables and ordering, or a ring such as `QQ[x,y]`.
    fn singular_ring(&mut self) -> Parsed<Value> {
        let first = self.parser.tokens.span();
        let field = self.singular_base(&first)?;
        let span = self.parser.tokens.since(&first);
        if self.at_statement_end() && self.parser.names.len() > self.parser.parameters {
            return Ok(field);
        }
        let tokens = &mut self.parser.tokens;
        tokens.expect(",")?;
        let open = tokens.sees("(").then(|| tokens.next());
        let variables = if open.is_some() { names::declaration(tokens)? } else { names::item(tokens)? };
        open.map_or(Ok(()), |open| tokens.close(&open))?;
        tokens.expect(",")?;
        let local = self.is_local_ordering(variables.len())?;
        self.adjoin(field, variables, local, &span)
    }

    fn singular_base(&mut self, span: &Span) -> Parsed<Value> {
        let tokens = &mut self.parser.tokens;
        let named = [("real", Base::Reals), ("complex", Base::Complex), ("integer", Base::Integers)];
        if let Some((_, base)) = named.into_iter().find(|(word, _)| tokens.eat_any(&[word, &format!("( {word} )")])) {
            return Ok(self.base(base));
        } else if tokens.eat("( integer ,") {
            return self.singular_residues(span);
        }
        let is_pair = tokens.sees("(") && tokens.ahead(2).text == "," && tokens.eat("(");
        let size = self.sum()?;
        let generator =
            is_pair.then(|| self.parser.tokens.expect(",").and_then(|()| self.parser.tokens.word("a name")));
        let generator = generator.transpose()?.map(|word| word.text);
        let field = match size {
            Value::Integer(n) if n.whole().is_zero() => self.base(Base::Rationals),
            Value::Integer(n) if n.whole() >> if is_pair { 16 } else { 31 } > IBig::ZERO => {
                return fault(span.clone(), "Singular has no field of this size");
            }
            Value::Integer(_) => self.finite_field(size, generator, span)?,
            ring => ring,
        };
        let cause = match (is_pair, self.generator.is_some()) {
            (true, true) => return self.parser.tokens.expect(")").map(|()| field),
            (false, false) => return Ok(field),
            (true, false) => "an extension field cannot be the base; work over GF(q), or over K with parameters",
            (false, true) => "Singular's characteristic is 0 or a prime; the field with q elements is (q,a)",
        };
        fault(self.parser.tokens.since(span), cause)
    }

    /// The rest of `(integer, n)`, which is Z/n, or of `(integer, n, e)`, which is Z/nᵉ.
    fn singular_residues(&mut self, span: &Span) -> Parsed<Value> {
        let tokens = &mut self.parser.tokens;
        let n = tokens.integer("a modulus")?;
        let exponent = if tokens.eat(",") { tokens.bare_exponent()? } else { 1 };
        tokens.expect(")")?;
        let span = tokens.since(span);
        if n.is_zero() || exponent == 0 {
            return fault(span, "Singular takes only a positive modulus and exponent");
        }
        let modulus = self.parser.budget.power(&Poly::constant(n).into(), exponent, &span)?;
        Ok(self.base(Base::residues(&modulus.whole())))
    }

    /// Under a local ordering Singular works in the local ring at the origin.
    fn is_local_ordering(&mut self, variables: usize) -> Parsed<bool> {
        let first = self.parser.tokens.span();
        let open = self.parser.tokens.sees("(").then(|| self.parser.tokens.next());
        let (mut local, mut global, mut covered, mut more) = (false, false, 0, true);
        while more {
            let word = self.parser.tokens.word("an ordering")?;
            let values = if self.parser.tokens.sees("(") { self.positional()? } else { Vec::new() };
            let size = |value: &Value| u16::try_from(value.integer(&first).ok()?).ok().filter(|&n| n > 0);
            let sizes: Option<Vec<_>> = values.iter().map(size).collect();
            covered += match (word.text.as_str(), sizes.as_deref()) {
                ("c" | "C", Some([])) => 0,
                ("wp" | "Wp" | "ws" | "Ws", Some(weights @ [_, ..])) => weights.len(),
                ("wp" | "Wp" | "ws" | "Ws", _) => return fault(word.span, "the weights must be positive"),
                ("lp" | "rp" | "dp" | "Dp" | "ls" | "ds" | "Ds", Some(size @ ([] | [_]))) => {
                    size.first().map_or(variables.saturating_sub(covered), |&n| n.into())
                }
                _ => return fault(word.span, "expected a global ordering such as dp, or a local one such as ds"),
            };
            (local, global) = (local || word.text.ends_with('s'), global || word.text.ends_with('p'));
            more = open.is_some() && self.parser.tokens.eat(",");
        }
        open.map_or(Ok(()), |open| self.parser.tokens.close(&open))?;
        let span = self.parser.tokens.since(&first);
        if local == global {
            return fault(span, "the ordering must be global, such as dp, or local, such as ds, not mixed");
        }
        if covered == variables { Ok(local) } else { fault(span, "the ordering must cover each variable once") }
    }

    /// Singular reads `2/3`, and a monomial with its coefficient such as `2/3x2y`, as one word.
    pub(super) fn singular_atom(&mut self) -> Parsed<Value> {
        let tokens = &mut self.parser.tokens;
        let first = tokens.span();
        if tokens.peek().kind == Kind::Word {
            return self.singular_word();
        }
        let mut number = Fraction::from(Poly::constant(tokens.integer("a number")?));
        let touches = |token: &Token, kind| token.kind == kind && !token.after_space;
        let is_fraction =
            touches(tokens.peek(), Kind::Sign) && touches(tokens.ahead(1), Kind::Number) && tokens.eat("/");
        if is_fraction {
            let denominator = Poly::constant(tokens.integer("a denominator")?).into();
            let reciprocal = self.parser.reciprocal(denominator, self.parser.tokens.since(&first))?;
            number = self.parser.budget.product(&number, &reciprocal, &first)?;
        }
        if !touches(self.parser.tokens.peek(), Kind::Word) {
            return Ok(if is_fraction { Value::Element(number) } else { Value::Integer(number) });
        }
        let word = self.parser.tokens.next();
        let next = self.parser.tokens.peek();
        if word.text == "e" && touches(next, Kind::Sign) && touches(self.parser.tokens.ahead(1), Kind::Number) {
            return fault(self.parser.tokens.since(&first), "this may be floating-point: write * before e");
        } else if next.text == "^" || next.text == "**" {
            let both = format!("{}{}", start(&number.numerator.text(|_| String::new())), start(&word.text));
            let cause = format!("this is ambiguous: Singular raises all of {both} to the power; write * or brackets");
            return fault(first.start..next.span.end, cause);
        }
        self.short_monomial(number, &word)
    }

    fn singular_word(&mut self) -> Parsed<Value> {
        let word = self.parser.tokens.next();
        let (name, shown) = (word.text.as_str(), start(&word.text));
        if !self.parser.tokens.sees("(") {
            let is_short = self.short_factors(name).is_some();
            let letters = name.chars().filter(char::is_ascii_alphabetic).count();
            return match self.lookup(name, &word.span)? {
                Some(_) if is_short && letters < name.len() && !self.definitions.contains_key(name) => {
                    fault(word.span, format!("`{shown}` is ambiguous: a variable, or a power of another"))
                }
                Some(value) => Ok(value),
                None if is_short && letters > 1 && (self.parser.tokens.sees("^") || self.parser.tokens.sees("**")) => {
                    fault(
                        word.span,
                        format!("this is ambiguous: Singular reads {shown}^n as ({shown})^n; write * or brackets"),
                    )
                }
                None => self.short_monomial(Poly::one().into(), &word),
            };
        }
        let (mut values, span) = (self.positional()?, self.parser.tokens.since(&word.span));
        let variables: Vec<_> = (self.parser.parameters..self.parser.names.len()).map(variable).collect();
        match (name, &values[..]) {
            ("ideal", [_, ..])
            | ("std" | "groebner" | "slimgb" | "interred", [Value::Ideal(_) | Value::Element(_)]) => {
                flatten(values, &span).map(Value::Ideal)
            }
            ("jacob", [_]) => self.jacobian(values.remove(0), &span),
            ("maxideal", [n]) => {
                let n = usize::try_from(n.integer(&span)?).unwrap_or(usize::MAX);
                within(n, limits::DEGREE, "the degree", span.clone())?;
                self.parser.budget.ideal_power(&variables, n, &span).map(Value::Ideal)
            }
            (_, [_]) if QUESTIONS.contains(&name) => Ok(values.remove(0).asked()),
            (_, [Value::Integer(n)]) if !self.definitions.contains_key(name) => {
                let indexed = format!("{name}{}", n.whole());
                let index = self.parser.names.iter().position(|known| *known == indexed);
                index.map_or_else(|| self.undeclared(name, span), |index| Ok(Value::Element(variable(index))))
            }
            _ => self.undeclared(name, span),
        }
    }

    /// The variables of one letter in a word such as `x2y`, with their exponents.
    fn short_factors(&self, mut word: &str) -> Option<Vec<(usize, usize)>> {
        let mut factors = Vec::new();
        while !word.is_empty() {
            let (letter, rest) = word.split_at_checked(1)?;
            word = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            let digits = &rest[..rest.len() - word.len()];
            let exponent = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) };
            factors.push((self.parser.names.iter().position(|name| name == letter)?, exponent));
        }
        Some(factors)
    }

    fn short_monomial(&mut self, coefficient: Fraction, word: &Token) -> Parsed<Value> {
        let Some(factors) = self.short_factors(&word.text) else {
            return self.undeclared(&word.text, word.span.clone());
        };
        let budget = &mut self.parser.budget;
        let times = |product: Fraction, (index, exponent)| {
            let power = budget.power(&variable(index), exponent, &word.span)?;
            budget.product(&product, &power, &word.span)
        };
        factors.into_iter().try_fold(coefficient, times).map(Value::Element)
    }
}
