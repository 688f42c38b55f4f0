import Reader.Proof

/-! Reads a claim. The compiled checker is believed to report on the claim that the file makes. -/
namespace Chomp.Reader
open Lean (Json)

inductive Certificate
  | ring (claim : RingClaim) (proof : AlgebraProof)
  | reduction (claim : ReductionClaim) (proof : AlgebraProof)
  | ofClass (claim : Class) (fields : Fields) (proof : AlgebraProof)
  | classification (claim : ClassificationClaim) (parts : List String)

private def fields (json : Json) : Read Fields := do
  match ← string json with
  | "every" => pure .every
  | "infinite" => pure .infinite
  | "closed" => pure .closed
  | _ => reject "a kind of field is expected"

private def presentation (json : Json) : Read (Presentation × Names) := do
  let o ← object json ["variables", "parameters", "relations", "power_series"]
  let .bool series := o "power_series" | reject "true or false is expected"
  if series then throw (.notCovered "a power series ring")
  let (generators, parameters) := (← list string (o "variables"), ← list string (o "parameters"))
  let names ← declared generators parameters
  return (⟨generators.length, parameters.length, ← list (polynomial names) (o "relations")⟩, names)

private def withoutParameters (json : Json) : Read (Presentation × Names) := do
  let ring ← presentation json
  demand (ring.1.parameters = 0) "this ring may have no parameters"
  return ring

private def condition (names : Names) (characteristic : Option Nat) (json : Json) : Read Condition := do
  let (name, some text) ← variant json | reject "a condition is expected"
  demand (name ∈ ["zero", "nonzero"]) "a condition is expected"
  let p ← polynomial names text
  demand (p.all (·.word.isEmpty)) "a condition has a variable of the ring"
  if p.all (·.parameters.isEmpty) then
    demand characteristic.isNone "the characteristic is fixed already"
    let _ ← prime (← string text)
  return ⟨name = "zero", p⟩

private def verdict (o : String → Json) : Read Verdict := do
  match ← string (o "winner"), ← option size (o "rank"), ← option hilbert (o "hilbert"), ← option nat (o "grundy") with
  | "A", some (rank + 1), h, grundy =>
    demand (grundy.all fun v => 0 < v ∧ v ≤ rank) "where A wins, the Grundy value is positive and below the rank"
    return .game true (rank + 1) h grundy
  | "B", some (rank + 1), h, grundy =>
    demand (grundy.all (· = 0)) "where B wins, the Grundy value is 0"
    return .game false (rank + 1) h grundy
  | "zero ring", none, none, none => return .zeroRing
  | "excluded", none, none, none | "undecided", none, none, none => return .nothing
  | _, _, _, _ => reject "the winner does not fit the rest of the case"

private def ringClaim (json : Json) : Read RingClaim := do
  let o ← object json ["ring", "fields", "characteristic", "cases"]
  let (ring, names) ← presentation (o "ring")
  let characteristic ← (← option string (o "characteristic")).mapM fun p => if p = "0" then pure 0 else prime p
  let cases ← list (fun json => do
    let o ← object json ["when", "winner", "grundy", "rank", "hilbert"]
    return (← list (condition names characteristic) (o "when"), ← verdict o)) (o "cases")
  return ⟨ring, ← fields (o "fields"), characteristic, cases⟩

private def reductionClaim (json : Json) : Read ReductionClaim := do
  let o ← object json ["ring", "fields", "rank", "move", "result", "result_rank"]
  let (ring, names) ← withoutParameters (o "ring")
  return ⟨ring, ← fields (o "fields"), ← size (o "rank"), ← polynomial names (o "move"),
    (← withoutParameters (o "result")).1, ← size (o "result_rank")⟩

private def readClass (json : Json) : Read Class := do
  let o ← object json ["hilbert", "winner", "rings"]
  let winner ← match ← string (o "winner") with
    | "A" => pure .a
    | "B" => pure .b
    | "A except on the rings" => pure .aExcept
    | "undecided" => pure .undecided
    | _ => reject "the winner of a class is expected"
  let rings ← list (fun json => do
    let o ← object json ["ring", "characteristic"]
    return ⟨(← withoutParameters (o "ring")).1, ← (← option string (o "characteristic")).mapM prime⟩) (o "rings")
  return ⟨← hilbert (o "hilbert"), winner, rings⟩

private def classification (claim proof : Json) : Read Certificate := do
  let o ← object claim ["rank", "shard", "classes"]
  unless (o "shard") matches .null do throw (.notCovered "a shard")
  let rank ← nat (o "rank") >>= atMost 14 "the rank of a classification"
  demand (0 < rank) "the rank must be positive"
  let ("parts", some parts) ← variant proof | reject "the proof is of another kind than the claim"
  return .classification ⟨rank, ← list readClass (o "classes")⟩ (← list string parts)

/-- The hash and the content of a file. -/
def certificate (bytes : ByteArray) : Read (String × Certificate) := do
  let (hash, claim, proof) ← envelope bytes
  let claim ← variant claim
  Prod.mk hash <$> match claim with
  | ("ring", some claim) => do return .ring (← ringClaim claim) (← algebraProof proof)
  | ("reduction", some claim) => do return .reduction (← reductionClaim claim) (← algebraProof proof)
  | ("class", some claim) => do
    let o ← object claim ["fields", "class"]
    return .ofClass (← readClass (o "class")) (← fields (o "fields")) (← algebraProof proof)
  | ("classification", some claim) => classification claim proof
  | (kind, _) => throw (.notCovered s!"a claim of the kind {kind.quote}")

/-- The file itself, or the JSON files below a directory, in order. -/
def files (path : System.FilePath) : IO (List System.FilePath) := do
  unless ← path.isDir do return [path]
  return ((← path.walkDir).filter (·.extension = some "json")).toList.mergeSort (·.toString ≤ ·.toString)

end Chomp.Reader
