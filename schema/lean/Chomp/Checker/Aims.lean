import Chomp.Algebra.Counts
import Chomp.Algebra.Hilbert

/-! The goals of `schema/confined.md`, which speak of the maximal ideal m, and the argument for each rule on them. -/
namespace Chomp
open Lean.Grind Classical
variable {K R S : Type} [Field K] [CommRing R] [Algebra K R] [CommRing S] {m gs J : List R} {φ : R → S} {heap k : Nat}

inductive Aim
  | quotients (k : Nat)
  | sweep (k : Nat) (partner : Bool)
  | swept (k : Nat) (partner : Bool)
  | count (degree most : Nat)

/-- What an aim says of the ring modulo (gs). -/
def Aim.Met (m gs : List R) (heap : Nat) : Aim → Prop
  | .quotients k => ∀ J, Inside J (power m k) → Play true (gs ++ J) heap
  | .sweep k partner => ∃ g, ¬InIdeal (power m k ++ gs) g ∧ Inside (power m k) (g :: gs) ∧
      if partner then InIdeal (power m (k - 1)) g else Play false (g :: gs) heap
  | .swept k partner => Inside (power m k) gs ∧ (partner = false → Play false gs heap)
  | .count degree most => hilbertAt m gs degree ≤ most

/-- For this aim, an element f of order d acts through f·mᵉ. This is e. -/
def Aim.depth (d : Nat) : Aim → Nat
  | .count degree _ => degree - d
  | _ => 0

theorem times_power_zero (f : R) : times [f] (power m 0) = [f] := congrArg ([·]) (Semiring.mul_one f)

theorem Projection.play (h : Projection φ gs) {wins} (play : Play wins (J.map φ) heap) : Play wins (J ++ gs) heap :=
  play.pullback h.hom h.onto fun _ => h.inIdeal.symm

namespace Aim.Met

theorem pullback {aim : Aim} (h : Projection φ gs) (met : aim.Met (m.map φ) [] heap) : aim.Met m gs heap := by
  cases aim <;> simp only [Met, h.hom.power, List.append_nil] at met
  case quotients =>
    exact fun J inside => (h.play (met (J.map φ) (h.inside.2 inside.subset))).congr
      (Inside.same Inside.refl.subset Inside.refl.subset)
  case sweep k partner =>
    obtain ⟨y, outside, kills, rest⟩ := met
    cases partner
    · obtain ⟨g, rfl⟩ := h.onto y
      exact ⟨g, mt h.inIdeal.2 outside, (h.inside (J := [g])).1 kills, h.play (J := [g]) rest⟩
    · obtain ⟨g, mem, rfl⟩ := h.lift rest
      exact ⟨g, mt h.inIdeal.2 outside, (h.inside (J := [g])).1 kills, mem⟩
  case swept => exact ⟨(h.inside (J := [])).1 met.1, fun alone => h.play (J := []) (met.2 alone)⟩
  case count => exact hilbertAt_le.2 (h.generated.1 (h.hom.power _ ▸ hilbertAt_le.1 met))

/-- By Nakayama's lemma, what sweeps mᵏ modulo mᵏ⁺¹ sweeps it. -/
theorem jet {partner} (met : (sweep k partner).Met m (power m (k + 1)) heap) (radical : Radical m) :
    (sweep k partner).Met m [] heap := by
  obtain ⟨g, outside, kills, rest⟩ := met
  have loc := radical.loc fun one => outside (((one.pow k).mul g).left.cast (by rw [Semiring.one_pow, Semiring.mul_one]))
  replace kills : Inside (power m k) [g] := loc.mono.nakayama (kills.subset (gs := power m (k + 1) ++ [g]))
  refine ⟨g, mt (·.subset) outside, kills, ?_⟩
  cases partner
  · exact Play.congr rest (Inside.same Inside.refl.subset (.cons .head ((Inside.power (Nat.le_succ k)).trans kills)))
  · exact rest

/-- Such a move is legal, and leaves the same ring, whatever has been played in mᵏ. -/
theorem wins (met : (sweep k false).Met m [] heap) (inside : Inside J (power m k)) : Play true J heap :=
  met.elim fun g ⟨outside, kills, lost⟩ => .move g (fun illegal => outside (illegal.trans inside).left) <|
    Play.congr lost (Inside.same (.cons .head (inside.trans kills)) Inside.refl.subset)

/-- An ideal in mᵏ lies in mᵏ⁺¹, or holds an element of order k. -/
theorem descend (deeper : (quotients (k + 1)).Met m [] heap) (each : ∀ f, HasOrder m [] f k → (quotients k).Met m [f] heap) :
    (quotients k).Met m [] heap := fun J inside => byContradiction fun no => no <| deeper J fun f own =>
  byContradiction fun shallow => no <| (each f ⟨inside f own, mt (·.subset) shallow⟩ J inside).congr <|
    Inside.same (gs := J) (hs := f :: J) Inside.refl.subset (.cons (.of own) .refl)
end Aim.Met

end Chomp
