import Chomp.Algebra.Duality
import Chomp.Game.Local
import Chomp.Game.Noetherian

/-! A principal ring of length n is a loss exactly beside the heap n − 1. That is so for K[x]/(F) if F splits. -/
namespace Chomp
open Lean.Grind Classical
variable {K R : Type} [Field K] [CommRing R] {gs hs : List R} {n : Nat}

/-- The ideal (gs) can be enlarged n times. -/
def Lasts (gs : List R) : Nat → Prop
  | 0 => True
  | n + 1 => ∃ a, ¬InIdeal gs a ∧ Lasts (a :: gs) n

/-- The length of R/(gs): that of its longest chain of ideals. -/
def HasLength (gs : List R) (n : Nat) : Prop := Lasts gs n ∧ ¬Lasts gs (n + 1)

/-- Every ideal with two generators has one. -/
def Principal (R : Type) [CommRing R] : Prop := ∀ a b : R, ∃ c, InIdeal [a, b] c ∧ Inside [a, b] [c]

theorem Lasts.anti (h : Lasts hs n) (inside : Inside gs hs) : Lasts gs n := by
  induction n generalizing gs hs with
  | zero => trivial
  | succ n ih => exact h.imp fun a h => ⟨mt (·.trans inside) h.1, ih h.2 (.cons .head inside.subset)⟩

theorem HasLength.congr (h : HasLength hs n) (le : Inside gs hs) (ge : Inside hs gs) : HasLength gs n :=
  ⟨h.1.anti le, mt (·.anti ge) h.2⟩

theorem exists_length (short : ¬Lasts gs n) : ∃ k < n, HasLength gs k := by
  induction n with
  | zero => exact absurd trivial short
  | succ n ih =>
    exact if h : Lasts gs n then ⟨n, Nat.lt_succ_self n, h, short⟩ else (ih h).imp fun _ k => ⟨Nat.lt_succ_of_lt k.1, k.2⟩

namespace Principal
variable (principal : Principal R)
include principal

/-- One move reaches each smaller length. -/
theorem reach (j : Nat) (length : HasLength gs (n + j + 1)) : ∃ a, ¬InIdeal gs a ∧ HasLength (a :: gs) n := by
  induction j generalizing gs with
  | zero => exact length.1.imp fun a h => ⟨h.1, h.2, fun more => length.2 ⟨a, h.1, more⟩⟩
  | succ j ih =>
    obtain ⟨a, legal, lasts⟩ := length.1
    obtain ⟨b, -, after⟩ := ih ⟨lasts, fun more => length.2 ⟨a, legal, more⟩⟩
    obtain ⟨c, mem, both⟩ := principal b a
    exact ⟨c, fun h => legal ((both a (by simp)).trans (.cons h nofun)),
      after.congr (.cons mem.subset Inside.refl.subset) (.append (xs := [b, a]) both.subset Inside.refl.subset)⟩

theorem loses (length : HasLength gs (n + 1)) : Play false gs n := by
  induction n using Nat.strongRecOn generalizing gs with | ind n ih =>
  refine .all (fun one => length.1.elim fun a h => h.1 ((one.mul a).cast (Semiring.mul_one a))) (fun a legal => ?_) fun k lt => ?_
  · match exists_length (n := n + 1) fun more => length.2 ⟨a, legal, more⟩ with
    | ⟨0, _, zero⟩ => exact .whole (byContradiction fun proper => zero.2 ⟨1, proper, trivial⟩)
    | ⟨k + 1, lt, after⟩ => exact .take k (by omega) (ih k (by omega) after)
  · obtain ⟨a, legal, after⟩ := principal.reach (n := k + 1) (n - k - 1) ((show n + 1 = k + 1 + (n - k - 1) + 1 by omega) ▸ length)
    exact .move a legal (ih k lt after)

theorem outcome (length : HasLength ([] : List R) (n + 1)) (heap : Nat) : Outcome R (heap ≠ n) heap := by
  by_cases e : heap = n
  · simpa [e, Outcome] using principal.loses length
  · simpa [e, Outcome] using (principal.loses length).other_heap e

omit principal in
/-- If p·q lies in (gs) and (p) is maximal, adding q shortens a chain by one at most. -/
theorem _root_.Chomp.Lasts.shorten {p q : R} (maximal : ∀ c, ¬InIdeal [p] c → InIdeal [c, p] 1) (mem : InIdeal gs (p * q))
    (h : Lasts gs (n + 1)) : Lasts (q :: gs) n := by
  induction n generalizing gs with
  | zero => trivial
  | succ n ih =>
    obtain ⟨a, legal, h⟩ := h
    by_cases within : InIdeal (a :: gs) q
    · exact h.anti (.cons within Inside.refl.subset)
    refine ⟨a, fun ⟨c, rest⟩ => ?_, (ih mem.tail h).anti Inside.refl.subset⟩
    obtain ⟨u, v, (_ : _ = _)⟩ := maximal c fun ⟨d, (_ : _ = _)⟩ => legal ((rest.add (mem.mul d)).cast (by grind only))
    exact within ⟨u, ((mem.mul v).sub (rest.mul u)).cast (by grind only)⟩

/-- In a principal domain D, such as K[x], the quotient by a product of n irreducible elements has length n. -/
theorem length (domain : ∀ a b : R, a * b = 0 → a = 0 ∨ b = 0) (nontrivial : (1 : R) ≠ 0) {factors : List R}
    (irreducible : ∀ p ∈ factors, p ≠ 0 ∧ ¬InIdeal [p] 1 ∧ ∀ a b, p = a * b → InIdeal [a] 1 ∨ InIdeal [b] 1) :
    factors.foldr (· * ·) 1 ≠ 0 ∧ HasLength [factors.foldr (· * ·) 1] factors.length := by
  induction factors with
  | nil => exact ⟨nontrivial, trivial, fun ⟨a, legal, _⟩ => legal ((InIdeal.head.mul a).cast (Semiring.mul_one a))⟩
  | cons p factors ih =>
    obtain ⟨⟨nz, proper, splits⟩, rest⟩ := List.forall_mem_cons.1 irreducible
    obtain ⟨others, length⟩ := ih rest
    rw [List.foldr_cons]
    generalize factors.foldr (· * ·) 1 = q at others length
    refine ⟨fun z => (domain _ _ z).elim nz others, ⟨q, fun ⟨c, (_ : _ = _)⟩ => ?_, length.1.anti (.cons .head (.cons (InIdeal.head.mul p) nofun))⟩,
      fun long => length.2 ((long.shorten (fun c outside => ?_) .head).anti Inside.refl.subset)⟩
    · exact proper ⟨c, (domain (1 - c * p) q (by grind only)).resolve_right others⟩
    obtain ⟨g, mem, both⟩ := principal c p
    obtain ⟨u, e⟩ := InIdeal.single.1 (both p (by simp))
    refine ((splits u g e).resolve_left fun ⟨v, (_ : _ = _)⟩ => outside ?_).trans (.cons mem nofun)
    exact (both c (.head _)).trans (.cons ⟨v, show _ = _ by grind only⟩ nofun)

/-- D/(F) has the Grundy value n if F has n + 1 irreducible factors. -/
theorem grundy (domain : ∀ a b : R, a * b = 0 → a = 0 ∨ b = 0) {first : R} {factors : List R}
    (irreducible : ∀ p ∈ first :: factors, p ≠ 0 ∧ ¬InIdeal [p] 1 ∧ ∀ a b, p = a * b → InIdeal [a] 1 ∨ InIdeal [b] 1) :
    Play false [(first :: factors).foldr (· * ·) 1] factors.length :=
  principal.loses (principal.length domain (fun z => (irreducible first (.head _)).2.1 (InIdeal.zero.cast z.symm)) irreducible).2
end Principal

variable [Algebra K R] {x : R}

theorem Span.bounded {e : Nat → R} {P : Nat → Prop} (h : Span e P x) : ∃ d, Span e (fun s => P s ∧ s < d) x := by
  induction h with
  | zero => exact ⟨0, .zero⟩
  | @of i mem => exact ⟨i + 1, .of ⟨mem, Nat.lt_succ_self i⟩⟩
  | add _ _ a b =>
    exact a.elim fun d a => b.elim fun e b => ⟨d + e, .add (a.mono fun _ h => ⟨h.1, by omega⟩) (b.mono fun _ h => ⟨h.1, by omega⟩)⟩
  | smul c _ a => exact a.imp fun _ a => a.smul c

/-- The powers of x span R. -/
def Generates (x : R) : Prop := ∀ y, Span (fun i : Nat => x ^ i) (fun _ => True) y

/-- An element of least degree generates its ideal. -/
theorem Generates.principal_ideal (generates : Generates x) {P : R → Prop} (zero : P 0)
    (closed : ∀ c y z, P y → P z → P (c * y + z)) : ∃ g, P g ∧ ∀ y, P y → InIdeal [g] y := by
  let Below (d : Nat) := Span (fun i : Nat => x ^ i) (· < d)
  refine byContradiction fun no => ?_
  have none (d) : ∀ g, P g → Below d g → g = 0 := by
    induction d with
    | zero => exact fun g _ low => low.eq_zero nofun
    | succ d ih =>
      have top {y} (low : Below (d + 1) y) : ∃ c : K, Below d (y - ι c * x ^ d) :=
        (low.split d).imp fun _ s => s.mono (by omega)
      intro g mem low
      obtain ⟨c, rest⟩ := top low
      refine ih g mem (byContradiction fun high => no ⟨g, mem, fun y own => ?_⟩)
      have inverse := ι_inv (R := R) (a := c) fun z => high (rest.cast (by rw [z, ι_zero]; generalize x ^ d = u; grind only))
      have reduce {y} (low : Below (d + 1) y) : ∃ q, Below d (y - q * g) := (top low).elim fun a s =>
        ⟨ι a * ι c⁻¹, (s.sub ((rest.smul c⁻¹).smul a)).cast (by generalize x ^ d = u; grind only)⟩
      have powers (i : Nat) : ∃ q, Below d (x ^ i - q * g) := by
        induction i with
        | zero => exact reduce (.of (b := fun i : Nat => x ^ i) (Nat.succ_pos d))
        | succ i ih =>
          obtain ⟨q, s⟩ := ih
          obtain ⟨r, s⟩ := reduce <| s.mul x fun j (lt : j < d) =>
            (Span.of (b := fun i : Nat => x ^ i) (P := (· < d + 1)) (i := j + 1) (Nat.succ_lt_succ lt)).cast ((Semiring.pow_succ ..).trans (CommSemiring.mul_comm ..))
          exact ⟨x * q + r, s.cast (by rw [Semiring.pow_succ]; generalize x ^ i = u; grind only)⟩
      obtain ⟨q, s⟩ : ∃ q, Below d (y - q * g) := by
        clear own
        induction generates y with
        | zero => exact ⟨0, Span.zero.cast (by grind only)⟩
        | of => exact powers _
        | add _ _ a b => exact a.elim fun p a => b.elim fun q b => ⟨p + q, (a.add b).cast (by grind only)⟩
        | smul c _ a => exact a.elim fun p a => ⟨ι c * p, (a.smul c).cast (by grind only)⟩
      exact ⟨q, ih _ ((show -q * g + y = y - q * g by grind only) ▸ closed (-q) g y mem own) s⟩
  exact no ⟨0, zero, fun y mem => (generates y).bounded.elim fun d low =>
    InIdeal.zero.cast (none d y mem (low.mono fun _ h => h.2)).symm⟩

theorem Generates.principal (generates : Generates x) : Principal R := fun a b =>
  (generates.principal_ideal (P := InIdeal [a, b]) .zero fun c _ _ p q => (p.mul c).add q).imp fun _ h =>
    ⟨h.1, fun y mem => h.2 y (.of mem)⟩

theorem Generates.residue (generates : Generates x) (a : K) (y : R) : ∃ (c : K) (q : R), y = ι c + q * (x - ι a) := by
  induction generates y with
  | zero => exact ⟨0, 0, by rw [ι_zero]; grind only⟩
  | @of i =>
    induction i with
    | zero => exact ⟨1, 0, by rw [ι_one, Semiring.pow_zero]; grind only⟩
    | succ i ih =>
      exact ih.elim fun c ⟨q, e⟩ => ⟨c * a, q * x + ι c, by rw [Semiring.pow_succ, e, ι_mul]; clear e; grind only⟩
  | add _ _ p q => exact p.elim fun c ⟨p, _⟩ => q.elim fun d ⟨q, _⟩ => ⟨c + d, p + q, by rw [ι_add]; grind only⟩
  | smul d _ p => exact p.elim fun c ⟨p, _⟩ => ⟨d * c, ι d * p, by rw [ι_mul]; grind only⟩

/-- The product of the x − a over the roots a. -/
def linearProduct (x : R) : List K → R
  | [] => 1
  | a :: roots => (x - ι a) * linearProduct x roots

theorem Lasts.independent (h : Lasts gs n) :
    ∃ v : Nat → R, ∀ c, InIdeal gs (comb (List.range n) c v) → ∀ i < n, c i = 0 := by
  induction n generalizing gs with
  | zero => exact ⟨fun _ => 0, nofun⟩
  | succ n ih =>
    obtain ⟨a, legal, h⟩ := h
    obtain ⟨v, free⟩ := ih h
    refine ⟨fun | 0 => a | i + 1 => v i, fun c mem => ?_⟩
    rw [comb, sum_range_succ'] at mem
    replace mem : InIdeal gs (ι (c 0) * a + comb (List.range n) (fun i => c (i + 1)) v) := mem
    have later := free (fun i => c (i + 1)) ⟨-ι (c 0), mem.cast (by grind only)⟩
    rw [comb_zero fun i hi => later i (List.mem_range.1 hi)] at mem
    exact fun
      | 0, _ => byContradiction fun nz => legal ((mem.mul (ι (c 0)⁻¹)).cast (by have := ι_inv (R := R) nz; grind only))
      | i + 1, lt => later i (by omega)

/-- If x satisfies a product of linear polynomials, the length is the rank. -/
theorem Generates.length (generates : Generates x) {roots : List K} (splits : linearProduct x roots = 0)
    (rank : HasRank K R n) : HasLength ([] : List R) n := by
  have chain (roots : List K) : ∀ gs, InIdeal gs (linearProduct x roots) →
      ∃ vs : List R, Lasts gs vs.length ∧ ∀ y, ∃ z, Span id (· ∈ vs) z ∧ InIdeal gs (y - z) := by
    induction roots with
    | nil => exact fun gs (one : InIdeal gs 1) => ⟨[], trivial, fun y => ⟨0, .zero, (one.mul y).cast (by grind only)⟩⟩
    | cons a roots ih =>
      intro gs (mem : InIdeal gs (_ * _))
      by_cases legal : InIdeal gs (linearProduct x roots)
      · exact ih gs legal
      obtain ⟨vs, lasts, spans⟩ := ih (linearProduct x roots :: gs) .head
      refine ⟨linearProduct x roots :: vs, ⟨_, legal, lasts⟩, fun y => ?_⟩
      obtain ⟨z, s, r, rest⟩ := spans y
      obtain ⟨c, q, rfl⟩ := generates.residue a r
      exact ⟨_, .add (.smul c (.of (b := id) (.head _))) (s.mono fun _ => .tail _),
        (rest.add (mem.mul q)).cast (by simp only [id]; grind only)⟩
  obtain ⟨b, spans, independent⟩ := rank
  have bound {k} (h : Lasts ([] : List R) k) : k ≤ n := h.independent.elim fun v free => by
    simpa using Independent.length_le (b' := b) (List.range n) (l := List.range k) (b := v)
      (fun c e i hi => free c e i (List.mem_range.1 hi)) List.nodup_range fun i _ =>
        (spans (v i)).elim fun _ e => (Span.comb fun _ h _ => h).cast e.symm
  obtain ⟨vs, lasts, all⟩ := chain roots [] splits
  have := Independent.length_le (b' := id) vs (l := List.range n) (b := b)
    (fun c e i hi => independent c e i (List.mem_range.1 hi)) List.nodup_range fun i _ =>
      (all (b i)).elim fun z ⟨s, (e : _ = _)⟩ => s.cast (by grind only)
  exact ⟨Nat.le_antisymm (bound lasts) (by simpa using this) ▸ lasts, fun h => Nat.not_succ_le_self n (bound h)⟩

theorem AlgebraicallyClosed.splits (closed : AlgebraicallyClosed K) {b : Nat → R} {l : List Nat} (spans : ∀ y, Span b (· ∈ l) y)
    (x : R) : ∃ roots : List K, linearProduct x roots = 0 := by
  obtain ⟨_, c, nz, e⟩ := exists_relation spans x
  obtain ⟨m, top, lead⟩ := horner_leading nz
  have factors (m) : ∀ c : Nat → K, c m ≠ 0 → ∃ roots, horner (m + 1) (fun i => ι (c i)) x = ι (c m) * linearProduct x roots := by
    induction m with
    | zero => exact fun c _ => ⟨[], by simp only [horner, linearProduct]; grind only⟩
    | succ m ih =>
      intro c top
      obtain ⟨a, root⟩ := closed.root top
      obtain ⟨d, same, factor⟩ := horner_factor (ι_hom (R := R)) a m c
      obtain ⟨roots, e⟩ := ih d (same ▸ top)
      exact ⟨a :: roots, by rw [factor, root, ι_zero, e, same, linearProduct]; grind only⟩
  exact (factors m c top).imp fun _ h => ι_cancel top (by rw [← h, ← lead ι ι_zero, e])

/-- Over a closed field, the only field of finite rank is K. -/
theorem AlgebraicallyClosed.exists_nonunit (closed : AlgebraicallyClosed K) {b : Nat → R} {l : List Nat}
    (spans : ∀ y, Span b (· ∈ l) y) (other : ∀ a : K, x ≠ ι a) : ∃ u : R, u ≠ 0 ∧ ∀ y, y * u ≠ 1 := by
  obtain ⟨roots, zero⟩ := closed.splits spans x
  induction roots with
  | nil => exact absurd (by rw [ι_zero, ← Semiring.mul_one x, show (1 : R) = 0 from zero, Semiring.mul_zero]) (other 0)
  | cons a roots ih =>
    refine byContradiction fun field => field ⟨x - ι a, fun z => other a (by grind only), fun y unit => field (ih ?_)⟩
    rw [← Semiring.one_mul (linearProduct ..), ← unit, Semiring.mul_assoc, ← linearProduct, zero, Semiring.mul_zero]

/-- K[x]/(F), for F of degree n + 1 over a closed field, has the Grundy value n. -/
theorem Generates.outcome (generates : Generates x) (closed : AlgebraicallyClosed K) (rank : HasRank K R (n + 1))
    (heap : Nat) : Outcome R (heap ≠ n) heap :=
  (hasRank_iff.1 rank).elim fun _ basis => (closed.splits basis.1 x).elim fun _ splits =>
    generates.principal.outcome (generates.length splits rank) heap

end Chomp
