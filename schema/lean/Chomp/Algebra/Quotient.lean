import Chomp.Algebra.Span

/-! Finitely generated ideals, and the quotient by one element. -/
namespace Chomp
open Lean.Grind
variable {K R : Type} [Field K] [CommRing R]

namespace InIdeal
variable {gs : List R} {x y : R}

theorem cast (h : InIdeal gs x) (e : x = y) : InIdeal gs y := e ▸ h

theorem zero : InIdeal gs 0 := by
  induction gs with
  | nil => rfl
  | cons g gs ih => exact ⟨0, ih.cast (by grind)⟩

theorem add (h : InIdeal gs x) (k : InIdeal gs y) : InIdeal gs (x + y) := by
  induction gs generalizing x y with
  | nil => simp only [InIdeal] at *; grind
  | cons g gs ih =>
    obtain ⟨c, h⟩ := h
    obtain ⟨d, k⟩ := k
    exact ⟨c + d, (ih h k).cast (by grind)⟩

theorem mul (h : InIdeal gs x) (a : R) : InIdeal gs (a * x) := by
  induction gs generalizing x with
  | nil => simp only [InIdeal] at *; grind
  | cons g gs ih =>
    obtain ⟨c, h⟩ := h
    exact ⟨a * c, (ih h).cast (by grind)⟩

theorem single {f : R} : InIdeal [f] x ↔ ∃ c, x = c * f :=
  exists_congr fun c => by simp only [InIdeal]; grind
end InIdeal

/-- The ring R/(f). -/
def Mod (f : R) : Type := Quot fun x y : R => ∃ c, x = y + c * f

namespace Mod
variable {f : R}

def mk (f x : R) : Mod f := Quot.mk _ x

theorem mk_eq {x y : R} : mk f x = mk f y ↔ ∃ c, x = y + c * f := by
  refine ⟨fun h => ?_, fun h => Quot.sound h⟩
  let near : Mod f → Prop := Quot.lift (fun x => ∃ c, x = y + c * f) fun a b ⟨d, e⟩ =>
    propext ⟨fun ⟨c, _⟩ => ⟨c - d, by grind⟩, fun ⟨c, _⟩ => ⟨c + d, by grind⟩⟩
  exact (h ▸ ⟨0, by grind⟩ : near (mk f x))

theorem surjective (a : Mod f) : ∃ x, mk f x = a := Quot.exists_rep a

private noncomputable def out (a : Mod f) : R := (surjective a).choose

private theorem out_mk (x : R) : ∃ c, out (mk f x) = x + c * f :=
  mk_eq.1 (surjective (mk f x)).choose_spec

private noncomputable def add (a b : Mod f) := mk f (out a + out b)
private noncomputable def mul (a b : Mod f) := mk f (out a * out b)

private theorem add_mk (x y : R) : add (mk f x) (mk f y) = mk f (x + y) := by
  obtain ⟨c, _⟩ := out_mk (f := f) x
  obtain ⟨d, _⟩ := out_mk (f := f) y
  exact mk_eq.2 ⟨c + d, by grind⟩

private theorem mul_mk (x y : R) : mul (mk f x) (mk f y) = mk f (x * y) := by
  obtain ⟨c, _⟩ := out_mk (f := f) x
  obtain ⟨d, _⟩ := out_mk (f := f) y
  exact mk_eq.2 ⟨c * y + d * x + c * d * f, by grind⟩

private theorem all {P : Mod f → Prop} : (∀ a, P a) ↔ ∀ x, P (mk f x) :=
  ⟨fun h _ => h _, fun h a => (surjective a).elim fun x e => e ▸ h x⟩
end Mod

/-- The ring axioms in their shortest form. -/
structure RingLaws (A : Type) where
  add : A → A → A
  mul : A → A → A
  int : Int → A
  add_zero : ∀ a, add a (int 0) = a
  add_comm : ∀ a b, add a b = add b a
  add_assoc : ∀ a b c, add (add a b) c = add a (add b c)
  mul_one : ∀ a, mul a (int 1) = a
  mul_comm : ∀ a b, mul a b = mul b a
  mul_assoc : ∀ a b c, mul (mul a b) c = mul a (mul b c)
  distrib : ∀ a b c, mul a (add b c) = add (mul a b) (mul a c)
  zero_mul : ∀ a, mul (int 0) a = int 0
  int_add : ∀ i j, int (i + j) = add (int i) (int j)
  int_neg : ∀ i, int (-i) = mul (int (-1)) (int i)

@[instance_reducible] def RingLaws.ring {A : Type} (L : RingLaws A) : CommRing A where
  add := L.add
  mul := L.mul
  neg := L.mul (L.int (-1))
  sub a b := L.add a (L.mul (L.int (-1)) b)
  natCast := ⟨fun n => L.int n⟩
  intCast := ⟨L.int⟩
  ofNat n := ⟨L.int n⟩
  nsmul := ⟨fun n => L.mul (L.int n)⟩
  zsmul := ⟨fun n => L.mul (L.int n)⟩
  npow := ⟨fun a n => Nat.repeat (L.mul · a) n (L.int 1)⟩
  add_zero := L.add_zero
  add_comm := L.add_comm
  add_assoc := L.add_assoc
  mul_assoc := L.mul_assoc
  mul_one := L.mul_one
  mul_comm := L.mul_comm
  one_mul a := (L.mul_comm ..).trans (L.mul_one a)
  left_distrib := L.distrib
  right_distrib a b c := by
    show L.mul (L.add a b) c = L.add (L.mul a c) (L.mul b c)
    rw [L.mul_comm, L.distrib, L.mul_comm c, L.mul_comm c]
  zero_mul := L.zero_mul
  mul_zero a := (L.mul_comm ..).trans (L.zero_mul a)
  pow_zero _ := rfl
  pow_succ _ _ := rfl
  ofNat_succ n := L.int_add n 1
  neg_add_cancel a := by
    show L.add (L.mul (L.int (-1)) a) a = L.int 0
    have := L.distrib a (L.int (-1)) (L.int 1)
    rw [L.mul_one, ← L.int_add, L.mul_comm a, L.mul_comm a] at this
    exact this.symm.trans (L.zero_mul a)
  sub_eq_add_neg _ _ := rfl
  neg_zsmul i a := (congrArg (L.mul · a) (L.int_neg i)).trans (L.mul_assoc ..)
  intCast_neg := L.int_neg

attribute [local instance] Ring.intCast

namespace Mod
variable {f : R}

noncomputable instance : CommRing (Mod f) := RingLaws.ring <| by
  refine ⟨add, mul, fun i => mk f i, ?_, ?_, ?_, ?_, ?_, ?_, ?_, ?_, ?_, ?_⟩ <;>
    simp only [all, add_mk, mul_mk, Ring.intCast_zero, Ring.intCast_one, Ring.intCast_add,
      Ring.intCast_neg] <;> intros <;> congr 1 <;> grind

theorem hom (f : R) : IsHom (mk f) :=
  ⟨congrArg (mk f) Ring.intCast_one.symm, fun a b => (add_mk a b).symm, fun a b => (mul_mk a b).symm⟩

theorem mk_eq_zero {x : R} : mk f x = 0 ↔ ∃ c, x = c * f := by
  rw [← (hom f).zero, mk_eq]; exact exists_congr (by grind)

theorem mk_self : mk f f = 0 := mk_eq_zero.2 ⟨1, by grind⟩

noncomputable instance [Algebra K R] : Algebra K (Mod f) where
  ι c := mk f (ι c)
  ι_one := by simp [(hom f).one]
  ι_add := by simp [(hom f).add]
  ι_mul := by simp [(hom f).mul]

theorem algebraHom [Algebra K R] (f : R) : IsAlgebraHom (mk f) := ⟨hom f, fun _ => rfl⟩
end Mod

end Chomp
