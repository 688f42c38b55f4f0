//! Values of the options that several commands have.

use std::time::Duration;

use ideal_chomp_checker::format::Shard;

/// `I/N`, with 1 ≤ I ≤ N.
pub(super) fn shard(text: &str) -> Result<Shard, String> {
    let number = |text: &str| text.trim().parse::<u32>().ok().map(|number| number as usize);
    match text.split_once('/').and_then(|(index, count)| number(index).zip(number(count))) {
        Some((index, count)) if (1..=count).contains(&index) => Ok(Shard { index, count }),
        _ => Err("write I/N, with I from 1 to N: the shards of a run in four are 1/4, 2/4, 3/4 and 4/4".into()),
    }
}

/// A positive number of seconds.
pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    match text.trim().parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err("write a positive number of seconds, such as 60 or 0.5".into()),
    }
}
