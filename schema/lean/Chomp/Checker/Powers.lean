import Chomp.Checker.Independence
import Chomp.Game.Principal

/-! The end `principal`: the powers of one element are a basis, and its polynomial splits. -/
namespace Chomp
open Lean.Grind hiding of_decide_eq_true
open Poly
open List hiding sum sum_cons sum_nil sum_append
variable {K R : Type} [Field K] [CommRing R] [Algebra K R]

/-- An element g, by the coordinates of g·b₀, g·b₁, .. times the denominator. -/
structure Generator where
  N : Int
  rank : Nat
  multiples : Block
  denominator : Poly
  modulo : List (Poly × Nat)

namespace Generator
variable (g : Generator)

def times (w : Vec) : Vec := Vec.apply g.N g.rank g.multiples.row w

/-- g·w. Division by a monic equation changes no value. -/
def next (w : Vec) : Checked Vec := do
  let v := remainder g.N (g.modulo.filter fun d => coefficient d.2 (degree d.2 d.1) d.1 = one) (g.times w)
  require (v.all fun p => (quotient g.N p g.denominator).isSome) "the denominator does not divide a power"
  pure (v.map fun p => (quotient g.N p g.denominator).getD [])

/-- w, g·w, .., gⁿ·w. -/
def powers : Nat → Vec → Checked Block
  | 0, w => pure [w]
  | n + 1, w => do pure (w :: (← powers n (← g.next w)))

/-- A non-zero multiple of Π (c₀ + c₁·g)·w. -/
def apply (w : Vec) : List (Poly × Poly) → Vec
  | [] => w
  | x :: l =>
    let v := apply w l
    remainder g.N g.modulo (Vec.add g.N (v.scale g.N (mul g.N x.1 g.denominator)) ((g.times v).scale g.N x.2))

structure Holds (t : Nat → K) (b : Nat → R) (x : R) : Prop where
  modulus : Modulus K g.N
  divisors : Divisors t g.modulo
  nonzero : eval t g.denominator ≠ 0
  times : ∀ w, comb (range g.rank) (coord t (g.times w)) b = ι (eval t g.denominator) * (x * comb (range g.rank) (coord t w) b)

namespace Holds
variable {g} {t : Nat → K} {b : Nat → R} {x : R} (h : g.Holds t b x)
include h

theorem next {w v} (ok : g.next w = .ok v) : comb (range g.rank) (coord t v) b = x * comb (range g.rank) (coord t w) b := by
  have := h.modulus
  unpack [Generator.next] at ok
  obtain ⟨divides, rfl⟩ := ok
  have divisors : Divisors t (g.modulo.filter fun d => coefficient d.2 (degree d.2 d.1) d.1 = one) :=
    fun d mem => h.divisors d (mem_filter.1 mem).1
  obtain ⟨a, -, same, monic⟩ := divisors.remainder g.N (g.times w)
  cases monic fun d mem => of_decide_eq_true (mem_filter.1 mem).2
  rw [comb_congr fun k _ => Vec.coord_map (t := t) (a := (eval t g.denominator)⁻¹) fun p hp => by
      obtain ⟨q, e⟩ := Option.isSome_iff_exists.1 (all_eq_true.1 divides p hp)
      rw [e, eval_quotient (t := t) e, Option.getD_some, CommSemiring.mul_comm, Semiring.mul_assoc,
        Field.mul_inv_cancel h.nonzero, Semiring.mul_one],
    comb_smul, comb_congr fun k _ => (same k).trans (Semiring.one_mul _), h.times, ← Semiring.mul_assoc, ι_inv h.nonzero,
    Semiring.one_mul]

theorem powers {n w rows} (ok : g.powers n w = .ok rows) : rows.length = n + 1 ∧
    ∀ i ≤ n, comb (range g.rank) (coord t (Block.row rows i)) b = x ^ i * comb (range g.rank) (coord t w) b := by
  have first (y : R) : y = x ^ 0 * y := by rw [Semiring.pow_zero, Semiring.one_mul]
  induction n generalizing w rows <;> unpack [Generator.powers] at ok
  case zero => subst ok; exact ⟨rfl, fun | 0, _ => first _⟩
  case succ n ih =>
    obtain ⟨v, next, _, rest, rfl⟩ := ok
    refine ⟨congrArg (· + 1) (ih rest).1, fun | 0, _ => first _ | i + 1, le => ((ih rest).2 i (by omega)).trans ?_⟩
    rw [h.next next, Semiring.pow_succ, Semiring.mul_assoc]

theorem apply (w : Vec) {l : List (Poly × Poly)} (leading : ∀ f ∈ l, eval t f.2 ≠ 0) : ∃ (roots : List K) (a : K), a ≠ 0 ∧
    comb (range g.rank) (coord t (g.apply w l)) b = ι a * (linearProduct x roots * comb (range g.rank) (coord t w) b) := by
  have := h.modulus
  induction l with
  | nil => exact ⟨[], 1, one_ne_zero, by rw [ι_one, linearProduct, Semiring.one_mul, Semiring.one_mul]; rfl⟩
  | cons f l ih =>
    obtain ⟨first, rest⟩ := forall_mem_cons.1 leading
    obtain ⟨roots, a, nz, e⟩ := ih rest
    obtain ⟨s, scale, same, -⟩ := h.divisors.remainder g.N
      (Vec.add g.N ((g.apply w l).scale g.N (mul g.N f.1 g.denominator)) ((g.times (g.apply w l)).scale g.N f.2))
    refine ⟨-(eval t f.1 * (eval t f.2)⁻¹) :: roots, _, mul_ne_zero (mul_ne_zero scale nz) (mul_ne_zero first h.nonzero), ?_⟩
    rw [Generator.apply, comb_congr fun k _ => by rw [same, Vec.coord_add, Vec.coord_scale, Vec.coord_scale]]
    simp only [comb_smul, comb_add, h.times, e, eval_mul, linearProduct, ι_mul, ι_neg]
    have := ι_inv (R := R) first
    clear e ih same
    grind only
end Holds
end Generator

/-- The constant and the leading coefficient of each factor, as often as it occurs. -/
def Context.linearFactors (c : Context) : List LinearFactor → Checked (List (Poly × Poly))
  | [] => pure []
  | f :: l => do
    let part (k) := c.poly (f.polynomial.filter (·.word.length = k))
    require (f.polynomial.inScope c.parameters 1 && f.polynomial.all fun term => term.word.length ≤ 1 ∨ term.coefficient % c.N = 0)
      "a factor is not linear"
    c.requireNonzero (part 1) f.leading
    pure (replicate f.multiplicity (part 0, part 1) ++ (← linearFactors c l))

theorem Context.Holds.linearFactors {c : Context} {t : Nat → K} (h : c.Holds t) {l fs} (ok : c.linearFactors l = .ok fs) :
    ∀ f ∈ fs, eval t f.2 ≠ 0 := by
  induction l generalizing fs <;> unpack [Context.linearFactors] at ok
  case nil => subst ok; nofun
  case cons ih =>
    obtain ⟨-, leading, _, rest, rfl⟩ := ok
    exact forall_mem_append.2 ⟨fun f mem => eq_of_mem_replicate mem ▸ h.nonzero leading, ih rest⟩

/-- Over a closed field the factors may be left out. -/
def Generator.requireSplit (g : Generator) (c : Context) (w : Vec) (factors : List LinearFactor) : Checked Unit :=
  if c.fields = .closed ∧ factors.isEmpty then pure () else do
    require ((factors.map (·.multiplicity)).sum = g.rank) "the degrees of the factors do not add up to the rank"
    let _ ← g.powers g.rank w
    require (remainder g.N g.modulo (g.apply w (← c.linearFactors factors))).isZero "the factors do not vanish at the element"

def Position.principal (c : Context) (p : Position) (rule : PrincipalRule) : Checked Unit := do
  p.requireBasis
  require (0 < p.size) "the ring is zero"
  let start ← c.read rule.start
  let denominator ← c.read rule.denominator
  c.requireNonzero (mul c.N start denominator) rule.nonzero
  let element ← c.readVector p.size rule.element
  let g : Generator := ⟨c.N, p.size, (range p.size).map (p.table.multiple c.N p.size element), denominator, ← c.divisors rule.modulo⟩
  let w := (Vec.unit p.size 0).scale c.N start
  g.requireSplit c w rule.factors
  let powers ← g.powers (p.size - 1) w
  match rule.independence with
  | some evidence => within "the powers" (c.requireIndependent powers g.modulo evidence)
  | none => require (p.size = 1) "the powers are not shown to be independent"

theorem Position.Holds.principal {c : Context} {p : Position} {t : Nat → K} {b : Nat → R} (h : p.Holds t b) (hc : c.Holds t)
    {rule} (ok : p.principal c rule = .ok ()) (heap : Nat) : Outcome R (heap ≠ p.size - 1) heap := by
  have := hc.modulus
  unpack [Position.principal] at ok
  obtain ⟨isBasis, positive, start, -, denominator, -, nonzero, f, -, modulo, divisors, splits, rows, powers, ok⟩ := ok
  have basis := (h.basis isBasis).1
  obtain ⟨a, z, m⟩ := basis.factor
  have nonzero := hc.nonzero nonzero
  rw [eval_mul] at nonzero
  have nz : eval t denominator ≠ 0 := fun z => nonzero (by rw [z, Semiring.mul_zero])
  obtain ⟨x, holds⟩ : ∃ x, Generator.Holds ⟨c.N, p.size, (range p.size).map (p.table.multiple c.N p.size f), denominator, modulo⟩ t b x := by
    refine ⟨ι a⁻¹ * ι (eval t denominator)⁻¹ * comb (range p.size) (coord t f) b, this, hc.divisors divisors, nz, fun w => ?_⟩
    have product := m.multiply c.N f w
    rw [Position.multiply, comb_apply] at product
    simp only [Generator.times]
    rw [comb_apply, comb, sum_congr fun i hi => by rw [Block.row, getD_range _ (mem_range.1 hi)], ← comb]
    have := ι_inv (R := R) z; have := ι_inv (R := R) nz
    clear nonzero z nz
    grind only
  obtain ⟨length, values⟩ := holds.powers powers
  rw [Nat.sub_add_cancel positive] at length
  have first : comb (range p.size) (coord t ((Vec.unit p.size 0).scale c.N start)) b = ι (eval t start) * b 0 := by
    rw [comb_congr fun k hk => by rw [Vec.coord_scale, Vec.coord_unit (mem_range.1 hk)], comb_smul,
      comb_unit nodup_range (mem_range.2 positive)]
  generalize (Vec.unit p.size 0).scale c.N start = w at *
  have spans (y) : Span (fun i : Nat => x ^ i * comb (range p.size) (coord t w) b) (fun _ => True) y := (basis.spans y).trans <| by
    split at ok
    · refine length ▸ hc.independent holds.divisors (within_ok.1 ok) fun i lt => ?_
      rw [length, values i (by omega)]
      exact .of (b := fun i : Nat => x ^ i * _) trivial
    · intro k hk
      obtain rfl : k = 0 := by have := mem_range.1 hk; have := of_decide_eq_true (require_ok.1 ok); omega
      exact .unsmul (c := eval t start) (fun z => nonzero (by rw [z, Semiring.zero_mul]))
        ((Span.of (i := 0) trivial).cast (by rw [Semiring.pow_zero, Semiring.one_mul, first]))
  obtain ⟨u, unit⟩ := InIdeal.single.1 ((spans 1).inIdeal fun i _ => InIdeal.head.mul _)
  have cancel (y : R) : u * (y * comb (range p.size) (coord t w) b) = y := by
    rw [CommSemiring.mul_comm y, ← Semiring.mul_assoc, ← unit, Semiring.one_mul]
  have generates : Generates x := fun y =>
    ((spans _).mul u fun i _ => (Span.of (b := fun i : Nat => x ^ i) trivial).cast (cancel _).symm).cast (cancel y)
  obtain ⟨roots, zero⟩ : ∃ roots, linearProduct x roots = 0 := by
    unfold Generator.requireSplit at splits
    split at splits
    next closed => exact AlgebraicallyClosed.splits (closed.1 ▸ hc.fields : Fields.closed.Has K) basis.spans x
    simp only [bind_ok, exists_unit, require_ok] at splits
    obtain ⟨-, -, -, factors, linear, zero⟩ := splits
    obtain ⟨roots, s, nz, e⟩ := holds.apply w (hc.linearFactors linear)
    exact ⟨roots, by rw [← cancel (linearProduct ..), ι_cancel nz (e.symm.trans (holds.divisors.vanishes c.N zero ..)), Semiring.mul_zero]⟩
  exact generates.principal.outcome (generates.length zero ((Nat.sub_add_cancel positive).symm ▸ basis.hasRank)) heap

end Chomp
