import Statement

/-! Finite sums, and homomorphisms of rings. -/
namespace Chomp
open Lean.Grind
variable {α β K R S : Type} [Field K] [CommRing R] [CommRing S]

@[simp] theorem sum_nil (f : α → R) : sum [] f = 0 := rfl
@[simp] theorem sum_cons (i : α) (l) (f : α → R) : sum (i :: l) f = f i + sum l f := rfl

theorem sum_congr {l : List α} {f g : α → R} (h : ∀ i ∈ l, f i = g i) : sum l f = sum l g := by
  induction l <;> simp_all

theorem sum_zero {l : List α} {f : α → R} (h : ∀ i ∈ l, f i = 0) : sum l f = 0 := by
  induction l <;> simp_all [Semiring.add_zero]

theorem sum_add (l : List α) (f g : α → R) : sum l (fun i => f i + g i) = sum l f + sum l g := by
  induction l <;> simp <;> grind

theorem sum_sub (l : List α) (f g : α → R) : sum l (fun i => f i - g i) = sum l f - sum l g := by
  induction l <;> simp <;> grind

theorem mul_sum (l : List α) (a : R) (f : α → R) : a * sum l f = sum l fun i => a * f i := by
  induction l <;> simp <;> grind

theorem sum_mul (l : List α) (a : R) (f : α → R) : sum l f * a = sum l fun i => f i * a := by
  induction l <;> simp <;> grind

theorem sum_append (l m : List α) (f : α → R) : sum (l ++ m) f = sum l f + sum m f := by
  induction l <;> simp <;> grind

theorem sum_map (l : List α) (g : α → β) (f : β → R) : sum (l.map g) f = sum l fun i => f (g i) := by
  induction l <;> simp_all

theorem sum_comm (l : List α) (m : List β) (f : α → β → R) :
    (sum l fun i => sum m fun j => f i j) = sum m fun j => sum l fun i => f i j := by
  induction l with
  | nil => exact (sum_zero fun _ _ => rfl).symm
  | cons i l ih => simp [ih, sum_add]

theorem sum_filter (l : List α) (p : α → Bool) (f : α → R) :
    sum (l.filter p) f = sum l fun i => if p i then f i else 0 := by
  induction l with
  | nil => rfl
  | cons i l ih => by_cases h : p i <;> simp [h, ih]; grind

theorem sum_perm {l m : List α} (h : l.Perm m) (f : α → R) : sum l f = sum m f := by
  induction h <;> (try simp only [sum_cons]) <;> grind

theorem sum_single {l : List α} {f : α → R} {i : α} (hl : l.Nodup) (hi : i ∈ l)
    (h : ∀ j ∈ l, j ≠ i → f j = 0) : sum l f = f i := by
  induction l with
  | nil => simp at hi
  | cons a l ih =>
    by_cases e : a = i
    · rw [sum_cons, sum_zero (l := l) (by grind)]; grind
    · rw [sum_cons, ih (by grind) (by grind) (by grind), h a (by simp) e]; grind

theorem sum_erase [BEq α] [LawfulBEq α] {l : List α} {i : α} (hi : i ∈ l) (f : α → R) :
    sum l f = f i + sum (l.erase i) f := sum_perm (List.perm_cons_erase hi) f

theorem sum_range_succ (n : Nat) (f : Nat → R) :
    sum (List.range (n + 1)) f = sum (List.range n) f + f n := by
  simp [List.range_succ, sum_append, Semiring.add_zero]

theorem sum_range_succ' (n : Nat) (f : Nat → R) :
    sum (List.range (n + 1)) f = f 0 + sum (List.range n) fun i => f (i + 1) := by
  simp [List.range_succ_eq_map, sum_map]

namespace IsHom
variable {φ : R → S} (h : IsHom φ)
include h

theorem zero : φ 0 = 0 := by
  have := h.add 0 0
  rw [Semiring.add_zero] at this; grind

theorem sub (a b : R) : φ (a - b) = φ a - φ b := by
  have := h.add (a - b) b
  rw [show a - b + b = a by grind] at this; grind

theorem neg (a : R) : φ (-a) = -φ a := by
  rw [show -a = 0 - a by grind, h.sub, h.zero]; grind

theorem pow (a : R) (n : Nat) : φ (a ^ n) = φ a ^ n := by
  induction n <;> simp [Semiring.pow_zero, Semiring.pow_succ, h.one, h.mul, *]

theorem sum (l : List α) (f : α → R) : φ (sum l f) = sum l fun i => φ (f i) := by
  induction l <;> simp [h.zero, h.add, *]
end IsHom

variable [Algebra K R]

theorem ι_hom : IsHom (ι : K → R) := ⟨Algebra.ι_one, Algebra.ι_add, Algebra.ι_mul⟩
@[simp] theorem ι_one : (ι (1 : K) : R) = 1 := ι_hom.one
@[simp] theorem ι_zero : (ι (0 : K) : R) = 0 := ι_hom.zero
@[simp] theorem ι_add (a b : K) : (ι (a + b) : R) = ι a + ι b := ι_hom.add a b
@[simp] theorem ι_mul (a b : K) : (ι (a * b) : R) = ι a * ι b := ι_hom.mul a b
@[simp] theorem ι_sub (a b : K) : (ι (a - b) : R) = ι a - ι b := ι_hom.sub a b
@[simp] theorem ι_neg (a : K) : (ι (-a) : R) = -ι a := ι_hom.neg a
@[simp] theorem ι_pow (a : K) (n : Nat) : (ι (a ^ n) : R) = ι a ^ n := ι_hom.pow a n

theorem ι_inv {a : K} (h : a ≠ 0) : (ι a⁻¹ : R) * ι a = 1 := by
  rw [← ι_mul, Field.inv_mul_cancel h, ι_one]

theorem ι_cancel {a : K} (h : a ≠ 0) {x : R} (e : ι a * x = 0) : x = 0 := by
  have := ι_inv (R := R) h
  grind

theorem mul_ne_zero {a b : K} (ha : a ≠ 0) (hb : b ≠ 0) : a * b ≠ 0 :=
  fun h => (Field.of_mul_eq_zero h).elim ha hb

theorem one_ne_zero : (1 : K) ≠ 0 := fun h => Field.zero_ne_one h.symm

theorem inv_ne_zero {a : K} (h : a ≠ 0) : a⁻¹ ≠ 0 := fun e => h (Field.inv_eq_zero_iff.1 e)

theorem pow_ne_zero {a : K} (h : a ≠ 0) (n : Nat) : a ^ n ≠ 0 :=
  fun e => h (Field.of_pow_eq_zero a n e)

end Chomp
