import Chomp.Algebra.Roots

/-! Over a closed field: eigenvectors in the plane, and a reducible conic in each pencil. -/
namespace Chomp.AlgebraicallyClosed
open Classical
variable {K : Type} [Field K] (closed : AlgebraicallyClosed K)
include closed

theorem quadratic {a : K} (nz : a ≠ 0) (b c : K) : ∃ x, a * x * x + b * x + c = 0 :=
  (closed.root (n := 1) (c := ([c, b, a].getD · 0)) nz).imp fun _ root => by simp [horner] at root; grind only

theorem cubic {a : K} (nz : a ≠ 0) (b c d : K) : ∃ x, a * x * x * x + b * x * x + c * x + d = 0 :=
  (closed.root (n := 2) (c := ([d, c, b, a].getD · 0)) nz).imp fun _ root => by simp [horner] at root; grind only

theorem eigenvector (p q p' q' : K) : ∃ t α β, (α ≠ 0 ∨ β ≠ 0) ∧ α * p + β * p' = t * α ∧ α * q + β * q' = t * β := by
  by_cases z : q = 0
  · exact ⟨p, 1, 0, by grind only⟩
  obtain ⟨α, root⟩ := closed.quadratic z (q' - p) (-p')
  exact ⟨α * q + q', α, 1, by grind only⟩

/-- a·x² + b·xy + c·y² is a product of two linear forms. -/
theorem binary (a b c : K) : ∃ x y x' y', a = x * x' ∧ b = x * y' + y * x' ∧ c = y * y' := by
  by_cases z : a = 0
  · exact ⟨0, 1, b, c, by grind only⟩
  obtain ⟨t, root⟩ := closed.quadratic z b c
  exact ⟨1, -t, a, b + a * t, by grind only⟩
end Chomp.AlgebraicallyClosed

namespace Chomp
open Classical
variable {K : Type} [Field K]

/-- The coefficients of a quadratic form in x, y and z. -/
structure Conic (K : Type) where
  (xx xy yy xz yz zz : K)

namespace Conic

def combine (s : K) (p : Conic K) (t : K) (q : Conic K) : Conic K :=
  ⟨s * p.xx + t * q.xx, s * p.xy + t * q.xy, s * p.yy + t * q.yy, s * p.xz + t * q.xz, s * p.yz + t * q.yz, s * p.zz + t * q.zz⟩

def Reducible (q : Conic K) : Prop := ∃ x y z x' y' z',
  q.xx = x * x' ∧ q.xy = x * y' + y * x' ∧ q.yy = y * y' ∧ q.xz = x * z' + z * x' ∧ q.yz = y * z' + z * y' ∧ q.zz = z * z'

/-- A trilinear form. At (q, q, q) it is half the determinant, which makes sense in characteristic 2 too. -/
def discriminant (p q r : Conic K) : K :=
  4 * p.xx * q.yy * r.zz + p.xy * q.xz * r.yz - p.xx * q.yz * r.yz - p.yy * q.xz * r.xz - p.zz * q.xy * r.xy

theorem reducible (closed : AlgebraicallyClosed K) {q : Conic K} (singular : discriminant q q q = 0) : q.Reducible := by
  obtain ⟨xx, xy, yy, xz, yz, zz⟩ := q
  simp only [discriminant, Reducible] at singular ⊢
  obtain ⟨x, y, x', y', rfl, rfl, rfl⟩ := closed.binary xx xy yy
  by_cases distinct : x * y' - y * x' ≠ 0
  · have inverse := Lean.Grind.Field.mul_inv_cancel distinct
    generalize (x * y' - y * x')⁻¹ = u at inverse
    clear distinct
    obtain ⟨z, z', rfl, rfl⟩ : ∃ z z', xz = x * z' + z * x' ∧ yz = y * z' + z * y' :=
      ⟨u * (x * yz - y * xz), u * (y' * xz - x' * yz), by clear singular; grind only⟩
    have : (x * y' - y * x') * ((x * y' - y * x') * (zz - z * z')) = 0 := by clear inverse; grind only
    clear singular
    exact ⟨x, y, z, x', y', z', rfl, rfl, rfl, rfl, rfl, by generalize x * y' - y * x' = δ at *; grind only⟩
  replace distinct := not_not.1 distinct
  by_cases absent : x * x' = 0
  · obtain ⟨rfl, rfl⟩ | z : x = 0 ∧ x' = 0 ∨ y * y' = 0 ∧ x * y' + y * x' = 0 := by clear singular; grind only
    · by_cases z : xz = 0
      · obtain ⟨b, c, b', c', e⟩ := closed.binary (y * y') yz zz
        exact ⟨0, b, c, 0, b', c', by clear singular; grind only⟩
      · exact ⟨0, 0, 1, xz, yz, zz, by grind only⟩
    · exact ⟨0, 0, 1, xz, yz, zz, by clear singular; grind only⟩
  obtain ⟨k, rfl, rfl⟩ : ∃ k, y = k * x ∧ y' = k * x' := ⟨y * x⁻¹, by clear singular; grind only⟩
  obtain rfl : yz = k * xz := by
    have : x * x' * ((yz - k * xz) * (yz - k * xz)) = 0 := by clear absent; grind only
    have := (Lean.Grind.Field.of_mul_eq_zero ((Lean.Grind.Field.of_mul_eq_zero this).resolve_left absent)).elim id id
    clear singular; grind only
  obtain ⟨a, c, a', c', e⟩ := closed.binary (x * x') xz zz
  exact ⟨a, k * a, c, a', k * a', c', by clear singular absent; grind only⟩

theorem exists_reducible (closed : AlgebraicallyClosed K) (p q : Conic K) :
    ∃ s t, (s ≠ 0 ∨ t ≠ 0) ∧ (combine s p t q).Reducible := by
  by_cases singular : discriminant p p p = 0
  · exact ⟨1, 0, .inl one_ne_zero, reducible closed (by simp only [discriminant, combine] at *; grind only)⟩
  obtain ⟨s, root⟩ := closed.cubic singular (discriminant q p p + discriminant p q p + discriminant p p q)
    (discriminant p q q + discriminant q p q + discriminant q q p) (discriminant q q q)
  clear singular
  exact ⟨s, 1, .inr one_ne_zero, reducible closed (root ▸ by clear root; simp only [discriminant, combine]; grind only)⟩
end Conic

end Chomp
