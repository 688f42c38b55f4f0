//! A pencil of conics has a reducible member, so a list of losses needs no proof on the most general staircases.

use crate::prelude::*;

file_types! {
    /// Every local algebra with this Hilbert function has a staircase that lacks y·z or z².
    pub struct ReducibleLemma {
        pub hilbert: HilbertFunction,
    }
}

assumption! { ReducibleConic, 35, in_lean = true, "over a closed field, a local algebra whose Hilbert function begins \
(1,3,4) has generators x, y, z with y·z or z² in m³ (textbook)" }

impl ReducibleLemma {
    pub(super) fn check(&self, walk: &Walk) -> Checked<Option<Outcome>> {
        rank_of(&self.hilbert, walk.meter)?;
        require!(walk.fields == Fields::Closed, "a pencil of conics may have no reducible member over these fields");
        require!(self.hilbert.starts_with(&[1, 3, 4]), "the relations of {:?} are no pencil of conics", self.hilbert);
        Ok(None)
    }

    /// B wins on each listed ring, and each member on one of those staircases is listed or a win.
    pub(crate) fn prove_exceptions(&self, walk: &mut Walk, rings: &[ListedRing]) -> Checked {
        let listed = rings.iter().map(|ring| kernel::claims::member(walk, &self.hilbert, ring, Outcome::Loss));
        let goal = Goal::Listed(listed.collect::<Checked<_>>().at("a listed ring")?, true);
        let (y, z) = (Monomial::variable(1), Monomial::variable(2));
        let products = [y.times(&z)?, z.times(&z)?];
        for (index, staircase) in staircases(&self.hilbert, usize::MAX, walk.meter)?.iter().enumerate() {
            if !products.iter().all(|product| staircase.contains(product)) {
                let mut context = walk.context();
                let subject = Subject::Table(family(staircase, &mut context)?.into());
                let case = kernel::Case { subject, measure: None, heap: 0, goal: goal.clone() };
                walk.prove(context, case).at(format_args!("staircase {index} of {:?}", self.hilbert))?;
            }
        }
        Ok(())
    }
}
