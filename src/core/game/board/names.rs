//! What a board and its squares are called.

use super::shape::MAX_SQUARES;
use super::{Labels, OMEGA, Outline};

/// A number, or ω.
pub fn length(length: usize) -> String {
    if length == OMEGA { "ω".into() } else { length.to_string() }
}

fn joined(numbers: &[usize], separator: &str) -> String {
    numbers.iter().copied().map(length).collect::<Vec<_>>().join(separator)
}

pub fn coordinates(square: &[usize]) -> String {
    format!("({})", joined(square, ","))
}

/// Such as "the 8 × 10 bar", "the 2 × 3 × 4 box" or "the board with rows 5, 3, 2".
pub fn shape(outline: &Outline) -> String {
    let corners = outline.corners();
    match (corners, corners[0].len()) {
        ([corner], 1) => format!("the row of length {}", length(corner[0])),
        ([corner], 2) => format!("the {} bar", joined(corner, " × ")),
        ([corner], _) => format!("the {} box", joined(corner, " × ")),
        ([.., last], 2) if last[0] <= MAX_SQUARES => {
            let lengths: Vec<usize> = (1..=last[0]).map(|row| outline.extent(1, &[row, 1])).collect();
            format!("the board with rows {}", joined(&lengths, ", "))
        }
        _ => format!("the board with corners {}", list(corners.iter().map(|corner| coordinates(corner)))),
    }
}

/// "a", "a and b", "a, b and c".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().collect();
    match items.split_last() {
        Some((last, [_, ..])) => format!("{} and {last}", items[..items.len() - 1].join(", ")),
        _ => items.concat(),
    }
}

/// The square as the user's own game calls it: by coordinates, as a monomial or as a divisor.
pub fn square(square: &[usize], labels: &Labels) -> String {
    match labels {
        Labels::Coordinates => coordinates(square),
        Labels::Monomials(variables) => {
            let power = |(name, &c): (&String, &usize)| match c {
                1 => None,
                2 => Some(name.clone()),
                _ => Some(format!("{name}^{}", c - 1)),
            };
            let powers: Vec<String> = variables.iter().zip(square).filter_map(power).collect();
            if powers.is_empty() { "1".into() } else { powers.join("*") }
        }
        Labels::Divisors(primes) => divisor(square, primes).to_string(),
    }
}

pub fn divisor(square: &[usize], primes: &[u64]) -> u64 {
    primes.iter().zip(square).map(|(prime, &c)| prime.pow(c as u32 - 1)).product()
}
