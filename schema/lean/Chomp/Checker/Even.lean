import Chomp.Algebra.Hilbert
import Chomp.Checker.Independence
import Chomp.Checker.Rewrite
import Chomp.Game.Even

/-! The end `even`, on a table with degrees. -/
namespace Chomp
open Lean.Grind hiding of_decide_eq_true
open Poly
open List hiding sum sum_cons sum_nil sum_append
variable {K R : Type} [Field K] [CommRing R] [Algebra K R]

/-- Up to mᵈ⁺¹, an element of mᵈ is its part of degree d. -/
theorem Adapted.leading {m : List R} {b : Nat → R} {l degree} (a : Adapted m b l degree) {w : Nat → K} {d}
    (mem : InIdeal (power m d) (comb l w b)) :
    InIdeal (power m (d + 1)) (comb l w b - comb (l.filter (degree · = d)) w b) := by
  obtain ⟨u, same, low⟩ := Span.coordinates a.nodup ((a.level d _).2 mem) fun _ h => h.1
  rw [comb, comb, sum_filter, ← sum_sub]
  refine (a.level _ _).1 (.sum fun i hi => ?_)
  rcases Nat.lt_trichotomy (degree i) d with lt | e | gt
  · rw [a.independent.ext same i hi, low i fun h => by omega, ι_zero]
    exact Span.zero.cast (by split <;> grind only)
  · exact Span.zero.cast (by rw [if_pos (decide_eq_true e)]; grind only)
  · exact (Span.smul (w i) (.of (i := i) ⟨hi, gt⟩)).cast (by rw [if_neg (by simp; omega)]; grind only)

/-- Names each column by its place in a list. -/
def Independence.renumber (evidence : Independence) (columns : List Nat) : Independence :=
  { evidence with combinations := evidence.combinations.map fun w => { w with column := columns.idxOf w.column } }

namespace Position
variable (c : Context) (p : Position)

def ofDegree (ds : List Nat) (d : Nat) : List Nat := (range p.size).filter (ds.getD · 0 = d)

/-- The degrees of a basis of a local ring. -/
def localDegrees : Checked (List Nat) := do
  p.requireBasis
  let ds ← present p.degrees "the ring has no degrees"
  require ((p.ofDegree ds 0).length = 1) "the ring is zero"
  pure ds

def evenFrom (ds : List Nat) (k : Nat) : Bool :=
  (range p.size).all fun i => ds.getD i 0 < k || (p.ofDegree ds (ds.getD i 0)).length % 2 = 0

/-- The parts of degree 2 of the products of f with some generators. -/
def linearProducts (ds : List Nat) (f : Vec) (generators : List Nat) : Block :=
  let second := p.ofDegree ds 2
  generators.map fun j =>
    let product := p.table.multiple c.N p.size f j
    Vec.ofFn second.length fun k => product.entry (second.getD k 0)

/-- If h₂ products of one element are independent in m²/m³, the counts decide. The result says whether A wins. -/
def even (rule : EvenRule) : Checked Bool := do
  let ds ← p.localDegrees
  let f ← c.readVector p.size rule.element
  require (f.supported p.size (ds.getD · 0 = 1)) "the element is not linear"
  require (rule.generators.all (· ∈ p.ofDegree ds 1)) "a generator is not of degree 1"
  require (rule.generators.length = (p.ofDegree ds 2).length) "there is not one product for each element of degree 2"
  let modulo ← c.divisors rule.modulo
  within "the products" <| c.requireIndependent (p.linearProducts c ds f rule.generators) modulo
    (rule.independence.renumber (p.ofDegree ds 2))
  pure (!p.evenFrom ds 1)

variable {c p} {t : Nat → K} {b : Nat → R} {m : List R} {ds : List Nat}

theorem mem_ofDegree {i d} : i ∈ p.ofDegree ds d ↔ i ∈ range p.size ∧ ds.getD i 0 = d := by
  rw [ofDegree, mem_filter, decide_eq_true_eq]

theorem hilbertAt_eq (a : Adapted m b (range p.size) (ds.getD · 0)) (d : Nat) : hilbertAt m [] d = (p.ofDegree ds d).length :=
  (a.least d).hilbertAt.trans countP_eq_length_filter

theorem evenFrom_iff (a : Adapted m b (range p.size) (ds.getD · 0)) {k} : p.evenFrom ds k ↔ EvenFrom m [] k := by
  simp only [EvenFrom, hilbertAt_eq a, evenFrom, all_eq_true, Bool.or_eq_true, decide_eq_true_eq]
  refine ⟨fun all d le => ?_, fun all i _ => (Nat.lt_or_ge ..).imp_right (all _)⟩
  match listed : p.ofDegree ds d with
  | [] => rfl
  | i :: _ =>
    obtain ⟨mem, rfl⟩ := mem_ofDegree.1 (listed ▸ .head _ : i ∈ p.ofDegree ds d)
    exact listed ▸ (all i mem).resolve_left (Nat.not_lt.2 le)

namespace Holds
variable (h : p.Holds t b)
include h

theorem localDegrees (ok : p.localDegrees = .ok ds) :
    Basis t b p.size p.table ∧ ∃ m, Adapted m b (range p.size) (ds.getD · 0) := by
  unpack [Position.localDegrees] at ok
  obtain ⟨isBasis, ds, degrees, one, rfl⟩ := ok
  obtain ⟨basis, graded⟩ := h.basis isBasis
  exact ⟨basis, (graded ds degrees).adapted nodup_range basis.independent (countP_eq_length_filter.trans one)⟩

theorem even (hc : c.Holds t) {rule wins} (ok : p.even c rule = .ok wins) : Outcome R wins 0 := by
  have := hc.modulus
  unpack [Position.even] at ok
  obtain ⟨ds, degrees, f, -, linear, generators, count, modulo, divisors, independent, rfl⟩ := ok
  obtain ⟨basis, m, a⟩ := h.localDegrees degrees
  obtain ⟨s, nz, multiplies⟩ := basis.factor
  have first {x} (span : Level b (· ∈ range p.size) (ds.getD · 0) 1 x) : InIdeal m x := ((a.level 1 x).1 span).of_power
  have small : InIdeal m (comb (range p.size) (coord t f) b) :=
    first (.comb fun k hk nz => ⟨hk, Nat.le_of_eq (of_decide_eq_true (Vec.of_supported linear hk nz)).symm⟩)
  let near := power m 3 ++ (times [comb (range p.size) (coord t f) b] m ++ [])
  have length : (p.linearProducts c ds f rule.generators).length = (p.ofDegree ds 2).length := (length_map _).trans count
  have spans := hc.independent (b := fun k => b ((p.ofDegree ds 2).getD k 0)) (v := id) (P := InIdeal near)
    (hc.divisors divisors) independent fun i lt => by
      have lt' : i < rule.generators.length := count ▸ length ▸ lt
      obtain ⟨mem, one⟩ := mem_ofDegree.1 (of_decide_eq_true (all_eq_true.1 generators _ (getElem_mem lt')))
      have generator := first (.of ⟨mem, Nat.le_of_eq one.symm⟩)
      have unscale {J} (product : InIdeal J (comb (range p.size) (coord t f) b * b rule.generators[i])) :
          InIdeal J (comb (range p.size) (coord t (p.table.multiple c.N p.size f rule.generators[i])) b) :=
        (product.mul (ι s⁻¹)).cast (by
          rw [multiplies.multiple c.N f (mem_range.1 mem), ← Semiring.mul_assoc, ι_inv nz, Semiring.one_mul])
      have rest := a.leading (d := 2) (unscale (small.times (ys := power m 1) (by rwa [power_one])))
      refine .of (b := id) (((unscale (InIdeal.head.times generator)).left.right.sub rest.left).cast ?_)
      rw [show ∀ x y : R, x - (x - y) = y by grind only, length]
      refine (sum_reindex 0 (p.ofDegree ds 2) _).trans (sum_congr fun k hk => ?_)
      rw [Block.row, ← getElem_eq_getD (h := lt)]
      simp only [linearProducts, getElem_map, Vec.coord_ofFn (mem_range.1 hk)]
      rfl
  have shifts := Shifts.of small <| a.loc.mono.nakayama fun x mem => Span.inIdeal ((a.level 2 x).2 (.of mem)) fun i hi => by
    by_cases two : ds.getD i 0 = 2
    · obtain ⟨k, lt, rfl⟩ := getElem_of_mem (mem_ofDegree.2 ⟨hi.1, two⟩)
      exact ((spans k (mem_range.2 (length ▸ lt))).inIdeal (gs := near) fun _ => id).cast (by simp [lt])
    · exact ((a.level 3 _).1 (.of ⟨hi.1, Nat.lt_of_le_of_ne hi.2 (Ne.symm two)⟩)).left
  simpa [← evenFrom_iff a, Outcome] using shifts.outcome a.noetherian a.loc nofun
end Holds
end Position

end Chomp
