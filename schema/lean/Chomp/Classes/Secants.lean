import Chomp.Classes.Cubics

/-! On a loss (1, 3, 5, k), let l be no factor of the one quadratic relation.
Then just one linear form on m³ vanishes on l·m², up to a scalar: the form of l. -/
namespace Chomp.Forms
open Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] [LocalAlgebra R] {gs : List R} {l y z : Vec R} {φ ψ : Form gs}

/-- A loss (1, 3, 5, k) over a closed field. It has one quadratic relation, the conic. -/
structure OnConic (gs : List R) : Prop where
  closed : AlgebraicallyClosed K
  short : Short gs 3 5
  lost : Lost gs

/-- l is no factor of the conic. -/
def Secant (gs : List R) (l : Vec R) : Prop := 3 ≤ rank (power 𝔪 3 ++ gs) l

namespace OnConic
variable (C : OnConic gs)
include C

theorem linear (secant : Secant gs l) : Linear (power 𝔪 3 ++ gs) l :=
  C.short.flat.linear_of_rank (Nat.lt_of_lt_of_le (by omega) secant)

/-- l is a secant if the conic is not zero modulo l. -/
theorem secant (generate : Generate gs [l, y, z]) {α β γ : K} (nz : ¬(α = 0 ∧ β = 0 ∧ γ = 0))
    (conic : ∀ φ : Form (power 𝔪 3 ++ gs), Radical φ l → α * φ (y ⬝ y) + β * φ (y ⬝ z) + γ * φ (z ⬝ z) = 0) : Secant gs l := by
  have radical (φ : Form (times [l.val] 𝔪 ++ (power 𝔪 3 ++ gs))) : Radical φ l := fun v => φ.kills _ (InIdeal.head.times v.small).left
  refine Nat.le_sub_of_add_le (Nat.le_of_not_lt fun large => ?_)
  have free : Free (times [l.val] 𝔪 ++ (power 𝔪 3 ++ gs)) [y ⬝ y, y ⬝ z, z ⬝ z] := free_of_spans (fun u v φ kills =>
    C.short.flat.generate_both (φ := φ.lift Inside.refl.subset) (generate.mono Inside.refl.subset)
      (by forms [kills, radical φ l, radical φ y, radical φ z]) u v) (by have := C.short.flat.two; show 3 ≤ _; omega)
  exact nz (free.trivial_relation fun φ => conic (φ.lift Inside.refl.subset) (radical φ))

/-- A secant leaves (1, 2, 2, k), which must be a win. -/
theorem leaves (secant : Secant gs l) : count (l.val :: gs) 3 = 1 := byContradiction fun ne => by
  have linear : Linear gs l := mt (·.subset) (C.linear secant)
  have two : count (l.val :: gs) 2 = 2 := by
    rw [← count_cut_cons (e := 3), (C.short.flat.linear (C.linear secant)).two]
    have := C.short.flat.rank_le_variables l
    unfold Secant at secant
    omega
  exact C.lost.move linear.order.legal (((C.short.linear linear).thin two rfl).2 ne)

theorem exists_form (secant : Secant gs l) : ∃ φ : Form gs, Kills φ l ∧ ¬Vanishes φ 3 := by
  obtain ⟨w, order⟩ := exists_order (gs := l.val :: gs) (d := 3) (by simp [C.leaves secant])
  obtain ⟨φ, alive⟩ := not_forall.1 (mt inIdeal_iff.2 order.legal)
  exact ⟨φ.lift Inside.refl.subset, fun u v => φ.kills _ (l.multiple _), fun zero => alive (zero w order.mem)⟩

/-- As a secant multiplies m/m² injectively, its multiples in m³ are multiples by m². -/
theorem multiple (secant : Secant gs l) (kills : Kills φ l) {w : R} (deep : InIdeal (power 𝔪 3) w) (mem : InIdeal (l.val :: gs) w) :
    φ w = 0 := by
  obtain ⟨v, rest⟩ := Linear.multiple (mt (·.subset) (C.linear secant)) (deep.trans (.power (by omega))) mem
  have square : InIdeal (power 𝔪 2 ++ gs) v.val := inIdeal_iff.2 fun ℓ => byContradiction fun alive => by
    obtain ⟨more, length, -, generate⟩ := Free.generators (gs := gs) (as := [v]) ⟨fun h => alive (h ℓ nofun), trivial⟩
    obtain ⟨a, b, rfl⟩ := pair_of_length (Nat.add_right_cancel (m := 1) (length.trans C.short.one))
    refine Nat.not_lt.2 (rank_le (xs := [l ⬝ a, l ⬝ b]) fun u χ zero => ?_) secant
    exact C.short.flat.generate (as := [a, b, v]) (generate.mono Inside.refl.subset)
      (by forms [zero, χ.kills _ rest.right, χ.kills _ deep.left]) u
  have zero : φ (l ⬝ v) = 0 := (φ.contract l (C.short.kills_square kills)).kills _ square
  forms [zero, φ.kills _ rest]

theorem unique (secant : Secant gs l) (first : Kills φ l) (second : Kills ψ l) {w : R} (deep : InIdeal (power 𝔪 3) w)
    (alive : ψ w ≠ 0) (zero : φ w = 0) : Vanishes φ 3 := fun x mem => by
  have order : Order (l.val :: gs) 3 w :=
    ⟨deep, fun h => alive (C.multiple secant second deep (h.trans (.append C.short.last.subset .refl)))⟩
  obtain ⟨c, rest⟩ := mem.trans (order.generates (Nat.le_of_eq (C.leaves secant)))
  forms [C.multiple secant first (mem.sub (deep.mul c)) rest,
    φ.multiples zero (fun _ small => φ.kills _ ((small.times deep).trans C.short.last)) c]

/-- If l·y·z = 0, the form of l kills y·z·m. Otherwise a secant near l would kill m³. -/
theorem kernel (secant : Secant gs l) (kills : Kills φ l) (zero : ∀ ψ : Form gs, ψ (l ⬝ (y * z)) = 0) (f : Vec R) :
    φ ((y * z) ⬝ f) = 0 := byContradiction fun alive => by
  have deep (g : Vec R) (ps : List (Vec R × Vec R)) : Inside (ps.map fun p => g ⬝ (p.1 * p.2)) (power 𝔪 3) :=
    List.forall_mem_map.2 fun _ _ => Vec.cube ..
  obtain ⟨ps, free, basis⟩ :=
    Free.extend (l := []) (fun ps free => List.length_map _ ▸ free.length_le C.short.last (deep l ps)) trivial
  generalize ps ++ [] = ps at free basis
  have full := count_le_length (gs := gs) (.cons (f.cube y z) (deep l ps)) fun w mem => Depends.inIdeal fun χ others =>
    C.unique secant (fun u v => basis (u, v) χ fun _ mem => others _ (.tail _ mem)) kills (f.cube y z) (by forms [alive])
      (others _ (.head _)) w (.of mem)
  obtain ⟨as, length, injective⟩ := C.short.flat.exists_basis l
  rw [← l.add_zero_scale f] at injective
  have raised := Free.raise (g := l) (as := ps.map fun p => p.1 * p.2) (by rwa [List.map_map])
    (List.forall_mem_map.2 fun _ _ => kills ..) zero alive
  obtain ⟨t, free, injective⟩ :=
    (raised.and (Free.most (fun (a : Vec R) _ => (Path.line l f).mul (.const a.first)) (t := 0) injective)).exists C.closed.infinite
  have one := C.leaves (l := l + t • f) (Nat.le_trans (length ▸ secant) (C.short.flat.le_rank as injective))
  rw [List.map_cons, List.map_map] at free
  have cleared := (free.inside C.short.last (deep _ ((y, z) :: ps)) (by simpa using full)).trans (gs := (l + t • f).val :: gs) <|
    .append (.cons (Vec.multiple ..) (List.forall_mem_map.2 fun _ _ => Vec.multiple ..)) Inside.refl.subset
  simp [count_zero.2 cleared] at one
end OnConic

end Chomp.Forms
