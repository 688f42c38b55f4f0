//! Proofs of format 1 on rings of any rank. The name of a near miss begins with its kind of fault.

#[path = "../../src/checker/tests/suite/draft.rs"]
#[expect(dead_code, reason = "the tests of the checker use the rest")]
pub mod draft;

use draft::{Draft, outcomes};
use ideal_chomp_checker::{Failure, Limits};
use ideal_chomp_core::upgrade::{self, open};
use serde_json::{Value, json};

const OVER: &str = "/claim/over";
const CASES: &str = "/claim/cases";
const RELATIONS: &str = "/claim/ring/relations";
const VARIABLES: &str = "/claim/ring/variables";
const PARAMETERS: &str = "/claim/ring/parameters";
const SERIES: &str = "/claim/ring/power_series";
const PROOF: &str = "/proof";

fn over(fields: &str, characteristic: Option<&str>) -> Value {
    json!({ "fields": { "fields": fields, "characteristic": characteristic } })
}

fn case(characteristic: Option<&str>, winner: &str, played: Option<&str>) -> Value {
    json!({ "characteristic": characteristic, "winner": winner, "move": played })
}

/// A quotient's certificate that is verified because it claims nothing.
fn undecided(quotient: &Value) -> Value {
    let mut claim = quotient["claim"].clone();
    claim["cases"] = json!([{ "when": [], "winner": "undecided", "grundy": null, "rank": null, "hilbert": null }]);
    json!({ "claim": claim, "proof": { "lemmas": [], "nodes": [], "goals": [] } })
}

fn read(name: &str) -> Draft {
    Draft::read(&format!("data/format-1/{name}"))
}

/// A plays x on K[x]. The larger quotient is K[x]/(x²).
#[test]
fn moves() {
    let draft = read("line");
    let (after, larger) = ("/proof/0/move/after", "/proof/0/move/larger");
    let [point, double] = [after, larger].map(|at| draft.parts.pointer(at).unwrap());
    let at = |quotient: &str, field: &str| format!("{quotient}/claim/{field}");
    let r4 = Draft::read("../src/checker/tests/format-1/r4").parts;
    let mut twice = point.clone();
    twice["claim"]["ring"]["relations"] = json!(["x", "x"]);
    let b_wins = json!([case(None, "B", None)]);
    let changes = [
        ("true_over_fewer_fields", json!({ OVER: over("closed", None) })),
        ("true_finite", json!({ RELATIONS: ["x"], CASES: b_wins, PROOF: [{ "finite": point }] })),
        (
            "true_with_the_assumption_of_the_quotient",
            json!({ "/claim/ring": r4["claim"]["ring"], CASES: b_wins, PROOF: [{ "finite": r4 }] }),
        ),
        ("true_undecided", json!({ CASES: [case(None, "undecided", None)], PROOF: ["nothing"] })),
        ("true_all_excluded", json!({ CASES: [case(None, "excluded", None)], PROOF: ["nothing"] })),
        ("empty_no_cases", json!({ CASES: [], PROOF: [] })),
        ("empty_no_argument", json!({ PROOF: ["nothing"] })),
        ("length_too_few_arguments", json!({ PROOF: [] })),
        ("claim_winner", json!({ "/claim/cases/0/winner": "B" })),
        ("claim_another_move", json!({ "/claim/cases/0/move": "x^2" })),
        ("claim_a_losing_move", json!({ "/claim/cases/0/move": "x^2", after: double })),
        ("true_with_the_move_twice_in_the_quotient", json!({ after: twice })),
        ("claim_another_relation", json!({ RELATIONS: ["x^3"] })),
        ("claim_another_variable", json!({ VARIABLES: ["x", "y"] })),
        ("claim_power_series", json!({ SERIES: true })),
        ("true_with_another_rank_stated_of_the_larger_quotient", json!({ at(larger, "cases/0/rank"): 3 })),
        ("capture_another_parameter", json!({ PARAMETERS: ["t"] })),
        ("true_with_a_weaker_claim_after_the_move", json!({ at(after, "fields"): "closed" })),
        ("true_with_a_weaker_claim_on_the_larger_quotient", json!({ at(larger, "fields"): "closed" })),
        ("true_with_the_quotient_claimed_in_one_characteristic", json!({ at(after, "characteristic"): "2" })),
        ("kind_move_over_z", json!({ OVER: "integers" })),
        ("kind_quotient_as_the_ring", json!({ CASES: b_wins, PROOF: [{ "finite": point }] })),
        (
            "kind_finite_over_z",
            json!({ OVER: "integers", RELATIONS: ["x"], CASES: b_wins, PROOF: [{ "finite": point }] }),
        ),
        ("hole_after_the_move", json!({ after: undecided(point) })),
        ("hole_in_the_larger_quotient", json!({ larger: undecided(double) })),
        ("illegal_move_zero", json!({ RELATIONS: ["x"], after: twice, larger: point })),
    ];
    insta::assert_snapshot!(outcomes(&draft, &changes));
}

/// K[x]/(2x) is the line in characteristic 2, and otherwise a field.
#[test]
fn characteristics() {
    let draft = read("line_or_point");
    let (cases, proof) = (&draft.parts["claim"]["cases"], &draft.parts["proof"]);
    let first = |p: Option<&str>| json!({ "/claim/cases/0": case(p, "undecided", None), "/proof/0": "nothing" });
    let a_wins = json!([case(None, "A", Some("x"))]);
    let changes = [
        ("true_in_one_characteristic", json!({ OVER: over("every", Some("2")), CASES: a_wins, PROOF: [proof[0]] })),
        ("true_with_an_open_prime", first(Some("2"))),
        ("assumed_two_is_zero", json!({ CASES: a_wins, PROOF: [proof[0]] })),
        ("assumed_two_is_not_zero", json!({ CASES: [cases[1]], PROOF: [proof[1]] })),
        ("assumed_characteristic_0", first(Some("0"))),
        ("assumed_characteristic_1", first(Some("1"))),
        ("assumed_characteristic_4", first(Some("4"))),
        ("assumed_fixed_characteristic_4", json!({ OVER: over("every", Some("4")), CASES: a_wins, PROOF: [proof[0]] })),
        ("assumed_two_characteristics_at_once", json!({ OVER: over("every", Some("3")) })),
        ("assumed_a_characteristic_over_z", json!({ OVER: "integers" })),
        ("leak_into_another_characteristic", json!({ "/claim/cases/0/characteristic": "3" })),
        ("missing_prime", first(Some("3"))),
        ("missing_last_case", json!({ CASES: [cases[0]], PROOF: [proof[0]] })),
        ("claim_winner_of_the_last_case", json!({ "/claim/cases/1/winner": "A" })),
        ("reading_two_last_cases", first(None)),
        (
            "reading_one_prime_twice",
            json!({ CASES: [cases[0], cases[0], cases[1]], PROOF: [proof[0], proof[0], proof[1]] }),
        ),
    ];
    insta::assert_snapshot!(outcomes(&draft, &changes));
}

/// K[x,y,z]/(x² − 2x) is a product where 2 ≠ 0, and Z[x]/(x² − x) is one.
#[test]
fn products() {
    let draft = read("product");
    let at = |field: &str| format!("/proof/1/product/{field}");
    let (argument, sides) = (&draft.parts["proof"][1], draft.parts.pointer(&at("sides")).unwrap());
    let times = |unit: &str, cofactor: &str| json!({ at("unit"): unit, at("cofactors"): [cofactor] });
    let mut all_relations = sides[1].clone();
    all_relations["claim"]["ring"]["relations"] = json!(["x", "y", "z"]);
    let changes = [
        ("true_with_a_power_of_the_prime", times("-8", "8")),
        ("assumed_two_is_not_zero", json!({ CASES: [case(None, "A", None)], PROOF: [argument] })),
        ("missing_prime", json!({ "/claim/cases/0/characteristic": "3" })),
        ("claim_winner", json!({ "/claim/cases/1/winner": "B" })),
        ("claim_a_move", json!({ "/claim/cases/1/move": "x" })),
        ("degenerate_multiplier_zero", times("0", "0")),
        ("degenerate_multiplier_may_vanish", times("6", "-6")),
        ("degenerate_multiplier_with_a_variable", times("y", "-y")),
        ("degenerate_side_without_a_relation", json!({ RELATIONS: ["x", "y", "z"], at("sides/0"): all_relations })),
        ("same_side_twice", json!({ at("sides/0"): sides[1] })),
        ("same_but_for_a_sign", times("1", "1")),
        ("hole_in_the_first_side", json!({ at("sides/0"): undecided(&sides[0]) })),
        ("hole_in_the_last_side", json!({ at("sides/1"): undecided(&sides[1]) })),
        ("length_too_few_cofactors", json!({ at("cofactors"): [] })),
        ("length_too_many_cofactors", json!({ at("cofactors"): ["-1", "1"] })),
    ];
    let over_z = [
        ("degenerate_multiplier_two", json!({ "/proof/0/product/unit": "2", "/proof/0/product/cofactors": ["-2"] })),
        ("true_over_every_field", json!({ OVER: over("every", None) })),
    ];
    insta::assert_snapshot!(outcomes(&draft, &changes) + "\n" + &outcomes(&read("product_over_z"), &over_z));
}

/// B wins on K[x,y]/(3x²), but A in characteristic 3. A wins on Z[x].
#[test]
fn henson() {
    let b_wins = json!([case(None, "B", None)]);
    let only = |p| json!({ OVER: over("every", p), CASES: b_wins, PROOF: [{ "henson": "x" }] });
    let changes = [
        ("true_in_characteristic_0", only(Some("0"))),
        ("true_in_characteristic_5", only(Some("5"))),
        ("true_with_more_multiples", json!({ RELATIONS: ["3*x^3", "9*x^2", "3*x^2", "3*x^2*y"] })),
        ("assumed_three_is_not_zero", only(None)),
        ("assumed_three_is_not_zero_in_characteristic_3", only(Some("3"))),
        ("leak_into_another_characteristic", json!({ "/claim/cases/0/characteristic": "5" })),
        ("claim_another_move", json!({ "/claim/cases/0/move": "x^3" })),
        ("claim_the_other_square", json!({ "/claim/cases/0/move": "y^2" })),
        ("claim_no_move", json!({ "/claim/cases/0/move": null })),
        ("claim_b_with_a_move", json!({ "/claim/cases/1/move": "x^2" })),
        ("claim_one_variable", json!({ VARIABLES: ["x"] })),
        ("claim_three_variables", json!({ VARIABLES: ["x", "y", "z"] })),
        ("claim_power_series", json!({ SERIES: true })),
        ("claim_a_cube", json!({ RELATIONS: ["3*x^3"] })),
        ("claim_a_square_and_a_cube", json!({ RELATIONS: ["3*x^2+3*x^3"] })),
        ("claim_a_square_times_a_variable", json!({ RELATIONS: ["3*x^2*y"] })),
        ("index_last_relation", json!({ RELATIONS: ["3*x^2", "3*x*y"] })),
        ("empty_no_relation", json!({ RELATIONS: [] })),
        ("degenerate_coefficient_may_vanish", json!({ PARAMETERS: ["t"], RELATIONS: ["3*t*x^2"] })),
        (
            "capture_parameter_as_the_variable",
            json!({ PARAMETERS: ["t"], RELATIONS: ["3*t^2"], "/proof/1/henson": "t" }),
        ),
    ];
    let over_z = [
        ("true_double_line", json!({ RELATIONS: ["-x^2"], CASES: b_wins })),
        ("degenerate_coefficient_two", json!({ RELATIONS: ["2*x^2"], CASES: b_wins })),
        ("claim_two_variables", json!({ VARIABLES: ["x", "y"] })),
    ];
    insta::assert_snapshot!(outcomes(&read("henson"), &changes) + "\n" + &outcomes(&read("henson_over_z"), &over_z));
}

/// B wins on K[x,y]/(2x³ − 2y² + 1), and characteristic 2 is excluded.
#[test]
fn weierstrass() {
    let curve = |f: &str| json!({ PARAMETERS: ["t"], RELATIONS: [f] });
    let names = "/proof/1/weierstrass";
    let changes = [
        ("true_with_every_term", curve("y^2+t*x*y+t*y-x^3+t*x^2+t*x+t")),
        ("true_with_a_zero_relation", json!({ RELATIONS: ["0", "y^2-x^3"] })),
        ("scope_infinite_fields", json!({ OVER: over("infinite", None) })),
        ("assumed_two_is_not_zero", json!({ "/claim/cases/0/characteristic": "3" })),
        ("claim_winner", json!({ "/claim/cases/1/winner": "A" })),
        ("claim_power_series", json!({ SERIES: true })),
        ("claim_three_variables", json!({ VARIABLES: ["x", "y", "z"] })),
        ("claim_two_relations", json!({ RELATIONS: ["y^2-x^3", "x"] })),
        ("claim_a_quartic", curve("y^2-x^3-x^4")),
        ("claim_a_term_x2y", curve("y^2-x^3+x^2*y")),
        ("claim_a_term_xy2", curve("y^2-x^3+x*y^2")),
        ("claim_a_term_y3", curve("y^2-x^3+y^3")),
        ("empty_no_relation", json!({ RELATIONS: [] })),
        ("degenerate_no_square", curve("y-x^3")),
        ("degenerate_no_cube", curve("y^2-x")),
        ("degenerate_square_may_vanish", curve("t*y^2+y-x^3")),
        ("degenerate_cube_may_vanish", curve("y^2-3*x^3-x")),
        ("same_variable_twice", json!({ names: { "x": "x", "y": "x" } })),
        ("kind_variables_swapped", json!({ names: { "x": "y", "y": "x" } })),
        ("dangling_variable", json!({ names: { "x": "x", "y": "z" } })),
    ];
    insta::assert_snapshot!(outcomes(&read("weierstrass"), &changes));
}

#[test]
fn an_endless_file_is_read_only_up_to_the_limit_and_a_failed_read_is_no_rejection() {
    struct Broken;
    impl std::io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::Error::other("the disk is gone"))
        }
    }
    let mut limits = Limits::default();
    limits.file_size = 1000;
    let failure = upgrade::read(std::io::repeat(b' '), &limits).unwrap_err();
    assert_eq!(failure, Failure::Limit("the limit on file size (1000) is passed".into()));
    assert_eq!(upgrade::read(Broken, &limits).unwrap_err(), Failure::Unreadable("the disk is gone".into()));
}
