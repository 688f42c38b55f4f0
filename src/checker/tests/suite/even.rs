//! The rule on even rings in its three forms, with a near miss for each hypothesis.

use ideal_chomp_checker::Assumption;
use serde_json::{Value, json};

use crate::draft::Draft;
use crate::presented::{OVER, RELATIONS, SERIES, WINNER, accepts, loss, member, near_misses, node, rejects};

const TABLE: &str = "/proof/nodes/0/end/even/table";
const BASIS: &str = "/proof/nodes/0/end/even/presented/basis";

fn at(rule: &str, field: &str) -> String {
    format!("{rule}/{field}")
}

/// xⁱ·yʲ, in these two names.
fn monomial([x, y]: [&str; 2], (i, j): (usize, usize)) -> String {
    let power =
        |(name, e): (&str, usize)| (e > 0).then(|| if e == 1 { name.to_owned() } else { format!("{name}^{e}") });
    let powers: Vec<String> = [(x, i), (y, j)].into_iter().filter_map(power).collect();
    if powers.is_empty() { "1".into() } else { powers.join("*") }
}

/// B is said to win on the ring with the basis 1, x, y, x², xy and these further monomials, by t = x.
fn on_a_table(further: &[(usize, usize)]) -> Draft {
    let basis = [&[(0, 0), (1, 0), (0, 1), (2, 0), (1, 1)], further].concat();
    let index = |m: (usize, usize)| basis.iter().position(|&known| known == m);
    let times = |(a, b): (usize, usize)| Vec::from_iter(basis.iter().map(|&(i, j)| (i + a, j + b)));
    let products = [times((1, 0)), times((0, 1))];
    let operator =
        |products: &Vec<_>| Vec::from_iter(products.iter().map(|&m| Vec::from_iter(index(m).map(|k| json!([k, "1"])))));
    let border = products.iter().flatten().filter(|&&m| index(m).is_none());
    let relations: Vec<String> = border.map(|&m| monomial(["x", "y"], m)).collect();
    let bind = json!({ "bind": {
        "basis": Vec::from_iter(basis.iter().map(|&m| monomial(["x0", "x1"], m))), "operators": products.each_ref().map(operator),
        "denominator": "1", "nonzero": [], "modulo": [], "order": null, "members": [],
    } });
    let by_x = |&(i, j): &(usize, usize)| json!({ "generator": 1, "other": index((i - 1, j)), "coefficient": [] });
    let degrees = Vec::from_iter(basis.iter().map(|(i, j)| i + j));
    let grade = json!({ "grade": { "degrees": degrees, "products": Vec::from_iter(basis[3..].iter().map(by_x)) } });
    let combinations = [witness(0, 3), witness(1, 4)];
    let end = json!({ "even": { "table": {
        "element": [[1, "1"]], "generators": [1, 2], "independence": { "modulus": null, "combinations": combinations }, "modulo": [],
    } } });
    loss(&["x", "y"], &Vec::from_iter(relations.iter().map(String::as_str)), false, &[node(&[bind, grade], &end)])
}

fn witness(row: usize, column: usize) -> Value {
    json!({ "vector": [[row, "1"]], "column": column, "entry": [] })
}

#[test]
fn on_a_table_t_reaches_every_product() {
    let draft = on_a_table(&[]);
    let (bind, combinations) = (&draft.parts["proof"]["nodes"][0]["steps"][0], at(TABLE, "independence/combinations"));
    assert_eq!(accepts(&draft, &json!({})), [Assumption::EvenRings]);
    accepts(
        &draft,
        &json!({ at(TABLE, "element"): [[1, "1"], [2, "t0"]], &combinations: [witness(1, 4), {
        "vector": [[0, "1"], [1, "-t0"]], "column": 3, "entry": []
    }] }),
    );
    near_misses(
        &draft,
        &[
            (json!({ WINNER: "A" }), "shows a loss"),
            (json!({ at(TABLE, "element"): [[2, "1"]], &combinations: [witness(0, 4), witness(1, 3)] }), "entry is 0"),
            (json!({ at(TABLE, "element"): [[1, "t0"]] }), "may be 0"),
            (json!({ at(TABLE, "generators"): [1], &combinations: [witness(0, 3)] }), "2 generators needed, 1 given"),
            (
                json!({ at(TABLE, "generators"): [1, 1], &combinations: [witness(0, 3), witness(1, 3)] }),
                "earlier column",
            ),
            (json!({ at(TABLE, "element"): [[0, "1"], [1, "1"]] }), "not of degree 1"),
            (json!({ at(TABLE, "generators"): [0, 2] }), "not of degree 1"),
            (json!({ "/proof/nodes/0/steps": [bind] }), "no degrees"),
        ],
    );
}

#[test]
fn on_a_table_every_degree_counts() {
    let (even, odd) = (on_a_table(&[(3, 0), (2, 1)]), on_a_table(&[(3, 0), (2, 1), (4, 0)]));
    near_misses(&even, &[(json!({ WINNER: "A" }), "shows a loss")]);
    near_misses(&odd.edited(&json!({ WINNER: "A" })), &[(json!({ WINNER: "B" }), "shows a win")]);
}

/// With y² = x³, the products of y with x and y are independent, but not modulo m³.
#[test]
fn on_a_table_only_the_products_of_degree_two_count() {
    let draft = on_a_table(&[(3, 0)]);
    let square = draft.parts["claim"]["ring"]["relations"].as_array().unwrap().iter().position(|it| it == "y^2");
    let cusp = json!({
        WINNER: "A", format!("{RELATIONS}/{}", square.unwrap()): "y^2-x^3", "/proof/nodes/0/steps/0/bind/operators/1/2": [[5, "1"]],
    });
    let by_y = json!({ at(TABLE, "element"): [[2, "1"]], at(TABLE, "independence/combinations"): [witness(0, 4), witness(1, 5)] });
    near_misses(&draft.edited(&cusp), &[(by_y, "entry is 0")]);
}

#[test]
fn the_zero_ring_has_no_odd_count_but_is_no_loss() {
    let draft = on_a_table(&[]);
    let mut steps = draft.parts["proof"]["nodes"][0]["steps"].as_array().unwrap().clone();
    steps.push(json!({ "move": { "element": [[0, "1"]], "column": 0, "entry": [] } }));
    steps.extend((0..5).map(|k| json!({ "pivot": { "row": k, "column": k, "entry": [] } })).chain([json!("quotient")]));
    let nothing = json!({
        WINNER: "A", "/proof/nodes/0/steps": steps, at(TABLE, "element"): [], at(TABLE, "generators"): [],
        at(TABLE, "independence/combinations"): [],
    });
    near_misses(&draft, &[(nothing, "the zero ring is not local")]);
}

/// The relations themselves, with t = x and these sums for the pairs.
fn basis(relations: &[&str], pairs: &[Value]) -> Value {
    let numbered = |text: &str| text.replace('x', "x0").replace('y', "x1").replace('z', "x2").replace('a', "t0");
    let element = |(k, text): (usize, &&str)| json!({ "polynomial": numbered(text), "product": [], "sum": [["1", k]] });
    json!({
        "variable": 0,
        "ideal": { "members": Vec::from_iter(relations.iter().enumerate().map(element)), "modulo": [] },
        "leading": vec![json!([]); relations.len()],
        "relations": Vec::from_iter((0..relations.len()).map(|k| member(&json!([["1", k]])))),
        "pairs": Vec::from_iter(pairs.iter().map(member)),
    })
}

fn presented(basis: &Value, nilpotent: &Value) -> Value {
    node(&[], &json!({ "even": { "presented": { "basis": basis, "nilpotent": nilpotent } } }))
}

fn series(variables: &[&str], relations: &[&str], pairs: &[Value]) -> Draft {
    loss(variables, relations, true, &[presented(&basis(relations, pairs), &json!([]))])
}

#[test]
fn the_lives_of_the_variables_pair_off() {
    let cases: [(&[&str], &[&str], &str); 12] = [
        (&["x"], &[], "A"),
        (&["x"], &["x"], "B"),
        (&["x", "y"], &["y^2"], "B"),
        (&["x", "y"], &["y^2+x*y"], "B"),
        (&["x", "y"], &["y^2", "x^100*y"], "A"),
        (&["x", "y"], &["y^2", "x^100*y", "x^101"], "B"),
        (&["x", "y"], &["y^2", "x^100*y", "x^101", "x^200*y", "x^300"], "B"),
        (&["x", "y"], &["y^2", "x^101"], "A"),
        (&["x", "y"], &["y^2", "x^101*y", "x^100"], "A"),
        (&["x", "y", "z"], &["y^2", "z+x*y"], "B"),
        (&["x", "y", "z"], &["y^2", "y*z", "z^2"], "A"),
        (&["x", "y", "z"], &["y^2", "y*z", "z^2", "x"], "B"),
    ];
    for (variables, relations, winner) in cases {
        let draft = series(variables, relations, &[]).edited(&json!({ WINNER: winner }));
        assert_eq!(accepts(&draft, &json!({})), [Assumption::EvenRings, Assumption::StandardBases]);
        near_misses(&draft, &[(json!({ WINNER: if winner == "A" { "B" } else { "A" } }), "this rule shows a")]);
    }
}

#[test]
fn on_a_presentation_t_reaches_every_product() {
    rejects(&series(&["x", "y"], &["x*y"], &[]), "y^2 is not shown to be a multiple of t");
    rejects(&series(&["x", "y"], &["y^3"], &[]), "y^2 is not shown to be a multiple of t");
    rejects(&series(&["x", "y", "z"], &["y^2", "z^2"], &[]), "y*z is not shown to be a multiple of t");
    near_misses(
        &series(&["x", "y"], &["y^2"], &[]),
        &[
            (json!({ at(BASIS, "variable"): 1 }), "x^2 is not shown to be a multiple of t"),
            (json!({ at(BASIS, "variable"): 2 }), "there is no variable 2"),
            (json!({ OVER: "integers" }), "needs a field"),
        ],
    );
}

#[test]
fn the_elements_generate_the_ideal_and_have_their_heads() {
    rejects(&series(&["x", "y"], &["y^2", "1+x"], &[]), "has a constant term");
    rejects(&series(&["x", "y"], &["y^2+a*x"], &[]), "may be 0");
    rejects(&series(&["x", "y"], &["y^2", "0"], &[]), "the coefficient of a head is 0");
    let (one, two) = (member(&json!([["1", 0]])), member(&json!([["x0^100", 0]])));
    near_misses(
        &series(&["x", "y"], &["y^2"], &[]),
        &[
            (json!({ at(BASIS, "leading"): [] }), "1 leading coefficients needed"),
            (json!({ RELATIONS: ["y^3"] }), "not the stated combination"),
            (json!({ RELATIONS: ["y^2", "x^100*y"] }), "2 memberships needed"),
            (
                json!({ RELATIONS: ["y^2", "x^100*y"], at(BASIS, "relations"): [one, two] }),
                "not the stated combination",
            ),
        ],
    );
}

/// The S-polynomial of the first two elements is x³·g₀ − y·g₁ = −x⁵y.
#[test]
fn each_pair_of_heads_cancels() {
    let (sum, itself) = (json!([["-x0^2", 1]]), json!([["x0^3", 0], ["-x1", 1]]));
    let by_a_unit = json!({ "unit": "1+x0", "nonzero": [], "sum": [["-x0^2-x0^3", 1]] });
    let draft = series(&["x", "y"], &["y^2-x^2*y", "x^3*y", "x^4"], std::slice::from_ref(&sum));
    accepts(&draft, &json!({ at(BASIS, "pairs"): [by_a_unit] }));
    near_misses(
        &draft,
        &[
            (json!({ at(BASIS, "pairs"): [] }), "elements 0 and 1 has no membership"),
            (json!({ at(BASIS, "pairs"): [member(&sum), member(&sum)] }), "more memberships than pairs"),
            (json!({ at(BASIS, "pairs/0/sum"): [] }), "not the stated combination"),
            (json!({ at(BASIS, "pairs/0/sum"): itself }), "the heads of 0 and 1 do not cancel"),
        ],
    );
    // The pair gives x⁴, which would change the winner.
    let cusp = ["x^2*y", "y^2-x^2", "x^100"];
    rejects(&series(&["x", "y"], &cusp, &[]), "elements 0 and 1 has no membership");
    rejects(&series(&["x", "y"], &cusp, &[json!([["x1", 0], ["-x0^2", 1]])]), "do not cancel");
}

fn zero_by(sum: &Value) -> Value {
    node(&[], &json!({ "in_ideal": { "ideal": { "members": [], "modulo": [] }, "membership": member(sum) } }))
}

/// The relation for y comes first, and that for x last. Modulo x, the fourth relation is x.
fn polynomials(relations: [&str; 3], pairs: &[Value], square: &Value) -> Draft {
    let nilpotent = json!([{ "exponent": 4, "node": 0 }, { "exponent": 2, "node": 1 }]);
    let nodes = [zero_by(&json!([["1", 2]])), zero_by(square), presented(&basis(&relations, pairs), &nilpotent)];
    loss(&["x", "y"], &relations, false, &nodes)
}

#[test]
fn a_ring_of_polynomials_is_shown_to_be_local() {
    let nilpotent = "/proof/nodes/2/end/even/presented/nilpotent";
    let (pair, square) = ([json!([["-x0^2", 1]])], json!([["1", 0], ["x0*x1", 3]]));
    near_misses(
        &polynomials(["y^2-x^2*y", "x^3*y", "x^4"], &pair, &square),
        &[
            (json!({ nilpotent: [] }), "2 nilpotent variables needed"),
            (json!({ SERIES: true }), "0 nilpotent variables needed"),
            (json!({ "/proof/nodes/0": zero_by(&json!([["x0^3", 3]])) }), "no member of the ideal 3"),
        ],
    );
    // The standard basis is one of power series, so its units are.
    let by_a_unit = json!([{ "unit": "1+x0", "nonzero": [], "sum": [["-x0^2-x0^3", 1]] }]);
    let local = polynomials(["y^2-x^2*y", "x^3*y", "x^4"], &pair, &square);
    accepts(&local, &json!({ "/proof/nodes/2/end/even/presented/basis/pairs": by_a_unit }));
    // A second point, at x = 1.
    let pairs = [pair[0].clone(), json!([["x0^2", 1]])];
    let product = polynomials(["y^2-x^2*y", "x^3*y", "x^4-x^5"], &pairs, &square);
    rejects(&product, "not the stated combination");
    let at_the_origin = presented(&basis(&["y^2-x^2*y", "x^3*y", "x^4-x^5"], &pairs), &json!([]));
    accepts(&product, &json!({ SERIES: true, "/proof/nodes": [at_the_origin], "/proof/goals": [0] }));
    // One at y = 1 is not ruled out.
    let by_y = polynomials(["y^2-y^3", "x^3*y", "x^4"], &[json!([["-x1^2", 1]])], &json!([["1", 0]]));
    rejects(&by_y, "y^2 is not the stated combination");
}

#[test]
fn a_move_with_a_standard_head_is_not_zero() {
    let (relations, after) = (["y^2", "x^100*y"], ["y^2", "x^100*y", "x^101"]);
    let legal = node(&[], &json!({ "even": { "legal": { "basis": basis(&relations, &[]), "leading": [] } } }));
    let played = json!({ "polynomial": "x^101", "chosen": [], "such_that": [], "effect": "wins" });
    let draft = loss(&["x", "y"], &relations, true, &[legal.clone(), presented(&basis(&after, &[]), &json!([]))]);
    let f = "/claim/cases/0/move/polynomial";
    near_misses(
        &draft.edited(&json!({ WINNER: "A", "/claim/cases/0/move": played, "/proof/goals": [0, 1] })),
        &[
            (json!({ f: "x^101*y" }), "a head divides"),
            (json!({ f: "a*x^101" }), "may be 0"),
            (json!({ f: "0" }), "is 0"),
            (json!({ "/claim/cases/0/move/effect": "illegal", WINNER: "undecided" }), "no move is to be shown legal"),
            (json!({ "/proof/nodes/1": legal }), "no move is to be shown legal"),
        ],
    );
}
