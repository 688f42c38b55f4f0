import Chomp.Checker.Lemmas
import Chomp.Checker.Played

/-! From a claim about one ring to the goals that its proof must meet, and the soundness theorems. -/
namespace Chomp
open Lean.Grind hiding of_decide_eq_true
open Poly
attribute [local instance] Ring.intCast
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] {known : List ClassClaim}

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
    have first := (h.condition x).1 (holds x (.head _))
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

/-- The choice can be made; and however it is made, R/(f) has the outcome, and a lower rank exactly if f ≠ 0. -/
def Move.tasks (move : Move) (c : Context) (ring : Presentation) (rank : Nat) : List Task :=
  let (size, goal) := match move.effect with
    | .wins => (Size.below rank, Goal.outcome false)
    | .loses => (.below rank, .outcome true)
    | .illegal => (.exactly rank, .nothing)
  (if move.suchThat = [] then [] else [⟨c, ⟨ring, .any, none⟩, 0, .choice ring.parameters move.suchThat⟩]) ++
    [⟨(c.grow move.chosen).assume move.suchThat, ⟨ring.after move.polynomial, size, none⟩, 0, goal⟩]

def Move.inScope (move : Move) (c : Context) (ring : Presentation) : Bool :=
  c.closed && c.parameters = ring.parameters && ring.inScope ring.parameters &&
    move.polynomial.inScope (ring.parameters + move.chosen) ring.generators

theorem Move.sound {move : Move} {c : Context} {ring : Presentation} {rank} {t : Nat → K} (scope : move.inScope c ring)
    (proved : ∀ task ∈ move.tasks c ring rank, task.Proved K) (context : c.Holds t) (is : ring.Is t R)
    (measured : HasRank K R rank) : move.Holds ring t R := by
  simp only [inScope, Bool.and_eq_true, decide_eq_true_eq] at scope
  obtain ⟨⟨⟨closed, parameters⟩, relations⟩, scope⟩ := scope
  rw [tasks, List.forall_mem_append, List.forall_mem_singleton] at proved
  refine ⟨?_, fun u ⟨same, conditions⟩ x variables => ?_⟩
  · by_cases free : move.suchThat = []
    · exact ⟨t, fun _ _ => rfl, by simp [free]⟩
    · exact (proved.1 _ (by rw [if_neg free]; exact .head _) R t context is).2
  obtain ⟨left, met⟩ := proved.2 _ u ((context.grow closed (parameters ▸ same) _).assume conditions)
    ((variables.congr relations same).after scope)
  have legal {ring} (left : Subject.Measured (Mod (move.polynomial.value u x)) ⟨ring, .below rank, none⟩) :
      move.polynomial.value u x ≠ 0 := by
    obtain ⟨n, lt, after⟩ := left.1.resolve_left nofun
    exact mt (measured.mod_zero after).1 (Nat.ne_of_lt (of_decide_eq_true lt))
  cases e : move.effect <;> rw [e] at left met
  · exact ⟨legal left, (Outcome.played met).empty_heap rfl⟩
  · exact ⟨legal left, (Outcome.played met).empty_heap rfl⟩
  · exact (measured.mod_zero left.rank).2 rfl

/-- A move that wins shows the winner. -/
def winnerGoal (aWins : Option Bool) (move : Option Move) : Goal :=
  match aWins with
  | none => .nothing
  | some wins => if wins && move.any (·.effect = .wins) then .nothing else .outcome wins

def Verdict.tasks (c : Context) (ring : Presentation) : Verdict → List Task
  | .game aWins rank hilbert grundy move =>
    ⟨c, ⟨ring, .exactly rank, hilbert⟩, 0, winnerGoal aWins move⟩ :: (move.toList.flatMap (·.tasks c ring rank) ++
      (grundy.filter (aWins ≠ some false ∨ · ≠ 0)).toList.map fun v => ⟨c, ⟨ring, .exactly rank, hilbert⟩, v, .outcome false⟩)
  | .zeroRing => [⟨c, ⟨ring, .exactly 0, none⟩, 0, .nothing⟩]
  | .nothing => []

def Verdict.inScope (c : Context) (ring : Presentation) : Verdict → Bool
  | .game _ _ _ _ move => move.all (·.inScope c ring)
  | _ => true

theorem Verdict.sound {verdict : Verdict} {c : Context} {ring : Presentation} {t : Nat → K} (scope : verdict.inScope c ring)
    (proved : ∀ task ∈ verdict.tasks c ring, task.Proved K) (context : c.Holds t) (is : ring.Is t R) :
    verdict.Holds ring t R := by
  cases verdict with
  | nothing => trivial
  | zeroRing =>
    obtain ⟨b, spans, -⟩ := (proved _ (.head _) R t context is).1.rank
    exact (spans 1).elim fun _ e => e
  | game aWins rank hilbert grundy move =>
    rw [tasks, List.forall_mem_cons, List.forall_mem_append, List.forall_mem_flatMap, List.forall_mem_map] at proved
    obtain ⟨measured, met⟩ := proved.1 R t context is
    have played (m) (e : m ∈ move) : m.Holds ring t R :=
      Move.sound ((Option.all_eq_true ..).1 scope m e) (proved.2.1 m (Option.mem_toList.2 e)) context is measured.rank
    refine ⟨fun wins e => ?_, measured.rank, measured.2, fun v e => ?_, played⟩ <;> cases e
    · simp only [winnerGoal] at met
      split at met
      next shown =>
        obtain ⟨rfl, m, e, effect⟩ : wins = true ∧ ∃ m, move = some m ∧ m.effect = .wins := by
          simpa [Option.any_eq_true] using shown
        obtain ⟨⟨u, chosen⟩, holds⟩ := played m e
        obtain ⟨x, variables⟩ := is
        obtain ⟨legal, lost⟩ := effect ▸ holds u chosen x variables
        exact Win.move _ legal lost
      · exact Play.empty_heap met rfl
    by_cases needed : aWins ≠ some false ∨ v ≠ 0
    · exact (proved.2.2 v (Option.mem_toList.2 (Option.filter_eq_some_iff.2 ⟨rfl, decide_eq_true needed⟩)) R t context is).2
    · obtain ⟨rfl, rfl⟩ : aWins = some false ∧ v = 0 := by simpa using needed
      exact met

def RingClaim.check (claim : RingClaim) (known : List ClassClaim) (proof : AlgebraProof) : Checked Unit := do
  require (claim.cases.foldl (fun stack case => mergeCase stack case.1.reverse) [] = [[]])
    "the cases do not cover every characteristic and parameter once"
  let library ← Library.addAll claim.fields known {} proof.lemmas
  let c := Context.inCharacteristic { fields := claim.fields, parameters := claim.ring.parameters } claim.characteristic
  require (claim.cases.all fun case => case.2.inScope (c.assume case.1) claim.ring) "a name is not in scope"
  library.prove (claim.cases.flatMap fun case => case.2.tasks (c.assume case.1) claim.ring) proof.goals

theorem RingClaim.sound {claim : RingClaim} {proof} (parts : ∀ part ∈ known, part.Holds)
    (ok : claim.check known proof = .ok ()) : claim.Holds := by
  unpack [check] at ok
  obtain ⟨merged, library, lemmas, scope, ok⟩ := ok
  intro K _ has characteristic t
  refine ⟨(exhaustive claim.cases [] (by simp [merged])).resolve_left (by simp), fun case mem holds R _ _ => ?_⟩
  exact Verdict.sound (List.all_eq_true.1 scope case mem)
    (fun _ own => (Library.proved_empty.addAll has parts lemmas).prove ok (List.mem_flatMap.2 ⟨case, mem, own⟩))
    (((Context.holds_empty has claim.ring.parameters t).inCharacteristic characteristic).assume holds)

def ReductionClaim.check (claim : ReductionClaim) (known : List ClassClaim) (proof : AlgebraProof) : Checked Unit := do
  require (claim.resultRank < claim.rank) "a legal move lowers the rank"
  let library ← Library.addAll claim.fields known {} proof.lemmas
  let c : Context := { fields := claim.fields, parameters := 0 }
  library.prove [⟨c, ⟨claim.ring, .exactly claim.rank, none⟩, 0, .nothing⟩,
    ⟨c, ⟨claim.ring.after claim.move, .exactly claim.resultRank, none⟩, 0, .listed [⟨claim.result, none⟩] false⟩] proof.goals

theorem ReductionClaim.sound {claim : ReductionClaim} {proof} (parts : ∀ part ∈ known, part.Holds)
    (ok : claim.check known proof = .ok ()) : claim.Holds := by
  unpack [check] at ok
  obtain ⟨lt, library, lemmas, ok⟩ := ok
  refine ⟨lt, fun K _ has R _ _ => ?_⟩
  have lemmas := Library.proved_empty.addAll has parts lemmas
  have context := Context.holds_empty has 0 fun _ => 0
  refine ⟨fun is => (lemmas.prove ok (.head _) R _ context is).1.rank, fun is => ?_⟩
  obtain ⟨measured, met⟩ := lemmas.prove ok (.tail _ (.head _)) R _ context is
  exact ⟨measured.rank, by simpa [Goal.Met, ListedRing.Is, HasCharacteristic] using met⟩

end Chomp
