import Chomp.Game.Confined
import Chomp.Ternary.Reply

/-! Confined play in finite length, with the three ways in which B can answer a move of order d. -/
namespace Chomp
open Lean.Grind Classical
variable {R : Type} [CommRing R] {gs m : List R} {f : R} {d k n : Nat}

theorem HasOrder.lift (order : HasOrder m gs f d) : HasOrder m [] f d := ⟨order.mem, mt (·.subset) order.shallow⟩

/-- Each f of order d has a partner g, of order d modulo f, with mᵈ⁺¹ ⊆ (f, g). -/
def Partnered (m : List R) (d : Nat) : Prop :=
  ∀ f, HasOrder m [] f d → ∃ g, HasOrder m [f] g d ∧ Inside (power m (d + 1)) [g, f]

/-- For each f of this order, f·mᵉ⁻ᵈ leaves at most so much of degree e. -/
def Bounded (m : List R) (d e most : Nat) : Prop :=
  ∀ f, HasOrder m [] f d → hilbertAt m (times [f] (power m (e - d))) e ≤ most

/-- The residue field is closed, there are three generators, and the products in degrees d + 1 and d + 2 are large enough. -/
structure Ternary (m : List R) (d : Nat) : Prop where
  closed : ∃ (K : Type) (_ : Field K) (_ : Algebra K R), AlgebraicallyClosed K ∧ ∀ x, ∃ c : K, InIdeal m (x - ι c)
  three : hilbertAt m [] 1 = 3
  large : 3 ≤ d
  six : hilbertAt m [] (d + 1) ≤ 6
  moves : hilbertAt m [] (d + 1) = 6 → Bounded m d (d + 1) 5
  linear : hilbertAt m [] (d + 1) = 6 → Bounded m 1 (d + 1) 4
  onto : 0 < hilbertAt m [] (d + 2) → Bounded m 1 (d + 2) 0

theorem Partnered.onto (partnered : Partnered m d) (loc : Local m []) (order : HasOrder m gs f d) :
    ∃ g, InIdeal (power m d) g ∧ Inside (power m (d + 1)) (times [g] m ++ f :: gs) :=
  (partnered f order.lift).imp fun _ ⟨order, kills⟩ =>
    ⟨order.mem, (hilbertAt_eq_zero.1 ((loc.mono.hilbertAt_next order).symm.trans (hilbertAt_eq_zero.2 kills))).subset⟩

theorem Ternary.reply (ternary : Ternary m d) (loc : Local m [])
    (even : hilbertAt m [] (d + 1) % 2 = 0) (deep : Inside gs (power m 2)) (order : HasOrder m gs f d)
    (positive : 0 < hilbertAt m (f :: gs) d) : ∃ g, HasOrder m (f :: gs) g d ∧ EvenFrom m (g :: f :: gs) (d + 1) := by
  have ⟨⟨K, _, _, closed, residue⟩, three, large, six, moves, linear, onto⟩ := ternary
  have falls (J : List R) (e) := Inside.hilbertAt_le (gs := []) (hs := J) nofun m e
  replace deep : Inside (f :: gs) (power m 2) := .cons (order.mem.trans (.power (by omega))) deep
  have still : hilbertAt m (f :: gs) 1 = 3 := Nat.le_antisymm (three ▸ falls _ 1) <|
    three ▸ loc.hilbertAt_jet ▸ (deep.subset (gs := power m (1 + 1) ++ [])).hilbertAt_le m 1
  have bound := falls (f :: gs) (d + 1)
  have high : hilbertAt m (f :: gs) (d + 1) ≤ 5 := byContradiction fun over => over <|
    Nat.le_trans (Inside.multiples.hilbertAt_le m _) (moves (by omega) f order.lift)
  obtain ⟨g, reply, left⟩ := loc.mono.three_generators closed residue still large positive high fun five l order kills => by
    have small := Nat.le_trans (Inside.hilbertAt_le (.times <| List.forall_mem_singleton.2 fun w mem => kills w (.of mem)) m _)
      (linear (by omega) l order.lift)
    rw [loc.mono.hilbertAt_jet] at small; omega
  suffices last : hilbertAt m (g :: f :: gs) (d + 2) = 0 by
    refine ⟨g, reply, fun e le => ?_⟩
    rcases Nat.eq_or_lt_of_le le with rfl | later
    · omega
    · rw [hilbertAt_eq_zero.2 ((Inside.power later).trans (hilbertAt_eq_zero.1 last))]
  refine byContradiction fun alive => alive ?_
  have top : Top m (power m (d + 3) ++ g :: f :: gs) (d + 1) := ⟨loc.mono, residue, Inside.refl.subset⟩
  obtain ⟨x, y, z, generators⟩ := Generated.generators (power_one m ▸ hilbertAt_le.1 (Nat.le_of_eq three))
  rw [← loc.mono.hilbertAt_jet]
  refine top.vanishes generators.mono (Nat.le_trans (Inside.hilbertAt_le (gs := g :: f :: gs) Inside.refl.subset m _) (by omega))
    fun _ _ l generators => ?_
  have order := generators.order loc three <| Inside.subset (ys := power m 2) <|
    .append (.power (by omega)) (.cons (reply.mem.trans (.power (by omega))) deep)
  have zero := onto (by have := falls (g :: f :: gs) (d + 2); omega) l order
  exact fun w mem => .left (hilbertAt_eq_zero.1 (Nat.le_zero.1 zero) w mem)

/-- B wins if the counts from degree k on are even, each move of a lower order loses whatever has been played in mᵏ, and
each order d ≥ k has an answer: by an element of full rank if h_{d+1} ≤ 2, by a partner, or by the lemma on
three generators. -/
theorem Local.confined (loc : Local m []) (noetherian : Noetherian R) (nilpotent : Inside (power m n) [])
    (positive : 0 < k) (even : EvenFrom m [] k)
    (outside : ∀ f d, 0 < d → d < k → HasOrder m [] f d → ∀ J, Inside J (power m k) → Play true (f :: J) 0)
    (inside : ∀ d ≥ k, hilbertAt m [] (d + 1) ≤ 2 ∨ Partnered m d ∨ Ternary m d) : Outcome R false 0 := by
  refine Confined.loses (gs := []) ⟨fun _ => id, nofun, even⟩ noetherian loc nofun positive
    (fun _ _ => nilpotent.subset.separated) (fun J confined f shallow => ?_) fun J confined f d order first => ?_
  · obtain ⟨b, d, order, (same : _ = _)⟩ := nilpotent.separated.order (mt .right shallow)
    obtain rfl : f = b := by grind only
    match d with
    | 0 => exact .whole (loc.mono.unit f fun mem => order.shallow (by rw [power_one]; exact mem.left))
    | d + 1 =>
      have low : d + 1 < k := Nat.lt_of_not_le fun le => shallow (order.mem.trans (.power le)).left
      exact outside f _ (Nat.succ_pos d) low order J confined.inside.subset
  rcases inside d first.le with thin | partnered | ternary
  · exact first.clear loc.mono <| loc.mono.exists_onto <| hilbertAt_le.1 <|
      Nat.le_trans (Inside.hilbertAt_le (gs := []) nofun m _) thin
  · exact first.clear loc.mono (partnered.onto loc order)
  have two : 2 ≤ k := byContradiction fun _ => by have := even 1; have := ternary.three; omega
  have deep := (confined.inside.subset (gs := power m k)).trans (.power two)
  obtain ⟨g, reply, later⟩ := ternary.reply loc (even _ (Nat.le_succ_of_le first.le)) deep order (by have := first.odd; omega)
  exact ⟨g, reply, first.restore loc.mono reply later⟩

end Chomp
