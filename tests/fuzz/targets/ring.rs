//! No text makes the ring parser panic or hang, and the echo of a ring reads back as the same ring.

#![no_main]

use ideal_chomp_core::input::ring::parse;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let parameters = if text.len().is_multiple_of(4) { vec!["t".to_owned()] } else { vec![] };
    match parse(text, &parameters) {
        Ok(ring) => match parse(&ring.to_string(), &parameters) {
            Ok(echo) => assert_eq!((echo.base, echo.presentation), (ring.base, ring.presentation)),
            // Multiplied out, a ring can be longer than the parser allows. And outside a script that declares it
            // as a variable, the i of GF(89)[i] is ambiguous.
            Err(error) => assert!(error.is_limit() || error.message().contains("or a variable"), "{error}"),
        },
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
