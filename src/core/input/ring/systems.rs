//! How Singular and Sage declare a polynomial ring, and how Sage prints one.

use super::base::{self, Base};
use super::draft::Draft;
use super::expression::{Parser, Place};
use super::names;
use super::tokens::{Kind, Tokens};
use crate::input::error::{Parsed, Span, fault};

/// What follows `ring r =` in Singular: coefficients, variables and ordering.
pub fn singular_ring(tokens: &mut Tokens, parameters: &[String]) -> Parsed<Draft> {
    let span = tokens.span();
    let mut ring = Draft::new(singular_base(tokens)?, parameters);
    let span = tokens.since(&span);
    tokens.expect(",")?;
    let variables = if tokens.sees("(") {
        let open = tokens.next();
        let variables = names::declaration(tokens)?;
        tokens.close(&open)?;
        variables
    } else {
        names::item(tokens)?
    };
    let local = tokens.eat(",") && is_local_ordering(tokens)?;
    ring.adjoin(variables, local, span)?;
    Ok(ring)
}

fn singular_base(tokens: &mut Tokens) -> Parsed<Base> {
    let span = tokens.span();
    let open = tokens.sees("(").then(|| tokens.next());
    let base = if tokens.peek().kind == Kind::Number {
        let size = base::size(tokens)?;
        let field = if size.is_zero() { Base::Rationals } else { base::finite_field(&size, tokens.since(&span))? };
        let is_prime_field = !matches!(field, Base::Finite { degree: 2.., .. });
        let has_generator = open.is_some() && tokens.eat(",");
        if has_generator {
            base::generator_name(tokens)?;
        }
        if has_generator == is_prime_field {
            let cause = if has_generator {
                "an extension field cannot be the base; work over GF(q), or over K with --parameters for a family"
            } else {
                "Singular's characteristic is 0 or a prime; the field with q elements is (q,a)"
            };
            return fault(tokens.since(&span), cause);
        }
        tokens.has_extension |= has_generator;
        field
    } else if open.is_some() && tokens.eat("integer ,") {
        Base::residues(&base::size(tokens)?)
    } else {
        base::read(tokens)?
    };
    open.map_or(Ok(()), |open| tokens.close(&open))?;
    Ok(base)
}

/// Under a local ordering Singular works in the local ring at the origin.
fn is_local_ordering(tokens: &mut Tokens) -> Parsed<bool> {
    let span = tokens.span();
    let (mut local, mut global) = (false, false);
    while !tokens.at_end() && !tokens.sees(";") && !(tokens.peek().starts_line && (local || global)) {
        let token = tokens.next();
        match token.text.as_str() {
            "lp" | "rp" | "ip" | "dp" | "Dp" | "wp" | "Wp" => global = true,
            "ls" | "rs" | "is" | "ds" | "Ds" | "ws" | "Ws" => local = true,
            "c" | "C" | "(" | ")" | "," => {}
            _ if token.kind == Kind::Number => {}
            _ => return fault(token.span, "expected a global ordering such as dp, or a local one such as ds"),
        }
    }
    if local == global {
        return fault(tokens.since(&span), "the ordering must be global, such as dp, or local, such as ds, not mixed");
    }
    Ok(local)
}

/// `PolynomialRing(QQ, 2, 'x,y')`, if it comes next. Its variables may have been `declared` by `R.<x,y> =`.
pub fn sage_constructor(parser: &mut Parser, declared: &mut Vec<(String, Span)>) -> Parsed<Option<Draft>> {
    let tokens = &mut parser.tokens;
    let mut local = tokens.sees("PowerSeriesRing (");
    if !local && !tokens.sees("PolynomialRing (") {
        return Ok(None);
    }
    let span = tokens.next().span;
    let open = tokens.next();
    let mut ring = Draft::new(base::read(tokens)?, &parser.names[..parser.parameters]);
    let (mut variables, mut count) = (std::mem::take(declared), None);
    while tokens.eat(",") {
        if tokens.peek().kind == Kind::Number {
            count = Some((tokens.span(), tokens.integer("the number of variables")?));
        } else if tokens.eat("order =") {
            tokens.eat_any(&["'", "\""]);
            let order = tokens.word("an ordering")?;
            local |= order.text.starts_with("neg");
            tokens.eat_any(&["'", "\""]);
        } else {
            tokens.eat("names =");
            let list = (tokens.sees("[") || tokens.sees("(")).then(|| tokens.next());
            variables = names::declaration(tokens)?;
            list.map_or(Ok(()), |list| tokens.close(&list))?;
        }
    }
    tokens.close(&open)?;
    if let Some((span, _)) = count.filter(|count| count.1 != variables.len().into()) {
        return fault(span, "name each of the variables");
    }
    ring.adjoin(variables, local, span)?;
    Ok(Some(ring))
}

/// A ring as Sage prints it, if one comes next.
pub fn sage_description(parser: &mut Parser) -> Parsed<Option<Draft>> {
    let tokens = &mut parser.tokens;
    let span = tokens.span();
    let quotient = tokens.eat("Quotient of");
    let kind = tokens.eat_any(&["Multivariate", "Univariate"]);
    let has_modulus = tokens.eat("Quotient Polynomial Ring in");
    let local = tokens.eat("Power Series Ring in");
    if !has_modulus && !local && !tokens.eat("Polynomial Ring in") {
        return if quotient || kind { tokens.expected("`Polynomial Ring in`") } else { Ok(None) };
    }
    let mut variables = names::declaration(tokens)?;
    tokens.expect("over")?;
    let mut ring = Draft::new(base::read(tokens)?, &parser.names[..parser.parameters]);
    if has_modulus {
        tokens.expect("with modulus")?;
        // The modulus is in the variable of the polynomial ring, which the description does not declare.
        let word = (0..).map(|i| tokens.ahead(i)).find(|token| matches!(token.kind, Kind::Word | Kind::End));
        variables =
            word.filter(|word| word.kind == Kind::Word).map_or(variables, |w| vec![(w.text.clone(), w.span.clone())]);
    } else if quotient {
        tokens.expect("by the ideal")?;
    }
    ring.adjoin(variables, local, span.clone())?;
    parser.names = ring.names.clone();
    if has_modulus {
        ring.divide(vec![parser.element()?], span)?;
    } else if quotient {
        ring.divide(parser.group(Place::Inside)?.generators(), span)?;
    }
    Ok(Some(ring))
}
