use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::*;

/// A host with so many real threads.
pub(crate) struct Threads(pub usize);

impl Threads {
    pub fn shared(self) -> Shared {
        Arc::new(self)
    }
}

impl Host for Threads {
    fn threads(&self) -> usize {
        self.0
    }

    #[allow(clippy::disallowed_methods)]
    fn parallel(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
        std::thread::scope(|scope| (0..count).for_each(|index| _ = scope.spawn(move || job(index))));
    }
}

/// Says to stop after so many questions.
struct Counting(usize, AtomicUsize);

impl Host for Counting {
    fn should_stop(&self) -> bool {
        self.1.fetch_add(1, Relaxed) >= self.0
    }
}

fn stopping_after(questions: usize) -> Shared {
    Arc::new(Counting(questions, 0.into()))
}

#[test]
fn work_is_stopped_inside_a_run_and_not_after_it() {
    let work = || (0..100_000).for_each(|_| count_work(1));
    assert_eq!(run(&stopping_after(3), work), Err(Stopped));
    assert_eq!(run(&stopping_after(0), || deep(work)), Ok(Some(Err(Stopped))));
    assert_eq!(run(&stopping_after(0), || on_threads(2, work)), Ok(Err(Stopped)));
    assert_eq!(check(), Ok(()));
}

#[test]
fn a_budget_pays_for_counted_work_only() {
    let budget = Budget::UNLIMITED.at_most(10);
    pace(100);
    apart(|| count_work(100));
    deep(|| count_work(100));
    count_work(10);
    assert_eq!((budget.check(), budget.afford(1)), (Ok(()), Err(Halt::Spent)));
    assert_eq!(budget.at_most(5), budget);
}

#[test]
fn the_first_result_does_not_depend_on_the_threads() {
    let items: Vec<usize> = (0..1000).collect();
    for threads in 1..5 {
        let first = || find_map_first(&items, |&n| (n > 500 && n % 7 == 0).then_some(n / 7));
        assert_eq!(run(&Threads(threads).shared(), first), Ok(Ok(Some((504, 72)))));
    }
}
