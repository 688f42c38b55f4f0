//! What a reader is told of the rule `even`.

use ideal_chomp_checker::format::Even;

use super::ending::Theorem;
use super::facts::Facts;
use crate::Error;

pub(super) fn theorem(_: &Even, _: &Facts) -> Result<Theorem, Error> {
    Ok(Theorem { ring: vec![], fact: None })
}
