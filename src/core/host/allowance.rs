//! Ends a search on a ring that would run for ever or fill the memory.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::{Host, Progress, Shared};

/// The steps after which a search stops unless its host has a limit of its own. They take about a minute.
pub const STEPS: u64 = 600_000_000;
/// Steps between two looks at the memory.
const BETWEEN_LOOKS: u64 = 1 << 19;

/// What a search has used up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passed {
    Steps,
    /// So many bytes.
    Memory(u64),
}

/// A host that also says to stop once the searches on it have passed a limit. Boards and checks have their own.
pub struct Allowance {
    host: Shared,
    most_steps: u64,
    most_memory: u64,
    is_searching: AtomicBool,
    steps: AtomicU64,
    /// What the process held at the first look, and how much more it may hold.
    memory: OnceLock<(u64, u64)>,
    passed: OnceLock<Passed>,
}

impl Allowance {
    /// The process may grow by `most_memory` bytes, or by half of what is free if that is less.
    pub fn new(host: Shared, most_memory: u64) -> Self {
        let (most_steps, is_searching, steps) = (host.most_steps().unwrap_or(u64::MAX), false.into(), 0.into());
        Self { host, most_steps, most_memory, is_searching, steps, memory: OnceLock::new(), passed: OnceLock::new() }
    }

    /// For a short job that heeds no budget. All its steps count.
    pub fn of_steps(host: Shared, most_steps: u64) -> Self {
        Self { most_steps, is_searching: true.into(), ..Self::new(host, u64::MAX) }
    }

    pub fn passed(&self) -> Option<Passed> {
        self.passed.get().copied()
    }

    fn count(&self, more: u64) -> Option<Passed> {
        let steps = self.steps.fetch_add(more, Relaxed).saturating_add(more);
        if steps > self.most_steps {
            return Some(Passed::Steps);
        } else if steps % BETWEEN_LOOKS >= more {
            return None;
        }
        let now = self.host.used_memory()?;
        let room = || self.host.free_memory().map_or(self.most_memory, |free| self.most_memory.min(free / 2));
        let (first, room) = *self.memory.get_or_init(|| (now, room()));
        (now.saturating_sub(first) > room).then_some(Passed::Memory(room))
    }
}

impl Host for Allowance {
    fn should_stop(&self) -> bool {
        self.passed.get().is_some() || self.host.should_stop()
    }

    fn progress(&self, progress: Progress) {
        match progress {
            Progress::Steps(more) if self.is_searching.load(Relaxed) => {
                self.count(more).into_iter().for_each(|passed| _ = self.passed.set(passed));
            }
            Progress::Steps(_) => {}
            stage => self.is_searching.store(stage == Progress::Searching, Relaxed),
        }
        self.host.progress(progress);
    }

    fn most_steps(&self) -> Option<u64> {
        None
    }

    fn free_memory(&self) -> Option<u64> {
        self.host.free_memory()
    }

    fn threads(&self) -> usize {
        self.host.threads()
    }

    fn parallel(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
        self.host.parallel(count, job);
    }

    fn deep(&self, job: &mut (dyn FnMut() + Send)) {
        self.host.deep(job);
    }
}
