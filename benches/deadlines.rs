//! How long a command runs past its `--timeout`: `cargo bench --bench deadlines [-- commands|natural]`.
//!
//! It fails if that is ever more than a second.

use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

const GRACE: f64 = 1.0;

const COMMANDS: [(f64, &[&str]); 10] = [
    (2.0, &["prove", "--grundy", "K[x]/(x^12-x-1)"]),
    (1.0, &["prove", "K[x]/(x^400-x-1)"]),
    (12.0, &["prove", "K[x,y]/(x^4,y^5)"]),
    (1.0, &["prove", "K[x]/(x^2)", "14x14"]),
    (10.0, &["theorem", "--rank", "10", "--shard", "86/117", "--fresh", "--out", "theorem"]),
    (1.0, &["prove", "--grundy", "GF(2147483647)[x]/(x^128-x-1)"]),
    (1.0, &["prove", "--grundy", "GF(2)[x,y]/(x^11,y^11)"]),
    (1.0, &["board", "17x17"]),
    (1.0, &["board", "4x4x5"]),
    (1.0, &["explain", "K[x]/(x^200)"]),
];

/// The seconds past the time-out. They are negative if the command ends before it.
fn overrun(timeout: f64, arguments: &[&str]) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ideal-chomp"));
    command.args(arguments).args(["--timeout", &timeout.to_string()]).current_dir(env!("CARGO_TARGET_TMPDIR"));
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status().expect("the program is built");
    assert!(matches!(status.code(), Some(0 | 3)), "{command:?}: {status}");
    start.elapsed().as_secs_f64() - timeout
}

fn commands() -> Vec<(String, f64)> {
    let row = |(timeout, arguments): (f64, &[&str])| {
        (format!("`{} --timeout {timeout}`", arguments.join(" ")), overrun(timeout, arguments))
    };
    COMMANDS.map(row).into()
}

fn natural() -> Vec<(String, f64)> {
    let table = include_str!("../tests/data/natural-rings.tsv");
    let worst = |command: &[&str]| {
        let rings = table.lines().skip(1).filter_map(|line| line.split('\t').nth(1));
        let overruns = rings.map(|ring| (overrun(1.0, &[command, &[ring]].concat()), ring));
        let (seconds, ring) = overruns.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are rings");
        (format!("`{} --timeout 1`, at worst on the natural rings: `{ring:.60}`", command.join(" ")), seconds)
    };
    vec![worst(&["prove"]), worst(&["prove", "--grundy"])]
}

fn main() -> ExitCode {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let mut late = false;
    println!("| command | seconds past the time-out |\n| --- | --- |");
    for (name, bench) in [("commands", commands as fn() -> _), ("natural", natural)] {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            for (command, seconds) in bench() {
                println!("| {command} | {seconds:.2} |");
                late |= seconds > GRACE;
            }
        }
    }
    ExitCode::from(u8::from(late))
}
