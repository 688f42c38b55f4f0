//! The host of a process: a clock, threads, the system's memory figures and a terminal.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use ideal_chomp_core::api::{Engine, Limits};
use ideal_chomp_core::host::{Host, Progress, STACK_SIZE, STEPS, Shared};
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use sysinfo::{MemoryRefreshKind, System};

/// With no terminal, as in a batch job, a line of progress is logged at most this often.
pub(crate) const LOG_INTERVAL: Duration = Duration::from_secs(10);

/// The host of one task. Its time runs from when it is made.
pub(crate) struct Native {
    is_timed: bool,
    deadline: Option<Instant>,
    cancelled: Arc<AtomicBool>,
    bar: Option<ProgressBar>,
    log: Option<Log>,
}

/// Lines on standard error that show a long task to be alive.
struct Log {
    task: String,
    start: Instant,
    /// What is being done, the steps that it has taken, and the intervals that were logged.
    state: Mutex<(Progress, u64, u32)>,
}

impl Log {
    fn hear(&self, progress: Progress) {
        let (stage, steps, logged) = &mut *self.state.lock().unwrap_or_else(PoisonError::into_inner);
        match progress {
            Progress::Steps(more) => *steps += more,
            next => (*stage, *steps) = (next, 0),
        }
        let elapsed = self.start.elapsed();
        if elapsed > LOG_INTERVAL * (*logged + 1) {
            *logged = elapsed.div_duration_f32(LOG_INTERVAL) as u32;
            let doing = match *stage {
                Progress::Solving { positions, .. } => format!("solving, {}%", 100 * *steps / positions.max(1)),
                Progress::Checking => "checking".into(),
                Progress::Searching | Progress::Steps(_) => format!("searching, {} steps", HumanCount(*steps)),
            };
            let _ = writeln!(std::io::stderr(), "{}: {doing}, after {} s", self.task, elapsed.as_secs());
        }
    }
}

impl Native {
    pub fn new(timeout: Option<Duration>) -> Self {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Self { is_timed: timeout.is_some(), deadline, cancelled: Arc::default(), bar: None, log: None }
    }

    /// Stops as well once this flag is set.
    pub fn cancelled_by(self, cancelled: Arc<AtomicBool>) -> Self {
        Self { cancelled, ..self }
    }

    /// Draws on standard error if that is a terminal, and clears the line when the host is dropped. Otherwise it logs.
    pub fn showing_progress(self) -> Self {
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        if bar.is_hidden() { self.logging("still at work") } else { Self { bar: Some(bar), ..self } }
    }

    /// Names the task in a line on standard error after each [`LOG_INTERVAL`].
    pub fn logging(self, task: impl Into<String>) -> Self {
        let state = Mutex::new((Progress::Searching, 0, 0));
        Self { log: Some(Log { task: task.into(), start: Instant::now(), state }), ..self }
    }

    pub fn shared(self) -> Shared {
        Arc::new(self)
    }

    /// All its calls have this one host.
    pub fn engine(self, limits: &Limits) -> Engine {
        Engine::new(limits).on(self.shared())
    }
}

impl Host for Native {
    fn should_stop(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    fn progress(&self, progress: Progress) {
        self.log.iter().for_each(|log| log.hear(progress));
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

    fn most_steps(&self) -> Option<u64> {
        (!self.is_timed).then_some(STEPS)
    }

    fn used_memory(&self) -> Option<u64> {
        memory_stats::memory_stats().map(|stats| stats.physical_mem as u64)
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
