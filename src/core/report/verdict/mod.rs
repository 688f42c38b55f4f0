//! What a verified certificate says: the claim, the fields it holds over, and each assumption.

mod finite;
mod infinite;
pub mod ring;
mod sum;
mod theorem;

use std::fmt;

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::Claim;
use serde_json::{Value, json};

use super::explain::first_moves;

/// A claim in words and as JSON. Each kind of claim has a function that makes one.
pub struct Statement {
    /// What the claim is about, on one line: `K[x]/(x^2)`.
    pub subject: String,
    /// What holds, on one line: `A wins`.
    pub result: String,
    /// Further lines.
    pub details: Vec<String>,
    /// The fields that it holds over, if that means anything: `every algebraically closed field K`.
    pub fields: Option<String>,
    /// An object with `kind`, and with `winner` and the like as the kind has them.
    pub json: Value,
}

impl Statement {
    fn of(claim: &Claim) -> Self {
        match claim {
            Claim::Ring(claim) => ring::statement(claim, &[]),
            Claim::Reduction(claim) => ring::reduction(claim),
            Claim::Class(claim) => theorem::class(claim),
            Claim::Classification(claim) => theorem::classification(claim),
            Claim::Paper(claim) => theorem::paper(claim),
            Claim::FiniteField(claim) => finite::statement(claim),
            Claim::Integers(claim) => infinite::integers(claim),
            Claim::Infinite(claim) => infinite::statement(claim),
            Claim::Sum(claim) => sum::statement(claim),
            Claim::Board(claim) => super::board::statement(claim, &crate::game::board::Labels::Coordinates),
            other => Self {
                subject: "the claim".into(),
                result: json!(other).to_string(),
                details: Vec::new(),
                fields: None,
                json: json!({ "claim": other }),
            },
        }
    }
}

/// The statement of a verified certificate. A command may add to it before it is printed.
pub struct Verdict<'a> {
    verified: &'a Verified,
    pub statement: Statement,
}

impl<'a> Verdict<'a> {
    pub fn of(verified: &'a Verified) -> Self {
        Self { verified, statement: Statement::of(verified.claim()) }
    }

    /// With A's winning first move, which takes a walk through the proof.
    pub fn with_moves(verified: &'a Verified) -> Self {
        match verified.claim() {
            Claim::Ring(claim) => Self { verified, statement: ring::statement(claim, &first_moves(verified)) },
            _ => Self::of(verified),
        }
    }

    pub fn status(&self) -> &'static str {
        if self.verified.is_partial() { "partial" } else { "verified" }
    }

    /// For a list of many.
    pub fn line(&self) -> String {
        format!("{}: {}: {}", self.status(), self.statement.subject, self.statement.result)
    }

    pub fn json(&self) -> Value {
        let mut object = self.statement.json.clone();
        object["status"] = self.status().into();
        object["assumptions"] = self.verified.assumptions().map(|assumption| assumption.to_string()).collect();
        object["sha256"] = self.verified.sealed().hash().into();
        object
    }
}

impl fmt::Display for Verdict<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Statement { subject, result, details, fields, .. } = &self.statement;
        writeln!(f, "{subject}: {result}.")?;
        for line in details {
            writeln!(f, "  {line}")?;
        }
        if let Some(fields) = fields {
            writeln!(f, "  Holds over {fields}.")?;
        }
        if self.verified.assumptions().next().is_none() {
            writeln!(f, "  Assumes nothing beyond the checker's rules.")?;
        }
        for assumption in self.verified.assumptions() {
            writeln!(f, "  Assumes: {assumption}.")?;
        }
        Ok(())
    }
}
