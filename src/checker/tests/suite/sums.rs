//! Sums of games, made of certificates from the corpus, and their near misses.

use ideal_chomp_checker::{Assumption, Failure, Verified};
use serde_json::{Value, json};

use crate::corpus::accepted;
use crate::draft::Draft;

fn game(name: &str) -> Value {
    serde_json::from_slice::<Value>(&accepted(name)).unwrap()["certificate"].take()
}

/// A summand from the sum in the corpus.
fn summand(index: usize) -> Value {
    let sum = game("sum");
    json!({ "claim": sum["claim"]["sum"]["games"][index], "proof": sum["proof"]["sum"][index] })
}

/// Value 2, but 0 in characteristic 2.
fn special_at_2() -> Value {
    summand(0)
}

/// Value 2, but 0 in characteristic 11.
fn special_at_11() -> Value {
    summand(1)
}

/// Value 3.
fn constant() -> Value {
    summand(2)
}

/// Value 1, over GF(3).
fn finite() -> Value {
    summand(3)
}

fn case(characteristic: Option<&str>, winner: &str, grundy: Option<usize>) -> Value {
    json!({ "characteristic": characteristic, "winner": winner, "grundy": grundy, "move": null })
}

fn sum(games: &[Value], cases: &[Value]) -> Value {
    let column = |key: &str| games.iter().map(|game| game[key].clone()).collect::<Value>();
    json!({ "claim": { "sum": { "games": column("claim"), "ending": "first", "cases": cases } }, "proof": { "sum": column("proof") } })
}

fn verify(mut certificate: Value) -> Result<Verified, Failure> {
    certificate["format"] = 2.into();
    Draft::of(&certificate).check()
}

#[track_caller]
fn rejects(certificate: Value, reason: &str) {
    match verify(certificate).map(|_| ()) {
        Err(Failure::Rejected(text)) => assert!(text.contains(reason), "{text}"),
        other => panic!("{other:?}"),
    }
}

/// The game with one of its cases given up.
fn without(mut game: Value, index: usize, winner: &str) -> Value {
    let case = &mut game["claim"]["ring"]["cases"][index];
    *case = json!({ "when": case["when"], "winner": winner, "grundy": null, "rank": null, "hilbert": null, "move": null, "moves": null });
    game["proof"]["algebra"] = json!({ "lemmas": [], "nodes": [], "goals": [] });
    game
}

#[test]
fn values_are_xored_in_each_characteristic() {
    let games = [special_at_11(), special_at_2()];
    let [two, eleven] = ["2", "11"].map(|p| case(Some(p), "A", Some(2)));
    let rest = case(None, "B", Some(0));
    assert!(!verify(sum(&games, &[two.clone(), eleven.clone(), rest.clone()])).unwrap().is_partial());
    rejects(sum(&games, &[two.clone(), rest.clone()]), "case 11 of the sum");
    rejects(sum(&games, &[two.clone(), eleven.clone()]), "case otherwise of the sum");
    rejects(sum(&games, &[eleven.clone(), two.clone(), rest.clone()]), "case 2");
    rejects(sum(&games, &[two.clone(), case(Some("13"), "A", Some(2)), rest.clone()]), "case 11");
    rejects(sum(&games, &[two.clone(), case(Some("11"), "B", Some(0)), rest]), "case 11");
    rejects(sum(&games, &[two, eleven, case(Some("0"), "B", Some(0))]), "then the case otherwise");
}

#[test]
fn the_value_is_the_xor_and_nothing_else() {
    let games = [constant(), finite()];
    verify(sum(&games, &[case(None, "A", Some(2))])).unwrap();
    for (winner, grundy) in
        [("A", Some(4)), ("A", Some(3)), ("A", Some(1)), ("A", None), ("B", Some(2)), ("B", Some(0))]
    {
        rejects(sum(&games, &[case(None, winner, grundy)]), "Grundy value 2");
    }
}

#[test]
fn exceptions_that_cancel_are_not_listed() {
    let (games, rest) = ([special_at_2(), special_at_2()], case(None, "B", Some(0)));
    verify(sum(&games, std::slice::from_ref(&rest))).unwrap();
    rejects(sum(&games, &[case(Some("2"), "B", Some(0)), rest]), "repeats the last one");
}

#[test]
fn every_game_needs_its_own_proof() {
    let whole = || sum(&[constant(), finite()], &[case(None, "A", Some(2))]);
    let mut short = whole();
    short["proof"]["sum"].as_array_mut().unwrap().pop();
    rejects(short, "2 proofs of games needed, 1 given");
    let mut swapped = whole();
    swapped["proof"]["sum"].as_array_mut().unwrap().reverse();
    rejects(swapped, "game 0 of the sum");
    let mut false_value = constant();
    false_value["claim"]["ring"]["cases"][0]["grundy"] = json!(1);
    rejects(sum(&[finite(), false_value], &[case(None, "B", Some(0))]), "game 1 of the sum");
}

#[test]
fn only_games_with_values_add_up() {
    let cases = [case(None, "A", Some(3))];
    rejects(sum(&[], &[case(None, "B", Some(0))]), "needs a game");
    rejects(sum(&[constant()], &[]), "needs a case");
    for other in ["family", "class_1", "reduction", "sum"] {
        rejects(sum(&[constant(), game(other)], &cases), "game 1 of the sum: only a ring");
    }
    let mut no_value = game("r4");
    no_value["claim"]["ring"]["cases"][0]["grundy"] = Value::Null;
    rejects(sum(&[constant(), no_value], &cases), "its Grundy value is missing");
}

#[test]
fn a_game_without_a_value_leaves_the_sum_without_one() {
    let open = |first, second| [constant(), without(without(special_at_2(), 0, first), 1, second)];
    let undecided = [case(Some("2"), "excluded", None), case(None, "undecided", None)];
    assert!(verify(sum(&open("excluded", "undecided"), &undecided)).unwrap().is_partial());
    assert!(verify(sum(&open("excluded", "excluded"), &[case(None, "excluded", None)])).unwrap().is_partial());
    rejects(sum(&open("undecided", "undecided"), &[case(None, "A", Some(3))]), "no Grundy value");
    let zero = verify(sum(&[constant(), game("zero_ring")], &[case(None, "zero ring", None)]));
    assert!(!zero.unwrap().is_partial());
}

#[test]
fn a_sum_has_the_assumptions_of_its_games() {
    let mut lost = game("r4");
    lost["claim"]["ring"]["cases"][0]["grundy"] = json!(0);
    let verified = verify(sum(&[lost, constant()], &[case(None, "A", Some(3))])).unwrap();
    assert!(verified.assumptions().eq([Assumption::StaircaseBasis]));
}

#[test]
fn a_board_is_a_game_of_a_sum() {
    let bar = Draft::read("board/bar").certificate();
    verify(sum(&[bar.clone(), constant()], &[case(None, "A", Some(4 ^ 3))])).unwrap();
    rejects(sum(&[bar.clone(), bar], &[case(None, "A", Some(8))]), "winner B, Grundy value 0");
}

/// GF(4) is a loss. Its generator a is a root of a² + a + 1, so the second case is empty and may claim anything.
#[test]
fn a_condition_on_the_generator_of_a_field_is_rejected_alone_and_in_a_sum() {
    let minimal = "a^2+a+1";
    let stated = |when: Value, winner, grundy: usize| json!({ "when": [when], "winner": winner, "grundy": grundy, "rank": 1, "hilbert": null, "move": null, "moves": null });
    let claim = json!({ "ring": {
        "ring": { "variables": ["x"], "parameters": [], "relations": ["x"], "power_series": false },
        "over": { "finite": { "order": 4, "characteristic": 2, "generator": { "name": "a", "polynomial": minimal } } },
        "cases": [stated(json!({ "zero": minimal }), "B", 0), stated(json!({ "nonzero": minimal }), "A", 7)],
    } });
    let grade = json!({ "grade": { "degrees": [0], "products": [] } });
    let field = json!({ "steps": [crate::theorems::chain(1), grade, "measure"], "end": "class" });
    let empty = json!({ "steps": [], "end": { "absurd": { "product": [0], "sum": [["1", 1]] } } });
    let lemmas = json!([{ "thin": { "hilbert": [1], "outcome": "loss" } }]);
    let proof = json!({ "algebra": { "lemmas": lemmas, "nodes": [field, empty, empty], "goals": [0, 1, 2] } });
    let game = json!({ "format": 2, "claim": claim, "proof": proof });
    let alone = Draft::of(&game).check().map(drop);

    let cases = [case(Some(minimal), "B", Some(0)), case(None, "A", Some(7))];
    let mut whole = sum(&[game], &cases);
    whole["format"] = json!(2);
    for outcome in [alone, Draft::of(&whole).check().map(drop)] {
        assert!(format!("{outcome:?}").contains("one finite field has no conditions"), "{outcome:?}");
    }
}
