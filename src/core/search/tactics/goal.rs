//! What a tactic is given: a ring in one of its forms at the generic point of a case, and what is wanted of it.

use std::cell::OnceCell;

use super::*;

pub struct Goal<'a> {
    /// The case, with the Nim heap beside the ring.
    pub state: &'a State,
    pub form: Form<'a>,
    pub want: Want<'a>,
    instance: OnceCell<Instance>,
}

#[derive(Clone, Copy)]
pub enum Form<'a> {
    /// The position of the state, with its shape if it has one.
    Table(Option<&'a Shape>),
    /// The last presentation of a chain. A proof starts from the first.
    Presented(&'a Chain),
    /// A finite ring over Z.
    Finite(&'a FiniteGame<'a>),
    /// Another ring over Z, before anything is done to it.
    AsTyped,
}

#[derive(Clone, Copy)]
pub enum Want<'a> {
    /// A winning first move for the claim, or else the winner.
    Move(&'a Typed<'a>),
    /// The winner, by a strategy if that is cheap.
    Winner,
    /// The ring is left by a move that is tried, so only a loss is of use.
    Loss,
    /// A position in a strategy. Its proof may go into a lemma, and so cannot depend on the base.
    Position,
}

impl<'a> Goal<'a> {
    pub fn new(state: &'a State, form: Form<'a>, want: Want<'a>) -> Self {
        Self { state, form, want, instance: OnceCell::new() }
    }

    pub fn shape(&self) -> Option<&'a Shape> {
        if let Form::Table(shape) = self.form { shape } else { None }
    }

    /// The last presentation.
    pub fn ring(&self) -> Option<&'a Ring> {
        if let Form::Presented(chain) = self.form { Some(chain.ring()) } else { None }
    }

    pub fn is_table(&self) -> bool {
        matches!(self.form, Form::Table(_))
    }

    pub fn is_power_series(&self) -> bool {
        self.ring().is_some_and(|ring| ring.power_series)
    }

    pub fn is_position(&self) -> bool {
        matches!(self.want, Want::Position)
    }

    pub fn wants_winner(&self) -> bool {
        matches!(self.want, Want::Move(_) | Want::Winner)
    }

    /// Whether it is a ring of its own with no heap, whose proof may cite covers.
    pub fn is_whole_ring(&self, search: &Search) -> bool {
        self.wants_winner() && self.state.heap == 0 && search.cites_covers
    }

    /// The table, cut loose from its case.
    pub fn instance(&self) -> &Instance {
        self.instance.get_or_init(|| Situation::of(self.state))
    }

    /// Whether it is a position on which no strategy has been begun.
    pub fn is_new_position(&self, search: &Search) -> bool {
        self.is_position() && !search.lemmas.has_met(&self.instance().situation)
    }

    /// Whether a theorem that names no move may end the game on the table: where no strategy is to be spelled out.
    pub fn takes_a_theorem(&self, search: &Search) -> bool {
        let position = &self.state.position;
        let is_endgame = || {
            let is_spelled_out = !search.cites_covers
                || search.covering.is_some()
                || search.covers.is_spelled_out
                || search.covers.is_for_a_class;
            !is_spelled_out && position.rank() != search.opening_rank && position.degrees.is_some()
        };
        self.state.heap == 0
            && (self.shape().is_some() || self.is_whole_ring(search) || is_endgame() && self.is_new_position(search))
    }

    /// The same for a theorem that knows the Grundy value, and so also serves after a move beside a heap.
    pub fn takes_a_value(&self) -> bool {
        let (rank, is_local) = (self.state.position.rank(), self.state.position.degrees.is_some());
        match self.state.heap {
            0 => self.shape().is_some(),
            heap => matches!(self.want, Want::Loss) && rank > heap && !(is_local && rank <= budgets::EXPLICIT_RANK),
        }
    }
}
