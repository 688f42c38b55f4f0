/-! Computations that may reject, and what their success says. -/
namespace Chomp
variable {α β : Type}

abbrev Checked := Except String

/-- A bound on the rounds of any one loop. Running out of it never accepts wrongly. -/
def fuel : Nat := 100000000

@[macro_inline] def require (condition : Bool) (message : String) : Checked Unit :=
  match condition with
  | true => .ok ()
  | false => .error message

@[macro_inline] def present (value : Option α) (message : String) : Checked α :=
  match value with
  | some a => .ok a
  | none => .error message

@[macro_inline] def within (place : String) (result : Checked α) : Checked α :=
  match result with
  | .ok a => .ok a
  | .error message => .error (place ++ ": " ++ message)

/-- Checks that the lists have the same length, and each pair. -/
def paired (check : α → β → Checked Unit) : List α → List β → Checked Unit
  | [], [] => .ok ()
  | a :: as, b :: bs => do check a b; paired check as bs
  | _, _ => .error "a list has the wrong length"

@[simp] theorem bind_ok {x : Checked α} {f : α → Checked β} {b : β} :
    x >>= f = .ok b ↔ ∃ a, x = .ok a ∧ f a = .ok b := by
  cases x <;> simp [bind, Except.bind]

@[simp] theorem exists_unit {P : Unit → Prop} : (∃ u, P u) ↔ P () := ⟨fun ⟨_, h⟩ => h, fun h => ⟨_, h⟩⟩

@[simp] theorem pure_ok {a b : α} : (pure a : Checked α) = .ok b ↔ a = b := by simp [pure, Except.pure]

@[simp] theorem require_ok {c m u} : require c m = .ok u ↔ c = true := by cases c <;> simp [require]

@[simp] theorem present_ok {v : Option α} {m a} : present v m = .ok a ↔ v = some a := by
  cases v <;> simp [present]

@[simp] theorem within_ok {x : Checked α} {m a} : within m x = .ok a ↔ x = .ok a := by
  cases x <;> simp [within]

theorem isOk_unit {x : Checked Unit} (h : x.isOk) : x = .ok () := by
  cases x
  · cases h
  · rfl

theorem paired_ok {check : α → β → Checked Unit} {as bs} (h : paired check as bs = .ok ()) :
    ∀ a ∈ as, ∃ b, check a b = .ok () := by
  fun_induction paired check as bs with
  | case1 => simp
  | case2 a as b bs ih =>
    simp only [bind_ok, exists_unit] at h
    exact List.forall_mem_cons.2 ⟨⟨b, h.1⟩, ih h.2⟩
  | case3 => cases h

/-- Splits the success of a `do` block into the successes of its lines. -/
macro "unpack " "[" names:Lean.Parser.Tactic.simpLemma,* "]" " at " h:ident : tactic =>
  `(tactic| simp only [$names,*, bind_ok, exists_unit, pure_ok, require_ok, present_ok, within_ok,
    Bool.and_eq_true, decide_eq_true_eq, and_true] at $h:ident)

end Chomp
