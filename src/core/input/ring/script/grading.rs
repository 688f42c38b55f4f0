//! Macaulay2's options that grade a ring.
//!
//! They are checked for their form and then dropped. No grading changes the ring, or makes an order local: GRevLex
//! weighs the variables by their degrees only where a heft vector makes all of those positive.

use std::collections::BTreeSet;

use super::super::limits;
use super::super::tokens::Token;
use super::Script;
use super::value::Value;
use crate::input::error::{Parsed, fault, within};

pub const GRADING: [&str; 3] = ["Degrees", "DegreeRank", "Heft"];

impl Script<'_> {
    /// Reads what follows the `=` of such an option. `ranks` has the length of each degree so far.
    pub(super) fn grading(&mut self, option: &Token, variables: usize, ranks: &mut BTreeSet<usize>) -> Parsed<()> {
        self.parser.tokens.expect(">")?;
        let lengths = match option.text.as_str() {
            "DegreeRank" => vec![self.count()?],
            "Heft" => vec![self.degree()?],
            _ => self.repeating_list(Self::degree)?,
        };
        let span = self.parser.tokens.since(&option.span);
        ranks.extend(&lengths);
        if option.text == "Degrees" && lengths.len() != variables {
            return fault(span, "give one degree for each variable");
        } else if ranks.len() > 1 {
            return fault(span, "all degrees must have the same length");
        }
        Ok(())
    }

    /// The length of a degree such as `2` or `{1,-1}`.
    fn degree(&mut self) -> Parsed<usize> {
        if self.parser.tokens.sees("{") {
            Ok(self.repeating_list(Self::entry)?.len())
        } else {
            self.entry().map(|()| 1)
        }
    }

    fn entry(&mut self) -> Parsed<()> {
        let first = self.parser.tokens.span();
        match self.sum()? {
            Value::Integer(n) if i32::try_from(n.whole()).is_ok() => Ok(()),
            _ => fault(self.parser.tokens.since(&first), "a degree is an integer of 32 bits, or a list of those"),
        }
    }

    fn count(&mut self) -> Parsed<usize> {
        let span = self.parser.tokens.span();
        let count = usize::try_from(self.power()?.integer(&span)?).unwrap_or(usize::MAX);
        within(count, limits::VARIABLES, "degrees", span).map(|()| count)
    }

    /// A list in braces, in which `3:item` stands for three of that item.
    fn repeating_list<T: Clone>(&mut self, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let (open, mut items) = (self.parser.tokens.peek().clone(), Vec::new());
        self.parser.tokens.expect("{")?;
        self.brackets += 1;
        let mut more = !self.parser.tokens.sees("}");
        while more {
            let mut copies = 1;
            if self.parser.tokens.ahead(1).text == ":" {
                copies = self.count()?;
                self.parser.tokens.expect(":")?;
            }
            items.extend(std::iter::repeat_n(item(self)?, copies));
            within(items.len(), limits::VARIABLES, "degrees", self.parser.tokens.since(&open.span))?;
            more = self.parser.tokens.eat(",");
        }
        self.brackets -= 1;
        self.parser.tokens.close(&open).map(|()| items)
    }
}
