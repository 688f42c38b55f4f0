import Chomp.Checker.Rewrite

/-! Hilbert functions: the universal table on a staircase, and those that a position can have. -/
namespace Chomp
open Lean.Grind hiding of_decide_eq_true
open Poly Exponents
open List hiding sum sum_cons sum_nil sum_append
variable {K R : Type} [Field K] [CommRing R] [Algebra K R]

def isHilbert (h : List Nat) : Bool := h.getD 0 0 = 1 && !h.contains 0

theorem isHilbert_one {h : List Nat} (valid : isHilbert h) : h.getD 0 0 = 1 :=
  of_decide_eq_true (Bool.and_eq_true_iff.1 valid).1

/-- What each parameter stands for: the coefficient of a basis monomial in a product outside s. -/
def slots (s : List Exponents) : List (Exponents × Exponents) :=
  let products := (pairs s.length).map fun x => Exponents.mul (s.getD x.1 []) (s.getD x.2 [])
  (products.filter (· ∉ s)).eraseDups.flatMap fun m => (s.filter (Before m ·)).map (m, ·)

def family (s : List Exponents) : Position :=
  let slots := slots s
  let table := tableOf s.length fun i j =>
    let m := Exponents.mul (s.getD i []) (s.getD j [])
    Vec.ofFn s.length fun k =>
      let other := s.getD k []
      if m ∈ s then (if other = m then one else [])
      else if Before m other then symbol (slots.idxOf (m, other)) else []
  .new s.length table (some (s.map List.sum))

/-- An algebra is a member of the family on its staircase. -/
theorem Standard.family {x : Nat → R} {n : Nat} {s : List Exponents} (standard : Standard x n s) (spans : ∀ y, Power x n 0 y) :
    ∃ (t : Nat → K) (b : Nat → R), (family s).Holds t b := by
  have nodup := nodup_of_sorted standard.sorted
  have : ∀ m : Exponents, ∃ c : Exponents → K, m.length = n → m ∉ s →
      value x m = comb s c (value x) ∧ ∀ j, ¬(j ∈ s ∧ Before m j) → c j = 0 := fun m => by
    by_cases e : m.length = n ∧ m ∉ s
    · exact ((standard.reduce m e.1 e.2).coordinates nodup fun _ h => h.1).imp fun _ h _ _ => h
    · exact ⟨fun _ => 0, fun a b => absurd ⟨a, b⟩ e⟩
  obtain ⟨c, hc⟩ := Classical.axiomOfChoice this
  refine ⟨fun i => ((slots s)[i]?.map fun x => c x.1 x.2).getD 0, fun k => value x (s.getD k []),
    Position.holds_new ⟨fun y => span_reindex [] (Span.mono ((standard.level 0 y).1 (spans y)) fun _ h => h.1),
      standard.independent.reindex [] nodup, 1, .of fun i hi j hj => ?_⟩ fun _ e => ?_⟩
  · have li := standard.length _ (getD_mem [] hi)
    have lj := standard.length _ (getD_mem [] hj)
    have listed : Exponents.mul (s.getD i []) (s.getD j []) ∈
        (pairs s.length).map fun x => Exponents.mul (s.getD x.1 []) (s.getD x.2 []) := by
      rcases Nat.le_total i j with le | le
      · exact mem_map.2 ⟨(i, j), mem_pairs.2 ⟨le, hj⟩, rfl⟩
      · exact mem_map.2 ⟨(j, i), mem_pairs.2 ⟨le, hi⟩, zipWith_comm_of_comm Nat.add_comm⟩
    have length := (length_mul (li.trans lj.symm)).trans lj
    rw [← value_mul x (li.trans lj.symm), ι_one, Semiring.one_mul,
      comb_congr fun k hk => Vec.coord_ofFn (mem_range.1 hk)]
    generalize Exponents.mul (s.getD i []) (s.getD j []) = m at *
    by_cases inside : m ∈ s
    · rw [← comb_unit (b := value x) nodup inside, comb, sum_reindex []]
      exact sum_congr fun k _ => by simp only [if_pos inside]; split <;> simp
    · obtain ⟨e, zero⟩ := hc m length inside
      rw [e, comb, sum_reindex []]
      refine sum_congr fun k hk => ?_
      have other := getD_mem [] (mem_range.1 hk)
      simp only [if_neg inside]
      generalize s.getD k [] = o at *
      split
      · have : (m, o) ∈ slots s := mem_flatMap.2 ⟨m, mem_eraseDups.2 (mem_filter.2 ⟨listed, by simpa⟩),
          mem_map_of_mem (mem_filter.2 ⟨other, by simpa⟩)⟩
        simp [idxOf_lt_length_iff.2 this]
      · rw [zero o fun h => ‹¬_› h.2]; rfl
  · cases e
    exact ((Power.adic spans).congr standard.level).congr (level_reindex [] _)

/-- Every algebra with this Hilbert function is a member of one of the families. -/
theorem HasHilbert.family {h : List Nat} (hilbert : HasHilbert R h) (valid : isHilbert h) :
    ∃ s ∈ staircases h, ∃ (t : Nat → K) (b : Nat → R), (family s).Holds t b :=
  (hilbert.staircase (isHilbert_one valid)).elim fun _ ⟨s, mem, standard, spans, _⟩ => ⟨s, mem, standard.family spans⟩

/-- The lists of positive numbers, from degree d on, between the two bounds. -/
def between (least most : Nat → Nat) : Nat → Nat → List (List Nat)
  | 0, _ => []
  | n + 1, d => (if least d = 0 then [[]] else []) ++
    ((range (most d + 1)).filter fun k => 0 < k ∧ least d ≤ k).flatMap fun k =>
      (between least most n (d + 1)).map (k :: ·)

theorem mem_between {least most : Nat → Nat} {h : List Nat} {n d : Nat} (length : h.length < n)
    (positive : ∀ k ∈ h, 0 < k) (bounds : ∀ e, least (d + e) ≤ h.getD e 0 ∧ h.getD e 0 ≤ most (d + e)) :
    h ∈ between least most n d := by
  induction n generalizing h d with
  | zero => omega
  | succ n ih =>
    have first := bounds 0
    cases h with
    | nil => simp_all [between]
    | cons k h =>
      have := ih (h := h) (d := d + 1) (by simpa using length) (fun k hk => positive k (.tail _ hk))
        fun e => by simpa [Nat.add_assoc, Nat.add_comm 1] using bounds (e + 1)
      simp at first
      exact mem_append_right _ (mem_flatMap.2 ⟨k, by simp [positive k, first]; omega, mem_map_of_mem this⟩)

/-- Every Hilbert function that finishing the elimination could give. -/
def Position.hilbertFunctions (p : Position) : Checked (List (List Nat)) := do
  let ds ← present p.degrees "the position has no degrees"
  let rows := p.rows.filter (!·.isZero)
  let most (d) := p.live.countP (ds.getD · 0 = d)
  let least (d) := if rows.all (·.supported p.size (d < ds.getD · 0)) then most d else 0
  pure ((between least most (p.live.length + 1) 0).filter fun h => p.live.length ≤ h.sum + rows.length)

theorem Position.Holds.hilbert {p : Position} {t : Nat → K} {b : Nat → R} (h : p.Holds t b) {hs}
    (ok : p.hilbertFunctions = .ok hs) : ∃ h ∈ hs, HasHilbert R h ∧ RankAtMost R h.sum := by
  unpack [Position.hilbertFunctions] at ok
  obtain ⟨ds, e, rfl⟩ := ok
  have relations : Relations b p.live (p.rows.filter (!·.isZero)) (coord t) :=
    h.relations.transfer (fun r hr => ⟨r, (mem_filter.1 hr).1, 1, fun _ _ => (Semiring.one_mul _).symm⟩)
      fun r hr => by
        by_cases z : r.isZero
        · exact .inl fun _ _ => Vec.coord_isZero z
        · exact .inr ⟨r, by simp [hr, z], 1, fun _ _ => (Semiring.one_mul _).symm⟩
  obtain ⟨s, sub, independent, lost, level, exact⟩ := relations.finish h.nodup (ds.getD · 0)
  have nodup := h.nodup.sublist sub
  have adic := (h.graded ds e).congr level
  obtain ⟨hilbert, total, length, positive, counts⟩ := adic.hilbert nodup independent
  refine ⟨hilbert, mem_filter.2 ⟨mem_between (by have := sub.length_le; omega) positive fun d => ?_,
    decide_eq_true (total ▸ lost)⟩, ⟨_, b, s, _, nodup, independent, adic, counts⟩,
    b, s, nodup, by omega, fun x => Span.mono (adic.top x) fun _ h => h.1⟩
  rw [← counts, Nat.zero_add]
  refine ⟨?_, sub.countP_le⟩
  split
  · refine Nat.le_of_eq (exact d fun r hr k hk le => Classical.byContradiction fun nz => ?_).symm
    have := of_decide_eq_true (Vec.of_supported (all_eq_true.1 ‹_› r hr) (h.sublist.subset hk) nz)
    omega
  · exact Nat.zero_le _

end Chomp
