import Chomp.Classes.Secants

/-! Over a closed field A wins on (1, 3, 6, r, s, ..) with r odd and s ≤ 2.

A cubic relation exists as r < 10. The move is xyz, a general triangle, at whose vertices that relation does not vanish.
From then on a move of order 2 loses to a line, and one of order 1 loses too. So B keeps r even. -/
namespace Chomp.Forms
open Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] [LocalAlgebra R] {gs hs : List R} {x y z : Vec R}

/-- Some cubic relation does not vanish at the point y = z = 0. -/
def Vertex (gs : List R) (y z : Vec R) : Prop := ∀ φ : Form gs, Kills φ y ∧ Kills φ z → Vanishes φ 3

theorem Vertex.symm (vertex : Vertex gs y z) : Vertex gs z y := fun φ both => vertex φ both.symm

theorem Vertex.mono (vertex : Vertex gs y z) (inside : Inside gs hs) : Vertex hs y z := fun φ => vertex (φ.lift inside)

/-- x, y and z generate m, their product is zero, and no vertex is a common zero of the cubic relations. -/
structure Triangle (gs : List R) (x y z : Vec R) : Prop where
  generate : Generate gs [x, y, z]
  zero : ∀ φ : Form gs, φ (x ⬝ (y * z)) = 0
  xy : Vertex gs x y
  yz : Vertex gs y z
  zx : Vertex gs z x

namespace Triangle
variable (T : Triangle gs x y z)
include T

theorem mono (inside : Inside gs hs) : Triangle hs x y z :=
  ⟨T.generate.mono inside, fun φ => T.zero (φ.lift inside), T.xy.mono inside, T.yz.mono inside, T.zx.mono inside⟩

theorem rotate : Triangle gs y z x := ⟨T.generate.subset, fun φ => by forms [T.zero φ], T.yz, T.zx, T.xy⟩

theorem swap : Triangle gs y x z := ⟨T.generate.subset, fun φ => by forms [T.zero φ], T.xy.symm, T.zx.symm, T.yz.symm⟩

variable (C : OnConic gs)
include C

/-- The conic passes through the vertex x = y = 0. Otherwise the form of the side x would be a vertex. -/
theorem through {α β γ : K}
    (conic : ∀ φ : Form (power 𝔪 3 ++ gs), Radical φ x → α * φ (y ⬝ y) + β * φ (y ⬝ z) + γ * φ (z ⬝ z) = 0) : γ = 0 :=
  byContradiction fun nz => by
  have secant := C.secant T.generate (nz ·.2.2) conic
  obtain ⟨φ, kills, some⟩ := C.exists_form secant
  have kernel := C.kernel secant kills T.zero
  refine some (T.zx φ ⟨C.short.kills T.generate ?_, kills⟩)
  forms [conic (C.short.contract φ z) (fun v => by forms [kills z v]), kernel y, kernel z, kills x z, kills y z, kills z z]

/-- The conic is a pair of sides. Otherwise a general line through the vertex y = z = 0 meets it outside the triangle. -/
theorem pair {b c d : K} (conic : ∀ φ : Form (power 𝔪 3 ++ gs), b * φ (x ⬝ y) + c * φ (x ⬝ z) + d * φ (y ⬝ z) = 0) (nz : d ≠ 0) :
    b = 0 := byContradiction fun other => by
  obtain ⟨t, ht, hb⟩ := ((Most.ne (0 : K)).and (.ne (-c * b⁻¹))).exists C.closed.infinite
  replace hb : b * t + c ≠ 0 := by forms
  have generate : Generate gs [y - t • z, x, z] := T.generate.trans fun _ => by forms
  obtain ⟨φ, kills, some⟩ := C.exists_form <|
    C.secant generate (α := 0) (β := b * t + c) (γ := d * t) (hb ·.2.1) fun φ radical => by forms [conic φ, radical x, radical z]
  have xzz : φ (x ⬝ (z * z)) = 0 := by forms [T.zero φ, kills x z]
  have zzz : φ (z ⬝ (z * z)) = 0 := by forms [conic (C.short.contract φ z), T.zero φ, kills z z, xzz]
  have xxz : φ (x ⬝ (x * z)) = 0 := by forms [conic (C.short.contract φ x), T.zero φ, kills x x]
  have side : Kills φ z := C.short.kills T.generate (by forms [T.zero φ, kills y z, kills z z, xzz, zzz, xxz])
  exact some (T.yz φ ⟨fun u v => by forms [kills u v, side u v], side⟩)

/-- Let the conic be xy. The cubic relation with z³ has a zero on the side y, and that point is a form. -/
theorem exists_point (conic : ∀ φ : Form (power 𝔪 3 ++ gs), φ (x ⬝ y) = 0) :
    ∃ (α : K) (φ : Form gs), Kills φ y ∧ Kills φ (z - α • x) ∧ ¬Vanishes φ 3 := by
  have node (φ : Form gs) (v : Vec R) : φ (v ⬝ (x * y)) = 0 := conic (C.short.contract φ v)
  obtain ⟨f₀, f₁, f₂, g₀, g₁, g₂, relation⟩ := Depends.combines (gs := gs) (x := z ⬝ (z * z))
    (xs := [x ⬝ (x * x), x ⬝ (x * z), x ⬝ (z * z), y ⬝ (y * y), y ⬝ (y * z), y ⬝ (z * z)]) fun φ zero =>
      T.xy φ ⟨C.short.kills T.generate (by forms [zero, node φ x, node φ y, node φ z]),
        C.short.kills T.generate (by forms [zero, node φ x, node φ y, node φ z])⟩ _ (z.cube z z)
  obtain ⟨α, root⟩ := C.closed.cubic one_ne_zero (-f₂) (-f₁) (-f₀)
  obtain ⟨β, unit⟩ := C.closed.cubic one_ne_zero (-g₂) (-g₁) (-g₀ - 1)
  obtain ⟨φ, kills, some⟩ := C.exists_form (l := z - α • x - β • y) <|
    C.secant (y := x) (z := y) (T.generate.trans fun _ => by forms) (α := 0) (β := 1) (γ := 0) (one_ne_zero ·.2.1) fun φ _ => by
      forms [conic φ]
  have yyy : φ (y ⬝ (y * y)) = 0 := by
    have mixed : φ (x ⬝ (x * z)) = α * φ (x ⬝ (x * x)) ∧ φ (x ⬝ (z * z)) = α * α * φ (x ⬝ (x * x)) ∧
        φ (y ⬝ (y * z)) = β * φ (y ⬝ (y * y)) ∧ φ (y ⬝ (z * z)) = β * β * φ (y ⬝ (y * y)) := by
      clear root unit
      forms [kills x x, kills x z, kills y y, kills y z, node φ x, node φ y, node φ z]
    forms [relation φ, kills z z, mixed]
  clear root unit
  have side : Kills φ y := C.short.kills T.generate (by forms [yyy, kills y y, kills y z, node φ x, node φ y, node φ z])
  exact ⟨α, φ, side, fun u v => by forms [kills u v, side u v], some⟩

/-- The line through two such points, one on each side, has two forms. -/
theorem not_pair (conic : ∀ φ : Form (power 𝔪 3 ++ gs), φ (x ⬝ y) = 0) : False := by
  obtain ⟨α, φ, φy, φz, some⟩ := T.exists_point C conic
  obtain ⟨β, ψ, ψx, ψz, other⟩ := T.swap.exists_point C fun φ => x.comm y ▸ conic φ
  have generate : Generate gs [z - α • x - β • y, x, y] := T.generate.trans fun _ => by forms
  have secant := C.secant generate (α := 0) (β := 1) (γ := 0) (one_ne_zero ·.2.1) fun φ _ => by forms [conic φ]
  have first : Kills φ (z - α • x - β • y) := fun u v => by forms [φy u v, φz u v]
  have second : Kills ψ (z - α • x - β • y) := fun u v => by forms [ψx u v, ψz u v]
  have third : Kills ψ y := fun u v => byContradiction fun alive => some (C.unique secant first second (y.cube u v) alive (φy u v))
  exact other (C.short.vanishes generate (by simp [second, ψx, third]))
end Triangle

/-- A move of order 2 loses. -/
theorem Triangle.quadric (T : Triangle gs x y z) (closed : AlgebraicallyClosed K) (S : Short gs 3 6) {q : R} (order : Order gs 2 q) :
    ¬Lost (q :: gs) := fun lost => by
  have C : OnConic (q :: gs) := ⟨closed, S.quadric order, lost⟩
  obtain ⟨xx, yy, zz, xy, xz, yz, e⟩ := Depends.combines (gs := power 𝔪 3 ++ gs) (xs := [x ⬝ x, y ⬝ y, z ⬝ z, x ⬝ y, x ⬝ z, y ⬝ z])
    fun φ zero => S.flat.vanishes (T.generate.mono Inside.refl.subset) (by forms [zero]) q order.mem
  have conic (φ : Form (power 𝔪 3 ++ q :: gs)) :
      xx * φ (x ⬝ x) + yy * φ (y ⬝ y) + zz * φ (z ⬝ z) + xy * φ (x ⬝ y) + xz * φ (x ⬝ z) + yz * φ (y ⬝ z) = 0 := by
    forms [e (φ.lift Inside.refl.subset), φ.kills _ InIdeal.head.right]
  replace T := T.mono (hs := q :: gs) Inside.refl.subset
  obtain rfl : zz = 0 := T.through C (α := yy) (β := yz) fun φ h => by forms [conic φ, h x, h y, h z]
  obtain rfl : xx = 0 := T.rotate.through C (α := 0) (β := xz) fun φ h => by forms [conic φ, h x, h y, h z]
  obtain rfl : yy = 0 := T.rotate.rotate.through C (α := 0) (β := xy) fun φ h => by forms [conic φ, h x, h y, h z]
  have first : yz ≠ 0 → xy = 0 := T.pair C (c := xz) fun φ => by forms [conic φ]
  have second : xz ≠ 0 → yz = 0 := T.rotate.pair C (c := xy) fun φ => by forms [conic φ]
  have third : xy ≠ 0 → xz = 0 := T.rotate.rotate.pair C (c := yz) fun φ => by forms [conic φ]
  obtain ⟨φ, alive⟩ := not_forall.1 (mt inIdeal_iff.2 order.shallow)
  obtain nz | nz | nz : xy ≠ 0 ∨ yz ≠ 0 ∨ xz ≠ 0 := by forms [e φ]
  · exact T.not_pair C fun φ => by forms [conic φ]
  · exact T.rotate.not_pair C fun φ => by forms [conic φ]
  · exact T.rotate.rotate.not_pair C fun φ => by forms [conic φ]

/-- Moves of order 1 and 2 lose, and so each move of order 3 changes the winner. -/
theorem Triangle.lost (T : Triangle gs x y z) (closed : AlgebraicallyClosed K) (S : Short gs 3 6) : Lost gs ↔ count gs 3 % 2 = 0 := by
  induction e : count gs 3 using Nat.strongRecOn generalizing gs with | ind k lower =>
  have after {c} (order : Order gs 3 c) : Lost (c :: gs) ↔ k % 2 = 1 := by
    have drop := order.count
    rw [lower _ (by omega) (T.mono Inside.refl.subset) (gs := c :: gs)
      ⟨.cons order.mem.of_power S.inside, (count_below order.mem).trans S.one, (count_below order.mem).trans S.two, S.last.subset⟩ rfl]
    omega
  refine ⟨fun lost => byContradiction fun odd => ?_, fun even => byContradiction fun no => ?_⟩
  · obtain ⟨c, order⟩ := exists_order (gs := gs) (d := 3) (by omega)
    exact lost.move order.legal ((after order).2 (by omega))
  match winning_move S.inside no with
  | ⟨f, 0, order, lost⟩ =>
    have left : Short (f :: gs) 2 (count (f :: gs) 2) := S.linear (l := ⟨f, order.mem.of_power⟩) order.shallow
    have next := order.next_le
    simp only [Nat.reduceAdd, S.one, S.two] at next
    exact Short.two_variables (Nat.le_antisymm (count_le_three left.inside left.one) (by omega) ▸ left) closed lost
  | ⟨q, 1, order, lost⟩ => exact T.quadric closed S order lost
  | ⟨c, 2, order, lost⟩ => have := (after order).1 lost; omega
  | ⟨_, d + 3, order, _⟩ => exact order.legal (order.mem.trans ((Inside.power (by omega)).trans S.last))

theorem cubic_zero (infinite : Infinite K) {a b c d : K} (zero : ∀ t, a + b * t + c * t * t + d * t * t * t = 0) :
    a = 0 ∧ b = 0 ∧ c = 0 ∧ d = 0 := by
  have all : ∀ i < 4, [a, b, c, d].getD i 0 = 0 := fun i lt => byContradiction fun nz =>
    (finite_roots (c := ([a, b, c, d].getD · 0)) ⟨i, lt, nz⟩).elim fun l roots => (infinite l).elim fun t new =>
      new (roots t (by simp [horner]; forms [zero t]))
  exact ⟨all 0 (by omega), all 1 (by omega), all 2 (by omega), all 3 (by omega)⟩

/-- The ten monomials are related, and a cubic that is not zero has a value that is not. -/
theorem Short.exists_vertex (S : Short gs 3 6) (infinite : Infinite K) (odd : count gs 3 % 2 = 1) (generate : Generate gs [x, y, z]) :
    ∃ a b, Vertex gs a b := byContradiction fun no => by
  obtain ⟨c, some, relation⟩ := exists_weights (gs := gs) (xs := [x ⬝ (x * x), x ⬝ (x * y), x ⬝ (y * y), y ⬝ (y * y),
      x ⬝ (x * z), x ⬝ (y * z), y ⬝ (y * z), x ⬝ (z * z), y ⬝ (z * z), z ⬝ (z * z)]) fun free => by
    have deep := free.length_le (d := 3) S.last (by simp [Inside])
    refine absurd (Nat.le_antisymm (count_le_length (by simp [Inside]) fun w mem => Depends.inIdeal fun φ zero => ?_) deep)
      (by simp only [List.length_cons, List.length_nil]; omega)
    refine S.vanishes generate (fun a own => S.kills generate ?_) w (.of mem)
    revert a
    forms [zero]
  simp only [weighted, Nat.reduceAdd, List.length_cons, List.length_nil, Nat.forall_lt_succ_right, Nat.not_lt_zero, false_implies,
    implies_true, true_and] at some relation
  have value (α β : K) : (c 0 + c 1 * α + c 2 * α * α + c 3 * α * α * α) + (c 4 + c 5 * α + c 6 * α * α) * β +
      (c 7 + c 8 * α) * β * β + c 9 * β * β * β = 0 := byContradiction fun nz => no ⟨y - α • x, z - β • x, fun φ ⟨first, second⟩ => by
    have hy (u v) : φ (y ⬝ (u * v)) = α * φ (x ⬝ (u * v)) := by clear nz some; forms [first u v]
    have hz (u v) : φ (z ⬝ (u * v)) = β * φ (x ⬝ (u * v)) := by clear nz some; forms [second u v]
    have xxx : φ (x ⬝ (x * x)) = 0 := by
      clear some
      forms [relation φ, hy x x, hy x y, hy y y, hz x x, hy x z, hy y z, hz x z, hy z z, hz z z]
    clear nz some
    have side : Kills φ x := S.kills generate (by forms [xxx, hy x x, hy x y, hz x x, hy x z, hz x z])
    exact S.vanishes (generate.trans (bs := [x, y - α • x, z - β • x]) fun _ => by forms) (by simp [side, first, second])⟩
  have rows (α) := cubic_zero infinite (value α)
  have first := cubic_zero infinite fun α => (rows α).1
  have second := cubic_zero infinite (a := c 4) (b := c 5) (c := c 6) (d := 0) fun α => by clear some; forms [(rows α).2.1]
  forms [(rows 0).2.2, (rows 1).2.2]

theorem general_cubic (closed : AlgebraicallyClosed K) (inside : Inside gs 𝔪) (three : count gs 1 = 3) (six : count gs 2 = 6)
    (odd : count gs 3 % 2 = 1) (thin : count gs 4 ≤ 2) : ¬Lost gs := fun lost => by
  have infinite := closed.infinite
  have S : Short (power 𝔪 4 ++ gs) 3 6 := ⟨.append (fun _ mem => (InIdeal.of mem).of_power) inside,
    (count_cut gs 1 4).trans three, (count_cut gs 2 4).trans six, Inside.refl.subset⟩
  obtain ⟨x, y, z, generate⟩ : ∃ x y z, Generate (power 𝔪 4 ++ gs) [x, y, z] :=
    match S.one ▸ exists_generators (power 𝔪 4 ++ gs) with | ⟨[x, y, z], _, _, generate⟩ => ⟨x, y, z, generate⟩
  obtain ⟨p, q, vertex⟩ := S.exists_vertex infinite (by rwa [count_cut gs 3 4]) generate
  have side (a b : Vec R) : Conditions 3 fun t (φ : Form (power 𝔪 4 ++ gs)) => Kills φ (a + t • b) :=
    .all fun u => .all fun v => .zero ((Path.line a b).mul (.const (a := u * v) (u.square v)))
  have vertices (i j : Nat) (ne : j ≠ i) : General fun a => Vertex (power 𝔪 4 ++ gs) (a i) (a j) :=
    .spans S.last (fun _ _ => .and (side ..) (side ..)) (fun k => if k = i then p else q)
      (by simpa only [if_true, if_neg ne] using! vertex)
  obtain ⟨u, v, w, clears⟩ : ∃ u v w, Clears gs 4 (u * (v * w)) :=
    match exists_clearing (d := 2) thin with | ⟨_, .mul u (.mul v (.one w)), clears⟩ => ⟨u, v, w, clears⟩
  have general : General fun a => Clears gs 4 (a 0 * (a 1 * a 2)) :=
    .clears (fun _ _ => (Path.line ..).mul ((Path.line ..).mul (.line ..))) ([u, v, w].getD · 0) clears
  have generates := General.generate (fixed := []) 3 ([x, y, z].getD · 0) generate
  have triangle := (vertices 0 1 (by omega)).and infinite ((vertices 1 2 (by omega)).and infinite (vertices 2 0 (by omega)))
  obtain ⟨a, clears, generate, xy, yz, zx⟩ := (general.and infinite (generates.and infinite triangle)).some
  obtain ⟨c, order, kills⟩ := clears.move (Vec.cube ..) (by omega)
  obtain ⟨played, (rest : Inside _ _)⟩ := List.forall_mem_cons.1 kills
  have T : Triangle (c :: gs) (a 0) (a 1) (a 2) :=
    ⟨generate.mono rest, fun φ => φ.kills _ played, xy.mono rest, yz.mono rest, zx.mono rest⟩
  refine lost.move order.legal ((T.lost closed ?_).2 (by have := order.count; omega))
  exact ⟨.cons order.mem.of_power inside, (count_below order.mem).trans three, (count_below order.mem).trans six, S.last.trans rest⟩

end Chomp.Forms
