//! The tables in `tests/data`. Their values come from programs that share nothing with this one.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::harness::{Folder, repository};

pub type Row = BTreeMap<String, String>;

/// The rows of a tab-separated file, by the names in its first line.
pub fn table(name: &str) -> Vec<Row> {
    let text = std::fs::read_to_string(repository("tests/data").join(name)).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(String::from));
    let header = lines.next().unwrap();
    lines.map(|cells| header.clone().zip(cells).collect()).collect()
}

/// `A;2:B` as `{"otherwise": "A", "2": "B"}`.
pub fn by_characteristic(cell: &str) -> Value {
    let entry = |part: &str| {
        let (key, value) = part.split_once(':').unwrap_or(("otherwise", part));
        (key.to_owned(), value.parse::<u64>().map_or_else(|_| value.into(), Value::from))
    };
    cell.split(';').map(entry).collect::<Map<_, _>>().into()
}

pub fn hilbert(cell: &str) -> Value {
    cell.split(',').map(|count| count.parse::<u64>().unwrap()).collect()
}

/// The ring of a row of `paper-tables.tsv`.
pub fn paper_ring(row: &Row) -> String {
    if row["variables"] == "-" { "K".into() } else { format!("K[{}]/({})", row["variables"], row["relations"]) }
}

/// The verdict on each ring, all of which must be decided.
#[track_caller]
pub fn prove_all(rings: &[String], options: &[&str]) -> Vec<Value> {
    let folder = Folder::new();
    folder.write("rings.txt", rings.join("\n"));
    let run = folder.run(&[&["prove", "--file", "rings.txt", "--json", "--timeout", "120"], options].concat());
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    let verdicts = run.json();
    assert_eq!(verdicts.len(), rings.len());
    verdicts
}
