use std::collections::BTreeMap;
use std::sync::Arc;

use ideal_chomp_checker::format::{Case, Condition, Moves, Winner};
use ideal_chomp_checker::{Assumption, Limits, Verified};

use super::*;
use crate::host::Plain;
use crate::input::ring::parse;
use crate::prove::Options;

fn prover() -> Prover {
    Prover::new(&Limits::default(), Arc::new(Plain))
}

fn proved(text: &str, options: Options) -> Verified {
    prover().ring(&parse(text, &[]).unwrap(), &options).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn cases(verified: &Verified) -> &[Case] {
    let Claim::Ring(claim) = verified.claim() else { panic!("another kind of claim") };
    &claim.cases
}

fn values(text: &str) -> Vec<usize> {
    let verified = proved(text, Options { grundy: true, ..Options::default() });
    let mut values: Vec<usize> = cases(&verified).iter().map(|case| case.grundy.unwrap()).collect();
    values.dedup();
    values
}

#[test]
fn a_principal_ring_has_the_value_of_its_length() {
    for (text, length) in [
        ("K[x]/(x^12-x-1)", 12),
        ("K[x]/(x^60)", 60),
        ("K[x,y]/(x^2-x, y^3-y)", 6),
        ("K[x,y]/(y-x^2, y^5-y^2)", 10),
        ("GF(2)bar[x,y]/(x^4-x, y^2-y)", 8),
        ("QQ[x]/(x^12-1)", 6),
        ("QQ[x]/(x^4+4)", 2),
        ("QQ[x]/((x^3-2)^3*(3*x-1)^2)", 5),
        ("QQ[x,y]/(x^2-2, y^2-8)", 2),
        ("QQ[x,y,z]/(x^2+y+z-1, x+y^2+z-1, x+y+z^2-1)", 7),
        ("RR[x]/(x^12-1)", 7),
        ("RR[x]/((x^4+1)^2*(x^5-x-1))", 7),
        ("GF(1024)[x]/(x^33-1)", 33),
        ("GF(1024)[x]/((x^3-a)^2*x)", 3),
        ("GF(2)[x]/(x^129-1)", 11),
    ] {
        assert_eq!(values(text), [length - 1], "{text}");
    }
}

#[test]
fn b_wins_on_a_field() {
    for text in [
        "QQ[x]/(x^2+1)",
        "QQ[x]/(x^4+1)",
        "QQ[x]/(x^4-10*x^2+1)",
        "QQ[x]/(7*x^50-3*x-9)",
        "QQ[x,y]/(x^3-y-1, y^3-x*y+2)",
        "QQ[x,y,z,w]/(x^2-2, y^2-3, z^2-5, w^2+1)",
        "RR[x,y]/(x^2+1, y-x)",
        "GF(4294967291)[x]/(x^2+1)",
        "GF(1048576)[x]/(x^3+x+1)",
    ] {
        assert_eq!(values(text), [0], "{text}");
    }
}

#[test]
fn products_and_larger_residue_fields_have_their_winners_and_most_a_move() {
    for (text, winner, has_move) in [
        ("QQ[x]/(x^4-4)", Winner::A, true),
        ("QQ[x,y]/((x^2+1, y)^2)", Winner::B, false),
        ("QQ[x,y]/((x^3-2, y)^3)", Winner::A, true),
        ("QQ[x,y]/((x^2-2, y^2-3)^2)", Winner::B, false),
        ("QQ[x,y]/((x^2+1, y)^3*(x-1, y)^3)", Winner::A, true),
        ("RR[x,y]/((x^2+2, y)^2)", Winner::B, false),
        ("RR[x,y]/((x^2-2, y)^2)", Winner::A, true),
        ("RR[x,y]/((x^4+1, y)^2)", Winner::A, false),
        ("RR[x]/(x^3-2)", Winner::A, true),
        ("QQ[x,y]/((x,y)^4+(x^3-y^3))", Winner::A, true),
        ("QQ[x,y]/((x,y)^4+(x^3-2*y^3))", Winner::B, false),
        ("RR[x,y]/((x,y)^4+(x^3-2*y^3))", Winner::A, true),
        ("GF(32003)[x,y]/((x^2+1, y)^2)", Winner::B, false),
        ("GF(32003)[x,y]/((x^2+1, y)^4)", Winner::A, true),
        ("GF(1024)[x,y]/((x^3-a, y)^2)", Winner::B, false),
    ] {
        let verified = proved(text, Options::default());
        let [case] = cases(&verified) else { panic!("{text} has several cases") };
        assert_eq!((case.winner, case.r#move.is_some()), (winner, has_move), "{text}");
    }
}

/// A local ring T with a proof over every field keeps its winner over L. Here T ⊗ L is disguised as a ring over QQ.
#[test]
fn a_local_ring_has_its_winner_over_a_number_field() {
    let (mut random, mut winners) = (fastrand::Rng::with_seed(9), BTreeMap::new());
    for round in 0..12 {
        let p = ["w^2+1", "w^3-2", "2*w^2-w+3"][round % 3];
        let monomials = ["X^2", "Y^2"];
        let mut term = || format!("{:+}*{}", random.i8(1..=3), monomials[random.usize(..2)]);
        let ideal = format!("(X,Y)^3+(X*Y{}, 0{})", term(), if round % 2 == 0 { term() } else { String::new() });
        let plain = proved(&format!("QQ[X,Y]/({ideal})"), Options::default());
        let moved = ideal.replace('X', "(x-w)").replace('Y', &format!("(y+{}*w*x)", round % 3));
        let text = format!("QQ[x,y,w]/({moved}+({p}))");
        assert_eq!(cases(&proved(&text, Options::default()))[0].winner, cases(&plain)[0].winner, "{text}");
        *winners.entry(cases(&plain)[0].winner == Winner::A).or_insert(0) += 1;
    }
    assert!(winners.len() == 2 && winners.values().all(|&count| count > 3), "{winners:?}");
}

/// A ring over GF(p): principal, local with a residue field of degree 2, or with any points, by turns.
fn random_ring(random: &mut fastrand::Rng, p: u32, kind: usize) -> String {
    let mut sum = |monomials: &[String]| -> String {
        monomials.iter().map(|monomial| format!("+{}*{monomial}", random.u32(..p))).collect()
    };
    let listed = |text: &str| text.split(' ').map(String::from).collect::<Vec<_>>();
    let q = if p == 2 { "(x^2+x+1)" } else { "(x^2+1)" };
    match kind % 3 {
        0 => {
            let degree = 2 + kind / 3 % 8;
            format!("GF({p})[x]/(x^{degree}{})", sum(&(0..degree).map(|e| format!("x^{e}")).collect::<Vec<_>>()))
        }
        1 => {
            let quadrics = listed(&format!("{q}^2 {q}*y y^2 x*{q}^2 x*{q}*y x*y^2"));
            let relations: Vec<String> = (0..2 + kind / 3 % 2).map(|_| format!("0{}", sum(&quadrics))).collect();
            format!("GF({p})[x,y]/(({q},y)^3+({}))", relations.join(","))
        }
        _ => format!("GF({p})[x,y]/((x^3{})*x, y^2{}, x^2*y)", sum(&listed("1 x x^2")), sum(&listed("x*y y"))),
    }
}

#[test]
fn the_rules_agree_with_enumeration_on_a_thousand_rings_each() {
    let (mut random, prover, mut uses) = (fastrand::Rng::with_seed(5), prover(), BTreeMap::new());
    for round in 0..3600 {
        let (p, kind) = (2 + round % 2, round as usize / 2);
        let text = random_ring(&mut random, p, kind);
        let ring = parse(&text, &[]).unwrap();
        let grundy = kind % 3 == 0 || kind % 30 == 1;
        let (base, named) = (ring.base.clone(), finite::field(p.into(), 1, &ring.presentation).ok());
        let request = Request { base, named, grundy, ..Request::new(ring.presentation.clone()) };
        let asked = Asked { grundy, ..Asked::default() };
        let [by_rules, by_enumeration] =
            [prover.over_named_field(&ring, &request, u64::MAX), finite::solve(p.into(), 1, &ring.presentation, asked)]
                .map(|found| {
                    prover
                        .certify(found.map_err(|e| format!("{text}: {e}")).unwrap(), &[])
                        .map_err(|e| format!("{text}: {e}"))
                        .unwrap()
                });
        let verdict =
            |verified| cases(verified).iter().map(|case| (case.winner, case.rank, case.grundy)).collect::<Vec<_>>();
        assert_eq!(verdict(&by_rules), verdict(&by_enumeration), "{text}");
        by_rules.assumptions().for_each(|assumption| *uses.entry(assumption).or_insert(0) += 1);
    }
    for rule in [Assumption::PrincipalRings, Assumption::Subfield, Assumption::BenOr] {
        assert!(uses[&rule] >= 1000, "{uses:?}");
    }
}

#[test]
fn the_search_without_roots_agrees_with_enumeration_on_every_plane_cubic() {
    let (prover, mut losses) = (prover(), 0);
    for (p, code) in [2_u32, 3].into_iter().flat_map(|p| (0..p.pow(3)).map(move |code| (p, code))) {
        let text =
            format!("GF({p})[x,y]/((x,y)^4+(x^3+{}*x^2*y+{}*x*y^2+{}*y^3))", code % p, code / p % p, code / p / p);
        let ring = parse(&text, &[]).unwrap();
        let (base, named) = (ring.base.clone(), finite::field(p.into(), 1, &ring.presentation).ok());
        let request = Request { base, named, ..Request::new(ring.presentation.clone()) };
        let by_rules = prover.certify(prover.over_named_field(&ring, &request, u64::MAX).expect(&text), &[]).unwrap();
        let winner = cases(&by_rules)[0].winner;
        assert_eq!(winner, cases(&proved(&text, Options::default()))[0].winner, "{text}");
        losses += usize::from(winner == Winner::B);
    }
    assert_eq!(losses, 2 + 8, "B wins where the cubic is irreducible");
}

/// B wins on it over a closed field, by replies that are roots of A's cubic.
const STAIRCASE: &str = "[x,y]/(x^5, x^3*y^2, x^2*y^3, y^4";

#[test]
fn a_cubic_wins_for_the_lack_of_a_root_but_not_over_the_reals() {
    for (base, winner) in [("QQ", Winner::A), ("RR", Winner::B)] {
        let verified = proved(&format!("{base}{STAIRCASE})"), Options::default());
        let [case] = cases(&verified) else { panic!("{base} has several cases") };
        assert_eq!((case.winner, case.r#move.is_some()), (winner, winner == Winner::A), "{base}");
    }
}

#[test]
fn a_root_may_be_lacking_after_two_moves() {
    for (cubic, winner) in [("x^3-2*y^3", Winner::B), ("x^3+x*y^2+y^3", Winner::B), ("x^3-y^3", Winner::A)] {
        let verified = proved(&format!("QQ{STAIRCASE}, {cubic})"), Options::default());
        assert_eq!(cases(&verified)[0].winner, winner, "{cubic}");
    }
}

/// The conditions of the cases in which the general move wins, in the last case of the ring.
fn winning(text: &str) -> Vec<String> {
    let verified = proved(text, Options { moves: true, ..Options::default() });
    let Some(Moves::General(general)) = &cases(&verified).last().unwrap().moves else { panic!("{text}: no moves") };
    assert!(!verified.is_partial());
    let condition = |condition: &Condition| match condition {
        Condition::Zero(p) => format!("{p}=0"),
        Condition::Nonzero(p) => format!("{p}≠0"),
    };
    let won = general.cases.iter().filter(|case| case.wins == Some(true));
    won.map(|case| case.when.iter().map(condition).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn a_quadric_wins_on_the_box_of_side_three_exactly_if_it_is_not_degenerate() {
    assert_eq!(winning("K[x,y]/(x^3,y^3)"), ["g=0 h=0 i=0 a*c-b^2≠0"]);
}
