import Chomp.Algebra.Ideal
import Chomp.Algebra.Roots
import Chomp.Game.Heap

/-! Algebras of finite rank are Noetherian. With a non-degenerate linear form, an ideal is its double annihilator. -/
namespace Chomp
open Lean.Grind Classical
variable {α K R : Type} [Field K] [CommRing R] [Algebra K R] {b : α → R} {l : List α}

theorem Span.inIdeal {P : α → Prop} {gs : List R} {x} (h : Span b P x) (each : ∀ i, P i → InIdeal gs (b i)) :
    InIdeal gs x := by
  induction h with
  | zero => exact .zero
  | of p => exact each _ p
  | add _ _ x y => exact x.add y
  | smul c _ x => exact x.mul _

theorem Independent.cons {i : α} (h : Independent l b) (new : ¬Span b (· ∈ l) (b i)) : Independent (i :: l) b := by
  intro c e
  rw [comb_cons] at e
  have z : c i = 0 := byContradiction fun z =>
    new (.unsmul z ((Span.zero.sub (Span.comb (l := l) (c := c) fun _ h _ => h)).cast (by grind only)))
  exact List.forall_mem_cons.2 ⟨z, h c (by rw [z, ι_zero] at e; grind only)⟩

theorem noetherian_of_spans (spans : ∀ x, Span b (· ∈ l) x) : Noetherian R := by
  refine fun a => byContradiction fun no => ?_
  have independent (n) : Independent (List.range n) a := by
    induction n with
    | zero => nofun
    | succ n ih =>
      exact (ih.cons fun s => no ⟨n, s.inIdeal fun _ h => .of (List.mem_map_of_mem h)⟩).perm
        (List.range_succ ▸ (List.perm_append_singleton ..).symm)
  have := (independent (l.length + 1)).length_le l List.nodup_range fun _ _ => spans _
  simp at this; omega

theorem HasRank.noetherian {n : Nat} (rank : HasRank K R n) : Noetherian R :=
  rank.elim fun b h => noetherian_of_spans (b := b) (l := List.range n) fun x =>
    (h.1 x).elim fun _ e => (Span.comb fun _ h _ => h).cast e.symm

structure LinearForm (form : R → K) : Prop where
  add : ∀ x y, form (x + y) = form x + form y
  smul : ∀ c x, form (ι c * x) = c * form x

namespace LinearForm
variable {form : R → K} (h : LinearForm form)
include h

theorem zero : form 0 = 0 := by simpa [Semiring.zero_mul] using h.smul 0 0

theorem comb (c : α → K) : form (comb l c b) = sum l fun i => c i * form (b i) := by
  induction l with
  | nil => exact h.zero
  | cons i l ih => rw [comb_cons, h.add, h.smul, ih, sum_cons]

theorem times (y : R) : LinearForm fun x => form (y * x) :=
  ⟨fun _ _ => by rw [Semiring.left_distrib, h.add], fun _ _ => by rw [← h.smul]; congr 1; grind only⟩

theorem ext {other : R → K} (k : LinearForm other) {P} {x} (s : Span b P x) (same : ∀ i, P i → form (b i) = other (b i)) :
    form x = other x := by
  induction s with
  | zero => rw [h.zero, k.zero]
  | of p => exact same _ p
  | add _ _ x y => rw [h.add, k.add, x, y]
  | smul c _ x => rw [h.smul, k.smul, x]

theorem vanish {P} {x} (s : Span b P x) (zero : ∀ i, P i → form (b i) = 0) : form x = 0 :=
  h.ext (other := fun _ => 0) ⟨by grind only, by grind only⟩ s zero
end LinearForm

/-- A linear form can have any values on a basis. -/
theorem exists_form (nodup : l.Nodup) (spans : ∀ x, Span b (· ∈ l) x) (independent : Independent l b) (v : α → K) :
    ∃ form : R → K, LinearForm form ∧ ∀ c, form (comb l c b) = sum l fun i => c i * v i := by
  obtain ⟨coordinates, e⟩ := axiomOfChoice fun x => ((spans x).coordinates nodup fun _ h => h).imp fun _ h => h.1
  have value {x c} (h : x = comb l c b) : sum l (fun i => coordinates x i * v i) = sum l fun i => c i * v i :=
    sum_congr fun i hi => by rw [independent.ext ((e x).symm.trans h) i hi]
  refine ⟨fun x => sum l fun i => coordinates x i * v i, ⟨fun x y => ?_, fun c x => ?_⟩, fun c => value rfl⟩
  · rw [value (c := fun i => coordinates x i + coordinates y i) (by rw [comb_add, ← e, ← e]), ← sum_add]
    exact sum_congr fun _ _ => Semiring.right_distrib ..
  · rw [value (c := fun i => c * coordinates x i) (by rw [comb_smul, ← e]), mul_sum]
    exact sum_congr fun _ _ => Semiring.mul_assoc ..

theorem exists_basis (nodup : l.Nodup) (spans : ∀ x, Span b (· ∈ l) x) :
    ∃ s : List α, s.Nodup ∧ Independent s b ∧ ∀ x, Span b (· ∈ s) x := by
  obtain ⟨s, sub, independent, rest⟩ := exists_independent b nodup nodup
  exact ⟨s, nodup.sublist sub, independent, fun x => (spans x).trans fun i hi =>
    if h : i ∈ s then .of h else (rest i hi h).mono fun _ h => h.1⟩

/-- As many independent elements as a spanning list span too. -/
theorem Independent.spans {v : α → R} (h : Independent l v) (nodup : l.Nodup) (spans : ∀ x, Span b (· ∈ l) x) (x : R) :
    Span v (· ∈ l) x := by
  refine byContradiction fun no => ?_
  have lifted : Independent (l.map some) (Option.elim · x v) := fun c e =>
    List.forall_mem_map.2 (h (fun i => c (some i)) ((sum_map ..).symm.trans e))
  have := (lifted.cons (i := none) fun s => no (s.trans (List.forall_mem_map.2 fun _ h => .of (b := v) h))).length_le l
    (List.nodup_cons.2 ⟨by simp, List.pairwise_map.2 (nodup.imp (by simp))⟩) fun _ _ => spans _
  simp at this; omega

/-- The pairing (x, y) ↦ form(x·y) is not degenerate. -/
structure Frobenius (form : R → K) : Prop extends LinearForm form where
  nondegenerate : ∀ x, (∀ y, form (x * y) = 0) → x = 0

namespace Frobenius
variable {form : R → K} (h : Frobenius form) (nodup : l.Nodup) (spans : ∀ x, Span b (· ∈ l) x)
include h nodup spans

theorem represents {other : R → K} (linear : LinearForm other) : ∃ y, ∀ x, form (y * x) = other x := by
  obtain ⟨l, nodup, independent, spans⟩ := exists_basis nodup spans
  let v (i) := comb l (fun j => form (b i * b j)) b
  have image (c) : comb l c v = comb l (fun j => form (comb l c b * b j)) b := by
    rw [comb_congr (b := b) (d := fun j => sum l fun i => c i * form (b i * b j)) fun j _ => by
      simp only [CommSemiring.mul_comm _ (b j)]; exact (h.times (b j)).comb c, comb_sum]
    exact sum_congr fun i _ => (comb_smul _).symm
  have injective : Independent l v := fun c e => independent c <| h.nondegenerate _ fun y =>
    (h.times _).vanish (spans y) (independent _ (image c ▸ e))
  obtain ⟨c, e, -⟩ := (injective.spans nodup spans (comb l (fun j => other (b j)) b)).coordinates nodup fun _ h => h
  exact ⟨comb l c b, fun x => (h.times _).ext linear (spans x) (independent.ext (e.trans (image c)).symm)⟩

/-- What is killed by all that kills a is a multiple of a. -/
theorem double_annihilator {a t : R} (kills : ∀ y, y * a = 0 → y * t = 0) : InIdeal [a] t := by
  have hom := Mod.algebraHom (K := K) a
  obtain ⟨s, distinct, independent, all⟩ := exists_basis (b := fun i => Mod.mk a (b i)) nodup fun y =>
    (Mod.surjective y).elim fun x e => e ▸ hom.span (spans x)
  obtain ⟨c, e, -⟩ := (all (Mod.mk a t)).coordinates distinct fun _ h => h
  refine InIdeal.single.2 (Mod.mk_eq_zero.1 (e.trans (comb_zero fun i hi => ?_)))
  obtain ⟨other, linear, values⟩ := exists_form distinct all independent fun j => if j = i then 1 else 0
  obtain ⟨y, same⟩ := h.represents nodup spans (other := fun x => other (Mod.mk a x))
    ⟨fun _ _ => by rw [hom.add, linear.add], fun _ _ => by rw [hom.mul, hom.scalar, linear.smul]⟩
  have zero := kills y <| h.nondegenerate _ fun x => by
    rw [Semiring.mul_assoc, same, hom.mul, Mod.mk_self, Semiring.zero_mul, linear.zero]
  have := same t
  rwa [zero, h.zero, e, values, sum_single distinct hi fun j _ ne => by rw [if_neg ne, Semiring.mul_zero],
    if_pos rfl, Semiring.mul_one, eq_comm] at this
end Frobenius

end Chomp
