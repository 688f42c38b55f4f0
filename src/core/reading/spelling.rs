//! The text of a claim's ring, and the test that the parser reads that text as the same ring.

use std::collections::BTreeSet;

use dashu_base::Gcd;
use dashu_int::IBig;
use ideal_chomp_checker::format::{self, Fields, FiniteField, Presentation};

use super::names::read_in;
use crate::algebra::{Coefficients, Poly};
use crate::game::finite::has_standard_generator;
use crate::game::{Base, Ring};
use crate::input::ring::parse;

/// The base of the rings in classes and reductions, as far as their text shows it.
pub(super) const ANY_FIELD: format::Base = format::Base::Fields { fields: Fields::Every, characteristic: None };

/// `K[x,y]/(x^2, y^2)`
pub fn ring_text(ring: &Presentation) -> String {
    ring_over(ring, &ANY_FIELD)
}

/// The ring with the name of its base: `GF(4)[x]/(x^2)`, `Z/6`, or `(GF(3)[a]/(a^2+1))[x]/(x^2-a)` where the generator
/// is not the one that `GF(9)` stands for.
pub fn ring_over(ring: &Presentation, over: &format::Base) -> String {
    let text = plainly(ring, over).to_string();
    match spelled_out(ring, over) {
        Some(field) => format!("({field}){}", text.find(['[', '/']).map_or("", |end| &text[end..])),
        None => text,
    }
}

/// The ring that [`ring_over`] is to be read as.
pub fn ring_of(ring: &Presentation, over: &format::Base) -> Ring {
    let Some(mut whole) = spelled_out(ring, over) else { return plainly(ring, over) };
    whole.presentation.variables.extend_from_slice(&ring.variables);
    whole.presentation.relations.extend_from_slice(&ring.relations);
    whole.presentation.power_series = ring.power_series;
    whole
}

pub(super) fn reads_back(ring: &Presentation, over: &format::Base) -> bool {
    is_read_as(&ring_over(ring, over), &ring_of(ring, over))
}

/// Whether the ring that was typed is one of those that a claim speaks of, and reads back as itself.
pub fn is_instance(typed: &Ring, ring: &Presentation, over: &format::Base) -> bool {
    let stated = match over {
        format::Base::Fields { fields, characteristic } if typed.base.is_field() => {
            let least = typed.base.fields();
            let own = typed.base.characteristic().map(|p| p.to_string());
            if *fields > least || own.zip(characteristic.as_ref()).is_some_and(|(own, stated)| own != *stated) {
                return false;
            }
            Ring { base: typed.base.clone(), presentation: ring.clone(), excluded: vec![] }
        }
        format::Base::Fields { .. } => return false,
        _ => ring_of(ring, over),
    };
    are_same(typed, &stated) && is_read_as(&typed.to_string(), typed)
}

fn plainly(ring: &Presentation, over: &format::Base) -> Ring {
    let mut presentation = ring.clone();
    let base = match (over, &ring.variables[..], &ring.relations[..]) {
        (format::Base::Fields { .. }, ..) => Base::K,
        (format::Base::Rationals, ..) => Base::Rationals,
        (format::Base::Reals, ..) => Base::Reals,
        (format::Base::Finite(field), ..) => {
            Base::Finite { p: field.characteristic.into(), degree: field.order.ilog(field.characteristic) }
        }
        (format::Base::Integers, [], [n]) if n.bytes().all(|digit| digit.is_ascii_digit()) => {
            presentation.relations.clear();
            Base::Residues(n.clone())
        }
        (format::Base::Integers, ..) => Base::Integers,
    };
    Ring { base, presentation, excluded: vec![] }
}

/// The field as a ring over its prime field, if the relations use a generator that its name does not give.
fn spelled_out(ring: &Presentation, over: &format::Base) -> Option<Ring> {
    let format::Base::Finite(field @ FiniteField { generator: Some(generator), .. }) = over else { return None };
    (!ring.parameters.is_empty() && !has_standard_generator(field)).then(|| {
        let (variables, relations) = (vec![generator.name.clone()], vec![generator.polynomial.clone()]);
        let presentation = Presentation { variables, parameters: vec![], relations, power_series: false };
        Ring { base: Base::Finite { p: field.characteristic.into(), degree: 1 }, presentation, excluded: vec![] }
    })
}

fn is_read_as(text: &str, ring: &Ring) -> bool {
    let has_generator = matches!(ring.base, Base::Finite { degree: 2.., .. });
    let parameters = if has_generator { &[] } else { &ring.presentation.parameters[..] };
    parse(text, parameters).is_ok_and(|read| are_same(&read, ring))
}

/// Whether two rings have one base, the same variables and the same relations, up to their signs and their order.
fn are_same(first: &Ring, second: &Ring) -> bool {
    let (own, other) = (&first.presentation, &second.presentation);
    let names = [&own.variables[..], &own.parameters, &other.parameters].concat();
    own.variables == other.variables
        && (own.power_series == other.power_series || own.variables.is_empty())
        && normal_form(first, &names).is_some_and(|form| Some(form) == normal_form(second, &names))
}

/// A quotient of Z as the base counts as Z with one more relation, and integers alone count as their gcd.
fn normal_form(ring: &Ring, names: &[String]) -> Option<(Base, BTreeSet<Poly>)> {
    let mut relations: Vec<Poly> =
        ring.presentation.relations.iter().map(|f| read_in(f, names)).collect::<Option<_>>()?;
    let mut base = ring.base.clone();
    if matches!(base, Base::Finite { degree: 1, .. } | Base::Residues(_)) {
        relations.push(Poly::constant(base.characteristic()?));
        base = Base::Integers;
    }
    relations.retain(|f| !f.is_zero());
    if base == Base::Integers
        && let Some(integers) = relations.iter().map(Poly::as_constant).collect::<Option<Vec<_>>>()
    {
        relations = vec![Poly::constant(integers.into_iter().fold(IBig::ZERO, |gcd, n| gcd.gcd(n).into()))];
    }
    Some((base, relations.into_iter().map(|f| Coefficients::INTEGERS.negative(&f).max(f)).collect()))
}
