//! Statements about one ring.

use ideal_chomp_checker::format::{Base, Condition, Fields, Generator};

use super::answer::{outcome_text, result_text};
use super::{Wording, moves};
use crate::reading::prime;
use crate::report::explain::text::{Text, math, text};
use crate::summary::{Case, Cell, ReductionSummary, RingSummary};

/// `(1,2,2)`
pub fn hilbert_text(hilbert: &[usize]) -> String {
    format!("({})", hilbert.iter().map(usize::to_string).collect::<Vec<_>>().join(","))
}

pub fn fields_text(fields: Fields, characteristic: Option<&str>) -> Text {
    let kind = match fields {
        Fields::Every => "",
        Fields::Infinite => "infinite ",
        Fields::Closed => "algebraically closed ",
    };
    let characteristic = characteristic.map(|p| format!(" of characteristic {p}"));
    text!["every ", kind, "field ", math("K"), characteristic.unwrap_or_default()]
}

pub(super) fn generator_text(Generator { name, polynomial }: &Generator) -> String {
    format!("{name} is a root of {polynomial}")
}

pub(super) fn wording(ring: &RingSummary) -> Wording {
    let fields = match &ring.over {
        Base::Fields { fields, characteristic } => Some(fields_text(*fields, characteristic.as_deref()).plain()),
        Base::Rationals => Some("QQ".into()),
        Base::Reals => Some("RR".into()),
        Base::Finite(field) => Some(format!("GF({})", field.order)),
        Base::Integers => None,
    };
    Wording {
        subject: ring.ring.clone(),
        result: result_text(&ring.winner, ring.grundy.as_ref().map(|grundy| ("Grundy value", grundy))),
        details: details(ring),
        definitions: ring.generator.iter().map(generator_text).collect(),
        fields,
        in_brief: in_brief(ring),
        figure: None,
    }
}

/// Each stratum of a family, or else each characteristic with a case of its own, under its heading.
fn headed(ring: &RingSummary) -> Vec<(String, Cell<&Case>)> {
    if !ring.strata.is_empty() {
        return ring
            .strata
            .iter()
            .map(|stratum| (conditions_text(&stratum.when), Cell::Known(&stratum.case)))
            .collect();
    }
    let special = ring.cases.exceptions.iter().map(|(p, case)| (format!("Characteristic {p}"), case.as_ref()));
    special.chain([("Otherwise".into(), ring.cases.otherwise.as_ref())]).collect()
}

fn details(ring: &RingSummary) -> Vec<String> {
    if let (Some(Cell::Known(case)), []) = (ring.cases.constant(), &ring.strata[..]) {
        let local = case.hilbert.as_ref().map(|h| format!(" and is local, with Hilbert function {}", hilbert_text(h)));
        let shape = case.rank.map(|rank| format!("The ring has rank {rank}{}.", local.unwrap_or_default()));
        return shape.into_iter().chain(moves::sentence(case)).chain(moves::all(case)).collect();
    }
    let (mut lines, mut lists) = (Vec::new(), Vec::new());
    for (heading, case) in headed(ring) {
        match case {
            Cell::Known(case) => {
                lines.push(format!("{heading}: {}.", facts(case)));
                lists.extend(case.moves.as_ref().map(|_| format!("{heading}:")));
                lists.extend(moves::all(case).into_iter().map(|line| format!("  {line}")));
            }
            Cell::Missing(reason) => lines.push(format!("{heading}: {reason}.")),
        }
    }
    [lines, lists].concat()
}

/// What a move that does not win does. The winner alone would suggest that it had won.
fn in_brief(ring: &RingSummary) -> Vec<String> {
    let cases = headed(ring);
    let sentence = |(heading, case): &(String, Cell<&Case>)| match case {
        Cell::Known(case) if case.tried.is_none() => None,
        Cell::Known(case) if cases.len() == 1 => moves::sentence(case),
        Cell::Known(case) => Some(format!("{heading}: {}.", moves::phrase(case)?)),
        Cell::Missing(_) => None,
    };
    cases.iter().filter_map(sentence).collect()
}

pub(super) fn reduction(reduction: &ReductionSummary) -> Wording {
    let ReductionSummary { ring, r#move, result, fields, rank, result_rank } = reduction;
    Wording {
        subject: ring.clone(),
        result: format!("the move {move} is legal and leaves a ring isomorphic to {result}"),
        details: vec![format!("The rank falls from {rank} to {result_rank}.")],
        fields: Some(fields_text(*fields, None).plain()),
        ..Wording::default()
    }
}

fn facts(case: &Case) -> String {
    let facts = [
        Some(outcome_text(&case.winner)),
        case.grundy.map(|value| format!("Grundy value {value}")),
        case.rank.map(|rank| format!("rank {rank}")),
        case.hilbert.as_ref().map(|hilbert| format!("Hilbert function {}", hilbert_text(hilbert))),
        moves::phrase(case),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub(super) fn condition_text(condition: &Condition) -> String {
    let (sign, p) = match condition {
        Condition::Zero(p) => ("=", p),
        Condition::Nonzero(p) => ("≠", p),
    };
    if prime(condition).is_some() { format!("char K {sign} {p}") } else { format!("{p} {sign} 0") }
}

fn conditions_text(when: &[Condition]) -> String {
    match when {
        [] => "For all values of the parameters".into(),
        _ => format!("If {}", when.iter().map(condition_text).collect::<Vec<_>>().join(", ")),
    }
}
