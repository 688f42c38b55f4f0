//! Classical Chomp: `cargo bench --bench boards [-- speed|threads|theorems|largest]`.
//!
//! `speed` compares certified and unchecked runs with two baselines, and `threads` one thread with two. `theorems`
//! times boards beyond the search. `largest` is 10 × 42 under GNU time, and runs only if it is named.

#[path = "../src/checker/tests/suite/boards/oracle.rs"]
#[allow(dead_code, reason = "only the tests ask for Grundy values")]
mod oracle;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use oracle::Oracle;
use serde_json::Value;

const RUNS: usize = 3;

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn output(command: &mut Command) -> String {
    let output = command.output().expect("the command starts");
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).expect("the output is text")
}

/// The least wall-clock time of several runs, in seconds, and the result.
fn fastest<T>(mut run: impl FnMut() -> T) -> (f64, T) {
    let timed = (0..RUNS).map(|_| {
        let start = Instant::now();
        let result = run();
        (start.elapsed().as_secs_f64(), result)
    });
    timed.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a run")
}

fn winning_moves(rows: usize, columns: usize, options: &[&str]) -> Vec<Vec<usize>> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ideal-chomp"));
    let text = output(command.args(["board", &format!("{rows}x{columns}"), "--json"]).args(options));
    serde_json::from_value(serde_json::from_str::<Value>(&text).expect("JSON")["moves"].take()).expect("moves")
}

fn speed() {
    let sweep = scratch("chomp_sweep");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/chomp_sweep.rs");
    output(
        Command::new("rustc").args(["-O", "-C", "target-cpu=native", "--edition", "2021", source, "-o"]).arg(&sweep),
    );
    println!("| board | baseline | its time | unchecked | ratio | certified | ratio |\n|{}", " --- |".repeat(7));
    let file = scratch("board.json");
    let compare = |rows, columns, name, (baseline, expected): (f64, Vec<Vec<usize>>)| {
        print!("| {rows} × {columns} | {name} | {baseline:.2} s |");
        for options in [&["--unchecked"][..], &["--out", file.to_str().expect("a path in UTF-8")]] {
            let (time, moves) = fastest(|| winning_moves(rows, columns, &[options, &["--threads", "1"]].concat()));
            assert_eq!(moves, expected);
            print!(" {time:.3} s | {:.0} |", baseline / time);
        }
        println!();
    };
    compare(10, 12, "memoised", fastest(|| Oracle::new(&[vec![10, 12]]).winning_moves()));
    for side in [14, 15] {
        let (time, text) = fastest(|| output(Command::new(&sweep).args([side.to_string(), side.to_string()])));
        let moves = text.lines().filter_map(|line| line.strip_prefix(&format!("{side}x{side} ")));
        let moves = moves.map(|square| square.split(',').map(|c| c.parse().expect("a coordinate")).collect());
        compare(side, side, "sweep", (time, moves.collect()));
    }
}

fn threads() {
    let file = scratch("board.json");
    println!("| 17 × 17 | one thread | two threads | ratio |\n|{}", " --- |".repeat(4));
    let certified = ["--out", file.to_str().expect("a path in UTF-8")];
    for (name, options) in [("unchecked", &["--unchecked"][..]), ("certified", &certified)] {
        let [(one, moves), (two, again)] =
            ["1", "2"].map(|threads| fastest(|| winning_moves(17, 17, &[options, &["--threads", threads]].concat())));
        assert!(moves == [[2, 2]] && again == moves);
        println!("| {name} | {one:.2} s | {two:.2} s | {:.2} |", one / two);
    }
}

fn theorems() {
    println!("| board | verified in |\n| --- | --- |");
    for board in ["1000x1000", "2x100000", "40x77", "9x10x11", "--divisors=963761198400"] {
        let (time, text) = fastest(|| output(Command::new(env!("CARGO_BIN_EXE_ideal-chomp")).args(["board", board])));
        assert!(text.contains("A wins") && text.contains("Verified"));
        println!("| `{board}` | {:.0} ms |", 1000.0 * time);
    }
}

fn largest() {
    let (file, measures) = (scratch("10x42.json"), scratch("10x42.time"));
    let mut command = Command::new("time");
    command.args(["--format", "%e %M", "--output"]).arg(&measures).arg(env!("CARGO_BIN_EXE_ideal-chomp"));
    let text = output(command.args(["board", "10x42", "--threads", "2", "--out"]).arg(&file));
    assert!(text.contains("(5,36), (7,30) and (8,26)"));
    let measures = std::fs::read_to_string(measures).expect("GNU time has written them");
    let (seconds, kibibytes) = measures.trim().split_once(' ').expect("two numbers");
    let gigabytes = kibibytes.parse::<f64>().expect("a number") * 1024e-9;
    let bytes = file.metadata().expect("the file").len();
    println!("10 × 42 solved, checked and written in {seconds} s and {gigabytes:.2} GB; {bytes} bytes");
    std::fs::remove_file(file).expect("the file");
}

fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts = [("speed", speed as fn()), ("threads", threads), ("theorems", theorems), ("largest", largest)];
    for (name, run) in parts {
        if (chosen.is_empty() && name != "largest") || chosen.iter().any(|word| word == name) {
            run();
            println!();
        }
    }
}
