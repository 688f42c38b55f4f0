import Chomp.Algebra.Perturb
import Chomp.Ternary.Generators
import Chomp.Ternary.Split

/-! Linear algebra in mᵈ⁺¹, where mᵈ⁺² is zero. The rank of g in mᵈ is the dimension of g·m. -/
namespace Chomp
open Lean.Grind Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] {gs m J : List R} {x y g v w : R} {d n : Nat}

/-- Modulo (gs) the ring is local with residue field K, and mᵈ⁺² = 0. -/
structure Top (m gs : List R) (d : Nat) : Prop where
  loc : Local m gs
  residue : ∀ x, ∃ c : K, InIdeal m (x - ι c)
  flat : Inside (power m (d + 2)) gs

/-- The dimension of mᵈ⁺¹/g·m, which is h_{d+1} less the rank of g. -/
noncomputable def corank (m gs : List R) (d : Nat) (g : R) : Nat := hilbertAt m (times [g] m ++ gs) (d + 1)

theorem InIdeal.multiple (mem : InIdeal m x) : InIdeal (Chomp.times [g] m ++ gs) (x * g) :=
  (head.times mem).left.cast (CommSemiring.mul_comm ..)

namespace Top
variable (top : Top m gs d)
include top

theorem mono (sub : ∀ g ∈ gs, g ∈ J := by among) : Top m J d := ⟨top.loc.mono sub, top.residue, top.flat.subset sub⟩

theorem small (hx : InIdeal m x) (hw : InIdeal (power m (d + 1)) w) : InIdeal gs (x * w) := (hx.times hw).trans top.flat

theorem coefficient (alive : ¬InIdeal gs w) (dead : InIdeal gs (x * w)) : InIdeal m x :=
  byContradiction fun unit => alive (top.loc.cancel unit dead)

/-- Steinitz's exchange. -/
theorem swap (hw : InIdeal (power m (d + 1)) w) (mem : InIdeal (w :: gs) v) (alive : ¬InIdeal gs v) : InIdeal (v :: gs) w :=
  mem.elim fun c rest => top.loc.mono.cancel (a := c) (fun small => alive ((rest.add (top.small small hw)).cast (by grind only)))
    ⟨1, (rest.mul (-1)).cast (by grind only)⟩

theorem drop (hw : InIdeal (power m (d + 1)) w) (alive : ¬InIdeal gs w) :
    hilbertAt m (w :: gs) (d + 1) + 1 = hilbertAt m gs (d + 1) :=
  top.loc.hilbertAt_order ⟨hw, fun deep => alive (deep.trans (.append top.flat .refl))⟩

/-- More than h_{d+1} elements are dependent. -/
theorem dependent (few : hilbertAt m gs (d + 1) ≤ n) {v : Nat → R} (mem : ∀ i ≤ n, InIdeal (power m (d + 1)) (v i)) :
    ∃ c : Nat → K, (∃ i ≤ n, c i ≠ 0) ∧ InIdeal gs (comb (List.range (n + 1)) c v) := by
  induction n using Nat.strongRecOn generalizing gs with | ind n ih =>
  have last := mem n (Nat.le_refl n)
  by_cases alive : InIdeal gs (v n)
  · exact ⟨fun j => if j = n then 1 else 0, ⟨n, Nat.le_refl n, by simpa using one_ne_zero⟩,
      alive.cast (comb_unit List.nodup_range (by simp)).symm⟩
  have drop := top.drop last alive
  obtain ⟨k, rfl⟩ : ∃ k, n = k + 1 := ⟨n - 1, by omega⟩
  obtain ⟨c, ⟨i, le, nonzero⟩, a, relation⟩ :=
    ih k (Nat.lt_succ_self k) (gs := v (k + 1) :: gs) top.mono (by omega) fun i le => mem i (by omega)
  obtain ⟨r, small⟩ := top.residue a
  refine ⟨fun j => if j = k + 1 then -r else c j, ⟨i, by omega, by simpa [show i ≠ k + 1 by omega]⟩,
    (relation.add (top.small small last)).cast ?_⟩
  rw [comb.eq_1 (List.range (k + 1 + 1)), sum_range_succ, ← comb, if_pos rfl, ι_neg,
    comb_congr (c := fun j => if j = k + 1 then -r else c j) (d := c) fun j lt => if_neg (Nat.ne_of_lt (List.mem_range.1 lt))]
  grind only

/-- So some product of linear forms in x and y, times a given w, is zero. -/
theorem exists_split (closed : AlgebraicallyClosed K) (few : hilbertAt m gs (d + 1) ≤ n) (hx : InIdeal m x) (hy : InIdeal m y)
    {j : Nat} (hw : InIdeal (power m j) w) (degree : j + n = d + 1) : ∃ u, Split x y n u ∧ InIdeal gs (u * w) := by
  obtain ⟨c, nonzero, relation⟩ := top.dependent few (v := fun i => w * x ^ (n - i) * y ^ i) fun i le =>
    (show j + (n - i) + i = d + 1 by omega) ▸ (hw.mul_pow hx _).mul_pow hy i
  refine ⟨_, closed.split x y nonzero, relation.cast ?_⟩
  rw [binaryForm_eq, comb, comb, sum_mul]
  exact sum_congr fun i _ => by generalize x ^ (n - i) = u; generalize y ^ i = v; grind only

/-- If 1 ≤ h_{d+1} ≤ d + 1, some member of each pencil kills an element of positive rank.
Take away the factors of that product, for as long as the rest times a power of m is zero. -/
theorem exists_killed (closed : AlgebraicallyClosed K) (positive : 0 < hilbertAt m gs (d + 1))
    (few : hilbertAt m gs (d + 1) ≤ d + 1) (hx : InIdeal m x) (hy : InIdeal m y) :
    ∃ (a b : K) (g r : R), (a ≠ 0 ∨ b ≠ 0) ∧ InIdeal (power m d) g ∧ InIdeal gs ((ι a * x + ι b * y) * g) ∧
      InIdeal m r ∧ ¬InIdeal gs (r * g) := by
  refine byContradiction fun no => ?_
  have alive {n u} (split : Split x y n u) : ∀ j, n + j = d + 1 → ¬Kills m gs j u := by
    induction split with
    | scalar nonzero =>
      refine fun j degree kills => Nat.ne_of_gt positive (hilbertAt_eq_zero.2 fun w mem => ?_)
      exact ((kills w (.of ((Nat.zero_add j ▸ degree) ▸ mem))).mul (ι _⁻¹)).cast (by
        rw [← Semiring.mul_assoc, ι_inv nonzero, Semiring.one_mul])
    | @mul a b n u nonzero split ih =>
      refine fun j degree kills => ih (j + 1) (by omega) (.succ fun r mem w own => byContradiction fun alive => ?_)
      exact no ⟨a, b, u * w, r, nonzero, (show n + j = d by omega) ▸ (split.mem hx hy).power_mul own,
        (kills w own).cast (Semiring.mul_assoc ..), mem, fun dead => alive (dead.cast (by grind only))⟩
  obtain ⟨u, split, zero⟩ := top.exists_split closed few hx hy (.power_zero 1) (Nat.zero_add _)
  exact alive split 0 rfl (.zero (zero.cast (Semiring.mul_one u)))
end Top

/-- The count after g is that after any list that generates g·m. -/
theorem corank_eq (image : Inside (times [g] m) (J ++ gs)) (own : Inside J (times [g] m ++ gs)) :
    corank m gs d g = hilbertAt m (J ++ gs) (d + 1) :=
  hilbertAt_congr (.append image Inside.refl.subset) (.append own Inside.refl.subset)

/-- No rank is above the number of generators. -/
theorem Generators.le_corank {z : R} (generators : Generators m gs x y z) (hg : InIdeal (power m d) g) :
    hilbertAt m gs (d + 1) ≤ corank m gs d g + 3 := by
  have few := hilbertAt_le.1 <| Inside.hilbertAt_le (gs := times [g] m ++ gs) (hs := z * g :: y * g :: x * g :: gs)
    (.append (generators.mono.image InIdeal.head.tail.tail InIdeal.head.tail .head) Inside.refl.subset) m (d + 1)
  exact hilbertAt_le.2 <|
    ((few.uncons (generators.third.times hg)).uncons (generators.second.times hg)).uncons (generators.first.times hg)

end Chomp
