//! A [`Summary`] in words: the claim, the fields it holds over, and each assumption.

mod answer;
pub mod moves;
pub mod ring;
mod sheet;
pub(crate) mod sum;
mod theorem;

use std::fmt;

use serde_json::Value;

pub use self::sheet::{Figure, Sheet};
use super::board;
use crate::game::Question;
pub use crate::reading::Verdict;
use crate::reading::{Renaming, fact_text};
use crate::summary::{Asked, GameSummary, Status, Summary};

/// What is said of a game. Each kind has a function that makes one.
#[derive(Default)]
pub struct Wording {
    /// What the claim is about, on one line: `K[x]/(x^2)`.
    pub subject: String,
    /// What holds, on one line: `A wins`.
    pub result: String,
    /// Further lines.
    pub details: Vec<String>,
    pub figure: Option<Figure>,
    /// What a verdict on one line must keep of them.
    pub in_brief: Vec<String>,
    /// What the names in the claim stand for: `a is a root of a^2+a+1`.
    pub definitions: Vec<String>,
    /// The fields that it holds over, if that means anything: `every algebraically closed field K`.
    pub fields: Option<String>,
}

impl Wording {
    pub fn of(game: &GameSummary) -> Self {
        match game {
            GameSummary::Ring(ring) => ring::wording(ring),
            GameSummary::Board(board) => board::wording(board),
            GameSummary::Heap(heap) => sum::heap(heap.counters),
            GameSummary::Sum(sum) => sum::wording(sum),
            GameSummary::Reduction(reduction) => ring::reduction(reduction),
            GameSummary::Class(class) => theorem::class(class),
            GameSummary::Classification(classification) => theorem::classification(classification),
            GameSummary::Paper(paper) => theorem::paper(paper),
        }
    }
}

/// Says which names are not those of the certificate, whose own are spelt in ASCII.
pub fn renaming_text(renamed: &Renaming) -> Option<String> {
    let pairs = renamed.iter().map(|(name, own)| format!("{name} stands for its \"{}\"", own.escape_default()));
    let pairs = pairs.collect::<Vec<_>>().join(", ");
    (!pairs.is_empty()).then(|| format!("Names in the certificate would be misread, so {pairs}."))
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Verified => "verified",
            Self::Partial => "partial",
        })
    }
}

impl Summary {
    fn notes(&self, wording: &Wording) -> Vec<String> {
        let unanswered = self.unanswered.iter().map(|(question, reason)| match question {
            Question::Grundy => format!("The Grundy value is left open: {reason}."),
            Question::Move => format!("What the given move does is left open: {reason}."),
            Question::Moves => format!("The list of winning moves is left open: {reason}."),
        });
        let definitions = wording.definitions.iter().map(|definition| format!("Here {definition}."));
        unanswered.chain(renaming_text(&self.renamed)).chain(definitions).collect()
    }

    /// Sentences without which the result would say more than was checked.
    fn scope(&self, wording: &Wording) -> Vec<String> {
        let fields = wording.fields.iter().map(|fields| format!("Holds over {fields}."));
        fields.chain(self.assumptions.iter().map(|&fact| fact_text(fact))).collect()
    }

    /// On one line, for a list of many.
    pub fn line(&self) -> String {
        let wording = Wording::of(&self.game);
        let head = format!("{}: {}: {}.", self.status, wording.subject, wording.result);
        [vec![head], wording.in_brief.clone(), self.notes(&wording), self.scope(&wording)].concat().join(" ")
    }

    pub fn sheet(&self) -> Sheet {
        let wording = Wording::of(&self.game);
        let (notes, mut grounds) = (self.notes(&wording), self.scope(&wording));
        grounds.extend(self.proved_in_lean.iter().map(|&fact| fact_text(fact)));
        if self.assumptions.is_empty() && self.proved_in_lean.is_empty() {
            grounds.push("Assumes nothing beyond the checker's rules.".into());
        }
        let gaps = if self.status == Status::Partial { ", as far as it is decided" } else { "" };
        let Wording { subject, result, details, figure, .. } = wording;
        let seal = format!("Verified by the checker{gaps}. Certificate: sha256 ");
        Sheet { subject, result, details, figure, notes, grounds, seal }
    }
}

impl Verdict {
    fn summary(&self) -> Summary {
        Summary::of(self, &Asked::default())
    }

    /// `verified` or `partial`.
    pub fn status(&self) -> &'static str {
        if self.is_partial() { "partial" } else { "verified" }
    }

    pub fn line(&self) -> String {
        self.summary().line()
    }

    pub fn json(&self) -> Value {
        self.summary().json()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.summary().sheet().fmt(f)
    }
}
