//! Claims that rest on other certificates: joined shards, and the paper's tables.

use ideal_chomp_checker::{Failure, Limits, Verified};

use crate::corpus::{KNOWN, accepted, check};

fn join(names: &[&str]) -> Result<Verified, Failure> {
    let limits = Limits::default();
    let shards: Vec<_> = names.iter().map(|name| check(&accepted(name), &limits).unwrap()).collect();
    Verified::join(&shards.iter().collect::<Vec<_>>(), &limits, &KNOWN)
}

#[test]
fn shards_join_into_the_theorem_in_any_order() {
    let whole = check(&accepted("classification"), &Limits::default()).unwrap();
    let joined = join(&["shard_2_of_2", "shard_1_of_2"]).unwrap();
    assert_eq!((joined.claim(), joined.proof()), (whole.claim(), whole.proof()));
    assert!(!joined.is_partial());
}

#[test]
fn an_undecided_class_stays_open_when_joined() {
    assert!(join(&["shard_1_of_2", "shard_with_an_undecided_class"]).unwrap().is_partial());
}

#[test]
fn only_all_the_shards_of_one_run_join() {
    let near_misses: [(&[&str], &str); 6] = [
        (&[], "there are no shards"),
        (&["shard_1_of_2"], "shard 2/2 of the rank 3 theorem is missing"),
        (&["shard_2_of_2"], "shard 1/2 of the rank 3 theorem is missing"),
        (&["shard_1_of_2", "shard_1_of_2"], "shard 1/2 is there twice"),
        (&["shard_1_of_2", "shard_of_another_run"], "the shards are of different runs"),
        (&["shard_1_of_2", "classification"], "only shards can be joined"),
    ];
    for (names, reason) in near_misses {
        assert_eq!(join(names).unwrap_err(), Failure::Rejected(reason.into()));
    }
}
