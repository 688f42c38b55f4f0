import Chomp.Checker.Independence
import Chomp.Game.Gorenstein
import Chomp.Game.Principal

/-! The ends `gorenstein` and `idempotent`: wins that name no move. -/
namespace Chomp
open Lean.Grind hiding of_decide_eq_true
open Poly
open List hiding sum sum_cons sum_nil sum_append
variable {K R : Type} [Field K] [CommRing R] [Algebra K R]

/-- Σ_{k<n} uₖ·vₖ. -/
def Vec.dot (N : Int) : Nat → Vec → Vec → Poly
  | 0, _, _ => []
  | n + 1, u, v => Poly.add N (mul N (u.entry 0) (v.entry 0)) (dot N n u.tail v.tail)

theorem Vec.eval_dot {N} [Modulus K N] (t : Nat → K) (n u v) :
    eval t (dot N n u v) = sum (range n) fun k => coord t u k * coord t v k := by
  induction n generalizing u v with
  | zero => rfl
  | succ n ih => rw [dot, eval_add, eval_mul, ih, sum_range_succ']; simp [coord, entry]

namespace Position
variable (c : Context) (p : Position)

/-- form(bᵢ·bⱼ), up to the factor of the table. -/
def gram (N : Int) (form : Vec) : Block :=
  (range p.size).map fun i => Vec.ofFn p.size fun j => Vec.dot N p.size (p.table.product i j) form

def requireNoField (modulo : List (Poly × Nat)) : Option (Witnessed × Witnessed) → Checked Unit
  | some pair => do let _ ← p.zeroDivisor c modulo pair
  | none => require (1 < p.size ∧ c.fields = .closed || p.degrees.any fun ds => (range p.size).any (1 ≤ ds.getD · 0))
      "the ring may be a field"

def gorenstein (rule : GorensteinRule) : Checked Unit := do
  p.requireBasis
  let modulo ← c.divisors rule.modulo
  p.requireNoField c modulo rule.zeroDivisors
  within "the Gram matrix" <| c.requireIndependent (p.gram c.N (← c.readVector p.size rule.form)) modulo rule.independence

/-- If u·u = s·u with s ≠ 0, then u/s is idempotent. It is not 0, and as a zero divisor it is not 1. -/
def idempotent (rule : IdempotentRule) : Checked Unit := do
  p.requireBasis
  let modulo ← c.divisors rule.modulo
  let u ← p.zeroDivisor c modulo rule.zeroDivisors
  let scale ← c.read rule.scale
  c.requireNonzero scale rule.nonzero
  require (remainder c.N modulo (Vec.sub c.N (p.multiply c.N u u) (u.scale c.N scale))).isZero
    "the square of the element is not the stated multiple"

namespace Holds
variable {c p} {t : Nat → K} {b : Nat → R} (h : p.Holds t b) (hc : c.Holds t)
include h hc

theorem noField (isBasis : p.requireBasis = .ok ()) {modulo pair} (divisors : Divisors t modulo)
    (ok : p.requireNoField c modulo pair = .ok ()) : ∃ u : R, u ≠ 0 ∧ ∀ y, y * u ≠ 1 := by
  obtain ⟨basis, graded⟩ := h.basis isBasis
  cases pair <;> unpack [requireNoField, Bool.or_eq_true, Option.any_eq_true, any_eq_true] at ok
  case some => exact ok.elim fun _ ok => ⟨_, basis.zeroDivisor hc divisors ok⟩
  rcases ok with ⟨lt, closed⟩ | ⟨ds, e, k, hk, positive⟩
  · refine Classical.byContradiction fun field => ?_
    have := basis.independent.length_le (b' := fun _ : Unit => 1) [()] nodup_range fun i _ => Classical.byContradiction fun no =>
      field <| AlgebraicallyClosed.exists_nonunit (closed ▸ hc.fields : Fields.closed.Has K) basis.spans (x := b i) fun a e =>
        no ((Span.smul a (.of (i := ()) (.head _))).cast ((Semiring.mul_one _).trans e.symm))
    simp at this; omega
  · have adic := graded ds e
    have nz := basis.independent.ne_zero nodup_range hk
    refine ⟨b k, nz, fun y unit => ?_⟩
    have one := unit ▸ adic.ideal y (Span.of (b := b) (i := k) ⟨hk, positive⟩ : Level _ _ _ 1 _)
    have deep (d) : Level b (· ∈ range p.size) (ds.getD · 0) d (b k) := by
      induction d with
      | zero => exact adic.top _
      | succ d ih => exact Span.cast (adic.step one ih) (Semiring.one_mul _)
    obtain ⟨n, bound⟩ := exists_bound (range p.size) (ds.getD · 0)
    exact nz (Span.eq_zero (deep n) fun i hi => absurd (bound i hi.1) (Nat.not_lt.2 hi.2))

theorem gorenstein {rule} (ok : p.gorenstein c rule = .ok ()) : Outcome R true 0 := by
  have := hc.modulus
  unpack [Position.gorenstein] at ok
  obtain ⟨isBasis, modulo, divisors, noField, values, -, ok⟩ := ok
  have divisors := hc.divisors divisors
  have basis := (h.basis isBasis).1
  obtain ⟨a, z, m⟩ := basis.factor
  obtain ⟨u, nz, nonunit⟩ := h.noField hc isBasis divisors noField
  obtain ⟨form, linear, value⟩ := exists_form nodup_range basis.spans basis.independent (coord t values)
  refine Frobenius.wins (form := form) ⟨linear, fun x orthogonal => ?_⟩ nodup_range basis.spans nz nonunit
  obtain ⟨w, rfl⟩ := basis.coordinates x
  have length : (p.gram c.N values).length = p.size := by simp [gram]
  have rows (i) (lt : i < p.size) : sum (range p.size) (fun j => coord t ((p.gram c.N values).row i) j * w j) = 0 := by
    refine (Field.of_mul_eq_zero ?_).resolve_left z
    rw [← orthogonal (b i), CommSemiring.mul_comm _ (b i), (linear.times (b i)).comb, mul_sum]
    refine sum_congr fun j hj => ?_
    rw [m i lt j (mem_range.1 hj), linear.smul, value, gram, Block.row, getD_range _ lt, Vec.coord_ofFn (mem_range.1 hj),
      Vec.eval_dot, ← Semiring.mul_assoc, CommSemiring.mul_comm]
  have zero : ∀ k ∈ range p.size, w k = 0 := by
    let _ := selfAlgebra (K := K)
    have := hc.independent (b := w) (v := w) (P := fun _ => False) divisors ok
    rw [length] at this
    exact fun k hk => (this (fun i lt => Span.zero.cast (rows i lt).symm) k hk).eq_zero nofun
  exact comb_zero zero

theorem idempotent {rule} (ok : p.idempotent c rule = .ok ()) : Outcome R true 0 := by
  have := hc.modulus
  unpack [Position.idempotent] at ok
  obtain ⟨isBasis, modulo, divisors, u, divisor, scale, -, nonzero, zero⟩ := ok
  have divisors := hc.divisors divisors
  have basis := (h.basis isBasis).1
  obtain ⟨a, z, m⟩ := basis.factor
  obtain ⟨nz, nonunit⟩ := basis.zeroDivisor hc divisors divisor
  have square := m.multiply c.N u u
  have same := divisors.vanishes c.N zero (range p.size) b
  rw [comb_congr fun _ _ => by rw [Vec.coord_sub, Vec.coord_scale], comb_sub, comb_smul] at same
  have factor := mul_ne_zero z (hc.nonzero nonzero)
  have inverse := ι_inv (R := R) factor
  refine basis.hasRank.noetherian.idempotent (e := ι (a * eval t scale)⁻¹ * comb (range p.size) (coord t u) b) ?_
    (mt (ι_cancel (inv_ne_zero factor)) nz) (nonunit _)
  rw [ι_mul] at inverse
  clear nz nonunit factor z
  grind only
end Holds
end Position

end Chomp
