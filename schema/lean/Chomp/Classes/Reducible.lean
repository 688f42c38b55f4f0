import Chomp.Classes.Conics
import Chomp.Classes.Flat

/-! With h₂ = 4, any three elements of m satisfy a pencil of conics. Over a closed field one of these is a product.
So a ring whose Hilbert function begins (1, 3, 4) has a staircase that lacks yz or z². -/
namespace Chomp.Forms
open Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] [LocalAlgebra R] {gs : List R} {n : Nat}

theorem Flat.zero_product (F : Flat gs n 4) (closed : AlgebraicallyClosed K) (x y z : Vec R) :
    ∃ α β γ α' β' γ' : K, ¬(α = 0 ∧ β = 0 ∧ γ = 0) ∧ ¬(α' = 0 ∧ β' = 0 ∧ γ' = 0) ∧
      ∀ φ : Form gs, φ ((α • x + β • y + γ • z) ⬝ (α' • x + β' • y + γ' • z)) = 0 := by
  let Holds (q : Conic K) := ∀ φ : Form gs, q.xx * φ (x ⬝ x) + q.xy * φ (x ⬝ y) + q.yy * φ (y ⬝ y) +
    q.xz * φ (x ⬝ z) + q.yz * φ (y ⬝ z) + q.zz * φ (z ⬝ z) = 0
  suffices ∃ q, Holds q ∧ q.Reducible ∧ ¬(q.xx = 0 ∧ q.xy = 0 ∧ q.yy = 0 ∧ q.xz = 0 ∧ q.yz = 0 ∧ q.zz = 0) by
    obtain ⟨⟨_, _, _, _, _, _⟩, holds, ⟨α, β, γ, α', β', γ', rfl, rfl, rfl, rfl, rfl, rfl⟩, some⟩ := this
    exact ⟨α, β, γ, α', β', γ', by forms [some], by forms [some], fun φ => by clear some; forms [holds φ]⟩
  have related (a b c d : Vec R) := exists_weights (gs := gs) (xs := [a ⬝ b, c ⬝ d, x ⬝ z, y ⬝ z, z ⬝ z]) fun free => by
    simpa using F.length_le free
  simp only [weighted, Nat.reduceAdd, List.length_cons, List.length_nil, Nat.forall_lt_succ_right, Nat.not_lt_zero, false_implies,
    implies_true, true_and] at related
  obtain ⟨c, some, relation⟩ := related x y y y
  have first : Holds ⟨0, c 0, c 1, c 2, c 3, c 4⟩ := fun φ => by forms [relation φ]
  have pencil (q) (second : Holds q) (s t : K) : Holds (.combine s ⟨0, c 0, c 1, c 2, c 3, c 4⟩ t q) := fun φ => by
    simp only [Conic.combine]
    forms [first φ, second φ]
  by_cases mixed : c 0 ≠ 0
  · obtain ⟨e, other, relation⟩ := related x x y y
    obtain ⟨s, t, nz, reducible⟩ := Conic.exists_reducible closed ⟨0, c 0, c 1, c 2, c 3, c 4⟩ ⟨e 0, 0, e 1, e 2, e 3, e 4⟩
    exact ⟨_, pencil _ (fun φ => by forms [relation φ]) s t, reducible, by simp only [Conic.combine]; forms⟩
  by_cases square : c 1 ≠ 0
  · obtain ⟨e, other, relation⟩ := related x x x y
    obtain ⟨s, t, nz, reducible⟩ := Conic.exists_reducible closed ⟨0, c 0, c 1, c 2, c 3, c 4⟩ ⟨e 0, e 1, 0, e 2, e 3, e 4⟩
    exact ⟨_, pencil _ (fun φ => by forms [relation φ]) s t, reducible, by simp only [Conic.combine]; forms⟩
  exact ⟨_, first, ⟨0, 0, 1, c 2, c 3, c 4, by forms⟩, by forms⟩

/-- z is one factor, and y is the other unless that is a multiple of z. -/
theorem exists_reducible_generators (closed : AlgebraicallyClosed K) (inside : Inside gs 𝔪) (three : count gs 1 = 3)
    (four : count gs 2 = 4) :
    ∃ x y z, Generate gs [x, y, z] ∧ (InIdeal (power 𝔪 3 ++ gs) (y ⬝ z) ∨ InIdeal (power 𝔪 3 ++ gs) (z ⬝ z)) := by
  have F := four ▸ Flat.cut inside
  obtain ⟨f, g, first, second, zero⟩ : ∃ f g, Linear gs f ∧ Linear gs g ∧ ∀ φ : Form (power 𝔪 3 ++ gs), φ (f ⬝ g) = 0 := by
    obtain ⟨x, y, z, free⟩ : ∃ x y z : Vec R, Free (power 𝔪 2 ++ gs) [x.val, y.val, z.val] :=
      match three ▸ exists_generators gs with | ⟨[x, y, z], _, free, _⟩ => ⟨x, y, z, free⟩
    have linear {α β γ : K} (some : ¬(α = 0 ∧ β = 0 ∧ γ = 0)) : Linear gs (α • x + β • y + γ • z) := fun deep =>
      some (free.trivial_relation fun ℓ => by forms [ℓ.kills _ deep])
    obtain ⟨_, _, _, _, _, _, first, second, zero⟩ := F.zero_product closed x y z
    exact ⟨_, _, linear first, linear second, zero⟩
  have free : Free (power 𝔪 2 ++ gs) [g.val] := ⟨fun h => second h.inIdeal, trivial⟩
  by_cases multiple : Depends (power 𝔪 2 ++ gs) [g.val] f.val
  · obtain ⟨more, length, -, generate⟩ := Free.generators (as := [g]) free
    obtain ⟨x, y, rfl⟩ := pair_of_length (Nat.add_right_cancel (m := 1) (length.trans three))
    obtain ⟨c, e⟩ := multiple.combines
    obtain ⟨ℓ, alive⟩ := linear_iff.1 first
    exact ⟨x, y, g, generate, .inr (inIdeal_iff.2 fun φ => by forms [e ℓ, e ((F.contract φ g).lift Inside.refl.subset), zero φ])⟩
  obtain ⟨more, length, -, generate⟩ := Free.generators (as := [f, g]) ⟨multiple, free⟩
  obtain ⟨x, rfl⟩ := List.length_eq_one_iff.1 (Nat.add_right_cancel (m := 2) (length.trans three))
  exact ⟨x, f, g, generate, .inl (inIdeal_iff.2 zero)⟩

end Chomp.Forms

namespace Chomp
open Forms Exponents
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] {h : List Nat}

/-- The staircase lacks yz or z². Exponents are listed from the last variable on. -/
def hasReducibleRelation (s : List Exponents) : Bool := [1, 1, 0] ∉ s ∨ [2, 0, 0] ∉ s

theorem HasHilbert.reducible (hilbert : HasHilbert R h) (closed : AlgebraicallyClosed K) (begins : h.take 3 = [1, 3, 4]) :
    ∃ (x : Nat → R) (s : List Exponents), s ∈ staircases h ∧ hasReducibleRelation s ∧ Standard x 3 s ∧ ∀ y, Power x 3 0 y := by
  obtain ⟨later, rfl⟩ : ∃ later, h = 1 :: 3 :: 4 :: later := ⟨h.drop 3, (begins ▸ h.take_append_drop 3).symm⟩
  obtain ⟨_, b, l, degree, nodup, independent, adic, counts⟩ := hilbert
  obtain ⟨m, a⟩ := adic.adapted nodup independent (counts 0)
  let _ := a.localAlgebra
  obtain ⟨x, y, z, generate, product⟩ := exists_reducible_generators (R := R) (gs := []) closed nofun
    ((a.least 1).hilbertAt.trans (counts 1)) ((a.least 2).hilbertAt.trans (counts 2))
  let v (i : Nat) : R := ([x, y, z].getD i 0).val
  obtain ⟨N, zero⟩ := a.nilpotent
  have same := adic.power (x := v) (n := 3) (N := N) (fun w mem => ((a.level N w).1 mem).trans zero)
    (fun i _ => (a.level 1 _).2 (Vec.first (R := R) _)) fun i own le => by
    by_cases e : degree i = 0
    · obtain ⟨c, rest⟩ := a.residue (b i)
      rw [e]
      exact ⟨ι c * 1, Span.smul c Power.one, (a.level 1 _).2 (by rwa [power_one, Lean.Grind.Semiring.mul_one])⟩
    replace e : degree i = 1 := by omega
    obtain ⟨α, β, γ, rest⟩ := (generate ⟨b i, ((a.level 1 _).1 (.of ⟨own, by omega⟩)).of_power⟩).combines
    have term (c : K) (j) (lt : j < 3) := Span.smul c (Power.generator (x := v) lt)
    rw [e]
    exact ⟨_, ((term α 0 (by omega)).add (term β 1 (by omega))).add (term γ 2 (by omega)), (a.level 2 _).2 <|
      ((inIdeal_iff.2 rest).subset (gs := power 𝔪 2)).cast (by
        show _ = b i - (ι α * x.val + ι β * y.val + ι γ * z.val); grind only)⟩
  obtain ⟨s, mem, standard, spans, -⟩ := adic.staircase (x := v) nodup independent counts same
  have lacks (e : Exponents) {w} (deep : InIdeal (power 𝔪 3 ++ []) w) (two : e.sum = 2) (equal : w = value v e) : e ∉ s := fun own =>
    standard.independent.not_span (nodup_of_sorted standard.sorted) own <|
      Span.mono ((standard.level 3 _).1 ((same 3 _).1 ((a.level 3 _).2 ((deep.subset (gs := power 𝔪 3)).cast equal))))
        fun j hj => ⟨hj.1, fun e => by have := e ▸ hj.2; omega⟩
  exact ⟨v, s, mem, decide_eq_true (product.imp (lacks _ · rfl (by simp [value, v, Vec.mul]; grind only))
    (lacks _ · rfl (by simp [value, v, Vec.mul]; grind only))), standard, spans⟩

end Chomp
