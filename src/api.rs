//! The library: read a ring, prove who wins, check a certificate.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use ideal_chomp_checker::{Limits, Sealed, Verified};
use serde_json::Value;

use ideal_chomp_core::game::Characteristic;
use ideal_chomp_core::input;
use ideal_chomp_core::prove::{self, Prover};
use ideal_chomp_core::report::verdict::Verdict;

use crate::native::Native;
use crate::{Error, Player, store};

/// A ring as it was understood. It displays in the plain form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ring(input::ring::Ring);

impl fmt::Display for Ring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads a ring in any notation that the command line takes.
///
/// ```
/// assert_eq!(ideal_chomp::parse("K[x,y]/(x², xy², y³)")?.to_string(), "K[x,y]/(x^2, x*y^2, y^3)");
/// assert!(ideal_chomp::parse("GF(6)[x]/(x^2)").is_err());
/// # Ok::<(), ideal_chomp::Error>(())
/// ```
pub fn parse(text: &str) -> Result<Ring, Error> {
    parse_family(text, &[])
}

/// Reads a ring whose relations depend on elements of the field with these names.
///
/// ```
/// use ideal_chomp::{Options, parse_family, prove};
///
/// let family = parse_family("K[x,y]/(x^2-t*x, x*y, y^2)", &["t"])?;
/// let certificate = prove(&family, &Options::default())?;
/// assert!(certificate.to_string().contains("If t = 0: B wins"));
/// assert_eq!(certificate.winner(0), None);
/// # Ok::<(), ideal_chomp::Error>(())
/// ```
pub fn parse_family(text: &str, parameters: &[&str]) -> Result<Ring, Error> {
    let parameters: Vec<String> = parameters.iter().map(|&name| name.into()).collect();
    Ok(Ring(input::ring::parse(text, &parameters)?))
}

/// What to prove about a ring, beyond its winner in every characteristic.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Certify the Grundy value too.
    pub grundy: bool,
    /// Decide this characteristic only: 0 or a prime, in decimal digits.
    pub characteristic: Option<String>,
    /// Give up after this time.
    pub timeout: Option<Duration>,
}

/// Searches for a strategy, and has the checker verify it.
///
/// ```
/// use ideal_chomp::{Options, parse, prove};
///
/// let mut options = Options::default();
/// options.grundy = true;
/// let certificate = prove(&parse("K[x]/(x^5)")?, &options)?;
/// assert_eq!(certificate.grundy(0), Some(4));
/// # Ok::<(), ideal_chomp::Error>(())
/// ```
pub fn prove(ring: &Ring, options: &Options) -> Result<Certificate, Error> {
    let characteristic = options.characteristic.as_deref().map(str::parse::<Characteristic>).transpose();
    let characteristic = characteristic.map_err(|cause| Error::Input(cause.to_string()))?;
    let prover = Prover::new(&Limits::default(), Native::new(options.timeout).shared());
    prover.ring(&ring.0, &prove::Options { grundy: options.grundy, characteristic }).map(Certificate)
}

/// Verifies the text of a certificate that stands alone, as those from [`prove()`] do.
///
/// ```
/// use ideal_chomp::{Error, Options, check, parse, prove};
///
/// let text = prove(&parse("R13")?, &Options::default())?.to_json();
/// assert!(check(text.as_bytes()).is_ok());
/// assert!(matches!(check(text.replace("\"B\"", "\"A\"").as_bytes()), Err(Error::Rejected(_))));
/// # Ok::<(), ideal_chomp::Error>(())
/// ```
pub fn check(json: &[u8]) -> Result<Certificate, Error> {
    let limits = Limits::default();
    Ok(Certificate(Sealed::open(json, &limits)?.verify(&limits, &[])?))
}

/// Verifies a file. The parts of a theorem are looked for in its folder and in the folders directly inside that.
pub fn check_file(path: impl AsRef<Path>) -> Result<Certificate, Error> {
    store::collection::load(path.as_ref(), &Limits::default()).map(Certificate)
}

/// A certificate that the checker has accepted. It displays as its claim, its fields and its assumptions.
#[derive(Clone, Debug)]
pub struct Certificate(Verified);

impl Certificate {
    /// Who wins in a characteristic, 0 or a prime, over the fields that the claim names.
    ///
    /// There is none if the claim is silent on that characteristic, the ring is zero there, the winner depends on
    /// parameters, or the claim is not about one game.
    pub fn winner(&self, characteristic: u64) -> Option<Player> {
        match self.value("winner", characteristic)?.as_str()? {
            "A" => Some(Player::A),
            "B" => Some(Player::B),
            _ => None,
        }
    }

    /// The Grundy value in a characteristic, 0 or a prime, if it is certified.
    pub fn grundy(&self, characteristic: u64) -> Option<u64> {
        self.value("grundy", characteristic)?.as_u64()
    }

    /// Whether the claim leaves a case undecided, or is a shard of a theorem.
    pub fn is_partial(&self) -> bool {
        self.0.is_partial()
    }

    /// The hash that the file carries, in hexadecimal.
    pub fn sha256(&self) -> &str {
        self.0.sealed().hash()
    }

    /// The text of the certificate file.
    pub fn to_json(&self) -> String {
        let mut bytes = Vec::new();
        ideal_chomp_core::report::layout::write(&mut bytes, self.0.sealed())
            .expect("a certificate can be written to memory");
        String::from_utf8(bytes).expect("JSON is UTF-8")
    }

    fn value(&self, key: &str, characteristic: u64) -> Option<Value> {
        let (claim, p) = (Verdict::of(&self.0).statement.json, Characteristic::new(characteristic)?.to_string());
        if claim["characteristic"].as_str().is_some_and(|own| own != p) {
            return None;
        }
        match (claim["kind"].as_str()?, &claim[key]) {
            ("class", _) => None,
            (_, Value::Object(values)) => values.get(&p).or(values.get("otherwise")).cloned(),
            (_, value) => Some(value.clone()),
        }
    }
}

impl fmt::Display for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Verdict::with_moves(&self.0).fmt(f)
    }
}
