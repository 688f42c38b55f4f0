//! Pairing, as a user meets it. The core's own tests compare it with enumeration.

use serde_json::{Value, json};

use crate::harness::{Folder, run};

const PLANE: &str = "x^2+u^2, y^2+v^2, x*y+u*v, x*v-y*u";

/// K + m, where m is the maximal ideal of K(θ)[[x1, .., xn]], with θ² + pθ + q = 0 and uᵢ = θ·xᵢ.
fn space(base: &str, dimension: usize, [p, q]: [&str; 2]) -> String {
    let pairs = (1..=dimension).flat_map(|j| (1..=j).map(move |i| (i, j)));
    let relations = pairs.map(|(i, j)| format!("x{i}*u{j}-x{j}*u{i}, u{i}*u{j}+({p})*x{i}*u{j}+({q})*x{i}*x{j}"));
    let variables = (1..=dimension).map(|i| format!("x{i},u{i}"));
    format!("{base}[[{}]]/({})", Vec::from_iter(variables).join(","), Vec::from_iter(relations).join(", "))
}

/// The verdict, which must rest on a pairing.
#[track_caller]
fn paired(arguments: &[&str]) -> Value {
    run(&[&["prove", "--json"], arguments].concat()).exits(0).says("a quadratic with no root").json().remove(0)
}

#[track_caller]
fn b_wins(ring: &str) -> Value {
    let verdict = paired(&[ring]);
    assert_eq!(verdict["winner"], json!({ "otherwise": "B" }), "{ring}");
    verdict
}

#[test]
fn there_is_a_loss_in_each_dimension() {
    let fields =
        [("RR", ["0", "1"]), ("QQ", ["0", "-2"]), ("GF(3)", ["0", "1"]), ("GF(4)", ["1", "a"]), ("GF(8)", ["1", "1"])];
    for (base, quadratic) in fields {
        (2..=4).for_each(|dimension| drop(b_wins(&space(base, dimension, quadratic))));
    }
}

#[test]
fn a_ring_of_finite_rank_keeps_its_hilbert_function() {
    for base in ["QQ", "RR", "GF(32003)", "GF(27)"] {
        let verdict = b_wins(&format!("{base}[x,y,u,v]/({PLANE}, (x,y,u,v)^6)"));
        assert_eq!(verdict["hilbert"], json!({ "otherwise": [1, 4, 6, 8, 10, 12] }), "{base}");
    }
}

#[test]
fn a_change_of_variables_or_of_the_point_keeps_the_verdict() {
    let changed = |x: &str, y: &str| PLANE.replace('x', "X").replace('y', y).replace('X', x);
    b_wins(&format!("QQ[x,y,u,v]/({}, (x-3,2*y+1,u,v)^5)", changed("(x-3+2*u)", "(2*y+1-u*v)")));
    b_wins(&format!("RR[[x,y,u,v]]/({})", changed("(2*x-y+v)", "(3*y+x+u)")));
    // This change has no polynomial inverse, so the coefficients of the quadratic are not constant.
    b_wins(&format!("QQ[[x,y,u,v]]/({})", changed("(x+x*y)", "y")));
}

#[test]
fn a_socle_outside_the_square_of_the_maximal_ideal_is_paired_too() {
    let socle = "(z,w)*(x,y,u,v,z,w)";
    b_wins(&format!("QQ[[x,y,u,v,z,w]]/(({PLANE})+{socle})"));
    b_wins(&format!("RR[x,y,u,v,z,w]/(({PLANE})+{socle}+(x,y,u,v)^4)"));
}

#[test]
fn a_move_may_leave_a_pairing() {
    let verdict = paired(&[&format!("RR[[x,y,u,v,z]]/({PLANE}, z*x, z*y, z*u, z*v)")]);
    assert_eq!(verdict["winner"], json!({ "otherwise": "A" }));
    let ring = format!("QQ[x,y,u,v]/({PLANE}, x^4, (x,y,u,v)^5)");
    assert_eq!(paired(&[&ring])["winner"], json!({ "otherwise": "A" }));
    assert_eq!(paired(&[&ring, "--move", "x^3*u"])["winner"], json!({ "otherwise": "A" }));
}

#[test]
fn where_the_quadratic_has_a_root_b_does_not_get_the_ring() {
    for ring in [space("CC", 2, ["0", "1"]), space("GF(5)", 2, ["0", "1"]), space("RR", 2, ["0", "-2"])] {
        let verdict = run(&["prove", "--json", &ring]).json().remove(0);
        assert_ne!(verdict["winner"], json!({ "otherwise": "B" }), "{ring}");
    }
    run(&["prove", "QQ[x,u]/(x^2+u^2)"]).exits(0).says("A wins");
}

#[test]
fn the_explanation_gives_the_map_with_its_signs() {
    for ring in [format!("RR[[x,y,u,v]]/({PLANE})"), format!("QQ[x,y,u,v]/({PLANE}, (x,y,u,v)^4)")] {
        let words = Folder::new().run(&["explain", &ring]).exits(0).stdout;
        let words = Vec::from_iter(words.split_whitespace()).join(" ");
        let maps = ["θ(x) = u, θ(y) = v, θ(u) = -x, θ(v) = -y", "θ(x) = -u, θ(y) = -v, θ(u) = x, θ(v) = y"];
        assert!(maps.iter().any(|map| words.contains(&format!("{map}, with p = 0 and q = 1"))), "{words}");
        assert!(words.contains("That factor is a unit"), "{words}");
    }
}
