//! The host of a worker: its clock, and a line to the page.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use ideal_chomp_core::host::{Host, Progress, Shared};
use serde_json::{Value, json};

/// What a board may take of the 4 GiB that a module can address.
const MEMORY: u64 = 2 << 30;
/// In milliseconds.
const BETWEEN_REPORTS: f64 = 100.0;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// In milliseconds.
    safe fn now() -> f64;
    /// Reads so many bytes of JSON before it returns.
    safe fn receive(text: *const u8, length: usize);
}

pub fn send(message: &Value) {
    let text = message.to_string();
    receive(text.as_ptr(), text.len());
}

/// The host of one task. Its time runs from when it is made.
pub struct Worker {
    deadline: Option<f64>,
    steps: AtomicU64,
    /// What is being done, and when the page last heard of it.
    stage: Mutex<(Progress, f64)>,
}

impl Worker {
    pub fn shared(seconds: Option<f64>) -> Shared {
        let deadline = seconds.map(|seconds| now() + 1000.0 * seconds);
        Arc::new(Self { deadline, steps: AtomicU64::new(0), stage: Mutex::new((Progress::Searching, now())) })
    }
}

impl Host for Worker {
    fn should_stop(&self) -> bool {
        self.deadline.is_some_and(|deadline| now() >= deadline)
    }

    fn progress(&self, progress: Progress) {
        let (stage, reported) = &mut *self.stage.lock().expect("there is one thread");
        if let Progress::Steps(steps) = progress {
            self.steps.fetch_add(steps, Relaxed);
            if now() - *reported < BETWEEN_REPORTS {
                return;
            }
        } else {
            *stage = progress;
            self.steps.store(0, Relaxed);
        }
        *reported = now();
        let (name, total) = match *stage {
            Progress::Solving { positions, .. } => ("solving", Some(positions)),
            Progress::Checking => ("checking", None),
            Progress::Searching | Progress::Steps(_) => ("searching", None),
        };
        send(&json!({ "progress": { "stage": name, "steps": self.steps.load(Relaxed), "total": total } }));
    }

    /// The reader sees the progress, and can cancel.
    fn most_steps(&self) -> Option<u64> {
        None
    }

    fn free_memory(&self) -> Option<u64> {
        Some(MEMORY)
    }
}
