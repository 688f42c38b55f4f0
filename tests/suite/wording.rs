//! A true claim prints as that claim, whatever its primes, its names and its empty cases.

use ideal_chomp::{Options, Player, check, parse, prove};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::harness::{Folder, Run, repository, run, subject};

const PRIME: &str = "1000000000000000000000007";

fn path(name: &str) -> String {
    repository(&format!("tests/data/verdicts/{name}.json")).display().to_string()
}

fn checked(name: &str) -> (Run, Value) {
    (run(&["check", &path(name)]).exits(0), run(&["check", "--json", &path(name)]).json().remove(0))
}

/// The file of a certificate after a change to its text.
fn edited(file: &str, change: impl Fn(&str) -> String) -> String {
    let mut certificate = serde_json::from_str::<Value>(file).unwrap()["certificate"].take();
    certificate["claim"] = serde_json::from_str(&change(&certificate["claim"].to_string())).unwrap();
    json!({ "sha256": format!("{:x}", Sha256::digest(certificate.to_string())), "certificate": certificate })
        .to_string()
}

#[test]
fn the_largest_primes_are_characteristics_like_any_other() {
    let (text, verdict) = checked("characteristic-dropped");
    text.says(&format!("Holds over every field K of characteristic {PRIME}."));
    assert_eq!(verdict["characteristic"], PRIME);

    let ring = format!("K[x]/({PRIME}*x^2+x)");
    let sum = run(&["prove", &ring, "*2", "--json"]).exits(0).json().remove(0);
    for verdict in [checked("sum-case-dropped").1, sum] {
        assert_eq!(verdict["winner"], json!({ "otherwise": "B", PRIME: "A" }));
        assert_eq!(verdict["heaps"], json!({ "otherwise": [2, 2], PRIME: [1, 2] }));
    }
    run(&["prove", &ring]).exits(0).says(&format!("A wins, but B wins in characteristic {PRIME}."));
    run(&["prove", &ring, "--char", PRIME]).exits(0).says("B wins.");
    run(&["prove", &ring, "--char", "3317044064679887385961981"]).exits(2).says("must be below");
}

#[test]
fn an_empty_case_is_not_listed_as_winning() {
    let (text, verdict) = checked("empty-move-case");
    assert!(text.stdout.contains("in the field:\n    a*y^2 if a ≠ 0\n  Holds"), "{text:?}");
    assert_eq!(verdict["moves"]["otherwise"]["wins"].as_array().unwrap().len(), 1);
}

#[test]
fn claims_that_could_only_mislead_are_rejected() {
    run(&["check", &path("json-moves-from-empty-case")]).exits(1).says("one finite field has no conditions");
    run(&["check", &path("undeclared-generator")]).exits(1).says("`xy` is not a name in scope");
}

#[test]
fn a_free_variable_does_not_read_as_the_gaussian_integers() {
    let (text, verdict) = checked("variable-named-i");
    text.says("Z[x]: A wins.").says("move: x^2.").says("x stands for its \"i\"");
    assert_eq!((&verdict["ring"], &verdict["renamed"]), (&json!("Z[x]"), &json!({ "x": "i" })));
    run(&["explain", &path("variable-named-i")]).exits(0).says("A wins on Z[x]");
}

/// The verdict's ring, typed again, has its winner, and its move wins there.
#[test]
fn whatever_its_names_the_ring_of_a_verdict_reads_back() {
    let letters = ('a'..='z').chain('A'..='Z').map(String::from);
    let words = "x² ℓ ω α omega sqrt2 zeta_3 C4 ideal ring over bar GF QQ x_1 x1 x01 x' xx x2 m_ ﬁ 𝑥 été";
    let mut renamed = 0;
    for ring in ["Z[u]", "QQ[u,x1]", "GF(3)[u,x1]/(u^2, x1^3)", "K[[u,x1]]/(u*x1)"] {
        let file = prove(&parse(ring).unwrap(), &Options::default()).unwrap().to_json();
        for name in letters.clone().chain(words.split(' ').map(String::from)).filter(|name| name != "x1") {
            let with_name = |claim: &str| {
                let pieces = claim.split_inclusive(['"', '+', '-', '*', '^']);
                pieces.map(|piece| if piece.len() == 2 { piece.replace('u', &name) } else { piece.into() }).collect()
            };
            let verdict = check(edited(&file, with_name).as_bytes()).unwrap().summary();
            let typed = parse(verdict["ring"].as_str().unwrap()).unwrap_or_else(|error| panic!("{name}: {error}"));
            assert_eq!(typed.presentation.relations.len(), parse(ring).unwrap().presentation.relations.len());
            let mut options = Options::default();
            options.first_move = verdict["move"]["otherwise"].as_str().map(String::from);
            let again = prove(&typed, &options).unwrap().summary();
            assert_eq!((&again["winner"], &again["tried"]), (&verdict["winner"], &Value::Null), "{name}: {verdict}");
            renamed += usize::from(verdict["renamed"].is_object());
        }
    }
    assert!((30..150).contains(&renamed), "{renamed}");
}

#[test]
fn a_field_is_spelled_out_if_its_generator_is_not_the_usual_one() {
    let (_, verdict) = checked("other-generator");
    assert_eq!(verdict["ring"], "(GF(3)[a]/(a^2+a-1))[x]/(x^2-a-1)");
    let again = run(&["prove", verdict["ring"].as_str().unwrap(), "--json"]).exits(0).json().remove(0);
    assert_eq!(again["winner"], verdict["winner"]);
    let file = repository("tests/released/format-2/kinds/named-generator.json");
    run(&["check", file.to_str().unwrap()]).exits(0).says("GF(9,'t')[x,y]/(");
}

#[test]
fn a_certificate_takes_no_name_of_another_game() {
    let certificate = prove(&parse("K[x]/(x^2+1)").unwrap(), &Options::default()).unwrap();
    for other in ["QQ[x]/(x^2+1)", "K[x]/(x^2)", "Z[x]/(x^2+1)", "K[[x]]/(x^2+1)", "2x2"] {
        let named = certificate.clone().named(&[subject(other)]);
        assert_eq!(named.summary()["ring"], "K[x]/(x^2+1)", "{other}");
    }
    let named = certificate.named(&[subject("CC[x]/(1+x^2)")]);
    assert_eq!(named.summary()["ring"], "CC[x]/(x^2+1)");
}

#[test]
fn a_sum_in_one_characteristic_says_nothing_of_another() {
    let mut options = Options::default();
    options.characteristic = Some("2".into());
    let games = ["K[x]/(2*x^2+x)", "*2"].map(subject);
    let sum = ideal_chomp::decide(&games, &options).unwrap();
    assert_eq!((sum.winner(2), sum.winner(0)), (Some(Player::A), None));
}

#[test]
fn the_statement_on_a_sum_names_the_fields_of_its_games() {
    let text = run(&["explain", "K[x]/(x^2+1)", "K[x]/(x^2)"]).exits(0).stdout.replace('\n', " ");
    assert!(text.split("Proof").next().unwrap().contains("Game 1 is over every algebraically closed"), "{text}");
}

#[test]
fn a_verdict_on_one_line_says_that_its_move_loses() {
    let folder = Folder::new();
    folder.write("rings.txt", "K[x]/(x^3)\n");
    folder.run(&["prove", "--file", "rings.txt", "--move", "x^2"]).exits(0).says("A wins. The first move x^2 loses.");
}

#[test]
fn every_use_of_ben_ors_test_is_named() {
    for arguments in
        [&["QQ[x]/(x^4-10x^2+1)"][..], &["GF(4)[x,y]/(x-a)"], &["GF(2)[x]/(x^131+x^8+x^3+x^2+1)", "--grundy"]]
    {
        run(&[&["prove"], arguments].concat()).exits(0).says("Assumes: over GF(q), x^(q^d) − x");
    }
}
