//! Classes on which A wins over a closed field, because of one odd count. `schema/classes.md` has the proofs.

use crate::prelude::*;

file_types! {
    /// A wins on every local algebra with this Hilbert function, by an [`OddTheorem`].
    pub struct OddLemma {
        pub hilbert: HilbertFunction,
    }
}

assumption! { GeneralQuadric, 30, in_lean = true, "over a closed field, A wins on a local algebra with Hilbert \
function (1,4,r,s,…) if r is odd and s ≤ 2" }

assumption! { FourProducts, 31, in_lean = true, "over a closed field, A wins on a local algebra with Hilbert function \
(1,n,4) if n is odd" }

assumption! { OneCubic, 32, in_lean = true, "over a closed field, A wins on a local algebra whose Hilbert function \
begins (1,4,4,1)" }

assumption! { GeneralCubic, 33, in_lean = true, "over a closed field, A wins on a local algebra with Hilbert function \
(1,3,6,r,s,…) if r is odd and s ≤ 2" }

assumption! { ThreeProducts, 34, in_lean = true, "over a closed field, A wins on a local algebra with Hilbert \
function (1,n,3,3) if n is even" }

/// Each is the assumption of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OddTheorem {
    GeneralQuadric,
    FourProducts,
    OneCubic,
    GeneralCubic,
    ThreeProducts,
}

impl OddTheorem {
    /// The one that is about this Hilbert function.
    pub fn about(hilbert: &[usize]) -> Option<Self> {
        // Then a general move of the order before kills all that follows.
        let is_narrow = |later: &[usize]| later.first().is_none_or(|&s| s <= 2);
        match hilbert {
            [1, 4, r, later @ ..] if r.is_odd() && is_narrow(later) => Some(Self::GeneralQuadric),
            [1, n, 4] if n.is_odd() => Some(Self::FourProducts),
            [1, 4, 4, 1, ..] => Some(Self::OneCubic),
            [1, 3, 6, r, later @ ..] if r.is_odd() && is_narrow(later) => Some(Self::GeneralCubic),
            [1, n, 3, 3] if n.is_even() => Some(Self::ThreeProducts),
            _ => None,
        }
    }
}

impl OddLemma {
    /// Returns what the lemma rests on.
    pub(super) fn check(&self, walk: &Walk) -> Checked<Assumption> {
        rank_of(&self.hilbert, walk.meter)?;
        require!(walk.fields == Fields::Closed, "the theorems on odd counts need a closed field");
        match OddTheorem::about(&self.hilbert) {
            Some(OddTheorem::GeneralQuadric) => Ok(Assumption::GeneralQuadric),
            Some(OddTheorem::FourProducts) => Ok(Assumption::FourProducts),
            Some(OddTheorem::OneCubic) => Ok(Assumption::OneCubic),
            Some(OddTheorem::GeneralCubic) => Ok(Assumption::GeneralCubic),
            Some(OddTheorem::ThreeProducts) => Ok(Assumption::ThreeProducts),
            None => reject!("no theorem on odd counts is about {:?}", self.hilbert),
        }
    }
}
