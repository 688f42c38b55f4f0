//! One ring as it is written for people, or printed by Sage: bases, variables, quotients and products.

use super::base::{self, Base};
use super::dialect::COLUMNS;
use super::draft::Draft;
use super::expression::{Parser, Place};
use super::numbers::{self, Adjoined};
use super::semigroup::Semigroup;
use super::tokens::Kind;
use super::{limits, names, paper};
use crate::input::error::{Parsed, Span, fault, within};

pub fn read(parser: &mut Parser) -> Parsed<Draft> {
    parser.tokens.assigned_name();
    let ring = Reader { parser }.product()?;
    let tokens = &mut parser.tokens;
    while tokens.eat_any(&[".", ",", ";"]) {}
    match tokens.peek().text.as_str() {
        "" => Ok(ring),
        ")" | "]" | ">" | "}" => fault(tokens.span(), "this bracket closes nothing"),
        _ if [",", ";"].contains(&tokens.behind(1).text.as_str()) => fault(tokens.span(), COLUMNS),
        _ => tokens.expected("the end of the ring (give one ring, with no column or number after it)"),
    }
}

struct Reader<'a> {
    parser: &'a mut Parser,
}

impl Reader<'_> {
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
            self.parser.budget.spend(factor.size() * copies, &span)?;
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
        let is_zmod = base::names_residues(&self.parser.tokens.peek().text);
        let (mut ring, mut adjoined) = (self.primary()?, Vec::new());
        loop {
            self.parser.names = ring.names.clone();
            let span = self.parser.tokens.since(&first);
            let tokens = &mut self.parser.tokens;
            if tokens.sees("[") {
                // Z/4 is often written for the field GF(4), and Zmod(4) is not.
                if !is_zmod {
                    ring.base = ring.base.unless_composite(span.clone())?;
                }
                adjoined.extend(self.adjoin(&mut ring, span)?);
            } else if tokens.eat("/") {
                if !ring.relations.is_empty() && tokens.peek().kind == Kind::Number {
                    return fault(tokens.span(), "this is ambiguous: put brackets round the whole ideal");
                }
                ring.divide(self.parser.sum(Place::Divisor)?.generators(), span)?;
            } else if tokens.sees("<") {
                return fault(tokens.span(), "variables in <…> do not commute; write them in […]");
            } else {
                return numbers::settle(&mut ring, &adjoined, tokens).map(|()| ring);
            }
        }
    }

    /// `[x,y]`, `[[x,y]]` or `[t^2,t^3]`.
    fn adjoin(&mut self, ring: &mut Draft, base: Span) -> Parsed<Vec<Adjoined>> {
        let spelling = self.parser.tokens.behind(1).text.clone();
        let open = self.parser.tokens.next();
        let inner = self.parser.tokens.sees("[").then(|| self.parser.tokens.next());
        let semigroup = Semigroup::read(self.parser)?;
        let tokens = &mut self.parser.tokens;
        let variables = if semigroup.is_some() || tokens.sees("]") { Vec::new() } else { names::declaration(tokens)? };
        let alone = !(1..2 * variables.len()).any(|i| [",", ".."].contains(&tokens.behind(i).text.as_str()));
        inner.iter().chain([&open]).try_for_each(|open| tokens.close(open))?;
        if let Some(semigroup) = semigroup {
            return semigroup.adjoin(ring, inner.is_some(), self.parser, &base).map(|()| Vec::new());
        }
        ring.adjoin(variables.clone(), inner.is_some(), base)?;
        let is_product = alone && variables.len() > 1;
        let over_numbers =
            inner.is_none() && !is_product && matches!(ring.base, Base::Integers | Base::Rationals | Base::Reals);
        let in_no_system = !["ZZ", "QQ", "RR"].contains(&spelling.as_str());
        Ok(variables
            .into_iter()
            .map(|(name, span)| Adjoined { name, span, alone, over_numbers, in_no_system })
            .collect())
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
        } else if paper::is_name(&self.parser.tokens.peek().text) {
            paper::read(&mut self.parser.tokens, &parameters)
        } else if let Some(ring) = sage_description(self.parser)? {
            Ok(ring)
        } else {
            Ok(Draft::new(base::read(&mut self.parser.tokens)?, &parameters))
        }
    }
}

/// A ring as Sage prints it, if one comes next.
fn sage_description(parser: &mut Parser) -> Parsed<Option<Draft>> {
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
