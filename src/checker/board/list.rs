//! Reads an increasing list of position numbers from its text, one number at a time.

use std::str::Bytes;

use crate::failure::{Checked, reject, require};

pub(super) struct List<'a> {
    text: Bytes<'a>,
    /// The number of positions.
    count: usize,
    current: Option<usize>,
}

impl<'a> List<'a> {
    pub fn new(text: &'a str, count: usize) -> Checked<Self> {
        let mut list = Self { text: text.bytes(), count, current: Some(0) };
        list.advance()?;
        Ok(list)
    }

    /// The first number not yet passed. It lies strictly between the one before, or 0, and `count`.
    pub fn peek(&self) -> Option<usize> {
        self.current
    }

    pub fn advance(&mut self) -> Checked {
        let Some(previous) = self.current.take() else { return Ok(()) };
        let mut gap: usize = 0;
        for byte in &mut self.text {
            let (digit, last) = match byte {
                b'0'..=b'O' => (byte - b'0', true),
                b']'..=b'|' => (byte - b']', false),
                _ => reject!("the list has a character that is not a digit"),
            };
            gap = gap.saturating_mul(32).saturating_add(digit.into());
            require!(gap > 0, "a gap is 0, or begins with the digit 0");
            require!(gap < self.count - previous, "the list goes past the last position");
            if last {
                self.current = Some(previous + gap);
                return Ok(());
            }
        }
        require!(gap == 0, "the list ends inside a number");
        Ok(())
    }
}
