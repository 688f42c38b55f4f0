import Chomp.Classes.Raise
import Chomp.Classes.Reducible

/-! Over a closed field A wins on (1, n, 4) with n odd.

On a loss every rank would be 0 or 3. Some form φ on m² kills g·m, for each g. Its radical turns out to be g and the socle,
which leaves three variables. But then a pencil of conics vanishes, and a factor of a reducible one has rank 1 or 2. -/
namespace Chomp.Forms
open Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] [LocalAlgebra R] {gs : List R} {n : Nat}
variable {φ ψ : Form gs} {a b c f g u v : Vec R}

/-- a and b are independent modulo the radical. -/
def Apart (φ : Form gs) (a b : Vec R) : Prop := ∀ α β : K, Radical φ (α • a + β • b) → α = 0 ∧ β = 0

/-- A form with no such a and b is the square of a linear one. -/
theorem exists_pivot (alive : φ (a ⬝ b) ≠ 0) (no : ∀ a b, ¬Apart φ a b) :
    ∃ y, φ (y ⬝ y) ≠ 0 ∧ ∀ v, φ (y ⬝ v) = 0 → Radical φ v := by
  have related (a b) : ∃ α β : K, Radical φ (α • a + β • b) ∧ ¬(α = 0 ∧ β = 0) := by
    simpa only [Apart, not_forall, exists_prop] using no a b
  have square : φ (a ⬝ a) ≠ 0 := by
    obtain ⟨α, β, radical, some⟩ := related a b
    forms [radical a, radical b, alive]
  refine ⟨a, square, fun v zero w => ?_⟩
  obtain ⟨α, β, radical, some⟩ := related a v
  forms [radical a, radical w, zero]

/-- What holds on a loss of the class (1, n, 4) with n odd. -/
structure RankThree (gs : List R) (n : Nat) : Prop where
  closed : AlgebraicallyClosed K
  flat : Flat gs n 4
  ranks : ∀ f, rank gs f = 0 ∨ rank gs f = 3

namespace RankThree
variable (T : RankThree gs n)
include T

theorem rank_le (f : Vec R) : rank gs f ≤ 3 := by have := T.ranks f; omega

theorem socle (low : rank gs f ≤ 2) : Socle gs f := T.flat.rank_zero.1 (by have := T.ranks f; omega)

theorem rank_eq (alive : ψ (u ⬝ c) ≠ 0) : rank gs u = 3 :=
  (T.ranks u).resolve_left (Nat.ne_of_gt (T.flat.rank_positive alive))

theorem kernel (hu : Radical φ u) (alive : ψ (u ⬝ c) ≠ 0) (zero : ∀ χ : Form gs, χ (u ⬝ v) = 0) : Radical φ v :=
  T.flat.kernel T.closed.infinite (T.rank_eq alive ▸ T.rank_le) hu zero

/-- Three products span f·m, and are related. -/
theorem collapse {α β : K} {x y : Vec R} (some : α ≠ 0 ∨ β ≠ 0) (spans : ∀ v, Depends gs [f ⬝ a, f ⬝ b, x ⬝ y] (f ⬝ v))
    (related : ∀ χ : Form gs, χ (x ⬝ y) = 0 → α * χ (f ⬝ a) + β * χ (f ⬝ b) = 0) : Socle gs f := by
  rcases some with nz | nz
  · exact T.socle (Forms.rank_le (xs := [f ⬝ b, x ⬝ y]) fun v χ => by forms [spans v χ, related χ])
  · exact T.socle (Forms.rank_le (xs := [f ⬝ a, x ⬝ y]) fun v χ => by forms [spans v χ, related χ])

section radical
variable (apart : Apart φ a b) (hu : Radical φ u) (hc : Radical φ c) (alive : ψ (u ⬝ c) ≠ 0)
include apart hu hc alive

theorem free : Free gs [u ⬝ a, u ⬝ b, u ⬝ c] := by
  have unrelated (α β γ : K) (zero : ∀ χ : Form gs, χ (u ⬝ (α • a + β • b - γ • c)) = 0) : α = 0 ∧ β = 0 :=
    apart α β fun w => by forms [T.kernel hu alive zero w, hc w]
  refine ⟨fun h => ?_, fun h => ?_, fun h => alive (h ψ nofun), trivial⟩
  · obtain ⟨β, γ, zero⟩ := h.combines
    exact one_ne_zero (unrelated 1 (-β) γ fun χ => by forms [zero χ]).1
  · obtain ⟨γ, zero⟩ := h.combines
    exact one_ne_zero (unrelated 0 1 γ fun χ => by forms [zero χ]).2

theorem decompose (v) : ∃ α β : K, Radical φ (v - α • a - β • b) ∧ Depends gs [u ⬝ c] (u ⬝ (v - α • a - β • b)) := by
  obtain ⟨α, β, γ, zero⟩ := (T.flat.spans [a, b, c] (T.free apart hu hc alive) (T.rank_le u) v).combines
  have radical := T.kernel (v := v - α • a - β • b - γ • c) hu alive fun χ => by forms [zero χ]
  exact ⟨α, β, fun w => by forms [radical w, hc w], fun χ => by forms [zero χ]⟩

theorem line (hv : Radical φ v) : Depends gs [u ⬝ c] (u ⬝ v) := by
  obtain ⟨α, β, radical, rest⟩ := T.decompose apart hu hc alive v
  obtain ⟨rfl, rfl⟩ := apart α β fun w => by forms [radical w, hv w]
  exact fun χ => by forms [rest χ]

/-- The radical is u and the socle: an eigenvalue t of v against u lowers the rank of v − t·u. -/
theorem proportional {x y : Vec R} (some : φ (x ⬝ y) ≠ 0) (hv : Radical φ v) : ∃ t : K, Socle gs (v - t • u) := by
  have image (w) := (T.flat.hyperplane (T.free apart hu hc alive) (Nat.le_refl 4) (φ := φ)
    (by simp [hu a, hu b, hu c]) some (hv w)).combines
  obtain ⟨p, q, _, first⟩ := image a
  obtain ⟨p', q', _, second⟩ := image b
  obtain ⟨t, α, β, nz, eigen⟩ := T.closed.eigenvector p q p' q'
  refine ⟨t, T.collapse (a := a) (b := b) (x := u) (y := c) nz (fun w χ => ?_) fun χ => by clear nz; forms [first χ, second χ]⟩
  obtain ⟨γ, δ, radical, -⟩ := T.decompose apart hu hc alive w
  have products := depends_of_minors (U := Radical φ) (u := v - t • u) (fun h k w => by forms [h w, k w])
    (fun hu hc hd _ alive => T.line apart hu hc alive hd) hu hc (fun w => by forms [hu w, hv w]) radical alive
  clear nz eigen
  forms [products χ]
end radical

/-- Three variables are too few. -/
theorem not_three (free : Free gs [g ⬝ a, g ⬝ b, g ⬝ g]) (spans : ∀ v, ∃ α β γ : K, Socle gs (v - α • a - β • b - γ • g)) : False := by
  obtain ⟨α, β, γ, α', β', γ', first, second, zero⟩ := T.flat.zero_product T.closed a b g
  refine first (free.trivial_relation fun χ => ?_)
  suffices χ ((α • a + β • b + γ • g) ⬝ g) = 0 by forms [this]
  generalize α • a + β • b + γ • g = f at zero
  by_cases nz : α' ≠ 0 ∨ β' ≠ 0
  · refine T.collapse (a := a) (b := b) (x := f) (y := g) nz (fun v χ => ?_) (fun χ => by forms [zero χ]) g χ
    obtain ⟨_, _, _, rest⟩ := spans v
    forms [rest f χ]
  · forms [zero χ]

/-- No form of rank at least 2 has a product in its radical. -/
theorem not_apart (hg : Radical φ g) (hc : Radical φ c) (alive : ψ (g ⬝ c) ≠ 0) {x y : Vec R} (some : φ (x ⬝ y) ≠ 0) (a b) :
    ¬Apart φ a b := fun apart => by
  obtain ⟨t, multiple⟩ := T.proportional apart hg hc alive some hc
  refine T.not_three (T.free apart hg hg (ψ := ψ) (by forms [multiple g ψ, alive])) fun v => ?_
  obtain ⟨α, β, radical, -⟩ := T.decompose apart hg hc alive v
  exact ⟨α, β, T.proportional apart hg hc alive some radical⟩

theorem exists_square (alive : ψ (g ⬝ g) ≠ 0) :
    ∃ (φ : Form gs) (y : Vec R), Radical φ g ∧ φ (y ⬝ y) ≠ 0 ∧ ∀ v, φ (y ⬝ v) = 0 → Radical φ v := by
  obtain ⟨φ, _, _, hg, some⟩ := T.flat.exists_form (Nat.lt_succ_of_le (T.rank_le g))
  exact (exists_pivot some (T.not_apart hg hg alive some)).elim fun y h => ⟨φ, y, hg, h⟩

/-- Otherwise there are two forms of rank 1, and their common radical is the socle. -/
theorem squares_vanish (g : Vec R) (χ : Form gs) : χ (g ⬝ g) = 0 := byContradiction fun alive => by
  obtain ⟨φ, y, -, hy, first⟩ := T.exists_square alive
  obtain ⟨ψ, z, radical, hz, second⟩ := T.exists_square hy
  have common {v} (one : Radical φ v) (two : Radical ψ v) : Socle gs v := by
    obtain ⟨as, length, free⟩ := T.flat.exists_basis v
    have := T.flat.length_le (xs := z ⬝ z :: y ⬝ y :: as.map (v ⬝ ·))
      ⟨fun h => hz (h ψ (List.forall_mem_cons.2 ⟨radical y, List.forall_mem_map.2 fun a _ => two a⟩)),
        fun h => hy (h φ (List.forall_mem_map.2 fun a _ => one a)), free⟩
    exact T.socle (by simp at this; omega)
  refine alive (T.socle (Forms.rank_le (xs := [g ⬝ y, g ⬝ z]) fun v χ => ?_) g χ)
  obtain ⟨β, two⟩ : ∃ β : K, ψ (z ⬝ (v - β • z)) = 0 := ⟨ψ (z ⬝ v) * (ψ (z ⬝ z))⁻¹, by forms⟩
  obtain ⟨α, one⟩ : ∃ α : K, φ (y ⬝ (v - β • z - α • y)) = 0 := ⟨φ (y ⬝ (v - β • z)) * (φ (y ⬝ y))⁻¹, by forms⟩
  forms [common (first _ one) (second _ (by forms [two, radical z])) g χ]

/-- An alternating form on m modulo the kernel of g, which has dimension 3, has a radical. -/
theorem absurd : False := by
  obtain ⟨g, _, ψ, alive⟩ := T.flat.exists_product (by omega)
  obtain ⟨φ, a, b, hg, some⟩ := T.flat.exists_form (Nat.lt_succ_of_le (T.rank_le g))
  have square (v) := T.squares_vanish v φ
  have apart : Apart φ a b := fun α β radical => by forms [radical a, radical b, square a, square b, some]
  have unrelated (α β : K) (zero : ∀ χ : Form gs, χ (g ⬝ (α • a + β • b)) = 0) := apart α β (T.kernel hg alive zero)
  have free : Free gs [g ⬝ a, g ⬝ b] := by
    refine ⟨fun h => ?_, fun h => one_ne_zero (unrelated 0 1 fun χ => by forms [h χ]).2, trivial⟩
    obtain ⟨β, zero⟩ := h.combines
    exact one_ne_zero (unrelated 1 (-β) fun χ => by forms [zero χ]).1
  obtain ⟨v, new⟩ := exists_new (gs := gs) (f := g) (xs := [g ⬝ a, g ⬝ b]) (by rw [T.rank_eq alive]; simp)
  obtain ⟨c, new, ca, cb⟩ : ∃ c, ¬Depends gs [g ⬝ a, g ⬝ b] (g ⬝ c) ∧ φ (c ⬝ a) = 0 ∧ φ (c ⬝ b) = 0 :=
    ⟨φ (a ⬝ b) • v - φ (v ⬝ b) • a - φ (v ⬝ a) • b, fun h => new fun χ => by forms [h χ, some],
      by forms [square a], by forms [square b]⟩
  obtain ⟨χ, -, moved⟩ := exists_of_not_depends new
  refine T.not_apart hg (fun w => ?_) moved some a b apart
  obtain ⟨γ, α, β, zero⟩ := (T.flat.spans [c, a, b] ⟨new, free⟩ (T.rank_le g) w).combines
  forms [T.kernel (v := w - γ • c - α • a - β • b) hg alive (fun χ => by forms [zero χ]) c, square c, ca, cb]
end RankThree

/-- A loss has no rank 2 or 4. It has no rank 1 either: modulo that line it is a win, so that some rank there is 3. -/
theorem Flat.odd_four (F : Flat gs n 4) (closed : AlgebraicallyClosed K) (odd : n % 2 = 1) : ¬Lost gs := fun lost => by
  have never (f) : rank gs f ≠ 2 ∧ rank gs f < 4 :=
    byContradiction fun _ => F.wins_of_rank (f := f) odd (by omega) (by have := F.rank_le_squares f; omega) lost
  refine RankThree.absurd ⟨closed, F, fun f => ?_⟩
  suffices rank gs f ≠ 1 by have := never f; omega
  intro one
  obtain ⟨q, legal, after, above⟩ := F.exists_above closed.infinite one
  exact lost.move legal <| (after.odd_three closed.infinite odd).2 fun g => (above g).elim fun h _ => by have := never h; omega

end Chomp.Forms
