//! Polynomials as text. The grammar is strict, so that a text has one reading:
//!
//! ```text
//! polynomial = "0" | ["-"] term {("+" | "-") term}      no monomial twice
//! term       = number | [number "*"] power {"*" power}  no name twice
//! power      = name ["^" number]                        a number is positive, with no leading zero
//! ```

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigInt;
use num_traits::One;

use super::polynomial::{Arithmetic, Monomial, Poly, Symbol};
use crate::failure::{Checked, reject, require};
use crate::format::Presentation;
use crate::limits::{Limits, within};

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
            require!(legal, "{:?} is not a name", excerpt(name));
            require!(names.insert(name.as_str(), symbol).is_none(), "{} is declared twice", excerpt(name));
        }
        Ok(Self::Declared(names))
    }

    fn symbol(&self, name: &str) -> Option<Symbol> {
        match self {
            Self::Declared(names) => names.get(name).copied(),
            Self::Numbered { parameters, variables } => {
                let (letter, digits) = name.split_at_checked(1)?;
                let index = digits.parse().ok().filter(|_| digits == "0" || is_number(digits))?;
                match letter {
                    "t" if index < *parameters => Some(Symbol::Parameter(index)),
                    "x" if index < *variables => Some(Symbol::Variable(index)),
                    _ => None,
                }
            }
        }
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
        _ => reject!("{:?} is not a positive integer", excerpt(text)),
    }
}

pub fn read(text: &str, names: &Names, arithmetic: &Arithmetic) -> Checked<Poly> {
    arithmetic.meter.charge(text.len() / 4)?;
    let mut polynomial = Poly::default();
    if text == "0" {
        return Ok(polynomial);
    }
    let mut seen = BTreeSet::new();
    let mut negative = text.starts_with('-');
    let mut rest = text.strip_prefix('-').unwrap_or(text);
    loop {
        let (term, tail) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
        let (monomial, size) = read_term(term, names, arithmetic)?;
        require!(seen.insert(monomial.clone()), "a monomial is repeated in {}", excerpt(text));
        arithmetic.add_term(&mut polynomial, monomial, if negative { -size } else { size })?;
        let Some((sign, tail)) = tail.split_at_checked(1) else { return Ok(polynomial) };
        (negative, rest) = (sign == "-", tail);
    }
}

fn read_term(term: &str, names: &Names, arithmetic: &Arithmetic) -> Checked<(Monomial, BigInt)> {
    let limits = arithmetic.meter.limits;
    let mut factors = term.split('*').peekable();
    let coefficient = match factors.next_if(|factor| factor.starts_with(|c: char| c.is_ascii_digit())) {
        Some(digits) => number(digits, limits)?,
        None => BigInt::one(),
    };
    let mut monomial = Monomial::default();
    for factor in factors {
        let (name, exponent) = factor.split_once('^').unwrap_or((factor, "1"));
        let Some(symbol) = names.symbol(name) else { reject!("{:?} is not a name in scope", excerpt(name)) };
        require!(is_number(exponent), "{:?} is not an exponent", excerpt(exponent));
        let exponent = exponent.parse().unwrap_or(usize::MAX);
        within(exponent, limits.exponent, "exponents")?;
        arithmetic.meter.charge(monomial.powers().len())?;
        require!(monomial.exponent(symbol) == 0, "a name is repeated in {}", excerpt(term));
        monomial = monomial.times(&Monomial::power(symbol, exponent))?;
    }
    Ok((monomial, coefficient))
}

/// The start of a text, short enough for a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((end, _)) => format!("{}…", text.split_at(end).0),
        None => text.to_owned(),
    }
}
