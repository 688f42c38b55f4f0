//! Statements about one ring.

use ideal_chomp_checker::format::{Case, Condition, Fields, Presentation, ReductionClaim, RingClaim, Winner};
use serde_json::{Map, Value, json};

use super::Statement;

/// The value in a characteristic whose strata disagree.
const VARIES: &str = "depends on the parameters";

/// `K[x,y]/(x^2, y^2)`, which `prove` reads back.
pub(crate) fn ring_text(ring: &Presentation) -> String {
    let variables = ring.variables.join(",");
    let ambient = match (variables.is_empty(), ring.power_series) {
        (true, _) => "K".into(),
        (false, false) => format!("K[{variables}]"),
        (false, true) => format!("K[[{variables}]]"),
    };
    if ring.relations.is_empty() { ambient } else { format!("{ambient}/({})", ring.relations.join(", ")) }
}

/// `(1,2,2)`
pub(crate) fn hilbert_text(hilbert: &[usize]) -> String {
    format!("({})", hilbert.iter().map(usize::to_string).collect::<Vec<_>>().join(","))
}

pub(crate) fn fields_text(fields: Fields, characteristic: Option<&str>) -> String {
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

pub(super) fn statement(claim: &RingClaim) -> Statement {
    let cases = &claim.cases;
    let winner = by_characteristic(cases, |case| json!(case.winner));
    let mut json = json!({
        "kind": "ring",
        "ring": ring_text(&claim.ring),
        "fields": claim.fields,
        "characteristic": claim.characteristic,
        "winner": winner,
        "rank": by_characteristic(cases, |case| number(case, case.rank)),
    });
    if cases.iter().any(|case| case.grundy.is_some()) {
        json["grundy"] = by_characteristic(cases, |case| number(case, case.grundy)).into();
    }
    if cases.iter().any(|case| case.hilbert.is_some()) {
        json["hilbert"] = by_characteristic(cases, |case| json!(case.hilbert)).into();
    }
    let details = if claim.ring.parameters.is_empty() {
        by_characteristic_lines(&by_characteristic(cases, |case| facts(case).into()))
    } else {
        json["parameters"] = json!(claim.ring.parameters);
        json["strata"] = cases.iter().map(stratum).collect();
        cases.iter().map(|case| format!("{}: {}.", conditions_text(&case.when), facts(case))).collect()
    };
    Statement {
        subject: ring_text(&claim.ring),
        result: winner_text(&winner),
        details,
        fields: Some(fields_text(claim.fields, claim.characteristic.as_deref())),
        json,
    }
}

pub(super) fn reduction(claim: &ReductionClaim) -> Statement {
    let (ring, result) = (ring_text(&claim.ring), ring_text(&claim.result));
    Statement {
        result: format!("the move {} is legal and leaves a ring isomorphic to {result}", claim.r#move),
        details: vec![format!("The rank falls from {} to {}.", claim.rank, claim.result_rank)],
        fields: Some(fields_text(claim.fields, None)),
        json: json!({ "kind": "reduction", "ring": ring, "move": claim.r#move, "result": result, "fields": claim.fields }),
        subject: ring,
    }
}

/// A number that a case has only if there is a game.
fn number(case: &Case, value: Option<usize>) -> Value {
    match (value, case.winner) {
        (Some(value), _) => value.into(),
        (None, Winner::A | Winner::B) => json!(Winner::Undecided),
        (None, other) => json!(other),
    }
}

fn is_prime_condition(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the case can apply in a characteristic. `None` stands for every one that no condition names.
fn admits(case: &Case, prime: Option<&str>) -> bool {
    case.when.iter().all(|condition| match condition {
        Condition::Zero(p) => !is_prime_condition(p) || prime == Some(p),
        Condition::Nonzero(p) => prime != Some(p),
    })
}

/// The value under `otherwise`, and under each prime where it is another.
pub(crate) fn by_characteristic(cases: &[Case], value: impl Fn(&Case) -> Value) -> Map<String, Value> {
    let at = |prime: Option<&str>| {
        let mut values = cases.iter().filter(|case| admits(case, prime)).map(&value);
        let first = values.next().unwrap_or_default();
        if values.all(|other| other == first) { first } else { VARIES.into() }
    };
    let otherwise = at(None);
    let primes = cases.iter().flat_map(|case| &case.when).filter_map(|condition| match condition {
        Condition::Zero(p) if is_prime_condition(p) => Some(p.as_str()),
        _ => None,
    });
    let primes: std::collections::BTreeSet<&str> = primes.collect();
    let mut map: Map<_, _> = primes.into_iter().map(|p| (p.to_owned(), at(Some(p)))).collect();
    map.retain(|_, value| *value != otherwise);
    map.insert("otherwise".into(), otherwise);
    map
}

/// The texts under the primes, in rising order, and the one under `otherwise`.
fn exceptions(map: &Map<String, Value>) -> (Vec<(&str, &str)>, &str) {
    let texts = map.iter().map(|(key, value)| (key.as_str(), value.as_str().unwrap_or_default()));
    let (mut primes, otherwise): (Vec<_>, Vec<_>) = texts.partition(|(key, _)| is_prime_condition(key));
    primes.sort_by_key(|&(p, _)| (p.len(), p));
    (primes, otherwise.first().map_or("", |(_, text)| text))
}

fn outcome_text(winner: &str) -> String {
    match winner {
        "A" | "B" => format!("{winner} wins"),
        "zero ring" => "there is no game (the ring is zero)".into(),
        "excluded" => "the ring is not defined (a denominator vanishes)".into(),
        VARIES => format!("the winner {VARIES}"),
        _ => "the winner is undecided".into(),
    }
}

/// `A wins, but in characteristic 2 B wins`
pub(crate) fn winner_text(winner: &Map<String, Value>) -> String {
    let (primes, otherwise) = exceptions(winner);
    let mut text = outcome_text(otherwise);
    for (index, (p, winner)) in primes.into_iter().enumerate() {
        let link = if index == 0 { "but" } else { "and" };
        text += &format!(", {link} {} in characteristic {p}", outcome_text(winner));
    }
    text
}

/// A line for each characteristic that is special, and one for the rest.
pub(crate) fn by_characteristic_lines(facts: &Map<String, Value>) -> Vec<String> {
    let (primes, otherwise) = exceptions(facts);
    let rest = if primes.is_empty() { "In every case" } else { "Otherwise" };
    let special = primes.into_iter().map(|(p, facts)| format!("Characteristic {p}: {facts}."));
    special.chain([format!("{rest}: {otherwise}.")]).collect()
}

fn facts(case: &Case) -> String {
    let winner = json!(case.winner);
    let facts = [
        Some(outcome_text(winner.as_str().unwrap_or_default())),
        case.grundy.map(|value| format!("Grundy value {value}")),
        case.rank.map(|rank| format!("rank {rank}")),
        case.hilbert.as_ref().map(|hilbert| format!("local with Hilbert function {}", hilbert_text(hilbert))),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn condition_text(condition: &Condition) -> String {
    match condition {
        Condition::Zero(p) if is_prime_condition(p) => format!("char K = {p}"),
        Condition::Nonzero(p) if is_prime_condition(p) => format!("char K ≠ {p}"),
        Condition::Zero(p) => format!("{p} = 0"),
        Condition::Nonzero(p) => format!("{p} ≠ 0"),
    }
}

fn conditions_text(when: &[Condition]) -> String {
    match when {
        [] => "For all values of the parameters".into(),
        _ => format!("If {}", when.iter().map(condition_text).collect::<Vec<_>>().join(", ")),
    }
}

fn stratum(case: &Case) -> Value {
    json!({ "when": case.when, "winner": case.winner, "grundy": case.grundy, "rank": case.rank, "hilbert": case.hilbert })
}
