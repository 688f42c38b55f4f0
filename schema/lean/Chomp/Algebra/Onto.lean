import Chomp.Algebra.Nakayama

/-! If mᵈ⁺¹ has two generators, then s·m = mᵈ⁺¹ for some s in mᵈ, over any residue field.

Suppose not, and let the products s·x and t·y generate. Then so do s·y and t·y, or one of s, t and s + t would do.
Factor by factor, both generators become yᵈ⁺¹, and then yᵈ does. -/
namespace Chomp
open Lean.Grind Classical
variable {R : Type} [CommRing R] {gs m : List R} {d : Nat}

theorem Local.swap_factor (loc : Local m gs) {J : List R} {s t x y : R} (hs : InIdeal J s) (ht : InIdeal J t)
    (hx : InIdeal m x) (hy : InIdeal m y) (spans : Inside (times m J) (s * x :: t * y :: gs))
    (no : ∀ f, InIdeal J f → ¬Inside (times m J) (times [f] m ++ gs)) : Inside (times m J) (s * y :: t * y :: gs) := by
  have mem {f z} (hf : InIdeal J f) (hz : InIdeal m z) : InIdeal (times m J) (f * z) :=
    (hz.times hf).cast (CommSemiring.mul_comm ..)
  let near (f) := times m (times m J) ++ (times [f] m ++ gs)
  have multiple {f z} (hz : InIdeal m z) : InIdeal (near f) (f * z) := (InIdeal.head.times hz).left.right
  have fails {f} (hf : InIdeal J f) (first : InIdeal (near f) (s * x)) (second : InIdeal (near f) (t * y)) : False :=
    no f hf <| loc.mono.nakayama <| spans.trans <| .cons first <| .cons second fun _ h => (InIdeal.of h).right.right
  have cancel {f u z} := (loc.mono (hs := near f) fun _ h => by simp [near, h]).cancel (a := u) (x := z)
  obtain ⟨p, q, sy⟩ := (mem hs hy).trans spans
  obtain ⟨u, v, tx⟩ := (mem ht hx).trans spans
  have hq : InIdeal m q := byContradiction fun unit => fails hs (multiple hx) <| cancel unit <|
    (((multiple hy).sub ((multiple hx).mul p)).sub sy.right.right).cast (by grind only)
  have hu : InIdeal m u := byContradiction fun unit => fails ht (cancel unit <|
    (((multiple hx).sub ((multiple hy).mul v)).sub tx.right.right).cast (by grind only)) (multiple hy)
  have unit : ¬InIdeal m p := fun hp => by
    have second : InIdeal (near (s + t)) (t * y) := (((multiple hy).sub sy.right.right).sub
      ((hp.times (mem hs hx)).add (hq.times (mem ht hy))).left).cast (by grind only)
    exact fails (hs.add ht) (((((multiple hx).sub tx.right.right).sub (hu.times (mem hs hx)).left).sub
      (second.mul v)).cast (by grind only)) second
  exact spans.trans <| .cons (loc.mono.cancel unit ⟨1, -q, (sy.mul (-1)).cast (by grind only)⟩) Inside.refl.subset

theorem Local.exists_onto (loc : Local m gs) (thin : Generated (power m (d + 1)) gs 2) :
    ∃ s, InIdeal (power m d) s ∧ Inside (power m (d + 1)) (times [s] m ++ gs) := by
  refine byContradiction fun no => ?_
  replace no (f) (h) (k) : False := no ⟨f, h, k⟩
  obtain ⟨u, hu, v, hv, spans⟩ : ∃ u ∈ power m (d + 1), ∃ v ∈ power m (d + 1), Inside (power m (d + 1)) (u :: v :: gs) :=
    match thin.listed loc with
    | ⟨[], _, _, spans⟩ => (no 0 .zero fun x h => (spans x h).right).elim
    | ⟨[u], _, own, spans⟩ => ⟨u, own u (.head _), u, own u (.head _), fun x h => (spans x h).tail⟩
    | ⟨[u, v], _, own, spans⟩ => ⟨u, own u (.head _), v, own v (.tail _ (.head _)), spans⟩
  have factor {k w} (h : w ∈ power m (k + 1)) : ∃ x ∈ m, ∃ s ∈ power m k, x * s = w := by
    simpa only [power, List.mem_flatMap, List.mem_map] using h
  obtain ⟨y, hy, t, ht, rfl⟩ := factor hv
  replace hy := InIdeal.of hy
  have replace {t} (ht : InIdeal (power m d) t) (k) : ∀ j, k + j = d + 1 → ∀ w ∈ power m k,
      Inside (power m (d + 1)) (w * y ^ j :: t * y :: gs) → Inside (power m (d + 1)) (y ^ d * y :: t * y :: gs) := by
    induction k with
    | zero =>
      intro j e w hw spans
      rwa [List.mem_singleton.1 hw, Semiring.one_mul, show j = d + 1 by omega, Semiring.pow_succ] at spans
    | succ k ih =>
      intro j e w hw spans
      obtain ⟨x, hx, s, hs, rfl⟩ := factor hw
      refine ih (j + 1) (by omega) s hs ?_
      rw [Semiring.mul_assoc, CommSemiring.mul_comm x] at spans
      rw [Semiring.pow_succ, ← Semiring.mul_assoc]
      exact loc.swap_factor ((show k + j = d by omega) ▸ (InIdeal.of hs).mul_pow hy j) ht (.of hx) hy spans no
  have first := replace (.of ht) _ 0 rfl u hu (by rwa [Semiring.pow_zero, Semiring.mul_one, CommSemiring.mul_comm t])
  have both := replace (hy.pow d) _ 0 rfl _ hv (by
    rw [Semiring.pow_zero, Semiring.mul_one, CommSemiring.mul_comm y t]; exact first.subset)
  have multiple : InIdeal (times [y ^ d] m ++ gs) (y ^ d * y) := (InIdeal.head.times hy).left
  exact no _ (hy.pow d) (both.trans (.cons multiple (.cons multiple Inside.refl.subset)))

/-- Some move of order d then kills mᵈ⁺¹. -/
theorem Local.exists_clearing (loc : Local m gs)
    (onto : ∃ s, InIdeal (power m d) s ∧ Inside (power m (d + 1)) (times [s] m ++ gs)) (some : ¬Inside (power m d) gs) :
    ∃ s, InIdeal (power m d) s ∧ ¬InIdeal (power m (d + 1) ++ gs) s ∧ Inside (power m (d + 1)) (s :: gs) := by
  by_cases flat : Inside (power m (d + 1)) gs
  · exact byContradiction fun no => some fun a mem => byContradiction fun legal =>
      no ⟨a, .of mem, fun h => legal (h.trans (.append flat .refl)), flat.subset⟩
  obtain ⟨s, mem, onto⟩ := onto
  refine ⟨s, mem, fun deep => flat (loc.nakayama fun x hx => ?_), fun x hx => ?_⟩ <;>
    obtain ⟨_, multiple, rest⟩ := (onto x hx).split <;> obtain ⟨y, hy, rfl⟩ := multiple.cofactor
  · obtain ⟨g, hg, near⟩ := deep.split
    exact ((hy.times hg).left.add (rest.add (near.mul y)).right).cast (by grind only)
  · exact ⟨y, rest.cast (by grind only)⟩

end Chomp
