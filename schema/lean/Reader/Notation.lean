import Chomp.Claim
import Reader.Json

/-! Polynomials and primes as text, in the strict grammar of `schema/kernel.md`. -/
namespace Chomp.Reader

inductive Symbol | parameter (index : Nat) | generator (index : Nat)

abbrev Names := String → Option Symbol

/-- A positive integer in decimal, with no leading zero. -/
def number? (text : String) : Option Nat :=
  if text.all Char.isDigit && !text.startsWith "0" then text.toNat? else none

/-- In a proof: `t0, t1, ..` and `x0, x1, ..`. -/
def numbered : Names := fun name => do
  let digits := (name.drop 1).toString
  let index ← if digits = "0" then some 0 else number? digits
  if name.startsWith "t" then some (.parameter index)
  else if name.startsWith "x" then some (.generator index) else none

/-- In a claim: the ring's own names. Every character outside ASCII counts as a letter. -/
def declared (generators parameters : List String) : Read Names := do
  let letter (c : Char) := c.isAlpha || 127 < c.toNat
  let all := generators ++ parameters
  demand (all.all fun name => name.startsWith letter && name.all fun c => letter c || c.isDigit || c = '_' || c = '\'')
    "a name is not legal"
  demand (decide all.Nodup) "a name is declared twice"
  return fun name => (generators.idxOf? name).map .generator <|> (parameters.idxOf? name).map .parameter

def term (names : Names) (text : String) : Read Term := do
  let (sign, text) := if text.startsWith "-" then (-1, (text.drop 1).toString) else (1, text)
  let factors := text.splitOn "*"
  let (size, powers) := match factors.head?.bind number? with
    | some size => (size, factors.tail)
    | none => (1, factors)
  let mut (parameters, word) : List Nat × List Nat := ([], [])
  for power in powers do
    let (name, exponent) := match power.splitOn "^" with
      | [name, exponent] => (name, number? exponent)
      | _ => (power, some 1)
    let (some symbol, some exponent) := (names name, exponent) | reject s!"{power.quote} is no power of a name"
    let extend (i : Nat) (w : List Nat) : Read (List Nat) := do
      demand (i ∉ w) "a name is repeated in a term"
      return List.merge (.replicate (← atMost 10000 "exponents" exponent) i) w (· ≥ ·)
    match symbol with
    | .parameter i => parameters ← extend i parameters
    | .generator i => word ← extend i word
  return ⟨sign * size, parameters, word⟩

/-- The terms come out in falling order. -/
def polynomial (names : Names) (json : Lean.Json) : Read Polynomial := do
  let text ← string json
  if text = "0" then return []
  demand (!text.startsWith "+") "a polynomial starts with +"
  let pieces := (text.replace "-" "+-").splitOn "+"
  let terms ← (if text.startsWith "-" then pieces.tail else pieces).mapM (term names)
  let order (a b : Term) := (compare a.word b.word).then (compare a.parameters b.parameters)
  let terms := terms.mergeSort fun a b => (order a b).isGE
  demand ((terms.zip terms.tail).all fun (a, b) => (order a b).isNe) "a monomial is repeated"
  return terms

/-- The strong probable prime test to 13 bases, a proof below the bound (Sorenson and Webster, 2017). -/
def prime (text : String) : Read Nat := do
  let some n := number? text | reject s!"{text.quote} is no prime"
  let n ← atMost 3317044064679887385961980 "primes" n
  let power (base e : Nat) := (List.range (e.log2 + 1)).foldr (init := 1) fun bit x =>
    x * x * (if e.testBit bit then base else 1) % n
  let halvings := (List.range (n.log2 + 1)).filter fun r => (n - 1) % 2 ^ r = 0
  demand (1 < n && [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41].all fun base =>
    base % n = 0 || power base ((n - 1) / 2 ^ halvings.getLastD 0) = 1 ||
      halvings.tail.any fun r => power base ((n - 1) / 2 ^ r) = n - 1) s!"{n} is no prime"
  return n

end Chomp.Reader
