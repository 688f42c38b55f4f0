//! Work and memory are counted, and the caller is asked whether to stop.

use std::cell::Cell;

use ideal_chomp_kernel::{Case, Context, Failure, Footprint, Goal, Limits, Meter, Subject, family, staircases};

#[test]
fn the_caller_is_asked_after_every_4096_units() {
    let (limits, asked) = (Limits::default(), Cell::new(0));
    let stop = || asked.replace(asked.get() + 1) == 2;
    let meter = Meter::new(&limits, 0, &stop);
    (1..3 * 4096).for_each(|_| meter.charge(1).unwrap());
    assert_eq!(asked.get(), 2);
    assert_eq!(meter.charge(1), Err(Failure::Limit("the caller stopped the check".into())));
}

#[test]
fn a_copy_takes_memory_until_it_is_dropped() {
    let mut limits = Limits::default();
    limits.memory = 1000;
    let (meter, held) = (Meter::new(&limits, 0, &|| false), Footprint::of::<u8>(600));
    let copy = held.clone();
    assert!(meter.charge(0).is_err());
    drop(copy);
    meter.charge(0).unwrap();
}

/// Whether a polynomial can be read and squared within so much work and memory.
fn fits(text: &str, work: usize, memory: usize) -> bool {
    let mut limits = Limits::default();
    (limits.work, limits.memory) = (work, memory);
    let meter = Meter::new(&limits, 0, &|| false);
    let context = Context::new(&meter);
    context.read_with_variables(text, 1).and_then(|p| context.product(&p, &p)).and_then(|_p| meter.charge(0)).is_ok()
}

#[test]
fn many_terms_and_long_numbers_cost_work_and_memory() {
    let terms: Vec<_> = (1..=200).map(|exponent| format!("x0^{exponent}")).collect();
    for large in [terms.join("+"), "9".repeat(19_000)] {
        assert!(fits(&large, 1_000_000, 1_000_000) && fits("x0+1", 20_000, 10_000));
        assert!(!fits(&large, 20_000, 1_000_000) && !fits(&large, 1_000_000, 10_000));
    }
}

#[test]
fn a_position_is_paid_for_when_a_branch_copies_it() {
    let limits = Limits::default();
    let meter = Meter::new(&limits, 0, &|| false);
    let mut context = Context::new(&meter);
    let position = family(&staircases(&[1, 2], 1, &meter).unwrap()[0], &mut context).unwrap();
    let mut case = Case { subject: Subject::Table(position.into()), measure: None, heap: 0, goal: Goal::Nothing };
    let cost = |case: &mut Case| {
        let before = meter.used.get();
        case.position_mut(&context).unwrap();
        meter.used.get() - before
    };
    assert!(cost(&mut case.clone()) > 0);
    assert_eq!(cost(&mut case), 0);
}
