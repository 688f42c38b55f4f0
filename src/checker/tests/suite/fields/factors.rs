//! The evidence on irreducible factors, over the reals, finite fields and the rationals.

use super::*;

/// That `K[x]/(F)` is a field.
fn field(over: Value, lower: &[impl ToString], irreducible: Value) -> Example {
    let f: Vec<String> = lower.iter().map(ToString::to_string).chain(["1".into()]).collect();
    let example = Example::new(over, lower).principal(0, &[factor(&text(&f, "x0"), 1, irreducible)]);
    example.edited(json!({ "*/end/principal/independence": null }))
}

fn product(f: &[i128], g: &[i128]) -> Vec<i128> {
    let coefficient = |e: usize| (0..=e).filter_map(|i| Some(f.get(i)? * g.get(e - i)?)).sum();
    (0..f.len() + g.len() - 1).map(coefficient).collect()
}

#[test]
fn sturm_counts_the_real_factors() {
    // Coprime polynomials, each with its number of real factors.
    let known: [(&[i128], usize); 7] = [
        (&[1, 0, 1], 1),
        (&[-2, 0, 1], 2),
        (&[1, 0, 0, 0, 1], 2),
        (&[-2, 0, 0, 1], 2),
        (&[3, 1], 1),
        (&[1, -3, 0, 1], 3),
        (&[-1, -1, 0, 0, 0, 1], 3),
    ];
    for choice in (1..128_u32).filter(|choice| choice.count_ones() <= 3) {
        let chosen = || known.iter().enumerate().filter(|(i, _)| choice >> i & 1 == 1).map(|(_, pair)| pair);
        let (f, length) = (chosen().fold(vec![1], |f, g| product(&f, g.0)), chosen().map(|g| g.1).sum::<usize>());
        let stated = text(&product(&f, &[if choice % 3 == 0 { -2 } else { 1 }]), "x0");
        for value in (length.max(2) - 2..=length).filter(|_| f.len() > 2) {
            let example = Example::new(json!("reals"), &f[..f.len() - 1]);
            let outcome = example.principal(value, &[factor(&stated, 1, json!("sturm"))]).check();
            assert_eq!(outcome.is_ok(), value == length - 1, "{stated} with the value {value}");
        }
    }
}

#[test]
fn sturm_needs_the_reals_and_no_repeated_root() {
    let complex = field(json!("reals"), &[1, 0], json!("sturm"));
    assert_eq!(complex.assumptions(), [Assumption::PrincipalRings, Assumption::Sturm]);
    for over in [closed(), json!("rationals"), finite(5, 5, None)] {
        complex.rejected(json!({ "/claim/over": over }), "for another field");
    }
    field(json!("reals"), &[0, 0], json!("sturm")).rejected(json!({}), "a repeated root");
    let with_parameter = json!({ "/claim/ring/parameters": ["t"], "*/end/principal/factors/0/polynomial": "x0^2+t0" });
    complex.rejected(with_parameter, "are not integers");
}

#[test]
fn a_real_root_may_be_chosen_if_there_is_one() {
    let taking = |polynomial: &str| {
        let root = json!({ "root": { "polynomial": polynomial, "leading": [] } });
        let factors = [factor("x0", 2, json!({ "linear": [] }))];
        let rule = json!({ "principal": { "powers": powers(), "independence": independence(2), "factors": factors } });
        Example::new(json!("reals"), &[0, 0]).valued(1, &[root], rule)
    };
    assert_eq!(taking("t0^3-2").assumptions(), [Assumption::PrincipalRings, Assumption::Sturm]);
    assert_eq!(taking("t0-2").assumptions(), [Assumption::PrincipalRings]);
    assert_eq!(taking("t0^2+2").edited(json!({ "/claim/over": closed() })).assumptions(), [Assumption::PrincipalRings]);
    assert_eq!(taking("t0^2-2").assumptions(), [Assumption::PrincipalRings, Assumption::Sturm]);
    taking("t0^2+2").rejected(json!({}), "has no real root");
    let with_parameter = json!({ "/claim/ring/parameters": ["s"] });
    let odd = taking("t1^3+t0*t1+1").edited(with_parameter.clone());
    assert_eq!(odd.assumptions(), [Assumption::PrincipalRings, Assumption::Sturm]);
    taking("t1^2+t0").rejected(with_parameter.clone(), "are not integers");
    taking("t0*t1^3+t1^2+1").rejected(with_parameter, "may be 0");
    taking("t0^3-2").rejected(json!({ "/claim/over": "rationals" }), "needs a closed field");
}

#[test]
fn a_case_is_empty_if_its_equation_has_no_root() {
    // The claim is false, but it is made only where the polynomial vanishes.
    let where_zero = |over: Value, f: &[i32], irreducible: Value| {
        let rootless = json!({ "polynomial": text(f, "x0"), "irreducible": irreducible, "parameter": 0 });
        let mut example = Example::new(over, &[0, 0]);
        example = example
            .goal(&[json!({ "rootless": rootless })], json!({ "absurd": { "product": [0], "sum": [["1", 0]] } }));
        let mut cases = [0, 1].map(|_| example.file["claim"]["cases"][0].clone());
        cases[0]["when"] = json!([{ "zero": text(f, "t") }]);
        cases[1]["when"] = json!([{ "nonzero": text(f, "t") }]);
        (cases[1]["winner"], cases[1]["rank"]) = (json!("undecided"), Value::Null);
        example.edited(json!({ "/claim/cases": cases, "/claim/ring/parameters": ["t"] }))
    };
    let real = |f: &[i32]| where_zero(json!("reals"), f, json!("sturm"));
    assert_eq!(real(&[1, 0, 0, 0, 1]).assumptions(), [Assumption::Sturm]);
    real(&[-2, 0, 0, 0, 1]).rejected(json!({}), "has a root");
    real(&[-2, 0, 0, 1]).rejected(json!({}), "has a root");
    real(&[1, 0, 1]).rejected(json!({ "*/steps/2/rootless/parameter": 1 }), "no parameter 1");
    real(&[1, 0, 1]).rejected(json!({ "/claim/over": closed() }), "for another field");
    where_zero(json!("reals"), &[3, 1], json!({ "linear": [] })).rejected(json!({}), "has a root");
    let lifting = json!({ "prime": 7, "exponent": 1, "parts": ["x0^3-2"], "point": "3", "multipliers": [] });
    assert!(where_zero(json!("rationals"), &[-2, 0, 0, 1], json!({ "lifting": lifting })).check().is_ok());
}

#[test]
fn as_many_polynomials_are_accepted_as_gauss_counts_irreducible_ones() {
    let nine = ["0", "1", "2", "t0", "t0+1", "t0+2", "2*t0", "2*t0+1", "2*t0+2"];
    let eight = ["0", "1", "t0", "t0+1", "t0^2", "t0^2+1", "t0^2+t0", "t0^2+t0+1"];
    let fields: [(Value, &[&str], &[usize]); 6] = [
        (finite(2, 2, None), &["0", "1"], &[1, 2, 3, 6, 9, 18]),
        (finite(3, 3, None), &["0", "1", "-1"], &[3, 8, 18]),
        (finite(5, 5, None), &["0", "1", "2", "3", "4"], &[10]),
        (finite(4, 2, Some("t0^2+t0+1")), &["0", "1", "t0", "t0+1"], &[6, 20, 60]),
        (finite(8, 2, Some("t0^3+t0+1")), &eight, &[28]),
        (finite(9, 3, Some("t0^2+1")), &nine, &[36]),
    ];
    for (over, elements, counts) in fields {
        for (degree, &count) in (2..).zip(counts) {
            let q = elements.len();
            let lower = |code: usize| (0..degree).map(|e| elements[code / q.pow(e) % q]).collect::<Vec<_>>();
            let is_accepted = |&code: &usize| field(over.clone(), &lower(code), json!("frobenius")).check().is_ok();
            assert_eq!((0..q.pow(degree)).filter(is_accepted).count(), count, "GF({q}), degree {degree}");
        }
    }
}

#[test]
fn frobenius_needs_a_monic_polynomial_over_the_finite_field() {
    let example = field(finite(4_294_967_291, 4_294_967_291, None), &[1, 0], json!("frobenius"));
    assert_eq!(example.assumptions(), [Assumption::PrincipalRings, Assumption::BenOr]);
    example.rejected(json!({ "/claim/over": finite(2_147_483_629, 2_147_483_629, None) }), "is reducible");
    example.rejected(json!({ "/claim/over": finite(9, 3, Some("t0^2+1")) }), "is reducible");
    example.rejected(json!({ "/claim/over": "rationals" }), "for another field");
    let polynomial = "*/end/principal/factors/0/polynomial";
    example.rejected(json!({ polynomial: "2*x0^2+2" }), "not monic");
    let four = field(finite(4, 2, Some("t0^2+t0+1")), &["t0", "1"], json!("frobenius"));
    four.rejected(json!({ polynomial: "x0^2+x0+t0^2" }), "a coefficient outside the field");
    let mut steps = four.file["nodes"][0]["steps"].as_array().unwrap().clone();
    steps.push(json!({ "root": { "polynomial": "t1", "leading": [] } }));
    four.rejected(json!({ "*/steps": steps, polynomial: "x0^2+x0+t1" }), "a coefficient outside the field");
}

#[test]
fn a_named_finite_field_must_be_one() {
    let example = field(finite(3, 3, None), &[1, 0], json!("frobenius"));
    assert!(example.edited(json!({ "/claim/over": finite(2187, 3, Some("t0^7+2*t0^2+1")) })).check().is_ok());
    for (over, reason) in [
        (finite(15, 15, None), "15 is not a prime"),
        (finite(9, 3, None), "not the order 9"),
        (finite(9, 3, Some("t0^3+2*t0+1")), "not the order 9"),
        (finite(3, 3, Some("t0+1")), "degree 2 or more"),
        (finite(27, 3, Some("t0^3+t0+1")), "is reducible"),
        (finite(27, 3, Some("3*t0^3+t0+1")), "not monic"),
    ] {
        example.rejected(json!({ "/claim/over": over }), reason);
    }
}

fn value(f: &[i128], z: i128) -> i128 {
    f.iter().rev().fold(0, |value, c| value * z + c)
}

/// A polynomial that has as many roots modulo p as its degree, with the lifts of those roots.
struct Split {
    f: Vec<i128>,
    p: i128,
    exponent: u32,
    roots: Vec<i128>,
}

impl Split {
    fn new(f: &[i128], p: i128, exponent: u32) -> Self {
        let roots = (0..exponent).fold(vec![0], |roots: Vec<i128>, e| {
            let longer = roots.into_iter().flat_map(|root| (0..p).map(move |digit| root + digit * p.pow(e)));
            longer.filter(|&root| value(f, root) % p.pow(e + 1) == 0).collect()
        });
        assert_eq!(roots.len() + 1, f.len());
        Self { f: f.to_vec(), p, exponent, roots }
    }

    /// By how much the multiplier u of part i meets its inequality.
    fn margin(&self, z: i128, i: usize, u: i128) -> i128 {
        let (m, degree) = (self.p.pow(self.exponent), self.roots.len());
        let others = |i| (0..degree).filter(move |&j| j != i).map(|j| z - self.roots[j]);
        let weight = |i| others(i).fold(self.f[degree], |weight, factor| weight * factor % m);
        let size = |i| (u * weight(i)).rem_euclid(m).min((-u * weight(i)).rem_euclid(m));
        size(i) - (i + 1..degree).map(size).sum::<i128>() - u * value(&self.f, z).abs() * degree as i128
    }

    /// The ring has the root c·α of a monic polynomial, where c leads f.
    fn example(&self, z: i128, multipliers: &[i128]) -> Example {
        let (degree, c) = (self.roots.len(), self.f[self.roots.len()]);
        let lower: Vec<i128> = (0..degree).map(|e| self.f[e] * c.pow((degree - 1 - e) as u32)).collect();
        let parts: Vec<String> = self.roots.iter().map(|root| text(&[-root, 1], "x0")).collect();
        let multipliers: Vec<String> = multipliers.iter().map(i128::to_string).collect();
        let lifting = json!({ "prime": self.p, "exponent": self.exponent, "parts": parts, "point": z.to_string(),
            "multipliers": multipliers });
        let powers = json!({ "element": [[1, "1"]], "start": c.pow(degree as u32).to_string(),
            "denominator": c.to_string(), "nonzero": vec![0; degree + 1], "modulo": [] });
        let factors = [factor(&text(&self.f, "x0"), 1, json!({ "lifting": lifting }))];
        let rule = json!({ "principal": { "powers": powers, "independence": null, "factors": factors } });
        Example::new(json!("rationals"), &lower).valued(0, &[json!({ "integer": c.to_string() })], rule)
    }
}

#[test]
fn a_multiplier_is_accepted_exactly_if_it_meets_its_inequality() {
    let mut margins = Vec::new();
    let splits: [(&[i128], _, _); 3] = [(&[1, 0, 1], 5, 5), (&[-5, 1, 3], 5, 6), (&[-2, 0, 0, 1], 31, 3)];
    for split in splits.map(|(f, p, exponent)| Split::new(f, p, exponent)) {
        for z in 3..40 {
            let best = |i| (1..200).max_by_key(|&u| split.margin(z, i, u)).filter(|&u| split.margin(z, i, u) > 0);
            let Some(good) = (1..split.roots.len()).map(best).collect::<Option<Vec<_>>>() else { continue };
            for i in 1..split.roots.len() {
                let sides = [-1, 0, 1].map(|sign| {
                    let side = (1..200).filter(|&u| split.margin(z, i, u).signum() == sign);
                    side.min_by_key(|&u| split.margin(z, i, u).abs())
                });
                for u in sides.into_iter().flatten() {
                    let (mut multipliers, margin) = (good.clone(), split.margin(z, i, u));
                    multipliers[i - 1] = u;
                    assert_eq!(split.example(z, &multipliers).check().is_ok(), margin > 0, "{:?}, {z}, {u}", split.f);
                    margins.push(margin.signum());
                }
            }
        }
    }
    assert!([-1, 0, 1].iter().all(|sign| margins.contains(sign)));
}

/// Over the 3-adic integers x⁴ + 1 = (x² − sx − 1)(x² + sx − 1), where s² = −2.
#[test]
fn the_weight_of_a_part_has_its_derivative_as_a_factor() {
    let (m, z, mut verdicts) = (3_i128.pow(9), 3, Vec::new());
    let s = (0..m).find(|s| (s * s + 2) % m == 0).unwrap();
    let (weight, bound) = (value(&[-1, -s, 1], z) * (2 * z + s), 4 * value(&[1, 0, 0, 0, 1], z));
    let parts = [-s, s].map(|s| text(&[-1, s, 1], "x0"));
    for u in 1..30 {
        let lifting = json!({ "prime": 3, "exponent": 9, "parts": parts, "point": z.to_string(),
            "multipliers": [u.to_string()] });
        let is_accepted = field(json!("rationals"), &[1, 0, 0, 0], json!({ "lifting": lifting })).check().is_ok();
        assert_eq!(is_accepted, (u * weight).rem_euclid(m).min((-u * weight).rem_euclid(m)) > u * bound, "{u}");
        verdicts.push(is_accepted);
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn a_reducible_polynomial_with_no_rational_root_has_no_multipliers() {
    // x⁴ + 4 = (x² + 2x + 2)(x² − 2x + 2), and x⁴ + 1 is irreducible. Modulo 17 each has four roots.
    for (constant, is_irreducible) in [(4, false), (1, true)] {
        let split = Split::new(&[constant, 0, 0, 0, 1], 17, 6);
        let best = |i| (1..20_000).max_by_key(|&u| split.margin(3, i, u)).unwrap();
        let example = split.example(3, &[1, 2, 3].map(best));
        if is_irreducible {
            assert_eq!(
                example.assumptions(),
                [Assumption::PrincipalRings, Assumption::BenOr, Assumption::HenselLifting]
            );
        } else {
            example.rejected(json!({}), "may begin a proper factor");
        }
    }
}

#[test]
fn the_parts_must_be_the_factors_modulo_the_power_of_a_prime() {
    let at = |path: &str| format!("*/end/principal/factors/0/irreducible/lifting/{path}");
    let example = Split::new(&[-2, 0, 1], 7, 3).example(3, &[1]);
    assert!(example.check().is_ok());
    example.rejected(json!({ "/claim/over": "reals" }), "for another field");
    example.rejected(json!({ at("prime"): 343, at("exponent"): 1 }), "343 is not a prime");
    example.rejected(json!({ at("exponent"): 4 }), "the product of the parts is not the polynomial");
    example.rejected(json!({ at("exponent"): 0 }), "must be positive");
    example.rejected(json!({ at("parts"): ["x0^2-2"], at("multipliers"): [] }), "reducible in characteristic 7");
    example.rejected(json!({ at("parts"): ["x0-108", "x0+108", "1"] }), "not monic of positive degree");
    example.rejected(json!({ at("multipliers"): [] }), "1 multipliers needed");
    example.rejected(json!({ at("point"): "2" }), "may be near a root");
    assert!(matches!(example.edited(json!({ at("exponent"): 1_000_000 })).check(), Err(Failure::Limit(_))));

    let whole = |lower: &[i32], p: u32, parts: &[&str], z: &str| {
        let multipliers = vec!["1"; parts.len() - 1];
        let lifting = json!({ "prime": p, "exponent": 3, "parts": parts, "point": z, "multipliers": multipliers });
        field(json!("rationals"), lower, json!({ "lifting": lifting }))
    };
    assert!(whole(&[1, 0], 3, &["x0^2+1"], "3").check().is_ok());
    whole(&[1, 0], 3, &["x0^2+1"], "2").rejected(json!({}), "may be near a root");
    whole(&[1, 1], 2, &["x0^2+x0+1"], "2").rejected(json!({}), "may be near a root");
    // Without Hensel's lemma x² would pass: it is also (x − 10201)(x + 10201) modulo 101³.
    whole(&[0, 0], 101, &["x0-10201", "x0+10201"], "2").rejected(json!({}), "two parts agree");
    // (27x + 1)·x is x modulo 27.
    let lost = json!({ "*/end/principal/factors/0/polynomial": "27*x0^2+x0" });
    whole(&[1, 0], 3, &["x0"], "2").rejected(lost, "3 divides the leading coefficient");
}
