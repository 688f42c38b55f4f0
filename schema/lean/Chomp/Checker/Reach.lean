import Chomp.Checker.WalkSound

/-! The lemmas `reach` and `steal`, which decide a class from its Hilbert function alone. -/
namespace Chomp
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] {library : Library} {fields : Fields} {h : List Nat}

/-- The Hilbert functions that a move of order d can leave. -/
def quotientClasses (h : List Nat) (d : Nat) : List (List Nat) :=
  (between ((lowered h d).getD · 0) (fun i => if i = d then h.getD d 0 - 1 else h.getD i 0) (h.length + 1) 0).filter
    fun k => h.getD (d + 1) 0 ≤ k.getD (d + 1) 0 + h.getD 1 0

theorem lt_length_of_positive {i} (positive : 0 < h.getD i 0) : i < h.length :=
  Nat.lt_of_not_le fun le => by simp [le] at positive

theorem Leaves.mem {d k} (leaves : Leaves h d k) (positive : ∀ n ∈ k, 0 < n) : k ∈ quotientClasses h d := by
  refine List.mem_filter.2 ⟨mem_between (Nat.lt_succ_of_le (Nat.le_of_not_lt fun lt => ?_)) positive fun i => ?_,
    decide_eq_true leaves.next⟩
  · exact Nat.lt_irrefl _ (lt_length_of_positive (Nat.lt_of_lt_of_le (by simpa [lt] using positive _ (List.getElem_mem lt))
      (leaves.le h.length)))
  · have := leaves.le i; have := leaves.below i; have := leaves.at_order
    simp only [Nat.zero_add, getD_lowered]
    grind only

/-- A winning move leaves none of the classes on which A wins. If h₂ = 3 and it has rank 1, another has rank 3. -/
def Library.reach (library : Library) (fields : Fields) (h : List Nat) (moves : List (List Nat)) : Checked Unit := do
  require (isHilbert h) "this is no Hilbert function"
  let fullRank : Bool := h.getD 2 0 = 3 ∧ fields ≠ .every ∧ lowered h 1 ∈ moves ∧ (lowered h 1, 0, false) ∈ library.covers
  require ((List.range (h.length - 1)).all fun d => (quotientClasses h (d + 1)).all fun k =>
    k ∈ moves || (k, 0, true) ∈ library.covers || fullRank && (d = 0 ∧ k.getD 2 0 = 2) || (staircases k).isEmpty)
    "a move may leave a loss whose Hilbert function is not listed"

def Library.steal (library : Library) (h : List Nat) (d : Nat) : Checked Unit := do
  require (isHilbert h && (0 < d ∧ 0 < h.getD d 0 ∧ h.getD (d + 1) 0 ≤ 2)) "the Hilbert function does not fit the degree"
  require ((lowered h d, 0, false) ∈ library.covers || library.reaches.any fun x => x.1 = lowered h d && x.2.all (·.length < d))
    "no lemma shows that the move leaves a loss, or that a winning reply can be stolen"

theorem Library.Proved.reach (lemmas : library.Proved K) (has : fields.Has K) {moves} (ok : library.reach fields h moves = .ok ()) :
    h.getD 0 0 = 1 ∧ Reach K h moves := by
  unpack [Library.reach, List.all_eq_true, Bool.or_eq_true, List.isEmpty_iff] at ok
  have one := isHilbert_one ok.1
  refine ⟨one, fun R _ _ hilbert wins => ?_⟩
  obtain ⟨m, M⟩ := hilbert.maximal one
  obtain ⟨f, d, legal, lost, mem, shallow⟩ := M.winning_move wins
  obtain ⟨k, positive, after, left⟩ := M.quotient f mem.of_power
  have leaves := M.leaves mem shallow after
  have isLocal := (leaves.below 0 (by omega)).trans one
  rcases ok.2 d (List.mem_range.2 (by have := lt_length_of_positive leaves.positive; omega)) k (leaves.mem positive) with
    ((listed | won) | ⟨⟨three, kind, listed, covered⟩, rfl, two⟩) | impossible
  · exact ⟨f, legal, lost, k, listed, isLocal, left⟩
  · exact absurd (lemmas.covers _ _ _ won _ left) lost.exclusive
  · obtain ⟨g, legal, -, left⟩ := M.exists_lowered (d := 0)
      (M.exists_onto (has.infinite kind) (Nat.le_of_eq three) mem.of_power shallow (by simpa only [two] using after 2)) leaves.positive
    exact ⟨g, legal, lemmas.covers _ _ _ covered _ left, _, listed, (getD_lowered h 1 0).trans one, left⟩
  · simpa [impossible] using left.staircase isLocal

theorem Library.Proved.steal (lemmas : library.Proved K) {d} (ok : library.steal h d = .ok ()) (hilbert : HasHilbert R h) :
    Outcome R true 0 := by
  unpack [Library.steal, List.all_eq_true, List.any_eq_true, Bool.or_eq_true] at ok
  obtain ⟨⟨valid, order, positive, thin⟩, known⟩ := ok
  obtain ⟨d, rfl⟩ := Nat.exists_eq_add_one.2 order
  rcases known with covered | ⟨⟨_, moves⟩, mem, rfl, short⟩
  · exact Reach.steal (moves := []) (fun S _ _ left wins => absurd (lemmas.covers _ _ _ covered S left) wins.exclusive) nofun
      hilbert (isHilbert_one valid) positive thin
  · exact (lemmas.reaches _ _ mem).steal (fun k hk => Nat.le_of_lt_succ (short k hk)) hilbert (isHilbert_one valid) positive thin

end Chomp
