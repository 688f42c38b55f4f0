//! Seeded members of each class with both winners get from `prove` the winner that the class's statement gives.
//!
//! The members are drawn in characteristics 2 and 3, which have all the special cases. The statement is read from
//! the committed certificate, and tried on the moves over the extensions in which their coefficients lie.

use fastrand::Rng;
use ideal_chomp_core::algebra::{Monomial, Poly};
use ideal_chomp_core::game::staircase::{Staircase, extensions, family, staircases};
use serde_json::{Value, from_value};

use super::finite::{Algebra, Field};
use crate::harness::{Folder, repository};
use crate::theorem::certificates;

/// No more leading parts of a move than this are gone through over one field. Five generators over GF(9) have 7,381.
const MOST_POINTS: usize = 7_500;
const NAMES: [&str; 7] = ["x", "y", "z", "w", "v", "u", "t"];

pub fn committed_classes() -> Vec<Value> {
    let class =
        |text: String| serde_json::from_str::<Value>(&text).unwrap()["certificate"]["claim"]["class"]["class"].take();
    certificates(&repository("certificates/classes")).into_values().map(class).collect()
}

/// Whether some move leaves one of the losses that the class names. What a move takes from the last degrees depends on
/// its later terms, which are drawn many times. Every other draw is over the prime field, to meet special values.
pub fn a_wins(ring: &Algebra, classes: &[Value], field: &Field, rng: &mut Rng) -> bool {
    wins(ring, classes, field, rng, false)
}

/// Where there are too many moves to go through, the answer is `in_doubt`. That never favours the first player.
fn wins(ring: &Algebra, classes: &[Value], field: &Field, rng: &mut Rng, in_doubt: bool) -> bool {
    let hilbert = ring.hilbert();
    let class = classes.iter().find(|class| class["hilbert"] == Value::from(hilbert.clone())).unwrap();
    let Ok(moves) = from_value::<Vec<Vec<usize>>>(class["both"]["moves"].clone()) else {
        return class["winner"] == "A";
    };
    let count = |h: &[usize], d: usize| h.get(d).copied().unwrap_or(0);
    for order in 1..hilbert.len() {
        let targets: Vec<_> = moves
            .iter()
            .filter(|left| left.starts_with(&hilbert[..order]) && count(left, order) < hilbert[order])
            .collect();
        let own = ring.of_degree(order);
        let points = (0..own.len() as u32).flat_map(|k| field.size.pow(k)..2 * field.size.pow(k));
        let are_too_many = points.clone().nth(MOST_POINTS).is_some();
        if !targets.is_empty() && are_too_many && in_doubt {
            return true;
        } else if targets.is_empty() || are_too_many {
            continue;
        }
        for point in points {
            let mut f = vec![0; ring.degrees.len()];
            own.clone().zip(0..).for_each(|(i, k)| f[i] = (point / field.size.pow(k) % field.size) as u8);
            let next = count(&hilbert, order + 1) - ring.rank(field, &f, order);
            let draws = if order + 2 < hilbert.len() && next > 0 { 80 } else { 1 };
            for draw in (0..draws).filter(|_| targets.iter().any(|left| count(left, order + 1) == next)) {
                let left = ring.quotient(field, &f);
                if moves.contains(&left.hilbert()) && !wins(&left, classes, field, rng, !in_doubt) {
                    return true;
                }
                f[own.end..].fill_with(|| rng.u8(..[field.size, field.characteristic][draw % 2] as u8));
            }
        }
    }
    false
}

/// A point of a family, with few or many of its parameters other than 0. It need not be associative.
pub fn draw(staircase: &Staircase, p: u8, rng: &mut Rng) -> Algebra {
    let ((position, parameters), density) = (family(staircase), [0.0, 0.1, 0.3, 1.0][rng.usize(..4)]);
    let values: Vec<u8> = (0..parameters).map(|_| if rng.f64() < density { rng.u8(..p) } else { 0 }).collect();
    let n = staircase.len();
    let product = |i, j| {
        let mut product = vec![0; n];
        for (k, entry) in position.product(i, j) {
            product[*k] = entry.greatest_variable().map_or(1, |t| values[usize::from(t)]);
        }
        product
    };
    let table = (0..n).map(|i| (0..n).map(|j| product(i, j)).collect()).collect();
    Algebra { degrees: staircase.iter().map(Monomial::degree).collect(), table }
}

/// The ring as `prove` reads it, after a triangular change of variables that hides its staircase.
pub fn text(ring: &Algebra, staircase: &Staircase, p: u8, rng: &mut Rng) -> String {
    let n = ring.of_degree(1).len();
    let mut names = NAMES[..n].to_vec();
    rng.shuffle(&mut names);
    let mut image = |v: usize| {
        let others = names[v + 1..].iter().map(|name| format!("+{}*{name}", rng.u8(..p)));
        format!("({}{})", names[v], others.collect::<String>())
    };
    let images: Vec<String> = (0..n).map(&mut image).collect();
    let written = |m: &Monomial| Poly::term(m.clone(), 1).text(|v| images[usize::from(v)].clone());
    let corners =
        (2..=ring.hilbert().len()).flat_map(|d| extensions(staircase, d, n)).filter(|m| !staircase.contains(m));
    let relation = |corner: Monomial| {
        let variable = Monomial::power(corner.powers().next().unwrap().0, 1);
        let [i, j] =
            [corner.over(&variable).unwrap(), variable].map(|m| staircase.iter().position(|it| *it == m).unwrap());
        let terms = ring.table[i][j].iter().zip(staircase).filter(|(c, _)| **c != 0);
        written(&corner) + &terms.map(|(c, m)| format!("-{c}*{}", written(m))).collect::<String>()
    };
    // The corners alone could also cut out points away from the origin.
    let top = ring.hilbert().len();
    let power = format!("({})^{top}", NAMES[..n].join(","));
    format!("K[{}]/({}, {power})", NAMES[..n].join(","), corners.map(relation).collect::<Vec<_>>().join(", "))
}

/// One member in four is drawn again until the statement gives it to B, where B is known to have one, and one in
/// four until it gives it to A.
fn members_agree(members: usize) {
    let classes = committed_classes();
    let mixed: Vec<_> = classes.iter().filter(|class| !class["both"].is_null()).collect();
    assert_eq!(mixed.len(), 18);
    for (class, p) in mixed.into_iter().flat_map(|class| [(class, 2), (class, 3)]) {
        let hilbert: Vec<usize> = from_value(class["hilbert"].clone()).unwrap();
        if p == 3 && hilbert.iter().sum::<usize>() > 10 {
            // The moves and replies over GF(81) are too many.
            continue;
        }
        let (all, mut rng) = (staircases(&hilbert).collect::<Vec<_>>(), Rng::with_seed(p.into()));
        let fields = [2, 3, 4].map(|degree| Field::new(p.into(), degree));
        let (mut rings, mut winners) = (Vec::new(), Vec::new());
        while rings.len() < members / 2 {
            let staircase = rng.choice(&all).unwrap();
            let ring = draw(staircase, p, &mut rng);
            if ring.is_associative(&fields[0]) {
                let winner =
                    if fields.iter().any(|field| a_wins(&ring, &classes, field, &mut rng)) { "A" } else { "B" };
                let is_known = class["both"]["b"]["characteristic"].as_str().is_none_or(|only| only == p.to_string());
                let wanted = [is_known.then_some("B"), Some("A"), None, None][rings.len() % 4];
                if wanted.is_none_or(|wanted| wanted == winner) {
                    rings.push(text(&ring, staircase, p, &mut rng));
                    winners.push(winner);
                }
            }
        }
        let folder = Folder::new();
        folder.write("rings.txt", rings.join("\n"));
        let verdicts =
            folder.run(&["prove", "--file", "rings.txt", "--json", "--char", &p.to_string()]).exits(0).json();
        assert_eq!(verdicts.len(), rings.len());
        for ((verdict, winner), ring) in verdicts.iter().zip(winners).zip(&rings) {
            let found = [&verdict["winner"]["otherwise"], &verdict["hilbert"]["otherwise"]];
            assert_eq!(found, [&winner.into(), &class["hilbert"]], "{ring} modulo {p}");
        }
    }
}

#[test]
fn a_few_members_of_each_class_get_the_winner_that_it_states() {
    members_agree(4);
}

#[test]
#[ignore = "slow in a test build"]
fn two_hundred_members_of_each_class_get_the_winner_that_it_states() {
    members_agree(200);
}
