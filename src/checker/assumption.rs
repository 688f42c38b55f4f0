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
    /// The Grundy value of `K[x]/(F)`.
    PrincipalRings,
    /// Irreducibility over a finite field.
    BenOr,
    /// Irreducibility over the rationals.
    HenselLifting,
    /// The number of real roots.
    Sturm,
    /// A ring is an algebra over a field that it contains.
    Subfield,
    /// The signature of the trace form of a real local algebra.
    RealTraceForm,
    /// The Hilbert functions that a move leaves, and the ranks that multiplication must have.
    RanksOfProducts,
    /// B wins on `D[z]/(z²)`.
    DoubleLine,
    /// B wins on the curves with one place at infinity that the rule `curve` takes.
    OnePlaceAtInfinity,
    /// B wins on the germ of a curve with one branch.
    OneBranch,
    /// A singular complete intersection has no 1 in its Hilbert function.
    SingularCurve,
    /// The winner on a plane germ, and how blow-ups show whether it is irreducible.
    PlaneGerm,
    /// Gale's stealing argument on a board.
    GreatestSquare,
    /// Bouton's theorem, on the arms of a hook.
    Hooks,
    /// The losing positions with two rows.
    TwoRows,
    /// The winning first moves on n × n and ω × ω.
    SquareBoards,
    /// Each game of a sum equals a Nim heap, in normal and in misère play.
    NimHeaps,
    /// The structure of a finite ring.
    FiniteRings,
}

impl Assumption {
    /// Whether `schema/lean` proves it, so that it need not be assumed. `docs/lean.md` names each theorem.
    pub fn is_proved_in_lean(self) -> bool {
        matches!(
            self,
            Self::StaircaseBasis
                | Self::LocalOrProduct
                | Self::ProperProduct
                | Self::Stealing
                | Self::ThinRings
                | Self::PrincipalRings
                | Self::RanksOfProducts
                | Self::DoubleLine
                | Self::OnePlaceAtInfinity
        )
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
            Self::ThinRings => "B wins on a Noetherian local ring with h₂ ≤ 2 exactly if h₁ is even and no later hᵢ is 1",
            Self::PrincipalRings => "K[x]/(F) has the Grundy value n − 1 if F has n irreducible factors",
            Self::BenOr => "over GF(q), x^(q^d) − x is a multiple of each irreducible polynomial of degree d (textbook)",
            Self::HenselLifting => {
                "a rational factor is a product of p-adic ones, which Hensel's lemma gives from those modulo p (textbook)"
            }
            Self::Sturm => "Sturm's sequence counts the real roots of a polynomial (textbook)",
            Self::Subfield => "an algebra that contains a larger field is an algebra over it, with the same ideals",
            Self::RealTraceForm => {
                "A wins on a real algebra whose trace form is positive on a plane, as it is a proper product"
            }
            Self::RanksOfProducts => {
                "in a local algebra with maximal ideal m, if two elements generate mᵈ⁺¹ then it is s·m for some s in \
                 mᵈ; over an infinite field so is m² with three generators, if f·m spans a line in m²/m³ for some f in m"
            }
            Self::DoubleLine => "B wins on D[z]/(z²) if D is a principal ideal domain and no field",
            Self::OnePlaceAtInfinity => {
                "over a closed field, B wins on a curve with one place at infinity of this form: its variables have \
                 coprime weights above 1, and each y but the first has one equation yᵃ = c·M + lighter terms, with c ≠ 0, \
                 M a monomial in the earlier ones, and a least such that the gcd of their weights divides that of yᵃ"
            }
            Self::OneBranch => "a complete intersection is Gorenstein (textbook)",
            Self::FiniteRings => {
                "a finite ring is a product of local ones, and is a field if x ↦ xᵖ is a linear bijection that fixes \
                 only the prime field (textbook)"
            }
            Self::SingularCurve => "a complete intersection of multiplicity 1 is regular (textbook)",
            Self::GreatestSquare => {
                "A wins on a board with a greatest square other than the poisoned one, by stealing a strategy (Gale)"
            }
            Self::Hooks => "a hook is Nim on its arms, where B wins exactly if their Nim sum is 0 (Bouton)",
            Self::TwoRows => "on two rows B wins exactly if their lengths are n + 1 and n, or both are ω",
            Self::SquareBoards => {
                "on n × n only (2,2) wins, by keeping the arms equal; on ω × ω so do (1,3) and (3,1), and no other move"
            }
            Self::NimHeaps => {
                "a game of Grundy value g equals the Nim heap g + 1 in normal and in misère play, \
                 and Bouton's rules decide Nim (textbook)"
            }
            Self::PlaneGerm => {
                "K[[x,y]] is factorial, with Weierstrass preparation and Hensel's lemma, and a complete intersection \
                 is Gorenstein (textbook)"
            }
        })
    }
}
