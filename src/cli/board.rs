//! `board`: solves classical Chomp.

use std::path::PathBuf;
use std::time::Duration;

use ideal_chomp_core::api::format::Shard;
use ideal_chomp_core::api::{Limits, Options, Subject, rejoin};

use super::{Status, output, prove, values};
use crate::native::Native;
use crate::{Error, parse, store};

/// Solve classical Chomp: the winner and all winning first moves
#[derive(Clone, clap::Args)]
pub(super) struct Arguments {
    /// A bar 8x10, a box 2x3x4, row lengths 5,3,2, a monomial ideal 'K[x,y]/(x^4,x^2y,y^3)' or a Nim heap
    /// '*3'; several are a sum
    #[arg(value_name = "BOARD", required_unless_present_any = ["divisors", "file"])]
    boards: Vec<String>,
    /// Schuh's game on the divisors of N
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    divisors: Vec<u64>,
    /// Add the full game on this ring, with all its moves, to the sum
    #[arg(long = "ring", value_name = "RING", conflicts_with = "unchecked")]
    rings: Vec<String>,
    /// Also find the Grundy value, of the board and after each first move
    #[arg(long)]
    pub grundy: bool,
    /// Write the certificate to this file; with --file, write one for each line to this folder
    #[arg(long, value_name = "PATH")]
    pub out: Option<PathBuf>,
    /// Print a JSON object for each board, one a line
    #[arg(long)]
    pub json: bool,
    /// Search only: make no certificate and check nothing
    #[arg(long, conflicts_with = "out")]
    unchecked: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub timeout: Option<Duration>,
    /// Use a theorem only, with no search: stealing, or the strategy for a hook, two rows or a square
    #[arg(long, conflicts_with_all = ["unchecked", "rings", "ending"])]
    theorem: bool,
    /// A file with a board or a sum such as 2x3 + 3x4 on each line, or - for standard input
    #[arg(long, value_name = "BOARDS", conflicts_with_all = ["boards", "divisors", "rings", "unchecked", "theorem"])]
    pub file: Option<PathBuf>,
    /// Do only boards I, I + N, I + 2N, .. of the file
    #[arg(long, value_name = "I/N", value_parser = values::shard, requires = "file", conflicts_with_all = ["boards", "divisors"])]
    pub shard: Option<Shard>,
    #[command(flatten)]
    pub sum: values::Sum,
}

pub(super) fn run(arguments: &Arguments, limits: &Limits) -> Result<Status, Error> {
    if arguments.file.is_some() {
        return prove::run(&prove::Arguments::for_boards(arguments), limits);
    }
    output::require_writable(arguments.out.as_deref())?;
    let engine = Native::new(arguments.timeout).showing_progress().engine(limits);
    let texts = rejoin(&arguments.boards);
    let boards = texts.iter().map(|text| engine.read_board(text));
    let divisors = arguments.divisors.iter().map(|&n| Subject::divisors(n));
    let rings = arguments.rings.iter().map(|text| parse(text).map(Subject::Ring));
    let games = [arguments.sum.of(boards.chain(divisors).chain(rings))?];
    let ((text, json), status) = if arguments.unchecked {
        let answer = engine.unchecked(&games, arguments.grundy)?;
        ((answer.to_string(), answer.json()), Ok(Status::Verified))
    } else {
        let certificate = match arguments.theorem {
            true => engine.by_theorem(&games[0], arguments.grundy)?.drawn(),
            false => engine.prove(&games, &Options { grundy: arguments.grundy, ..Options::default() })?.drawn(),
        };
        arguments.out.iter().try_for_each(|path| store::save(path, certificate.verified()))?;
        let open = certificate.unanswered().values().next().cloned();
        ((certificate.signed(), certificate.summary()), open.map_or(Ok((&certificate).into()), Err))
    };
    // That clears the progress bar.
    drop(engine);
    output::print(if arguments.json { json.to_string() } else { text })?;
    status
}
