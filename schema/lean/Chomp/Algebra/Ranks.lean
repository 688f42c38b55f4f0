import Chomp.Algebra.Hilbert
import Chomp.Algebra.Onto
import Chomp.Algebra.Perturb

/-! The Hilbert functions that a move can leave, and the ranks that multiplication must have. -/
namespace Chomp
open Lean.Grind Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] {m xs J : List R} {h k : List Nat} {f : R} {d : Nat}

/-- h₀, .., h_{d−1}, h_d − 1, without a last 0. -/
def lowered (h : List Nat) (d : Nat) : List Nat := h.take d ++ if h.getD d 0 ≤ 1 then [] else [h.getD d 0 - 1]

theorem getD_lowered (h : List Nat) (d i : Nat) :
    (lowered h d).getD i 0 = if i < d then h.getD i 0 else if i = d then h.getD d 0 - 1 else 0 := by
  induction h generalizing d i with
  | nil => simp [lowered]
  | cons a h ih =>
    match d, i with
    | 0, i => cases i <;> by_cases le : a ≤ 1 <;> simp [lowered, le] <;> omega
    | _ + 1, 0 => rfl
    | d + 1, i + 1 => simpa [lowered] using ih d i

/-- An element outside J helps to generate it only through its multiples by m. -/
theorem Local.through_multiples (loc : Local m []) (own : Inside xs J) (spans : Inside J (xs ++ [f])) (outside : ¬InIdeal J f) :
    Inside J (xs ++ times [f] m) := fun x mem => by
  obtain ⟨y, near, c, (e : _ = _)⟩ := (spans x mem).split
  have small : InIdeal m c := byContradiction fun unit => outside <| (loc.mono (hs := J)).cancel unit <|
    ((InIdeal.of mem).sub (near.trans own)).cast (by grind only)
  exact (near.left.add (InIdeal.head.times small).right).cast (by grind only)

/-- What a move of order d leaves of h: all below degree d, one less there, and at most h₁ less in degree d + 1. -/
structure Leaves (h : List Nat) (d : Nat) (k : List Nat) : Prop where
  positive : 0 < h.getD d 0
  below : ∀ i < d, k.getD i 0 = h.getD i 0
  at_order : k.getD d 0 = h.getD d 0 - 1
  le : ∀ i, k.getD i 0 ≤ h.getD i 0
  next : h.getD (d + 1) 0 ≤ k.getD (d + 1) 0 + h.getD 1 0

namespace Maximal
variable (M : Maximal m h)
include M

theorem nilpotent (le : h.length ≤ d) : Inside (power m d) [] := (M.hilbert d).zero.1 (by simp [le])

theorem order (nz : f ≠ 0) : ∃ d, InIdeal (power m d) f ∧ ¬InIdeal (power m (d + 1)) f := by
  refine byContradiction fun no => nz (InIdeal.trans ?_ (M.nilpotent (Nat.le_refl _)))
  induction h.length with
  | zero => exact .power_zero f
  | succ d ih => exact byContradiction fun n => no ⟨d, ih, n⟩

theorem leaves (mem : InIdeal (power m d) f) (shallow : ¬InIdeal (power m (d + 1)) f) (after : Hilbert m [f] k) :
    Leaves h d k := by
  obtain ⟨positive, least⟩ := (M.hilbert d).exchange M.loc mem (by rwa [List.append_nil])
  refine ⟨positive, fun i lt => (after i).unique ((M.hilbert i).deep M.loc (mem.trans (.power (d := i + 1) lt))),
    (after d).unique least, fun i => (after i _).2 ((M.hilbert i _).1 (Nat.le_refl _)).cons, ?_⟩
  obtain ⟨xs, few, own, spans⟩ := (after (d + 1) _).1 (Nat.le_refl _)
  obtain ⟨ys, le, small, generate⟩ := (M.hilbert 1 _).1 (Nat.le_refl _)
  rw [power_one] at small generate
  refine (M.hilbert (d + 1) _).2 ⟨xs ++ ys.map (f * ·), by rw [List.length_append, List.length_map]; omega,
    .append own (List.forall_mem_map.2 fun y hy => ((small y hy).times mem).cast (CommSemiring.mul_comm ..)), ?_⟩
  exact (M.loc.through_multiples own spans shallow).trans <| .append Inside.refl.subset <| .times <|
    List.forall_mem_singleton.2 fun x hx => ((generate x hx).subset : InIdeal ys x).scale fun y hy =>
      (InIdeal.of (List.mem_map_of_mem hy)).right.left

/-- If some s in mᵈ has s·m = mᵈ⁺¹, a move of order d leaves h₀, .., h_{d−1}, h_d − 1. -/
theorem exists_lowered (onto : ∃ s, InIdeal (power m (d + 1)) s ∧ Inside (power m (d + 2)) (times [s] m ++ []))
    (positive : 0 < h.getD (d + 1) 0) :
    ∃ s, s ≠ 0 ∧ InIdeal (power m (d + 1)) s ∧ HasHilbert (Mod s) (lowered h (d + 1)) := by
  obtain ⟨s, mem, shallow, flat⟩ := M.loc.exists_clearing onto (mt (M.hilbert _).zero.2 (by omega))
  obtain ⟨k, -, after, has⟩ := M.quotient s mem.of_power
  have leaves := M.leaves mem (mt .left shallow) after
  refine ⟨s, fun z => shallow (InIdeal.zero.cast z.symm), mem, has.congr fun i => ?_⟩
  rw [getD_lowered]
  split
  · exact leaves.below i ‹_›
  split
  next e => exact e ▸ leaves.at_order
  · exact (after i).zero.2 ((Inside.power (by omega)).trans flat)

/-- Let h₂ ≤ 3, and let f·m be a line L in m²/m³. Some g maps m onto m²/L, and if f·g ≠ 0 its image holds L too.
An infinite field has room to move g to g + t·x, with f·x ≠ 0. -/
theorem exists_onto (infinite : Infinite K) (three : h.getD 2 0 ≤ 3) (mem : InIdeal m f) (shallow : ¬InIdeal (power m 2) f)
    (two : Least (power m 2) [f] 2) : ∃ g, InIdeal (power m 1) g ∧ Inside (power m 2) (times [g] m ++ []) := by
  have square {x y} (hx : InIdeal m x) (hy : InIdeal m y) : InIdeal (power m 2) (x * y) :=
    hx.times (ys := power m 1) (by rwa [power_one])
  obtain ⟨g, y, z, hg, hy, hz, spans⟩ : ∃ g y z, InIdeal m g ∧ InIdeal m y ∧ InIdeal m z ∧
      Inside (power m 2) (g * y :: g * z :: times [f] m) := by
    have thin := (two 2).1 (Nat.le_refl 2)
    obtain ⟨g, hg, onto⟩ := M.loc.mono.exists_onto thin
    obtain ⟨u, v, hu, hv, spans⟩ := thin.pair
    obtain ⟨_, first, p⟩ := (hu.trans onto).split
    obtain ⟨_, second, q⟩ := (hv.trans onto).split
    obtain ⟨y, hy, rfl⟩ := first.cofactor
    obtain ⟨z, hz, rfl⟩ := second.cofactor
    exact ⟨g, y, z, hg.of_power, hy, hz, M.loc.through_multiples (xs := [g * y, g * z])
      (.cons (square hg.of_power hy) (.cons (square hg.of_power hz) nofun))
      (spans.trans <| .cons ⟨1, 0, p.cast (by grind only)⟩ <| .cons ⟨0, 1, q.cast (by grind only)⟩ Inside.refl.subset) shallow⟩
  have enough {g} (hg : InIdeal m g) (spans : Inside (power m 2) (g * y :: g * z :: times [f] m))
      (line : ∀ x ∈ m, InIdeal (power m 3 ++ [f * g]) (f * x)) :
      ∃ g, InIdeal (power m 1) g ∧ Inside (power m 2) (times [g] m ++ []) := by
    have multiple {x} (hx : InIdeal m x) : InIdeal (power m 3 ++ (times [g] m ++ [])) (g * x) :=
      (InIdeal.head.times hx).left.right
    exact ⟨g, by rwa [power_one], M.loc.mono.nakayama <| spans.trans <| .cons (multiple hy) <| .cons (multiple hz) <|
      .times <| List.forall_mem_singleton.2 fun x hx => (line x hx).trans <|
        .append (Inside.refl (gs := power m 3) · · |>.left) (.cons ((multiple mem).cast (CommSemiring.mul_comm ..)) nofun)⟩
  have line {g} (hg : InIdeal m g) (nz : ¬InIdeal (power m 3) (f * g)) (x) (hx : x ∈ m) :
      InIdeal (power m 3 ++ [f * g]) (f * x) := byContradiction fun other => by
    obtain ⟨xs, le, own, spans⟩ := (((M.hilbert 2 3).1 three).exchange M.loc (square mem hg) (by rwa [List.append_nil])).exchange
      M.loc.mono (square mem (.of hx)) other
    have multiple (y) : InIdeal (xs ++ [f]) (f * y) := (InIdeal.head.mul y).right.cast (CommSemiring.mul_comm ..)
    have := (two 1).2 ⟨xs, le, own, spans.trans (.append Inside.refl.subset (.cons (multiple x) (.cons (multiple g) nofun)))⟩
    omega
  by_cases nz : ¬InIdeal (power m 3) (f * g)
  · exact enough hg spans (line hg nz)
  refine byContradiction fun no => no <| enough hg spans fun x hx => .left <| byContradiction fun alive => no ?_
  replace hx := InIdeal.of hx
  obtain ⟨t, nonzero, same⟩ := M.loc.mono.perturb M.residue infinite ((square hx hy).trans spans) ((square hx hz).trans spans)
  have inverse := ι_inv (R := R) nonzero
  have moved := hg.add (hx.mul (ι t))
  refine enough moved (spans.trans (.append (xs := [_, _]) ?_ fun _ mem => (InIdeal.of mem).tail.tail))
    (line moved fun deep => alive (((deep.sub (not_not.1 nz)).mul (ι t⁻¹)).cast (by grind only)))
  simpa only [Semiring.right_distrib, Semiring.mul_assoc] using same
end Maximal

end Chomp
