//! The file: a certificate and the SHA-256 of its RFC 8785 canonical form.
//!
//! The hash finds accidents and names the parts of a theorem. It is never a reason to accept.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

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
        let sha256 = format!("{:x}", Sha256::digest(&text));
        Ok(Self { file: File { sha256, certificate }, size: text.len() })
    }

    /// Reads a file and compares its hash.
    pub fn open(bytes: &[u8], limits: &Limits) -> Result<Self, Failure> {
        within(bytes.len(), limits.file_size, "file size")?;
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let File { sha256, certificate } = serde_json::from_slice(bytes).map_err(|error| diagnose(bytes, &error))?;
        require_format(certificate.format)?;
        let sealed = Self::new(certificate.claim, certificate.proof)?;
        require!(sealed.hash() == sha256, "the hash does not match the certificate: the file was changed or damaged");
        Ok(sealed)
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

fn canonical(value: &impl Serialize) -> Checked<Vec<u8>> {
    serde_json_canonicalizer::to_vec(value).map_err(|error| Failure::Rejected(error.to_string()))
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
fn diagnose(bytes: &[u8], error: &serde_json::Error) -> Failure {
    #[derive(Deserialize)]
    struct Outside {
        certificate: Inside,
    }
    #[derive(Deserialize)]
    struct Inside {
        format: u64,
    }
    match serde_json::from_slice(bytes).map(|file: Outside| require_format(file.certificate.format)) {
        Ok(Err(failure)) => failure,
        _ if error.is_data() => Failure::Rejected(format!("malformed certificate: {error}")),
        _ => Failure::Unreadable(format!("not JSON in UTF-8: {error}")),
    }
}
