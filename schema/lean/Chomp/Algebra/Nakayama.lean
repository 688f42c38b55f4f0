import Chomp.Algebra.Ideal

/-! Nakayama's lemma, and how a move changes the number of generators that an ideal needs.
Everything is read modulo the ideal (gs) of the moves so far. -/
namespace Chomp
open Classical
variable {R : Type} [CommRing R] {xs gs hs m J : List R} {a x : R} {n k : Nat}

/-- The ideal m is proper, and modulo (gs) every element outside it is a unit. -/
structure Local (m gs : List R) : Prop where
  proper : ¬InIdeal m 1
  unit : ∀ x, ¬InIdeal m x → InIdeal (x :: gs) 1

namespace Local
variable (h : Local m gs)
include h

theorem mono (sub : ∀ g ∈ gs, g ∈ hs := by among) : Local m hs :=
  ⟨h.proper, fun x n => (h.unit x n).imp fun _ k => k.subset sub⟩

theorem cancel (unit : ¬InIdeal m a) (mem : InIdeal gs (a * x)) : InIdeal gs x :=
  (h.unit a unit).elim fun c rest => ((rest.mul x).add (mem.mul c)).cast (by grind only)

theorem cancel_one_sub (small : InIdeal m a) (mem : InIdeal gs ((1 - a) * x)) : InIdeal gs x :=
  h.cancel (fun k => h.proper ((k.add small).cast (by grind only))) mem

theorem nakayama (le : Inside J (times m J ++ gs)) : Inside J gs := by
  induction J with
  | nil => nofun
  | cons x J ih =>
    obtain ⟨c, small, rest⟩ : ∃ c, InIdeal m c ∧ InIdeal (times m J ++ gs) (x - c * x) := by
      obtain ⟨y, own, rest⟩ := (le x (.head _)).split
      have := own.induction (P := fun y => ∃ c, InIdeal m c ∧ InIdeal (times m J) (y - c * x))
        ⟨0, .zero, InIdeal.zero.cast (by grind only)⟩ <| List.forall_mem_flatMap.2 fun g hg =>
        List.forall_mem_map.2 fun j hj b _ ⟨c, small, rest⟩ => (List.mem_cons.1 hj).elim
          (fun e => ⟨b * g + c, ((InIdeal.of hg).mul b).add small, rest.cast (by grind only)⟩)
          fun hj => ⟨c, small, ((((InIdeal.of hg).times (.of hj)).mul b).add rest).cast (by grind only)⟩
      exact this.imp fun _ k => ⟨k.1, (rest.right.add k.2.left).cast (by grind only)⟩
    have first : InIdeal (times m J ++ gs) x := h.mono.cancel_one_sub small (rest.cast (by grind only))
    have others := ih fun y hy => (le y (.tail _ hy)).trans <| .append (.times fun g hg j hj =>
      (List.mem_cons.1 hj).elim (· ▸ first.mul g) fun hj => ((InIdeal.of hg).times (.of hj)).left) Inside.refl.subset
    exact .cons (first.trans (.append (.times fun g _ j hj => (others j hj).mul g) .refl)) others
end Local

/-- Modulo (gs), n of its elements generate the ideal J. -/
def Generated (J gs : List R) (n : Nat) : Prop := ∃ xs, xs.length ≤ n ∧ Inside xs J ∧ Inside J (xs ++ gs)

namespace Generated

theorem zero : Generated J gs 0 ↔ Inside J gs :=
  ⟨fun | ⟨[], _, _, h⟩ => h, fun h => ⟨[], Nat.le_refl 0, nofun, h⟩⟩

theorem le (h : Generated J gs n) (le : n ≤ k) : Generated J gs k := h.imp fun _ h => ⟨Nat.le_trans h.1 le, h.2⟩

theorem cons (h : Generated J gs n) : Generated J (a :: gs) n := h.imp fun _ h => ⟨h.1, h.2.1, h.2.2.subset⟩

theorem uncons (h : Generated J (a :: gs) n) (mem : InIdeal J a) : Generated J gs (n + 1) :=
  h.elim fun xs h => ⟨a :: xs, Nat.succ_le_succ h.1, .cons mem h.2.1, h.2.2.subset⟩

theorem pair (h : Generated J gs 2) : ∃ u v, InIdeal J u ∧ InIdeal J v ∧ Inside J (u :: v :: gs) :=
  match h with
  | ⟨[], _, _, spans⟩ => ⟨0, 0, .zero, .zero, spans.subset⟩
  | ⟨[u], _, own, spans⟩ => ⟨u, 0, own u (.head _), .zero, spans.subset⟩
  | ⟨[u, v], _, own, spans⟩ => ⟨u, v, own u (.head _), own v (by simp), spans⟩

/-- An element of m·J is no help in generating J. -/
theorem deep (h : Generated J (a :: gs) n) (loc : Local m gs) (mem : InIdeal (times m J) a) : Generated J gs n :=
  h.imp fun _ h => ⟨h.1, h.2.1, loc.mono.nakayama <| h.2.2.trans <|
    .append Inside.refl.subset (.cons mem.left Inside.refl.subset)⟩

/-- Any other element of J can replace a generator. -/
theorem exchange (h : Generated J gs (n + 1)) (loc : Local m gs) (mem : InIdeal J a)
    (shallow : ¬InIdeal (times m J ++ gs) a) : Generated J (a :: gs) n := by
  obtain ⟨xs, le, own, spans⟩ := h
  obtain ⟨ys, lt, own, swap⟩ : ∃ ys, ys.length < xs.length ∧ Inside ys J ∧ Inside xs (ys ++ a :: gs) := by
    have h := mem.trans spans
    clear le spans mem
    induction xs generalizing a with
    | nil => exact absurd h.right shallow
    | cons x xs ih =>
      obtain ⟨c, (h : InIdeal (xs ++ gs) _)⟩ := h
      obtain ⟨first, own⟩ := List.forall_mem_cons.1 own
      by_cases small : InIdeal m c
      · obtain ⟨ys, lt, own, swap⟩ := ih (a := a - c * x)
          (fun k => shallow ((k.add (small.times first).left).cast (by grind only))) own h
        exact ⟨x :: ys, Nat.succ_lt_succ lt, .cons first own, .cons .head <| swap.trans <|
          .append Inside.refl.subset (.cons (.sub (.of (by simp)) (InIdeal.head.mul c)) Inside.refl.subset)⟩
      · exact ⟨xs, Nat.lt_succ_self _, own, .cons (loc.mono.cancel small <|
          ((InIdeal.of (x := a) (by simp)).sub h.subset).cast (by grind only)) Inside.refl.subset⟩
  exact ⟨ys, by omega, own, spans.trans (.append swap Inside.refl.subset)⟩

/-- The generators can be taken from any list that generates. -/
theorem listed (h : Generated J gs n) (loc : Local m gs) :
    ∃ xs : List R, xs.length ≤ n ∧ (∀ x ∈ xs, x ∈ J) ∧ Inside J (xs ++ gs) := by
  induction n generalizing gs with
  | zero => exact ⟨[], Nat.le_refl 0, nofun, zero.1 h⟩
  | succ n ih =>
    by_cases shallow : ∃ a ∈ J, ¬InIdeal (times m J ++ gs) a
    · obtain ⟨a, mem, shallow⟩ := shallow
      obtain ⟨xs, le, own, spans⟩ := ih (h.exchange loc (.of mem) shallow) loc.mono
      exact ⟨a :: xs, Nat.succ_le_succ le, List.forall_mem_cons.2 ⟨mem, own⟩, spans.subset⟩
    · exact ⟨[], Nat.zero_le _, nofun, loc.nakayama fun a mem => byContradiction fun n => shallow ⟨a, mem, n⟩⟩
end Generated

/-- Modulo (gs), the ideal J has n generators and no fewer. -/
def Least (J gs : List R) (n : Nat) : Prop := ∀ k, n ≤ k ↔ Generated J gs k

theorem Needs.least (h : Needs J n) : Least J [] n := fun k => (h k).trans <| exists_congr fun xs =>
  and_congr_right fun _ => by
    rw [List.append_nil]
    exact ⟨fun e => ⟨fun x mem => (e x).1 (.of mem), fun x mem => (e x).2 (.of mem)⟩, fun e => e.1.same e.2⟩

theorem Least.unique (h : Least J gs n) (other : Least J gs k) : n = k :=
  Nat.le_antisymm ((h k).2 ((other k).1 (Nat.le_refl k))) ((other n).2 ((h n).1 (Nat.le_refl n)))

theorem Least.zero (h : Least J gs n) : n = 0 ↔ Inside J gs := Nat.le_zero.symm.trans ((h 0).trans Generated.zero)

theorem Least.deep (h : Least J gs n) (loc : Local m gs) (mem : InIdeal (times m J) a) : Least J (a :: gs) n :=
  fun k => (h k).trans ⟨(·.cons), (·.deep loc mem)⟩

theorem Least.exchange (h : Least J gs n) (loc : Local m gs) (mem : InIdeal J a)
    (shallow : ¬InIdeal (times m J ++ gs) a) : 0 < n ∧ Least J (a :: gs) (n - 1) :=
  ⟨Nat.pos_of_ne_zero fun z => shallow (mem.trans (Generated.zero.1 ((h 0).1 (by omega)))).right,
    fun k => Nat.sub_le_iff_le_add.trans <| (h (k + 1)).trans ⟨(·.exchange loc mem shallow), (·.uncons mem)⟩⟩

end Chomp
