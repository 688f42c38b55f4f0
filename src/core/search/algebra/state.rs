//! A case under examination: its context and position, and the steps that led to them.

use std::slice;

use super::*;

#[derive(Clone, Default)]
pub struct State {
    pub context: Context,
    pub position: Position,
    pub heap: usize,
    pub steps: Vec<Step>,
    /// The unknown that the inner parameters describe, such as the move. It follows every substitution.
    pub unknown: Vector,
    /// Leading forms of replies, for which roots have been taken on the way here.
    pub hints: Vec<Vector>,
    /// Whether the pending equations have been through Buchberger's algorithm since the last was added.
    pub completed: bool,
    /// The number of case distinctions that lead here.
    pub splits: usize,
}

/// A proof for the generic point of a state, and the polynomials that it takes to be non-zero.
#[derive(Clone)]
pub struct Generic {
    pub proof: Node,
    pub conditions: Vec<Poly>,
}

impl Generic {
    /// Over Z no condition can be met by a case distinction.
    pub fn can_hold_over(&self, base: &Base) -> bool {
        base.is_field() || self.conditions.is_empty()
    }
}

impl From<Node> for Generic {
    /// Of a proof that has no conditions.
    fn from(proof: Node) -> Self {
        Self { proof, conditions: vec![] }
    }
}

impl From<End> for Generic {
    fn from(end: End) -> Self {
        Node::from(end).into()
    }
}

impl State {
    /// A copy with no steps and no assumptions of its own.
    pub fn fork(&self) -> Self {
        let context = Context { assumed: vec![], ..self.context.clone() };
        let (position, unknown, hints) = (self.position.clone(), self.unknown.clone(), self.hints.clone());
        Self { context, position, steps: vec![], unknown, hints, ..*self }
    }

    pub fn k(&self) -> &Coefficients {
        &self.context.k
    }

    pub fn close(self, end: End) -> Node {
        Node { steps: self.steps, end }
    }

    /// The steps so far and then a proof, with those of the assumptions that the two use.
    pub fn finish(self, rest: Node) -> Generic {
        let (proof, mut conditions) = (rest.after(self.steps), self.context.assumed);
        if !conditions.is_empty() {
            let used = proof.conditions();
            conditions.retain(|condition| used.contains(condition));
        }
        Generic { proof, conditions }
    }

    /// Continues with what a fork of this state has proved.
    pub fn finish_with(mut self, rest: Generic) -> Generic {
        self.context.assumed.extend(rest.conditions);
        self.finish(rest.proof)
    }

    /// What a proof from here takes to be non-zero, beyond what is known.
    pub fn new_conditions(&self, proof: &Node) -> Vec<Poly> {
        let is_known = |p: &Poly| self.context.is_unit(&self.context.reduce(p).remainder);
        proof.conditions().into_iter().filter(|p| !is_known(p)).collect()
    }

    /// Reduces the position by the chain, and cancels the factors that are known to be non-zero.
    pub fn normalise(&mut self) {
        for link in self.context.chain.iter().rev() {
            if self.position.reduce(&self.context.k, link.equation.poly(), link.parameter) {
                self.steps.push(Step::Reduce(link.clone()));
            }
        }
        for fact in &self.context.nonzero {
            if self.position.cancel(&self.context.k, fact.poly()) {
                self.steps.push(Step::Cancel(fact.clone()));
            }
        }
    }

    /// Substitutes a solved equation into the position.
    pub fn substitute(&mut self, link: &Link) {
        if self.position.reduce(&self.context.k, link.equation.poly(), link.parameter) {
            self.steps.push(Step::Reduce(link.clone()));
        }
    }

    /// Adds the hypothesis p = 0. An integer becomes the modulus.
    pub fn suppose_zero(&mut self, p: &Poly) -> Searched<Option<Refutation>> {
        let fact = Fact::zero(p.clone());
        self.completed = false;
        let Some(modulus) = p.as_constant() else {
            self.context.pending.retain(|other| self.context.k.quotient(other.poly(), p).is_none());
            self.clear(&fact);
            self.context.add_pending(fact);
            return Ok(None);
        };
        let k = Coefficients { modulus: modulus.clone() };
        self.steps.push(Step::Modulus(fact.clone()));
        self.position.apply_modulus(&k);
        map_entries(slice::from_mut(&mut self.unknown), |p| k.reduced(&p));
        (self.context.k, self.context.modulus) = (k, Some(fact));
        // The links rest on their leading coefficients, so those are looked at first.
        let (chain, solved) = (std::mem::take(&mut self.context.chain), std::mem::take(&mut self.context.solved));
        if let Some(contradiction) = self.context.refresh()? {
            return Ok(Some(contradiction));
        }
        self.context.solved = solved;
        for link in chain {
            self.context.pending.push(link.equation.clone());
            if link.parameter < self.context.outer {
                let reduced = self.k().reduced(link.equation.poly());
                let equation = Fact::combination(reduced, vec![], vec![(Poly::one(), link.equation)]);
                let leading = self.context.assume(&equation.poly().leading_coefficient(link.parameter))?;
                self.context.chain.push(Link { equation, parameter: link.parameter, leading });
            }
        }
        self.normalise();
        self.context.refresh()
    }

    pub fn clear(&mut self, equation: &Fact) {
        if self.position.clear(&self.context.k, equation.poly()) {
            self.steps.push(Step::Clear(equation.clone()));
        }
    }

    /// Turns a pending equation into a link. Links that it disturbs become pending again.
    pub fn link(&mut self, equation: Fact, parameter: Variable) -> Searched<Option<Refutation>> {
        let leading = self.context.assume(&equation.poly().leading_coefficient(parameter))?;
        let link = Link { equation, parameter, leading };
        let context = &mut self.context;
        let disturbed = |other: &Link| other.parameter == parameter || other.equation.poly().degree(parameter) > 0;
        let first = context.chain.iter().position(disturbed).unwrap_or(context.chain.len());
        context.pending.extend(context.chain.drain(first..).map(|link| link.equation));
        if link.degree() == 1 {
            context.solved.push(link.clone());
            self.completed = false;
            self.substitute(&link);
        } else {
            let place = context.chain.partition_point(|other| other.parameter < parameter);
            context.chain.insert(place, link);
        }
        self.unknown = self.context.simplified(std::mem::take(&mut self.unknown));
        let contradiction = self.context.refresh()?;
        if contradiction.is_none() {
            self.normalise();
        }
        Ok(contradiction)
    }

    /// The entry to eliminate with next: one known to be non-zero if there is one, and else a simple one of
    /// low degree. The flag tells which.
    pub fn next_pivot(&self) -> Option<(usize, usize, bool)> {
        self.next_pivot_up_to(usize::MAX)
    }

    /// The same, among the entries of at most this degree.
    pub fn next_pivot_up_to(&self, top: usize) -> Option<(usize, usize, bool)> {
        let position = &self.position;
        let mut entries = Vec::new();
        for (row, vector) in position.rows.iter().enumerate() {
            let lowest = vector.iter().map(|entry| position.degree(entry.0)).min().filter(|&lowest| lowest <= top);
            for (column, p) in vector.iter().filter(|entry| Some(position.degree(entry.0)) == lowest) {
                // Without degrees, late columns go first, which keeps 1 in the basis.
                let place = if position.degrees.is_some() { *column } else { usize::MAX - column };
                let size = (!self.context.is_invertible(p), p.total_degree() + p.terms().len());
                entries.push(((size.0, lowest, size.1, place), row, *column, p));
            }
        }
        entries.sort_by_key(|entry| entry.0);
        let known = entries.iter().find(|entry| self.context.is_unit(entry.3));
        known.or(entries.first()).map(|entry| (entry.1, entry.2, known.is_some()))
    }

    pub fn pivot(&mut self, row: usize, column: usize, budget: Budget) -> Searched<()> {
        let cost = self.position.pivot_cost(row);
        budget.afford(cost)?;
        if cost > budgets::LARGEST_STEP {
            return stuck("the polynomials of an elimination grow too large");
        }
        let pivot = entry(&self.position.rows[row], column).cloned().unwrap_or_default();
        let entry = self.context.assume(&pivot)?;
        let plain = entry.factors.is_empty() && self.context.chain.is_empty();
        self.steps.push(Step::Pivot { row, column, entry });
        self.position.pivot(&self.context.k, row, column);
        if !plain {
            self.normalise();
        }
        Ok(())
    }

    /// Eliminates at the generic point until no row is left.
    pub fn eliminate(&mut self, budget: Budget) -> Searched<()> {
        self.eliminate_up_to(usize::MAX, budget)
    }

    /// The same, until no row has an entry of at most this degree.
    pub fn eliminate_up_to(&mut self, top: usize, budget: Budget) -> Searched<()> {
        while let Some((row, column, _)) = self.next_pivot_up_to(top) {
            self.pivot(row, column, budget)?;
        }
        Ok(())
    }

    /// Takes the quotient once the rows have vanished.
    pub fn settle(&mut self) -> Searched<()> {
        if self.position.rows.len() == self.position.rank() && self.position.rank() > 0 {
            return stuck("a table is not that of an algebra");
        } else if !self.position.rows.is_empty() {
            self.steps.push(Step::Quotient);
            self.position.quotient(&self.context.k);
            if self.position.degrees.iter().flat_map(|degrees| degrees.windows(2)).any(|pair| pair[1] > pair[0] + 1) {
                return stuck("a table does not have its degrees");
            }
            self.normalise();
            self.grade(false)?;
        }
        Ok(())
    }

    /// The winner's move. Its simplest coordinate is taken to be non-zero.
    pub fn play(&mut self, element: &Vector) -> Searched<()> {
        let simplest =
            element.iter().min_by_key(|(_, p)| (!self.context.is_unit(p), p.terms().len(), p.total_degree()));
        let Some((column, p)) = simplest else { return stuck("a move vanishes") };
        let entry = self.context.assume(p)?;
        self.steps.push(Step::Move { element: element.clone(), column: *column, entry });
        self.position.play(&self.context.k, element);
        Ok(())
    }

    /// Changes to a basis whose determinant is taken to be non-zero.
    pub fn rebase(&mut self, basis: Vec<Vector>, budget: Budget) -> Searched<()> {
        let (inverse, determinant) = inverse_of(self.k(), &basis, budget)?;
        let unit = self.context.assume_unreduced(&determinant)?;
        self.position.rebase(&self.context.k, &basis, &inverse);
        self.steps.push(Step::Rebase { basis, inverse, determinant, unit });
        self.normalise();
        Ok(())
    }
}
