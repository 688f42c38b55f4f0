//! The winning move of a verdict in JSON, with values for the names that it chooses.

use serde::Deserialize;
use serde_json::Value;

use super::position::Refusal;
use crate::algebra::Element;
use crate::game::Quotient;
use crate::reading::{Points, extend, read_in};
use crate::summary::Choice;

/// Reads an object with `move` and perhaps `chosen`, each by characteristic or not. The field gains the roots that
/// the move needs, if the base has them.
pub(super) fn read(position: &mut Quotient, text: &str) -> Result<Element, Refusal> {
    let refuse = |cause: &str| Refusal::Meaningless(cause.into());
    let verdict: Value = serde_json::from_str(text).map_err(|cause| refuse(&format!("not JSON: {cause}")))?;
    let p = position.polynomials.field.characteristic().to_string();
    let here = |key: &str| verdict[key].get(&p).or(verdict[key].get("otherwise")).unwrap_or(&verdict[key]);
    let is_about_p = verdict["characteristic"].as_str().is_none_or(|own| own == p);
    let played = here("move").as_str().filter(|_| is_about_p);
    let played = played.ok_or_else(|| refuse(&format!("the verdict has no move in characteristic {p}")))?;
    let chosen = Option::<Choice>::deserialize(here("chosen")).map_err(|cause| refuse(&format!("chosen: {cause}")))?;
    let Some(chosen) = chosen else { return position.read(played) };

    let ring = &mut position.polynomials;
    let known = ring.field.root_names();
    if let Some(name) = chosen.names.iter().find(|name| known.contains(name) || ring.names.contains(name)) {
        return Err(refuse(&format!("the name {name:?} is taken")));
    }
    let scalars = [&known[..], &chosen.names].concat();
    let (field, values) = extend(&ring.field, &chosen.conditions(), &scalars, Points::Algebraic)
        .ok_or_else(|| refuse("no values were found in the game's field that meet the conditions of the move"))?;
    let f = read_in(played, &[&ring.names[..], &scalars].concat());
    let f = f.filter(|f| f.total_degree() <= crate::input::ring::limits::DEGREE);
    let f = f.ok_or_else(|| refuse("the move is not a polynomial as a verdict writes one"))?;
    ring.field = field;
    Ok(ring.evaluate(&f, |v| match usize::from(v).checked_sub(ring.names.len()) {
        Some(index) => ring.constant(values[index].clone()),
        None => ring.power_of(v.into(), 1),
    }))
}
