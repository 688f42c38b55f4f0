//! The facts that the rules appeal to. Each is declared beside its rule.

use std::fmt;

/// A fact that a verdict rests on and this checker does not prove. A certificate cannot name its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Assumption {
    pub(crate) place: u8,
    pub name: &'static str,
    pub(crate) in_lean: bool,
    pub(crate) statement: &'static str,
}

impl Assumption {
    /// Whether `schema/lean` proves it, so that it need not be assumed. `docs/lean.md` names each theorem.
    pub fn is_proved_in_lean(self) -> bool {
        self.in_lean
    }
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.statement)
    }
}

/// Declares one: its name, its place in a verdict's list, whether Lean proves it, and its statement.
macro_rules! assumption {
    ($name:ident, $place:literal, in_lean = $lean:literal, $text:literal) => {
        #[expect(non_upper_case_globals, reason = "it is used like a variant")]
        impl $crate::Assumption {
            #[doc = concat!("`", $text, "`")]
            pub const $name: Self = Self { place: $place, name: stringify!($name), in_lean: $lean, statement: $text };
        }
    };
}

pub(crate) use assumption;
