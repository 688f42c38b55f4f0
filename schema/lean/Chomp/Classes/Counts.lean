import Chomp.Algebra.Counts
import Chomp.Algebra.Hilbert
import Chomp.Classes.Forms
import Chomp.Game.Noetherian
import Chomp.Game.Thin

/-! The Hilbert function of each position on a local algebra, as a count of generators and as a dimension. -/
namespace Chomp.Forms
open Lean.Grind Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] {gs hs xs : List R} {f x : R} {d : Nat}

/-- A local algebra of finite rank, with maximal ideal m and residue field K. -/
class LocalAlgebra {K : outParam Type} [Field K] (R : Type) [CommRing R] [Algebra K R] where
  m : List R
  noetherian : Noetherian R
  loc : Local m []
  residue : ∀ x, ∃ c : K, InIdeal m (x - ι c)
  nilpotent : ∃ n, Inside (power m n) []
  separate : ∀ (gs : List R) x, ¬InIdeal gs x → ∃ φ : Form gs, φ x ≠ 0

scoped notation "𝔪" => LocalAlgebra.m

/-- The Hilbert function of R/(gs). -/
noncomputable def count [LocalAlgebra R] (gs : List R) (d : Nat) : Nat := hilbertAt 𝔪 gs d

theorem least [LocalAlgebra R] (gs : List R) (d : Nat) : Least (power 𝔪 d) gs (count gs d) := least_hilbertAt _ _ _

@[instance_reducible] def _root_.Chomp.Adapted.localAlgebra {α : Type} {m : List R} {b : α → R} {l : List α} {degree : α → Nat}
    (a : Adapted m b l degree) : LocalAlgebra R :=
  ⟨m, a.noetherian, a.loc, a.residue, a.nilpotent,
    fun _ _ => exists_separating (b := b) (l := l) fun x => Span.mono (a.adic.top x) fun _ h => h.1⟩

theorem _root_.Chomp.HasHilbert.counts {h : List Nat} (hilbert : HasHilbert R h) (one : h.getD 0 0 = 1) :
    ∃ _ : LocalAlgebra R, ∀ d, count ([] : List R) d = h.getD d 0 := by
  obtain ⟨_, _, _, _, nodup, independent, adic, counts⟩ := hilbert
  obtain ⟨_, a⟩ := adic.adapted nodup independent ((counts 0).trans one)
  exact ⟨a.localAlgebra, fun d => (a.least d).hilbertAt.trans (counts d)⟩

variable [LocalAlgebra R]

theorem isLocal (gs : List R) : Local 𝔪 gs := LocalAlgebra.loc.mono nofun

theorem inIdeal_iff : InIdeal gs x ↔ ∀ φ : Form gs, φ x = 0 :=
  ⟨fun mem φ => φ.kills x mem, fun all => byContradiction fun no => (LocalAlgebra.separate gs x no).elim fun φ h => h (all φ)⟩

/-- A form that kills x and m·x kills all multiples of x. -/
theorem Form.multiples (φ : Form gs) (zero : φ x = 0) (small : ∀ y, InIdeal 𝔪 y → φ (y * x) = 0) (c : R) : φ (c * x) = 0 := by
  obtain ⟨a, rest⟩ := LocalAlgebra.residue c
  rw [show c * x = ι a * x + (c - ι a) * x by grind only, φ.add, φ.smul, zero, small _ rest]
  grind only

theorem Depends.inIdeal (h : Depends gs xs x) : InIdeal (xs ++ gs) x :=
  inIdeal_iff.2 fun φ => h.mono Inside.refl.subset φ fun y mem => φ.kills y (InIdeal.of mem).left

/-- In the last degree, ideals are linear spans. -/
theorem depends_of_inIdeal (last : Inside (power 𝔪 (d + 1)) gs) (deep : Inside xs (power 𝔪 d)) (mem : InIdeal (xs ++ gs) x) :
    Depends gs xs x := fun φ kills =>
  (φ.descend <| List.forall_mem_append.2
    ⟨fun y hy => φ.multiples (kills y hy) fun _ small => φ.kills _ ((small.times (deep y hy)).trans last),
      fun _ hy c => φ.kills _ ((InIdeal.of hy).mul c)⟩).kills x mem

/-- Modulo (gs), f has order d. -/
abbrev Order (gs : List R) (d : Nat) (f : R) : Prop := HasOrder 𝔪 gs f d

theorem count_zero : count gs d = 0 ↔ Inside (power 𝔪 d) gs := (least gs d).zero

/-- The count depends only on the part of the ideal that lies in mᵈ. -/
theorem count_le_of_deep (sub : ∀ x, InIdeal (power 𝔪 d) x → InIdeal gs x → InIdeal hs x) : count hs d ≤ count gs d := by
  obtain ⟨xs, le, own, spans⟩ := (least gs d _).1 (Nat.le_refl _)
  refine (least hs d _).2 ⟨xs, le, own, fun x mem => ?_⟩
  obtain ⟨y, near, rest⟩ := (spans x mem).split
  exact (near.left.add (sub _ ((InIdeal.of mem).sub (near.trans own)) rest).right).cast (by grind only)

theorem count_mono (inside : Inside gs hs) (d : Nat) : count hs d ≤ count gs d := inside.hilbertAt_le _ d

theorem count_below {e : Nat} (deep : InIdeal (power 𝔪 e) f) (lt : d < e := by omega) : count (f :: gs) d = count gs d :=
  (isLocal gs).hilbertAt_below deep lt

/-- Cutting off a power of m keeps the earlier counts. -/
theorem count_cut (gs : List R) (d e : Nat) (lt : d < e := by omega) : count (power 𝔪 e ++ gs) d = count gs d := by
  suffices ∀ xs, Inside xs (power 𝔪 e) → count (xs ++ gs) d = count gs d from this _ .refl
  intro xs deep
  induction xs with
  | nil => rfl
  | cons x xs ih => exact (count_below (deep x (.head _))).trans (ih fun y mem => deep y (.tail _ mem))

theorem count_cut_cons {e : Nat} (lt : d < e := by omega) : count (f :: (power 𝔪 e ++ gs)) d = count (f :: gs) d :=
  (Nat.le_antisymm (count_mono Inside.refl.subset d) (count_mono Inside.refl.subset d)).trans (count_cut _ d e)

theorem count_le_append (deep : Inside xs (power 𝔪 d)) : count gs d ≤ count (xs ++ gs) d + xs.length := by
  obtain ⟨ys, le, own, spans⟩ := (least (xs ++ gs) d _).1 (Nat.le_refl _)
  exact (least gs d _).2 ⟨ys ++ xs, by rw [List.length_append]; omega, .append own deep, List.append_assoc .. ▸ spans⟩

theorem Order.count (order : Order gs d f) : count (f :: gs) d + 1 = count gs d := (isLocal gs).hilbertAt_order order

theorem Order.legal (order : Order gs d f) : ¬InIdeal gs f := mt .right order.shallow

/-- A multiple of f that has a higher order is a multiple by m. -/
theorem Order.multiple (order : Order gs d f) (deep : InIdeal (power 𝔪 (d + 1)) x) (mem : InIdeal (f :: gs) x) :
    ∃ c, InIdeal 𝔪 c ∧ InIdeal gs (x - f * c) :=
  mem.imp fun _ rest => ⟨byContradiction fun unit =>
    order.shallow ((isLocal _).cancel unit ((deep.left.sub rest.right).cast (by grind only))), rest.cast (by grind only)⟩

/-- A move lowers the next count by no more than the number of products that generate f·m. -/
theorem Order.next (order : Order gs d f) (small : Inside xs 𝔪) (spans : ∀ c, InIdeal 𝔪 c → InIdeal (xs.map (f * ·) ++ gs) (f * c)) :
    Forms.count gs (d + 1) ≤ Forms.count (f :: gs) (d + 1) + xs.length := by
  have first := count_le_append (gs := gs) (xs := xs.map (f * ·)) (d := d + 1) <|
    List.forall_mem_map.2 fun x mem => ((small x mem).times order.mem).cast (CommSemiring.mul_comm ..)
  have second := count_le_of_deep (gs := f :: gs) (hs := xs.map (f * ·) ++ gs) fun x deep mem =>
    (order.multiple deep mem).elim fun c h => ((spans c h.1).add h.2.right).cast (by grind only)
  rw [List.length_map] at first
  omega

theorem Order.next_le (order : Order gs d f) : Forms.count gs (d + 1) ≤ Forms.count (f :: gs) (d + 1) + Forms.count gs 1 := by
  obtain ⟨xs, few, small, spans⟩ := (least gs 1 _).1 (Nat.le_refl _)
  rw [power_one] at small spans
  have := order.next small fun c mem => (mem.trans spans).scale <| List.forall_mem_append.2
    ⟨fun x mem => (InIdeal.of (List.mem_map_of_mem mem)).left, fun _ mem => (InIdeal.of mem).right.mul f⟩
  omega

theorem Order.generates (order : Order gs d f) (one : Forms.count gs d ≤ 1) : Inside (power 𝔪 d) (f :: gs) :=
  count_zero.1 (by have := order.count; omega)

theorem exists_order (positive : 0 < count gs d) : ∃ f, Order gs d f := byContradiction fun no =>
  Nat.ne_of_gt positive <| count_zero.2 <| (isLocal gs).nakayama fun f mem => byContradiction fun shallow => no ⟨f, .of mem, shallow⟩

theorem Free.count (free : Free gs xs) (last : Inside (power 𝔪 (d + 1)) gs) (deep : Inside xs (power 𝔪 d)) :
    count (xs ++ gs) d + xs.length = count gs d := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    obtain ⟨first, deep⟩ := List.forall_mem_cons.1 deep
    have := Order.count (gs := xs ++ gs) ⟨first, fun h => free.1 (depends_of_inIdeal last deep (h.trans (.append last.subset .refl)))⟩
    have := ih free.2 deep
    simp only [List.cons_append, List.length_cons]
    omega

theorem Free.length_le (free : Free gs xs) (last : Inside (power 𝔪 (d + 1)) gs) (deep : Inside xs (power 𝔪 d)) :
    xs.length ≤ Forms.count gs d := free.count last deep ▸ Nat.le_add_left ..

theorem Free.inside (free : Free gs xs) (last : Inside (power 𝔪 (d + 1)) gs) (deep : Inside xs (power 𝔪 d))
    (full : Forms.count gs d ≤ xs.length) : Inside (power 𝔪 d) (xs ++ gs) :=
  count_zero.1 (by have := free.count last deep; omega)

theorem count_le_length (deep : Inside xs (power 𝔪 d)) (spans : Inside (power 𝔪 d) (xs ++ gs)) : count gs d ≤ xs.length :=
  (least gs d _).2 ⟨xs, Nat.le_refl _, deep, spans⟩

theorem free_of_count (deep : Inside xs (power 𝔪 d)) (drop : count (xs ++ gs) d + xs.length ≤ count gs d) : Free gs xs := by
  induction xs with
  | nil => trivial
  | cons x xs ih =>
    obtain ⟨first, deep⟩ := List.forall_mem_cons.1 deep
    have := count_le_append (gs := xs ++ gs) (.cons first (xs := []) nofun)
    have := count_le_append (gs := gs) deep
    simp only [List.cons_append, List.nil_append, List.length_cons, List.length_nil] at *
    exact ⟨fun h => by have := count_mono (.cons h.inIdeal .refl) d; omega, ih deep (by omega)⟩

/-- The player to move loses. -/
def Lost (gs : List R) : Prop := Play false gs 0

theorem Lost.congr (lost : Lost gs) (forth : Inside gs hs) (back : Inside hs gs) : Lost hs := Play.congr lost (back.same forth)

theorem Lost.move (lost : Lost gs) (legal : ¬InIdeal gs f) : ¬Lost (f :: gs) := fun after => lost.exclusive (.move f legal after)

include K in
theorem wins_of_not_lost (no : ¬Lost gs) : Play true gs 0 := (LocalAlgebra.noetherian.determined gs 0).resolve_right no

/-- A winning move can be taken to have an order, which is not 0. -/
theorem winning_move (inside : Inside gs 𝔪) (no : ¬Lost gs) : ∃ f d, Order gs (d + 1) f ∧ Lost (f :: gs) := by
  cases wins_of_not_lost no with
  | whole one => exact absurd (one.trans inside) (isLocal gs).proper
  | take _ lt => omega
  | move a legal lost =>
    obtain ⟨_, zero⟩ := LocalAlgebra.nilpotent (R := R)
    obtain ⟨f, d, order, same⟩ := (zero.subset (gs := gs) nofun).separated.order legal
    replace lost : Lost (f :: gs) := Lost.congr lost
      (.cons ⟨1, same.cast (by grind only)⟩ Inside.refl.subset) (.cons ⟨1, (same.mul (-1)).cast (by grind only)⟩ Inside.refl.subset)
    match d with
    | 0 => exact absurd (.whole ((isLocal gs).unit f fun small => order.shallow (by rw [power_one]; exact small.left))) lost.exclusive
    | d + 1 => exact ⟨f, d, order, lost⟩

/-- The thin-ring theorem, by the counts. -/
theorem thin_lost (inside : Inside gs 𝔪) (thin : count gs 2 ≤ 2) : Lost gs ↔ count gs 1 % 2 = 0 ∧ ∀ d ≥ 2, count gs d ≠ 1 := by
  have outcome := (isLocal gs).thin LocalAlgebra.noetherian inside (least gs) thin
  refine ⟨fun lost => byContradiction fun no => lost.exclusive ?_, fun even => ?_⟩
  · rwa [decide_eq_true no] at outcome
  · rwa [decide_eq_false (not_not_intro even)] at outcome

/-- A move that kills the next power of m can be played in the place of both. -/
theorem Lost.steal (lost : Lost gs) (legal : ¬InIdeal gs f) (kills : Inside xs (f :: gs)) : ¬Lost (f :: (xs ++ gs)) := fun after =>
  lost.move legal (after.congr (.cons .head (.append kills Inside.refl.subset)) Inside.refl.subset)

end Chomp.Forms
