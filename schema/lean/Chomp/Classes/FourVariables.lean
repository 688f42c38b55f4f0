import Chomp.Classes.Clearing
import Chomp.Classes.FourProducts

/-! Over a closed field A wins on (1, 4, r, s, ..) with r odd and s ≤ 2.

A loss (1, 3, r) has the quotient (1, 2, 3), or all its squares vanish. A relation exists as r < 10, and in a basis that
suits it the move xz − y² rules out both kinds of quotient, and kills m³.
From then on every move of order 1 loses, and B keeps r even. -/
namespace Chomp.Forms
open Classical
variable {K R : Type} [Field K] [CommRing R] [Algebra K R] [LocalAlgebra R] {gs hs : List R} {r : Nat} {x y z w : Vec R}

/-- On a loss (1, 3, 3) with x² ≠ 0, a variable is in the socle. -/
theorem Flat.exists_socle (F : Flat gs 3 3) (infinite : Infinite K) (lost : Lost gs) {ψ : Form gs} (alive : ψ (x ⬝ x) ≠ 0) :
    ∃ z, Linear gs z ∧ Socle gs z := byContradiction fun no => by
  obtain ⟨a, spans⟩ := F.exists_binary infinite ((F.odd_three infinite rfl).1 lost) alive
  have generate : Generate gs [a, x] := fun v ℓ kills => (spans v).elim fun _ h => h.elim fun _ socle => by
    forms [kills, ℓ.kills _ (not_not.1 fun linear => no ⟨_, linear, socle⟩)]
  simpa [F.one] using generate.count_le

/-- A loss (1, 3, r) has a move to (1, 2, 3), or all its squares vanish. -/
theorem Flat.three_variables (F : Flat gs 3 r) (closed : AlgebraicallyClosed K) (lost : Lost gs) :
    (∃ g k, Flat (g :: gs) 2 k ∧ 2 < k) ∨ 2 < r ∧ SquaresVanish gs := by
  obtain thin | rfl | rfl | large : r ≤ 2 ∨ r = 3 ∨ r = 4 ∨ 5 ≤ r := by omega
  · cases ((F.thin thin).1 lost).1
  · refine or_iff_not_imp_left.2 fun no => ⟨by omega, fun x ψ => byContradiction fun alive => ?_⟩
    obtain ⟨z, linear, socle⟩ := F.exists_socle closed.infinite lost alive
    exact no ⟨_, _, F.linear linear, by have := F.rank_zero.2 socle; omega⟩
  · exact absurd lost (F.odd_four closed rfl)
  obtain ⟨g, linear⟩ := exists_linear (gs := gs) (by have := F.one; omega)
  refine .inl ⟨_, _, F.linear linear, Nat.lt_of_not_le fun thin => lost.move linear.order.legal ?_⟩
  exact ((F.linear linear).thin thin).2 (by have := F.rank_le_variables g; omega)

/-- φ is the square of ℓ. So ℓ is a point at which all quadratic relations vanish. -/
def Point (φ : Form gs) (ℓ : Form (power 𝔪 2 ++ gs)) : Prop := ∀ u v : Vec R, φ (u ⬝ v) = ℓ u.val * ℓ v.val

/-- Every line on the cone xz = y² passes through its vertex. -/
theorem Flat.no_line (F : Flat gs 2 r) (generate : Generate gs [x, y, z, w])
    (cone : ∀ (φ : Form gs) ℓ, Point φ ℓ → ℓ x.val * ℓ z.val = ℓ y.val * ℓ y.val ∧ (ℓ x.val = 0 → ℓ z.val = 0 → ℓ w.val = 0)) :
    r ≤ 2 := Nat.le_of_not_lt fun large => by
  obtain ⟨as, length, basis, two⟩ := exists_generators gs
  obtain ⟨s, t, rfl⟩ := pair_of_length (length.trans F.one)
  have free : Free gs [s ⬝ s, s ⬝ t, t ⬝ t] :=
    free_of_spans (fun u v φ kills => F.generate_both two (by forms [kills]) u v) (F.two ▸ large)
  have all (ℓ : Form (power 𝔪 2 ++ gs)) : ∃ φ : Form gs, Point φ ℓ := by
    obtain ⟨φ, values⟩ := free.values [ℓ s.val * ℓ s.val, ℓ s.val * ℓ t.val, ℓ t.val * ℓ t.val]
    have extend {u} (base : ∀ a ∈ [s, t], φ (u ⬝ a) = ℓ u.val * ℓ a.val) (v) : φ (u ⬝ v) = ℓ u.val * ℓ v.val := by
      forms [two v (.combine 1 (F.contract φ u) (-ℓ u.val) ℓ), base]
    exact ⟨φ, fun u => extend (by forms [extend (u := s) (by forms [values]) u, extend (u := t) (by forms [values]) u])⟩
  replace cone (ℓ) := (all ℓ).elim (cone · ℓ)
  obtain ⟨first, hs⟩ := basis.values [1, 0]
  obtain ⟨second, ht⟩ := basis.values [0, 1]
  have pick (u : Vec R) : ∃ ℓ : Form (power 𝔪 2 ++ gs), ℓ u.val = 0 ∧ ¬(ℓ s.val = 0 ∧ ℓ t.val = 0) :=
    if zero : first u.val = 0 then ⟨first, zero, by forms [hs]⟩
    else ⟨.combine (second u.val) first (-first u.val) second, by forms [hs, ht]⟩
  have vertex (ℓ : Form (K := K) (power 𝔪 2 ++ gs)) (hx : ℓ x.val = 0) (hz : ℓ z.val = 0) (v : Vec R) : ℓ v.val = 0 :=
    generate v ℓ (by forms [cone ℓ])
  by_cases idle : ∀ ℓ : Form (power 𝔪 2 ++ gs), ℓ x.val = 0
  · obtain ⟨ℓ, hz, some⟩ := pick z
    exact some ⟨vertex ℓ (idle ℓ) hz s, vertex ℓ (idle ℓ) hz t⟩
  obtain ⟨other, alive⟩ := not_forall.1 idle
  obtain ⟨ℓ, hx, some⟩ := pick x
  have hz : ℓ z.val = 0 := by clear some; forms [(cone ℓ).1, (cone other).1, (cone (.combine 1 ℓ 1 other)).1]
  exact some ⟨vertex ℓ hx hz s, vertex ℓ hx hz t⟩

/-- In three variables whose squares vanish, these two relations leave at most two products. -/
theorem Flat.no_skew (F : Flat gs 3 r) (generate : Generate gs [x, y, z, w]) (squares : SquaresVanish gs)
    (first : ∀ φ : Form gs, φ (y ⬝ w) = 0 → φ (x ⬝ z) = 0) (second : ∀ φ : Form gs, Radical φ x → Radical φ z → φ (y ⬝ w) = 0) :
    r ≤ 2 := Nat.le_of_not_lt fun large => by
  have needed {a b c} (generate : Generate gs [a, b, c]) (implied : ∀ φ : Form gs, Radical φ a → φ (b ⬝ c) = 0) : False := by
    refine Nat.not_lt.2 (count_le_of_spans (gs := gs) (xs := [a ⬝ b, a ⬝ c]) fun u v φ kills => ?_) (F.two ▸ large)
    have := implied φ (F.generate generate (by forms [kills, squares a φ]))
    exact F.generate_both generate (by forms [kills, squares a φ, squares b φ, squares c φ, this]) u v
  have along {a b : Vec R} (h : Depends (power 𝔪 2 ++ gs) [a.val] b.val) {φ : Form gs} (radical : Radical φ a) : Radical φ b :=
    fun v => by forms [h (F.contract φ v), radical v]
  refine Nat.not_lt.2 (length_le_count (gs := gs) (as := [y, w, x, z]) ⟨fun h => ?_, fun h => ?_, fun h => ?_, fun h => ?_, trivial⟩)
    (by simp [F.one])
  · exact needed (a := w) (generate.trans fun ℓ => by forms [h ℓ]) fun φ radical => first φ (w.comm y ▸ radical y)
  · exact needed (a := y) (generate.trans (bs := [y, x, z]) fun ℓ => by forms [h ℓ]) fun φ radical => first φ (radical w)
  · exact needed (generate.trans (bs := [z, y, w]) fun ℓ => by forms [h ℓ]) fun φ radical => second φ (along h radical) radical
  · exact needed (generate.trans (bs := [x, y, w]) fun ℓ => by forms [h ℓ]) fun φ radical =>
      second φ radical (along (h.trans nofun) radical)

/-- No quotient is (1, 2, 3), or is (1, 3, 3) with vanishing squares. -/
def Plain (gs : List R) : Prop :=
  ∀ hs r, Inside gs hs → (Flat hs 2 r → r ≤ 2) ∧ (Flat hs 3 r → SquaresVanish hs → r ≤ 2)

theorem Plain.mono (plain : Plain gs) (inside : Inside gs hs) : Plain hs := fun _ _ more => plain _ _ (inside.trans more)

/-- Some relation has the term w², and some has the term yw. Or else ε = 1, and w² = 0. -/
structure Suited (gs : List R) (ε : K) (x y z w : Vec R) : Prop where
  generate : Generate gs [x, y, z, w]
  relations : (ε = 0 ∧ (∀ φ : Form gs, Radical φ x ∧ Radical φ y ∧ Radical φ z → Vanishes φ 2) ∧
      ∀ φ : Form gs, Radical φ x ∧ Radical φ z ∧ φ (y ⬝ y) = 0 ∧ φ (w ⬝ w) = 0 → Vanishes φ 2) ∨
    ε = 1 ∧ ∀ φ : Form gs, φ (w ⬝ w) = 0

theorem Suited.plain {ε : K} (suited : Suited gs ε x y z w) : Plain ((x * z - y * (y + ε • w)).val :: gs) := fun hs r more => by
  obtain ⟨played, (inside : Inside gs hs)⟩ := List.forall_mem_cons.1 more
  have generate := suited.generate.mono inside
  refine ⟨fun F => F.no_line generate fun φ ℓ point => ?_, fun F squares =>
    F.no_skew generate squares (fun φ => by forms [φ.kills _ played, squares y φ]) fun φ hx hz => ?_⟩
  · have move := φ.kills _ played
    obtain ⟨rfl, vertex, -⟩ | ⟨rfl, square⟩ := suited.relations
    · have cone : ℓ x.val * ℓ z.val = ℓ y.val * ℓ y.val := by forms [move, point x z, point y y]
      refine ⟨cone, fun hx hz => ?_⟩
      have radical {u} (zero : ℓ (Vec.val u) = 0) : Radical φ u := fun v => by forms [point u v]
      forms [vertex (φ.lift inside) ⟨radical hx, radical (by forms), radical hz⟩ _ (w.square w), point w w]
    · have : ℓ w.val = 0 := by forms [square (φ.lift inside), point w w]
      forms [move, point x z, point y y, point y w]
  · obtain ⟨rfl, -, mixed⟩ | ⟨rfl, -⟩ := suited.relations
    · exact mixed (φ.lift inside) ⟨hx, hz, squares y φ, squares w φ⟩ _ (y.square w)
    · forms [φ.kills _ played, squares y φ, hx z]

def HasSuited (gs : List R) : Prop := ∃ ε x y z w, Suited gs ε x y z w

namespace Flat
variable {n : Nat} (F : Flat gs n r)
include F

theorem suited (generate : Generate gs [x, y, z, w]) {D E : K} (nz : D ≠ 0)
    (relation : ∀ φ : Form gs, Radical φ x → Radical φ z → φ (w ⬝ w) = D * φ (y ⬝ w) + E * φ (y ⬝ y)) : HasSuited gs := by
  have vanishes (φ : Form gs) (hx : Radical φ x) (hz : Radical φ z) (yy : φ (y ⬝ y) = 0) (one : φ (y ⬝ w) = 0 ∨ φ (w ⬝ w) = 0) :
      Vanishes φ 2 := F.vanishes generate (by forms [relation φ hx hz, yy, one, hx x, hx y, hx z, hx w, hz y, hz z, hz w])
  exact ⟨0, x, y, z, w, generate, .inl ⟨rfl, fun φ ⟨hx, hy, hz⟩ => vanishes φ hx hz (hy y) (.inl (hy w)),
    fun φ ⟨hx, hz, yy, ww⟩ => vanishes φ hx hz yy (.inr ww)⟩⟩

/-- A relation with the term yw has w² too, after y and w are swapped, or y is replaced by y − w. -/
theorem suited_of_mixed (generate : Generate gs [x, y, z, w])
    (relation : Depends gs [y ⬝ y, w ⬝ w, x ⬝ x, x ⬝ y, x ⬝ z, x ⬝ w, z ⬝ y, z ⬝ z, z ⬝ w] (y ⬝ w)) : HasSuited gs := by
  obtain ⟨A, C, relation⟩ : ∃ A C : K, ∀ φ : Form gs, Radical φ x → Radical φ z → φ (y ⬝ w) = A * φ (y ⬝ y) + C * φ (w ⬝ w) := by
    obtain ⟨A, C, _, _, _, _, _, _, _, e⟩ := relation.combines
    exact ⟨A, C, fun φ hx hz => by forms [e φ, hx x, hx y, hx z, hx w, hz y, hz z, hz w]⟩
  by_cases hC : C ≠ 0
  · exact F.suited generate (E := -A * C⁻¹) (inv_ne_zero hC) fun φ hx hz => by forms [relation φ hx hz]
  by_cases hA : A ≠ 0
  · exact F.suited (generate.subset (bs := [x, w, z, y])) (E := 0) (inv_ne_zero hA) fun φ hx hz => by forms [relation φ hx hz]
  exact F.suited (generate.trans (bs := [x, y - w, z, w]) fun _ => by forms) (D := -1) (E := 0) (by forms)
    fun φ hx hz => by forms [relation φ hx hz]

/-- A sum of squares is a square in characteristic 2. Otherwise it has a mixed term once w is replaced by w − y. -/
theorem suited_of_diagonal (closed : AlgebraicallyClosed K) (generate : Generate gs [x, y, z, w])
    (relation : Depends gs [x ⬝ x, y ⬝ y, z ⬝ z] (w ⬝ w)) : HasSuited gs := by
  obtain ⟨a, b, c, e⟩ := relation.combines
  by_cases two : (2 : K) = 0
  · have root (a : K) : ∃ α, -(α * α) = a := (closed.quadratic one_ne_zero 0 a).imp (by grind only)
    obtain ⟨α, rfl⟩ := root a
    obtain ⟨β, rfl⟩ := root b
    obtain ⟨γ, rfl⟩ := root c
    exact ⟨1, x, y, z, w + α • x + β • y + γ • z, generate.trans fun _ => by forms, .inr ⟨rfl, fun φ => by forms [e φ]⟩⟩
  exact F.suited_of_mixed (generate.trans (bs := [x, y, z, w - y]) fun _ => by forms) fun φ => by forms [e φ]
end Flat

/-- Otherwise the ten monomials are a basis of m². -/
theorem Flat.hasSuited (F : Flat gs 4 r) (closed : AlgebraicallyClosed K) (odd : r % 2 = 1) : HasSuited gs :=
  byContradiction fun no => by
  obtain ⟨a, b, c, d, generate⟩ : ∃ a b c d, Generate gs [a, b, c, d] :=
    match F.one ▸ exists_generators gs with | ⟨[a, b, c, d], _, _, generate⟩ => ⟨a, b, c, d, generate⟩
  have mixed (x y z w) {xs} (h : Depends gs xs (y ⬝ w)) (sub : ∀ e ∈ [a, b, c, d], e ∈ [x, y, z, w])
      (others : ∀ e ∈ xs, e ∈ [y ⬝ y, w ⬝ w, x ⬝ x, x ⬝ y, x ⬝ z, x ⬝ w, z ⬝ y, z ⬝ z, z ⬝ w]) : False :=
    no (F.suited_of_mixed (generate.subset sub) (h.trans fun e mem => .of (others e mem)))
  have diagonal (x y z w) {xs} (h : Depends gs xs (w ⬝ w)) (sub : ∀ e ∈ [a, b, c, d], e ∈ [x, y, z, w])
      (others : ∀ e ∈ xs, e ∈ [x ⬝ x, y ⬝ y, z ⬝ z]) : False :=
    no (F.suited_of_diagonal closed (generate.subset sub) (h.trans fun e mem => .of (others e mem)))
  have free : Free gs [a ⬝ b, a ⬝ c, a ⬝ d, b ⬝ c, b ⬝ d, c ⬝ d, a ⬝ a, b ⬝ b, c ⬝ c, d ⬝ d] := by
    refine ⟨(mixed c a d b · ?_ ?_), (mixed b a d c · ?_ ?_), (mixed b a c d · ?_ ?_), (mixed a b d c · ?_ ?_),
      (mixed a b c d · ?_ ?_), (mixed a c b d · ?_ ?_), (diagonal b c d a · ?_ ?_), (diagonal a c d b · ?_ ?_),
      (diagonal a b d c · ?_ ?_), (diagonal a b c d · ?_ ?_), trivial⟩ <;> simp [Vec.comm]
  have least := F.length_le free
  have most := count_le_of_spans (gs := gs) (xs := [a ⬝ b, a ⬝ c, a ⬝ d, b ⬝ c, b ⬝ d, c ⬝ d, a ⬝ a, b ⬝ b, c ⬝ c, d ⬝ d])
    fun u v φ kills => F.generate_both generate (by forms [kills]) u v
  simp only [F.two, List.length_cons, List.length_nil] at least most
  omega

/-- A general x, y and z are suited too. -/
theorem Suited.general {ε : K} (suited : Suited gs ε x y z w) (infinite : Infinite K) (cube : Inside (power 𝔪 3) gs)
    {P : (Nat → Vec R) → Prop} (other : General P) : ∃ a, Suited gs ε (a 0) (a 1) (a 2) w ∧ P a := by
  have both := (General.generate (fixed := [w]) 3 ([x, y, z].getD · 0) suited.generate).and infinite other
  obtain ⟨rfl, vertex, mixed⟩ | square := suited.relations
  · have radical (a b : Vec R) : Conditions 2 fun t (φ : Form gs) => Radical φ (a + t • b) :=
      .all fun v => .zero ((Path.line a b).mul (.const v.first))
    have first := General.spans (C := fun a φ => Radical φ (a 0) ∧ Radical φ (a 1) ∧ Radical φ (a 2)) cube
      (fun _ _ => .and (radical ..) (.and (radical ..) (radical ..))) ([x, y, z].getD · 0) vertex
    have second := General.spans (C := fun a φ => Radical φ (a 0) ∧ Radical φ (a 2) ∧ φ (a 1 ⬝ a 1) = 0 ∧ φ (w ⬝ w) = 0) cube
      (fun a b => .and (radical ..) <| .and (radical ..) <|
        .and (.zero ((Path.line (a 1) (b 1)).mul (.line ..))) (.zero (.const (a := w * w) (w.square w)))) ([x, y, z].getD · 0) mixed
    exact (both.and infinite (first.and infinite second)).some.imp fun _ h => ⟨⟨h.1.1, .inl ⟨rfl, h.2⟩⟩, h.1.2⟩
  · exact both.some.imp fun _ h => ⟨⟨h.1, .inr square⟩, h.2⟩

/-- Every move of order 1 loses, and so each move of order 2 changes the winner. -/
theorem Plain.lost (plain : Plain gs) (F : Flat gs 4 r) (closed : AlgebraicallyClosed K) : Lost gs ↔ r % 2 = 0 := by
  induction r using Nat.strongRecOn generalizing gs with | ind r lower =>
  have after {q} (order : Order gs 2 q) : Lost (q :: gs) ↔ r % 2 = 1 := by
    have positive : 0 < r := by have := order.count; have := F.two; omega
    rw [lower _ (by omega) (plain.mono Inside.refl.subset) (F.quadric order)]
    omega
  refine ⟨fun lost => byContradiction fun odd => ?_, fun even => byContradiction fun no => ?_⟩
  · obtain ⟨q, order⟩ := exists_order (gs := gs) (d := 2) (by have := F.two; omega)
    exact lost.move order.legal ((after order).2 (by omega))
  obtain ⟨f, linear, lost⟩ | ⟨q, order, lost⟩ := F.winning_move no
  · obtain ⟨g, k, line, large⟩ | ⟨large, squares⟩ := (F.linear linear).three_variables closed lost
    · exact Nat.not_le.2 large ((plain _ _ Inside.refl.subset).1 line)
    · exact Nat.not_le.2 large ((plain _ _ Inside.refl.subset).2 (F.linear linear) squares)
  · have := (after order).1 lost
    omega

/-- The move is xz − y² − ε·yw, for general x, y and z. -/
theorem general_quadric (closed : AlgebraicallyClosed K) (inside : Inside gs 𝔪) (four : count gs 1 = 4) (odd : count gs 2 % 2 = 1)
    (thin : count gs 3 ≤ 2) : ¬Lost gs := fun lost => by
  obtain ⟨ε, _, _, _, w, suited⟩ := (four ▸ Flat.cut inside).hasSuited closed odd
  obtain ⟨u, v, clears⟩ : ∃ u v, Clears gs 3 (u * v) :=
    match exists_clearing (d := 1) thin with | ⟨_, .mul u (.one v), clears⟩ => ⟨u, v, clears⟩
  have product : u * v - 0 * (0 + ε • w) = u * v := Vec.ext (by rw [Vec.val_sub, Vec.val_times 0, Vec.zero_mul]; grind only)
  have general : General fun a => Clears gs 3 (a 0 * a 2 - a 1 * (a 1 + ε • w)) :=
    .clears (fun _ _ => ((Path.line ..).mul (.line ..)).sub ((Path.line ..).mul ((Path.line ..).add (.const (Vec.first _)))))
      ([u, 0, v].getD · 0) (show Clears gs 3 (u * v - 0 * (0 + ε • w)) by rwa [product])
  obtain ⟨a, suited, clears⟩ := suited.general closed.infinite Inside.refl.subset general
  obtain ⟨q, order, kills⟩ := clears.move ((Vec.square ..).sub (Vec.square ..)) (by omega)
  have F : Flat (q :: gs) 4 (count gs 2 - 1) := ⟨.cons order.mem.of_power inside, (count_below order.mem).trans four,
    by have := order.count; omega, Inside.trans Inside.refl.subset kills⟩
  exact lost.move order.legal (((suited.plain.mono kills).lost F closed).2 (by omega))

end Chomp.Forms
