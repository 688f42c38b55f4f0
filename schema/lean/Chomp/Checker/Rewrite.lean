import Chomp.Checker.Position

/-! The rules that describe the same ring by other elements. -/
namespace Chomp
open Lean.Grind hiding of_decide_eq_true
open Poly
open List hiding sum sum_cons sum_nil sum_append
variable {K R : Type} [Field K] [CommRing R] [Algebra K R]

/-- The indices below n of the entries that are not the zero polynomial satisfy P. -/
def Vec.supported (n : Nat) (v : Vec) (P : Nat → Bool) : Bool := (range n).all fun k => (v.entry k).isEmpty || P k

theorem Vec.of_supported {t : Nat → K} {n v P k} (h : Vec.supported n v P) (hk : k ∈ range n)
    (nz : coord t v k ≠ 0) : P k :=
  (Bool.or_eq_true_iff.1 (all_eq_true.1 h k hk)).resolve_left fun e => nz (eval_empty e)

def requireDegrees (degrees : List Nat) (n : Nat) : Checked Unit :=
  require (degrees.length = n && degrees.all (· < n) && degrees.count 0 = 1) "these are no degrees"

namespace Position
variable (c : Context) (p : Position)

/-- A row r with r_c ≠ 0 expresses b_c in the other live elements: v becomes r_c·v − v_c·r. -/
def pivot (index column : Nat) (entry : Factors) : Checked Position := do
  let r ← present p.rows[index]? "there is no such row"
  c.requireNonzero (r.entry column) entry
  require (column ∈ p.live) "the column is not live"
  let eliminate (v : Vec) := Vec.sub c.N (v.scale c.N (r.entry column)) (r.scale c.N (v.entry column))
  pure { p with
    rows := p.rows.map fun v => if (v.entry column).isEmpty then v else eliminate v
    images := (range p.size).map fun i => eliminate (p.images.row i)
    live := p.live.erase column
    degrees := p.degrees.filter fun ds => r.supported p.size (ds.getD column 0 ≤ ds.getD · 0) }

/-- With no relation left the live elements are a basis. -/
def quotient : Checked Position := do
  require (p.rows.all Vec.isZero) "a row has not vanished"
  let table := tableOf p.live.length fun i j =>
    let v := Vec.apply c.N p.size p.images.row (p.table.product (p.live.getD i 0) (p.live.getD j 0))
    Vec.ofFn p.live.length fun k => v.entry (p.live.getD k 0)
  pure (new p.live.length table (p.degrees.map fun ds => p.live.map (ds.getD · 0)))

def inverses (n : Nat) (P Q : Block) (d : Poly) : Bool :=
  (range n).all fun i => (Vec.sub c.N (Vec.apply c.N n Q.row (P.row i)) ((Vec.unit n i).scale c.N d)).isZero

/-- If P·Q = Q·P = d·1 with d ≠ 0, the rows of P are a basis, and Q rewrites products in it. -/
def rebase (P Q : Block) (d : Poly) : Checked Position := do
  p.requireBasis
  let n := p.size
  require (inverses c n P Q d && inverses c n Q P d) "the matrices are not inverse"
  let multiples := (range n).map fun j => (range n).map (p.table.multiple c.N n (P.row j))
  pure (new n (tableOf n fun i j =>
    Vec.apply c.N n Q.row (Vec.apply c.N n (Block.row (multiples.getD j [])) (P.row i))) none)

/-- Up to higher degrees, bₖ is a non-zero multiple of a product with an element of degree 1. -/
def requireProduct (ds : List Nat) (k : Nat) (x : Product) : Checked Unit := do
  let v := p.table.product x.generator x.other
  require (x.generator < p.size ∧ x.other < p.size ∧ ds.getD x.generator 0 = 1 ∧
    ds.getD x.other 0 + 1 = ds.getD k 0) "a product has the wrong degrees"
  c.requireNonzero (v.entry k) x.coefficient
  require (v.supported p.size fun j => j = k ∨ ds.getD k 0 < ds.getD j 0) "a product involves another element"

def grade (ds : List Nat) (products : List Product) : Checked Position := do
  p.requireBasis
  requireDegrees ds p.size
  require ((range p.size).all fun i => (range p.size).all fun j =>
    (p.table.product i j).supported p.size (ds.getD i 0 + ds.getD j 0 ≤ ds.getD · 0)) "a product has too low a degree"
  paired (requireProduct c p ds) ((range p.size).filter (2 ≤ ds.getD · 0)) products
  pure { p with degrees := some ds }

def rewrite : Rewrite → Checked Position
  | .reduce d => do pure (p.mapBlocks (Block.pseudoDivide c.N (← c.divisor d) d.parameter fuel))
  | .cancel i => do
    let factor ← c.inequation i
    require (!(c.invertible factor || factor.constant?.isSome && c.N ≠ 0)) "this cannot be cancelled"
    pure (p.mapBlocks (Block.cancel c.N factor fuel))
  | .clear i => do pure (p.clear c.N (← c.equation i))
  | .pivot row column entry => p.pivot c row column entry
  | .quotient => p.quotient c
  | .rebase P Q d nonzero => do
    let d ← c.read d
    c.requireNonzero d nonzero
    p.rebase c (← c.readVectors p.size p.size P) (← c.readVectors p.size p.size Q) d
  | .grade degrees products => p.grade c degrees products

namespace Holds
variable {c p} {q : Position} {t : Nat → K} {b : Nat → R} (h : p.Holds t b) (hc : c.Holds t)
include h hc

theorem pivot {index column entry} (ok : p.pivot c index column entry = .ok q) : q.Holds t b := by
  have := hc.modulus
  unpack [Position.pivot] at ok
  obtain ⟨r, mem, nz, live, rfl⟩ := ok
  have nz : coord t r column ≠ 0 := hc.nonzero nz
  have rel := h.relations.vanish r (mem_of_getElem? mem)
  have eliminate (v : Vec) (k) : coord t (Vec.sub c.N (v.scale c.N (r.entry column)) (r.scale c.N (v.entry column))) k
      = eliminated (coord t r) column (coord t v) k := by
    rw [Vec.coord_sub, Vec.coord_scale, Vec.coord_scale]; rfl
  refine ⟨erase_sublist.trans h.sublist, fun x => ?_, h.multiplies, ?_,
    (h.relations.pivot h.nodup rel live nz).rescale fun v _ => ?_, fun ds e => ?_⟩
  · exact Span.mono ((level_erase (degree := fun _ => 0) rel live nz (by simp) 0 x).1
      ((h.spans x).mono (by simp))) fun _ h => h.1
  · obtain ⟨a, m⟩ := h.images
    refine ⟨a * (coord t r column)⁻¹, fun i (lt : i < p.size) => (m i lt).trans ?_⟩
    simp only [Block.row, getD_range _ lt, comb_congr fun k _ => eliminate _ k, comb_eliminated rel live, ι_mul]
    have := ι_inv (R := R) nz
    grind only
  · split
    · have z : coord t v column = 0 := eval_empty ‹_›
      exact ⟨_, inv_ne_zero nz, fun k => by rw [eliminated, z]; grind only⟩
    · exact ⟨1, one_ne_zero, fun k => by rw [eliminate, Semiring.one_mul]⟩
  · obtain ⟨e, lowest⟩ := Option.filter_eq_some_iff.1 e
    exact (h.graded ds e).congr (level_erase rel live nz fun k hk nz =>
      of_decide_eq_true (Vec.of_supported lowest (h.sublist.subset hk) nz))

theorem quotient (ok : p.quotient c = .ok q) : q.Holds t fun k => b (p.live.getD k 0) := by
  have := hc.modulus
  unpack [Position.quotient] at ok
  obtain ⟨zero, rfl⟩ := ok
  have independent := h.relations.independent h.nodup fun r hr _ => Vec.coord_isZero (all_eq_true.1 zero r hr)
  obtain ⟨a, m⟩ := h.multiplies
  obtain ⟨s, images⟩ := h.images
  refine holds_new ⟨fun x => span_reindex 0 (h.spans x), independent.reindex 0 h.nodup, a * s,
    .of fun i hi j hj => ?_⟩ fun ds e => ?_
  · have lt {i} (hi : i < p.live.length) := mem_range.1 (h.sublist.subset (getD_mem 0 hi))
    have reindex (v : Vec) : comb (range p.live.length) (coord t (Vec.ofFn p.live.length fun k => v.entry (p.live.getD k 0)))
        (fun k => b (p.live.getD k 0)) = comb p.live (coord t v) b := by
      rw [comb_congr fun k hk => Vec.coord_ofFn (mem_range.1 hk), comb, comb, sum_reindex 0 p.live]; rfl
    rw [m _ (lt hi) _ (lt hj), reindex, comb_apply, ι_mul, Semiring.mul_assoc, comb, comb, mul_sum _ (ι s)]
    exact congrArg _ (sum_congr fun k hk => by have := images k (mem_range.1 hk); grind only)
  · obtain ⟨old, e', rfl⟩ := Option.map_eq_some_iff.1 e
    exact (h.graded old e').congr (level_reindex 0 _)

theorem rebase {P Q d} (nz : eval t d ≠ 0) (ok : p.rebase c P Q d = .ok q) :
    q.Holds t fun i => comb (range p.size) (coord t (P.row i)) b := by
  have := hc.modulus
  unpack [Position.rebase] at ok
  obtain ⟨ok, ⟨PQ, QP⟩, rfl⟩ := ok
  have basis := (h.basis ok).1
  have inverse {P Q : Block} (e : inverses c p.size P Q d) {i} (hi : i ∈ range p.size) {S : Type} [CommRing S]
      [Algebra K S] (b : Nat → S) :
      comb (range p.size) (coord t (P.row i)) (fun k => comb (range p.size) (coord t (Q.row k)) b) = ι (eval t d) * b i := by
    rw [← comb_apply (N := c.N), comb_congr fun k hk => by
      rw [Vec.coord_eq (all_eq_true.1 e i hi), Vec.coord_scale, Vec.coord_unit (mem_range.1 hk)],
      comb_smul, comb_unit nodup_range hi]
  have swap (w : Nat → K) (b : Nat → R) :
      comb (range p.size) w (fun i => comb (range p.size) (coord t (P.row i)) b)
        = comb (range p.size) (fun k => sum (range p.size) fun i => w i * coord t (P.row i) k) b := by
    rw [comb_sum]; exact sum_congr fun i _ => (comb_smul _).symm
  have scaled {P Q : Block} (e : inverses c p.size P Q d) (w : Nat → K) :
      comb (range p.size) w (fun i => comb (range p.size) (coord t (P.row i)) fun k =>
        comb (range p.size) (coord t (Q.row k)) b) = ι (eval t d) * comb (range p.size) w b := by
    rw [comb, comb, mul_sum]; exact sum_congr fun i hi => by rw [inverse e hi]; grind only
  obtain ⟨a, m⟩ := basis.multiplies
  refine holds_new ⟨fun x => (basis.spans x).trans fun i hi => ?_, fun w e => basis.independent w (ι_cancel nz ?_),
    a * (eval t d)⁻¹, .of fun i _ j hj => ?_⟩ (by simp [Graded])
  · exact .unsmul nz ((Span.comb fun _ h _ => h).cast (inverse QP hi b))
  · rw [swap] at e
    rw [← scaled PQ, swap, comb_zero (basis.independent _ e)]
  · have product : comb (range p.size) (coord t (P.row i)) b * comb (range p.size) (coord t (P.row j)) b
        = ι a * comb (range p.size) (coord t (Vec.apply c.N p.size
          (Block.row ((range p.size).map (p.table.multiple c.N p.size (P.row j)))) (P.row i))) b := by
      rw [comb_apply, comb.eq_1 _ (coord t (P.row i)), comb.eq_1 _ (coord t (P.row i)), sum_mul, mul_sum]
      refine sum_congr fun k hk => ?_
      have := m.multiple c.N (P.row j) (mem_range.1 hk)
      rw [Block.row.eq_1 (map _ _), getD_range _ (mem_range.1 hk)]; grind only
    rw [product, getD_range _ hj, comb_apply _ _ Q.row, scaled QP, ι_mul]
    have := ι_inv (R := R) nz
    grind only

theorem grade {ds products} (ok : p.grade c ds products = .ok q) : q.Holds t b := by
  unpack [Position.grade] at ok
  obtain ⟨ok, -, low, products, rfl⟩ := ok
  have basis := (h.basis ok).1
  obtain ⟨a, z, m⟩ := basis.factor
  unpack [requireBasis] at ok
  refine { h with graded := fun _ e => ?_ }
  cases e
  simp only [ok.2]
  have top (x) : Level b (· ∈ range p.size) (ds.getD · 0) 0 x := (basis.spans x).mono fun _ h => ⟨h, Nat.zero_le _⟩
  refine ⟨top, fun d x => ⟨fun s => ?_, fun s => s.trans fun y hy => ?_⟩⟩
  · have of {x y} := @Span.of (R × R) K R _ _ _ (fun p => p.1 * p.2)
      (fun y => Level b (· ∈ range p.size) (ds.getD · 0) 1 y.1 ∧ Level b (· ∈ range p.size) (ds.getD · 0) d y.2) (x, y)
    by_cases zero : d = 0
    · subst zero; exact (of ⟨s, top 1⟩).cast (Semiring.mul_one x)
    obtain ⟨bound, bounded⟩ := exists_bound (range p.size) (ds.getD · 0)
    refine Span.trans s fun k ⟨hk, ge⟩ => ?_
    induction e : bound - ds.getD k 0 using Nat.strongRecOn generalizing k with | ind n higher =>
    simp only at ge
    obtain ⟨y, ok⟩ := paired_ok products k (mem_filter.2 ⟨hk, decide_eq_true (by omega)⟩)
    unpack [requireProduct] at ok
    obtain ⟨⟨hi, hj, one, degree⟩, nz, others⟩ := ok
    have product := of (x := b y.generator) (y := b y.other)
      ⟨.of ⟨mem_range.2 hi, Nat.le_of_eq one.symm⟩, .of ⟨mem_range.2 hj, by simp only; omega⟩⟩
    simp only [m _ hi _ hj, comb_erase hk] at product
    refine .unsmul (hc.nonzero nz) (((product.unsmul z).sub ((Span.comb (b := b) (l := (range p.size).erase k)
      (c := coord t (p.table.product y.generator y.other))
      (P := fun j => j ∈ range p.size ∧ ds.getD k 0 < ds.getD j 0) fun j hj nz => ?_).trans fun j hj => ?_)).cast
      (AddCommGroup.add_sub_cancel ..))
    · obtain ⟨ne, hj⟩ := nodup_range.mem_erase_iff.1 hj
      exact ⟨hj, (of_decide_eq_true (Vec.of_supported others hj nz)).resolve_left ne⟩
    · have := bounded j hj.1
      exact higher (bound - ds.getD j 0) (by omega) j ⟨hj.1, by simp only; omega⟩ hj.1 (by simp only; omega) rfl
  · refine Span.mul hy.2 _ fun j hj => (Span.mul hy.1 (b j) fun i hi => ?_).cast (CommSemiring.mul_comm ..)
    rw [m j (mem_range.1 hj.1) i (mem_range.1 hi.1)]
    refine .smul a (Span.comb fun k hk nz => ⟨hk, ?_⟩)
    have := of_decide_eq_true (Vec.of_supported (all_eq_true.1 (all_eq_true.1 low j hj.1) i hi.1) hk nz)
    simp only at hi hj ⊢; omega

theorem rewrite {step} (ok : p.rewrite c step = .ok q) : ∃ b : Nat → R, q.Holds t b := by
  have := hc.modulus
  cases step <;> unpack [Position.rewrite] at ok
  · obtain ⟨e, ok, rfl⟩ := ok
    obtain ⟨z, nz⟩ := hc.divisor ok
    exact ⟨b, h.mapBlocks fun block => (Block.scaled_pseudoDivide z ..).elim fun k s => ⟨_, pow_ne_zero nz k, s⟩⟩
  · obtain ⟨_, ok, _, rfl⟩ := ok
    exact ⟨b, h.mapBlocks (Block.scaled_cancel (hc.inequation ok) _)⟩
  · obtain ⟨_, ok, rfl⟩ := ok
    exact ⟨b, h.clear (hc.equation ok)⟩
  · exact ⟨b, h.pivot hc ok⟩
  · exact ⟨_, h.quotient hc ok⟩
  · obtain ⟨_, _, nz, _, _, _, _, ok⟩ := ok
    exact ⟨_, h.rebase hc (hc.nonzero nz) ok⟩
  · exact ⟨b, h.grade hc ok⟩
end Holds
end Position

end Chomp
