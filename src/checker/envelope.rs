//! The file: a certificate and the SHA-256 of its RFC 8785 canonical form.
//!
//! The hash finds accidents and names the parts of a theorem. It is never a reason to accept.

use std::io::Read;

use serde::Deserialize;
use serde::de::IgnoredAny;
use sha2::{Digest, Sha256};

use crate::census::Census;
use crate::failure::{Checked, Failure, require};
use crate::format::{Certificate, Claim, FORMAT, File, Proof};
use crate::limits::{Limits, within};

/// A well-formed certificate with its hash. Nothing is known yet about its truth.
#[derive(Clone, Debug)]
pub struct Sealed {
    pub(crate) file: File,
    /// Bytes in the canonical form, which re-indenting a file does not change.
    pub(crate) size: usize,
}

impl Sealed {
    /// Hashes a claim and its proof.
    pub fn new(claim: Claim, proof: Proof) -> Result<Self, Failure> {
        let certificate = Certificate { format: FORMAT, claim, proof };
        let text = canonical(&certificate)?;
        Ok(Self { file: File { sha256: sha256(&text), certificate }, size: text.len() })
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

    fn compare((file, census): (File, Census)) -> Checked<Self> {
        let text = canonical(&file.certificate)?;
        census.require_spelling_of(&Census::of(&text)).map_err(|failure| failure.at("malformed certificate"))?;
        require!(
            sha256(&text) == file.sha256,
            "the hash does not match the certificate: the file was changed or damaged"
        );
        Ok(Self { file, size: text.len() })
    }

    /// The hash, in lower-case hexadecimal.
    pub fn hash(&self) -> &str {
        &self.file.sha256
    }

    /// The whole file, to be written as JSON.
    pub fn file(&self) -> &File {
        &self.file
    }

    /// The hashes of the certificates that must be verified before this one.
    pub fn parts(&self) -> &[String] {
        match &self.file.certificate.proof {
            Proof::Parts(hashes) => hashes,
            _ => &[],
        }
    }
}

fn parse(bytes: &[u8], limits: &Limits) -> Checked<(File, Census)> {
    within(bytes.len(), limits.file_size, "file size")?;
    let text = str::from_utf8(bytes).map_err(|error| Failure::Unreadable(format!("not text in UTF-8: {error}")))?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let census = Census::of(bytes);
    within(census.values(), limits.values, "values")?;
    let file: File = serde_json::from_str(text).map_err(|error| diagnose(text, &error).finished())?;
    require_format(file.certificate.format)?;
    Ok((file, census))
}

fn sha256(text: &[u8]) -> String {
    format!("{:x}", Sha256::digest(text))
}

fn canonical(certificate: &Certificate) -> Checked<Vec<u8>> {
    serde_json_canonicalizer::to_vec(certificate).map_err(|error| Failure::Rejected(error.to_string()))
}

fn require_format(format: u64) -> Checked {
    if format > FORMAT {
        return Err(Failure::Unreadable(format!(
            "written by a newer version of ideal-chomp (format {format}; this one reads format {FORMAT})"
        )));
    }
    require!(format == FORMAT, "there is no format {format}");
    Ok(())
}

/// Tells a file of a newer format from a malformed one, and both from one that is not JSON.
fn diagnose(text: &str, error: &serde_json::Error) -> Failure {
    #[derive(Deserialize)]
    struct Outside {
        certificate: Inside,
    }
    #[derive(Deserialize)]
    struct Inside {
        format: u64,
    }
    if let Err(error) = serde_json::from_str::<IgnoredAny>(text) {
        return Failure::Unreadable(format!("not JSON: {error}"));
    }
    match serde_json::from_str(text).map(|file: Outside| require_format(file.certificate.format)) {
        Ok(Err(failure)) => failure,
        _ => Failure::Rejected(format!("malformed certificate: {error}")),
    }
}
