//! Claims about a whole class: one winner, or a list of the rings on which B wins.

use ideal_chomp_checker::format::{
    Claim, Class, ClassClaim, ClassWinner, ListedRing, Outcome, Presentation, Proof, Winner,
};
use ideal_chomp_checker::paper;

use super::binding::Ring;
use super::cases::{Aim, Failure, Verdict};
use super::cover::Wins;
use super::effort::{Searched, stuck};
use super::fact::Statement;
use super::isomorphism::Target;
use super::proof::{Cover, Evidence, Node};
use super::staircase::{Staircase, extensions, staircases};
use super::state::{Generic, State};
use super::writer::Writer;
use super::{Request, Search};
use crate::algebra::{Monomial, Poly};

/// Up to this rank the members of a class on which B wins are listed too.
const LISTED_RANK: usize = 6;
/// What one staircase may take before its class is left open.
const STAIRCASE_EFFORT: u64 = 300_000_000;
/// A class with more losing rings than this, up to isomorphism, is left open.
const MOST_LISTED: usize = 4;

/// A ring of the list, with the proof that B wins on it.
struct Entry {
    listed: ListedRing,
    ring: Ring,
    hypotheses: Vec<Statement>,
    proof: Node,
}

/// The aim that each member is a listed ring or, if that is allowed, a win. The list grows as rings are met.
struct Listing {
    or_win: bool,
    candidates: Vec<Presentation>,
    entries: Vec<Entry>,
}

impl Aim for Listing {
    fn blindly(&mut self, search: &mut Search, state: &State) -> Searched<Option<Generic>> {
        if self.or_win { search.blind_win(state) } else { Ok(None) }
    }

    fn generic(&mut self, search: &mut Search, state: &State) -> Searched<Verdict<Generic>> {
        if self.or_win
            && let Ok(win) = Wins.generic(search, state)?
        {
            return Ok(Ok(win));
        }
        let applies = |entry: &Entry| entry.hypotheses.iter().all(|s| state.k().reduced(&s.poly).is_zero());
        for (number, entry) in self.entries.iter().enumerate().filter(|(_, entry)| applies(entry)) {
            if let Some(found) = search.identify(state, Target { number, ring: &entry.ring })? {
                return Ok(Ok(found));
            }
        }
        for candidate in self.candidates.iter().filter(|_| self.entries.len() < MOST_LISTED) {
            if let Some(entry) = search.losing_entry(candidate)?.filter(applies)
                && let Some(found) = search.identify(state, Target { number: self.entries.len(), ring: &entry.ring })?
            {
                self.entries.push(entry);
                return Ok(Ok(found));
            }
        }
        Ok(Err(Failure::Refuted(None)))
    }
}

/// The ring whose relations are the corners of a staircase.
fn monomial_ring(staircase: &Staircase, generators: usize) -> Presentation {
    let name = |v: usize| match ["x", "y", "z", "w", "v", "u"].get(v) {
        Some(name) if generators <= 6 => name.to_string(),
        _ => format!("x{}", v + 1),
    };
    let top = staircase.last().map_or(0, Monomial::degree);
    let corners =
        (1..=top + 1).flat_map(|degree| extensions(staircase, degree, generators)).filter(|m| !staircase.contains(m));
    let relations = corners.map(|m| Poly::term(m, 1).text(|v| name(v.into()))).collect();
    Presentation { variables: (0..generators).map(name).collect(), parameters: vec![], relations, power_series: false }
}

impl Search<'_> {
    /// The ring as an entry, if B wins on it in every characteristic or in exactly one.
    fn losing_entry(&mut self, ring: &Presentation) -> Searched<Option<Entry>> {
        let request = Request::new(ring.clone());
        let mut losses = Search { budget: self.budget, ..Search::new(self.covers) }.ring_cases(&request)?;
        let cases = losses.len();
        losses.retain(|(_, case, _)| case.winner == Winner::B);
        let Some((hypotheses, _, proof)) = losses.pop().filter(|_| losses.is_empty()) else { return Ok(None) };
        let characteristic = match &hypotheses[..] {
            [] if cases == 1 => None,
            [Statement { zero: true, poly }] => Some(poly.text(|_| String::new())),
            _ => return Ok(None),
        };
        Ok(Some(Entry {
            listed: ListedRing { ring: ring.clone(), characteristic },
            ring: Ring::read(ring)?,
            hypotheses,
            proof,
        }))
    }

    /// The proofs of an aim on every staircase, unless it is false on one.
    fn on_every_family(&mut self, hilbert: &[usize], aim: &mut dyn Aim) -> Searched<Option<Vec<Node>>> {
        let mut proofs = Vec::new();
        for staircase in staircases(hilbert) {
            match self.within(STAIRCASE_EFFORT, |search| search.on_family(&staircase, 0, aim))? {
                Some(Ok(proof)) => proofs.push(proof),
                Some(Err(Failure::Refuted(_))) => return Ok(None),
                _ => return stuck("a staircase family takes more effort than is allowed"),
            }
        }
        Ok(Some(proofs))
    }

    pub fn class(&mut self, hilbert: &[usize]) -> Searched<(Claim, Proof)> {
        let mut writer = Writer::default();
        let mut class = Class::bare(hilbert.to_vec(), ClassWinner::B);
        let loss = self.cover(hilbert, 0, Outcome::Loss)?;
        self.covering = Some((hilbert.to_vec(), 0, Outcome::Win));
        if let Some(loss) = loss.as_ref().filter(|_| hilbert.iter().sum::<usize>() > LISTED_RANK) {
            writer.cover(loss)?;
        } else if loss.is_none()
            && let Some(proofs) = self.on_every_family(hilbert, &mut Wins)?
        {
            class.winner = ClassWinner::A;
            writer.cover(&Cover {
                hilbert: hilbert.to_vec(),
                heap: 0,
                outcome: Outcome::Win,
                evidence: Evidence::Staircases(proofs),
            })?;
        } else {
            // The paper's rings come first only so that the list uses its presentations.
            let named = paper::rows().into_iter().filter(|row| row.hilbert == hilbert).map(|row| row.ring);
            let monomial =
                staircases(hilbert).map(|staircase| monomial_ring(&staircase, hilbert.get(1).copied().unwrap_or(0)));
            let mut aim =
                Listing { or_win: loss.is_none(), candidates: named.chain(monomial).collect(), entries: vec![] };
            let Some(proofs) = self.on_every_family(hilbert, &mut aim)? else {
                return stuck(
                    "B wins on some members and A on others, and those of B are no short list of monomial rings",
                );
            };
            class.winner = if aim.or_win { ClassWinner::AExcept } else { ClassWinner::B };
            for entry in aim.entries {
                writer.goal(&entry.hypotheses, &entry.proof, 0)?;
                class.rings.push(entry.listed);
            }
            proofs.iter().try_for_each(|proof| writer.goal(&[], proof, 0))?;
        }
        let (fields, proof) = writer.finish();
        Ok((Claim::Class(ClassClaim { fields, class, quotients: vec![] }), proof))
    }
}
