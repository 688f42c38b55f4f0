import Chomp.Algebra.Ideal
import Chomp.Game.Heap

/-! On a Noetherian ring the game has a winner. A strategy for B is a family of positions. Two arguments by stealing follow. -/
namespace Chomp
open Classical
variable {R : Type} [CommRing R] {gs : List R}

theorem Play.exclusive {w h} (p : Play w gs h) : ¬Play (!w) gs h := by
  induction p with
  | whole one => exact fun | .all proper _ _ => proper one
  | move a legal _ ih => exact fun | .all _ moves _ => ih (moves a legal)
  | take k lt _ ih => exact fun | .all _ _ takes => ih (takes k lt)
  | all proper _ _ moves takes =>
    exact fun | .whole one => proper one | .move a legal p => moves a legal p | .take k lt p => takes k lt p

/-- Only one heap makes a loss: the Grundy value. -/
theorem Play.other_heap {n h} (p : Play false gs n) (ne : h ≠ n) : Play true gs h :=
  (Nat.lt_or_gt_of_ne ne).elim (fun lt => match p with | .all _ _ takes => takes h lt) (.take n · p)

namespace Noetherian
variable (noetherian : Noetherian R)
include noetherian

theorem determined (gs : List R) (h : Nat) : Play true gs h ∨ Play false gs h := by
  induction gs using noetherian.induct generalizing h with | step gs ih =>
  induction h using Nat.strongRecOn with | ind h lower =>
  exact or_iff_not_imp_left.2 fun no => .all (mt .whole no)
    (fun a legal => (ih a legal h).resolve_right (mt (.move a legal) no))
    fun k lt => (lower k lt).resolve_right (mt (.take k lt) no)

/-- The positions of a family are losses if each move from one leaves a win, or has a reply that returns to the family. -/
theorem strategy {Kept : List R → Prop} (start : Kept gs) (answers : ∀ J, Kept J → ¬InIdeal J 1 ∧
    ∀ a, ¬InIdeal J a → Play true (a :: J) 0 ∨ ∃ b, ¬InIdeal (a :: J) b ∧ Kept (b :: a :: J)) : Play false gs 0 := by
  suffices both : (Kept gs → Play false gs 0) ∧ ((∃ b, ¬InIdeal gs b ∧ Kept (b :: gs)) → Play true gs 0) from both.1 start
  clear start
  induction gs using noetherian.induct with | step gs ih =>
  exact ⟨fun kept => .all (answers gs kept).1 (fun a legal => ((answers gs kept).2 a legal).elim id (ih a legal).2) nofun,
    fun ⟨b, legal, kept⟩ => .move b legal ((ih b legal).1 kept)⟩

/-- If every reply to s can be played together with s in one move, then s or such a move wins. -/
theorem steal_reply {s : R} (legal : ¬InIdeal gs s) (proper : ¬InIdeal (s :: gs) 1)
    (joint : ∀ a, ¬InIdeal (s :: gs) a → ∃ b, ∀ x, InIdeal (b :: gs) x ↔ InIdeal (a :: s :: gs) x) : Play true gs 0 := by
  refine (noetherian.determined (s :: gs) 0).elim (fun wins => ?_) (.move s legal)
  cases wins with
  | whole one => exact absurd one proper
  | take _ lt => omega
  | move a reply lost =>
    obtain ⟨b, same⟩ := joint a reply
    exact .move b (fun h => legal (((same s).2 InIdeal.head.tail).trans (.cons h .refl))) (lost.congr same)

/-- Stealing: A wins if some s, neither zero nor a unit, lies in every non-zero ideal. -/
theorem steal {s : R} (legal : ¬InIdeal gs s) (proper : ¬InIdeal (s :: gs) 1)
    (least : ∀ a, ¬InIdeal gs a → InIdeal (a :: gs) s) : Play true gs 0 :=
  noetherian.steal_reply legal proper fun a reply => ⟨a, Inside.same Inside.refl.subset
    (.cons .head (.cons (least a (mt .tail reply)) Inside.refl.subset))⟩

/-- A wins on a proper product, that is, where an idempotent e is neither 0 nor 1. -/
theorem product {e : R} (idempotent : InIdeal gs (e * (1 - e))) (legal : ¬InIdeal gs e) (other : ¬InIdeal gs (1 - e)) :
    Play true gs 0 :=
  noetherian.steal_reply legal (fun ⟨c, h⟩ => other (((h.mul (1 - e)).add (idempotent.mul c)).cast (by grind only)))
    fun a _ => ⟨e + a * (1 - e), Inside.same (.cons ⟨1 - e, 1, InIdeal.zero.cast (by grind only)⟩ Inside.refl.subset) <|
      .cons ⟨1 - e + a * e, (idempotent.mul (2 * a - 1 - a * a)).cast (by grind only)⟩ <|
      .cons ⟨e, (idempotent.mul (1 - a)).cast (by grind only)⟩ Inside.refl.subset⟩
end Noetherian

end Chomp
