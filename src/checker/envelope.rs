//! The file: a certificate and the SHA-256 of its RFC 8785 canonical form.
//!
//! The hash finds accidents and names the parts of a theorem. It is never a reason to accept.

use std::io::Read;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::census::Census;
use crate::failure::{Checked, Failure, reject, require};
use crate::format::{Certificate, Claim, FORMAT, File, Lemma, Proof, released};
use crate::limits::{Limits, within};
use crate::migration::migrate;

/// A well-formed certificate with its hash. Nothing is known yet about its truth.
///
/// It serialises as the whole file, in the format in which it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sealed {
    file: File,
    /// What a file of format 1 said, and what the hash is of. Then `file` has the same in the present types.
    pub(crate) released: Option<released::File>,
    parts: Vec<String>,
    /// Bytes in the canonical form, which re-indenting a file does not change.
    pub(crate) size: usize,
}

impl Serialize for Sealed {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.released {
            Some(file) => file.serialize(serializer),
            None => self.file.serialize(serializer),
        }
    }
}

/// A file of either format.
enum Parsed {
    Present(File),
    Released(released::File),
}

impl Sealed {
    /// Hashes a claim and its proof.
    pub fn new(claim: Claim, proof: Proof) -> Result<Self, Failure> {
        let certificate = Certificate { format: FORMAT, claim, proof };
        let text = canonical(&certificate)?;
        Ok(Self::of(File { sha256: sha256(&text), certificate }, None, text.len()))
    }

    fn of(file: File, released: Option<released::File>, size: usize) -> Self {
        let cited = |lemma: &Lemma| if let Lemma::Cited(hash) = lemma { Some(hash.clone()) } else { None };
        let parts = match &file.certificate.proof {
            Proof::Parts(hashes) => hashes.clone(),
            Proof::Algebra(proof) => proof.lemmas.iter().filter_map(cited).collect(),
            _ => vec![],
        };
        Self { file, released, parts, size }
    }

    /// Reads a file and compares its hash.
    pub fn open(bytes: &[u8], limits: &Limits) -> Result<Self, Failure> {
        Self::compare(parse(bytes, limits)?)
    }

    /// Like [`Sealed::open`], but reads no more than the limit on file size, and does not keep the text.
    pub fn read(source: impl Read, limits: &Limits) -> Result<Self, Failure> {
        let mut bytes = Vec::new();
        let most = u64::try_from(limits.file_size.saturating_add(1)).unwrap_or(u64::MAX);
        source.take(most).read_to_end(&mut bytes).map_err(|error| Failure::Unreadable(error.to_string()))?;
        let parsed = parse(&bytes, limits)?;
        drop(bytes);
        Self::compare(parsed)
    }

    fn compare((parsed, census): (Parsed, Census)) -> Checked<Self> {
        let (text, hash) = match &parsed {
            Parsed::Present(file) => (canonical(&file.certificate)?, &file.sha256),
            Parsed::Released(file) => (canonical(&file.certificate)?, &file.sha256),
        };
        census.require_spelling_of(&Census::of(&text)).map_err(|failure| failure.at("malformed certificate"))?;
        require!(sha256(&text) == *hash, "the hash does not match the certificate: the file was changed or damaged");
        let size = text.len();
        drop(text);
        Ok(match parsed {
            Parsed::Present(file) => Self::of(file, None, size),
            Parsed::Released(old) => {
                let certificate = migrate(old.certificate.clone()).map_err(Failure::finished)?;
                Self::of(File { sha256: old.sha256.clone(), certificate }, Some(old), size)
            }
        })
    }

    /// The hash, in lower-case hexadecimal.
    pub fn hash(&self) -> &str {
        &self.file.sha256
    }

    /// The claim and its proof in the present types, with the number of the format that the file has.
    pub fn certificate(&self) -> &Certificate {
        &self.file.certificate
    }

    /// The hashes of the certificates that must be verified before this one.
    pub fn parts(&self) -> &[String] {
        &self.parts
    }
}

fn parse(bytes: &[u8], limits: &Limits) -> Checked<(Parsed, Census)> {
    within(bytes.len(), limits.file_size, "file size")?;
    let text = str::from_utf8(bytes).map_err(|error| Failure::Unreadable(format!("not text in UTF-8: {error}")))?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let census = Census::of(bytes);
    within(census.values(), limits.values, "values")?;
    let parsed = match stated_format(text) {
        Some(1) => serde_json::from_str(text).map(Parsed::Released),
        Some(FORMAT) | None => serde_json::from_str(text).map(Parsed::Present),
        Some(0) => reject!("there is no format 0"),
        Some(format) => {
            return Err(Failure::Unreadable(format!(
                "written by a newer version of ideal-chomp (format {format}; this one reads formats 1 to {FORMAT})"
            )));
        }
    };
    Ok((parsed.map_err(|error| diagnose(text, &error).finished())?, census))
}

fn sha256(text: &[u8]) -> String {
    format!("{:x}", Sha256::digest(text))
}

fn canonical(certificate: &impl Serialize) -> Checked<Vec<u8>> {
    serde_json_canonicalizer::to_vec(certificate).map_err(|error| Failure::Rejected(error.to_string()))
}

/// None only if the file is malformed in every format.
fn stated_format(text: &str) -> Option<u64> {
    #[derive(Deserialize)]
    struct Outside {
        certificate: Inside,
    }
    #[derive(Deserialize)]
    struct Inside {
        format: u64,
    }
    serde_json::from_str(text).ok().map(|file: Outside| file.certificate.format)
}

/// Tells a malformed file from one that is not JSON.
fn diagnose(text: &str, error: &serde_json::Error) -> Failure {
    match serde_json::from_str::<IgnoredAny>(text) {
        Ok(_) => Failure::Rejected(format!("malformed certificate: {error}")),
        Err(error) => Failure::Unreadable(format!("not JSON: {error}")),
    }
}
