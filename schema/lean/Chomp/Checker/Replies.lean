import Chomp.Checker.Aims
import Chomp.Checker.Divide
import Chomp.Checker.Even
import Chomp.Game.Answers

/-! What the rules `reply`, `count`, `any_element` and `confined` ask of a position. -/
namespace Chomp
open Lean.Grind hiding decide_eq_true of_decide_eq_true
open Poly
open List hiding sum sum_cons sum_nil sum_append
variable {K R : Type} [Field K] [CommRing R] [Algebra K R]

/-- Each element of an order from `low` to below `high` leaves a ring that meets the aim. -/
structure Each where
  low : Nat
  high : Nat
  aim : Aim

def Each.Met (each : Each) (m : List R) (heap : Nat) : Prop :=
  ∀ f d, each.low ≤ d → d < each.high → HasOrder m [] f d → each.aim.Met m (times [f] (power m (each.aim.depth d))) heap

namespace Position
variable (c : Context) (p : Position) (ds : List Nat)

/-- Reads an element of mˡᵉᵃˢᵗ with a coordinate of degree below k at which no relation has an entry. So it is outside mᵏ. -/
def readReply (least k : Nat) (w : Witnessed) : Checked Vec := do
  let g ← c.readVector p.size w.vector
  require (g.supported p.size fun i => i ∈ p.live ∧ least ≤ ds.getD i 0)
    "the reply has an entry that is not live, or of too low a degree"
  c.requireNonzero (g.entry w.column) w.entry
  require (w.column ∈ p.live ∧ ds.getD w.column 0 < k) "the coordinate of the reply has too high a degree"
  require (p.rows.all fun r => (r.entry w.column).isEmpty) "a row has an entry at the coordinate of the reply"
  pure g

/-- The live indices after i, by degree and then by index. -/
def after (i : Nat) : List Nat := p.live.filter fun j => ds.getD i 0 < ds.getD j 0 ∨ ds.getD i 0 = ds.getD j 0 ∧ i < j

/-- bᵢ + Σ aⱼ·bⱼ over those, where the aⱼ are the parameters from `first` on. -/
def genericElement (first i : Nat) : Vec :=
  let later := p.after ds i
  Vec.ofFn p.size fun j => if j = i then one else if j ∈ later then symbol (first + later.idxOf j) else []

/-- The goals of an answer to the moves of order d. -/
def answer (d : Nat) : Answer → Checked (List Each)
  | .partner => pure [⟨d, d + 1, .sweep (d + 1) true⟩]
  | .ternary nodes => do
    let h (e) := (p.ofDegree ds e).length
    require (c.fields = .closed ∧ h 1 = 3 ∧ 3 ≤ d ∧ h (d + 1) ≤ 6) "the lemma on three generators does not apply"
    let goals : List Each := (if h (d + 1) = 6 then [⟨d, d + 1, .count (d + 1) 5⟩, ⟨1, 2, .count (d + 1) 4⟩] else []) ++
      if 0 < h (d + 2) then [⟨1, 2, .count (d + 2) 0⟩] else []
    require (goals.length = nodes) "there is not one node for each bound"
    pure goals

def answers : List Nat → List Answer → Checked (List Each)
  | [], [] => pure []
  | d :: orders, first :: rest => do pure ((← p.answer c ds d first) ++ (← answers orders rest))
  | _, _ => .error "there is not one answer for each order"

/-- The goals that make the ring a loss by confined play. -/
def confined (k : Nat) (inside : List Answer) : Checked (List Each) := do
  let ds ← p.localDegrees
  require (0 < k ∧ k ≤ p.size) "the order is 0 or above the rank"
  require (p.evenFrom ds k) "a count is odd"
  let wide := (range p.size).filter fun d => k ≤ d ∧ 2 < (p.ofDegree ds (d + 1)).length
  pure (⟨1, k, .quotients k⟩ :: (← p.answers c ds wide inside))

variable {c p ds} {t : Nat → K} {b : Nat → R} {m : List R}

theorem answer_sound (a : Adapted m b (range p.size) (ds.getD · 0)) (hc : c.Holds t) {d answer goals}
    (ok : p.answer c ds d answer = .ok goals) (met : ∀ each ∈ goals, each.Met m 0) : Partnered m d ∨ Ternary m d := by
  cases answer <;> unpack [Position.answer] at ok
  · subst ok
    refine .inl fun f order => ?_
    obtain ⟨g, outside, kills, mem⟩ := met _ (.head _) f d (Nat.le_refl d) (Nat.lt_succ_self d) order
    rw [Aim.depth, times_power_zero] at outside kills
    · exact ⟨g, ⟨mem, outside⟩, kills⟩
    all_goals nofun
  simp only [← hilbertAt_eq a] at ok
  obtain ⟨⟨closed, three, large, six⟩, -, rfl⟩ := ok
  have bounded {d e most} (met : Each.Met ⟨d, d + 1, .count e most⟩ m 0) : Bounded m d e most :=
    fun f => met f d (Nat.le_refl d) (Nat.lt_succ_self d)
  exact .inr ⟨⟨K, _, _, (closed ▸ hc.fields : Fields.closed.Has K), a.residue⟩, three, large, six,
    fun six => bounded (met _ (by simp [six])), fun six => bounded (met _ (by simp [six])),
    fun positive => bounded (met _ (by simp [positive]))⟩

theorem answers_sound (a : Adapted m b (range p.size) (ds.getD · 0)) (hc : c.Holds t) {orders inside goals}
    (ok : p.answers c ds orders inside = .ok goals) (met : ∀ each ∈ goals, each.Met m 0) :
    ∀ d ∈ orders, Partnered m d ∨ Ternary m d := by
  fun_induction answers c p ds orders inside generalizing goals with
  | case1 => nofun
  | case2 d orders first rest ih =>
    simp only [bind_ok, pure_ok] at ok
    obtain ⟨_, first, _, rest, rfl⟩ := ok
    rw [forall_mem_append] at met
    exact forall_mem_cons.2 ⟨answer_sound a hc first met.1, ih rest met.2⟩
  | case3 => cases ok

namespace Holds
variable (h : p.Holds t b)
include h

theorem readReply (hc : c.Holds t) (levels : p.Levels b ds m) {least k w g} (ok : p.readReply c ds least k w = .ok g) :
    InIdeal (power m least) (comb (range p.size) (coord t g) b) ∧ ¬InIdeal (power m k) (comb (range p.size) (coord t g) b) := by
  unpack [Position.readReply] at ok
  obtain ⟨g, -, supported, nonzero, ⟨live, low⟩, free, rfl⟩ := ok
  have support {i} (mem) (nz) := of_decide_eq_true (Vec.of_supported (t := t) (k := i) supported mem nz)
  refine ⟨(levels _ _).1 (.comb fun _ => support), fun deep => hc.nonzero nonzero ?_⟩
  rw [comb_sublist h.sublist nodup_range fun i mem dead => Classical.byContradiction fun nz => dead (support mem nz).1] at deep
  obtain ⟨v, same, high⟩ := Span.coordinates h.nodup ((levels _ _).2 deep) fun _ h => h.1
  have single (x : Nat → K) : dot p.live x (fun i => if i = w.column then 1 else 0) = x w.column := by
    rw [dot, sum_single h.nodup live fun _ _ ne => by rw [if_neg ne, Semiring.mul_zero], if_pos rfl, Semiring.mul_one]
  have zero := h.relations.complete _ (fun r mem => (single _).trans (eval_empty (all_eq_true.1 free r mem)))
    (fun i => coord t g i - v i) (by rw [comb_sub, same, AddCommGroup.sub_self])
  rw [single, high _ fun deep => Nat.not_le.2 low deep.2] at zero
  exact AddCommGroup.sub_eq_zero_iff.1 zero

/-- Up to a scalar, an element of order d is the generic one at its first coordinate of that degree. -/
theorem genericElement (levels : p.Levels b ds m) (first : Nat) {f d} (order : HasOrder m [] f d) :
    ∃ i ∈ p.live, ds.getD i 0 = d ∧ ∃ (u : Nat → K) (a : K), (∀ j < first, u j = t j) ∧ a ≠ 0 ∧
      f = ι a * comb (range p.size) (coord u (p.genericElement ds first i)) b := by
  obtain ⟨w, rfl, support⟩ := Span.coordinates h.nodup ((levels d f).2 order.mem) fun _ h => h.1
  replace support {j} (nz : w j ≠ 0) : j ∈ p.live ∧ d ≤ ds.getD j 0 := Classical.not_not.1 (mt (support j) nz)
  obtain ⟨_, some⟩ : ∃ i, w i ≠ 0 ∧ ds.getD i 0 = d := Classical.byContradiction fun no => order.shallow <| .left <|
    (levels _ _).1 (.comb fun i live nz => ⟨live, Nat.lt_of_le_of_ne (support nz).2 fun e => no ⟨i, nz, e.symm⟩⟩)
  obtain ⟨i, ⟨lead, rfl⟩, before⟩ := exists_first (P := fun i => w i ≠ 0 ∧ ds.getD i 0 = d) some
  refine ⟨i, (support lead).1, rfl, fun j => if j < first then t j else w ((p.after ds i).getD (j - first) 0) / w i, w i,
    fun _ lt => if_pos lt, lead, ?_⟩
  rw [← comb_smul, ← comb_sublist h.sublist nodup_range fun j _ dead => Classical.byContradiction fun nz => dead (support nz).1]
  refine comb_congr fun j hj => ?_
  rw [Position.genericElement, Vec.coord_ofFn (mem_range.1 hj)]
  split
  · rw [eval_one, Semiring.mul_one]; exact congrArg w ‹_›
  split
  next later =>
    rw [eval_symbol, if_neg (by omega), Nat.add_sub_cancel_left, ← getElem_eq_getD (h := idxOf_lt_length_of_mem later),
      getElem_idxOf]
    grind only
  next ne earlier =>
    rw [eval_nil, Semiring.mul_zero]
    refine Classical.byContradiction fun nz => earlier (mem_filter.2 ⟨(support nz).1, decide_eq_true ?_⟩)
    have := (support nz).2
    have : ¬(j < i ∧ ds.getD j 0 = ds.getD i 0) := fun both => before j both.1 ⟨nz, both.2⟩
    omega

theorem confined (hc : c.Holds t) {k inside goals} (ok : p.confined c k inside = .ok goals)
    (met : ∀ each ∈ goals, ∀ m : List R, Radical m → each.Met m 0) : Outcome R false 0 := by
  unpack [Position.confined] at ok
  obtain ⟨ds, degrees, ⟨positive, -⟩, even, goals, answers, rfl⟩ := ok
  obtain ⟨-, m, a⟩ := h.localDegrees degrees
  obtain ⟨outside, answered⟩ := forall_mem_cons.1 fun each mem => met each mem m a.radical
  obtain ⟨n, nilpotent⟩ := a.nilpotent
  refine a.loc.confined a.noetherian nilpotent positive ((evenFrom_iff a).1 even)
    (fun f d low high order => (times_power_zero f ▸ outside f d low high order : (Aim.quotients k).Met m [f] 0)) fun d le => ?_
  refine (Nat.lt_or_ge 2 _).symm.imp_right fun wide => answers_sound a hc answers answered d <|
    mem_filter.2 ⟨mem_range.2 (Classical.byContradiction fun large => ?_), decide_eq_true ⟨le, hilbertAt_eq a _ ▸ wide⟩⟩
  obtain ⟨list, -, short, -, counts⟩ := a.adic.hilbert a.nodup a.independent
  rw [(a.least _).hilbertAt, counts, getD_eq_getElem?_getD, getElem?_eq_none (by rw [length_range] at short; omega)] at wide
  cases wide
end Holds
end Position

end Chomp
