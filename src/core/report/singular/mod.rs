//! A script in which Singular redoes the algebra of certificates. It does not rely on the checker's verdict.
//!
//! `rules.sing` holds a procedure for each rule. The rest of the script is the proof, as calls to them.

mod nodes;
mod syntax;

use ideal_chomp_checker::Sealed;
use ideal_chomp_checker::format::{
    AlgebraProof, Claim, ClassClaim, ClassWinner, Condition, Fields, Lemma, Outcome, PositionLemma, Proof,
    ReductionClaim, RingClaim, Winner,
};

use self::nodes::{Case, Listed, Subject, Translation};
use self::syntax::{Ring, Scope, list};
use crate::Error;
use crate::game::staircase::{family, staircases};

/// The script for certificates about algebras of finite rank, each with the name that a failure is to show.
pub fn script(certificates: &[(String, Sealed)]) -> Result<String, Error> {
    let mut script = include_str!("rules.sing").to_owned();
    for (name, sealed) in certificates {
        script += &section(name, sealed).map_err(|error| error.at(name))?;
    }
    let count = certificates.len();
    Ok(format!(
        "{script}\nif (confirmed == {count}) {{ print(\"Singular confirms {count} of {count} certificates.\"); }}\n\
         else {{ ERROR(\"Singular confirms only \" + string(confirmed) + \" of {count} certificates.\"); }}\nquit;\n"
    ))
}

/// An error of any kind leaves the procedure, and so skips its last line.
fn section(name: &str, sealed: &Sealed) -> Result<String, Error> {
    let certificate = &sealed.file().certificate;
    let unfit = || Error::Input("Singular is given only certificates about algebras of finite rank over K".into());
    let Proof::Algebra(proof) = &certificate.proof else { return Err(unfit()) };
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric() && !"/.,-_ ".contains(c), "_");
    let mut out = Translation::new(&name, proof);
    lemmas(&mut out, proof)?;
    let fields = match &certificate.claim {
        Claim::Ring(claim) => ring_goals(&mut out, claim).map(|()| claim.fields),
        Claim::Reduction(claim) => reduction_goals(&mut out, claim).map(|()| claim.fields),
        Claim::Class(claim) => class_goals(&mut out, claim).map(|()| claim.fields),
        _ => Err(unfit()),
    };
    let fields = match fields? {
        Fields::Every => "every",
        Fields::Infinite => "infinite",
        Fields::Closed => "closed",
    };
    let (hash, variables, body) = (sealed.hash(), out.ring_variables(), out.text);
    Ok(format!(
        "\n// ==== {name}, sha256 {hash}\nring r = integer, ({variables}), (c, dp);\n\
         ideal H; list T; matrix rows; list stack; list lemmas; list covers; fields = \"{fields}\";\n\
         proc certificate() {{\n{body}confirmed++;\n}}\ncertificate(); kill certificate, T, stack, lemmas, covers, r;\n"
    ))
}

fn word(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Win { "win" } else { "loss" }
}

fn lemmas(out: &mut Translation, proof: &AlgebraProof) -> Result<(), Error> {
    for (index, lemma) in proof.lemmas.iter().enumerate() {
        let statement = match lemma {
            Lemma::Position(lemma) => position_lemma(out, lemma)?,
            Lemma::Cover(lemma) => {
                let (heap, outcome) = (lemma.heap, word(lemma.outcome));
                cover(out, &lemma.hilbert, heap, outcome, &lemma.proofs, &[])?;
                out.line(format!(
                    "covers = covers + list(cover_name({}, {heap}, \"{outcome}\"));",
                    list(&lemma.hilbert)
                ));
                "list()".into()
            }
        };
        out.line(format!("lemmas[{}] = {statement};", index + 1));
    }
    Ok(())
}

/// Returns the lemma's statement.
fn position_lemma(out: &mut Translation, lemma: &PositionLemma) -> Result<String, Error> {
    let (heap, outcome, degrees) = (lemma.heap, word(lemma.outcome), list(lemma.degrees.iter().flatten()));
    let scope = Scope::of(lemma.parameters);
    let table = format!("table({}, {})", lemma.rank, scope.vectors(&lemma.table)?);
    let mut case = out.start(heap, outcome, lemma.parameters, lemma.rank)?;
    out.line(format!("set_table({table}); degrees = {degrees};"));
    lemma.equations.iter().try_for_each(|p| scope.polynomial(p).map(|p| out.equation(p)))?;
    lemma.inequations.iter().try_for_each(|p| scope.polynomial(p).map(|p| out.inequation(p, &mut case)))?;
    out.walk(lemma.proof, case)?;
    let (equations, inequations) =
        (scope.polynomials("0", &lemma.equations)?, scope.polynomials("1", &lemma.inequations)?);
    Ok(format!("list({equations}, {inequations}, {table}, {degrees}, {heap}, \"{outcome}\")"))
}

fn rank_of(hilbert: &[usize]) -> usize {
    hilbert.iter().copied().fold(0, usize::saturating_add)
}

/// The staircases are the searcher's, which shares no code with the checker.
fn cover(
    out: &mut Translation,
    hilbert: &[usize],
    heap: usize,
    goal: &str,
    roots: &[usize],
    listed: &[Listed],
) -> Result<(), Error> {
    let rank = rank_of(hilbert);
    nodes::require_small(rank)?;
    let well_formed = hilbert.first() == Some(&1) && !hilbert.contains(&0);
    let all: Vec<_> = if well_formed { staircases(hilbert).take(roots.len() + 1).collect() } else { vec![] };
    if !well_formed || all.len() != roots.len() {
        return Err(Error::Rejected(format!("the proofs do not match the staircases of {hilbert:?}")));
    }
    for (staircase, &root) in all.iter().zip(roots) {
        let (position, parameters) = family(staircase);
        let text = |(index, p): &(usize, crate::algebra::Poly)| (*index, p.text(|t| format!("t{t}")));
        let table: Vec<_> = position.table.iter().map(|vector| vector.iter().map(text).collect()).collect();
        let case = out.start(heap, goal, parameters.into(), rank)?;
        let degrees = list(position.degrees.iter().flatten());
        out.line(format!("set_table(table({rank}, {})); degrees = {degrees};", case.scope().vectors(&table)?));
        out.walk(root, Case { listed, ..case })?;
    }
    Ok(())
}

/// An integer that is zero in K.
fn characteristic(stated: Option<&str>) -> Result<&str, Error> {
    Scope::default().polynomial(stated.unwrap_or("0"))
}

/// From the root down: the cases under some conditions end there, or go on with both `p = 0` and `p ≠ 0`.
fn require_covering(claim: &RingClaim) -> Result<(), Error> {
    let mut waiting = vec![claim.cases.iter().map(|case| case.when.as_slice()).collect::<Vec<_>>()];
    while let Some(cases) = waiting.pop() {
        let Some(first) = cases.first() else { return Err(Error::Rejected("the claim leaves out a case".into())) };
        if let Some(Condition::Zero(p) | Condition::Nonzero(p)) = first.first() {
            for side in [Condition::Zero(p.clone()), Condition::Nonzero(p.clone())] {
                waiting.push(cases.iter().filter_map(|when| when.strip_prefix(std::slice::from_ref(&side))).collect());
            }
        }
    }
    Ok(())
}

fn ring_goals(out: &mut Translation, claim: &RingClaim) -> Result<(), Error> {
    let scope = Scope::of(claim.ring.parameters.len());
    let ring = Ring::of(&claim.ring, scope.parameters)?;
    require_covering(claim)?;
    for stated in &claim.cases {
        let goals = match (stated.winner, stated.grundy) {
            (Winner::A | Winner::B, _) if stated.rank.unwrap_or(0) == 0 => {
                return Err(Error::Rejected("a game needs a positive rank".into()));
            }
            (Winner::A, None) => vec![(0, "win")],
            (Winner::A, Some(value)) => vec![(0, "win"), (value, "loss")],
            (Winner::B, None | Some(0)) => vec![(0, "loss")],
            (Winner::B, Some(_)) => return Err(Error::Rejected("B wins only with Grundy value 0".into())),
            (Winner::ZeroRing, _) => vec![(0, "nothing")],
            (Winner::Excluded | Winner::Undecided, _) => vec![],
        };
        for (heap, goal) in goals {
            let mut case = out.start(heap, goal, scope.parameters, 0)?;
            case.characteristic_zero = claim.characteristic.as_deref() == Some("0");
            out.equation(characteristic(claim.characteristic.as_deref())?);
            for condition in &stated.when {
                match condition {
                    Condition::Zero(p) => out.equation(scope.polynomial(&ring.renamed(p))?),
                    Condition::Nonzero(p) => out.inequation(scope.polynomial(&ring.renamed(p))?, &mut case),
                }
            }
            let (rank, hilbert) = (stated.rank.unwrap_or(0), stated.hilbert.as_deref().unwrap_or_default());
            out.next_goal(Case { subject: Some(Subject { ring: &ring, rank, hilbert }), ..case })?;
        }
    }
    Ok(())
}

fn reduction_goals(out: &mut Translation, claim: &ReductionClaim) -> Result<(), Error> {
    let mut after = claim.ring.clone();
    after.relations.push(claim.r#move.clone());
    let listed = &[Listed { ring: Ring::of(&claim.result, 0)?, characteristic: "0" }];
    out.line(format!("demand({} < {}, \"the move does not lower the rank\");", claim.result_rank, claim.rank));
    for (ring, rank, goal) in [(&claim.ring, claim.rank, "nothing"), (&after, claim.result_rank, "listed")] {
        let case = out.start(0, goal, 0, 0)?;
        out.next_goal(Case {
            subject: Some(Subject { ring: &Ring::of(ring, 0)?, rank, hilbert: &[] }),
            listed,
            ..case
        })?;
    }
    Ok(())
}

fn class_goals(out: &mut Translation, ClassClaim { class, .. }: &ClassClaim) -> Result<(), Error> {
    let hilbert = &class.hilbert;
    if class.rings.is_empty() {
        let outcome = if class.winner == ClassWinner::B { "loss" } else { "win" };
        out.line(format!("demand(is_covered({}, 0, \"{outcome}\"), \"the class is not covered\");", list(hilbert)));
        return Ok(());
    }
    let (rank, mut listed) = (rank_of(hilbert), Vec::new());
    for ring in &class.rings {
        let characteristic = characteristic(ring.characteristic.as_deref())?;
        let (ring, case) = (Ring::of(&ring.ring, 0)?, out.start(0, "loss", 0, 0)?);
        out.equation(characteristic);
        out.next_goal(Case { subject: Some(Subject { ring: &ring, rank, hilbert }), ..case })?;
        listed.push(Listed { ring, characteristic });
    }
    let goal = if class.winner == ClassWinner::B { "listed" } else { "listed or win" };
    let roots = out.goals;
    cover(out, hilbert, 0, goal, roots, &listed)
}
