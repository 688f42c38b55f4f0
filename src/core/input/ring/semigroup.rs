//! Numerical semigroup rings such as `K[t^3,t^4,t^5]`, presented by their toric relations.

use dashu_base::Gcd;

use super::draft::Draft;
use super::expression::{Parser, Place};
use super::fraction::{Budget, Fraction};
use super::{limits, names};
use crate::algebra::{Coefficients, Monomial, Poly, Variable};
use crate::input::error::{Parsed, Span, fault, start, within};

pub struct Semigroup {
    letter: String,
    /// The minimal generators, rising. Each becomes a variable.
    generators: Vec<usize>,
    /// For each member of the semigroup, up to a bound, the least generator that can be taken from it.
    first: Vec<Option<u8>>,
}

impl Semigroup {
    /// Reads `t^3, t^4, t^5`, if powers come next.
    pub fn read(parser: &mut Parser) -> Parsed<Option<Self>> {
        let tokens = &mut parser.tokens;
        let (letter, span) = (tokens.peek().text.clone(), tokens.span());
        let is_power = |i| ["^", "**"].contains(&tokens.ahead(i).text.as_str());
        if !(is_power(1) || tokens.ahead(2).text == letter && is_power(3)) {
            return Ok(None);
        }
        let mut exponents = Vec::new();
        while exponents.is_empty() || tokens.eat(",") {
            let word = tokens.word("a power of one variable")?;
            exponents.push(tokens.exponent()?.unwrap_or(1));
            if word.text != letter || exponents.contains(&0) {
                return fault(word.span, "a subring is read only if positive powers of one variable generate it");
            }
            within(exponents.len(), limits::VARIABLES, "variables", word.span)?;
        }
        exponents.sort_unstable();
        // Every relation has a degree w + g, with w in the Apéry set of the least generator.
        let (span, divisor) = (tokens.since(&span), exponents.iter().fold(exponents[0], |d, &g| d.gcd(g)));
        let bound = (exponents[0] / divisor * exponents[exponents.len() - 1]).max(limits::DEGREE);
        parser.budget.spend(bound * exponents.len() / 8, &span)?;
        let mut semigroup = Self { letter, generators: Vec::new(), first: vec![Some(0)] };
        for n in 1..=bound {
            let mut first = semigroup.generators.iter().position(|&g| semigroup.has(n, g));
            if first.is_none() && exponents.contains(&n) {
                first = Some(semigroup.generators.len());
                semigroup.generators.push(n);
            }
            semigroup.first.push(first.map(|index| index as u8));
        }
        Ok(Some(semigroup))
    }

    /// Whether n − taken is a member.
    fn has(&self, n: usize, taken: usize) -> bool {
        n.checked_sub(taken).is_some_and(|rest| self.first[rest].is_some())
    }

    /// One way to write a member as a product of the variables, which are numbered from `offset`.
    fn monomial(&self, mut n: usize, offset: usize) -> Monomial {
        let mut exponents = vec![0; self.generators.len()];
        while let Some(index) = self.first[n].filter(|_| n > 0).map(usize::from) {
            (n, exponents[index]) = (n - self.generators[index], exponents[index] + 1);
        }
        Monomial::from_powers((offset as Variable..).zip(exponents).filter(|power| power.1 > 0))
    }

    /// In degree n, join generators g and h if n − g − h is a member. A minimal presentation has one binomial for each
    /// component of that graph but the first.
    fn relations(&self, offset: usize, budget: &mut Budget, span: &Span) -> Parsed<Vec<Fraction>> {
        let (g, mut relations) = (&self.generators, Vec::new());
        for n in (1..self.first.len()).filter(|&n| g[1..].iter().any(|&h| self.has(n, h) && !self.has(n, h + g[0]))) {
            let (mut left, mut sides): (Vec<_>, Vec<Poly>) =
                ((0..g.len()).filter(|&i| self.has(n, g[i])).collect(), Vec::new());
            budget.spend(left.len() * left.len() / 8, span)?;
            while let Some(i) = left.pop() {
                let variable = Monomial::power((offset + i) as Variable, 1);
                sides.push(Poly::term(self.monomial(n - g[i], offset).times(&variable), 1));
                let mut reached = vec![i];
                while let Some(i) = reached.pop() {
                    reached.extend(left.extract_if(.., |j| self.has(n, g[i] + g[*j])));
                }
            }
            relations.extend(sides[1..].iter().map(|side| Coefficients::INTEGERS.sub(side.clone(), &sides[0]).into()));
        }
        Ok(relations)
    }

    /// Adjoins the semigroup to a base, and takes the quotient by an ideal in t if one follows.
    pub fn adjoin(&self, ring: &mut Draft, local: bool, parser: &mut Parser, span: &Span) -> Parsed<()> {
        let (offset, count) = (ring.names.len(), self.generators.len());
        if offset > ring.parameters || ring.names.contains(&self.letter) {
            return fault(
                span.clone(),
                "a subring must stand straight over the base, in a letter that is no parameter",
            );
        }
        let name = |i: usize| if count > 3 { format!("x{}", i + 1) } else { ["x", "y", "z"][i].into() };
        let variables = (0..count).map(|i| (names::fresh(&name(i), &ring.names), span.clone())).collect();
        ring.adjoin(variables, local, span.clone())?;
        ring.divide(self.relations(offset, &mut parser.budget, span)?, span.clone())?;
        while parser.tokens.eat("/") {
            let first = parser.tokens.span();
            parser.names = [&ring.names[..offset], std::slice::from_ref(&self.letter)].concat();
            parser.orders.clone_from(&self.generators);
            let (generators, span) = (parser.sum(Place::Divisor)?.generators(), parser.tokens.since(&first));
            parser.orders = vec![1];
            let term = |(m, c): &(Monomial, _)| match usize::from(m.exponent(offset as Variable)) {
                n if self.has(n, 0) => {
                    Ok((m.restricted(|v| usize::from(v) < offset).times(&self.monomial(n, offset)), Clone::clone(c)))
                }
                n => fault(span.clone(), format!("{}^{n} is not in the subring", start(&self.letter))),
            };
            for f in generators {
                let terms = f.numerator.terms().iter().map(term).collect::<Parsed<_>>()?;
                ring.divide(vec![Coefficients::INTEGERS.collect(terms).into()], span.clone())?;
            }
        }
        Ok(())
    }
}
