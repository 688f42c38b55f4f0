//! No file makes the checker panic, hang or run out of memory, and a file that opens has one hash.

#![no_main]

use ideal_chomp_checker::format::File;
use ideal_chomp_checker::{Limits, Sealed};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut limits = Limits::default();
    limits.work = 100_000;
    let opened = Sealed::open(bytes, &limits);
    // Nearly every change breaks the hash. A forger would compute it again, and so does this.
    if let Ok(File { certificate, .. }) = serde_json::from_slice(bytes) {
        let sealed = Sealed::new(certificate.claim, certificate.proof).unwrap();
        if let Ok(opened) = opened {
            assert_eq!(opened, sealed);
        }
        let _ = sealed.verify(&limits, &[]);
    }
});
