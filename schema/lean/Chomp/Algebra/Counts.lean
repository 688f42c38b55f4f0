import Chomp.Algebra.Onto

/-! The Hilbert function of a position, and what a move of order d does to it. -/
namespace Chomp
open Classical
variable {R : Type} [CommRing R] {gs hs m J : List R} {a : R} {d e n : Nat}

theorem exists_first {P : Nat → Prop} (holds : P n) : ∃ d, P d ∧ ∀ e < d, ¬P e := by
  induction n using Nat.strongRecOn with | ind n lower =>
  exact byContradiction fun no => no ⟨n, holds, fun e lt earlier => no (lower e lt earlier)⟩

theorem exists_least (J gs : List R) : ∃ n, Least J gs n :=
  (exists_first (P := Generated J gs) ⟨J, Nat.le_refl _, .refl, Inside.refl.subset⟩).imp fun _ first k =>
    ⟨first.1.le, fun generated => Nat.le_of_not_lt fun lt => first.2 k lt generated⟩

/-- The count h_d modulo (gs): the least number of generators of mᵈ. -/
noncomputable def hilbertAt (m gs : List R) (d : Nat) : Nat := (exists_least (power m d) gs).choose

theorem least_hilbertAt (m gs : List R) (d : Nat) : Least (power m d) gs (hilbertAt m gs d) :=
  (exists_least ..).choose_spec

theorem Least.hilbertAt (least : Least (power m d) gs n) : hilbertAt m gs d = n := (least_hilbertAt m gs d).unique least

theorem hilbertAt_le : hilbertAt m gs d ≤ n ↔ Generated (power m d) gs n := least_hilbertAt m gs d n

theorem hilbertAt_eq_zero : hilbertAt m gs d = 0 ↔ Inside (power m d) gs := (least_hilbertAt m gs d).zero

/-- The counts of a quotient are no larger. -/
theorem Inside.hilbertAt_le (inside : Inside gs hs) (m : List R) (d : Nat) : hilbertAt m hs d ≤ hilbertAt m gs d :=
  Chomp.hilbertAt_le.2 <| (Chomp.hilbertAt_le.1 (Nat.le_refl _)).imp fun _ ⟨few, own, spans⟩ =>
    ⟨few, own, spans.trans (.append Inside.refl.subset inside.subset)⟩

theorem hilbertAt_congr (first : Inside gs hs) (second : Inside hs gs) : hilbertAt m gs d = hilbertAt m hs d :=
  Nat.le_antisymm (second.hilbertAt_le m d) (first.hilbertAt_le m d)

theorem exists_outside (positive : 0 < hilbertAt m gs d) : ∃ w, InIdeal (power m d) w ∧ ¬InIdeal gs w :=
  byContradiction fun no => Nat.ne_of_gt positive <| hilbertAt_eq_zero.2 fun w mem =>
    byContradiction fun alive => no ⟨w, .of mem, alive⟩

/-- Modulo (gs), the element a has order d. -/
structure HasOrder (m gs : List R) (a : R) (d : Nat) : Prop where
  mem : InIdeal (power m d) a
  shallow : ¬InIdeal (power m (d + 1) ++ gs) a

/-- Modulo (gs), only 0 lies in every power of m. -/
def Separated (m gs : List R) : Prop := ∀ a, (∀ d, InIdeal (power m d ++ gs) a) → InIdeal gs a

theorem Inside.separated (nilpotent : Inside (Chomp.power m n) gs) : Separated m gs :=
  fun _ deep => (deep n).trans (.append nilpotent .refl)

/-- Every legal move is, modulo (gs), an element with an order. -/
theorem Separated.order (separated : Separated m gs) (legal : ¬InIdeal gs a) :
    ∃ b d, HasOrder m gs b d ∧ InIdeal gs (a - b) := by
  refine byContradiction fun no => legal (separated a fun d => ?_)
  induction d with
  | zero => exact (InIdeal.power_zero a).left
  | succ d ih =>
    obtain ⟨b, mem, same⟩ := ih.split
    exact byContradiction fun shallow =>
      no ⟨b, d, ⟨mem, fun deep => shallow ((deep.add same.right).cast (by grind only))⟩, same⟩

/-- A move of order d keeps the earlier counts. -/
theorem Local.hilbertAt_below (loc : Local m gs) (mem : InIdeal (power m d) a) (lt : e < d) :
    hilbertAt m (a :: gs) e = hilbertAt m gs e :=
  ((least_hilbertAt m gs e).deep loc (mem.trans (.power (d := e + 1) lt))).hilbertAt

/-- It lowers h_d by 1. -/
theorem Local.hilbertAt_order (loc : Local m gs) (order : HasOrder m gs a d) :
    hilbertAt m (a :: gs) d + 1 = hilbertAt m gs d := by
  obtain ⟨positive, least⟩ := (least_hilbertAt m gs d).exchange loc order.mem order.shallow
  rw [least.hilbertAt]; omega

theorem Inside.multiples : Inside (Chomp.times [a] J) (a :: gs) :=
  .times <| List.forall_mem_singleton.2 fun x _ => (InIdeal.head.mul x).cast (by grind only)

/-- In degree d + 1 it acts through its multiples by m. -/
theorem Local.hilbertAt_next (loc : Local m gs) (order : HasOrder m gs a d) :
    hilbertAt m (a :: gs) (d + 1) = hilbertAt m (times [a] m ++ gs) (d + 1) := by
  refine Nat.le_antisymm (Inside.hilbertAt_le (.append .multiples Inside.refl.subset) m _) (hilbertAt_le.2 ?_)
  obtain ⟨xs, few, own, spans⟩ := hilbertAt_le.1 (Nat.le_refl (hilbertAt m (a :: gs) (d + 1)))
  refine ⟨xs, few, own, fun x mem => ?_⟩
  obtain ⟨y, near, c, rest⟩ := (spans x mem).split
  have small : InIdeal m c := byContradiction fun unit => order.shallow <| loc.mono.cancel unit <|
    (((InIdeal.of mem).sub (near.trans own)).left.sub rest.right).cast (by grind only)
  exact (near.left.add ((InIdeal.head.times small).left.add rest.right).right).cast (by grind only)

/-- A count in degree d does not see mᵈ⁺¹. -/
theorem Local.hilbertAt_jet (loc : Local m gs) : hilbertAt m (power m (d + 1) ++ gs) d = hilbertAt m gs d :=
  Nat.le_antisymm (Inside.hilbertAt_le Inside.refl.subset m d) <| hilbertAt_le.2 <|
    (hilbertAt_le.1 (Nat.le_refl (hilbertAt m (power m (d + 1) ++ gs) d))).imp fun xs ⟨few, own, spans⟩ =>
      ⟨few, own, loc.mono.nakayama (spans.subset (gs := power m (d + 1) ++ (xs ++ gs)))⟩

end Chomp
