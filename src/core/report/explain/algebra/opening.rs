//! A's winning first move, in the ring's own variables.

use std::fmt;

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::{Claim, Proof, Winner};

use super::lemmas::Library;
use super::ring::{goals, start};
use super::strategy::{Action, End, Strategy};
use super::walk::Walk;
use super::wording::condition_text;

/// A first move, in the notation that the commands read.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct FirstMove {
    /// Conditions beyond those of the claim's case, such as `char K = 11`. Of a list, the first that applies wins.
    pub when: Vec<String>,
    pub element: String,
    /// The new names in it: `r satisfies r^2+1 = 0`.
    pub choices: Vec<String>,
}

impl fmt::Display for FirstMove {
    /// `x-r if char K ≠ 2, where r satisfies r^2+1 = 0`
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.element)?;
        for (link, list) in [(" if ", &self.when), (", where ", &self.choices)] {
            if !list.is_empty() {
                write!(f, "{link}{}", list.join(" and "))?;
            }
        }
        Ok(())
    }
}

/// `x if char K ≠ 2; otherwise y`
pub fn first_moves_text(moves: &[FirstMove]) -> String {
    moves.iter().map(FirstMove::to_string).collect::<Vec<_>>().join("; otherwise ")
}

/// For each case of a ring claim, A's winning first moves. A list is empty if A does not win there, or if the
/// proof cites a whole class of rings and so names no move.
pub fn first_moves(verified: &Verified) -> Vec<Vec<FirstMove>> {
    let (Claim::Ring(claim), Proof::Algebra(proof)) = (verified.claim(), verified.proof()) else { return Vec::new() };
    let mut library = Library::default();
    let mut walk = Walk::new(proof, &mut library);
    walk.opening_only = true;
    let moves = goals(claim, proof).map(|(case, roots)| {
        let root = *roots.first().filter(|_| case.winner == Winner::A)?;
        flatten(&walk.node(root, start(claim, case, 0).ok()?).ok()?, FirstMove::default())
    });
    moves.map(Option::unwrap_or_default).collect()
}

fn flatten(strategy: &Strategy, mut known: FirstMove) -> Option<Vec<FirstMove>> {
    for action in &strategy.actions {
        match action {
            Action::Choose { clause, .. } => known.choices.push(clause.plain()),
            Action::Move { element, .. } => return Some(vec![FirstMove { element: element.plain(), ..known }]),
            Action::Take { .. } => return None,
        }
    }
    let End::Cases(cases) = &strategy.end else { return None };
    let mut moves = Vec::new();
    for (condition, strategy) in cases {
        let mut known = known.clone();
        known.when.extend(match (condition.len(), condition_text(condition).plain()) {
            (0, _) => None,
            (1, text) => Some(text),
            (_, text) => Some(format!("({text})")),
        });
        moves.extend(flatten(strategy, known)?);
    }
    Some(moves)
}

#[cfg(test)]
mod tests {
    use ideal_chomp_checker::{Limits, Sealed};

    use super::*;
    use crate::search::algebra::{Request, Searcher};

    fn moves(ring: &str) -> Vec<String> {
        let ring = crate::input::ring::parse(ring, &[]).unwrap().presentation;
        let request = Request { ring, characteristic: None, excluded: vec![], grundy: false };
        let (claim, proof) = Searcher::new().ring(&request).unwrap();
        let verified = Sealed::new(claim, proof).unwrap().verify(&Limits::default(), &[]).unwrap();
        first_moves(&verified).iter().map(|moves| first_moves_text(moves)).collect()
    }

    #[test]
    fn the_move_is_in_the_rings_own_variables() {
        assert_eq!(moves("K[p,q]/(p^2,q^2)"), ["p*q"]);
    }

    #[test]
    fn a_root_comes_with_its_equation_and_a_free_name() {
        assert_eq!(moves("K[r]/(r^2+1)"), ["r-s, where s satisfies s^2+1 = 0"]);
    }

    #[test]
    fn a_case_that_b_wins_has_no_move() {
        assert_eq!(moves("K[x,y,z]/(x^2,y^2,z^2,xyz)"), ["", "x+y+z"]);
    }
}
