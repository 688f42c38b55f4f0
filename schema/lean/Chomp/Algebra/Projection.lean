import Chomp.Algebra.Nakayama

/-! The quotient of a ring by an ideal (gs). What holds there holds in the ring modulo (gs). -/
namespace Chomp
open Lean.Grind Classical
variable {K R S : Type} [Field K] [CommRing R] [CommRing S] {m gs J : List R} {φ : R → S}

theorem IsHom.inIdeal (hom : IsHom φ) {x} (mem : InIdeal gs x) : InIdeal (gs.map φ) (φ x) :=
  mem.induction (P := fun x => InIdeal (gs.map φ) (φ x)) (hom.zero ▸ .zero) fun g own c _ rest => by
    rw [hom.add, hom.mul]; exact ((InIdeal.of (List.mem_map_of_mem own)).mul _).add rest

theorem IsHom.power (hom : IsHom φ) (d : Nat) : power (m.map φ) d = (power m d).map φ := by
  induction d with
  | zero => simp [Chomp.power, hom.one]
  | succ d ih => simp [Chomp.power, ih, List.flatMap_map, List.map_flatMap, Function.comp_def, hom.mul]

/-- φ makes S the ring R/(gs). -/
structure Projection (φ : R → S) (gs : List R) : Prop where
  hom : IsHom φ
  onto : ∀ y, ∃ x, φ x = y
  kernel : ∀ x, φ x = 0 ↔ InIdeal gs x

namespace Projection
variable (h : Projection φ gs)
include h

theorem lift {y} (mem : InIdeal (J.map φ) y) : ∃ x, InIdeal J x ∧ φ x = y :=
  mem.induction (P := fun y => ∃ x, InIdeal J x ∧ φ x = y) ⟨0, .zero, h.hom.zero⟩ <|
    List.forall_mem_map.2 fun g own c _ ⟨x, rest, e⟩ => (h.onto c).elim fun c same =>
      ⟨c * g + x, ((InIdeal.of own).mul c).add rest, by rw [h.hom.add, h.hom.mul, same, e]⟩

theorem inIdeal {x} : InIdeal (J.map φ) (φ x) ↔ InIdeal (J ++ gs) x := by
  induction J generalizing x with
  | nil => exact h.kernel x
  | cons g J ih =>
    simp only [List.map_cons, List.cons_append, InIdeal, ← ih, h.hom.sub, h.hom.mul]
    exact ⟨fun ⟨c, mem⟩ => (h.onto c).elim fun d e => ⟨d, e ▸ mem⟩, fun ⟨_, mem⟩ => ⟨_, mem⟩⟩

theorem inside {xs : List R} : Inside (xs.map φ) (J.map φ) ↔ Inside xs (J ++ gs) := by
  simp only [Inside, List.forall_mem_map, h.inIdeal]

theorem generated {n} : Generated (J.map φ) [] n ↔ Generated J gs n := by
  refine ⟨fun ⟨ys, le, own, spans⟩ => ?_, fun ⟨xs, le, own, spans⟩ => ⟨xs.map φ, by simpa,
    List.forall_mem_map.2 fun x mem => h.hom.inIdeal (own x mem), (h.inside.2 spans).subset⟩⟩
  obtain ⟨xs, lifted, rfl⟩ : ∃ xs, Inside xs J ∧ xs.map φ = ys := by
    clear le spans
    induction ys with
    | nil => exact ⟨[], nofun, rfl⟩
    | cons y ys ih =>
      obtain ⟨x, first, rfl⟩ := h.lift (own y (.head _))
      obtain ⟨xs, rest, rfl⟩ := ih fun y mem => own y (.tail _ mem)
      exact ⟨x :: xs, .cons first rest, rfl⟩
  exact ⟨xs, by simpa using le, lifted, h.inside.1 spans.subset⟩
end Projection

namespace Mod
variable {f : R}

theorem projection (f : R) : Projection (mk f) [f] := ⟨hom f, surjective, fun _ => mk_eq_zero.trans InIdeal.single.symm⟩

theorem lift {y} (mem : InIdeal (gs.map (mk f)) y) : ∃ x, InIdeal gs x ∧ mk f x = y := (projection f).lift mem

theorem inIdeal {x} : InIdeal (gs.map (mk f)) (mk f x) ↔ InIdeal (gs ++ [f]) x := (projection f).inIdeal

theorem generated {n} : Generated (J.map (mk f)) [] n ↔ Generated J [f] n := (projection f).generated

theorem noetherian (noetherian : Noetherian R) : Noetherian (Mod f) := fun a => by
  obtain ⟨b, e⟩ := axiomOfChoice fun n => surjective (a n)
  exact (noetherian b).imp fun n mem => by simpa [Function.comp_def, e] using (hom f).inIdeal mem
end Mod

theorem exists_projection [Algebra K R] (gs : List R) :
    ∃ (S : Type) (_ : CommRing S) (_ : Algebra K S) (φ : R → S), IsAlgebraHom φ ∧ Projection φ gs := by
  induction gs with
  | nil =>
    have hom : IsHom (id : R → R) := ⟨rfl, fun _ _ => rfl, fun _ _ => rfl⟩
    exact ⟨R, _, inferInstance, id, ⟨hom, fun _ => rfl⟩, hom, fun y => ⟨y, rfl⟩, fun _ => .rfl⟩
  | cons g gs ih =>
    obtain ⟨S, _, _, φ, algebra, first⟩ := ih
    have second := Mod.projection (φ g)
    have hom : IsHom fun x => Mod.mk (φ g) (φ x) := by
      constructor <;> simp only [first.hom.one, first.hom.add, first.hom.mul, second.hom.one, second.hom.add, second.hom.mul,
        implies_true]
    exact ⟨Mod (φ g), _, inferInstance, _, ⟨hom, fun c => congrArg _ (algebra.scalar c)⟩, hom,
      fun y => (second.onto y).elim fun x e => (first.onto x).imp fun _ same => (congrArg _ same).trans e,
      fun x => (second.kernel _).trans (first.inIdeal (J := [g]))⟩

end Chomp
