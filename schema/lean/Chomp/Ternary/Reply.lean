import Chomp.Ternary.RankThree
import Chomp.Ternary.RankTwo

/-! With three generators, a move of order d can leave 0 or 2 in degree d + 1, and then nothing in degree d + 2. -/
namespace Chomp
open Lean.Grind Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] {gs m J : List R} {x y z u v : R} {d : Nat}

theorem Generators.order (generators : Generators m J x y z) (loc : Local m gs) (three : hilbertAt m gs 1 = 3)
    (deep : Inside J (power m 2 ++ gs)) : HasOrder m gs z 1 := by
  refine ⟨by simpa using generators.third, fun square => ?_⟩
  have two : hilbertAt m (power m (1 + 1) ++ gs) 1 ≤ 2 := hilbertAt_le.2 <| (power_one m).symm ▸
    ⟨[x, y], Nat.le_refl 2, .cons generators.first (.cons generators.second nofun), generators.spans.trans <|
      .cons .head <| .cons InIdeal.head.tail <| .cons square.tail.tail fun w mem => (deep w mem).tail.tail⟩
  rw [loc.hilbertAt_jet] at two; omega

/-- For h_{d+1} from 3 to 5, some rank is h_{d+1} or h_{d+1} − 2, unless h_{d+1} = 5 and a generator kills mᵈ. -/
theorem Top.exists_corank (top : Top m gs d) (closed : AlgebraicallyClosed K) (generators : Generators m gs x y z) (large : 3 ≤ d)
    (low : 3 ≤ hilbertAt m gs (d + 1)) (high : hilbertAt m gs (d + 1) ≤ 5)
    (five : hilbertAt m gs (d + 1) = 5 → ∀ x y z, Generators m gs x y z → ¬Kills m gs d z) :
    ∃ g, InIdeal (power m d) g ∧ (corank m gs d g = 0 ∨ corank m gs d g = 2) := by
  refine byContradiction fun no => ?_
  replace no (g) (mem) : corank m gs d g ≠ 0 ∧ corank m gs d g ≠ 2 := not_or.1 fun found => no ⟨g, mem, found⟩
  by_cases four : hilbertAt m gs (d + 1) = 4
  · exact NoTwo.absurd ⟨top, closed, large, four, fun g mem => (no g mem).2⟩ generators
  have noThree : NoThree m gs d := ⟨top, closed.infinite, fun g mem => by
    have := no g mem
    have := generators.le_corank mem
    omega⟩
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le' (Nat.le_of_succ_le large)
  obtain ⟨x, y, z, generators, kills⟩ := noThree.binary generators low
  have three : hilbertAt m gs (n + 2 + 1) = 3 := byContradiction fun _ => five (by omega) x y z generators kills
  obtain ⟨a, b, g, r, nonzero, hg, kernel, hr, alive⟩ :=
    top.exists_killed closed (by omega) (by omega) generators.first generators.second
  obtain ⟨p, generators⟩ := generators.replace nonzero
  have drop := top.drop (generators.first.times hg) fun dead => alive (generators.multiples dead (kills g hg) kernel hr)
  refine (no g hg).2 ((corank_eq (J := [p * g]) ((generators.mono (J := p * g :: gs)).image .head (kills g hg).tail kernel.tail)
    (.cons generators.first.multiple nofun)).trans (Nat.add_right_cancel (drop.trans three)))

/-- Let K be closed, h₁ = 3, d ≥ 3, h_d ≥ 1 and h_{d+1} ≤ 5. If h_{d+1} = 5, let no l of order 1 have l·mᵈ ⊆ mᵈ⁺².
Then some move of order d leaves 0 or 2 in degree d + 1. -/
theorem Local.three_generators (loc : Local m gs) (closed : AlgebraicallyClosed K) (residue : ∀ x, ∃ c : K, InIdeal m (x - ι c))
    (three : hilbertAt m gs 1 = 3) (large : 3 ≤ d) (positive : 0 < hilbertAt m gs d) (high : hilbertAt m gs (d + 1) ≤ 5)
    (five : hilbertAt m gs (d + 1) = 5 → ∀ l, HasOrder m gs l 1 → ¬Kills m (power m (d + 2) ++ gs) d l) :
    ∃ g, HasOrder m gs g d ∧ (hilbertAt m (g :: gs) (d + 1) = 0 ∨ hilbertAt m (g :: gs) (d + 1) = 2) := by
  by_cases thin : hilbertAt m gs (d + 1) ≤ 2
  · obtain ⟨g, mem, shallow, flat⟩ :=
      loc.exists_clearing (loc.exists_onto (hilbertAt_le.1 thin)) (mt hilbertAt_eq_zero.2 (by omega))
    exact ⟨g, ⟨mem, shallow⟩, .inl (hilbertAt_eq_zero.2 flat)⟩
  have top : Top m (power m (d + 2) ++ gs) d := ⟨loc.mono, residue, Inside.refl.subset⟩
  have same : hilbertAt m (power m (d + 2) ++ gs) (d + 1) = _ := loc.hilbertAt_jet
  obtain ⟨x, y, z, generators⟩ := Generated.generators (power_one m ▸ hilbertAt_le.1 (Nat.le_of_eq three))
  obtain ⟨g, mem, left⟩ := top.exists_corank closed generators.mono large (by omega) (by omega) fun count _ _ z generators =>
    five (same ▸ count) z (generators.order loc three (.append (Inside.power (Nat.le_add_left 2 d)).subset Inside.refl.subset))
  have order : HasOrder m gs g d := ⟨mem, fun deep => by
    obtain ⟨w, high, rest⟩ := deep.split
    have dead : Inside (times [g] m ++ (power m (d + 2) ++ gs)) (power m (d + 2) ++ gs) := .append (.times <|
      List.forall_mem_singleton.2 fun r hr =>
        (((InIdeal.of hr).times high).left.add (rest.mul r).right).cast (by grind only)) .refl
    have := dead.hilbertAt_le m (d + 1)
    unfold corank at left; omega⟩
  refine ⟨g, order, ?_⟩
  rwa [loc.hilbertAt_next order, ← (loc.mono (hs := times [g] m ++ gs)).hilbertAt_jet,
    hilbertAt_congr (hs := times [g] m ++ (power m (d + 2) ++ gs)) Inside.refl.subset Inside.refl.subset]

theorem Top.dependent_pair (top : Top m gs d) (one : hilbertAt m gs (d + 1) ≤ 1) (hu : InIdeal (power m (d + 1)) u)
    (hv : InIdeal (power m (d + 1)) v) : ∃ a b : K, (a ≠ 0 ∨ b ≠ 0) ∧ InIdeal gs (ι a * u + ι b * v) := by
  obtain ⟨c, ⟨i, le, nonzero⟩, relation⟩ := top.dependent one (v := fun | 0 => u | _ + 1 => v) fun | 0, _ => hu | _ + 1, _ => hv
  exact ⟨c 0, c 1, match i, le with | 0, _ => .inl nonzero | 1, _ => .inr nonzero,
    relation.cast (congrArg _ (Semiring.add_zero _))⟩

/-- Let h_d ≤ 2, and l·mᵈ = mᵈ⁺¹ for every generator l. Then mᵈ⁺¹ = 0, as modulo a hyperplane of it some l would kill mᵈ. -/
theorem Top.vanishes (top : Top m gs d) (generators : Generators m gs x y z) (two : hilbertAt m gs d ≤ 2)
    (onto : ∀ x y z, Generators m gs x y z → Inside (power m (d + 1)) (times [z] (power m d) ++ gs)) :
    hilbertAt m gs (d + 1) = 0 := by
  obtain ⟨p, q, hp, hq, spans⟩ := (hilbertAt_le.1 two).pair
  suffices all : ∀ n J, (∀ g ∈ gs, g ∈ J) → hilbertAt m J (d + 1) ≠ n + 1 from
    byContradiction fun _ => all (hilbertAt m gs (d + 1) - 1) gs (fun _ => id) (by omega)
  intro n
  induction n with
  | succ n ih =>
    intro J later count
    obtain ⟨w, mem, alive⟩ := exists_outside (m := m) (gs := J) (d := d + 1) (by omega)
    exact ih (w :: J) (fun g own => .tail _ (later g own)) (Nat.add_right_cancel (((top.mono later).drop mem alive).trans count))
  | zero =>
    intro J later one
    have kernel {x y z w} (generators : Generators m gs x y z) (hw : InIdeal (power m d) w) :
        ∃ r a b, Generators m gs r z (a * x + b * y) ∧ InIdeal J ((a * x + b * y) * w) := by
      obtain ⟨a, b, nonzero, dead⟩ :=
        (top.mono later).dependent_pair (Nat.le_of_eq one) (generators.first.times hw) (generators.second.times hw)
      exact (generators.replace nonzero).imp fun _ h => ⟨_, _, h, dead.cast (by grind only)⟩
    obtain ⟨_, a, b, generators, first⟩ := kernel generators hp
    generalize a * x + b * y = l at generators first
    obtain ⟨_, a, b, generators, second⟩ := kernel generators hp
    generalize a * _ + b * z = k at generators second
    obtain ⟨_, a, b, generators, third⟩ := kernel generators.rotate hq
    have inside : Inside gs J := fun g own => .of (later g own)
    refine Nat.zero_ne_one <| .trans (.symm (hilbertAt_eq_zero.2 ((onto _ _ _ generators).trans (.append ?_ inside)))) one
    exact .times <| List.forall_mem_singleton.2 fun w mem => (spans w mem).scale <| List.forall_mem_cons.2
      ⟨((first.mul a).add (second.mul b)).cast (by grind only),
        List.forall_mem_cons.2 ⟨third, fun g own => (inside g own).mul _⟩⟩

end Chomp
