//! `schema/certificate.schema.json` is generated from the types, and another program validates files against it.

use std::fs;
use std::process::{Command, Output};

const SCHEMA: &str = "../../schema/certificate.schema.json";
const RELEASED: &str = "../../schema/certificate-1.schema.json";

/// With `UPDATE_SCHEMA=1`, this writes the file first.
#[test]
#[cfg(feature = "schema")]
fn the_committed_schema_is_that_of_the_types() {
    let generator = schemars::generate::SchemaSettings::draft2020_12().for_serialize().into_generator();
    let schema = generator.into_root_schema_for::<ideal_chomp_checker::format::File>();
    let text = serde_json::to_string_pretty(&schema).unwrap() + "\n";
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        fs::write(SCHEMA, &text).unwrap();
    }
    assert!(fs::read_to_string(SCHEMA).unwrap() == text, "the schema is out of date: run with UPDATE_SCHEMA=1");
}

fn validate(files: &[String], schema: &str) -> Output {
    Command::new("jsonschema").args(files.iter().flat_map(|file| ["--instance", file])).arg(schema).output().unwrap()
}

fn json_files(folder: &str) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.map(|path| (path.is_dir(), path.to_str().unwrap().to_owned()));
    let files = paths.flat_map(|(is_folder, path)| if is_folder { json_files(&path) } else { vec![path] });
    files.filter(|path| path.ends_with(".json")).collect()
}

#[test]
#[ignore = "needs the command of Python's jsonschema"]
fn all_committed_certificates_fit_the_schema() {
    let is_released = |path: &String| {
        let text = fs::read_to_string(path).unwrap();
        serde_json::from_str::<serde_json::Value>(text.trim_start_matches('\u{feff}')).unwrap()["certificate"]["format"]
            == 1
    };
    let files = ["../../certificates", "tests/corpus/accepted", "tests/format-1"].into_iter().flat_map(json_files);
    let (released, present): (Vec<_>, Vec<_>) = files.partition(is_released);
    for (files, schema) in [(released, RELEASED), (present, SCHEMA)] {
        let output = validate(&files, schema);
        assert!(!files.is_empty() && output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
#[ignore = "needs the command of Python's jsonschema"]
fn other_spellings_do_not_fit_the_schema() {
    for name in ["optional_field_missing", "object_as_a_list", "choice_as_an_object", "unknown_field"] {
        let output = validate(&[format!("tests/corpus/rejected/reading_{name}.json")], SCHEMA);
        assert_eq!(output.status.code(), Some(1), "{name}");
    }
}
