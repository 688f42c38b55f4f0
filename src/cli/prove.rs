//! `prove`: one ring, a sum of games, or a file of rings.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use ideal_chomp_core::api::format::Shard;
use ideal_chomp_core::api::{Certificate, Characteristic, Engine, Limits, Options, share};
use serde_json::{Value, json};

use super::{Status, output, values};
use crate::batch::{self, Line};
use crate::native::Native;
use crate::store::lines::LineFolder;
use crate::{Error, store};

/// Decide who wins on a ring, or on a sum of games, and certify it
#[derive(Default, clap::Args)]
#[command(after_help = "Example: ideal-chomp prove 'K[x,y]/(x^2, x*y^2, y^3)' --grundy --out r13.json")]
pub(super) struct Arguments {
    /// A ring, in quotes. Several rings, boards or Nim heaps such as '*3' are a sum of games: a player moves in one of them per turn
    #[arg(value_name = "RING", required_unless_present = "file", conflicts_with = "file")]
    rings: Vec<String>,
    /// A file with a ring on each line, or - for standard input
    #[arg(long, value_name = "RINGS")]
    file: Option<PathBuf>,
    /// Certify the Grundy value too
    #[arg(long)]
    grundy: bool,
    /// Certify what this first move leaves, and so that A wins if that is a loss
    #[arg(long = "move", value_name = "F", allow_hyphen_values = true)]
    played: Option<String>,
    /// Certify every winning first move: a list over GF(q), and otherwise conditions on the coefficients
    #[arg(long, conflicts_with = "played")]
    moves: bool,
    /// Decide this characteristic only: 0 or a prime
    #[arg(long = "char", value_name = "P")]
    characteristic: Option<Characteristic>,
    /// Names in the relations that stand for elements of the field. Each stratum of their values gets a verdict
    #[arg(long, value_name = "T,..")]
    parameters: Vec<String>,
    /// Write the certificate to this file; with --file, write one for each line to this folder
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    /// Print a JSON object for each ring, one a line
    #[arg(long)]
    json: bool,
    /// Give up on a ring after this long [default: after a count of work that takes about a minute]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
    /// Do only rings I, I + N, I + 2N, .. of the file
    #[arg(long, value_name = "I/N", value_parser = values::shard, requires = "file", conflicts_with = "rings")]
    shard: Option<Shard>,
    #[command(flatten)]
    sum: values::Sum,
    /// Whether the lines are read as `board` reads them.
    #[arg(skip)]
    are_boards: bool,
}

impl Arguments {
    /// For `board --file`.
    pub fn for_boards(board: &super::board::Arguments) -> Self {
        let super::board::Arguments { file, grundy, out, json, timeout, shard, sum, .. } = board.clone();
        Self { file, grundy, out, json, timeout, shard, sum, are_boards: true, ..Self::default() }
    }
}

pub(super) fn run(arguments: &Arguments, limits: &Limits) -> Result<Status, Error> {
    let Arguments { grundy, moves, played, characteristic, .. } = arguments;
    let options =
        Options { grundy: *grundy, moves: *moves, played: played.clone(), characteristic: characteristic.clone() };
    let job = Job { arguments, options, engine: Engine::new(limits) };
    match &arguments.file {
        Some(path) => job.batch(path),
        None => job.single(),
    }
}

struct Job<'a> {
    arguments: &'a Arguments,
    options: Options,
    engine: Engine,
}

/// The game as it was understood, if it was, and what became of it.
struct Answer {
    echo: Option<String>,
    outcome: Result<Certificate, Error>,
}

impl Answer {
    fn status(&self) -> Status {
        self.outcome.as_ref().map_or_else(Status::from, Status::from)
    }

    fn json(&self, grundy: bool) -> Value {
        let mut object = self.outcome.as_ref().map_or_else(Error::summary, Certificate::summary);
        if let Err(error) = &self.outcome {
            object["reason"] = output::reason(error).into();
            if grundy && self.status() != Status::BadInput {
                object["grundy"] = object["winner"].clone();
            }
        }
        object["ring"] = json!(self.echo);
        object
    }

    /// The error, or why the last question is left open, after the game that it is about.
    fn error(&self) -> Option<Error> {
        let error = self.outcome.as_ref().map_or_else(Some, |it| it.unanswered().values().next_back())?.clone();
        Some(if let Some(echo) = &self.echo { error.at(echo) } else { error })
    }
}

impl Job<'_> {
    /// `watched` says how the host shows its progress.
    fn answer(&self, texts: &[String], watched: impl FnOnce(Native) -> Native) -> Answer {
        let engine = self.engine.on(watched(Native::new(self.arguments.timeout)).shared());
        let Arguments { parameters, are_boards, sum, .. } = self.arguments;
        let read = |text: &String| if *are_boards { engine.read_board(text) } else { engine.read(text, parameters) };
        let game = match sum.of(texts.iter().map(read)) {
            Ok(game) => game,
            Err(error) => return Answer { echo: None, outcome: Err(error) },
        };
        let outcome = engine.prove(std::slice::from_ref(&game), &self.options);
        Answer {
            echo: Some(game.to_string()),
            outcome: if *are_boards { outcome.map(Certificate::drawn) } else { outcome },
        }
    }

    fn single(&self) -> Result<Status, Error> {
        output::require_writable(self.arguments.out.as_deref())?;
        let answer = self.answer(&self.arguments.rings, Native::showing_progress);
        if let (Some(path), Ok(certificate)) = (&self.arguments.out, &answer.outcome) {
            store::save(path, certificate.verified())?;
        }
        if self.arguments.json && answer.status() != Status::BadInput {
            output::print(answer.json(self.options.grundy))?;
        } else if let Ok(certificate) = &answer.outcome {
            output::print(certificate.signed())?;
        }
        if answer.outcome.as_ref().is_ok_and(|certificate| certificate.verdict().is_partial()) {
            output::note("A case is left open. For one characteristic, --char P decides it or gives the reason.");
        }
        answer.error().map_or(Ok(answer.status()), Err)
    }

    /// Each thread takes the next line. A result is printed as soon as those before it are.
    fn batch(&self, path: &Path) -> Result<Status, Error> {
        let (lines, shard) = (batch::read(path)?, self.arguments.shard);
        let prepare = |out| LineFolder::prepare(out, &lines, shard, self.engine.limits());
        let folder = self.arguments.out.as_deref().map(prepare).transpose()?;
        let lines = share(lines, shard);
        let kind = if self.arguments.are_boards { "boards" } else { "rings" };
        let bar = output::progress(lines.len(), kind);
        let (next, queue) = (AtomicUsize::new(0), Mutex::new(Queue::default()));
        let work = |_: rayon::BroadcastContext| {
            let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let outcome = taken.take_while(|&index| index < lines.len()).try_for_each(|index| {
                let entry = self.entry(&lines[index], folder.as_ref())?;
                bar.inc(1);
                let mut queue = queue.lock().unwrap_or_else(PoisonError::into_inner);
                bar.suspend(|| queue.push(index, entry))
            });
            next.store(lines.len(), Ordering::Relaxed);
            outcome
        };
        rayon::broadcast(work).into_iter().collect::<Result<(), Error>>()?;
        drop(bar);
        folder.and_then(LineFolder::finish).into_iter().for_each(output::note);
        let statuses = queue.into_inner().unwrap_or_else(PoisonError::into_inner).statuses;
        let verified = statuses.iter().filter(|&&status| status == Status::Verified).count();
        output::note(format_args!("{verified} of {} {kind} are decided and verified.", statuses.len()));
        Ok(statuses.into_iter().max().unwrap_or(Status::Verified))
    }

    fn entry(&self, Line { number, text }: &Line, folder: Option<&LineFolder>) -> Result<Entry, Error> {
        let logged =
            |host: Native| if io::stderr().is_terminal() { host } else { host.logging(format!("line {number}")) };
        let answer = self.answer(std::slice::from_ref(text), logged);
        let saved = folder.zip(answer.outcome.as_ref().ok()).map(|(folder, it)| folder.save(*number, it.verified()));
        let file = saved.transpose()?;
        let result = if self.arguments.json {
            let mut object = answer.json(self.options.grundy);
            object["line"] = json!(number);
            if let Some(file) = file {
                object["file"] = file.display().to_string().into();
            }
            Some(object.to_string())
        } else {
            answer.outcome.as_ref().ok().map(|certificate| format!("line {number}: {}", certificate.line()))
        };
        let error = answer.error().map(|error| error.at(format_args!("line {number}")));
        Ok(Entry { result, error, status: answer.status() })
    }
}

/// What is printed for a line of a file.
struct Entry {
    result: Option<String>,
    error: Option<Error>,
    status: Status,
}

#[derive(Default)]
struct Queue {
    /// Entries that wait for earlier ones.
    waiting: BTreeMap<usize, Entry>,
    /// Of the entries printed so far.
    statuses: Vec<Status>,
}

impl Queue {
    fn push(&mut self, index: usize, entry: Entry) -> Result<(), Error> {
        self.waiting.insert(index, entry);
        while let Some(Entry { result, error, status }) = self.waiting.remove(&self.statuses.len()) {
            self.statuses.push(status);
            if let Some(error) = error {
                output::complain(&error);
            }
            result.map_or(Ok(()), output::print)?;
        }
        Ok(())
    }
}
