//! Confined play and its replies, as the checker applies them, against enumeration.

use super::*;
use crate::search::budgets;
use crate::search::tactics::confined::confined_to;

/// A proof that takes no general element and no root holds over GF(p) too.
#[test]
fn enumeration_finds_that_b_wins_wherever_the_checker_confines_play() {
    let (mut random, covers, lemmas) = (Rng::with_seed(19), Covers::default(), Lemmas::default());
    let search = Search { searches_covers: false, ..Search::new(&covers, &lemmas) };
    let (mut rings, mut with_replies, mut wide, mut wins) = (0, 0, 0, 0);
    while rings < RINGS {
        let variables = &["x", "y", "z", "w"][..random.usize(2..=4)];
        let (n, names) = (variables.len(), variables.join(","));
        let count = [random.usize(1..=2), random.usize(2..=5), random.usize(6..=10)][n - 2];
        let relations =
            Vec::from_iter((0..count).map(|_| polynomial(&mut random, variables, 2..=2 + usize::from(n < 4))));
        let relations = format!("({})+({names})^{}", relations.join(","), random.usize(3..=7 - n));
        let Some(sample) = Sample::new(&covers, random.u8(2..=3), &names, &relations) else { continue };
        let hilbert = sample.state.position.hilbert().unwrap();
        let orders = (1..hilbert.len()).filter(|&k| hilbert[k..].iter().all(|count| count % 2 == 0));
        let attempt = |k| {
            search.optional(budgets::CONFINED_POSITION, &sample.state, |it| confined_to(it, &sample.state, &hilbert, k))
        };
        let proofs = Vec::from_iter(orders.map(|k| (k, attempt(k).unwrap())));
        if proofs.is_empty() {
            continue;
        }
        let winner = sample.enumerated();
        for (order, proof) in proofs {
            if proof.is_some_and(|proof| sample.is_accepted(Winner::B, proof)) {
                assert_eq!(winner, Winner::B, "{}, order {order}", sample.text);
                with_replies += usize::from(order > 1);
                wide += usize::from(hilbert.get(2) > Some(&2));
            }
        }
        (rings, wins) = (rings + 1, wins + usize::from(winner == Winner::A));
    }
    assert!(with_replies > RINGS / 10 && wins > RINGS / 10 && wide > RINGS / 100, "{with_replies}, {wins}, {wide}");
}
