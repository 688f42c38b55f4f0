import Chomp.Checker.Claims
import Reader.Certificate

/-! `chomp-check PATH..` prints a line for each certificate: verified, rejected or not covered. -/
open Chomp Reader

/-- Checks a certificate. An accepted class is returned, for the classifications that name its hash. -/
def check (known : List (String × ProvedClass)) : Certificate → Checked (Option ProvedClass)
  | .ring claim proof => do claim.check proof; pure none
  | .reduction claim proof => do claim.check proof; pure none
  | .ofClass claim fields proof => some <$> claim.verify fields proof
  | .classification claim parts => do
    claim.check (← parts.mapM fun hash => present (known.lookup hash) s!"no verified class has the hash {hash}")
    pure none

/-- Prints the line for a file, and tells whether it was rejected. -/
def report {α : Type} (path : System.FilePath) : Read α → IO Bool
  | .ok _ => do IO.println s!"verified\t{path}"; pure false
  | .error (.rejected reason) => do IO.println s!"rejected\t{path}\t{reason}"; pure true
  | .error (.notCovered reason) => do IO.println s!"not covered\t{path}\t{reason}"; pure false

def run (paths : List System.FilePath) : IO UInt32 := do
  let mut known := []
  let mut classifications := #[]
  let mut (rejected, verified) := (false, false)
  for path in paths do
    match certificate (← IO.FS.readBinFile path) with
    | .ok (_, content@(.classification ..)) => classifications := classifications.push (path, content)
    | file =>
      let result := file.bind fun (hash, content) => ((check [] content).mapError .rejected).map (·.map (hash, ·))
      if let .ok (some part) := result then known := part :: known
      (rejected, verified) := ((← report path result) || rejected, result.isOk || verified)
  for (path, content) in classifications do
    let result := (check known content).mapError .rejected
    (rejected, verified) := ((← report path result) || rejected, result.isOk || verified)
  return if rejected then 1 else if verified then 0 else 3

def main (arguments : List String) : IO UInt32 := do
  if arguments.isEmpty || arguments.any (·.startsWith "-") then
    IO.eprintln "usage: chomp-check PATH..   (certificates, or directories of them)"
    return 2
  try run (← (arguments.map System.FilePath.mk).flatMapM files)
  catch error => IO.eprintln error; return 2
