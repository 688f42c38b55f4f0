//! The facts that the rules appeal to.

use std::fmt;

/// A fact that a verdict rests on and this checker does not prove. A certificate cannot name its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Assumption {
    /// Every local algebra is a member of a staircase family.
    StaircaseBasis,
    /// Only local algebras need to be looked at.
    LocalOrProduct,
    /// The list in [`paper`](crate::paper) is complete.
    PoonenClassification,
    /// A wins on a proper product.
    ProperProduct,
    /// A wins on a Gorenstein algebra that is no field.
    Stealing,
    /// The winner on a local ring with h₂ ≤ 2.
    ThinRings,
    /// B wins on `D[z]/(z²)`.
    DoubleLine,
    /// B wins on a plane curve with one place at infinity.
    OnePlaceAtInfinity,
}

impl Assumption {
    /// Whether `schema/lean` proves it, so that it need not be assumed.
    pub fn is_proved_in_lean(self) -> bool {
        matches!(self, Self::StaircaseBasis | Self::LocalOrProduct)
    }
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::StaircaseBasis => {
                "a local algebra of finite rank with residue field K has a basis of standard monomials (textbook)"
            }
            Self::LocalOrProduct => {
                "an algebra of finite rank over a closed field K is local with residue field K, \
                 or a proper product, on which A wins (textbook)"
            }
            Self::PoonenClassification => {
                "Poonen's classification: every local algebra of rank ≤ 6 over a closed field is one of the 53 listed"
            }
            Self::ProperProduct => "A wins on a proper product of Noetherian rings",
            Self::Stealing => "A wins on a Gorenstein algebra of finite rank that is no field, by stealing a strategy",
            Self::ThinRings => "B wins on a local ring with h₂ ≤ 2 exactly if h₁ is even and no later hᵢ is 1",
            Self::DoubleLine => "B wins on D[z]/(z²) if D is a principal ideal domain and no field",
            Self::OnePlaceAtInfinity => "a complete intersection is Gorenstein (textbook)",
        })
    }
}
