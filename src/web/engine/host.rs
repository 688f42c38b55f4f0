//! The host of a worker: its clock, and a line to the page.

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
    /// What is being done, the steps that it has taken, and when the page last heard of it.
    state: Mutex<(Progress, u64, f64)>,
}

impl Worker {
    pub fn shared(seconds: Option<f64>) -> Shared {
        let deadline = seconds.map(|seconds| now() + 1000.0 * seconds);
        Arc::new(Self { deadline, state: Mutex::new((Progress::Searching, 0, now())) })
    }
}

impl Host for Worker {
    fn should_stop(&self) -> bool {
        self.deadline.is_some_and(|deadline| now() >= deadline)
    }

    fn progress(&self, progress: Progress) {
        let (stage, steps, reported) = &mut *self.state.lock().expect("there is one thread");
        match progress {
            Progress::Steps(more) => *steps += more,
            next => (*stage, *steps) = (next, 0),
        }
        if matches!(progress, Progress::Steps(_)) && now() - *reported < BETWEEN_REPORTS {
            return;
        }
        *reported = now();
        let (name, total) = match *stage {
            Progress::Solving { positions, .. } => ("solving", Some(positions)),
            Progress::Checking => ("checking", None),
            Progress::Searching | Progress::Steps(_) => ("searching", None),
        };
        send(&json!({ "progress": { "stage": name, "steps": steps, "total": total } }));
    }

    /// The reader sees the progress, and can cancel.
    fn most_steps(&self) -> Option<u64> {
        None
    }

    fn free_memory(&self) -> Option<u64> {
        Some(MEMORY)
    }
}
