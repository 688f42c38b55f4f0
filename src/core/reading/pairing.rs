//! What a reader is told of the rule `pairing`.

use ideal_chomp_checker::format::Pairing;

use super::ending::Theorem;
use super::facts::Facts;
use crate::Error;

pub(super) fn theorem(_: &Pairing, _: &Facts) -> Result<Theorem, Error> {
    Ok(Theorem { ring: vec![], fact: None })
}
