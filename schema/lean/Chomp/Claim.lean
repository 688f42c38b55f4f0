import Chomp.Algebra.Filtration
import Chomp.Game.Heap

/-! What a certificate can claim, and what each claim means. Nothing here refers to proofs. -/
namespace Chomp
attribute [local instance] Lean.Grind.Ring.intCast

/-- An integer times some parameters and some variables, each by index and with repetition. -/
structure Term where
  coefficient : Int
  parameters : List Nat
  word : List Nat
  deriving DecidableEq

abbrev Polynomial := List Term

structure Presentation where
  generators : Nat
  parameters : Nat
  relations : List Polynomial
  deriving DecidableEq

inductive Fields | every | infinite | closed
  deriving DecidableEq

/-- The polynomial, in the parameters alone, is zero or is not. -/
structure Condition where
  zero : Bool
  polynomial : Polynomial
  deriving DecidableEq

inductive Verdict
  | game (aWins : Bool) (rank : Nat) (hilbert : Option (List Nat)) (grundy : Option Nat)
  | zeroRing
  | nothing

structure RingClaim where
  ring : Presentation
  fields : Fields
  characteristic : Option Nat
  cases : List (List Condition × Verdict)

structure ReductionClaim where
  ring : Presentation
  fields : Fields
  rank : Nat
  move : Polynomial
  result : Presentation
  resultRank : Nat

structure ListedRing where
  ring : Presentation
  characteristic : Option Nat
  deriving DecidableEq

inductive ClassWinner | a | b | aExcept | undecided
  deriving DecidableEq

structure Class where
  hilbert : List Nat
  winner : ClassWinner
  rings : List ListedRing
  deriving DecidableEq

structure ClassificationClaim where
  rank : Nat
  classes : List Class

/-- The product of the `x i` for i in the list. -/
def product {R : Type} [CommRing R] (x : Nat → R) : List Nat → R
  | [] => 1
  | i :: is => x i * product x is

variable {K : Type} [Field K]

def Term.scalar (t : Nat → K) (term : Term) : K := term.coefficient * product t term.parameters

/-- The value at parameters t and variables x. -/
def Polynomial.value {R : Type} [CommRing R] [Algebra K R] (t : Nat → K) (x : Nat → R)
    (p : Polynomial) : R := sum p fun term => ι (term.scalar t) * product x term.word

/-- R is the presented ring, at parameters t. -/
def Presentation.Is (ring : Presentation) (t : Nat → K) (R : Type) [CommRing R] [Algebra K R] : Prop :=
  IsQuotient K R ring.generators fun x => ring.relations.map (Polynomial.value t x)

def Fields.Has (K : Type) [Field K] : Fields → Prop
  | .every => True
  | .infinite => Infinite K
  | .closed => AlgebraicallyClosed K

def HasCharacteristic (K : Type) [Field K] : Option Nat → Prop
  | none => True
  | some 0 => ∀ n : Int, n ≠ 0 → (n : K) ≠ 0
  | some p => ((p : Int) : K) = 0

def Condition.Holds (t : Nat → K) (c : Condition) : Prop :=
  sum c.polynomial (Term.scalar t) = 0 ↔ c.zero

/-- The Grundy value is the heap beside which the player to move loses. -/
def Verdict.Holds (R : Type) [CommRing R] [Algebra K R] : Verdict → Prop
  | .game aWins rank hilbert grundy =>
    (if aWins then AWins R else BWins R) ∧ HasRank K R rank ∧ (∀ h ∈ hilbert, HasHilbert R h) ∧
      ∀ v ∈ grundy, Outcome R false v
  | .zeroRing => (1 : R) = 0
  | .nothing => True

/-- Some case applies, and the verdict of every case that applies is true. -/
def RingClaim.Holds (claim : RingClaim) : Prop :=
  ∀ (K : Type) [Field K], claim.fields.Has K → HasCharacteristic K claim.characteristic → ∀ t : Nat → K,
    (∃ case ∈ claim.cases, ∀ c ∈ case.1, c.Holds t) ∧
    ∀ case ∈ claim.cases, (∀ c ∈ case.1, c.Holds t) →
      ∀ (R : Type) [CommRing R] [Algebra K R], claim.ring.Is t R → case.2.Holds R

def ReductionClaim.after (claim : ReductionClaim) : Presentation :=
  { claim.ring with relations := claim.ring.relations ++ [claim.move] }

/-- The move lowers the rank, and leaves a ring that is isomorphic to the result. -/
def ReductionClaim.Holds (claim : ReductionClaim) : Prop :=
  claim.resultRank < claim.rank ∧
  ∀ (K : Type) [Field K], claim.fields.Has K → ∀ (R : Type) [CommRing R] [Algebra K R],
    (claim.ring.Is (fun _ => 0) R → HasRank K R claim.rank) ∧
    (claim.after.Is (fun _ => 0) R → HasRank K R claim.resultRank ∧ claim.result.Is (fun _ => 0) R)

def ListedRing.Is (listed : ListedRing) (R : Type) [CommRing R] [Algebra K R] : Prop :=
  HasCharacteristic K listed.characteristic ∧ listed.ring.Is (fun _ => 0) R

/-- The listed rings are in the class, and B wins on them. The other members are as `winner` says. -/
def Class.Holds (K : Type) [Field K] (c : Class) : Prop :=
  ∀ (R : Type) [CommRing R] [Algebra K R],
    (∀ listed ∈ c.rings, listed.Is R → HasHilbert R c.hilbert ∧ BWins R) ∧
    (HasHilbert R c.hilbert →
      match c.winner with
      | .a => AWins R
      | .b => BWins R ∧ (c.rings = [] ∨ ∃ listed ∈ c.rings, listed.Is R)
      | .aExcept => AWins R ∨ ∃ listed ∈ c.rings, listed.Is R
      | .undecided => True)

/-- Every class is as stated, and A wins on each algebra up to the rank that is in none of them. -/
def ClassificationClaim.Holds (claim : ClassificationClaim) : Prop :=
  ∀ (K : Type) [Field K], AlgebraicallyClosed K → (∀ c ∈ claim.classes, c.Holds K) ∧
    ∀ (R : Type) [CommRing R] [Algebra K R] (n : Nat), 1 ≤ n → n ≤ claim.rank → HasRank K R n →
      AWins R ∨ ∃ c ∈ claim.classes, HasHilbert R c.hilbert

end Chomp
