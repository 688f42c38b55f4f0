import Chomp.Classes.Counts

/-! Products of elements of the maximal ideal, and the values of forms on them. -/
namespace Chomp.Forms
open Lean.Grind Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] [LocalAlgebra R] {gs xs : List R} {d : Nat}

/-- An element of the maximal ideal. -/
@[ext] structure Vec (R : Type) [CommRing R] [Algebra K R] [LocalAlgebra R] where
  val : R
  small : InIdeal 𝔪 val

namespace Vec
instance : Zero (Vec R) := ⟨⟨0, .zero⟩⟩
instance : Add (Vec R) := ⟨fun u v => ⟨u.val + v.val, u.small.add v.small⟩⟩
instance : Sub (Vec R) := ⟨fun u v => ⟨u.val - v.val, u.small.sub v.small⟩⟩
instance : Mul (Vec R) := ⟨fun u v => ⟨u.val * v.val, v.small.mul _⟩⟩

def scale (c : K) (v : Vec R) : Vec R := ⟨ι c * v.val, v.small.mul _⟩

/-- The product, as an element of R. -/
def mul (u v : Vec R) : R := u.val * v.val
end Vec

scoped infixr:73 (priority := high) " • " => Vec.scale
scoped infixl:70 " ⬝ " => Vec.mul

namespace Vec
variable (u v w : Vec R) (c : K)

theorem val_add : (u + v).val = u.val + v.val := rfl
theorem val_sub : (u - v).val = u.val - v.val := rfl
theorem val_scale : (c • v).val = ι c * v.val := rfl
theorem val_times : (u * v).val = u ⬝ v := rfl

theorem comm : u ⬝ v = v ⬝ u := CommSemiring.mul_comm ..
theorem add_mul : (u + v) ⬝ w = u ⬝ w + v ⬝ w := Semiring.right_distrib ..
theorem sub_mul : (u - v) ⬝ w = u ⬝ w - v ⬝ w := by simp only [mul, val_sub]; grind only
theorem scale_mul : c • u ⬝ w = ι c * (u ⬝ w) := Semiring.mul_assoc ..
theorem mul_add : w ⬝ (u + v) = w ⬝ u + w ⬝ v := Semiring.left_distrib ..
theorem mul_sub : w ⬝ (u - v) = w ⬝ u - w ⬝ v := by simp only [comm w, sub_mul]
theorem mul_scale : w ⬝ c • u = ι c * (w ⬝ u) := by simp only [comm w, scale_mul]
theorem zero_mul : (0 : Vec R) ⬝ u = 0 := Semiring.zero_mul _

theorem times_comm : u * v = v * u := Vec.ext (comm ..)
theorem assoc : (u * v) ⬝ w = u ⬝ (v * w) := Semiring.mul_assoc ..
theorem left_comm : u ⬝ (v * w) = v ⬝ (u * w) := by rw [← assoc, times_comm, assoc]
theorem add_times : (u + v) * w = u * w + v * w := Vec.ext (add_mul ..)
theorem sub_times : (u - v) * w = u * w - v * w := Vec.ext (sub_mul ..)
theorem scale_times : c • u * w = c • (u * w) := Vec.ext (scale_mul ..)
theorem times_add : w * (u + v) = w * u + w * v := Vec.ext (mul_add ..)
theorem times_sub : w * (u - v) = w * u - w * v := Vec.ext (mul_sub ..)
theorem times_scale : w * c • u = c • (w * u) := Vec.ext (mul_scale ..)

theorem first : InIdeal (power 𝔪 1) v.val := by rw [power_one]; exact v.small

theorem multiple : InIdeal (u.val :: gs) (u ⬝ v) := comm v u ▸ InIdeal.head.mul _

@[simp] theorem square : InIdeal (power 𝔪 2) (u ⬝ v) := u.small.times v.first

@[simp] theorem cube : InIdeal (power 𝔪 3) (u ⬝ (v * w)) := u.small.times (v.square w)
end Vec

/-- The form v ↦ φ(f·v), modulo a power of m that it kills. -/
def Form.contract (φ : Form gs) (f : Vec R) (kills : ∀ u, InIdeal (power 𝔪 d) u → φ (f.val * u) = 0) : Form (power 𝔪 d ++ gs) :=
  (φ.times f.val).descend <| List.forall_mem_append.2
    ⟨fun _ mem c => kills _ ((InIdeal.of mem).mul c), fun _ mem c => Form.kills _ _ ((InIdeal.of mem).mul c)⟩

theorem Form.contract_val (φ : Form gs) (f v : Vec R) (kills) : φ.contract (d := d) f kills v.val = φ (f ⬝ v) := rfl

theorem Form.contract_mul (φ : Form gs) (f u v : Vec R) (kills) : φ.contract (d := d) f kills (u ⬝ v) = φ (f ⬝ (u * v)) := rfl

/-- Expands the values of forms by linearity, in the goal and the given facts, and reasons in the field. -/
syntax "forms" ("[" term,* "]")? : tactic
macro_rules
  | `(tactic| forms [$fact]) => `(tactic| (have h := $fact; revert h; forms))
  | `(tactic| forms [$fact, $rest,*]) => `(tactic| (have h := $fact; revert h; forms [$rest,*]))
  | `(tactic| forms) => `(tactic| (
    try simp only [Form.add, Form.sub, Form.smul, Form.combine_apply, Form.lift_apply, Form.contract_val, Form.contract_mul,
      Vec.val_add, Vec.val_sub, Vec.val_scale, Vec.val_times, Vec.add_mul, Vec.sub_mul, Vec.scale_mul, Vec.mul_add, Vec.mul_sub,
      Vec.mul_scale, Vec.add_times, Vec.sub_times, Vec.scale_times, Vec.times_add, Vec.times_sub, Vec.times_scale, Vec.comm,
      Vec.times_comm, Vec.assoc, Vec.left_comm, List.map_cons, List.map_nil, List.cons.injEq, List.forall_mem_cons, List.not_mem_nil,
      false_implies, implies_true, and_true]
    all_goals grind (ematch := 0) only))

/-- A product of d + 1 elements of m. -/
inductive Monomial : Nat → Vec R → Prop
  | one (v : Vec R) : Monomial 0 v
  | mul {d w} (v : Vec R) : Monomial d w → Monomial (d + 1) (v * w)

theorem Monomial.deep {w : Vec R} (h : Monomial d w) : InIdeal (power 𝔪 (d + 1)) w.val := by
  induction h with
  | one v => exact v.first
  | mul v _ ih => exact v.small.times ih

theorem monomial_of_mem {x : R} (mem : x ∈ power 𝔪 (d + 1)) : ∃ w, Monomial d w ∧ w.val = x := by
  induction d generalizing x with
  | zero => exact ⟨⟨x, (InIdeal.of mem).of_power⟩, .one _, rfl⟩
  | succ d ih =>
    obtain ⟨v, small, mem⟩ := List.mem_flatMap.1 mem
    obtain ⟨_, own, rfl⟩ := List.mem_map.1 mem
    obtain ⟨w, monomial, rfl⟩ := ih own
    exact ⟨_, monomial.mul ⟨v, .of small⟩, rfl⟩

theorem monomials_inside (each : ∀ w : Vec R, Monomial d w → InIdeal gs w.val) : Inside (power 𝔪 (d + 1)) gs :=
  fun _ mem => (monomial_of_mem mem).elim fun w h => h.2 ▸ each w h.1

theorem squares_inside (each : ∀ u v : Vec R, InIdeal gs (u ⬝ v)) : Inside (power 𝔪 2) gs :=
  monomials_inside fun | _, .mul u (.one v) => each u v

theorem cubes_inside (each : ∀ u v w : Vec R, InIdeal gs (u ⬝ (v * w))) : Inside (power 𝔪 3) gs :=
  monomials_inside fun | _, .mul u (.mul v (.one w)) => each u v w

end Chomp.Forms
