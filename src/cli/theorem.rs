//! `theorem`: the winner on every algebra up to a rank, and the paper's tables.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use ideal_chomp_core::api::format::Shard;
use ideal_chomp_core::api::{Certificate, Engine, Extent, Limits, hilbert_text};

use super::{Status, output, values};
use crate::Error;
use crate::native::{LOG_INTERVAL, Native};
use crate::store::shelf::Shelf;
use crate::theorem::{Event, Run};

const PAPER_RANK: usize = 6;

/// Certify who wins on every algebra up to a rank; by default the paper's theorem and its two tables
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Classify the algebras of rank at most N, and leave out the paper's tables
    #[arg(long, value_name = "N")]
    rank: Option<NonZeroUsize>,
    /// Decide only the local algebras with this Hilbert function, such as 1,3,3,2, and the classes that it cites
    #[arg(long, value_name = "H", value_parser = values::hilbert, conflicts_with_all = ["rank", "tables"])]
    class: Option<values::Hilbert>,
    /// The folder for the certificates. Classes that it holds already are checked, not searched again
    #[arg(long, value_name = "DIR", default_value = "certificates")]
    out: PathBuf,
    /// Print the theorem as one JSON object
    #[arg(long)]
    json: bool,
    /// Do only share I of N. `check` joins the shares of a theorem, and a run without --shard those of a class
    #[arg(long, value_name = "I/N", value_parser = values::shard)]
    shard: Option<Shard>,
    /// Leave a class open after searching it for this long
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
    /// Search every class again
    #[arg(long)]
    fresh: bool,
    /// Certify the paper's two tables only. Then the theorem rests on Poonen's classification
    #[arg(long, conflicts_with_all = ["rank", "shard", "timeout"])]
    tables: bool,
}

pub(super) fn run(arguments: &Arguments, limits: &Limits) -> Result<Status, Error> {
    let shelf = Shelf::new(&arguments.out, limits);
    let status = certify(arguments, &shelf);
    shelf.earlier.note().into_iter().for_each(output::note);
    status
}

fn certify(arguments: &Arguments, shelf: &Shelf) -> Result<Status, Error> {
    let engine = Native::new(None).engine(shelf.limits);
    let run = (!arguments.tables).then(|| arguments.run(shelf));
    run.iter().try_for_each(Run::require_room)?;
    let is_the_papers = arguments.rank.is_none() && arguments.class.is_none();
    let with_tables = is_the_papers && arguments.shard.is_none_or(|shard| shard.index == 1);
    let paper = with_tables.then(|| crate::theorem::tables(&engine, shelf)).transpose()?;
    let (theorem, status) = match run {
        Some(run) => classify(&engine, &run)?,
        None => (paper.clone(), Status::Verified),
    };
    let Some(theorem) = theorem else { return Ok(status) };
    if arguments.json {
        let mut object = theorem.summary();
        if let Some(paper) = &paper {
            object["rows"] = paper.summary()["rows"].take();
        }
        output::print(object)?;
    } else {
        let tables = paper.as_ref().and_then(Certificate::tables).map(|tables| tables + "\n").unwrap_or_default();
        let title = if theorem.is_partial() { "Partial result (verified)" } else { "Theorem (verified)" };
        output::print(format_args!("{tables}{title}\n{theorem}"))?;
    }
    Ok(status)
}

impl Arguments {
    fn run<'a>(&self, shelf: &'a Shelf) -> Run<'a> {
        let extent = match (self.class.clone(), self.shard) {
            (Some(class), Some(shard)) => Extent::Staircases(class, shard),
            (Some(class), None) => Extent::Class(class),
            (None, shard) => Extent::Rank(self.rank.map_or(PAPER_RANK, NonZeroUsize::get), shard),
        };
        Run { extent, shelf, fresh: self.fresh, timeout: self.timeout }
    }
}

#[derive(Default)]
struct Tally {
    resumed: usize,
    open: Vec<Status>,
    logs: u32,
}

/// A shard that decides all its classes has done its job, though it is no theorem.
fn classify(engine: &Engine, run: &Run) -> Result<(Option<Certificate>, Status), Error> {
    let total = run.extent.classes()?.len();
    let (bar, tally, start) = (output::progress(total, "classes"), Mutex::new(Tally::default()), Instant::now());
    let result = run.classify(engine, |hilbert, event| {
        let Ok(mut tally) = tally.lock() else { return };
        match event {
            Event::Proved => {}
            Event::Resumed => tally.resumed += 1,
            Event::Open(error) => {
                let error = error.clone().at(format_args!("class {}", hilbert_text(hilbert)));
                tally.open.push(bar.suspend(|| output::complain(&error)));
                bar.set_message(format!(", {} open", tally.open.len()));
            }
        }
        bar.inc(1);
        if bar.is_hidden() && start.elapsed() > LOG_INTERVAL * (tally.logs + 1) {
            tally.logs = start.elapsed().div_duration_f32(LOG_INTERVAL) as u32;
            output::note(format_args!("{}/{total} classes done, {} of them open", bar.position(), tally.open.len()));
        }
    })?;
    drop(bar);
    let Tally { resumed, open, .. } = tally.into_inner().unwrap_or_default();
    let is_begun = matches!(run.extent, Extent::Staircases(..));
    let written = match result {
        Some((_, true)) => format!("Wrote {}. ", run.path().display()),
        Some((_, false)) => format!("Kept the earlier, stronger result in {}. ", run.path().display()),
        None if is_begun => format!("Wrote {}. Run without --shard to join the shards. ", run.path().display()),
        None => String::new(),
    };
    output::note(format_args!(
        "{written}Classes: {} proved, {resumed} verified from earlier files, {} open.",
        total - resumed - open.len(),
        open.len(),
    ));
    // One class may be decided though some that it could have cited are open.
    let is_done = is_begun || result.is_some() && matches!(run.extent, Extent::Class(_));
    let status = open.into_iter().max().filter(|&worst| !is_done || worst != Status::Undecided);
    Ok((result.map(|(theorem, _)| theorem), status.unwrap_or(Status::Verified)))
}
