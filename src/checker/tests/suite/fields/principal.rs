//! The Grundy value of a ring that one element generates.

use super::*;

fn linear(polynomial: &str, multiplicity: usize) -> Value {
    factor(polynomial, multiplicity, json!({ "linear": [] }))
}

fn every_field() -> Value {
    json!({ "fields": { "fields": "every", "characteristic": null } })
}

/// x³(x − 1)²
fn split(value: usize) -> Example {
    Example::new(every_field(), &[0, 0, 0, 1, -2]).principal(value, &[linear("x0", 3), linear("x0-1", 2)])
}

#[test]
fn over_a_closed_field_the_value_is_one_below_the_rank_and_no_other() {
    for value in 0..7 {
        let example = Example::new(closed(), &[-1, -1, 0, 0, 0]).principal(value, &[]);
        assert_eq!(example.check().is_ok(), value == 4, "{value}");
        assert_eq!(split(value).check().is_ok(), value == 4, "{value}");
    }
    assert_eq!(split(4).assumptions(), [Assumption::PrincipalRings]);
    assert!(split(4).edited(json!({ "/claim/over": closed() })).check().is_ok());
}

#[test]
fn the_rank_is_the_length_over_closed_fields_only() {
    let example = Example::new(closed(), &[1, 0]).principal(1, &[]);
    example.rejected(json!({ "/claim/over/fields/fields": "infinite" }), "add up to 0, but the rank is 2");
    example.rejected(json!({ "/claim/over": "rationals" }), "add up to 0, but the rank is 2");
}

#[test]
fn the_element_must_generate_the_ring() {
    let example = Example::new(closed(), &[0, 0, 0]).principal(2, &[]);
    example.rejected(json!({ "*/end/principal/powers/element": [[2, "1"]] }), "the powers");
    example.rejected(json!({ "*/end/principal/independence": null }), "not shown to be independent");
    split(4).rejected(json!({ "*/end/principal/independence": null }), "not shown to be independent");
}

#[test]
fn the_factors_must_be_those_of_the_minimal_polynomial() {
    let at = |path: &str| format!("*/end/principal/factors/{path}");
    split(4).rejected(json!({ at("1/polynomial"): "x0+1" }), "does not vanish at the element");
    split(4).rejected(json!({ at("0/multiplicity"): 2, at("1/multiplicity"): 3 }), "does not vanish at the element");
    split(5).rejected(json!({ at("1/multiplicity"): 3 }), "pass the rank, 5");
    split(3).rejected(json!({ at("1/multiplicity"): 1 }), "add up to 4");
    split(3).rejected(json!({ at("1"): linear("x0^2-2*x0+1", 1) }), "is not linear");
    split(4).rejected(json!({ at("1/polynomial"): "2*x0-2" }), "the leading coefficient, 2, may be 0");
    split(4).rejected(json!({ at("1/polynomial"): "1" }), "is constant");
}

#[test]
fn a_start_and_a_denominator_scale_the_powers() {
    // In QQ[x]/(x² − 2x), the element x/2 is idempotent.
    let powers = json!({ "element": [[1, "1"]], "start": "2", "denominator": "2", "nonzero": [0, 0], "modulo": [] });
    let mut independence = independence(2);
    independence["combinations"][0]["entry"] = json!([0]);
    let rule =
        json!({ "powers": powers, "independence": independence, "factors": [linear("x0", 1), linear("x0-1", 1)] });
    let example = Example::new(json!("rationals"), &[0, -2]);
    let example = example.valued(1, &[json!({ "integer": "2" })], json!({ "principal": rule }));
    assert!(example.check().is_ok());
    let at = |path: &str| format!("*/end/principal/powers/{path}");
    example.rejected(json!({ at("start"): "1", at("nonzero"): [0] }), "does not divide");
    example.rejected(json!({ at("start"): "0" }), "the start times the denominator is 0");
    example.rejected(json!({ at("nonzero"): [0] }), "may be 0");
    example.rejected(json!({ at("denominator"): "1", at("nonzero"): [0], at("start"): "2" }), "does not vanish");
}

#[test]
fn only_monic_equations_reduce_the_powers() {
    // Where t = 1/2, pseudo-division would double the second power of t, but not the first.
    let root = json!({ "root": { "polynomial": "2*t0-1", "leading": [0] } });
    let mut powers = powers();
    powers["element"] = json!([[0, "t0"]]);
    powers["modulo"] = json!([{ "equation": 0, "parameter": 0, "leading": [0] }]);
    let mut linear = linear("2*x0-1", 1);
    linear["irreducible"]["linear"] = json!([0]);
    let rule = json!({ "principal": { "powers": powers, "independence": null, "factors": [linear] } });
    assert!(Example::new(json!("rationals"), &[0]).valued(0, &[json!({ "integer": "2" }), root], rule).check().is_ok());
}

#[test]
fn the_generator_of_a_finite_field_is_reduced_in_the_factors() {
    let example = Example::new(finite(4, 2, Some("t0^2+t0+1")), &[1, 1]);
    let mut powers = powers();
    powers["modulo"] = json!([{ "equation": 1, "parameter": 0, "leading": [] }]);
    let factors = [linear("x0+t0", 1), linear("x0+t0+1", 1)];
    let rule = json!({ "principal": { "powers": powers, "independence": independence(2), "factors": factors } });
    let example = example.valued(1, &[json!({ "modulus": 0 })], rule);
    assert!(example.check().is_ok());
    example.rejected(json!({ "*/end/principal/powers/modulo": [] }), "does not vanish");
}

#[test]
fn the_zero_ring_has_no_length() {
    let unit = json!({ "move": { "element": [[0, "1"]], "column": 0, "entry": [] } });
    let steps = [unit, json!({ "pivot": { "row": 0, "column": 0, "entry": [] } }), json!("quotient")];
    let rule = json!({ "principal": { "powers": powers(), "independence": null, "factors": [] } });
    Example::new(closed(), &[0])
        .goal(&steps, rule)
        .rejected(json!({ "/claim/cases/0/winner": "A" }), "the ring is zero");
}
