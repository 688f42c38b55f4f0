//! First moves, as polynomials in the ring's variables, and the proofs that a claim needs for them.

use super::*;

/// A move, in the variables, the parameters of its case, and after those the parameters that are chosen for it.
#[derive(Clone, PartialEq)]
pub struct Opening {
    /// For each chosen parameter, the polynomial of which it is a root. With none, it is general.
    pub chosen: Vec<Option<Poly>>,
    pub element: Poly,
}

/// A move with its effect.
pub struct Played {
    pub opening: Opening,
    pub such_that: Vec<Statement>,
    pub effect: Effect,
    /// That the choice can be made, if it has conditions; then the goals under those conditions.
    pub goals: Vec<Generic>,
}

impl Opening {
    /// With nothing to choose.
    pub fn plain(element: Poly) -> Self {
        Self { chosen: vec![], element }
    }

    /// A move of the user's, in the names of the claim.
    pub fn read(ring: &Presentation, text: &str) -> Searched<Self> {
        let relations = Ring::read(&Presentation { relations: vec![text.into()], ..ring.clone() })?.relations;
        Ok(Self { chosen: vec![], element: relations.into_iter().next().unwrap_or_default() })
    }

    /// The first move of a proof that follows the steps of a state, if it makes no case distinction before it.
    pub fn of(state: &State, win: &Node) -> Option<Self> {
        Self::in_basis(state, state.basis_polynomials(&[]), win)
    }

    /// The same, where these polynomials stand for the basis of the state.
    pub fn in_basis(state: &State, mut basis: Vec<Poly>, win: &Node) -> Option<Self> {
        let (k, first, mut chosen) = (state.k(), state.context.parameters, Vec::new());
        // What the parameters of the present proof stand for. Those of a lemma are its own.
        let mut values: Vec<Poly> = (0..first).map(Poly::variable).collect();
        let (mut steps, mut end): (Vec<&Step>, _) = (win.steps.iter().collect(), &win.end);
        loop {
            for step in steps {
                if let Step::Root(..) | Step::Avoid(_) = step {
                    values.push(Poly::variable(first + chosen.len() as Variable));
                }
                let value = |p: &Poly| k.substitute(p, |v| values[usize::from(v)].clone());
                let polynomial = |vector: &Vector| {
                    vector.iter().fold(Poly::ZERO, |sum, (i, c)| k.add(sum, k.mul(&value(c), &basis[*i])))
                };
                match step {
                    Step::Rule(_) => return None,
                    Step::Rebase { basis: rows, .. } => basis = rows.iter().map(polynomial).collect(),
                    Step::Root(equation, _) => chosen.push(Some(value(equation))),
                    Step::Avoid(_) => chosen.push(None),
                    Step::Move { element, .. } => {
                        return Some(Self { chosen, element: polynomial(element) }.pruned(k, first));
                    }
                    _ => {}
                }
            }
            let End::Use { lemma, arguments, .. } = end else { return None };
            values = arguments.iter().map(|p| k.substitute(p, |v| values[usize::from(v)].clone())).collect();
            (steps, end) = (lemma.proof.steps.iter().collect(), &lemma.proof.end);
        }
    }

    /// Without the chosen parameters that the element does not need, and with a first coefficient that is 1 or positive.
    fn pruned(self, k: &Coefficients, first: Variable) -> Self {
        let (mut needed, mut kept) = (self.element.variables(), Vec::new());
        for (index, equation) in self.chosen.into_iter().enumerate().rev() {
            if needed.contains(&(first + index as Variable)) {
                needed.extend(equation.iter().flat_map(Poly::variables));
                kept.insert(0, (first + index as Variable, equation));
            }
        }
        let name = |v| kept.iter().position(|(old, _)| *old == v).map_or(v, |place| first + place as Variable);
        let chosen = kept.iter().map(|(_, equation)| equation.as_ref().map(|p| p.renamed(name))).collect();
        let element = k.primitive(&self.element.renamed(name));
        let first = element.readable_terms(FIRST_VARIABLE).into_iter().next().map(|term| term.1).unwrap_or_default();
        Self { chosen, element: k.scale(&element, &k.inverse(&first).unwrap_or(first.signum())) }
    }
}

/// The name that a claim has for a variable of its ring, a parameter, or one of the `further` ones after those.
pub fn name_in(ring: &Presentation, further: &[String], v: Variable) -> String {
    match v.checked_sub(FIRST_VARIABLE) {
        Some(x) => ring.variables[usize::from(x)].clone(),
        None => ring.parameters.iter().chain(further).nth(v.into()).cloned().unwrap_or_default(),
    }
}

impl Played {
    /// The move in the names of a claim. What is chosen gets the first free letters.
    pub fn claim(&self, ring: &Presentation) -> Move {
        let letters = ('a'..='w').map(String::from).chain((1..).map(|index| format!("a{index}")));
        let free = letters.filter(|name| !ring.variables.contains(name) && !ring.parameters.contains(name));
        let chosen: Vec<String> = free.take(self.opening.chosen.len()).collect();
        let name = |v| name_in(ring, &chosen, v);
        let such_that = self.such_that.iter().map(|statement| statement.condition(name)).collect();
        let polynomial = self.opening.element.readable_text(FIRST_VARIABLE, name);
        Move { polynomial, chosen, such_that, effect: self.effect }
    }
}

impl State {
    /// The basis as polynomials, after the steps that have bound the ring and then these. None of them plays a move.
    pub fn basis_polynomials(&self, later: &[Step]) -> Vec<Poly> {
        self.steps.iter().chain(later).fold(vec![], |basis, step| match step {
            Step::Bind(binding) => binding.basis.iter().map(|m| Poly::term(m.clone(), 1)).collect(),
            Step::Rebase { basis: rows, .. } => rows.iter().map(|row| self.polynomial(&basis, row)).collect(),
            _ => basis,
        })
    }

    pub fn polynomial(&self, basis: &[Poly], vector: &Vector) -> Poly {
        vector.iter().fold(Poly::ZERO, |sum, (i, c)| self.k().add(sum, self.k().mul(c, &basis[*i])))
    }

    /// A fork with the parameters that a move chooses.
    pub fn choosing(&self, chosen: &[Option<Poly>]) -> Searched<Self> {
        let mut state = self.fork();
        for equation in chosen {
            let s = state.context.parameters;
            match equation.as_ref().map(|equation| state.context.reduce(equation).remainder) {
                Some(equation) if equation.degree(s) == 0 => return stuck("an equation loses its root"),
                Some(equation) => state.adjoin_root(equation)?,
                None => drop(state.context.new_parameter()),
            }
        }
        Ok(state)
    }

    /// Divides a proof for the generic choice of the parameters from `first` on into the proof that there is such
    /// a choice, its conditions, and the proof under them.
    pub fn under_conditions(self, first: Variable, rest: Generic) -> Searched<(Generic, Vec<Statement>, Generic)> {
        let own = rest.proof.steps.len();
        let Generic { mut proof, conditions } = self.justify(first, rest)?;
        let is_choice = |step: &Step| matches!(step, Step::Root(..) | Step::Avoid(_));
        let steps: Vec<Step> = proof.steps.drain(..proof.steps.len() - own).collect();
        let (choices, derived): (Vec<Step>, Vec<Step>) = steps.iter().cloned().partition(is_choice);
        let choice = Generic { proof: Node { steps, end: End::Done }, conditions: conditions.clone() };
        Ok((
            choice,
            choices.iter().flat_map(Step::provides).collect(),
            Generic { proof: proof.after(derived), conditions },
        ))
    }
}
