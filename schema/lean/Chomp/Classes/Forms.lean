import Chomp.Algebra.Duality

/-! Linear algebra modulo an ideal, by way of the linear forms that vanish on it.
A question about spans so becomes one about equations in the field. -/
namespace Chomp.Forms
open Lean.Grind Classical
variable {α K R : Type} [Field K] [CommRing R] [Algebra K R] {gs hs xs ys : List R} {x y : R}

/-- A linear form on R/(gs). -/
structure Form (gs : List R) where
  apply : R → K
  linear : LinearForm apply
  kills : ∀ x, InIdeal gs x → apply x = 0

attribute [coe] Form.apply
instance : CoeFun (Form gs) fun _ => R → K := ⟨Form.apply⟩

namespace Form
variable (φ ψ : Form gs)

theorem add (x y : R) : φ (x + y) = φ x + φ y := φ.linear.add x y

theorem smul (c : K) (x : R) : φ (ι c * x) = c * φ x := φ.linear.smul c x

theorem sub (x y : R) : φ (x - y) = φ x - φ y := by
  have := φ.add (x - y) y
  rw [show x - y + y = x by grind only] at this
  grind only

def zero : Form gs := ⟨fun _ => 0, ⟨by grind only, by grind only⟩, fun _ _ => rfl⟩

/-- a·φ + b·ψ. -/
def combine (a : K) (φ : Form gs) (b : K) (ψ : Form gs) : Form gs :=
  ⟨fun x => a * φ x + b * ψ x, ⟨fun _ _ => by rw [φ.add, ψ.add]; grind only, fun _ _ => by rw [φ.smul, ψ.smul]; grind only⟩,
    fun x mem => by rw [φ.kills x mem, ψ.kills x mem]; grind only⟩

theorem combine_apply (a b : K) (x : R) : combine a φ b ψ x = a * φ x + b * ψ x := rfl

/-- The same form, modulo a smaller ideal. -/
def lift (φ : Form hs) (inside : Inside gs hs) : Form gs := ⟨φ, φ.linear, fun x mem => φ.kills x (mem.trans inside)⟩

theorem lift_apply (φ : Form hs) (inside : Inside gs hs) (x : R) : φ.lift inside x = φ x := rfl

/-- The form x ↦ φ(w·x). -/
def times (w : R) : Form gs := ⟨fun x => φ (w * x), φ.linear.times w, fun _ mem => φ.kills _ (mem.mul w)⟩

/-- The same form, modulo an ideal whose generators it kills with all their multiples. -/
def descend (multiples : ∀ x ∈ hs, ∀ c, φ (c * x) = 0) : Form hs :=
  ⟨φ, φ.linear, fun _ mem => mem.induction (P := (φ · = 0)) φ.linear.zero fun g own c _ rest => by
    rw [φ.add, multiples g own, rest, Semiring.add_zero]⟩
end Form

/-- The ideal grows, by one spanning element at a time, to a hyperplane that misses x. -/
theorem exists_separating {b : α → R} {l : List α} (spans : ∀ x, Span b (· ∈ l) x) (outside : ¬InIdeal gs x) :
    ∃ φ : Form gs, φ x ≠ 0 := by
  obtain ⟨P, own, misses, near⟩ : ∃ P : R → Prop, (∀ y, InIdeal gs y → P y) ∧ ¬Span id P x ∧
      ∀ i ∈ l, ∃ c : K, Span id P (b i - ι c * x) := by
    clear spans
    induction l with
    | nil => exact ⟨InIdeal gs, fun _ h => h, fun s => outside (s.inIdeal fun _ h => h), nofun⟩
    | cons i l ih =>
      obtain ⟨P, own, misses, near⟩ := ih
      by_cases hit : Span id (fun y => P y ∨ y = b i) x
      · obtain ⟨c, rest⟩ := hit.split (b i)
        replace rest : Span id P (x - ι c * b i) := rest.mono fun _ h => h.1.resolve_right h.2
        have inverse := ι_inv (R := R) (a := c) fun z => misses (rest.cast (by rw [z, ι_zero]; grind only))
        exact ⟨P, own, misses, List.forall_mem_cons.2 ⟨⟨c⁻¹, (Span.zero.sub (rest.smul c⁻¹)).cast (by grind only)⟩, near⟩⟩
      · exact ⟨_, fun y h => .inl (own y h), hit, List.forall_mem_cons.2
          ⟨⟨0, (Span.of (b := id) (.inr rfl)).cast (by rw [ι_zero, id]; grind only)⟩,
            fun j mem => (near j mem).imp fun _ s => s.mono fun _ => .inl⟩⟩
  have all (y) : ∃ c : K, Span id P (y - ι c * x) := by
    induction spans y with
    | zero => exact ⟨0, Span.zero.cast (by rw [ι_zero]; grind only)⟩
    | of mem => exact near _ mem
    | add _ _ p q => exact p.elim fun c p => q.elim fun d q => ⟨c + d, (p.add q).cast (by rw [ι_add]; grind only)⟩
    | smul a _ p => exact p.elim fun c p => ⟨a * c, (p.smul a).cast (by rw [ι_mul]; grind only)⟩
  obtain ⟨φ, all⟩ := axiomOfChoice all
  have value {y} (c : K) (s : Span id P (y - ι c * x)) : φ y = c := byContradiction fun ne =>
    misses (.unsmul (c := φ y - c) (by grind only) ((s.sub (all y)).cast (by rw [ι_sub]; grind only)))
  refine ⟨⟨φ, ⟨fun y z => value _ (((all y).add (all z)).cast (by rw [ι_add]; grind only)),
    fun c y => value _ (((all y).smul c).cast (by rw [ι_mul]; grind only))⟩,
    fun y mem => value _ ((Span.of (b := id) (own y mem)).cast (by rw [ι_zero, id]; grind only))⟩, ?_⟩
  exact fun z => one_ne_zero ((value 1 (Span.zero.cast (by rw [ι_one]; grind only))).symm.trans z)

/-- Modulo (gs), x depends linearly on the xs. -/
def Depends (gs xs : List R) (x : R) : Prop := ∀ φ : Form gs, (∀ y ∈ xs, φ y = 0) → φ x = 0

/-- The same, with the coefficients named. -/
def Combines (gs : List R) : List R → R → Prop
  | [], x => ∀ φ : Form gs, φ x = 0
  | y :: ys, x => ∃ c : K, Combines gs ys (x - ι c * y)

/-- Modulo (gs), the elements are linearly independent. -/
def Free (gs : List R) : List R → Prop
  | [] => True
  | x :: xs => ¬Depends gs xs x ∧ Free gs xs

theorem exists_of_not_depends (new : ¬Depends gs xs x) : ∃ φ : Form gs, (∀ y ∈ xs, φ y = 0) ∧ φ x ≠ 0 :=
  byContradiction fun no => new fun φ kills => byContradiction fun alive => no ⟨φ, kills, alive⟩

namespace Depends

theorem of (mem : x ∈ xs) : Depends gs xs x := fun _ kills => kills x mem

theorem trans (h : Depends gs xs x) (each : ∀ y ∈ xs, Depends gs ys y) : Depends gs ys x :=
  fun φ kills => h φ fun y mem => each y mem φ kills

theorem mono (h : Depends gs xs x) (inside : Inside gs hs) : Depends hs xs x := fun φ => h (φ.lift inside)

theorem combines (h : Depends gs xs x) : Combines gs xs x := by
  induction xs generalizing x with
  | nil => exact fun φ => h φ nofun
  | cons y ys ih =>
    by_cases idle : Depends gs ys y
    · refine ⟨0, ih fun φ kills => ?_⟩
      rw [φ.sub, φ.smul, h φ (List.forall_mem_cons.2 ⟨idle φ kills, kills⟩)]
      grind only
    obtain ⟨ψ, others, alive⟩ := exists_of_not_depends idle
    refine ⟨ψ x * (ψ y)⁻¹, ih fun φ kills => ?_⟩
    have := h (.combine (ψ y) φ (-φ y) ψ) <| List.forall_mem_cons.2
      ⟨by rw [Form.combine_apply]; grind only, fun z mem => by rw [Form.combine_apply, kills z mem, others z mem]; grind only⟩
    rw [Form.combine_apply] at this
    rw [φ.sub, φ.smul]
    grind only
end Depends

/-- c₀·φ(x₀) + c₁·φ(x₁) + .. -/
def weighted (φ : Form gs) : List R → (Nat → K) → K
  | [], _ => 0
  | x :: xs, c => c 0 * φ x + weighted φ xs fun i => c (i + 1)

theorem Combines.weights (h : Combines gs xs x) : ∃ c : Nat → K, ∀ φ : Form gs, φ x = weighted φ xs c := by
  induction xs generalizing x with
  | nil => exact ⟨fun _ => 0, h⟩
  | cons y ys ih =>
    obtain ⟨a, rest⟩ := h
    obtain ⟨c, e⟩ := ih rest
    exact ⟨fun | 0 => a | i + 1 => c i, fun φ => show _ = a * _ + weighted φ ys c by rw [← e, φ.sub, φ.smul]; grind only⟩

theorem exists_weights (related : ¬Free gs xs) :
    ∃ c : Nat → K, ¬(∀ i < xs.length, c i = 0) ∧ ∀ φ : Form gs, weighted φ xs c = 0 := by
  induction xs with
  | nil => exact absurd trivial related
  | cons x xs ih =>
    by_cases first : Depends gs xs x
    · obtain ⟨c, e⟩ := first.combines.weights
      exact ⟨fun | 0 => -1 | i + 1 => c i, fun zero => absurd (zero 0 (Nat.succ_pos _)) (show (-1 : K) ≠ 0 by grind only),
        fun φ => show -1 * _ + weighted φ xs c = 0 by rw [e]; grind only⟩
    obtain ⟨c, some, e⟩ := ih fun free => related ⟨first, free⟩
    exact ⟨fun | 0 => 0 | i + 1 => c i, fun zero => some fun i lt => zero (i + 1) (Nat.succ_lt_succ lt),
      fun φ => show 0 * _ + weighted φ xs c = 0 by rw [e]; grind only⟩

theorem Free.lift (free : Free hs xs) (inside : Inside gs hs) : Free gs xs := by
  induction xs with
  | nil => trivial
  | cons x xs ih => exact ⟨fun h => free.1 (h.mono inside), ih free.2⟩

/-- A form can have any values on independent elements. -/
theorem Free.values (free : Free gs xs) (cs : List K) (same : cs.length = xs.length := by rfl) :
    ∃ φ : Form gs, xs.map φ = cs := by
  induction xs generalizing cs with
  | nil => exact ⟨.zero, (List.eq_nil_of_length_eq_zero same).symm⟩
  | cons x xs ih =>
    obtain _ | ⟨c, cs⟩ := cs
    · cases same
    obtain ⟨φ, rfl⟩ := ih free.2 cs (Nat.succ.inj same)
    obtain ⟨ψ, others, alive⟩ := exists_of_not_depends free.1
    refine ⟨.combine 1 φ ((c - φ x) * (ψ x)⁻¹) ψ, List.cons_eq_cons.2 ⟨?_, List.map_congr_left fun y mem => ?_⟩⟩
    · rw [Form.combine_apply]; grind only
    · rw [Form.combine_apply, others y mem]; grind only

theorem Free.trivial_relation {z : R} (free : Free gs [x, y, z]) {a b c : K} (zero : ∀ φ : Form gs, a * φ x + b * φ y + c * φ z = 0) :
    a = 0 ∧ b = 0 ∧ c = 0 := by
  have value (p q r : K) : a * p + b * q + c * r = 0 := by
    obtain ⟨φ, values⟩ := free.values [p, q, r]
    cases values
    exact zero φ
  exact ⟨by have := value 1 0 0; grind only, by have := value 0 1 0; grind only, by have := value 0 0 1; grind only⟩

/-- Independent elements of a family can be added until they span it, if their number is bounded. -/
theorem Free.extend {v : α → R} {bound : Nat} (bounded : ∀ l : List α, Free gs (l.map v) → l.length ≤ bound)
    {l : List α} (free : Free gs (l.map v)) :
    ∃ more : List α, Free gs ((more ++ l).map v) ∧ ∀ i, Depends gs ((more ++ l).map v) (v i) := by
  induction e : bound - l.length using Nat.strongRecOn generalizing l with | ind k lower =>
  by_cases spans : ∀ i, Depends gs (l.map v) (v i)
  · exact ⟨[], free, spans⟩
  obtain ⟨i, new⟩ := Classical.not_forall.1 spans
  have longer : Free gs ((i :: l).map v) := ⟨new, free⟩
  have : l.length + 1 ≤ bound := bounded _ longer
  obtain ⟨more, h⟩ := lower (bound - (l.length + 1)) (by omega) longer rfl
  exact ⟨more ++ [i], by rwa [List.append_assoc]⟩

end Chomp.Forms
