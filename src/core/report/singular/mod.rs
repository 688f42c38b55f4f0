//! A script in which Singular redoes the algebra of certificates. It does not rely on the checker's verdict.
//!
//! `rules.sing` holds a procedure for each rule. The rest of the script is the proof, as calls to them, for the
//! goals that the claim sets.

mod goals;
mod nodes;
mod syntax;
mod wholes;

use std::collections::HashMap;

use ideal_chomp_checker::Sealed;
use ideal_chomp_checker::format::{AlgebraProof, Condition, Fields, Lemma, Outcome, PositionLemma, Proof};

use self::goals::{Aim, Goal, Goals, Hypotheses, Listed, Subject};
use self::nodes::{Case, Translation};
use self::syntax::{Scope, list};
use crate::Error;
use crate::game::staircase::{family, staircases};

/// Singular holds a table as n³ entries.
const MOST_RANK: usize = 100;

/// A script for Singular.
pub struct Script {
    pub text: String,
    /// A claim leaves a case open, or is one shard of several. The script says so too.
    pub partial: bool,
}

/// The script for certificates about algebras of finite rank, each with the name that a failure is to show. A theorem
/// comes with its parts.
pub fn script(certificates: &[(String, Sealed)]) -> Result<Script, Error> {
    let claims: HashMap<_, _> =
        certificates.iter().map(|(_, sealed)| (sealed.hash(), &sealed.certificate().claim)).collect();
    let (mut text, mut count, mut partial) = (include_str!("rules.sing").to_owned(), 0, false);
    let mut add = |name: &str, sealed: &Sealed| {
        let certificate = sealed.certificate();
        if let Proof::Parts(hashes) = &certificate.proof {
            let parts = hashes.iter().map(|hash| claims.get(hash.as_str()).copied()).collect::<Option<Vec<_>>>();
            let parts = parts.ok_or_else(|| Error::Rejected("a part is missing".into()))?;
            return wholes::require_made_of(&certificate.claim, &parts);
        }
        let goals = goals::of(&certificate.claim)?;
        let Proof::Algebra(proof) = &certificate.proof else {
            return Err(Error::Rejected("the proof is of another kind than the claim".into()));
        };
        if !goals.goals.is_empty() {
            text += &section(name, sealed.hash(), &goals, proof)?;
            count += 1;
        }
        Ok(goals.partial)
    };
    for (name, sealed) in certificates {
        partial |= add(name, sealed).map_err(|error| error.at(name))?;
    }
    if count == 0 {
        return Err(Error::Undecided("the certificate decides nothing, so there is nothing to confirm".into()));
    }
    text += &format!("\nconclude({count}, {});\nquit;\n", u8::from(partial));
    Ok(Script { text, partial })
}

fn require(holds: bool, reason: &str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::Rejected(reason.into())) }
}

/// What the checker reads and this export does not.
fn unknown(what: &str) -> Error {
    Error::Undecided(format!("the export to Singular does not know {what}"))
}

fn require_small(rank: usize) -> Result<(), Error> {
    require_at_most(rank, MOST_RANK, "rank")
}

fn require_at_most(value: usize, most: usize, name: &str) -> Result<(), Error> {
    if value > most {
        return Err(Error::Undecided(format!("the export's limit on {name} ({most}) is passed")));
    }
    Ok(())
}

/// An error of any kind leaves the procedure, and so skips its last line.
fn section(name: &str, hash: &str, goals: &Goals, proof: &AlgebraProof) -> Result<String, Error> {
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric() && !"/.,-_ ".contains(c), "_");
    let mut out = Translation::new(&name, proof);
    lemmas(&mut out, proof)?;
    goals.goals.iter().try_for_each(|goal| pursue(&mut out, goal, &goals.listed))?;
    require(out.goals.is_empty(), "the proof has more goals than the claim sets")?;
    let fields = match goals.fields {
        Fields::Every => "every",
        Fields::Infinite => "infinite",
        Fields::Closed => "closed",
    };
    let (variables, body) = (out.ring_variables(), out.text);
    Ok(format!(
        "\n// ==== {name}, sha256 {hash}\nring r = integer, ({variables}), (c, dp);\n\
         ideal H; list T; matrix rows; list stack; list lemmas; list covers; fields = \"{fields}\";\n\
         proc certificate() {{\n{body}confirmed++;\n}}\ncertificate(); kill certificate, T, stack, lemmas, covers, r;\n"
    ))
}

fn word(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Win { "win" } else { "loss" }
}

impl Aim {
    fn word(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Listed => "listed",
            Self::ListedOrWin => "listed or win",
            Self::Nothing => "nothing",
        }
    }
}

fn start<'a>(
    out: &mut Translation,
    subject: &'a Subject,
    given: &Hypotheses,
    heap: usize,
    aim: Aim,
) -> Result<Case<'a>, Error> {
    let mut case = out.start(heap, aim.word(), subject.ring.scope.parameters, 0)?;
    for condition in &given.conditions {
        match condition {
            Condition::Zero(p) => out.equation(p),
            Condition::Nonzero(p) => out.inequation(p, &mut case),
        }
    }
    Ok(Case { subject: Some(subject), characteristic_zero: given.characteristic_zero, ..case })
}

/// Takes the proofs that the goal needs from those that are still to come.
fn pursue(out: &mut Translation, goal: &Goal, listed: &[Listed]) -> Result<(), Error> {
    match goal {
        Goal::OnRing { subject, hypotheses, heap, aim } => {
            let case = start(out, subject, hypotheses, *heap, *aim)?;
            out.next_goal(Case { listed, ..case })
        }
        Goal::Choice { subject, hypotheses, conditions } => {
            let case = start(out, subject, hypotheses, 0, Aim::Nothing)?;
            out.next_goal(Case { choice: conditions, ..case })
        }
        Goal::OnClass { hilbert, aim } => {
            let roots = std::mem::take(&mut out.goals);
            cover(out, hilbert, 0, aim.word(), roots, listed)
        }
        Goal::Covered { hilbert, aim } => {
            let (hilbert, aim) = (list(hilbert), aim.word());
            out.line(format!("demand(is_covered({hilbert}, 0, \"{aim}\"), \"the class is not covered\");"));
            Ok(())
        }
    }
}

fn lemmas(out: &mut Translation, proof: &AlgebraProof) -> Result<(), Error> {
    for (index, lemma) in proof.lemmas.iter().enumerate() {
        let statement = match lemma {
            Lemma::Position(lemma) => position_lemma(out, lemma)?,
            Lemma::Thin(_) => return Err(unknown("the theorem on thin rings")),
            Lemma::Reach(_) | Lemma::Steal(_) => return Err(unknown("the lemmas on ranks of products")),
            Lemma::Cited(_) => return Err(unknown("a class that cites another")),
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

/// The staircases are the searcher's, which shares no code with the checker.
fn cover(
    out: &mut Translation,
    hilbert: &[usize],
    heap: usize,
    goal: &str,
    roots: &[usize],
    listed: &[Listed],
) -> Result<(), Error> {
    let rank = goals::rank_of(hilbert)?;
    let all: Vec<_> = staircases(hilbert).take(roots.len() + 1).collect();
    if all.len() != roots.len() {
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
