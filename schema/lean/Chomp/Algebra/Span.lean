import Chomp.Algebra.Sum

/-! Linear algebra in a K-algebra: spans, independence, exchange. -/
namespace Chomp
open Classical
variable {α β K R S : Type} [Field K] [CommRing R] [Algebra K R] [CommRing S] [Algebra K S]

/-- The span of the `b i` with `P i`. -/
inductive Span (b : α → R) (P : α → Prop) : R → Prop
  | zero : Span b P 0
  | of {i} : P i → Span b P (b i)
  | add {x y} : Span b P x → Span b P y → Span b P (x + y)
  | smul (c : K) {x} : Span b P x → Span b P (ι c * x)

/-- The combination Σ cᵢ·bᵢ over the indices l. -/
def comb (l : List α) (c : α → K) (b : α → R) : R := sum l fun i => ι (c i) * b i

def Independent (l : List α) (b : α → R) : Prop := ∀ c : α → K, comb l c b = 0 → ∀ i ∈ l, c i = 0

section comb
variable {l : List α} {b : α → R} {c d : α → K}

theorem comb_congr (h : ∀ i ∈ l, c i = d i) : comb l c b = comb l d b :=
  sum_congr fun i hi => by rw [h i hi]

theorem comb_zero (h : ∀ i ∈ l, c i = 0) : comb l c b = 0 :=
  sum_zero fun i hi => by rw [h i hi, ι_zero]; grind

theorem comb_add : comb l (fun i => c i + d i) b = comb l c b + comb l d b := by
  simp only [comb, ← sum_add, ι_add]; exact sum_congr (by grind)

theorem comb_sub : comb l (fun i => c i - d i) b = comb l c b - comb l d b := by
  simp only [comb, ← sum_sub, ι_sub]; exact sum_congr (by grind)

theorem comb_smul (a : K) : comb l (fun i => a * c i) b = ι a * comb l c b := by
  simp only [comb, mul_sum, ι_mul]; exact sum_congr (by grind)

theorem comb_sum (m : List β) (f : β → α → K) :
    comb l (fun i => sum m fun j => f j i) b = sum m fun j => comb l (f j) b := by
  simp only [comb, ι_hom.sum, sum_mul]; exact sum_comm ..

theorem comb_single {i : α} (hl : l.Nodup) (hi : i ∈ l) (h : ∀ j ∈ l, j ≠ i → c j = 0) :
    comb l c b = ι (c i) * b i :=
  sum_single hl hi fun j hj e => by rw [h j hj e, ι_zero]; grind

theorem comb_unit [DecidableEq α] {i : α} (hl : l.Nodup) (hi : i ∈ l) :
    comb l (fun j => if j = i then (1 : K) else 0) b = b i := by
  rw [comb_single hl hi (by simp +contextual)]; simp; grind

theorem comb_cons {i : α} : comb (i :: l) c b = ι (c i) * b i + comb l c b := rfl

theorem comb_erase [BEq α] [LawfulBEq α] {i : α} (hi : i ∈ l) :
    comb l c b = ι (c i) * b i + comb (l.erase i) c b := sum_erase hi _

theorem Independent.ext (h : Independent l b) (e : comb l c b = comb l d b) : ∀ i ∈ l, c i = d i := by
  intro i hi
  have := h (fun i => c i - d i) (by rw [comb_sub]; grind) i hi
  grind
end comb

namespace Span
variable {b : α → R} {P Q : α → Prop} {x y : R}

theorem cast (h : Span b P x) (e : x = y) : Span b P y := e ▸ h

theorem trans {b' : β → R} {Q : β → Prop} (h : Span b P x) (f : ∀ i, P i → Span b' Q (b i)) :
    Span b' Q x := by
  induction h with
  | zero => exact zero
  | of h => exact f _ h
  | add _ _ a b => exact a.add b
  | smul c _ a => exact a.smul c

theorem mono (h : Span b P x) (f : ∀ i, P i → Q i) : Span b Q x := h.trans fun i p => of (f i p)

theorem sub (h : Span b P x) (k : Span b P y) : Span b P (x - y) :=
  (h.add (k.smul (-1))).cast (by simp; grind)

theorem unsmul {c : K} (hc : c ≠ 0) (h : Span b P (ι c * x)) : Span b P x :=
  (h.smul c⁻¹).cast (by have := ι_inv (R := R) hc; grind)

theorem mul {b' : β → R} {Q : β → Prop} (h : Span b P x) (y : R)
    (f : ∀ i, P i → Span b' Q (y * b i)) : Span b' Q (y * x) := by
  induction h with
  | zero => exact zero.cast (by grind)
  | of h => exact f _ h
  | add _ _ a b => exact (a.add b).cast (by grind)
  | smul c _ a => exact (a.smul c).cast (by grind)

theorem sum {l : List β} {f : β → R} (h : ∀ i ∈ l, Span b P (f i)) : Span b P (sum l f) := by
  induction l with
  | nil => exact zero
  | cons i l ih => exact (h i (by simp)).add (ih fun j hj => h j (by simp [hj]))

theorem comb {l : List α} {c : α → K} (h : ∀ i ∈ l, c i ≠ 0 → P i) : Span b P (comb l c b) :=
  sum fun i hi => by
    by_cases e : c i = 0
    · exact zero.cast (by simp [e]; grind)
    · exact (of (h i hi e)).smul _

theorem eq_zero (h : Span b P x) (f : ∀ i, P i → b i = 0) : x = 0 := by
  induction h <;> grind

theorem coordinates {l : List α} (hl : l.Nodup) (h : Span b P x) (f : ∀ i, P i → i ∈ l) :
    ∃ c : α → K, x = Chomp.comb l c b ∧ ∀ i, ¬P i → c i = 0 := by
  induction h with
  | zero => exact ⟨fun _ => 0, (comb_zero (by simp)).symm, by simp⟩
  | @of i h => exact ⟨_, (comb_unit hl (f i h)).symm, by grind⟩
  | add _ _ a b =>
    obtain ⟨c, rfl, _⟩ := a
    obtain ⟨d, rfl, _⟩ := b
    exact ⟨_, comb_add.symm, by grind⟩
  | smul k _ a =>
    obtain ⟨c, rfl, _⟩ := a
    exact ⟨_, (comb_smul k).symm, by grind⟩

/-- Split off the coordinate of one index. -/
theorem split (h : Span b P x) (i : α) : ∃ c : K, Span b (fun j => P j ∧ j ≠ i) (x - ι c * b i) := by
  induction h with
  | zero => exact ⟨0, zero.cast (by simp; grind)⟩
  | @of j h =>
    by_cases e : j = i
    · exact ⟨1, zero.cast (by simp [e]; grind)⟩
    · exact ⟨0, (of (i := j) ⟨h, e⟩).cast (by simp; grind)⟩
  | add _ _ a b =>
    obtain ⟨c, a⟩ := a
    obtain ⟨d, b⟩ := b
    exact ⟨c + d, (a.add b).cast (by simp; grind)⟩
  | smul k _ a =>
    obtain ⟨c, a⟩ := a
    exact ⟨k * c, (a.smul k).cast (by simp; grind)⟩
end Span

theorem Independent.not_span {l : List α} {b : α → R} (h : Independent l b) (hl : l.Nodup) {i : α}
    (hi : i ∈ l) : ¬Span b (fun j => j ∈ l ∧ j ≠ i) (b i) := by
  intro s
  obtain ⟨c, e, z⟩ := s.coordinates hl fun _ h => h.1
  have := h.ext ((comb_unit hl hi).trans e) i hi
  simp [z i (by simp)] at this
  exact one_ne_zero this

theorem Independent.ne_zero {l : List α} {b : α → R} (h : Independent l b) (hl : l.Nodup) {i : α}
    (hi : i ∈ l) : b i ≠ 0 := fun e => h.not_span hl hi (Span.zero.cast e.symm)

theorem Independent.filter {l : List α} {b : α → R} (h : Independent l b) (p : α → Bool) :
    Independent (l.filter p) b := by
  intro c e i hi
  have := h (fun i => if p i then c i else 0) (by
    rw [← e, comb, comb, sum_filter]
    exact sum_congr fun j _ => by split <;> simp; grind) i (by grind)
  grind

theorem Independent.perm {l m : List α} {b : α → R} (h : Independent l b) (p : l.Perm m) :
    Independent m b :=
  fun c e i hi => h c ((sum_perm p _).trans e) i (p.mem_iff.2 hi)

/-- Steinitz: no more elements are independent than span. -/
theorem Independent.length_le {b' : β → R} (m : List β) :
    ∀ {l : List α} {b : α → R}, Independent l b → l.Nodup → (∀ i ∈ l, Span b' (· ∈ m) (b i)) →
      l.length ≤ m.length := by
  induction m with
  | nil =>
    intro l b h hl s
    cases l with
    | nil => simp
    | cons i l => exact absurd ((s i (by simp)).eq_zero (by simp)) (h.ne_zero hl (by simp))
  | cons j m ih =>
    intro l b h hl s
    have : ∀ i, ∃ c : K, i ∈ l → Span b' (· ∈ m) (b i - ι c * b' j) := fun i => by
      by_cases hi : i ∈ l
      · obtain ⟨c, k⟩ := (s i hi).split j
        exact ⟨c, fun _ => k.mono (by grind)⟩
      · exact ⟨0, fun h => absurd h hi⟩
    obtain ⟨a, ha⟩ := axiomOfChoice this
    by_cases z : ∃ p ∈ l, a p ≠ 0
    · obtain ⟨p, hp, z⟩ := z
      have ne : ∀ i ∈ l.erase p, i ≠ p ∧ i ∈ l := fun i hi => hl.mem_erase_iff.1 hi
      have := @ih (l.erase p) (fun i => ι (a p) * b i - ι (a i) * b p) (by
        intro c e i hi
        have := h (fun i => if i = p then -sum (l.erase p) (fun i => c i * a i) else a p * c i) (by
          have : comb (l.erase p) c (fun i => ι (a p) * b i - ι (a i) * b p)
              = comb (l.erase p) (fun i => a p * c i) b
                - ι (sum (l.erase p) fun i => c i * a i) * b p := by
            simp only [comb, ι_hom.sum, sum_mul, ← sum_sub, ι_mul]
            exact sum_congr (by grind)
          rw [comb_erase hp,
            comb_congr (d := fun i => a p * c i) fun i hi => if_neg (ne i hi).1]
          simp only [if_true, ι_neg]
          grind) i (ne i hi).2
        rw [if_neg (ne i hi).1] at this
        exact (Lean.Grind.Field.of_mul_eq_zero this).resolve_left z) (hl.erase p)
        fun i hi => (((ha i (ne i hi).2).smul (a p)).sub ((ha p hp).smul (a i))).cast (by grind)
      grind
    · have := ih h hl fun i hi => (ha i hi).cast (by
        rw [show a i = 0 by grind, ι_zero]; grind)
      grind

/-- Going backwards through l, keep what is not in the span of what has been kept. -/
theorem exists_independent (b : α → R) {lt : α → α → Prop} {l : List α} (hl : l.Nodup)
    (sorted : l.Pairwise lt) :
    ∃ s : List α, s.Sublist l ∧ Independent s b ∧
      ∀ i ∈ l, i ∉ s → Span b (fun j => j ∈ s ∧ lt i j) (b i) := by
  induction l with
  | nil => exact ⟨[], .slnil, by simp [Independent], by simp⟩
  | cons a l ih =>
    rw [List.pairwise_cons] at sorted
    obtain ⟨s, sub, ind, sp⟩ := ih (List.nodup_cons.1 hl).2 sorted.2
    by_cases h : Span b (· ∈ s) (b a)
    · refine ⟨s, sub.cons a, ind, fun i hi n => ?_⟩
      rcases List.mem_cons.1 hi with rfl | hi
      · exact h.mono fun j hj => ⟨hj, sorted.1 j (sub.subset hj)⟩
      · exact sp i hi n
    · refine ⟨a :: s, sub.cons_cons a, fun c e => ?_, fun i hi n => ?_⟩
      · rw [comb_cons] at e
        have z : c a = 0 := byContradiction fun z =>
          h (.unsmul z ((Span.zero.sub (Span.comb (l := s) (c := c) fun _ h _ => h)).cast (by grind)))
        have := ind c (by rw [z, ι_zero] at e; grind)
        grind
      · exact (sp i (by grind) (by grind)).mono (by grind)

namespace IsAlgebraHom
variable {φ : R → S} (h : IsAlgebraHom φ) {b : α → R} {P : α → Prop}
include h

theorem comb (l : List α) (c : α → K) : φ (comb l c b) = comb l c fun i => φ (b i) := by
  simp [Chomp.comb, h.sum, h.mul, h.scalar]

theorem span {x : R} (s : Span b P x) : Span (fun i => φ (b i)) P (φ x) := by
  induction s with
  | zero => rw [h.zero]; exact .zero
  | of p => exact .of (b := fun i => φ (b i)) p
  | add _ _ a b => rw [h.add]; exact a.add b
  | smul c _ a => rw [h.mul, h.scalar]; exact a.smul c

theorem span_lift {y : S} (s : Span (fun i => φ (b i)) P y) : ∃ x, Span b P x ∧ φ x = y := by
  induction s with
  | zero => exact ⟨0, .zero, h.zero⟩
  | of p => exact ⟨_, .of p, rfl⟩
  | add _ _ a b =>
    obtain ⟨x, a, rfl⟩ := a
    obtain ⟨y, b, rfl⟩ := b
    exact ⟨_, a.add b, h.add ..⟩
  | smul c _ a =>
    obtain ⟨x, a, rfl⟩ := a
    exact ⟨_, a.smul c, by rw [h.mul, h.scalar]⟩
end IsAlgebraHom

end Chomp
