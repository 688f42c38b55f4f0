//! Rings of any rank: a move to a quotient of finite rank, or the hypothesis of a cited theorem.

pub mod integers;
mod scope;

use self::scope::Scope;
use crate::algebra::binding::Ring;
use crate::algebra::notation::{self, Names};
use crate::algebra::polynomial::{Monomial, Poly, Symbol};
use crate::claims;
use crate::failure::{Checked, paired, reject, require};
use crate::format::{Argument, Case, Fields, InfiniteCase, InfiniteClaim, Polynomial, Presentation, Quotient, Winner};
use crate::limits::Meter;
use crate::verified::{Assumption, Findings};

pub fn verify<'a>(claim: &'a InfiniteClaim, arguments: &[Argument], meter: &'a Meter<'a>) -> Checked<Findings> {
    let (ring, names) = (Ring::read(&claim.ring, meter)?, Names::of(&claim.ring)?);
    let mut findings = Findings::default();
    let scopes = Scope::of_cases(claim, meter)?;
    for (index, ((case, argument), scope)) in paired(&claim.cases, arguments, "arguments")?.zip(scopes).enumerate() {
        let mut rules = Rules { presentation: &claim.ring, ring: &ring, names: &names, scope, findings: &mut findings };
        rules.case(case, argument).map_err(|failure| failure.at(format!("case {index} of the claim")))?;
    }
    let undecided = claim.cases.iter().any(|case| case.winner == Winner::Undecided);
    findings.partial = undecided || claim.cases.last().is_some_and(|case| case.winner == Winner::Excluded);
    Ok(findings)
}

struct Rules<'a, 'b> {
    presentation: &'b Presentation,
    ring: &'b Ring,
    names: &'b Names<'b>,
    scope: Scope<'a>,
    findings: &'b mut Findings,
}

impl Rules<'_, '_> {
    fn case(&mut self, case: &InfiniteCase, argument: &Argument) -> Checked {
        match (argument, case.winner, &case.r#move) {
            (Argument::Nothing, Winner::Excluded | Winner::Undecided, None) => Ok(()),
            (Argument::Finite(quotient), winner, None) => self.finite(quotient, winner),
            (Argument::Move { after, larger }, Winner::A, Some(played)) => self.winning_move(played, after, larger),
            (Argument::Product { sides, unit, cofactors }, Winner::A, None) => self.product(sides, unit, cofactors),
            (Argument::Henson(x), Winner::A, Some(_)) | (Argument::Henson(x), Winner::B, None) => {
                self.henson(x, case.r#move.as_ref())
            }
            (Argument::Weierstrass { x, y }, Winner::B, None) => self.weierstrass(x, y),
            _ => reject!("this argument does not give this winner and move"),
        }
    }

    /// Verifies a quotient's certificate. Gives its new relations, and its cases that may meet the scope.
    fn quotient<'q>(&mut self, quotient: &'q Quotient) -> Checked<(&'q [Polynomial], Vec<&'q Case>)> {
        let (own, other) = (self.presentation, &quotient.claim.ring);
        let same = (&own.variables, &own.parameters, own.power_series)
            == (&other.variables, &other.parameters, other.power_series);
        let Some(new) = other.relations.strip_prefix(own.relations.as_slice()).filter(|_| same) else {
            reject!("the quotient is one of another ring")
        };
        self.scope.require_covered_by(&quotient.claim)?;
        let findings = claims::ring::verify(&quotient.claim, &quotient.proof, self.scope.arithmetic.meter)
            .map_err(|failure| failure.at("a quotient"))?;
        self.findings.assumptions.extend(findings.assumptions);
        Ok((new, quotient.claim.cases.iter().filter(|case| !self.scope.leaves_out(&case.when)).collect()))
    }

    fn read(&self, text: &str) -> Checked<Poly> {
        notation::read(text, self.names, &self.scope.arithmetic)
    }

    fn finite(&mut self, quotient: &Quotient, winner: Winner) -> Checked {
        require!(self.scope.fields.is_some(), "rank is measured over a field");
        let (new, cases) = self.quotient(quotient)?;
        require!(new.is_empty(), "the certificate is about a quotient, not the ring");
        require!(cases.iter().all(|case| case.winner == winner), "the ring's certificate has another winner");
        Ok(())
    }

    /// B wins on R/(f). Were f zero, R would be R/(f), and no quotient of R would have a greater rank.
    fn winning_move(&mut self, played: &Polynomial, after: &Quotient, larger: &Quotient) -> Checked {
        require!(self.scope.fields.is_some(), "rank is measured over a field");
        let (new, after) = self.quotient(after)?;
        require!(new == std::slice::from_ref(played), "the quotient is not the one by the move");
        require!(after.iter().all(|case| case.winner == Winner::B), "B does not win after the move");
        let rank = after.iter().map(|case| case.rank).max().flatten();
        let (_, larger) = self.quotient(larger)?;
        require!(larger.iter().all(|case| case.rank > rank), "no larger quotient shows that the move is not zero");
        Ok(())
    }

    /// a + b is a unit and a·b = 0, so a/(a + b) is idempotent. R/(a) and R/(b) are not zero, so it is not 1 or 0.
    fn product(&mut self, sides: &[Quotient; 2], unit: &str, cofactors: &[Polynomial]) -> Checked {
        let mut side = |quotient| {
            let (new, cases) = self.quotient(quotient)?;
            require!(cases.iter().all(|case| case.rank.is_some()), "a factor may be the zero ring");
            let Some(first) = new.first() else { reject!("a factor needs a relation") };
            self.read(first)
        };
        let [a, b] = sides;
        let (a, b) = (side(a)?, side(b)?);
        let (arithmetic, unit) = (&self.scope.arithmetic, self.read(unit)?);
        let mut sum = a.clone();
        arithmetic.add_product(&mut sum, &Poly::one(), &b)?;
        require!(self.scope.is_unit(&sum)?, "the two sides do not add up to a unit");
        require!(self.scope.is_unit(&unit)?, "the multiplier is not a unit");
        let mut combination = Poly::default();
        for (relation, cofactor) in paired(&self.ring.relations, cofactors, "cofactors")? {
            arithmetic.add_product(&mut combination, &self.read(cofactor)?, relation)?;
        }
        let product = arithmetic.product(&unit, &arithmetic.product(&a, &b)?)?;
        require!(product == combination, "the product of the two sides is not that combination of the relations");
        self.findings.assumptions.insert(Assumption::ProperProduct);
        Ok(())
    }

    /// The relations that do not vanish in the scope's characteristic.
    fn relations(&self) -> Checked<Vec<Poly>> {
        require!(!self.ring.power_series, "the theorem is cited for polynomial rings only");
        let reduced = self.ring.relations.iter().map(|relation| self.scope.arithmetic.reduced(relation));
        Ok(reduced.collect::<Checked<Vec<_>>>()?.into_iter().filter(|relation| !relation.is_zero()).collect())
    }

    fn variable(&self, name: &str) -> Checked<Symbol> {
        match self.presentation.variables.iter().position(|variable| variable == name) {
            Some(index) => Ok(Symbol::Variable(index)),
            None => reject!("{:?} is not a variable", notation::excerpt(name)),
        }
    }

    /// The move x² wins on K[x,y] and on Z[x]. So B wins where the relations generate (x²).
    fn henson(&mut self, x: &str, played: Option<&Polynomial>) -> Checked {
        let variables = if self.scope.fields.is_some() { 2 } else { 1 };
        require!(self.ring.variables == variables, "Henson's theorem is cited for K[x,y] and Z[x] only");
        let (x, relations) = (self.variable(x)?, self.relations()?);
        if let Some(played) = played {
            require!(relations.is_empty(), "the ring has a relation");
            require!(self.read(played)? == Poly::monomial(Monomial::power(x, 2)), "the move is not the square");
        } else {
            let multiples = relations.iter().flat_map(|relation| relation.terms().keys()).all(|m| m.exponent(x) >= 2);
            require!(multiples, "a relation is no multiple of the square");
            let mut has_square = false;
            for relation in relations.iter().filter(|relation| relation.degree(x) == 2) {
                has_square |= self.scope.is_unit(&relation.coefficient(x, 2))?;
            }
            require!(has_square, "no relation is the square times a unit");
        }
        self.findings.assumptions.insert(Assumption::Henson);
        Ok(())
    }

    /// With x of weight 2 and y of weight 3, the terms of weight 6 or more are y² and x³, times units.
    /// Over a closed field, scaling x and y turns those units into 1 and −1.
    fn weierstrass(&mut self, x: &str, y: &str) -> Checked {
        require!(self.scope.fields == Some(Fields::Closed), "Weierstrass curves are decided over closed fields only");
        let (x, y, relations) = (self.variable(x)?, self.variable(y)?, self.relations()?);
        let ([f], 2, true) = (relations.as_slice(), self.ring.variables, x != y) else {
            reject!("a Weierstrass curve has two variables and one relation")
        };
        let light = |m: &Monomial| matches!((m.exponent(x), m.exponent(y)), (0..=3, 0) | (0..=1, 1) | (0, 2));
        require!(f.terms().keys().all(light), "a term does not belong in a Weierstrass equation");
        require!(self.scope.is_unit(&f.coefficient(y, 2))?, "the coefficient of the square may vanish");
        require!(self.scope.is_unit(&f.coefficient(x, 3))?, "the coefficient of the cube may vanish");
        self.findings.assumptions.insert(Assumption::WeierstrassCurve);
        Ok(())
    }
}
