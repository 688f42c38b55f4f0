//! From a presentation to a table, with the evidence that the certificate's `bind` rule asks for.

use super::*;

/// The ring's variables come after all parameters.
pub const FIRST_VARIABLE: Variable = 1 << 15;
/// The greatest rank that is searched.
pub const MOST_RANK: usize = 500;
/// A power series ring is cut off at a degree with no more monomials than this.
const MOST_MONOMIALS: usize = 20_000;
const NO_POWER: &str = "no small power of the maximal ideal vanishes; the rank may be infinite";

#[derive(Clone)]
pub struct Ring {
    pub variables: usize,
    pub relations: Vec<Poly>,
    pub power_series: bool,
}

fn variable(index: usize) -> Monomial {
    Monomial::power(FIRST_VARIABLE + index as Variable, 1)
}

/// Each of so many variables, from the `first` on, times each monomial.
pub fn next_degree(monomials: &BTreeSet<Monomial>, first: Variable, variables: usize) -> BTreeSet<Monomial> {
    crate::host::pace(monomials.len() * variables);
    monomials.iter().flat_map(|m| (first..).take(variables).map(|v| m.times(&Monomial::power(v, 1)))).collect()
}

impl Ring {
    pub fn read(ring: &Presentation) -> Searched<Self> {
        let place = |names: &[String], name: &str| names.iter().position(|known| known == name).map(|i| i as Variable);
        let symbol =
            |name: &str| place(&ring.variables, name).map(|v| FIRST_VARIABLE + v).or(place(&ring.parameters, name));
        match ring.relations.iter().map(|text| Poly::read(text, symbol)).collect() {
            Some(relations) => Ok(Self { variables: ring.variables.len(), relations, power_series: ring.power_series }),
            None => limit("a relation has an exponent that is too large"),
        }
    }

    pub fn has_parameters(&self) -> bool {
        self.relations.iter().flat_map(Poly::variables).any(|v| v < FIRST_VARIABLE)
    }

    /// The quotient by more relations, after its own.
    pub fn with(&self, more: impl IntoIterator<Item = Poly>) -> Self {
        Self { relations: self.relations.iter().cloned().chain(more).collect(), ..*self }
    }

    /// Binds the ring at the generic point of the context.
    pub fn bind(&self, context: &mut Context, budget: Budget) -> Searched<Binding> {
        if !self.power_series {
            let basis = Basis::of(context, self.relations.clone(), budget)?;
            return self.binding(basis, None, budget);
        }
        // By Krull's height theorem, fewer relations than variables leave a curve at least, unless one is a unit.
        let has_variable = |m: &Monomial| m.powers().any(|power| power.0 >= FIRST_VARIABLE);
        let vanishes = |p: &Poly| p.terms().iter().all(|term| has_variable(&term.0));
        if self.relations.len() < self.variables && self.relations.iter().all(vanishes) {
            return limit(NO_POWER);
        }
        let (mut monomials, mut next_try) = (BTreeSet::from([Monomial::default()]), 0);
        for order in 0..=MOST_RANK {
            let higher = next_degree(&monomials, FIRST_VARIABLE, self.variables);
            if higher.len() > MOST_MONOMIALS {
                break;
            } else if order >= next_try {
                next_try = order + order / 3 + 1;
                let generators = self.relations.iter().cloned().chain(higher.iter().map(|m| Poly::term(m.clone(), 1)));
                let mut basis = Basis::of(context, generators.collect(), budget)?;
                self.standard_monomials(&mut basis)?;
                let mut remainders = monomials.iter().map(|m| basis.remainder(&Poly::term(m.clone(), 1), budget));
                if remainders.find(|r| !matches!(r, Ok(r) if r.rest.is_zero())).transpose()?.is_none() {
                    return self.binding(basis, Some(order), budget);
                }
            }
            monomials = higher;
        }
        limit(NO_POWER)
    }

    /// With no parameters, modulo a prime, a binding appeals to no fact.
    pub fn bind_modulo(&self, prime: u64, budget: Budget) -> Searched<format::Binding> {
        let mut context = Context { k: Coefficients { modulus: prime.into() }, ..Context::default() };
        Ok(Numbering { fact: &mut |_| 0, children: &[] }.binding(&self.bind(&mut context, budget)?))
    }

    /// By degree. If they are infinitely many, that is so only where no leading coefficient vanishes.
    fn standard_monomials(&self, basis: &mut Basis) -> Searched<Vec<Monomial>> {
        let (heads, leading): (Vec<Monomial>, Vec<Poly>) = basis.heads().map(|(m, c)| (m.clone(), c.clone())).unzip();
        let bounded =
            |v: usize| heads.iter().any(|head| head.powers().all(|power| power.0 == FIRST_VARIABLE + v as Variable));
        if !(0..self.variables).all(bounded) {
            leading.iter().try_for_each(|c| basis.context.assume(c).map(drop))?;
            return Err(Stop::Undecided(Undecided::InfiniteRank));
        }
        let (mut standard, mut level) = (Vec::new(), BTreeSet::from([Monomial::default()]));
        while !level.is_empty() {
            level.retain(|m| !heads.iter().any(|head| head.divides(m)));
            standard.extend(level.iter().cloned());
            if standard.len() > MOST_RANK {
                return limit(format!("the rank is above the limit of {MOST_RANK}"));
            }
            level = next_degree(&level, FIRST_VARIABLE, self.variables);
        }
        Ok(standard)
    }

    fn binding(&self, mut basis: Basis, order: Option<usize>, budget: Budget) -> Searched<Binding> {
        let k = basis.context.k.clone();
        let generators = basis.members.iter().take_while(|member| member.sum.is_empty()).count();
        let monomials = self.standard_monomials(&mut basis)?;
        let places: FxHashMap<&Monomial, usize> = monomials.iter().zip(0..).collect();
        let mut border: BTreeSet<Monomial> =
            next_degree(&monomials.iter().cloned().collect(), FIRST_VARIABLE, self.variables);
        border.insert(Monomial::default());
        border.retain(|m| !places.contains_key(m));
        // For each border monomial m: (scale·m − rest) / content is in the ideal.
        let (mut denominator, mut reductions) = (Poly::one(), Vec::new());
        for monomial in border {
            let Remainder { scale, sum, rest } = basis.remainder(&Poly::term(monomial.clone(), 1), budget)?;
            let mut value: Vector = basis.split(&rest).map(|(m, c)| (places[&m], c)).collect();
            value.sort();
            let mut block = [basis_vector(0), value];
            block[0][0].1 = scale;
            let content = k.make_primitive(&mut block);
            let [scale, value] = block;
            let mut ratio = [vec![(0, scale[0].1.clone()), (1, denominator.clone())]];
            k.make_primitive(&mut ratio);
            denominator = k.mul(&denominator, &ratio[0][0].1);
            reductions.push((monomial, scale[0].1.clone(), content, sum, value));
        }
        let mut known: FxHashMap<Poly, usize> =
            basis.members.iter().map(|member| k.reduced(&member.poly)).zip(0..).collect();
        let mut values: FxHashMap<Monomial, Vector> =
            places.iter().map(|(&m, &i)| (m.clone(), vec![(i, denominator.clone())])).collect();
        let mut wanted = Vec::new();
        for (monomial, scale, content, sum, value) in reductions {
            let up = k.quotient(&denominator, &scale).unwrap_or_default();
            let value = k.scaled(&up, &value);
            let term = |m: &Monomial, c: &Poly| k.times_term(c, m, &1.into());
            let p = value.iter().fold(term(&monomial, &denominator), |p, (i, c)| k.sub(p, &term(&monomials[*i], c)));
            if !known.contains_key(&p) {
                let member = basis.member(&k.mul(&p, &content), &content, &k.scaled(&k.negative(&up), &sum))?;
                known.insert(p.clone(), basis.members.len());
                basis.members.push(member);
            }
            wanted.push(known[&p]);
            values.insert(monomial, value);
        }
        let operator = |v| monomials.iter().map(|m| values[&m.times(&variable(v))].clone()).collect();
        let operators = (0..self.variables).map(operator).collect();
        let members = basis.needed_for(generators, wanted.iter_mut().collect());
        let unit = basis.context.assume_unreduced(&denominator)?;
        let modulo = basis.context.modulo();
        Ok(Binding { basis: monomials, operators, denominator, unit, modulo, order, members })
    }
}

impl Binding {
    /// The table that the checker computes from the operators.
    pub fn table(&self, k: &Coefficients) -> Vec<Vector> {
        let top = 2 * self.basis.iter().map(Monomial::degree).max().unwrap_or(0);
        let powers: Vec<Poly> =
            std::iter::successors(Some(Poly::one()), |p| Some(k.mul(p, &self.denominator))).take(top + 1).collect();
        let mut values = FxHashMap::from_iter([(Monomial::default(), basis_vector(0))]);
        let mut product = |(i, j): (usize, usize)| {
            let monomial = self.basis[i].times(&self.basis[j]);
            k.scaled(&powers[top - monomial.degree()], &self.value(k, &monomial, &mut values))
        };
        pairs(self.basis.len()).map(&mut product).collect()
    }

    fn value(&self, k: &Coefficients, monomial: &Monomial, values: &mut FxHashMap<Monomial, Vector>) -> Vector {
        if let Some((v, _)) = monomial.powers().next().filter(|_| !values.contains_key(monomial)) {
            let lower = self.value(k, &monomial.over(&Monomial::power(v, 1)).unwrap_or_default(), values);
            values.insert(monomial.clone(), k.apply(&self.operators[usize::from(v - FIRST_VARIABLE)], &lower));
        }
        values[monomial].clone()
    }
}

impl State {
    /// Makes the ring the position, at the generic point.
    pub fn bind(&mut self, ring: &Ring, budget: Budget) -> Searched<()> {
        let binding = ring.bind(&mut self.context, budget)?;
        self.position = Position::new(binding.basis.len(), binding.table(self.k()), None);
        self.steps.push(Step::Bind(binding.into()));
        for link in self.context.solved.clone() {
            self.substitute(&link);
        }
        self.normalise();
        Ok(())
    }
}
