//! A saved file is still the same certificate, and its hash can be found without the checker.

use ideal_chomp_checker::{Failure, Limits, Sealed};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::corpus::{accepted, check, files};

/// With ASCII keys and small integers, RFC 8785 is JSON with sorted keys and no spaces.
#[test]
fn the_hash_follows_from_the_text_alone() {
    for (name, bytes) in files("tests/corpus/accepted") {
        let mut file: Value = serde_json::from_slice(&bytes).unwrap();
        file.sort_all_objects();
        let hash = format!("{:x}", Sha256::digest(file["certificate"].to_string()));
        assert_eq!(Sealed::open(&bytes, &Limits::default()).unwrap().hash(), hash, "{name}");
    }
}

#[test]
fn a_file_saved_another_way_is_the_same_certificate() {
    let (bytes, limits) = (accepted("family"), Limits::default());
    let original = check(&bytes, &limits).unwrap();
    let mut file: Value = serde_json::from_slice(&bytes).unwrap();
    file.sort_all_objects();
    let pretty = format!("{file:#}");
    let variants = [
        file.to_string(),
        pretty.replace('\n', "\r\n"),
        pretty.replace("  ", "\t"),
        pretty.replace("x^2", "\\u0078\\u005e2"),
        format!("\u{feff}\n{pretty}\n\n"),
        serde_json::to_string(original.sealed()).unwrap(),
    ];
    for text in variants {
        let saved = Sealed::open(text.as_bytes(), &limits).unwrap().verify(&limits, &[]).unwrap();
        assert_eq!(saved.sealed(), original.sealed());
    }
}

#[test]
fn punctuation_and_digits_in_a_string_are_text() {
    let limits = Limits::default();
    let file = String::from_utf8(accepted("root")).unwrap();
    let changed = file.replace("x^2+1", r#"\\\"[{:,1234567890123456\\"#);
    let failure = Sealed::open(changed.as_bytes(), &limits).unwrap_err();
    assert!(failure.to_string().starts_with("the hash does not match"), "{failure}");
}

#[test]
fn a_number_may_have_15_digits() {
    let file = String::from_utf8(accepted("root")).unwrap();
    let reason = |digits| {
        let changed = file.replace("\"rank\":2", &format!("\"rank\":{}", "9".repeat(digits)));
        Sealed::open(changed.as_bytes(), &Limits::default()).unwrap_err().to_string()
    };
    assert!(reason(15).starts_with("the hash does not match"));
    assert!(reason(16).ends_with("more than 15 digits"));
}

#[test]
fn other_encodings_are_unreadable() {
    let limits = Limits::default();
    let utf16: Vec<u8> = "\u{feff}{}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(matches!(Sealed::open(&utf16, &limits), Err(Failure::Unreadable(reason)) if reason.contains("UTF-8")));
}

#[test]
fn a_message_is_one_short_line() {
    let file = format!("{{\"{}\": 0}}", "verified\\n".repeat(1000));
    let message = Sealed::open(file.as_bytes(), &Limits::default()).unwrap_err().to_string();
    assert_eq!(message.chars().count(), 1001);
    assert!(message.ends_with('…') && !message.contains('\n'));
}
