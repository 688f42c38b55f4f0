import Chomp.Checker.Claims
import Lean.Elab.Deriving.ToExpr
import Lean.Elab.Term
import Reader.Certificate

/-! Turns certificate files into Lean terms. The kernel checks those, so nothing here is trusted. -/
namespace Chomp.Reader
open Lean (ToExpr toExpr)

deriving instance ToExpr for Term
deriving instance ToExpr for Fields
deriving instance ToExpr for ClassWinner
deriving instance ToExpr for Presentation
deriving instance ToExpr for ListedRing
deriving instance ToExpr for Class
deriving instance ToExpr for Refutation
deriving instance ToExpr for Division
deriving instance ToExpr for Avoided
deriving instance ToExpr for Product
deriving instance ToExpr for Member
deriving instance ToExpr for Binding
deriving instance ToExpr for Use
deriving instance ToExpr for Fact
deriving instance ToExpr for Choice
deriving instance ToExpr for Rewrite
deriving instance ToExpr for Step
deriving instance ToExpr for Leaf
deriving instance ToExpr for Tree
deriving instance ToExpr for PositionLemma
deriving instance ToExpr for Lemma
deriving instance ToExpr for AlgebraProof

/-- `classes% "directory" n` lists the certificates for `neededClasses n`, from files named like
`1-2-2.json`. The directory is relative to the Lean file. -/
elab "classes% " directory:str rank:num : term => do
  let here := (System.FilePath.mk (← Lean.getFileName)).parent.getD "."
  toExpr <$> (neededClasses rank.getNat).mapM fun h => do
    let path := here / directory.getString / s!"{"-".intercalate (h.map toString)}.json"
    let .ok (_, .ofClass claim fields proof) := certificate (← IO.FS.readBinFile path)
      | throwError "{path} is no class certificate"
    return (claim, fields, proof)

end Chomp.Reader
