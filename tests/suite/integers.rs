//! Finite rings over Z against the enumeration of their ideals, and orders in number fields.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use serde_json::json;

use crate::harness::{Folder, run};
use crate::reference::prove_all;

/// (Z/n)[x, y] modulo xᵃ = Σ `below[0][i]`·xⁱ and yᵇ = Σ `below[1][j]`·yʲ. Coordinate i·b + j is that of xⁱyʲ.
struct Free {
    n: usize,
    below: [Vec<usize>; 2],
}

impl Free {
    fn width(&self) -> usize {
        self.below[0].len() * self.below[1].len()
    }

    fn digits(&self, number: usize) -> Vec<usize> {
        (0..self.width()).map(|k| number / self.n.pow(k as u32) % self.n).collect()
    }

    fn number(&self, digits: impl DoubleEndedIterator<Item = usize>) -> usize {
        digits.rev().fold(0, |number, digit| number * self.n + digit % self.n)
    }

    fn add(&self, f: usize, g: usize) -> usize {
        self.number(self.digits(f).into_iter().zip(self.digits(g)).map(|(c, d)| c + d))
    }

    fn mul(&self, f: usize, g: usize) -> usize {
        let (a, b) = (self.below[0].len(), self.below[1].len());
        let (mut product, g) = (vec![vec![0; 2 * b]; 2 * a], self.digits(g));
        for (k, c) in self.digits(f).into_iter().enumerate() {
            g.iter().enumerate().for_each(|(l, d)| product[k / b + l / b][k % b + l % b] += c * d);
        }
        for (i, j) in (0..2 * a).rev().flat_map(|i| (0..2 * b).rev().map(move |j| (i, j))) {
            let c = product[i][j] % self.n;
            if i >= a {
                self.below[0].iter().enumerate().for_each(|(e, d)| product[i - a + e][j] += c * d);
            } else if j >= b {
                self.below[1].iter().enumerate().for_each(|(e, d)| product[i][j - b + e] += c * d);
            }
        }
        self.number((0..a * b).map(|k| product[k / b][k % b]))
    }

    fn text(&self, relations: &[usize]) -> String {
        let b = self.below[1].len();
        let monic = |(below, name): (&Vec<usize>, char)| {
            let terms: String = below.iter().enumerate().map(|(e, c)| format!("-{c}*{name}^{e}")).collect();
            format!("{name}^{}{terms}", below.len())
        };
        let element = |&f: &usize| -> String {
            self.digits(f).iter().enumerate().map(|(k, c)| format!("+{c}*x^{}*y^{}", k / b, k % b)).collect()
        };
        let all: Vec<_> = self.below.iter().zip(['x', 'y']).map(monic).chain(relations.iter().map(element)).collect();
        format!("Z[x,y]/({}, {})", self.n, all.join(", "))
    }

    /// The Grundy value of the quotient, if that has from 2 to 256 elements.
    fn grundy_value(&self, relations: &[usize]) -> Option<usize> {
        let mut ideal = BTreeSet::from([0]);
        for g in relations.iter().flat_map(|&f| (0..self.width()).map(move |k| self.mul(f, self.n.pow(k as u32)))) {
            while let larger @ [_, ..] =
                &ideal.iter().map(|&i| self.add(i, g)).filter(|f| !ideal.contains(f)).collect::<Vec<_>>()[..]
            {
                ideal.extend(larger);
            }
        }
        let size = self.n.pow(self.width() as u32);
        (2..=256).contains(&(size / ideal.len())).then_some(())?;
        let (mut class, mut elements) = (vec![None; size], Vec::new());
        for f in 0..size {
            if class[f].is_none() {
                ideal.iter().for_each(|&i| class[self.add(f, i)] = Some(elements.len()));
                elements.push(f);
            }
        }
        let row = |f, operation: fn(&Self, usize, usize) -> usize| {
            elements.iter().map(|&g| class[operation(self, f, g)].unwrap()).collect::<Vec<_>>()
        };
        let sums: Vec<_> = elements.iter().map(|&f| row(f, Self::add)).collect();
        let principal = elements.iter().map(|&f| row(f, Self::mul).into_iter().collect()).collect();
        Some(value(&sums, &principal, BTreeSet::from([0]), &mut HashMap::new()))
    }
}

type Ideal = BTreeSet<usize>;

fn value(sums: &[Vec<usize>], principal: &BTreeSet<Ideal>, ideal: Ideal, known: &mut HashMap<Ideal, usize>) -> usize {
    if let Some(&value) = known.get(&ideal) {
        return value;
    }
    let mut left = BTreeSet::new();
    for other in principal {
        let mut larger = ideal.clone();
        for &f in other {
            if !larger.contains(&f) {
                larger.extend(ideal.iter().map(|&i| sums[f][i]));
            }
        }
        if ideal.len() < larger.len() && larger.len() < sums.len() {
            left.insert(value(sums, principal, larger, known));
        }
    }
    *known.entry(ideal).or_insert((0..).find(|value| !left.contains(value)).unwrap())
}

/// Two in three are local, with x, y and a prime in the maximal ideal.
fn random_ring(random: &mut Rng) -> Option<(String, usize)> {
    let shapes = [(2, 2, 3, 3), (2, 2, 4, 3), (4, 2, 2, 2), (4, 2, 3, 2), (4, 2, 5, 1), (8, 2, 2, 2), (8, 2, 4, 1)];
    let others =
        [(3, 3, 3, 2), (9, 3, 3, 1), (27, 3, 2, 1), (25, 5, 2, 1), (6, 6, 2, 2), (12, 6, 3, 1), (60, 30, 2, 1)];
    let (n, p, a, b) = random.choice([shapes, others].concat()).unwrap();
    let p = if random.u8(..3) > 0 { p } else { 1 };
    let free = Free { n, below: [a, b].map(|degree| (0..degree).map(|_| p * random.usize(..n) % n).collect()) };
    let mut small = || free.number((0..free.width()).map(|k| random.usize(..n) * if k == 0 { p } else { 1 }));
    let count = small() % 7 % 4;
    let relations: Vec<_> = (0..count).map(|_| free.mul(small(), small())).collect();
    Some((free.text(&relations), free.grundy_value(&relations)?))
}

#[test]
fn finite_rings_agree_with_the_enumeration_of_their_ideals() {
    let mut random = Rng::with_seed(360);
    let (rings, values): (Vec<_>, Vec<_>) =
        std::iter::repeat_with(|| random_ring(&mut random)).flatten().take(500).unzip();
    assert!((0..6).all(|value| values.contains(&value)));
    for options in [&["--grundy"][..], &[]] {
        for ((ring, value), verdict) in rings.iter().zip(&values).zip(prove_all(&rings, options)) {
            assert_eq!(verdict["winner"], json!({ "otherwise": if *value == 0 { "B" } else { "A" } }), "{ring}");
            assert!(options.is_empty() || verdict["grundy"] == json!({ "otherwise": value }), "{ring}: {verdict}");
        }
    }
}

#[test]
fn quadratic_orders_are_decided() {
    let rings: Vec<_> = (-100..=100).map(|d| format!("Z[x]/(x^2-({d}))")).collect();
    for (d, verdict) in (-100..=100).zip(prove_all(&rings, &[])) {
        assert_eq!(verdict["winner"], json!({ "otherwise": if d == 0 { "B" } else { "A" } }), "{d}");
    }
}

#[test]
fn the_value_of_a_principal_ring_is_its_length_less_one() {
    let rings = ["Z/360", "Z/7", "Z/1000000000000", "Z[i]/(i^2+1, 1000)", "Z[x]/(x^2+x+1, 1024)"].map(String::from);
    let values: Vec<_> =
        prove_all(&rings, &["--grundy"]).iter().map(|verdict| verdict["grundy"]["otherwise"].clone()).collect();
    assert_eq!(values, [5, 0, 23, 11, 9]);
}

#[test]
fn large_finite_rings_are_decided_by_theorem() {
    let rings = ["Z[x]/((3*x)+(3,x)^20)", "Z[x]/(5^10, x^10)", "Z[x,y]/(6^9, x^3, y^3)"].map(String::from);
    let winners: Vec<_> = prove_all(&rings, &[]).iter().map(|verdict| verdict["winner"]["otherwise"].clone()).collect();
    assert_eq!(winners, ["B", "A", "A"]);
}

#[test]
fn finite_rings_over_z_enter_sums() {
    for (other, winner) in [("K[x]/(x^6)", "B"), ("Z/32", "A"), ("Z[x]/(4, 2x, x^2)", "A")] {
        let verdict = run(&["prove", "--json", "Z/360", other]).exits(0).json().remove(0);
        assert_eq!(verdict["winner"], json!({ "otherwise": winner }), "{other}");
        assert_eq!(verdict["move"]["otherwise"].is_object(), winner == "A", "{verdict}");
    }
    let verdict = run(&["prove", "--json", "Z[x]/(8, x^2)", "*2"]).exits(0).json().remove(0);
    assert_eq!(verdict["move"]["otherwise"]["game"], 1, "{verdict}");
}

#[test]
fn a_move_of_the_user_is_judged() {
    for (ring, played, winner) in [("Z/360", "5", "A"), ("Z[i]", "1+i", "A"), ("Z[x]/(4, x^2)", "2x", "A")] {
        let verdict = run(&["prove", "--json", ring, "--move", played]).exits(0).json().remove(0);
        assert_eq!(verdict["winner"], json!({ "otherwise": winner }), "{ring}");
    }
    run(&["prove", "Z/360", "--move", "720"]).exits(0).says("The first move 720 is illegal");
}

#[test]
fn proofs_over_z_are_explained() {
    let folder = Folder::new();
    for (ring, words) in [("Z[x]/(4, 2x, x^2)", "local ring"), ("Z[i]", "finite ring")] {
        folder.run(&["prove", ring, "--out", "c.json"]).exits(0);
        let text = folder.run(&["explain", "c.json"]).exits(0).stdout;
        assert!(text.to_lowercase().contains(words), "{text}");
    }
}
