//! No file makes the checker or the kernel panic, hang or run out of memory, and what the kernel verifies, the
//! checker does.

#![no_main]

use std::collections::BTreeMap;

use ideal_chomp_checker::Limits;
use ideal_chomp_core::upgrade;
use ideal_chomp_kernel::{Theorem, hashed};
use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut limits = Limits::default();
    (limits.work, limits.work_per_byte) = (100_000, 20);
    let _ = upgrade::open(bytes, &limits);
    // Nearly every change breaks the hash. A forger would compute it again, and so does this.
    let Ok(file) = serde_json::from_slice::<Value>(bytes) else { return };
    let Ok((hash, _)) = hashed(&file["certificate"]) else { return };
    let forged = json!({ "sha256": hash, "certificate": file["certificate"] }).to_string();
    let verified = upgrade::open(&forged, &limits).and_then(|sealed| sealed.verify(&limits.times(2), &[]));
    if Theorem::verify(forged.as_bytes(), &BTreeMap::new(), &limits).is_ok() {
        verified.unwrap();
    }
});
