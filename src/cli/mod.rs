//! The command line: a file for each command.

mod board;
mod check;
mod explain;
mod export;
mod manual;
mod output;
mod play;
mod prove;
mod replay;
mod session;
#[cfg(unix)]
mod signals;
mod status;
mod theorem;
mod values;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::{Error, Limits};
use status::Status;

/// The searchers recurse as deep as a game is long.
const STACK_SIZE: usize = 64 << 20;

const EXIT_STATUSES: &str =
    "Exit status: 0 verified, 1 rejected, 2 bad usage or unreadable input, 3 a limit was hit or a case is undecided.";

/// Certified winning strategies for Ideal Chomp and classical Chomp
#[derive(Parser)]
#[command(name = "ideal-chomp", version, after_help = EXIT_STATUSES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Threads to use; the output does not depend on it [default: one for each core]
    #[arg(long, global = true, value_name = "N", display_order = 100, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Multiply the limits of the checker that are not fixed, and the memory of a search, by N
    #[arg(long, global = true, value_name = "N", display_order = 101, default_value = "1")]
    limits: NonZeroUsize,
}

#[derive(Subcommand)]
enum Command {
    Theorem(theorem::Arguments),
    Prove(prove::Arguments),
    Check(check::Arguments),
    Play(play::Arguments),
    Board(board::Arguments),
    Completions(manual::Completions),
    Man(manual::Pages),
    Export(export::Arguments),
    Explain(explain::Arguments),
    Replay(replay::Arguments),
}

impl Command {
    fn run(self, limits: &Limits) -> Result<Status, Error> {
        match self {
            Self::Theorem(arguments) => theorem::run(&arguments, limits),
            Self::Prove(arguments) => prove::run(&arguments, limits),
            Self::Board(arguments) => board::run(&arguments, limits),
            Self::Check(arguments) => check::run(&arguments, limits),
            Self::Play(arguments) => play::run(&arguments, limits),
            Self::Completions(arguments) => manual::completions(&arguments),
            Self::Man(arguments) => manual::pages(&arguments),
            Self::Export(arguments) => export::run(&arguments, limits),
            Self::Explain(arguments) => explain::run(&arguments, limits),
            Self::Replay(arguments) => replay::run(&arguments, limits),
        }
    }
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    let cli = Cli::parse_from(replay::with_negative_moves(std::env::args_os()));
    #[cfg(unix)]
    let ready = signals::finish_writes_first();
    #[cfg(not(unix))]
    let ready = Ok(());
    let outcome = ready.and_then(|()| {
        let threads = rayon::ThreadPoolBuilder::new().num_threads(cli.threads.map_or(0, usize::from));
        threads.stack_size(STACK_SIZE).build_global().map_err(|cause| Error::Input(format!("threads: {cause}")))?;
        rayon::scope(|_| cli.command.run(&Limits::default().times(cli.limits.get())))
    });
    outcome.unwrap_or_else(|error| output::complain(&error)).into()
}
