//! The hypotheses that a ring's base and the conditions of a case give.

use std::rc::Rc;

use crate::Assumption;
use crate::algebra::context::{Context, Ground};
use crate::algebra::notation::{self, Names, excerpt};
use crate::algebra::polynomial::{Arithmetic, Poly};
use crate::algebra::presented::{Ring, is_scalar};
use crate::algebra::walk::Walk;
use crate::algebra::wording::Legend;
use crate::factors::finite::Galois;
use crate::failure::{Checked, require};
use crate::format::{Base, Condition, Presentation, RingClaim};
use crate::limits::Meter;
use crate::prime::read_prime;
use crate::verified::Findings;

pub struct Scope<'a> {
    pub meter: &'a Meter<'a>,
    base: &'a Base,
    /// The claim's ring. The generator of a finite field is its one parameter, whether the relations use it or not.
    pub ring: Presentation,
    galois: Option<Galois>,
}

impl<'a> Scope<'a> {
    pub fn of(claim: &'a RingClaim, meter: &'a Meter<'a>) -> Checked<Self> {
        let (mut ring, mut galois) = (claim.ring.clone(), None);
        if let Base::Finite(field) = &claim.over {
            galois = Some(Galois::read(field, meter)?);
            let generator: Vec<String> = field.generator.iter().map(|generator| generator.name.clone()).collect();
            let fits = ring.parameters.is_empty() || ring.parameters == generator;
            require!(fits, "over a finite field the only parameter is the generator");
            // One of the two sides of any condition would be empty, and could claim anything.
            require!(claim.cases.iter().all(|case| case.when.is_empty()), "one finite field has no conditions");
            ring.parameters = generator;
        }
        Ok(Self { meter, base: &claim.over, ring, galois })
    }

    /// The ring of the claim. Its relations use only the names that it declares.
    pub fn read_ring(&self, claim: &RingClaim) -> Checked<Rc<Ring>> {
        Ok(Ring { legend: Legend::of(&self.ring).into(), ..Ring::read(&claim.ring, self.meter)? }.into())
    }

    /// What the proof rests on, with the test by which the polynomial of a generator is irreducible.
    pub fn findings(&self, walk: Walk) -> Checked<Findings> {
        let mut findings = walk.finish()?;
        let has_generator = matches!(self.base, Base::Finite(field) if field.generator.is_some());
        findings.assumptions.extend(has_generator.then_some(Assumption::BenOr));
        Ok(findings)
    }

    /// The characteristic, then the polynomial of a generator, then the conditions, in order.
    pub fn context(&self, when: &[Condition]) -> Checked<Context<'a>> {
        let mut context = Context::new(self.meter, self.base.fields(), self.ring.parameters.len())?;
        let names = Names::of(&self.ring)?;
        self.meter.charge(self.ring.variables.len() + self.ring.parameters.len())?;
        if let Some(characteristic) = self.base.characteristic() {
            context.set_characteristic(&characteristic)?;
        }
        context.galois.clone_from(&self.galois);
        context.ground = match self.base {
            Base::Fields { .. } => Ground::Fields,
            Base::Rationals => Ground::Rationals,
            Base::Reals => Ground::Reals,
            Base::Integers => Ground::Integers,
            Base::Finite(field) => {
                let polynomial = field.generator.iter().map(|generator| &generator.polynomial);
                for text in polynomial {
                    context.equations.push(notation::read(text, &names, &context.arithmetic)?);
                }
                Ground::Finite { order: field.order.into() }
            }
        };
        let (equations, inequations) = self.conditions(when, &names)?;
        context.equations.extend(equations);
        context.inequations.extend(inequations);
        Ok(context)
    }

    /// The equations and the inequations among some conditions.
    pub fn conditions(&self, conditions: &[Condition], names: &Names) -> Checked<(Vec<Poly>, Vec<Poly>)> {
        require!(conditions.is_empty() || *self.base != Base::Integers, "there are no conditions over the integers");
        let (mut equations, mut inequations) = (Vec::new(), Vec::new());
        for condition in conditions {
            let (Condition::Zero(text) | Condition::Nonzero(text)) = condition;
            let p = notation::read(text, names, &Arithmetic::integers(self.meter))?;
            require!(is_scalar(&p), "the condition on {} has a variable of the ring", excerpt(text));
            if p.is_zero() || p.as_constant().is_some() {
                require!(self.base.characteristic().is_none(), "the characteristic is fixed already");
                read_prime(text, self.meter)?;
            }
            match condition {
                Condition::Zero(_) => equations.push(p),
                Condition::Nonzero(_) => inequations.push(p),
            }
        }
        Ok((equations, inequations))
    }
}
