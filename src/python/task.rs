//! Runs a job without the interpreter's lock, until it ends, its time is up or a signal comes.

use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use ideal_chomp::{Engine, Error, ErrorKind, Limits, Options};
use pyo3::create_exception;
use pyo3::exceptions::{PyException, PyValueError};
use pyo3::prelude::*;

use crate::pool::Pool;

create_exception!(ideal_chomp, InputError, PyValueError, "The request makes no sense. The message names the cause.");
create_exception!(ideal_chomp, Rejected, PyException, "The checker rejected a certificate.");
create_exception!(ideal_chomp._native, Open, PyException, "There is no verdict, for this reason.");

/// How often the interpreter is asked for signals.
const POLL: Duration = Duration::from_millis(50);

pub fn raised(error: Error) -> PyErr {
    match error.kind() {
        ErrorKind::Input => InputError::new_err(error.to_string()),
        ErrorKind::Rejected => Rejected::new_err(error.to_string()),
        ErrorKind::Undecided => Open::new_err(error.to_string()),
    }
}

#[pyclass(frozen, module = "ideal_chomp._native")]
pub struct Task {
    pub options: Options,
}

#[pymethods]
impl Task {
    #[new]
    #[pyo3(signature = (*, timeout=None, limits=1, grundy=false, characteristic=None, first_move=None, moves=false))]
    fn new(
        timeout: Option<f64>,
        limits: usize,
        grundy: bool,
        characteristic: Option<String>,
        first_move: Option<String>,
        moves: bool,
    ) -> PyResult<Self> {
        let seconds =
            |seconds| Duration::try_from_secs_f64(seconds).map_err(|e| InputError::new_err(format!("timeout: {e}")));
        let mut options = Options::default();
        (options.timeout, options.limits) = (timeout.map(seconds).transpose()?, Limits::default().times(limits));
        (options.grundy, options.characteristic) = (grundy, characteristic);
        (options.first_move, options.moves) = (first_move, moves);
        Ok(Self { options })
    }
}

impl Task {
    /// Only the main thread hears of signals, so the job gets another.
    pub fn run<T: Send>(&self, py: Python, job: impl FnOnce(&Engine) -> Result<T, Error> + Send) -> PyResult<T> {
        let pool = Pool::take(py)?;
        let result = py.detach(|| {
            let (sender, receiver) = mpsc::channel();
            let result = pool.threads.in_place_scope(|scope| {
                scope.spawn(move |_| _ = sender.send(job(&self.options.engine())));
                loop {
                    match receiver.recv_timeout(POLL) {
                        Ok(result) => return Some(result.map_err(raised)),
                        Err(RecvTimeoutError::Disconnected) => return None,
                        Err(RecvTimeoutError::Timeout) => {}
                    }
                    if let Err(signal) = Python::attach(|py| py.check_signals()) {
                        self.options.cancelled.store(true, Ordering::Relaxed);
                        return Some(Err(signal));
                    }
                }
            });
            self.options.cancelled.store(false, Ordering::Relaxed);
            result.expect("the scope passes a panic on")
        });
        pool.keep(py);
        result
    }
}
