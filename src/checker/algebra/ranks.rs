//! The lemmas that decide a class from its Hilbert function alone. `schema/classes.md` proves them.

use super::lemma::Library;
use super::staircase::rank_of;
use crate::Assumption;
use crate::failure::{Checked, require};
use crate::format::{Fields, HilbertFunction, Outcome, ReachLemma, StealLemma};
use crate::limits::Meter;

/// dim mᵈ/mᵈ⁺¹
fn count(hilbert: &[usize], degree: usize) -> usize {
    hilbert.get(degree).copied().unwrap_or(0)
}

/// h₀, .., h_{d−1}, h_d − 1, without a last 0.
fn lowered(hilbert: &[usize], degree: usize) -> HilbertFunction {
    let last = Some(count(hilbert, degree).saturating_sub(1)).filter(|&last| last > 0);
    hilbert.iter().copied().take(degree).chain(last).collect()
}

/// Goes through the Hilbert functions that a move of order d can leave: it takes nothing below degree d, one in
/// degree d, and at most h₁ in degree d + 1.
fn for_each_quotient(h: &[usize], d: usize, meter: &Meter, mut check: impl FnMut(&[usize]) -> Checked) -> Checked {
    let mut starts = vec![lowered(h, d)];
    while let Some(k) = starts.pop() {
        let most = if k.len() > d { count(h, k.len()) } else { 0 };
        meter.charge((k.len() + 1) * (most + 1))?;
        starts.extend((1..=most).map(|next| [k.as_slice(), &[next]].concat()));
        if count(&k, d + 1) + count(h, 1) >= count(h, d + 1) {
            check(&k)?;
        }
    }
    Ok(())
}

impl<'a> Library<'a> {
    /// A winning move leaves a loss, so none of the classes on which A wins. If h₂ = 3 and it has rank 1, some
    /// other move has rank 3, and leaves (1, h₁ − 1).
    pub fn reach(&mut self, lemma: &'a ReachLemma, fields: Fields, meter: &Meter) -> Checked {
        let ReachLemma { hilbert: h, moves } = lemma;
        rank_of(h, meter)?;
        let full_rank = lowered(h, 1);
        let rank_3_wins = count(h, 2) == 3
            && fields >= Fields::Infinite
            && moves.contains(&full_rank)
            && self.has_cover(&full_rank, 0, Outcome::Loss);
        for d in 1..h.len() {
            for_each_quotient(h, d, meter, |k| {
                meter.charge(moves.len())?;
                let settled = moves.iter().any(|listed| listed == k)
                    || self.has_cover(k, 0, Outcome::Win)
                    || rank_3_wins && d == 1 && count(k, 2) == 2
                    || self.is_impossible(k, meter)?;
                require!(settled, "a move may leave a loss with Hilbert function {k:?}, which is not listed");
                Ok(())
            })?;
        }
        self.assumptions.insert(Assumption::RanksOfProducts);
        self.reaches.entry(h).or_default().push(moves);
        if moves.is_empty() {
            self.add_cover(h, 0, Outcome::Loss);
        }
        Ok(())
    }

    /// Some s of order d has s·m = mᵈ⁺¹. It wins, or else a reply that wins kills mᵈ⁻¹, and could have been played first.
    pub fn steal(&mut self, lemma: &'a StealLemma, meter: &Meter) -> Checked {
        let (h, d) = (&lemma.hilbert, lemma.degree);
        rank_of(h, meter)?;
        require!((1..h.len()).contains(&d), "{h:?} has no move of order {d}");
        require!(count(h, d + 1) <= 2, "{h:?} is above 2 in degree {}", d + 1);
        let k = lowered(h, d);
        let reaches = self.reaches.get(k.as_slice()).map(Vec::as_slice).unwrap_or_default();
        meter.charge(reaches.iter().map(|moves| 1 + moves.len()).sum())?;
        let is_stolen = reaches.iter().any(|moves| moves.iter().all(|left| left.len() < d));
        require!(
            is_stolen || self.has_cover(&k, 0, Outcome::Loss),
            "no lemma shows that {k:?} is a loss, or that a winning reply there kills the power {} of m",
            d - 1
        );
        self.assumptions.insert(Assumption::RanksOfProducts);
        self.add_cover(h, 0, Outcome::Win);
        Ok(())
    }

    pub fn has_reach(&self, hilbert: &[usize], moves: &[HilbertFunction]) -> bool {
        self.reaches.get(hilbert).is_some_and(|reaches| reaches.contains(&moves))
    }
}
