import Chomp.RankSix
import Reader.Embed

/-! The paper's theorem. The kernel itself runs the checker on the committed certificates. -/
namespace Chomp

noncomputable def certificates : List (Class × Fields × AlgebraProof) :=
  classes% "../../certificates/classes" 6

set_option maxHeartbeats 0 in
/-- One class at a time, which keeps the kernel's cache small. -/
theorem certificates_accepted : ∀ x ∈ certificates, (x.1.check x.2.1 x.2.2).isOk := by
  unfold certificates
  iterate 20 refine List.forall_mem_cons.2 ⟨by decide +kernel, ?_⟩
  exact List.forall_mem_nil _

theorem rank_six : RankSixTheorem := rankSix_of_certificates (by decide +kernel) certificates_accepted

end Chomp
