import Chomp.Algebra.Nakayama
import Chomp.Game.Noetherian

/-! Pairing. Let θ be a linear map of m to itself with θ² + pθ + q = 0, where X² + pX + q has no root in the residue field.
B answers f with θf, and so keeps the ideal stable under θ.

Modulo the relations (gs) of a presented ring, θ is given by its graph: `θ x y` says that y is an image of x. -/
namespace Chomp
open Lean.Grind Classical
variable {R : Type} [CommRing R] {gs m : List R} {p q x y : R} {θ : R → R → Prop} {images : List (R × R)}

/-- θ maps the ideal (J) to itself. -/
def Stable (θ : R → R → Prop) (J : List R) : Prop := ∀ x y, θ x y → InIdeal J x → InIdeal J y

theorem Local.pairing_of_graph (loc : Local m gs) (noetherian : Noetherian R) (inside : Inside gs m)
    (linear : ∀ {x y u v} c, θ x y → θ u v → θ (x - c * u) (y - c * v)) (stable : Stable θ gs)
    (quadratic : ∀ x, InIdeal m x → ∃ y z, θ x y ∧ InIdeal m y ∧ θ y z ∧ InIdeal gs (z + p * y + q * x))
    (rootless : ∀ r, ¬InIdeal m (r * r + p * r + q)) : Play false gs 0 := by
  refine noetherian.strategy (Kept := fun J => (∀ g ∈ gs, g ∈ J) ∧ Inside J m ∧ Stable θ J) ⟨fun _ => id, inside, stable⟩
    fun J ⟨later, inside, stable⟩ => ⟨fun one => loc.proper (one.trans inside), fun f legal => ?_⟩
  replace loc := loc.mono later
  by_cases small : ¬InIdeal m f
  · exact .inl (.whole (loc.unit f small))
  obtain ⟨g, z, first, mem, second, equation⟩ := quadratic f (not_not.1 small)
  replace equation := equation.subset later
  refine .inr ⟨g, fun ⟨r, illegal⟩ => legal (loc.cancel (rootless r) ?_), fun x own => .tail _ (.tail _ (later x own)),
    .cons mem (.cons (not_not.1 small) inside), fun x y maps ⟨a, b, rest⟩ => ⟨b - a * p, -a * q, ?_⟩⟩
  · exact ((equation.sub (stable _ _ (linear r second first) illegal)).sub (illegal.mul (r + p))).cast (by grind only)
  · exact ((stable _ _ (linear b (linear a maps second) first) rest).add (equation.mul a)).cast (by grind only)

/-- The theorem, for a function θ. Its values outside m play no part. -/
theorem Local.pairing (loc : Local m []) (noetherian : Noetherian R) {θ : R → R} (maps : ∀ x, InIdeal m x → InIdeal m (θ x))
    (linear : ∀ c x y, InIdeal m x → InIdeal m y → θ (x - c * y) = θ x - c * θ y)
    (quadratic : ∀ x, InIdeal m x → θ (θ x) + p * θ x + q * x = 0)
    (rootless : ∀ r, ¬InIdeal m (r * r + p * r + q)) : BWins R := by
  refine Outcome.bWins <| loc.pairing_of_graph (θ := fun x y => InIdeal m x ∧ θ x = y) noetherian nofun
    (fun c ⟨hx, first⟩ ⟨hu, second⟩ => ⟨hx.sub (hu.mul c), first ▸ second ▸ linear c _ _ hx hu⟩) ?_
    (fun x mem => ⟨_, _, ⟨mem, rfl⟩, maps x mem, ⟨maps x mem, rfl⟩, quadratic x mem⟩) rootless
  rintro _ _ ⟨mem, rfl⟩ rfl
  have zero := linear 1 0 0 mem mem
  rw [show (0 : R) - 1 * 0 = 0 by grind only] at zero
  exact zero.trans (by grind only)

/-- `Sends [(x₁, y₁), ..] x y`: x = Σ cⱼ·xⱼ and y = Σ cⱼ·yⱼ, with the same cⱼ. -/
inductive Sends : List (R × R) → R → R → Prop
  | nil : Sends [] 0 0
  | cons {images x y u v} (c : R) : Sends images x y → Sends ((u, v) :: images) (c * u + x) (c * v + y)

/-- Each element is no zero divisor modulo the later ones, like the variables of a polynomial or power series ring. -/
def Regular : List R → Prop
  | [] => True
  | x :: xs => (∀ c, InIdeal xs (c * x) → InIdeal xs c) ∧ Regular xs

namespace Sends

theorem cast {u v : R} (h : Sends images x y) (first : x = u) (second : y = v) : Sends images u v := first ▸ second ▸ h

theorem total (mem : InIdeal (images.map (·.1)) x) : ∃ y, Sends images x y := by
  induction images generalizing x with
  | nil => exact ⟨0, nil.cast mem.symm rfl⟩
  | cons _ _ ih =>
    obtain ⟨c, rest⟩ := mem
    exact (ih rest).elim fun _ h => ⟨_, (h.cons c).cast (by grind only) rfl⟩

theorem zero : Sends images 0 0 := by
  induction images with
  | nil => exact nil
  | cons _ _ ih => exact (ih.cons 0).cast (by grind only) (by grind only)

theorem linear {u v : R} (c : R) (h : Sends images x y) (k : Sends images u v) : Sends images (x - c * u) (y - c * v) := by
  induction h generalizing u v with
  | nil => cases k; exact nil.cast (by grind only) (by grind only)
  | cons a _ ih => cases k with | cons b k => exact ((ih k).cons (a - c * b)).cast (by grind only) (by grind only)

/-- A linear condition holds of all pairs if it holds of the listed ones. -/
theorem induction {P : R → R → Prop} (h : Sends images x y) (zero : P 0 0)
    (step : ∀ i ∈ images, ∀ c x y, P x y → P (c * i.1 + x) (c * i.2 + y)) : P x y := by
  induction h with
  | nil => exact zero
  | cons c _ ih => exact step _ (.head _) c _ _ (ih fun i mem => step i (.tail _ mem))

theorem domain (h : Sends images x y) : InIdeal (images.map (·.1)) x :=
  h.induction (P := fun x _ => InIdeal _ x) .zero fun _ own c _ _ rest => ((InIdeal.of (List.mem_map_of_mem own)).mul c).add rest

/-- The relations among the terms of a regular sequence follow from xᵢ·xⱼ = xⱼ·xᵢ. -/
theorem image_of_zero (regular : Regular (images.map (·.1)))
    (commute : ∀ i ∈ images, ∀ j ∈ images, InIdeal gs (i.1 * j.2 - j.1 * i.2)) (h : Sends images x y) (zero : x = 0) :
    InIdeal gs y := by
  induction images generalizing x y with
  | nil => cases h; exact .zero
  | cons _ images ih =>
    cases h with | @cons _ x y u v c h =>
    obtain ⟨w, k⟩ := total (regular.1 c ((h.domain.mul (-1)).cast (by grind only)))
    have swap := k.induction (P := fun c w => InIdeal gs (c * v - u * w)) (InIdeal.zero.cast (by grind only))
      fun i own a _ _ rest => (((commute i (.tail _ own) _ (.head _)).mul a).add rest).cast (by grind only)
    exact (swap.add (ih regular.2 (fun i hi j hj => commute i (.tail _ hi) j (.tail _ hj)) (h.linear (-u) k)
      (by grind only))).cast (by grind only)
end Sends

/-- The theorem from finite evidence: the images of a regular sequence that generates m, in a ring with the relations (gs). -/
theorem Local.pairing_of_images (loc : Local (images.map (·.1)) gs) (noetherian : Noetherian R)
    (regular : Regular (images.map (·.1)))
    (commute : ∀ i ∈ images, ∀ j ∈ images, InIdeal gs (i.1 * j.2 - j.1 * i.2))
    (relations : ∀ g ∈ gs, ∃ y, Sends images g y ∧ InIdeal gs y)
    (quadratic : ∀ i ∈ images, ∃ z, Sends images i.2 z ∧ InIdeal gs (z + p * i.2 + q * i.1))
    (rootless : ∀ r, ¬InIdeal (images.map (·.1)) (r * r + p * r + q)) : Play false gs 0 := by
  refine loc.pairing_of_graph (θ := Sends images) noetherian (fun g own => (relations g own).elim fun _ h => h.1.domain)
    Sends.linear (fun x y maps mem => ?_) (fun x mem => ?_) rootless
  · obtain ⟨v, other, zero⟩ := mem.induction (P := fun x => ∃ v, Sends images x v ∧ InIdeal gs v) ⟨0, .zero, .zero⟩
      fun g own c _ ⟨_, rest, zero⟩ => (relations g own).elim fun _ h =>
        ⟨_, (rest.linear (-c) h.1).cast (by grind only) rfl, zero.sub (h.2.mul (-c))⟩
    exact (((maps.linear 1 other).image_of_zero regular commute (by grind only)).add zero).cast (by grind only)
  obtain ⟨y, maps⟩ := Sends.total mem
  obtain ⟨z, again, equation⟩ := maps.induction (P := fun x y => ∃ z, Sends images y z ∧ InIdeal gs (z + p * y + q * x))
    ⟨0, .zero, InIdeal.zero.cast (by grind only)⟩ fun i own c _ _ ⟨_, rest, equation⟩ => (quadratic i own).elim fun _ h =>
      ⟨_, (rest.linear (-c) h.1).cast (by grind only) rfl, (equation.add (h.2.mul c)).cast (by grind only)⟩
  exact ⟨y, z, maps, again.domain, again, equation⟩

end Chomp
