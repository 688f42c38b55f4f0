//! `completions` and `man`, both made from the definitions of the arguments.

use std::path::PathBuf;

use clap::CommandFactory;
use clap_mangen::Man;

use super::{Cli, Status, output};
use crate::Error;
use crate::store::earlier::Earlier;
use crate::store::occupant;

/// Print a script that completes commands and options in a shell
#[derive(clap::Args)]
#[command(after_help = "Example: source <(ideal-chomp completions bash)")]
pub(super) struct Completions {
    shell: clap_complete::Shell,
}

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = "Example: ideal-chomp man --out ~/.local/share/man/man1")]
pub(super) struct Pages {
    /// Write it, and a page for each command, to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub(super) fn completions(arguments: &Completions) -> Result<Status, Error> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    output::print(String::from_utf8_lossy(&script)).map(|()| Status::Verified)
}

pub(super) fn pages(arguments: &Pages) -> Result<Status, Error> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let Some(folder) = &arguments.out else {
        return output::print(text(&Man::new(root))?).map(|()| Status::Verified);
    };
    let pages = root.get_subcommands().chain([&root]).cloned().map(Man::new);
    let pages = pages.map(|page| Ok((folder.join(page.get_filename()), text(&page)?)));
    let pages = pages.collect::<Result<Vec<_>, Error>>()?;
    for (path, text) in &pages {
        occupant::require_room(path, "page of this manual", || occupant::begins_with(path, &[opening(text)]))?;
    }
    let earlier = Earlier::of(folder);
    let written = pages.iter().try_for_each(|(path, text)| earlier.replace(path, text.as_bytes()));
    earlier.note().into_iter().for_each(output::note);
    written.map(|()| Status::Verified)
}

fn text(page: &Man) -> Result<String, Error> {
    let mut text = Vec::new();
    page.render(&mut text).map_err(|cause| Error::Input(cause.to_string()))?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// What every release has in common: the page up to the quoted field of its title line that holds the version.
fn opening(page: &str) -> &str {
    page.split_once('"').map_or(page, |(opening, _)| opening)
}
