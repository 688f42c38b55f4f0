//! The commands that the manual prints give the output that it prints, and the exit status that goes with it.

use std::path::Path;
use std::process::Command;

use crate::harness::{BINARY, Folder, Run, repository};
use crate::theorem::certificates;

/// A working folder that has the committed certificates, as a clone does.
fn clone() -> Folder {
    let folder = Folder::new();
    for (path, text) in certificates(&repository("certificates")) {
        folder.write(&format!("certificates/{}", path.display()), text);
    }
    folder
}

/// Standard output and standard error of a shell command. It must exit with 0, unless the page shows a failure, or a
/// comment on the command says `exit status N`.
#[track_caller]
fn output(folder: &Folder, command: &str, shown: &str) -> String {
    let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    let run = Run::from(shell.args(["-c", command]).env("PATH", path).current_dir(folder.path("")).output().unwrap());
    let shows = |word: &&str| shown.lines().any(|line| line.trim_start_matches('`').starts_with(word));
    let failure = ["rejected", "error", "undecided"].iter().position(shows).map_or(0, |index| index as i32 + 1);
    let status = command.split_once("# exit status ").map_or(failure, |(_, status)| status.trim().parse().unwrap());
    assert_eq!(run.status, Some(status), "{command}\n{}{}", run.stdout, run.stderr);
    run.stdout + &run.stderr
}

fn page(name: &str) -> String {
    std::fs::read_to_string(repository("docs").join(name)).unwrap()
}

/// The blocks of code in one language.
fn blocks<'a>(text: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    text.split("\n```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// The lines shown must come in this order. `...` stands for others, and `…` for the rest of a line.
#[track_caller]
fn assert_shown(shown: &str, printed: &str) {
    let mut lines = printed.lines();
    for line in shown.lines().filter(|&line| line != "...") {
        let fits = |other: &str| line.strip_suffix('…').map_or(other == line, |start| other.starts_with(start));
        assert!(lines.any(fits), "no {line:?} in:\n{printed}");
    }
}

#[test]
fn console_blocks_are_what_the_program_prints() {
    let pages = repository("docs").read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let (folder, mut commands) = (clone(), 0);
    for name in pages.filter(|name| name.ends_with(".md")).chain(["../README.md".into()]) {
        for block in blocks(&page(&name), "console") {
            for example in block.strip_prefix("$ ").unwrap().split("\n$ ") {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                assert_shown(shown, &output(&folder, command, shown));
                commands += 1;
            }
        }
    }
    assert!(commands >= 15, "the pages have {commands} commands");
}

/// A block with no language shows what the commands print.
#[test]
fn the_commands_of_the_readme_run_in_order() {
    let (text, folder) = (page("../README.md"), clone());
    let commands = blocks(&text, "sh").flat_map(str::lines).filter(|line| line.starts_with("ideal-chomp "));
    let outputs: Vec<String> = commands.map(|command| output(&folder, command, "")).collect();
    assert!(outputs.len() >= 4 && blocks(&text, "").next().is_some());
    blocks(&text, "").for_each(|shown| assert_shown(shown, &outputs.concat()));
}

/// A row has a command in one cell, and in the next, as code, what it prints.
#[test]
fn tables_quote_what_the_program_prints() {
    let folder = clone();
    for (name, least) in [("paper.md", 30), ("search.md", 12), ("commands.md", 2), ("results.md", 2)] {
        let (text, mut commands) = (page(name), 0);
        for row in text.lines().filter_map(|line| line.strip_prefix("| ")?.strip_suffix(" |")) {
            let cells: Vec<_> = row.split(" | ").collect();
            for pair in cells.windows(2).filter(|pair| pair[0].starts_with("`ideal-chomp ")) {
                let printed = output(&folder, pair[0].trim_matches('`'), pair[1]);
                let quotes: Vec<_> = pair[1].split('`').skip(1).step_by(2).collect();
                assert!(!quotes.is_empty() && quotes.iter().all(|quote| printed.contains(quote)), "{row}\n{printed}");
                commands += 1;
            }
        }
        assert!(commands >= least, "{name} has {commands} commands");
    }
}

/// With `--parsable`, sbatch prints the job's id, and then a semicolon and the cluster's name if there is one.
#[test]
fn the_slurm_example_depends_on_the_id_of_the_job_alone() {
    let script = std::fs::read_to_string(repository("scripts/slurm-theorem.sh")).unwrap();
    let header: Vec<_> = script.lines().filter_map(|line| line.strip_prefix("#   ")).collect();
    let manual = page("commands.md");
    for example in [blocks(&manual, "sh").find(|block| block.contains("sbatch")).unwrap(), &header.join("\n")] {
        for answer in ["4242", "4242;cluster"] {
            let folder = Folder::new();
            let mock = format!("sbatch() {{ echo \"$@\" >>submitted; echo '{answer}'; }}");
            output(&folder, &format!("{mock}\n{example}"), "");
            let submitted = "--parsable --array=1-16 scripts/slurm-theorem.sh 9 results\n\
                             --dependency=afterany:4242 --wrap ideal-chomp check results\n";
            assert_eq!(folder.read("submitted"), submitted);
        }
    }
}
