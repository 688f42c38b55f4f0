//! Polynomials as text. The grammar is strict, so that a text has one reading:
//!
//! ```text
//! polynomial = "0" | ["-"] term {("+" | "-") term}      no monomial twice
//! term       = number | [number "*"] power {"*" power}  no name twice
//! power      = name ["^" number]                        a number is positive, with no leading zero
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

use num_bigint::BigInt;
use num_traits::{One, Signed};

use crate::format::Presentation;
use crate::{Checked, Context, Limits, Meter, Monomial, Poly, Symbol, reject, require, within};

/// The names that a text may use.
pub enum Names<'a> {
    /// In a proof: `t0, t1, ..` and `x0, x1, ..`, so many of each.
    Numbered { parameters: usize, variables: usize },
    /// In a claim: the ring's own.
    Declared(BTreeMap<&'a str, Symbol>),
}

impl<'a> Names<'a> {
    /// A name is a letter, then letters, digits, `_` and `'`. None is declared twice.
    pub fn of(ring: &'a Presentation) -> Checked<Self> {
        let variables = ring.variables.iter().zip((0..).map(Symbol::Variable));
        let parameters = ring.parameters.iter().zip((0..).map(Symbol::Parameter));
        let mut names = BTreeMap::new();
        for (name, symbol) in variables.chain(parameters) {
            let legal = name.starts_with(char::is_alphabetic)
                && name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '\'');
            require!(legal, "`{name:.80}` is not a name");
            require!(names.insert(name.as_str(), symbol).is_none(), "{name:.80} is declared twice");
        }
        Ok(Self::Declared(names))
    }

    fn symbol(&self, name: &str) -> Option<Symbol> {
        let (parameters, variables) = match self {
            Self::Declared(names) => return names.get(name).copied(),
            Self::Numbered { parameters, variables } => (*parameters, *variables),
        };
        let (letter, digits) = name.split_at_checked(1)?;
        let index = digits.parse().ok().filter(|_| digits == "0" || is_number(digits))?;
        match letter {
            "t" if index < parameters => Some(Symbol::Parameter(index)),
            "x" if index < variables => Some(Symbol::Variable(index)),
            _ => None,
        }
    }

    pub fn read(&self, context: &Context, text: &str) -> Checked<Poly> {
        context.meter.charge(text.len() / 4)?;
        let (mut polynomial, mut seen) = (Poly::default(), BTreeSet::new());
        let (mut negative, mut rest) = text.strip_prefix('-').map_or((false, text), |rest| (true, rest));
        if text == "0" {
            return Ok(polynomial);
        }
        loop {
            let (term, tail) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
            let (monomial, size) = self.term(term, context.meter)?;
            require!(seen.insert(monomial.clone()), "a monomial is repeated in {text:.80}");
            context.add_term(&mut polynomial, monomial, if negative { -size } else { size })?;
            let Some((sign, tail)) = tail.split_at_checked(1) else { return Ok(polynomial) };
            (negative, rest) = (sign == "-", tail);
        }
    }

    fn term(&self, term: &str, meter: &Meter) -> Checked<(Monomial, BigInt)> {
        let (mut factors, mut monomial) = (term.split('*').peekable(), Monomial::default());
        let digits = factors.next_if(|factor| factor.starts_with(|c: char| c.is_ascii_digit()));
        let coefficient = digits.map_or(Ok(BigInt::one()), |digits| number(digits, meter.limits))?;
        for factor in factors {
            let (name, exponent) = factor.split_once('^').unwrap_or((factor, "1"));
            let Some(symbol) = self.symbol(name) else { reject!("`{name:.80}` is not a name in scope") };
            require!(is_number(exponent), "`{exponent:.80}` is not an exponent");
            let exponent = exponent.parse().unwrap_or(usize::MAX);
            within(exponent, meter.limits.exponent, "exponents")?;
            meter.charge(monomial.powers().len())?;
            require!(monomial.exponent(symbol) == 0, "a name is repeated in {term:.80}");
            monomial = monomial.times(&Monomial::power(symbol, exponent))?;
        }
        Ok((monomial, coefficient))
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A positive integer in decimal.
pub fn number(text: &str, limits: &Limits) -> Checked<BigInt> {
    within(text.len(), limits.digits, "digits")?;
    match text.parse() {
        Ok(n) if is_number(text) => Ok(n),
        _ => reject!("`{text:.80}` is not a positive integer"),
    }
}

/// The first terms, for a message. The brackets mark a name that the full checker replaces by the claim's own.
impl Display for Poly {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for (monomial, coefficient) in self.terms().iter().rev().take(8) {
            let mut term = u128::try_from(coefficient.magnitude()).map_or_else(|_| "…".into(), |size| size.to_string());
            for &(symbol, exponent) in monomial.powers().iter().rev().take(8) {
                let (Symbol::Parameter(index) | Symbol::Variable(index)) = symbol;
                term += &format!("*⟦{}{index}⟧", if symbol == Symbol::Variable(index) { 'x' } else { 't' });
                term.extend((exponent > 1).then(|| format!("^{exponent}")));
            }
            term.extend(monomial.powers().get(8).map(|_| "*…"));
            text.extend([if coefficient.is_negative() { "-" } else { "+" }, term.strip_prefix("1*").unwrap_or(&term)]);
        }
        text.extend(self.terms().iter().nth(8).map(|_| "+…"));
        f.write_str(if text.is_empty() { "0" } else { text.trim_start_matches('+') })
    }
}
