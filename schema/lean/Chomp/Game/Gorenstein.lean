import Chomp.Algebra.Duality
import Chomp.Game.Noetherian

/-! A wins on a Gorenstein algebra of finite rank that is no field. It need not be local. -/
namespace Chomp
open Lean.Grind Classical
variable {α K R : Type} [Field K] [CommRing R] [Algebra K R] {b : α → R} {l : List α}

theorem Noetherian.idempotent (noetherian : Noetherian R) {e : R} (idempotent : e * e = e) (n0 : e ≠ 0) (n1 : e ≠ 1) :
    Outcome R true 0 :=
  noetherian.product (e := e) (show _ = _ by grind only) n0 fun (z : _ = _) => n1 (by grind only)

/-- Every element but 0 has a multiple other than 0 that all nilpotent elements kill. -/
theorem Noetherian.exists_socle (noetherian : Noetherian R) {x : R} (nz : x ≠ 0) :
    ∃ c, c * x ≠ 0 ∧ ∀ (a : R) (k : Nat), a ^ k = 0 → a * (c * x) = 0 := by
  suffices ∀ gs : List R, ∀ c, c * x ≠ 0 → (∀ g ∈ gs, g * (c * x) = 0) → _ from this [] 1 (by grind only) nofun
  intro gs
  induction gs using noetherian.induct with | step gs ih =>
  refine fun c nz kills => byContradiction fun no => no ⟨c, nz, fun a k nilpotent => byContradiction fun moved => ?_⟩
  have legal : ¬InIdeal gs a := fun h => moved <|
    h.induction (P := (· * (c * x) = 0)) (Semiring.zero_mul _) fun g mem _ _ _ => by have := kills g mem; grind only
  have alive (j : Nat) : a ^ j * c * x ≠ 0 := by
    induction j with
    | zero => rwa [Semiring.pow_zero, Semiring.one_mul]
    | succ j last =>
      rw [Semiring.pow_succ]
      generalize a ^ j = u at last
      exact fun z => no <| ih a legal _ last <| List.forall_mem_cons.2
        ⟨by rw [← z]; grind only, fun g mem => by have := kills g mem; clear z; grind only⟩
  exact alive k (by rw [nilpotent, Semiring.zero_mul, Semiring.zero_mul])

/-- The ring is a proper product, or its socle lies in every non-zero ideal. -/
theorem Frobenius.wins {form : R → K} (h : Frobenius form) (nodup : l.Nodup) (spans : ∀ x, Span b (· ∈ l) x)
    {u : R} (nz : u ≠ 0) (nonunit : ∀ c, c * u ≠ 1) : Outcome R true 0 := by
  have noetherian := noetherian_of_spans spans
  refine byContradiction fun no => ?_
  have connected (e : R) (idem : e * e = e) : e = 0 ∨ e = 1 :=
    or_iff_not_imp_left.2 fun n0 => byContradiction fun n1 => no (noetherian.idempotent idem n0 n1)
  obtain ⟨c, legal, socle⟩ := noetherian.exists_socle nz
  refine no <| noetherian.steal (s := c * u) legal (fun ⟨d, (e : _ = _)⟩ => nonunit (d * c) (by grind only))
    fun a (na : a ≠ 0) => h.double_annihilator nodup spans fun y kills => ?_
  obtain ⟨n, _, some, relation⟩ := exists_relation spans y
  rcases nilpotent_or_unit connected some 0 (by rw [relation, Semiring.mul_zero]) with ⟨k, z⟩ | ⟨v, unit⟩
  · exact socle y k z
  · exact absurd (by rw [← Semiring.one_mul a, ← unit, Semiring.mul_assoc, kills, Semiring.mul_zero]) na

end Chomp
