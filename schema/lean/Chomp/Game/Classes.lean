import Chomp.Algebra.Ranks
import Chomp.Game.Noetherian
import Chomp.Game.Thin

/-! Theorems that decide a class of local algebras from its Hilbert function. -/
namespace Chomp
open Lean.Grind Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] {m : List R} {h : List Nat} {d : Nat}

/-- The thin-ring theorem, for an algebra of finite rank. -/
theorem HasHilbert.thin (hilbert : HasHilbert R h) (one : h.getD 0 0 = 1) (thin : h.getD 2 0 ≤ 2) :
    Outcome R (h.getD 1 0 % 2 = 1 ∨ 1 ∈ h.drop 2) 0 := by
  obtain ⟨m, M⟩ := hilbert.maximal one
  have later : 1 ∈ h.drop 2 ↔ ∃ i, h.getD (2 + i) 0 = 1 := by
    simp only [List.mem_iff_getElem?, List.getElem?_drop, List.getD_eq_getElem?_getD]
    exact exists_congr fun i => by cases h[2 + i]? <;> simp
  refine cast (congrArg (Outcome R · 0) (decide_eq_decide.2 ?_)) (M.loc.thin_outcome M.noetherian M.hilbert thin)
  rw [later]
  exact ⟨fun no => or_iff_not_imp_left.2 fun even => byContradiction fun never =>
      no ⟨by omega, fun d le e => never ⟨d - 2, by rwa [Nat.add_sub_cancel' le]⟩⟩,
    fun wins ⟨even, never⟩ => wins.elim (by omega) fun ⟨i, e⟩ => never _ (by omega) e⟩

theorem Noetherian.winning_move (noetherian : Noetherian R) (nontrivial : (1 : R) ≠ 0) (wins : Outcome R true 0) :
    ∃ f : R, f ≠ 0 ∧ Outcome (Mod f) false 0 := by
  cases wins with
  | whole one => exact absurd one nontrivial
  | take _ lt => omega
  | move f legal lost =>
    exact ⟨f, legal, ((Mod.noetherian noetherian).determined [] 0).resolve_left fun wins => lost.exclusive (Outcome.played wins)⟩

/-- If A wins on a member of the class h, some move leaves a loss in one of the classes `moves`. -/
def Reach (K : Type) [Field K] (h : List Nat) (moves : List (List Nat)) : Prop :=
  ∀ (R : Type) [CommRing R] [Algebra K R], HasHilbert R h → Outcome R true 0 →
    ∃ f : R, f ≠ 0 ∧ Outcome (Mod f) false 0 ∧ ∃ k ∈ moves, k.getD 0 0 = 1 ∧ HasHilbert (Mod f) k

theorem Reach.loses (reach : Reach K h []) (hilbert : HasHilbert R h) (one : h.getD 0 0 = 1) : Outcome R false 0 :=
  (hilbert.maximal one).elim fun _ M => (M.noetherian.determined [] 0).resolve_left fun wins => by
    simpa using reach R hilbert wins

theorem Maximal.winning_move (M : Maximal m h) (wins : Outcome R true 0) :
    ∃ f d, f ≠ 0 ∧ Outcome (Mod f) false 0 ∧ InIdeal (power m (d + 1)) f ∧ ¬InIdeal (power m (d + 2)) f := by
  obtain ⟨f, legal, lost⟩ := M.noetherian.winning_move (fun z => M.loc.proper (InIdeal.zero.cast z.symm)) wins
  match M.order legal with
  | ⟨0, _, unit⟩ => exact absurd (.whole (M.loc.unit f (by simpa using unit))) lost.played.exclusive
  | ⟨d + 1, order⟩ => exact ⟨f, d, legal, lost, order⟩

/-- Some s of order d + 1 has s·m = mᵈ⁺². It wins, or a winning reply kills mᵈ, and could have been played first. -/
theorem Reach.steal {moves} (reach : Reach K (lowered h (d + 1)) moves) (short : ∀ k ∈ moves, k.length ≤ d)
    (hilbert : HasHilbert R h) (one : h.getD 0 0 = 1) (positive : 0 < h.getD (d + 1) 0) (thin : h.getD (d + 2) 0 ≤ 2) :
    Outcome R true 0 := by
  obtain ⟨m, M⟩ := hilbert.maximal one
  obtain ⟨s, legal, deep, after⟩ := M.exists_lowered (M.loc.exists_onto ((M.hilbert _ 2).1 thin)) positive
  refine ((Mod.noetherian (f := s) M.noetherian).determined [] 0).elim (fun wins => ?_) (.move legal)
  obtain ⟨g, -, lost, k, listed, one, left⟩ := reach _ after wins
  obtain ⟨f, rfl⟩ := Mod.surjective g
  obtain ⟨n, N⟩ := left.maximal one
  let φ (x) := Mod.mk (Mod.mk s f) (Mod.mk s x)
  have hom : IsHom φ := by constructor <;> simp only [φ, (Mod.hom _).one, (Mod.hom _).add, (Mod.hom _).mul, implies_true]
  have small (x) (mem : x ∈ m) : InIdeal n (φ x) := byContradiction fun unit => by
    have zero : x ^ h.length = 0 := ((InIdeal.of mem).pow _).trans (M.nilpotent (Nat.le_refl _))
    have one := (N.loc.unit _ unit).coprime_pow h.length
    rw [← hom.pow, zero, hom.zero] at one
    exact N.loc.proper (one.trans (.cons .zero nofun))
  have powers (e) : ∀ x ∈ power m e, InIdeal (power n e) (φ x) := by
    induction e with
    | zero => exact fun _ _ => .power_zero _
    | succ e ih =>
      exact List.forall_mem_flatMap.2 fun x hx => List.forall_mem_map.2 fun y hy => hom.mul .. ▸ (small x hx).times (ih y hy)
  have kernel (x) : InIdeal [f, s] x ↔ InIdeal [Mod.mk s f] (Mod.mk s x) := (Mod.inIdeal (gs := [f])).symm
  have killed : Inside (power m d) [f] := M.loc.mono.nakayama fun x mem =>
    ((kernel x).2 (InIdeal.single.2 (Mod.mk_eq_zero.1 ((powers d x mem).trans (N.nilpotent (short k listed)))))).trans
      (.cons InIdeal.head.right (.cons deep.left nofun))
  have multiple := (deep.trans (.power (Nat.le_succ d))).trans killed
  exact Play.move f (fun z => legal (multiple.trans (.cons z nofun))) <|
    (lost.played.pullback (Mod.hom s) Mod.surjective kernel).congr
      (Inside.same Inside.refl.subset (.cons .head (.cons multiple nofun)))

end Chomp
