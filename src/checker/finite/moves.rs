//! The moves on a table, up to units: every element but 0 has an associate in the list.
//!
//! An element is listed if no coordinate passes its bound, which depends on the earlier coordinates only. Where a
//! coordinate does, one of three kinds of unit mends it and leaves the earlier ones alone.

use crate::{finite::field::*, finite::table::*, prelude::*};

/// What the table says about one basis element bᵢ.
#[derive(Clone, Copy)]
struct Column {
    /// bᵢ·bⱼ lies in the span of the elements after bⱼ, for every j.
    raising: bool,
    /// Where its block begins. Blocks are ranges of the basis with no product between them: factors of the ring.
    block: usize,
    in_field: bool,
}

pub struct MoveList<'a> {
    field: &'a Field<'a>,
    table: &'a Table,
    columns: Vec<Column>,
}

impl<'a> MoveList<'a> {
    pub fn new(field: &'a Field<'a>, table: &'a Table) -> Checked<Self> {
        field.meter.charge(table.rank + table.constants.len())?;
        let mut raising = vec![true; table.rank];
        let mut first_partner: Vec<usize> = (0..table.rank).collect();
        for &Constant { i, j, k, .. } in &table.constants {
            for (one, other) in [(i, j), (j, i)] {
                raising.get_mut(one).into_iter().for_each(|raising| *raising &= k > other);
            }
            first_partner.get_mut(j).into_iter().for_each(|first| *first = i.min(*first));
        }
        let mut moves = Self { field, table, columns: vec![] };
        for end in 1..=table.rank {
            if first_partner.iter().skip(end).all(|&first| first >= end) {
                let block = moves.columns.len();
                let raising = raising.get(block..end).unwrap_or_default();
                let in_field = raising.len() > 1 && !raising.contains(&true) && table.is_field(field, block..end)?;
                moves.columns.extend(raising.iter().map(|&raising| Column { raising, block, in_field }));
            }
        }
        Ok(moves)
    }

    /// Checks each move with its answer. There must be as many of the one as of the other.
    pub fn for_each(&self, answers: &[Option<Link>], mut check: impl FnMut(&Row, Option<&Link>) -> Checked) -> Checked {
        let mut f = vec![0; self.table.rank];
        for (number, answer) in answers.iter().enumerate() {
            let Some(next) = self.after(&f)? else { reject!("there are only {number} moves") };
            f = next;
            check(&f, answer.as_ref()).at(format_args!("move {number}, {f:?}"))?;
        }
        self.after(&f)?.map_or(Ok(()), |next| reject!("the move {next:?} has no answer"))
    }

    /// The next move in lexicographic order. The first one is the next after 0.
    pub fn after(&self, f: &[u64]) -> Checked<Option<Row>> {
        let multiples = self.table.multiples(self.field, f)?.into_iter().zip(&self.columns);
        let raised = multiples.filter(|(_, column)| column.raising).map(|(row, _)| row);
        let raised = Subspace::span(self.field, self.table.rank, raised)?;
        let bound = |j: usize, column: &Column| match f.get(column.block..j).unwrap_or_default() {
            // For n in the span of the raising elements, 1 + n is a unit. It adds n·f, which may begin at j.
            _ if raised.is_pivot(j) => 0,
            // A unit of a field turns each element but 0 into the first basis element.
            _ if column.in_field => u64::from(j == column.block),
            // A scalar on one block makes its first coordinate that is not 0 a 1.
            earlier if earlier.iter().all(|&c| c == 0) => 1,
            _ => self.field.order - 1,
        };
        let last = f.iter().zip(&self.columns).enumerate().rposition(|(j, (&c, column))| c < bound(j, column));
        // Like an odometer: the last coordinate that is below its bound goes up, and the later ones go back to 0.
        let Some(last) = last else { return Ok(None) };
        let turned = f.iter().enumerate().map(|(j, &c)| if j > last { 0 } else { c + u64::from(j == last) });
        Ok(Some(turned.collect()))
    }
}
