//! Every winning first move, as conditions on the coefficients of a general element.

use std::rc::Rc;

use super::base::Scope;
use super::ring::require_exhaustive;
use crate::algebra::goal::{General, Goal, Measure};
use crate::algebra::notation::{self, Names};
use crate::algebra::polynomial::{Arithmetic, Poly};
use crate::algebra::presented::Ring;
use crate::algebra::walk::Walk;
use crate::failure::{Checked, paired, reject};
use crate::format::{Case, GeneralMove, Moves, Outcome, Winner};

/// Where B wins, no move does. Where A wins, R/(0) is no loss, so each f that leaves a loss is a legal move.
pub fn verify<'a>(walk: &mut Walk<'a>, scope: &Scope<'a>, ring: &Rc<Ring>, case: &Case) -> Checked {
    match (&case.moves, case.winner) {
        (None, _) => Ok(()),
        (Some(Moves::Listed(moves)), Winner::B) if moves.is_empty() => Ok(()),
        (Some(Moves::General(general)), Winner::A) => each_case(walk, scope, ring, case, general),
        _ => reject!("these moves do not fit the winner or the kind of proof"),
    }
}

pub fn is_open(case: &Case) -> bool {
    matches!(&case.moves, Some(Moves::General(general)) if general.cases.iter().any(|case| case.wins.is_none()))
}

fn each_case<'a>(walk: &mut Walk<'a>, scope: &Scope<'a>, ring: &Rc<Ring>, case: &Case, f: &GeneralMove) -> Checked {
    require_exhaustive(f.cases.iter().map(|case| case.when.as_slice()))?;
    let mut extended = scope.ring.clone();
    extended.parameters.extend_from_slice(&f.coefficients);
    let (names, integers) = (Names::of(&extended)?, Arithmetic::integers(scope.meter));
    let read = |(monomial, _): (&String, _)| notation::read(monomial, &names, &integers);
    let basis: Rc<[Poly]> = paired(&f.monomials, &f.coefficients, "coefficients")?.map(read).collect::<Checked<_>>()?;
    for (index, own) in f.cases.iter().enumerate() {
        let Some(wins) = own.wins else { continue };
        let (mut context, (equations, inequations)) =
            (scope.context(&case.when)?, scope.conditions(&own.when, &names)?);
        let element = (0..basis.len()).map(|i| Ok((i, Poly::parameter(context.new_parameter()?))));
        let (element, leaves) = (element.collect::<Checked<_>>()?, if wins { Outcome::Loss } else { Outcome::Win });
        context.equations.extend(equations);
        context.inequations.extend(inequations);
        let goal = Goal::General(General { ring: ring.clone(), basis: basis.clone(), element, leaves }.into());
        walk.prove_ring(context, ring, Measure::any(), 0, goal)
            .map_err(|failure| failure.at(format!("case {index} of the general move")))?;
    }
    Ok(())
}
