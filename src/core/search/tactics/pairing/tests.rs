//! Both forms of the rule, as the search finds them and the checker applies them, against enumeration.

use fastrand::Rng;
use ideal_chomp_checker::format::{Case, Claim, RingClaim, Winner};
use ideal_chomp_checker::{Assumption, Limits, Sealed};

use super::*;
use crate::input::ring::parse;
use crate::search::algebra::{Aim, Covers, Failure, Lemmas, Verdict, Writer};
use crate::search::{Request, finite};

/// A finite field, a quadratic X² + pX + q with no root there, and the greatest rank that is quick to enumerate.
struct Ground {
    name: &'static str,
    p: &'static str,
    q: &'static str,
    numbers: &'static [&'static str],
    most_rank: usize,
}

const GROUNDS: [Ground; 3] = [
    Ground { name: "GF(2)", p: "1", q: "1", numbers: &["0", "1"], most_rank: 11 },
    Ground { name: "GF(3)", p: "0", q: "1", numbers: &["0", "1", "2"], most_rank: 9 },
    Ground { name: "GF(4)", p: "1", q: "a", numbers: &["0", "1", "a", "(a+1)"], most_rank: 7 },
];

impl Ground {
    fn number(&self, random: &mut Rng) -> &str {
        self.numbers[random.usize(..self.numbers.len())]
    }

    /// A random element of m² in K + m, where m is the maximal ideal of K(θ)[X0, X1, ..] and Uᵢ = θ·Xᵢ; and its image.
    fn element(&self, random: &mut Rng, count: usize) -> [String; 2] {
        let (Self { p, q, .. }, [mut element, mut image]) = (self, ["0".to_owned(), "0".to_owned()]);
        for _ in 0..random.usize(1..=2) {
            let rest: String = (0..random.usize(1..=2)).map(|_| format!("*X{}", random.usize(..count))).collect();
            let (i, a, b) = (random.usize(..count), self.number(random), self.number(random));
            element += &format!("+({a}*X{i}+{b}*U{i}){rest}");
            image += &format!("+({a}*U{i}-{b}*({p}*U{i}+{q}*X{i})){rest}");
        }
        [element, image]
    }

    /// A quotient of that ring, in other variables and at another point. The ideal is stable under θ if that is asked.
    fn ring(&self, random: &mut Rng, is_stable: bool) -> String {
        let (Self { name, p, q, .. }, count) = (self, random.usize(1..=3));
        let mut relations = Vec::new();
        for (i, j) in pairs(count) {
            relations.extend([format!("X{i}*U{j}-X{j}*U{i}"), format!("U{i}*U{j}+{p}*X{i}*U{j}+{q}*X{i}*X{j}")]);
        }
        for _ in 0..random.usize(..=3 * count * (count - 1)) + usize::from(!is_stable) {
            relations.extend(self.element(random, count).into_iter().take(if is_stable || random.bool() {
                2
            } else {
                1
            }));
        }
        let names = &["x", "y", "z", "w", "u", "v"][..2 * count];
        let shifted: Vec<_> = names.iter().map(|name| format!("({name}+{})", self.number(random))).collect();
        let (mut text, mut order) = (relations.join(","), Vec::from_iter(0..2 * count));
        random.shuffle(&mut order);
        for (place, &index) in order.iter().enumerate() {
            let [c, d] = [(); 2].map(|()| self.number(random));
            let [f, g] = [(); 2].map(|()| &shifted[random.usize(..shifted.len())]);
            let earlier = if place == 0 { "0" } else { &shifted[random.usize(..place)] };
            let symbol = if index < count { format!("X{index}") } else { format!("U{}", index - count) };
            text = text.replace(&symbol, &format!("({}+{c}*{earlier}+{d}*{f}*{g})", shifted[place]));
        }
        let power = random.usize(3..=[6, 4, 3][count - 1]);
        format!("{name}[{}]/(({text})+({})^{power})", names.join(","), shifted.join(","))
    }
}

/// A loss by one form of the rule, at any rank.
struct ByPairing<'a> {
    ring: &'a Ring,
    on_a_table: bool,
}

impl Aim for ByPairing<'_> {
    fn generic(&mut self, search: &Search, root: &State) -> Searched<Verdict<Generic>> {
        let (mut state, chain) = (root.fork(), Chain::from(self.ring));
        let found = if self.on_a_table {
            search.measure(&mut state, self.ring)?;
            loss_on_a_table(search, &state)?
        } else {
            match on_a_presentation(search, &Goal::new(root, Form::Presented(&chain), Want::Winner), &chain)? {
                Attempt::Proved(Decision::Outcome(_, loss)) => Some(loss),
                _ => None,
            }
        };
        Ok(found.map(|loss| state.finish_with(loss)).ok_or(Failure::Open))
    }
}

/// Whether each form gives a certificate that B wins, and who wins by enumeration. None if the ring is too large for
/// that, or has m² = 0.
fn trial(text: &str, most_rank: usize) -> Option<([bool; 2], Winner)> {
    let parsed = parse(text, &[]).unwrap();
    let Base::Finite { p, degree } = parsed.base else { panic!("{text} is over no finite field") };
    let (mut presentation, field) =
        (parsed.presentation.clone(), finite::field(p, degree, &parsed.presentation).unwrap());
    presentation.parameters = field.generator.iter().map(|generator| generator.name.clone()).collect();
    let request = Request { base: parsed.base.clone(), named: Some(field), ..Request::new(presentation) };
    let (covers, lemmas, field) = (Covers::default(), Lemmas::default(), request.field());
    let search = &Search { base: &request.base, field: field.as_ref(), ..Search::new(&covers, &lemmas) };
    let (root, ring) = (request.root().unwrap(), Ring::read(&request.ring).unwrap());
    let mut state = root.fork();
    search.measure(&mut state, &ring).unwrap();
    state.position.hilbert().filter(|counts| counts.len() > 2 && state.position.rank() <= most_rank)?;

    let is_certified = |on_a_table: bool| {
        let found = search.every_case(root.clone(), &mut ByPairing { ring: &ring, on_a_table });
        let Ok(proof) = found.unwrap_or_else(|why| panic!("{text}: {why:?}")) else { return false };
        let mut writer = Writer::over(&request.base);
        writer.goal(&request.hypotheses(), &proof, 0).unwrap_or_else(|why| panic!("{text}: {why:?}"));
        let claim = RingClaim { ring: request.ring.clone(), over: request.over(), cases: vec![Case::bare(Winner::B)] };
        let verified = Sealed::new(Claim::Ring(claim), writer.finish().1).unwrap().verify(&Limits::default(), &[]);
        verified.unwrap_or_else(|why| panic!("{text}: {why}")).assumptions().any(|it| it == Assumption::Pairing)
    };
    let (Claim::Ring(claim), _) = finite::solve(p, degree, &parsed.presentation, Default::default()).unwrap() else {
        panic!("{text} has a claim of another kind")
    };
    Some(([true, false].map(is_certified), claim.cases[0].winner))
}

/// Every third ring may lack a pairing.
fn agree_with_enumeration(seed: u64, paired_rings: usize) {
    let (mut random, mut paired, mut won_by_a) = (Rng::with_seed(seed), 0, 0);
    while paired < paired_rings {
        let (ground, is_stable) = (&GROUNDS[random.usize(..GROUNDS.len())], random.u8(..3) > 0);
        let text = ground.ring(&mut random, is_stable);
        let Some(([by_table, by_presentation], winner)) = trial(&text, ground.most_rank) else { continue };
        assert_eq!(by_table, by_presentation, "{text}");
        assert!(if by_table { winner == Winner::B } else { !is_stable }, "{text}");
        paired += usize::from(by_table);
        won_by_a += usize::from(winner == Winner::A);
    }
    assert!(won_by_a > paired / 10, "{won_by_a}");
}

#[test]
fn each_pairing_is_found_and_enumeration_agrees() {
    agree_with_enumeration(1, 30);
}

#[test]
#[ignore = "slow in a test build"]
fn each_pairing_is_found_and_enumeration_agrees_on_a_thousand_rings() {
    agree_with_enumeration(2, 1000);
}
