import Lean.Data.Json.Parser
import Lean.Data.Json.Printer
import Reader.Sha256

/-! Strict access to JSON, and the envelope of a certificate. -/
namespace Chomp.Reader
open Lean (Json)

inductive Failure
  | rejected (reason : String)
  /-- A kind of certificate, or a size, that this checker leaves to the main one. -/
  | notCovered (reason : String)

abbrev Read := Except Failure

def reject {α : Type} (reason : String) : Read α := throw (.rejected reason)

def notCovered {α : Type} (reason : String) : Read α := throw (.notCovered reason)

def demand (condition : Bool) (reason : String) : Read Unit := unless condition do reject reason

def atMost (limit : Nat) (what : String) (n : Nat) : Read Nat :=
  if n ≤ limit then pure n else notCovered s!"the limit on {what} ({limit}) is passed"

def nat : Json → Read Nat
  | .num ⟨.ofNat n, 0⟩ => pure n
  | _ => reject "a number is expected"

def string : Json → Read String
  | .str s => pure s
  | _ => reject "a string is expected"

def list {α : Type} (item : Json → Read α) : Json → Read (List α)
  | .arr items => items.toList.mapM item
  | _ => reject "a list is expected"

def option {α : Type} (item : Json → Read α) : Json → Read (Option α)
  | .null => pure none
  | json => some <$> item json

def pair {α β : Type} (first : Json → Read α) (second : Json → Read β) : Json → Read (α × β)
  | .arr #[a, b] => return (← first a, ← second b)
  | _ => reject "a pair is expected"

/-- An object with exactly these keys, as a function of the key. -/
def object (json : Json) (keys : List String) : Read (String → Json) := do
  let .obj fields := json | reject "an object is expected"
  demand (fields.size = keys.length && keys.all fields.contains) s!"the fields {keys} are expected"
  return (fields.getD · .null)

/-- The name of a variant, with its content if it has any. -/
def variant : Json → Read (String × Option Json)
  | .str name => pure (name, none)
  | .obj fields => match fields.toList with
    | [(name, content)] => pure (name, content)
    | _ => reject "an object with one key is expected"
  | _ => reject "a variant is expected"

/-- The keys in a JSON text. Its numbers must be plain digits. -/
def countKeys (text : ByteArray) : Read Nat := do
  let mut (keys, quoted, escaped, previous) := (0, false, false, ' ')
  for byte in text do
    let c := Char.ofUInt8 byte
    if escaped then escaped := false
    else if c = '"' then quoted := !quoted
    else if quoted then escaped := c = '\\'
    else if c = ':' then keys := keys + 1
    else if c = '-' || previous.isDigit && (c = '.' || c.isAlpha) then reject "a number is not plain digits"
    previous := c
  return keys

structure Envelope where
  hash : String
  format : Nat
  claim : Json
  proof : Json

def envelope (bytes : ByteArray) : Read Envelope := do
  let some text := String.fromUTF8? bytes | reject "not UTF-8"
  let keys ← countKeys bytes
  let json ← (Json.parse (text.dropPrefix "\uFEFF").toString).mapError (.rejected s!"not JSON: {·}")
  let file ← object json ["sha256", "certificate"]
  let canonical := (file "certificate").compress.toUTF8
  demand (keys = (← countKeys canonical) + 2) "a key is repeated"
  let hash ← string (file "sha256")
  demand (sha256 canonical = hash) "the hash does not match the certificate"
  let certificate ← object (file "certificate") ["format", "claim", "proof"]
  let format ← nat (certificate "format") >>= atMost 2 "the format"
  demand (format ≠ 0) "there is no format 0"
  return ⟨hash, format, certificate "claim", certificate "proof"⟩

end Chomp.Reader
