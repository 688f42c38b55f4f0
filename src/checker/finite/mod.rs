//! Algebras over one finite field, where the moves can be listed. `schema/finite-fields.md` has the argument.
//!
//! The Grundy value of a ring other than 0 is the least number that is the value of no quotient by one element,
//! leaving out the ring itself and the zero ring. So it is below the rank.

mod field;
mod moves;
mod opening;
mod ring;
mod table;
#[cfg(test)]
mod tests;

use std::collections::btree_map::{BTreeMap, Entry};

use crate::claims::ring::only_case;
use crate::failure::{Checked, item, reject, require};
use crate::format::{self, Base, FiniteFieldProof, Link, RingClaim, ValuedPosition, Winner};
use crate::limits::{Footprint, Meter, within};
use crate::verified::Findings;
use field::Field;
use moves::Moves;
use ring::Start;
use table::{Constant, Table};

/// The winner and the move are those of the ring beside a `heap`, which is 0 but for a move in a sum.
pub(crate) fn verify(claim: &RingClaim, heap: usize, proof: &FiniteFieldProof, meter: &Meter) -> Checked<Findings> {
    within(proof.positions.len(), meter.limits.nodes, "nodes")?;
    let Base::Finite(named) = &claim.over else { reject!("moves can be listed over a finite field only") };
    let (field, (case, winning)) = (&Field::read(named, meter)?, only_case(claim)?);
    let start = Start::new(field, named, &claim.ring, proof)?;
    let rank = case.rank.unwrap_or(0);
    require!(start.table.rank == rank, "the ring has rank {}, not {rank}", start.table.rank);
    let mut walk = Walk { field, positions: &proof.positions, tables: BTreeMap::new(), next: 0 };
    let value = match (case.winner, case.grundy, winning, proof.after_move) {
        (Winner::ZeroRing, None, None, None) if case.rank.is_none() => None,
        (Winner::B, None | Some(0), None, None) => Some(heap),
        (Winner::A, None | Some(1..), Some(text), Some(after)) => {
            let left = walk.play(&start.table, &start.element(field, text)?, after)?;
            require!(left == heap, "the move leaves the value {left}, so it does not win");
            case.grundy
        }
        _ => reject!("the winner does not fit the rank, the Grundy value or the move"),
    };
    match (&case.moves, &proof.opening) {
        (None, None) => {}
        (Some(format::Moves::Listed(claimed)), Some(opening)) => walk.opening(&start, claimed, opening)?,
        _ => reject!("a list of moves and its evidence come together"),
    }
    if let Some(value) = value {
        let found = walk.reach(start.table, 0)?;
        require!(found == value, "the ring has the value {found}, not {value}");
    }
    for (index, position) in proof.positions.iter().enumerate() {
        walk.visit(position).map_err(|failure| failure.at(format_args!("position {index}")))?;
    }
    Ok(Findings::default())
}

/// Checks the positions in order. Each has its table from the links that lead to it.
struct Walk<'a> {
    field: &'a Field<'a>,
    positions: &'a [ValuedPosition],
    /// Of the positions that were reached and are still to be checked.
    tables: BTreeMap<usize, (Footprint, Table)>,
    next: usize,
}

impl Walk<'_> {
    /// A table has the value of a later position, which is then checked on that table.
    fn reach(&mut self, table: Table, index: usize) -> Checked<usize> {
        require!(index >= self.next, "position {index} is not a later one");
        let value = item(self.positions, index, "position")?.value;
        require!(value < table.rank, "position {index} has rank {}, which allows no value of {value}", table.rank);
        match self.tables.entry(index) {
            Entry::Occupied(known) => require!(known.get().1 == table, "position {index} has another table"),
            Entry::Vacant(place) => {
                place.insert((Footprint::of::<Constant>(table.constants.capacity()), table));
            }
        }
        Ok(value)
    }

    /// The value that a legal move leaves.
    fn play(&mut self, table: &Table, f: &[u64], index: usize) -> Checked<usize> {
        require!(f.iter().any(|&c| c != 0), "0 is no move");
        self.reach(table.quotient(self.field, &table.ideal(self.field, f)?)?, index)
    }

    fn follow(&mut self, table: &Table, (element, index): &Link) -> Checked<usize> {
        self.play(table, &self.field.read_row(element, table.rank)?, *index)
    }

    /// The value is v if some move leaves each lower value, and no move leaves v.
    fn visit(&mut self, position: &ValuedPosition) -> Checked {
        let Some((_, table)) = self.tables.remove(&self.next) else { reject!("no link leads to it") };
        self.next += 1;
        let &ValuedPosition { value, ref lower, ref answers } = position;
        require!(lower.len() == value, "{value} moves to lower values needed, {} given", lower.len());
        for (wanted, link) in lower.iter().enumerate() {
            let left = self.follow(&table, link)?;
            require!(left == wanted, "the move to the value {wanted} leaves {left}");
        }
        Moves::new(self.field, &table)?.for_each(answers, |f, answer| self.answer(&table, f, value, answer))
    }

    /// R/(f) has not the value v if its rank is at most v, if it has another value, or if a reply leaves v.
    fn answer(&mut self, table: &Table, f: &[u64], v: usize, answer: Option<&Link>) -> Checked {
        let ideal = table.ideal(self.field, f)?;
        match answer {
            None => require!(ideal.codimension() <= v, "it leaves rank {}, which allows {v}", ideal.codimension()),
            Some((reply, index)) if reply.is_empty() => {
                let left = self.reach(table.quotient(self.field, &ideal)?, *index)?;
                require!(left != v, "it leaves the value {v} again");
            }
            Some(reply) => {
                let left = self.follow(&table.quotient(self.field, &ideal)?, reply)?;
                require!(left == v, "the reply leaves the value {left}, not {v}");
            }
        }
        Ok(())
    }
}
