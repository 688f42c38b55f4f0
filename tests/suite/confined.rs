//! Large local rings with a short strategy, as a user meets them. The core's tests compare the rules with enumeration.

use serde_json::json;

use crate::harness::{Folder, run};

const CONFINED: &str = "play is confined to a power";

#[track_caller]
fn wins(ring: &str, winner: &str) -> String {
    let run = run(&["prove", "--json", ring]).exits(0);
    assert_eq!(run.json()[0]["winner"], json!({ "otherwise": winner }), "{ring}");
    run.stdout
}

#[test]
fn each_answer_inside_the_power_of_the_maximal_ideal_is_found() {
    for (ring, answer) in [
        ("CC[x,y,z]/(x^4, y^3, z^3, y^2*z^2, x*y^2, x^2*z)", CONFINED),
        ("CC[x,y,z]/(x^3, y^3, z^3, x*z^2, x^2*y^2*z)", CONFINED),
        ("CC[x,y,z]/(x^3, y^4, z^4, x*y*z^2, x^2*y^3*z, x*y^2+y^3+z^3)", "three generators"),
        ("QQ[a,b,c,d,e,f,g]/(a^2,b^2,c^2,d^2,e^2,f^2,g^2, ab,bc,cd,de,ef,fg, a+b+c+d+e+f+g)", CONFINED),
    ] {
        assert!(wins(ring, "B").contains(answer), "{ring}");
    }
}

#[test]
fn a_move_to_even_counts_is_found_and_named() {
    for ring in ["CC[x,y,z]/(x^4, y^3, z^4, x^3*y, x^3*y^2*z^2)", "CC[x,y,z]/(x^3, y^4, z^4, x*y*z^2, x^2*y^3*z)"] {
        run(&["prove", ring]).exits(0).says("A winning first move").says(CONFINED);
    }
}

#[test]
fn replies_on_jets_hold_in_every_characteristic() {
    wins("K[x,u,v]/(u*v, u^3+v^3, x*u^3, x^4)", "B");
    wins("K[x,y,z]/(x,y,z)^4", "B");
}

#[test]
fn a_change_of_variables_keeps_the_verdict() {
    wins("CC[[x,y]]/((x+y)^5, (x+y)^3*(x-2*y+x^2)^2, (x+y)^2*(x-2*y+x^2)^3, (x-2*y+x^2)^4)", "B");
    wins("CC[x,u,v]/((u-x)*(v+2*u), (u-x)^3+(v+2*u)^3, (x+v)*(u-x)^3, (x+v)^4)", "B");
}

#[test]
fn the_explanation_has_the_replies_and_the_lemma() {
    let ring = "CC[x,y,z]/(x^3, y^4, z^4, x*y*z^2, x^2*y^3*z, x*y^2+y^3+z^3)";
    let words = Folder::new().run(&["explain", ring]).exits(0).stdout;
    let words = Vec::from_iter(words.split_whitespace()).join(" ");
    for part in ["even from degree 3 on", "every move outside m³", "B replies", "the ideal now holds", "each pencil"] {
        assert!(words.contains(part), "{part}: {words}");
    }
}
