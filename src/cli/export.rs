//! `export`: a script in which another program checks a certificate.

use std::path::PathBuf;

use ideal_chomp_core::api::{Limits, singular_script};

use super::{Status, output};
use crate::Error;
use crate::store::{collection, destination};

/// Write a script in which Singular redoes a certificate's algebra
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A certificate file. The parts of a theorem are looked for beside it
    certificate: PathBuf,
    /// The program that is to run the script
    #[arg(long, value_name = "PROGRAM", ignore_case = true)]
    to: Program,
    /// Write to this file instead of standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Program {
    Singular,
}

/// The certificate need not be verified: a second opinion must not depend on the first.
pub(super) fn run(arguments: &Arguments, limits: &Limits) -> Result<Status, Error> {
    output::require_writable(arguments.out.as_deref())?;
    let mut files = Vec::new();
    for (path, sealed) in collection::with_parts(&arguments.certificate, limits)? {
        destination::require_other_than(arguments.out.as_deref(), &path)?;
        files.push((path.file_name().unwrap_or_default().display().to_string(), sealed));
    }
    let script = match arguments.to {
        Program::Singular => singular_script(&files)?,
    };
    output::write_or_print(arguments.out.as_deref(), &script.text)?;
    if script.partial {
        output::note("The claim is partial. The script is about the cases that it decides.");
    }
    Ok(if script.partial { Status::Undecided } else { Status::Verified })
}
