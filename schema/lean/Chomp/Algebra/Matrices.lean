import Chomp.Algebra.Quotient

/-! Commuting linear maps of the functions from I to K lie in a commutative algebra: their double centraliser. -/
namespace Chomp
open Lean.Grind
attribute [local instance] Ring.intCast
variable {K I : Type} [Field K]

structure Linear (f : (I → K) → I → K) : Prop where
  add : ∀ u v, f (fun i => u i + v i) = fun i => f u i + f v i
  smul : ∀ c v, f (fun i => c * v i) = fun i => c * f v i

/-- A set of linear maps that commute with one another. -/
structure Commuting (K : Type) [Field K] (I : Type) where
  mem : ((I → K) → I → K) → Prop
  linear : ∀ f, mem f → Linear f
  commute : ∀ f g, mem f → mem g → ∀ v, f (g v) = g (f v)

/-- A linear map that commutes with every linear map that commutes with all of M. -/
@[ext] structure Operator (M : Commuting K I) where
  apply : (I → K) → I → K
  linear : Linear apply
  central : ∀ g, Linear g → (∀ f, M.mem f → ∀ v, f (g v) = g (f v)) → ∀ v, apply (g v) = g (apply v)

namespace Operator
variable {M : Commuting K I}

def of (f) (h : M.mem f) : Operator M := ⟨f, M.linear f h, fun _ _ c => c f h⟩

def scalar (c : K) : Operator M :=
  ⟨fun v i => c * v i, ⟨fun _ _ => funext (by grind), fun _ _ => funext (by grind)⟩,
    fun _ l _ v => (l.smul c v).symm⟩

def add (a b : Operator M) : Operator M :=
  ⟨fun v i => a.apply v i + b.apply v i,
    ⟨fun _ _ => funext fun _ => by simp only [a.linear.add, b.linear.add]; grind,
      fun _ _ => funext fun _ => by simp only [a.linear.smul, b.linear.smul]; grind⟩,
    fun g l c v => by simp only [a.central g l c, b.central g l c, l.add]⟩

def mul (a b : Operator M) : Operator M :=
  ⟨fun v => a.apply (b.apply v),
    ⟨fun _ _ => by simp only [a.linear.add, b.linear.add],
      fun _ _ => by simp only [a.linear.smul, b.linear.smul]⟩,
    fun g l c v => by simp only [a.central g l c, b.central g l c]⟩

instance : CommRing (Operator M) := RingLaws.ring {
  add, mul
  int := fun i => scalar i
  add_zero := fun _ => by ext; simp only [add, scalar, Ring.intCast_zero]; grind
  add_comm := fun _ _ => by ext; simp only [add]; grind
  add_assoc := fun _ _ _ => by ext; simp only [add]; grind
  mul_one := fun _ => by ext; simp only [mul, scalar, Ring.intCast_one, Semiring.one_mul]
  mul_comm := fun a b => Operator.ext <| funext <| a.central _ b.linear fun f h v =>
    (b.central f (M.linear f h) (fun g k => M.commute g f k h) v).symm
  mul_assoc := fun _ _ _ => rfl
  distrib := fun a _ _ => Operator.ext <| funext fun _ => a.linear.add ..
  zero_mul := fun _ => by ext; simp only [mul, scalar, Ring.intCast_zero, Semiring.zero_mul]
  int_add := fun _ _ => by ext; simp only [add, scalar, Ring.intCast_add]; grind
  int_neg := fun _ => by ext; simp only [mul, scalar, Ring.intCast_neg, Ring.intCast_one]; grind }

theorem add_apply (a b : Operator M) (v i) : (a + b).apply v i = a.apply v i + b.apply v i := rfl
theorem mul_apply (a b : Operator M) (v) : (a * b).apply v = a.apply (b.apply v) := rfl

instance : Algebra K (Operator M) where
  ι := scalar
  ι_one := congrArg scalar Ring.intCast_one.symm
  ι_add _ _ := by ext; simp only [add_apply, scalar]; grind
  ι_mul _ _ := by ext; simp only [mul_apply, scalar]; grind

theorem ι_apply (c : K) (v i) : (ι c : Operator M).apply v i = c * v i := rfl

theorem zero_apply (v i) : (0 : Operator M).apply v i = 0 := by
  rw [← ι_zero, ι_apply, Semiring.zero_mul]

theorem one_apply (v) : (1 : Operator M).apply v = v := by
  funext i; rw [← ι_one, ι_apply, Semiring.one_mul]

theorem comb_apply {α : Type} (l : List α) (c : α → K) (b : α → Operator M) (v i) :
    (comb l c b).apply v i = sum l fun j => c j * (b j).apply v i := by
  induction l with
  | nil => exact zero_apply v i
  | cons j l ih => rw [comb_cons, add_apply, mul_apply, ι_apply, ih, sum_cons]
end Operator

/-- An algebra S that acts on Kⁿ, where `y v` acts as the matrix `A v`, and `act a` is a·e₀. -/
structure Action {S : Type} [CommRing S] [Algebra K S] (n g : Nat) (A : Nat → Nat → Nat → K)
    (y : Nat → S) (act : S → Nat → K) : Prop where
  comb : ∀ {α : Type} (l : List α) c b, ∀ k < n, act (comb l c b) k = sum l fun j => c j * act (b j) k
  one : ∀ k < n, act 1 k = if k = 0 then 1 else 0
  generator : ∀ v < g, ∀ a, ∀ k < n, act (y v * a) k = sum (List.range n) fun i => act a i * A v i k
  faithful : ∀ m : Nat → S, (∀ i < n, ∀ k < n, act (m i) k = if k = i then 1 else 0) →
    ∀ a, (∀ k < n, act a k = 0) → a = 0

theorem exists_action (n g : Nat) (A : Nat → Nat → Nat → K)
    (commute : ∀ u < g, ∀ v < g, ∀ i < n, ∀ k < n,
      sum (List.range n) (fun j => A v i j * A u j k) = sum (List.range n) fun j => A u i j * A v j k) :
    ∃ (S : Type) (_ : CommRing S) (_ : Algebra K S) (y : Nat → S) (act : S → Nat → K), Action n g A y act := by
  let get (w : Fin n → K) (i : Nat) : K := if h : i < n then w ⟨i, h⟩ else 0
  have get_lt (w) {i} (h : i < n) : get w i = w ⟨i, h⟩ := dif_pos h
  let map (v) (w : Fin n → K) (k : Fin n) : K := sum (List.range n) fun i => get w i * A v i k
  have twice (u v w k) : map u (map v w) k =
      sum (List.range n) fun i => get w i * sum (List.range n) fun j => A v i j * A u j k := by
    simp only [mul_sum]
    rw [sum_comm]
    exact sum_congr fun j hj => by
      rw [get_lt _ (List.mem_range.1 hj)]; simp only [map, sum_mul, Semiring.mul_assoc]
  let M : Commuting K (Fin n) := {
    mem := fun f => ∃ v < g, f = map v
    linear := fun _ ⟨v, _, e⟩ => e ▸ ⟨
      fun _ _ => funext fun k => by
        simp only [map, ← sum_add]
        exact sum_congr fun i hi => by simp only [get_lt _ (List.mem_range.1 hi), Semiring.right_distrib],
      fun _ _ => funext fun k => by
        simp only [map, mul_sum]
        exact sum_congr fun i hi => by simp only [get_lt _ (List.mem_range.1 hi), Semiring.mul_assoc]⟩
    commute := fun _ _ ⟨u, hu, e⟩ ⟨v, hv, f⟩ w => funext fun k => by
      rw [e, f, twice, twice]
      exact sum_congr fun i hi => by rw [commute u hu v hv i (List.mem_range.1 hi) k k.2] }
  let e₀ (k : Fin n) : K := if k.1 = 0 then 1 else 0
  refine ⟨Operator M, inferInstance, inferInstance,
    fun v => if h : v < g then .of (map v) ⟨v, h, rfl⟩ else 0, fun a => get (a.apply e₀),
    fun l c b k lt => ?_, fun k lt => ?_, fun v hv a k lt => ?_, fun m basis a zero => ?_⟩
  · simp only [get_lt _ lt, Operator.comb_apply]
  · rw [get_lt _ lt, Operator.one_apply]
  · rw [get_lt _ lt, dif_pos hv]; rfl
  · ext w k
    have reach : (comb (List.range n) (get w) m).apply e₀ = w := funext fun k => by
      have entry (i) (hi : i ∈ List.range n) := (get_lt _ k.2).symm.trans (basis i (List.mem_range.1 hi) k k.2)
      have mem := List.mem_range.2 k.2
      rw [Operator.comb_apply, sum_single List.nodup_range mem fun j hj ne => by
        rw [entry j hj, if_neg (Ne.symm ne), Semiring.mul_zero], entry _ mem, if_pos rfl, get_lt _ k.2,
        Semiring.mul_one]
    have killed : a.apply e₀ = (0 : Operator M).apply e₀ := funext fun k => by
      rw [Operator.zero_apply, ← zero k k.2, get_lt _ k.2]
    rw [← reach, ← Operator.mul_apply, CommSemiring.mul_comm, Operator.mul_apply, killed,
      ← Operator.mul_apply, Semiring.mul_zero, Operator.zero_apply, Operator.zero_apply]

end Chomp
