//! `Theorem`: a claim that the kernel has verified by its own rules. Only this module can build one.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::claims::{class, classification, read, reduction, tables};
use crate::format::*;
use crate::rules::{Algebra, Kernel, Lemma};
use crate::*;

file_types! {
    /// Where the full checker reads more, the type `()` admits only `null`, and `[(); 0]` only `[]`.
    pub enum Claim {
        /// The ring is local, with this size and winner. If A wins, the move does.
        Ring { ring: Presentation, over: Over, cases: [Verdict; 1] },
        Reduction(ReductionClaim),
        Class(ClassClaim<()>),
        Classification(ClassificationClaim<(), ()>),
        Paper(PaperClaim),
    }

    pub enum Over {
        Fields { fields: Fields, characteristic: () },
    }

    pub struct Verdict {
        when: [(); 0],
        winner: Winner,
        grundy: (),
        rank: usize,
        hilbert: HilbertFunction,
        r#move: Option<Move>,
        moves: (),
    }

    struct Move {
        polynomial: Polynomial,
        chosen: [(); 0],
        such_that: [(); 0],
        effect: String,
    }

    enum Proof {
        Algebra(Algebra),
        /// The hashes of other certificates, in the order in which the claim needs them.
        Parts(Vec<String>),
    }
}

/// A true claim.
pub struct Theorem(Claim);

impl Theorem {
    pub fn claim(&self) -> &Claim {
        &self.0
    }

    /// Verifies a file, and each part that it names. `files` has their texts, by their hashes.
    pub fn verify(bytes: &[u8], files: &BTreeMap<String, Vec<u8>>, limits: &Limits) -> Checked<Self> {
        let file: File<Certificate<Claim, Proof>> = from_json(bytes, limits)?;
        require!(from_json::<Value>(bytes, limits)? == json!(file), "a value is not spelled as the format has it");
        let ((hash, text), Certificate { format, claim, proof }) = (hashed(&file.certificate)?, file.certificate);
        require!(hash == file.sha256, "the hash does not match the certificate");
        if format != FORMAT || !is_covered(&claim) {
            return Err(Failure::Unreadable("not covered: the format or the claim is not that of the theorem".into()));
        }
        let repeats = matches!(&proof, Proof::Parts(hashes) if BTreeSet::from_iter(hashes).len() < hashes.len());
        require!(!repeats, "a part is named twice");
        let meter = Meter::new(limits, text.len(), &|| false);
        let part = |hash: &String| match files.get(hash) {
            Some(bytes) => Self::verify(bytes, &BTreeMap::new(), limits).map_err(|failure| failure.at(hash)),
            None => Err(Failure::Unreadable(format!("no file has the hash {hash}"))),
        };
        let parts = |hashes: &[String]| hashes.iter().map(|hash| Ok(part(hash)?.0)).collect::<Checked<Vec<_>>>();
        match (&claim, &proof) {
            (Claim::Ring { ring, over: Over::Fields { fields, .. }, cases: [verdict] }, Proof::Algebra(proof)) => {
                walk(proof, *fields, &meter, |walk| row(walk, ring, verdict))
            }
            (Claim::Reduction(it), Proof::Algebra(proof)) => walk(proof, it.fields, &meter, |walk| reduction(walk, it)),
            (Claim::Class(it), Proof::Algebra(proof)) => walk(proof, it.fields, &meter, |walk| class(walk, &it.class)),
            (Claim::Classification(it), Proof::Parts(hashes)) => {
                let (needed, parts) = (hilbert_functions(it.rank, &meter)?, parts(hashes)?);
                let proved = parts.iter().map(|part| if let Claim::Class(it) = part { Some(&it.class) } else { None });
                classification(&needed, &it.classes, &proved.collect::<Vec<_>>())
            }
            (Claim::Paper(it), Proof::Parts(hashes)) => tables(it, &parts(hashes)?, proves_row, as_reduction),
            _ => reject!("the proof is of another kind than the claim"),
        }?;
        Ok(Self(claim))
    }
}

/// Each value takes a byte, so the limit on values bounds the memory.
pub fn from_json<T: serde::de::DeserializeOwned>(bytes: &[u8], limits: &Limits) -> Checked<T> {
    within(bytes.len(), limits.values, "bytes")?;
    let read = serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes));
    read.map_err(|error| Failure::Unreadable(format!("not covered: {error}")))
}

/// The RFC 8785 canonical form, after its SHA-256. A hash finds accidents and names parts. It is no reason to accept.
pub fn hashed(certificate: &impl serde::Serialize) -> Checked<(String, Vec<u8>)> {
    let text = serde_json_canonicalizer::to_vec(certificate).map_err(|error| Failure::Rejected(error.to_string()))?;
    Ok((format!("{:x}", Sha256::digest(&text)), text))
}

fn is_covered(claim: &Claim) -> bool {
    match claim {
        Claim::Ring { ring, .. } if !ring.parameters.is_empty() => false,
        Claim::Ring { cases: [Verdict { winner: Winner::A, r#move: Some(played), .. }], .. } => played.effect == "wins",
        Claim::Ring { cases: [verdict], .. } => verdict.winner == Winner::B && verdict.r#move.is_none(),
        Claim::Class(it) => it.quotients.is_empty() && it.class.rings.iter().all(|ring| ring.characteristic.is_none()),
        Claim::Classification(it) => it.rank > 0 && it.classes.iter().all(|it| it.winner != ClassWinner::Undecided),
        Claim::Reduction(_) | Claim::Paper(_) => true,
    }
}

/// Checks the lemmas, and then the goals that the function sets.
fn walk(proof: &Algebra, fields: Fields, meter: &Meter, goals: impl Fn(&mut Walk<Kernel>) -> Checked) -> Checked {
    let mut walk = Walk::new(proof, fields, meter, |walk, index, lemma| match lemma {
        Lemma::Position(lemma) => walk.position_lemma(index, lemma),
        Lemma::Cover(lemma) => walk.cover_lemma(lemma),
    })?;
    goals(&mut walk).and_then(|()| walk.finish())
}

/// The ring is a loss; or else a move lowers its rank, and leaves a loss.
fn row(walk: &mut Walk<Kernel>, ring: &Presentation, Verdict { rank, hilbert, r#move, .. }: &Verdict) -> Checked {
    let (whole, size) = (read(ring, None, walk.meter)?, Measure::exactly(*rank, Some(hilbert.clone())));
    let loss = Goal::Outcome(Outcome::Loss);
    let Some(played) = r#move else { return walk.prove(walk.context(), Case::on_ring(whole, size, loss)) };
    require!(*rank > 0, "a game needs a positive rank");
    walk.prove(walk.context(), Case::on_ring(whole, size, Goal::Nothing))?;
    let smaller = Measure { most: Some(rank - 1), ..Measure::default() };
    walk.prove(walk.context(), Case::on_ring(read(ring, Some(&played.polynomial), walk.meter)?, smaller, loss))
}

fn proves_row(part: &Claim, row: &PaperRow) -> bool {
    let Claim::Ring { ring, cases: [verdict], .. } = part else { return false };
    (ring, verdict.winner, &verdict.hilbert) == (&row.ring, row.winner, &row.hilbert)
}

fn as_reduction(part: &Claim) -> Option<&ReductionClaim> {
    if let Claim::Reduction(claim) = part { Some(claim) } else { None }
}
