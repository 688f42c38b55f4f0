import Chomp.Algebra.Filtration
import Chomp.Algebra.Monomial

/-! A local algebra has a basis of standard monomials, and they form one of the listed staircases. -/
namespace Chomp
open Lean.Grind Exponents
variable {α K R : Type} [Field K] [CommRing R] [Algebra K R]

/-- The span of the monomials of degree at least d in x₀, .., xₙ₋₁. -/
abbrev Power (x : Nat → R) (n : Nat) : Nat → R → Prop := Level (value x) (·.length = n) List.sum

namespace Power
variable {x : Nat → R} {n d e : Nat} {y z : R}

theorem one : Power x n 0 1 :=
  (Span.of (i := List.replicate n 0) (by simp)).cast (value_one x n)

theorem generator {i : Nat} (h : i < n) : Power x n 1 (x i) := by
  obtain ⟨u, _, _, e⟩ := exists_variable x h
  exact (Span.of (i := u) (by grind)).cast e

theorem mul (hy : Power x n d y) (hz : Power x n e z) : Power x n (d + e) (y * z) := by
  refine Span.mul hz y fun a ha => (Span.mul hy (value x a) fun b hb => ?_).cast (CommSemiring.mul_comm ..)
  have l : a.length = b.length := by grind
  exact (Span.of (i := Exponents.mul a b) (by simp only [length_mul l, Exponents.sum_mul l]; grind)).cast
    (value_mul x l)

theorem adic (spans : ∀ y, Power x n 0 y) : Adic (Power x n) where
  top := spans
  succ d y := by
    refine ⟨fun s => Span.trans s fun m hm => ?_, fun s => s.trans fun p hp => ?_⟩
    · obtain ⟨a, ha⟩ := exists_divisor (a := m) (by omega)
      obtain ⟨u, l, _, rfl⟩ := of_mem_divisors ha
      simp only [length_mul l, Exponents.sum_mul l] at hm
      rw [value_mul x l]
      exact .of (b := fun p : R × R => p.1 * p.2) (i := (value x u, value x a))
        ⟨.of (by grind), .of (by grind)⟩
    · exact (hp.1.mul hp.2).anti (by omega)
end Power

/-- The monomials s are a basis, and every other monomial is a combination of later ones of s. -/
structure Standard (x : Nat → R) (n : Nat) (s : List Exponents) : Prop where
  sorted : s.Pairwise Before
  length : ∀ m ∈ s, m.length = n
  independent : Independent s (value x)
  reduce : ∀ m, m.length = n → m ∉ s → Span (value x) (fun j => j ∈ s ∧ Before m j) (value x m)

theorem exists_standard {x : Nat → R} {n N : Nat} (nilpotent : ∀ y, Power x n N y → y = 0) :
    ∃ s, Standard x n s := by
  have sorted : ((List.range N).flatMap (ofDegree n)).Pairwise Before :=
    List.pairwise_flatMap.2 ⟨fun d _ => ofDegree_sorted n d, List.pairwise_lt_range.imp
      fun lt a ha b hb => .inl (by simp_all [mem_ofDegree])⟩
  obtain ⟨s, sub, independent, reduce⟩ := exists_independent (value x) (nodup_of_sorted sorted) sorted
  refine ⟨s, sorted.sublist sub, fun m hm => ?_, independent, fun m l no => ?_⟩
  · have := sub.subset hm
    simp only [List.mem_flatMap, mem_ofDegree] at this; grind
  · by_cases lt : m.sum < N
    · exact reduce m (by simp [mem_ofDegree, l, lt]) no
    · exact Span.zero.cast (nilpotent _ (.of ⟨l, by omega⟩)).symm

namespace Standard
variable {x : Nat → R} {n : Nat} {s : List Exponents} (h : Standard x n s)
include h

theorem level (d : Nat) (y : R) : Power x n d y ↔ Level (value x) (· ∈ s) List.sum d y := by
  refine ⟨fun p => Span.trans p fun m hm => ?_, fun p => Span.mono p fun m hm => ⟨h.length m hm.1, hm.2⟩⟩
  by_cases mem : m ∈ s
  · exact .of ⟨mem, hm.2⟩
  · exact (h.reduce m hm.1 mem).mono (by unfold Before; grind)

theorem closed {m a : Exponents} (hm : m ∈ s) (ha : a ∈ divisors m) : a ∈ s := by
  obtain ⟨u, l, _, rfl⟩ := of_mem_divisors ha
  have la : a.length = n := (length_mul l).symm.trans (h.length _ hm)
  refine Classical.byContradiction fun no => h.independent.not_span (nodup_of_sorted h.sorted) hm ?_
  rw [value_mul x l]
  refine (h.reduce a la no).mul _ fun j ⟨hj, lt⟩ => ?_
  have lj : u.length = j.length := by rw [h.length j hj]; omega
  have lt := lt.mul l lj
  rw [← value_mul x lj]
  by_cases mem : mul u j ∈ s
  · exact .of ⟨mem, fun e => Before.irrefl (e ▸ lt)⟩
  · exact (h.reduce _ (by rw [length_mul lj]; omega) mem).mono
      fun k hk => ⟨hk.1, fun e => Before.irrefl (e ▸ lt.trans hk.2)⟩
end Standard

/-- Elements that give m/m² generate every power of a nilpotent ideal m with R/m = K. -/
theorem Adic.power {b : α → R} {P degree} (h : Adic (Level b P degree)) {x : Nat → R} {n N : Nat}
    (nilpotent : ∀ y, Level b P degree N y → y = 0) (mem : ∀ i < n, Level b P degree 1 (x i))
    (low : ∀ i, P i → degree i ≤ 1 →
      ∃ z, Power x n (degree i) z ∧ Level b P degree (degree i + 1) (b i - z)) (d : Nat) (y : R) :
    Level b P degree d y ↔ Power x n d y := by
  have monomial (m : Exponents) (le : m.length ≤ n) : Level b P degree m.sum (value x m) := by
    induction m with
    | nil => exact h.top _
    | cons e m ih =>
      refine h.mul (d := e) ?_ (ih (by grind))
      have := mem m.length le
      clear le
      induction e with
      | zero => exact h.top _
      | succ e ih => rw [Semiring.pow_succ]; exact h.mul ih this
  have back {d y} (p : Power x n d y) : Level b P degree d y :=
    Span.trans p fun m hm => (monomial m (by omega)).anti hm.2
  let Near (d y) := ∃ z, Power x n d z ∧ Level b P degree (d + 1) (y - z)
  have linear {β : Type} {v : β → R} {Q d y} (s : Span v Q y) (f : ∀ i, Q i → Near d (v i)) : Near d y := by
    induction s with
    | zero => exact ⟨0, .zero, Span.zero.cast (by grind only)⟩
    | of q => exact f _ q
    | add _ _ a b =>
      obtain ⟨_, a, a'⟩ := a
      obtain ⟨_, b, b'⟩ := b
      exact ⟨_, Span.add a b, (Span.add a' b').cast (by grind only)⟩
    | smul c _ a =>
      obtain ⟨_, a, a'⟩ := a
      exact ⟨_, Span.smul c a, (Span.smul c a').cast (by grind only)⟩
  have start {d y} (le : d ≤ 1) (s : Level b P degree d y) : Near d y := linear s fun i hi => by
    by_cases e : degree i = d
    · exact e ▸ low i hi.1 (by omega)
    · exact ⟨0, .zero, (Span.of (i := i) ⟨hi.1, by omega⟩).cast (by grind only)⟩
  have near (d) : ∀ {y}, Level b P degree d y → Near d y := by
    induction d with
    | zero => exact start (by omega)
    | succ d ih =>
      refine fun s => linear ((h.succ ..).1 s) fun p hp => ?_
      obtain ⟨u, hu, hu'⟩ := start (Nat.le_refl 1) hp.1
      obtain ⟨v, hv, hv'⟩ := ih hp.2
      exact ⟨u * v, (hu.mul hv).anti (by omega),
        (Span.add (h.step hp.1 hv') ((h.mul hu' (back hv)).anti (by omega))).cast (by grind only)⟩
  have descend (k) : ∀ d y, N ≤ d + k → Level b P degree d y → Power x n d y := by
    induction k with
    | zero => exact fun d y le s => Span.zero.cast (nilpotent y (s.anti le)).symm
    | succ k ih =>
      intro d y le s
      obtain ⟨z, hz, rest⟩ := near d s
      exact (Span.add hz ((ih _ _ (by omega) rest).anti (by omega))).cast (by grind only)
  exact ⟨descend N d y (by omega), back⟩

/-- Any generators have a staircase. -/
theorem Adic.staircase {h : List Nat} {b : α → R} {l : List α} {degree : α → Nat} {x : Nat → R}
    (adic : Adic (Level b (· ∈ l) degree)) (nodup : l.Nodup) (independent : Independent l b)
    (counts : ∀ d, l.countP (degree · = d) = h.getD d 0) (same : ∀ d y, Level b (· ∈ l) degree d y ↔ Power x (h.getD 1 0) d y) :
    ∃ s ∈ staircases h, Standard x (h.getD 1 0) s ∧ (∀ y, Power x (h.getD 1 0) 0 y) ∧ ∀ d, s.countP (·.sum = d) = h.getD d 0 := by
  obtain ⟨N, bound⟩ := exists_bound l degree
  obtain ⟨s, standard⟩ := exists_standard fun y p => Span.eq_zero ((same N y).2 p) (by grind)
  have degrees (d) : s.countP (·.sum = d) = h.getD d 0 := by
    rw [← counts]
    exact count_eq (nodup_of_sorted standard.sorted) nodup standard.independent independent
      (fun d y => (standard.level d y).symm.trans (same d y).symm) d
  exact ⟨s, mem_staircases standard.sorted standard.length (fun _ a _ b => standard.closed a b) degrees,
    standard, fun y => (same 0 y).1 (adic.top y), degrees⟩

/-- The staircase theorem. -/
theorem HasHilbert.staircase {h : List Nat} (hilbert : HasHilbert R h) (one : h.getD 0 0 = 1) :
    ∃ (x : Nat → R) (s : List Exponents), s ∈ staircases h ∧ Standard x (h.getD 1 0) s ∧
      (∀ y, Power x (h.getD 1 0) 0 y) ∧ ∀ d, s.countP (·.sum = d) = h.getD d 0 := by
  obtain ⟨α, b, l, degree, nodup, independent, adic, counts⟩ := hilbert
  obtain ⟨N, bound⟩ := exists_bound l degree
  have nilpotent (y) (s : Level b (· ∈ l) degree N y) : y = 0 := Span.eq_zero s (by grind)
  let ones := l.filter (degree · = 1)
  have length : ones.length = h.getD 1 0 := by rw [← counts, List.countP_eq_length_filter]
  let x (i : Nat) : R := (ones[i]?.map b).getD 0
  have same := adic.power (x := x) (n := h.getD 1 0) nilpotent (fun i lt => by
    have lt : i < ones.length := by omega
    have := List.mem_filter.1 (List.getElem_mem lt)
    exact (Span.of (i := ones[i]) (by grind)).cast (by simp [x, lt])) fun i hi le => by
    by_cases e : degree i = 1
    · obtain ⟨k, lt, rfl⟩ := List.getElem_of_mem (show i ∈ ones by simp [ones, hi, e])
      exact ⟨x k, by rw [e]; exact Power.generator (by omega),
        Span.zero.cast (by simp [x, lt]; grind only)⟩
    have e : degree i = 0 := by omega
    have unique (j) (hj : j ∈ l) (z : degree j = 0) : j = i := by
      obtain ⟨a, ha⟩ := List.length_eq_one_iff.1 (List.countP_eq_length_filter ▸ (counts 0).trans one)
      have : i ∈ [a] := ha ▸ by simp [hi, e]
      have : j ∈ [a] := ha ▸ by simp [hj, z]
      grind
    obtain ⟨c, s⟩ := Span.split (adic.top 1) i
    have s : Level b (· ∈ l) degree 1 (1 - ι c * b i) := s.mono (by grind)
    have nz : c ≠ 0 := fun z => by
      have deep (d) : Level b (· ∈ l) degree d (b i) := by
        induction d with
        | zero => exact adic.top _
        | succ d ih => exact Span.cast (adic.step s ih) (by rw [z, ι_zero]; grind only)
      exact independent.ne_zero nodup hi (nilpotent _ (deep N))
    rw [e]
    exact ⟨_, Span.smul c⁻¹ Power.one,
      (Span.smul (-c⁻¹) s).cast (by have := ι_inv (R := R) nz; rw [ι_neg]; grind only)⟩
  exact ⟨x, adic.staircase nodup independent counts same⟩

end Chomp
