//! The list of all winning first moves.

use std::collections::BTreeSet;

use super::Walk;
use super::moves::Moves;
use super::ring::Start;
use crate::failure::{Checked, paired, require};
use crate::format::Opening;

impl Walk<'_> {
    /// Each claimed move leaves the value 0, and no two have one ideal. Every move has one of their ideals, or an
    /// answer that shows it to leave another value.
    pub(super) fn opening(&mut self, start: &Start, claimed: &[String], opening: &Opening) -> Checked {
        let (field, table, mut ideals) = (self.field, &start.table, BTreeSet::new());
        for (text, &after) in paired(claimed, &opening.after, "positions after the moves")? {
            let f = start.element(field, text)?;
            let left = self.play(table, &f, after)?;
            require!(left == 0, "a listed move leaves the value {left}, so it does not win");
            require!(ideals.insert(table.ideal(field, &f)?.reduced(field)?), "two listed moves have one ideal");
        }
        Moves::new(field, table)?.for_each(&opening.answers, |f, answer| {
            if answer.is_none() && ideals.contains(&table.ideal(field, f)?.reduced(field)?) {
                return Ok(());
            }
            self.answer(table, f, 0, answer)
        })
    }
}
