import Chomp.Checker.Cover

/-! What a claim about a class means. Only `GeneralWinner` refers to the checker, for the last staircase family. -/
namespace Chomp
variable (K : Type) [Field K]

/-- Its monomials differ and one has the coefficient ±1, so it is not the zero polynomial in any characteristic. -/
def Poly.isMonicSomewhere (p : Poly) : Bool :=
  p.any (·.2.natAbs = 1) && p.all (fun x => decide (x.1.Pairwise (· ≥ ·))) && decide (p.map (·.1)).Nodup

/-- The members of the last family have this winner wherever some polynomials, none of them zero, do not vanish. -/
def GeneralWinner (h : List Nat) (aWins : Bool) : Prop :=
  ∃ s ∈ (staircases h).getLast?, ∃ ps : List Poly, (∀ p ∈ ps, p.isMonicSomewhere) ∧
    ∀ (R : Type) [CommRing R] [Algebra K R] (t : Nat → K) (b : Nat → R), (family s).Holds t b →
      (∀ p ∈ ps, Poly.eval t p ≠ 0) → if aWins then AWins R else BWins R

structure Both.Holds (h : List Nat) (both : Both) : Prop where
  moves : ∀ (R : Type) [CommRing R] [Algebra K R], HasHilbert R h →
    (AWins R ↔ ∃ f : R, f ≠ 0 ∧ BWins (Mod f) ∧ ∃ k ∈ both.moves, HasHilbert (Mod f) k)
  a : ∀ (R : Type) [CommRing R] [Algebra K R], both.a.Is R → HasHilbert R h ∧ AWins R
  b : ∀ (R : Type) [CommRing R] [Algebra K R], both.b.Is R → HasHilbert R h ∧ BWins R
  general : ∀ aWins ∈ both.general, GeneralWinner K h aWins

/-- The listed rings are in the class, and B wins on them. The other members are as `winner` says. -/
structure Class.Holds (c : Class) : Prop where
  rings : ∀ (R : Type) [CommRing R] [Algebra K R], ∀ listed ∈ c.rings, listed.Is R → HasHilbert R c.hilbert ∧ BWins R
  winner : ∀ (R : Type) [CommRing R] [Algebra K R], HasHilbert R c.hilbert →
    match c.winner with
    | .a => AWins R
    | .b => BWins R ∧ (c.rings = [] ∨ ∃ listed ∈ c.rings, listed.Is R)
    | .aExcept => AWins R ∨ ∃ listed ∈ c.rings, listed.Is R
    | .both | .undecided => True
  both : ∀ both ∈ c.both, both.Holds K c.hilbert

/-- The class and its quotients are as stated. Each class that their moves name is a quotient, or B wins on all of it. -/
def ClassClaim.HoldsOver (claim : ClassClaim) : Prop :=
  ∀ c ∈ claim.statement :: claim.quotients, c.Holds K ∧ ∀ both ∈ c.both, ∀ k ∈ both.moves,
    (∃ q ∈ claim.quotients, q.hilbert = k) ∨ ∀ (R : Type) [CommRing R] [Algebra K R], HasHilbert R k → BWins R

def ClassClaim.Holds (claim : ClassClaim) : Prop := ∀ (K : Type) [Field K], claim.fields.Has K → claim.HoldsOver K

/-- Every class is as stated, and A wins on each algebra up to the rank that is in none of them. -/
def ClassificationClaim.Holds (claim : ClassificationClaim) : Prop :=
  ∀ (K : Type) [Field K], AlgebraicallyClosed K → (∀ c ∈ claim.classes, c.Holds K) ∧
    ∀ (R : Type) [CommRing R] [Algebra K R] (n : Nat), 1 ≤ n → n ≤ claim.rank → HasRank K R n →
      AWins R ∨ ∃ c ∈ claim.classes, HasHilbert R c.hilbert

end Chomp
