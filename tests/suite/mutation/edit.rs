//! Random changes to the numbers, indices, polynomials, signs, words and lists of a certificate.

use fastrand::Rng;
use serde_json::{Value, json};

/// Words that can stand in each other's place.
const WORDS: [&[&str]; 5] = [
    &["A", "B", "zero ring", "excluded", "undecided", "A except on the rings"],
    &["every", "infinite", "closed"],
    &["win", "loss"],
    &["small", "class", "done"],
    &["measure", "quotient"],
];

/// One change, or up to three. Half of them fall on the claim, since only another claim can be false.
pub fn mutant(original: &Value, rng: &mut Rng) -> Value {
    let mut mutant = original.clone();
    for _ in 0..[1, 1, 2, 3][rng.usize(..4)] {
        let part = &mut mutant[if rng.bool() { "claim" } else { "proof" }];
        let mut index = rng.usize(..size(part));
        change(nth(part, &mut index).unwrap(), rng);
    }
    mutant
}

fn size(value: &Value) -> usize {
    1 + match value {
        Value::Array(items) => items.iter().map(size).sum(),
        Value::Object(fields) => fields.values().map(size).sum(),
        _ => 0,
    }
}

fn nth<'a>(value: &'a mut Value, index: &mut usize) -> Option<&'a mut Value> {
    let Some(rest) = index.checked_sub(1) else { return Some(value) };
    *index = rest;
    match value {
        Value::Array(items) => items.iter_mut().find_map(|item| nth(item, index)),
        Value::Object(fields) => fields.values_mut().find_map(|field| nth(field, index)),
        _ => None,
    }
}

fn change(value: &mut Value, rng: &mut Rng) {
    match value {
        Value::Null => {
            *value = [json!(0), json!(1), json!("0"), json!("2"), json!("3"), json!([1, 1])][rng.usize(..6)].take()
        }
        _ if rng.usize(..12) == 0 => *value = Value::Null,
        Value::Bool(flag) => *flag ^= true,
        Value::Number(number) => {
            let n = number.as_u64().unwrap();
            *value = json!([n + 1, n.saturating_sub(1), 0, rng.u64(..8), 2 * n, n + (1 << 32)][rng.usize(..6)]);
        }
        Value::String(text) => match WORDS.iter().find(|words| words.contains(&text.as_str())) {
            Some(words) => *text = words[rng.usize(..words.len())].into(),
            None => change_polynomial(text, rng),
        },
        Value::Array(items) if items.is_empty() => {
            items.push([json!(0), json!("t0"), json!([0, "1"])][rng.usize(..3)].take())
        }
        Value::Array(items) => {
            let (i, j) = (rng.usize(..items.len()), rng.usize(..items.len()));
            match rng.usize(..6) {
                0 => items.swap(i, j),
                1 => items.insert(i, items[j].clone()),
                2 => items[i] = items[j].clone(),
                3 => items.truncate(i),
                _ => drop(items.remove(i)),
            }
        }
        // A condition or step turns into its opposite, or a split's branches change places.
        Value::Object(fields) => {
            let (zero, nonzero) = (fields.remove("zero"), fields.remove("nonzero"));
            fields.extend(zero.map(|value| ("nonzero".into(), value)));
            fields.extend(nonzero.map(|value| ("zero".into(), value)));
        }
    }
}

fn change_polynomial(text: &mut String, rng: &mut Rng) {
    let mut characters: Vec<char> = text.chars().collect();
    let at = rng.usize(..=characters.len());
    let name = text.split(['+', '-', '*', '^']).find(|word| word.starts_with(char::is_alphabetic)).unwrap_or("t0");
    *text = match rng.usize(..9) {
        0 => text.strip_prefix('-').map_or(format!("-{text}"), String::from),
        1 => format!("{}*{text}", rng.u8(2..6)),
        2 => format!("{text}+{}", rng.u8(1..4)),
        3 => format!("{text}-{name}^{}", rng.u8(1..6)),
        4 => rng.u8(..6).to_string(),
        5 => text.rsplit_once(['+', '-', '*', '^']).map_or("0", |(start, _)| start).into(),
        _ => {
            if let Some(c) = characters.get_mut(at) {
                let alike = ["+-", "0123456789", "xyzw"].into_iter().find(|alike| alike.contains(*c)).unwrap_or("1t*");
                *c = rng.choice(alike.as_bytes()).copied().unwrap().into();
            }
            characters.into_iter().collect()
        }
    };
}
