//! Statements about whole classes of algebras, worded to be quoted.

use ideal_chomp_checker::format::{Class, ClassWinner, Fields, Winner};

use super::ring::fields_text;
use super::{Figure, Wording};
use crate::report::classes::{Others, hilbert, losses, remarks, result};
use crate::report::explain::text::{Span, Text, math, text, wins};
use crate::summary::{ClassSummary, ClassificationSummary, PaperSummary};

pub(super) fn class(ClassSummary { claim, .. }: &ClassSummary) -> Wording {
    let others = Others { classes: &claim.quotients, are_all: true };
    let quotients = claim.quotients.iter().filter(|quotient| quotient.winner == ClassWinner::Both);
    let quotients =
        quotients.map(|it| text!["With Hilbert function ", hilbert(&it.hilbert), ", ", result(it, others), "."]);
    Wording {
        subject: text![
            "Local algebras with residue field ",
            math("K"),
            " and Hilbert function ",
            hilbert(&claim.class.hilbert)
        ],
        result: result(&claim.class, others),
        details: remarks(&claim.class, others).into_iter().chain(quotients).collect(),
        fields: Some(fields_text(claim.fields, None)),
        ..Wording::default()
    }
}

pub(super) fn classification(ClassificationSummary { claim, open, .. }: &ClassificationSummary) -> Wording {
    let with = |winner: ClassWinner| claim.classes.iter().filter(move |class| class.winner == winner);
    let others = Others { classes: &claim.classes, are_all: false };
    let row = |class: &Class, said: Text| [class.hilbert.iter().sum::<usize>().into(), hilbert(&class.hilbert), said];
    let mut rows = vec![["rank", "Hilbert function", "B wins on"].map(Text::from)];
    // A row for each ring of a class on which B wins, or one for all of them. What else is known follows.
    for class in &claim.classes {
        rows.extend(losses(class, others).into_iter().map(|rings| row(class, rings)));
        rows.extend(remarks(class, others).into_iter().map(|remark| [Text::default(), Text::default(), remark]));
    }
    rows.extend(with(ClassWinner::A).filter(|_| claim.shard.is_some()).map(|class| row(class, "none".into())));
    rows.extend(with(ClassWinner::Undecided).map(|class| row(class, "OPEN: nothing is claimed".into())));
    let (rank, count) = (claim.rank, claim.classes.len());
    let (subject, result) = match (claim.shard, open.len()) {
        (None, 0) => (
            text!["Non-zero algebras of rank ≤ ", rank],
            text![wins("B"), " on exactly these, up to isomorphism, and A on all others"],
        ),
        (None, open) => (
            text!["PARTIAL result on non-zero algebras of rank ≤ ", rank],
            text![
                format!("{open} of the {count} classes stay open. Outside them, "),
                wins("B"),
                " on exactly these, and A on all others"
            ],
        ),
        (Some(shard), open) => (
            text!["Shard ", shard.index, "/", shard.count, " of the theorem for rank ≤ ", rank],
            text![count - open, " of its ", count, " classes are decided. It says nothing of other shards"],
        ),
    };
    let figure = Some(Figure::Table { rows });
    Wording { subject, result, figure, fields: Some(fields_text(Fields::Closed, None)), ..Wording::default() }
}

pub(super) fn paper(claim: &PaperSummary) -> Wording {
    let second = claim.rows.iter().filter(|row| row.winner == Winner::B);
    let (rows, names) = (claim.rows.len(), second.clone().map(|row| Span::Name(row.name.clone()).into()));
    let counts = text!["All ", rows, " rows of Table 1 and ", rows - second.count(), " rows of Table 2"];
    Wording {
        subject: "The paper's Tables 1 and 2".into(),
        result: text![
            wins("B"),
            " on ",
            Text::join(names, ", "),
            ", and A on every other non-zero algebra of rank ≤ 6"
        ],
        details: vec![text![counts, " hold in every characteristic."]],
        fields: Some(fields_text(Fields::Closed, None)),
        ..Wording::default()
    }
}
