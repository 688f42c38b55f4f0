import Chomp.Algebra.Duality
import Chomp.Algebra.Elimination
import Chomp.Algebra.Nakayama

/-! The Hilbert function of an adapted basis counts the generators of the powers of m, also after a move. -/
namespace Chomp
open Lean.Grind Classical
variable {α K R S : Type} [Field K] [CommRing R] [Algebra K R] [CommRing S] {m gs : List R} {h : List Nat}

theorem IsHom.inIdeal {φ : R → S} (hom : IsHom φ) {x} (mem : InIdeal gs x) : InIdeal (gs.map φ) (φ x) :=
  mem.induction (P := fun x => InIdeal (gs.map φ) (φ x)) (hom.zero ▸ .zero) fun g own c _ rest => by
    rw [hom.add, hom.mul]; exact ((InIdeal.of (List.mem_map_of_mem own)).mul _).add rest

theorem IsHom.power {φ : R → S} (hom : IsHom φ) (d : Nat) : power (m.map φ) d = (power m d).map φ := by
  induction d with
  | zero => simp [Chomp.power, hom.one]
  | succ d ih => simp [Chomp.power, ih, List.flatMap_map, List.map_flatMap, Function.comp_def, hom.mul]

namespace Mod
variable {f : R}

theorem lift {y} (mem : InIdeal (gs.map (mk f)) y) : ∃ x, InIdeal gs x ∧ mk f x = y :=
  mem.induction (P := fun y => ∃ x, InIdeal gs x ∧ mk f x = y) ⟨0, .zero, (hom f).zero⟩ <|
    List.forall_mem_map.2 fun g own c _ ⟨x, rest, e⟩ => (surjective c).elim fun c same =>
      ⟨c * g + x, ((InIdeal.of own).mul c).add rest, by rw [(hom f).add, (hom f).mul, same, e]⟩

theorem inIdeal {x} : InIdeal (gs.map (mk f)) (mk f x) ↔ InIdeal (gs ++ [f]) x := by
  refine ⟨fun mem => ?_, fun mem => ((hom f).inIdeal mem).trans ?_⟩
  · obtain ⟨y, own, e⟩ := lift mem
    obtain ⟨c, rfl⟩ := mk_eq.1 e.symm
    exact own.left.add (InIdeal.head.mul c).right
  · rw [List.map_append]; exact .append .refl (.cons (InIdeal.zero.cast mk_self.symm) nofun)

theorem generated {J : List R} {n} : Generated (J.map (mk f)) [] n ↔ Generated J [f] n := by
  refine ⟨fun ⟨ys, le, own, spans⟩ => ?_, fun ⟨xs, le, own, spans⟩ => ⟨xs.map (mk f), by simpa,
    List.forall_mem_map.2 fun x mem => (hom f).inIdeal (own x mem),
    List.forall_mem_map.2 fun x mem => (inIdeal.2 (spans x mem)).left⟩⟩
  obtain ⟨xs, lifted, rfl⟩ : ∃ xs, Inside xs J ∧ xs.map (mk f) = ys := by
    clear le spans
    induction ys with
    | nil => exact ⟨[], nofun, rfl⟩
    | cons y ys ih =>
      obtain ⟨x, first, rfl⟩ := lift (own y (.head _))
      obtain ⟨xs, rest, rfl⟩ := ih fun y mem => own y (.tail _ mem)
      exact ⟨x :: xs, .cons first rest, rfl⟩
  exact ⟨xs, by simpa using le, lifted, fun x mem => inIdeal.1 (spans _ (List.mem_map_of_mem mem)).subset⟩

theorem noetherian (noetherian : Noetherian R) : Noetherian (Mod f) := fun a => by
  obtain ⟨b, e⟩ := axiomOfChoice fun n => surjective (a n)
  exact (noetherian b).imp fun n mem => by simpa [Function.comp_def, e] using (hom f).inIdeal mem
end Mod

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

theorem nilpotent : ∃ n, Inside (power m n) [] :=
  (exists_bound l degree).imp fun n bound x mem =>
    Span.eq_zero ((a.level n x).2 (.of mem)) fun i hi => absurd (bound i hi.1) (Nat.not_lt.2 hi.2)

theorem noetherian : Noetherian R :=
  noetherian_of_spans (b := b) (l := l) fun x => Span.mono ((a.level 0 x).2 (.power_zero x)) fun _ h => h.1

theorem loc : Local m [] := by
  refine ⟨a.proper, fun x unit => ?_⟩
  obtain ⟨c, small⟩ := a.residue x
  have inverse := ι_inv (R := R) (a := c) fun z => unit (small.cast (by rw [z, ι_zero]; grind only))
  obtain ⟨n, zero⟩ := a.nilpotent
  have coprime : InIdeal ((x - ι c) :: [x]) 1 := ⟨-ι c⁻¹, ι c⁻¹, show _ = _ by grind only⟩
  exact (coprime.coprime_pow n).trans (.cons ((small.pow n).trans zero).tail .refl)

theorem adic : Adic (Level b (· ∈ l) degree) := by
  refine Adic.congr (F := fun d => InIdeal (power m d)) ⟨.power_zero, fun d x => ⟨fun mem => ?_, fun s => ?_⟩⟩
    fun d x => (a.level d x).symm
  · refine mem.induction .zero <| List.forall_mem_flatMap.2 fun g hg => List.forall_mem_map.2 fun w hw c _ rest => ?_
    rw [← Semiring.mul_assoc]
    exact .add (.of (b := fun p : R × R => p.1 * p.2) (i := (c * g, w)) ⟨by simpa using (InIdeal.of hg).mul c, .of hw⟩) rest
  · exact s.inIdeal fun p hp => hp.1.of_power.times hp.2

theorem least (d : Nat) : Least (power m d) [] (l.countP (degree · = d)) := by
  refine fun k => ⟨Generated.le ⟨(l.filter (degree · = d)).map b, by simp [List.countP_eq_length_filter], ?_, ?_⟩, ?_⟩
  · exact List.forall_mem_map.2 fun i hi => (a.level d _).1 (.of (by simp at hi; simp [hi]))
  · refine a.loc.mono.nakayama fun x mem => Span.inIdeal ((a.level d x).2 (.of mem)) fun i hi => ?_
    by_cases e : degree i = d
    · exact (InIdeal.of (List.mem_map_of_mem (by simp [hi.1, e]))).left.right
    · exact ((a.level (d + 1) _).1 (.of ⟨hi.1, by have := hi.2; omega⟩)).left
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
  · obtain ⟨x, rfl⟩ := Mod.surjective y
    exact (a.residue x).imp fun c mem => (hom.inIdeal mem).cast (hom.sub ..)
end Adapted

/-- With one element of degree 0, the others generate the maximal ideal. -/
theorem Adic.adapted {b : α → R} {l : List α} {degree : α → Nat} (adic : Adic (Level b (· ∈ l) degree)) (nodup : l.Nodup)
    (independent : Independent l b) (one : l.countP (degree · = 0) = 1) : ∃ m, Adapted m b l degree := by
  obtain ⟨m, first⟩ : ∃ m : List R, ∀ x, Level b (· ∈ l) degree 1 x ↔ InIdeal m x :=
    ⟨(l.filter (1 ≤ degree ·)).map b, fun x => ⟨fun s => Span.inIdeal s fun i hi => .of (List.mem_map_of_mem (by simpa using hi)),
      fun mem => mem.induction .zero <| List.forall_mem_map.2 fun i hi c _ rest =>
        .add (adic.ideal c (.of (by simpa using hi))) rest⟩⟩
  obtain ⟨i, only⟩ := List.length_eq_one_iff.1 (List.countP_eq_length_filter ▸ one)
  replace only (j) : j ∈ l ∧ degree j = 0 ↔ j = i := by simpa using congrArg (j ∈ ·) only
  have constant (x) : ∃ c : K, InIdeal m (x - ι c * b i) := (Span.split (adic.top x) i).imp fun _ s =>
    (first _).1 (s.mono fun j hj => ⟨hj.1.1, Nat.pos_of_ne_zero fun z => hj.2 ((only j).1 ⟨hj.1.1, z⟩)⟩)
  have proper : ¬InIdeal m 1 := fun mem => independent.not_span nodup ((only i).2 rfl).1 <|
    Span.mono ((first _).2 ((mem.mul (b i)).cast (Semiring.mul_one _))) fun j hj =>
      ⟨hj.1, fun e => by have := ((only j).2 e).2; have := hj.2; omega⟩
  refine ⟨m, nodup, independent, fun d => ?_, proper, fun x => ?_⟩
  · induction d with
    | zero => exact fun x => iff_of_true (adic.top x) (.power_zero x)
    | succ d ih =>
      exact fun x => ⟨fun s => ((adic.succ ..).1 s).inIdeal fun p hp => ((first _).1 hp.1).times ((ih _).1 hp.2),
        fun mem => mem.induction .zero <| List.forall_mem_flatMap.2 fun g hg => List.forall_mem_map.2 fun w hw c _ rest =>
          .add (adic.ideal c (adic.step ((first _).2 (.of hg)) ((ih _).2 (.of hw)))) rest⟩
  · obtain ⟨c, hx⟩ := constant x
    obtain ⟨u, unit⟩ := constant 1
    have := ι_inv (R := R) (a := u) fun z => proper (unit.cast (by rw [z, ι_zero]; grind only))
    exact ⟨c * u⁻¹, (hx.sub (unit.mul (ι c * ι u⁻¹))).cast (by rw [ι_mul]; grind only)⟩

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
