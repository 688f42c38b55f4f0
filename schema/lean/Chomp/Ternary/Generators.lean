import Chomp.Algebra.Counts

/-! Three generators of m, changes of them, and the elements that kill a power of m. -/
namespace Chomp
open Lean.Grind Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] {gs m J : List R} {x y z g r u v : R} {n : Nat}

/-- u·mⁿ lies in the ideal (J). -/
def Kills (m J : List R) (n : Nat) (u : R) : Prop := ∀ w, InIdeal (power m n) w → InIdeal J (u * w)

namespace Kills

theorem cast (h : Kills m J n u) (e : u = v := by grind only) : Kills m J n v := e ▸ h

theorem zero (mem : InIdeal J u) : Kills m J 0 u := fun w _ => (mem.mul w).cast (CommSemiring.mul_comm ..)

theorem mul (h : Kills m J (n + 1) u) (mem : InIdeal m r) : Kills m J n (u * r) :=
  fun _ own => (h _ (mem.times own)).cast (Semiring.mul_assoc ..).symm

theorem succ (each : ∀ r, InIdeal m r → Kills m J n (u * r)) : Kills m J (n + 1) u := fun _ mem =>
  InIdeal.scale mem <| List.forall_mem_flatMap.2 fun r hr => List.forall_mem_map.2 fun w hw =>
    (each r (.of hr) w (.of hw)).cast (Semiring.mul_assoc ..)

theorem inside (h : Kills m J n 1) : Inside (power m n) J := fun w mem => (h w (.of mem)).cast (Semiring.one_mul w)
end Kills

/-- Modulo (gs), m = (x, y, z). -/
structure Generators (m gs : List R) (x y z : R) : Prop where
  first : InIdeal m x
  second : InIdeal m y
  third : InIdeal m z
  spans : Inside m (x :: y :: z :: gs)

theorem Generated.generators (three : Generated m gs 3) : ∃ x y z, Generators m gs x y z :=
  match three with
  | ⟨[], _, _, spans⟩ => ⟨0, 0, 0, .zero, .zero, .zero, spans.subset⟩
  | ⟨[x], _, own, spans⟩ => ⟨x, 0, 0, own x (.head _), .zero, .zero, spans.subset⟩
  | ⟨[x, y], _, own, spans⟩ => ⟨x, y, 0, own x (.head _), own y (by simp), .zero, spans.subset⟩
  | ⟨[x, y, z], _, own, spans⟩ => ⟨x, y, z, own x (.head _), own y (by simp), own z (by simp), spans⟩

namespace Generators
variable (h : Generators m gs x y z)
include h

theorem mono (sub : ∀ g ∈ gs, g ∈ J := by among) : Generators m J x y z :=
  { h with spans := h.spans.subset (by simp +contextual [or_imp, sub]) }

theorem swap : Generators m gs y x z := ⟨h.second, h.first, h.third, h.spans.subset⟩

theorem rotate : Generators m gs y z x := ⟨h.second, h.third, h.first, h.spans.subset⟩

theorem flip : Generators m gs x z y := h.swap.rotate

/-- The third generator may change by a multiple of the first. -/
theorem shear (a : R) : Generators m gs x y (z - a * x) :=
  ⟨h.first, h.second, h.third.sub (h.first.mul a), h.spans.trans <|
    .cons .head <| .cons InIdeal.head.tail <| .cons ⟨a, 0, 1, InIdeal.zero.cast (by grind only)⟩ Inside.refl.subset⟩

/-- Any non-zero linear form in two of them can be the third. -/
theorem replace {a b : K} (nonzero : a ≠ 0 ∨ b ≠ 0) : ∃ p, Generators m gs p z (ι a * x + ι b * y) := by
  have lead {x y : R} {a b : K} (h : Generators m gs x y z) (nonzero : a ≠ 0) : Generators m gs y z (ι a * x + ι b * y) :=
    ⟨h.second, h.third, (h.first.mul _).add (h.second.mul _), h.spans.trans <|
      .cons ⟨-ι a⁻¹ * ι b, 0, ι a⁻¹, InIdeal.zero.cast (by have := ι_inv (R := R) nonzero; grind only)⟩ Inside.refl.subset⟩
  exact nonzero.elim (fun nz => ⟨y, lead h nz⟩) fun nz => ⟨x, Semiring.add_comm (ι a * x) _ ▸ lead h.swap nz⟩

theorem multiples (hx : InIdeal gs (x * g)) (hy : InIdeal gs (y * g)) (hz : InIdeal gs (z * g)) (mem : InIdeal m r) :
    InIdeal gs (r * g) :=
  (mem.trans h.spans).elim fun a ⟨b, c, rest⟩ =>
    ((((hx.mul a).add (hy.mul b)).add (hz.mul c)).add (rest.mul g)).cast (by grind only)

theorem image (hx : InIdeal gs (x * g)) (hy : InIdeal gs (y * g)) (hz : InIdeal gs (z * g)) : Inside (times [g] m) gs :=
  .times <| List.forall_mem_singleton.2 fun _ mem => (h.multiples hx hy hz (.of mem)).cast (CommSemiring.mul_comm ..)

/-- If g·m is not zero, the first generator can be one that shows it. -/
theorem lead (mem : InIdeal m r) (alive : ¬InIdeal gs (r * g)) : ∃ x y z, Generators m gs x y z ∧ ¬InIdeal gs (x * g) :=
  byContradiction fun no =>
    have dead {x y z} (h : Generators m gs x y z) : InIdeal gs (x * g) := byContradiction fun alive => no ⟨x, y, z, h, alive⟩
    alive (h.multiples (dead h) (dead h.rotate) (dead h.rotate.rotate) mem)

theorem kills (hx : Kills m gs n (u * x)) (hy : Kills m gs n (u * y)) (hz : Kills m gs n (u * z)) : Kills m gs (n + 1) u :=
  .succ fun _ mem w own => (h.multiples (g := u * w) ((hx w own).cast (by grind only)) ((hy w own).cast (by grind only))
    ((hz w own).cast (by grind only)) mem).cast (by grind only)

/-- Every monomial but a power of x has the factor y or z. -/
theorem kills_power (hx : InIdeal gs (u * x ^ (n + 1))) (hy : Kills m gs n (u * y)) (hz : Kills m gs n (u * z)) :
    Kills m gs (n + 1) u := by
  induction n generalizing u with
  | zero => exact h.kills (.zero (hx.cast (by grind only))) hy hz
  | succ n ih =>
    refine h.kills (ih (hx.cast ?_) (hy.mul h.first).cast (hz.mul h.first).cast) hy hz
    rw [Semiring.pow_succ]; generalize x ^ (n + 1) = v; grind only
end Generators

end Chomp
