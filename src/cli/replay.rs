//! `replay`: judges the moves of a game, one by one.

use std::ffi::OsString;
use std::time::Duration;

use ideal_chomp_checker::Limits;

use super::{Status, output, values};
use crate::Error;
use crate::native::Native;
use ideal_chomp_core::game::Characteristic;
use ideal_chomp_core::input::ring;
use ideal_chomp_core::play::certificate::Referee;
use ideal_chomp_core::play::position::{Position, Refusal};
use ideal_chomp_core::play::replay::Replay;

/// Judge a game: whether each move is legal, who wins from there, and the first mistake
#[derive(clap::Args)]
#[command(after_help = "Example: ideal-chomp replay 'K[x,y]' 'x^2' 'x(y-1)+(y-2)' 'y-2'\n\n\
                        The exit status is 1 if a move is illegal, and 0 if all are legal.")]
pub(super) struct Arguments {
    /// The ring, in quotes
    ring: String,
    /// The moves, A's first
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
    let ring = ring::parse(&arguments.ring, &[])?;
    let mut start = Position::new(&ring, arguments.characteristic.as_ref().map(Characteristic::to_string).as_deref())?;
    for root in &arguments.roots {
        let known = start.polynomials.field.root_names().len();
        let note = start.adjoin(root).map_err(|refusal| Error::from(refusal).at("--root"))?;
        if start.polynomials.field.root_names().len() == known {
            return Err(Error::Input(format!("--root: this names nothing new. {note}")));
        }
    }
    let read = |(number, typed): (usize, &String)| {
        start.read(typed.trim()).map_err(|refusal: Refusal| Error::from(refusal).at(format_args!("move {number}")))
    };
    let moves = (1..).zip(&arguments.moves).map(read).collect::<Result<Vec<_>, _>>()?;
    let timeout = Some(arguments.timeout);
    let referee = (!arguments.no_verdicts).then(|| Referee::new(limits, move || Native::new(timeout).shared()));
    let replay = Replay::of(&ring, start, &moves, referee.as_ref())?;
    if arguments.json {
        output::print(replay.json())?;
    } else {
        output::print(&replay)?;
    }
    Ok(if replay.illegal.is_some() { Status::Rejected } else { Status::Verified })
}
