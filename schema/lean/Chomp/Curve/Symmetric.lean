import Chomp.Game.Gorenstein
import Chomp.Game.Principal

/-! B wins on an algebra over a closed field whose elements have weights in a symmetric semigroup other than ℕ.

A move g of weight w > 0 leaves the basis elements of the weights s with s − w outside the semigroup. They pair off as
s and F + w − s, so the quotient is Gorenstein. It is no field, as it holds the weights 0 and F + w. -/
namespace Chomp
open Lean.Grind Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] {S : Nat → Prop} {e : Nat → R} {F d s t : Nat} {x y : R}

/-- The elements of weight below d. -/
def Below (S : Nat → Prop) (e : Nat → R) (d : Nat) : R → Prop := Span e fun s => S s ∧ s < d

def HasWeight (S : Nat → Prop) (e : Nat → R) (s : Nat) (x : R) : Prop :=
  S s ∧ ∃ c : K, c ≠ 0 ∧ Below S e s (x - ι c * e s)

/-- The eₛ for s in S are a basis, weights add, and F is the greatest number outside S. -/
structure Symmetric (S : Nat → Prop) (e : Nat → R) (F : Nat) : Prop where
  spans : ∀ x, Span e S x
  new : ∀ s, S s → ¬Below S e s (e s)
  one : e 0 = 1
  mul : ∀ s t, S s → S t → HasWeight S e (s + t) (e s * e t)
  symmetric : ∀ s, S s ↔ ¬(s ≤ F ∧ S (F - s))
  zero : S 0

theorem Below.le (h : Below S e d x) (le : d ≤ t) : Below S e t x :=
  Span.mono h fun _ k => ⟨k.1, Nat.lt_of_lt_of_le k.2 le⟩

theorem HasWeight.of (mem : S s) : HasWeight S e s (e s) :=
  ⟨mem, 1, one_ne_zero, Span.zero.cast (by rw [ι_one]; grind only)⟩

theorem HasWeight.below (h : HasWeight S e s x) (lt : s < d) : Below S e d x :=
  h.2.elim fun c k => (Span.add (k.2.le (Nat.le_of_lt lt)) (.smul c (.of (i := s) ⟨h.1, lt⟩))).cast (by grind only)

theorem HasWeight.add (h : HasWeight S e s x) (low : Below S e s y) : HasWeight S e s (x + y) :=
  ⟨h.1, h.2.imp fun _ k => ⟨k.1, (Span.add k.2 low).cast (by grind only)⟩⟩

theorem HasWeight.smul (h : HasWeight S e s x) {a : K} (nz : a ≠ 0) : HasWeight S e s (ι a * x) :=
  ⟨h.1, h.2.elim fun c k => ⟨a * c, mul_ne_zero nz k.1, (Span.smul a k.2).cast (by rw [ι_mul]; grind only)⟩⟩

theorem Span.weight {P : Nat → Prop} (h : Span e P x) (sub : ∀ s, P s → S s) (nz : x ≠ 0) : ∃ s, P s ∧ HasWeight S e s x := by
  obtain ⟨d, h⟩ := h.bounded
  induction d with
  | zero => exact absurd (h.eq_zero (by simp)) nz
  | succ d ih =>
    obtain ⟨c, rest⟩ := h.split d
    by_cases top : P d ∧ c ≠ 0
    · exact ⟨d, top.1, sub d top.1, c, top.2, rest.mono fun s k => ⟨sub s k.1.1, by omega⟩⟩
    by_cases mem : P d
    · obtain rfl : c = 0 := byContradiction fun z => top ⟨mem, z⟩
      exact ih ((rest.mono fun s k => ⟨k.1.1, by omega⟩).cast (by rw [ι_zero]; grind only))
    · exact ih (h.mono fun s k => ⟨k.1, Nat.lt_of_le_of_ne (by omega) fun same => mem (same ▸ k.1)⟩)

namespace Symmetric
variable (h : Symmetric S e F)
include h

theorem not_below (weight : HasWeight S e s x) : ¬Below S e s x := fun low =>
  weight.2.elim fun c k => h.new s weight.1 (.unsmul k.1 ((Span.sub low k.2).cast (by grind only)))

theorem weight_mul (hx : HasWeight S e s x) (hy : HasWeight S e t y) : HasWeight S e (s + t) (x * y) := by
  have low {s t x y} (hx : Below S e s x) (hy : Below S e (t + 1) y) : Below S e (s + t) (y * x) :=
    Span.mul hx y fun i hi => (Span.mul hy (e i) fun j hj => (h.mul i j hi.1 hj.1).below (by omega)).cast (CommSemiring.mul_comm ..)
  obtain ⟨a, first, p⟩ := hx.2
  obtain ⟨b, second, q⟩ := hy.2
  exact (show ι (a * b) * (e s * e t) + (y * (x - ι a * e s) + ι a * (e s * (y - ι b * e t))) = x * y by
    rw [ι_mul]; clear first second; grind only) ▸ ((h.mul s t hx.1 hy.1).smul (mul_ne_zero first second)).add
      (.add (low p (hy.below (Nat.lt_succ_self t))) (.smul a ((low q ((HasWeight.of hx.1).below (Nat.lt_succ_self s))).le (by omega))))

theorem wins_after (closed : AlgebraicallyClosed K) {g : R} {w} (weight : HasWeight S e w g) (positive : 0 < w) :
    Outcome (Mod g) true 0 := by
  have hom := Mod.algebraHom (K := K) g
  let Left (s) := S s ∧ ¬(w ≤ s ∧ S (s - w))
  have partner {s} (left : Left s) : s ≤ F + w ∧ S (F + w - s) := by
    by_cases le : w ≤ s
    · obtain ⟨_, mem⟩ := not_not.1 (mt (h.symmetric (s - w)).2 fun mem => left.2 ⟨le, mem⟩)
      exact ⟨by omega, (show F - (s - w) = F + w - s by omega) ▸ mem⟩
    · exact ⟨by omega, (h.symmetric _).2 (by omega)⟩
  have top : Left (F + w) := ⟨(h.symmetric _).2 (by omega), fun k =>
    (h.symmetric F).1 (Nat.add_sub_cancel F w ▸ k.2) ⟨Nat.le_refl F, Nat.sub_self F ▸ h.zero⟩⟩
  have alive {s x} (left : Left s) (hx : HasWeight S e s x) : Mod.mk g x ≠ 0 := fun z => by
    obtain ⟨q, rfl⟩ := Mod.mk_eq_zero.1 z
    obtain ⟨t, mem, hq⟩ := (h.spans q).weight (fun _ mem => mem) fun z => h.not_below hx (Span.zero.cast (by grind only))
    have product := h.weight_mul hq weight
    rcases Nat.lt_trichotomy s (t + w) with lt | rfl | lt
    · exact h.not_below product (hx.below lt)
    · exact left.2 ⟨by omega, by simpa⟩
    · exact h.not_below hx (product.below lt)
  let b (s) := Mod.mk g (e s)
  have reduce (d) : ∀ {x}, Below S e d x → Span b (fun s => Left s ∧ s < d) (Mod.mk g x) := by
    induction d using Nat.strongRecOn with | ind d ih =>
    refine fun low => (hom.span low).trans fun s ⟨mem, lt⟩ => ?_
    by_cases multiple : w ≤ s ∧ S (s - w)
    · obtain ⟨-, c, nz, rest⟩ := Nat.sub_add_cancel multiple.1 ▸ h.weight_mul (.of multiple.2) weight
      refine .unsmul nz ((Span.zero.sub ((ih s lt rest).mono fun _ k => ⟨k.1, Nat.lt_trans k.2 lt⟩)).cast ?_)
      rw [hom.sub, hom.mul, hom.mul, hom.scalar, Mod.mk_self]; grind only
    · exact .of (b := b) ⟨⟨mem, multiple⟩, lt⟩
  let basis (n) := (List.range n).filter (Left ·)
  have listed {s n} : s ∈ basis n ↔ s < n ∧ Left s := by simp [basis]
  have independent (n) : Independent (basis n) b := by
    induction n with
    | zero => nofun
    | succ n ih =>
      simp only [basis, List.range_succ, List.filter_append]
      by_cases left : Left n
      · rw [List.filter_cons_of_pos (by simpa)]
        refine (ih.cons fun span => ?_).perm (List.perm_append_singleton ..).symm
        obtain ⟨x, low, same⟩ := hom.span_lift span
        exact alive left ((HasWeight.of left.1).add (Span.zero.sub (low.mono fun s k => ⟨(listed.1 k).2.1, (listed.1 k).1⟩)))
          (by rw [hom.add, hom.sub, hom.zero, same]; simp only [b]; grind only)
      · rwa [List.filter_cons_of_neg (by simpa), List.filter_nil, List.append_nil]
  have nodup : (basis (F + w + 1)).Nodup := List.nodup_range.filter _
  have spans (y) : Span b (· ∈ basis (F + w + 1)) y := (Mod.surjective y).elim fun x same =>
    (h.spans x).bounded.elim fun d low => same ▸ (reduce d low).mono fun s k => listed.2 ⟨Nat.lt_succ_of_le (partner k.1).1, k.1⟩
  obtain ⟨form, linear, values⟩ := exists_form nodup spans (independent _) fun s => if s = F + w then 1 else 0
  have value {s} (left : Left s) : form (b s) = if s = F + w then 1 else 0 := by
    have mem := listed.2 ⟨Nat.lt_succ_of_le (partner left).1, left⟩
    rw [← comb_unit (b := b) nodup mem, values, sum_single nodup mem fun j _ ne => by rw [if_neg ne, Semiring.zero_mul], if_pos rfl,
      Semiring.one_mul]
  obtain ⟨u, nz, nonunit⟩ := closed.exists_nonunit spans (x := b (F + w)) fun a same =>
    alive top ((HasWeight.of top.1).add (.smul (-a) (.of (i := 0) ⟨h.zero, by omega⟩)))
      (by rw [hom.add, hom.mul, hom.scalar, h.one, hom.one, ι_neg]; simp only [b] at same; grind only)
  refine Frobenius.wins (form := form) ⟨linear, fun y orthogonal => byContradiction fun nz => ?_⟩ nodup spans nz nonunit
  obtain ⟨x, span, rfl⟩ := hom.span_lift (spans y)
  obtain ⟨s, mem, hx⟩ := span.weight (S := S) (fun _ k => (listed.1 k).2.1) fun z => nz (z ▸ hom.zero)
  obtain ⟨le, other⟩ := partner (listed.1 mem).2
  obtain ⟨-, c, nz, rest⟩ := Nat.add_sub_cancel' le ▸ h.weight_mul hx (.of other)
  have := linear.vanish (reduce _ rest) fun s k => (value k.1).trans (if_neg (Nat.ne_of_lt k.2))
  rw [Ring.sub_eq_add_neg, hom.add, hom.mul, linear.add, orthogonal, ← Ring.neg_mul, ← ι_neg, hom.mul, hom.scalar, linear.smul,
    value top, if_pos rfl] at this
  exact nz (by clear nz; grind only)

theorem loses (closed : AlgebraicallyClosed K) : Outcome R false 0 := by
  refine .all (fun z => h.new 0 h.zero (Span.zero.cast (h.one.trans z).symm)) (fun g legal => ?_) nofun
  match (h.spans g).weight (fun _ mem => mem) legal with
  | ⟨_ + 1, _, weight⟩ => exact h.wins_after closed weight (Nat.succ_pos _)
  | ⟨0, _, _, c, nz, rest⟩ =>
    have scalar := Span.eq_zero rest (by simp)
    refine .zero ((Mod.hom g).one ▸ Mod.mk_eq_zero.2 ⟨ι c⁻¹, ?_⟩)
    have := ι_inv (R := R) nz
    rw [h.one] at scalar; grind only
end Symmetric

end Chomp
