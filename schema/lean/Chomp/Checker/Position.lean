import Chomp.Checker.Context
import Chomp.Checker.Table

/-! A ring in the course of a game: moves, and the rules that only rescale. -/
namespace Chomp
open Lean.Grind Poly
open List hiding sum sum_cons sum_nil sum_append
variable {K R : Type} [Field K] [CommRing R] [Algebra K R]

structure Position where
  size : Nat
  table : Block
  images : Block
  live : List Nat
  rows : Block
  degrees : Option (List Nat)

/-- If there are degrees, the live bₖ of degree ≥ d span the d-th power of an ideal. -/
def Graded (b : Nat → R) (live : List Nat) (degrees : Option (List Nat)) : Prop :=
  ∀ ds, degrees = some ds → Adic (Level b (· ∈ live) (ds.getD · 0))

namespace Position
variable (p : Position)

/-- What a position says of an algebra with elements b, at parameters t. -/
structure Holds (t : Nat → K) (b : Nat → R) : Prop where
  sublist : p.live.Sublist (range p.size)
  spans : ∀ x, Span b (· ∈ p.live) x
  multiplies : ∃ a, Multiplies t b p.size p.table a
  images : ∃ a, ∀ i < p.size, b i = ι a * comb p.live (coord t (p.images.row i)) b
  relations : Relations b p.live p.rows (coord t)
  graded : Graded b p.live p.degrees

def new (n : Nat) (table : Block) (degrees : Option (List Nat)) : Position :=
  { size := n, table, images := (range n).map (Vec.unit n), live := range n, rows := [], degrees }

def requireBasis : Checked Unit :=
  require (p.rows = [] ∧ p.live = range p.size) "the quotient by the last move has not been taken"

def below (n : Nat) : Bool := p.table.below n && p.images.below n && p.rows.below n

def mapBlocks (f : Block → Block) : Position :=
  { p with table := f p.table, images := f p.images, rows := p.rows.map fun r => (f [r]).row 0 }

/-- A multiple of an equation is zero. -/
def clear (N : Int) (e : Poly) : Position :=
  { p with rows := p.rows.map (·.map fun q => if (quotient N q e).isSome then [] else q) }

/-- R becomes R/(f). -/
def play (N : Int) (f : Vec) : Position :=
  { p with rows := (range p.size).map (p.table.multiple N p.size f) }

/-- A coordinate of (bᵢ·bⱼ)·bₖ − bᵢ·(bⱼ·bₖ). -/
def associator (N : Int) (i j k column : Nat) : Checked Poly := do
  p.requireBasis
  require (i < p.size ∧ j < p.size ∧ k < p.size ∧ column < p.size) "there is no such basis element"
  pure ((Vec.sub N (p.table.multiple N p.size (p.table.product i j) k)
    (p.table.multiple N p.size (p.table.product j k) i)).entry column)

def requireTable (N : Int) (n : Nat) (table : Block) (scale : Poly) : Checked Unit := do
  p.requireBasis
  require (p.size = n) "the ranks differ"
  require ((pairs n).all fun x =>
    (Vec.sub N (p.table.product x.1 x.2) (Vec.scale N scale (table.product x.1 x.2))).isZero) "the tables differ"

variable {p} {t u : Nat → K} {b : Nat → R} {N : Int}

theorem holds_new {n table degrees} (h : Basis t b n table) (graded : Graded b (range n) degrees) :
    (new n table degrees).Holds t b := by
  refine ⟨.refl _, h.spans, h.multiplies, ⟨1, fun i (hi : i < n) => ?_⟩, h.independent.relations, graded⟩
  simp only [new, Block.row, getD_range _ hi]
  rw [comb_congr fun k hk => Vec.coord_unit (mem_range.1 hk), comb_unit nodup_range (mem_range.2 hi),
    ι_one, Semiring.one_mul]

namespace Holds
variable (h : p.Holds t b)
include h

theorem nodup : p.live.Nodup := nodup_range.sublist h.sublist

theorem basis (ok : p.requireBasis = .ok ()) :
    Basis t b p.size p.table ∧ Graded b (range p.size) p.degrees := by
  unpack [requireBasis] at ok
  rw [← ok.2]
  exact ⟨⟨ok.2 ▸ h.spans, ok.2 ▸ h.relations.independent h.nodup (by simp [ok.1]), h.multiplies⟩, h.graded⟩

theorem rescale {table images : Block} {g : Vec → Vec}
    (ht : ∃ a, a ≠ 0 ∧ Block.Scaled t u a p.table table)
    (hi : ∃ a, a ≠ 0 ∧ Block.Scaled t u a p.images images)
    (hr : ∀ r ∈ p.rows, ∃ a, a ≠ 0 ∧ ∀ k, coord u (g r) k = a * coord t r k) :
    Holds { p with table, images, rows := p.rows.map g } u b := by
  refine { h with multiplies := ?_, images := ?_, relations := h.relations.rescale hr }
  · obtain ⟨s, z, e⟩ := ht
    obtain ⟨a, m⟩ := h.multiplies
    exact ⟨_, m.rescale (s := s⁻¹) fun i _ j _ k => by simp only [Block.product, e _ k]; grind only⟩
  · obtain ⟨s, z, e⟩ := hi
    obtain ⟨a, m⟩ := h.images
    refine ⟨a * s⁻¹, fun i lt => (m i lt).trans ?_⟩
    simp only [comb_congr fun k _ => e i k, comb_smul, ι_mul]
    have := ι_inv (R := R) z
    grind only

theorem mapBlocks {f : Block → Block} (e : ∀ block, ∃ a, a ≠ 0 ∧ Block.Scaled t t a block (f block)) :
    (p.mapBlocks f).Holds t b :=
  h.rescale (e _) (e _) fun r _ => (e [r]).imp fun _ h => ⟨h.1, h.2 0⟩

theorem congr {n} (below : p.below n) (e : ∀ i < n, u i = t i) : p.Holds u b := by
  simp only [Position.below, Bool.and_eq_true] at below
  simpa using h.rescale (g := id) ⟨1, one_ne_zero, Block.scaled_below below.1.1 e⟩
    ⟨1, one_ne_zero, Block.scaled_below below.1.2 e⟩ fun r hr =>
      ⟨1, one_ne_zero, Block.scaled_below (block := [r])
        (by simpa [Block.below] using all_eq_true.1 below.2 r hr) e 0⟩

variable [Modulus K N]

theorem clear {e : Poly} (z : eval t e = 0) : (p.clear N e).Holds t b := by
  refine h.rescale ⟨1, one_ne_zero, .refl _⟩ ⟨1, one_ne_zero, .refl _⟩ fun r _ =>
    ⟨1, one_ne_zero, fun k => Vec.coord_map fun q _ => ?_⟩
  rw [Semiring.one_mul]; split
  · obtain ⟨_, e⟩ := Option.isSome_iff_exists.1 ‹_›
    rw [eval_quotient e, z, Semiring.mul_zero]; rfl
  · rfl

theorem play (ok : p.requireBasis = .ok ()) {f : Vec} {g : R} {s : K} (nz : s ≠ 0)
    (e : g = ι s * comb (range p.size) (coord t f) b) :
    (p.play N f).Holds t fun i => Mod.mk g (b i) := by
  have basis := (h.basis ok).1
  have hom := Mod.algebraHom (K := K) g
  obtain ⟨a, z, m⟩ := basis.factor
  have row {j} (hj : j ∈ range p.size) :
      g * b j = ι (s * a) * comb (range p.size) (coord t (p.table.multiple N p.size f j)) b := by
    rw [e, Semiring.mul_assoc, m.multiple N f (mem_range.1 hj), ι_mul, Semiring.mul_assoc]
  refine ⟨h.sublist, fun y => (Mod.surjective y).elim fun x e => e ▸ hom.span (h.spans x), ⟨a, m.map hom⟩,
    h.images.imp fun a m i lt => ?_, ?_, fun ds e => (h.graded ds e).map hom Mod.surjective⟩
  · rw [← hom.comb, ← hom.scalar, ← hom.mul]; exact congrArg _ (m i lt)
  unpack [requireBasis] at ok
  simp only [Position.play, ok.2]
  refine ⟨forall_mem_map.2 fun j hj => ι_cancel (mul_ne_zero nz z) ?_, fun w orthogonal c rel => ?_⟩
  · rw [← hom.comb, ← hom.scalar, ← hom.mul, ← row hj, hom.mul, Mod.mk_self, Semiring.zero_mul]
  rw [← hom.comb, Mod.mk_eq_zero] at rel
  obtain ⟨y, rel⟩ := rel
  obtain ⟨d, rfl⟩ := basis.coordinates y
  have same := basis.independent.ext (c := c)
    (d := fun k => sum (range p.size) fun j => d j * (s * a) * coord t (p.table.multiple N p.size f j) k) (by
      rw [rel, comb_sum, comb, sum_mul]
      exact sum_congr fun j hj => by rw [comb_smul, ι_mul]; have := row hj; grind only)
  rw [dot, sum_congr fun k hk => by rw [same k hk, sum_mul], sum_comm]
  refine sum_zero fun j hj => ?_
  simp only [Semiring.mul_assoc (d j * (s * a)), ← mul_sum]
  exact (congrArg _ (orthogonal _ (mem_map_of_mem hj))).trans (Semiring.mul_zero _)

theorem associator {i j k column q} (ok : p.associator N i j k column = .ok q) : eval t q = 0 := by
  unpack [Position.associator] at ok
  obtain ⟨ok, ⟨hi, hj, hk, hc⟩, rfl⟩ := ok
  have basis := (h.basis ok).1
  obtain ⟨a, z, m⟩ := basis.factor
  refine basis.independent (coord t _) (ι_cancel (mul_ne_zero z z) ?_) column (mem_range.2 hc)
  rw [comb_congr fun _ _ => Vec.coord_sub .., comb_sub, ι_mul]
  have := m i hi j hj; have := m j hj k hk
  have := m.multiple N (p.table.product i j) hk; have := m.multiple N (p.table.product j k) hi
  grind only

/-- R has the other table too, read at the parameters u. -/
theorem hasTable {n table other scale} (ok : p.requireTable N n table scale = .ok ())
    (e : Block.Scaled u t 1 other table) : Basis u b n other ∧ Graded b (range n) p.degrees := by
  unpack [requireTable] at ok
  obtain ⟨ok, rfl, same⟩ := ok
  obtain ⟨basis, graded⟩ := h.basis ok
  obtain ⟨a, m⟩ := basis.multiplies
  refine ⟨⟨basis.spans, basis.independent, _, m.rescale (s := eval t scale) fun i hi j hj k => ?_⟩, graded⟩
  have ordered {i j} (le : i ≤ j) (lt : j < p.size) :
      coord t (p.table.product i j) k = eval t scale * coord u (other.product i j) k := by
    rw [Vec.coord_eq (all_eq_true.1 same (i, j) (mem_pairs.2 ⟨le, lt⟩)), Vec.coord_scale, Block.product, e,
      Semiring.one_mul, Block.product]
  rcases Nat.le_total i j with le | le
  · exact ordered le hj
  · rw [Block.product_comm, Block.product_comm other]; exact ordered le hi
end Holds
end Position

end Chomp
