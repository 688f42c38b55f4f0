/-! Weights w₀, w₁, .. of variables, and the normal monomials: those in which xⱼ₊₁ has an exponent below
gcd(w₀, .., wⱼ)/gcd(w₀, .., wⱼ₊₁). They have distinct weights, which lie symmetrically. -/
namespace Chomp
open List

/-- The weight of a monomial, which lists its variables with repetition. -/
def weight (w : Nat → Nat) (word : List Nat) : Nat := (word.map w).sum

/-- gcd(w₀, .., wⱼ) -/
def divisor (w : Nat → Nat) : Nat → Nat
  | 0 => w 0
  | j + 1 => (divisor w j).gcd (w (j + 1))

def exponent (w : Nat → Nat) (j : Nat) : Nat := divisor w j / divisor w (j + 1)

/-- The normal monomials in x₀, .., xⱼ. -/
def Normal (w : Nat → Nat) : Nat → List Nat → Prop
  | 0, word => ∃ k, word = replicate k 0
  | j + 1, word => ∃ k < exponent w j, ∃ rest, Normal w j rest ∧ word = replicate k (j + 1) ++ rest

/-- The weight of the normal monomial in x₁, .., xⱼ that all others divide. -/
def heaviest (w : Nat → Nat) : Nat → Nat
  | 0 => 0
  | j + 1 => (exponent w j - 1) * w (j + 1) + heaviest w j

variable {w : Nat → Nat} {u v : List Nat} {j : Nat}

@[simp] theorem weight_append : weight w (u ++ v) = weight w u + weight w v := by simp [weight]
@[simp] theorem weight_replicate {k i} : weight w (replicate k i) = k * w i := by simp [weight]
theorem weight_perm (h : u ~ v) : weight w u = weight w v := (h.map w).sum_nat

theorem exists_perm_replicate (i : Nat) (u : List Nat) : ∃ rest, i ∉ rest ∧ rest ⊆ u ∧ u ~ replicate (u.count i) i ++ rest :=
  ⟨u.filter (!· == i), by simp, filter_sublist.subset, filter_beq (l := u) i ▸ (filter_append_perm _ u).symm⟩

theorem bezout (a b : Nat) : ∃ p q : Int, a.gcd b = p * a + q * b := by
  induction a, b using Nat.gcd.induction with
  | H0 => exact ⟨0, 1, by simp⟩
  | H1 a b _ ih =>
    obtain ⟨p, q, e⟩ := ih
    exact ⟨q - p * (b / a), p, by rw [Nat.gcd_rec, e, Int.natCast_emod, Int.emod_def]; generalize (b / a : Int) = r; grind only⟩

theorem divisor_eq (w j) : divisor w j = exponent w j * divisor w (j + 1) := (Nat.div_mul_cancel (Nat.gcd_dvd_left ..)).symm

theorem divisor_dvd {i} (le : i ≤ j) : divisor w j ∣ w i := by
  induction le with
  | refl => cases i; exact Nat.dvd_refl _; exact Nat.gcd_dvd_right ..
  | step _ ih => exact Nat.dvd_trans (Nat.gcd_dvd_left ..) ih

theorem divisor_dvd_heaviest : divisor w j ∣ heaviest w j := by
  induction j with
  | zero => exact Nat.dvd_zero _
  | succ j ih => exact Nat.dvd_add (Nat.dvd_mul_left_of_dvd (divisor_dvd (Nat.le_refl _)) _) (Nat.dvd_trans (Nat.gcd_dvd_left ..) ih)

theorem Normal.scope (h : Normal w j u) : ∀ i ∈ u, i ≤ j := by
  induction j generalizing u with
  | zero => obtain ⟨_, rfl⟩ := h; simp
  | succ j ih =>
    obtain ⟨_, -, _, rest, rfl⟩ := h
    exact forall_mem_append.2 ⟨by simp, fun i mem => Nat.le_succ_of_le (ih rest i mem)⟩

theorem Normal.count_lt (h : Normal w j u) {i} (lt : i < j) : u.count (i + 1) < exponent w i := by
  induction j generalizing u with
  | zero => omega
  | succ j ih =>
    obtain ⟨k, small, _, rest, rfl⟩ := h
    by_cases e : j = i
    · subst e; simpa [count_eq_zero.2 fun mem => Nat.not_succ_le_self j (rest.scope _ mem)]
    · simpa [count_replicate, e] using ih rest (by omega)

theorem Normal.dvd (h : Normal w j u) : divisor w j ∣ weight w u := by
  have scope := h.scope
  clear h
  induction u with
  | nil => exact Nat.dvd_zero _
  | cons i u ih => exact Nat.dvd_add (divisor_dvd (scope i (.head _))) (ih fun i mem => scope i (.tail _ mem))

variable (positive : 0 < w 0)
include positive

theorem exponent_pos (j) : 0 < exponent w j ∧ 0 < divisor w (j + 1) := by
  have := divisor_eq w j ▸ Nat.pos_of_dvd_of_pos (divisor_dvd (Nat.zero_le j)) positive
  exact ⟨Nat.pos_of_mul_pos_right this, Nat.pos_of_mul_pos_left this⟩

/-- Two exponents of xⱼ₊₁ that are close and give one weight modulo the earlier weights are equal. -/
theorem digit_unique {k l x y : Nat} (hx : divisor w j ∣ x) (hy : divisor w j ∣ y) (e : k * w (j + 1) + x = l * w (j + 1) + y)
    (above : k < l + exponent w j) (below : l < k + exponent w j) : k = l := by
  obtain ⟨p, q, (gcd : (divisor w (j + 1) : Int) = _)⟩ := bezout (divisor w j) (w (j + 1))
  obtain ⟨x, rfl⟩ := hx
  obtain ⟨y, rfl⟩ := hy
  have e := congrArg Int.ofNat e
  have factors := congrArg Int.ofNat (divisor_eq w j)
  simp only [Int.ofNat_eq_natCast, Int.natCast_add, Int.natCast_mul] at e factors
  have : (exponent w j : Int) ∣ k - l := ⟨p * (k - l) + q * (y - x), Int.eq_of_mul_eq_mul_right (a := divisor w (j + 1))
    (by have := (exponent_pos positive j).2; omega) (by
      clear above below positive
      generalize (k : Int) = k at *; generalize (l : Int) = l at *; generalize (x : Int) = x at *; generalize (y : Int) = y at *
      grind only)⟩
  have := Int.eq_zero_of_dvd_of_natAbs_lt_natAbs this (by omega)
  omega

theorem Normal.unique (hu : Normal w j u) (hv : Normal w j v) (e : weight w u = weight w v) : u = v := by
  induction j generalizing u v with
  | zero =>
    obtain ⟨_, rfl⟩ := hu
    obtain ⟨_, rfl⟩ := hv
    simp only [weight_replicate] at e
    rw [Nat.eq_of_mul_eq_mul_right positive e]
  | succ j ih =>
    obtain ⟨k, _, _, first, rfl⟩ := hu
    obtain ⟨l, _, _, second, rfl⟩ := hv
    simp only [weight_append, weight_replicate] at e
    cases digit_unique positive first.dvd second.dvd e (by omega) (by omega)
    rw [ih first second (by omega)]

theorem Normal.not_both (hu : Normal w j u) (hv : Normal w j v) : weight w u + weight w v + w 0 ≠ heaviest w j := by
  induction j generalizing u v with
  | zero => rw [heaviest]; omega
  | succ j ih =>
    obtain ⟨k, _, u, first, rfl⟩ := hu
    obtain ⟨l, _, v, second, rfl⟩ := hv
    simp only [weight_append, weight_replicate, heaviest]
    intro e
    have := digit_unique positive (k := k + l) (l := exponent w j - 1)
      (Nat.dvd_add (Nat.dvd_add first.dvd second.dvd) (divisor_dvd (Nat.zero_le j))) divisor_dvd_heaviest
      (by rw [Nat.add_mul]; omega) (by omega) (by omega)
    rw [← this, Nat.add_mul] at e
    exact ih first second (by omega)

theorem Normal.one_of {s t : Int} (e : s + t + w 0 = heaviest w j) (divides : (divisor w j : Int) ∣ s) :
    ∃ u, Normal w j u ∧ (weight w u = s ∨ weight w u = t) := by
  induction j generalizing s t with
  | zero =>
    obtain ⟨z, rfl⟩ := divides
    simp only [divisor, heaviest] at e ⊢
    match z with
    | (k : Nat) => exact ⟨_, ⟨k, rfl⟩, .inl (by simp [Int.mul_comm])⟩
    | .negSucc k => exact ⟨_, ⟨k, rfl⟩, .inr (by rw [Int.negSucc_eq] at e; simp; grind only)⟩
  | succ j ih =>
    obtain ⟨k, lt, rest⟩ : ∃ k < exponent w j, (divisor w j : Int) ∣ s - k * w (j + 1) := by
      obtain ⟨p, q, (gcd : (divisor w (j + 1) : Int) = _)⟩ := bezout (divisor w j) (w (j + 1))
      obtain ⟨z, rfl⟩ := divides
      obtain ⟨r, multiple⟩ := Int.natCast_dvd_natCast.2 (divisor_dvd (w := w) (Nat.le_refl (j + 1)))
      have factors := congrArg Int.ofNat (divisor_eq w j)
      simp only [Int.ofNat_eq_natCast, Int.natCast_mul] at factors
      have pos : (0 : Int) < exponent w j := by have := (exponent_pos positive j).1; omega
      refine ⟨(z * q % exponent w j).toNat, by have := Int.emod_lt_of_pos (z * q) pos; omega,
        z * p + z * q / exponent w j * r, ?_⟩
      rw [Int.toNat_of_nonneg (Int.emod_nonneg _ (by omega)), Int.emod_def]
      generalize z * q / exponent w j = c
      clear e ih pos positive
      grind only
    obtain ⟨l, sum⟩ : ∃ l, exponent w j - 1 = k + l := Nat.exists_eq_add_of_le (by omega)
    rw [heaviest, sum, Nat.add_mul] at e
    obtain ⟨u, normal, same | same⟩ := ih (t := t - l * w (j + 1)) (by push_cast at e; omega) rest
    · exact ⟨_, ⟨k, lt, u, normal, rfl⟩, .inl (by simp; omega)⟩
    · exact ⟨_, ⟨l, by omega, u, normal, rfl⟩, .inr (by simp; omega)⟩

end Chomp
