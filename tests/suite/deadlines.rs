//! A host that counts questions stands in for the clock. `benches/deadlines.rs` measures the real one.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ideal_chomp_checker::{Failure, Limits, Verified};
use ideal_chomp_core::Error;
use ideal_chomp_core::game::board::Outline;
use ideal_chomp_core::host::{Host, Plain};
use ideal_chomp_core::input::ring::parse;
use ideal_chomp_core::prove::{Options, Prover};

use crate::harness::run;

struct Counting {
    allowed: usize,
    asked: AtomicUsize,
}

impl Host for Counting {
    fn should_stop(&self) -> bool {
        self.asked.fetch_add(1, Relaxed) >= self.allowed
    }
}

fn prover() -> Prover {
    Prover::new(&Limits::default(), Plain::shared())
}

/// The hash, or none if the job was stopped, and the number of questions. A job that is told to stop asks little more.
fn counted(
    prover: &Prover,
    allowed: usize,
    job: impl Fn(&Prover) -> Result<Verified, Error>,
) -> (Option<String>, usize) {
    let host = Arc::new(Counting { allowed, asked: 0.into() });
    let (result, asked) = (job(&prover.with(host.clone())), host.asked.load(Relaxed));
    assert!(asked.saturating_sub(allowed) <= 8, "{asked} questions, of which {allowed} were allowed");
    if asked > allowed {
        assert!(result.as_ref().is_err_and(|error| error.to_string().contains("time limit")), "{:?}", result.err());
    }
    (result.ok().map(|verified| verified.sealed().hash().into()), asked)
}

fn ring(text: &str, grundy: bool) -> impl Fn(&Prover) -> Result<Verified, Error> {
    let ring = parse(text, &[]).unwrap();
    move |prover| prover.ring(&ring, &Options { grundy, ..Options::default() })
}

fn board(sides: &[usize], grundy: bool) -> impl Fn(&Prover) -> Result<Verified, Error> {
    let board = Outline::with_sides(sides.to_vec());
    move |prover| prover.board(&board, grundy)
}

#[test]
fn long_searches_end_when_the_host_says_so() {
    let stops = |job: &dyn Fn(&Prover) -> Result<Verified, Error>| assert!(counted(&prover(), 50, job).1 > 50);
    stops(&ring("K[x]/(x^400-x-1)", false));
    stops(&ring("K[x,y]/(x^4,y^5)", true));
    stops(&ring("GF(2)[x,y]/(x^7,y^7)", true));
    stops(&board(&[14, 14], true));
    stops(&board(&[4, 4, 4], false));
    stops(&|prover| prover.class(&[1, 4, 5], &[]));
}

#[test]
fn natural_rings_end_when_the_host_says_so() {
    let rings = include_str!("../data/natural-rings.tsv").lines().skip(1).filter_map(|line| line.split('\t').nth(1));
    let jobs = rings.flat_map(|text| [ring(text, false), ring(text, true)]);
    assert!(jobs.filter(|job| counted(&prover(), 100, job).1 > 100).count() > 50);
}

#[test]
fn a_stop_at_any_time_changes_no_later_certificate() {
    let stop_often = |job: &dyn Fn(&Prover) -> Result<Verified, Error>| {
        let (hash, questions) = counted(&prover(), usize::MAX, job);
        assert!(hash.is_some());
        let shared = prover();
        (0..8).for_each(|eighths| _ = counted(&shared, questions * eighths / 8, job));
        assert_eq!(counted(&shared, usize::MAX, job).0, hash);
    };
    stop_often(&ring("K[x,y,z]/(x^2,y^2,z^2,xyz)", false));
    stop_often(&ring("K[x,y]/(xy)", false));
    stop_often(&ring("GF(3)[x,y]/(x^3,y^3)", true));
    stop_often(&board(&[6, 7], true));
    stop_often(&|prover| prover.class(&[1, 2, 2], &[]));
}

#[test]
fn the_checker_stops_when_its_caller_says_so() {
    for verified in [board(&[9, 9], false)(&prover()), ring("K[x]/(x^40)", false)(&prover())] {
        let sealed = verified.unwrap().sealed().clone();
        let stopped = sealed.verify_unless(&|| true, &Limits::default(), &[]);
        assert!(matches!(stopped, Err(Failure::Limit(reason)) if reason.contains("stopped")));
    }
}

#[test]
fn every_command_that_searches_a_board_takes_a_time_limit() {
    for command in [&["board"][..], &["board", "--unchecked"], &["explain"], &["play"], &["prove", "K[x]/(x^2)"]] {
        run(&[command, &["14x14", "--timeout", "0.001"]].concat()).exits(3).says("time limit");
    }
}
