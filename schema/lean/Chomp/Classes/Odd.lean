import Chomp.Classes.OneCubic
import Chomp.Classes.Triangle

/-! The classes on which A wins by the lemma `odd`. -/
namespace Chomp
open Forms
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] {h : List Nat}

/-- The rows of the table in `schema/classes.md`. -/
def OddClass (h : Nat → Nat) : Prop :=
  (h 1 % 2 = 1 ∧ h 2 = 4 ∧ h 3 = 0) ∨
  (h 1 % 2 = 0 ∧ h 2 = 3 ∧ h 3 = 3 ∧ h 4 = 0) ∨
  (h 1 = 4 ∧ h 2 % 2 = 1 ∧ h 3 ≤ 2) ∨
  (h 1 = 4 ∧ h 2 = 4 ∧ h 3 = 1) ∨
  (h 1 = 3 ∧ h 2 = 6 ∧ h 3 % 2 = 1 ∧ h 4 ≤ 2)
  deriving Decidable

theorem HasHilbert.odd (hilbert : HasHilbert R h) (closed : AlgebraicallyClosed K) (one : h.getD 0 0 = 1)
    (row : OddClass (h.getD · 0)) : Outcome R true 0 := by
  obtain ⟨_, counts⟩ := hilbert.counts one
  simp only [← counts] at row
  refine wins_of_not_lost ?_
  obtain ⟨odd, four, last⟩ | ⟨even, two, three, last⟩ | ⟨four, odd, thin⟩ | ⟨first, second, one⟩ | ⟨three, six, odd, thin⟩ := row
  · exact Flat.odd_four ⟨nofun, rfl, four, count_zero.1 last⟩ closed odd
  · exact Short.three_products ⟨nofun, rfl, two, count_zero.1 last⟩ closed even three
  · exact general_quadric closed nofun four odd thin
  · exact one_cubic closed nofun first second one
  · exact general_cubic closed nofun three six odd thin

end Chomp
