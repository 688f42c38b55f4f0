//! A verdict says what was checked: no more and no less.

use serde_json::{Value, json};

use crate::harness::{Folder, repository, run};

fn winner(family: &str, status: i32) -> Value {
    run(&["prove", "--json", family, "--parameters", "t"]).exits(status).json()[0]["winner"].clone()
}

fn fault(name: &str) -> String {
    repository(&format!("tests/data/verdicts/{name}.json")).display().to_string()
}

#[test]
fn an_undecided_stratum_is_no_second_winner() {
    let text = run(&["prove", "K[x]/(t*x^2)", "--parameters", "t"]).stdout;
    assert!(text.contains("If t ≠ 0: A wins") && !text.contains("depends"), "{text}");
}

#[test]
fn the_winner_depends_on_the_parameters_only_if_both_strata_have_points() {
    let (depends, unknown) = ("depends on the parameters", "by stratum");
    assert_eq!(winner("RR[x,y]/(x^2,y^2,(t^2+1)*x*y)", 0), json!({ "otherwise": unknown }));
    assert_eq!(winner("QQ[x,y]/(x^2,y^2,(t^2-2)*x*y)", 0), json!({ "otherwise": unknown }));
    assert_eq!(winner("QQ[x,y]/(x^2,y^2,(9*t^2-49)*x*y)", 0), json!({ "otherwise": depends }));
    assert_eq!(winner("CC[x,y]/(x^2,y^2,(t^2+1)*x*y)", 0), json!({ "otherwise": depends }));
    assert_eq!(winner("K[x,y]/(x^2,y^2,(t^2-t)*x*y)", 0), json!({ "otherwise": depends }));
    // In characteristic 3 no t has 3t = 1.
    let halved = winner("K[x,y]/(x^2,y^2,(3*t-1)*x*y)", 0);
    assert!(halved["otherwise"] == depends && halved["3"].is_string() && halved["3"] != depends, "{halved}");
}

#[test]
fn a_sum_names_the_generator_of_its_field() {
    run(&["check", &fault("sum-generator-1")]).exits(0).says("B wins").says("a is a root of a^2-a-1 in game 1");
    run(&["check", &fault("sum-generator-2")]).exits(0).says("A wins").says("a is a root of a^2+a-1 in game 1");
}

#[test]
fn a_field_with_another_generator_is_explained() {
    run(&["explain", &fault("other-generator")]).exits(0).says("B wins on (GF(3)[a]/(a² + a - 1))[x]/(x² - a - 1)");
}

#[test]
fn a_name_never_reads_as_a_power() {
    let verdict = run(&["check", "--json", &fault("superscript-name")]).exits(0).json().remove(0);
    assert_eq!((&verdict["ring"], &verdict["renamed"]), (&json!("K[x]/(x)"), &json!({ "x": "x²" })));
    for command in [&["check"][..], &["explain"], &["explain", "--format", "html"]] {
        let text = run(&[command, &[&fault("superscript-name")]].concat()).exits(0).stdout;
        assert!(!text.contains('²') && text.contains("b2"), "{text}");
    }
}

#[test]
fn a_verdict_on_one_line_keeps_its_fields_and_assumptions() {
    let folder = Folder::new();
    folder.write("rings.txt", "K[x]/(x^2+1)\nGF(9)[x]/(x^2-a)\nQQ[x]/(x^4+1)\n");
    let text = folder.run(&["prove", "--file", "rings.txt"]).exits(0).stdout;
    let lines: Vec<&str> = text.lines().collect();
    assert!(lines[0].contains("Holds over every"), "{text}");
    assert!(lines[1].contains("a is a root of a^2-a-1. Holds over GF(9)."), "{text}");
    assert!(lines[2].contains("Holds over QQ. Assumes: "), "{text}");
}

#[test]
fn a_vanishing_denominator_is_given_as_the_reason() {
    run(&["prove", "K[x,y]/(x^2/2,y^2)", "--char", "2"])
        .exits(3)
        .says("denominator of the ring vanishes in characteristic 2");
}

#[test]
fn only_a_limit_that_can_be_raised_is_said_to_be() {
    let fixed = run(&["check", &fault("large-prime")]).exits(3).says("primes are checked only below");
    assert!(!fixed.stderr.contains("--limits"), "{fixed:?}");
    run(&["check", &fault("large-exponent")]).exits(3).says("--limits N");
}

#[test]
fn a_first_move_of_the_users_is_certified_whatever_it_does() {
    let verdict = |played| run(&["prove", "K[x,y]/(x^2,y^2)", "--move", played, "--json"]).exits(0).json().remove(0);
    assert_eq!(verdict("y x/2")["move"], json!({ "otherwise": "x*y" }));
    for (played, effect) in [("-x", "loses"), ("1", "loses"), ("x^2", "illegal")] {
        let verdict = verdict(played);
        assert!(verdict["move"].is_null() && verdict["tried"]["otherwise"]["effect"] == effect, "{verdict}");
    }
    run(&["prove", "K[x,y]/(x^2,y^2)", "--move", "z"]).exits(2).says("the move");
    run(&["prove", "R4", "R4", "--move", "x"]).exits(2).says("one ring");
}

#[test]
fn the_winning_moves_over_a_finite_field_are_a_list() {
    let verdict = run(&["prove", "GF(3)[x]/(x^3-x)", "--moves", "--json"]).exits(0).json().remove(0);
    assert_eq!(verdict["moves"].as_array().map(Vec::len), Some(3), "{verdict}");
}

#[test]
fn a_question_about_first_moves_is_answered_or_refused_but_never_passed_over() {
    for ring in ["Z/12", "Z", "Z[x]", "K[x,y]", "QQ[x]/(x^2+1)", "GF(2)[x]/(x^3)", "R4", "K[[x,y]]/(x*y)"] {
        let played = if ring.contains('x') || ring == "R4" { "x+x^2" } else { "4" };
        let one = run(&["prove", ring, "--move", played, "--json"]);
        let verdict = one.json().remove(0);
        let is_named = verdict["move"]["otherwise"] == played || verdict["tried"]["otherwise"]["move"] == played;
        assert_eq!(one.status, Some(if is_named { 0 } else { 3 }), "{ring}: {verdict}");
        let all = run(&["prove", ring, "--moves", "--json"]);
        assert_eq!(all.status, Some(if all.json()[0]["moves"].is_null() { 3 } else { 0 }), "{ring}: {all:?}");
    }
}

#[test]
fn stealing_names_no_move_and_lean_is_not_assumed() {
    let text = run(&["prove", "K[x,y]/(x^9,y^11)"]).exits(0).stdout;
    assert!(text.contains("A wins by stealing; no move is known."), "{text}");
    assert!(text.contains("Proved in Lean: A wins on a Gorenstein") && !text.contains("Assumes"), "{text}");
}
