import Chomp.Classes.FourVariables

/-! Over a closed field A wins on (1, 4, 4, 1, ..).

Otherwise some f of rank 1 wins modulo m³, and no f + u with u in m² has m³ in its ideal. That puts a variable z in the
socle modulo m⁴. It leaves K[x,y,f]/(yf, f², x²y, xy², y³, x²f, x⁴), which is a loss. -/
namespace Chomp.Forms
open Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] [LocalAlgebra R] {gs : List R} {f g x : Vec R}

/-- If m³ is principal, its generator is a move. -/
theorem Lost.cut (lost : Lost gs) (one : count gs 3 = 1) : ¬Lost (power 𝔪 3 ++ gs) := fun after =>
  (exists_order (gs := gs) (d := 3) (by omega)).elim fun _ order => lost.move order.legal <|
    after.congr (.append (order.generates (by omega)) Inside.refl.subset) (.cons order.mem.left Inside.refl.subset)

/-- A wins on (1, n, r, 1, ..) with r ≤ 3. -/
theorem few_squares (infinite : Infinite K) (inside : Inside gs 𝔪) (few : count gs 2 ≤ 3) (one : count gs 3 = 1) :
    ¬Lost gs := fun lost => by
  by_cases thin : count gs 2 ≤ 2
  · exact ((thin_lost inside thin).1 lost).2 3 (by omega) one
  by_cases even : count gs 1 % 2 = 0
  · obtain ⟨q, order, kills⟩ := exists_clearing_move (gs := gs) (d := 1) (by simp [one]) (by simp; omega)
    have F : Flat (q :: gs) (count gs 1) 2 :=
      ⟨.cons order.mem.of_power inside, count_below order.mem, by have := order.count; simp at this; omega, kills⟩
    exact lost.move order.legal ((F.thin (by omega)).2 (by omega))
  have F := (show count gs 2 = 3 by omega) ▸ Flat.cut inside
  refine lost.cut one ((F.odd_three infinite (by omega)).2 fun g => Nat.le_of_not_lt fun full => ?_)
  have linear := F.linear_of_rank (f := g) (by omega)
  have zero : count (g.val :: gs) 2 = 0 := by rw [← count_cut_cons (e := 3), (F.linear linear).two]; omega
  exact lost.steal (mt .right linear.order.legal) ((Inside.power (by omega)).trans (count_zero.1 zero))
    (((F.linear linear).thin (by omega)).2 (by omega))

/-- Modulo (gs), v kills m². -/
def Inner (gs : List R) (v : Vec R) : Prop := ∀ u, InIdeal (power 𝔪 2) u → InIdeal gs (v.val * u)

/-- That loss, of class (1, 3, 4, 1). The elements that kill m² are a complement of x in m. They hold f, and are its kernel. -/
structure Stubborn (gs : List R) (f x : Vec R) : Prop where
  inside : Inside gs 𝔪
  one : count gs 1 = 3
  two : count gs 2 = 4
  three : count gs 3 = 1
  last : Inside (power 𝔪 4) gs
  split : ∀ v, ∃ α : K, Inner gs (v - α • x)
  inner : Inner gs f
  kills : ∀ v, Inner gs v → InIdeal gs (f ⬝ v)
  shallow : ¬InIdeal (power 𝔪 3 ++ gs) (f ⬝ x)

namespace Stubborn
variable (S : Stubborn gs f x)
include S

theorem flat : Flat (power 𝔪 3 ++ gs) 3 4 := by simpa only [S.one, S.two] using Flat.cut S.inside

theorem exists_third : ∃ y, Inner gs y ∧ Generate gs [y, x, f] ∧
    ∀ v, Inner gs v → ∃ α β : K, ∀ ℓ : Form (power 𝔪 2 ++ gs), ℓ v.val = α * ℓ y.val + β * ℓ f.val := by
  obtain ⟨ψ, alive⟩ := not_forall.1 (mt inIdeal_iff.2 S.shallow)
  have zero {v} (inner : Inner gs v) := ψ.kills _ (S.kills v inner).right
  have sub : Inside (power 𝔪 2 ++ gs) (power 𝔪 2 ++ (power 𝔪 3 ++ gs)) := Inside.refl.subset
  have free : Free (power 𝔪 2 ++ gs) ([x, f].map Vec.val) :=
    ⟨fun h => by forms [h ((S.flat.contract ψ f).lift sub), zero S.inner],
      fun h => by forms [h ((S.flat.contract ψ x).lift sub), alive], trivial⟩
  obtain ⟨more, length, -, generate⟩ := free.generators
  obtain ⟨b, rfl⟩ := List.length_eq_one_iff.1 (Nat.add_right_cancel (m := 2) (length.trans S.one))
  obtain ⟨y, inner, generate⟩ : ∃ y, Inner gs y ∧ Generate gs [y, x, f] :=
    (S.split b).elim fun _ inner => ⟨_, inner, generate.trans (as := [b, x, f]) fun _ => by forms⟩
  refine ⟨y, inner, generate, fun v own => ?_⟩
  obtain ⟨α, γ, β, e⟩ := (generate v).combines
  obtain rfl : γ = 0 := by forms [e ((S.flat.contract ψ f).lift sub), zero own, zero inner, zero S.inner, alive]
  exact ⟨α, β, fun ℓ => by forms [e ℓ]⟩

/-- A move of order 1 that kills m³ involves x, and so leaves only the square y². -/
theorem linear (linear : Linear gs g) (cube : Inside (power 𝔪 3) (g.val :: gs)) : count (g.val :: gs) 2 ≤ 1 := by
  obtain ⟨y, inner, generate, coordinates⟩ := S.exists_third
  have fy := S.kills y inner
  have ff := S.kills f S.inner
  obtain ⟨γ, own⟩ := S.split g
  obtain ⟨α, β, first⟩ := coordinates _ own
  by_cases involved : γ ≠ 0
  · have two : Generate (g.val :: gs) [y, f] := (generate.mono Inside.refl.subset).trans fun ℓ => by
      forms [first (ℓ.lift Inside.refl.subset), ℓ.kills _ InIdeal.head.right]
    exact count_le_of_spans (xs := [y ⬝ y]) fun u v φ kills => Flat.generate_both ⟨.cons g.small S.inside, rfl, rfl, cube⟩ two
      (by forms [kills, φ.kills _ fy.tail, φ.kills _ ff.tail]) u v
  obtain rfl := not_not.1 involved
  obtain ⟨s, order⟩ := exists_order (gs := gs) (d := 3) (by simp [S.three])
  obtain ⟨v, same⟩ := linear.multiple (order.mem.trans (.power (by omega))) (order.mem.trans cube)
  obtain ⟨δ, other⟩ := S.split v
  obtain ⟨α', β', second⟩ := coordinates _ other
  obtain ⟨rfl, zero⟩ : δ = 0 ∧ α * α' = 0 := by
    have free : Free (power 𝔪 3 ++ gs) [x ⬝ x, x ⬝ y, y ⬝ y, x ⬝ f] := free_of_spans
      (fun u v φ kills => S.flat.generate_both (generate.mono Inside.refl.subset)
        (by forms [kills, φ.kills _ fy.right, φ.kills _ ff.right]) u v) (Nat.le_of_eq S.flat.two.symm)
    have product (φ : Form (power 𝔪 3 ++ gs)) : α * δ * φ (x ⬝ y) + α * α' * φ (y ⬝ y) + β * δ * φ (x ⬝ f) = 0 := by
      have sub : Inside (power 𝔪 2 ++ gs) (power 𝔪 2 ++ (power 𝔪 3 ++ gs)) := Inside.refl.subset
      forms [first ((S.flat.contract φ v).lift sub), second ((S.flat.contract φ y).lift sub), φ.kills _ (S.kills _ other).right,
        φ.kills _ fy.right, φ.kills _ same.right, φ.kills _ order.mem.left]
    obtain ⟨ℓ, alive⟩ := linear_iff.1 linear
    forms [free.2.trivial_relation product, first ℓ]
  refine absurd (inIdeal_iff.2 fun φ => ?_) order.legal
  forms [first (φ.contract _ fun u deep => φ.kills _ (other u deep)), second (φ.contract _ fun u deep => φ.kills _ (inner u deep)),
    φ.kills _ (S.kills _ other), φ.kills _ fy, φ.kills _ same]

/-- A move of order 2 that kills m³ is no multiple of f·x, so f still has rank 1. -/
theorem quadric {q : R} (order : Order gs 2 q) (F : Flat (q :: gs) 3 3) : rank (q :: gs) f = 1 := by
  have : rank (q :: gs) f ≤ 1 := rank_le (xs := [f ⬝ x]) fun v φ => (S.split v).elim fun _ inner => by
    forms [φ.kills _ (S.kills _ inner).tail]
  suffices rank (q :: gs) f ≠ 0 by omega
  intro zero
  obtain ⟨c, multiple⟩ := inIdeal_iff.2 (F.rank_zero.1 zero x)
  obtain ⟨s, cubic⟩ := exists_order (gs := gs) (d := 3) (by simp [S.three])
  obtain ⟨e, small, same⟩ := order.multiple cubic.mem (cubic.mem.trans F.cube)
  refine cubic.legal ((isLocal gs).cancel (a := c) (fun small => S.shallow ?_) ?_)
  · exact ((small.times order.mem).left.add multiple.right).cast (by grind only)
  · exact (((same.mul c).sub (multiple.mul e)).add (S.inner _ (small.times x.first))).cast (by rw [Vec.mul]; grind only)

theorem lost (closed : AlgebraicallyClosed K) : Lost gs := byContradiction fun no => by
  obtain ⟨g, d, order, lost⟩ := winning_move S.inside no
  have inside : Inside (g :: gs) 𝔪 := .cons order.mem.of_power S.inside
  have drop := order.count
  have below (e) (lt : e < d + 1) := count_below (gs := gs) order.mem lt
  have one := S.one; have two := S.two; have three := S.three
  have flat (few : count (g :: gs) 2 ≤ 3) : Inside (power 𝔪 3) (g :: gs) := count_zero.1 <| byContradiction fun _ =>
    few_squares closed.infinite inside few (by have := count_mono (gs := gs) (hs := g :: gs) Inside.refl.subset 3; omega) lost
  match d with
  | 0 =>
    have next := order.next_le
    simp only [Nat.reduceAdd] at drop next
    have few := S.linear (g := ⟨g, order.mem.of_power⟩) order.shallow (flat (count_le_three inside (by omega)))
    exact ((thin_lost inside (Nat.le_succ_of_le few)).1 lost).2 2 (by omega) (Nat.le_antisymm few (by omega))
  | 1 =>
    simp only [Nat.reduceAdd] at drop
    have F : Flat (g :: gs) 3 3 := ⟨inside, (below 1 (by omega)).trans one, by omega, flat (by omega)⟩
    have := F.ranks closed.infinite ((F.odd_three closed.infinite rfl).1 lost) f
    have := S.quadric order F
    omega
  | 2 =>
    exact Flat.odd_four ⟨inside, (below 1 (by omega)).trans one, (below 2 (by omega)).trans two, order.generates (Nat.le_of_eq three)⟩
      closed rfl lost
  | d + 3 => exact order.legal (order.mem.trans ((Inside.power (by omega)).trans S.last))
end Stubborn

/-- A loss (1, 4, 4, 1, ..), with an f of rank 1 that wins modulo m³, and f·x ≠ 0 there. -/
structure Stuck (gs : List R) (f x : Vec R) : Prop where
  closed : AlgebraicallyClosed K
  flat : Flat (power 𝔪 3 ++ gs) 4 4
  three : count gs 3 = 1
  lost : Lost gs
  rank : rank (power 𝔪 3 ++ gs) f = 1
  wins : Lost (f.val :: (power 𝔪 3 ++ gs))
  shallow : ¬InIdeal (power 𝔪 3 ++ gs) (f ⬝ x)

/-- Modulo m³, g has the image of f, and agrees with it on x. -/
def Like (gs : List R) (f x g : Vec R) : Prop :=
  (∀ v, Depends (power 𝔪 3 ++ gs) [f ⬝ x] (g ⬝ v)) ∧ ∀ φ : Form (power 𝔪 3 ++ gs), φ (g ⬝ x) = φ (f ⬝ x)

namespace Stuck
variable (S : Stuck gs f x)
include S

theorem alive : ∃ ψ : Form (power 𝔪 3 ++ gs), ψ (f ⬝ x) ≠ 0 := not_forall.1 (mt inIdeal_iff.2 S.shallow)

theorem like : Like gs f x f := ⟨S.alive.elim fun _ => S.flat.line (Nat.le_of_eq S.rank), fun _ => rfl⟩

theorem after : Flat (f.val :: (power 𝔪 3 ++ gs)) 3 3 := by
  simpa only [S.rank] using S.flat.linear (S.flat.linear_of_rank (f := f) (by simp [S.rank]))

/-- Such a g leaves the same ranks as f, so it wins modulo m³ too. As it does not win, its ideal does not hold m³. -/
theorem deeper (like : Like gs f x g) {v : Vec R} (mem : InIdeal (power 𝔪 3 ++ gs) (g ⬝ v)) : InIdeal (power 𝔪 4 ++ gs) (g ⬝ v) := by
  obtain ⟨ψ, alive⟩ := S.alive
  have positive := S.flat.rank_positive (like.2 ψ ▸ alive)
  have linear := S.flat.linear_of_rank positive
  have one : Forms.rank (power 𝔪 3 ++ gs) g = 1 := Nat.le_antisymm (rank_le like.1) positive
  have F : Flat (g.val :: (power 𝔪 3 ++ gs)) 3 3 := by simpa only [one] using S.flat.linear linear
  have wins := (F.odd_three S.closed.infinite rfl).2 fun h => Nat.le_trans
    (rank_le_of_deep (Nat.le_of_eq (F.two.trans S.after.two.symm)) fun w deep own => (linear.multiple deep own).elim fun v rest =>
      inIdeal_iff.2 fun φ => by
        forms [like.1 v (φ.lift Inside.refl.subset), φ.kills _ rest.tail, φ.kills _ (f.multiple x)])
    ((S.after.odd_three S.closed.infinite rfl).1 S.wins h)
  obtain ⟨w, deep, rest⟩ := mem.split
  refine byContradiction fun shallow => S.lost.steal (mt .right linear.order.legal) ?_ wins
  refine (Order.generates ⟨deep, fun h => shallow ((h.add rest.right).cast (by grind only))⟩ (Nat.le_of_eq S.three)).trans <|
    .cons ⟨v.val, (rest.mul (-1)).cast (by rw [Vec.mul]; grind only)⟩ Inside.refl.subset

/-- Every g + u with u in m² is like f too. So the kernel of g kills m², modulo m⁴. -/
theorem inner (like : Like gs f x g) {v : Vec R} (mem : InIdeal (power 𝔪 3 ++ gs) (g ⬝ v)) :
    Inner (power 𝔪 4 ++ gs) v := fun u deep => by
  obtain ⟨u, rfl⟩ : ∃ w : Vec R, w.val = u := ⟨⟨u, deep.of_power⟩, rfl⟩
  have zero (w : Vec R) : InIdeal (power 𝔪 3 ++ gs) (w ⬝ u) := (w.small.times deep).left
  have moved : Like gs f x (g + u) :=
    ⟨fun w φ => by forms [like.1 w φ, φ.kills _ (zero w)], fun φ => by forms [like.2 φ, φ.kills _ (zero x)]⟩
  refine ((S.deeper moved (v := v) ?_).sub (S.deeper like mem)).cast (by simp only [Vec.mul, Vec.val_add]; grind only)
  exact (mem.add (zero v)).cast (by rw [Vec.add_mul, v.comm u])

theorem split (v : Vec R) : ∃ α : K, InIdeal (power 𝔪 3 ++ gs) (f ⬝ (v - α • x)) :=
  (S.like.1 v).combines.imp fun _ e => inIdeal_iff.2 fun φ => by forms [e φ]

theorem cube : Inside (power 𝔪 3) (x ⬝ (x * x) :: gs) := (isLocal _).nakayama <| cubes_inside fun u v w => inIdeal_iff.2 fun φ => by
  have factor (a : Vec R) : ∃ α : K, ∀ b c, φ ((a - α • x) ⬝ (b * c)) = 0 :=
    (S.split a).imp fun _ mem b c => φ.kills _ (S.inner S.like mem _ (b.square c) |>.subset (gs := power 𝔪 4 ++ x ⬝ (x * x) :: gs))
  obtain ⟨_, first⟩ := factor u
  obtain ⟨_, second⟩ := factor v
  obtain ⟨_, third⟩ := factor w
  forms [first v w, second x w, third x x, φ.kills _ InIdeal.head.right]

theorem cube_alive : ∃ χ : Form (power 𝔪 4 ++ gs), χ (x ⬝ (x * x)) ≠ 0 := not_forall.1 fun zero => by
  have : count gs 3 = 0 := count_zero.2 <| (isLocal gs).nakayama <| S.cube.trans (.cons (inIdeal_iff.2 zero) Inside.refl.subset)
  simp [S.three] at this

theorem kernel {v : Vec R} (inner : Inner (power 𝔪 4 ++ gs) v) : InIdeal (power 𝔪 3 ++ gs) (f ⬝ v) := by
  obtain ⟨α, mem⟩ := S.split v
  obtain ⟨χ, alive⟩ := S.cube_alive
  obtain rfl : α = 0 := by
    forms [χ.kills (v ⬝ (x * x)) (inner _ (x.square x)), χ.kills ((v - α • x) ⬝ (x * x)) (S.inner S.like mem _ (x.square x))]
  exact inIdeal_iff.2 fun φ => by forms [φ.kills _ mem]

theorem inner_self : Inner (power 𝔪 4 ++ gs) f := fun u deep =>
  S.deeper S.like (v := ⟨u, deep.of_power⟩) (f.small.times deep).left

/-- x² is not zero modulo f, so a variable z is in the socle there. As z + f is like f, z kills the kernel of f. -/
theorem exists_socle : ∃ z, Linear gs z ∧ InIdeal (power 𝔪 3 ++ gs) (z ⬝ x) ∧
    ∀ v, InIdeal (power 𝔪 3 ++ gs) (f ⬝ v) → InIdeal (power 𝔪 4 ++ gs) (z ⬝ v) := by
  have linear := S.flat.linear_of_rank (f := f) (by simp [S.rank])
  obtain ⟨χ, alive⟩ := S.cube_alive
  obtain ⟨ψ, square⟩ : ∃ ψ : Form (f.val :: (power 𝔪 3 ++ gs)), ψ (x ⬝ x) ≠ 0 := not_forall.1 fun zero => by
    obtain ⟨v, rest⟩ := linear.multiple (x.square x) (inIdeal_iff.2 zero)
    let ω := χ.contract (d := 3) x fun _ deep => χ.kills _ (x.small.times deep).left
    have same : χ (x ⬝ (x * x - f * v)) = 0 := ω.kills _ rest.subset
    forms [same, χ.kills (f ⬝ (x * v)) (S.inner_self _ (x.square v))]
  obtain ⟨b, new, socle⟩ := S.after.exists_socle S.closed.infinite S.wins square
  have image (v) : Depends (power 𝔪 3 ++ gs) [f ⬝ x] (b ⬝ v) :=
    (linear.multiple (b.square v) (inIdeal_iff.2 (socle v))).elim fun w rest φ => by forms [S.like.1 w φ, φ.kills _ rest]
  obtain ⟨z, new, image, zero⟩ : ∃ z, Linear gs z ∧ (∀ v, Depends (power 𝔪 3 ++ gs) [f ⬝ x] (z ⬝ v)) ∧
      ∀ φ : Form (power 𝔪 3 ++ gs), φ (z ⬝ x) = 0 := by
    obtain ⟨c, e⟩ := (image x).combines
    obtain ⟨ℓ, own⟩ := linear_iff.1 new
    exact ⟨b - c • f, linear_iff.2 ⟨ℓ.lift Inside.refl.subset, by forms [ℓ.kills _ InIdeal.head.right]⟩,
      fun v φ => by forms [image v φ, S.like.1 v φ], fun φ => by forms [e φ]⟩
  have like : Like gs f x (z + f) := ⟨fun v φ => by forms [image v φ, S.like.1 v φ], fun φ => by forms [zero φ]⟩
  refine ⟨z, new, inIdeal_iff.2 zero, fun v mem => ?_⟩
  obtain ⟨c, e⟩ := (image v).combines
  have killed : InIdeal (power 𝔪 3 ++ gs) ((z + f) ⬝ (v - c • x)) := inIdeal_iff.2 fun φ => by forms [e φ, zero φ, φ.kills _ mem]
  obtain ⟨ψ, moved⟩ := S.alive
  obtain rfl : c = 0 := by forms [ψ.kills _ (S.kernel (S.inner like killed)), ψ.kills _ mem, moved]
  exact inIdeal_iff.2 fun φ => by forms [φ.kills _ (S.deeper like killed), φ.kills _ (S.deeper S.like mem)]

/-- Adding a multiple of x² makes z·x = x⁴, which generates m⁴. -/
theorem exists_move : ∃ z, Linear gs z ∧ (∀ v, InIdeal (power 𝔪 4 ++ gs) (z ⬝ v)) ∧ Inside (power 𝔪 4) (z.val :: gs) := by
  obtain ⟨z, linear, deep, kills⟩ := S.exists_socle
  obtain ⟨c, same⟩ := deep.trans (.append S.cube Inside.refl.subset)
  have square := (x.square x).mul (x.val - c)
  obtain ⟨u, e⟩ : ∃ u : Vec R, u.val = (x.val - c) * (x ⬝ x) := ⟨⟨_, square.of_power⟩, rfl⟩
  have fourth : InIdeal gs ((z + u) ⬝ x - x.val * (x ⬝ (x * x))) :=
    same.cast (by simp only [Vec.mul, Vec.val_add, Vec.val_times, e]; grind only)
  rw [← e] at square
  refine ⟨z + u, fun h => linear ((h.sub square.left).cast (by rw [Vec.val_add]; grind only)),
    fun v => ?_, .times fun v small w deep => ?_⟩
  · obtain ⟨α, mem⟩ := S.split v
    exact inIdeal_iff.2 fun φ => by
      forms [φ.kills _ (kills _ mem), φ.kills ((v - α • x) ⬝ u) (S.inner S.like mem _ square), φ.kills _ fourth.right,
        φ.kills (x.val * _) (x.small.times (x.cube x x)).left]
  · obtain ⟨a, first⟩ := S.cube w deep
    obtain ⟨b, second⟩ := ((InIdeal.of small).times (x.square x)).trans S.cube
    exact ⟨a * b * x.val, (((first.mul v).add (second.mul (a * x.val))).sub (fourth.mul (a * b))).cast (by
      simp only [Vec.mul, Vec.val_times]; clear e; grind only)⟩

theorem absurd : False := by
  obtain ⟨z, linear, socle, last⟩ := S.exists_move
  have forth : Inside (power 𝔪 4 ++ gs) (z.val :: gs) := .append last Inside.refl.subset
  have back {w} (deep : InIdeal (power 𝔪 2) w) (mem : InIdeal (z.val :: gs) w) : InIdeal (power 𝔪 4 ++ gs) w :=
    (linear.multiple deep mem).elim fun v rest => (rest.right.add (socle v)).cast (by grind only)
  have same (d) (le : 2 ≤ d) (lt : d < 4) : count (z.val :: gs) d = count gs d :=
    Nat.le_antisymm (count_mono Inside.refl.subset d) (count_cut gs d 4 ▸ count_le_of_deep fun _ deep => back (deep.trans (.power le)))
  refine S.lost.move linear.order.legal (Stubborn.lost (f := f) (x := x) ?_ S.closed)
  exact {
    inside := .cons z.small (Inside.trans Inside.refl.subset S.flat.inside)
    one := by have := linear.order.count; have := (count_cut gs 1 3).symm.trans S.flat.one; omega
    two := (same 2 (by omega) (by omega)).trans ((count_cut gs 2 3).symm.trans S.flat.two)
    three := (same 3 (by omega) (by omega)).trans S.three
    last
    split := fun v => (S.split v).imp fun _ mem u deep => (S.inner S.like mem u deep).trans forth
    inner := fun u deep => (S.inner_self u deep).trans forth
    kills := fun v inner => (S.deeper S.like (S.kernel fun u deep => back (deep.mul _) (inner u deep))).trans forth
    shallow := fun mem => mem.split.elim fun w ⟨deep, rest⟩ => S.shallow <| (deep.left.add <|
      (back ((f.square x).sub (deep.trans (.power (by omega)))) rest).trans
        (.append (Inside.power (d := 3) (by omega)).subset Inside.refl.subset)).cast (by grind only) }
end Stuck

theorem one_cubic (closed : AlgebraicallyClosed K) (inside : Inside gs 𝔪) (one : count gs 1 = 4) (two : count gs 2 = 4)
    (three : count gs 3 = 1) : ¬Lost gs := fun lost => by
  have F := Flat.cut inside
  rw [one, two] at F
  obtain ⟨f, linear, wins⟩ | ⟨q, order, wins⟩ := F.winning_move (lost.cut three)
  · have after := F.linear linear
    obtain zero | one | large : rank (power 𝔪 3 ++ gs) f = 0 ∨ rank (power 𝔪 3 ++ gs) f = 1 ∨ 2 ≤ rank (power 𝔪 3 ++ gs) f := by omega
    · exact Flat.odd_four (by rwa [zero] at after) closed (n := 3) rfl wins
    · obtain ⟨x, ψ, alive⟩ := F.exists_alive (f := f) (by omega)
      exact Stuck.absurd ⟨closed, F, three, lost, one, wins, mt (ψ.kills _) alive⟩
    · cases ((after.thin (by omega)).1 wins).1
  · exact (F.quadric order).even_three rfl wins

end Chomp.Forms
