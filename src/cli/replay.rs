//! `replay`: judges the moves of a game, one by one.

use std::ffi::OsString;
use std::time::Duration;

use ideal_chomp_core::api::{Characteristic, Engine, Limits, Record};

use super::{Status, output, values};
use crate::native::Native;
use crate::{Error, parse};

/// Judge a game: whether each move is legal, who wins from there, and the first mistake
#[derive(Clone, clap::Args)]
#[command(after_help = "Example: ideal-chomp replay 'K[x,y]' 'x^2' 'x(y-1)+(y-2)' 'y-2'\n\n\
                        The exit status is 1 if a move is illegal, and 0 if all are legal.")]
pub(super) struct Arguments {
    /// The ring, in quotes
    ring: String,
    /// The moves, A's first. What `prove --json` prints stands for its winning move
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// The characteristic of K: 0 or a prime [default: 0]
    #[arg(long = "char", value_name = "P")]
    characteristic: Option<Characteristic>,
    /// Name a root for the moves to use, by its polynomial in a new letter: 'a^2-2'. May be repeated
    #[arg(long = "root", value_name = "POLYNOMIAL")]
    roots: Vec<String>,
    /// Judge legality only, and do not search for who wins
    #[arg(long)]
    no_verdicts: bool,
    /// Leave a position undecided after searching for this long
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, default_value = "10")]
    timeout: Duration,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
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
    let Arguments { characteristic, roots, moves, timeout, .. } = arguments.clone();
    let engine = Engine::new(limits).with_hosts(move || Native::new(Some(timeout)).shared());
    let replay =
        engine.replay(&parse(&arguments.ring)?, &Record { characteristic, roots, moves }, !arguments.no_verdicts)?;
    if arguments.json {
        output::print(replay.json())?;
    } else {
        output::print(&replay)?;
    }
    Ok(if replay.is_legal() { Status::Verified } else { Status::Rejected })
}
