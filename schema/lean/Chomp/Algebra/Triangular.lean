import Chomp.Algebra.Span

/-! Triangular combinations span what their columns span. Over the integers they need be triangular only modulo N. -/
namespace Chomp
variable {β ρ A K R : Type} [CommRing A] [Field K] [CommRing R] [Algebra K R]

/-- Elimination keeps the diagonal `Good` and the entries below it `Small`. -/
theorem span_of_triangular {φ : A → K} (hom : IsHom φ) {Good Small : A → Prop} (nonzero : ∀ p, Good p → φ p ≠ 0)
    (good : ∀ p d e x, Good p → Good d → Small e → Good (p * d - e * x))
    (small : ∀ p r e x, Small r → Small e → Small (p * r - e * x)) {b : Nat → R} {v : β → R} {P : β → Prop}
    {column : ρ → Nat} {order : List ρ} {rows : ρ → Nat → A} (diagonal : ∀ i ∈ order, Good (rows i (column i)))
    (below : order.Pairwise fun i j => Small (rows j (column i)))
    (mem : ∀ i ∈ order, Span v P (comb (order.map column) (fun k => φ (rows i k)) b)) :
    ∀ i ∈ order, Span v P (b (column i)) := by
  induction order generalizing rows with
  | nil => nofun
  | cons i order ih =>
    rw [List.forall_mem_cons] at diagonal mem
    rw [List.pairwise_cons] at below
    have later := ih (rows := fun j k => rows i (column i) * rows j k - rows j (column i) * rows i k)
      (fun j hj => good _ _ _ _ diagonal.1 (diagonal.2 j hj) (below.1 j hj))
      (below.2.imp_of_mem fun _ hk h => small _ _ _ _ h (below.1 _ hk)) fun j hj =>
        (((mem.2 j hj).smul (φ (rows i (column i)))).sub (mem.1.smul (φ (rows j (column i))))).cast (by
          simp only [hom.sub, hom.mul, comb_sub, comb_smul, List.map_cons, comb_cons]
          clear ih good small; grind only)
    refine List.forall_mem_cons.2 ⟨.unsmul (nonzero _ diagonal.1) ?_, later⟩
    have rest : Span v P (comb (order.map column) (fun k => φ (rows i k)) b) :=
      .sum (List.forall_mem_map.2 fun j hj => (later j hj).smul _)
    exact (mem.1.sub rest).cast (Lean.Grind.AddCommGroup.add_sub_cancel ..)

end Chomp
