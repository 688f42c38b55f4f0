import Chomp.Algebra.Nakayama
import Chomp.Algebra.Roots

/-! Over an infinite field, two generators can be moved in any direction. -/
namespace Chomp
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] {gs m : List R} {u v : R}

/-- If p and q lie in (u, v), then u + t·p and v + t·q generate that ideal for all but two t. -/
theorem Local.perturb (loc : Local m gs) (residue : ∀ x, ∃ c : K, InIdeal m (x - ι c)) (infinite : Infinite K) {p q : R}
    (hp : InIdeal (u :: v :: gs) p) (hq : InIdeal (u :: v :: gs) q) :
    ∃ t : K, t ≠ 0 ∧ Inside [u, v] ((u + ι t * p) :: (v + ι t * q) :: gs) := by
  obtain ⟨a, b, first⟩ := hp
  obtain ⟨c, e, second⟩ := hq
  obtain ⟨r, trace⟩ := residue (a + e)
  obtain ⟨s, determinant⟩ := residue (a * e - b * c)
  obtain ⟨roots, all⟩ := finite_roots (n := 4) (c := ([0, 1, r, s].getD · 0)) ⟨1, by omega, one_ne_zero⟩
  obtain ⟨t, avoids⟩ := infinite roots
  have value : t * (1 + t * r + t * t * s) ≠ 0 := fun z => avoids (all t (by simp [horner]; grind only))
  have unit : ¬InIdeal m (1 + ι t * (a + e) + ι t * ι t * (a * e - b * c)) := fun small => by
    have inverse := ι_inv (R := R) (a := 1 + t * r + t * t * s) (by grind only)
    generalize (ι (1 + t * r + t * t * s)⁻¹ : R) = w at inverse
    simp only [ι_add, ι_mul, ι_one] at inverse
    exact loc.proper ((((small.sub (trace.mul (ι t))).sub (determinant.mul (ι t * ι t))).mul w).cast (by
      rw [← inverse]; grind only))
  refine ⟨t, by grind only, .cons (loc.mono.cancel unit ?_) (.cons (loc.mono.cancel unit ?_) nofun)⟩
  · exact ⟨1 + ι t * e, -ι t * b, ((second.mul (ι t * ι t * b)).sub (first.mul (ι t * (1 + ι t * e)))).cast (by grind only)⟩
  · exact ⟨-ι t * c, 1 + ι t * a, ((first.mul (ι t * ι t * c)).sub (second.mul (ι t * (1 + ι t * a)))).cast (by grind only)⟩

end Chomp
