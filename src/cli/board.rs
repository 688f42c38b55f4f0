//! `board`: solves classical Chomp.

use std::path::PathBuf;
use std::time::Duration;

use ideal_chomp_checker::format::{BoardClaim, Claim};
use ideal_chomp_checker::{Limits, Verified};

use super::{Status, output, values};
use crate::native::Native;
use crate::{Error, store};
use ideal_chomp_core::game::board::Board;
use ideal_chomp_core::input::board::{self as input, Labels, Typed};
use ideal_chomp_core::input::ring::{self, Ring};
use ideal_chomp_core::prove::{Options, Prover};
use ideal_chomp_core::report::board as report;
use ideal_chomp_core::report::verdict::{Statement, Verdict};

const UNCHECKED: &str = "UNCHECKED: this is the search's own answer, and the checker has not seen it.";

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

struct Named {
    board: Board,
    labels: Labels,
    /// The ring whose staircase it is.
    ring: Option<Ring>,
}

pub(super) fn run(arguments: &Arguments, limits: &Limits) -> Result<Status, Error> {
    output::require_writable(arguments.out.as_deref())?;
    let prover = Prover::new(limits, Native::new(arguments.timeout).showing_progress().shared());
    let mut boards = Vec::new();
    for text in input::rejoin(&arguments.boards) {
        boards.push(prover.run(|| read(&text))?);
    }
    for &n in &arguments.divisors {
        let (board, labels) = input::divisors(n)?;
        boards.push(Named { board, labels, ring: None });
    }
    match (&boards[..], &arguments.rings[..]) {
        ([board], []) => single(board, arguments, prover),
        _ if arguments.unchecked => unchecked_sum(&boards, arguments, prover),
        _ => sum(&boards, arguments, prover),
    }
}

fn read(text: &str) -> Result<Named, Error> {
    match input::parse(text).transpose()? {
        Some(Typed::Finite(board)) => Ok(Named { board, labels: Labels::Coordinates, ring: None }),
        Some(Typed::Infinite(_)) => Err(infinite()),
        None => {
            let ring = input::ring(text)?;
            let other = || {
                Error::Input(format!(
                    "{ring} is not given by monomials; `prove` decides the full game on it, and --ring adds that to a sum"
                ))
            };
            let (board, labels) = input::staircase(&ring).ok_or_else(other)??;
            Ok(Named { board, labels, ring: Some(ring) })
        }
    }
}

pub(super) fn infinite() -> Error {
    Error::Undecided(
        "an infinite board has no certificate; `play` knows the cited strategies for 2 × ω and ω × ω".into(),
    )
}

impl Named {
    fn statement(&self, claim: &BoardClaim) -> Statement {
        let mut statement = report::statement(claim, &self.labels);
        if let Some(ring) = &self.ring {
            statement.subject = format!("{ring}, with monomial moves only");
        }
        statement.details =
            report::drawing(&self.board, &self.labels, claim, &claim.moves).lines().map(String::from).collect();
        statement
    }

    fn summand<'a>(&'a self, claim: &'a BoardClaim) -> report::sum::Summand<'a> {
        report::sum::Summand { board: &self.board, labels: &self.labels, claim, statement: self.statement(claim) }
    }
}

fn single(named: &Named, arguments: &Arguments, prover: Prover) -> Result<Status, Error> {
    if arguments.unchecked {
        let claim = prover.unchecked_board(&named.board, arguments.grundy)?;
        drop(prover);
        return print_unchecked(named.statement(&claim), arguments);
    }
    let verified = prover.board(&named.board, arguments.grundy)?;
    drop(prover);
    let mut verdict = Verdict::of(&verified);
    if let Claim::Board(claim) = verified.claim() {
        verdict.statement = named.statement(claim);
    }
    print_verified(&verified, &verdict, arguments)
}

fn sum(boards: &[Named], arguments: &Arguments, prover: Prover) -> Result<Status, Error> {
    let rings = arguments.rings.iter().map(|text| ring::parse(text, &[])).collect::<Result<Vec<_>, _>>()?;
    let mut games = boards.iter().map(|named| prover.board_summand(&named.board)).collect::<Result<Vec<_>, _>>()?;
    for ring in &rings {
        games.push(prover.summand(ring, &Options::default())?);
    }
    let verified = prover.add(games)?;
    drop(prover);
    let mut verdict = Verdict::of(&verified);
    if let Claim::Sum(sum) = verified.claim() {
        let summands = boards.iter().zip(&sum.games).filter_map(|(named, game)| match game {
            Claim::Board(claim) => Some(named.summand(claim)),
            _ => None,
        });
        let total = if let [case] = &sum.cases[..] { case.grundy } else { None };
        report::sum::add_boards(&mut verdict.statement, summands.collect(), total);
    }
    print_verified(&verified, &verdict, arguments)
}

fn unchecked_sum(boards: &[Named], arguments: &Arguments, prover: Prover) -> Result<Status, Error> {
    let claims =
        boards.iter().map(|named| prover.unchecked_board(&named.board, true)).collect::<Result<Vec<_>, _>>()?;
    drop(prover);
    let summands = boards.iter().zip(&claims).map(|(named, claim)| named.summand(claim));
    print_unchecked(report::sum::of_boards(summands.collect()), arguments)
}

fn print_verified(verified: &Verified, verdict: &Verdict, arguments: &Arguments) -> Result<Status, Error> {
    if let Some(path) = &arguments.out {
        store::save(path, verified)?;
    }
    output::print(match arguments.json {
        true => verdict.json().to_string(),
        false => format!("{verdict}  Verified by the checker. Certificate: sha256 {}", verified.sealed().hash()),
    })?;
    Ok(verified.into())
}

fn print_unchecked(statement: Statement, arguments: &Arguments) -> Result<Status, Error> {
    let Statement { subject, result, details, mut json, .. } = statement;
    json["status"] = "unchecked".into();
    output::print(match arguments.json {
        true => json.to_string(),
        false => format!("{subject}: {result}.\n  {}\n  {UNCHECKED}", details.join("\n  ")),
    })?;
    Ok(Status::Verified)
}
