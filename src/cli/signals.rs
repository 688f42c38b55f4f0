//! Ctrl-C, a closed terminal and a scheduler's signals end the process as usual, but not in the middle of a file.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use signal_hook::consts::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::Error;
use crate::store::atomic;

static INTERRUPTED: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// From now on Ctrl-C sets this flag. It ends the process only if the flag is still set from the last time.
pub(super) fn interrupt_by(flag: Arc<AtomicBool>) {
    INTERRUPTED.get_or_init(|| flag);
}

pub(super) fn finish_writes_first() -> Result<(), Error> {
    let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU, SIGXFSZ];
    let mut signals = Signals::new(fatal.into_iter().filter(|&signal| !is_ignored(signal)))
        .map_err(|cause| Error::Input(format!("signals: {cause}")))?;
    std::thread::spawn(move || {
        // Past `ulimit -f` the write itself fails, which removes the draft and names the cause.
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            if signal == SIGINT {
                if INTERRUPTED.get().is_some_and(|flag| !flag.swap(true, Ordering::Relaxed)) {
                    continue;
                }
                super::output::note("interrupted");
            }
            let _ = atomic::between_writes(|| emulate_default_handler(signal));
        }
    });
    Ok(())
}

/// As `nohup` has it for SIGHUP. A handler would undo that.
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills in the present one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
