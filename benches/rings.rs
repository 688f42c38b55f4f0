//! Whole processes, beside Singular: `cargo bench --bench rings [-- tables|theorem|rings|gorenstein|finite|hard|scaling]`.
//!
//! It needs Singular and GNU time, and prints the figures of `docs/performance.md`.

#[path = "../tests/suite/long.rs"]
mod long;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const BINARY: &str = env!("CARGO_BIN_EXE_ideal-chomp");

fn repository(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("rings")
}

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    megabytes: f64,
    succeeded: bool,
}

/// Runs a command in the scratch folder. Gives its wall-clock time, and whether it decided everything.
fn timed(command: &mut Command) -> (f64, bool) {
    command.current_dir(scratch()).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    let status = command.status().expect("the program is installed");
    assert!(matches!(status.code(), Some(0 | 3)), "{command:?}: {status}");
    (start.elapsed().as_secs_f64(), status.success())
}

/// The memory comes from a second run, since GNU time adds a millisecond or two.
fn once(program: &str, arguments: &[&str]) -> Cost {
    let (seconds, succeeded) = timed(Command::new(program).args(arguments));
    timed(Command::new("time").args(["--quiet", "--output", "cost", "--format", "%M", program]).args(arguments));
    let report = fs::read_to_string(scratch().join("cost")).expect("time writes its report");
    Cost { seconds, megabytes: report.trim().parse::<f64>().expect("kilobytes") * 1024e-6, succeeded }
}

fn median(mut costs: Vec<Cost>) -> Cost {
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    costs[costs.len() / 2]
}

/// The median of each command. They take turns, so that a change in the machine's load falls on all.
fn side_by_side<const N: usize>(runs: usize, commands: [(&str, &[&str]); N]) -> [Cost; N] {
    let rounds: Vec<_> = (0..runs).map(|_| commands.map(|(program, arguments)| once(program, arguments))).collect();
    std::array::from_fn(|index| median(rounds.iter().map(|round| round[index]).collect()))
}

fn header(first: &str, last: &str) {
    println!("\n| {first} | time | memory | {last} |\n| --- | --- | --- | --- |");
}

fn row(name: &str, cost: Cost, remark: &str) {
    let Cost { seconds, megabytes, succeeded } = cost;
    let time = if seconds < 1.0 { format!("{:.1} ms", seconds * 1e3) } else { format!("{seconds:.1} s") };
    let undecided = if succeeded { "" } else { " (undecided)" };
    println!("| {name} | {time}{undecided} | {megabytes:.0} MB | {remark} |");
}

fn tables() {
    let script = repository("benches/peers/table2.sing");
    let [singular, search, check] = side_by_side(
        21,
        [
            ("Singular", &["-q", &script]),
            (BINARY, &["theorem", "--tables", "--fresh", "--out", "tables"]),
            (BINARY, &["check", "tables"]),
        ],
    );
    header("the paper's tables", "time, Singular = 1");
    for (name, cost) in [("Singular, `table2.sing`", singular), ("`check`", check), ("`theorem --tables`", search)] {
        row(name, cost, &format!("{:.2}", cost.seconds / singular.seconds));
    }
}

fn theorem() {
    header("theorem", "certificates");
    for (rank, runs) in [
        (&[][..], 5),
        (&["--rank", "7"], 3),
        (&["--rank", "8"], 3),
        (&["--rank", "9"], 1),
        (&["--rank", "10"], 1),
        (&["--rank", "11"], 1),
    ] {
        let folder = format!("theorem{}", rank.concat());
        let search = [&["theorem", "--fresh", "--out", &folder], rank].concat();
        let [search, check] = side_by_side(runs, [(BINARY, &search), (BINARY, &["check", &folder])]);
        let files = walkdir::WalkDir::new(scratch().join(folder)).into_iter().flatten();
        let bytes: u64 = files.flat_map(|file| file.metadata()).filter(|m| m.is_file()).map(|m| m.len()).sum();
        row(
            &format!("`{}`", [&["theorem"], rank].concat().join(" ")),
            search,
            &format!("{:.2} MB", bytes as f64 / 1e6),
        );
        row("`check` of that", check, "");
    }
}

/// The rings of a table in `tests/data`, with their ranks.
fn reference(name: &str) -> Vec<(String, usize)> {
    let text = fs::read_to_string(repository(&format!("tests/data/{name}"))).expect("the table is there");
    let ring = |line: &str| {
        let mut cells = line.split('\t');
        Some((cells.next()?.into(), cells.next()?.parse().ok()?))
    };
    text.lines().filter_map(ring).collect()
}

fn prove(ring: &str, options: &[&str]) -> Cost {
    once(BINARY, &[&["prove", ring, "--timeout", "60"], options].concat())
}

fn rings() {
    header("winner, with its check", "");
    let rings = reference("rings.tsv").into_iter().filter(|(_, rank)| *rank <= 12);
    let costs: Vec<_> = rings.map(|(ring, _)| (prove(&ring, &[]), ring)).collect();
    let undecided = costs.iter().filter(|(cost, _)| !cost.succeeded).count();
    let middle = median(costs.iter().map(|(cost, _)| *cost).collect());
    row(&format!("median of {} rings of rank ≤ 12", costs.len()), middle, &format!("{undecided} undecided"));
    let slowest = costs.iter().max_by(|a, b| a.0.seconds.total_cmp(&b.0.seconds));
    let largest = costs.iter().max_by(|a, b| a.0.megabytes.total_cmp(&b.0.megabytes));
    for (name, (cost, ring)) in ["the slowest", "the largest"].into_iter().zip(slowest.into_iter().chain(largest)) {
        row(name, *cost, &format!("`{ring}`"));
    }
    for ring in ["K[x]/(x^100)", "K[x1..x12]/(x1..x12)^2", "K[x,y]/(x^4,y^4)"] {
        row(&format!("`{ring}`"), prove(ring, &[]), "");
    }
}

/// Singular computes the rank and the socle in characteristic 0, and proves no winner.
fn gorenstein() {
    let text = fs::read_to_string(repository("tests/data/natural-rings.tsv")).expect("the table is there");
    let rings = text.lines().filter(|line| line.ends_with("Gorenstein")).filter_map(|line| line.split('\t').nth(1));
    let mut rounds = Vec::new();
    for ring in rings {
        let (names, relations) = ring.split_once("]/").expect("a quotient");
        let order = if names.contains("[[") { "ds" } else { "dp" };
        let names = names.trim_start_matches(char::is_uppercase).trim_matches(['[', ']']);
        let script = format!(
            "ring r = 0, ({names}), {order}; ideal i = {relations}; i = std(i);
             vdim(i); vdim(i) - vdim(std(quotient(i, maxideal(1)))); quit;"
        );
        fs::write(scratch().join("socle.sing"), script).expect("the script can be written");
        rounds.push(side_by_side(5, [("Singular", &["-q", "socle.sing"]), (BINARY, &["prove", ring, "--char", "0"])]));
    }
    let [singular, ours] = [0, 1].map(|side| median(rounds.iter().map(|round| round[side]).collect()));
    header(&format!("median of {} Gorenstein rings", rounds.len()), "time, Singular = 1");
    row("Singular, rank and socle", singular, "1");
    row("`prove --char 0`", ours, &format!("{:.2}", ours.seconds / singular.seconds));
}

fn finite() {
    let script = repository("benches/peers/brute.sing");
    let ours: &[&str] = &["prove", "GF(3)[x,y]/(x^3,y^3)", "--grundy"];
    let [singular, search] = side_by_side(11, [("Singular", &["-q", &script]), (BINARY, ours)]);
    header("Grundy value of `GF(3)[x,y]/(x^3,y^3)`", "times faster");
    row("Singular, `brute.sing`", singular, "1");
    row("`prove --grundy`", search, &format!("{:.0}", singular.seconds / search.seconds));
    header("Grundy value", "rank");
    let by_order = [2, 4, 8, 16, 32, 64].map(|q| (q, 3, 3));
    let by_rank = [(3, 2), (4, 3), (4, 4), (5, 4), (5, 5)].map(|(a, b)| (2, a, b));
    for (q, a, b) in by_order.into_iter().chain(by_rank) {
        let ring = format!("GF({q})[x,y]/(x^{a},y^{b})");
        row(&format!("`{ring}`"), prove(&ring, &["--grundy"]), &(a * b).to_string());
    }
}

fn hard() {
    header("winner, with its check", "");
    let costs: Vec<_> = reference("hard-rings.tsv").iter().map(|(ring, _)| prove(ring, &[])).collect();
    let undecided = costs.iter().filter(|cost| !cost.succeeded).count();
    let slowest = costs.iter().max_by(|a, b| a.seconds.total_cmp(&b.seconds)).expect("there are rings");
    row(&format!("the slowest of {} hard rings", costs.len()), *slowest, &format!("{undecided} undecided"));
}

/// Ten times the certificate should cost the checker about ten times as much.
fn scaling() {
    header("`check` of a chain", "time and memory, over those of a tenth");
    for (name, chain) in [("lemmas", long::chain_of_lemmas as fn(_) -> _), ("splits", long::chain_of_splits)] {
        for (file, length) in [("short.json", 10_000), ("long.json", 100_000)] {
            fs::write(scratch().join(file), chain(length)).expect("the certificate can be written");
        }
        let [short, long] = side_by_side(7, [(BINARY, &["check", "short.json"]), (BINARY, &["check", "long.json"])]);
        row(&format!("10,000 {name}"), short, "");
        let ratios = format!("{:.1} and {:.1}", long.seconds / short.seconds, long.megabytes / short.megabytes);
        row(&format!("100,000 {name}"), long, &ratios);
    }
}

fn main() {
    let _ = fs::remove_dir_all(scratch());
    fs::create_dir_all(scratch()).expect("the scratch folder can be made");
    let chosen: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let all: [(&str, fn()); 7] = [
        ("tables", tables),
        ("theorem", theorem),
        ("rings", rings),
        ("gorenstein", gorenstein),
        ("finite", finite),
        ("hard", hard),
        ("scaling", scaling),
    ];
    for (name, bench) in all {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            bench();
        }
    }
}
