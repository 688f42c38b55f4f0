//! `check`: verifies files and folders, joins shards, and reports on each.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use ideal_chomp_core::api::{Certificate, Checked, Joined, Limits};
use serde_json::json;

use super::{Status, output};
use crate::Error;
use crate::native::Native;
use crate::store::collection::{self, json_files};

/// Verify certificates with the independent checker
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Certificate files, or folders to search for .json files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print a JSON object for each file, one a line
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments, limits: &Limits) -> Result<Status, Error> {
    let mut report = Report { json: arguments.json, statuses: Vec::new() };
    let mut paths = Vec::new();
    for path in &arguments.paths {
        match files_of(path) {
            Ok(files) => paths.extend(files),
            Err(error) => report.failure(&path.display().to_string(), &error)?,
        }
    }
    let asked = paths.len();
    let (paths, Checked { files, runs }) = collection::check(&Native::new(None).engine(limits), &paths);
    let parts = files.iter().flatten().flat_map(|whole| whole.verified().sealed().parts());
    let parts: BTreeSet<&str> = parts.map(String::as_str).collect();
    let is_minor = |it: &Certificate| parts.contains(it.sha256()) || it.is_shard();

    // The parts come first, a line each, so that the output ends with what they add up to.
    let mut order: Vec<_> = (0..files.len()).collect();
    order.sort_by_key(|&at| (files[at].is_err(), !files[at].as_ref().is_ok_and(is_minor)));
    for at in order {
        let name = paths[at].display().to_string();
        match &files[at] {
            Ok(certificate) if at < asked => report.success(&name, certificate, is_minor(certificate))?,
            Ok(_) => {}
            Err(error) => report.failure(&name, error)?,
        }
    }
    for (outcome, Joined { rank, count, superseded, .. }) in runs {
        let name = format!("the {count} shards of rank {rank}");
        match outcome {
            _ if superseded => output::note(format_args!("{name}: unfinished, and superseded by another run")),
            Ok(whole) => report.success(&name, &whole, false)?,
            Err(error) => report.failure(&name, &error)?,
        }
    }
    report.finish()
}

fn files_of(path: &Path) -> Result<Vec<PathBuf>, Error> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    match json_files(path, usize::MAX).collect::<Result<Vec<_>, _>>() {
        Ok(files) if files.is_empty() => Err(Error::Input("the folder holds no certificate (no .json file)".into())),
        files => files.map_err(|cause| Error::Input(cause.to_string())),
    }
}

struct Report {
    json: bool,
    statuses: Vec<Status>,
}

impl Report {
    fn success(&mut self, name: &str, certificate: &Certificate, brief: bool) -> Result<(), Error> {
        // What a shard leaves open is counted when the shards are joined.
        self.statuses.push(if certificate.is_shard() { Status::Verified } else { certificate.into() });
        if self.json {
            let mut object = certificate.summary();
            object["file"] = name.into();
            output::print(object)
        } else if brief {
            output::print(format_args!("{name}: {}", certificate.line()))
        } else {
            let gap = if self.statuses.len() > 1 { "\n" } else { "" };
            output::print(format_args!("{gap}{name}: {}\n{certificate}", certificate.verdict().status()))
        }
    }

    fn failure(&mut self, name: &str, error: &Error) -> Result<(), Error> {
        self.statuses.push(output::complain(&error.clone().at(name)));
        if self.json {
            output::print(json!({ "file": name, "status": error.kind().word(), "reason": output::reason(error) }))?;
        }
        Ok(())
    }

    fn finish(self) -> Result<Status, Error> {
        let total = self.statuses.len();
        if total > 1 && !self.json {
            let good = self.statuses.iter().filter(|&&status| status == Status::Verified).count();
            output::print(match total - good {
                0 => format!("\nAll {total} certificates are verified."),
                bad => format!("\nNOT all verified: {bad} of {total} failed or are partial."),
            })?;
        }
        Ok(self.statuses.into_iter().max().unwrap_or(Status::BadInput))
    }
}
