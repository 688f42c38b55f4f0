import Chomp.Algebra.Onto
import Chomp.Game.Heap

/-! Thin rings: local rings in which m² has two generators.

Some f in m has f·m = m², over any residue field. So f·mᵈ = mᵈ⁺¹ for d ≥ 1, which gives both Macaulay's
bound and Krull's intersection theorem in this case. -/
namespace Chomp
open Classical
variable {R : Type} [CommRing R] {gs m : List R} {a f : R} {n : Nat}

/-- Modulo (gs), multiplication by f maps mᵈ onto mᵈ⁺¹ for d ≥ 1. -/
def Shifts (m gs : List R) (f : R) : Prop :=
  InIdeal m f ∧ ∀ d x, InIdeal (power m (d + 2)) x → ∃ y, InIdeal (power m (d + 1)) y ∧ InIdeal gs (x - f * y)

theorem Shifts.of (mem : InIdeal m f) (onto : Inside (power m 2) (times [f] m ++ gs)) : Shifts m gs f := by
  have linear {xs J : List R} {x} (h : InIdeal xs x) (each : ∀ g ∈ xs, ∃ y, InIdeal J y ∧ InIdeal gs (g - f * y)) :
      ∃ y, InIdeal J y ∧ InIdeal gs (x - f * y) :=
    h.induction (P := fun x => ∃ y, InIdeal J y ∧ InIdeal gs (x - f * y)) ⟨0, .zero, InIdeal.zero.cast (by grind only)⟩
      fun g mem c _ ⟨y, own, rest⟩ => (each g mem).elim fun z k =>
        ⟨c * z + y, (k.1.mul c).add own, ((k.2.mul c).add rest).cast (by grind only)⟩
  refine ⟨mem, fun d => ?_⟩
  induction d with
  | zero =>
    refine fun x h => linear (h.trans onto) (List.forall_mem_append.2 ⟨?_, fun g mem => ?_⟩)
    · simpa [times] using fun y mem => ⟨y, .of mem, InIdeal.zero.cast (by grind only)⟩
    · exact ⟨0, .zero, (InIdeal.of mem).cast (by grind only)⟩
  | succ d ih =>
    exact fun x h => linear h <| List.forall_mem_flatMap.2 fun g hg => List.forall_mem_map.2 fun w hw =>
      (ih w (.of hw)).elim fun y k => ⟨g * y, (InIdeal.of hg).times k.1, (k.2.mul g).cast (by grind only)⟩

theorem Local.exists_shifts (loc : Local m gs) (thin : Generated (power m 2) gs 2) : ∃ f, Shifts m gs f :=
  (loc.exists_onto thin).imp fun _ h => .of h.1.of_power h.2

namespace Shifts
variable (h : Shifts m gs f)
include h

/-- The Hilbert function does not rise. -/
theorem generated (thin : Generated (power m 2) gs n) (d : Nat) : Generated (power m (d + 2)) gs n := by
  induction d with
  | zero => exact thin
  | succ d ih =>
    obtain ⟨xs, le, own, spans⟩ := ih
    refine ⟨xs.map (f * ·), by simpa, List.forall_mem_map.2 fun x mem => h.1.times (own x mem), fun x mem => ?_⟩
    obtain ⟨y, hy, rest⟩ := h.2 (d + 1) x (.of mem)
    refine (rest.right.add ((hy.trans spans).scale (a := f) (List.forall_mem_append.2 ⟨fun g mem => ?_, fun g mem => ?_⟩))).cast
      (by grind only)
    · exact (InIdeal.of (List.mem_map_of_mem mem)).left
    · exact (InIdeal.of mem).right.mul f

/-- An element that is not zero has an order. -/
theorem order (noetherian : Noetherian R) (loc : Local m gs) (legal : ¬InIdeal gs a) :
    ∃ d, InIdeal (power m d ++ gs) a ∧ ¬InIdeal (power m (d + 1) ++ gs) a := by
  refine byContradiction fun no => legal ?_
  have deep (d) : InIdeal (power m d ++ gs) a := by
    induction d with
    | zero => exact (InIdeal.power_zero a).left
    | succ d ih => exact byContradiction fun n => no ⟨d, ih, n⟩
  have divides (d) : ∀ x, InIdeal (power m (d + 1)) x → ∃ y, InIdeal gs (x - f ^ d * y) := by
    induction d with
    | zero => exact fun x _ => ⟨x, InIdeal.zero.cast (by grind only)⟩
    | succ d ih =>
      intro x hx
      obtain ⟨y, hy, first⟩ := h.2 d x hx
      obtain ⟨z, second⟩ := ih y hy
      exact ⟨z, (first.add (second.mul f)).cast (by rw [Lean.Grind.Semiring.pow_succ]; generalize f ^ d = u; grind only)⟩
  obtain ⟨c, kills⟩ := noetherian.krull (gs := gs) (a := a) (f := f) fun d => (deep (d + 1)).split.elim fun x k =>
    (divides d x k.1).imp fun _ rest => (k.2.add rest).cast (by generalize f ^ d = u; grind only)
  exact loc.cancel_one_sub (h.1.mul c) kills
end Shifts

/-- No hᵢ with i ≥ 2 is 1. -/
def NeverOne (m gs : List R) : Prop := ∀ d, Generated (power m (d + 2)) gs 1 → Inside (power m (d + 2)) gs

/-- If some hᵢ with i ≥ 2 is 1, the generator of the first such power leaves none. -/
theorem Local.exists_cutting (loc : Local m gs) (one : ¬NeverOne m gs) :
    ∃ a, InIdeal (power m 2) a ∧ ¬InIdeal gs a ∧ NeverOne m (a :: gs) := by
  refine byContradiction fun no => one fun d => ?_
  induction d using Nat.strongRecOn with | ind d lower =>
  rintro ⟨_ | ⟨a, _ | _⟩, le, own, spans⟩
  · exact spans
  · have own := own a (.head _)
    refine spans.trans (.cons (byContradiction fun legal => no ⟨a, own.trans (.power (by omega)), legal, fun e h => ?_⟩) .refl)
    by_cases lt : e < d
    · exact (lower e lt (h.deep loc (own.trans (.power (d := e + 3) (by omega))))).subset
    · exact (Inside.power (by omega)).trans spans
  · simp at le

/-- The thin-ring theorem, from any position. -/
theorem Local.thin (noetherian : Noetherian R) (loc : Local m gs) (inside : Inside gs m)
    (thin : Generated (power m 2) gs 2) (least : Least m gs n) :
    (n % 2 = 0 ∧ NeverOne m gs → Play false gs 0) ∧ (¬(n % 2 = 0 ∧ NeverOne m gs) → Play true gs 0) := by
  induction gs using noetherian.induct generalizing n with | step gs ih =>
  have after {a n} (legal : ¬InIdeal gs a) (mem : InIdeal m a) :=
    ih a legal (n := n) loc.mono (.cons mem inside) thin.cons
  have square : power m 2 = times m m := by rw [power_succ, power_one]
  refine ⟨fun ⟨even, never⟩ => .all (fun h => loc.proper (h.trans inside)) (fun a legal => ?_) nofun, fun no => ?_⟩
  · obtain ⟨f, shifts⟩ := loc.exists_shifts thin
    obtain ⟨d, mem, shallow⟩ := shifts.order noetherian loc legal
    obtain ⟨b, mem, same⟩ := mem.split
    replace shallow : ¬InIdeal (power m (d + 1) ++ gs) b := fun h => shallow ((h.add same.right).cast (by grind only))
    have legal : ¬InIdeal gs b := mt .right shallow
    refine Play.congr (hs := b :: gs) ?_ (Inside.same (.cons ⟨1, same.cast (by grind only)⟩ Inside.refl.subset)
      (.cons ⟨1, (same.mul (-1)).cast (by grind only)⟩ Inside.refl.subset))
    match d with
    | 0 => exact .whole (loc.unit b fun h => shallow (by rw [power_one]; exact h.left))
    | 1 =>
      obtain ⟨positive, least⟩ := least.exchange loc mem.of_power (square ▸ shallow)
      exact (after legal mem.of_power least).2 (by omega)
    | d + 2 =>
      refine (after legal mem.of_power (least.deep loc (square ▸ mem.trans (.power (by omega))))).2 fun h => ?_
      have principal := Generated.zero.2 (h.2 d ((shifts.generated thin d).exchange loc mem shallow))
      exact legal (mem.trans (never d (principal.uncons mem)))
  by_cases even : n % 2 = 0
  · obtain ⟨a, mem, legal, never⟩ := loc.exists_cutting fun h => no ⟨even, h⟩
    exact .move a legal ((after legal mem.of_power (least.deep loc (square ▸ mem))).1 ⟨even, never⟩)
  · obtain ⟨a, mem, shallow, flat⟩ := loc.exists_clearing (loc.exists_onto thin) fun h => by
      have := (least 0).2 (Generated.zero.2 (power_one m ▸ h)); omega
    have legal : ¬InIdeal gs a := mt .right shallow
    exact .move a legal ((after legal mem.of_power (least.exchange loc mem.of_power (square ▸ shallow)).2).1
      ⟨by omega, fun d _ => (Inside.power (by omega)).trans flat⟩)

/-- The thin-ring theorem, by the Hilbert function. -/
theorem Local.thin_outcome (noetherian : Noetherian R) (loc : Local m []) {h : Nat → Nat}
    (hilbert : ∀ d, Least (power m d) [] (h d)) (thin : h 2 ≤ 2) :
    Outcome R (¬(h 1 % 2 = 0 ∧ ∀ d ≥ 2, h d ≠ 1)) 0 := by
  have never : NeverOne m [] ↔ ∀ d ≥ 2, h d ≠ 1 := by
    simp only [NeverOne, ← Generated.zero, ← hilbert _ _]
    exact ⟨fun all d le => by have := all (d - 2); rw [Nat.sub_add_cancel le] at this; omega,
      fun all d => by have := all (d + 2); omega⟩
  have := loc.thin noetherian nofun ((hilbert 2 2).1 thin) (power_one m ▸ hilbert 1)
  rw [never] at this
  by_cases lost : h 1 % 2 = 0 ∧ ∀ d ≥ 2, h d ≠ 1
  · rw [decide_eq_false (not_not_intro lost)]; exact this.1 lost
  · rw [decide_eq_true lost]; exact this.2 lost

theorem thinTheorem : ThinTheorem := by
  intro R _ m h noetherian units hilbert thin
  have outcome := Local.thin_outcome noetherian
    ⟨fun one => (units 1).1 one .head, fun x n => not_not.1 (mt (units x).2 n)⟩ (fun d => (hilbert d).least) thin
  by_cases lost : h 1 % 2 = 0 ∧ ∀ d ≥ 2, h d ≠ 1
  · rw [decide_eq_false (not_not_intro lost)] at outcome
    exact ⟨iff_of_true outcome.bWins lost, win_lose_exclusive, absurd outcome.bWins⟩
  · rw [decide_eq_true lost] at outcome
    exact ⟨iff_of_false (win_lose_exclusive outcome.aWins) lost, win_lose_exclusive, fun _ => outcome.aWins⟩

end Chomp
