import Chomp.Examples
import Theorems

/-! The build fails if a final theorem comes to rest on more than Lean's three standard axioms. -/
open Chomp

/-- info: 'Chomp.rank_six' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms rank_six

/-- info: 'Chomp.RingClaim.sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms RingClaim.sound

/-- info: 'Chomp.ReductionClaim.sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms ReductionClaim.sound

/-- info: 'Chomp.Class.sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms Class.sound

/-- info: 'Chomp.ClassificationClaim.sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms ClassificationClaim.sound

/-- info: 'Chomp.HasHilbert.family' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms HasHilbert.family

/-- info: 'Chomp.wins_or_needed' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms wins_or_needed

/-- info: 'Chomp.fiveRings_exist' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms fiveRings_exist

/-- info: 'Chomp.bWins_square_zero' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms bWins_square_zero

/-- info: 'Chomp.not_both_win' does not depend on any axioms -/
#guard_msgs in #print axioms not_both_win
