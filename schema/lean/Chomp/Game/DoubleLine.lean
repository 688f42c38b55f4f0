import Chomp.Game.Noetherian
import Chomp.Game.Thin

/-! B wins on the double line D[z]/(z²), where D is a principal ideal domain and no field.

Let m = (p, z) be a maximal ideal. After a multiple of z, a power of p leaves R/mᵏ, which is a thin loss.
Any other move leaves a proper product, or a ring with a least non-zero ideal. -/
namespace Chomp
open Lean.Grind Classical
variable {R : Type} [CommRing R] {z p a : R}

/-- The ideal (z) is its own annihilator, and R/(z) is a principal ideal domain and no field. -/
structure DoubleLine (z : R) : Prop where
  annihilator : ∀ y, y * z = 0 ↔ InIdeal [z] y
  domain : ∀ a b, InIdeal [z] (a * b) → ¬InIdeal [z] a → InIdeal [z] b
  principal : ∀ P : R → Prop, P 0 → (∀ c x y, P x → P y → P (c * x + y)) → ∃ g, P g ∧ ∀ x, P x → InIdeal [g, z] x
  noField : ∃ u, ¬InIdeal [z] u ∧ ¬InIdeal [u, z] 1

/-- The ideal (p, z) is maximal, and is not (z). -/
structure Point (z p : R) : Prop where
  nonzero : ¬InIdeal [z] p
  loc : Local [p, z] [p, z]

namespace DoubleLine
variable (h : DoubleLine z)
include h

theorem square : z * z = 0 := (h.annihilator z).2 .head

theorem noetherian : Noetherian R := by
  intro a
  let Near (x) := ∃ n, ∀ k ≥ n, InIdeal ((List.range k).map a) x
  have zero : Near 0 := ⟨0, fun _ _ => .zero⟩
  have closed (c x y) : Near x → Near y → Near (c * x + y) := fun ⟨m, p⟩ ⟨n, q⟩ =>
    ⟨m + n, fun k le => ((p k (by omega)).mul c).add (q k (by omega))⟩
  obtain ⟨g, ⟨m, hg⟩, first⟩ := h.principal Near zero closed
  obtain ⟨w, ⟨n, hw⟩, second⟩ := h.principal (Near <| · * z) (by rwa [Semiring.zero_mul]) fun c x y p q =>
    (show c * (x * z) + y * z = (c * x + y) * z by grind only) ▸ closed c _ _ p q
  have term : Near (a (m + n)) := ⟨m + n + 1, fun k le => .of (List.mem_map_of_mem (List.mem_range.2 le))⟩
  obtain ⟨c, v, (e : _ = _)⟩ := first _ term
  obtain ⟨d, _, (_ : _ = _)⟩ := second v ((show -c * g + a (m + n) = v * z by grind only) ▸ closed _ _ _ ⟨m, hg⟩ term)
  exact ⟨m + n, (((hg _ (by omega)).mul c).add ((hw _ (by omega)).mul d)).cast (by have := h.square; grind only)⟩

theorem unit {gs} (one : InIdeal (z :: gs) 1) : InIdeal gs 1 :=
  one.elim fun c mem => (mem.mul (1 + c * z)).cast (by have := h.square; grind only)

theorem exists_point (nonzero : ¬InIdeal [z] a) (proper : ¬InIdeal [a, z] 1) : ∃ p, Point z p ∧ InIdeal [p, z] a := by
  suffices ∀ gs, ¬InIdeal gs 1 → Inside [a, z] gs → _ from this _ proper .refl
  intro gs
  induction gs using h.noetherian.induct with | step gs ih =>
  refine fun proper inside => byContradiction fun no => ?_
  obtain ⟨p, mem, all⟩ := h.principal (InIdeal gs) .zero fun c _ _ x y => (x.mul c).add y
  have own := all a (inside a (.head _))
  have back : Inside [p, z] gs := .cons mem fun y hy => inside y (.tail _ hy)
  refine no ⟨p, ⟨fun zero => nonzero (own.trans (.cons zero .refl)), mt (·.trans back) proper, fun x outside => ?_⟩, own⟩
  exact (byContradiction fun proper => no (ih x (mt (all x) outside) proper inside.subset) : InIdeal (x :: gs) 1).trans
    (.cons .head fun g mem => (all g (.of mem)).tail)

variable (point : Point z p)
include point

theorem cancel_pow (k : Nat) (mem : InIdeal [z] (p ^ k * a)) : InIdeal [z] a := by
  induction k generalizing a with
  | zero => rwa [Semiring.pow_zero, Semiring.one_mul] at mem
  | succ k ih => exact h.domain p a (ih (by rwa [← Semiring.mul_assoc, ← Semiring.pow_succ])) point.nonzero

theorem valuation (nonzero : ¬InIdeal [z] a) : ∃ (k : Nat) (u w : R), ¬InIdeal [p, z] u ∧ a = p ^ k * u + w * z := by
  refine byContradiction fun no => ?_
  obtain ⟨c, kills⟩ := h.noetherian.krull (gs := [z]) (a := a) (f := p) fun k => by
    induction k with
    | zero => exact ⟨a, InIdeal.zero.cast (by grind only)⟩
    | succ k ih =>
      obtain ⟨u, w, (e : _ = _)⟩ := ih
      rw [Semiring.pow_succ]
      obtain ⟨c, d, (_ : _ = _)⟩ : InIdeal [p, z] u := byContradiction fun unit =>
        no ⟨k, u, w, unit, by generalize p ^ k = q at e; grind only⟩
      generalize p ^ k = q at e
      exact ⟨c, w + q * d, show _ = _ by grind only⟩
  exact nonzero (h.domain _ _ kills fun mem => point.loc.proper ⟨c, mem⟩)

omit point in
theorem power_inside (d : Nat) : Inside (power [p, z] (d + 1)) [p ^ d * p, p ^ d * z] := by
  induction d with
  | zero => rw [power_one, Semiring.pow_zero, Semiring.one_mul, Semiring.one_mul]; exact .refl
  | succ d ih =>
    refine .times fun g hg x hx => ?_
    obtain ⟨a, b, (_ : _ = _)⟩ := InIdeal.of hg
    obtain ⟨c, e, (same : _ = _)⟩ := ih x hx
    rw [Semiring.pow_succ]
    generalize p ^ d = q at same
    exact ⟨a * c, a * e + b * c, show _ = _ by have := h.square; clear ih; grind only⟩

omit h point in
theorem inside_power (d : Nat) : Inside [p ^ d * p, p ^ d * z] (power [p, z] (d + 1)) :=
  .cons ((InIdeal.head.times (InIdeal.head.pow d)).cast (CommSemiring.mul_comm ..)) <|
    .cons ((InIdeal.head.tail.times (InIdeal.head.pow d)).cast (CommSemiring.mul_comm ..)) nofun

/-- No power of m is principal modulo the next. -/
theorem not_principal {gs : List R} {d : Nat} (deep : Inside gs (power [p, z] (d + 2))) :
    ¬Generated (power [p, z] (d + 1)) gs 1 := by
  have free {a b} (mem : InIdeal gs (a * (p ^ d * p) + b * (p ^ d * z))) : InIdeal [p, z] a ∧ InIdeal [p, z] b := by
    obtain ⟨c, e, (same : _ = _)⟩ := (mem.trans deep).trans (h.power_inside (d + 1))
    have cancel {y} := h.cancel_pow point (a := y) d
    rw [Semiring.pow_succ] at same
    clear mem
    generalize p ^ d = q at same cancel
    obtain ⟨w, (first : _ = _)⟩ := h.domain p (a - c * p) (cancel ⟨e * q * p - b * q, show _ = _ by grind only⟩) point.nonzero
    exact ⟨⟨c, w, first⟩, e - w, cancel ((h.annihilator _).1 (by grind only))⟩
  intro principal
  obtain ⟨g, own, spans⟩ : ∃ g, InIdeal (power [p, z] (d + 1)) g ∧ Inside (power [p, z] (d + 1)) (g :: gs) :=
    match principal with
    | ⟨[], _, _, spans⟩ => ⟨0, .zero, fun x mem => (spans x mem).tail⟩
    | ⟨[g], _, own, spans⟩ => ⟨g, own g (.head _), spans⟩
  obtain ⟨c, e, (same : _ = _)⟩ := own.trans (h.power_inside d)
  obtain ⟨a, first⟩ := (inside_power d).trans spans _ (.head _)
  obtain ⟨b, second⟩ := (inside_power d).trans spans _ (.tail _ (.head _))
  generalize p ^ d = q at same first second free
  have first := free (a := 1 - a * c) (b := -a * e) (first.cast (by grind only))
  have second := free (a := -b * c) (b := 1 - b * e) (second.cast (by grind only))
  exact point.loc.proper (((first.1.add (second.2.mul (a * c))).sub (second.1.mul (a * e))).cast (by grind only))

theorem reply_to_multiple (nonzero : ¬InIdeal [z] a) : Play true [a * z] 0 := by
  obtain ⟨k, u, w, unit, rfl⟩ := h.valuation point nonzero
  rw [show (p ^ k * u + w * z) * z = u * (p ^ k * z) by have := h.square; generalize p ^ k = q; grind only]
  refine .move (p ^ k * p) (fun mem => point.nonzero (h.cancel_pow point k (mem.trans (.cons ((InIdeal.head.mul _).mul u) nofun)))) ?_
  have loc : Local [p, z] [p ^ k * p, u * (p ^ k * z)] := ⟨point.loc.proper, fun x outside =>
    Semiring.pow_succ p k ▸ ((h.unit (gs := [p, x]) (point.loc.unit x outside).subset).coprime_pow (k + 1)).subset⟩
  have deep : Inside [p ^ k * p, u * (p ^ k * z)] (power [p, z] (k + 1)) :=
    Inside.trans (.cons .head (.cons (InIdeal.head.tail.mul u) nofun)) (inside_power k)
  have full := (h.power_inside (p := p) k).trans (.cons .head (.cons (loc.cancel unit InIdeal.head.tail) nofun))
  generalize [p ^ k * p, u * (p ^ k * z)] = gs at *
  have two (d) : hilbertAt [p, z] gs (d + 1) ≤ 2 :=
    hilbertAt_le.2 ⟨[p ^ d * p, p ^ d * z], Nat.le_refl 2, inside_power d, fun x mem => (h.power_inside d x mem).left⟩
  have never (d) : hilbertAt [p, z] gs (d + 1) ≠ 1 := fun one => by
    by_cases lt : d < k
    · exact h.not_principal point (deep.trans (.power (by omega))) (hilbertAt_le.1 (Nat.le_of_eq one))
    · exact Nat.zero_ne_one ((hilbertAt_eq_zero.2 ((Inside.power (by omega)).trans full)).symm.trans one)
  have outcome := loc.thin h.noetherian (fun x mem => (deep x mem).of_power) (least_hilbertAt _ _) (two 1)
  rwa [decide_eq_false (not_not_intro ⟨by have := two 0; have := never 0; grind only, fun | d + 1, _ => never d⟩)] at outcome

theorem reply_to_other (nonzero : ¬InIdeal [z] a) (small : InIdeal [p, z] a) : Play true [a] 0 := by
  have square := h.square
  have inside : Inside [a] [p, z] := .cons small nofun
  obtain ⟨k, u, w, unit, same⟩ := h.valuation point nonzero
  by_cases primary : InIdeal [u, z] 1
  · obtain ⟨v, one⟩ := h.unit (gs := [u]) primary.subset
    replace one : _ = _ := one
    obtain _ | k := k
    · exact absurd ((small.sub (InIdeal.head.tail.mul w)).cast (by rw [Semiring.pow_zero] at same; grind only)) unit
    rw [Semiring.pow_succ] at same
    have socle {y} (outside : ¬InIdeal [a, z] y) : InIdeal [y * z, a] (p ^ k * z) := by
      obtain ⟨j, c, e, unit, rfl⟩ := h.valuation point (mt .tail outside)
      obtain ⟨i, rfl⟩ : ∃ i, k = j + i := Nat.exists_eq_add_of_le <| Nat.le_of_not_lt fun lt => by
        obtain ⟨i, rfl⟩ := Nat.exists_eq_add_of_lt lt
        rw [Semiring.pow_succ, Semiring.pow_add] at outside
        generalize p ^ k = q at *; generalize p ^ i = r at *
        exact outside ⟨v * r * c, e - v * r * c * w, show _ = _ by grind only⟩
      obtain ⟨r, s, t, (coprime : _ = _)⟩ := point.loc.unit c unit
      rw [Semiring.pow_add] at same ⊢
      clear outside
      generalize p ^ j = x at *; generalize p ^ i = y at *
      exact ⟨r * y, s * v * z, show _ = _ by grind only⟩
    have cancel {y} := h.cancel_pow point (a := y) k
    generalize p ^ k = q at same socle cancel
    refine h.noetherian.steal (s := q * z) (fun ⟨c, (e : _ = _)⟩ => ?_)
      (fun mem => point.loc.proper (mem.trans (.cons (InIdeal.head.tail.mul q) inside))) fun y legal => ?_
    · obtain ⟨d, (_ : _ = _)⟩ := h.domain a c ⟨q, show _ = _ by grind only⟩ nonzero
      exact point.loc.proper ⟨d * u, cancel ((h.annihilator _).1 (by grind only))⟩
    by_cases outside : InIdeal [a, z] y
    · obtain ⟨c, d, (e : _ = _)⟩ := outside
      exact (socle (y := d) fun ⟨r, _, (_ : _ = _)⟩ => legal ⟨c + r * z, show _ = _ by grind only⟩).trans
        (.cons ⟨1, -c, show _ = _ by grind only⟩ Inside.refl.subset)
    · exact (socle outside).trans (.cons ((InIdeal.head.mul z).cast (CommSemiring.mul_comm ..)) Inside.refl.subset)
  have coprime := (h.unit (gs := [p, u]) (point.loc.unit u unit).subset).coprime_pow k
  have positive : InIdeal [p, z] (p ^ k) := point.loc.cancel unit ((small.sub (InIdeal.head.tail.mul w)).cast (by
    generalize p ^ k = q at same; grind only))
  generalize p ^ k = q at same coprime positive
  obtain ⟨r, s, (one : _ = _)⟩ := (((coprime.coprime_pow 2).subset : InIdeal [u, q ^ 2] 1).coprime_pow 2)
  have multiple : InIdeal [u, z] a := ⟨q, w, show _ = _ by grind only⟩
  exact h.noetherian.product (e := r * u ^ 2) ⟨r * s * (a - 2 * w * z), show _ = _ by grind only⟩
    (fun mem => point.loc.proper (((mem.trans inside).add (positive.mul (s * q))).cast (by grind only)))
    fun mem => primary (((mem.trans (.cons multiple nofun)).add (InIdeal.head.mul (r * u))).cast (by grind only))

omit point in
theorem loses : Outcome R false 0 := by
  obtain ⟨u, nonzero, proper⟩ := h.noField
  refine Play.all (fun one => proper one.subset) (fun f legal => ?_) nofun
  by_cases multiple : InIdeal [z] f
  · obtain ⟨a, rfl⟩ := InIdeal.single.1 multiple
    exact (h.exists_point nonzero proper).elim fun p k => h.reply_to_multiple k.1 (mt (h.annihilator a).2 legal)
  by_cases unit : InIdeal [f, z] 1
  · exact .whole (h.unit unit.subset)
  · exact (h.exists_point multiple unit).elim fun p k => h.reply_to_other k.1 multiple k.2
end DoubleLine

/-- B wins on R = D ⊕ D·z with z² = 0, if D is a principal ideal domain and no field. -/
theorem bWins_double_line {D : Type} [CommRing D] {j : D → R} (hom : IsHom j) (square : z * z = 0)
    (spans : ∀ x, ∃ a b, x = j a + j b * z) (free : ∀ a b, j a + j b * z = 0 → a = 0 ∧ b = 0)
    (domain : ∀ a b : D, a * b = 0 → a = 0 ∨ b = 0)
    (principal : ∀ P : D → Prop, P 0 → (∀ c x y, P x → P y → P (c * x + y)) → ∃ g, P g ∧ ∀ x, P x → InIdeal [g] x)
    (noField : ∃ u : D, u ≠ 0 ∧ ∀ c, c * u ≠ 1) : BWins R := by
  have multiple (a b) : InIdeal [z] (j a + j b * z) ↔ a = 0 := by
    refine ⟨fun ⟨c, (e : _ = _)⟩ => ?_, fun e => ⟨j b, show _ = _ by rw [e, hom.zero]; grind only⟩⟩
    obtain ⟨c, _, rfl⟩ := spans c
    exact (free a (b - c) (by rw [hom.sub]; grind only)).1
  have constant {a} (mem : InIdeal [z] (j a)) : a = 0 := (multiple a 0).1 (mem.cast (by rw [hom.zero]; grind only))
  refine (DoubleLine.loses (z := z) ⟨fun y => ⟨fun e => ?_, fun ⟨_, (_ : _ = _)⟩ => by grind only⟩, fun x y mem => ?_,
    fun P zero closed => ?_, noField.elim fun u h => ⟨j u, mt constant h.1, fun ⟨c, mem⟩ => ?_⟩⟩).bWins
  · obtain ⟨a, b, rfl⟩ := spans y
    exact (multiple a b).2 (free 0 a (by rw [hom.zero]; grind only)).2
  · obtain ⟨a, b, rfl⟩ := spans x
    obtain ⟨c, d, rfl⟩ := spans y
    rw [multiple, multiple]
    exact (domain a c ((multiple _ (a * d + b * c)).1 (mem.cast (by simp only [hom.add, hom.mul]; grind only)))).resolve_left
  · obtain ⟨g, ⟨w, own⟩, all⟩ := principal (fun a => ∃ w, P (j a + w * z))
      ⟨0, by rwa [hom.zero, Semiring.zero_mul, Semiring.add_zero]⟩ fun c x y ⟨v, p⟩ ⟨w, q⟩ => ⟨j c * v + w,
        (show j c * (j x + v * z) + (j y + w * z) = j (c * x + y) + (j c * v + w) * z by
          rw [hom.add, hom.mul]; grind only) ▸ closed _ _ _ p q⟩
    refine ⟨_, own, fun x mem => ?_⟩
    obtain ⟨a, b, rfl⟩ := spans x
    obtain ⟨c, rfl⟩ := InIdeal.single.1 (all a ⟨_, mem⟩)
    exact ⟨j c, j b - j c * w, show _ = _ by rw [hom.mul]; grind only⟩
  · obtain ⟨a, b, rfl⟩ := spans c
    have := (multiple (1 - a * u) (-(b * u))).1 (mem.cast (by simp only [hom.sub, hom.neg, hom.mul, hom.one]; grind only))
    exact h.2 a (by grind only)

end Chomp
