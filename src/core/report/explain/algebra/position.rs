//! One case of a verified proof, with each basis element as a polynomial in the ring's own variables.
//!
//! The table is followed too, as only its rows tell which Hilbert functions a move can leave.

use ideal_chomp_checker::format::{self, Binding, PositionLemma, Step};
use rustc_hash::FxHashMap;

use super::strategy::{Action, Player};
use super::symbols::{CHOSEN, FIRST_VARIABLE, Symbols, coefficients};
use super::{Explained, too_large};
use crate::algebra::{Coefficients, Monomial, Poly, Variable};
use crate::game::{Position as Table, Vector, pairs};
use crate::report::explain::text::{Text, math, text};

/// The most products of terms that one basis element or move may take to write out.
const MOST_TERMS: usize = 1_000_000;
/// A move with more terms is not searched for a common factor.
const MOST_TERMS_FOR_DIVISOR: usize = 200;

#[derive(Clone, Default)]
pub struct Position {
    /// The certificate's own context, in its own numbering of the parameters.
    k: Coefficients,
    equations: Vec<Poly>,
    inequations: Vec<Poly>,
    pub table: Table,
    pub heap: usize,

    pub symbols: Symbols,
    /// The symbol that stands for each parameter, or 0.
    pub parameters: Vec<Poly>,
    /// The last modulus, which outlives the step into a lemma.
    shown: Coefficients,
    pub basis: Vec<Poly>,
    pub mover: Player,
    pub has_played: bool,
}

/// Reads a polynomial of a proof.
pub fn read(text: &str) -> Explained<Poly> {
    let symbol = |name: &str| {
        let index = name.get(1..)?.parse().ok().filter(|&index| index < FIRST_VARIABLE)?;
        Some(if name.starts_with('x') { FIRST_VARIABLE + index } else { index })
    };
    Poly::read(text, symbol).ok_or_else(|| too_large("an exponent or an index is above 32,767"))
}

impl Position {
    pub fn new(symbols: Symbols, heap: usize) -> Self {
        Self { symbols, heap, ..Self::default() }
    }

    pub fn read(&self, text: &str) -> Explained<Poly> {
        Ok(self.k.reduced(&read(text)?))
    }

    fn vector(&self, vector: &format::Vector) -> Explained<Vector> {
        let mut entries = vector.iter().map(|(i, p)| Ok((*i, self.read(p)?))).collect::<Explained<Vector>>()?;
        entries.retain(|entry| !entry.1.is_zero());
        Ok(entries)
    }

    fn vectors(&self, vectors: &[format::Vector]) -> Explained<Vec<Vector>> {
        vectors.iter().map(|vector| self.vector(vector)).collect()
    }

    pub fn suppose(&mut self, p: Poly, zero: bool) {
        if zero { &mut self.equations } else { &mut self.inequations }.push(p);
    }

    pub fn new_parameter(&mut self, name: &str) -> Explained<Poly> {
        let symbol = Poly::variable(self.symbols.declare(name));
        self.parameter_for(symbol)
    }

    fn parameter_for(&mut self, value: Poly) -> Explained<Poly> {
        if self.symbols.scalars.len().max(self.parameters.len()) >= usize::from(FIRST_VARIABLE) {
            return Err(too_large("a case has more than 32,767 parameters"));
        }
        self.parameters.push(value);
        Ok(Poly::variable((self.parameters.len() - 1) as Variable))
    }

    /// A polynomial in the parameters, in the reader's symbols.
    pub fn show(&self, p: &Poly) -> Poly {
        self.shown.substitute(p, |t| self.parameters[usize::from(t)].clone())
    }

    pub fn condition(&self, p: &Poly, zero: bool) -> Text {
        self.symbols.condition(&self.show(p), zero)
    }

    /// The element with these coordinates.
    fn element(&self, vector: &Vector) -> Explained<Poly> {
        if vector.iter().map(|(i, p)| p.terms().len() * self.basis[*i].terms().len()).sum::<usize>() > MOST_TERMS {
            return Err(too_large("an element has more than a million terms"));
        }
        let terms = vector.iter().map(|(i, p)| self.shown.mul(&self.show(p), &self.basis[*i]));
        Ok(terms.fold(Poly::ZERO, |sum, term| self.shown.add(sum, term)))
    }

    /// A legal move is not zero, so neither is a common factor of its coefficients.
    fn simplest_multiple(&self, f: Poly) -> Poly {
        let divisor =
            (f.terms().len() <= MOST_TERMS_FOR_DIVISOR).then(|| self.shown.common_divisor(coefficients(&f).values()));
        self.shown.primitive(&divisor.and_then(|divisor| self.shown.quotient(&f, &divisor)).unwrap_or(f))
    }

    pub fn play(&mut self, f: &Vector) {
        self.table.play(&self.k, f);
        self.pass();
    }

    pub fn pass(&mut self) {
        (self.mover, self.has_played) = (self.mover.other(), true);
    }

    /// Takes the lemma's context and table, and keeps the basis. `parameters` are its arguments, as shown.
    pub fn enter(&mut self, lemma: &PositionLemma, parameters: Vec<Poly>) -> Explained<()> {
        let read_all = |texts: &[String]| texts.iter().map(|text| read(text)).collect::<Explained<_>>();
        (self.k, self.parameters) = (Coefficients::INTEGERS, parameters);
        (self.equations, self.inequations) = (read_all(&lemma.equations)?, read_all(&lemma.inequations)?);
        self.table = Table::new(lemma.rank, self.vectors(&lemma.table)?, lemma.degrees.clone());
        Ok(())
    }

    /// Follows a step, and returns what a reader should see of it.
    pub fn step(&mut self, step: &Step) -> Explained<Option<Action>> {
        let player = self.mover;
        match step {
            Step::Root { polynomial, .. } => return self.choose([polynomial], true).map(Some),
            // Any value will do, so 0 does.
            Step::Avoid(avoided) if avoided.is_empty() => _ = self.parameter_for(Poly::ZERO)?,
            Step::Avoid(avoided) => return self.choose(avoided.iter().map(|q| &q.polynomial), false).map(Some),
            Step::Move { element, .. } => {
                let f = self.vector(element)?;
                let element = self.symbols.up_to_sign(&self.simplest_multiple(self.element(&f)?));
                self.play(&f);
                return Ok(Some(Action::Move { player, element: math(element) }));
            }
            Step::Take(heap) => {
                self.heap = *heap;
                self.pass();
                return Ok(Some(Action::Take { player, heap: *heap }));
            }
            Step::Zero { polynomial, .. } => self.suppose(self.read(polynomial)?, true),
            Step::Nonzero { polynomial, .. } | Step::Integer(polynomial) => self.suppose(self.read(polynomial)?, false),
            Step::Modulus(equation) => self.set_modulus(*equation),
            Step::Associate { triple, column } => self.suppose(self.associator(*triple, *column), true),
            Step::Bind(binding) => self.bind(binding)?,
            Step::Measure => {}
            Step::Reduce(division) => {
                let equation = self.k.reduced(&self.equations[division.equation]);
                self.table.reduce(&self.k, &equation, division.parameter as Variable);
            }
            Step::Cancel(index) => _ = self.table.cancel(&self.k, &self.k.reduced(&self.inequations[*index])),
            Step::Clear(index) => _ = self.table.clear(&self.k, &self.k.reduced(&self.equations[*index])),
            Step::Pivot { row, column, .. } => {
                if self.table.rows[*row].iter().any(|entry| self.table.degree(entry.0) < self.table.degree(*column)) {
                    self.table.degrees = None;
                }
                self.table.pivot(&self.k, *row, *column);
            }
            Step::Quotient if self.table.rows.is_empty() => {}
            Step::Quotient => {
                self.basis = self.table.live.iter().map(|&i| self.basis[i].clone()).collect();
                self.table.quotient(&self.k);
                // Degrees with a gap belong to no algebra.
                self.table.degrees.take_if(|degrees| degrees.iter().any(|&degree| degree >= degrees.len()));
            }
            Step::Rebase { basis, inverse, .. } => {
                let (basis, inverse) = (self.vectors(basis)?, self.vectors(inverse)?);
                self.basis = basis.iter().map(|vector| self.element(vector)).collect::<Explained<_>>()?;
                self.table.rebase(&self.k, &basis, &inverse);
            }
            Step::Grade { degrees, .. } => self.table.degrees = Some(degrees.clone()),
        }
        Ok(None)
    }

    /// A new parameter, at which the polynomials are all zero or all not.
    fn choose<'a>(&mut self, polynomials: impl IntoIterator<Item = &'a String>, zero: bool) -> Explained<Action> {
        let name = self.symbols.unused(CHOSEN, 1).concat();
        self.new_parameter(&name)?;
        let mut conditions = Vec::new();
        for polynomial in polynomials {
            let p = self.read(polynomial)?;
            conditions.push(self.condition(&p, zero));
            self.suppose(p, zero);
        }
        Ok(Action::Choose { clause: text![math(&name), " satisfies ", Text::list(conditions, "and")], name })
    }

    fn set_modulus(&mut self, equation: usize) {
        let equation = self.k.reduced(&self.equations[equation]);
        let value = equation.as_constant().cloned().unwrap_or_default();
        // The checker's residues are not negative.
        let modulus = if value < 0.into() && !self.k.is_integers() { value + &self.k.modulus } else { value };
        self.k = Coefficients { modulus: dashu_base::Abs::abs(modulus) };
        self.shown = self.k.clone();
        self.table.apply_modulus(&self.k);
        self.basis = self.basis.iter().map(|b| self.k.reduced(b)).collect();
    }

    fn associator(&self, (i, j, l): (usize, usize, usize), column: usize) -> Poly {
        let coordinate = |product: &Vector, factor: usize| {
            let triple = self.table.multiply(&self.k, product, &vec![(factor, Poly::one())]);
            triple.into_iter().find(|entry| entry.0 == column).map_or(Poly::ZERO, |entry| entry.1)
        };
        self.k.sub(coordinate(self.table.product(i, j), l), &coordinate(self.table.product(j, l), i))
    }

    /// T(i,j) = δ^(2g − deg mᵢmⱼ)·V(mᵢ·mⱼ), where V applies the operators to 1, the least variable first.
    fn bind(&mut self, binding: &Binding) -> Explained<()> {
        self.basis = binding.basis.iter().map(|monomial| read(monomial)).collect::<Explained<_>>()?;
        let monomials: Vec<Monomial> = self.basis.iter().flat_map(Poly::terms).map(|term| term.0.clone()).collect();
        let operators = binding.operators.iter().map(|vectors| self.vectors(vectors)).collect::<Explained<Vec<_>>>()?;
        let (k, denominator) = (&self.k, self.read(&binding.denominator)?);
        let top = 2 * monomials.iter().map(Monomial::degree).max().unwrap_or(0);
        let powers: Vec<_> =
            std::iter::successors(Some(Poly::one()), |p| Some(k.mul(p, &denominator))).take(top + 1).collect();
        let value = |monomial: &Monomial| {
            let variables = monomial.powers().rev().flat_map(|(v, e)| std::iter::repeat_n(v, e.into()));
            let apply = |value: Vector, v| k.apply(&operators[usize::from(v - FIRST_VARIABLE)], &value);
            k.scaled(&powers[top - monomial.degree()], &variables.fold(vec![(0, Poly::one())], apply))
        };
        let mut values = FxHashMap::<Monomial, Vector>::default();
        let products = pairs(monomials.len()).map(|(i, j)| monomials[i].times(&monomials[j]));
        let table = products.map(|product| values.entry(product).or_insert_with_key(value).clone()).collect();
        self.table = Table::new(monomials.len(), table, None);
        Ok(())
    }

    /// Where the variables of a ring go, if its basis is the position's up to the scalar that stands first.
    pub fn images(&self, variables: &[String], binding: &Binding) -> Explained<Text> {
        let mut images = Vec::new();
        for (monomial, b) in binding.basis.iter().zip(&self.basis).skip(1) {
            let monomial = read(monomial)?;
            let name = |v: Variable| variables[usize::from(v - FIRST_VARIABLE)].clone();
            if monomial.total_degree() == 1 {
                let image = match self.shown.quotient(b, &self.basis[0]) {
                    Some(image) => self.symbols.element(&image),
                    None => {
                        let [above, below] = [b, &self.basis[0]].map(|p| self.symbols.element(p));
                        let below = if below.contains(['+', '-', '*']) { format!("({below})") } else { below };
                        format!("{}/{below}", super::symbols::factor(&above))
                    }
                };
                images.push((monomial.text(name), image));
            }
        }
        if images.iter().all(|(variable, image)| variable == image) {
            return Ok(Text::default());
        }
        Ok(Text::join(images.into_iter().map(|(variable, image)| math(format!("{variable} ↦ {image}"))), ", "))
    }
}
