//! Batches that want one folder at the same time.

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::Value;

use crate::files::{contents, names, signal};
use crate::harness::{Folder, Run};

const BUSY: &str = "another batch is at work there";

/// So many unreadable lines that the reports on half of them fill any pipe.
const FILLER: usize = 30_000;

/// The files `a` and `b` have two games, then the filler, then one more game.
fn with_files() -> Folder {
    let (folder, filler) = (Folder::new(), "?\n".repeat(FILLER));
    folder.write("a", format!("2x2\n2x3\n{filler}2x4\n"));
    folder.write("b", format!("3x2\n3x3\n{filler}3x4\n"));
    folder
}

fn arguments<'a>(command: &'a str, file: &'a str, shard: &'a str) -> [&'a str; 9] {
    [command, "--file", file, "--shard", shard, "--out", "out", "--json", "--threads=1"]
}

/// A batch of the file `a` that has reported its first line, and cannot end until its output is read.
struct Stalled {
    child: Child,
    output: BufReader<ChildStdout>,
    first: Value,
}

impl Stalled {
    fn start(folder: &Folder, shard: &str) -> Self {
        let mut command = folder.command(&arguments("prove", "a", shard));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let first = serde_json::from_str(&(&mut output).lines().next().unwrap().unwrap()).unwrap();
        Self { child, output, first }
    }

    fn finish(mut self) -> Vec<Value> {
        let others = self.output.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap());
        let reports = [self.first].into_iter().chain(others).collect();
        self.child.wait().unwrap();
        reports
    }
}

/// The reports name so many files, and each holds the certificate that was reported.
#[track_caller]
fn assert_held(folder: &Folder, reports: &[Value], count: usize) {
    let written: Vec<_> = reports.iter().filter_map(|it| Some((it["file"].as_str()?, &it["sha256"]))).collect();
    assert_eq!(written.len(), count);
    for (file, hash) in written {
        assert_eq!(&serde_json::from_str::<Value>(&folder.read(file)).unwrap()["sha256"], hash, "{file}");
    }
}

#[test]
fn a_batch_is_refused_while_another_is_at_work() {
    let folder = with_files();
    let first = Stalled::start(&folder, "1/1");
    for (command, file, shard) in
        [("prove", "b", "1/1"), ("board", "b", "2/2"), ("prove", "a", "1/1"), ("prove", "a", "2/2")]
    {
        assert_eq!(folder.run(&arguments(command, file, shard)).exits(2).says(BUSY).stdout, "");
    }
    assert_held(&folder, &first.finish(), 3);
    assert_eq!(names(&folder, "out"), ["line-00001.json", "line-00002.json", "line-30003.json"]);
}

#[test]
fn only_shards_of_one_file_with_no_line_in_common_work_side_by_side() {
    let folder = with_files();
    let first = Stalled::start(&folder, "1/2");
    for (file, shard) in [("b", "2/2"), ("a", "1/2"), ("a", "2/3")] {
        assert_eq!(folder.run(&arguments("prove", file, shard)).exits(2).says(BUSY).stdout, "");
    }
    for shard in ["2/2", "2/4"] {
        assert_held(&folder, &folder.run(&arguments("prove", "a", shard)).json(), 1);
    }
    assert_held(&folder, &first.finish(), 2);
    folder.run(&["check", "out"]).exits(0).says("All 3 certificates");
}

#[test]
fn a_file_that_takes_a_name_during_the_batch_stays() {
    let folder = with_files();
    let first = Stalled::start(&folder, "1/1");
    folder.write("out/line-30003.json", "my notes");
    assert_held(&folder, &first.finish(), 2);
    assert_eq!(folder.read("out/line-30003.json"), "my notes");
}

#[test]
fn a_batch_that_was_killed_holds_up_no_other() {
    let folder = with_files();
    folder.write("c", "R4\n");
    for (name, locks_left) in [("TERM", 0), ("KILL", 1)] {
        let mut first = Stalled::start(&folder, "1/2");
        signal(name, first.child.id());
        first.child.wait().unwrap();
        let locks = || names(&folder, "out").iter().filter(|name| name.ends_with(".lock")).count();
        assert_eq!(locks(), locks_left);
        assert_held(&folder, &folder.run(&arguments("prove", "c", "1/1")).exits(0).json(), 1);
        assert_eq!(locks(), 0);
    }
}

#[test]
fn batches_that_start_together_lose_no_certificate() {
    for _ in 0..10 {
        let folder = Folder::new();
        let files = [("a", "R1\nR2\nR3\n"), ("b", "R4\nR5\nR6\n"), ("c", "R7\nR8\nR9\n")];
        files.iter().for_each(|(name, rings)| folder.write(name, rings));
        let start = |(name, _)| {
            folder.command(&arguments("prove", name, "1/1")).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
        };
        let runs = files.map(start).map(|child| Run::from(child.unwrap().wait_with_output().unwrap()));
        let (done, refused): (Vec<_>, Vec<_>) = runs.into_iter().partition(|run| run.status == Some(0));
        refused.into_iter().for_each(|run| drop(run.exits(2).says(BUSY)));
        let on_disk = contents(&folder, "out");
        assert!(!done.is_empty() && on_disk.len() == 3 * done.len());
        for report in done.iter().flat_map(Run::json) {
            assert!(on_disk.iter().any(|text| text.contains(report["sha256"].as_str().unwrap())), "{report}");
        }
    }
}
