use ideal_chomp_checker::{Limits, Sealed};
use rustc_hash::FxHashMap;

use super::*;
use crate::host::{self, tests::Threads};
use crate::input::ring::{Base, parse};
use crate::search::{Request, Searcher};

fn read(text: &str) -> (u64, u32, Presentation) {
    let ring = parse(text, &[]).unwrap();
    let Base::Finite { p, degree } = ring.base else { panic!("{text} is over no finite field") };
    (p, degree, ring.presentation)
}

/// With the Grundy value come all the winning moves.
fn sealed(text: &str, grundy: bool) -> Sealed {
    let (p, degree, ring) = read(text);
    let (claim, proof) = solve(p, degree, &ring, Asked { grundy, moves: grundy, ..Asked::default() })
        .unwrap_or_else(|reason| panic!("{text}: {reason}"));
    Sealed::new(claim, proof).unwrap()
}

fn verified(text: &str, grundy: bool) -> Case {
    let verified = sealed(text, grundy).verify(&Limits::default(), &[]).unwrap_or_else(|e| panic!("{text}: {e}"));
    let Claim::Ring(claim) = verified.claim() else { panic!("{text}: another kind of claim") };
    claim.cases[0].clone()
}

fn rows() -> impl Iterator<Item = Vec<&'static str>> {
    include_str!("../../../../tests/data/rings.tsv").lines().skip(1).map(|line| line.split('\t').collect())
}

#[test]
fn every_reference_ring_has_its_winner_and_grundy_value() {
    let rows: Vec<_> = rows().filter(|row| row[0].starts_with("GF")).collect();
    assert!(rows.len() > 100);
    for row in rows {
        for grundy in [false, true] {
            let claim = verified(row[0], grundy);
            assert_eq!(
                [claim.rank.unwrap_or(0).to_string(), format!("{:?}", claim.winner)],
                [row[1], row[3]],
                "{}",
                row[0]
            );
            assert_eq!(claim.grundy, grundy.then(|| row[4].parse().unwrap()), "{}", row[0]);
        }
    }
}

/// The definition: every element is tried, in the binding's own basis.
fn by_definition(words: &Words, table: &Table<Wide>, memo: &mut FxHashMap<Table<Wide>, usize>) -> usize {
    if let Some(&value) = memo.get(table) {
        return value;
    }
    let (q, mut seen) = (words.0.order, 0u128);
    for number in 1..q.pow(table.rank as u32) {
        let ideal = table.ideal(words, &(0..table.rank as u32).map(|k| number / q.pow(k) % q).collect());
        if ideal.codimension() > 0 {
            seen |= 1 << by_definition(words, &table.quotient(words, &ideal), memo);
        }
    }
    memo.insert(table.clone(), seen.trailing_ones() as usize);
    seen.trailing_ones() as usize
}

/// How many principal ideals leave the value 0. An ideal is known by its elements.
fn winning_ideals(words: &Words, table: &Table<Wide>, memo: &mut FxHashMap<Table<Wide>, usize>) -> usize {
    let (q, rank) = (words.0.order, table.rank as u32);
    let elements: Vec<Wide> =
        (1..q.pow(rank)).map(|number| (0..rank).map(|k| number / q.pow(k) % q).collect()).collect();
    let mut ideals = std::collections::BTreeSet::new();
    for ideal in elements.iter().map(|f| table.ideal(words, f)).filter(|ideal| ideal.codimension() > 0) {
        if by_definition(words, &table.quotient(words, &ideal), memo) == 0 {
            ideals
                .insert(elements.iter().map(|f| words.next(&ideal.project(words, f), 0).is_none()).collect::<Vec<_>>());
        }
    }
    ideals.len()
}

#[test]
fn leaving_out_associates_changes_no_value_on_products_and_larger_residue_fields() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut values = 0u128;
    for round in 0..160 {
        let (q, shape) = [(2, [4, 2]), (2, [3, 2]), (3, [3, 2]), (4, [2, 2]), (5, [2, 2]), (9, [3, 1])][round % 6];
        let mut lower = |monomials: &[&str]| -> String {
            let kept: Vec<_> = monomials.iter().filter(|_| random.u8(..5) < 2).collect();
            kept.iter().map(|monomial| format!("+{}*{monomial}", random.u32(1..q))).collect()
        };
        let first = lower(&["1", "x", "x^2", "x^3"][..shape[0]]);
        let second = lower(&["1", "x", "y", "x*y"][..2 * shape[1]]);
        let text = format!("GF({q})[x,y]/(x^{}{first}, y^{}{second})", shape[0], shape[1]);
        let (p, degree, ring) = read(&text);
        let words = &Words(&Galois::new(p as u32, degree));
        let table = Start::bound(words, &ring, &bind(&ring, p).unwrap()).unwrap().0.table;
        let (memo, case) = (&mut FxHashMap::default(), verified(&text, true));
        let value = by_definition(words, &table, memo);
        assert_eq!(case.grundy, Some(value), "{text}");
        let Some(format::Moves::Listed(moves)) = case.moves else { panic!("{text}: no list of moves") };
        assert_eq!(moves.len(), winning_ideals(words, &table, memo), "{text}");
        values |= 1 << value;
    }
    assert!(values.count_ones() > 4, "the sample is too uniform");
}

#[test]
fn a_proof_over_every_field_agrees_with_enumeration() {
    use ideal_chomp_checker::format::{Condition, Fields};
    let (mut random, searcher, mut compared) = (fastrand::Rng::with_seed(11), Searcher::default(), [0; 2]);
    for round in 0..80 {
        let (variables, power, monomials) = match round % 2 {
            0 => ("x,y", 4, &["x^2", "x*y", "y^2", "x^3", "x*y^2", "y^3"]),
            _ => ("x,y,z", 3, &["x^2", "x*y", "y^2", "x*z", "y*z", "z^2"]),
        };
        let mut term = || format!("{:+}*{}", random.i8(-2..=3), monomials[random.usize(..6)]);
        let relations: Vec<_> = (0..2 + round % 2 * (2 + round % 3 / 2)).map(|_| term() + &term()).collect();
        let ring = format!("[{variables}]/(({variables})^{power}+({}))", relations.join(","));
        let presentation = parse(&format!("K{ring}"), &[]).unwrap().presentation;
        let request = Request { grundy: round % 3 == 0, ..Request::new(presentation) };
        if verified(&format!("GF(2){ring}"), false).rank > Some(7) {
            continue;
        }
        let (claim, proof) = searcher.ring(&request).unwrap_or_else(|reason| panic!("K{ring}: {reason}"));
        let general = Sealed::new(claim, proof).unwrap().verify(&Limits::default(), &[]).unwrap();
        let Claim::Ring(general) = general.claim() else { panic!("another kind of claim") };
        for (q, p) in [(2, "2"), (3, "3"), (4, "2")].into_iter().filter(|_| general.over.fields() == Fields::Every) {
            let holds = |condition: &Condition| match condition {
                Condition::Zero(prime) => prime == p,
                Condition::Nonzero(prime) => prime != p,
            };
            let case = general.cases.iter().find(|case| case.when.iter().all(holds)).unwrap();
            let finite = verified(&format!("GF({q}){ring}"), request.grundy);
            assert_eq!((finite.rank, finite.winner), (case.rank, case.winner), "GF({q}){ring}");
            assert!(!request.grundy || finite.grundy == case.grundy, "GF({q}){ring}");
            compared[usize::from(case.winner == Winner::B)] += 1;
        }
    }
    assert!(compared[0] > 30 && compared[1] > 5, "too few rings were compared: {compared:?}");
}

#[test]
fn conditions_on_a_general_move_agree_with_the_definition() {
    use ideal_chomp_checker::format::{Condition, Fields, Moves};
    let (mut random, searcher, mut compared) = (fastrand::Rng::with_seed(13), Searcher::default(), [0; 2]);
    for round in 0..40 {
        let (p, monomials) = (2 + round % 2, ["x^2", "x*y", "y^2", "x^3", "x^2*y", "y^3"]);
        let mut term = || format!("+{}*{}", random.u8(1..3), monomials[random.usize(..6)]);
        let text = format!("GF({p})[x,y]/((x,y)^4+({}{},{}{}))", term(), term(), term(), term());
        let (ring, words) = (read(&text).2, &Words(&Galois::new(p, 1)));
        let table = Start::bound(words, &ring, &bind(&ring, p.into()).unwrap()).unwrap().0.table;
        let base = Base::Finite { p: p.into(), degree: 1 };
        if table.rank > 7 {
            continue;
        }
        let (claim, proof) = searcher.ring(&Request { base, moves: true, ..Request::new(ring) }).unwrap();
        let verified = Sealed::new(claim, proof).unwrap().verify(&Limits::default(), &[]).unwrap();
        let Claim::Ring(claim) = verified.claim() else { panic!("another kind of claim") };
        let (Fields::Every, Some(Moves::General(general))) = (claim.over.fields(), &claim.cases[0].moves) else {
            continue;
        };
        let (field, memo) = (Field::prime(&p.into()), &mut FxHashMap::default());
        for number in 1..p.pow(table.rank as u32) {
            let f: Wide = (0..table.rank as u32).map(|k| number / p.pow(k) % p).collect();
            let holds = |condition: &Condition| {
                let (Condition::Zero(text) | Condition::Nonzero(text)) = condition;
                let index = |name: &str| general.coefficients.iter().position(|c| c == name).map(|i| i as u16);
                let poly = crate::algebra::Poly::read(text, index).unwrap();
                let value = field.evaluate(&poly, |i| field.integer(&f[usize::from(i)].into()));
                value.is_zero() == matches!(condition, Condition::Zero(_))
            };
            let left = table.quotient(words, &table.ideal(words, &f));
            let wins = left.rank > 0 && by_definition(words, &left, memo) == 0;
            let case = general.cases.iter().find(|case| case.when.iter().all(holds)).unwrap();
            assert_eq!(case.wins, Some(wins), "{text}, {f:?}");
            compared[usize::from(wins)] += 1;
        }
    }
    assert!(compared[0] > 1000 && compared[1] > 40, "too few moves were compared: {compared:?}");
}

#[test]
fn large_fields_are_no_obstacle_where_ideals_are_few() {
    for (text, value) in [
        ("GF(2147483647)[x]/(x^2+1)", 0),
        ("GF(2147483629)[x]/(x^2+1)", 1),
        ("GF(2147483647)[x]/(x^20)", 19),
        ("GF(2147483647)[x]/((x^2+1)*(x-5)*(x+7))", 2),
        ("GF(32003)[x,y]/(x^2,x*y,y^2)", 0),
        ("GF(256)[x,y]/(x^2,x*y^2,y^3)", 0),
        ("GF(243)[x,y]/(x^2,x*y,y^2)", 0),
        ("GF(2)[x]/(x^66)", 65),
    ] {
        assert_eq!(verified(text, true).grundy, Some(value), "{text}");
    }
}

#[test]
fn relations_may_use_the_generator() {
    assert_eq!(verified("GF(4,'w')[x]/(x^2+x+w)", true).winner, Winner::B, "w has trace 1");
    assert_eq!(verified("GF(9,'w')[x]/(x^2-w)", true).winner, Winner::B, "a generator is no square");
    assert_eq!(verified("GF(9,'w')[x]/(x^2-w^2)", true).winner, Winner::A);
    assert_eq!(verified("GF(4,'w')[x]/(x^2+w)", true).r#move.map(|played| played.polynomial).as_deref(), Some("w+x+1"));
    assert_eq!(verified("GF(8,'w')[x,y]/((x-w*y)^2,(x-w*y)*y^2,y^3)", true).grundy, Some(0));
    assert_eq!(verified("GF(4,'w')[x]/(x-w,x-1)", false).winner, Winner::ZeroRing);
}

#[test]
fn threads_change_no_byte() {
    let ring = "GF(5)[x,y,z,w]/((x,y,z,w)^3+(w^2,z*w,z^2,y*w,y*z,y^2,x*z,x*y))";
    let hash = |threads| host::run(&Threads(threads).shared(), || sealed(ring, true).hash().to_owned()).unwrap();
    assert_eq!(hash(1), hash(4));
}

#[test]
fn past_a_limit_the_search_says_which() {
    let reason = |text| {
        let (p, degree, ring) = read(text);
        solve(p, degree, &ring, Asked::default()).unwrap_err().to_string()
    };
    assert!(reason("GF(2147483647)[x,y]/(x^2,x*y,y^2)").contains("more than 500000 moves"));
    assert!(reason("GF(2)[x]/(x^129)").contains("limit of 128"));
    assert!(reason("GF(2)[x,y]/(x^2)").contains("infinite rank"));
}
