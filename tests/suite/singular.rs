//! `export --to singular`: the script confirms true certificates, and ends in an error on forgeries.

use std::process::{Command, Stdio};

use crate::harness::{Folder, repository, run};

const CORPUS: &str = "src/checker/tests/corpus";

/// All that Singular prints, if the certificate can be exported.
fn singular(path: &str) -> Option<String> {
    let folder = Folder::new();
    let export = folder.run(&["export", repository(path).to_str().unwrap(), "--to", "singular", "--out", "proof.sing"]);
    assert!(matches!(export.status, Some(0..=3)), "{path}: {export:?}");
    (export.status == Some(0)).then(|| {
        let mut command = Command::new("Singular");
        let output = command.args(["-q", "--no-shell"]).arg(folder.path("proof.sing")).stdin(Stdio::null()).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    })
}

fn names(folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(repository(&format!("{CORPUS}/{folder}"))).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
#[ignore = "needs Singular"]
fn singular_confirms_the_theorem_and_the_tables() {
    assert_eq!(singular("certificates/rank-6.json").unwrap(), "Singular confirms 20 of 20 certificates.\n");
    assert_eq!(singular("certificates/tables.json").unwrap(), "Singular confirms 101 of 101 certificates.\n");
}

#[test]
#[ignore = "needs Singular"]
fn singular_confirms_a_correct_use_of_each_rule() {
    let mut confirmed = 0;
    for name in names("accepted") {
        if let Some(output) = singular(&format!("{CORPUS}/accepted/{name}")) {
            assert!(output.starts_with("Singular confirms") && output.lines().count() == 1, "{name}: {output}");
            confirmed += 1;
        }
    }
    assert!(confirmed >= 50);
}

/// Singular finds its own cofactors, so it passes a near miss that has only a wrong one. These have wrong algebra.
#[test]
#[ignore = "needs Singular"]
fn singular_ends_in_an_error_on_forgeries() {
    for (name, reason) in [
        ("illegal_reply_y_squared_on_r13", "the ranks differ"),
        ("claim_another_ring", "relation that the ring has not"),
        ("claim_relation_added", "relation that the table has not"),
        ("claim_relation_dropped", "relation that the ring has not"),
        ("claim_winner_flipped_to_a", "this shows a loss"),
        ("claim_hilbert_function", "the Hilbert function is 1,2"),
        ("claim_rank", "the ring has rank 2"),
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
        let output = singular(&format!("{CORPUS}/rejected/{name}.json")).unwrap();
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
    let export = |path: &str| run(&["export", repository(path).to_str().unwrap(), "--to", "singular"]);
    export("src/checker/tests/finite/field.json").exits(2).says("only certificates about algebras of finite rank");
    export(&format!("{CORPUS}/rejected/dangling_hash.json")).exits(1).says("no file beside it has the hash");
    export(&format!("{CORPUS}/oversized/rank_of_a_cover.json")).exits(3).says("limit on rank");
}
