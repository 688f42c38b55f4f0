import Chomp.Algebra.Elimination
import Chomp.Checker.Vector

/-! Multiplication tables, up to one common factor, and the bases that have them. -/
namespace Chomp
open Lean.Grind Poly
open List hiding sum sum_cons sum_nil sum_append
variable {α K R S : Type} [Field K] [CommRing R] [Algebra K R] [CommRing S] [Algebra K S]

/-- The pairs i ≤ j < n in the order of a table. -/
def pairs (n : Nat) : List (Nat × Nat) := (range n).flatMap fun j => (range (j + 1)).map (·, j)

def tableOf (n : Nat) (f : Nat → Nat → Vec) : Block := (pairs n).map fun x => f x.1 x.2

def Block.product (table : Block) (i j : Nat) : Vec := table.row (max i j * (max i j + 1) / 2 + min i j)

theorem mem_pairs {n i j : Nat} : (i, j) ∈ pairs n ↔ i ≤ j ∧ j < n := by simp [pairs]; grind

theorem pairs_succ (n) : pairs (n + 1) = pairs n ++ (range (n + 1)).map (·, n) := by
  rw [pairs, range_succ, flatMap_append, flatMap_singleton, ← range_succ, pairs]

theorem pairs_get {n i j : Nat} (le : i ≤ j) (lt : j < n) : (pairs n)[j * (j + 1) / 2 + i]? = some (i, j) := by
  have length (n) : 2 * (pairs n).length = n * (n + 1) := by
    induction n with
    | zero => rfl
    | succ n ih => rw [pairs_succ, length_append, length_map, length_range]; grind only
  induction n with
  | zero => omega
  | succ n ih =>
    rw [pairs_succ]
    by_cases e : j = n
    · rw [e, ← length n, getElem?_append_right (by omega)]
      simp [show i < n + 1 by omega]
    · have := ih (by omega)
      rw [getElem?_append_left (List.getElem?_eq_some_iff.1 this).1, this]

theorem product_tableOf {n i j : Nat} (f) (hi : i < n) (hj : j < n) :
    (tableOf n f).product i j = f (min i j) (max i j) := by
  simp [Block.product, Block.row, tableOf, pairs_get (show min i j ≤ max i j by omega) (show max i j < n by omega)]

theorem Block.product_comm (table : Block) (i j) : table.product i j = table.product j i := by
  rw [Block.product, Block.product, Nat.max_comm, Nat.min_comm]

/-- bᵢ·bⱼ = a·Σₖ table(i,j)ₖ·bₖ. -/
def Multiplies (t : Nat → K) (b : Nat → R) (n : Nat) (table : Block) (a : K) : Prop :=
  ∀ i < n, ∀ j < n, b i * b j = ι a * comb (range n) (coord t (table.product i j)) b

/-- f·bⱼ, up to the factor of the table. -/
def Block.multiple (N : Int) (n : Nat) (table : Block) (f : Vec) (j : Nat) : Vec :=
  Vec.apply N n (table.product · j) f

namespace Multiplies
variable {t : Nat → K} {b : Nat → R} {n : Nat} {table : Block} {a : K}

theorem of {f : Nat → Nat → Vec}
    (h : ∀ i < n, ∀ j < n, b i * b j = ι a * comb (range n) (coord t (f i j)) b) :
    Multiplies t b n (tableOf n f) a := by
  intro i hi j hj
  rw [product_tableOf f hi hj, ← h _ (by omega) _ (by omega)]
  rcases Nat.le_total i j with le | le <;> simp [Nat.min_eq_left, Nat.min_eq_right, Nat.max_eq_left, Nat.max_eq_right, le, CommSemiring.mul_comm]

theorem multiple (h : Multiplies t b n table a) (N) [Modulus K N] (f : Vec) {j} (hj : j < n) :
    comb (range n) (coord t f) b * b j = ι a * comb (range n) (coord t (table.multiple N n f j)) b := by
  rw [Block.multiple, comb_apply, comb, comb, sum_mul, mul_sum]
  exact sum_congr fun i hi => by rw [Semiring.mul_assoc, h i (mem_range.1 hi) j hj]; grind only

theorem rescale (h : Multiplies t b n table a) {u : Nat → K} {other : Block} {s : K}
    (e : ∀ i < n, ∀ j < n, ∀ k, coord t (table.product i j) k = s * coord u (other.product i j) k) :
    Multiplies u b n other (a * s) := fun i hi j hj => by
  rw [h i hi j hj, comb_congr fun k _ => e i hi j hj k, comb_smul, ι_mul, Semiring.mul_assoc]

theorem map (h : Multiplies t b n table a) {φ : R → S} (hom : IsAlgebraHom φ) :
    Multiplies t (fun i => φ (b i)) n table a := fun i hi j hj => by
  rw [← hom.mul, h i hi j hj, hom.mul, hom.scalar, hom.comb]
end Multiplies

/-- The bᵢ with i < n are a basis that has the table. -/
structure Basis (t : Nat → K) (b : Nat → R) (n : Nat) (table : Block) : Prop where
  spans : ∀ x, Span b (· ∈ range n) x
  independent : Independent (range n) b
  multiplies : ∃ a, Multiplies t b n table a

namespace Basis
variable {t : Nat → K} {b : Nat → R} {n : Nat} {table : Block} (h : Basis t b n table)
include h

theorem coordinates (x : R) : ∃ c, x = comb (range n) c b :=
  ((h.spans x).coordinates nodup_range fun _ h => h).imp fun _ h => h.1

/-- The factor is not zero, because 1·1 = 1. -/
theorem factor : ∃ a, a ≠ 0 ∧ Multiplies t b n table a := by
  obtain ⟨a, m⟩ := h.multiplies
  by_cases z : a = 0
  · refine ⟨1, one_ne_zero, fun i hi => absurd ?_ (h.independent.ne_zero nodup_range (mem_range.2 hi))⟩
    have : Span b (fun _ => False) (b i * 1) := (h.spans 1).mul _ fun j hj =>
      Span.zero.cast (by rw [m i hi j (mem_range.1 hj), z, ι_zero, Semiring.zero_mul])
    rw [Semiring.mul_one] at this
    exact this.eq_zero (by simp)
  · exact ⟨a, z, m⟩

theorem hasRank : HasRank K R n := hasRank_iff.2 ⟨b, h.spans, h.independent⟩
end Basis

/-! A list of indices may be replaced by the positions in it. -/
section reindex
variable {l : List α} {b : α → R} (z : α)

omit [Algebra K R] in
theorem sum_reindex (l : List α) (f : α → R) : sum l f = sum (range l.length) fun k => f (l.getD k z) := by
  induction l with
  | nil => rfl
  | cons i l ih => rw [length_cons, sum_range_succ', Chomp.sum_cons, ih]; rfl

theorem getD_mem {k} (h : k < l.length) : l.getD k z ∈ l := by simp [h]

theorem level_reindex (degree : α → Nat) (d x) : Level b (· ∈ l) degree d x ↔
    Level (fun k => b (l.getD k z)) (· ∈ range l.length) ((l.map degree).getD · 0) d x := by
  refine ⟨fun s => Span.trans s fun i hi => ?_, fun s => Span.trans s fun k hk => ?_⟩
  · obtain ⟨k, lt, rfl⟩ := getElem_of_mem hi.1
    exact (Span.of (i := k) (by simpa [lt] using hi.2)).cast (by simp [lt])
  · have lt := mem_range.1 hk.1
    exact .of ⟨getD_mem z lt, by simpa [lt] using hk.2⟩

theorem span_reindex {x} (s : Span b (· ∈ l) x) : Span (fun k => b (l.getD k z)) (· ∈ range l.length) x :=
  Span.mono ((level_reindex z (fun _ => 0) 0 x).1 (s.mono fun _ h => ⟨h, Nat.le_refl 0⟩)) fun _ h => h.1

theorem Independent.reindex [BEq α] [LawfulBEq α] (h : Independent l b) (nodup : l.Nodup) :
    Independent (range l.length) fun k => b (l.getD k z) := by
  intro c e k hk
  have index {k} (hk : k ∈ range l.length) : l.idxOf (l.getD k z) = k := by
    have lt := mem_range.1 hk
    simpa [lt] using nodup.idxOf_getElem k lt
  rw [← index hk]
  refine h (fun i => c (l.idxOf i)) ?_ _ (getD_mem z (mem_range.1 hk))
  rw [← e, comb, sum_reindex z]
  exact sum_congr fun k hk => by rw [index hk]
end reindex

end Chomp
