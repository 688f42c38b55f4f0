//! Sums under each ending, and the verbs on them.

mod recursion;

use ideal_chomp::{Ending, Engine, Limits, Outlook, Subject};
use recursion::{Recursion, Small};
use serde_json::{Value, json};

use crate::harness::{Folder, run, without_hashes};
use crate::play::play;

const ENDINGS: [Ending; 3] = [Ending::First, Ending::Normal, Ending::Misere];

/// A third of the games are single squares, fields and single counters, where the misère rule is another.
fn small(random: &mut fastrand::Rng, trivial: bool) -> Small {
    let ring = |modulus, has_y, square_zero| Small::Ring { modulus, has_y, square_zero };
    match random.usize(if trivial { 0..3 } else { 0..9 }) {
        0 => Small::rows(&[1]),
        1 => ring(random.choice([0b10, 0b11, 0b111, 0b1011, 0b10011]).unwrap(), false, false),
        2 => Small::Heap(1),
        3 => Small::Heap(random.usize(2..7)),
        4 | 5 => ring(random.u32(4..32), false, false),
        6 => random
            .choice([ring(4, true, true), ring(8, true, true), ring(4, true, false), ring(6, true, false)])
            .unwrap(),
        _ => {
            let mut rows: Vec<usize> = (0..random.usize(1..=3)).map(|_| random.usize(1..=4)).collect();
            rows.sort_by(|a, b| b.cmp(a));
            Small::rows(&rows)
        }
    }
}

fn sums(seed: u64) -> impl Iterator<Item = Vec<Small>> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..).map(move |round| (0..random.usize(1..=4)).map(|_| small(&mut random, round % 8 == 0)).collect())
}

fn subject(games: &[Small], ending: Ending) -> Subject {
    Subject::sum(games.iter().map(|game| Subject::parse(&game.text(), &[]).unwrap()).collect(), ending)
}

#[test]
fn each_ending_agrees_with_plain_recursion_and_its_move_wins() {
    let (engine, mut in_rings) = (Engine::new(&Limits::default()), 0);
    for (games, ending) in sums(17).take(2000).flat_map(|games| ENDINGS.map(|ending| (games.clone(), ending))) {
        let (subject, mut recursion) = (subject(&games, ending), Recursion::new(&games, ending));
        let certificate = engine.prove(std::slice::from_ref(&subject), &Default::default()).unwrap();
        let mut positions: Vec<_> = games.iter().map(Small::start).collect();
        let (wins, verdict) = (recursion.wins(&positions), certificate.summary());
        assert_eq!(certificate.winner(2).unwrap().to_string(), if wins { "A" } else { "B" }, "{subject}, {ending}");
        if verdict["kind"] == "sum" {
            let played = &verdict["move"]["otherwise"];
            assert_eq!(
                (played.is_object(), &verdict["ending"]),
                (wins, &json!(ending.to_string())),
                "{subject}, {ending}"
            );
            if let Some(game) = played["game"].as_u64().map(|number| number as usize - 1) {
                positions[game] = games[game].after(positions[game], games[game].number(played));
                assert!(!recursion.wins(&positions), "{subject}, {ending}: {played}");
                in_rings += usize::from(played["polynomial"].is_string() && played["leaves"].as_u64() > Some(1));
            }
        }
    }
    assert!(in_rings > 100, "{in_rings}");
}

#[test]
fn the_machine_wins_every_sum_that_it_can() {
    let (engine, mut random) = (Engine::new(&Limits::default()), fastrand::Rng::with_seed(3));
    for (games, ending) in sums(18).take(120).zip(ENDINGS.into_iter().cycle()) {
        let subject = subject(&games, ending);
        let mut game = engine.game(&subject, None).unwrap();
        let wins = Recursion::new(&games, ending).wins(&games.iter().map(Small::start).collect::<Vec<_>>());
        let machine = if wins { game.turn() } else { game.turn().other() };
        while let Some(advice) = game.advice() {
            assert_eq!(
                advice.outlook,
                if game.turn() == machine { Outlook::Wins } else { Outlook::Loses },
                "{subject}"
            );
            let cells: Vec<String> = game.grids().into_iter().flat_map(|grid| grid.rows).flatten().collect();
            let typed = if game.turn() == machine { advice.name } else { random.choice(cells).unwrap() };
            game.enter(&typed).unwrap();
        }
        assert_eq!((game.winner(), game.first_mistake()), (Some(machine), None), "{subject}, {ending}");
    }
}

fn verdict(arguments: &[&str]) -> Value {
    run(&[arguments, &["--json"]].concat()).exits(0).json().remove(0)
}

#[test]
fn a_move_in_a_ring_over_closed_fields_leaves_the_heap_of_the_other_game() {
    for (ring, heap) in [
        ("K[x]/(x^6)", 4),
        ("K[x,y]/(x^3,y^2)", 2),
        ("K[x,y]/(x^2+y^2,x*y)", 1),
        ("K[x]/(x^3-2)", 2),
        ("R26", 1),
        ("K[x]/(x^40)", 17),
        ("K[x]/(x^7-x-1)", 2),
        ("K[x,y]/(x^2-1,y^2-1)", 3),
        ("QQ[x]/((x^2+1)^3*(x^3-2))", 3),
        ("GF(1000003)[x]/(x^12-1)", 4),
    ] {
        let played = verdict(&["prove", ring, &format!("*{heap}")])["move"]["otherwise"].take();
        assert_eq!((&played["game"], &played["leaves"]), (&json!(1), &json!(heap)), "{ring}");
        let (sum, typed) = (format!("{ring} + *{heap}"), played["move"].as_str().unwrap());
        let roots = played["chosen"]["roots"].as_array().into_iter().flatten();
        let roots: Vec<String> = roots.map(|root| format!("--root=1: {}", root.as_str().unwrap())).collect();
        let record =
            verdict(&[&["replay", &sum, typed][..], &roots.iter().map(String::as_str).collect::<Vec<_>>()].concat());
        assert_eq!((&record["start"]["winner"], &record["moves"][0]["winner"]), (&json!("A"), &json!("A")), "{ring}");
    }
}

#[test]
fn the_move_may_depend_on_the_characteristic() {
    let sum = verdict(&["prove", "K[x,y,z]/(x^2,y^2,z^2,xyz)", "*2"]);
    assert_eq!(sum["winner"], json!({ "otherwise": "A" }));
    assert_eq!(sum["move"]["2"], json!({ "game": 2, "leaves": 1, "move": "2: *1" }));
    assert_eq!((&sum["move"]["otherwise"]["game"], &sum["move"]["otherwise"]["leaves"]), (&json!(1), &json!(2)));
}

#[test]
fn games_that_have_ended_count_only_under_the_other_endings() {
    run(&["board", "2x3", "*0"]).exits(2).says("*0 has ended");
    assert_eq!(verdict(&["prove", "K[x]/(1)", "*1"])["winner"]["otherwise"], "zero ring");
    assert_eq!(verdict(&["prove", "K[x]/(1)", "*1", "--ending", "normal"])["winner"]["otherwise"], "A");
    let over = verdict(&["prove", "*0", "--ending", "misère"]);
    assert_eq!((&over["winner"]["otherwise"], &over["move"]["otherwise"]), (&json!("A"), &Value::Null));
}

#[test]
fn a_heap_is_no_side_of_a_board_and_a_plus_in_a_ring_is_no_sum() {
    assert_eq!(verdict(&["board", "2x3", "*3"])["games"][1], json!({ "kind": "heap", "counters": 3 }));
    assert_eq!(verdict(&["board", "2x3 + *3"])["sha256"], verdict(&["board", "2", "*", "3", "*3"])["sha256"]);
    assert_eq!(verdict(&["prove", "K[x]/(x^2) + 2x3"])["kind"], "sum");
    assert_eq!(verdict(&["prove", "K[x]/(x^2+x)"])["kind"], "ring");
    run(&["board", "2x3 + 3y4"]).exits(2).says("game 2");
    run(&["board", "*10000000000"]).exits(3).says("limit");
}

#[test]
fn boards_beyond_the_search_are_games_of_a_sum_if_a_theorem_gives_their_value() {
    let sum = verdict(&["board", "1x100000", "2xomega", "*7"]);
    assert_eq!(sum["moves"], Value::Null);
    assert_eq!(sum["move"]["otherwise"]["square"], json!([1, 8]));
    run(&["board", "40x77", "*7"]).exits(3).says("positions");
}

#[test]
fn verdicts_on_sums_read_well() {
    let all = [
        &["board", "2x3", "*3", "--ending", "normal"][..],
        &["board", "1x1", "1x1", "--ending", "misere", "--unchecked"],
        &["prove", "K[x]/(x^5)", "GF(2)[x]/(x^2)", "--ending", "misere"],
        &["replay", "3x4", "2,3", "1,4", "3,3"],
        &["replay", "1x2 + *1", "2: *0", "1: 1,1", "--ending", "normal"],
        &["explain", "1x1", "*3", "--ending", "misere"],
    ];
    let text = all.map(|arguments| run(arguments).stdout).join("\n");
    insta::assert_snapshot!(without_hashes(&text).replace(env!("CARGO_PKG_VERSION"), "VERSION"));
}

#[test]
fn every_verb_takes_every_game() {
    run(&["explain", "R7", "R26"]).exits(0).says("genus").says("is that of Nim");
    let game = play(&["2x3", "3x4"], "1,2\n3: 1,2\nhint\n1: 1,1\n").exits(0).says("A plays 2: ");
    game.says("begins with the number of its game").says("numbers 1 to 2").says("You made the last move and lost");
    play(&["*1", "K[x]/(x)", "--ending", "normal"], "2: 1\n").exits(0).says("The machine made the last move and won");
    assert_eq!(verdict(&["replay", "3x4", "2,2", "1,4"])["first_mistake"], 1);
    assert_eq!(verdict(&["replay", "--divisors", "12", "12", "6"])["moves"][1]["corners"], json!([[1, 2], [3, 1]]));
    run(&["replay", "3x4", "2,3", "3,3"]).exits(1).says("illegal, since (3,3) is already eaten");
    run(&["replay", "omegaxomega", "5,5", "2,2"]).exits(0).says("The first mistake is move 1");
}

#[test]
fn a_file_has_a_board_or_a_sum_on_each_line() {
    let folder = Folder::new();
    folder.write("boards.txt", "\u{feff}8x10\r\n# none\r\n2x3 + 2x3\r\n7\r\n(x^2,y^2)\r\n40x77\r\n");
    let lines = folder.run(&["board", "--file", "boards.txt", "--json", "--out", "proofs"]).exits(2).json();
    let column = |key: &str| lines.iter().map(|line| line[key].clone()).collect::<Value>();
    assert_eq!(column("line"), json!([1, 3, 4, 5, 6]));
    assert_eq!(column("winner"), json!(["A", "B", null, "A", "A"]));
    assert_eq!(lines[3]["monomials"], json!(["x*y"]));
    folder.run(&["check", "proofs"]).exits(0);
    let mut piped = folder.command(&["board", "--file", "-"]);
    let output = piped.stdin(std::fs::File::open(folder.path("boards.txt")).unwrap()).output().unwrap();
    crate::harness::Run::from(output).says("line 1: verified: Chomp on the 8 × 10 bar").says("4 of 5 boards");
}

/// Applies edits, by JSON pointer, to the claim and the proofs of a true sum, and gives the checker's objection.
fn objection(text: &str, ending: Ending, edits: Value) -> String {
    let subject = Subject::sum(vec![Subject::parse(text, &[]).unwrap()], ending);
    let certificate = Engine::new(&Limits::default()).prove(&[subject], &Default::default()).unwrap();
    let file: Value = serde_json::from_str(&certificate.to_json()).unwrap();
    let mut parts =
        json!({ "claim": file["certificate"]["claim"]["sum"], "proof": file["certificate"]["proof"]["sum"] });
    for (pointer, value) in edits.as_object().unwrap() {
        let pointer =
            pointer.replace("/move/", "/claim/cases/0/move/").replace("/beside/", "/claim/cases/0/move/by/ring/");
        *parts.pointer_mut(&pointer).expect(&pointer) = value.clone();
    }
    let claim = serde_json::from_value(json!({ "sum": parts["claim"] })).unwrap();
    let proof = serde_json::from_value(json!({ "sum": parts["proof"] })).unwrap();
    let sealed = ideal_chomp_checker::Sealed::new(claim, proof).unwrap();
    sealed.verify(&Limits::default(), &[]).unwrap_err().to_string()
}

#[test]
fn a_wrong_ending_or_move_is_rejected() {
    let (first, normal) = (Ending::First, Ending::Normal);
    let one_characteristic = json!({ "/beside/over/fields/characteristic": "0" });
    let no_move = json!({ "/beside/cases/0/winner": "undecided", "/beside/cases/0/move": null, "/beside/cases/0/rank": null,
        "/beside/cases/0/hilbert": null, "/proof/2": { "algebra": { "lemmas": [], "nodes": [], "goals": [] } } });
    let a_move = json!({ "/claim/cases/0/move": { "game": 0, "leaves": 1, "by": null } });
    for (text, ending, edits, reason) in [
        ("*1 + *1", normal, json!({ "/claim/ending": "misere" }), "winner A, Grundy value 1"),
        ("*2 + *2", normal, a_move, "only A has"),
        ("*2 + *3", normal, json!({ "/move/leaves": 1 }), "does not leave the value 0"),
        ("*2 + *3", normal, json!({ "/move/game": 0, "/move/leaves": 3 }), "takes nothing"),
        ("*2 + *3", normal, json!({ "/move/game": 2 }), "no game 2"),
        ("*2 + *3", normal, json!({ "/proof/0": { "sum": [] } }), "another kind"),
        ("*1 + *3", first, json!({ "/move/leaves": 0 }), "does not leave the value 0"),
        ("2x3 + *3", first, json!({ "/move/by": null }), "not of the kind"),
        ("2x3 + *3", first, json!({ "/move/by/square": [2, 2] }), "does not leave the heap 3"),
        ("2x3 + *3", first, json!({ "/move/by/square": [3, 1] }), "does not leave the heap 3"),
        ("1x9000 + *3", first, json!({ "/move/by/square": [1, 5] }), "does not leave the heap 3"),
        ("1x9000 + *3", first, json!({ "/move/by/square": [2, 4] }), "does not leave the heap 3"),
        ("1x9000 + *3", first, json!({ "/move/by/square": [0, 4] }), "does not leave the heap 3"),
        ("1x9000 + *3", first, json!({ "/move/by/square": [1, 4, 1] }), "does not leave the heap 3"),
        ("K[x]/(x^3) + *2", first, json!({ "/move/leaves": 1 }), "a move of the sum"),
        ("GF(2)[x]/(x^3) + *2", first, json!({ "/move/leaves": 1 }), "a move of the sum"),
        ("K[x]/(x^3) + *2", first, json!({ "/move/by": null }), "0 proofs of moves needed"),
        ("K[x]/(x^3) + *2", first, json!({ "/beside/cases/0/grundy": 2 }), "no Grundy value, list"),
        ("K[x]/(x^3) + K[y]/(y^3) + K[z]/(z^3) + *2", first, json!({ "/move/game": 1 }), "another ring"),
        ("K[x]/(x^3) + *2", first, one_characteristic, "another ring"),
        ("K[x]/(x^3) + *2", first, no_move, "not shown to leave"),
    ] {
        let objection = objection(text, ending, edits);
        assert!(objection.contains(reason), "{text}: {objection}, not {reason}");
    }
}
