//! Sums of games, made of certificates from the corpus, and their near misses.

use ideal_chomp_checker::{Assumption, Failure, Verified};
use serde_json::{Value, json};

use crate::boards::oracle::Oracle;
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

fn heap(counters: usize) -> Value {
    json!({ "claim": { "heap": counters }, "proof": { "parts": [] } })
}

/// A sum with one case, which has this value and move.
fn played(games: &[Value], ending: &str, value: usize, r#move: Value) -> Value {
    let mut whole = sum(games, &[case(None, if value == 0 { "B" } else { "A" }, Some(value))]);
    whole["claim"]["sum"]["ending"] = ending.into();
    whole["claim"]["sum"]["cases"][0]["move"] = r#move;
    whole
}

/// The Grundy value of Nim, from its moves. Under `first` there is none once a heap is empty.
fn nim(heaps: [usize; 3], ending: &str) -> Option<usize> {
    if ending == "first" && heaps.contains(&0) {
        return None;
    } else if heaps == [0; 3] {
        return Some(usize::from(ending == "misere"));
    }
    let moves = (0..3).flat_map(|game| (0..heaps[game]).map(move |leaves| cut(heaps, game, leaves)));
    let reached: Vec<_> = moves.filter_map(|left| nim(left, ending)).collect();
    (0..=reached.len()).find(|value| !reached.contains(value))
}

fn cut(mut heaps: [usize; 3], game: usize, leaves: usize) -> [usize; 3] {
    heaps[game] = leaves;
    heaps
}

#[test]
fn exactly_the_true_values_and_winning_moves_of_nim_verify_under_each_ending() {
    for ending in ["first", "normal", "misere"] {
        for heaps in (0..36).map(|n| [n % 4, n / 4 % 3, n / 12]) {
            let games = heaps.map(heap);
            let values = (0..5).filter(|&value| verify(played(&games, ending, value, Value::Null)).is_ok());
            assert!(values.eq(nim(heaps, ending)), "{heaps:?}, {ending}");
            let Some(value) = nim(heaps, ending) else {
                verify(sum(&games, &[case(None, "zero ring", None)])).unwrap();
                continue;
            };
            for (game, leaves) in (0..12).map(|n| (n / 4, n % 4)) {
                let whole = played(&games, ending, value, json!({ "game": game, "leaves": leaves, "by": null }));
                if value == 0 {
                    rejects(whole, "only A has a winning first move");
                } else if leaves >= heaps[game] {
                    rejects(whole, "the move takes nothing");
                } else if nim(cut(heaps, game, leaves), ending) != Some(0) {
                    rejects(whole, "does not leave the value 0");
                } else {
                    let assumed = (ending != "first").then_some(Assumption::NimHeaps);
                    assert!(verify(whole).unwrap().assumptions().eq(assumed), "{heaps:?}, {ending}");
                }
            }
        }
    }
}

/// Beside a heap of n, a bite wins exactly if it leaves a board that equals that heap.
#[test]
fn exactly_the_winning_bites_verify_on_a_listed_board_and_on_a_hook() {
    let arms = vec![vec![1, 5], vec![3, 1]];
    let claim = json!({ "corners": arms, "winner": "A", "moves": [[1, 4]], "grundy": 4 ^ 2, "grundy_after": null });
    let hook = json!({ "claim": { "board": claim }, "proof": { "board_theorem": "nim" } });
    for (board, corners) in [(Draft::read("board/bar").certificate(), vec![vec![2, 3]]), (hook, arms)] {
        let mut oracle = Oracle::new(&corners);
        let (own, options) = (oracle.value(oracle.start()) + 1, oracle.options(oracle.start()));
        let beside = |leaves: usize, by: Value| {
            let r#move = json!({ "game": 0, "leaves": leaves, "by": by });
            played(&[board.clone(), heap(leaves)], "normal", own ^ leaves, r#move)
        };
        for square in (0..35).map(|n| vec![n / 7, n % 7]).chain([vec![], vec![2], vec![2, 1, 1]]) {
            let left = oracle.squares[1..].iter().position(|it| *it == square).map(|i| oracle.value(options[i]) + 1);
            for leaves in (1..9).filter(|&leaves| leaves != own) {
                let whole = beside(leaves, json!({ "square": square }));
                if left == Some(leaves) {
                    verify(whole).unwrap();
                } else {
                    rejects(whole, "the bite does not leave the heap");
                }
            }
        }
        verify(beside(0, Value::Null)).unwrap();
        rejects(beside(0, json!({ "square": [1, 1] })), "not of the kind that its game has");
        rejects(beside(1, Value::Null), "not of the kind that its game has");
    }
}

/// The claim of the move, in the first case of a sum.
const BESIDE: &str = "/claim/cases/0/move/by/ring";

/// K[x]/(x³) and a heap of 2, over every field and over GF(3). The move x² leaves the heap 2.
fn ring_moves() -> [Draft; 2] {
    ["sum/ring_move", "sum/finite_ring_move"].map(Draft::read)
}

#[test]
fn a_move_in_a_ring_is_proved_beside_the_heap_that_it_leaves() {
    for draft in ring_moves() {
        draft.check().unwrap();
        let at = |path: &str| format!("{BESIDE}/{path}");
        let other_heap =
            json!({ "/claim/games/1/heap": 1, "/claim/cases/0/grundy": 2, "/claim/cases/0/move/leaves": 1 });
        for (edits, reason) in [
            (other_heap, "a move of the sum"),
            (json!({ at("cases/0/move/polynomial"): "x" }), "a move of the sum"),
            (json!({ at("cases/0/grundy"): 2 }), "beside a heap a ring has no"),
            (json!({ "/claim/cases/0/move/game": 1 }), "not of the kind that its game has"),
            (json!({ "/claim/cases/0/move": null }), "0 proofs of moves needed, 1 given"),
        ] {
            rejects(draft.edited(&edits).certificate(), reason);
        }
    }
    let family = Draft::read("sum/ring_move").edited(&json!({ format!("{BESIDE}/ring/parameters"): ["t"] }));
    rejects(family.certificate(), "beside a heap a ring has no");
}

#[test]
fn a_move_is_one_in_the_ring_of_its_game() {
    let [general, finite] = ring_moves();
    let first = |draft: &Draft| json!({ "claim": draft.parts["claim"]["games"][0], "proof": draft.parts["proof"][0] });
    for (draft, game, value) in
        [(&general, constant(), 2), (&general, first(&finite), 3), (&finite, first(&general), 3)]
    {
        let edits =
            json!({ "/claim/games/0": game["claim"], "/proof/0": game["proof"], "/claim/cases/0/grundy": value });
        rejects(draft.edited(&edits).certificate(), "in another ring");
    }
}

#[test]
fn a_move_fixes_only_the_characteristic_of_its_game_or_of_its_case() {
    let [draft, _] = ring_moves();
    let (of_game, of_move) =
        ("/claim/games/0/ring/over/fields/characteristic", format!("{BESIDE}/over/fields/characteristic"));
    let fixed = |game: Option<&str>, r#move: Option<&str>| draft.edited(&json!({ of_game: game, &of_move: r#move }));
    fixed(Some("2"), Some("2")).check().unwrap();
    for (game, r#move) in [(None, Some("2")), (Some("2"), None), (Some("2"), Some("3"))] {
        rejects(fixed(game, r#move).certificate(), "in another ring");
    }

    let in_case_2 = |characteristic| {
        let (mut draft, third) = (fixed(None, characteristic), special_at_2());
        draft.parts["claim"]["games"].as_array_mut().unwrap().push(third["claim"].clone());
        draft.parts["proof"].as_array_mut().unwrap().insert(2, third["proof"].clone());
        draft.parts["claim"]["cases"].as_array_mut().unwrap().push(case(None, "A", Some(1)));
        draft.edited(&json!({ "/claim/cases/0/characteristic": "2" })).certificate()
    };
    verify(in_case_2(None)).unwrap();
    verify(in_case_2(Some("2"))).unwrap();
    rejects(in_case_2(Some("3")), "in another ring");
}

#[test]
fn the_last_case_has_one_winning_move_in_all_its_characteristics() {
    let [draft, _] = ring_moves();
    let cases = format!("{BESIDE}/cases");
    let split = |polynomial: &str, factor: &str| {
        let [mut two, mut rest] = [(); 2].map(|()| draft.parts.pointer(&cases).unwrap()[0].clone());
        (two["when"], rest["when"]) = (json!([{ "zero": "2" }]), json!([{ "nonzero": "2" }]));
        two["move"]["polynomial"] = polynomial.into();
        let mut proof = draft.parts["proof"][2]["algebra"].clone();
        for goal in proof["goals"].as_array().unwrap().clone() {
            let nodes = proof["nodes"].as_array_mut().unwrap();
            nodes.push(nodes[usize::try_from(goal.as_u64().unwrap()).unwrap()].clone());
            let copy = nodes.len() - 1;
            proof["goals"].as_array_mut().unwrap().push(copy.into());
        }
        let member = json!({ "polynomial": "x0^2", "product": [], "sum": [[factor, 1]] });
        proof["nodes"][7]["steps"][0]["bind"]["members"] = json!([member]);
        draft.edited(&json!({ &cases: [two, rest], "/proof/2/algebra": proof })).certificate()
    };
    verify(split("x^2", "1")).unwrap();
    rejects(split("-x^2", "-1"), "case 2 of the sum: the move is not shown");

    let open = json!({ "claim": draft.parts["claim"]["cases"][0]["move"]["by"], "proof": {} });
    let open = without(open, 0, "undecided");
    let edits = json!({ "/claim/cases/0/move/by": open["claim"], "/proof/2": open["proof"] });
    rejects(draft.edited(&edits).certificate(), "the move is not shown");
}
