import Chomp.Classes.Products

/-! Positions with m³ = 0. Multiplication is a symmetric bilinear map from m/m² onto m², and a move of order 1
lowers h₂ by its rank. -/
namespace Chomp.Forms
open Lean.Grind Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] [LocalAlgebra R] {gs hs xs : List R} {q : R} {n r : Nat}

variable {f g : Vec R} {as : List (Vec R)}

theorem pair_of_length {α : Type} : ∀ {l : List α}, l.length = 2 → ∃ a b, l = [a, b]
  | [a, b], _ => ⟨a, b, rfl⟩

theorem multiples_inside (each : ∀ v, InIdeal gs (f ⬝ v)) : Inside (times [f.val] 𝔪) gs :=
  .times (List.forall_mem_singleton.2 fun v hv => each ⟨v, .of hv⟩)

theorem images_square : Inside (as.map (f ⬝ ·)) (power 𝔪 2) := List.forall_mem_map.2 fun _ _ => Vec.square ..

/-- u is in the radical of the bilinear form φ(x·y). -/
def Radical (φ : Form gs) (u : Vec R) : Prop := ∀ v, φ (u ⬝ v) = 0

/-- Modulo (gs), u kills m. -/
def Socle (gs : List R) (u : Vec R) : Prop := ∀ v (ψ : Form gs), ψ (u ⬝ v) = 0

def SquaresVanish (gs : List R) : Prop := ∀ (x : Vec R) (φ : Form gs), φ (x ⬝ x) = 0

/-- Modulo the socle, s and t span m. -/
def Binary (gs : List R) (s t : Vec R) : Prop := ∀ v, ∃ α β : K, Socle gs (v - α • s - β • t)

/-- Modulo (gs), f has order 1. -/
def Linear (gs : List R) (f : Vec R) : Prop := ¬InIdeal (power 𝔪 2 ++ gs) f.val

theorem Linear.order (linear : Linear gs f) : Order gs 1 f.val := ⟨f.first, linear⟩

theorem linear_iff : Linear gs f ↔ ∃ ℓ : Form (power 𝔪 2 ++ gs), ℓ f.val ≠ 0 := by
  rw [Linear, inIdeal_iff, Classical.not_forall]

theorem exists_linear (positive : 0 < count gs 1) : ∃ f, Linear gs f :=
  (exists_order positive).elim fun f order => ⟨⟨f, order.mem.of_power⟩, order.shallow⟩

theorem Linear.multiple (linear : Linear gs f) (deep : InIdeal (power 𝔪 2) q) (mem : InIdeal (f.val :: gs) q) :
    ∃ v, InIdeal gs (q - f ⬝ v) := (linear.order.multiple deep mem).elim fun c h => ⟨⟨c, h.1⟩, h.2⟩

/-- The dimension of f·m in m²/m³, modulo (gs). -/
noncomputable def rank (gs : List R) (f : Vec R) : Nat := count gs 2 - count (times [f.val] 𝔪 ++ gs) 2

theorem Linear.count (linear : Linear gs f) : count (f.val :: gs) 2 + rank gs f = count gs 2 := by
  have := count_mono (gs := gs) (hs := f.val :: gs) Inside.refl.subset 2
  have : Forms.count (f.val :: gs) 2 = Forms.count (times [f.val] 𝔪 ++ gs) 2 := (isLocal gs).hilbertAt_next linear.order
  unfold rank
  omega

theorem rank_le (spans : ∀ v, Depends gs xs (f ⬝ v)) (deep : Inside xs (power 𝔪 2) := by simp [Inside]) : rank gs f ≤ xs.length := by
  have := count_le_append (gs := gs) deep
  have := count_mono (hs := xs ++ gs) (.append (multiples_inside fun v => (spans v).inIdeal) (Inside.refl (gs := gs)).subset) 2
  unfold rank
  omega

theorem rank_le_of_deep (le : count hs 2 ≤ count gs 2) (sub : ∀ w, InIdeal (power 𝔪 2) w → InIdeal hs w → InIdeal gs w) :
    rank hs f ≤ rank gs f := by
  have := count_le_of_deep (gs := times [f.val] 𝔪 ++ hs) (hs := times [f.val] 𝔪 ++ gs) (d := 2) fun w deep mem =>
    mem.split.elim fun y ⟨own, rest⟩ =>
      (own.left.add (sub _ (deep.sub (own.trans (multiples_inside f.square))) rest).right).cast (by grind only)
  unfold rank
  omega

theorem exists_new (few : xs.length < rank gs f) (deep : Inside xs (power 𝔪 2) := by simp [Inside]) : ∃ v, ¬Depends gs xs (f ⬝ v) :=
  Classical.not_forall.1 fun spans => Nat.not_le.2 few (rank_le spans deep)

theorem count_le_of_spans (spans : ∀ u v : Vec R, Depends gs xs (u ⬝ v)) (deep : Inside xs (power 𝔪 2) := by simp [Inside]) :
    count gs 2 ≤ xs.length :=
  count_le_length deep (squares_inside fun u v => (spans u v).inIdeal)

theorem free_of_spans (spans : ∀ u v : Vec R, Depends gs xs (u ⬝ v)) (few : xs.length ≤ count gs 2)
    (deep : Inside xs (power 𝔪 2) := by simp [Inside]) : Free gs xs :=
  free_of_count deep (by rwa [count_zero.2 (squares_inside fun u v => (spans u v).inIdeal), Nat.zero_add])

/-- Modulo (gs), the elements generate the maximal ideal. -/
def Generate (gs : List R) (as : List (Vec R)) : Prop := ∀ v : Vec R, Depends (power 𝔪 2 ++ gs) (as.map Vec.val) v.val

theorem Generate.mono (generate : Generate gs as) (inside : Inside gs hs) : Generate hs as := fun v =>
  (generate v).mono (.append Inside.refl.subset inside.subset)

theorem Generate.trans {bs} (generate : Generate gs as)
    (each : ∀ ℓ : Form (power 𝔪 2 ++ gs), (∀ b ∈ bs, ℓ (Vec.val b) = 0) → ∀ a ∈ as, ℓ a.val = 0) : Generate gs bs :=
  fun v ℓ kills => generate v ℓ (List.forall_mem_map.2 (each ℓ (List.forall_mem_map.1 kills)))

theorem Generate.subset {bs} (generate : Generate gs as) (sub : ∀ a ∈ as, a ∈ bs := by among) : Generate gs bs :=
  generate.trans fun _ kills a mem => kills a (sub a mem)

theorem Generate.inside (generate : Generate gs as) : Inside (power 𝔪 1) (as.map Vec.val ++ gs) :=
  (isLocal _).nakayama fun v mem =>
    (generate ⟨v, (InIdeal.of mem).of_power⟩).inIdeal.subset (gs := power 𝔪 2 ++ (as.map Vec.val ++ gs))

theorem Generate.count_le (generate : Generate gs as) : count gs 1 ≤ as.length := by
  simpa using count_le_length (List.forall_mem_map.2 fun (a : Vec R) _ => a.first) generate.inside

theorem length_le_count (free : Free (power 𝔪 2 ++ gs) (as.map Vec.val)) : as.length ≤ count gs 1 := by
  have := free.length_le (d := 1) Inside.refl.subset (List.forall_mem_map.2 fun a _ => a.first)
  rwa [count_cut gs 1 2, List.length_map] at this

/-- Elements that are independent modulo m² are part of h₁ generators. -/
theorem Free.generators (free : Free (power 𝔪 2 ++ gs) (as.map Vec.val)) :
    ∃ more, more.length + as.length = Forms.count gs 1 ∧ Free (power 𝔪 2 ++ gs) ((more ++ as).map Vec.val) ∧
      Generate gs (more ++ as) := by
  obtain ⟨more, free, generate⟩ := free.extend fun _ => length_le_count
  exact ⟨more, List.length_append ▸ Nat.le_antisymm (length_le_count free) (Generate.count_le generate), free, generate⟩

theorem exists_generators (gs : List R) :
    ∃ as : List (Vec R), as.length = count gs 1 ∧ Free (power 𝔪 2 ++ gs) (as.map Vec.val) ∧ Generate gs as := by
  simpa using Free.generators (gs := gs) (as := []) trivial

/-- R/(gs) has the Hilbert function (1, n, r). -/
structure Flat (gs : List R) (n r : Nat) : Prop where
  inside : Inside gs 𝔪
  one : count gs 1 = n
  two : count gs 2 = r
  cube : Inside (power 𝔪 3) gs

theorem Flat.cut (inside : Inside gs 𝔪) : Flat (power 𝔪 3 ++ gs) (count gs 1) (count gs 2) :=
  ⟨.append (fun _ mem => (InIdeal.of mem).of_power) inside, count_cut gs 1 3, count_cut gs 2 3, Inside.refl.subset⟩

namespace Flat
variable (F : Flat gs n r)
include F

theorem linear (linear : Linear gs f) : Flat (f.val :: gs) (n - 1) (r - rank gs f) :=
  ⟨.cons f.small F.inside, by have := linear.order.count; have := F.one; omega,
    by have := linear.count; have := F.two; omega, F.cube.subset⟩

theorem positive (linear : Linear gs f) : 0 < n := by have := linear.order.count; have := F.one; omega

theorem order (deep : InIdeal (power 𝔪 2) q) (legal : ¬InIdeal gs q) : Order gs 2 q :=
  ⟨deep, fun h => legal (h.trans (.append F.cube .refl))⟩

theorem quadric (order : Order gs 2 q) : Flat (q :: gs) n (r - 1) :=
  ⟨.cons order.mem.of_power F.inside, (count_below order.mem).trans F.one,
    by have := order.count; have := F.two; omega, F.cube.subset⟩

theorem thin (thin : r ≤ 2) : Lost gs ↔ n % 2 = 0 ∧ r ≠ 1 := by
  rw [thin_lost F.inside (F.two ▸ thin), F.one]
  refine and_congr_right fun _ => ⟨fun never => F.two ▸ never 2 (Nat.le_refl 2), fun ne => fun | 2, _ => F.two ▸ ne | d + 3, _ => ?_⟩
  rw [count_zero.2 ((Inside.power (by omega)).trans F.cube)]
  omega

theorem winning_move (no : ¬Lost gs) : (∃ f, Linear gs f ∧ Lost (f.val :: gs)) ∨ ∃ q, Order gs 2 q ∧ Lost (q :: gs) :=
  match Forms.winning_move F.inside no with
  | ⟨f, 0, order, lost⟩ => .inl ⟨⟨f, order.mem.of_power⟩, order.shallow, lost⟩
  | ⟨q, 1, order, lost⟩ => .inr ⟨q, order, lost⟩
  | ⟨_, d + 2, order, _⟩ => absurd (order.mem.trans ((Inside.power (by omega)).trans F.cube)) order.legal

theorem length_le (free : Free gs xs) (deep : Inside xs (power 𝔪 2) := by simp [Inside]) : xs.length ≤ r :=
  F.two ▸ free.length_le F.cube deep

theorem rank_le_squares (f : Vec R) : rank gs f ≤ r := F.two ▸ Nat.sub_le ..

theorem le_rank (as : List (Vec R)) (free : Free gs (as.map (f ⬝ ·))) : as.length ≤ rank gs f := by
  have total := free.count F.cube images_square
  have := count_mono (gs := as.map (f ⬝ ·) ++ gs) (hs := times [f.val] 𝔪 ++ gs)
    (.append (List.forall_mem_map.2 fun a _ => (InIdeal.head.times a.small).left) Inside.refl.subset) 2
  rw [List.length_map] at total
  unfold rank
  omega

theorem spans (as : List (Vec R)) (free : Free gs (as.map (f ⬝ ·))) (full : rank gs f ≤ as.length) (v) :
    Depends gs (as.map (f ⬝ ·)) (f ⬝ v) :=
  byContradiction fun new => Nat.not_lt.2 full (F.le_rank (v :: as) ⟨new, free⟩)

theorem exists_basis (f : Vec R) : ∃ as : List (Vec R), as.length = rank gs f ∧ Free gs (as.map (f ⬝ ·)) := by
  obtain ⟨as, free, spans⟩ := Free.extend (l := []) (F.le_rank (f := f)) trivial
  exact ⟨_, Nat.le_antisymm (F.le_rank _ free) (List.length_map _ ▸ rank_le spans images_square), free⟩

/-- A form on m² vanishes on f·m, if the rank of f leaves room. -/
theorem exists_form (low : rank gs f < r) : ∃ (φ : Form gs) (a b : Vec R), (∀ v, φ (f ⬝ v) = 0) ∧ φ (a ⬝ b) ≠ 0 := by
  obtain ⟨as, length, free⟩ := F.exists_basis f
  refine byContradiction fun no => Nat.not_le.2 low ?_
  rw [← F.two, ← length, ← List.length_map (f ⬝ ·)]
  exact count_le_of_spans (fun a b φ kills => byContradiction fun alive =>
    no ⟨φ, a, b, fun v => F.spans as free (by omega) v φ kills, alive⟩) images_square

/-- A form on m² that is not zero cuts out the span of r − 1 independent elements. -/
theorem hyperplane (free : Free gs xs) (length : r ≤ xs.length + 1) {φ : Form gs} (kills : ∀ x ∈ xs, φ x = 0) {a b u v : Vec R}
    (alive : φ (a ⬝ b) ≠ 0) (zero : φ (u ⬝ v) = 0) (deep : Inside xs (power 𝔪 2) := by simp [Inside]) : Depends gs xs (u ⬝ v) :=
  byContradiction fun new => Nat.not_lt.2 length <| F.length_le (xs := a ⬝ b :: u ⬝ v :: xs)
    ⟨fun h => alive (h φ (List.forall_mem_cons.2 ⟨zero, kills⟩)), new, free⟩ (.cons (Vec.square ..) (.cons (Vec.square ..) deep))

/-- The form v ↦ φ(f·v) on m/m². -/
abbrev contract (φ : Form gs) (f : Vec R) : Form (power 𝔪 2 ++ gs) :=
  φ.contract f fun _ deep => φ.kills _ ((f.small.times deep).trans F.cube)

theorem generate (generate : Generate gs as) {φ : Form gs} (kills : ∀ a ∈ as, φ (f ⬝ a) = 0) : Radical φ f :=
  fun v => generate v (F.contract φ f) (List.forall_mem_map.2 kills)

theorem generate_both (generate : Generate gs as) {φ : Form gs} (kills : ∀ a ∈ as, ∀ b ∈ as, φ (a ⬝ b) = 0) (u v : Vec R) :
    φ (u ⬝ v) = 0 :=
  F.generate generate (fun a mem => a.comm u ▸ F.generate generate (kills a mem) u) v

theorem free_linear (as : List (Vec R)) (free : Free gs (as.map (f ⬝ ·))) : Free (power 𝔪 2 ++ gs) (as.map Vec.val) := by
  induction as with
  | nil => trivial
  | cons a as ih =>
    exact ⟨fun h => free.1 fun φ kills => h (F.contract φ f) (List.forall_mem_map.2 (List.forall_mem_map.1 kills)), ih free.2⟩

theorem rank_le_variables (f : Vec R) : rank gs f ≤ n := by
  obtain ⟨as, length, free⟩ := F.exists_basis f
  exact F.one ▸ length ▸ length_le_count (F.free_linear as free)

theorem rank_zero : rank gs f = 0 ↔ Socle gs f :=
  ⟨fun z v φ => F.spans [] trivial (by omega) v φ nofun, fun socle => Nat.le_zero.1 (rank_le (xs := []) fun v φ _ => socle v φ)⟩

/-- An element of full rank multiplies m onto m². -/
theorem full (rank : rank gs f = r) {φ : Form gs} (radical : Radical φ f) (a b : Vec R) : φ (a ⬝ b) = 0 :=
  byContradiction fun alive => by
  obtain ⟨as, length, free⟩ := F.exists_basis f
  have := F.length_le (xs := a ⬝ b :: as.map (f ⬝ ·)) ⟨fun h => alive (h φ (List.forall_mem_map.2 fun a _ => radical a)), free⟩
  simp only [List.length_cons, List.length_map] at this
  omega

theorem linear_of_rank (positive : 0 < rank gs f) : Linear gs f := fun deep =>
  Nat.ne_of_gt positive (F.rank_zero.2 fun v φ => v.comm f ▸ (F.contract φ v).kills _ deep)
end Flat

theorem count_le_three (inside : Inside gs 𝔪) (two : count gs 1 = 2) : count gs 2 ≤ 3 := by
  obtain ⟨as, length, -, generate⟩ := exists_generators (power 𝔪 3 ++ gs)
  obtain ⟨s, t, rfl⟩ := pair_of_length (length.trans ((count_cut gs 1 3).trans two))
  exact count_cut gs 2 3 ▸ count_le_of_spans (xs := [s ⬝ s, s ⬝ t, t ⬝ t]) fun u v φ kills =>
    (Flat.cut inside).generate_both generate (by forms [kills]) u v

end Chomp.Forms
