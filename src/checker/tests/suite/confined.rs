//! Replies on jets and confined play, with a near miss for each hypothesis.

use ideal_chomp_checker::{Assumption, Failure, Limits};
use serde_json::{Value, json};

use crate::draft::Draft;
use crate::presented::{accepts, near_misses, node, rejects};

const LEMMA: &str = "/proof/lemmas/1/position";

/// The monomials in some variables that no relation divides, by degree, with the earlier variables first.
fn staircase(relations: &[&[usize]], top: usize) -> Vec<Vec<usize>> {
    let mut basis = vec![vec![0; relations[0].len()]];
    for next in 0.. {
        let Some(monomial) = basis.get(next).cloned().filter(|it| it.iter().sum::<usize>() < top) else { break };
        for variable in 0..monomial.len() {
            let mut product = monomial.clone();
            product[variable] += 1;
            let divides = |relation: &&[usize]| relation.iter().zip(&product).all(|(a, b)| a <= b);
            if !relations.iter().any(divides) && !basis.contains(&product) {
                basis.push(product);
            }
        }
    }
    basis
}

/// A lemma on a monomial ring that ends in degree `top`, proved by the last node. The claim needs only the first lemma.
fn lemma(relations: &[&[usize]], top: usize, outcome: &str, nodes: &[Value]) -> Draft {
    let basis = staircase(relations, top);
    let product = |i: usize, j: usize| {
        let monomial = Vec::from_iter(basis[i].iter().zip(&basis[j]).map(|(a, b)| a + b));
        Vec::from_iter(basis.iter().position(|known| *known == monomial).map(|k| json!([k, "1"])))
    };
    let table = Vec::from_iter((0..basis.len()).flat_map(|j| (0..=j).map(move |i| product(i, j))));
    let position = json!({
        "parameters": 0, "equations": [], "inequations": [], "rank": basis.len(), "table": table, "heap": 0,
        "degrees": Vec::from_iter(basis.iter().map(|it| it.iter().sum::<usize>())), "outcome": outcome, "proof": nodes.len() - 1,
    });
    let class = json!({ "hilbert": [1], "winner": "B", "rings": [], "both": null });
    let lemmas = json!([{ "thin": { "hilbert": [1], "outcome": "loss" } }, { "position": position }]);
    Draft::of(&json!({
        "format": 2,
        "claim": { "class": { "fields": "closed", "class": class, "quotients": [] } },
        "proof": { "algebra": { "lemmas": lemmas, "nodes": nodes, "goals": [] } },
    }))
}

fn pivot(row: usize, column: usize) -> Value {
    json!({ "pivot": { "row": row, "column": column, "entry": [] } })
}

fn reply(column: usize) -> Value {
    json!({ "reply": { "vector": [[column, "1"]], "column": column, "entry": [] } })
}

fn jet(order: usize) -> Value {
    json!({ "jet": order })
}

/// The steps, and then that the power of m is gone and a field is left.
fn swept(steps: &[Value]) -> Value {
    node(&[steps, &[json!("count")]].concat(), &json!("class"))
}

fn cases(moves: &[usize], deeper: Option<usize>) -> Value {
    node(&[], &json!({ "any_element": { "moves": moves, "deeper": deeper } }))
}

fn confined(order: usize, outside: usize, inside: &Value) -> Value {
    node(&[], &json!({ "confined": { "order": order, "outside": outside, "inside": inside } }))
}

fn step(node: usize, index: usize) -> String {
    format!("/proof/nodes/{node}/steps/{index}")
}

/// On the ring with the basis 1, x, y, x², xy: the reply y to x + …
fn after_x() -> Value {
    swept(&[jet(2), pivot(0, 1), reply(2), pivot(6, 2), pivot(2, 4), pivot(1, 3)])
}

/// The reply x to y + …, when there are so many rows.
fn after_y(order: usize, rows: usize) -> Value {
    swept(&[jet(order), reply(1), pivot(rows + 1, 1), pivot(0, 2), pivot(rows + 2, 3), pivot(1, 4)])
}

fn on_two_and_two(nodes: &[Value]) -> Draft {
    lemma(&[&[0, 2]], 2, "loss", nodes)
}

#[test]
fn a_reply_is_legal_and_kills_the_power_whatever_was_played_in_it() {
    let draft = on_two_and_two(&[after_x(), after_y(2, 5), cases(&[0, 1], None), confined(2, 2, &json!([]))]);
    assert_eq!(accepts(&draft, &json!({})), [Assumption::ThinRings, Assumption::ConfinedPlay]);
    near_misses(
        &draft,
        &[
            (json!({ step(1, 0): jet(3) }), "anything in the power 2 of m may have been played"),
            (json!({ step(1, 0): jet(1) }), "must have a degree below 1"),
            (json!({ step(1, 1): reply(3) }), "must have a degree below 2"),
            (json!({ step(1, 1): reply(2) }), "a row has an entry at b2"),
            (json!({ step(0, 2): reply(1) }), "made of live elements"),
            (json!({ format!("{}/reply/vector", step(1, 1)): [[1, "t0"]] }), "may be 0"),
            (json!({ step(1, 0): reply(1) }), "no reply is asked for"),
            (json!({ step(1, 2): reply(1) }), "no reply is asked for"),
            (json!({ step(1, 2): jet(2) }), "no outcome is asked for"),
            (json!({ step(1, 5): "count" }), "1 elements of degree 2 are left, and at most 0 may be"),
            (json!({ step(1, 1): "count" }), "no count is asked for"),
            (json!({ step(1, 6): "quotient" }), "no outcome is asked for"),
            (json!({ "/proof/lemmas/0/thin": { "hilbert": [1, 1], "outcome": "win" } }), "no cover shows a loss"),
            (json!({ "/proof/nodes/2": cases(&[0], None) }), "2 cases of an element needed, 1 given"),
            (json!({ "/proof/nodes/2": cases(&[0, 1], Some(0)) }), "are not asked for"),
            (json!({ "/proof/nodes/1": cases(&[], None) }), "are not asked for"),
            (json!({ "/proof/nodes/3": cases(&[0, 1], None) }), "are not asked for"),
        ],
    );
}

#[test]
fn the_unknown_ideal_lies_deeper_only_in_the_case_that_says_so() {
    let nodes =
        [after_y(2, 10), after_y(2, 10), after_y(3, 5), cases(&[0, 1], Some(2)), after_x(), cases(&[4, 3], None)];
    let draft = on_two_and_two(&[&nodes[..], &[confined(2, 5, &json!([]))]].concat());
    accepts(&draft, &json!({}));
    // The element x² + a·xy has a parameter, and xy has none.
    let with = |parameter: &str| json!([[1, "1"], [3, parameter]]);
    accepts(&draft, &json!({ format!("{}/reply/vector", step(0, 1)): with("t2") }));
    near_misses(
        &draft,
        &[
            (json!({ step(0, 0): jet(3) }), "anything in the power 2 of m"),
            (json!({ step(2, 0): jet(4) }), "anything in the power 3 of m"),
            (json!({ format!("{}/reply/vector", step(1, 1)): with("t2") }), "t2"),
            (json!({ "/proof/nodes/3": cases(&[0], Some(2)) }), "2 cases of an element needed, 1 given"),
        ],
    );
}

#[test]
fn a_jet_drops_the_higher_degrees_and_serves_a_win_alone() {
    let steps = [jet(2), reply(1), pivot(1, 1), pivot(2, 2), json!("quotient")];
    let draft = lemma(&[&[5]], 4, "win", &[swept(&steps)]);
    assert_eq!(accepts(&draft, &json!({})), [Assumption::ThinRings]);
    near_misses(
        &draft,
        &[
            (json!({ step(0, 0): jet(3) }), "has not vanished"),
            (json!({ step(0, 1): { "associate": { "triple": [1, 1, 1], "column": 3 } } }), "has not been taken"),
            (json!({ format!("{LEMMA}/outcome"): "loss" }), "shows a win"),
            (json!({ format!("{LEMMA}/degrees"): null }), "no degrees"),
        ],
    );
}

#[test]
fn rows_with_no_entry_count_as_memory() {
    let with_jets = |count| {
        let steps = [vec![jet(2); count], vec![reply(1), pivot(count, 1)]].concat();
        let mut limits = Limits::default();
        limits.memory = 20_000;
        lemma(&[&[2]], 1, "win", &[swept(&steps)]).sealed().unwrap().verify(&limits, &[]).map(drop)
    };
    assert_eq!(with_jets(10), Ok(()));
    assert!(matches!(with_jets(1000), Err(Failure::Limit(reason)) if reason.contains("memory")));
}

#[test]
fn the_counts_are_even_from_the_order_on() {
    let only_inside =
        |relations: &[&[usize]], top| lemma(relations, top, "loss", &[cases(&[], None), confined(1, 0, &json!([]))]);
    let draft = only_inside(&[&[0, 2]], 4);
    accepts(&draft, &json!({}));
    near_misses(
        &draft,
        &[
            (json!({ "/proof/nodes/1/end/confined/order": 0 }), "the order must be positive"),
            (json!({ "/proof/nodes/1/end/confined/order": 10 }), "at most the rank"),
            (json!({ "/proof/nodes/1/end/confined/order": 9 }), "8 cases of an element needed"),
            (json!({ "/proof/nodes/1/end/confined/inside": [{ "partner": 0 }] }), "0 answers needed, 1 given"),
            (json!({ "/proof/nodes/1/steps": [jet(2)] }), "shows a win"),
            (json!({ format!("{LEMMA}/outcome"): "win" }), "shows a loss"),
            (json!({ format!("{LEMMA}/heap"): 1 }), "the heap is 1"),
            (json!({ format!("{LEMMA}/degrees"): null }), "no degrees"),
        ],
    );
    rejects(&only_inside(&[&[0, 2], &[4, 1]], 5), "odd in degree 5");
    rejects(&only_inside(&[&[0, 0, 2]], 1), "odd in degree 1");
    // Its counts (1,4,4) are even, and A wins on it.
    let with_socle: [&[usize]; 6] =
        [&[0, 0, 2, 0], &[0, 1, 1, 0], &[1, 0, 0, 1], &[0, 1, 0, 1], &[0, 0, 1, 1], &[0, 0, 0, 2]];
    rejects(&only_inside(&with_socle, 2), "1 answers needed, 0 given");
}

/// B wins on K[x,y]/(y³, x³y, x²y², x⁵), where m·m² = x·m² and the lengths of m² are 3, 3, 1. So those do not decide
/// the game on a module, and no rule says that they do.
#[test]
fn odd_lengths_of_a_module_decide_nothing() {
    let nodes = [cases(&[], None), confined(2, 0, &json!([{ "partner": 0 }]))];
    for outcome in ["loss", "win"] {
        rejects(&lemma(&[&[0, 3], &[3, 1], &[2, 2]], 4, outcome, &nodes), "odd in degree 2");
    }
}

/// The pointer to the rule `confined`, and the rule.
fn rule_of(draft: &Draft) -> (String, Value) {
    let (pointer, rule) = draft.places().into_iter().find(|(pointer, _)| pointer.ends_with("/end/confined")).unwrap();
    (pointer, rule.clone())
}

/// The pointer to the last case of an element, for the goal of this node.
fn last_case(draft: &Draft, goal: &Value) -> String {
    let moves =
        &draft.parts["proof"]["nodes"][usize::try_from(goal.as_u64().unwrap()).unwrap()]["end"]["any_element"]["moves"];
    format!("/proof/nodes/{}", moves.as_array().unwrap().last().unwrap())
}

#[test]
fn a_partner_has_the_order_of_the_move_and_kills_the_next_degree() {
    let draft = Draft::read("confined/partner");
    assert_eq!(accepts(&draft, &json!({})), [Assumption::ThinRings, Assumption::ConfinedPlay]);
    let case = last_case(&draft, &rule_of(&draft).1["inside"][0]["partner"]);
    near_misses(
        &draft,
        &[
            (json!({ &case: swept(&[jet(3)]) }), "the reply is to kill the power 4 of m"),
            (json!({ &case: swept(&[jet(4), reply(9)]) }), "live elements of degree at least 3"),
            (json!({ &case: swept(&[jet(4), reply(10)]) }), "4 elements of degree 4 are left, and at most 0 may be"),
        ],
    );
}

#[test]
fn three_generators_need_a_closed_field_and_each_bound() {
    let draft = Draft::read("confined/ternary");
    assert_eq!(
        accepts(&draft, &json!({})),
        [Assumption::ThinRings, Assumption::ConfinedPlay, Assumption::ThreeGenerators]
    );
    let (pointer, rule) = rule_of(&draft);
    let unproved = |bound: usize| json!({ last_case(&draft, &rule["inside"][0]["ternary"][bound]): swept(&[]) });
    near_misses(
        &draft,
        &[
            (json!({ "/claim/over/fields/fields": "infinite" }), "needs a closed field"),
            (json!({ format!("{pointer}/inside/0/ternary"): [0, 0] }), "3 bounds needed, 2 given"),
            (unproved(0), "6 elements of degree 4 are left, and at most 5 may be"),
            (unproved(1), "6 elements of degree 4 are left, and at most 4 may be"),
            (unproved(2), "2 elements of degree 5 are left, and at most 0 may be"),
        ],
    );
}

#[test]
fn the_lemma_on_three_generators_has_its_range() {
    let says = |relations: &[&[usize]], top, order, reason| {
        let nodes = [cases(&[], None), confined(order, 0, &json!([{ "ternary": vec![0; 5] }]))];
        rejects(&lemma(relations, top, "loss", &nodes), reason);
    };
    // The Hilbert functions are (1,2,3,4,4), (1,3,4,4), (1,3,6,8,10), (1,3,6,8,6), (1,3,6,6,4) and (1,3,4,4,4).
    says(&[&[0, 4]], 4, 3, "needs three generators");
    says(&[&[0, 2, 0], &[0, 0, 2]], 3, 2, "an order of at least 3");
    says(&[&[0, 0, 3], &[0, 1, 2]], 4, 3, "above 6 in degree 4");
    says(&[&[0, 0, 3], &[0, 3, 0], &[4, 0, 0], &[3, 1, 0], &[3, 0, 1]], 4, 3, "2 bounds needed");
    says(&[&[3, 0, 0], &[0, 3, 0], &[0, 0, 3], &[1, 0, 2]], 4, 3, "0 bounds needed");
    says(&[&[0, 2, 0], &[0, 0, 2]], 4, 3, "0 bounds needed");
}
