import Chomp.Classes.Raise

/-! If mᵈ⁺¹ has two generators, some product q of d elements of m has q·m = mᵈ⁺¹. So has a general one. -/
namespace Chomp.Forms
open Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] [LocalAlgebra R] {gs : List R} {d : Nat} {q : Vec R}

/-- Modulo (gs), q·m = mᵈ. -/
def Clears (gs : List R) (d : Nat) (q : Vec R) : Prop := ∀ φ : Form (power 𝔪 (d + 1) ++ gs), (∀ v, φ (v ⬝ q) = 0) → Vanishes φ d

/-- If φ is a multiple of ψ on w·m for each product w of d + 1 factors, it is one on all products of d + 2 factors. -/
theorem proportional {φ ψ : Form gs}
    (each : ∀ w, Monomial d w → ∀ a b, ψ (a ⬝ w) ≠ 0 → φ (a ⬝ w) = 0 → φ (b ⬝ w) = 0) {a a' w w' : Vec R}
    (first : Monomial d w) (second : Monomial d w') : ψ (a ⬝ w) ≠ 0 → φ (a ⬝ w) = 0 → φ (a' ⬝ w') = 0 := by
  induction d generalizing φ ψ a a' w w' with
  | zero => forms [each w first a a', each a (.one _) w w', each a' (.one _) w w', each (a + a') (.one _) w w']
  | succ d ih =>
    have fixed (c : Vec R) {u u' : Vec R} (first : Monomial (d + 1) u) (second : Monomial (d + 1) u') :
        ψ (c ⬝ u) ≠ 0 → φ (c ⬝ u) = 0 → φ (c ⬝ u') = 0 :=
      match first, second with
      | .mul _ first, .mul _ second => ih (φ := φ.times c.val) (ψ := ψ.times c.val)
        (fun w monomial a b => by simpa only [Vec.left_comm _ c] using! each _ (monomial.mul c) a b) first second
    forms [each w first a a', fixed a first second, fixed a' first second, fixed (a + a') first second]

theorem exists_clearing (thin : count gs (d + 2) ≤ 2) : ∃ q, Monomial d q ∧ Clears gs (d + 2) q := byContradiction fun no => by
  have last : Inside (power 𝔪 (d + 3)) (power 𝔪 (d + 3) ++ gs) := Inside.refl.subset
  have each (φ ψ : Form (K := K) (power 𝔪 (d + 3) ++ gs)) (w : Vec R) (monomial : Monomial d w) (a b) (alive : ψ (a ⬝ w) ≠ 0)
      (zero : φ (a ⬝ w) = 0) : φ (b ⬝ w) = 0 := byContradiction fun new => no ⟨w, monomial, fun χ kills x mem => by
    have free : Free (power 𝔪 (d + 3) ++ gs) [b ⬝ w, a ⬝ w] :=
      ⟨fun h => new (h φ (List.forall_mem_singleton.2 zero)), fun h => alive (h ψ nofun), trivial⟩
    have deep : Inside [b ⬝ w, a ⬝ w] (power 𝔪 (d + 2)) := .cons (monomial.mul b).deep (.cons (monomial.mul a).deep nofun)
    exact depends_of_inIdeal last deep (mem.trans (free.inside last deep (by rwa [count_cut gs _ _]))) χ (by simp [kills])⟩
  have some (q) (monomial : Monomial d q) : ∃ (φ : Form (power 𝔪 (d + 3) ++ gs)) (a w : Vec R),
      (∀ v, φ (v ⬝ q) = 0) ∧ Monomial d w ∧ φ (a ⬝ w) ≠ 0 := byContradiction fun none =>
    no ⟨q, monomial, fun φ kills => .of_monomials last fun
      | _, .mul a h => byContradiction fun alive => none ⟨φ, a, _, kills, h, alive⟩⟩
  obtain ⟨q, any⟩ : ∃ q : Vec R, Monomial d q := d.rec ⟨0, .one _⟩ fun _ ⟨_, h⟩ => ⟨_, h.mul 0⟩
  obtain ⟨ψ, a, w, -, first, alive⟩ := some q any
  obtain ⟨φ, a', w', kills, second, new⟩ := some w first
  exact new (proportional (each φ ψ) first second alive (kills a))

theorem General.clears {q : (Nat → Vec R) → Vec R} (paths : ∀ a b : Nat → Vec R, Path d fun t => q fun i => a i + t • b i) (a)
    (clears : Clears gs (d + 1) (q a)) : General fun a => Clears gs (d + 1) (q a) :=
  .spans Inside.refl.subset (fun a b => .all fun v => .zero ((Path.const v.first).mul (paths a b))) a clears

/-- q is then a move of order d that kills mᵈ⁺¹. Or else both are zero already, and any move of order d will do. -/
theorem Clears.move (clears : Clears gs (d + 1) q) (deep : InIdeal (power 𝔪 d) q.val) (positive : 0 < count gs d) :
    ∃ f, Order gs d f ∧ Inside (q.val :: (power 𝔪 (d + 1) ++ gs)) (f :: gs) := by
  have kills {hs} (inside : Inside gs hs) (multiples : ∀ v, InIdeal (power 𝔪 (d + 2) ++ hs) (v ⬝ q)) : Inside (power 𝔪 (d + 1)) hs :=
    (isLocal hs).nakayama fun w mem => (inIdeal_iff (gs := power 𝔪 (d + 2) ++ hs)).2 fun φ =>
      clears (φ.lift (.append Inside.refl.subset inside.subset)) (fun v => φ.kills _ (multiples v)) w (.of mem)
  by_cases idle : InIdeal (power 𝔪 (d + 1) ++ gs) q.val
  · have zero : Inside (power 𝔪 (d + 1) ++ gs) gs := .append (kills .refl fun v => idle.scale <| List.forall_mem_append.2
      ⟨fun _ mem => (v.small.times (.of mem)).left, fun _ mem => (InIdeal.of mem).right.mul _⟩) .refl
    exact (exists_order positive).imp fun _ order => ⟨order, (Inside.cons (idle.trans zero) zero).subset⟩
  · exact ⟨q.val, ⟨deep, idle⟩,
      .cons .head (.append (kills Inside.refl.subset fun _ => (InIdeal.head.mul _).right) Inside.refl.subset)⟩

theorem exists_clearing_move (thin : count gs (d + 2) ≤ 2) (positive : 0 < count gs (d + 1)) :
    ∃ f, Order gs (d + 1) f ∧ Inside (power 𝔪 (d + 2)) (f :: gs) :=
  ((isLocal gs).exists_clearing ((isLocal gs).exists_onto ((least gs _ 2).1 thin)) (mt count_zero.2 (by omega))).imp
    fun _ h => ⟨⟨h.1, h.2.1⟩, h.2.2⟩

end Chomp.Forms
