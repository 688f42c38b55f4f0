import Chomp.Algebra.Hilbert
import Chomp.Checker.Rewrite

/-! Quotients of a position with degrees that need no basis: by g·mᵉ, and by mᵏ⁺¹. -/
namespace Chomp
open Lean.Grind hiding of_decide_eq_true
open Poly
open List hiding sum sum_cons sum_nil sum_append
variable {K R S : Type} [Field K] [CommRing R] [Algebra K R] [CommRing S] [Algebra K S]

theorem comb_sublist {l all : List Nat} {w : Nat → K} {b : Nat → R} (sub : l.Sublist all) (nodup : all.Nodup)
    (zero : ∀ k ∈ all, k ∉ l → w k = 0) : comb all w b = comb l w b := by
  induction sub with
  | slnil => rfl
  | cons i sub ih =>
    rw [nodup_cons] at nodup
    rw [comb_cons, zero i (.head _) (mt (sub.subset ·) nodup.1), ih nodup.2 fun k hk => zero k (.tail _ hk), ι_zero]; grind only
  | cons_cons i _ ih =>
    rw [nodup_cons] at nodup
    rw [comb_cons, comb_cons, ih nodup.2 fun k hk out =>
      zero k (.tail _ hk) (not_mem_cons_of_ne_of_not_mem (fun e => nodup.1 (e ▸ hk)) out)]

/-- The relations in a quotient: the old ones, and rows that span the kernel. -/
theorem Relations.project {ρ : Type} {b : Nat → R} {live} {rows new : List ρ} {row : ρ → Nat → K} (h : Relations b live rows row)
    {φ : R → S} (hom : IsAlgebraHom φ) (kernel : ∀ x, φ x = 0 ↔ Span (fun r => comb live (row r) b) (· ∈ new) x) :
    Relations (fun i => φ (b i)) live (rows ++ new) row := by
  refine ⟨forall_mem_append.2 ⟨fun r mem => ?_, fun r mem => ?_⟩, fun u orthogonal c relation => ?_⟩
  · rw [← hom.comb, h.vanish r mem, hom.zero]
  · rw [← hom.comb, kernel]; exact .of (b := fun r => comb live (row r) b) mem
  rw [forall_mem_append] at orthogonal
  rw [← hom.comb, kernel] at relation
  obtain ⟨w, same, zero⟩ : ∃ w, comb live c b = comb live w b ∧ dot live w u = 0 := by
    generalize comb live c b = x at relation
    induction relation with
    | zero => exact ⟨fun _ => 0, (comb_zero fun _ _ => rfl).symm, sum_zero fun _ _ => Semiring.zero_mul _⟩
    | of mem => exact ⟨_, rfl, orthogonal.2 _ mem⟩
    | add _ _ first second =>
      obtain ⟨v, rfl, first⟩ := first
      obtain ⟨w, rfl, second⟩ := second
      refine ⟨_, comb_add.symm, ?_⟩
      simp only [dot, Semiring.right_distrib, sum_add] at first second ⊢
      rw [first, second, Semiring.add_zero]
    | smul a _ first =>
      obtain ⟨v, rfl, first⟩ := first
      exact ⟨_, (comb_smul a).symm, by simp only [dot, Semiring.mul_assoc, ← mul_sum] at first ⊢; rw [first, Semiring.mul_zero]⟩
  have difference := h.complete u orthogonal.1 (fun k => c k - w k) (by rw [comb_sub, same, AddCommGroup.sub_self])
  rw [← Semiring.add_zero 0]
  conv => rhs; congr; rw [← difference]; rfl; rw [← zero]
  simp only [dot, ← sum_add]; exact sum_congr fun _ _ => by grind only

namespace Position
variable (N : Int) (p : Position)

/-- The degrees of a ring that is local or zero. -/
def liveDegrees : Checked (List Nat) := do
  let ds ← present p.degrees "the ring has no degrees"
  require (p.live.countP (ds.getD · 0 = 0) ≤ 1) "these are no degrees"
  pure ds

theorem degrees_of_live {p : Position} {ds} (ok : p.liveDegrees = .ok ds) : p.degrees = some ds := by
  unpack [liveDegrees] at ok
  obtain ⟨_, degrees, -, rfl⟩ := ok
  exact degrees

/-- R becomes R/(g·mᵉ). -/
def divide (ds : List Nat) (g : Vec) (e : Nat) : Position :=
  { p with rows := p.rows ++ (p.live.filter (e ≤ ds.getD · 0)).map fun j =>
    Vec.apply N p.size p.images.row (p.table.multiple N p.size g j) }

/-- R becomes R/mᵏ⁺¹. -/
def jet (ds : List Nat) (k : Nat) : Position :=
  let cut (v : Vec) := Vec.ofFn p.size fun i => if ds.getD i 0 ≤ k then v.entry i else []
  { p with
    live := p.live.filter (ds.getD · 0 ≤ k)
    rows := p.rows.map cut ++ [[]]
    images := (range p.size).map fun i => cut (p.images.row i) }

/-- The live elements of degree at least d span mᵈ. -/
def Levels (b : Nat → R) (ds : List Nat) (m : List R) : Prop :=
  ∀ d x, Level b (· ∈ p.live) (ds.getD · 0) d x ↔ InIdeal (power m d) x

namespace Holds
variable {N p} {t : Nat → K} {b : Nat → R} (h : p.Holds t b) {ds : List Nat} {m gs : List R} {φ : R → S}
include h

theorem radical (ok : p.liveDegrees = .ok ds) : ∃ m, Radical m ∧ p.Levels b ds m := by
  unpack [liveDegrees] at ok
  obtain ⟨ds, degrees, one, rfl⟩ := ok
  exact (h.graded ds degrees).radical one

theorem levels (ok : p.liveDegrees = .ok ds) (radical : Radical m) : p.Levels b ds m :=
  (h.radical ok).elim fun _ ⟨other, levels⟩ d x => (levels d x).trans <|
    Inside.same ((other.inside radical).power_mono d) ((radical.inside other).power_mono d) x

theorem lt {k} (live : k ∈ p.live) : k < p.size := mem_range.1 (h.sublist.subset live)

/-- The same position, in a quotient whose kernel the new rows span. -/
theorem project (hom : IsAlgebraHom φ) (onto : ∀ y, ∃ x, φ x = y) {new : Block}
    (kernel : ∀ x, φ x = 0 ↔ Span (fun r => comb p.live (coord t r) b) (· ∈ new) x) :
    Holds { p with rows := p.rows ++ new } t fun i => φ (b i) :=
  ⟨h.sublist, fun y => (onto y).elim fun x e => e ▸ hom.span (h.spans x), h.multiplies.imp fun _ m => m.map hom,
    h.images.imp fun a m i lt => by rw [← hom.comb, ← hom.scalar, ← hom.mul]; exact congrArg _ (m i lt),
    h.relations.project hom kernel, fun ds e => (h.graded ds e).map hom onto⟩

/-- A product in the live elements, up to a factor. That is not zero, unless the ring is. -/
theorem product (N) [Modulus K N] : ∃ s : K, s ≠ 0 ∧ ∀ g, ∀ j ∈ p.live, comb (range p.size) (coord t g) b * b j =
    ι s * comb p.live (coord t (Vec.apply N p.size p.images.row (p.table.multiple N p.size g j))) b := by
  obtain ⟨a, multiplies⟩ := h.multiplies
  obtain ⟨s, images⟩ := h.images
  by_cases trivial : (1 : R) = 0
  · have zero (x : R) : x = 0 := by rw [← Semiring.mul_one x, trivial, Semiring.mul_zero]
    exact ⟨1, one_ne_zero, fun _ _ _ => (zero _).trans (zero _).symm⟩
  refine ⟨a * s, mul_ne_zero (fun zero => trivial ?_) fun zero => trivial ?_, fun g j live => ?_⟩
  · refine (h.spans 1).eq_zero fun i hi => (Semiring.mul_one _).symm.trans <|
      ((h.spans 1).mul (b' := b) (Q := fun _ => False) _ fun j hj => Span.zero.cast ?_).eq_zero nofun
    rw [multiplies i (h.lt hi) j (h.lt hj), zero, ι_zero, Semiring.zero_mul]
  · exact (h.spans 1).eq_zero fun i hi => by rw [images i (h.lt hi), zero, ι_zero, Semiring.zero_mul]
  rw [multiplies.multiple N g (h.lt live), comb_apply p.live, ι_mul, Semiring.mul_assoc, comb, comb, mul_sum _ (ι s)]
  exact congrArg _ (sum_congr fun k hk => by have := images k (mem_range.1 hk); grind only)

theorem divide [Modulus K N] (levels : p.Levels b ds m) {g : Vec} {f : R} {a : K} (nonzero : a ≠ 0)
    (same : f = ι a * comb (range p.size) (coord t g) b) {e} (hom : IsAlgebraHom φ)
    (projection : Projection φ (times [f] (power m e))) :
    (p.divide N ds g e).Holds t fun i => φ (b i) := by
  obtain ⟨s, unit, product⟩ := h.product N
  have row {j} (live : j ∈ p.live) := (same ▸ Semiring.mul_assoc .. : f * b j = _).trans (congrArg _ (product g j live))
  refine h.project hom projection.onto fun x => (projection.kernel x).trans ⟨fun mem => ?_, fun span => ?_⟩
  · obtain ⟨y, deep, rfl⟩ := mem.cofactor
    exact Span.mul ((levels e y).2 deep) f fun j hj => Span.cast (.smul a <| .smul s <|
      .of (b := fun r => comb p.live (coord t r) b) (mem_map_of_mem (mem_filter.2 ⟨hj.1, decide_eq_true hj.2⟩))) (row hj.1).symm
  refine span.inIdeal (forall_mem_map.2 fun j hj => ?_)
  obtain ⟨live, deep⟩ := mem_filter.1 hj
  refine (((InIdeal.head.times ((levels e _).1 (.of ⟨live, of_decide_eq_true deep⟩))).mul (ι a⁻¹)).mul (ι s⁻¹)).cast ?_
  rw [row live, ← Semiring.mul_assoc (ι a⁻¹), ι_inv nonzero, Semiring.one_mul, ← Semiring.mul_assoc, ι_inv unit, Semiring.one_mul]

theorem jet (degrees : p.degrees = some ds) (levels : p.Levels b ds m) {k} (hom : IsAlgebraHom φ)
    (projection : Projection φ (power m (k + 1))) : (p.jet ds k).Holds t fun i => φ (b i) := by
  have dead {i} (live : i ∈ p.live) (high : ¬ds.getD i 0 ≤ k) : φ (b i) = 0 :=
    (projection.kernel _).2 ((levels _ _).1 (.of ⟨live, Nat.lt_of_not_le high⟩))
  have entry (v : Vec) {i} (mem : i ∈ p.live.filter (ds.getD · 0 ≤ k)) :
      coord t (Vec.ofFn p.size fun i => if ds.getD i 0 ≤ k then v.entry i else []) i = coord t v i := by
    rw [Vec.coord_ofFn (h.lt (mem_filter.1 mem).1), if_pos (of_decide_eq_true (mem_filter.1 mem).2), coord]
  have low (w) : comb (p.live.filter (ds.getD · 0 ≤ k)) w (fun i => φ (b i)) = φ (comb p.live w b) := by
    rw [hom.comb, comb, sum_filter]
    exact sum_congr fun i live => ite_eq_left_iff.2 fun high => by rw [dead live (mt decide_eq_true high), Semiring.mul_zero]
  have level (d x) : Level (fun i => φ (b i)) (· ∈ p.live) (ds.getD · 0) d x ↔
      Level (fun i => φ (b i)) (· ∈ p.live.filter (ds.getD · 0 ≤ k)) (ds.getD · 0) d x :=
    ⟨fun span => Span.trans span fun i hi => if high : ds.getD i 0 ≤ k then
      .of (b := fun i => φ (b i)) ⟨mem_filter.2 ⟨hi.1, decide_eq_true high⟩, hi.2⟩ else Span.zero.cast (dead hi.1 high).symm,
      fun span => Span.mono span fun i hi => ⟨(mem_filter.1 hi.1).1, hi.2⟩⟩
  have adic := ((h.graded ds degrees).map hom projection.onto).congr level
  refine ⟨filter_sublist.trans h.sublist, fun y => Span.mono (adic.top y) fun _ h => h.1, h.multiplies.imp fun _ m => m.map hom,
    h.images.imp fun a images i (lt : i < p.size) => ?_, ⟨?_, fun u orthogonal c relation => ?_⟩,
    fun _ same => Option.some.inj (degrees.symm.trans same) ▸ adic⟩
  · simp only [Position.jet, Block.row, getD_range _ lt]
    rw [comb_congr fun _ => entry _, low, ← hom.scalar, ← hom.mul]; exact congrArg _ (images i lt)
  · refine forall_mem_append.2 ⟨forall_mem_map.2 fun r mem => ?_, forall_mem_singleton.2 (comb_zero fun _ _ => rfl)⟩
    exact (comb_congr fun _ => entry _).trans ((low _).trans (by rw [h.relations.vanish r mem, hom.zero]))
  have extend (w) : dot p.live w (fun i => if ds.getD i 0 ≤ k then u i else 0) = dot (p.live.filter (ds.getD · 0 ≤ k)) w u := by
    rw [dot, dot, sum_filter]
    exact sum_congr fun i _ => by simp only [decide_eq_true_eq]; split; rfl; exact Semiring.mul_zero _
  obtain ⟨w, same, high⟩ := Span.coordinates h.nodup ((levels _ _).2 ((projection.kernel _).1 ((low c).symm.trans relation)))
    fun _ h => h.1
  refine .trans (sum_congr fun i mem => ?_) <| (extend _).symm.trans <|
    h.relations.complete _ (fun r mem => ?_) (fun i => c i - w i) ?_
  · rw [high i fun deep => Nat.not_le.2 deep.2 (of_decide_eq_true (mem_filter.1 mem).2), show ∀ x : K, x - 0 = x by grind only]
  · exact (extend _).trans (.trans (sum_congr fun i mem => by rw [entry r mem])
    (orthogonal _ (mem_append_left _ (mem_map_of_mem mem))))
  · rw [comb_sub, same, AddCommGroup.sub_self]
end Holds
end Position

end Chomp
