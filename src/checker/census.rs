//! Counts the punctuation of a JSON text, without building anything from it.
//!
//! The counts bound the memory that reading a file takes. They also give each certificate one spelling: serde
//! would take a list for a struct, `{"done": null}` for `"done"`, and a missing field for `null`. The first adds a
//! list; without it, the second adds an object; without either, the third loses a field.

use crate::prelude::*;

#[derive(Default)]
pub struct Census {
    lists: usize,
    pub objects: usize,
    fields: usize,
    /// At least the number of those inside the outermost one: each follows a bracket or a comma.
    pub values: usize,
    longest_number: usize,
}

impl Census {
    pub fn of(text: &[u8]) -> Self {
        let (mut census, mut digits, mut bytes) = (Self::default(), 0, text.iter());
        while let Some(byte) = bytes.next() {
            digits = if byte.is_ascii_digit() { digits + 1 } else { 0 };
            census.longest_number = census.longest_number.max(digits);
            census.lists += usize::from(*byte == b'[');
            census.objects += usize::from(*byte == b'{');
            census.fields += usize::from(*byte == b':');
            census.values += usize::from(matches!(byte, b'[' | b'{' | b','));
            while *byte == b'"' && bytes.find(|byte| matches!(byte, b'"' | b'\\')) == Some(&b'\\') {
                bytes.next();
            }
        }
        census
    }

    /// The file is spelled like the canonical form of its certificate, inside one more object with two fields.
    /// RFC 8785 writes numbers as doubles, which hold 15 digits exactly.
    pub fn require_spelling_of(&self, canonical: &Self) -> Checked {
        require!(self.longest_number <= 15, "a number has more than 15 digits");
        require!(self.lists == canonical.lists, "an object is written as a list");
        require!(self.objects == canonical.objects + 1, "a choice that carries nothing is written as an object");
        require!(self.fields == canonical.fields + 2, "an optional field is missing, and must be written as null");
        Ok(())
    }
}
