//! Results go to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Status;
use crate::store::{atomic, destination};
use crate::{Error, Remedy};

/// What a shell reports for a process that a closed pipe has ended.
const CLOSED_PIPE: i32 = 141;

/// Prints a result and ends its line. If nobody reads any more, the process ends quietly.
pub(super) fn print(text: impl Display) -> Result<(), Error> {
    let mut text = text.to_string();
    if !text.ends_with('\n') {
        text.push('\n');
    }
    let written = io::stdout().write_all(text.as_bytes());
    written.map_err(|cause| match cause.kind() {
        io::ErrorKind::BrokenPipe => atomic::between_writes(|| std::process::exit(CLOSED_PIPE)),
        _ => Error::Input(format!("cannot write to standard output: {cause}")),
    })
}

/// Fails if `--out` names a file that cannot be written. To be asked before any search.
pub(super) fn require_writable(out: Option<&Path>) -> Result<(), Error> {
    out.map_or(Ok(()), destination::require_file)
}

/// Writes a result to the file that `--out` names, or else prints it.
pub(super) fn write_or_print(out: Option<&Path>, text: &str) -> Result<(), Error> {
    match out {
        Some(path) => atomic::write(path, |writer| writer.write_all(text.as_bytes())),
        None => print(text),
    }
}

/// Prints a line that is no result.
pub(super) fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// An error, with its remedy in terms of commands and options.
pub(super) fn reason(error: &Error) -> String {
    let Error::Refused { cause, remedy } = error else { return error.to_string() };
    match remedy {
        Remedy::RaiseLimits => format!("{cause} (--limits N multiplies the limits)"),
        Remedy::Timeout => format!("{cause}; with --timeout SECONDS it goes on for that long"),
        Remedy::Unchecked => format!("{cause}; --unchecked has no such limit"),
        Remedy::FullGame => format!("{cause}; `prove` decides the full game on it, and --ring adds that to a sum"),
        Remedy::Divisors => format!("{cause}. For the divisor game write --divisors N"),
        _ => error.to_string(),
    }
}

/// Prints an error, and returns the status that it calls for.
pub(super) fn complain(error: &Error) -> Status {
    note(format_args!("{}: {}", error.kind().word(), reason(error)));
    error.into()
}

/// A bar on standard error, drawn only if that is a terminal. Print through its `suspend`.
pub(super) fn progress(length: usize, unit: &str) -> ProgressBar {
    let template = format!("{{elapsed}} {{wide_bar}} {{pos}}/{{len}} {unit}{{msg}}");
    let style = ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(length as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    bar
}
