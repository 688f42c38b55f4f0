//! Statements about whole classes of algebras, worded to be quoted.

use ideal_chomp_checker::format::{
    Class, ClassClaim, ClassWinner, ClassificationClaim, Fields, ListedRing, PaperClaim, Winner,
};
use ideal_chomp_checker::paper;
use serde_json::{Value, json};

use super::Wording;
use super::ring::{fields_text, hilbert_text, ring_text};

pub(super) fn class(claim: &ClassClaim) -> Wording {
    let Class { hilbert, winner, rings, .. } = &claim.class;
    let result = match (winner, rings.len()) {
        (ClassWinner::A, _) => "A wins".into(),
        (ClassWinner::B, 0) => "B wins".into(),
        (ClassWinner::B, _) => format!("B wins, and each is isomorphic to {}", alternatives(rings)),
        (ClassWinner::AExcept, _) => format!("B wins exactly on those isomorphic to {}", alternatives(rings)),
        (ClassWinner::Both, _) => "each player wins on some".into(),
        (ClassWinner::Undecided, _) => "undecided".into(),
    };
    let mut json = class_json(&claim.class);
    json["kind"] = "class".into();
    json["fields"] = json!(claim.fields);
    Wording {
        subject: format!("Local algebras with residue field K and Hilbert function {}", hilbert_text(hilbert)),
        result,
        fields: Some(fields_text(claim.fields, None)),
        json,
        ..Wording::default()
    }
}

pub(super) fn classification(claim: &ClassificationClaim) -> Wording {
    let with = |winner: ClassWinner| claim.classes.iter().filter(move |class| class.winner == winner);
    let open: Vec<&Vec<usize>> = with(ClassWinner::Undecided).map(|class| &class.hilbert).collect();
    let mut details: Vec<String> = claim.classes.iter().flat_map(exceptions).collect();
    let (rank, count) = (claim.rank, claim.classes.len());
    let (subject, result) = match (claim.shard, open.len()) {
        (None, 0) => (
            format!("Non-zero algebras of rank ≤ {rank}"),
            "B wins on exactly these, up to isomorphism, and A on all others".into(),
        ),
        (None, open) => (
            format!("PARTIAL result on non-zero algebras of rank ≤ {rank}"),
            format!(
                "{open} of the {count} classes stay open. Outside them, B wins on exactly these, and A on all others"
            ),
        ),
        (Some(shard), open) => (
            format!("Shard {}/{} of the theorem for rank ≤ {rank}", shard.index, shard.count),
            format!("{} of its {count} classes are decided. It says nothing of other shards", count - open),
        ),
    };
    if claim.shard.is_some() {
        details.extend(with(ClassWinner::A).map(|class| row(class, "none")));
    }
    details.extend(with(ClassWinner::Undecided).map(|class| row(class, "OPEN: nothing is claimed")));
    details.insert(0, format!("{:<6}{:<19} B wins on", "rank", "Hilbert function"));
    Wording {
        subject,
        result,
        details,
        fields: Some(fields_text(Fields::Closed, None)),
        json: json!({
            "kind": "classification",
            "rank": rank,
            "shard": claim.shard,
            "fields": Fields::Closed,
            "classes": claim.classes.iter().map(class_json).collect::<Value>(),
            "open": open,
        }),
        ..Wording::default()
    }
}

pub(super) fn paper(claim: &PaperClaim) -> Wording {
    let second: Vec<&str> = claim.rows.iter().filter(|row| row.winner == Winner::B).map(|row| &*row.name).collect();
    let rows = claim.rows.iter().map(|row| {
        json!({
            "name": row.name, "ring": ring_text(&row.ring), "hilbert": row.hilbert,
            "winner": row.winner, "move": row.r#move, "result": row.result,
        })
    });
    Wording {
        subject: "The paper's Tables 1 and 2".into(),
        result: format!("B wins on {}, and A on every other non-zero algebra of rank ≤ 6", second.join(", ")),
        details: vec![format!(
            "All {} rows of Table 1 and {} rows of Table 2 hold in every characteristic.",
            claim.rows.len(),
            claim.rows.len() - second.len()
        )],
        fields: Some(fields_text(Fields::Closed, None)),
        json: json!({ "kind": "paper", "fields": Fields::Closed, "rows": rows.collect::<Value>() }),
        ..Wording::default()
    }
}

/// A line for each ring of the class on which B wins, or one for the whole class.
fn exceptions(class: &Class) -> Vec<String> {
    match (class.winner, class.rings.as_slice()) {
        (ClassWinner::B, []) => vec![row(class, "every local algebra with this Hilbert function")],
        (ClassWinner::Both, _) => vec![row(class, "some local algebras with this Hilbert function, and A on others")],
        (_, rings) => listed_texts(rings).iter().map(|text| row(class, text)).collect(),
    }
}

fn row(class: &Class, text: &str) -> String {
    format!("{:<6}{:<19} {text}", class.hilbert.iter().sum::<usize>(), hilbert_text(&class.hilbert))
}

/// The paper's name for the ring, if it has one with the very same relations.
fn paper_name(listed: &ListedRing) -> Option<String> {
    let sorted = |relations: &[String]| relations.iter().cloned().collect::<std::collections::BTreeSet<_>>();
    let ring = &listed.ring;
    let mut rows = paper::rows().into_iter();
    rows.find(|row| row.ring.variables == ring.variables && sorted(&row.ring.relations) == sorted(&ring.relations))
        .map(|row| row.name)
}

fn listed_text(listed: &ListedRing) -> String {
    let name = paper_name(listed).map(|name| format!("{name} = ")).unwrap_or_default();
    let only = listed.characteristic.as_ref().map(|p| format!(" in characteristic {p}")).unwrap_or_default();
    format!("{name}{}{only}", ring_text(&listed.ring))
}

/// Rings with a name come in the order of their names.
fn listed_texts(rings: &[ListedRing]) -> Vec<String> {
    let mut rings: Vec<_> = rings.iter().collect();
    rings.sort_by_cached_key(|listed| paper_name(listed));
    rings.into_iter().map(listed_text).collect()
}

fn alternatives(rings: &[ListedRing]) -> String {
    listed_texts(rings).join(" or ")
}

fn class_json(class: &Class) -> Value {
    let rings = class.rings.iter().map(|listed| {
        json!({ "name": paper_name(listed), "ring": ring_text(&listed.ring), "characteristic": listed.characteristic })
    });
    json!({ "hilbert": class.hilbert, "winner": class.winner, "rings": rings.collect::<Value>() })
}
