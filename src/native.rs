//! The host of a process: a clock, threads, the system's memory figures and a terminal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use ideal_chomp_core::host::{Host, Progress, STACK_SIZE, Shared};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use sysinfo::{MemoryRefreshKind, System};

/// The host of one task. Its time runs from when it is made.
pub(crate) struct Native {
    deadline: Option<Instant>,
    cancelled: Arc<AtomicBool>,
    bar: Option<ProgressBar>,
}

impl Native {
    pub fn new(timeout: Option<Duration>) -> Self {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Self { deadline, cancelled: Arc::default(), bar: None }
    }

    /// Stops as well once this flag is set.
    #[allow(dead_code)]
    pub fn cancelled_by(self, cancelled: Arc<AtomicBool>) -> Self {
        Self { cancelled, ..self }
    }

    /// Draws on standard error if that is a terminal, and clears the line when the host is dropped.
    pub fn showing_progress(self) -> Self {
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        Self { bar: Some(bar).filter(|bar| !bar.is_hidden()), ..self }
    }

    pub fn shared(self) -> Shared {
        Arc::new(self)
    }
}

impl Host for Native {
    fn should_stop(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    fn progress(&self, progress: Progress) {
        let Some(bar) = &self.bar else { return };
        let template = match progress {
            Progress::Steps(steps) => return bar.inc(steps),
            Progress::Searching => "searching {spinner} {human_pos} steps {elapsed}".into(),
            Progress::Checking => "checking {spinner} {elapsed}".into(),
            Progress::Solving { positions, value } => {
                bar.set_length(positions);
                value.map_or("solving".into(), |value| format!("value {value}")) + " {wide_bar} {percent}% {elapsed}"
            }
        };
        bar.set_style(ProgressStyle::with_template(&template).expect("the template is valid"));
        bar.set_position(0);
        bar.enable_steady_tick(Duration::from_millis(200));
    }

    fn free_memory(&self) -> Option<u64> {
        let mut system = System::new();
        system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
        let container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
        Some(system.available_memory().min(container)).filter(|&bytes| bytes > 0)
    }

    fn threads(&self) -> usize {
        rayon::current_num_threads()
    }

    fn parallel(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
        (0..count).into_par_iter().with_max_len(1).for_each(job);
    }

    fn deep(&self, job: &mut (dyn FnMut() + Send)) {
        std::thread::scope(|scope| drop(std::thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, job)));
    }
}
