//! The rule `pairing`: certificates that are written out here, and a near miss for each hypothesis.

use ideal_chomp_checker::format::{Case, Winner};
use serde_json::{Value, json};

use crate::draft::{Draft, names};
use crate::presented::{member, near_misses};

const OVER: &str = "/claim/over";
const RELATIONS: &str = "/claim/ring/relations";
const SERIES: &str = "/claim/ring/power_series";
const STEPS: &str = "/proof/nodes/0/steps";
const P: &str = "/proof/nodes/0/end/pairing/p";
const Q: &str = "/proof/nodes/0/end/pairing/q";
const IRREDUCIBLE: &str = "/proof/nodes/0/end/pairing/irreducible";
const MAP: &str = "/proof/nodes/0/end/pairing/map";
const IMAGES: &str = "/proof/nodes/0/end/pairing/map/presented/images";
const EXPONENTS: &str = "/proof/nodes/0/end/pairing/map/presented/exponents";
const MEMBERSHIPS: &str = "/proof/nodes/0/end/pairing/map/presented/memberships";
const VECTORS: &str = "/proof/nodes/0/end/pairing/map/table/images";

/// That B wins over the reals, by θ² + 1 = 0.
fn loss(relations: &[&str], power_series: bool, steps: &Value, map: &Value) -> Draft {
    let ring =
        json!({ "variables": ["x", "u"], "parameters": [], "relations": relations, "power_series": power_series });
    let end = json!({ "pairing": { "p": "0", "q": "1", "irreducible": "sturm", "map": map } });
    Draft::of(&json!({
        "format": 2,
        "claim": { "ring": { "ring": ring, "over": "reals", "cases": [Case::bare(Winner::B)] } },
        "proof": { "algebra": { "lemmas": [], "nodes": [{ "steps": steps, "end": end }], "goals": [0] } },
    }))
}

fn memberships(sums: &Value) -> Value {
    sums.as_array().unwrap().iter().map(member).collect()
}

/// x ↦ u ↦ −x
fn turn(exponents: &[usize], sums: &Value) -> Value {
    let ideal = json!({ "members": [], "modulo": [] });
    let images = ["x1", "-x0"];
    json!({ "presented": { "images": images, "exponents": exponents, "ideal": ideal, "memberships": memberships(sums) } })
}

fn circle() -> Draft {
    loss(&["x^2+u^2"], true, &json!([]), &turn(&[], &json!([[["-1", 0]], [], [], []])))
}

/// RR[x,u]/(x² + u², x³, x²u), in the basis 1, x, u, x², xu.
fn table() -> Draft {
    let operators =
        json!([[[[1, "1"]], [[3, "1"]], [[4, "1"]], [], []], [[[2, "1"]], [[4, "1"]], [[3, "-1"]], [], []]]);
    let members = json!([{ "polynomial": "x0*x1^2", "product": [], "sum": [["x0", 0], ["-1", 1]] }]);
    let product = |other| json!({ "generator": 1, "other": other, "coefficient": [] });
    let steps = json!([
        { "bind": {
            "basis": ["1", "x0", "x1", "x0^2", "x0*x1"], "operators": operators, "denominator": "1", "nonzero": [],
            "modulo": [], "order": null, "members": members,
        } },
        { "grade": { "degrees": [0, 1, 1, 2, 2], "products": [product(1), product(2)] } },
    ]);
    let images = json!([[[2, "1"]], [[1, "-1"]], [[4, "1"]], [[3, "-1"]]]);
    loss(&["x^2+u^2", "x^3", "x^2*u"], false, &steps, &json!({ "table": { "images": images, "modulo": [] } }))
}

fn finite(order: u32) -> Value {
    json!({ "finite": { "order": order, "characteristic": order, "generator": null } })
}

#[test]
fn the_quadratic_has_no_root_in_the_field_of_the_claim() {
    for draft in [circle(), table()] {
        assert_eq!(names(&draft.check().unwrap()), ["Sturm", "Pairing"]);
        let over_three = draft.edited(&json!({ OVER: finite(3), IRREDUCIBLE: "frobenius" }));
        assert_eq!(names(&over_three.check().unwrap()), ["BenOr", "Pairing"]);
        let closed = json!({ "fields": { "fields": "closed", "characteristic": "0" } });
        near_misses(
            &draft,
            &[
                (json!({ Q: "-1" }), "has a root"),
                (json!({ P: "3" }), "has a root"),
                (json!({ Q: "0" }), "a repeated root"),
                (json!({ OVER: finite(5), IRREDUCIBLE: "frobenius" }), "is reducible"),
                (json!({ OVER: closed }), "for another field"),
                (json!({ OVER: "rationals" }), "for another field"),
                (json!({ IRREDUCIBLE: { "linear": [] } }), "is not linear"),
                (json!({ "/claim/cases/0/winner": "A" }), "but a win is needed"),
            ],
        );
    }
}

#[test]
fn the_images_of_the_variables_define_a_map_that_satisfies_the_quadratic() {
    let with_sums = |sums: Value| json!({ MEMBERSHIPS: memberships(&sums) });
    let cubic = json!({
        RELATIONS: ["x^2+u^2", "x^3"],
        MEMBERSHIPS: memberships(&json!([[["-1", 0]], [], [], [], []])),
    });
    near_misses(
        &circle(),
        &[
            (json!({ RELATIONS: ["x^2-u^2"] }), "-u^2-x^2 is not the stated combination"),
            (cubic, "x^2*u is not the stated combination"),
            (json!({ Q: "2" }), "x is not the stated combination"),
            (json!({ P: "1" }), "u is not the stated combination"),
            (json!({ IMAGES: ["x1"] }), "2 images needed, 1 given"),
            (json!({ IMAGES: ["x1", "-x0", "x0"] }), "2 images needed, 3 given"),
            (with_sums(json!([[["-1", 0]], [], []])), "is not shown to be in the ideal"),
            (with_sums(json!([[["-1", 0]], [], [], [], []])), "too many memberships"),
        ],
    );
}

/// On the node x² + u² + x³ = 0, the map u/x has the square −1 − x.
#[test]
fn only_the_constant_terms_of_the_coefficients_make_the_quadratic() {
    let sums = json!([[["-1", 0]], [], [], []]);
    let edits =
        json!({ RELATIONS: ["x^2+u^2+x^3"], Q: "x0+1", IMAGES: ["x1", "-x0^2-x0"], MEMBERSHIPS: memberships(&sums) });
    near_misses(
        &circle().edited(&edits),
        &[(json!({ Q: "x0" }), "a repeated root"), (json!({ Q: "x0-1" }), "has a root")],
    );
}

#[test]
fn the_ring_is_local_and_its_variables_generate_the_maximal_ideal() {
    near_misses(
        &circle(),
        &[
            // A wins on this ring of polynomials.
            (json!({ SERIES: false }), "2 exponents needed, 0 given"),
            (json!({ SERIES: false, EXPONENTS: [2, 2] }), "x^2 is not the stated combination"),
            (json!({ EXPONENTS: [2, 2] }), "0 exponents needed, 2 given"),
            // This is the zero ring.
            (json!({ RELATIONS: ["x^2+u^2", "1"] }), "1 has a constant term"),
            (json!({ IMAGES: ["x1+1", "-x0"] }), "u+1 has a constant term"),
        ],
    );
    let sums = json!([[["1", 1]], [["x1", 0], ["-1", 2]], [["-1", 0]], [], [["1", 2]], [["x0", 0], ["-1", 1]], [], []]);
    let nilpotent = loss(&["x^2+u^2", "x^3", "x^2*u"], false, &json!([]), &turn(&[3, 3], &sums));
    near_misses(
        &nilpotent,
        &[
            (json!({ EXPONENTS: [3] }), "2 exponents needed, 1 given"),
            (json!({ EXPONENTS: [3, 2] }), "u^2 is not the stated combination"),
            (json!({ "/claim/cases/0/rank": 5 }), "has not been measured"),
        ],
    );
}

#[test]
fn a_map_on_a_table_is_linear_over_the_ring() {
    let draft = table();
    let [bind, presented] = [draft.parts.pointer("/proof/nodes/0/steps/0").unwrap(), &turn(&[], &json!([]))];
    let turned_back = json!([[[2, "1"]], [[1, "-1"]], [[4, "-1"]], [[3, "1"]]]);
    let only_on_x = json!([[[2, "1"]], [[1, "-1"], [2, "1"]], [[4, "1"]], [[3, "-1"]]]);
    let off_by_a_square = json!([[[2, "1"]], [[1, "-1"], [3, "1"]], [[4, "1"]], [[3, "-1"]]]);
    near_misses(
        &draft,
        &[
            (json!({ VECTORS: turned_back }), "θ(x·x) is not x·θ(x)"),
            (json!({ VECTORS: off_by_a_square }), "does not satisfy the quadratic at x"),
            (json!({ VECTORS: only_on_x }), "does not satisfy the quadratic at x"),
            (json!({ Q: "2" }), "does not satisfy the quadratic"),
            (json!({ P: "1" }), "does not satisfy the quadratic"),
            (json!({ Q: "x0+1" }), "x0"),
            (json!({ VECTORS: [[[0, "1"]], [], [], []] }), "not in the maximal ideal"),
            (json!({ VECTORS: [[], [], []] }), "4 vectors needed, 3 given"),
            (json!({ STEPS: [bind] }), "no degrees"),
            (json!({ STEPS: [] }), "not bound to a table"),
            (json!({ MAP: presented }), "no longer given by relations"),
        ],
    );
}

/// After the move 1 the table has degrees, and no basis element.
#[test]
fn the_zero_ring_has_no_pairing() {
    let draft = table();
    let mut steps = draft.parts.pointer(STEPS).unwrap().as_array().unwrap().clone();
    steps.push(json!({ "move": { "element": [[0, "1"]], "column": 0, "entry": [] } }));
    steps.extend((0..5).map(|index| json!({ "pivot": { "row": index, "column": index, "entry": [] } })));
    steps.push(json!("quotient"));
    near_misses(&draft, &[(json!({ STEPS: steps, VECTORS: [], "/claim/cases/0/winner": "A" }), "the ring is zero")]);
}
