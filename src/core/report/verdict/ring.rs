//! Statements about one ring.

use ideal_chomp_checker::format::{Base, Condition, Fields, Moves, Presentation, ReductionClaim};
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::answer::{answer_json, outcome_text, result_text, table_json};
use super::{Wording, moves};
use crate::game::Ring;
use crate::reading::{Points, RingVerdict, Stratum, prime};

/// A name in a certificate may have characters that would read as a power or an index. They are spelt by their code.
pub fn legible(text: &str) -> String {
    let misleads = |c: char| !c.is_ascii() && (c.is_numeric() || c.is_alphabetic() && c.nfkc().ne([c]));
    text.chars().map(|c| if misleads(c) { c.escape_unicode().to_string() } else { c.into() }).collect()
}

/// `K[x,y]/(x^2, y^2)`, which `prove` reads back.
pub fn ring_text(ring: &Presentation) -> String {
    let variables = ring.variables.join(",");
    let ambient = match (variables.is_empty(), ring.power_series) {
        (true, _) => "K".into(),
        (false, false) => format!("K[{variables}]"),
        (false, true) => format!("K[[{variables}]]"),
    };
    legible(&if ring.relations.is_empty() { ambient } else { format!("{ambient}/({})", ring.relations.join(", ")) })
}

/// The ring with the name of its base: `GF(4)[x]/(x^2)`, `Z/6`.
pub fn ring_over(ring: &Presentation, over: &Base) -> String {
    match (over, &ring.variables[..], &ring.relations[..]) {
        (Base::Fields { .. }, ..) => ring_text(ring),
        (Base::Rationals, ..) => ring_text(ring).replacen('K', "QQ", 1),
        (Base::Reals, ..) => ring_text(ring).replacen('K', "RR", 1),
        (Base::Finite(field), ..) => ring_text(ring).replacen('K', &format!("GF({})", field.order), 1),
        (Base::Integers, [], [n]) => format!("Z/{n}"),
        (Base::Integers, ..) => ring_text(ring).replacen('K', "Z", 1),
    }
}

/// `(1,2,2)`
pub fn hilbert_text(hilbert: &[usize]) -> String {
    format!("({})", hilbert.iter().map(usize::to_string).collect::<Vec<_>>().join(","))
}

pub fn fields_text(fields: Fields, characteristic: Option<&str>) -> String {
    let kind = match fields {
        Fields::Every => "",
        Fields::Infinite => "infinite ",
        Fields::Closed => "algebraically closed ",
    };
    match characteristic {
        Some(p) => format!("every {kind}field K of characteristic {p}"),
        None => format!("every {kind}field K"),
    }
}

/// `typed` is the ring that was asked about. Its field may be one of many that the claim speaks of.
pub(super) fn wording(verdict: &RingVerdict, typed: Option<&Ring>) -> Wording {
    let RingVerdict { ring, over, strata, .. } = verdict;
    let points =
        Some(if typed.is_some_and(|ring| ring.base.is_closed()) { Points::Algebraic } else { verdict.points() });
    let some = |has: fn(&Stratum) -> bool| strata.iter().any(has);
    let winner = verdict.table(points, |stratum| stratum.winner);
    let grundy = some(|s| s.grundy.is_some()).then(|| verdict.table(points, |s| s.of_game(s.grundy)));
    let subject = typed.map_or_else(|| ring_over(ring, over), Ring::to_string);
    let characteristic = verdict.characteristic().map(|p| p.to_string());

    let mut json = json!({ "ring": subject, "winner": table_json(&winner), "characteristic": characteristic });
    let is_infinite = some(|s| s.winner.is_ok() && s.rank.is_none());
    if some(|s| s.rank.is_some()) || !is_infinite {
        json["rank"] = table_json(&verdict.table(points, |s| s.of_game(s.rank)));
    }
    if let Some(grundy) = &grundy {
        json["grundy"] = table_json(grundy);
    }
    if some(|s| s.hilbert.is_some()) {
        json["hilbert"] = table_json(&verdict.table(None, |s| Ok(s.hilbert.clone())));
    }
    moves::add_json(&mut json, verdict);
    if !verdict.parameters().is_empty() {
        json["parameters"] = json!(ring.parameters);
        json["strata"] = strata.iter().map(stratum_json).collect();
    }
    let (kind, fields) = match over {
        Base::Rationals => ("ring", Some("QQ".into())),
        Base::Reals => ("ring", Some("RR".into())),
        Base::Fields { fields, .. } => {
            json["fields"] = json!(fields);
            (if is_infinite { "infinite" } else { "ring" }, Some(fields_text(*fields, characteristic.as_deref())))
        }
        Base::Finite(field) => {
            json["field"] = json!(field);
            ("finite field", Some(format!("GF({})", field.order)))
        }
        Base::Integers => ("integers", None),
    };
    json["kind"] = kind.into();
    let result = result_text(&winner, grundy.as_ref());
    Wording {
        subject,
        result,
        details: details(verdict),
        definitions: generator(verdict).into_iter().collect(),
        fields,
        json,
        in_brief: Vec::new(),
    }
}

fn details(verdict: &RingVerdict) -> Vec<String> {
    let mut lines = strata_lines(verdict);
    for stratum in verdict.strata.iter().filter(|stratum| stratum.moves.is_some()) {
        let is_alone = verdict.strata.len() == 1;
        lines.extend((!is_alone).then(|| format!("{}:", conditions_text(&stratum.when))));
        lines.extend(moves::all(stratum).into_iter().map(|line| if is_alone { line } else { format!("  {line}") }));
    }
    lines
}

fn strata_lines(verdict: &RingVerdict) -> Vec<String> {
    if !verdict.parameters().is_empty() {
        return verdict
            .strata
            .iter()
            .map(|stratum| format!("{}: {}.", conditions_text(&stratum.when), facts(stratum)))
            .collect();
    }
    if let [stratum] = &verdict.strata[..] {
        let local =
            stratum.hilbert.as_ref().map(|h| format!(" and is local, with Hilbert function {}", hilbert_text(h)));
        let shape = stratum.rank.map(|rank| format!("The ring has rank {rank}{}.", local.unwrap_or_default()));
        return shape.into_iter().chain(moves::sentence(stratum)).collect();
    }
    let table = verdict.table(None, |stratum| Ok(facts(stratum)));
    let rest = if table.exceptions.is_empty() { "In every case" } else { "Otherwise" };
    let lines = table.exceptions.into_iter().map(|(p, facts)| (format!("Characteristic {p}"), facts));
    let lines = lines.chain([(rest.into(), table.otherwise)]);
    lines.filter_map(|(condition, facts)| Some(format!("{condition}: {}.", facts.ok()?))).collect()
}

/// What the generator of a finite field is, if the ring or a move is written with it.
fn generator(verdict: &RingVerdict) -> Option<String> {
    let Base::Finite(field) = &verdict.over else { return None };
    let generator = field.generator.as_ref()?;
    let moves = verdict.strata.iter().flat_map(|stratum| &stratum.first_move);
    let listed = verdict.strata.iter().flat_map(|stratum| match &stratum.moves {
        Some(Moves::Listed(moves)) => &moves[..],
        _ => &[],
    });
    let mut factors =
        moves.map(|played| &played.polynomial).chain(listed).flat_map(|played| played.split(['+', '-', '*', '^']));
    (!verdict.ring.parameters.is_empty() || factors.any(|factor| factor == generator.name))
        .then(|| format!("{} is a root of {}", generator.name, generator.polynomial))
}

pub(super) fn reduction(claim: &ReductionClaim) -> Wording {
    let (ring, result) = (ring_text(&claim.ring), ring_text(&claim.result));
    Wording {
        result: format!("the move {} is legal and leaves a ring isomorphic to {result}", claim.r#move),
        details: vec![format!("The rank falls from {} to {}.", claim.rank, claim.result_rank)],
        fields: Some(fields_text(claim.fields, None)),
        json: json!({ "kind": "reduction", "ring": ring, "move": claim.r#move, "result": result, "fields": claim.fields }),
        subject: ring,
        ..Wording::default()
    }
}

fn facts(stratum: &Stratum) -> String {
    let facts = [
        Some(outcome_text(&stratum.winner)),
        stratum.grundy.map(|value| format!("Grundy value {value}")),
        stratum.rank.map(|rank| format!("rank {rank}")),
        stratum.hilbert.as_ref().map(|hilbert| format!("Hilbert function {}", hilbert_text(hilbert))),
        moves::phrase(stratum),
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

fn stratum_json(stratum: &Stratum) -> Value {
    let Stratum { when, winner, grundy, rank, hilbert, .. } = stratum;
    let mut object =
        json!({ "when": when, "winner": answer_json(winner), "grundy": grundy, "rank": rank, "hilbert": hilbert });
    for (key, value) in moves::json(stratum).into_iter().filter(|(key, value)| key == "move" || !value.is_null()) {
        object[key] = value;
    }
    object
}
