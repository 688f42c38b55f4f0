import Chomp.Algebra.Span

/-! The powers of an ideal, bases adapted to them, and Hilbert functions. -/
namespace Chomp
variable {α β K R S : Type} [Field K] [CommRing R] [Algebra K R] [CommRing S] [Algebra K S]

/-- `F d` is the d-th power of the ideal `F 1`. -/
structure Adic (F : Nat → R → Prop) : Prop where
  top : ∀ x, F 0 x
  succ : ∀ d x, F (d + 1) x ↔ Span (fun p : R × R => p.1 * p.2) (fun p => F 1 p.1 ∧ F d p.2) x

/-- The span of the `b i` of degree at least d. -/
def Level (b : α → R) (P : α → Prop) (degree : α → Nat) (d : Nat) : R → Prop :=
  Span b fun i => P i ∧ d ≤ degree i

theorem Level.anti {b : α → R} {P degree d e x} (h : Level b P degree d x) (le : e ≤ d) :
    Level b P degree e x := Span.mono h (by grind)

namespace Adic
variable {F : Nat → R → Prop} (h : Adic F) {x y : R}
include h

theorem step {d : Nat} (hx : F 1 x) (hy : F d y) : F (d + 1) (x * y) :=
  (h.succ ..).2 (.of (b := fun p : R × R => p.1 * p.2) (i := (x, y)) ⟨hx, hy⟩)

theorem ideal {d : Nat} (a : R) (hx : F d x) : F d (a * x) := by
  induction d generalizing x with
  | zero => exact h.top _
  | succ d ih =>
    refine (h.succ ..).2 (((h.succ ..).1 hx).mul a fun p hp => ?_)
    exact ((h.succ ..).1 (h.step hp.1 (ih hp.2))).cast (by grind only)

theorem mul {d e : Nat} (hx : F d x) (hy : F e y) : F (d + e) (x * y) := by
  induction e generalizing y with
  | zero => rw [Lean.Grind.CommSemiring.mul_comm]; exact h.ideal y hx
  | succ e ih =>
    refine (h.succ (d + e) _).2 (((h.succ ..).1 hy).mul x fun p hp => ?_)
    exact ((h.succ ..).1 (h.step hp.1 (ih hp.2))).cast (by grind only)

theorem congr {G : Nat → R → Prop} (e : ∀ d x, F d x ↔ G d x) : Adic G :=
  (funext fun d => funext fun x => propext (e d x) : F = G) ▸ h
end Adic

theorem Adic.map {b : α → R} {P degree} (h : Adic (Level b P degree)) {φ : R → S}
    (hom : IsAlgebraHom φ) (onto : ∀ y, ∃ x, φ x = y) : Adic (Level (fun i => φ (b i)) P degree) where
  top y := (onto y).elim fun x e => e ▸ hom.span (h.top x)
  succ d y := by
    refine ⟨fun s => ?_, fun s => s.trans fun p ⟨s, t⟩ => ?_⟩
    · obtain ⟨x, t, rfl⟩ := hom.span_lift s
      refine (hom.span ((h.succ d x).1 t)).trans fun p hp => ?_
      rw [hom.mul]
      exact .of (b := fun p : S × S => p.1 * p.2) (i := (φ p.1, φ p.2)) ⟨hom.span hp.1, hom.span hp.2⟩
    · obtain ⟨x, s, e⟩ := hom.span_lift s
      obtain ⟨y, t, f⟩ := hom.span_lift t
      exact (hom.span (h.step s t)).cast (by rw [hom.mul, e, f])

/-- R has a basis adapted to the powers of an ideal, with h(d) elements of degree d.
For h(0) = 1 this says that R is local with residue field K and Hilbert function h. -/
def HasHilbert (R : Type) [CommRing R] [Algebra K R] (h : List Nat) : Prop :=
  ∃ (α : Type) (b : α → R) (l : List α) (degree : α → Nat), l.Nodup ∧ Independent l b ∧
    Adic (Level b (· ∈ l) degree) ∧ ∀ d, l.countP (degree · = d) = h.getD d 0

theorem exists_bound (l : List α) (f : α → Nat) : ∃ n, ∀ i ∈ l, f i < n := by
  induction l with
  | nil => simp
  | cons a l ih => obtain ⟨n, _⟩ := ih; exact ⟨n + f a + 1, by grind⟩

/-- Two bases adapted to one filtration have the same degrees. -/
theorem count_eq {b : α → R} {b' : β → R} {l : List α} {m : List β} {f g} (hl : l.Nodup) (hm : m.Nodup)
    (il : Independent l b) (im : Independent m b')
    (same : ∀ d x, Level b (· ∈ l) f d x ↔ Level b' (· ∈ m) g d x) (d : Nat) :
    l.countP (f · = d) = m.countP (g · = d) := by
  have tails (d) : l.countP (d ≤ f ·) = m.countP (d ≤ g ·) := by
    simp only [List.countP_eq_length_filter]
    apply Nat.le_antisymm
    · exact (il.filter _).length_le _ (hl.filter _) fun i hi =>
        Span.mono ((same d _).1 (.of (by simpa using hi))) (by simp)
    · exact (im.filter _).length_le _ (hm.filter _) fun i hi =>
        Span.mono ((same d _).2 (.of (by simpa using hi))) (by simp)
  have split {γ : Type} (l : List γ) (f : γ → Nat) :
      l.countP (d ≤ f ·) = l.countP (f · = d) + l.countP (d + 1 ≤ f ·) := by
    induction l <;> grind
  have := split l f; have := split m g; have := tails d; have := tails (d + 1)
  omega

end Chomp
