//! The hypotheses that a ring's base and the conditions of a case give.

use crate::algebra::context::{Context, Ground};
use crate::algebra::notation::{self, Names, excerpt};
use crate::algebra::polynomial::{Arithmetic, Poly};
use crate::algebra::presented::is_scalar;
use crate::factors::finite::Galois;
use crate::failure::{Checked, require};
use crate::format::{Base, Condition, Presentation, RingClaim};
use crate::limits::Meter;
use crate::prime::read_prime;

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
            ring.parameters = generator;
        }
        Ok(Self { meter, base: &claim.over, ring, galois })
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
