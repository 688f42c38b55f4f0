import Chomp.Game.Heap

/-! Small rings worked out from the definitions alone, to show that these mean what they should. -/
namespace Chomp
open Lean.Grind
variable {K R : Type} [Field K] [CommRing R]

theorem not_both_win (a : AWins R) : ¬BWins R := win_lose_exclusive a

/-- The player to move has lost at a maximal ideal. -/
theorem lose_of_maximal {gs : List R} (proper : ¬InIdeal gs 1)
    (maximal : ∀ a, ¬InIdeal gs a → InIdeal (a :: gs) 1) : Lose gs :=
  .all proper fun a n => .whole (maximal a n)

theorem bWins_field : BWins K :=
  lose_of_maximal one_ne_zero fun a (n : a ≠ 0) => ⟨a⁻¹, show _ = _ by grind⟩

/-- A wins on the integers by playing 2. -/
theorem aWins_integers : AWins Int := by
  refine .move 2 (by simp [InIdeal]) (lose_of_maximal ?_ fun a n => ⟨1, (1 - a) / 2, ?_⟩)
  · exact fun ⟨c, (e : _ = _)⟩ => by omega
  · have : ¬(a - a / 2 * 2 = 0) := fun e => n ⟨a / 2, e⟩
    show _ = _; omega

/-- A wins on Z/4, and so B does not. -/
theorem not_bWins_mod_four : ¬BWins (Fin 4) := by
  refine not_both_win (.move 2 ?_ (lose_of_maximal ?_ ?_)) <;> simp only [InIdeal] <;> decide

/-- B wins on K[x,y]/(x,y)², here any ring with such a basis: after a move in (x, y), B completes it. -/
theorem bWins_square_zero [Algebra K R] {x y : R} (xx : x * x = 0) (xy : x * y = 0) (yy : y * y = 0)
    (spans : ∀ z : R, ∃ a b c : K, z = ι a + ι b * x + ι c * y)
    (free : ∀ a b c : K, ι a + ι b * x + ι c * y = (0 : R) → a = 0 ∧ b = 0 ∧ c = 0) : BWins R := by
  have unit {a : K} (b c : K) (nz : a ≠ 0) : ∃ u : R, u * (ι a + ι b * x + ι c * y) = 1 :=
    ⟨ι a⁻¹ * ι a⁻¹ * (ι a - ι b * x - ι c * y), by have := ι_inv (R := R) nz; grind only⟩
  have nonzero {z : R} (e : z * x = 0) (is : z = 1) : False :=
    one_ne_zero (free 0 (1 : K) 0 (by simp only [ι_zero, ι_one]; grind only)).2.1
  refine .all (fun e => nonzero (Semiring.zero_mul x) (Eq.symm e)) fun f legal => ?_
  obtain ⟨a, b, c, rfl⟩ := spans f
  by_cases z : a ≠ 0
  · exact .whole ((unit b c z).elim fun u e => ⟨u, show _ = _ by grind only⟩)
  obtain rfl : a = 0 := Classical.not_not.1 z
  obtain ⟨p, q, det⟩ : ∃ p q : K, b * q - c * p = 1 := by
    by_cases zb : b = 0
    · have : c ≠ 0 := fun zc => legal (by simp only [InIdeal, zb, zc, ι_zero]; grind only)
      exact ⟨-c⁻¹, 0, by grind only⟩
    · exact ⟨0, b⁻¹, by grind only⟩
  have det' : (ι b * ι q - ι c * ι p : R) = 1 := by rw [← ι_mul, ← ι_mul, ← ι_sub, det, ι_one]
  rw [ι_zero]
  refine .move (ι p * x + ι q * y) (fun ⟨u, (e : _ = _)⟩ => ?_) (lose_of_maximal ?_ fun g outside => ?_)
  · obtain ⟨k, _, _, rfl⟩ := spans u
    have := free 0 (p - k * b) (q - k * c) (by simp only [ι_zero, ι_sub, ι_mul]; grind only)
    grind only
  · exact fun ⟨u, v, (e : _ = _)⟩ => nonzero (z := u * (ι p * x + ι q * y) + v * (ι b * x + ι c * y))
      (by grind only) (by grind only)
  · obtain ⟨k, r, s, rfl⟩ := spans g
    by_cases z : k = 0
    · exact absurd ⟨ι b * ι s - ι c * ι r, ι r * ι q - ι s * ι p, show _ = _ by rw [z, ι_zero]; grind only⟩ outside
    · exact (unit r s z).elim fun u e => ⟨u, InIdeal.zero.cast (by grind only)⟩

/-- The rationals are not algebraically closed: x² + 1 has no root. -/
theorem rationals_not_closed : ¬AlgebraicallyClosed Rat := fun closed => by
  obtain ⟨x, e⟩ := closed 2 (by omega) fun i => if i = 0 then 1 else 0
  simp only [sum_range_succ, List.range_zero, sum_nil] at e
  have := OrderedRing.sq_nonneg (a := x)
  grind

end Chomp
