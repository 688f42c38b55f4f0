import Chomp.Algebra.Span

/-! Polynomials in one variable: roots, non-roots, and the elements of an algebra of finite rank. -/
namespace Chomp
open Lean.Grind Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R]

/-- Σ_{i<n} cᵢ·xⁱ. -/
def horner : Nat → (Nat → R) → R → R
  | 0, _, _ => 0
  | n + 1, c, x => c 0 + x * horner n (fun i => c (i + 1)) x

theorem horner_eq (n : Nat) (c : Nat → R) (x : R) :
    horner n c x = sum (List.range n) fun i => c i * x ^ i := by
  induction n generalizing c with
  | zero => rfl
  | succ n ih =>
    rw [horner, ih, sum_range_succ', mul_sum, Semiring.pow_zero, Semiring.mul_one]
    exact congrArg _ (sum_congr fun i _ => by rw [Semiring.pow_succ]; grind)

theorem horner_succ (n : Nat) (c : Nat → R) (x : R) :
    horner (n + 1) c x = horner n c x + c n * x ^ n := by simp only [horner_eq, sum_range_succ]

theorem horner_leading {n : Nat} {c : Nat → K} (h : ∃ i < n, c i ≠ 0) :
    ∃ m, c m ≠ 0 ∧ ∀ {S : Type} [CommRing S] (φ : K → S), φ 0 = 0 →
      ∀ x, horner n (fun i => φ (c i)) x = horner (m + 1) (fun i => φ (c i)) x := by
  induction n with
  | zero => simp at h
  | succ n ih =>
    by_cases z : c n = 0
    · obtain ⟨m, nz, e⟩ := ih (by grind)
      exact ⟨m, nz, fun φ h x => by rw [horner_succ, e φ h, z, h]; grind⟩
    · exact ⟨n, z, fun _ _ _ => rfl⟩

omit [Algebra K R] in
/-- Division by x - a. -/
theorem horner_factor {φ : K → R} (hom : IsHom φ) (a : K) (n : Nat) (c : Nat → K) :
    ∃ d : Nat → K, d n = c (n + 1) ∧ ∀ x, horner (n + 2) (fun i => φ (c i)) x =
      (x - φ a) * horner (n + 1) (fun i => φ (d i)) x + φ (horner (n + 2) c a) := by
  induction n generalizing c with
  | zero => exact ⟨fun _ => c 1, rfl, fun x => by simp [horner, hom.add, hom.mul, hom.zero]; grind⟩
  | succ n ih =>
    obtain ⟨d, top, e⟩ := ih fun i => c (i + 1)
    refine ⟨fun | 0 => horner (n + 2) (fun i => c (i + 1)) a | i + 1 => d i, top, fun x => ?_⟩
    rw [horner, e, horner.eq_2 c a (n + 2), hom.add, hom.mul]
    show _ = _ * (φ (horner (n + 2) (fun i => c (i + 1)) a) + x * horner (n + 1) (fun i => φ (d i)) x) + _
    grind only

theorem AlgebraicallyClosed.root (closed : AlgebraicallyClosed K) {n : Nat} {c : Nat → K}
    (z : c (n + 1) ≠ 0) : ∃ x, horner (n + 2) c x = 0 := by
  obtain ⟨x, e⟩ := closed (n + 1) (by omega) fun i => (c (n + 1))⁻¹ * c i
  refine ⟨x, ?_⟩
  simp only [Semiring.mul_assoc, ← mul_sum] at e
  rw [horner_succ, horner_eq]
  have := Field.inv_mul_cancel z
  generalize x ^ (n + 1) = y at *
  grind

theorem AlgebraicallyClosed.infinite (closed : AlgebraicallyClosed K) : Infinite K := by
  have times (a : K) (n : Nat) : ∀ (c : Nat → K) (r : K), ∃ d : Nat → K, d (n + 1) = c n ∧
      ∀ x, horner (n + 2) d x = (x - a) * horner (n + 1) c x + r := by
    induction n with
    | zero =>
      exact fun c r => ⟨fun | 0 => r - a * c 0 | _ + 1 => c 0, rfl, by simp only [horner]; grind⟩
    | succ n ih =>
      intro c r
      obtain ⟨d, top, e⟩ := ih (fun i => c (i + 1)) (c 0)
      refine ⟨fun | 0 => r - a * c 0 | i + 1 => d i, top, fun x => ?_⟩
      rw [horner, horner.eq_2 c]
      have := e x
      grind only
  have vanishing (l : List K) : ∃ n, ∃ c : Nat → K, c n = 1 ∧ ∀ x ∈ l, horner (n + 1) c x = 0 := by
    induction l with
    | nil => exact ⟨0, fun _ => 1, rfl, by simp⟩
    | cons a l ih =>
      obtain ⟨n, c, top, z⟩ := ih
      obtain ⟨d, top', e⟩ := times a n c 0
      exact ⟨n + 1, d, top'.trans top, fun x hx => by rw [e]; grind⟩
  intro l
  obtain ⟨n, c, top, z⟩ := vanishing l
  obtain ⟨d, top', e⟩ := times 0 n c 1
  obtain ⟨x, root⟩ := closed.root (n := n) (c := d) (by rw [top', top]; exact one_ne_zero)
  exact ⟨x, fun hx => by rw [e, z x hx] at root; grind⟩

theorem finite_roots {n : Nat} {c : Nat → K} (h : ∃ i < n, c i ≠ 0) :
    ∃ l : List K, ∀ x, horner n c x = 0 → x ∈ l := by
  obtain ⟨m, z, e⟩ := horner_leading h
  simp only [e (fun x => x) rfl]
  clear e h
  induction m generalizing c with
  | zero => exact ⟨[], by simp only [horner]; grind⟩
  | succ m ih =>
    by_cases root : ∃ a, horner (m + 2) c a = 0
    · obtain ⟨a, root⟩ := root
      obtain ⟨d, top, e⟩ := horner_factor (φ := fun x : K => x) ⟨rfl, by simp, by simp⟩ a m c
      obtain ⟨l, roots⟩ := ih (c := d) (top ▸ z)
      refine ⟨a :: l, fun x hx => ?_⟩
      rw [e x, root, Semiring.add_zero] at hx
      exact List.mem_cons.2 ((Field.of_mul_eq_zero hx).imp (by grind only) (roots x))
    · exact ⟨[], fun x hx => absurd ⟨x, hx⟩ root⟩

/-- In an algebra spanned by finitely many elements, each element satisfies a polynomial. -/
theorem exists_relation {α : Type} {b : α → R} {l : List α} (spans : ∀ x, Span b (· ∈ l) x) (x : R) :
    ∃ n, ∃ c : Nat → K, (∃ i < n, c i ≠ 0) ∧ horner n (fun i => ι (c i)) x = 0 := by
  refine ⟨l.length + 1, byContradiction fun no => ?_⟩
  have : Independent (List.range (l.length + 1)) (fun i => x ^ i) := fun c e i hi =>
    byContradiction fun z => no ⟨c, ⟨i, by simpa using hi, z⟩, by rwa [horner_eq]⟩
  have := this.length_le l List.nodup_range fun _ _ => spans _
  simp at this; omega

/-- Fitting: such an element is nilpotent or a unit, or there is a proper idempotent. -/
theorem nilpotent_or_unit (connected : ∀ e : R, e * e = e → e = 0 ∨ e = 1) {x : R} {n : Nat}
    {c : Nat → K} (nz : ∃ i < n, c i ≠ 0) (k : Nat) (e : x ^ k * horner n (fun i => ι (c i)) x = 0) :
    (∃ k : Nat, x ^ k = 0) ∨ ∃ y, y * x = 1 := by
  induction n generalizing c k with
  | zero => simp at nz
  | succ n ih =>
    rw [horner] at e
    by_cases z : c 0 = 0
    · obtain ⟨i, lt, nz⟩ := nz
      refine ih (c := fun i => c (i + 1)) ⟨i - 1, by grind, by grind⟩ (k + 1) ?_
      rw [Semiring.pow_succ, ← e, z, ι_zero]; grind only
    · obtain ⟨s, fixed⟩ : ∃ s, x ^ k * (s * x) = x ^ k := by
        have := ι_inv (R := R) z
        refine ⟨-ι (c 0)⁻¹ * horner n (fun i => ι (c (i + 1))) x, ?_⟩
        generalize x ^ k = y at *
        grind only
      have powers (j : Nat) : x ^ k * (s ^ j * x ^ j) = x ^ k := by
        generalize x ^ k = y at fixed
        induction j with
        | zero => simp only [Semiring.pow_zero]; grind only
        | succ j ih =>
          simp only [Semiring.pow_succ]
          generalize s ^ j = u at *; generalize x ^ j = v at *
          grind only
      have p := powers (k + 1)
      simp only [Semiring.pow_succ] at p
      generalize hy : x ^ k = y at p; generalize s ^ k = u at p
      rcases connected (u * s * (y * x)) (by grind only) with h | h
      · exact .inl ⟨k, by rw [hy, ← p, h, Semiring.mul_zero]⟩
      · exact .inr ⟨u * s * y, by grind only⟩

/-- Over a closed field, an algebra of finite rank without proper idempotents is local, with
residue field K. -/
theorem exists_residue (closed : AlgebraicallyClosed K) {α : Type} {b : α → R} {l : List α}
    (spans : ∀ x, Span b (· ∈ l) x) (connected : ∀ e : R, e * e = e → e = 0 ∨ e = 1) (x : R) :
    ∃ (a : K) (k : Nat), (x - ι a) ^ k = 0 := by
  obtain ⟨n, c, nz, e⟩ := exists_relation spans x
  obtain ⟨m, top, lead⟩ := horner_leading nz
  rw [lead ι ι_zero] at e
  clear nz lead
  induction m generalizing c with
  | zero =>
    refine ⟨0, 0, ι_cancel top ?_⟩
    simp only [horner] at e
    rw [Semiring.pow_zero]; grind
  | succ m ih =>
    obtain ⟨a, root⟩ := closed.root top
    obtain ⟨d, top', factor⟩ := horner_factor (ι_hom (R := R)) a m c
    obtain ⟨n', c', nz, rel⟩ := exists_relation spans (x - ι a)
    rcases nilpotent_or_unit connected nz 0 (by rw [rel, Semiring.mul_zero]) with ⟨k, h⟩ | ⟨y, h⟩
    · exact ⟨a, k, h⟩
    · rw [factor, root, ι_zero] at e
      exact ih d (by grind only) (top' ▸ top)

end Chomp
