//! The theorems on thin and on Gorenstein rings, as the checker applies them, against enumeration.

use std::sync::Arc;

use fastrand::Rng;
use ideal_chomp_checker::format::{self, Case, Claim, Fields, Outcome, Presentation, Proof, RingClaim, Winner};
use ideal_chomp_checker::{Limits, Sealed};

use super::{Decision, Form, Goal, Want, gorenstein};
use crate::algebra::Poly;
use crate::game::Base;
use crate::host::Plain;
use crate::input::ring::parse;
use crate::prove::{Options, Prover};
use crate::search::algebra::{
    Attempt, Cover, Covers, End, Evidence, Lemmas, Node, Ring, Search, State, Statement, Writer,
};

mod confined;
mod even;
mod presented;

const RINGS: usize = 1000;

struct Sample {
    text: String,
    p: u8,
    ring: Presentation,
    state: State,
}

impl Sample {
    /// None if the rank is infinite, or too great to enumerate quickly.
    fn new(covers: &Covers, p: u8, variables: &str, relations: &str) -> Option<Self> {
        let text = format!("GF({p})[{variables}]/({relations})");
        let (ring, mut state) = (parse(&text, &[]).unwrap().presentation, State::default());
        state.suppose_zero(&Poly::constant(p)).unwrap();
        Search::new(covers, &Lemmas::default()).measure(&mut state, &Ring::read(&ring).unwrap()).ok()?;
        (1..=if p == 2 { 10 } else { 8 }).contains(&state.position.rank()).then_some(Self { text, p, ring, state })
    }

    fn enumerated(&self) -> Winner {
        let ring = parse(&self.text, &[]).unwrap();
        let verified = Prover::new(&Limits::default(), Arc::new(Plain)).ring(&ring, &Options::default()).unwrap();
        let (Claim::Ring(claim), Proof::FiniteField(_)) = (verified.claim(), verified.proof()) else {
            panic!("{} was not enumerated", self.text)
        };
        claim.cases[0].winner
    }

    fn is_accepted(&self, winner: Winner, rest: Node) -> bool {
        let (mut writer, modulus) = (Writer::default(), Statement { zero: true, poly: Poly::constant(self.p) });
        writer.goal(&[modulus], &rest.after(self.state.steps.clone()), 0).unwrap();
        let over = format::Base::Fields { fields: Fields::Every, characteristic: Some(self.p.to_string()) };
        let claim = RingClaim { ring: self.ring.clone(), over, cases: vec![Case::bare(winner)] };
        Sealed::new(Claim::Ring(claim), writer.finish().1).unwrap().verify(&Limits::default(), &[]).is_ok()
    }
}

/// A sum of a few monomials whose degrees are in the range.
fn polynomial(random: &mut Rng, variables: &[&str], degrees: std::ops::RangeInclusive<usize>) -> String {
    let term = |random: &mut Rng| {
        let factors: Vec<_> =
            (0..random.usize(degrees.clone())).map(|_| variables[random.usize(..variables.len())]).collect();
        format!("{}*{}", random.u8(1..3), factors.join("*"))
    };
    (0..random.usize(1..=3)).map(|_| term(random)).collect::<Vec<_>>().join("+")
}

#[test]
fn the_checker_gives_a_thin_ring_the_winner_that_enumeration_finds() {
    let (mut random, covers) = (Rng::with_seed(13), Covers::default());
    let mut counts = [0, 0];
    while counts[0] + counts[1] < RINGS {
        let variables = &["x", "y", "z", "w"][..random.usize(2..=4)];
        let (n, names) = (variables.len(), variables.join(","));
        let mut relations: Vec<_> =
            (0..n * n - 3 + random.usize(..n)).map(|_| polynomial(&mut random, variables, 2..=2)).collect();
        relations[0] += &format!("+{}", polynomial(&mut random, variables, 3..=3));
        let relations = format!("({})+({names})^{}", relations.join(","), random.usize(3..=if n == 2 { 6 } else { 3 }));
        let Some(sample) = Sample::new(&covers, random.u8(2..=3), &names, &relations) else { continue };
        let Some(hilbert) = sample.state.position.hilbert().filter(|h| h.get(2) <= Some(&2)) else { continue };
        let winner = sample.enumerated();
        for (claimed, outcome) in [(Winner::A, Outcome::Win), (Winner::B, Outcome::Loss)] {
            let cover = Cover { hilbert: hilbert.clone(), heap: 0, outcome, evidence: Evidence::Thin };
            let accepted = sample.is_accepted(claimed, End::Class(vec![cover.into()]).into());
            assert_eq!(accepted, claimed == winner, "{}", sample.text);
        }
        counts[usize::from(winner == Winner::B)] += 1;
    }
    assert!(counts.iter().all(|&count| count > RINGS / 10), "{counts:?}");
}

#[test]
fn enumeration_finds_that_a_wins_wherever_the_checker_steals() {
    let (mut random, covers) = (Rng::with_seed(17), Covers::default());
    let mut counts = [0, 0];
    while counts[0] + counts[1] < RINGS {
        let variables = &["x", "y", "z"][..random.usize(2..=3)];
        let (n, lowest) = (variables.len(), random.usize(1..=2));
        let relations: Vec<_> =
            (0..n + random.usize(..2)).map(|_| polynomial(&mut random, variables, lowest..=5 - n)).collect();
        let Some(sample) = Sample::new(&covers, random.u8(2..=3), &variables.join(","), &relations.join(",")) else {
            continue;
        };
        let (lemmas, base) = (Lemmas::default(), Base::Finite { p: sample.p.into(), degree: 1 });
        let search = Search { base: &base, ..Search::new(&covers, &lemmas) };
        let tried = gorenstein::TACTIC.attempt(&search, &Goal::new(&sample.state, Form::Table(None), Want::Winner));
        let Attempt::Proved(Decision::Outcome(_, win)) = tried.unwrap().unwrap() else { continue };
        assert!(sample.is_accepted(Winner::A, win.proof), "{}", sample.text);
        assert_eq!(sample.enumerated(), Winner::A, "{}", sample.text);
        counts[usize::from(sample.state.position.degrees.is_some())] += 1;
    }
    assert!(counts.iter().all(|&count| count > RINGS / 20), "{counts:?}");
}
