//! Values of the options that several commands have.

use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ideal_chomp_core::api::format::Shard;
use ideal_chomp_core::api::{Ending, Subject};

use crate::Error;

/// The option `--ending`.
#[derive(Clone, Copy, Default, clap::Args)]
pub(super) struct Sum {
    /// When a sum of games is over
    #[arg(long, ignore_case = true, default_value = "first", value_parser = endings())]
    pub ending: Ending,
}

impl Sum {
    pub fn of(self, games: impl Iterator<Item = Result<Subject, Error>>) -> Result<Subject, Error> {
        Ok(Subject::sum(games.collect::<Result<_, _>>()?, self.ending))
    }
}

fn endings() -> impl TypedValueParser<Value = Ending> {
    let names = [
        PossibleValue::new("first").help("Whoever ends any one game loses"),
        PossibleValue::new("normal").help("Whoever ends the last game wins"),
        PossibleValue::new("misere").alias("misère").help("Whoever ends the last game loses"),
    ];
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Ending>())
}

/// `I/N`, with 1 ≤ I ≤ N.
pub(super) fn shard(text: &str) -> Result<Shard, String> {
    let number = |text: &str| text.trim().parse::<u32>().ok().map(|number| number as usize);
    match text.split_once('/').and_then(|(index, count)| number(index).zip(number(count))) {
        Some((index, count)) if (1..=count).contains(&index) => Ok(Shard { index, count }),
        _ => Err("write I/N, with I from 1 to N: the shards of a run in four are 1/4, 2/4, 3/4 and 4/4".into()),
    }
}

/// The counts that were typed. The core decides whether they are a Hilbert function.
pub(super) type Hilbert = Vec<usize>;

/// `1,3,3,2`, also in parentheses or as in the name of its file.
pub(super) fn hilbert(text: &str) -> Result<Hilbert, String> {
    let inner = text.trim().strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']'])).unwrap_or(text);
    let separator = if inner.contains(',') { ',' } else { '-' };
    let counts: Result<_, _> = inner.split(separator).map(|count| count.trim().parse()).collect();
    counts.map_err(|_| "write a Hilbert function such as 1,3,3,2".into())
}

/// A positive number of seconds.
pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    match text.trim().parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err("write a positive number of seconds, such as 60 or 0.5".into()),
    }
}
