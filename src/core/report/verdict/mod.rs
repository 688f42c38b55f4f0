//! A verdict in words and as JSON: the claim, the fields it holds over, and each assumption.

mod answer;
pub mod moves;
pub mod ring;
pub(crate) mod sum;
mod theorem;

use std::fmt;

use serde_json::Value;

use super::board;
use crate::game::Subject;
use crate::reading::Statement;
pub use crate::reading::Verdict;
use crate::reading::fact_text;

/// A statement in words and as JSON. Each kind has a function that makes one.
#[derive(Default)]
pub struct Wording {
    /// What the claim is about, on one line: `K[x]/(x^2)`.
    pub subject: String,
    /// What holds, on one line: `A wins`.
    pub result: String,
    /// Further lines.
    pub details: Vec<String>,
    /// What a verdict on one line must keep of them.
    pub in_brief: Vec<String>,
    /// What the names in the claim stand for: `a is a root of a^2+a+1`.
    pub definitions: Vec<String>,
    /// The fields that it holds over, if that means anything: `every algebraically closed field K`.
    pub fields: Option<String>,
    /// An object with `kind`, and with `winner` and the like as the kind has them.
    pub json: Value,
}

/// How the games of a verdict were typed, so that it can use their names.
#[derive(Clone, Debug, Default)]
pub struct Naming {
    /// The game, or those of the sum. Without them the claim's own names are used.
    pub games: Vec<Subject>,
    /// Whether boards are drawn, with their winning moves.
    pub drawn: bool,
}

impl Wording {
    fn of(statement: &Statement, naming: &Naming) -> Self {
        let (name, drawn) = (naming.games.first(), naming.drawn);
        match (statement, name) {
            (Statement::Ring(ring), Some(Subject::Ring(typed))) => ring::wording(ring, Some(typed)),
            (Statement::Ring(ring), _) => ring::wording(ring, None),
            (Statement::Board(claim), Some(Subject::Board(named))) if drawn => board::drawn(claim, named),
            (Statement::Board(claim), _) => board::wording(claim, &crate::game::board::Labels::Coordinates),
            (Statement::Heap(counters), _) => sum::heap(*counters),
            (Statement::Sum(sum), _) => sum::wording(sum, naming),
            (Statement::Reduction(claim), _) => ring::reduction(claim),
            (Statement::Class(claim), _) => theorem::class(claim),
            (Statement::Classification(claim), _) => theorem::classification(claim),
            (Statement::Paper(claim), _) => theorem::paper(claim),
        }
    }
}

/// A verdict with its wording. It displays in full.
pub struct Report<'a> {
    verdict: &'a Verdict,
    wording: Wording,
}

impl Verdict {
    pub fn named(&self, naming: &Naming) -> Report<'_> {
        Report { verdict: self, wording: Wording::of(self.statement(), naming) }
    }

    /// `verified` or `partial`.
    pub fn status(&self) -> &'static str {
        if self.is_partial() { "partial" } else { "verified" }
    }

    pub fn line(&self) -> String {
        self.named(&Naming::default()).line()
    }

    pub fn json(&self) -> Value {
        self.named(&Naming::default()).json()
    }
}

impl Report<'_> {
    /// Sentences without which the result would say more than was checked.
    fn scope(&self) -> Vec<String> {
        let definitions =
            self.wording.definitions.iter().map(|definition| format!("Here {}.", ring::legible(definition)));
        let fields = self.wording.fields.iter().map(|fields| format!("Holds over {fields}."));
        let assumptions = self.verdict.assumptions().iter().map(|&fact| fact_text(fact));
        definitions.chain(fields).chain(assumptions).collect()
    }

    /// On one line, for a list of many.
    pub fn line(&self) -> String {
        let Wording { subject, result, in_brief, .. } = &self.wording;
        let head = ring::legible(&format!("{}: {subject}: {result}.", self.verdict.status()));
        [vec![head], in_brief.clone(), self.scope()].concat().join(" ")
    }

    pub fn json(&self) -> Value {
        let mut object = self.wording.json.clone();
        object["status"] = self.verdict.status().into();
        object["assumptions"] = self.verdict.assumptions().iter().map(|assumption| assumption.to_string()).collect();
        object["proved_in_lean"] = self.verdict.proved_in_lean().iter().map(|fact| fact.to_string()).collect();
        object["sha256"] = self.verdict.sha256().into();
        object
    }

    /// In full, with a last line on the certificate.
    pub fn signed(&self) -> String {
        let gaps = if self.verdict.is_partial() { ", as far as it is decided" } else { "" };
        format!("{self}  Verified by the checker{gaps}. Certificate: sha256 {}", self.verdict.sha256())
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Wording { subject, result, details, .. } = &self.wording;
        let claim = [vec![format!("{subject}: {result}.")], details.clone()].concat();
        let mut lines: Vec<_> = claim.iter().map(|line| ring::legible(line)).chain(self.scope()).collect();
        lines.extend(self.verdict.proved_in_lean().iter().map(|&fact| fact_text(fact)));
        if self.verdict.assumptions().is_empty() && self.verdict.proved_in_lean().is_empty() {
            lines.push("Assumes nothing beyond the checker's rules.".into());
        }
        writeln!(f, "{}", lines.join("\n  "))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.named(&Naming::default()).fmt(f)
    }
}
