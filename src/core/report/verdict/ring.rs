//! Statements about one ring.

use ideal_chomp_checker::format::{Case, Condition, Fields, Presentation, ReductionClaim, RingClaim, Winner};
use serde_json::{Map, Value, json};

use super::Statement;
use crate::report::explain::{FirstMove, first_moves_text};

/// The value in a characteristic whose strata disagree.
const VARIES: &str = "depends on the parameters";

/// `K[x,y]/(x^2, y^2)`, which `prove` reads back.
pub fn ring_text(ring: &Presentation) -> String {
    let variables = ring.variables.join(",");
    let ambient = match (variables.is_empty(), ring.power_series) {
        (true, _) => "K".into(),
        (false, false) => format!("K[{variables}]"),
        (false, true) => format!("K[[{variables}]]"),
    };
    if ring.relations.is_empty() { ambient } else { format!("{ambient}/({})", ring.relations.join(", ")) }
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

/// A case of a claim with A's first moves, if the proof names any.
struct Stratum<'a> {
    case: &'a Case,
    moves: Option<String>,
}

/// `moves` has a list for each case, or is empty.
pub(super) fn statement(claim: &RingClaim, moves: &[Vec<FirstMove>]) -> Statement {
    let stratum = |(index, case)| Stratum {
        case,
        moves: moves.get(index).filter(|moves: &&Vec<_>| !moves.is_empty()).map(|moves| first_moves_text(moves)),
    };
    let strata: Vec<Stratum> = claim.cases.iter().enumerate().map(stratum).collect();
    let cases = &strata[..];
    let winner = by_characteristic(cases, |Stratum { case, .. }| json!(case.winner));
    let mut json = json!({
        "kind": "ring",
        "ring": ring_text(&claim.ring),
        "fields": claim.fields,
        "characteristic": claim.characteristic,
        "winner": winner,
        "rank": by_characteristic(cases, |Stratum { case, .. }| number(case, case.rank)),
    });
    if claim.cases.iter().any(|case| case.grundy.is_some()) {
        json["grundy"] = by_characteristic(cases, |Stratum { case, .. }| number(case, case.grundy)).into();
    }
    if claim.cases.iter().any(|case| case.hilbert.is_some()) {
        json["hilbert"] = by_characteristic(cases, |Stratum { case, .. }| json!(case.hilbert)).into();
    }
    if strata.iter().any(|stratum| stratum.moves.is_some()) {
        json["move"] = by_characteristic(cases, |stratum| json!(stratum.moves)).into();
    }
    let details = if !claim.ring.parameters.is_empty() {
        json["parameters"] = json!(claim.ring.parameters);
        json["strata"] = strata.iter().map(stratum_json).collect();
        strata.iter().map(|stratum| format!("{}: {}.", conditions_text(&stratum.case.when), facts(stratum))).collect()
    } else if let [Stratum { case, moves }] = cases {
        let shape = shape(case).map(|shape| format!("The ring has {shape}."));
        shape.into_iter().chain(moves.iter().map(|moves| format!("A winning first move: {moves}."))).collect()
    } else {
        by_characteristic_lines(&by_characteristic(cases, |stratum| facts(stratum).into()))
    };
    Statement {
        subject: ring_text(&claim.ring),
        result: result_text(&winner, json.get("grundy").and_then(Value::as_object)),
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
pub fn admits(case: &Case, prime: Option<&str>) -> bool {
    case.when.iter().all(|condition| match condition {
        Condition::Zero(p) => !is_prime_condition(p) || prime == Some(p),
        Condition::Nonzero(p) => prime != Some(p),
    })
}

/// The value under `otherwise`, and under each prime where it is another.
fn by_characteristic(strata: &[Stratum], value: impl Fn(&Stratum) -> Value) -> Map<String, Value> {
    let at = |prime: Option<&str>| {
        let mut values = strata.iter().filter(|stratum| admits(stratum.case, prime)).map(&value);
        let first = values.next().unwrap_or_default();
        if values.all(|other| other == first) { first } else { VARIES.into() }
    };
    let otherwise = at(None);
    let primes = strata.iter().flat_map(|stratum| &stratum.case.when).filter_map(|condition| match condition {
        Condition::Zero(p) if is_prime_condition(p) => Some(p.as_str()),
        _ => None,
    });
    let primes: std::collections::BTreeSet<&str> = primes.collect();
    let mut map: Map<_, _> = primes.into_iter().map(|p| (p.to_owned(), at(Some(p)))).collect();
    map.insert("otherwise".into(), otherwise);
    without_repeats(map)
}

/// Keeps only the real exceptions.
pub(super) fn without_repeats(mut map: Map<String, Value>) -> Map<String, Value> {
    let otherwise = map.get("otherwise").cloned();
    map.retain(|key, value| key == "otherwise" || Some(&*value) != otherwise.as_ref());
    map
}

/// The values under the primes, in rising order, and the one under `otherwise`.
fn exceptions(map: &Map<String, Value>) -> (Vec<(&str, String)>, String) {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let texts = map.iter().map(|(key, value)| (key.as_str(), text(value)));
    let (mut primes, mut otherwise): (Vec<_>, Vec<_>) = texts.partition(|(key, _)| is_prime_condition(key));
    primes.sort_by_key(|&(p, _)| (p.len(), p));
    (primes, otherwise.pop().unwrap_or_default().1)
}

fn outcome_text(winner: &str) -> String {
    match winner {
        "A" | "B" => format!("{winner} wins"),
        "zero ring" => "there is no game (the ring is zero)".into(),
        "excluded" => "nothing is claimed".into(),
        VARIES => format!("the winner {VARIES}"),
        _ => "the winner is undecided".into(),
    }
}

/// `A wins, but B wins in characteristic 2; Grundy value 3, but 0 in characteristic 2`
pub fn result_text(winner: &Map<String, Value>, grundy: Option<&Map<String, Value>>) -> String {
    let sentence = |map: &Map<String, Value>, words: fn(&str) -> String| {
        let (primes, otherwise) = exceptions(map);
        let group = |group: &[(&str, String)]| {
            let primes: Vec<&str> = group.iter().map(|(p, _)| *p).collect();
            format!("{} in characteristic {}", words(&group[0].1), primes.join(" or "))
        };
        let special: Vec<_> = primes.chunk_by(|a, b| a.1 == b.1).map(group).collect();
        words(&otherwise) + if special.is_empty() { "" } else { ", but " } + &special.join(" and ")
    };
    let value = |value: &str| match value {
        VARIES => "by stratum".into(),
        "zero ring" | "excluded" => "none".into(),
        _ => value.to_owned(),
    };
    let grundy = grundy.map(|grundy| format!("; Grundy value {}", sentence(grundy, value)));
    sentence(winner, outcome_text) + &grundy.unwrap_or_default()
}

pub fn winner_text(winner: &Map<String, Value>) -> String {
    result_text(winner, None)
}

/// A line for each characteristic that is special, and one for the rest.
pub fn by_characteristic_lines(facts: &Map<String, Value>) -> Vec<String> {
    let (primes, otherwise) = exceptions(facts);
    let rest = if primes.is_empty() { "In every case" } else { "Otherwise" };
    let special = primes.into_iter().map(|(p, facts)| format!("Characteristic {p}: {facts}."));
    special.chain([format!("{rest}: {otherwise}.")]).collect()
}

fn shape(case: &Case) -> Option<String> {
    let local =
        case.hilbert.as_ref().map(|hilbert| format!(" and is local, with Hilbert function {}", hilbert_text(hilbert)));
    Some(format!("rank {}{}", case.rank?, local.unwrap_or_default()))
}

fn facts(Stratum { case, moves }: &Stratum) -> String {
    let winner = json!(case.winner);
    let facts = [
        Some(outcome_text(winner.as_str().unwrap_or_default())),
        case.grundy.map(|value| format!("Grundy value {value}")),
        case.rank.map(|rank| format!("rank {rank}")),
        case.hilbert.as_ref().map(|hilbert| format!("Hilbert function {}", hilbert_text(hilbert))),
        moves.as_ref().map(|moves| format!("first move {moves}")),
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

fn stratum_json(Stratum { case, moves }: &Stratum) -> Value {
    let mut object = json!(case);
    object["move"] = json!(moves);
    object
}
