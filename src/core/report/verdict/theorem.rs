//! Statements about whole classes of algebras, worded to be quoted.

use ideal_chomp_checker::format::{Class, ClassWinner, Fields, Winner};

use super::ring::{fields_text, hilbert_text};
use super::{Figure, Wording};
use crate::report::classes::{Others, losses, remarks, result};
use crate::summary::{ClassSummary, ClassificationSummary, PaperSummary};

pub(super) fn class(ClassSummary { claim, .. }: &ClassSummary) -> Wording {
    let others = Others { classes: &claim.quotients, are_all: true };
    let mut details: Vec<String> = remarks(&claim.class, others).iter().map(|remark| remark.plain()).collect();
    for quotient in claim.quotients.iter().filter(|quotient| quotient.winner == ClassWinner::Both) {
        let (hilbert, result) = (hilbert_text(&quotient.hilbert), result(quotient, others).plain());
        details.push(format!("With Hilbert function {hilbert}, {result}."));
    }
    let (hilbert, result) = (&claim.class.hilbert, result(&claim.class, others).plain());
    Wording {
        subject: format!("Local algebras with residue field K and Hilbert function {}", hilbert_text(hilbert)),
        result,
        details,
        fields: Some(fields_text(claim.fields, None).plain()),
        ..Wording::default()
    }
}

pub(super) fn classification(ClassificationSummary { claim, open, .. }: &ClassificationSummary) -> Wording {
    let with = |winner: ClassWinner| claim.classes.iter().filter(move |class| class.winner == winner);
    let others = Others { classes: &claim.classes, are_all: false };
    let mut rows = vec![["rank", "Hilbert function", "B wins on"].map(String::from)];
    rows.extend(claim.classes.iter().flat_map(|class| exceptions(class, others)));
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
        rows.extend(with(ClassWinner::A).map(|class| row(class, "none")));
    }
    rows.extend(with(ClassWinner::Undecided).map(|class| row(class, "OPEN: nothing is claimed")));
    let figure = Some(Figure::Table { rows });
    Wording { subject, result, figure, fields: Some(fields_text(Fields::Closed, None).plain()), ..Wording::default() }
}

pub(super) fn paper(claim: &PaperSummary) -> Wording {
    let second: Vec<&str> = claim.rows.iter().filter(|row| row.winner == Winner::B).map(|row| &*row.name).collect();
    Wording {
        subject: "The paper's Tables 1 and 2".into(),
        result: format!("B wins on {}, and A on every other non-zero algebra of rank ≤ 6", second.join(", ")),
        details: vec![format!(
            "All {} rows of Table 1 and {} rows of Table 2 hold in every characteristic.",
            claim.rows.len(),
            claim.rows.len() - second.len()
        )],
        fields: Some(fields_text(Fields::Closed, None).plain()),
        ..Wording::default()
    }
}

/// A line for each ring of the class on which B wins, or one for all of them. What else is known follows.
fn exceptions(class: &Class, others: Others) -> Vec<[String; 3]> {
    let rows = losses(class, others).into_iter().map(|rings| row(class, &rings.plain()));
    rows.chain(remarks(class, others).iter().map(|remark| [String::new(), String::new(), remark.plain()])).collect()
}

fn row(class: &Class, text: &str) -> [String; 3] {
    [class.hilbert.iter().sum::<usize>().to_string(), hilbert_text(&class.hilbert), text.into()]
}
