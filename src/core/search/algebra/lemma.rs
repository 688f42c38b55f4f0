//! Positions cut loose from their case, so that each is solved once.

use std::cell::RefCell;

use super::*;

/// A table in lowest terms, with only the parameters and equations that bear on it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Situation {
    pub k: Coefficients,
    pub parameters: Variable,
    /// Each is an equation for its greatest parameter.
    pub chain: Vec<Poly>,
    pub rank: usize,
    pub table: Vec<Vector>,
    pub degrees: Option<Vec<usize>>,
    pub heap: usize,
}

/// A state as an instance of a situation.
pub struct Instance {
    pub situation: Arc<Situation>,
    arguments: Vec<Variable>,
    equations: Vec<Fact>,
    scale: Poly,
}

/// What one search knows of the situations that it has met.
#[derive(Default)]
pub struct Lemmas(RefCell<FxHashMap<Arc<Situation>, Knowledge>>);

impl Lemmas {
    pub fn has_met(&self, situation: &Situation) -> bool {
        self.0.borrow().contains_key(situation)
    }
}

enum Knowledge {
    Proved(Arc<Lemma>),
    /// The budget ran out. The search can go on from here.
    Begun(Attempts),
    Stuck(String),
}

impl Situation {
    pub fn of(state: &State) -> Instance {
        let k = state.k().clone();
        let mut table = state.position.table.to_vec();
        let scale = k.make_primitive(&mut table);
        let mut arguments: Vec<Variable> = entries(&table).flat_map(Poly::variables).collect();
        let mut links = Vec::new();
        for link in state.context.chain.iter().rev() {
            if arguments.contains(&link.parameter) {
                arguments.extend(link.equation.poly().variables());
                links.insert(0, link.equation.clone());
            }
        }
        arguments.sort_unstable();
        arguments.dedup();
        let rename = |p: &Poly| p.renamed(|v| arguments.partition_point(|&a| a < v) as Variable);
        if !arguments.is_empty() {
            map_entries(&mut table, |p| rename(&p));
        }
        let chain = links.iter().map(|equation| rename(equation.poly())).collect();
        let (rank, degrees) = (state.position.rank(), state.position.degrees.clone());
        let situation =
            Self { k, parameters: arguments.len() as Variable, chain, rank, table, degrees, heap: state.heap };
        let equations = state.context.modulus.iter().cloned().chain(links).collect();
        Instance { situation: Arc::new(situation), arguments, equations, scale }
    }

    /// The modulus, if any, and the chain.
    pub fn equations(&self) -> Vec<Poly> {
        let modulus = Some(Poly::constant(self.k.modulus.clone())).filter(|modulus| !modulus.is_zero());
        modulus.into_iter().chain(self.chain.iter().cloned()).collect()
    }

    fn state(&self) -> Searched<State> {
        let mut state = State { heap: self.heap, ..State::default() };
        if !self.k.is_integers() {
            state.suppose_zero(&Poly::constant(self.k.modulus.clone()))?;
        }
        for equation in &self.chain {
            state.context.parameters = equation.greatest_variable().unwrap_or(0);
            state.adjoin_root(equation.clone())?;
        }
        state.context.parameters = self.parameters;
        state.position = Position::new(self.rank, self.table.clone(), self.degrees.clone());
        // The table has its denominator where a unit meets itself. Where that vanishes there is no algebra.
        for i in 0..self.rank {
            if let Some(denominator) =
                entry(state.position.product(i, i), i).filter(|_| i == 0 || self.degrees.is_none())
            {
                state.context.assume(&denominator.clone())?;
            }
        }
        Ok(state)
    }
}

impl Search<'_> {
    /// Where a lemma lacks a root, a position that lies in no other lemma is searched in its place.
    pub fn by_lemma(&self, state: &State, instance: &Instance) -> Searched<(Outcome, Generic)> {
        let Roots::InTheField(Some(_)) = self.roots else { return self.as_an_instance(state, instance) };
        let found = or_why(Self { roots: Roots::InTheField(None), ..*self }.as_an_instance(state, instance))?;
        found.or_else(|_| self.in_place(state))
    }

    fn as_an_instance(&self, state: &State, instance: &Instance) -> Searched<(Outcome, Generic)> {
        let Instance { situation, arguments, equations, scale } = instance;
        let rename = |p: &Poly| p.renamed(|v| arguments[usize::from(v)]);
        let lemma = self.lemma(situation.clone()).map_err(|stop| match stop {
            Stop::Factor(s, factor) => Stop::Factor(arguments[usize::from(s)], rename(&factor)),
            stop => stop,
        })?;
        let mut state = state.fork();
        let condition = |p: &Poly| state.context.assume(&rename(p));
        let inequations = lemma.conditions.iter().map(condition).collect::<Searched<_>>()?;
        let (outcome, arguments) = (lemma.outcome, arguments.iter().copied().map(Poly::variable).collect());
        let (equations, scale) = (equations.clone(), scale.clone());
        Ok((outcome, state.finish(End::Use { lemma, arguments, equations, inequations, scale }.into())))
    }

    fn lemma(&self, situation: Arc<Situation>) -> Searched<Arc<Lemma>> {
        let mut attempts = match self.lemmas.0.borrow_mut().get_mut(&situation) {
            Some(Knowledge::Proved(lemma)) => return Ok(lemma.clone()),
            Some(Knowledge::Stuck(reason)) => return stuck(reason),
            Some(Knowledge::Begun(attempts)) => std::mem::take(attempts),
            None => Attempts::default(),
        };
        let root = situation.state()?;
        let (knowledge, result) = match self.solve(&root, &mut attempts) {
            Ok((outcome, generic)) => {
                let proof = generic.proof.after(root.steps);
                let lemma =
                    Arc::new(Lemma { situation: situation.clone(), conditions: proof.conditions(), outcome, proof });
                (Knowledge::Proved(lemma.clone()), Ok(lemma))
            }
            Err(Stop::Undecided(Undecided::Stuck(reason))) => (Knowledge::Stuck(reason.clone()), stuck(&reason)),
            Err(stop) => (Knowledge::Begun(attempts), Err(stop)),
        };
        self.lemmas.0.borrow_mut().insert(situation, knowledge);
        result
    }
}
