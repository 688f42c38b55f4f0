//! The winner's choices: from a case in which an unknown does its job, to `root` and `avoid` steps that reach it.

use super::*;

/// What is done with a chosen vector. Gives nothing if the vector is no good.
pub type Trial<'a> = dyn FnMut(&Search, &State, &Vector) -> Searched<Option<Generic>> + 'a;

impl State {
    /// Makes the next parameter a root of a reduced equation. `justify` writes the step.
    pub fn adjoin_root(&mut self, equation: Poly) -> Searched<()> {
        let parameter = self.context.new_parameter();
        let leading = self.context.assume(&equation.leading_coefficient(parameter))?;
        self.context.chain.push(Link { equation: Fact::zero(equation), parameter, leading });
        Ok(())
    }

    /// Puts the choice of the parameters from `first` on before a proof that uses them, the last one first.
    /// A condition on a root follows from one on its resultant; one on a free parameter from a coefficient.
    pub fn justify(mut self, first: Variable, rest: Generic) -> Searched<Generic> {
        self.context.assumed.extend(rest.conditions);
        let mut proof: Node = rest.proof.after(std::mem::take(&mut self.steps));
        for s in (first..self.context.parameters).rev() {
            let mut own = proof.conditions();
            own.retain(|p| p.greatest_variable() == Some(s));
            let mut steps = Vec::new();
            if let Some(link) = self.context.chain.last().filter(|link| link.parameter == s).cloned() {
                steps.push(Step::Root(link.equation.poly().clone(), link.leading.clone()));
                for p in own {
                    steps.push(Step::Derive(self.context.invert(&p, &link)?));
                }
                self.context.chain.pop();
            } else {
                let mut avoided = Vec::new();
                for p in own {
                    let coefficients = (0..).zip(p.coefficients(s)).filter(|(_, c)| !c.is_zero());
                    let mildest = coefficients.min_by_key(|(_, c)| self.doubt_in(c, first)).unwrap_or_default();
                    avoided.push((p, mildest.0, self.context.assume(&mildest.1)?));
                }
                steps.push(Step::Avoid(avoided));
            }
            proof = proof.after(steps);
        }
        // A condition may be met here that the inner proof never reported, so the proof itself is asked.
        let conditions = proof.conditions().into_iter().filter(|p| self.context.assumed.contains(p)).collect();
        Ok(Generic { proof, conditions })
    }

    /// How severe a condition p leads to, once the parameters from `first` on are chosen freely.
    fn doubt_in(&self, p: &Poly, first: Variable) -> usize {
        match p.greatest_variable().filter(|&s| s >= first) {
            Some(s) => {
                let coefficients = p.coefficients(s).into_iter().filter(|c| !c.is_zero());
                coefficients.map(|c| self.doubt_in(&c, first)).min().unwrap_or(0)
            }
            None => severity(&self.context.doubts(p).unwrap_or_default()),
        }
    }
}

impl Search<'_> {
    /// Tries the unknown of `example`, a case that extends `root` by inner parameters: with small integers for
    /// its free parameters, and as it is. Keeps the result with the milder conditions.
    pub fn realise(
        &self,
        root: &State,
        example: &State,
        conditions: &[Poly],
        attempt: &mut Trial,
    ) -> Searched<Option<Generic>> {
        let first = root.context.parameters;
        let links: Vec<&Link> = example.context.chain.iter().filter(|link| link.parameter >= first).collect();
        let polys =
            entries(std::slice::from_ref(&example.unknown)).chain(links.iter().map(|link| link.equation.poly()));
        let mut free: Vec<Variable> = polys.flat_map(Poly::variables).collect();
        free.sort_unstable();
        free.dedup();
        free.retain(|&v| v >= first && links.iter().all(|link| link.parameter != v));
        let nonzero = example.context.nonzero.iter().map(Fact::poly).chain(conditions).cloned().collect();
        let mut best: Option<Generic> = None;
        let mut tries = vec![small_values(root, &free, nonzero), vec![None; free.len()]];
        tries.dedup();
        for values in tries {
            let chosen = choose(root, example, &links, free.iter().copied().zip(values).collect());
            let chosen = chosen.and_then(|chosen| self.require_roots(root, &chosen.0).map(|()| chosen));
            let found = chosen.and_then(|(state, vector)| match attempt(self, &state.fork(), &vector)? {
                Some(generic) => state.justify(first, generic).map(Some),
                None => Ok(None),
            });
            match found {
                Ok(Some(found))
                    if best.as_ref().is_none_or(|best| severity(&found.conditions) < severity(&best.conditions)) =>
                {
                    best = Some(found);
                }
                Ok(_) | Err(Stop::Factor(..) | Stop::Undecided(Undecided::Stuck(_))) => {}
                Err(Stop::Effort) if best.is_some() => {}
                Err(stop) => return Err(stop),
            }
            if best.as_ref().is_some_and(|best| best.conditions.iter().all(|p| p.as_constant().is_some())) {
                break;
            }
        }
        if best.is_none() {
            let mut nonzero = example.context.nonzero.iter().map(Fact::poly).chain(conditions);
            nonzero.try_for_each(|p| example.context.require_regular(p))?;
        }
        Ok(best)
    }
}

/// For each free parameter in turn, an integer at which none of the polynomials vanishes, if there is a small one.
fn small_values(root: &State, free: &[Variable], mut nonzero: Vec<Poly>) -> Vec<Option<i8>> {
    let k = root.k();
    let mut choose = |&s: &Variable| {
        let at = |value: i8| {
            let substituted = |p: &Poly| match p.degree(s) {
                0 => p.clone(),
                _ => k.substitute(p, |v| if v == s { Poly::constant(value) } else { Poly::variable(v) }),
            };
            (value, nonzero.iter().map(substituted).collect::<Vec<_>>())
        };
        let possible = [0, 1, -1, 2].into_iter().map(at).filter(|(_, polys)| !polys.iter().any(Poly::is_zero));
        let primes = |polys: &[Poly]| {
            polys.iter().filter(|p| !root.context.is_invertible(&Poly::constant(k.content([*p])))).count()
        };
        let (value, polys) = possible.min_by_key(|(_, polys)| primes(polys))?;
        nonzero = polys;
        Some(value)
    };
    free.iter().map(&mut choose).collect()
}

/// The root state with new parameters for the inner ones of the example that get no value, and the unknown in them.
fn choose(
    root: &State,
    example: &State,
    links: &[&Link],
    free: Vec<(Variable, Option<i8>)>,
) -> Searched<(State, Vector)> {
    let (mut state, k) = (root.fork(), root.k());
    let mut values: Vec<Poly> = (0..example.context.parameters).map(Poly::variable).collect();
    for (s, value) in free {
        values[usize::from(s)] = value.map_or_else(|| Poly::variable(state.context.new_parameter()), Poly::constant);
    }
    for link in links {
        let s = state.context.parameters;
        values[usize::from(link.parameter)] = Poly::variable(s);
        let equation =
            state.context.reduce(&k.substitute(link.equation.poly(), |v| values[usize::from(v)].clone())).remainder;
        let Some(factor) = k.least_factor(&equation, s) else { return stuck("an equation loses its root") };
        state.adjoin_root(factor)?;
    }
    let mut unknown = [example.unknown.clone()];
    map_entries(&mut unknown, |p| k.substitute(&p, |v| values[usize::from(v)].clone()));
    let [unknown] = unknown;
    let vector = state.context.simplified(unknown);
    Ok((state, vector))
}
