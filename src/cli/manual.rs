//! `completions` and `man`, both made from the definitions of the arguments.

use std::path::PathBuf;

use clap::CommandFactory;
use clap_mangen::Man;

use super::{Cli, Status, output};
use crate::Error;
use crate::store::{atomic, destination};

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
        let mut page = Vec::new();
        Man::new(root).render(&mut page).map_err(|cause| Error::Input(cause.to_string()))?;
        return output::print(String::from_utf8_lossy(&page)).map(|()| Status::Verified);
    };
    let pages: Vec<Man> = root.get_subcommands().chain([&root]).cloned().map(Man::new).collect();
    pages.iter().try_for_each(|page| destination::require_file(&folder.join(page.get_filename())))?;
    for page in pages {
        atomic::write(&folder.join(page.get_filename()), |writer| page.render(writer))?;
    }
    Ok(Status::Verified)
}
