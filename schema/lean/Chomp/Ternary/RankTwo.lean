import Chomp.Ternary.Top

/-! Let K be closed, m have three generators, d ≥ 3 and h_{d+1} = 4. Then some g in mᵈ has rank 2.

Suppose not. Then whatever a linear form kills has rank at most 1, and some s has rank 1. A second element of rank 1 with another
kernel has the same image, and a third, found modulo that image, cannot have it. So all have the kernel (y, z) of s. Then
(y, z)²·mᵈ⁻¹ = 0, which leaves three monomials. -/
namespace Chomp
open Lean.Grind Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] {gs m : List R} {x y z g h s u w : R} {d n : Nat}

/-- g lies in mᵈ, and has rank at most 1. -/
structure Line (m gs : List R) (d : Nat) (g : R) : Prop where
  mem : InIdeal (power m d) g
  spans : ∀ p q, InIdeal m p → InIdeal m q → ¬InIdeal gs (p * g) → InIdeal (p * g :: gs) (q * g)

/-- s has rank 1, and y and z kill it. -/
structure Simple (m gs : List R) (d : Nat) (s x y z : R) : Prop extends Generators m gs x y z where
  mem : InIdeal (power m d) s
  alive : ¬InIdeal gs (x * s)
  killed : InIdeal gs (y * s)
  also : InIdeal gs (z * s)

theorem Simple.flip (simple : Simple m gs d s x y z) : Simple m gs d s x z y :=
  ⟨simple.toGenerators.flip, simple.mem, simple.alive, simple.also, simple.killed⟩

theorem Simple.image (simple : Simple m gs d s x y z) {r : R} (mem : InIdeal m r) : InIdeal (x * s :: gs) (r * s) :=
  simple.mono.multiples .head simple.killed.tail simple.also.tail mem

theorem Line.simple (line : Line m gs d g) (generators : Generators m gs x y z) (alive : ¬InIdeal gs (x * g)) :
    ∃ a b, Simple m gs d g x (y - a * x) (z - b * x) := by
  obtain ⟨a, first⟩ := line.spans x y generators.first generators.second alive
  obtain ⟨b, second⟩ := line.spans x z generators.first generators.third alive
  exact ⟨a, b, (generators.flip.shear a).flip.shear b, line.mem, alive, first.cast (by grind only), second.cast (by grind only)⟩

/-- K is closed, h_{d+1} = 4, and no element of mᵈ has rank 2. -/
structure NoTwo (m gs : List R) (d : Nat) : Prop extends Top m gs d where
  closed : AlgebraicallyClosed K
  large : 3 ≤ d
  four : hilbertAt m gs (d + 1) = 4
  none : ∀ g, InIdeal (power m d) g → corank m gs d g ≠ 2

namespace NoTwo
variable (no : NoTwo m gs d)
include no

theorem line (generators : Generators m gs x y z) (hg : InIdeal (power m d) g) (kernel : InIdeal gs (z * g)) : Line m gs d g := by
  refine ⟨hg, fun p q hp hq alive => ?_⟩
  have spans {x y} (generators : Generators m gs x y z) (lead : ¬InIdeal gs (x * g)) : InIdeal (p * g :: gs) (q * g) := by
    have second : InIdeal (x * g :: gs) (y * g) := byContradiction fun other => no.none g hg <| by
      have := no.drop (generators.first.times hg) lead
      have := no.mono.drop (generators.second.times hg) other
      have := no.four
      rw [corank_eq (J := [y * g, x * g])
        ((generators.mono (J := y * g :: x * g :: gs)).image InIdeal.head.tail .head kernel.tail.tail)
        (.cons generators.second.multiple (.cons generators.first.multiple nofun))]
      show hilbertAt m (_ :: _ :: gs) _ = 2; omega
    have all {r} := generators.mono.multiples (r := r) .head second kernel.tail
    exact (all hq).trans (.cons (no.swap (generators.first.times hg) (all hp) alive) Inside.refl.subset)
  exact byContradiction fun other => alive <| generators.multiples (not_not.1 (mt (spans generators) other))
    (not_not.1 (mt (spans generators.swap) other)) kernel hp

theorem line_of_pencil (generators : Generators m gs x y z) (hg : InIdeal (power m d) g) {a b : K} (nonzero : a ≠ 0 ∨ b ≠ 0)
    (kernel : InIdeal gs ((ι a * x + ι b * y) * g)) : Line m gs d g :=
  (generators.replace nonzero).elim fun _ generators => no.line generators hg kernel

/-- Two elements of rank 1 with different kernels have the same image, as their sum has a kernel. -/
theorem same_image (simple : Simple m gs d s x y z) (line : Line m gs d h) (alive : ¬InIdeal gs (y * h)) :
    ∃ x' z', Simple m gs d s x' y z' ∧ Simple m gs d h y x' z' ∧ InIdeal (x' * s :: gs) (y * h) := by
  obtain ⟨a, b, other⟩ := line.simple simple.swap alive
  have first : Simple m gs d s _ y _ := ⟨other.swap, simple.mem,
    fun dead => simple.alive ((dead.add (simple.killed.mul a)).cast (by grind only)), simple.killed,
    (simple.also.sub (simple.killed.mul b)).cast (by grind only)⟩
  generalize z - b * y = z' at first other
  generalize x - a * y = x' at first other
  have total := no.line first.toGenerators (simple.mem.add line.mem) ((first.also.add other.also).cast (by grind only))
  obtain ⟨c, rest⟩ := total.spans x' y first.first first.second
    fun dead => first.alive ((dead.sub other.killed).cast (by grind only))
  exact ⟨x', z', first, other, c, ((rest.sub first.killed).add (other.killed.mul c)).cast (by grind only)⟩

theorem in_image (simple : Simple m gs d s x y z) (line : Line m gs d h) : InIdeal (x * s :: gs) (y * h) := by
  by_cases alive : InIdeal gs (y * h)
  · exact alive.tail
  obtain ⟨_, _, first, -, same⟩ := no.same_image simple line alive
  exact same.trans (.cons (simple.image first.first) Inside.refl.subset)

/-- So they have the same kernel. -/
theorem same_kernel (simple : Simple m gs d s x y z) (line : Line m gs d g) : InIdeal gs (y * g) := by
  refine byContradiction fun alive => ?_
  obtain ⟨x, z, simple, other, same⟩ := no.same_image simple line alive
  have xs := simple.first.times simple.mem
  have drop := no.drop xs simple.alive
  have four := no.four
  obtain ⟨a, b, h, r, nonzero, hh, ⟨c, kernel⟩, hr, outside⟩ :=
    (no.mono (J := x * s :: gs)).exists_killed no.closed (by omega) (by have := no.large; omega) simple.first simple.second
  have inside : Inside (y * g :: gs) (x * s :: gs) := .cons same Inside.refl.subset
  clear drop four
  obtain ⟨p, q, kernel⟩ : ∃ p q, InIdeal gs ((ι a * x + ι b * y) * (h - p * s - q * g)) := by
    rcases nonzero with nonzero | nonzero <;> have inverse := ι_inv (R := R) nonzero
    · exact ⟨c * ι a⁻¹, 0, (kernel.sub (simple.killed.mul (ι b * c * ι a⁻¹))).cast (by grind only)⟩
    obtain ⟨e, back⟩ := no.swap xs same alive
    exact ⟨0, c * e * ι b⁻¹, ((kernel.add (back.mul c)).sub (other.killed.mul (ι a * c * e * ι b⁻¹))).cast (by grind only)⟩
  have third := no.line_of_pencil simple.toGenerators ((hh.sub (simple.mem.mul p)).sub (other.mem.mul q)) nonzero kernel
  have all := simple.mono.multiples ((no.in_image other third).trans inside) (no.in_image simple third)
    (no.in_image simple.flip third) hr
  exact outside (((all.add ((simple.image hr).mul p)).add (((other.image hr).trans inside).mul q)).cast (by grind only))

/-- In a product that is zero, each linear factor may be replaced by y or z. -/
theorem replace_factors (simple : Simple m gs d s x y z) {p q r : R} (generators : Generators m gs p q r) (split : Split p q n u)
    {j : Nat} (hw : InIdeal (power m j) w) (degree : n + j = d + 1) (zero : InIdeal gs (u * w)) : Kills [y, z] gs n w := by
  induction split generalizing j w with
  | scalar nonzero => exact .zero ((zero.mul (ι _⁻¹)).cast (by rw [← Semiring.mul_assoc, ι_inv nonzero, Semiring.one_mul]))
  | @mul a b n u nonzero split ih =>
    have line := no.line_of_pencil generators
      ((show n + j = d by omega) ▸ (split.mem generators.first generators.second).power_mul hw)
      nonzero (zero.cast (Semiring.mul_assoc ..))
    refine .succ fun v mem => ih (j := j + 1)
      (((mem.trans (.cons simple.second (.cons simple.third nofun))).times hw).cast (CommSemiring.mul_comm ..)) (by omega) ?_
    obtain ⟨c, e, (same : _ = _)⟩ := mem
    exact (((no.same_kernel simple line).mul c).add ((no.same_kernel simple.flip line).mul e)).cast (by grind only)

/-- And each factor x by anything in m. -/
theorem replace_powers (simple : Simple m gs d s x y z) {j : Nat} (hu : InIdeal (power m j) u) (degree : j + n = d + 1)
    (zero : InIdeal gs (u * x ^ n)) : Kills m gs n u := by
  induction n generalizing j u with
  | zero => exact .zero (zero.cast (by rw [Semiring.pow_zero, Semiring.mul_one]))
  | succ n ih =>
    have mem : InIdeal (power m d) (u * x ^ n) := (show j + n = d by omega) ▸ hu.mul_pow simple.first n
    rw [Semiring.pow_succ, ← Semiring.mul_assoc, CommSemiring.mul_comm] at zero
    have line := no.line simple.rotate mem zero
    refine .succ fun r hr => ih (j := j + 1) ((hr.times hu).cast (CommSemiring.mul_comm ..)) (by omega) ?_
    exact (simple.multiples zero (no.same_kernel simple line) (no.same_kernel simple.flip line) hr).cast (by
      rw [← Semiring.mul_assoc, CommSemiring.mul_comm r])
end NoTwo

/-- Five quartics in x and y are dependent, which gives (y, z)⁴·xᵈ⁻³ = 0. Five quadrics x·l + q, with l and q in y and z, are
dependent too. Then l²·xᵈ⁻¹ = 0, or q·xᵈ⁻¹ = 0 if l is zero. -/
theorem NoTwo.square (no : NoTwo m gs (n + 3)) (simple : Simple m gs (n + 3) s x y z) : Kills [y, z] gs 2 (x ^ (n + 2)) := by
  have small : Inside [y, z] m := .cons simple.second (.cons simple.third nofun)
  have hx := simple.first
  have quartics : Kills [y, z] gs 4 (x ^ n) :=
    (no.exists_split no.closed (Nat.le_of_eq no.four) hx simple.second (hx.pow n) rfl).elim fun _ h =>
      no.replace_factors simple simple.toGenerators h.1 (hx.pow n) (by omega) h.2
  have quadric {p q} (hp : InIdeal m p) (hq : InIdeal m q) : InIdeal (power m 2) (p * q) :=
    hp.times (ys := power m 1) (by rwa [power_one])
  obtain ⟨c, ⟨i, le, nonzero⟩, relation⟩ := no.dependent (Nat.le_of_eq no.four)
    (v := fun i => x ^ (n + 2) * [y * y, y * z, z * z, x * y, x * z].getD i 0) fun i le => (hx.pow _).power_mul (e := 2) <|
      match i, le with
      | 0, _ => quadric simple.second simple.second
      | 1, _ => quadric simple.second simple.third
      | 2, _ => quadric simple.third simple.third
      | 3, _ => quadric hx simple.second
      | 4, _ => quadric hx simple.third
  replace relation : InIdeal gs ((x * (ι (c 3) * y + ι (c 4) * z) + binaryForm y z 2 c) * x ^ (n + 2)) := relation.cast <| by
    generalize x ^ (n + 2) = v
    simp only [comb, sum_range_succ, List.range_zero, sum_nil, binaryForm, List.getD_cons_zero, List.getD_cons_succ]
    grind only
  have finish {u} (split : Split y z 2 u) := no.replace_factors simple simple.rotate split (hx.pow (n + 2)) (by omega)
  by_cases linear : ¬(c 3 ≠ 0 ∨ c 4 ≠ 0)
  · obtain ⟨three, four⟩ : c 3 = 0 ∧ c 4 = 0 := by simpa using linear
    refine finish (no.closed.split y z (c := c) ⟨i, ?_, nonzero⟩) (relation.cast (congrArg (· * _) ?_))
    · have : i ≠ 3 ∧ i ≠ 4 := ⟨fun e => nonzero (e ▸ three), fun e => nonzero (e ▸ four)⟩
      omega
    · rw [three, four, ι_zero]; grind only
  refine finish (((Split.scalar one_ne_zero).mul (not_not.1 linear)).mul (not_not.1 linear)) ?_
  have hl : InIdeal [y, z] (ι (c 3) * y + ι (c 4) * z) := (InIdeal.head.mul _).add (InIdeal.head.tail.mul _)
  have hq : InIdeal (power [y, z] 2) (binaryForm y z 2 c) := by
    rw [binaryForm_eq]
    exact (Span.comb (P := (· ≤ 2)) fun _ mem _ => Nat.le_of_lt_succ (List.mem_range.1 mem)).inIdeal fun i le =>
      by simpa only [Nat.sub_add_cancel le] using (InIdeal.head.pow (m := [y, z]) (2 - i)).mul_pow InIdeal.head.tail i
  generalize ι (c 3) * y + ι (c 4) * z = l at relation hl ⊢
  generalize binaryForm y z 2 c = q at relation hq
  have deep := hq.trans (small.power_mono 2)
  have kills := no.replace_powers simple ((quadric hx (hl.trans small)).add deep) (by omega) relation
  have first := kills _ ((hx.pow n).power_mul deep)
  have second := kills _ ((hl.trans small).times (hx.pow (n + 1)))
  refine ((second.sub first).add (quartics _ (hq.power_mul hq))).cast ?_
  simp only [Semiring.pow_succ, ι_one]
  generalize x ^ n = v; grind only

theorem NoTwo.absurd (no : NoTwo m gs d) (generators : Generators m gs x y z) : False := by
  have four := no.four
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le' no.large
  obtain ⟨a, b, s, r, nonzero, hs, kernel, hr, alive⟩ :=
    no.exists_killed no.closed (by omega) (by omega) generators.first generators.second
  have line := no.line_of_pencil generators hs nonzero kernel
  obtain ⟨x, y, z, simple⟩ : ∃ x y z, Simple m gs (n + 3) s x y z := by
    obtain ⟨x, _, _, generators, alive⟩ := generators.lead hr alive
    obtain ⟨_, _, simple⟩ := line.simple generators alive
    exact ⟨x, _, _, simple⟩
  let J := [x ^ (n + 4), y * x ^ (n + 3), z * x ^ (n + 3)]
  have small : Inside [y, z] m := .cons simple.second (.cons simple.third nofun)
  have kills {p q} (hp : InIdeal [y, z] p) (hq : InIdeal [y, z] q) : Kills m (J ++ gs) (n + 2) (p * q) := fun w hw =>
    have square : InIdeal (power [y, z] 2) (p * q) := hp.times (ys := power [y, z] 1) (by rwa [power_one])
    (no.replace_powers simple (square.trans (small.power_mono 2)) (by omega)
      ((no.square simple _ square).cast (CommSemiring.mul_comm ..)) w hw).right
  have linear {p} (hp : InIdeal [y, z] p) (mem : InIdeal J (p * x ^ (n + 3))) : Kills m (J ++ gs) (n + 3) (1 * p) :=
    (simple.mono.kills_power mem.left (kills hp .head) (kills hp InIdeal.head.tail)).cast (Semiring.one_mul p).symm
  have all := (simple.mono.kills_power (u := 1) (InIdeal.head.left.cast (Semiring.one_mul _).symm)
    (linear .head InIdeal.head.tail) (linear InIdeal.head.tail InIdeal.head.tail.tail)).inside
  have : hilbertAt m gs (n + 3 + 1) ≤ 3 := hilbertAt_le.2 ⟨J, Nat.le_refl 3, .cons (simple.first.pow _) <|
    .cons (simple.second.times (simple.first.pow _)) <| .cons (simple.third.times (simple.first.pow _)) nofun, all⟩
  omega

end Chomp
