import Chomp.Ternary.Top

/-! Let m have three generators, d ≥ 2 and h_{d+1} ≥ 3. Some g in mᵈ has rank 3, or a generator kills mᵈ.

Suppose that no rank is 3. Some g has rank 2, with a kernel z, and then z·mᵈ lies in the plane g·m. If z·mᵈ is not zero,
a second element has rank 2, and a kernel y with y²·mᵈ⁻¹ in that plane. A third gives x²·mᵈ⁻¹ too, and then the plane
holds every monomial. -/
namespace Chomp
open Lean.Grind Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] {gs m : List R} {x y z g h k p q r : R} {d : Nat}

/-- Some g has a rank of at least 2. -/
theorem Top.exists_wide (top : Top m gs d) (two : 2 ≤ hilbertAt m gs (d + 1)) :
    ∃ g, InIdeal (power m d) g ∧ ∀ p, InIdeal m p → ∃ q, InIdeal m q ∧ ¬InIdeal (p * g :: gs) (q * g) := by
  induction count : hilbertAt m gs (d + 1) using Nat.strongRecOn generalizing gs with | ind n ih =>
  by_cases thin : hilbertAt m gs (d + 1) ≤ 2
  · obtain ⟨g, hg, onto⟩ := top.loc.exists_onto (hilbertAt_le.1 thin)
    refine ⟨g, hg, fun p hp => byContradiction fun no => Nat.not_le.2 two <| hilbertAt_le.2 ⟨[p * g], Nat.le_refl 1,
      .cons (hp.times hg) nofun, onto.trans <| .append (.times <| List.forall_mem_singleton.2 fun q hq => ?_) Inside.refl.subset⟩⟩
    exact byContradiction fun other => no ⟨q, .of hq, CommSemiring.mul_comm g q ▸ other⟩
  obtain ⟨w, mem, alive⟩ := exists_outside (m := m) (gs := gs) (d := d + 1) (by omega)
  have drop := top.drop mem alive
  exact (ih _ (by omega) (gs := w :: gs) top.mono (by omega) rfl).imp fun g wide =>
    ⟨wide.1, fun p hp => (wide.2 p hp).imp fun _ other => ⟨other.1, mt (·.subset) other.2⟩⟩

/-- K is infinite, and no element of mᵈ has rank 3. -/
structure NoThree (m gs : List R) (d : Nat) : Prop extends Top m gs d where
  infinite : Infinite K
  low : ∀ g, InIdeal (power m d) g → hilbertAt m gs (d + 1) < corank m gs d g + 3

/-- g has rank 2, and z kills it. -/
structure Plane (m gs : List R) (d : Nat) (g x y z : R) : Prop extends Generators m gs x y z where
  mem : InIdeal (power m d) g
  kernel : InIdeal gs (z * g)
  alive : ¬InIdeal gs (x * g)
  other : ¬InIdeal (x * g :: gs) (y * g)

namespace Plane
variable (plane : Plane m gs d g x y z)
include plane

theorem swap (top : Top m gs d) : Plane m gs d g y x z :=
  ⟨plane.toGenerators.swap, plane.mem, plane.kernel, mt .tail plane.other,
    fun line => plane.other (top.swap (plane.second.times plane.mem) line plane.alive)⟩

theorem same {v : R} : InIdeal (times [g] m ++ gs) v ↔ InIdeal (y * g :: x * g :: gs) v :=
  Inside.same (.append (plane.mono.image InIdeal.head.tail .head plane.kernel.tail.tail) Inside.refl.subset)
    (.cons plane.second.multiple (.cons plane.first.multiple Inside.refl.subset)) v
end Plane

namespace NoThree
variable (no : NoThree m gs d)
include no

/-- If g has rank 2 and z·g = 0, then each z·k lies in g·m. Otherwise a general g + t·k would have rank 3. -/
theorem tangent (hg : InIdeal (power m d) g) (hp : InIdeal m p) (hq : InIdeal m q) (alive : ¬InIdeal gs (p * g))
    (other : ¬InIdeal (p * g :: gs) (q * g)) (hz : InIdeal m z) (kernel : InIdeal gs (z * g)) :
    Kills m (q * g :: p * g :: gs) d z := fun k hk => byContradiction fun outside => by
  have first := no.drop (hp.times hg) alive
  have second := no.mono.drop (hq.times hg) other
  have third := no.mono.drop (hz.times hk) outside
  obtain ⟨xs, few, own, spans⟩ := hilbertAt_le.1 (Nat.le_refl (hilbertAt m (z * k :: q * g :: p * g :: gs) (d + 1)))
  obtain ⟨t, nonzero, moved⟩ := (no.loc.mono (hs := z * k :: (xs ++ gs))).perturb no.residue no.infinite (u := p * g) (v := q * g)
    ((hp.times hk).trans spans).subset ((hq.times hk).trans spans).subset
  let I := xs ++ (times [g + ι t * k] m ++ gs)
  have product {r} (hr : InIdeal m r) : InIdeal I (r * g + ι t * (r * k)) := hr.multiple.right.cast (by grind only)
  have last : InIdeal I (z * k) := (((product hz).sub kernel.right.right).mul (ι t⁻¹)).cast (by
    have := ι_inv (R := R) nonzero; grind only)
  have rest : Inside (xs ++ gs) I := .append (fun _ mem => (InIdeal.of mem).left) fun _ mem => (InIdeal.of mem).right.right
  have both := moved.trans (.cons (product hp) (.cons (product hq) (.cons last rest)))
  have := hilbertAt_le.2 ⟨xs, few, own,
    (spans.subset (gs := z * k :: ([p * g, q * g] ++ (xs ++ gs)))).trans (.cons last (.append both rest))⟩
  have := no.low _ (hg.add (hk.mul (ι t)))
  unfold corank at this; omega

theorem dependent (hg : InIdeal (power m d) g) (hp : InIdeal m p) (hq : InIdeal m q) (alive : ¬InIdeal gs (p * g))
    (other : ¬InIdeal (p * g :: gs) (q * g)) (hr : InIdeal m r) : InIdeal (q * g :: p * g :: gs) (r * g) := by
  refine byContradiction fun outside => ?_
  have := no.drop (hp.times hg) alive
  have := no.mono.drop (hq.times hg) other
  have := no.mono.drop (hr.times hg) outside
  have inside : Inside (r * g :: q * g :: p * g :: gs) (times [g] m ++ gs) :=
    .cons hr.multiple (.cons hq.multiple (.cons hp.multiple Inside.refl.subset))
  have := inside.hilbertAt_le m (d + 1)
  have := no.low g hg
  unfold corank at this; omega

theorem exists_plane (generators : Generators m gs x y z) (two : 2 ≤ hilbertAt m gs (d + 1)) :
    ∃ g x y z, Plane m gs d g x y z := by
  obtain ⟨g, hg, wide⟩ := no.exists_wide two
  obtain ⟨x, y, z, generators, alive⟩ := (wide 0 .zero).elim fun _ h => generators.lead h.1 (mt .tail h.2)
  obtain ⟨y, z, generators, other⟩ : ∃ y z, Generators m gs x y z ∧ ¬InIdeal (x * g :: gs) (y * g) := byContradiction fun none =>
    have dead {y z} (h : Generators m gs x y z) := not_not.1 fun other => none ⟨y, z, h, other⟩
    (wide x generators.first).elim fun _ h => h.2 (generators.mono.multiples .head (dead generators) (dead generators.flip) h.1)
  obtain ⟨b, a, kernel⟩ := no.dependent hg generators.first generators.second alive other generators.third
  exact ⟨g, x, y, _, ((generators.shear a).swap.shear b).swap, hg, kernel.cast (by grind only), alive, other⟩

theorem kernel_kills (plane : Plane m gs d g x y z) : Kills m (y * g :: x * g :: gs) d z :=
  no.tangent plane.mem plane.first plane.second plane.alive plane.other plane.third plane.kernel

/-- Let h have the kernel y. Then some g + e·h has the kernel z − y, and the three kernels tie y·k to z·k. -/
theorem tied (plane : Plane m gs d g x y z) (hh : InIdeal (power m d) h) (kernel : InIdeal gs (y * h))
    (alive : ¬InIdeal gs (z * h)) (outside : ¬InIdeal (y * g :: x * g :: gs) (x * h)) (hk : InIdeal (power m d) k) :
    (InIdeal (y * g :: x * g :: gs) (y * k) → InIdeal (y * g :: gs) (y * k) ∧ InIdeal (y * g :: gs) (z * k)) ∧
    (InIdeal (y * g :: gs) (z * k) → InIdeal (y * g :: gs) (y * k)) := by
  have swapped := plane.swap no.toTop
  have xh := plane.first.times hh
  have inside := no.kernel_kills plane
  have second := no.tangent hh plane.third plane.first alive
    (fun line => outside (line.trans (.cons (inside h hh) Inside.refl.subset))) plane.second kernel
  have small {c} (mem : InIdeal (y * g :: x * g :: gs) (c * (x * h))) : InIdeal m c := no.mono.coefficient outside mem
  have meet {v} (mem : InIdeal (x * h :: z * h :: gs) v) (own : InIdeal (y * g :: x * g :: gs) v) : InIdeal (z * h :: gs) v :=
    mem.elim fun c (rest : InIdeal (z * h :: gs) _) => (rest.add (no.small (small (c := c) <|
      (own.sub (rest.trans (.cons (inside h hh) Inside.refl.subset))).cast (by grind only)) xh).tail).cast (by grind only)
  have shared := meet (second g plane.mem) .head
  have line : Inside (z * h :: gs) (y * g :: gs) := .cons (no.swap (plane.third.times hh) shared swapped.alive) Inside.refl.subset
  obtain ⟨e, same⟩ := shared
  have unit : ¬InIdeal m e := fun mem => swapped.alive ((same.add (no.small mem (plane.third.times hh))).cast (by grind only))
  have equal : Inside (y * (g + e * h) :: gs) (y * g :: gs) := .cons ⟨1, (kernel.mul e).cast (by grind only)⟩ Inside.refl.subset
  obtain ⟨a, (third : InIdeal (_ :: gs) _)⟩ := no.tangent (plane.mem.add (hh.mul e)) plane.second plane.first
    (fun dead => swapped.alive ((dead.sub (kernel.mul e)).cast (by grind only)))
    (fun dead => unit (small (((dead.trans equal).subset.sub InIdeal.head.tail).cast (by grind only))))
    (plane.third.sub plane.second) (((plane.kernel.sub same).sub (kernel.mul e)).cast (by grind only)) k hk
  replace third := third.trans equal
  have difference (mem : InIdeal m a) : InIdeal (y * g :: gs) (z * k - y * k) :=
    (third.add (no.small mem (plane.first.times (plane.mem.add (hh.mul e)))).tail).cast (by grind only)
  refine ⟨fun own => ?_, fun own => ?_⟩
  · have first := (meet (second k hk) own).trans line
    refine ⟨first, ((difference ?_).add first).cast (by grind only)⟩
    exact (no.mono (J := y * g :: x * g :: gs)).coefficient (w := e * (x * h)) (fun dead => unit (small dead)) <|
      ((((inside k hk).sub own).sub third.subset).sub (InIdeal.head.tail.mul a)).cast (by grind only)
  · obtain ⟨c, (rest : InIdeal (_ :: gs) _)⟩ := second k hk
    have relation : InIdeal (y * g :: gs) (a * (x * g) + (a * e + c) * (x * h)) :=
      ((own.sub third).sub (rest.trans line)).cast (by grind only)
    have mem := small (c := a * e + c) ((relation.subset.sub (InIdeal.head.tail.mul a)).cast (by grind only))
    exact (own.sub (difference (no.mono.coefficient swapped.other
      ((relation.sub (no.small mem xh).tail).cast (by grind only))))).cast (by grind only)
end NoThree

/-- Let z·h ≠ 0, with x·h outside g·m. For the kernel y of h, y²·mᵈ⁻¹ lies in g·m, and there is such an element for y in place of x. -/
theorem NoThree.square (no : NoThree m gs (d + 1)) (plane : Plane m gs (d + 1) g x y z) (hh : InIdeal (power m (d + 1)) h)
    (alive : ¬InIdeal gs (z * h)) (outside : ¬InIdeal (times [g] m ++ gs) (x * h)) :
    ∃ y k, Plane m gs (d + 1) g y x z ∧ Kills m (times [g] m ++ gs) d (y * y) ∧ InIdeal (power m (d + 1)) k ∧
      ¬InIdeal gs (z * k) ∧ ¬InIdeal (times [g] m ++ gs) (y * k) := by
  obtain ⟨y, plane, kernel⟩ : ∃ y, Plane m gs (d + 1) g x y z ∧ InIdeal gs (y * h) := by
    obtain ⟨a, b, kernel⟩ := no.dependent hh plane.third plane.first alive
      (fun line => outside (line.trans (.cons (plane.same.2 (no.kernel_kills plane h hh)) Inside.refl.subset))) plane.second
    exact ⟨_, ⟨((plane.flip.shear a).swap.shear b).swap.flip, plane.mem, plane.kernel, plane.alive, fun line =>
      plane.other (((line.add (InIdeal.head.mul a)).add (plane.kernel.mul b).tail).cast (by grind only))⟩,
        kernel.cast (by grind only)⟩
  simp only [plane.same] at outside ⊢
  have tied {k} := no.tied (k := k) plane hh kernel alive outside
  obtain ⟨k, hk, other⟩ : ∃ k, InIdeal (power m (d + 1)) k ∧ ¬InIdeal (y * g :: x * g :: gs) (y * k) :=
      byContradiction fun none => by
    have line {k} (hk) := (tied (k := k) hk).1 (byContradiction fun other => none ⟨k, hk, other⟩)
    have all := ((plane.mono (J := x ^ (d + 2) :: y * g :: gs)).kills_power (u := 1) (InIdeal.head.cast (Semiring.one_mul _).symm)
      (Kills.cast (u := y) fun _ hk => (line hk).1.tail) (Kills.cast (u := z) fun _ hk => (line hk).2.tail)).inside
    have only := no.mono.swap (plane.first.pow _) ((plane.first.times plane.mem).trans all) (plane.swap no.toTop).other
    exact outside (((plane.first.times hh).trans all).trans (.cons only.subset Inside.refl.subset))
  refine ⟨y, k, plane.swap no.toTop, fun u hu => plane.same.2 ?_, hk, fun dead => other ((tied hk).2 dead.tail).subset, other⟩
  have mixed := ((tied (plane.third.times hu)).1 ((no.kernel_kills plane _ (plane.second.times hu)).cast (by grind only))).1
  exact (((tied (plane.second.times hu)).2 (mixed.cast (by grind only))).cast (Semiring.mul_assoc ..).symm).subset

theorem NoThree.binary (no : NoThree m gs (d + 2)) (generators : Generators m gs x y z) (three : 3 ≤ hilbertAt m gs (d + 3)) :
    ∃ x y z, Generators m gs x y z ∧ Kills m gs (d + 2) z := by
  obtain ⟨g, x, y, z, plane⟩ := no.exists_plane generators (Nat.le_of_succ_le three)
  refine ⟨x, y, z, plane.toGenerators, fun k hk => byContradiction fun alive => ?_⟩
  have kz : Kills m (times [g] m ++ gs) (d + 2) z := fun w hw => plane.same.2 (no.kernel_kills plane w hw)
  suffices all : Inside (power m (d + 3)) (times [g] m ++ gs) from Nat.not_le.2 three <| hilbertAt_le.2
    ⟨[y * g, x * g], Nat.le_refl 2, .cons (plane.second.times plane.mem) (.cons (plane.first.times plane.mem) nofun),
      fun w mem => plane.same.1 (all w mem)⟩
  refine byContradiction fun proper => ?_
  have kills {x y} (plane : Plane m gs (d + 2) g x y z) : Kills m (times [g] m ++ gs) (d + 2) x :=
      fun h hh => byContradiction fun outside => by
    obtain ⟨h, hh, alive, outside⟩ :
        ∃ h, InIdeal (power m (d + 2)) h ∧ ¬InIdeal gs (z * h) ∧ ¬InIdeal (times [g] m ++ gs) (x * h) :=
      byContradiction fun none => none ⟨h + k, hh.add hk,
        fun dead => none ⟨h, hh, fun first => alive ((dead.sub first).cast (by grind only)), outside⟩,
        fun dead => none ⟨k, hk, alive, fun second => outside ((dead.sub second).cast (by grind only))⟩⟩
    obtain ⟨y, h, plane, yy, hh, alive, outside⟩ := no.square plane hh alive outside
    obtain ⟨x, -, plane, xx, -⟩ := no.square plane hh alive outside
    have one {x y} (generators : Generators m (times [g] m ++ gs) x y z) (xx : Kills m (times [g] m ++ gs) (d + 1) (x * x))
        (yy : Kills m (times [g] m ++ gs) (d + 1) (y * y)) : Kills m (times [g] m ++ gs) (d + 2) (1 * x) :=
      generators.kills xx.cast (generators.kills (xx.mul generators.second).cast (yy.mul generators.first).cast
        ((kz.mul generators.first).mul generators.second).cast) (kz.mul generators.first).cast
    exact proper (plane.mono.kills (one plane.mono xx yy) (one plane.mono.swap yy xx) kz.cast).inside
  exact proper (plane.mono.kills (u := 1) (kills plane).cast (kills (plane.swap no.toTop)).cast kz.cast).inside

end Chomp
