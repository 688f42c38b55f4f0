import Chomp.Checker.Lemmas

/-! From a claim to the goals that its proof must meet, and the soundness theorems. -/
namespace Chomp
open Lean.Grind hiding of_decide_eq_true
open Poly
attribute [local instance] Ring.intCast
variable {K : Type} [Field K]

def Context.inCharacteristic (c : Context) : Option Nat → Context
  | none => c
  | some 0 => { c with characteristicZero := true }
  | some p => c.withZero [([], p)]

def Context.assume (c : Context) : List Condition → Context
  | [] => c
  | x :: l => (if x.zero then c.withZero (c.poly x.polynomial) else c.withNonzero (c.poly x.polynomial)).assume l

theorem Context.Holds.inCharacteristic {c : Context} {t : Nat → K} (h : c.Holds t) :
    ∀ {p}, HasCharacteristic K p → (c.inCharacteristic p).Holds t
  | none, _ => h
  | some 0, has => { h with characteristic := fun _ => has }
  | some (_ + 1), has => h.withZero ((eval_constant rfl).trans has)

theorem Context.Holds.assume {c : Context} {t : Nat → K} (h : c.Holds t) {l : List Condition}
    (holds : ∀ x ∈ l, x.Holds t) : (c.assume l).Holds t := by
  induction l generalizing c with
  | nil => exact h
  | cons x l ih =>
    have := h.modulus
    have first : eval t (c.poly x.polynomial) = 0 ↔ x.zero := by
      simp only [Context.poly, eval_total, Term.eval_poly]; exact holds x (.head _)
    refine ih ?_ fun y hy => holds y (.tail _ hy)
    split
    · exact h.withZero (first.2 ‹_›)
    · exact h.withNonzero (mt first.1 ‹_›)

/-- Neighbours that end in p = 0 and p ≠ 0, and otherwise agree, merge. Conditions are last first. -/
def mergeCase : List (List Condition) → List Condition → List (List Condition)
  | (x :: before) :: stack, y :: common =>
    if x.zero ∧ !y.zero ∧ x.polynomial = y.polynomial ∧ before = common then mergeCase stack common
    else (y :: common) :: (x :: before) :: stack
  | stack, case => case :: stack

theorem exhaustive {t : Nat → K} (cases : List (List Condition × Verdict)) (stack)
    (h : ∃ l ∈ cases.foldl (fun stack case => mergeCase stack case.1.reverse) stack, ∀ c ∈ l, c.Holds t) :
    (∃ l ∈ stack, ∀ c ∈ l, c.Holds t) ∨ ∃ case ∈ cases, ∀ c ∈ case.1, c.Holds t := by
  have merge (stack case) (h : ∃ l ∈ mergeCase stack case, ∀ c ∈ l, c.Holds t) :
      ∃ l ∈ case :: stack, ∀ c ∈ l, c.Holds t := by
    fun_induction mergeCase stack case with
    | case1 x before stack y common e ih =>
      obtain ⟨zero, nonzero, same, rfl⟩ := e
      obtain ⟨l, mem, holds⟩ := ih h
      cases mem with
      | tail _ mem => exact ⟨l, .tail _ (.tail _ mem), holds⟩
      | head =>
        by_cases z : x.Holds t
        · exact ⟨_, .tail _ (.head _), List.forall_mem_cons.2 ⟨z, holds⟩⟩
        · exact ⟨_, .head _, List.forall_mem_cons.2 ⟨by simp_all [Condition.Holds], holds⟩⟩
    | _ => exact h
  induction cases generalizing stack with
  | nil => exact .inl h
  | cons case cases ih =>
    rcases ih _ h with h | ⟨other, mem, holds⟩
    · obtain ⟨l, mem, holds⟩ := merge _ _ h
      cases mem with
      | head => exact .inr ⟨case, .head _, by simpa using holds⟩
      | tail _ mem => exact .inl ⟨l, mem, holds⟩
    · exact .inr ⟨other, .tail _ mem, holds⟩

def Verdict.tasks (c : Context) (ring : Presentation) : Verdict → List Task
  | .game aWins rank hilbert grundy =>
    ⟨c, ⟨ring, rank, hilbert⟩, 0, .outcome aWins⟩ ::
      (grundy.filter (aWins ∨ · ≠ 0)).toList.map fun v => ⟨c, ⟨ring, rank, hilbert⟩, v, .outcome false⟩
  | .zeroRing => [⟨c, ⟨ring, 0, none⟩, 0, .nothing⟩]
  | .nothing => []

def RingClaim.check (claim : RingClaim) (proof : AlgebraProof) : Checked Unit := do
  require (claim.cases.foldl (fun stack case => mergeCase stack case.1.reverse) [] = [[]])
    "the cases do not cover every characteristic and parameter once"
  let library ← Library.addAll claim.fields {} proof.lemmas
  let c := Context.inCharacteristic { fields := claim.fields, parameters := claim.ring.parameters } claim.characteristic
  library.prove (claim.cases.flatMap fun case => case.2.tasks (c.assume case.1) claim.ring) proof.goals

theorem RingClaim.sound {claim : RingClaim} {proof} (ok : claim.check proof = .ok ()) : claim.Holds := by
  unpack [check] at ok
  obtain ⟨merged, library, lemmas, ok⟩ := ok
  intro K _ has characteristic t
  refine ⟨(exhaustive claim.cases [] (by simp [merged])).resolve_left (by simp), fun case mem holds R _ _ is => ?_⟩
  have context := ((Context.holds_empty has claim.ring.parameters t).inCharacteristic characteristic).assume holds
  have proved {task} (own) := (Library.proved_empty.addAll has lemmas).prove (task := task) ok
    (List.mem_flatMap.2 ⟨case, mem, own⟩)
  generalize case.2 = verdict at proved
  cases verdict with
  | nothing => trivial
  | zeroRing =>
    obtain ⟨b, spans, -⟩ := (proved (.head _) R t context is).1.1
    exact (spans 1).elim fun _ e => e
  | game aWins rank hilbert grundy =>
    obtain ⟨measured, outcome⟩ := proved (.head _) R t context is
    refine ⟨Play.empty_heap outcome rfl, measured.1, measured.2, fun v e => ?_⟩
    cases e
    by_cases needed : aWins ∨ v ≠ 0
    · exact (proved (.tail _ (List.mem_map_of_mem (a := v) (Option.mem_toList.2
        (Option.filter_eq_some_iff.2 ⟨rfl, decide_eq_true needed⟩)))) R t context is).2
    · obtain ⟨rfl, rfl⟩ : aWins = false ∧ v = 0 := by simpa using needed
      exact outcome

def ReductionClaim.check (claim : ReductionClaim) (proof : AlgebraProof) : Checked Unit := do
  require (claim.resultRank < claim.rank) "a legal move lowers the rank"
  let library ← Library.addAll claim.fields {} proof.lemmas
  let c : Context := { fields := claim.fields, parameters := 0 }
  library.prove [⟨c, ⟨claim.ring, claim.rank, none⟩, 0, .nothing⟩,
    ⟨c, ⟨claim.after, claim.resultRank, none⟩, 0, .listed [⟨claim.result, none⟩] false⟩] proof.goals

theorem ReductionClaim.sound {claim : ReductionClaim} {proof} (ok : claim.check proof = .ok ()) : claim.Holds := by
  unpack [check] at ok
  obtain ⟨lt, library, lemmas, ok⟩ := ok
  refine ⟨lt, fun K _ has R _ _ => ?_⟩
  have lemmas := Library.proved_empty.addAll has lemmas
  have context := Context.holds_empty has 0 fun _ => 0
  refine ⟨fun is => (lemmas.prove ok (.head _) R _ context is).1.1, fun is => ?_⟩
  obtain ⟨measured, met⟩ := lemmas.prove ok (.tail _ (.head _)) R _ context is
  exact ⟨measured.1, by simpa [Goal.Met, ListedRing.Is, HasCharacteristic] using met⟩

def Class.check (c : Class) (fields : Fields) (proof : AlgebraProof) : Checked Unit := do
  let library ← Library.addAll fields {} proof.lemmas
  if c.rings = [] then
    require (c.winner = .a ∧ (c.hilbert, 0, true) ∈ library.covers ∨
      c.winner = .b ∧ (c.hilbert, 0, false) ∈ library.covers) "no cover shows the winner"
    require proof.goals.isEmpty "the proof has more goals than the claim sets"
  else
    require (c.winner = .b ∨ c.winner = .aExcept) "the winner does not fit the list of rings"
    library.prove (c.rings.map fun listed => ⟨Context.inCharacteristic { fields, parameters := 0 } listed.characteristic,
      ⟨listed.ring, c.hilbert.sum, c.hilbert⟩, 0, .outcome false⟩) (proof.goals.take c.rings.length)
    within "the class" <| cover fields library c.hilbert 0 (.listed c.rings (c.winner = .aExcept))
      (proof.goals.drop c.rings.length)

theorem Class.sound {c : Class} {fields proof} (ok : c.check fields proof = .ok ()) (has : fields.Has K) :
    c.Holds K := by
  unpack [check] at ok
  obtain ⟨library, lemmas, ok⟩ := ok
  have lemmas := Library.proved_empty.addAll has lemmas
  intro R _ _
  split at ok <;> simp only [bind_ok, exists_unit, require_ok, within_ok, decide_eq_true_eq] at ok
  next empty =>
    refine ⟨by simp [empty], fun hilbert => ?_⟩
    rcases ok.1 with ⟨e, covered⟩ | ⟨e, covered⟩ <;> rw [e]
    · exact (lemmas.covers _ _ _ covered R hilbert).aWins
    · exact ⟨(lemmas.covers _ _ _ covered R hilbert).bWins, .inl empty⟩
  obtain ⟨winner, rings, covered⟩ := ok
  have lost (listed) (mem : listed ∈ c.rings) (is : listed.Is R) : HasHilbert R c.hilbert ∧ BWins R :=
    (lemmas.prove rings (List.mem_map_of_mem mem) R _ ((Context.holds_empty has 0 _).inCharacteristic is.1) is.2).imp
      (·.2 _ rfl) Outcome.bWins
  refine ⟨lost, fun hilbert => ?_⟩
  have met := lemmas.cover has covered hilbert
  rcases winner with e | e <;> rw [e] at met ⊢
  · obtain ⟨listed, mem, is⟩ := Or.resolve_left met (by simp)
    exact ⟨(lost listed mem is).2, .inr ⟨listed, mem, is⟩⟩
  · exact Or.imp_left (·.2.aWins) met

/-- A class whose certificate has been accepted. -/
abbrev ProvedClass := { c : Class // ∀ (K : Type) [Field K], AlgebraicallyClosed K → c.Holds K }

def Class.verify (c : Class) (fields : Fields) (proof : AlgebraProof) : Checked ProvedClass :=
  match ok : c.check fields proof with
  | .ok () => .ok ⟨c, fun _ _ closed => Class.sound ok (Fields.has_of_closed closed fields)⟩
  | .error message => .error message

/-- The Hilbert functions of the local algebras up to a rank, by rank and then lexicographically. -/
def neededClasses (rank : Nat) : List (List Nat) :=
  ((List.range rank).flatMap hilbertFunctions).filter fun h => !(staircases h).isEmpty

theorem wins_or_needed {R : Type} [CommRing R] [Algebra K R] (closed : AlgebraicallyClosed K) {n bound : Nat}
    (positive : 1 ≤ n) (le : n ≤ bound) (rank : HasRank K R n) :
    AWins R ∨ ∃ h ∈ neededClasses bound, HasHilbert R h := by
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_one.2 positive
  refine (wins_or_hilbert closed rank).imp Outcome.aWins fun ⟨h, mem, hilbert⟩ => ⟨h, ?_, hilbert⟩
  obtain ⟨_, s, staircase, -⟩ := hilbert.staircase (by obtain ⟨_, _, rfl⟩ := List.mem_map.1 mem; rfl)
  exact List.mem_filter.2
    ⟨List.mem_flatMap.2 ⟨n, List.mem_range.2 le, mem⟩, by simpa using List.ne_nil_of_mem staircase⟩

def ClassificationClaim.check (claim : ClassificationClaim) (parts : List ProvedClass) : Checked Unit := do
  require (claim.classes.map (·.hilbert) = neededClasses claim.rank) "a class is missing or out of place"
  require (claim.classes.filter (fun c => c.winner ≠ .undecided ∨ c.rings ≠ []) = parts.map (·.1))
    "a part proves something else"

theorem ClassificationClaim.sound {claim : ClassificationClaim} {parts} (ok : claim.check parts = .ok ()) :
    claim.Holds := by
  unpack [check] at ok
  refine fun K _ closed => ⟨fun c mem => ?_, fun R _ _ n positive le rank => ?_⟩
  · by_cases decided : c.winner ≠ .undecided ∨ c.rings ≠ []
    · obtain ⟨part, -, rfl⟩ := List.mem_map.1 (ok.2 ▸ List.mem_filter.2 ⟨mem, decide_eq_true decided⟩)
      exact part.2 K closed
    · simp_all [Class.Holds]
  · refine (wins_or_needed closed positive le rank).imp_right fun ⟨h, needed, hilbert⟩ => ?_
    obtain ⟨c, listed, rfl⟩ := List.mem_map.1 (ok.1 ▸ needed)
    exact ⟨c, listed, hilbert⟩

end Chomp
