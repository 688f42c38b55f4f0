import Chomp.Classes.Clearing
import Chomp.Classes.Conics

/-! Positions with m⁴ = 0. Over a closed field A wins on (1, 2, 3, k), and on (1, n, 3, 3) with n even. -/
namespace Chomp.Forms
open Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] [LocalAlgebra R] {gs : List R} {n r : Nat}
variable {l : Vec R} {as : List (Vec R)} {φ : Form gs}

/-- φ is zero on l·m². -/
def Kills (φ : Form gs) (l : Vec R) : Prop := ∀ u v, φ (l ⬝ (u * v)) = 0

/-- R/(gs) has a Hilbert function (1, n, r, k). -/
structure Short (gs : List R) (n r : Nat) : Prop where
  inside : Inside gs 𝔪
  one : count gs 1 = n
  two : count gs 2 = r
  last : Inside (power 𝔪 4) gs

namespace Short
variable (S : Short gs n r)
include S

theorem flat : Flat (power 𝔪 3 ++ gs) n r := S.one ▸ S.two ▸ Flat.cut S.inside

abbrev contract (φ : Form gs) (f : Vec R) : Form (power 𝔪 3 ++ gs) :=
  φ.contract f fun _ deep => φ.kills _ ((f.small.times deep).trans S.last)

theorem kills (generate : Generate gs as) (each : ∀ a ∈ as, ∀ b ∈ as, φ (l ⬝ (a * b)) = 0) : Kills φ l :=
  S.flat.generate_both (φ := S.contract φ l) (generate.mono Inside.refl.subset) each

theorem kills_square (kills : Kills φ l) : Vanishes (S.contract φ l) 2 :=
  .of_monomials Inside.refl.subset fun | _, .mul u (.one v) => kills u v

theorem vanishes (generate : Generate gs as) (each : ∀ a ∈ as, Kills φ a) : Vanishes φ 3 :=
  .of_monomials S.last fun
    | _, .mul u (.mul v (.one w)) =>
      S.flat.generate (φ := S.contract φ u) (f := v) (generate.mono Inside.refl.subset) (fun a mem => by forms [each a mem u v]) w

theorem thin (two : r = 2) (even : n % 2 = 0) : Lost gs ↔ count gs 3 ≠ 1 := by
  rw [thin_lost S.inside (by have := S.two; omega), S.one]
  refine ⟨fun h => h.2 3 (by omega), fun ne => ⟨even, fun | 2, _ => by have := S.two; omega | 3, _ => ne | d + 4, _ => ?_⟩⟩
  rw [count_zero.2 ((Inside.power (by omega)).trans S.last)]
  omega

theorem quadric {q : R} (order : Order gs 2 q) : Short (q :: gs) n (r - 1) :=
  ⟨.cons order.mem.of_power S.inside, (count_below order.mem).trans S.one, by have := order.count; have := S.two; omega, S.last.subset⟩

theorem linear (linear : Linear gs l) : Short (l.val :: gs) (n - 1) (count (l.val :: gs) 2) :=
  ⟨.cons l.small S.inside, by have := linear.order.count; have := S.one; omega, rfl, S.last.subset⟩
end Short

/-- With two variables outside the socle and one cubic relation, its quadratic factor lowers h₃ by at most 1. -/
theorem Short.exists_factor (S : Short gs n 3) (closed : AlgebraicallyClosed K) {s t : Vec R} (binary : Binary (power 𝔪 3 ++ gs) s t)
    (three : count gs 3 = 3) : ∃ q, Order gs 2 q ∧ 2 ≤ count (q :: gs) 3 := by
  obtain ⟨c, some, relation⟩ := exists_weights (gs := gs) (xs := [s ⬝ (s * s), s ⬝ (s * t), s ⬝ (t * t), t ⬝ (t * t)]) fun free => by
    simpa [three] using free.length_le (d := 3) S.last (by simp [Inside])
  simp only [weighted, Nat.reduceAdd, List.length_cons, List.length_nil, Nat.forall_lt_succ_right, Nat.not_lt_zero, false_implies,
    implies_true, true_and] at some relation
  obtain ⟨α, β, γ, w, nz, zero⟩ : ∃ (α β γ : K) (w : Vec R), ¬(α = 0 ∧ β = 0 ∧ γ = 0) ∧ ∀ φ : Form gs,
      let q := α • (s * s) + β • (s * t) + γ • (t * t)
      φ (q ⬝ w) = 0 → φ (q ⬝ s) = 0 ∧ φ (q ⬝ t) = 0 := by
    by_cases lead : c 0 = 0
    · exact ⟨c 1, c 2, c 3, s, by forms, fun φ => by forms [relation φ]⟩
    obtain ⟨ρ, root⟩ := closed.cubic lead (c 1) (c 2) (c 3)
    exact ⟨c 0, c 1 + c 0 * ρ, c 2 + (c 1 + c 0 * ρ) * ρ, t, (lead ·.1), fun φ => by clear some; forms [relation φ]⟩
  have free : Free (power 𝔪 3 ++ gs) [s ⬝ s, s ⬝ t, t ⬝ t] := free_of_spans (fun u v φ kills => by
    obtain ⟨_, _, first⟩ := binary u
    obtain ⟨_, _, second⟩ := binary v
    forms [kills, first v φ, second s φ, second t φ]) (Nat.le_of_eq S.flat.two.symm)
  have order : Order gs 2 (α • (s * s) + β • (s * t) + γ • (t * t)).val := by
    refine ⟨(((s.square s).mul _).add ((s.square t).mul _)).add ((t.square t).mul _), fun mem => ?_⟩
    exact nz (free.trivial_relation fun φ => by forms [φ.kills _ mem])
  have spans (φ : Form gs) (v : Vec R) :
      φ ((α • (s * s) + β • (s * t) + γ • (t * t)) ⬝ w) = 0 → φ ((α • (s * s) + β • (s * t) + γ • (t * t)) ⬝ v) = 0 := by
    obtain ⟨_, _, socle⟩ := binary v
    forms [zero φ, socle s (S.contract φ s), socle s (S.contract φ t), socle t (S.contract φ t)]
  have next := order.next (xs := [w.val]) (.cons w.small nofun) fun c small =>
    inIdeal_iff.2 fun φ => spans (φ.lift Inside.refl.subset) ⟨c, small⟩ (φ.kills _ .head)
  exact ⟨_, order, by simp [three] at next; omega⟩

/-- A wins on (1, 2, 3, k), by a move that leaves (1, 2, 2) or (1, 2, 2, 2). -/
theorem Short.two_variables (S : Short gs 2 3) (closed : AlgebraicallyClosed K) : ¬Lost gs := fun lost => by
  obtain ⟨q, order, ne⟩ : ∃ q, Order gs 2 q ∧ count (q :: gs) 3 ≠ 1 := by
    obtain thin | three | large : count gs 3 ≤ 2 ∨ count gs 3 = 3 ∨ 4 ≤ count gs 3 := by omega
    · exact (exists_clearing_move (d := 1) thin (by simp [S.two])).imp fun _ h => ⟨h.1, by simp [count_zero.2 h.2]⟩
    · obtain ⟨as, length, -, generate⟩ := exists_generators (power 𝔪 3 ++ gs)
      obtain ⟨s, t, rfl⟩ := pair_of_length (length.trans S.flat.one)
      refine (S.exists_factor closed (s := s) (t := t) (fun v => ?_) three).imp fun _ h => ⟨h.1, by omega⟩
      obtain ⟨α, β, e⟩ := (generate v).combines
      exact ⟨α, β, fun u φ => by forms [e (S.flat.contract φ u)]⟩
    · exact (exists_order (gs := gs) (d := 2) (by simp [S.two])).imp fun _ order =>
        ⟨order, by have next := order.next_le; simp only [Nat.reduceAdd, S.one] at next; omega⟩
  exact lost.move order.legal (((S.quadric order).thin rfl rfl).2 ne)

/-- If all squares vanish, one product of three generates m³. -/
theorem Short.alternating (S : Short gs n 3) (infinite : Infinite K) (low : ∀ g, rank (power 𝔪 3 ++ gs) g ≤ 2)
    (squares : SquaresVanish (power 𝔪 3 ++ gs)) : count gs 3 ≤ 1 := by
  obtain ⟨x, two⟩ := S.flat.exists_rank_two (by omega)
  obtain ⟨as, length, free⟩ := S.flat.exists_basis x
  obtain ⟨a, b, rfl⟩ := pair_of_length (length.trans (Nat.le_antisymm (low x) two))
  refine count_le_length (xs := [x ⬝ (a * b)]) (by simp [Inside]) (cubes_inside fun u v w => Depends.inIdeal fun φ zero => ?_)
  have square (c d : Vec R) : φ (d ⬝ (c * c)) = 0 := squares c (S.contract φ d)
  have split (c : Vec R) := (S.flat.spans [a, b] free (low x) c).combines
  have kills : Kills φ x := fun c d => by
    obtain ⟨_, _, first⟩ := split c
    obtain ⟨_, _, second⟩ := split d
    forms [first (S.contract φ d), second (S.contract φ a), second (S.contract φ b), square a x, square b x, zero]
  have reduce (c : Vec R) : ∃ α β : K, Kills φ (c - α • a - β • b) := by
    obtain ⟨α, β, e⟩ := split c
    refine ⟨α, β, fun d f => ?_⟩
    forms [S.flat.kernel (φ := S.contract φ d) (u := c - α • a - β • b) infinite (fun g => Nat.le_trans (low g) two)
      (fun v => by forms [kills d v]) (fun χ => by forms [e χ]) f]
  obtain ⟨_, _, first⟩ := reduce u
  obtain ⟨_, _, second⟩ := reduce v
  obtain ⟨_, _, third⟩ := reduce w
  forms [first v w, second a w, second b w, third a b, square a w, square b w, square a b, square b a]

/-- A wins on (1, n, 3, 3) with n even: by t² if t·m = m², and otherwise by a factor of the one binary cubic relation. -/
theorem Short.three_products (S : Short gs n 3) (closed : AlgebraicallyClosed K) (even : n % 2 = 0) (three : count gs 3 = 3) :
    ¬Lost gs := fun lost => by
  suffices ∃ q, Order gs 2 q ∧ count (q :: gs) 3 ≠ 1 from
    this.elim fun _ h => lost.move h.1.legal (((S.quadric h.1).thin rfl even).2 h.2)
  by_cases low : ∀ g, rank (power 𝔪 3 ++ gs) g ≤ 2
  · obtain ⟨x, some⟩ := not_forall.1 (mt (S.alternating closed.infinite low) (by omega))
    obtain ⟨ψ, alive⟩ := not_forall.1 some
    obtain ⟨a, binary⟩ := S.flat.exists_binary closed.infinite low alive
    exact (S.exists_factor closed binary three).imp fun _ h => ⟨h.1, by omega⟩
  obtain ⟨t, high⟩ := not_forall.1 low
  have full {φ} := S.flat.full (f := t) (φ := φ) (by have := S.flat.rank_le_squares t; omega)
  have clears : Clears gs 3 (t * t) := fun φ kills => .of_monomials Inside.refl.subset fun
    | _, .mul u (.mul v (.one w)) => full (φ := S.contract (φ.lift Inside.refl.subset) u) (fun c => by
      forms [full (φ := S.contract (φ.lift Inside.refl.subset) t) (fun c => by forms [kills c]) u c]) v w
  obtain ⟨q, order, kills⟩ := clears.move (t.square t) (by simp [S.two])
  have zero : count (q :: gs) 3 = 0 := count_zero.2 (Inside.trans Inside.refl.subset kills)
  exact ⟨q, order, by omega⟩

end Chomp.Forms
