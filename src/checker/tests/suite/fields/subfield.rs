//! A larger field inside the ring, and the trace form over the reals.

use super::*;

fn subfield(polynomial: &str, irreducible: Value) -> Value {
    json!({ "subfield": { "powers": powers(), "polynomial": polynomial, "irreducible": irreducible } })
}

/// A ring of rank 1 is a field.
fn rank_one() -> Value {
    let mut powers = powers();
    powers["element"] = json!([]);
    let factors = [factor("x0", 1, json!({ "linear": [] }))];
    json!({ "principal": { "powers": powers, "independence": null, "factors": factors } })
}

/// The steps that take a table of rank 2 to the field that it is, where that equation is the given one.
fn to_rank_one(polynomial: &str, irreducible: Value, equation: usize, parameter: usize) -> Vec<Value> {
    vec![
        subfield(polynomial, irreducible),
        json!({ "pivot": { "row": 0, "column": 1, "entry": [] } }),
        json!({ "reduce": { "equation": equation, "parameter": parameter, "leading": [] } }),
        json!("quotient"),
    ]
}

fn complex() -> Example {
    Example::new(json!("reals"), &[5, 2]).goal(&to_rank_one("x0^2+2*x0+5", json!("sturm"), 0, 0), rank_one())
}

#[test]
fn a_field_has_rank_one_over_itself() {
    assert_eq!(complex().assumptions(), [Assumption::PrincipalRings, Assumption::Sturm, Assumption::Subfield]);
    let steps = to_rank_one("x0^2+x0+t0", json!("frobenius"), 2, 1);
    let sixteen = Example::new(finite(4, 2, Some("t0^2+t0+1")), &["t0", "1"]).goal(&steps, rank_one());
    assert_eq!(sixteen.assumptions(), [Assumption::PrincipalRings, Assumption::BenOr, Assumption::Subfield]);
}

#[test]
fn the_polynomial_must_be_irreducible_and_vanish() {
    complex().rejected(json!({ "*/steps/2/subfield/polynomial": "x0^2+1" }), "does not vanish");
    let steps = to_rank_one("x0^2-2", json!("sturm"), 0, 0);
    Example::new(json!("reals"), &[-2, 0]).goal(&steps, rank_one()).rejected(json!({}), "is reducible");
}

#[test]
fn the_polynomial_must_vanish_on_the_whole_ring() {
    // In RR[x]/(x³ + x) = RR × CC, x² + 1 kills x and not 1.
    let swap = json!([[[1, "1"]], [[0, "1"]], [[2, "1"]]]);
    let rebase = json!({ "rebase": { "basis": swap, "inverse": swap, "determinant": "1", "nonzero": [] } });
    let example =
        Example::new(json!("reals"), &[0, 1, 0]).goal(&[rebase, subfield("x0^2+1", json!("sturm"))], rank_one());
    example.rejected(json!({ "*/steps/3/subfield/powers/element": [[0, "1"]] }), "is not a scalar");
}

#[test]
fn the_larger_field_is_not_the_named_one() {
    let mut steps = complex().file["nodes"][0]["steps"].as_array().unwrap().clone();
    steps.push(subfield("x0^2+1", json!("sturm")));
    complex().rejected(json!({ "*/steps": steps }), "for another field");
}

#[test]
fn a_rank_is_not_measured_over_the_larger_field() {
    let mut steps = complex().file["nodes"][0]["steps"].as_array().unwrap().clone();
    steps[1..].rotate_left(1);
    complex().rejected(json!({ "*/steps": steps, "/claim/cases/0/rank": 1 }), "has not been measured");
}

fn plane(lower: &[i32], u: Value, v: Value) -> Example {
    let example = Example::new(json!("reals"), lower).goal(&[], json!({ "trace_form": [u, v] }));
    example.edited(json!({ "/claim/cases/0/winner": "A" }))
}

#[test]
fn the_trace_form_is_positive_on_a_plane_of_a_real_product_only() {
    let (one, x) = (json!([[0, "1"]]), json!([[1, "1"]]));
    assert_eq!(plane(&[-2, 0], one.clone(), x.clone()).assumptions(), [Assumption::RealTraceForm]);
    // The determinant is the discriminant of x² + b·x + c.
    for (b, c) in (-3..4).flat_map(|b| (-2..4).map(move |c| (b, c))) {
        assert_eq!(plane(&[c, b], one.clone(), x.clone()).check().is_ok(), b * b > 4 * c, "{b}, {c}");
    }
    plane(&[-2, 0], one.clone(), x.clone()).rejected(json!({ "/claim/over": "rationals" }), "over the reals only");
    // On CC × CC the form is negative definite on the span of x² and x + x³.
    let negative = plane(&[1, 0, 0, 0], json!([[2, "1"]]), json!([[1, "1"], [3, "1"]]));
    negative.rejected(json!({}), "has the minor -4");
}
