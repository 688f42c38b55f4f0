//! Values by characteristic, each of which may be missing for a reason.

use serde::{Serialize, Serializer};

use crate::reading::{Answer, ByCharacteristic, NoAnswer};

/// A value, or the word for why there is none.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Cell<T> {
    Known(T),
    Missing(#[cfg_attr(test, ts(type = "string"))] NoAnswer),
}

/// `{"2": "B", "otherwise": "A"}`
pub type Table<T> = ByCharacteristic<Cell<T>>;

/// A value that is given once where no characteristic can set it apart.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Varying<T> {
    Constant(T),
    ByCharacteristic(Table<T>),
}

impl<T> Cell<T> {
    pub fn as_ref(&self) -> Cell<&T> {
        match self {
            Self::Known(value) => Cell::Known(value),
            Self::Missing(reason) => Cell::Missing(*reason),
        }
    }
}

impl<T> From<Answer<T>> for Cell<T> {
    fn from(answer: Answer<T>) -> Self {
        answer.map_or_else(Self::Missing, Self::Known)
    }
}

pub(super) fn cells<T: Clone + PartialEq>(answers: &ByCharacteristic<Answer<T>>) -> Table<T> {
    answers.map(|answer| answer.clone().into())
}

impl NoAnswer {
    /// What stands for it in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::ZeroRing => "zero ring",
            Self::Excluded => "excluded",
            Self::Undecided | Self::PartlyUndecided | Self::OtherCharacteristic | Self::NotOneGame => "undecided",
            Self::DependsOnParameters => "depends on the parameters",
            Self::ByStratum => "by stratum",
        }
    }
}

impl Serialize for NoAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.word())
    }
}
