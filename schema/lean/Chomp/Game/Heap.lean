import Chomp.Algebra.Quotient

/-! The game beside a nim heap, and its reformulation with quotient rings. -/
namespace Chomp
variable {K R S : Type} [Field K] [CommRing R] [CommRing S]

/-- `Play true gs h`: the player to move wins beside a heap of h. `Play false gs h`: loses. -/
inductive Play : Bool → List R → Nat → Prop
  | whole {gs h} : InIdeal gs 1 → Play true gs h
  | move {gs h} (a : R) : ¬InIdeal gs a → Play false (a :: gs) h → Play true gs h
  | take {gs h} (k : Nat) : k < h → Play false gs k → Play true gs h
  | all {gs h} : ¬InIdeal gs 1 → (∀ a, ¬InIdeal gs a → Play true (a :: gs) h) →
    (∀ k < h, Play true gs k) → Play false gs h

theorem Play.empty_heap {w : Bool} {gs : List R} {h : Nat} (p : Play w gs h) (e : h = 0) :
    if w then Win gs else Lose gs := by
  induction p with
  | whole m => exact Win.whole m
  | move a n _ ih => exact Win.move a n (ih e)
  | take => omega
  | all n _ _ ih => exact Lose.all n fun a m => ih a m e

theorem Play.of_win {gs : List R} (w : Win gs) : Play true gs 0 :=
  Win.rec (motive_1 := fun gs _ => Play true gs 0) (motive_2 := fun gs _ => Play false gs 0)
    .whole (fun a n _ ih => .move a n ih) (fun n _ ih => .all n ih nofun) w

theorem Play.of_lose {gs : List R} : Lose gs → Play false gs 0
  | .all n moves => .all n (fun a legal => .of_win (moves a legal)) nofun

/-- The players cannot both have a winning strategy. -/
theorem win_lose_exclusive {gs : List R} (w : Win gs) : ¬Lose gs :=
  Win.rec (motive_1 := fun gs _ => ¬Lose gs) (motive_2 := fun gs _ => ¬Win gs)
    (fun m l => by cases l with | all n => exact n m)
    (fun a n _ ih l => by cases l with | all _ f => exact ih (f a n))
    (fun n _ ih w => by
      cases w with
      | whole m => exact n m
      | move a m l => exact ih a m l) w

/-- The game depends only on the quotient by the ideal. -/
theorem Play.pullback {φ : R → S} (hom : IsHom φ) (onto : ∀ y, ∃ x, φ x = y) {w : Bool}
    {hs : List S} {h : Nat} (p : Play w hs h) :
    ∀ {gs : List R}, (∀ x, InIdeal gs x ↔ InIdeal hs (φ x)) → Play w gs h := by
  have step {gs hs} (e : ∀ x, InIdeal gs x ↔ InIdeal hs (φ x)) (a x : R) :
      InIdeal (a :: gs) x ↔ InIdeal (φ a :: hs) (φ x) := by
    simp only [InIdeal, e, hom.sub, hom.mul]
    exact ⟨fun ⟨c, m⟩ => ⟨_, m⟩, fun ⟨c, m⟩ => (onto c).elim fun d e => ⟨d, e ▸ m⟩⟩
  induction p with
  | whole m => exact fun e => .whole (by rwa [e, hom.one])
  | move a n _ ih =>
    obtain ⟨a, rfl⟩ := onto a
    exact fun {_} e => .move a (by rwa [e]) (ih (step e a))
  | take k lt _ ih => exact fun e => .take k lt (ih e)
  | all n _ _ moves takes =>
    exact fun e => .all (by rwa [e, hom.one]) (fun a m => moves (φ a) (by rwa [← e]) (step e a))
      fun k lt => takes k lt e

theorem Play.congr {w : Bool} {gs hs : List R} {h : Nat} (p : Play w hs h)
    (e : ∀ x, InIdeal gs x ↔ InIdeal hs x) : Play w gs h :=
  p.pullback (φ := id) ⟨rfl, fun _ _ => rfl, fun _ _ => rfl⟩ (fun y => ⟨y, rfl⟩) e

/-- Whether the player to move wins on the ring R beside a heap. -/
def Outcome (R : Type) [CommRing R] (wins : Bool) (heap : Nat) : Prop :=
  Play wins ([] : List R) heap

namespace Outcome
variable {w : Bool} {h : Nat}

theorem played {f : R} (p : Outcome (Mod f) w h) : Play w [f] h :=
  p.pullback (Mod.hom f) Mod.surjective fun _ => InIdeal.single.trans Mod.mk_eq_zero.symm

theorem zero (e : (1 : R) = 0) : Outcome R true h := Play.whole e

theorem move {f : R} (n : f ≠ 0) (p : Outcome (Mod f) false h) : Outcome R true h :=
  Play.move f n p.played

theorem take {k : Nat} (lt : k < h) (p : Outcome R false k) : Outcome R true h := Play.take k lt p

theorem all (n : (1 : R) ≠ 0) (moves : ∀ f : R, f ≠ 0 → Outcome (Mod f) true h)
    (takes : ∀ k < h, Outcome R true k) : Outcome R false h :=
  Play.all n (fun f n => (moves f n).played) takes

theorem aWins (p : Outcome R true 0) : AWins R := p.empty_heap rfl

theorem bWins (p : Outcome R false 0) : BWins R := p.empty_heap rfl
end Outcome

variable [Algebra K R]

/-- R is spanned by at most n elements. -/
def RankAtMost (R : Type) [CommRing R] [Algebra K R] (n : Nat) : Prop :=
  ∃ (b : Nat → R) (l : List Nat), l.Nodup ∧ l.length ≤ n ∧ ∀ x, Span b (· ∈ l) x

theorem RankAtMost.zero (h : RankAtMost R 0) : (1 : R) = 0 := by
  obtain ⟨b, l, _, le, s⟩ := h
  exact (s 1).eq_zero (by grind)

theorem RankAtMost.mod {n : Nat} (h : RankAtMost R (n + 1)) {f : R} (nz : f ≠ 0) :
    RankAtMost (Mod f) n := by
  obtain ⟨b, l, nd, le, s⟩ := h
  obtain ⟨c, e, _⟩ := (s f).coordinates nd fun _ h => h
  obtain ⟨p, hp, z⟩ : ∃ p ∈ l, c p ≠ 0 :=
    Classical.byContradiction fun n => nz (e.trans (comb_zero (by grind)))
  refine ⟨fun i => Mod.mk f (b i), l.erase p, nd.erase p, by grind, fun y => ?_⟩
  obtain ⟨x, rfl⟩ := Mod.surjective y
  refine ((Mod.algebraHom f).span (s x)).trans fun i hi => ?_
  by_cases ip : i = p
  · have := congrArg (Mod.mk f) e
    rw [Mod.mk_self, (Mod.algebraHom f).comb, comb, sum_erase hp] at this
    exact .unsmul z ((Span.zero.sub (Span.comb (c := c) fun _ h _ => h)).cast
      (by rw [comb, ip]; grind))
  · exact .of (b := fun i => Mod.mk f (b i)) ((List.mem_erase_of_ne ip).2 hi)

/-- At finite rank the game is determined, and the Grundy value is below the rank. -/
theorem RankAtMost.determined {n : Nat} (r : RankAtMost R n) :
    (∀ h, Outcome R true h ∨ Outcome R false h) ∧ ∀ h, n ≤ h → Outcome R true h := by
  induction n generalizing R with
  | zero => exact ⟨fun _ => .inl (.zero r.zero), fun _ _ => .zero r.zero⟩
  | succ n ih =>
    by_cases z : (1 : R) = 0
    · exact ⟨fun _ => .inl (.zero z), fun _ _ => .zero z⟩
    have det (h) : Outcome R true h ∨ Outcome R false h := by
      induction h using Nat.strongRecOn with | ind h lower =>
      refine Classical.or_iff_not_imp_left.2 fun no => .all z (fun f nz => ?_) fun k lt => ?_
      · exact ((ih (r.mod nz)).1 h).resolve_right fun l => no (.move nz l)
      · exact (lower k lt).resolve_right fun l => no (.take lt l)
    refine ⟨det, fun h le => Classical.byContradiction fun no => no (.take (k := n) le ?_)⟩
    exact .all z (fun f nz => (ih (r.mod nz)).2 n (Nat.le_refl n))
      fun k lt => (det k).resolve_right fun l => no (.take (by omega) l)

/-- A wins on a proper product: by e, or else by the one generator of (e, a), where a wins on R/(e). -/
theorem RankAtMost.product_wins {n : Nat} (r : RankAtMost R (n + 1)) {e : R} (idem : e * e = e)
    (n0 : e ≠ 0) (n1 : e ≠ 1) : Outcome R true 0 := by
  rcases (r.mod n0).determined.1 0 with w | l
  · cases w.played with
    | whole m => obtain ⟨c, m⟩ := InIdeal.single.1 m; grind
    | take _ lt => omega
    | move a _ l =>
      refine Play.move (e + a * (1 - e)) (by simp only [InIdeal]; grind) (l.congr fun x => ?_)
      simp only [InIdeal]
      exact ⟨fun ⟨c, _⟩ => ⟨c * (1 - e), c, by grind⟩,
        fun ⟨c, d, _⟩ => ⟨c * (1 - e) + (c * a + d) * e, by grind⟩⟩
  · exact .move n0 l

end Chomp
