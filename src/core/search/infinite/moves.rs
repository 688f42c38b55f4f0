//! One move to a ring of finite rank on which B wins.

use ideal_chomp_checker::format::{Argument, Winner};

use super::Verdict;
use super::scope::{SMALL, Scope, exceptions, general};
use crate::algebra::{Effort, Element, Ideal, Rank, complementary_pair, local_heads};
use crate::search::algebra::Undecided;

/// Moves that leave a greater rank are not looked at.
const MOST_RANK: usize = 9;
/// Quotients that are given to the searcher.
const MOST_SEARCHES: usize = 16;
/// Sums and products are tried among the first so many variables.
const PAIRED_VARIABLES: usize = 8;
/// The effort for all Gröbner bases together.
const EFFORT: usize = 5_000_000;

impl Scope<'_> {
    pub(super) fn winning_move(&self) -> Result<Option<Verdict>, Undecided> {
        let effort = &mut Effort(EFFORT);
        let Some(ideal) =
            self.with(&Ideal::default(), &self.generators(), effort).filter(|_| self.ring.base.is_field())
        else {
            return Ok(None);
        };
        let mut moves = Vec::new();
        for f in self.candidates(&ideal, effort) {
            crate::host::check()?;
            if let Some(Rank::Finite(rank @ 1..=MOST_RANK)) = self.rank_after(&ideal, &f, effort) {
                if rank > 1 {
                    moves.push((rank, f));
                } else if let Some(verdict) = self.certify(&ideal, &f)? {
                    return Ok(Some(verdict));
                }
            }
        }
        moves.sort_by_key(|(rank, _)| *rank);
        // B wins on no ring of rank 2 over a closed field, so those come last.
        moves.sort_by_key(|(rank, _)| *rank == 2);
        moves.iter().take(MOST_SEARCHES).find_map(|(_, f)| self.certify(&ideal, f).transpose()).transpose()
    }

    fn rank_after(&self, ideal: &Ideal, f: &Element, effort: &mut Effort) -> Option<Rank> {
        if !self.ring.presentation.power_series {
            return Some(self.rank(&self.with(ideal, std::slice::from_ref(f), effort)?));
        }
        let generators: Vec<_> = ideal.basis().chain([f]).cloned().collect();
        Some(Rank::under(&local_heads(&self.polynomials, &generators, effort).ok()?, self.polynomials.names.len()))
    }

    /// Simple moves first. On a product R × S, also those that kill S and play a simple move on R.
    fn candidates(&self, ideal: &Ideal, effort: &mut Effort) -> Vec<Element> {
        let ring = &self.polynomials;
        let variables: Vec<_> = (0..ring.names.len()).map(|v| ring.power_of(v, 1)).collect();
        let shifts = |forms: &[Element]| -> Vec<_> {
            SMALL.iter().flat_map(|&c| forms.iter().map(move |f| ring.sub(f, &ring.integer(c)))).collect()
        };
        let mut moves = shifts(&variables);
        let factors = self.relations.iter().filter(|f| !f.is_zero()).take(50).flat_map(|f| self.k.factors(f));
        moves.extend(factors.map(|f| ring.element(&f)));
        moves.extend((2..=4).flat_map(|e| (0..variables.len()).map(move |v| ring.power_of(v, e))));
        let mut sums = Vec::new();
        for (i, x) in variables.iter().enumerate().take(PAIRED_VARIABLES) {
            for y in &variables[..i] {
                sums.extend([ring.add(x, y), ring.sub(y, x)]);
                let (xx, yy) = (ring.mul(x, x), ring.mul(y, y));
                moves.extend([ring.mul(x, y), ring.add(&xx, y), ring.add(x, &yy), ring.add(&xx, &yy)]);
            }
        }
        moves.extend(shifts(&sums));
        if let Some([a, b]) = complementary_pair(ring, ideal, effort) {
            let on_one_factor = |f: &Element| [ring.add(&ring.mul(f, &a), &b), ring.add(&ring.mul(f, &b), &a)];
            let more: Vec<_> = [Element::default()].iter().chain(&moves).flat_map(on_one_factor).collect();
            moves.extend(more);
        }
        let mut distinct = Vec::new();
        for f in moves.iter().filter_map(|f| ideal.normal_form(ring, f, effort).ok()) {
            if !f.is_zero() && !distinct.contains(&f) {
                distinct.push(f);
            }
        }
        distinct
    }

    fn certify(&self, ideal: &Ideal, f: &Element) -> Result<Option<Verdict>, Undecided> {
        let played = self.texts(std::slice::from_ref(f));
        let Some(after) = self.quotient(played.clone())? else { return Ok(None) };
        let rank = general(&after).and_then(|case| case.rank);
        let Some(mut failing) = exceptions(&after, |case| case.winner == Winner::B && case.rank <= rank) else {
            return Ok(None);
        };
        let square = vec![self.polynomials.mul(f, f)];
        for multiples in self.pinning(ideal, f, &mut Effort(EFFORT)).into_iter().chain([square]) {
            let Some(larger) = self.quotient(self.texts(&multiples))? else { continue };
            if let Some(more) = exceptions(&larger, |case| case.rank > rank) {
                failing.extend(more);
                let argument = Argument::Move { after: after.into(), larger: larger.into() };
                return Ok(Some(Verdict {
                    played: played.into_iter().next(),
                    ..Verdict::new(Winner::A, argument, failing)
                }));
            }
        }
        Ok(None)
    }
}
