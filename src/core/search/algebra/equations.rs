//! Bringing the pending equations of a case into triangular form, one move at a time.

use super::*;

pub enum Progress {
    None,
    Made,
    Absurd(Refutation),
    /// It must first be known which of these vanish.
    Split(Vec<Poly>),
}

impl From<Option<Refutation>> for Progress {
    fn from(contradiction: Option<Refutation>) -> Self {
        contradiction.map_or(Self::Made, Self::Absurd)
    }
}

impl State {
    /// Closes an empty case, without the steps that only worked on its position.
    pub fn close_absurd(mut self, refutation: Refutation) -> Node {
        if !self.steps.iter().any(|step| matches!(step, Step::Associate { .. })) {
            self.steps.retain(|step| matches!(step, Step::Derive(_) | Step::Modulus(_) | Step::Root(..)));
        }
        self.close(End::Absurd(refutation))
    }

    /// Asks whether a pivot vanishes, unless a pending equation says so.
    pub fn doubt(&mut self, pivot: &Poly) -> Searched<Progress> {
        match self.context.pending.iter().find(|e| self.k().quotient(pivot, e.poly()).is_some()).cloned() {
            Some(equation) => {
                self.clear(&equation);
                Ok(Progress::Made)
            }
            None => Ok(Progress::Split(self.context.doubts(pivot)?)),
        }
    }

    /// The inner parameters in which p is linear, each with its coefficient.
    fn linear_parameters<'a>(&self, p: &'a Poly) -> impl Iterator<Item = (Variable, Poly)> + use<'a> {
        let outer = self.context.outer;
        p.variables().into_iter().filter(move |&v| v >= outer && p.degree(v) == 1).map(|v| (v, p.coefficient(v, 1)))
    }

    /// Acts on an equation that is a contradiction, or that gives a parameter without a case distinction.
    pub fn easy_equation(&mut self) -> Searched<Progress> {
        self.context.pending.sort_by_cached_key(|e| (e.poly().terms().len(), e.poly().total_degree()));
        let mut best = None;
        for equation in self.context.pending.clone() {
            let rest = self.context.strip(equation.poly()).1;
            if self.context.is_invertible(&rest) {
                return Ok(Progress::Absurd(self.context.refute(&equation)?));
            } else if self.context.is_outer(&rest) || rest != *equation.poly() && rest.total_degree() == 1 {
                return Ok(Progress::Split(self.context.factors(&rest)?));
            }
            if best.is_none() {
                let solvable = self.linear_parameters(equation.poly()).filter(|(_, c)| self.context.is_unit(c));
                let simplest = solvable.min_by_key(|(v, c)| (c.total_degree(), c.terms().len(), Variable::MAX - v));
                best = simplest.filter(|_| rest == *equation.poly()).map(|(parameter, _)| (equation, parameter));
            }
        }
        match best {
            Some((equation, parameter)) => Ok(self.link(equation, parameter)?.into()),
            None => Ok(Progress::None),
        }
    }

    /// Factors an equation, or completes the equations, or makes the one with the fewest parameters a link.
    pub fn hard_equation(&mut self, budget: Budget) -> Searched<Progress> {
        for equation in &self.context.pending {
            let factors = self.context.doubts(equation.poly())?;
            let whole =
                |factor| self.k().quotient(equation.poly(), factor).is_some_and(|q| self.context.is_invertible(&q));
            if !matches!(&factors[..], [factor] if whole(factor)) {
                return Ok(Progress::Split(factors));
            }
        }
        let links = self.context.chain.iter().filter(|link| link.parameter >= self.context.outer).count();
        if !std::mem::replace(&mut self.completed, true) && self.context.pending.len() + links > 2 {
            let mut trial = self.clone();
            match trial.complete(budget.at_most(budgets::COMPLETION)) {
                Ok(true) => {
                    *self = trial;
                    return Ok(Progress::Made);
                }
                Ok(false) | Err(Stop::Effort) => budget.check()?,
                Err(stop) => return Err(stop),
            }
        }
        let size = |e: &&Fact| (e.poly().variables().len(), e.poly().total_degree(), e.poly().terms().len());
        let Some(equation) = self.context.pending.iter().min_by_key(size).cloned() else { return Ok(Progress::None) };
        let p = equation.poly();
        let linear =
            self.linear_parameters(p).min_by_key(|(v, c)| (c.total_degree(), c.terms().len(), Variable::MAX - v));
        let parameter = linear.map(|linear| linear.0).or(p.greatest_variable()).unwrap_or(0);
        let doubts = self.context.doubts(&p.leading_coefficient(parameter))?;
        if !doubts.is_empty() {
            return Ok(Progress::Split(doubts));
        }
        let pending: usize = self.context.pending.iter().map(|e| e.poly().terms().len()).sum();
        budget.afford(p.terms().len() as u64 * pending as u64)?;
        Ok(self.link(equation, parameter)?.into())
    }

    /// Adds the linear or reducible consequences of the equations, from a Gröbner basis in which simple
    /// inequations are inverted. Returns whether there are any.
    fn complete(&mut self, budget: Budget) -> Searched<bool> {
        let context = &mut self.context;
        let (outer, inverses) = (context.outer, context.parameters);
        let inner_links = context.chain.iter().filter(|link| link.parameter >= outer).map(|link| link.equation.clone());
        let mut equations: Vec<Fact> = context.pending.iter().cloned().chain(inner_links).collect();
        let used: Vec<Variable> = equations.iter().flat_map(|e| e.poly().variables()).collect();
        let relevant = |n: &&Fact| {
            n.poly().total_degree() <= 2
                && !context.is_outer(n.poly())
                && n.poly().variables().iter().all(|v| used.contains(v))
        };
        for fact in context.nonzero.iter().filter(relevant).take(2).cloned().collect::<Vec<_>>() {
            let inverse = Poly::variable(context.new_parameter());
            let equation = context.k.sub(context.k.mul(fact.poly(), &inverse), &Poly::one());
            self.steps.push(Step::Root(equation.clone(), context.assume(fact.poly())?));
            equations.push(Fact::zero(equation));
        }
        let mut scalars = context.clone();
        scalars.chain.retain(|link| link.parameter < outer);
        scalars.solved.clear();
        let polys = equations.iter().map(|e| e.poly().clone()).collect();
        let mut basis = Basis::new(&mut scalars, polys, outer, Mode::Consequences);
        basis.complete(budget)?;
        let poly = |index: usize| &basis.members[index].poly;
        let mut wanted: Vec<usize> =
            basis.leaders().filter(|&i| poly(i).greatest_variable().is_none_or(|v| v < inverses)).collect();
        let lowest = wanted.iter().map(|&index| basis.degree(index)).min().unwrap_or(0);
        let reducible =
            |p: &Poly| context.k.factors(p).iter().all(|f| !context.is_outer(f) && f.total_degree() < p.total_degree());
        wanted.retain(|&index| if lowest <= 1 { basis.degree(index) == lowest } else { reducible(poly(index)) });
        let before = context.pending.len();
        for fact in basis.facts(equations, &wanted)? {
            context.add_pending(fact);
        }
        context.nonzero = scalars.nonzero;
        Ok(context.pending.len() > before)
    }

    /// Replaces a link by the equation factor·cofactor = 0.
    pub fn factor_link(&mut self, parameter: Variable, factor: &Poly) -> Searched<()> {
        let Some(link) = self.context.chain.iter().find(|link| link.parameter == parameter) else {
            return stuck("a factor belongs to no equation");
        };
        let mut lower = self.context.clone();
        lower.chain.retain(|link| link.parameter < parameter);
        let cofactor = self.k().pseudo_divide(link.equation.poly(), factor, parameter).1;
        let cofactor = lower.reduce(&cofactor).remainder;
        let product = self.context.conclude(self.k().mul(factor, &cofactor), vec![], vec![])?;
        let dissolved = self.context.chain.split_off(lower.chain.len());
        self.context.pending.extend(dissolved.into_iter().skip(1).map(|link| link.equation));
        self.context.pending.push(product);
        self.completed = true;
        Ok(())
    }
}
