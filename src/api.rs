//! The library: the core's engine on this machine's clock, threads and files.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use ideal_chomp_core::api;

use crate::native::Native;
use crate::store::collection;
use crate::{Certificate, Characteristic, Engine, Error, Game, Limits, Ring, Subject};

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
    Ok(api::parse_ring(text, &parameters)?)
}

/// What to prove beyond the winner in every characteristic, and at what cost.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Certify the Grundy value too.
    pub grundy: bool,
    /// Decide this characteristic only: 0 or a prime, in decimal digits.
    pub characteristic: Option<String>,
    /// Certify what this first move leaves.
    pub first_move: Option<String>,
    /// Certify every winning first move too.
    pub moves: bool,
    /// Give up after this time.
    pub timeout: Option<Duration>,
    /// Give up as soon as this is set, from any thread.
    pub cancelled: Arc<AtomicBool>,
    /// What a certificate may cost the checker.
    pub limits: Limits,
}

impl Options {
    /// An engine with these limits, time-out and flag, and all cores. It keeps lemmas from one call to the next.
    ///
    /// ```
    /// use ideal_chomp::{Options, Record, Subject};
    ///
    /// let record = Record { moves: vec!["x^2".into(), "x".into()], ..Record::default() };
    /// let replay = Options::default().engine().replay(&Subject::parse("K[x]/(x^3)", &[])?, &record, true)?;
    /// assert_eq!(replay.first_mistake(), Some(1));
    /// # Ok::<(), ideal_chomp::Error>(())
    /// ```
    pub fn engine(&self) -> Engine {
        let (timeout, cancelled) = (self.timeout, self.cancelled.clone());
        Engine::new(&self.limits).with_hosts(move || Native::new(timeout).cancelled_by(cancelled.clone()).shared())
    }

    /// Like [`check_file()`], with these limits, time-out and flag.
    pub fn check_file(&self, path: impl AsRef<Path>) -> Result<Certificate, Error> {
        let (_, mut checked) = collection::check(&self.engine(), &[path.as_ref().into()]);
        checked.files.swap_remove(0).map_err(|error| error.at(path.as_ref().display()))
    }

    /// What these options ask of [`Engine::prove`].
    pub fn request(&self) -> Result<api::Options, Error> {
        let characteristic = self.characteristic.as_deref().map(str::parse::<Characteristic>).transpose();
        let characteristic = characteristic.map_err(|cause| Error::Input(cause.to_string()))?;
        Ok(api::Options { grundy: self.grundy, characteristic, moves: self.moves, played: self.first_move.clone() })
    }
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
    decide(&[Subject::Ring(ring.clone())], options)
}

/// Like [`prove()`], for a ring, a board, or the sum of several.
///
/// ```
/// use ideal_chomp::{Options, Player, Subject, decide};
///
/// let games = [Subject::board("2x2")?, Subject::parse("K[x]/(x^3)", &[])?];
/// assert_eq!(decide(&games[..1], &Options::default())?.winner(0), Some(Player::A));
/// assert_eq!(decide(&games, &Options::default())?.winner(0), Some(Player::B));
/// # Ok::<(), ideal_chomp::Error>(())
/// ```
pub fn decide(games: &[Subject], options: &Options) -> Result<Certificate, Error> {
    options.engine().prove(games, &options.request()?)
}

/// Starts a game. The time-out holds for each position that the machine is asked about.
///
/// ```
/// use ideal_chomp::{Options, Player, Subject, play};
///
/// let mut game = play(&Subject::parse("K[x]/(x^3)", &[])?, &Options::default())?;
/// game.enter("x^2")?;
/// let advice = game.advice().unwrap();
/// assert_eq!(game.play(&advice.r#move)?, "x");
/// game.enter("1")?;
/// assert_eq!(game.winner(), Some(Player::B));
/// assert_eq!(game.first_mistake().unwrap().better.as_deref(), Some("x"));
/// # Ok::<(), ideal_chomp::Error>(())
/// ```
pub fn play(subject: &Subject, options: &Options) -> Result<Game, Error> {
    options.engine().game(subject, options.request()?.characteristic.as_ref())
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
    Options::default().engine().check(json)
}

/// Verifies a file. The parts of a theorem are looked for in its folder and in the folders directly inside that.
pub fn check_file(path: impl AsRef<Path>) -> Result<Certificate, Error> {
    Options::default().check_file(path)
}
