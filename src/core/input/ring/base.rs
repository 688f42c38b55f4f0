//! The ring of coefficients.

use dashu_int::IBig;

use super::limits;
use super::tokens::{Kind, Tokens};
use crate::algebra::primes;
pub use crate::game::Base;
use crate::input::error::{Parsed, Span, fault, start, within};

impl Base {
    /// The base where a field may be meant: Z/p is GF(p), and no other Z/n is a field.
    pub(super) fn unless_composite(self, span: Span) -> Parsed<Self> {
        let Self::Residues(n) = self else { return Ok(self) };
        let cause = match finite_field(&n.parse().unwrap_or_default(), span.clone()) {
            Ok(field @ Self::Finite { degree: 1, .. }) => return Ok(field),
            Ok(_) => format!("Z/{n} is not a field; the field with {n} elements is GF({n})"),
            Err(_) => format!("Z/{} is not a field GF(p) with a prime p below 2^64", start(&n)),
        };
        fault(span, format!("{cause}. Polynomials modulo {0} are Z[x]/({0})", start(&n)))
    }

    pub(super) fn residues(n: &IBig) -> Self {
        if n.is_zero() { Self::Integers } else { Self::Residues(n.to_string()) }
    }

    pub(super) fn closure(self, span: Span) -> Parsed<Self> {
        match self.unless_composite(span.clone())? {
            Self::Reals => Ok(Self::Complex),
            Self::Rationals => Ok(Self::Closure("0".into())),
            Self::Finite { p, .. } => Ok(Self::Closure(p.to_string())),
            Self::Integers => fault(span, "Z is not a field, so it has no algebraic closure"),
            closed => Ok(closed),
        }
    }
}

pub(super) fn finite_field(size: &IBig, span: Span) -> Parsed<Base> {
    within(size.to_string().len(), limits::PRIME_DIGITS, "digits in the size of a field", span.clone())?;
    let primes = if size.is_zero() { None } else { primes::factor(size) };
    let Some([p]) = primes.as_deref() else {
        return fault(span, format!("there is no field with {size} elements: {size} is not a prime power"));
    };
    let degree = (1..).find(|&degree| p.pow(degree as usize) == *size).unwrap_or(1);
    match u64::try_from(p) {
        Ok(p) => Ok(Base::Finite { p, degree }),
        Err(_) => within(65, 64, "bits in the characteristic of a finite field", span).map(|()| Base::K),
    }
}

/// What a word for a base stands for.
enum Name {
    Whole(Base),
    /// GF, with its size if that is part of the word.
    Finite(Option<IBig>),
    Modular,
    /// Z_n, which is Z/n to some and the p-adic integers to others.
    Subscripted,
}

fn name(word: &str) -> Option<Name> {
    let word = word.to_lowercase();
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let size = word[stem.len()..].parse().ok();
    Some(match (stem.trim_end_matches('_'), size) {
        ("k" | "kk" | "kbar", None) => Name::Whole(Base::K),
        ("c" | "cc" | "complex", None) => Name::Whole(Base::Complex),
        ("q" | "qq" | "rationals" | "rationalfield", None) => Name::Whole(Base::Rationals),
        ("r" | "rr" | "real", None) => Name::Whole(Base::Reals),
        ("qbar" | "qqbar", None) => Name::Whole(Base::Closure("0".into())),
        ("z" | "zz" | "integer", None) => Name::Whole(Base::Integers),
        ("z" | "zz", Some(_)) => Name::Subscripted,
        ("f" | "ff" | "gf" | "finitefield", size) => Name::Finite(size),
        ("zmod" | "integers" | "integermodring", None) => Name::Modular,
        _ => return None,
    })
}

pub(super) fn names_a_base(word: &str) -> bool {
    name(word).is_some()
}

/// Whether a word is one of Sage's for Z/n, such as `Zmod`.
pub(super) fn names_residues(word: &str) -> bool {
    matches!(name(word), Some(Name::Modular))
}

/// A number, or a power such as `2^3`.
fn size(tokens: &mut Tokens) -> Parsed<IBig> {
    let span = tokens.span();
    let n = tokens.integer("a number")?;
    let exponent = tokens.exponent()?.unwrap_or(1);
    within(n.to_string().len() * exponent, limits::DIGITS, "digits", tokens.since(&span))?;
    Ok(n.pow(exponent))
}

/// A size in brackets, where it may end as in `2^31-1`.
fn bracketed_size(tokens: &mut Tokens) -> Parsed<IBig> {
    let (span, mut n) = (tokens.span(), size(tokens)?);
    while tokens.sees("+") || tokens.sees("-") {
        n += if tokens.next().text == "-" { -1 } else { 1 } * size(tokens)?;
    }
    if n < IBig::ZERO { fault(tokens.since(&span), "a size cannot be negative") } else { Ok(n) }
}

pub(super) fn read(tokens: &mut Tokens) -> Parsed<Base> {
    let span = tokens.span();
    let barred = tokens.eat("¯");
    let base = match spelled_out(tokens)? {
        Some(base) => base,
        None => abbreviated(tokens)?,
    };
    let closed = tokens.eat_any(&["bar", ". algebraic_closure ( )"]);
    tokens.has_extension |= !barred && !closed && matches!(base, Base::Finite { degree: 2.., .. });
    if barred || closed { base.closure(tokens.since(&span)) } else { Ok(base) }
}

/// The bases as Sage prints them.
fn spelled_out(tokens: &mut Tokens) -> Parsed<Option<Base>> {
    let span = tokens.span();
    let named = [
        ("Rational Field", Base::Rationals),
        ("Algebraic Field", Base::Closure("0".into())),
        ("Complex Field", Base::Complex),
        ("Real Field", Base::Reals),
        ("Integer Ring", Base::Integers),
    ];
    if let Some((_, base)) = named.into_iter().find(|(phrase, _)| tokens.eat(phrase)) {
        if tokens.sees("with") && tokens.ahead(2).text == "bits" {
            tokens.next();
            tokens.next();
            tokens.expect("bits of precision")?;
        }
        return Ok(Some(base));
    }
    if tokens.eat("Ring of integers modulo") {
        return Ok(Some(Base::residues(&size(tokens)?)));
    }
    let closed = tokens.eat("Algebraic closure of");
    if !tokens.eat("Finite Field") {
        return if closed { tokens.expected("a finite field") } else { Ok(None) };
    }
    if tokens.eat("in") {
        generator_name(tokens)?;
    }
    tokens.expect("of size")?;
    let field = finite_field(&size(tokens)?, tokens.since(&span))?;
    tokens.eat_any(&["( using GF2X )", "( using NTL )"]);
    if closed { field.closure(span).map(Some) } else { Ok(Some(field)) }
}

fn abbreviated(tokens: &mut Tokens) -> Parsed<Base> {
    let Some(name) = name(&tokens.peek().text) else {
        return tokens.expected("a ring such as K[x,y]/(x^2, y^2), over K, QQ, RR, CC, GF(q) or Z");
    };
    let word = tokens.next();
    match name {
        Name::Whole(Base::Integers) => modulus(tokens),
        Name::Whole(_) if tokens.sees("(") && tokens.ahead(1).kind == Kind::Word => {
            fault(tokens.span(), "an extension field cannot be the base; work over K, with parameters for a family")
        }
        Name::Whole(base) => {
            tokens.eat("( )");
            Ok(base)
        }
        Name::Subscripted => fault(word.span, "this may be the p-adic integers or Z/n; write Z/n or GF(p)"),
        Name::Finite(Some(_)) if tokens.sees("^") => {
            fault(tokens.span(), "this may be a larger field or a product of fields; write GF(p^n) or GF(p)^n")
        }
        Name::Finite(Some(size)) => finite_field(&size, word.span),
        Name::Finite(None) if tokens.peek().kind == Kind::Number => {
            finite_field(&size(tokens)?, tokens.since(&word.span))
        }
        Name::Finite(None) if tokens.sees("(") || tokens.sees("{") => {
            let open = tokens.next();
            let mut size = bracketed_size(tokens)?;
            if tokens.eat(",") {
                if tokens.peek().kind == Kind::Number {
                    within(size.to_string().len(), limits::PRIME_DIGITS, "digits in a prime", word.span.clone())?;
                    size = size.pow(tokens.bare_exponent()?);
                } else {
                    generator_name(tokens)?;
                }
            }
            tokens.close(&open)?;
            finite_field(&size, tokens.since(&word.span))
        }
        Name::Finite(None) => fault(word.span, "which field? Write GF(q) for a finite one, or K for every closed one"),
        Name::Modular if tokens.eat("( )") || !tokens.sees("(") => Ok(Base::Integers),
        Name::Modular => {
            let open = tokens.next();
            let n = bracketed_size(tokens)?;
            tokens.close(&open)?;
            Ok(Base::residues(&n))
        }
    }
}

/// The `'a'` of `GF(4, 'a')`.
fn generator_name(tokens: &mut Tokens) -> Parsed<()> {
    tokens.eat("name =");
    tokens.eat_any(&["'", "\""]);
    tokens.generator = Some(tokens.word("the name of a generator")?.text);
    tokens.eat_any(&["'", "\""]);
    Ok(())
}

/// What may follow Z: `/6` or `/6Z`.
fn modulus(tokens: &mut Tokens) -> Parsed<Base> {
    if tokens.ahead(1).kind != Kind::Number || !tokens.eat("/") {
        return Ok(Base::Integers);
    }
    let n = size(tokens)?;
    tokens.eat_any(&["Z", "ZZ"]);
    Ok(Base::residues(&n))
}
