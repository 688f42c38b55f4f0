//! The rules of `schema/rings.md` and those on all first moves, on rings `K[x]/(F)` that are built here.

mod factors;
mod moves;
mod principal;
mod subfield;

use ideal_chomp_checker::{Assumption, Failure, Limits, Sealed, Verified};
use serde_json::{Value, from_value, json};

/// Coefficients as text, the constant first.
fn text(coefficients: &[impl ToString], name: &str) -> String {
    let power = |e| match e {
        0 => String::new(),
        1 => format!("*{name}"),
        _ => format!("*{name}^{e}"),
    };
    let terms = coefficients.iter().map(ToString::to_string).enumerate().filter(|(_, c)| c != "0");
    let terms = terms.flat_map(|(e, c)| c.split('+').map(|term| format!("{term}{}", power(e))).collect::<Vec<_>>());
    terms.collect::<Vec<_>>().join("+").replace("+-", "-")
}

fn negative(c: &str) -> String {
    c.strip_prefix('-').map_or_else(|| format!("-{}", c.replace('+', "-")), str::to_owned)
}

fn closed() -> Value {
    json!({ "fields": { "fields": "closed", "characteristic": null } })
}

fn finite(order: u32, p: u32, generator: Option<&str>) -> Value {
    let generator = generator.map(|polynomial| json!({ "name": "t0", "polynomial": polynomial }));
    json!({ "finite": { "order": order, "characteristic": p, "generator": generator } })
}

/// The powers of x.
fn powers() -> Value {
    json!({ "element": [[1, "1"]], "start": "1", "denominator": "1", "nonzero": [], "modulo": [] })
}

/// Of vectors that are triangular as they stand, with 1 on the diagonal.
fn independence(rank: usize) -> Value {
    let combinations = (0..rank).map(|i| json!({ "vector": [[i, "1"]], "column": i, "entry": [] }));
    json!({ "modulus": null, "combinations": combinations.collect::<Vec<_>>() })
}

fn factor(polynomial: &str, multiplicity: usize, irreducible: Value) -> Value {
    json!({ "polynomial": polynomial, "multiplicity": multiplicity, "irreducible": irreducible })
}

/// A certificate for `K[x]/(F)`, with one node for each goal.
#[derive(Clone)]
struct Example {
    rank: usize,
    file: Value,
    /// The steps that bind the ring.
    steps: Vec<Value>,
}

impl Example {
    /// F is monic, with these lower coefficients. The generator of a finite field is called `t0`.
    fn new(over: Value, lower: &[impl ToString]) -> Self {
        let (rank, lower) = (lower.len(), lower.iter().map(ToString::to_string).collect::<Vec<_>>());
        let last = lower.iter().enumerate().filter(|(_, c)| *c != "0").map(|(i, c)| json!([i, negative(c)]));
        let operator: Vec<Value> = (1..rank).map(|i| json!([[i, "1"]])).chain([last.collect()]).collect();
        let basis = (0..rank).map(|e| if e == 0 { "1".into() } else { format!("x0^{e}") });
        let binding = json!({ "basis": basis.collect::<Vec<_>>(), "operators": [operator], "denominator": "1",
            "nonzero": [], "modulo": [], "order": null, "members": [] });
        let parameters = Vec::from_iter(over["finite"]["generator"]["name"].as_str());
        let ring = json!({ "variables": ["x"], "parameters": parameters, "power_series": false,
            "relations": [text(&[lower, vec!["1".into()]].concat(), "x")] });
        let case = json!({ "when": [], "winner": "B", "grundy": null, "rank": rank, "hilbert": null, "move": null,
            "moves": null });
        let file = json!({ "claim": { "ring": ring, "over": over, "cases": [case] }, "nodes": [] });
        Self { rank, file, steps: vec![json!({ "bind": binding }), json!("measure")] }
    }

    /// The next goal: the ring is bound, and then these steps and this end follow.
    fn goal(mut self, steps: &[Value], end: Value) -> Self {
        let node = json!({ "steps": ([&self.steps[..], steps].concat()), "end": end });
        self.file["nodes"].as_array_mut().unwrap().push(node);
        self
    }

    /// A claim of this Grundy value, all of whose goals have one proof.
    fn valued(self, value: usize, steps: &[Value], end: Value) -> Self {
        let example = self.goal(steps, end.clone()).edited(json!({ "/claim/cases/0/grundy": value }));
        if value == 0 { example } else { example.edited(json!({ "/claim/cases/0/winner": "A" })).goal(steps, end) }
    }

    /// The same by the rule on principal rings, for the element x.
    fn principal(self, value: usize, factors: &[Value]) -> Self {
        let rule = json!({ "powers": powers(), "independence": independence(self.rank), "factors": factors });
        self.valued(value, &[], json!({ "principal": rule }))
    }

    /// `edits` maps JSON pointers to new values. A pointer that begins with `*` is one into each node.
    fn edited(&self, edits: Value) -> Self {
        let mut example = self.clone();
        for (pointer, value) in edits.as_object().unwrap() {
            let nodes = 0..self.file["nodes"].as_array().unwrap().len();
            let pointers = match pointer.strip_prefix('*') {
                Some(rest) => nodes.map(|node| format!("/nodes/{node}{rest}")).collect(),
                None => vec![pointer.clone()],
            };
            pointers.iter().for_each(|at| *example.file.pointer_mut(at).expect(at) = value.clone());
        }
        example
    }

    fn check(&self) -> Result<Verified, Failure> {
        let goals: Vec<usize> = (0..self.file["nodes"].as_array().unwrap().len()).collect();
        let proof = json!({ "algebra": { "lemmas": [], "nodes": self.file["nodes"], "goals": goals } });
        let claim = from_value(json!({ "ring": self.file["claim"] })).unwrap();
        Sealed::new(claim, from_value(proof).unwrap())?.verify(&Limits::default(), &[])
    }

    #[track_caller]
    fn assumptions(&self) -> Vec<Assumption> {
        self.check().unwrap().assumptions().collect()
    }

    #[track_caller]
    fn rejected(&self, edits: Value, reason: &str) {
        let outcome = self.edited(edits).check().map(drop);
        assert!(matches!(&outcome, Err(Failure::Rejected(text)) if text.contains(reason)), "{outcome:?}");
    }
}
