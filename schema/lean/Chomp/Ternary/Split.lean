import Chomp.Algebra.Duality

/-! Over a closed field a binary form is a product of linear ones. -/
namespace Chomp
open Lean.Grind Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] {m : List R} {x y u : R} {n : Nat}

/-- u is a non-zero scalar times n non-zero linear forms in x and y. -/
inductive Split (x y : R) : Nat → R → Prop
  | scalar {c : K} : c ≠ 0 → Split x y 0 (ι c)
  | mul {a b : K} {n u} : a ≠ 0 ∨ b ≠ 0 → Split x y n u → Split x y (n + 1) ((ι a * x + ι b * y) * u)

theorem Split.cast {v : R} (h : Split x y n u) (e : u = v) : Split x y n v := e ▸ h

theorem Split.mem (h : Split x y n u) (hx : InIdeal m x) (hy : InIdeal m y) : InIdeal (power m n) u := by
  induction h with
  | scalar => exact .power_zero _
  | mul _ _ ih => exact ((hx.mul _).add (hy.mul _)).times ih

/-- Σ_{i≤n} cᵢ·xⁿ⁻ⁱ·yⁱ. -/
def binaryForm (x y : R) : Nat → (Nat → K) → R
  | 0, c => ι (c 0)
  | n + 1, c => ι (c 0) * x ^ (n + 1) + y * binaryForm x y n fun i => c (i + 1)

theorem binaryForm_eq (c : Nat → K) : binaryForm x y n c = comb (List.range (n + 1)) c fun i => x ^ (n - i) * y ^ i := by
  induction n generalizing c with
  | zero => simp [binaryForm, comb, Semiring.pow_zero, Semiring.mul_one, Semiring.add_zero]
  | succ n ih =>
    rw [binaryForm, ih, comb, comb, sum_range_succ' (n + 1), mul_sum, Semiring.pow_zero, Semiring.mul_one]
    refine congrArg _ (sum_congr fun i _ => ?_)
    rw [Nat.add_sub_add_right, Semiring.pow_succ]
    generalize x ^ (n - i) = u; generalize y ^ i = v; grind only

theorem binaryForm_short {c : Nat → K} (zero : c (n + 1) = 0) : binaryForm x y (n + 1) c = x * binaryForm x y n c := by
  induction n generalizing c with
  | zero => simp only [binaryForm, zero, ι_zero]; grind only
  | succ n ih => rw [binaryForm, ih zero, binaryForm, Semiring.pow_succ]; generalize x ^ (n + 1) = u; grind only

/-- Division by y − a·x. -/
theorem binaryForm_factor (x y : R) (a : K) (n : Nat) (c : Nat → K) : ∃ d : Nat → K, d n = c (n + 1) ∧
    binaryForm x y (n + 1) c = (y - ι a * x) * binaryForm x y n d + ι (horner (n + 2) c a) * x ^ (n + 1) := by
  induction n generalizing c with
  | zero => exact ⟨fun _ => c 1, rfl, by simp only [binaryForm, horner, ι_add, ι_mul, ι_zero]; grind only⟩
  | succ n ih =>
    obtain ⟨d, top, e⟩ := ih fun i => c (i + 1)
    refine ⟨fun | 0 => horner (n + 2) (fun i => c (i + 1)) a | i + 1 => d i, top, ?_⟩
    rw [binaryForm, e, horner.eq_2 c a (n + 2), ι_add, ι_mul, Semiring.pow_succ x (n + 1)]
    show _ = _ * (ι (horner (n + 2) (fun i => c (i + 1)) a) * x ^ (n + 1) + y * binaryForm x y n d) + _
    generalize x ^ (n + 1) = u; grind only

theorem AlgebraicallyClosed.split (closed : AlgebraicallyClosed K) (x y : R) {c : Nat → K} (nonzero : ∃ i ≤ n, c i ≠ 0) :
    Split x y n (binaryForm x y n c) := by
  induction n generalizing c with
  | zero => exact nonzero.elim fun i h => .scalar (Nat.le_zero.1 h.1 ▸ h.2)
  | succ n ih =>
    by_cases top : c (n + 1) = 0
    · have lower := ih (c := c) (nonzero.imp fun i h => ⟨Nat.le_of_lt_succ (Nat.lt_of_le_of_ne h.1 fun e => h.2 (e ▸ top)), h.2⟩)
      exact (lower.mul (b := 0) (.inl one_ne_zero)).cast (by rw [binaryForm_short top, ι_one, ι_zero]; grind only)
    obtain ⟨a, root⟩ := closed.root top
    obtain ⟨d, same, factor⟩ := binaryForm_factor x y a n c
    refine ((ih (c := d) ⟨n, Nat.le_refl n, same ▸ top⟩).mul (a := -a) (.inr one_ne_zero)).cast ?_
    rw [factor, root, ι_zero, ι_one, ι_neg]
    generalize x ^ (n + 1) = u; grind only

end Chomp
