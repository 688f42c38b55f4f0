//! `replay`: judges the moves of a game, one by one.

use std::ffi::OsString;
use std::time::Duration;

use ideal_chomp_core::api::{Characteristic, Engine, Limits, Record, Subject};

use super::{Status, output, values};
use crate::Error;
use crate::native::Native;

/// Judge a game: whether each move is legal, who wins from there, and the first mistake
#[derive(Clone, clap::Args)]
#[command(after_help = "Example: ideal-chomp replay 'K[x,y]' 'x^2' 'x(y-1)+(y-2)' 'y-2'\n\n\
                        The exit status is 1 if a move is illegal, and 0 if all are legal.")]
pub(super) struct Arguments {
    /// A ring in quotes, a board such as 3x4, or a sum such as '2x3 + R7 + *3', whose moves read '1: 2,3'
    #[arg(required_unless_present = "divisors")]
    game: Option<String>,
    /// The moves, A's first. On a ring, what `prove --json` prints stands for its winning move
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// The characteristic of K: 0 or a prime [default: 0]
    #[arg(long = "char", value_name = "P")]
    characteristic: Option<Characteristic>,
    /// Name a root for the moves to use, by its polynomial in a new letter: 'a^2-2'. Over RR it is the greatest
    /// real root. May be repeated
    #[arg(long = "root", value_name = "POLYNOMIAL")]
    roots: Vec<String>,
    /// Judge legality only, and do not search for who wins
    #[arg(long)]
    no_verdicts: bool,
    /// The time for each move, and for each verdict; a position with none by then is undecided
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, default_value = "10")]
    timeout: Duration,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Allow only monomials as moves, on a ring given by monomials
    #[arg(long, conflicts_with = "divisors")]
    monomial: bool,
    /// Schuh's game on the divisors of N, in place of GAME
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    divisors: Option<u64>,
    #[command(flatten)]
    sum: values::Sum,
}

/// After `replay`, a word such as `-x` is a move, and no option but `-h` has one dash. A leading space tells clap so.
pub(super) fn with_negative_moves(words: impl Iterator<Item = OsString>) -> impl Iterator<Item = OsString> {
    words.scan(false, |is_replay, word| {
        *is_replay |= word == "replay";
        Some(match word.to_str() {
            Some(text) if *is_replay && text.starts_with('-') && !text.starts_with("--") && text != "-h" => {
                format!(" {text}").into()
            }
            _ => word,
        })
    })
}

pub(super) fn run(arguments: &Arguments, limits: &Limits) -> Result<Status, Error> {
    let Arguments { characteristic, roots, game, mut moves, timeout, .. } = arguments.clone();
    let engine = Engine::new(limits).with_hosts(move || Native::new(Some(timeout)).shared());
    let text = game.as_deref().unwrap_or_default();
    let subject = match arguments.divisors {
        Some(n) => Subject::divisors(n).inspect(|_| drop(moves.splice(..0, game.clone()))),
        None if arguments.monomial => engine.read_board(text),
        None => engine.read(text, &[]),
    };
    let subject = arguments.sum.of([subject].into_iter())?;
    let replay = engine.replay(&subject, &Record { characteristic, roots, moves }, !arguments.no_verdicts)?;
    output::print(if arguments.json { replay.json().to_string() } else { replay.to_string() })?;
    Ok(if replay.is_legal() { Status::Verified } else { Status::Rejected })
}
