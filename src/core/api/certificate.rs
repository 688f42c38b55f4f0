//! A verified certificate, and the ways to read it.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use ideal_chomp_checker::{Verified, format::Claim};
use serde_json::Value;

use super::{Card, Characteristic, Engine, Error, Format, Player, Question, Ring, Statement, Subject, Verdict};
use crate::prove::Answered;
use crate::reading::{is_instance, ring_of};
use crate::report::explain::document::Document;
use crate::report::verdict::Sheet;
use crate::report::{explain, layout, tables};
use crate::summary::{Asked, Summary};

/// A certificate that the checker has accepted. It displays as its claim, its fields and its assumptions.
#[derive(Clone, Debug)]
pub struct Certificate {
    /// Itself and its parts, among others.
    known: Arc<[Verified]>,
    place: usize,
    /// Read when it is first asked for, which it never is of most parts of a theorem.
    verdict: OnceLock<Verdict>,
    asked: Asked,
}

impl From<Verified> for Certificate {
    fn from(verified: Verified) -> Self {
        Self::among([verified].into(), 0)
    }
}

impl From<Answered> for Certificate {
    fn from(Answered { verified, unanswered }: Answered) -> Self {
        Self::from(verified).leaving_open(unanswered)
    }
}

impl Certificate {
    /// One of some certificates that were verified together.
    pub(super) fn among(known: Arc<[Verified]>, place: usize) -> Self {
        Self { verdict: OnceLock::new(), known, place, asked: Asked::default() }
    }

    /// The same, but its verdict calls the games as they were typed. One that it is not about is passed over.
    #[must_use]
    pub fn named(mut self, games: &[Subject]) -> Self {
        self.asked.games = games.into();
        self
    }

    /// The same, but its verdict says that these questions were asked, and why it leaves them open.
    #[must_use]
    pub fn leaving_open(mut self, unanswered: BTreeMap<Question, Error>) -> Self {
        self.asked.unanswered = unanswered;
        self
    }

    /// What was asked beside the winner and is not certified, with the reason.
    pub fn unanswered(&self) -> &BTreeMap<Question, Error> {
        &self.asked.unanswered
    }

    /// The same, but its verdict draws each board with the winning moves.
    #[must_use]
    pub fn drawn(mut self) -> Self {
        self.asked.drawn = true;
        self
    }

    /// What the checker gave.
    pub fn verified(&self) -> &Verified {
        &self.known[self.place]
    }

    /// What it says, as typed values: strata, moves, assumptions, and why there is no winner if there is none.
    pub fn verdict(&self) -> &Verdict {
        self.verdict.get_or_init(|| Verdict::of(self.verified()))
    }

    /// The ring that it is about, as it was asked about or else as the claim has it.
    pub fn ring(&self) -> Option<Ring> {
        let Statement::Ring(verdict) = self.verdict().statement() else { return None };
        Some(match &self.asked.games[..] {
            [Subject::Ring(typed)] if is_instance(typed, &verdict.ring, &verdict.over) => typed.clone(),
            _ => ring_of(&verdict.ring, &verdict.over),
        })
    }

    /// The certificates that it names by hash, and theirs in turn. Its file checks only together with theirs.
    pub fn parts(&self) -> Vec<Self> {
        let mut places = vec![self.place];
        for next in 0.. {
            let Some(&whole) = places.get(next) else { break };
            for hash in self.known[whole].sealed().parts() {
                let place = self.known.iter().position(|part| part.sealed().hash() == hash);
                places.extend(place.filter(|place| !places.contains(place)));
            }
        }
        places[1..].iter().map(|&place| Self::among(self.known.clone(), place)).collect()
    }

    /// Who wins in a characteristic, 0 or a prime, over the fields that the claim names.
    ///
    /// There is none if the claim is silent on that characteristic, the ring is zero there, the winner depends on
    /// parameters, or the claim is not about one game. [`Verdict::winner`] says which.
    pub fn winner(&self, characteristic: u64) -> Option<Player> {
        self.verdict().winner(&Characteristic::new(characteristic)?).ok()
    }

    /// The Grundy value in a characteristic, 0 or a prime, if it is certified.
    pub fn grundy(&self, characteristic: u64) -> Option<u64> {
        self.verdict().grundy(&Characteristic::new(characteristic)?).ok().map(|value| value as u64)
    }

    /// Whether the claim leaves a case undecided, or is a shard of a theorem, or a question is [`Self::unanswered`].
    pub fn is_partial(&self) -> bool {
        self.verified().is_partial() || !self.unanswered().is_empty()
    }

    /// Whether it is one shard of a theorem.
    pub fn is_shard(&self) -> bool {
        matches!(self.verified().claim(), Claim::Classification(claim) if claim.shard.is_some())
    }

    /// The hash that the file carries, in hexadecimal.
    pub fn sha256(&self) -> &str {
        self.verified().sealed().hash()
    }

    /// The text of the certificate file.
    pub fn to_json(&self) -> String {
        layout::file_text(self.verified().sealed())
    }

    fn report(&self) -> Summary {
        Summary::of(self.verdict(), &self.asked)
    }

    /// The verdict on one line, with its fields and assumptions.
    pub fn line(&self) -> String {
        self.report().line()
    }

    /// The verdict in full, with a last line that names the certificate.
    pub fn signed(&self) -> String {
        let sheet = self.sheet();
        format!("{sheet}  {}{}", sheet.seal, self.sha256())
    }

    /// The same part by part.
    #[doc(hidden)]
    pub fn sheet(&self) -> Sheet {
        self.report().sheet()
    }

    /// The paper's tables, if it is their certificate.
    #[doc(hidden)]
    pub fn tables(&self) -> Option<String> {
        if let Statement::Paper(claim) = self.verdict().statement() { Some(tables::text(claim)) } else { None }
    }

    /// The verdict as the JSON object that the commands print.
    pub fn summary(&self) -> Value {
        serde_json::json!(self.report())
    }

    /// The verdict with the staircase or the board, for a notebook. If the engine is stopped, there is no picture.
    pub fn card(&self, engine: &Engine) -> Card {
        let games = self.ring().map_or_else(|| self.asked.games.clone(), |ring| vec![Subject::Ring(ring)]);
        let characteristic =
            if let Statement::Ring(ring) = self.verdict().statement() { ring.characteristic() } else { None };
        let grids = games.iter().flat_map(|game| engine.picture(game, characteristic.as_ref()));
        let grids: Vec<_> = grids.filter(|grid| !grid.is_cut).map(|grid| (grid.rows, grid.has_poison)).collect();
        Card::new(&self.sheet(), self.sha256(), &grids)
    }

    /// The proof for people.
    pub fn explain(&self, format: Format) -> Result<String, Error> {
        Ok(self.document(None, false)?.write(format))
    }

    /// The proof for people, before it is written in a format. `file` is where the certificate was read from.
    #[doc(hidden)]
    pub fn document(&self, file: Option<&str>, all_cases: bool) -> Result<Document, Error> {
        explain::explain(self.verified(), &self.known, file, all_cases)
    }
}

impl fmt::Display for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sheet().fmt(f)
    }
}

impl Verdict {
    /// On one line, as [`Certificate::line`] but with nothing of what was asked.
    pub fn line(&self) -> String {
        Summary::of(self, &Asked::default()).line()
    }

    /// Likewise as [`Certificate::summary`].
    pub fn json(&self) -> Value {
        serde_json::json!(Summary::of(self, &Asked::default()))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Summary::of(self, &Asked::default()).sheet().fmt(f)
    }
}
