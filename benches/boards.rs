//! Classical Chomp: `cargo bench --bench boards [-- speed|large]`.
//!
//! `speed` compares the search with two baselines, and `large` times a whole certified run on 16 × 16.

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
    println!("| board | baseline | its time | one thread | ratio | two threads | ratio |\n|{}", " --- |".repeat(7));
    let compare = |rows, columns, name, (baseline, expected): (f64, Vec<Vec<usize>>)| {
        print!("| {rows} × {columns} | {name} | {baseline:.2} s |");
        for threads in ["1", "2"] {
            let (time, moves) = fastest(|| winning_moves(rows, columns, &["--unchecked", "--threads", threads]));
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

fn large() {
    let file = scratch("16x16.json");
    let start = Instant::now();
    assert_eq!(winning_moves(16, 16, &["--out", file.to_str().expect("a path in UTF-8")]), [[2, 2]]);
    let (time, bytes) = (start.elapsed().as_secs_f64(), file.metadata().expect("the file").len());
    println!("16 × 16 solved, checked and written in {time:.1} s; {bytes} bytes");
}

fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, run) in [("speed", speed as fn()), ("large", large)] {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            run();
            println!();
        }
    }
}
