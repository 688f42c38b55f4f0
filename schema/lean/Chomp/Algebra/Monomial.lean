import Chomp.Algebra.Sum

/-! Monomials in the generators of an algebra, their order, and the list of all staircases. -/
namespace Chomp
open Lean.Grind

/-- Exponents, the last variable first. -/
abbrev Exponents := List Nat

namespace Exponents
variable {R : Type} [CommRing R] {a b c : Exponents}

def mul (a b : Exponents) : Exponents := List.zipWith (· + ·) a b

def value (x : Nat → R) : Exponents → R
  | [] => 1
  | e :: es => x es.length ^ e * value x es

/-- By degree, then reverse lexicographically: x², xy, y², xz, yz, z². -/
def Before (a b : Exponents) : Prop := a.sum < b.sum ∨ a.sum = b.sum ∧ a < b

instance : Decidable (Before a b) := by unfold Before; infer_instance

/-- The monomials that give this one when multiplied by a variable. -/
def divisors : Exponents → List Exponents
  | [] => []
  | 0 :: es => (divisors es).map (0 :: ·)
  | (e + 1) :: es => (e :: es) :: (divisors es).map ((e + 1) :: ·)

def ofDegree : Nat → Nat → List Exponents
  | 0, d => if d = 0 then [[]] else []
  | n + 1, d => (List.range (d + 1)).flatMap fun e => (ofDegree n (d - e)).map (e :: ·)

@[simp] theorem mul_cons {e f : Nat} : mul (e :: a) (f :: b) = (e + f) :: mul a b := rfl

theorem length_mul (h : a.length = b.length) : (mul a b).length = b.length := by simp [mul, h]

theorem sum_mul (h : a.length = b.length) : (mul a b).sum = a.sum + b.sum := by
  induction a generalizing b <;> cases b <;> simp_all
  · rfl
  · omega

theorem value_mul (x : Nat → R) (h : a.length = b.length) :
    value x (mul a b) = value x a * value x b := by
  induction a generalizing b with
  | nil => cases b <;> simp_all [mul, value, Semiring.mul_one]
  | cons e a ih =>
    cases b with
    | nil => simp at h
    | cons f b =>
      simp at h
      simp only [mul_cons, value, ih h, length_mul h, h, Semiring.pow_add]
      generalize x b.length ^ e = u; generalize x b.length ^ f = v
      grind

theorem value_one (x : Nat → R) (n : Nat) : value x (List.replicate n 0) = 1 := by
  induction n <;> simp_all [List.replicate_succ, value, Semiring.pow_zero, Semiring.mul_one]

theorem one_mul (a : Exponents) : mul (List.replicate a.length 0) a = a := by
  induction a <;> simp_all [List.replicate_succ]; rfl

theorem exists_variable (x : Nat → R) {n i : Nat} (h : i < n) :
    ∃ u : Exponents, u.length = n ∧ u.sum = 1 ∧ value x u = x i := by
  induction n with
  | zero => omega
  | succ n ih =>
    by_cases e : i = n
    · exact ⟨1 :: List.replicate n 0, by simp [value, value_one, e, Semiring.pow_one, Semiring.mul_one]⟩
    · obtain ⟨u, _⟩ := ih (by omega)
      exact ⟨0 :: u, by simp_all [value, Semiring.pow_zero, Semiring.one_mul]⟩

theorem Before.irrefl : ¬Before a a := by simp [Before, List.lt_irrefl]

theorem Before.trans (h : Before a b) (k : Before b c) : Before a c := by
  have := @List.lt_trans Nat _ _ a b c
  unfold Before at *; grind

theorem Before.mul (h : Before a b) (la : c.length = a.length) (lb : c.length = b.length) :
    Before (mul c a) (mul c b) := by
  have : a < b → Exponents.mul c a < Exponents.mul c b := by
    clear h
    induction c generalizing a b with
    | nil => cases b <;> simp at lb ⊢
    | cons e c ih =>
      match a, b with
      | f :: a, g :: b =>
        simp only [mul_cons, List.cons_lt_cons_iff]
        exact Or.imp (by omega) (And.imp (by omega) (ih (by simpa using la) (by simpa using lb)))
  unfold Before at *
  rw [sum_mul la, sum_mul lb]; grind

theorem of_mem_divisors (h : b ∈ divisors a) :
    ∃ u : Exponents, u.length = b.length ∧ u.sum = 1 ∧ a = mul u b := by
  fun_induction divisors a generalizing b with
  | case1 => simp at h
  | case2 es ih =>
    obtain ⟨b, k, rfl⟩ := List.mem_map.1 h
    obtain ⟨u, h1, h2, h3⟩ := ih k
    exact ⟨0 :: u, by simp [h1, h2, ← h3]⟩
  | case3 e es ih =>
    rcases List.mem_cons.1 h with rfl | h
    · exact ⟨1 :: List.replicate es.length 0, by simp [one_mul]; omega⟩
    · obtain ⟨b, k, rfl⟩ := List.mem_map.1 h
      obtain ⟨u, h1, h2, h3⟩ := ih k
      exact ⟨0 :: u, by simp [h1, h2, ← h3]⟩

theorem exists_divisor (h : 0 < a.sum) : ∃ b, b ∈ divisors a := by
  fun_induction divisors a with
  | case1 => simp at h
  | case2 es ih => obtain ⟨b, _⟩ := ih (by simpa using h); exact ⟨0 :: b, by simpa⟩
  | case3 e es => exact ⟨e :: es, by simp⟩

theorem mem_ofDegree {n d : Nat} : a ∈ ofDegree n d ↔ a.length = n ∧ a.sum = d := by
  induction n generalizing a d with
  | zero => cases a <;> simp [ofDegree]; omega
  | succ n ih => cases a <;> simp [ofDegree, ih]; grind

theorem ofDegree_sorted (n d : Nat) : (ofDegree n d).Pairwise Before := by
  have : (ofDegree n d).Pairwise (· < ·) := by
    induction n generalizing d with
    | zero => unfold ofDegree; split <;> simp
    | succ n ih =>
      refine List.pairwise_flatMap.2 ⟨fun e _ => ?_, List.pairwise_lt_range.imp ?_⟩
      · exact List.pairwise_map.2 ((ih _).imp fun h => by simp [h])
      · simp +contextual [List.cons_lt_cons_iff]
  exact this.imp_of_mem fun ha hb h => .inr ⟨by simp_all [mem_ofDegree], h⟩

theorem nodup_of_sorted {l : List Exponents} (h : l.Pairwise Before) : l.Nodup :=
  List.Pairwise.imp (S := (· ≠ ·)) (fun h e => Before.irrefl (e ▸ h)) h

theorem sublist_of_sorted {l m : List Exponents} (hl : l.Pairwise Before) (hm : m.Pairwise Before)
    (sub : ∀ a ∈ l, a ∈ m) : l.Sublist m := by
  induction m generalizing l with
  | nil => exact List.subset_nil.1 sub ▸ .slnil
  | cons a m ih =>
    cases l with
    | nil => simp
    | cons b l =>
      have ⟨first, rest⟩ := List.pairwise_cons.1 hl
      rw [List.pairwise_cons] at hm
      have later (c) (hc : c ∈ b :: l) (lt : Before a c) : c ∈ m :=
        (List.mem_cons.1 (sub c hc)).resolve_left fun e => Before.irrefl (e ▸ lt)
      rcases List.mem_cons.1 (sub b (.head _)) with rfl | hb
      · exact (ih rest hm.2 fun c hc => later c (.tail _ hc) (first c hc)).cons_cons b
      · exact (ih hl hm.2 (List.forall_mem_cons.2
          ⟨hb, fun c hc => later c (.tail _ hc) ((hm.1 b hb).trans (first c hc))⟩)).cons a
end Exponents

/-- The sublists of a given length. -/
def choose {α : Type} : List α → Nat → List (List α)
  | _, 0 => [[]]
  | [], _ + 1 => []
  | a :: l, k + 1 => if l.length < k then [] else (choose l k).map (a :: ·) ++ choose l (k + 1)

theorem mem_choose {α : Type} {s l : List α} (h : s.Sublist l) : s ∈ choose l s.length := by
  induction h with
  | slnil => simp [choose]
  | @cons s l a sub ih => have := sub.length_le; cases s <;> simp_all [choose]; omega
  | cons_cons a sub ih => simp [choose, ih, sub.length_le]

open Exponents in
/-- The ways to go on from degree d, with the given numbers of monomials in n variables. -/
def staircasesFrom (n d : Nat) (below : List Exponents) : List Nat → List (List Exponents)
  | [] => [[]]
  | k :: counts =>
    (choose ((ofDegree n d).filter fun m => (divisors m).all (· ∈ below)) k).flatMap fun layer =>
      (staircasesFrom n (d + 1) layer counts).map (layer ++ ·)

/-- Every staircase with Hilbert function h. -/
def staircases (h : List Nat) : List (List Exponents) := staircasesFrom (h.getD 1 0) 0 [] h

open Exponents in
theorem mem_staircases {s : List Exponents} {h : List Nat} (sorted : s.Pairwise Before)
    (length : ∀ m ∈ s, m.length = h.getD 1 0) (closed : ∀ m ∈ s, ∀ u ∈ divisors m, u ∈ s)
    (counts : ∀ d, s.countP (·.sum = d) = h.getD d 0) : s ∈ staircases h := by
  suffices ∀ (k : List Nat) d below, (∀ m ∈ s, m.sum + 1 = d → m ∈ below) →
      (∀ e, s.countP (·.sum = d + e) = k.getD e 0) →
      s.filter (d ≤ ·.sum) ∈ staircasesFrom (h.getD 1 0) d below k by
    have := this h 0 [] (by simp) (by simpa using counts)
    rwa [List.filter_eq_self.2 (by simp)] at this
  intro k
  induction k with
  | nil =>
    intro d below _ c
    simp only [staircasesFrom, List.mem_singleton, List.filter_eq_nil_iff]
    intro m hm le
    have := List.countP_eq_zero.1 (c (m.sum - d)) m hm
    grind
  | cons k ks ih =>
    intro d below prev c
    simp only [staircasesFrom, List.mem_flatMap, List.mem_map]
    refine ⟨s.filter (·.sum = d), ?_, _, ih (d + 1) _ (by grind) fun e => ?_, ?_⟩
    · have : k = (s.filter (·.sum = d)).length := by simpa [List.countP_eq_length_filter] using (c 0).symm
      rw [this]
      refine mem_choose (sublist_of_sorted (sorted.filter _) ((ofDegree_sorted ..).filter _) ?_)
      simp only [List.mem_filter, mem_ofDegree, decide_eq_true_eq, List.all_eq_true]
      refine fun m ⟨hm, e⟩ => ⟨⟨length m hm, e⟩, fun u hu => prev u (closed m hm u hu) ?_⟩
      obtain ⟨v, l, _, rfl⟩ := of_mem_divisors hu
      rw [Exponents.sum_mul l] at e; omega
    · simpa [Nat.add_assoc, Nat.add_comm 1] using c (e + 1)
    · clear ih prev c counts closed length
      induction sorted with
      | nil => rfl
      | @cons a l first _ ih =>
        by_cases lt : d < a.sum
        · have : l.filter (·.sum = d) = [] := List.filter_eq_nil_iff.2 fun m hm => by
            have := first m hm
            unfold Before at this; grind
          rw [this] at ih
          simpa [this, Nat.ne_of_gt lt, Nat.le_of_lt lt, Nat.succ_le_of_lt lt] using ih
        · by_cases e : a.sum = d
          · simpa [e, Nat.not_succ_le_self] using ih
          · simpa [e, show ¬d ≤ a.sum by omega, show ¬d + 1 ≤ a.sum by omega] using ih

end Chomp
