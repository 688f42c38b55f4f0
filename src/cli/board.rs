//! `board`: solves classical Chomp.

use std::path::PathBuf;
use std::time::Duration;

use ideal_chomp_core::api::{Engine, Limits, Options, Subject};
use ideal_chomp_core::input::board::rejoin;

use super::{Status, output, values};
use crate::native::Native;
use crate::{Error, parse, store};

/// Solve classical Chomp: the winner and all winning first moves
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A bar 8x10, a box 2x3x4, row lengths 5,3,2, or a monomial ideal 'K[x,y]/(x^4,x^2y,y^3)'; several are a sum
    #[arg(value_name = "BOARD", required_unless_present = "divisors")]
    boards: Vec<String>,
    /// Schuh's game on the divisors of N
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    divisors: Vec<u64>,
    /// Add the full game on this ring, with all its moves, to the sum
    #[arg(long = "ring", value_name = "RING", conflicts_with = "unchecked")]
    rings: Vec<String>,
    /// Also find the Grundy value, of the board and after each first move
    #[arg(long)]
    grundy: bool,
    /// Write the certificate to FILE
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Search only: make no certificate and check nothing
    #[arg(long, conflicts_with = "out")]
    unchecked: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
}

pub(super) fn run(arguments: &Arguments, limits: &Limits) -> Result<Status, Error> {
    output::require_writable(arguments.out.as_deref())?;
    let engine = Engine::new(limits).on(Native::new(arguments.timeout).showing_progress().shared());
    let texts = rejoin(&arguments.boards);
    let boards = texts.iter().map(|text| engine.read_board(text));
    let divisors = arguments.divisors.iter().map(|&n| Subject::divisors(n));
    let rings = arguments.rings.iter().map(|text| parse(text).map(Subject::Ring));
    let games = boards.chain(divisors).chain(rings).collect::<Result<Vec<_>, _>>()?;
    let ((text, json), status) = if arguments.unchecked {
        let answer = engine.unchecked(&games, arguments.grundy)?;
        ((answer.to_string(), answer.json()), Status::Verified)
    } else {
        let certificate = engine.prove(&games, &Options { grundy: arguments.grundy, ..Options::default() })?.drawn();
        arguments.out.iter().try_for_each(|path| store::save(path, certificate.verified()))?;
        ((certificate.signed(), certificate.summary()), certificate.verified().into())
    };
    // That clears the progress bar.
    drop(engine);
    output::print(if arguments.json { json.to_string() } else { text })?;
    Ok(status)
}
