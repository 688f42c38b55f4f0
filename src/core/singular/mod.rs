//! A script in which Singular redoes the algebra of certificates. It does not rely on the checker's verdict.
//!
//! `rules.sing` and `theorems.sing` hold a procedure for each rule. The rest of the script is the proof, as calls to them, for the
//! goals that the claim sets.

mod goals;
mod nodes;
mod syntax;
mod wholes;

use std::collections::HashMap;

use ideal_chomp_checker::Sealed;
use ideal_chomp_checker::format::{
    AlgebraProof, Claim, Class, ClassWinner, Condition, CoverLemma, Lemma, OddLemma, Outcome, PositionLemma, Proof,
    ReachLemma, StealLemma, ThinLemma, Vector,
};

use self::goals::{Aim, Cited, Goal, Goals, Hypotheses, Listed, Subject};
use self::nodes::{Case, Translation};
use self::syntax::{Scope, list};
use crate::Error;
use crate::game::Position;
use crate::game::staircase::{family, staircases};

/// Singular holds a table as n³ entries.
const MOST_RANK: usize = 100;

/// The last staircase of a class is found by going through them all.
const MOST_STAIRCASES: usize = 100_000;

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
    let (mut text, mut count, mut partial) =
        ([include_str!("rules.sing"), include_str!("theorems.sing")].concat(), 0, false);
    let mut add = |name: &str, sealed: &Sealed| {
        let certificate = sealed.certificate();
        if let Proof::Parts(hashes) = &certificate.proof {
            let parts = hashes.iter().map(|hash| claims.get(hash.as_str()).copied()).collect::<Option<Vec<_>>>();
            let parts = parts.ok_or_else(|| Error::Rejected("a part is missing".into()))?;
            return wholes::require_made_of(&certificate.claim, &parts);
        }
        let goals = goals::of(&certificate.claim)?;
        let cited = sealed.parts().iter().map(|hash| match claims.get(hash.as_str()) {
            Some(Claim::Class(cited)) if cited.fields <= goals.fields => Ok((hash.as_str(), cited)),
            _ => Err(Error::Rejected("a cited class is missing, or is about fewer fields".into())),
        });
        let cited = cited.collect::<Result<Cited, _>>()?;
        let goals = goals.with_quotients(&certificate.claim, &cited)?;
        let Proof::Algebra(proof) = &certificate.proof else {
            return Err(goals::not_an_algebra());
        };
        if !goals.goals.is_empty() {
            text += &section(name, sealed.hash(), &goals, proof, &cited)?;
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
fn section(name: &str, hash: &str, goals: &Goals, proof: &AlgebraProof, cited: &Cited) -> Result<String, Error> {
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric() && !"/.,-_ ".contains(c), "_");
    let mut out = Translation::new(&name, proof);
    lemmas(&mut out, proof, cited)?;
    out.is_prime_field = goals.is_prime_field;
    goals.goals.iter().try_for_each(|goal| pursue(&mut out, goal, &goals.listed))?;
    require(out.goals.is_empty(), "the proof has more goals than the claim sets")?;
    let (variables, body, fields) = (out.ring_variables(), out.text, serde_json::json!(goals.fields));
    Ok(format!(
        "\n// ==== {name}, sha256 {hash}\nring r = integer, ({variables}), (c, dp);\n\
         ideal H; list T; matrix rows; list stack; list lemmas; list covers; fields = {fields};\n\
         characteristic = \"\";\n\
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
    out.line(format!("characteristic = \"{}\";", given.characteristic.as_deref().unwrap_or_default()));
    for condition in &given.conditions {
        match condition {
            Condition::Zero(p) => out.equation(p),
            Condition::Nonzero(p) => out.inequation(p, &mut case),
        }
    }
    Ok(Case { subject: Some(subject), characteristic_zero: given.characteristic.as_deref() == Some("0"), ..case })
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
        Goal::Reach { hilbert, moves } => {
            let name = format!("reach_name({}, {})", list(hilbert), list(moves.iter().map(list)));
            out.line(format!(
                "demand(find(string(covers), {name}) > 0, \"no lemma shows that these moves are enough\");"
            ));
            Ok(())
        }
        Goal::General { hilbert, aim } => general(out, hilbert, *aim),
        Goal::Covered { hilbert, aim } => {
            let (hilbert, aim) = (list(hilbert), aim.word());
            out.line(format!("demand(is_covered({hilbert}, 0, \"{aim}\"), \"the class is not covered\");"));
            Ok(())
        }
    }
}

fn lemmas(out: &mut Translation, proof: &AlgebraProof, cited: &Cited) -> Result<(), Error> {
    for (index, lemma) in proof.lemmas.iter().enumerate() {
        let statement = match lemma {
            Lemma::Position(lemma) => position_lemma(out, lemma)?,
            Lemma::Thin(ThinLemma { hilbert, outcome }) => {
                on_class(out, index, hilbert, format!("thin({}, \"{}\");", list(hilbert), word(*outcome)))?
            }
            Lemma::Reach(ReachLemma { hilbert, moves }) => {
                on_class(out, index, hilbert, format!("reach({}, {});", list(hilbert), list(moves.iter().map(list))))?
            }
            Lemma::Steal(StealLemma { hilbert, degree }) => {
                on_class(out, index, hilbert, format!("steal({}, {});", list(hilbert), degree.min(&hilbert.len())))?
            }
            Lemma::Odd(OddLemma { hilbert }) => {
                on_class(out, index, hilbert, format!("odd_count({});", list(hilbert)))?
            }
            Lemma::Reducible(_) => return Err(unknown("the reducible conic in a pencil")),
            // Its own section confirms the cited claim.
            Lemma::Cited(hash) => {
                let Class { hilbert, winner, .. } = &cited[hash.as_str()].class;
                let call = match winner {
                    ClassWinner::A => format!("add_cover({}, \"win\");", list(hilbert)),
                    ClassWinner::B => format!("add_cover({}, \"loss\");", list(hilbert)),
                    ClassWinner::AExcept | ClassWinner::Both | ClassWinner::Undecided => String::new(),
                };
                on_class(out, index, hilbert, call)?
            }
            Lemma::Cover(CoverLemma { hilbert, heap, outcome, proofs }) => {
                cover(out, hilbert, *heap, word(*outcome), proofs, &[])?;
                let name = format!("cover_name({}, {heap}, \"{}\")", list(hilbert), word(*outcome));
                out.line(format!("covers = covers + list({name});"));
                "list()".into()
            }
        };
        out.line(format!("lemmas[{}] = {statement};", index + 1));
    }
    Ok(())
}

/// A lemma that needs no table. It has no statement for `use`.
fn on_class(out: &mut Translation, index: usize, hilbert: &[usize], call: String) -> Result<String, Error> {
    goals::rank_of(hilbert)?;
    out.place(format_args!("lemma {index}"));
    out.line(call);
    Ok("list()".into())
}

/// A lemma has the outcome on the family of the last staircase, off the zeros of polynomials with a coefficient ±1.
fn general(out: &mut Translation, hilbert: &[usize], aim: Aim) -> Result<(), Error> {
    require(hilbert.len() == 3, "only a class (1, n, r) has a general member")?;
    let last = staircases(hilbert).take(MOST_STAIRCASES + 1).enumerate().last().filter(|last| last.0 < MOST_STAIRCASES);
    let (position, parameters) = family(&last.ok_or_else(|| unknown("so many staircases, or none"))?.1);
    let has_unit = |p: &String| p.split(['+', '-']).any(|term| term == "1" || term.starts_with('t'));
    let found = out.proof.lemmas.iter().enumerate().find_map(|(index, lemma)| match lemma {
        Lemma::Position(lemma)
            if lemma.table == table_of(&position) && lemma.equations.is_empty() && lemma.heap == 0 =>
        {
            lemma.inequations.iter().all(has_unit).then_some((index, lemma))
        }
        _ => None,
    });
    let (index, lemma) = found.ok_or_else(|| Error::Rejected("no lemma is about a general member".into()))?;
    let mut case = start_family(out, &position, parameters.into(), 0, aim.word())?;
    lemma.inequations.iter().try_for_each(|p| case.scope().polynomial(p).map(|p| out.inequation(p, &mut case)))?;
    let arguments: Vec<_> = (0..parameters).map(|t| format!("t{t}")).collect();
    out.line(format!("use({}, {});", index + 1, case.scope().polynomials("0", &arguments)?));
    Ok(())
}

fn table_of(position: &Position) -> Vec<Vector> {
    let text = |(index, p): &(usize, crate::algebra::Poly)| (*index, p.text(|t| format!("t{t}")));
    position.table.iter().map(|vector| vector.iter().map(text).collect()).collect()
}

fn start_family(
    out: &mut Translation,
    position: &Position,
    parameters: usize,
    heap: usize,
    goal: &str,
) -> Result<Case<'static>, Error> {
    let (rank, degrees) = (position.rank(), list(position.degrees.iter().flatten()));
    let case = out.start(heap, goal, parameters, rank)?;
    out.line(format!("set_table(table({rank}, {})); degrees = {degrees};", case.scope().vectors(&table_of(position))?));
    Ok(case)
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
    goals::rank_of(hilbert)?;
    let all: Vec<_> = staircases(hilbert).take(roots.len() + 1).collect();
    if all.len() != roots.len() {
        return Err(Error::Rejected(format!("the proofs do not match the staircases of {hilbert:?}")));
    }
    for (staircase, &root) in all.iter().zip(roots) {
        let (position, parameters) = family(staircase);
        let case = start_family(out, &position, parameters.into(), heap, goal)?;
        out.walk(root, Case { listed, ..case })?;
    }
    Ok(())
}
