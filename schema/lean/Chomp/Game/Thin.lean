import Chomp.Game.Even

/-! Thin rings: local rings in which m² has two generators.

Some f in m has f·m = m², over any residue field. The counts do not rise from degree 2 on, so an odd one there is 1. -/
namespace Chomp
open Classical
variable {R : Type} [CommRing R] {gs m : List R}

/-- The thin-ring theorem, from any position. -/
theorem Local.thin (noetherian : Noetherian R) (loc : Local m gs) (inside : Inside gs m) {h : Nat → Nat}
    (hilbert : ∀ d, Least (power m d) gs (h d)) (thin : h 2 ≤ 2) : Play (¬(h 1 % 2 = 0 ∧ ∀ d ≥ 2, h d ≠ 1)) gs 0 := by
  have square := (hilbert 2 2).1 thin
  obtain ⟨f, mem, onto⟩ := loc.exists_onto square
  have shifts := Shifts.of mem.of_power onto
  have small (d) (le : 2 ≤ d) : h d ≤ 2 := (hilbert d 2).2 (Nat.sub_add_cancel le ▸ shifts.generated square (d - 2))
  refine cast (congrArg (Play · gs 0) (decide_eq_decide.2 (not_congr ?_))) (shifts.outcome noetherian loc inside)
  simp only [EvenFrom, (hilbert _).hilbertAt]
  exact ⟨fun even => ⟨even 1 (Nat.le_refl 1), fun d le => by have := even d; omega⟩,
    fun ⟨even, never⟩ d le => if one : d = 1 then one ▸ even else by have := never d; have := small d; omega⟩

theorem Local.thin_outcome (noetherian : Noetherian R) (loc : Local m []) {h : Nat → Nat}
    (hilbert : ∀ d, Least (power m d) [] (h d)) (thin : h 2 ≤ 2) : Outcome R (¬(h 1 % 2 = 0 ∧ ∀ d ≥ 2, h d ≠ 1)) 0 :=
  loc.thin noetherian nofun hilbert thin

theorem thinTheorem : ThinTheorem := fun _ _ _ _ noetherian units hilbert thin =>
  (Local.thin_outcome noetherian (.of_units units) (fun d => (hilbert d).least) thin).winner

end Chomp
