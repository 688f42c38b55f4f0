//! The theorem on even rings, in each form that the checker has, against enumeration.

use ideal_chomp_checker::format::FiniteArgument;

use super::*;
use crate::host::Budget;
use crate::search::infinite::Chain;
use crate::search::integral::{FiniteGame, Table};
use crate::search::tactics::even::{ON_A_PRESENTATION, THIN_WIN};

/// The work for one standard basis. At these ranks the search itself takes the table.
const DIVISIONS: u64 = 1_000_000;

/// Relations with m² = t·m, in the first variable t and the others.
fn relations(random: &mut Rng, variables: &[&str]) -> String {
    let (t, others) = (variables[0], &variables[1..]);
    let end = random.usize(3..=[6, 4, 3][variables.len() - 2]);
    let mut relations = vec![format!("({})^{end}", variables.join(","))];
    for (index, y) in others.iter().enumerate() {
        for z in &others[..=index] {
            let right = if random.bool() { polynomial(random, variables, 1..=2) } else { "0".into() };
            relations.push(format!("({y}*{z}-{t}*({right}))"));
        }
    }
    for _ in 0..random.usize(..2) {
        relations.push(format!("({t}^{}*({}))", random.usize(1..end), polynomial(random, variables, 1..=1)));
    }
    relations.join(",")
}

/// The checker accepts the proof for the winner that enumeration finds, and rejects it for the other.
#[track_caller]
fn assert_agrees(sample: &Sample, winner: Winner, proof: &Node) {
    for claimed in [Winner::A, Winner::B] {
        assert_eq!(sample.is_accepted(claimed, proof.clone()), claimed == winner, "{}", sample.text);
    }
}

#[test]
fn the_checker_gives_an_even_ring_the_winner_that_enumeration_finds() {
    let (mut random, covers, lemmas) = (Rng::with_seed(19), Covers::default(), Lemmas::default());
    // By whether the ring is thin, and then by whether B wins.
    let (mut counts, mut presented) = ([[0; 2]; 2], 0);
    while counts.as_flattened().iter().sum::<usize>() < RINGS {
        let n = [2, 3, 4, 4][random.usize(..4)];
        let (variables, names) = (["(x+y)", "y", "(z+y)", "(w+z+x)"], ["x", "y", "z", "w"][..n].join(","));
        let (p, relations) = (if n == 4 { 2 } else { random.u8(2..=3) }, relations(&mut random, &variables[..n]));
        let Some(sample) = Sample::new(&covers, p, &names, &relations) else { continue };
        let (base, winner) = (Base::Finite { p: p.into(), degree: 1 }, sample.enumerated());
        let search = Search { base: &base, ..Search::new(&covers, &lemmas) };
        let (_, on_the_table) = search.even(&sample.state).unwrap().expect(&sample.text);
        assert_agrees(&sample, winner, &on_the_table.proof);
        let is_thin = sample.state.position.hilbert().unwrap().get(2) <= Some(&2);
        counts[usize::from(is_thin)][usize::from(winner == Winner::B)] += 1;

        let (mut state, chain) = (State::default(), Chain::from(&Ring::read(&sample.ring).unwrap()));
        state.suppose_zero(&Poly::constant(p)).unwrap();
        let tactic = if is_thin && winner == Winner::A { THIN_WIN } else { ON_A_PRESENTATION };
        let search = Search { budget: Budget::of(DIVISIONS), ..search };
        let tried = tactic.attempt(&search, &Goal::new(&state, Form::Presented(&chain), Want::Winner));
        if let Some(Ok(Attempt::Proved(Decision::Outcome(_, proof)))) = tried {
            assert_agrees(&Sample { state, ..sample }, winner, &proof.proof);
            presented += 1;
        }
    }
    assert!(presented > RINGS * 9 / 10, "{presented}");
    assert!(counts.as_flattened().iter().all(|&count| count > RINGS / 20), "{counts:?}");
}

#[test]
fn over_z_the_theorem_agrees_with_enumeration() {
    let (mut random, mut counts) = (Rng::with_seed(23), [0, 0]);
    while counts.iter().any(|&count| count < 5) {
        let variables = &["2", "y", "z", "w"][..random.usize(3..=4)];
        let text = format!("Z[{}]/({})", variables[1..].join(","), relations(&mut random, variables));
        let table = Table::of(&Ring::read(&parse(&text, &[]).unwrap().presentation).unwrap()).unwrap().unwrap();
        let game = FiniteGame::on(&table);
        if let Some((outcome, FiniteArgument::Even(_))) = game.theorem() {
            let is_loss = game.value(&table.zero, Budget::UNLIMITED).unwrap() == 0;
            assert_eq!(outcome == Outcome::Loss, is_loss, "{text}");
            counts[usize::from(is_loss)] += 1;
        }
    }
}
