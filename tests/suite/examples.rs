//! The commands that the manual prints give the output that it prints.

use std::path::Path;
use std::process::Command;

use crate::harness::{BINARY, Run, repository};

/// Standard output and standard error of a shell command, run in the repository.
fn output(command: &str) -> String {
    let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    let run = Run::from(shell.args(["-c", command]).env("PATH", path).current_dir(repository("")).output().unwrap());
    run.stdout + &run.stderr
}

fn page(name: &str) -> String {
    std::fs::read_to_string(repository("docs").join(name)).unwrap()
}

/// The lines shown must come in this order. `...` stands for others.
#[test]
fn console_blocks_are_what_the_program_prints() {
    for name in ["boards.md", "finite-fields.md", "infinite.md", "paper.md", "play.md"] {
        let text = page(name);
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(!examples.is_empty(), "{name}");
        for example in examples {
            let (command, shown) = example.split_once('\n').unwrap();
            let printed = output(command);
            let mut lines = printed.lines();
            for line in shown.lines().filter(|&line| line != "...") {
                assert!(lines.any(|other| other == line), "{name}: {command}\nlacks {line:?} in:\n{printed}");
            }
        }
    }
}

/// A row has a command in one cell, and in the next, as code, what it prints.
#[test]
fn tables_quote_what_the_program_prints() {
    for (name, least) in [("paper.md", 30), ("finite-fields.md", 4), ("boards.md", 2)] {
        let (text, mut commands) = (page(name), 0);
        for row in text.lines().filter_map(|line| line.strip_prefix("| ")?.strip_suffix(" |")) {
            let cells: Vec<_> = row.split(" | ").collect();
            for pair in cells.windows(2).filter(|pair| pair[0].starts_with("`ideal-chomp ")) {
                let printed = output(pair[0].trim_matches('`'));
                let quotes: Vec<_> = pair[1].split('`').skip(1).step_by(2).collect();
                assert!(!quotes.is_empty() && quotes.iter().all(|quote| printed.contains(quote)), "{row}\n{printed}");
                commands += 1;
            }
        }
        assert!(commands >= least, "{name} has {commands} commands");
    }
}
