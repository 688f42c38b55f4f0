//! Thin rings: a local ring with h₂ ≤ 2 is a loss exactly if h₁ is even and no hᵢ with i ≥ 2 is 1.

use crate::prelude::*;

assumption! { ThinRings, 6, in_lean = true, "B wins on a Noetherian local ring with h₂ ≤ 2 exactly if h₁ is even and \
no later hᵢ is 1" }

/// The outcome of every local ring with this Hilbert function.
pub fn outcome(hilbert: &[usize]) -> Checked<Outcome> {
    require!(hilbert.first() == Some(&1) && !hilbert.contains(&0), "{hilbert:?} is not a Hilbert function");
    let h = |degree: usize| hilbert.get(degree).copied().unwrap_or(0);
    require!(h(2) <= 2, "{hilbert:?} is not thin: it is above 2 in degree 2");
    let is_loss = h(1) % 2 == 0 && hilbert.iter().skip(2).all(|&count| count != 1);
    Ok(if is_loss { Outcome::Loss } else { Outcome::Win })
}
