//! What a search is asked about a ring, and the case in which it starts.

use dashu_int::IBig;
use ideal_chomp_checker::format::{self, Fields, FiniteField, Presentation};

use crate::algebra::{Field, Poly, Variable};
use crate::game::Base;
use crate::search::algebra::{Searched, State, Statement};
use crate::search::budgets;

/// A ring to decide.
#[derive(Clone)]
pub struct Request {
    pub ring: Presentation,
    /// The claim is to hold at least over this.
    pub base: Base,
    /// A finite base, as a claim names it. Without that, the claim is to hold over every field of the characteristic.
    pub named: Option<FiniteField>,
    /// Primes in whose characteristic nothing is to be claimed.
    pub excluded: Vec<String>,
    pub grundy: bool,
    /// Every winning first move.
    pub moves: bool,
    /// A first move to judge, in the ring's names.
    pub played: Option<format::Polynomial>,
    /// With a move that does not win, whether the winner is sought too.
    pub wants_winner: bool,
    /// The Nim heap beside which the game is played.
    pub heap: usize,
    /// The most that a search may take.
    pub effort: u64,
}

impl Request {
    /// For the winner over every closed field.
    pub fn new(ring: Presentation) -> Self {
        Self {
            ring,
            base: Base::K,
            named: None,
            excluded: vec![],
            grundy: false,
            moves: false,
            played: None,
            wants_winner: true,
            heap: 0,
            effort: budgets::UNBOUNDED,
        }
    }

    /// The base, as a claim has it.
    pub fn over(&self) -> format::Base {
        match (&self.base, &self.named) {
            (_, Some(field)) => format::Base::Finite(field.clone()),
            (Base::Rationals, _) => format::Base::Rationals,
            (Base::Reals, _) => format::Base::Reals,
            (Base::Integers | Base::Residues(_), _) => format::Base::Integers,
            (base, _) => {
                let characteristic = base.characteristic().map(|p| p.to_string());
                format::Base::Fields { fields: base.fields(), characteristic }
            }
        }
    }

    fn prime(&self) -> Option<IBig> {
        self.base.characteristic().filter(|p| self.base.is_field() && !p.is_zero())
    }

    /// The polynomial of the generator of a finite field, in parameter 0.
    pub(super) fn generator_equation(&self) -> Option<Poly> {
        Poly::read(&self.named.as_ref()?.generator.as_ref()?.polynomial, |_| Some(0))
    }

    /// The numbers of one field that is not closed. The rationals stand for the reals.
    pub(super) fn field(&self) -> Option<Field> {
        let is_one_field = self.named.is_some() || self.base.fields() == Fields::Infinite;
        let mut field = Field::prime(&self.base.characteristic().filter(|_| is_one_field)?);
        if let Some(equation) = self.generator_equation() {
            let coefficient = |c: &Poly| field.integer(&c.as_constant().cloned().unwrap_or_default());
            field.root(&equation.coefficients(0).iter().map(coefficient).collect::<Vec<_>>(), "")?;
        }
        Some(field)
    }

    /// The case with no conditions. The generator of a finite field is the one parameter.
    pub(super) fn root(&self) -> Searched<State> {
        let mut root = State { heap: self.heap, ..State::default() };
        if let Some(p) = self.prime() {
            root.suppose_zero(&Poly::constant(p))?;
        }
        if let Some(equation) = self.generator_equation() {
            root.adjoin_root(equation)?;
        }
        root.context.parameters = self.ring.parameters.len() as Variable;
        Ok(root)
    }

    /// Those that the base gives to every goal.
    pub(super) fn hypotheses(&self) -> Vec<Statement> {
        let equations = self.prime().map(Poly::constant).into_iter().chain(self.generator_equation());
        equations.map(|poly| Statement { zero: true, poly }).collect()
    }
}
