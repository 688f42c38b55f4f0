import Chomp.Algebra.Duality
import Chomp.Algebra.Elimination
import Chomp.Algebra.Projection

/-! The Hilbert function of an adapted basis counts the generators of the powers of m, also after a move. -/
namespace Chomp
open Lean.Grind Classical
variable {α K R S : Type} [Field K] [CommRing R] [Algebra K R] [CommRing S] {m gs : List R} {h : List Nat}

/-- m is nilpotent, and every element is a scalar modulo it. So it is the maximal ideal, or the ring is zero. -/
structure Radical (m : List R) : Prop where
  nilpotent : ∃ n, Inside (power m n) []
  residue : ∀ x, ∃ c : K, InIdeal m (x - ι c)

namespace Radical
variable (radical : Radical m)
include radical

theorem unit {x : R} (outside : ¬InIdeal m x) : InIdeal [x] 1 := by
  obtain ⟨c, small⟩ := radical.residue x
  have inverse := ι_inv (R := R) (a := c) fun z => outside (small.cast (by rw [z, ι_zero]; grind only))
  obtain ⟨n, zero⟩ := radical.nilpotent
  have coprime : InIdeal ((x - ι c) :: [x]) 1 := ⟨-ι c⁻¹, ι c⁻¹, show _ = _ by grind only⟩
  exact (coprime.coprime_pow n).trans (.cons ((small.pow n).trans zero).tail .refl)

theorem loc (proper : ¬InIdeal m 1) : Local m [] := ⟨proper, fun _ => radical.unit⟩

/-- If m holds a unit, the ring is zero. -/
theorem trivial (one : InIdeal m 1) (x : R) : InIdeal gs x := radical.nilpotent.elim fun n zero =>
  (((one.pow n).trans zero).mul x).subset.cast (by rw [Semiring.one_pow, Semiring.mul_one])

/-- There is only one such ideal. -/
theorem inside (other : Radical gs) : Inside m gs := fun x mem => byContradiction fun outside =>
  outside (radical.trivial ((other.unit outside).trans (.cons (.of mem) nofun)) x)

theorem map [Algebra K S] {φ : R → S} (hom : IsAlgebraHom φ) (onto : ∀ y, ∃ x, φ x = y) : Radical (m.map φ) where
  nilpotent := radical.nilpotent.imp fun n zero => hom.power n ▸ List.forall_mem_map.2 fun x mem =>
    hom.inIdeal (gs := []) (zero x mem)
  residue y := (onto y).elim fun x e => (radical.residue x).imp fun c mem =>
    (hom.inIdeal mem).cast (by rw [hom.sub, hom.scalar, e])

/-- If the elements of degree at least d span mᵈ, those of degree d generate it. -/
theorem generated {b : α → R} {l : List α} {degree} (level : ∀ d x, Level b (· ∈ l) degree d x ↔ InIdeal (power m d) x) (d :
    Nat) :
    Generated (power m d) [] (l.countP (degree · = d)) := by
  refine ⟨(l.filter (degree · = d)).map b, by simp [List.countP_eq_length_filter], ?_, ?_⟩
  · exact List.forall_mem_map.2 fun i hi => (level d _).1 (.of (by simp at hi; simp [hi]))
  by_cases one : InIdeal m 1
  · exact fun x _ => radical.trivial one x
  refine (radical.loc one).mono.nakayama fun x mem => Span.inIdeal ((level d x).2 (.of mem)) fun i hi => ?_
  by_cases e : degree i = d
  · exact (InIdeal.of (List.mem_map_of_mem (by simp [hi.1, e]))).left.right
  · exact ((level (d + 1) _).1 (.of ⟨hi.1, by have := hi.2; omega⟩)).left
end Radical

theorem exists_nilpotent_power {b : α → R} {l : List α} {degree} (level :
    ∀ d x, Level b (· ∈ l) degree d x ↔ InIdeal (power m d) x) :
    ∃ n, Inside (power m n) [] :=
  (exists_bound l degree).imp fun n bound x mem =>
    Span.eq_zero ((level n x).2 (.of mem)) fun i hi => absurd (bound i hi.1) (Nat.not_lt.2 hi.2)

/-- With at most one element of degree 0, the others generate such an ideal. -/
theorem Adic.radical {b : α → R} {l : List α} {degree : α → Nat} (adic : Adic (Level b (· ∈ l) degree))
    (one : l.countP (degree · = 0) ≤ 1) : ∃ m, Radical m ∧ ∀ d x, Level b (· ∈ l) degree d x ↔ InIdeal (Chomp.power m d) x := by
  obtain ⟨m, first⟩ : ∃ m : List R, ∀ x, Level b (· ∈ l) degree 1 x ↔ InIdeal m x :=
    ⟨(l.filter (1 ≤ degree ·)).map b, fun x => ⟨fun s => Span.inIdeal s fun i hi => .of (List.mem_map_of_mem (by simpa using hi)),
      fun mem => mem.induction .zero <| List.forall_mem_map.2 fun i hi c _ rest =>
        .add (adic.ideal c (.of (by simpa using hi))) rest⟩⟩
  have level (d) : ∀ x, Level b (· ∈ l) degree d x ↔ InIdeal (Chomp.power m d) x := by
    induction d with
    | zero => exact fun x => iff_of_true (adic.top x) (.power_zero x)
    | succ d ih =>
      exact fun x => ⟨fun s => ((adic.succ ..).1 s).inIdeal fun p hp => ((first _).1 hp.1).times ((ih _).1 hp.2),
        fun mem => mem.induction .zero <| List.forall_mem_flatMap.2 fun g hg => List.forall_mem_map.2 fun w hw c _ rest =>
          .add (adic.ideal c (adic.step ((first _).2 (.of hg)) ((ih _).2 (.of hw)))) rest⟩
  refine ⟨m, ⟨exists_nilpotent_power level, fun x => ?_⟩, level⟩
  by_cases whole : InIdeal m 1
  · exact ⟨0, (whole.mul _).cast (Semiring.mul_one _)⟩
  obtain ⟨i, only⟩ : ∃ i, ∀ j ∈ l, degree j = 0 → j = i := by
    rw [List.countP_eq_length_filter] at one
    match listed : l.filter (degree · = 0), one with
    | [i], _ => exact ⟨i, fun j mem zero => List.mem_singleton.1 (listed ▸ List.mem_filter.2 ⟨mem, decide_eq_true zero⟩)⟩
    | [], _ => exact absurd ((first 1).1 (Span.mono (adic.top 1) fun j hj => ⟨hj.1, Nat.pos_of_ne_zero fun zero =>
        List.filter_eq_nil_iff.1 listed j hj.1 (decide_eq_true zero)⟩)) whole
  have constant (x) : ∃ c : K, InIdeal m (x - ι c * b i) := (Span.split (adic.top x) i).imp fun _ s =>
    (first _).1 (s.mono fun j hj => ⟨hj.1.1, Nat.pos_of_ne_zero fun z => hj.2 (only j hj.1.1 z)⟩)
  obtain ⟨c, hx⟩ := constant x
  obtain ⟨u, unit⟩ := constant 1
  have := ι_inv (R := R) (a := u) fun z => whole (unit.cast (by rw [z, ι_zero]; grind only))
  exact ⟨c * u⁻¹, (hx.sub (unit.mul (ι c * ι u⁻¹))).cast (by rw [ι_mul]; grind only)⟩

/-- Modulo (gs), the least numbers of generators of the powers of m are h. -/
def Hilbert (m gs : List R) (h : List Nat) : Prop := ∀ d, Least (power m d) gs (h.getD d 0)

/-- The ideal m has residue field K, and the basis elements of degree at least d span mᵈ. -/
structure Adapted (m : List R) (b : α → R) (l : List α) (degree : α → Nat) : Prop where
  nodup : l.Nodup
  independent : Independent l b
  level : ∀ d x, Level b (· ∈ l) degree d x ↔ InIdeal (power m d) x
  proper : ¬InIdeal m 1
  residue : ∀ x, ∃ c : K, InIdeal m (x - ι c)

namespace Adapted
variable {b : α → R} {l : List α} {degree : α → Nat} (a : Adapted m b l degree)
include a

theorem nilpotent : ∃ n, Inside (power m n) [] := exists_nilpotent_power a.level

theorem noetherian : Noetherian R :=
  noetherian_of_spans (b := b) (l := l) fun x => Span.mono ((a.level 0 x).2 (.power_zero x)) fun _ h => h.1

theorem radical : Radical m := ⟨a.nilpotent, a.residue⟩

theorem loc : Local m [] := a.radical.loc a.proper

theorem adic : Adic (Level b (· ∈ l) degree) := by
  refine Adic.congr (F := fun d => InIdeal (power m d)) ⟨.power_zero, fun d x => ⟨fun mem => ?_, fun s => ?_⟩⟩
    fun d x => (a.level d x).symm
  · refine mem.induction .zero <| List.forall_mem_flatMap.2 fun g hg => List.forall_mem_map.2 fun w hw c _ rest => ?_
    rw [← Semiring.mul_assoc]
    exact .add (.of (b := fun p : R × R => p.1 * p.2) (i := (c * g, w)) ⟨by simpa using (InIdeal.of hg).mul c, .of hw⟩) rest
  · exact s.inIdeal fun p hp => hp.1.of_power.times hp.2

theorem least (d : Nat) : Least (power m d) [] (l.countP (degree · = d)) := by
  refine fun k => ⟨(a.radical.generated a.level d).le, ?_⟩
  rintro ⟨xs, le, own, spans⟩
  have := (a.independent.filter (d ≤ degree ·)).length_le (b' := id) (xs ++ (l.filter (d + 1 ≤ degree ·)).map b)
    (a.nodup.filter _) fun i hi => by
      refine (((a.level d _).1 (.of (by simpa using hi))).trans spans).subset.induction (gs := xs) .zero fun g mem c _ rest => ?_
      obtain ⟨r, small⟩ := a.residue c
      refine .add ((Span.add (.smul r (.of (b := id) (List.mem_append_left _ mem)))
        (Span.trans ((a.level (d + 1) _).2 (small.times (own g mem))) fun j hj => ?_)).cast (by simp only [id]; grind only)) rest
      exact .of (b := id) (List.mem_append_right _ (List.mem_map_of_mem (by simpa using hj)))
  have split : l.countP (d ≤ degree ·) = l.countP (degree · = d) + l.countP (d + 1 ≤ degree ·) := by
    clear this a; induction l <;> grind
  simp only [List.length_append, List.length_map, ← List.countP_eq_length_filter] at this
  omega

theorem mod {f : R} (small : InIdeal m f) : ∃ s, Adapted (m.map (Mod.mk f)) (fun i => Mod.mk f (b i)) s degree := by
  have hom := Mod.algebraHom (K := K) f
  have perm := l.mergeSort_perm fun i j => degree i ≤ degree j
  have nodup := perm.nodup_iff.2 a.nodup
  obtain ⟨s, sub, independent, rest⟩ := exists_independent (fun i => Mod.mk f (b i)) nodup
    (List.pairwise_mergeSort (by simp; omega) (by simp; omega) l)
  refine ⟨s, nodup.sublist sub, independent, fun d y => ?_, fun one => ?_, fun y => ?_⟩
  · rw [hom.power]
    refine ⟨fun span => Span.inIdeal span fun i hi => hom.inIdeal ((a.level d _).1 (.of ⟨perm.subset (sub.subset hi.1), hi.2⟩)),
      fun mem => ?_⟩
    obtain ⟨x, own, rfl⟩ := Mod.lift mem
    refine (hom.span ((a.level d x).2 own)).trans fun i hi => ?_
    by_cases kept : i ∈ s
    · exact .of (b := fun i => Mod.mk f (b i)) ⟨kept, hi.2⟩
    · exact (rest i (perm.mem_iff.2 hi.1) kept).mono fun j hj => ⟨hj.1, Nat.le_trans hi.2 (by simpa using hj.2)⟩
  · exact a.proper ((Mod.inIdeal.1 (one.cast hom.one.symm)).trans (.append .refl (.cons small nofun)))
  · exact (a.radical.map hom Mod.surjective).residue y
end Adapted

theorem Adic.adapted {b : α → R} {l : List α} {degree : α → Nat} (adic : Adic (Level b (· ∈ l) degree)) (nodup : l.Nodup)
    (independent : Independent l b) (one : l.countP (degree · = 0) = 1) : ∃ m, Adapted m b l degree := by
  obtain ⟨m, radical, level⟩ := adic.radical (Nat.le_of_eq one)
  obtain ⟨i, mem, -⟩ := List.countP_pos_iff.1 (Nat.lt_of_lt_of_eq Nat.one_pos one.symm)
  exact ⟨m, nodup, independent, level, fun whole =>
    independent.ne_zero nodup mem (radical.trivial (gs := []) whole _), radical.residue⟩

/-- What the theorems on classes use of a local algebra with maximal ideal m and Hilbert function h. -/
structure Maximal (m : List R) (h : List Nat) : Prop where
  noetherian : Noetherian R
  loc : Local m []
  residue : ∀ x, ∃ c : K, InIdeal m (x - ι c)
  hilbert : Hilbert m [] h
  quotient : ∀ f, InIdeal m f → ∃ k, (∀ n ∈ k, 0 < n) ∧ Hilbert m [f] k ∧ HasHilbert (Mod f) k

theorem HasHilbert.maximal (hilbert : HasHilbert R h) (one : h.getD 0 0 = 1) : ∃ m : List R, Maximal m h := by
  obtain ⟨α, b, l, degree, nodup, independent, adic, counts⟩ := hilbert
  obtain ⟨m, a⟩ := adic.adapted nodup independent ((counts 0).trans one)
  refine ⟨m, a.noetherian, a.loc, a.residue, fun d => counts d ▸ a.least d, fun f small => ?_⟩
  obtain ⟨s, after⟩ := a.mod small
  obtain ⟨k, -, -, positive, counts⟩ := after.adic.hilbert after.nodup after.independent
  refine ⟨k, positive, fun d n => ?_, _, _, s, degree, after.nodup, after.independent, after.adic, counts⟩
  rw [← counts, after.least d n, (Mod.hom f).power, Mod.generated]

theorem HasHilbert.congr {k : List Nat} (hilbert : HasHilbert R h) (same : ∀ d, h.getD d 0 = k.getD d 0) : HasHilbert R k := by
  simpa only [HasHilbert, same] using hilbert

end Chomp
