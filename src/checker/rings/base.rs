//! The goals of a claim about one ring, under the hypotheses that its base and the conditions of a case give.

use crate::prelude::*;

pub struct Scope<'a> {
    pub walk: Walk<'a>,
    base: &'a Base,
    /// The claim's. Among its names, the generator of a finite field is the one parameter, used or not.
    pub ring: Rc<Ring>,
}

/// New parameters, and conditions on them.
pub type More<'m> = (&'m [String], &'m [Condition]);
pub const NO_MORE: More = (&[], &[]);

impl<'a> Scope<'a> {
    pub fn new(claim: &'a RingClaim, by: &'a AlgebraProof, meter: &'a Meter, known: &'a [Verified]) -> Checked<Self> {
        claim.over.prime(meter)?;
        let mut parameters = claim.ring.parameters.clone();
        if let Base::Finite(field) = &claim.over {
            parameters = Galois::read(field, meter).and_then(|_| field.parameters(&claim.ring))?;
            // One of the two sides of any condition would be empty, and could claim anything.
            require!(claim.cases.iter().all(|case| case.when.is_empty()), "one finite field has no conditions");
        }
        let ring = Ring { names: [claim.ring.variables.clone(), parameters].into(), ..Ring::read(&claim.ring, meter)? };
        Ok(Self { walk: begin(by, claim.over.fields(), meter, known)?, base: &claim.over, ring: ring.into() })
    }

    /// Reads polynomials of the claim, which may use more parameters than the ring.
    pub fn read<'t>(&self, more: &[String], texts: impl IntoIterator<Item = &'t String>) -> Checked<Vec<Poly>> {
        let [variables, mut parameters] = (*self.ring.names).clone();
        parameters.extend_from_slice(more);
        self.walk.meter.charge(variables.len() + parameters.len())?;
        let named = Presentation { variables, parameters, relations: vec![], power_series: false };
        let (names, integers) = (Names::of(&named)?, self.walk.context());
        texts.into_iter().map(|text| names.read(&integers, text)).collect()
    }

    /// The equations and the inequations among some conditions.
    pub fn conditions(&self, more: &[String], conditions: &[Condition]) -> Checked<[Vec<Poly>; 2]> {
        require!(conditions.is_empty() || *self.base != Base::Integers, "there are no conditions over the integers");
        let texts = conditions.iter().map(|(Condition::Zero(text) | Condition::Nonzero(text))| text);
        let (mut equations, mut inequations) = (Vec::new(), Vec::new());
        for ((condition, text), p) in conditions.iter().zip(texts.clone()).zip(self.read(more, texts)?) {
            require!(degree(&p) == 0, "the condition on {text:.80} has a variable of the ring");
            if p.is_zero() || p.as_constant().is_some() {
                require!(self.base.characteristic().is_none(), "the characteristic is fixed already");
                read_prime(text, self.walk.meter)?;
            }
            if let Condition::Zero(_) = condition { equations.push(p) } else { inequations.push(p) }
        }
        Ok([equations, inequations])
    }

    /// The next goal. Its hypotheses are the characteristic, the polynomial of a generator, the conditions `when`, and
    /// those on some `more` parameters, in this order.
    pub fn prove(&mut self, when: &[Condition], (more, on_them): More, state: State) -> Checked {
        let mut context = self.walk.context();
        context.new_parameters(self.parameters() + more.len())?;
        context.equations.extend(self.base.prime(context.meter)?);
        context.equations.extend(self.read(&[], self.generator().map(|generator| &generator.polynomial))?);
        for [equations, inequations] in [self.conditions(&[], when)?, self.conditions(more, on_them)?] {
            context.equations.extend(equations);
            context.inequations.extend(inequations);
        }
        self.walk.prove(context, State { base: self.base.clone().into(), ..state })
    }

    /// The ring, with a goal that is not the kernel's.
    pub fn asking(&self, asked: Asked) -> State {
        State { asked: Some(asked), ..kernel::Case::on_ring(self.ring.clone(), at_least(0), Goal::Other).into() }
    }

    pub fn parameters(&self) -> usize {
        self.ring.names.last().map_or(0, Vec::len)
    }

    fn generator(&self) -> Option<&'a Generator> {
        if let Base::Finite(field) = self.base { field.generator.as_ref() } else { None }
    }

    /// What the proof rests on, with the test by which the polynomial of a generator is irreducible.
    pub fn finish(mut self) -> Checked<Findings> {
        self.walk.rules.assumptions.extend(self.generator().map(|_| Assumption::BenOr));
        super::finish(self.walk)
    }
}
