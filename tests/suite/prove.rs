//! `prove` on one ring, a family and a sum.

use serde_json::{Value, json};

use crate::harness::{Folder, run};

/// No search finishes this in the time that a test gives it.
pub const ENDLESS: &str = "K[x,y,z]/(x^4+y^3*z-z^5, y^4+x*z^3+x^5, z^4-x^2*y^2+y^5, (x,y,z)^7)";

#[track_caller]
fn verdict(arguments: &[&str]) -> Value {
    run(&[&["prove", "--json"], arguments].concat()).exits(0).json().remove(0)
}

#[test]
fn verdicts_read_as_they_should() {
    let requests: [&[&str]; 9] = [
        &["R13"],
        &["K[x]/(x^3)", "--grundy"],
        &["K[x,y]/(x^2-2x, xy, y^2)", "--grundy"],
        &["K[x]/(2x-1)"],
        &["K[x]/(x, x-1)"],
        &["K[x]/(x^2/6)"],
        &["QQ[x,y]/(x,y)^2"],
        &["K[x,y]/(x^2-t*x, xy, y^2)", "--parameters", "t"],
        &["K[x,y]/(x^2-2x, xy, y^2)", "K[x]/(x^3)"],
    ];
    let transcript = requests.map(|request| {
        let text = run(&[&["prove"], request].concat()).exits(0).stdout;
        format!("$ prove {request:?}\n{}\n", text.split(" Certificate: sha256").next().unwrap())
    });
    insta::assert_snapshot!(transcript.join("\n"));
}

#[test]
fn the_characteristic_is_found_not_sampled() {
    let ring = "K[x,y]/(x^2-1000003x, xy, y^2)";
    assert_eq!(verdict(&[ring])["winner"], json!({ "otherwise": "A", "1000003": "B" }));
    assert_eq!(verdict(&[ring, "--char", "1000003"])["winner"], json!({ "otherwise": "B" }));
    assert_eq!(verdict(&[ring, "--char", "0"])["winner"], json!({ "otherwise": "A" }));
}

#[test]
fn a_characteristic_without_a_game_is_named() {
    assert_eq!(verdict(&["K[x]/(2x-1)"])["winner"], json!({ "otherwise": "B", "2": "zero ring" }));
    let halved = verdict(&["K[x]/(x^2/2)", "--grundy"]);
    assert_eq!(halved["winner"], json!({ "otherwise": "A", "2": "excluded" }));
    assert_eq!(halved["grundy"], json!({ "otherwise": 1, "2": "excluded" }));
}

#[test]
fn no_answer_is_given_for_another_field() {
    assert_eq!(verdict(&["CC[x]/(x^2+1)"])["winner"], json!({ "otherwise": "A" }));
    assert_eq!(verdict(&["GF(3)[x]/(x^2+1)"])["winner"], json!({ "otherwise": "B" }));
    assert_eq!(verdict(&["RR[x]/(x^2)"])["winner"], json!({ "otherwise": "A" }));
    for field in ["QQ", "RR"] {
        assert_eq!(verdict(&[&format!("{field}[x]/(x^2+1)")])["winner"], json!({ "otherwise": "B" }));
    }
}

#[test]
fn a_field_too_large_to_enumerate_gets_a_proof_for_every_field() {
    assert_eq!(verdict(&["GF(1024)[x,y]/(x^2-2x, xy, y^2)"])["winner"], json!({ "otherwise": "B" }));
}

#[test]
fn each_stratum_of_a_family_has_its_winner() {
    let family = verdict(&["K[x,y]/(x^2-t*x, xy, y^2)", "--parameters", "t"]);
    let strata: Vec<_> = family["strata"].as_array().unwrap().iter().map(|s| json!([s["when"], s["winner"]])).collect();
    assert_eq!(strata, [json!([[{ "zero": "t" }], "B"]), json!([[{ "nonzero": "t" }], "A"])]);
    assert_eq!(family["winner"], json!({ "otherwise": "depends on the parameters" }));
}

#[test]
fn the_hesse_family_has_b_on_some_strata_and_a_on_others() {
    let family = verdict(&["K[x,y,z]/(x^2+t*y*z, y^2+t*x*z, z^2+t*x*y, (x,y,z)^3)", "--parameters", "t"]);
    // At t = 0 in characteristic 2 it is K[x,y,z]/(x^2, y^2, z^2, xyz).
    assert_eq!(family["winner"], json!({ "otherwise": "A", "2": "depends on the parameters" }));
}

#[test]
fn a_sum_is_not_the_product() {
    assert_eq!(verdict(&["K[x]/(x^2)", "K[x]/(x^2)"])["winner"], json!({ "otherwise": "B" }));
    assert_eq!(verdict(&["K[x]/(x^2) × K[x]/(x^2)"])["winner"], json!({ "otherwise": "A" }));
}

#[test]
fn a_sum_xors_in_each_characteristic_and_stands_alone() {
    let folder = Folder::new();
    let games = ["K[x,y,z]/(x^2,y^2,z^2,xyz)", "K[x,y]/(x^2-11x,xy,y^2)", "GF(3)[x]/(x^2)"];
    folder.run(&[&["prove", "--out", "sum.json"], &games[..]].concat()).exits(0);
    let checked = folder.run(&["check", "sum.json", "--json"]).exits(0).json().remove(0);
    assert_eq!(checked["grundy"], json!({ "otherwise": 3 ^ 2 ^ 1, "2": 2 ^ 1, "11": 3 ^ 1 }));
    assert_eq!(checked["winner"], json!({ "otherwise": "B", "2": "A", "11": "A" }));
}

#[test]
fn a_board_can_be_a_game_of_a_sum() {
    // The 2 × 2 bar has value 2.
    assert_eq!(verdict(&["2x2", "K[x]/(x^3)"])["winner"], json!({ "otherwise": "B" }));
    assert_eq!(verdict(&["2x2", "K[x]/(x^2)"])["grundy"], json!({ "otherwise": 3 }));
}

#[test]
fn bad_requests_name_their_cause() {
    let requests: [(&[&str], &str); 9] = [
        (&[], "required"),
        (&["K[x,y]/(x^2, y^2"], "^"),
        (&["R4", "--char", "4"], "0 or a prime"),
        (&["GF(3)[x]/(x^2)", "--char", "2"], "characteristic 3"),
        (&["R4", "--timeout", "0"], "positive"),
        (&["R4", "--shard", "1/2"], "cannot be used with"),
        (&["--file", "rings.txt", "--shard", "0/2"], "from 1 to N"),
        (&["--file", "absent.txt"], "absent.txt"),
        (&["K[x]/(x^2-t)", "R4", "--parameters", "t"], "cannot have parameters"),
    ];
    for (request, cause) in requests {
        assert_eq!(run(&[&["prove"], request].concat()).exits(2).says(cause).stdout, "");
    }
}

#[test]
fn a_ring_past_a_limit_is_refused() {
    run(&["prove", "K[x]/(x^99999999999)"]).exits(3).says("limit");
    run(&["prove", &format!("K[x]/({}x{})", "(".repeat(50_000), ")".repeat(50_000))]).exits(3).says("limit");
}

#[test]
fn a_timeout_leaves_an_earlier_file_as_it_was() {
    let folder = Folder::new();
    folder.write("out/ring.json", "earlier");
    folder.run(&["prove", ENDLESS, "--grundy", "--timeout", "0.05", "--out", "out/ring.json"]).exits(3).says("time");
    assert_eq!(folder.read("out/ring.json"), "earlier");
    assert_eq!(folder.path("out").read_dir().unwrap().count(), 1);
}

#[test]
fn a_certificate_that_cannot_be_written_is_an_error() {
    let folder = Folder::new();
    folder.write("file", "");
    folder.run(&["prove", "R4", "--out", "file/r4.json"]).exits(2).says("cannot write");
}

#[test]
fn completions_and_manual_pages_know_the_options() {
    run(&["completions", "bash"]).exits(0).says("--grundy");
    run(&["man"]).exits(0).says(".TH ideal-chomp 1");
    let folder = Folder::new();
    folder.run(&["man", "--out", "man1"]).exits(0);
    assert!(folder.read("man1/ideal-chomp-prove.1").contains(r"\-\-grundy"));
}
