//! Files made to exhaust time, memory or the stack, checked with 2 GB of address space.
//!
//! With `--nocapture`, each prints the time that it took.

use std::process::Command;
use std::time::Instant;

use ideal_chomp_checker::Sealed;
use serde_json::{Value, from_value, json};

use crate::harness::{BINARY, Folder, Run};
use crate::long::{chain_of_lemmas, chain_of_splits, with_lemmas};

fn check_in(folder: &Folder, name: &str) -> Run {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", r#"ulimit -v 2000000 && exec "$0" check --threads 2 "$1""#, BINARY])
        .arg(folder.path("file.json"));
    let start = Instant::now();
    let run = shell.output().unwrap().into();
    println!("{name}: {:.2?}", start.elapsed());
    run
}

fn check(name: &str, text: impl AsRef<[u8]>) -> Run {
    let folder = Folder::new();
    folder.write("file.json", text);
    check_in(&folder, name)
}

fn sealed(claim: Value, proof: Value) -> String {
    serde_json::to_string(&Sealed::new(from_value(claim).unwrap(), from_value(proof).unwrap()).unwrap()).unwrap()
}

/// A lemma about a table of rank 1, whose only product is `entry`.
fn lemma(parameters: usize, equations: &[&str], inequations: &[&str], entry: &str, proof: usize) -> String {
    let statement = json!({
        "parameters": parameters, "equations": equations, "inequations": inequations, "rank": 1,
        "table": [[[0, entry]]], "degrees": null, "heap": 1, "outcome": "win", "proof": proof
    });
    json!({ "position": statement }).to_string()
}

fn node(steps: Value, end: Value) -> String {
    json!({ "steps": steps, "end": end }).to_string()
}

/// One lemma is about t0¹⁰⁰⁰⁰, and the next puts the argument in.
fn power_of(argument: &str) -> String {
    let rule = json!({ "lemma": 0, "arguments": [argument], "equations": [], "inequations": [], "scale": "1" });
    let nodes = [node(json!([]), json!("small")), node(json!([]), json!({ "use": rule }))];
    with_lemmas(&[lemma(1, &[], &[], "t0^10000", 0), lemma(3, &[], &[], "1", 1)], &nodes)
}

fn cover(hilbert: &[usize]) -> String {
    let cover = json!({ "cover": { "hilbert": hilbert, "heap": 1000, "outcome": "win", "proofs": [0] } });
    with_lemmas(&[cover.to_string()], &[node(json!([]), json!("small"))])
}

fn power_series(variables: usize, order: usize) -> String {
    let names: Vec<_> = (0..variables).map(|index| format!("y{index}")).collect();
    let ring = json!({ "variables": names, "parameters": [], "relations": [], "power_series": true });
    let case = json!({ "when": [], "winner": "zero ring", "grundy": null, "rank": null, "hilbert": null, "move": null, "moves": null });
    let binding = json!({
        "basis": [], "operators": vec![json!([]); variables], "denominator": "1", "nonzero": [], "modulo": [],
        "order": order, "members": []
    });
    sealed(
        json!({ "ring": { "ring": ring, "over": "rationals", "cases": [case] } }),
        json!({ "algebra": { "lemmas": [], "nodes": [{ "steps": [{ "bind": binding }], "end": "done" }], "goals": [0] } }),
    )
}

fn board(corner: &[usize], layer: &str) -> String {
    let claim = json!({ "corners": [corner], "winner": "A", "moves": [], "grundy": null, "grundy_after": null });
    sealed(json!({ "board": claim }), json!({ "board": { "axis": 0, "layers": [layer] } }))
}

#[test]
fn a_small_file_cannot_buy_much_work_or_memory() {
    let reduce = json!([{ "reduce": { "equation": 0, "parameter": 0, "leading": [] } }]);
    let product = json!({ "absurd": { "product": vec![0; 300], "sum": [] } });
    let files = [
        ("(a+b+c)^10000", power_of("t0+t1+t2")),
        ("a power of a long integer", power_of(&"9".repeat(200))),
        (
            "a long pseudo-division",
            with_lemmas(&[lemma(4, &["t0-t1-t2-t3"], &[], "t0^10000", 0)], &[node(reduce, json!("small"))]),
        ),
        ("a long product", with_lemmas(&[lemma(6, &[], &["t0+t1+t2+t3+t4+t5"], "1", 0)], &[node(json!([]), product)])),
        ("a cover of rank 60", cover(&[1, 8, 12, 38, 1])),
        ("a cover of rank 1000", cover(&[1, 500, 499])),
        ("a table of rank 1000", cover(&[1, 999])),
        ("a truncation in 30 variables", power_series(30, 1000)),
        (
            "a classification of rank 60",
            sealed(json!({ "classification": { "rank": 60, "shard": null, "classes": [] } }), json!({ "parts": [] })),
        ),
        ("a board of 10 dimensions", board(&[2; 10], "1")),
    ];
    for (name, text) in files {
        assert!(text.len() < 2000, "{name}");
        check(name, text).exits(3).says("the limit on");
    }
}

#[test]
fn oversized_files_are_refused() {
    let folder = Folder::new();
    std::fs::File::create(folder.path("file.json")).unwrap().set_len(8 << 30).unwrap();
    check_in(&folder, "a file of 8 GB").exits(3).says("the limit on file size");
    check("20 million values", format!("[{}0]", "0,".repeat(20_000_000))).exits(3).says("the limit on values");
    let integer = with_lemmas(&[lemma(0, &[], &[], &"9".repeat(5_000_000), 0)], &[node(json!([]), json!("small"))]);
    check("5 million digits", integer).exits(3).says("the limit on digits");
}

#[test]
fn padding_buys_a_board_no_work() {
    for corner in [[18, 18], [4, 240]] {
        check("a padded board", board(&corner, &"1".repeat(3_000_000))).exits(1).says("the position with rows");
    }
    check("a padded board", board(&[2; 10], &"1".repeat(1_000_000))).exits(3).says("the limit on work to number");
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let (open, close) = ("[".repeat(100_000), "]".repeat(100_000));
    check("100,000 open brackets", &open).exits(2).says("not JSON");
    check("100,000 nested brackets", format!("{open}{close}")).exits(1).says("malformed");
    let (open, close) = (r#"{"sum":["#.repeat(100_000), "]}".repeat(100_000));
    check("100,000 nested sums", format!(r#"{{"certificate":{{"proof":{open}{close}}}}}"#)).exits(1).says("malformed");
}

#[test]
fn chains_of_100000_lemmas_or_splits_are_accepted() {
    check("100,000 lemmas", chain_of_lemmas(100_000)).exits(0);
    check("100,000 splits", chain_of_splits(100_000)).exits(0);
}
