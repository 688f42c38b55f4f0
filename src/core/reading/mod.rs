//! What a verified certificate says, as typed values, and the one walk through its proof.

mod answer;
mod facts;
pub mod goals;
mod points;
mod ring;
mod table;
mod verdict;
pub mod walk;

pub use answer::{Answer, ByCharacteristic, NoAnswer};
pub use points::{Points, extend, holds, read as read_conditions};
pub(crate) use ring::prime;
pub use ring::{RingVerdict, Stratum};
pub use table::Table;
pub use verdict::{Statement, SumVerdict, Verdict, fact_text};
