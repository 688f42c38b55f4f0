//! Reads an increasing list of position numbers from its text, one number at a time.

use crate::prelude::*;

pub(super) struct List<'a> {
    text: std::str::Bytes<'a>,
    len: usize,
    /// The number of positions.
    count: usize,
    /// The first number not yet passed. It lies strictly between the one before, or 0, and `count`; or it is `count`.
    current: usize,
}

impl<'a> List<'a> {
    pub fn new(text: &'a str, count: usize) -> Checked<Self> {
        let mut list = Self { text: text.bytes(), len: text.len(), count, current: 0 };
        list.advance().map(|()| list)
    }

    /// The first number not yet passed, if it is below `end`, which is at most the number of positions.
    pub fn below(&self, end: usize) -> Option<usize> {
        Some(self.current).filter(|&number| number < end)
    }

    pub fn bytes_read(&self) -> usize {
        self.len - self.text.len()
    }

    #[inline]
    pub fn advance(&mut self) -> Checked {
        let mut gap: usize = 0;
        for byte in &mut self.text {
            let (digit, last) = match byte {
                b'0'..=b'O' => (byte - b'0', true),
                b']'..=b'|' => (byte - b']', false),
                _ => reject!("the list has a character that is not a digit"),
            };
            gap = gap.saturating_mul(32).saturating_add(digit.into());
            require!(gap > 0, "a gap is 0, or begins with the digit 0");
            require!(gap < self.count - self.current, "the list goes past the last position");
            if last {
                self.current += gap;
                return Ok(());
            }
        }
        require!(gap == 0, "the list ends inside a number");
        self.current = self.count;
        Ok(())
    }
}
