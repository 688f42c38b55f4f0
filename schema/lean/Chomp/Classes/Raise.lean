import Chomp.Classes.General

/-! Over an infinite field, g + t·f has at least the rank of g for most t. It has more, if f maps the kernel of g
outside its image. That decides the classes (1, n, 3). -/
namespace Chomp.Forms
open Lean.Grind Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] [LocalAlgebra R] {gs : List R} {n r : Nat}
variable {f g : Vec R} {as : List (Vec R)}

/-- Let f map u outside the image of g, though g·u = 0. Then the product with u joins the independent ones. -/
theorem Free.raise (free : Free gs (as.map (g ⬝ ·))) {φ : Form gs} (kills : ∀ a ∈ as, φ (g ⬝ a) = 0) {u : Vec R}
    (zero : ∀ ψ : Form gs, ψ (g ⬝ u) = 0) (alive : φ (u ⬝ f) ≠ 0) : Most fun t => Free gs ((u :: as).map ((g + t • f) ⬝ ·)) := by
  rw [← g.add_zero_scale f] at free kills
  have paths (a) (_ : a ∈ as) := (Path.line g f).mul (.const a.first)
  obtain ⟨Φ, regular, kills, c, hc, start⟩ := Free.deform paths (t := 0) free kills
  refine (((regular (u ⬝ f)).most (t := 0) (start _ ▸ mul_ne_zero hc alive)).and ((Free.most paths (t := 0) free).and (.ne 0))).mono
    fun t ⟨nz, free, moved⟩ => ⟨fun h => ?_, free⟩
  forms [h (Φ t) (List.forall_mem_map.2 (kills t)), zero (Φ t), nz]

/-- If u·m is spanned by one element for each u in a subgroup U of m, so is U·U. -/
theorem depends_of_minors {U : Vec R → Prop} (add : ∀ {u v}, U u → U v → U (u + v))
    (line : ∀ {u c d}, U u → U c → U d → ∀ ψ : Form gs, ψ (u ⬝ c) ≠ 0 → Depends gs [u ⬝ c] (u ⬝ d))
    {c u v : Vec R} (hg : U g) (hc : U c) (hu : U u) (hv : U v) {ψ : Form gs} (alive : ψ (g ⬝ c) ≠ 0) :
    Depends gs [g ⬝ c] (u ⬝ v) := fun φ kills => by
  have step {u c d} (hu : U u) (hc : U c) (hd : U d) : ψ (u ⬝ c) ≠ 0 → φ (u ⬝ c) = 0 → φ (u ⬝ d) = 0 :=
    fun alive zero => line hu hc hd ψ alive φ (List.forall_mem_singleton.2 zero)
  forms [kills, step hg hc hv, step hc hg hu, step (add hg hu) hc hv, step hu hc hv]

namespace Flat
variable (F : Flat gs n r)
include F

theorem raise (infinite : Infinite K) (free : Free gs (as.map (g ⬝ ·))) {φ : Form gs} (kills : ∀ a ∈ as, φ (g ⬝ a) = 0) {u : Vec R}
    (zero : ∀ ψ : Form gs, ψ (g ⬝ u) = 0) (alive : φ (u ⬝ f) ≠ 0) : ∃ h, as.length < rank gs h :=
  ((free.raise kills zero alive).exists infinite).elim fun _ more => ⟨_, F.le_rank (u :: as) more⟩

/-- If g has the greatest rank and g·u = 0, then u·m lies in g·m. -/
theorem kernel (infinite : Infinite K) (greatest : ∀ h, rank gs h ≤ rank gs g) {φ : Form gs} (kills : ∀ v, φ (g ⬝ v) = 0) {u : Vec R}
    (zero : ∀ ψ : Form gs, ψ (g ⬝ u) = 0) (v) : φ (u ⬝ v) = 0 := byContradiction fun alive => by
  obtain ⟨as, length, free⟩ := F.exists_basis g
  obtain ⟨h, more⟩ := F.raise infinite free (fun a _ => kills a) zero alive
  exact Nat.not_lt.2 (greatest h) (length ▸ more)

theorem rank_positive {c : Vec R} {ψ : Form gs} (alive : ψ (f ⬝ c) ≠ 0) : 0 < rank gs f :=
  Nat.pos_of_ne_zero fun z => alive (F.rank_zero.1 z c ψ)

theorem line (one : rank gs f ≤ 1) {c : Vec R} {ψ : Form gs} (alive : ψ (f ⬝ c) ≠ 0) (v) : Depends gs [f ⬝ c] (f ⬝ v) :=
  F.spans [c] ⟨fun h => alive (h ψ nofun), trivial⟩ one v

theorem exists_alive (positive : 0 < rank gs f) : ∃ (c : Vec R) (ψ : Form gs), ψ (f ⬝ c) ≠ 0 :=
  byContradiction fun no => Nat.ne_of_gt positive (F.rank_zero.2 fun c ψ => byContradiction fun alive => no ⟨c, ψ, alive⟩)

theorem exists_product (positive : 0 < r) : ∃ (g c : Vec R) (ψ : Form gs), ψ (g ⬝ c) ≠ 0 :=
  byContradiction fun no => Nat.not_le.2 positive <| F.two ▸
    count_le_of_spans (xs := []) fun g c ψ _ => byContradiction fun alive => no ⟨g, c, ψ, alive⟩

theorem exists_rank_two (two : 2 ≤ r) : ∃ g, 2 ≤ rank gs g := byContradiction fun no => by
  obtain ⟨g, c, ψ, alive⟩ := F.exists_product (by omega)
  refine Nat.not_lt.2 (count_le_of_spans (gs := gs) (xs := [g ⬝ c]) fun u v => ?_) (F.two ▸ two)
  exact depends_of_minors (U := fun _ => True) (fun _ _ => trivial)
    (fun {u _ _} _ _ _ _ alive => F.line (Nat.le_of_not_lt fun lt => no ⟨u, lt⟩) alive _) trivial trivial trivial trivial alive

/-- If f·m is a line L, each rank modulo L is less than some rank. -/
theorem exists_above (infinite : Infinite K) (one : rank gs f = 1) :
    ∃ q, ¬InIdeal gs q ∧ Flat (q :: gs) n (r - 1) ∧ ∀ g, ∃ h, rank (q :: gs) g < rank gs h := by
  obtain ⟨c, ψ, alive⟩ := F.exists_alive (f := f) (by omega)
  have legal : ¬InIdeal gs (f ⬝ c) := mt (ψ.kills _) alive
  have after := F.quadric (F.order (f.square c) legal)
  refine ⟨_, legal, after, fun g => ?_⟩
  obtain ⟨as, length, free⟩ := after.exists_basis g
  obtain ⟨χ, same⟩ := free.values ((as.map (g ⬝ ·)).map ψ) (List.length_map _)
  obtain ⟨φ, kills, alive⟩ : ∃ φ : Form gs, (∀ a ∈ as, φ (g ⬝ a) = 0) ∧ φ (f ⬝ c) ≠ 0 :=
    ⟨.combine 1 ψ (-1) (χ.lift Inside.refl.subset), fun a mem => by forms [List.map_inj_left.1 same _ (List.mem_map_of_mem mem)],
      by forms [χ.kills _ .head]⟩
  replace free := free.lift (gs := gs) Inside.refl.subset
  rw [← length]
  by_cases zero : ∀ ψ : Form gs, ψ (g ⬝ f) = 0
  · exact F.raise infinite free kills zero alive
  obtain ⟨χ, moved⟩ := Classical.not_forall.1 zero
  refine ⟨g, F.le_rank (f :: as) ⟨fun h => alive ?_, free⟩⟩
  exact F.line (Nat.le_of_eq one) (g.comm f ▸ moved) c φ (by forms [h φ (List.forall_mem_map.2 kills)])

theorem wins_of_rank (odd : n % 2 = 1) (positive : 0 < rank gs f) (left : rank gs f = r ∨ rank gs f + 2 = r) : ¬Lost gs := fun lost =>
  have linear := F.linear_of_rank positive
  lost.move linear.order.legal (((F.linear linear).thin (by omega)).2 (by omega))
end Flat

/-- A wins on (1, n, 3) with n even, by any move of order 2. -/
theorem Flat.even_three (F : Flat gs n 3) (even : n % 2 = 0) : ¬Lost gs := fun lost =>
  (exists_order (gs := gs) (d := 2) (by have := F.two; omega)).elim fun _ order =>
    lost.move order.legal (((F.quadric order).thin (by omega)).2 (by omega))

theorem Flat.exists_rank_three (F : Flat gs n 3) (infinite : Infinite K) (one : rank gs f = 1) : ∃ h, 2 < rank gs h := by
  obtain ⟨q, -, thin, above⟩ := F.exists_above infinite one
  obtain ⟨g, two⟩ := thin.exists_rank_two (by omega)
  exact (above g).imp fun _ => Nat.lt_of_le_of_lt two

theorem Flat.ranks (F : Flat gs n 3) (infinite : Infinite K) (low : ∀ g, rank gs g ≤ 2) (f : Vec R) :
    rank gs f = 0 ∨ rank gs f = 2 := by
  have : rank gs f ≠ 1 := fun one => (F.exists_rank_three infinite one).elim fun h => Nat.not_lt.2 (low h)
  have := low f
  omega

/-- With n odd, B wins on (1, n, 3) exactly if no rank is 3. -/
theorem Flat.odd_three (F : Flat gs n 3) (infinite : Infinite K) (odd : n % 2 = 1) : Lost gs ↔ ∀ g, rank gs g ≤ 2 := by
  refine ⟨fun lost g => Nat.le_of_not_lt fun lt => ?_, fun low => byContradiction fun no => ?_⟩
  · exact F.wins_of_rank (f := g) odd (by omega) (by have := F.rank_le_squares g; omega) lost
  obtain ⟨f, linear, lost⟩ | ⟨q, order, lost⟩ := F.winning_move no
  · have after := F.linear linear
    obtain zero | two := F.ranks infinite low f
    · exact Flat.even_three (by rwa [zero] at after) (by omega) lost
    · have := (after.thin (by omega)).1 lost
      omega
  · have := ((F.quadric order).thin (by omega)).1 lost
    omega

/-- Let no rank be 3, and x² ≠ 0. Then x has rank 2, and each u in its kernel is a multiple of x, up to the socle. -/
theorem Flat.exists_binary (F : Flat gs n 3) (infinite : Infinite K) (low : ∀ g, rank gs g ≤ 2) {x : Vec R} {ψ : Form gs}
    (alive : ψ (x ⬝ x) ≠ 0) : ∃ a, Binary gs a x := by
  have ranks := F.ranks infinite low
  have two {f c} (alive : ψ (f ⬝ c) ≠ 0) := (ranks f).resolve_left (Nat.ne_of_gt (F.rank_positive alive))
  obtain ⟨a, new⟩ := exists_new (gs := gs) (f := x) (xs := [x ⬝ x]) (by simp [two alive])
  have free : Free gs [x ⬝ a, x ⬝ x] := ⟨new, fun h => alive (h ψ nofun), trivial⟩
  have split (v : Vec R) : ∃ (α β : K) (u : Vec R), v = u + α • a + β • x ∧ ∀ χ : Form gs, χ (x ⬝ u) = 0 := by
    obtain ⟨α, β, zero⟩ := (F.spans [a, x] free (low x) v).combines
    exact ⟨α, β, v - α • a - β • x, Vec.ext (by forms), fun χ => by forms [zero χ]⟩
  obtain ⟨φ, b, c, hx, some⟩ := F.exists_form (Nat.lt_succ_of_le (low x))
  have radical {u} := F.kernel (u := u) infinite (two alive ▸ low) hx
  have products {u w} (hu : ∀ χ : Form gs, χ (x ⬝ u) = 0) (hw : ∀ χ : Form gs, χ (x ⬝ w) = 0) : Depends gs [x ⬝ x] (u ⬝ w) := by
    refine byContradiction fun other => some ?_
    have moved : ψ ((x + u) ⬝ x) ≠ 0 := by forms [hu ψ, alive]
    obtain ⟨α, β, e⟩ := (F.spans (f := x + u) [w, x]
      ⟨fun h => other fun χ => by forms [h χ, hu χ, hw χ], fun h => moved (h ψ nofun), trivial⟩ (low _) a).combines
    have ha := F.kernel (φ := φ) (u := a - α • w - β • x) infinite (two moved ▸ low) (fun v => by forms [hx v, radical hu v])
      (fun χ => by forms [e χ]) c
    obtain ⟨_, _, v, rfl, hv⟩ := split b
    forms [ha, hx c, radical hw c, radical hv c]
  refine ⟨a, fun v => ?_⟩
  obtain ⟨α, β, u, rfl, hu⟩ := split v
  obtain ⟨p, q, e⟩ := (F.hyperplane free (Nat.le_refl 3) (φ := φ) (by simp [hx a, hx x]) some (radical hu a)).combines
  have : rank gs (u - p • x) ≤ 1 := rank_le (xs := [x ⬝ x]) fun v χ => by
    obtain ⟨_, _, w, rfl, hw⟩ := split v
    forms [e χ, products hu hw χ, hu χ, hw χ]
  exact ⟨α, β + p, fun v χ => by forms [F.rank_zero.1 ((ranks (u - p • x)).resolve_right (by omega)) v χ]⟩

end Chomp.Forms
