//! Winners and Grundy values, against the reference tables and under changes that must not matter.

use fastrand::Rng;
use serde_json::json;

use crate::reference::{Row, by_characteristic, hilbert, paper_ring, prove_all, table};

fn column(rows: &[Row], name: &str) -> Vec<String> {
    rows.iter().map(|row| row[name].clone()).collect()
}

#[test]
fn the_rings_of_the_paper_have_its_winners_and_the_known_grundy_values() {
    let rows = table("paper-tables.tsv");
    let rings: Vec<_> = rows.iter().map(paper_ring).collect();
    for (row, verdict) in rows.iter().zip(prove_all(&rings, &["--grundy"])) {
        assert_eq!(verdict["winner"], by_characteristic(&row["winner"]), "{row:?}");
        assert_eq!(verdict["grundy"], by_characteristic(&row["grundy"]), "{row:?}");
        assert_eq!(verdict["hilbert"], json!({ "otherwise": hilbert(&row["hilbert"]) }), "{row:?}");
    }
}

fn agree_with_the_reference(ranks: std::ops::RangeInclusive<u64>) {
    let mut rows = table("rings.tsv");
    rows.retain(|row| ranks.contains(&row["rank"].parse().unwrap()));
    for (row, verdict) in rows.iter().zip(prove_all(&column(&rows, "ring"), &[])) {
        assert_eq!(verdict["winner"], by_characteristic(&row["winner"]), "{row:?}");
        assert_eq!(verdict["rank"]["otherwise"].to_string(), row["rank"], "{row:?}");
    }
    rows.retain(|row| row["grundy"] != "?");
    for (row, verdict) in rows.iter().zip(prove_all(&column(&rows, "ring"), &["--grundy"])) {
        assert_eq!(verdict["grundy"], by_characteristic(&row["grundy"]), "{row:?}");
    }
}

#[test]
fn reference_rings_up_to_rank_7_agree() {
    agree_with_the_reference(0..=7);
}

#[test]
#[ignore = "slow in a test build"]
fn reference_rings_from_rank_8_agree() {
    agree_with_the_reference(8..=u64::MAX);
}

#[test]
fn long_chains_and_wide_squares_are_decided() {
    let verdicts = prove_all(&["K[x]/(x^100)".into(), "K[x1..x12]/(x1..x12)^2".into()], &[]);
    assert_eq!(verdicts[0]["winner"], json!({ "otherwise": "A" }));
    assert_eq!(verdicts[1]["winner"], json!({ "otherwise": "B" }));
}

#[test]
fn rings_with_several_irrational_points_are_won_by_a() {
    let rings = [
        "K[x,y]/(x^2-2, y^2-3)^2",
        "K[x,y]/((x^2+1)^2, (y^2-2)^2)",
        "K[x,y]/(x^2+2, y-x)^2",
        "K[x,y,z]/(x^2+3x-1, y^2+2x, z^2+x)",
        "K[x,y]/(x, y^3+y+3)^2",
        "K[x,y]/((x^3-y)^2, y^2+2+x)",
    ];
    for (ring, verdict) in rings.iter().zip(prove_all(&rings.map(String::from), &[])) {
        assert_eq!(verdict["winner"], json!({ "otherwise": "A" }), "{ring}");
    }
}

#[test]
fn n_distinct_points_have_grundy_value_n_minus_1() {
    let rings = ["K[x,y]/(x^2-3y-2, y^2+2x)", "K[x,y]/(x^2-2y+1, y^3+2y)"].map(String::from);
    for verdict in prove_all(&rings, &["--grundy"]) {
        assert_eq!(verdict["grundy"]["otherwise"], verdict["rank"]["otherwise"].as_u64().unwrap() - 1, "{verdict}");
    }
}

/// A presentation whose variables are single letters.
struct Ring {
    variables: Vec<char>,
    relations: Vec<String>,
}

impl Ring {
    fn new(variables: &str, relations: &str) -> Self {
        let variables = variables.chars().filter(|&name| name != ',').collect();
        Self { variables, relations: relations.split(',').map(String::from).collect() }
    }

    fn over(&self, field: &str) -> String {
        let variables: Vec<_> = self.variables.iter().map(char::to_string).collect();
        format!("{field}[{}]/({})", variables.join(","), self.relations.join(","))
    }

    fn variable(&self, random: &mut Rng) -> char {
        *random.choice(&self.variables).unwrap()
    }

    /// x ↦ x + c, x + c·y or x + c·y·z, with y and z other than x: an automorphism over the integers.
    fn change_coordinates(&mut self, random: &mut Rng) {
        let x = self.variable(random);
        let others = (0..random.usize(0..3)).map(|_| self.variable(random)).filter(|&y| y != x);
        let monomial: String = others.map(|y| format!("*{y}")).collect();
        let image = format!("({x}{}{monomial})", random.choice(["+1", "-1", "+2"]).unwrap());
        for relation in &mut self.relations {
            *relation = relation.replace(x, &image);
        }
    }

    /// Adds a member of the ideal, then a multiple of one generator to another, and shuffles them.
    fn change_generators(&mut self, random: &mut Rng) {
        let multiple = |ring: &Self, of: usize, random: &mut Rng| {
            format!("({}{:+})*({})", ring.variable(random), random.i32(-3..=3), ring.relations[of])
        };
        self.relations.push(multiple(self, 0, random));
        random.shuffle(&mut self.relations);
        self.relations[0] = format!("{}+{}", self.relations[0], multiple(self, 1, random));
        random.shuffle(&mut self.relations);
    }
}

fn no_verdict_changes(seed: u64, change: fn(&mut Ring, &mut Rng)) {
    let mut random = Rng::with_seed(seed);
    let mut samples: Vec<_> = table("paper-tables.tsv")[1..]
        .iter()
        .map(|row| (Ring::new(&row["variables"], &row["relations"]), row["winner"].clone(), row["grundy"].clone()))
        .collect();
    samples.push((Ring::new("x,y", "x^2-6*x,x*y,y^2"), "A;2:B;3:B".into(), "2;2:0;3:0".into()));
    samples.push((Ring::new("x,y,z", "x^2,y^2,z^2,x*y*z"), "A;2:B".into(), "3;2:0".into()));
    for (ring, ..) in &mut samples {
        change(ring, &mut random);
        change(ring, &mut random);
    }
    let rings: Vec<_> = samples.iter().map(|(ring, ..)| ring.over("K")).collect();
    for ((_, winner, grundy), verdict) in samples.iter().zip(prove_all(&rings, &["--grundy"])) {
        assert_eq!(verdict["winner"], by_characteristic(winner), "{verdict}");
        assert_eq!(verdict["grundy"], by_characteristic(grundy), "{verdict}");
    }
}

#[test]
fn a_change_of_coordinates_changes_no_verdict() {
    no_verdict_changes(1, Ring::change_coordinates);
}

#[test]
fn a_change_of_generators_changes_no_verdict() {
    no_verdict_changes(2, Ring::change_generators);
}

/// K[x,y,z] modulo all cubes and three to five random quadrics.
fn random_ring(random: &mut Rng) -> Ring {
    let mut ring = Ring::new("x,y,z", "x^3,y^3,z^3,x^2*y,x^2*z,x*y^2,y^2*z,x*z^2,y*z^2,x*y*z");
    let mut squares = ["x^2", "x*y", "x*z", "y^2", "y*z", "z^2"];
    random.shuffle(&mut squares);
    let (leading, others) = squares.split_at(random.usize(3..=5));
    for square in leading {
        ring.relations.push(format!("{square}{:+}*{}", random.i32(-2..=2), random.choice(others).unwrap()));
    }
    ring
}

#[test]
fn a_proof_over_every_field_agrees_with_enumeration() {
    let mut random = Rng::with_seed(3);
    let rings: Vec<_> = (0..30).map(|_| random_ring(&mut random)).collect();
    let verdicts = prove_all(&rings.iter().map(|ring| ring.over("K")).collect::<Vec<_>>(), &["--grundy"]);
    let general: Vec<_> = rings.iter().zip(verdicts).filter(|(_, verdict)| verdict["fields"] == "every").collect();
    assert!(general.len() >= 10, "only {} proofs hold over every field", general.len());
    for (field, p) in [("GF(2)", "2"), ("GF(3)", "3"), ("GF(4)", "2")] {
        let finite = prove_all(&general.iter().map(|(ring, _)| ring.over(field)).collect::<Vec<_>>(), &["--grundy"]);
        for ((_, verdict), enumerated) in general.iter().zip(finite) {
            assert_eq!(enumerated["kind"], "finite field");
            for key in ["winner", "grundy"] {
                let expected = verdict[key].get(p).unwrap_or(&verdict[key]["otherwise"]);
                assert_eq!(&enumerated[key]["otherwise"], expected, "{enumerated}");
            }
        }
    }
}
