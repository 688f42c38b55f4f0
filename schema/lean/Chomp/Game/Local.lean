import Chomp.Algebra.Roots
import Chomp.Algebra.Staircase
import Chomp.Game.Heap

/-! Over a closed field, an algebra of finite rank is a win for A or has a Hilbert function. -/
namespace Chomp
open Lean.Grind Exponents Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R]

theorem hasRank_iff {n : Nat} : HasRank K R n ↔
    ∃ b : Nat → R, (∀ x, Span b (· ∈ List.range n) x) ∧ Independent (List.range n) b := by
  refine exists_congr fun b => and_congr (forall_congr' fun x => ⟨?_, fun s => ?_⟩) (by simp [Independent, comb])
  · exact fun ⟨c, e⟩ => e ▸ Span.comb fun _ h _ => h
  · exact (s.coordinates List.nodup_range fun _ h => h).imp fun _ h => h.1

/-- The lists of positive numbers with sum n. The first argument bounds their length. -/
def compositions : Nat → Nat → List (List Nat)
  | _, 0 => [[]]
  | 0, _ + 1 => []
  | fuel + 1, n + 1 =>
    (List.range (n + 1)).flatMap fun k => (compositions fuel (n - k)).map ((k + 1) :: ·)

/-- Every candidate for the Hilbert function of a local algebra of rank n + 1. -/
def hilbertFunctions (n : Nat) : List (List Nat) := (compositions n n).map (1 :: ·)

theorem exists_composition {α : Type} (f : α → Nat) (fuel : Nat) : ∀ (l : List α) (d : Nat),
    l.countP (d ≤ f ·) ≤ fuel → (∀ i ∈ l, 0 < f i → ∃ j ∈ l, f j + 1 = f i) →
    ∃ h ∈ compositions fuel (l.countP (d ≤ f ·)), ∀ e, l.countP (f · = d + e) = h.getD e 0 := by
  have empty (fuel) (l : List α) (d) (z : l.countP (d ≤ f ·) = 0) :
      ∃ h ∈ compositions fuel (l.countP (d ≤ f ·)), ∀ e, l.countP (f · = d + e) = h.getD e 0 :=
    ⟨[], by simp [z, compositions], by simp at z ⊢; grind⟩
  induction fuel with
  | zero => exact fun l d le _ => empty _ l d (by omega)
  | succ fuel ih =>
    intro l d le gapless
    by_cases z : l.countP (d ≤ f ·) = 0
    · exact empty _ l d z
    have split : l.countP (d ≤ f ·) = l.countP (f · = d) + l.countP (d + 1 ≤ f ·) := by
      clear le gapless z; induction l <;> grind
    have descend (k) : ∀ i ∈ l, f i = d + k → 0 < l.countP (f · = d) := by
      induction k with
      | zero => exact fun i hi e => List.countP_pos_iff.2 ⟨i, hi, by simpa⟩
      | succ k ih => exact fun i hi e => (gapless i hi (by omega)).elim fun j h => ih j h.1 (by omega)
    obtain ⟨i, hi, ge⟩ := List.countP_pos_iff.1 (Nat.pos_of_ne_zero z)
    obtain ⟨k, hk⟩ := Nat.exists_eq_add_one.2 (descend (f i - d) i hi (by grind))
    obtain ⟨h, mem, counts⟩ := ih l (d + 1) (by omega) gapless
    refine ⟨(k + 1) :: h, ?_, fun | 0 => hk | e + 1 => by simpa [Nat.add_assoc, Nat.add_comm 1] using counts e⟩
    rw [show l.countP (d ≤ f ·) = k + l.countP (d + 1 ≤ f ·) + 1 by omega]
    simp only [compositions, List.mem_flatMap, List.mem_range, List.mem_map]
    exact ⟨k, by omega, h, by simpa using mem, rfl⟩

theorem exists_nilpotent {x : Nat → R} (nil : ∀ i, ∃ k : Nat, x i ^ k = 0) (n : Nat) :
    ∃ N, ∀ m : Exponents, m.length = n → N ≤ m.sum → value x m = 0 := by
  induction n with
  | zero => exact ⟨1, by simp⟩
  | succ n ih =>
    obtain ⟨N, ih⟩ := ih
    obtain ⟨k, z⟩ := nil n
    refine ⟨k + N, fun | e :: m, l, le => ?_⟩
    simp at l le
    rw [value, l]
    by_cases big : k ≤ e
    · rw [show e = k + (e - k) by omega, Semiring.pow_add, z, Semiring.zero_mul, Semiring.zero_mul]
    · rw [ih m l (by omega), Semiring.mul_zero]

theorem wins_or_hilbert (closed : AlgebraicallyClosed K) {n : Nat} (rank : HasRank K R (n + 1)) :
    Outcome R true 0 ∨ ∃ h ∈ hilbertFunctions n, HasHilbert R h := by
  obtain ⟨b, spans, independent⟩ := hasRank_iff.1 rank
  refine or_iff_not_imp_left.2 fun no => ?_
  have connected (e : R) (idem : e * e = e) : e = 0 ∨ e = 1 := byContradiction fun proper =>
    no (RankAtMost.product_wins (n := n) ⟨b, _, List.nodup_range, by simp, spans⟩ idem (by grind) (by grind))
  obtain ⟨a, nil⟩ := axiomOfChoice fun i => exists_residue closed spans connected (b i)
  let x (i : Nat) := b i - ι (a i)
  have generated (y) : Power x (n + 1) 0 y := (spans y).trans fun i hi =>
    (Span.add ((Power.generator (x := x) (List.mem_range.1 hi)).anti (Nat.zero_le 1))
      (Span.smul (a i) Power.one)).cast (by grind)
  obtain ⟨N, vanish⟩ := exists_nilpotent (x := x) nil (n + 1)
  obtain ⟨s, standard⟩ := exists_standard (x := x) (N := N) fun y p =>
    Span.eq_zero p fun m hm => vanish m hm.1 hm.2
  have nodup := nodup_of_sorted standard.sorted
  have length : s.length = n + 1 := by
    have := standard.independent.length_le _ nodup fun _ _ => spans _
    have := independent.length_le s List.nodup_range fun _ _ =>
      Span.mono ((standard.level 0 _).1 (generated _)) fun _ h => h.1
    grind
  have all : s.countP (0 ≤ ·.sum) = n + 1 := by simpa
  obtain ⟨h, mem, counts⟩ := exists_composition List.sum (n + 1) s 0 (Nat.le_of_eq all) fun m hm pos => by
    obtain ⟨d, hd⟩ := exists_divisor pos
    refine ⟨d, standard.closed hm hd, ?_⟩
    obtain ⟨u, l, _, rfl⟩ := of_mem_divisors hd
    rw [Exponents.sum_mul l]; omega
  simp only [Nat.zero_add] at counts
  refine ⟨h, ?_, _, _, s, _, nodup, standard.independent, (Power.adic generated).congr standard.level, counts⟩
  rw [all] at mem
  simp only [compositions, List.mem_flatMap, List.mem_map] at mem
  obtain ⟨k, _, h, mem, rfl⟩ := mem
  have constants : (s.filter (·.sum = 0)).length ≤ 1 := by
    have single (k) : (ofDegree k 0).length = 1 := by
      induction k with
      | zero => rfl
      | succ k ih => simpa [ofDegree] using ih
    rw [← single (n + 1)]
    exact (sublist_of_sorted (standard.sorted.filter _) (ofDegree_sorted ..) fun m hm =>
      mem_ofDegree.2 ⟨standard.length m (List.mem_filter.1 hm).1, of_decide_eq_true (List.mem_filter.1 hm).2⟩).length_le
  rw [← List.countP_eq_length_filter, counts 0] at constants
  obtain rfl : k = 0 := by simpa using constants
  exact List.mem_map.2 ⟨h, mem, rfl⟩

end Chomp
