import Chomp.Algebra.Counts
import Chomp.Game.Noetherian

/-! Confined play. If every move outside mᵏ loses, B can win by keeping the counts from degree k on even. -/
namespace Chomp
open Classical
variable {R : Type} [CommRing R] {gs m : List R} {a : R} {d k : Nat}

/-- Modulo (gs), every h_d with d ≥ k is even. -/
def EvenFrom (m gs : List R) (k : Nat) : Prop := ∀ d ≥ k, hilbertAt m gs d % 2 = 0

/-- Modulo (gs), the first odd count from degree k on is h_d. -/
structure FirstOdd (m gs : List R) (k d : Nat) : Prop where
  le : k ≤ d
  odd : hilbertAt m gs d % 2 = 1
  even : ∀ e, k ≤ e → e < d → hilbertAt m gs e % 2 = 0

theorem exists_firstOdd (uneven : ¬EvenFrom m gs k) : ∃ d, FirstOdd m gs k d := by
  obtain ⟨_, odd⟩ := not_forall.1 uneven
  obtain ⟨d, odd, first⟩ := exists_first (P := fun d => ¬(d ≥ k → hilbertAt m gs d % 2 = 0)) odd
  exact ⟨d, by omega, by omega, fun e le lt => not_not.1 (first e lt) le⟩

theorem EvenFrom.firstOdd (even : EvenFrom m gs k) (loc : Local m gs) (order : HasOrder m gs a d) (le : k ≤ d) :
    FirstOdd m (a :: gs) k d :=
  ⟨le, by have := loc.hilbertAt_order order; have := even d le; omega,
    fun e le lt => loc.hilbertAt_below order.mem lt ▸ even e le⟩

namespace FirstOdd
variable (first : FirstOdd m gs k d)
include first

/-- A move of order d restores parity if it leaves the later counts even. -/
theorem restore (loc : Local m gs) (order : HasOrder m gs a d) (later : EvenFrom m (a :: gs) (d + 1)) :
    EvenFrom m (a :: gs) k := fun e le => by
  rcases Nat.lt_trichotomy e d with lt | rfl | gt
  · exact loc.hilbertAt_below order.mem lt ▸ first.even e le lt
  · have := loc.hilbertAt_order order; have := first.odd; omega
  · exact later e gt

/-- So does one with s·m = mᵈ⁺¹, as it leaves no later counts. -/
theorem clear (loc : Local m gs) (onto : ∃ s, InIdeal (power m d) s ∧ Inside (power m (d + 1)) (times [s] m ++ gs)) :
    ∃ s, HasOrder m gs s d ∧ EvenFrom m (s :: gs) k := by
  obtain ⟨s, mem, shallow, flat⟩ := loc.exists_clearing onto (mt hilbertAt_eq_zero.2 (by have := first.odd; omega))
  exact ⟨s, ⟨mem, shallow⟩, first.restore loc ⟨mem, shallow⟩ fun e le => by
    rw [hilbertAt_eq_zero.2 ((Inside.power le).trans flat)]⟩
end FirstOdd

/-- The positions that B leaves in the game from (gs): the later moves lie in mᵏ, and the counts from degree k on are even. -/
structure Confined (m gs : List R) (k : Nat) (J : List R) : Prop where
  later : ∀ g ∈ gs, g ∈ J
  inside : Inside J (power m k ++ gs)
  even : EvenFrom m J k

/-- They are losses if each move outside mᵏ loses, and each move of an order d ≥ k has a reply that restores parity. -/
theorem Confined.loses {J : List R} (confined : Confined m gs k J) (noetherian : Noetherian R) (loc : Local m gs)
    (small : Inside gs m) (positive : 0 < k) (separated : ∀ J, Confined m gs k J → Separated m J)
    (outside : ∀ J, Confined m gs k J → ∀ f, ¬InIdeal (power m k ++ gs) f → Play true (f :: J) 0)
    (reply : ∀ J, Confined m gs k J → ∀ f d, HasOrder m J f d → FirstOdd m (f :: J) k d →
      ∃ s, HasOrder m (f :: J) s d ∧ EvenFrom m (s :: f :: J) k) : Play false J 0 := by
  refine noetherian.strategy confined fun J confined => ⟨fun one => ?_, fun a legal => ?_⟩
  · exact loc.proper ((one.trans confined.inside).trans (.append (fun x mem => (Inside.power positive x mem).of_power) small))
  by_cases deep : ¬InIdeal (power m k ++ gs) a
  · exact .inl (outside J confined a deep)
  obtain ⟨f, d, order, same⟩ := (separated J confined).order legal
  have mem : InIdeal (power m k ++ gs) f := ((not_not.1 deep).sub (same.trans confined.inside)).cast (by grind only)
  have le : k ≤ d := Nat.le_of_not_lt fun lt => order.shallow <|
    mem.trans (.append (Inside.power lt).subset fun g own => (InIdeal.of (confined.later g own)).right)
  obtain ⟨s, order, even⟩ := reply J confined f d order (confined.even.firstOdd (loc.mono confined.later) order le)
  have first : Inside (a :: J) (f :: J) := .cons ⟨1, same.cast (by grind only)⟩ Inside.refl.subset
  have second : Inside (f :: J) (a :: J) := .cons ⟨1, (same.mul (-1)).cast (by grind only)⟩ Inside.refl.subset
  refine .inr ⟨s, fun illegal => order.shallow (illegal.trans first).right,
    fun g own => .tail _ (.tail _ (confined.later g own)),
    .cons (order.mem.trans (.power le)).left (.cons (not_not.1 deep) confined.inside), fun e le => ?_⟩
  rw [hilbertAt_congr (hs := s :: f :: J) (.cons .head first.subset) (.cons .head second.subset)]
  exact even e le

end Chomp
