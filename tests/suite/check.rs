//! `check` on files and folders.

use crate::harness::{Folder, repository, run};

#[test]
fn a_folder_without_certificates_fails() {
    run(&["check", "."]).exits(2).says("no certificate");
}

#[test]
fn a_file_that_is_not_json_is_unreadable() {
    run(&["check", repository("LICENSE").to_str().unwrap()]).exits(2).says("not JSON");
}

#[test]
fn json_that_is_no_certificate_is_rejected() {
    let folder = Folder::new();
    folder.write("empty.json", "{}");
    assert_eq!(folder.run(&["check", "empty.json", "--json"]).exits(1).json()[0]["status"], "rejected");
    assert_eq!(folder.read("empty.json"), "{}");
}
