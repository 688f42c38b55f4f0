//! The types of a certificate file. They hold what a file says, true or not.

/// Declares types of the file. Unknown fields and repeated keys are errors in all of them.
#[macro_export]
macro_rules! file_types {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields, rename_all = "snake_case")]
        $item
    )*};
}

mod claim;
mod proof;

pub use {claim::*, proof::*};

/// The version of the format.
pub const FORMAT: u64 = 2;

file_types! {
    /// A certificate file.
    pub struct File<C> {
        /// SHA-256 of the RFC 8785 canonical form of `certificate`, in lower-case hexadecimal.
        pub sha256: String,
        pub certificate: C,
    }

    /// A claim, which reads on its own, and its proof.
    pub struct Certificate<C, P> {
        pub format: u64,
        pub claim: C,
        pub proof: P,
    }
}
