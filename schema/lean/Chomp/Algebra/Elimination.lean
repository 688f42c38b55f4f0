import Chomp.Game.Local

/-! Linear relations among spanning elements, and their elimination by pivots. -/
namespace Chomp
open Lean.Grind Classical
variable {ρ σ K R : Type} [Field K] [CommRing R] [Algebra K R]
variable {b : Nat → R} {live : List Nat} {rows : List ρ} {row : ρ → Nat → K}

def dot (live : List Nat) (c u : Nat → K) : K := sum live fun k => c k * u k

/-- The rows are relations among the live bₖ, and they span all relations: what is orthogonal to
the rows is orthogonal to every relation. -/
structure Relations (b : Nat → R) (live : List Nat) (rows : List ρ) (row : ρ → Nat → K) : Prop where
  vanish : ∀ r ∈ rows, comb live (row r) b = 0
  complete : ∀ u, (∀ r ∈ rows, dot live (row r) u = 0) → ∀ c, comb live c b = 0 → dot live c u = 0

theorem Independent.relations (h : Independent live b) : Relations b live ([] : List ρ) row :=
  ⟨by simp, fun u _ c e => sum_zero fun k hk => by rw [h c e k hk, Semiring.zero_mul]⟩

theorem span_of_relation {r : Nat → K} {p : Nat} (e : comb live r b = 0) (hp : p ∈ live) (z : r p ≠ 0) :
    Span b (fun k => k ∈ live.erase p ∧ r k ≠ 0) (b p) := by
  rw [comb_erase hp] at e
  exact .unsmul z ((Span.zero.sub (Span.comb (l := live.erase p) (c := r) fun _ a b => ⟨a, b⟩)).cast
    (by grind only))

theorem level_erase {r : Nat → K} {p : Nat} {degree : Nat → Nat} (e : comb live r b = 0)
    (hp : p ∈ live) (z : r p ≠ 0) (lowest : ∀ k ∈ live, r k ≠ 0 → degree p ≤ degree k) (d x) :
    Level b (· ∈ live) degree d x ↔ Level b (· ∈ live.erase p) degree d x := by
  refine ⟨fun s => Span.trans s fun k hk => ?_, fun s => Span.mono s fun k hk => ⟨List.mem_of_mem_erase hk.1, hk.2⟩⟩
  by_cases kp : k = p
  · subst kp
    exact (span_of_relation e hp z).mono fun j hj =>
      ⟨hj.1, Nat.le_trans hk.2 (lowest j (List.mem_of_mem_erase hj.1) hj.2)⟩
  · exact .of ⟨(List.mem_erase_of_ne kp).2 hk.1, hk.2⟩

/-- The vector rₚ·v − vₚ·r, which is zero at p. -/
def eliminated (r : Nat → K) (p : Nat) (v : Nat → K) (k : Nat) : K := r p * v k - v p * r k

theorem comb_eliminated {r : Nat → K} {p : Nat} (e : comb live r b = 0) (hp : p ∈ live) (v) :
    comb (live.erase p) (eliminated r p v) b = ι (r p) * comb live v b := by
  have := comb_erase (c := eliminated r p v) (b := b) hp
  rw [show eliminated r p v p = 0 by unfold eliminated; grind only, ι_zero] at this
  unfold eliminated at *
  rw [comb_sub, comb_smul, comb_smul, e] at this
  grind only

namespace Relations

theorem independent (h : Relations b live rows row) (nodup : live.Nodup)
    (zero : ∀ r ∈ rows, ∀ k, row r k = 0) : Independent live b := by
  intro c e i hi
  have := h.complete (fun k => if k = i then 1 else 0)
    (fun r hr => sum_zero fun k _ => by rw [zero r hr, Semiring.zero_mul]) c e
  rw [dot, sum_single nodup hi (by simp +contextual [Semiring.mul_zero])] at this
  simpa [Semiring.mul_one] using this

/-- Rows may be rescaled, and dropped if they are zero. -/
theorem transfer (h : Relations b live rows row) {rows' : List σ} {row' : σ → Nat → K}
    (new : ∀ s ∈ rows', ∃ r ∈ rows, ∃ a, ∀ k ∈ live, row' s k = a * row r k)
    (old : ∀ r ∈ rows, (∀ k ∈ live, row r k = 0) ∨ ∃ s ∈ rows', ∃ a, ∀ k ∈ live, row r k = a * row' s k) :
    Relations b live rows' row' where
  vanish s hs := by
    obtain ⟨r, hr, a, e⟩ := new s hs
    rw [comb_congr e, comb_smul, h.vanish r hr, Semiring.mul_zero]
  complete u hu := h.complete u fun r hr => by
    rcases old r hr with z | ⟨s, hs, a, e⟩
    · exact sum_zero fun k hk => by rw [z k hk, Semiring.zero_mul]
    · rw [← Semiring.mul_zero a, ← hu s hs, dot, dot, mul_sum]
      exact sum_congr fun k hk => by rw [e k hk, Semiring.mul_assoc]

theorem rescale (h : Relations b live rows row) {g : ρ → σ} {row' : σ → Nat → K}
    (e : ∀ r ∈ rows, ∃ a, a ≠ 0 ∧ ∀ k, row' (g r) k = a * row r k) :
    Relations b live (rows.map g) row' := by
  refine h.transfer (fun s hs => ?_) fun r hr => ?_
  · obtain ⟨r, hr, rfl⟩ := List.mem_map.1 hs
    obtain ⟨a, _, e⟩ := e r hr
    exact ⟨r, hr, a, fun k _ => e k⟩
  · obtain ⟨a, z, e⟩ := e r hr
    exact .inr ⟨g r, List.mem_map_of_mem hr, a⁻¹, fun k _ => by rw [e]; grind only⟩

theorem pivot (h : Relations b live rows row) (nodup : live.Nodup) {r : Nat → K} {p : Nat}
    (e : comb live r b = 0) (hp : p ∈ live) (z : r p ≠ 0) :
    Relations b (live.erase p) rows fun s => eliminated r p (row s) where
  vanish s hs := by rw [comb_eliminated e hp, h.vanish s hs, Semiring.mul_zero]
  complete u hu c hc := by
    have ne {k} (hk : k ∈ live.erase p) : k ≠ p := (nodup.mem_erase_iff.1 hk).1
    let w := -(r p)⁻¹ * dot (live.erase p) r u
    have split (v) : dot live v (fun k => if k = p then w else u k) = v p * w + dot (live.erase p) v u := by
      rw [dot, sum_erase hp, if_pos rfl]
      exact congrArg _ (sum_congr fun k hk => by rw [if_neg (ne hk)])
    have := h.complete (fun k => if k = p then w else u k) (fun s hs => by
      have : dot (live.erase p) (eliminated r p (row s)) u
          = r p * dot (live.erase p) (row s) u - row s p * dot (live.erase p) r u := by
        simp only [dot, eliminated, mul_sum, ← sum_sub]; exact sum_congr (by grind only)
      rw [hu s hs] at this
      rw [split]; grind only) (fun k => if k = p then 0 else c k) (by
      rw [comb_erase hp, comb_congr (d := c) fun k hk => if_neg (ne hk), hc, if_pos rfl, ι_zero]
      grind only)
    rw [split, if_pos rfl, show dot (live.erase p) (fun k => if k = p then 0 else c k) u = dot _ c u from
      sum_congr fun k hk => by simp only [if_neg (ne hk)]] at this
    grind only

/-- Finishing the elimination, each time at an entry of lowest degree, leaves an adapted basis. -/
theorem finish (h : Relations b live rows row) (nodup : live.Nodup) (degree : Nat → Nat) :
    ∃ s : List Nat, s.Sublist live ∧ Independent s b ∧ live.length ≤ s.length + rows.length ∧
      (∀ d x, Level b (· ∈ live) degree d x ↔ Level b (· ∈ s) degree d x) ∧
      ∀ d, (∀ r ∈ rows, ∀ k ∈ live, degree k ≤ d → row r k = 0) →
        s.countP (degree · = d) = live.countP (degree · = d) := by
  induction rows generalizing live row with
  | nil => exact ⟨live, .refl _, h.independent nodup (by simp), by simp⟩
  | cons r rows ih =>
    have drop {live row} (h : Relations b live (r :: rows) row) (z : ∀ k ∈ live, row r k = 0) :
        Relations b live rows row :=
      h.transfer (fun s hs => ⟨s, .tail _ hs, 1, fun _ _ => (Semiring.one_mul _).symm⟩)
        (List.forall_mem_cons.2 ⟨.inl z, fun s hs => .inr ⟨s, hs, 1, fun _ _ => (Semiring.one_mul _).symm⟩⟩)
    by_cases z : ∀ k ∈ live, row r k = 0
    · obtain ⟨s, sub, independent, le, level, exact⟩ := ih (drop h z) nodup
      exact ⟨s, sub, independent, by simp; omega, level, fun d z => exact d fun r hr => z r (.tail _ hr)⟩
    obtain ⟨p, hp, nz, lowest⟩ : ∃ p ∈ live, row r p ≠ 0 ∧ ∀ k ∈ live, row r k ≠ 0 → degree p ≤ degree k := by
      refine byContradiction fun no => z fun k => ?_
      induction e : degree k using Nat.strongRecOn generalizing k with | ind n lower =>
      exact fun hk => byContradiction fun nz => no ⟨k, hk, nz, fun j hj nz =>
        Nat.le_of_not_lt fun lt => nz (lower _ (e ▸ lt) j rfl hj)⟩
    have e := h.vanish r (.head _)
    obtain ⟨s, sub, independent, le, level, exact⟩ :=
      ih (drop (h.pivot nodup e hp nz) (by unfold eliminated; grind only)) (nodup.erase p)
    refine ⟨s, sub.trans List.erase_sublist, independent, ?_,
      fun d x => (level_erase e hp nz lowest d x).trans (level d x), fun d z => ?_⟩
    · rw [List.length_erase_of_mem hp] at le; simp; omega
    · have : degree p ≠ d := fun e => nz (z r (.head _) p hp (by omega))
      rw [exact d fun s hs k hk le => ?_, (List.perm_cons_erase hp).countP_eq]
      · simp [this]
      · have hk := List.mem_of_mem_erase hk
        rw [eliminated, z r (.head _) k hk le, z s (.tail _ hs) k hk le]; grind only
end Relations

theorem of_mem_compositions {fuel n : Nat} {h : List Nat} (mem : h ∈ compositions fuel n) :
    h.sum = n ∧ h.length ≤ fuel ∧ ∀ k ∈ h, 0 < k := by
  fun_induction compositions fuel n generalizing h with
  | case1 => simp_all
  | case2 => simp at mem
  | case3 fuel n ih =>
    simp only [List.mem_flatMap, List.mem_map, List.mem_range] at mem
    obtain ⟨k, lt, t, mem, rfl⟩ := mem
    have := ih k mem
    simp; exact ⟨by omega, this.2⟩

/-- The degrees of an adapted basis have no gap. -/
theorem Adic.hilbert {α : Type} {b : α → R} {live : List α} {degree : α → Nat}
    (adic : Adic (Level b (· ∈ live) degree)) (nodup : live.Nodup) (independent : Independent live b) :
    ∃ h : List Nat, h.sum = live.length ∧ h.length ≤ live.length ∧ (∀ k ∈ h, 0 < k) ∧
      ∀ d, live.countP (degree · = d) = h.getD d 0 := by
  have all : live.countP (0 ≤ degree ·) = live.length := by simp
  obtain ⟨h, mem, counts⟩ := exists_composition degree live.length live 0 (Nat.le_of_eq all)
    fun i hi pos => byContradiction fun no => by
      obtain ⟨d, e⟩ := Nat.exists_eq_add_one.2 pos
      have : Level b (· ∈ live) degree (d + 2) (b i) :=
        ((adic.succ d _).1 (.of ⟨hi, by omega⟩)).trans fun p hp =>
          adic.step hp.1 (Span.mono hp.2 fun j hj => ⟨hj.1, Nat.lt_of_le_of_ne hj.2 fun e' =>
            no ⟨j, hj.1, by omega⟩⟩)
      exact independent.not_span nodup hi (Span.mono this fun j hj => ⟨hj.1, by grind⟩)
  have := of_mem_compositions mem
  exact ⟨h, this.1.trans all, this.2.1, this.2.2, by simpa using counts⟩

end Chomp
