//! `play`: a game against the machine, at a terminal or from a pipe.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ideal_chomp_core::api::{Characteristic, Engine, Limits, Player, Subject, rejoin};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::session::Session;
use super::{Status, output, values};
use crate::Error;
use crate::native::Native;

const RING_TIMEOUT: Duration = Duration::from_secs(10);

/// Play against the machine, which takes its winning moves from a verified certificate
#[derive(clap::Args)]
#[command(after_help = "Example: ideal-chomp play R13\n\nIn a game, type a move, or hint, undo, show, help or quit.")]
pub(super) struct Arguments {
    /// A ring such as 'K[x,y]/(x^2, xy^2, y^3)', 'K[x,y]' or Z, a board such as 8x10 or 2xomega, or a
    /// Nim heap such as '*3'. Several are a sum
    #[arg(value_name = "RING|BOARD", required_unless_present = "divisors")]
    games: Vec<String>,
    /// Allow only monomials as moves, on a ring given by monomials
    #[arg(long)]
    monomial: bool,
    /// Schuh's game on the divisors of N
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    divisors: Vec<u64>,
    /// Your side; A moves first [default: the side that loses against best play]
    #[arg(long, ignore_case = true, value_parser = sides())]
    side: Option<Player>,
    /// The characteristic of K: 0 or a prime [default: 0]
    #[arg(long = "char", value_name = "P")]
    characteristic: Option<Characteristic>,
    /// How long the machine may take over one move or hint [default: 10 on a ring, no limit on a board]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    sum: values::Sum,
}

fn sides() -> impl TypedValueParser<Value = Player> {
    PossibleValuesParser::new(["A", "B"]).map(|side| if side.eq_ignore_ascii_case("A") { Player::A } else { Player::B })
}

pub(super) fn run(arguments: &Arguments, limits: &Limits) -> Result<Status, Error> {
    let (texts, timeout) = (rejoin(&arguments.games), arguments.timeout);
    let reader = Native::new(timeout).engine(limits);
    let read = |text: &String| if arguments.monomial { reader.read_board(text) } else { reader.read(text, &[]) };
    let subject =
        arguments.sum.of(texts.iter().map(read).chain(arguments.divisors.iter().map(|&n| Subject::divisors(n))))?;
    let is_ring = subject.has_ring();
    if !is_ring && arguments.characteristic.is_some() {
        return Err(Error::Input("a board has no --char".into()));
    }
    let interrupted = Arc::new(AtomicBool::new(false));
    let flag = interrupted.clone();
    let engine = Engine::new(limits).with_hosts(move || {
        let host = match is_ring {
            true => Native::new(Some(timeout.unwrap_or(RING_TIMEOUT))),
            false => Native::new(timeout).showing_progress(),
        };
        host.cancelled_by(flag.clone()).shared()
    });
    let game = engine.game(&subject, arguments.characteristic.as_ref())?;
    let mut session = Session::new(game, arguments.side, interrupted.clone());
    if matches!(subject, Subject::Ring(_)) {
        output::print(&subject)?;
    }
    if io::stdin().is_terminal() {
        let mut editor = DefaultEditor::new().map_err(unreadable)?;
        session.run(&mut |prompt| {
            // Until the first prompt there is no game to come back to, and Ctrl-C ends the process.
            #[cfg(unix)]
            super::signals::interrupt_by(interrupted.clone());
            from_terminal(&mut editor, prompt)
        })?;
    } else {
        session.run(&mut from_pipe)?;
    }
    Ok(Status::Verified)
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::Input(format!("cannot read standard input: {cause}"))
}

fn from_terminal(editor: &mut DefaultEditor, prompt: &str) -> Result<Option<String>, Error> {
    match editor.readline(prompt) {
        Ok(line) => editor.add_history_entry(&line).map(|_| Some(line)).map_err(unreadable),
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
        Err(cause) => Err(unreadable(cause)),
    }
}

/// Shows the line after the prompt, so that the output reads like a game at a terminal.
fn from_pipe(prompt: &str) -> Result<Option<String>, Error> {
    let line = io::stdin().lines().next().transpose().map_err(unreadable)?;
    line.iter().try_for_each(|line| output::print(format_args!("{prompt}{line}")))?;
    Ok(line)
}
