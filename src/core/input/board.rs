//! Boards as people write them: `8x10`, `2x3x4`, row lengths `5,3,2`, a monomial ideal, or a number's divisors.

use std::collections::BTreeSet;

use dashu_int::IBig;
use ideal_chomp_checker::format::{Presentation, Square};

use super::ring::{self, Base, Ring};
use crate::Error;
use crate::algebra::primes;
pub use crate::game::board::Labels;
use crate::game::board::shape::{MAX_DIMENSIONS, MAX_SQUARES};
use crate::game::board::{Board, LONGEST, OMEGA, Outline, Oversized, eats};

const FORMS: &str = "a board is written 8x10, 2x3x4, by its row lengths as 5,3,2, or as K[x,y]/(x^4,x^2*y,y^3)";

/// The most corners of a monomial ideal's staircase that has too many squares to search.
const MAX_CORNERS: usize = 256;

impl From<Oversized> for Error {
    fn from(cause: Oversized) -> Self {
        Self::Undecided(cause.to_string())
    }
}

fn is_times(c: char) -> bool {
    matches!(c, 'x' | 'X' | '×' | '*' | '✕' | '⨯')
}

/// Rejoins `8 x 10` and `5, 3, 2`, which a shell splits into several arguments. A heap `*3` stays apart.
pub fn rejoin(arguments: &[String]) -> Vec<String> {
    let numeric = |word: &str| word.chars().all(|c| c.is_ascii_digit() || is_times(c) || c == ',');
    let mut boards: Vec<String> = Vec::new();
    for word in arguments.iter().map(|word| if word == "by" { "x" } else { word }) {
        let joins = |c: char| is_times(c) || c == ',';
        match boards.last_mut() {
            Some(last)
                if numeric(last)
                    && numeric(word)
                    && (last.ends_with(joins) || word.starts_with(joins) && heap(word).is_none()) =>
            {
                last.push_str(word);
            }
            _ => boards.push(word.into()),
        }
    }
    boards
}

/// A length, or ω. One too large for the machine is still too large for a board.
fn length(word: &str) -> Option<usize> {
    if ["ω", "omega", "\\omega", "w", "inf", "infinity", "∞"].contains(&word) {
        return Some(OMEGA);
    }
    let digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    digits.then(|| word.parse().unwrap_or(OMEGA).min(OMEGA - 1))
}

fn require_length(length: usize) -> Result<usize, Error> {
    match length > LONGEST && length != OMEGA {
        true => Err(Error::Undecided(format!("the limit on a side, a row or a heap is {LONGEST}"))),
        false => Ok(length),
    }
}

/// Reads `*3`. `None` if the text is no heap.
pub fn heap(text: &str) -> Option<Result<usize, Error>> {
    let digits = text.trim().trim_matches('$').strip_prefix(['*', '∗'])?;
    length(digits.trim()).filter(|&counters| counters != OMEGA).map(require_length)
}

/// Reads a box or a list of row lengths. `None` if the text is neither, and so may be a ring.
pub fn parse(text: &str) -> Option<Result<Outline, Error>> {
    let text = text.to_lowercase().replace("\\times", "x").replace("by", "x");
    let text = text.trim().trim_matches('$');
    let sides: Option<Vec<usize>> = text.split(is_times).map(|side| length(side.trim())).collect();
    match sides {
        Some(sides) if sides.len() > 1 => Some(from_sides(sides)),
        _ => numbers(text.strip_prefix("rows").unwrap_or(text)).map(|rows| match rows[..] {
            [length] if text.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(crate::error::Remedy::Divisors.of(format!(
                    "a number alone is ambiguous: write 1x{length} for one row. \
                 Sides are joined by x, as in 8x10, and row lengths by commas, as in 5,3,2"
                )))
            }
            _ => from_rows(&rows),
        }),
    }
}

/// Reads `3,4`, `(3, 4)`, `[3 4]` or `3;4`.
pub fn numbers(text: &str) -> Option<Vec<usize>> {
    let text = text.trim();
    let unwrapped = ["()", "[]", "{}"].iter().find_map(|pair| text.strip_prefix(&pair[..1])?.strip_suffix(&pair[1..]));
    let inner = unwrapped.unwrap_or(text).trim();
    let fields = inner.strip_suffix(',').unwrap_or(inner).split([',', ';']);
    let words = fields
        .flat_map(|field| field.trim().split(' ').filter(move |word| !word.is_empty() || field.trim().is_empty()));
    words.map(|word| length(word).filter(|&number| number != OMEGA)).collect()
}

fn from_sides(sides: Vec<usize>) -> Result<Outline, Error> {
    if sides.contains(&0) {
        return Err(Error::Input("a side of length 0 leaves no board".into()));
    } else if sides.len() > MAX_DIMENSIONS {
        return Err(Oversized::Dimensions.into());
    }
    Ok(Outline::with_sides(sides.into_iter().map(require_length).collect::<Result<_, _>>()?))
}

fn from_rows(rows: &[usize]) -> Result<Outline, Error> {
    if let Some(row) = (1..rows.len()).find(|&row| rows[row] > rows[row - 1]) {
        let bar = if let [a, b] = rows { format!("; for the {a} × {b} bar write {a}x{b}") } else { String::new() };
        let rule = "row lengths begin with the poisoned square's row and never grow";
        return Err(Error::Input(format!("{rule}, but row {} is longer than row {row}{bar}", row + 1)));
    }
    if rows[0] == 0 {
        return Err(Error::Input("all rows are empty, so there is no board".into()));
    }
    require_length(rows[0])?;
    let corners = (0..rows.len()).filter(|&row| rows.get(row + 1) != Some(&rows[row]));
    let corners: Vec<Square> = corners.map(|row| vec![row + 1, rows[row]]).collect();
    let few = corners.len() <= MAX_SQUARES;
    Ok(Some(corners).filter(|_| few).and_then(Outline::under).ok_or(Oversized::Squares)?)
}

/// The divisors of n, as a box with an axis for each prime in rising order.
pub fn divisors(n: u64) -> Result<(Outline, Labels), Error> {
    let hard = || Error::Undecided(format!("{n} could not be factored"));
    let primes = primes::factor(&IBig::from(n)).ok_or_else(hard)?;
    let primes: Vec<u64> = primes.iter().filter_map(|prime| prime.try_into().ok()).collect();
    let side = |prime: &u64| (0..).take_while(|&k| prime.checked_pow(k).is_some_and(|q| n.is_multiple_of(q))).count();
    let sides = if primes.is_empty() { vec![1] } else { primes.iter().map(side).collect() };
    Ok((Outline::with_sides(sides), Labels::Divisors(primes)))
}

/// The square of a divisor of the board's number, or of a multiple that has no other primes.
pub fn divisor(mut n: u64, primes: &[u64]) -> Option<Square> {
    let mut square = vec![1; primes.len().max(1)];
    for (coordinate, &prime) in square.iter_mut().zip(primes) {
        while n > 0 && n.is_multiple_of(prime) {
            (n, *coordinate) = (n / prime, *coordinate + 1);
        }
    }
    (n == 1).then_some(square)
}

/// The square of a monomial as a player types it.
pub fn typed_monomial(typed: &str, variables: &[String]) -> Result<Square, String> {
    let presentation =
        Presentation { variables: variables.to_vec(), parameters: vec![], relations: vec![], power_series: false };
    let ring = Ring { base: Base::K, presentation, excluded: vec![] };
    let f = ring.element(typed).map_err(|cause| cause.to_string())?.numerator;
    monomial(&f.text(|v| variables[usize::from(v)].clone()), variables)
        .ok_or_else(|| "a move in this game is a monomial, with no coefficient".into())
}

/// The square of a relation that is a monomial, up to sign.
fn monomial(relation: &str, variables: &[String]) -> Option<Square> {
    let mut square = vec![1_usize; variables.len().max(1)];
    for factor in relation.strip_prefix('-').unwrap_or(relation).split('*').filter(|&factor| factor != "1") {
        let (name, exponent) = factor.split_once('^').unwrap_or((factor, "1"));
        square[variables.iter().position(|variable| variable == name)?] += exponent.parse::<usize>().ok()?;
    }
    Some(square)
}

/// The monomials outside the ideal. `None` if a generator is not a monomial.
pub fn staircase(Ring { base, presentation: ring, .. }: &Ring) -> Option<Result<(Outline, Labels), Error>> {
    if !base.is_field() {
        return Some(Err(Error::Input(format!("a monomial ideal is over a field, and {base} is none"))));
    }
    let relations = ring.relations.iter().filter(|&relation| relation != "0");
    let generators: BTreeSet<Square> =
        relations.map(|relation| monomial(relation, &ring.variables)).collect::<Option<_>>()?;
    let dimensions = ring.variables.len().max(1);
    if generators.contains(&vec![1; dimensions]) {
        return Some(Err(Error::Input("the ideal holds 1, so there is no board".into())));
    }
    let outside =
        |square: &[usize]| !ring.variables.is_empty() && !generators.iter().any(|corner| eats(corner, square));
    let bite =
        |left: Outline, generator: &Square| left.bite(generator).filter(|left| left.corners().len() <= MAX_CORNERS);
    let outline = match Board::grow(dimensions, outside) {
        Err(Oversized::Squares) => {
            generators.iter().try_fold(Outline::with_sides(vec![OMEGA; dimensions]), bite).ok_or(Oversized::Squares)
        }
        small => small.map(|board| Outline::from(&board)),
    };
    Some(outline.map(|outline| (outline, Labels::Monomials(ring.variables.clone()))).map_err(Error::from))
}

/// Reads a ring, or an ideal alone if its variables are single letters. Those are taken in alphabetical order.
pub fn ring(text: &str) -> Result<Ring, Error> {
    let indexed = |pair: &[u8]| pair[0].is_ascii_alphabetic() && (pair[1].is_ascii_digit() || pair[1] == b'_');
    let ideal_alone = |cause| {
        let letters: BTreeSet<String> = text.chars().filter(char::is_ascii_alphabetic).map(String::from).collect();
        if !text.contains([',', '^'])
            || text.contains(['[', '/', '=', '\\'])
            || text.contains("ideal")
            || letters.is_empty()
            || text.as_bytes().windows(2).any(indexed)
        {
            return Err(cause);
        }
        let (variables, ideal) = (Vec::from_iter(letters).join(","), text.trim());
        let ideal = if ideal.starts_with(['(', '<', '⟨']) { ideal.into() } else { format!("({ideal})") };
        ring::parse(&format!("K[{variables}]/{ideal}"), &[])
    };
    ring::parse(text, &[]).or_else(ideal_alone).map_err(|cause| match cause.is_limit() {
        true => Error::Undecided(cause.to_string()),
        false => Error::Input(format!("{FORMS}. This is none of them; read as a ring: {cause}")),
    })
}
