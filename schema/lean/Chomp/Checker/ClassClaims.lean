import Chomp.Checker.RingClaims

/-! From a claim about a class, or about all classes up to a rank, to its goals; and the soundness theorems. -/
namespace Chomp
variable {K : Type} [Field K] {known : List ClassClaim} {library : Library} {fields : Fields}

/-- The ring is in the class, and has the outcome. -/
def ListedRing.task (listed : ListedRing) (fields : Fields) (h : List Nat) (wins : Bool) : Task :=
  ⟨Context.inCharacteristic { fields, parameters := 0 } listed.characteristic, ⟨listed.ring, .exactly h.sum, h⟩, 0, .outcome wins⟩

theorem ListedRing.sound {listed : ListedRing} {h wins} (has : fields.Has K) (proved : (listed.task fields h wins).Proved K)
    (R : Type) [CommRing R] [Algebra K R] (is : listed.Is R) : HasHilbert R h ∧ if wins then AWins R else BWins R :=
  (proved R _ ((Context.holds_empty has 0 _).inCharacteristic is.1) is.2).imp (·.2 _ rfl) (Play.empty_heap · rfl)

/-- A lemma has the last family of a class (1, n, r), under inequations that are not zero in any characteristic. -/
def Library.hasGeneral (library : Library) (h : List Nat) (wins : Bool) : Bool :=
  h.length = 3 && (staircases h).getLast?.any fun s => library.statements.any fun known => known.any fun l =>
    (l.parameters = (slots s).length ∧ l.heap = 0 ∧ l.outcome = wins ∧ l.equations = [] ∧ l.rank = (family s).size ∧
      l.degrees = (family s).degrees ∧ l.table = (family s).table) && l.inequations.all Poly.isMonicSomewhere

theorem Library.Proved.general (lemmas : library.Proved K) {h wins} (ok : library.hasGeneral h wins) : GeneralWinner K h wins := by
  simp only [hasGeneral, Bool.and_eq_true, Option.any_eq_true, List.any_eq_true, List.all_eq_true, decide_eq_true_eq] at ok
  obtain ⟨-, s, last, _, mem, l, rfl, ⟨-, heap, rfl, equations, rank, degrees, table⟩, monic⟩ := ok
  refine ⟨s, last, _, monic, fun R _ _ t b holds nonzero => ?_⟩
  obtain ⟨basis, graded⟩ := holds.basis (require_ok.2 (decide_eq_true ⟨rfl, rfl⟩))
  exact Play.empty_heap (lemmas.statements l mem R t b (by simp [equations]) nonzero (rank ▸ table ▸ basis)
    (rank ▸ degrees ▸ graded)) heap

def Both.check (both : Both) (library : Library) (fields : Fields) (h : List Nat) (goals : List Tree) : Checked Unit := do
  require ((h, both.moves) ∈ library.reaches) "no lemma shows that these moves are enough"
  require (both.general.all (library.hasGeneral h)) "no lemma shows the winner on a general member"
  library.prove [both.a.task fields h true, both.b.task fields h false] goals

theorem Both.sound {both : Both} {h goals} (lemmas : library.Proved K) (has : fields.Has K)
    (ok : both.check library fields h goals = .ok ()) : both.Holds K h := by
  unpack [check, Option.all_eq_true] at ok
  obtain ⟨reach, general, ok⟩ := ok
  refine ⟨fun R _ _ hilbert => ⟨fun wins => ?_, fun ⟨f, legal, lost, _⟩ => (Outcome.move legal (Play.of_lose lost)).aWins⟩,
    ListedRing.sound has (lemmas.prove ok (.head _)), ListedRing.sound has (lemmas.prove ok (.tail _ (.head _))),
    fun wins e => lemmas.general (general wins e)⟩
  obtain ⟨f, legal, lost, k, mem, -, left⟩ := lemmas.reaches _ _ reach R hilbert (Play.of_win wins)
  exact ⟨f, legal, lost.bWins, k, mem, left⟩

def Class.checkWinner (c : Class) (library : Library) (fields : Fields) (goals : List Tree) (reducible : Bool) : Checked Unit :=
  if c.rings = [] then do
    require (c.winner = .a ∧ (c.hilbert, 0, true) ∈ library.covers ∨
      c.winner = .b ∧ (c.hilbert, 0, false) ∈ library.covers ∨ c.winner = .both) "no cover shows the winner"
    require goals.isEmpty "the proof has more goals than the claim sets"
  else do
    require (c.winner = .b ∨ c.winner = .aExcept) "the winner does not fit the list of rings"
    library.prove (c.rings.map (·.task fields c.hilbert false)) (goals.take c.rings.length)
    within "the class" <| cover fields library c.hilbert 0 (.listed c.rings (c.winner = .aExcept)) (goals.drop c.rings.length)
      (reducible && c.winner = .aExcept)

theorem Class.sound {c : Class} {goals reducible} (lemmas : library.Proved K) (has : fields.Has K)
    (ok : c.checkWinner library fields goals reducible = .ok ()) (both : ∀ both ∈ c.both, both.Holds K c.hilbert) : c.Holds K := by
  unfold checkWinner at ok
  split at ok <;> simp only [bind_ok, exists_unit, require_ok, within_ok, decide_eq_true_eq] at ok
  next empty =>
    refine ⟨by simp [empty], fun R _ _ hilbert => ?_, both⟩
    rcases ok.1 with ⟨e, covered⟩ | ⟨e, covered⟩ | e <;> rw [e]
    · exact (lemmas.covers _ _ _ covered R hilbert).aWins
    · exact ⟨(lemmas.covers _ _ _ covered R hilbert).bWins, .inl empty⟩
    · trivial
  obtain ⟨winner, rings, covered⟩ := ok
  have lost (listed) (mem : listed ∈ c.rings) := ListedRing.sound has (lemmas.prove rings (List.mem_map_of_mem mem))
  refine ⟨fun R _ _ listed mem => lost listed mem R, fun R _ _ hilbert => ?_, both⟩
  obtain ⟨_, met⟩ := lemmas.cover has covered hilbert
  rcases winner with e | e <;> rw [e] at met ⊢
  · obtain ⟨listed, mem, is⟩ := Or.resolve_left met (by simp)
    exact ⟨(lost listed mem R is).2, .inr ⟨listed, mem, is⟩⟩
  · exact Or.imp_left (·.2.aWins) met

/-- The cited classes that tell which of the rings left by the moves are losses, unless all of a class are. -/
def Library.quotients (library : Library) : List (List Nat) → Checked (List Class)
  | [] => pure []
  | k :: moves => if (k, 0, false) ∈ library.covers then library.quotients moves else do
    let cited ← present (library.cited.find? (·.statement.hilbert = k)) "nothing tells the losses that a move leaves"
    pure (cited.statement :: cited.quotients ++ (← library.quotients moves))

theorem Library.Proved.quotients (lemmas : library.Proved K) {moves qs} (ok : library.quotients moves = .ok qs) :
    (∀ q ∈ qs, ∃ cited ∈ library.cited, q ∈ cited.statement :: cited.quotients ∧ cited.quotients ⊆ qs) ∧
    ∀ k ∈ moves, (∃ q ∈ qs, q.hilbert = k) ∨ ∀ (R : Type) [CommRing R] [Algebra K R], HasHilbert R k → BWins R := by
  induction moves generalizing qs with
  | nil => cases ok; exact ⟨nofun, nofun⟩
  | cons k moves ih =>
    rw [Library.quotients] at ok
    split at ok
    next covered =>
      exact (ih ok).imp_right (List.forall_mem_cons.2 ⟨.inr fun R _ _ has => (lemmas.covers _ _ _ covered R has).bWins, ·⟩)
    simp only [bind_ok, present_ok, pure_ok] at ok
    obtain ⟨cited, found, _, rest, rfl⟩ := ok
    obtain ⟨sources, told⟩ := ih rest
    exact ⟨List.forall_mem_append.2 ⟨fun q mem => ⟨cited, List.mem_of_find?_eq_some found, mem, by simp⟩,
        fun q mem => (sources q mem).imp fun _ h => ⟨h.1, h.2.1, List.subset_append_of_subset_right _ h.2.2⟩⟩,
      List.forall_mem_cons.2 ⟨.inl ⟨_, .head _, by simpa using List.find?_some found⟩,
        fun k mem => (told k mem).imp_left (·.imp fun _ h => ⟨List.mem_append_right _ h.1, h.2⟩)⟩⟩

def ClassClaim.check (claim : ClassClaim) (known : List ClassClaim) (proof : AlgebraProof) : Checked Unit := do
  let c := claim.statement
  let library ← Library.addAll claim.fields known {} proof.lemmas
  require (c.winner = .aExcept ∨ (c.winner = .both) = c.both.isSome) "the winner does not fit the field `both`"
  require (claim.quotients = (← library.quotients (c.both.toList.flatMap (·.moves))).eraseDups)
    "the quotients are not the cited classes that the moves name"
  paired (fun both goals => both.check library claim.fields c.hilbert goals) c.both.toList (c.both.toList.map fun _ => proof.goals.take 2)
  c.checkWinner library claim.fields (proof.goals.drop (2 * c.both.toList.length))
    (proof.lemmas.any fun | .reducible h => h = c.hilbert | _ => false)

theorem ClassClaim.sound {claim : ClassClaim} {proof} (parts : ∀ part ∈ known, part.Holds)
    (ok : claim.check known proof = .ok ()) : claim.Holds := by
  unpack [check] at ok
  obtain ⟨library, lemmas, -, qs, quotients, same, both, winner⟩ := ok
  intro K _ has
  have lemmas := Library.proved_empty.addAll has parts lemmas
  obtain ⟨sources, told⟩ := lemmas.quotients quotients
  simp only [HoldsOver, same, List.forall_mem_cons, List.mem_eraseDups]
  refine ⟨⟨Class.sound lemmas has winner fun _ e => (paired_ok both _ (Option.mem_toList.2 e)).elim fun _ => Both.sound lemmas has,
    fun both e k mem => told k (List.mem_flatMap.2 ⟨both, Option.mem_toList.2 e, mem⟩)⟩, fun q mem => ?_⟩
  obtain ⟨cited, mem, own, sub⟩ := sources q mem
  exact (lemmas.cited cited mem q own).imp_right fun all both e k mem =>
    (all both e k mem).imp_left (·.imp fun _ h => ⟨sub h.1, h.2⟩)

/-- A class whose certificate has been accepted. -/
abbrev ProvedClass := { claim : ClassClaim // claim.Holds }

def ClassClaim.verify (claim : ClassClaim) (parts : List ProvedClass) (proof : AlgebraProof) : Checked ProvedClass :=
  match ok : claim.check (parts.map (·.1)) proof with
  | .ok () => .ok ⟨claim, ClassClaim.sound (List.forall_mem_map.2 fun part _ => part.2) ok⟩
  | .error message => .error message

theorem ClassClaim.Holds.closed {claim : ClassClaim} (holds : claim.Holds) (closed : AlgebraicallyClosed K) :
    claim.statement.Holds K := (holds K (Fields.has_of_closed closed _) _ (.head _)).1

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

def Class.isStated (c : Class) : Bool := c.winner ≠ .undecided ∨ c.rings ≠ [] ∨ c.both ≠ none

def ClassificationClaim.check (claim : ClassificationClaim) (parts : List ProvedClass) : Checked Unit := do
  require (claim.classes.map (·.hilbert) = neededClasses claim.rank) "a class is missing or out of place"
  require (claim.classes.filter Class.isStated = parts.map (·.1.statement)) "a part proves something else"

theorem ClassificationClaim.sound {claim : ClassificationClaim} {parts} (ok : claim.check parts = .ok ()) :
    claim.Holds := by
  unpack [check] at ok
  refine fun K _ closed => ⟨fun c mem => ?_, fun R _ _ n positive le rank => ?_⟩
  · by_cases stated : c.isStated
    · obtain ⟨part, -, rfl⟩ := List.mem_map.1 (ok.2 ▸ List.mem_filter.2 ⟨mem, stated⟩)
      exact part.2.closed closed
    · obtain ⟨winner, rings, both⟩ : c.winner = .undecided ∧ c.rings = [] ∧ c.both = none := by simpa [Class.isStated] using stated
      constructor <;> simp [winner, rings, both]
  · refine (wins_or_needed closed positive le rank).imp_right fun ⟨h, needed, hilbert⟩ => ?_
    obtain ⟨c, listed, rfl⟩ := List.mem_map.1 (ok.1 ▸ needed)
    exact ⟨c, listed, hilbert⟩

end Chomp
