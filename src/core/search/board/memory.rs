//! Refuses a board that is too large, before any work is done.

use ideal_chomp_checker::Limits;

use super::lattice::{Lattice, Uncounted};
use super::shape::Rows;
use super::{Request, layers};

/// As in the checker.
const MAX_ROWS: usize = 512;
/// A smaller need is granted without asking the system.
const TRIFLE: f64 = 64e6;
/// Bytes for each listed position while the solver's lists, or the certificate's text and its copies, are held.
const BYTES_PER_LISTED: f64 = 8.0;

#[derive(Debug, thiserror::Error)]
pub enum TooLarge {
    #[error("the board has {0} rows along its longest side; the limit is {MAX_ROWS}")]
    Rows(usize),
    #[error("the board has about {0:.1e} positions; at a bit each that is {bytes:.1e} bytes of memory", bytes = .0 / 8.0)]
    Countless(f64),
    #[error("the board has far more than {0:.1e} positions, and its shape is too complex to number them")]
    Complex(f64),
    #[error("the board has more than 2^{0} positions")]
    Wide(usize),
    #[error("the board has {positions:.1e} positions and needs about {} of memory; {}", bytes(*.needed), shortage(*.available))]
    Memory { positions: f64, needed: u64, available: Option<u64> },
    #[error("the board has {0:.1e} positions, and a certificate may have {1:.1e}")]
    Uncheckable(f64, f64),
}

fn bytes(count: u64) -> String {
    let power = count.max(1).ilog(1000);
    let unit = ["B", "kB", "MB", "GB", "TB", "PB", "EB"][power as usize];
    format!("{:.2} {unit}", count as f64 / 1000_u64.pow(power) as f64)
}

fn shortage(available: Option<u64>) -> String {
    available.map_or("this process may not have that much".into(), |count| format!("{} is available", bytes(count)))
}

pub(super) fn admit(rows: Rows, request: Request, limits: &Limits) -> Result<Lattice, TooLarge> {
    if rows.lengths.len() > MAX_ROWS {
        return Err(TooLarge::Rows(rows.lengths.len()));
    }
    let lattice = Lattice::new(rows).map_err(|count| match count {
        Uncounted::About(count) => TooLarge::Countless(count),
        Uncounted::AtLeast(count) => TooLarge::Complex(count),
    })?;
    let (positions, needed) = (lattice.count as f64, estimate(&lattice, request));
    if needed > TRIFLE {
        let refusal = |available| TooLarge::Memory { positions, needed: needed as u64, available };
        if let Some(available) = crate::host::free_memory().filter(|&available| needed > available as f64) {
            return Err(refusal(Some(available)));
        }
        // Reserving touches no page, and meets limits on the address space.
        let mut probe = Vec::<u8>::new();
        probe.try_reserve_exact(needed as usize).map_err(|_| refusal(None))?;
        std::hint::black_box(probe);
    }
    let most = limits.positions;
    if request.certify && lattice.count > most {
        return Err(TooLarge::Uncheckable(positions, most as f64));
    }
    Ok(lattice)
}

/// Bytes at the peak of solving and, if asked for, checking.
fn estimate(lattice: &Lattice, request: Request) -> f64 {
    let positions = lattice.count as f64;
    let squares: usize = lattice.rows.lengths.iter().sum();
    // A typical position has squares/2 moves, and about 1.5 of them win.
    let losing = positions * (3.0 / squares as f64).min(1.0);
    let solving = layers::memory(lattice, request, losing * BYTES_PER_LISTED);
    if !request.certify {
        return solving;
    }
    // On each of two threads the checker keeps up to two bits for each tail, and one bit for each settled position.
    let checking = (3.0 * lattice.tails() as f64 + if request.grundy { positions } else { 0.0 }) / 8.0;
    let listed = if request.grundy { positions } else { losing };
    solving.max(checking + 3.0 * listed).max(BYTES_PER_LISTED * listed)
}
