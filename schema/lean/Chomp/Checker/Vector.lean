import Chomp.Checker.Poly

/-! Vectors of polynomials, and blocks of vectors that matter only up to one common factor. -/
namespace Chomp
open Lean.Grind Poly
variable {R K : Type} [CommRing R] [Field K] {N : Int}

/-- The coordinates in order. Missing ones are zero. -/
abbrev Vec := List Poly

abbrev Block := List Vec

def Vec.entry (v : Vec) (k : Nat) : Poly := v.getD k []

def Block.row (block : Block) (i : Nat) : Vec := block.getD i []

def coord (t : Nat → R) (v : Vec) (k : Nat) : R := eval t (v.entry k)

theorem getD_range {α : Type} (f : Nat → α) {n k : Nat} (h : k < n) (a : α) :
    ((List.range n).map f).getD k a = f k := by simp [h]

namespace Vec

def ofFn (n : Nat) (f : Nat → Poly) : Vec := (List.range n).map f

def unit (n i : Nat) : Vec := ofFn n fun k => if k = i then one else []

def add (N : Int) : Vec → Vec → Vec
  | [], v => v
  | u, [] => u
  | p :: u, q :: v => Poly.add N p q :: add N u v

def scale (N : Int) (a : Poly) (v : Vec) : Vec := v.map fun p => if p.isEmpty then [] else mul N a p

def sub (N : Int) (u v : Vec) : Vec := add N u (v.map (neg N))

def isZero (v : Vec) : Bool := v.all List.isEmpty

/-- Σ f(i)·g(i) over the list. -/
def total {α : Type} (N : Int) (f : α → Poly) (g : α → Vec) : List α → Vec
  | [] => []
  | i :: l => if (f i).isEmpty then total N f g l else add N (scale N (f i) (g i)) (total N f g l)

/-- Σ_{i<n} vᵢ·g(i). -/
def apply (N : Int) (n : Nat) (g : Nat → Vec) (v : Vec) : Vec := total N v.entry g (List.range n)

variable {t : Nat → R} {k : Nat}

@[simp] theorem coord_nil : coord t [] k = 0 := rfl

theorem coord_ofFn {n f} (h : k < n) : coord t (ofFn n f) k = eval t (f k) :=
  congrArg _ (getD_range f h _)

theorem coord_unit {n i} (h : k < n) : coord t (unit n i) k = if k = i then 1 else 0 := by
  rw [unit, coord_ofFn h]; split <;> simp

theorem coord_map {u : Nat → R} {f : Poly → Poly} {a : R} {v : Vec}
    (h : ∀ p ∈ v, eval u (f p) = a * eval t p) : coord u (v.map f) k = a * coord t v k := by
  by_cases lt : k < v.length
  · simpa [coord, entry, lt] using h _ (List.getElem_mem lt)
  · simp [coord, entry, List.getElem?_eq_none (Nat.le_of_not_lt lt), Semiring.mul_zero]

theorem coord_isZero {v : Vec} (h : isZero v) : coord t v k = 0 := by
  have := coord_map (t := t) (u := t) (k := k) (f := id) (a := 0) (v := v) fun p hp => by
    rw [Semiring.zero_mul]; exact eval_empty (List.all_eq_true.1 h p hp)
  rwa [List.map_id, Semiring.zero_mul] at this

variable [Modulus R N]

@[simp] theorem coord_add (u v : Vec) : coord t (add N u v) k = coord t u k + coord t v k := by
  fun_induction add N u v generalizing k with
  | case3 p u q v ih => cases k with
    | zero => exact eval_add p q
    | succ k => exact ih
  | _ => simp only [coord_nil]; grind only

@[simp] theorem coord_scale (a) (v : Vec) : coord t (scale N a v) k = eval t a * coord t v k :=
  coord_map fun p _ => by
    split
    · rw [eval_empty (p := p) ‹_›, Semiring.mul_zero]; rfl
    · exact eval_mul ..

@[simp] theorem coord_sub (u v : Vec) : coord t (sub N u v) k = coord t u k - coord t v k := by
  rw [sub, coord_add, coord_map (t := t) (a := -1) fun p _ => by rw [eval_neg]; grind only]; grind only

theorem coord_eq {u v : Vec} (h : isZero (sub N u v)) : coord t u k = coord t v k := by
  have := coord_isZero (t := t) (k := k) h
  rw [coord_sub] at this; grind only

theorem coord_total {α : Type} (f : α → Poly) (g l) :
    coord t (total N f g l) k = sum l fun i => eval t (f i) * coord t (g i) k := by
  induction l with
  | nil => rfl
  | cons i l ih =>
    rw [total, sum_cons]; split
    · rw [ih, eval_empty ‹_›]; grind only
    · rw [coord_add, coord_scale, ih]

theorem coord_apply (n g v) :
    coord t (apply N n g v) k = sum (List.range n) fun i => coord t v i * coord t (g i) k := coord_total ..
end Vec

theorem comb_apply [Algebra K R] [Modulus K N] {t : Nat → K} (l n g v) (b : Nat → R) :
    comb l (coord t (Vec.apply N n g v)) b
      = comb (List.range n) (coord t v) fun i => comb l (coord t (g i)) b := by
  rw [comb_congr fun _ _ => Vec.coord_apply .., comb_sum]
  exact sum_congr fun i _ => comb_smul _

namespace Block

def mapEntries (f : Poly → Poly) (block : Block) : Block := block.map (·.map f)

def below (n : Nat) (block : Block) : Bool := block.all (·.all (Poly.below n))

/-- While the block has degree k ≥ d in s, each entry p becomes c·p − pₖ·sᵏ⁻ᵈ·e, where e = c·sᵈ + … -/
def pseudoDivide (N : Int) (e : Poly) (s : Nat) : Nat → Block → Block
  | 0, block => block
  | n + 1, block =>
    let (d, k) := (degree s e, degree s block.flatten.flatten)
    if k < d then block else
    let (c, shifted) := (coefficient s d e, Poly.scale N (List.replicate (k - d) s) (-1) e)
    pseudoDivide N e s n (block.mapEntries fun p => add N (mul N c p) (mul N (coefficient s k p) shifted))

/-- Divides by the factor as often as it divides all entries. -/
def cancel (N : Int) (factor : Poly) : Nat → Block → Block
  | 0, block => block
  | n + 1, block =>
    if !block.all Vec.isZero && block.all (·.all fun p => (quotient N p factor).isSome) then
      cancel N factor n (block.mapEntries fun p => (quotient N p factor).getD [])
    else block

/-- The values of the second block, at u, are a times those of the first, at t. -/
def Scaled (t u : Nat → R) (a : R) (old new : Block) : Prop :=
  ∀ i k, coord u (new.row i) k = a * coord t (old.row i) k

variable {t u : Nat → R}

theorem Scaled.refl (block : Block) : Scaled t t 1 block block := fun _ _ => (Semiring.one_mul _).symm

theorem Scaled.trans {a c : R} {x y z} (h : Scaled t t a x y) (k : Scaled t t c y z) :
    Scaled t t (c * a) x z := fun i j => by rw [k, h, Semiring.mul_assoc]

theorem scaled_map {f : Poly → Poly} {a : R} {block : Block}
    (h : ∀ v ∈ block, ∀ p ∈ v, eval u (f p) = a * eval t p) : Scaled t u a block (block.mapEntries f) := by
  intro i k
  by_cases lt : i < block.length
  · simpa [row, mapEntries, lt] using Vec.coord_map (h _ (List.getElem_mem lt))
  · simp [row, mapEntries, List.getElem?_eq_none (Nat.le_of_not_lt lt), Semiring.mul_zero]

theorem scaled_below {n} {block : Block} (h : block.below n) (e : ∀ i < n, u i = t i) :
    Scaled t u 1 block block := by
  simp only [below, List.all_eq_true] at h
  simpa [mapEntries] using scaled_map (t := t) (u := u) (f := fun p => p) (a := 1) (block := block)
    fun v hv p hp => by rw [eval_congr (h v hv p hp) e, Semiring.one_mul]

theorem scaled_pseudoDivide [Modulus R N] {e : Poly} (z : eval t e = 0) (s n block) :
    ∃ k : Nat, Scaled t t (eval t (coefficient s (degree s e) e) ^ k) block (pseudoDivide N e s n block) := by
  induction n generalizing block with
  | zero => exact ⟨0, by rw [Semiring.pow_zero]; exact .refl _⟩
  | succ n ih =>
    simp only [pseudoDivide]; split
    · exact ⟨0, by rw [Semiring.pow_zero]; exact .refl _⟩
    · generalize same : mapEntries _ block = next
      obtain ⟨k, h⟩ := ih next
      refine ⟨k + 1, ?_⟩
      rw [Semiring.pow_succ]
      refine .trans (same ▸ scaled_map fun _ _ p _ => ?_) h
      simp only [eval_add, eval_mul, eval_scale, z, Semiring.mul_zero, Semiring.add_zero]

theorem scaled_cancel [Modulus K N] {t : Nat → K} {factor : Poly} (z : eval t factor ≠ 0) (n block) :
    ∃ a, a ≠ 0 ∧ Scaled t t a block (cancel N factor n block) := by
  fun_induction cancel N factor n block with
  | case2 n block divides ih =>
    obtain ⟨a, nz, h⟩ := ih
    refine ⟨_, mul_ne_zero nz (inv_ne_zero z), .trans (scaled_map fun v hv p hp => ?_) h⟩
    simp only [Bool.and_eq_true, List.all_eq_true] at divides
    obtain ⟨q, e⟩ := Option.isSome_iff_exists.1 (divides.2 v hv p hp)
    rw [e, eval_quotient (t := t) e, Option.getD_some]; grind only
  | _ => exact ⟨1, one_ne_zero, .refl _⟩
end Block

end Chomp
