//! The checker's staircases, against monomial ideals that are listed another way and against published counts.

use std::collections::{BTreeMap, BTreeSet};

use ideal_chomp_checker::Failure;
use serde_json::{Value, json};

use crate::corpus::accepted;
use crate::draft::Draft;

const RANK: usize = 8;

/// Exponent vectors.
type Staircase = BTreeSet<[usize; RANK]>;

/// The complements of monomial ideals that use all of their first variables and no others, by Hilbert function.
/// Each is a smaller one with one more box.
fn monomial_ideals() -> BTreeMap<Vec<usize>, BTreeSet<Staircase>> {
    let mut all: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    let mut waiting = vec![Staircase::from([[0; RANK]])];
    while let Some(staircase) = waiting.pop() {
        let count = |degree| staircase.iter().filter(|m| m.iter().sum::<usize>() == degree).count();
        let hilbert = (0..).map(count).take_while(|&count| count > 0).collect();
        if !all.entry(hilbert).or_default().insert(staircase.clone()) || staircase.len() == RANK {
            continue;
        }
        let step = |m: &[usize; RANK], x: usize, by| {
            std::array::from_fn(|i| m[i].wrapping_add_signed(by * isize::from(i == x)))
        };
        for next in staircase.iter().flat_map(|m| (0..=count(1)).map(move |x| step(m, x, 1))) {
            if (0..RANK).all(|x| next[x] == 0 || staircase.contains(&step(&next, x, -1))) {
                waiting.push(staircase.iter().copied().chain([next]).collect());
            }
        }
    }
    all
}

fn verify(claim: Value, proof: Value) -> Result<(), Failure> {
    Draft::of(&json!({ "format": 2, "claim": claim, "proof": proof })).check().map(drop)
}

/// Covers a Hilbert function by `count` proofs that a large heap wins. `steps` maps some of them to their first steps.
fn cover(hilbert: &[usize], count: usize, steps: Value) -> Result<(), Failure> {
    let mut certificate = serde_json::from_slice::<Value>(&accepted("zero_ring")).unwrap()["certificate"].take();
    let proof = &mut certificate["proof"]["algebra"];
    let proofs: Vec<usize> = (1..=count).collect();
    proof["lemmas"] = json!([{"cover": {"hilbert": hilbert, "heap": RANK, "outcome": "win", "proofs": proofs}}]);
    let nodes = proof["nodes"].as_array_mut().unwrap();
    nodes.resize(count + 1, json!({"steps": [], "end": "small"}));
    if let Value::Object(changes) = steps {
        changes.into_iter().for_each(|(index, steps)| nodes[1 + index.parse::<usize>().unwrap()]["steps"] = steps);
    }
    verify(certificate["claim"].take(), certificate["proof"].take())
}

/// Partitions, plane partitions and solid partitions of 1, .., 8: A000041, A000219 and A000293 in the OEIS.
#[test]
fn the_reference_list_has_the_published_counts() {
    let ideals = monomial_ideals();
    let choose = |n: usize, k: usize| (0..k).fold(1, |product, i| product * n.saturating_sub(i) / (i + 1));
    let count = |variables, rank| -> usize {
        let of_rank = ideals.iter().filter(|(hilbert, _)| hilbert.iter().sum::<usize>() == rank);
        of_rank.map(|(hilbert, all)| all.len() * choose(variables, *hilbert.get(1).unwrap_or(&0))).sum()
    };
    let counts = [2, 3, 4].map(|variables| std::array::from_fn(|rank| count(variables, rank + 1)));
    assert_eq!(
        counts,
        [[1, 2, 3, 5, 7, 11, 15, 22], [1, 3, 6, 13, 24, 48, 86, 160], [1, 4, 10, 26, 59, 140, 307, 684]]
    );
}

#[test]
fn a_cover_needs_one_proof_for_each_monomial_ideal() {
    for (hilbert, all) in monomial_ideals() {
        cover(&hilbert, all.len(), Value::Null).unwrap();
        let failure = cover(&hilbert, all.len() - 1, Value::Null).unwrap_err();
        assert_eq!(failure.to_string(), format!("lemma 0: staircase {} of {hilbert:?} has no proof", all.len() - 1));
    }
}

/// A rejection spells out the move, so playing the sum of the basis shows the staircase.
#[test]
fn the_staircases_are_the_monomial_ideals() {
    for (hilbert, all) in monomial_ideals().into_iter().filter(|(hilbert, _)| hilbert.iter().sum::<usize>() < RANK) {
        let element: Vec<_> = (0..hilbert.iter().sum()).map(|index| (index, "1")).collect();
        let steps = json!([{"move": {"element": element, "column": 0, "entry": []}}]);
        let staircase = |index: usize| {
            let message = cover(&hilbert, all.len(), json!({index.to_string(): steps})).unwrap_err().to_string();
            let sum = message.split_once("after the move ").unwrap().1.split_once(':').unwrap().0;
            sum.split('+').map(exponents).collect::<Staircase>()
        };
        assert_eq!((0..all.len()).map(staircase).collect::<BTreeSet<_>>(), all, "{hilbert:?}");
    }
}

fn exponents(monomial: &str) -> [usize; RANK] {
    let mut exponents = [0; RANK];
    for power in monomial.split('*').filter_map(|power| power.strip_prefix('x')) {
        let (variable, exponent) = power.split_once('^').unwrap_or((power, "1"));
        exponents[variable.parse::<usize>().unwrap()] = exponent.parse().unwrap();
    }
    exponents
}

#[test]
fn a_classification_lists_the_hilbert_functions_of_monomial_ideals() {
    let mut functions: Vec<_> = monomial_ideals().into_keys().collect();
    functions.sort_by_key(|hilbert| hilbert.iter().sum::<usize>());
    let classes: Vec<_> =
        functions.iter().map(|h| json!({"hilbert": h, "winner": "undecided", "rings": [], "both": null})).collect();
    verify(json!({"classification": {"rank": RANK, "shard": null, "classes": classes}}), json!({"parts": []})).unwrap();
}
