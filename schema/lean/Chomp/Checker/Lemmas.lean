import Chomp.Checker.WalkSound

/-! Lemmas, covers and goals: where the walks start. -/
namespace Chomp
open Poly
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] {fields : Fields} {library : Library}

/-- The checker lists the staircases, and starts each proof on its own table, with no hypotheses. -/
def cover (fields : Fields) (library : Library) (h : List Nat) (heap : Nat) (goal : Goal)
    (proofs : List Tree) : Checked Unit := do
  require (isHilbert h) "this is no Hilbert function"
  paired (fun s => walk library fuel
    { context := { fields, parameters := (slots s).length }, position := some (family s), heap, goal })
    (staircases h) proofs

def Library.add (fields : Fields) (library : Library) : Lemma → Checked Library
  | .position l => do
    let c : Context := { fields, parameters := l.parameters }
    let equations ← l.equations.mapM c.read
    let inequations ← l.inequations.mapM c.read
    let table ← c.readVectors (l.rank * (l.rank + 1) / 2) l.rank l.table
    require (l.degrees.all fun ds => (requireDegrees ds l.rank).isOk) "these are no degrees"
    walk library fuel {
      context := { c with equations, inequations }, position := some (.new l.rank table l.degrees)
      heap := l.heap, goal := .outcome l.outcome } l.proof
    pure { library with statements := library.statements ++
      [some ⟨l.parameters, equations, inequations, l.rank, table, l.degrees, l.heap, l.outcome⟩] }
  | .cover h heap outcome proofs => do
    cover fields library h heap (.outcome outcome) proofs
    pure { statements := library.statements ++ [none], covers := (h, heap, outcome) :: library.covers }

/-- A lemma enters only after its proof is checked. -/
def Library.addAll (fields : Fields) (library : Library) : List Lemma → Checked Library
  | [] => pure library
  | l :: rest => do
    (← within s!"lemma {library.statements.length}" (library.add fields l)).addAll fields rest

/-- Wherever the context holds, the ring is as stated and, beside the heap, meets the goal. -/
structure Task where
  context : Context
  subject : Subject
  heap : Nat
  goal : Goal

def Task.Proved (K : Type) [Field K] (task : Task) : Prop :=
  ∀ (R : Type) [CommRing R] [Algebra K R] (t : Nat → K), task.context.Holds t → task.subject.ring.Is t R →
    task.subject.Measured R ∧ task.goal.Met R task.heap

def Library.prove (library : Library) (tasks : List Task) (goals : List Tree) : Checked Unit :=
  within "a goal" <| paired (fun task => walk library fuel
    { context := task.context, subject := task.subject, position := none, heap := task.heap, goal := task.goal })
    tasks goals

theorem Context.holds_empty (has : fields.Has K) (parameters) (t : Nat → K) :
    Context.Holds { fields, parameters } t :=
  ⟨has, inferInstanceAs (Modulus K 0), nofun, nofun, nofun⟩

namespace Library.Proved
variable (lemmas : library.Proved K)
include lemmas

theorem cover (has : fields.Has K) {h heap goal proofs} (ok : cover fields library h heap goal proofs = .ok ())
    (hilbert : HasHilbert R h) : goal.Met R heap := by
  unpack [Chomp.cover] at ok
  obtain ⟨s, mem, t, b, holds⟩ := hilbert.family ok.1
  obtain ⟨_, ok⟩ := paired_ok ok.2 s mem
  exact (walk_sound lemmas ok R t ⟨Context.holds_empty has _ t, fun _ e => Option.some.inj e ▸ ⟨b, holds⟩, nofun⟩).2

theorem add (has : fields.Has K) {l next} (ok : library.add fields l = .ok next) : next.Proved K := by
  cases l <;> unpack [Library.add] at ok
  · obtain ⟨equations, -, inequations, -, table, -, -, ok, rfl⟩ := ok
    refine ⟨fun s mem => ?_, lemmas.covers⟩
    simp only [List.mem_append, List.mem_singleton, Option.some.injEq] at mem
    rcases mem with mem | rfl
    · exact lemmas.statements s mem
    · exact fun R _ _ t b zero nonzero basis graded => (walk_sound lemmas ok R t
        ⟨⟨has, inferInstanceAs (Modulus K 0), zero, nonzero, nofun⟩,
          fun _ e => Option.some.inj e ▸ ⟨b, Position.holds_new basis graded⟩, nofun⟩).2
  · obtain ⟨ok, rfl⟩ := ok
    refine ⟨fun s mem => lemmas.statements s (by simpa using mem), fun h heap wins mem => ?_⟩
    cases mem with
    | head => exact fun R _ _ hilbert => lemmas.cover has ok hilbert
    | tail _ mem => exact lemmas.covers _ _ _ mem

theorem addAll (has : fields.Has K) {l next} (ok : library.addAll fields l = .ok next) : next.Proved K := by
  induction l generalizing library <;> unpack [Library.addAll] at ok
  case nil => exact ok ▸ lemmas
  case cons ih => exact ok.elim fun _ ok => ih (lemmas.add has ok.1) ok.2

theorem prove {tasks goals} (ok : library.prove tasks goals = .ok ()) {task} (mem : task ∈ tasks) :
    task.Proved K := by
  obtain ⟨_, ok⟩ := paired_ok (within_ok.1 ok) task mem
  intro R _ _ t context is
  exact (walk_sound lemmas ok R t ⟨context, nofun, fun _ e => Option.some.inj e ▸ is⟩).imp (· _ rfl) id
end Library.Proved

theorem Library.proved_empty : Library.Proved K {} := ⟨nofun, nofun⟩

end Chomp
