//! `export --to singular`: the script confirms true certificates, and fails on forgeries.

use std::process::{Command, Stdio};

use ideal_chomp_checker::format::Certificate;
use ideal_chomp_checker::{Limits, Sealed};
use serde_json::{Value, json};

use crate::check::forged;
use crate::harness::{Folder, Run, repository, run};
use crate::mutation::edit;
use crate::mutation::oracle::Oracle;

const CORPUS: &str = "src/checker/tests/corpus";

fn export(path: &str) -> Run {
    let export = run(&["export", repository(path).to_str().unwrap(), "--to", "singular"]);
    assert!(matches!(export.status, Some(0..=3)), "{path}: {export:?}");
    export
}

fn execute(script: &str) -> Run {
    let folder = Folder::new();
    folder.write("proof.sing", script);
    let mut command = Command::new("Singular");
    command.args(["-q", "--no-shell"]).arg(folder.path("proof.sing")).stdin(Stdio::null()).output().unwrap().into()
}

/// All that Singular prints. It does not spend the second that its status takes after a failure.
fn printed(script: &str) -> String {
    execute(&script.replace("system(\"alarm\"", "return (); system(\"alarm\"")).exits(0).stdout
}

fn singular(path: &str) -> String {
    let export = export(path);
    assert!(!export.stdout.is_empty(), "{path}: {}", export.stderr);
    printed(&export.stdout)
}

/// Whether the export writes a script, and Singular confirms all that is claimed.
fn is_confirmed(script: &str) -> bool {
    !script.is_empty() && !printed(script).contains("? Singular confirms only")
}

fn read(path: &str) -> Value {
    serde_json::from_str(&std::fs::read_to_string(repository(path)).unwrap()).unwrap()
}

/// The certificate of a file, in the present format.
fn certificate(path: &str) -> Value {
    let sealed = Sealed::open(&std::fs::read(repository(path)).unwrap(), &Limits::default()).unwrap();
    serde_json::to_value(sealed.certificate()).unwrap()
}

fn names(folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(repository(folder)).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn oracle() -> Oracle {
    let class = |name| certificate(&format!("certificates/classes/{name}"));
    Oracle::new(&names("certificates/classes").into_iter().map(class).collect::<Vec<_>>())
}

#[test]
#[ignore = "needs Singular"]
fn singular_confirms_the_theorem_and_the_tables() {
    assert_eq!(singular("certificates/rank-6.json"), "Singular confirms 20 of 20 certificates.\n");
    assert_eq!(singular("certificates/tables.json"), "Singular confirms 101 of 101 certificates.\n");
    assert_eq!(singular("tests/released/format-1/rank-6.json"), "Singular confirms 20 of 20 certificates.\n");
}

#[test]
#[ignore = "needs Singular"]
fn singular_confirms_a_class_with_an_odd_count_and_not_its_neighbour() {
    for (class, place) in [("1-4-5-1", 2), ("1-5-4", 1), ("1-4-4-1", 3), ("1-4-3-3", 1)] {
        let path = format!("certificates/classes/{class}.json");
        assert_eq!(singular(&path), "Singular confirms 1 of 1 certificates.\n");
        let (folder, mut file) = (Folder::new(), read(&path));
        for hilbert in ["/claim/class/class/hilbert", "/proof/algebra/lemmas/0/odd/hilbert"] {
            let raise = |count: &mut Value| *count = json!(count.as_u64().unwrap() + 1);
            file = serde_json::from_str(&forged(file, &format!("{hilbert}/{place}"), raise)).unwrap();
        }
        folder.write("class.json", file.to_string());
        let output = printed(&folder.run(&["export", "class.json", "--to", "singular"]).exits(0).stdout);
        assert!(output.contains("no theorem on odd counts is about"), "{class}: {output}");
    }
}

#[test]
#[ignore = "needs Singular"]
fn singular_confirms_a_correct_use_of_each_rule() {
    let mut refused = Vec::new();
    for name in names(&format!("{CORPUS}/accepted")) {
        let path = format!("{CORPUS}/accepted/{name}");
        let export = export(&path);
        if export.stdout.is_empty() {
            refused.push((name, export.status.unwrap()));
            continue;
        }
        let checked = run(&["check", repository(&path).to_str().unwrap(), "--json"]).json().remove(0);
        let (status, start) = if checked["status"] == "verified" { (0, "Singular confirms") } else { (3, "Partial") };
        let output = execute(&export.exits(status).stdout).exits(0).stdout;
        assert!(output.starts_with(start) && output.lines().count() == 1, "{name}: {output}");
    }
    // The first decides nothing, and the other is no algebra.
    assert_eq!(refused, [("only_excluded_is_partial.json".into(), 3), ("sum.json".into(), 2)]);
}

/// The script for a certificate that `prove` writes, after a change to its claim.
fn proved(arguments: &[&str], path: &str, change: impl FnOnce(&mut Value)) -> String {
    let folder = Folder::new();
    folder.run(&[&["prove", "--out", "ring.json"], arguments].concat()).exits(0);
    folder.write("ring.json", forged(serde_json::from_str(&folder.read("ring.json")).unwrap(), path, change));
    printed(&folder.run(&["export", "ring.json", "--to", "singular"]).exits(0).stdout)
}

#[test]
#[ignore = "needs Singular"]
fn singular_confirms_each_theorem_and_not_on_another_ring() {
    for (arguments, other) in [
        (&["K[x,y]/(x^4,y^6)"][..], "x^5"),
        (&["K[x,y]/(x^2,x*y^4,y^5)"], "x^3"),
        (&["K[x,y]/(x^5,y^7)", "--char", "0"], "x^5+y"),
        (&["K[x]/(x^12-x-1)", "--grundy"], "x^12-x"),
        (&["K[x]/(x^2+1)"], "x^2-2"),
        (&["QQ[x]/(x^4+1)"], "x^4+4"),
        (&["QQ[x]/(x^4-4)", "--grundy"], "x^4-1"),
        (&["K[x,y]/(x^2-2, y)^4", "--char", "0"], "x^8"),
    ] {
        assert_eq!(proved(arguments, "/claim", |_| ()), "Singular confirms 1 of 1 certificates.\n", "{arguments:?}");
        let forged = proved(arguments, "/claim/ring/ring/relations/0", |relation| *relation = other.into());
        assert!(forged.contains("? Singular confirms only 0 of 1"), "{arguments:?}: {forged}");
    }
}

#[test]
#[ignore = "needs Singular"]
fn singular_checks_the_hypotheses_of_each_theorem() {
    let lemma = "/proof/algebra/lemmas/0/thin";
    for (arguments, path, value, reason) in [
        (&["K[x,y]/(x^2,x*y^4,y^5)"][..], lemma, json!({ "hilbert": [1, 2, 3], "outcome": "loss" }), "not thin"),
        (&["K[x,y]/(x^2,x*y^4,y^5)"], lemma, json!({ "hilbert": [1, 2, 2, 1], "outcome": "loss" }), "is no loss"),
        (&["K[x,y]/(x^4,y^6)"], "/proof/algebra/nodes/0/end/gorenstein/form", json!([[0, "1"]]), "may be singular"),
        (&["QQ[x]/(x^4+1)"], "/claim/ring/cases/0/winner", json!("A"), "this shows a loss"),
    ] {
        let output = proved(arguments, path, |old| *old = value);
        assert!(output.contains(reason) && output.contains("? Singular confirms only 0 of 1"), "{reason}: {output}");
    }
}

#[test]
#[ignore = "needs Singular"]
fn a_failure_gives_singular_a_status_other_than_0() {
    let failed = execute(&export(&format!("{CORPUS}/rejected/claim_winner_flipped_to_a.json")).exits(0).stdout);
    assert_ne!(failed.says("? Singular confirms only 0 of 1").status, Some(0));
}

/// A near miss with a wrong cofactor may pass. Then its claim must be true.
#[test]
#[ignore = "needs Singular"]
fn singular_confirms_no_forged_claim_of_the_corpus() {
    let mut oracle = oracle();
    for name in names(&format!("{CORPUS}/rejected")) {
        let path = format!("{CORPUS}/rejected/{name}");
        if is_confirmed(&export(&path).stdout) {
            assert!(!name.starts_with("claim_") && !name.starts_with("hole_"), "{name}");
            assert_eq!(oracle.agrees(&certificate(&path)["claim"]), Some(true), "{name}");
        }
    }
}

#[test]
#[ignore = "needs Singular"]
fn singular_confirms_no_false_mutant_of_a_claim() {
    let names = ["class_1_2", "class_with_a_listed_characteristic", "family", "reduction", "r4", "zero_ring"];
    let originals = names.map(|name| certificate(&format!("{CORPUS}/accepted/{name}.json")));
    let (mut oracle, mut rng, mut verdicts) = (oracle(), fastrand::Rng::with_seed(1), [0, 0]);
    for original in originals.iter().cycle().take(1500) {
        let mut mutant = edit::mutant(original, &mut rng);
        mutant["proof"] = original["proof"].clone();
        let Ok(Certificate { claim, proof, .. }) = serde::Deserialize::deserialize(&mutant) else { continue };
        let sealed = Sealed::new(claim, proof).unwrap();
        if sealed.clone().verify(&Limits::default(), &[]).is_err() {
            let script = ideal_chomp_core::singular::script(&[("mutant".into(), sealed)]);
            let confirmed = script.is_ok_and(|script| is_confirmed(&script.text));
            assert!(!confirmed || oracle.agrees(&mutant["claim"]) == Some(true), "{}", mutant["claim"]);
            verdicts[usize::from(confirmed)] += 1;
        }
    }
    assert!(verdicts[0] > 200, "{verdicts:?}");
}

#[test]
fn no_part_of_a_claim_goes_without_a_goal() {
    let (ring, class) =
        (read("tests/released/format-1/table-1/R13.json"), read("tests/released/format-1/classes/1-2-2.json"));
    let case = |winner, rank: Option<usize>| json!([{ "when": [], "winner": winner, "grundy": null, "rank": rank, "hilbert": null }]);
    let twice = json!([case("B", Some(5))[0], case("undecided", None)[0]]);
    for (file, path, value, status, reason) in [
        (&class, "/claim/class/class/winner", json!("A"), 1, "does not fit the list"),
        (&class, "/claim/class/class/winner", json!("undecided"), 1, "does not fit the list"),
        (&ring, "/claim/ring/cases", case("zero ring", Some(5)), 1, "without a winner"),
        (&ring, "/claim/ring/cases", case("undecided", None), 3, "nothing to confirm"),
        (&ring, "/claim/ring/cases", twice, 1, "overlap"),
        (&ring, "/claim/ring/cases/0/hilbert", json!([]), 1, "Hilbert function"),
        (&ring, "/claim/ring/characteristic", json!("1"), 1, "no prime"),
        (&ring, "/claim/ring/ring/relations/0", json!("x0^2"), 1, "names at hand"),
        (&ring, "/claim/ring/ring/relations/0", json!("x^2+65536*65536"), 1, "not a polynomial"),
    ] {
        let folder = Folder::new();
        folder.write("forged.json", forged(file.clone(), path, |old| *old = value));
        let export = folder.run(&["export", "forged.json", "--to", "singular"]);
        assert_eq!(export.exits(status).says(reason).stdout, "");
    }
}

#[test]
fn a_theorem_is_exported_only_if_its_parts_make_it_up() {
    let folder = Folder::new();
    folder.run(&["theorem", "--out", "."]).exits(0);
    let swap: fn(&mut Value) = |list| list.as_array_mut().unwrap().swap(3, 4);
    let swap_late: fn(&mut Value) = |list| list.as_array_mut().unwrap().swap(90, 91);
    let cut: fn(&mut Value) = |list| list.as_array_mut().unwrap().truncate(3);
    for (name, path, change, reason) in [
        ("rank-6.json", "/claim/classification/rank", (|rank| *rank = json!(7)) as fn(&mut Value), "is missing"),
        ("rank-6.json", "/claim/classification/classes/1/winner", |winner| *winner = json!("B"), "something else"),
        ("rank-6.json", "/proof/parts", swap, "something else"),
        ("rank-6.json", "/proof/parts", cut, "needs one part"),
        ("tables.json", "/claim/paper/rows", cut, "not those of the paper"),
        ("tables.json", "/proof/parts", swap, "something else"),
        ("tables.json", "/proof/parts", swap_late, "something else"),
        ("tables.json", "/proof/parts", cut, "needs one part"),
    ] {
        folder.write("forged.json", forged(serde_json::from_str(&folder.read(name)).unwrap(), path, change));
        folder.run(&["export", "forged.json", "--to", "singular"]).exits(1).says(reason);
    }
}

/// Singular finds its own cofactors, so it passes a near miss that has only a wrong one. These have wrong algebra.
#[test]
#[ignore = "needs Singular"]
fn singular_ends_in_an_error_on_forgeries() {
    export("src/checker/tests/corpus/rejected/claim_rank.json").exits(1).says("another size");
    for (name, reason) in [
        ("illegal_reply_y_squared_on_r13", "the ranks differ"),
        ("claim_another_ring", "relation that the ring has not"),
        ("claim_relation_added", "relation that the table has not"),
        ("claim_relation_dropped", "relation that the ring has not"),
        ("claim_winner_flipped_to_a", "this shows a loss"),
        ("claim_hilbert_function", "the Hilbert function is 1,2"),
        ("assumed_two_is_not_zero", "2 may be 0"),
        ("assumed_listed_characteristic", "counts in another characteristic"),
        ("assumed_one_is_zero", "an equation of the lemma may fail"),
        ("capture_substitution_in_turn", "may be 0"),
        ("circular_lemma_uses_itself", "no such lemma yet"),
        ("degenerate_root_with_a_vanishing_leading_coefficient", "may be constant"),
        ("degenerate_truncation_too_early", "non-zero monomial of degree 1"),
        ("empty_basis_for_a_nonzero_ring", "the ring is not zero"),
        ("empty_refutation", "the case is not empty"),
        ("grade_degree_too_high", "a degree is too high"),
        ("grade_not_local", "too low a degree"),
        ("illegal_move_zero_in_characteristic_two", "the move may be 0"),
        ("index_coordinate_past_the_rank", "past the rank"),
        ("index_last_row_does_not_vanish", "the quotient is smaller"),
        ("leak_inequation_into_the_zero_branch", "does not eliminate"),
        ("missing_hilbert_function_in_a_special_case", "no cover for [1,1,1]"),
        ("missing_last_move", "not all the moves"),
        ("same_inverse_is_not", "not inverse"),
        ("same_rank_but_not_isomorphic", "the tables differ"),
        ("scope_root_over_every_field", "needs a closed field"),
    ] {
        let output = singular(&format!("{CORPUS}/rejected/{name}.json"));
        assert!(output.contains(reason) && output.contains("? Singular confirms only 0 of 1"), "{name}: {output}");
    }
}

#[test]
fn text_that_is_no_polynomial_never_reaches_the_script() {
    for name in ["control_characters", "brackets", "space", "two_signs"] {
        let path = repository(&format!("{CORPUS}/rejected/reading_polynomial_{name}.json"));
        let export = run(&["export", path.to_str().unwrap(), "--to", "singular"]).exits(1).says("is not a polynomial");
        assert!(export.stdout.is_empty());
    }
    let folder = Folder::new();
    folder.write("a\");quit;.json", std::fs::read(repository(&format!("{CORPUS}/accepted/r4.json"))).unwrap());
    folder.run(&["export", "a\");quit;.json", "--to", "singular"]).exits(0).says("place = \"a___quit_.json, node 0\";");
}

/// Singular itself knows nothing of scopes or of the other cases.
#[test]
fn captured_names_and_missing_cases_are_not_exported() {
    for (name, reason) in [
        ("capture_parameter_before_it_exists", "names at hand"),
        ("capture_variable_as_a_parameter", "names at hand"),
        ("assumed_condition_on_a_variable", "names at hand"),
        ("empty_no_cases", "leaves out a case"),
        ("missing_first_case", "leaves out a case"),
        ("missing_last_case", "leaves out a case"),
        ("missing_case_under_another_condition", "leaves out a case"),
    ] {
        let path = repository(&format!("{CORPUS}/rejected/{name}.json"));
        run(&["export", path.to_str().unwrap(), "--to", "singular"]).exits(1).says(reason);
    }
}

#[test]
fn export_names_what_it_cannot_do() {
    export("src/checker/tests/finite/field.json").exits(2).says("only certificates about algebras of finite rank");
    export(&format!("{CORPUS}/rejected/dangling_hash.json")).exits(2).says("missing: class (1)");
    export(&format!("{CORPUS}/oversized/rank_of_a_cover.json")).exits(3).says("limit on rank");
}
