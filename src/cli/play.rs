//! `play`: a game against the machine, at a terminal or from a pipe.

use std::io::{self, IsTerminal};
use std::time::Duration;

use ideal_chomp_checker::Limits;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::{Status, output, values};
use crate::Error;
use crate::native::Native;
use ideal_chomp_core::game::Characteristic;
use ideal_chomp_core::game::board::Table;
use ideal_chomp_core::input::board::{self, Labels, Typed};
use ideal_chomp_core::input::ring;
use ideal_chomp_core::play::Game;
use ideal_chomp_core::play::board::{BoardGame, InfiniteGame};
use ideal_chomp_core::play::certificate::Referee;
use ideal_chomp_core::play::position::Position;
use ideal_chomp_core::play::ring::RingGame;
use ideal_chomp_core::play::session::{Session, Side};
use ideal_chomp_core::prove::Prover;

const RING_TIMEOUT: Duration = Duration::from_secs(10);

/// Play against the machine, which takes its winning moves from a verified certificate
#[derive(clap::Args)]
#[command(after_help = "Example: ideal-chomp play R13\n\nIn a game, type a move, or hint, undo, show, help or quit.")]
pub(super) struct Arguments {
    /// A ring such as 'K[x,y]/(x^2, xy^2, y^3)', 'K[x,y]' or Z, or a board such as 8x10 or 2xomega
    #[arg(value_name = "RING|BOARD", required_unless_present = "divisors")]
    game: Option<String>,
    /// Allow only monomials as moves, on a ring given by monomials
    #[arg(long, conflicts_with = "divisors")]
    monomial: bool,
    /// Schuh's game on the divisors of N
    #[arg(long, value_name = "N", conflicts_with = "game", value_parser = clap::value_parser!(u64).range(1..))]
    divisors: Option<u64>,
    /// Your side; A moves first [default: the side that loses against best play]
    #[arg(long, value_enum, ignore_case = true)]
    side: Option<Side>,
    /// The characteristic of K: 0 or a prime [default: 0]
    #[arg(long = "char", value_name = "P")]
    characteristic: Option<Characteristic>,
    /// How long the machine may search for one certificate [default: 10 on a ring, no limit on a board]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
}

pub(super) fn run(arguments: &Arguments, limits: &Limits) -> Result<Status, Error> {
    let timeout = arguments.timeout;
    let referee = Referee::new(limits, move || Native::new(Some(timeout.unwrap_or(RING_TIMEOUT))).shared());
    let mut game: Box<dyn Game> = match on_board(arguments, limits)? {
        Some(_) if arguments.characteristic.is_some() => return Err(Error::Input("a board has no --char".into())),
        Some(game) => game,
        None => start(arguments, &referee)?,
    };
    let print = &mut output::print;
    let mut session = Session::new(game.as_mut(), arguments.side, print);
    if io::stdin().is_terminal() {
        let mut editor = DefaultEditor::new().map_err(unreadable)?;
        session.run(&mut |prompt| from_terminal(&mut editor, prompt))?;
    } else {
        session.run(&mut from_pipe)?;
    }
    Ok(Status::Verified)
}

/// `None` if the game is on a ring, with all its moves.
fn on_board(arguments: &Arguments, limits: &Limits) -> Result<Option<Box<dyn Game>>, Error> {
    let text = arguments.game.as_deref().unwrap_or_default();
    let (board, labels) = match (arguments.divisors, board::parse(text)) {
        (Some(n), _) => board::divisors(n)?,
        (_, Some(typed)) => match typed? {
            Typed::Finite(board) => (board, Labels::Coordinates),
            Typed::Infinite(board) => return Ok(Some(Box::new(InfiniteGame::new(board)))),
        },
        _ if arguments.monomial => {
            let ring = board::ring(text)?;
            board::staircase(&ring).ok_or_else(|| Error::Input(format!("{ring} is not given by monomials")))??
        }
        _ => return Ok(None),
    };
    let prover = Prover::new(limits, Native::new(arguments.timeout).showing_progress().shared());
    let table = Table::new(&prover.board(&board, false)?).expect("the solver has numbered this board");
    Ok(Some(Box::new(BoardGame::new(table, labels))))
}

fn start<'a>(arguments: &Arguments, referee: &'a Referee) -> Result<Box<dyn Game + 'a>, Error> {
    let ring = ring::parse(arguments.game.as_deref().unwrap_or_default(), &[])?;
    let position = Position::new(&ring, arguments.characteristic.as_ref().map(Characteristic::to_string).as_deref())?;
    let game = RingGame::new(position, referee)?;
    output::print(&ring)?;
    Ok(Box::new(game))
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
