//! B wins on a local ring whose maximal ideal has a quadratic structure.

use crate::prelude::*;

file_types! {
    pub struct Pairing {
        pub images: Vec<Polynomial>,
    }
}

impl Pairing {
    pub(super) fn conclude(&self, _: &Context, _: &State) -> Checked<Conclusion> {
        reject!("no pairing is accepted")
    }
}
