//! Variables: how they are declared, and how a word such as `xy2` falls apart into them.

use super::dialect::Dialect;
use super::limits;
use super::tokens::{Kind, Token, Tokens};
use crate::algebra::Variable;
use crate::input::error::{Parsed, Span, fault, start, within};

/// `x_1`, `x₁` and `x1` are one name.
pub fn key(name: &str) -> String {
    match name.split_once('_') {
        Some((stem, index)) if index.starts_with(|c: char| c.is_ascii_digit()) && !ends_in_digit(stem) => {
            format!("{stem}{index}")
        }
        _ => name.into(),
    }
}

fn ends_in_digit(name: &str) -> bool {
    name.ends_with(|c: char| c.is_ascii_digit())
}

/// A list such as `x, y`, `x..z`, `x_1,...,x_4` or Singular's `x(1..4)`.
pub fn declaration(tokens: &mut Tokens) -> Parsed<Vec<(String, Span)>> {
    let mut names = Vec::new();
    loop {
        let span = tokens.span();
        names.extend(item(tokens)?);
        within(names.len(), limits::VARIABLES, "variables", span)?;
        let is_option = tokens.ahead(2).text == "=";
        let more = if tokens.sees(",") || tokens.sees(";") {
            !is_option && tokens.ahead(1).kind != Kind::Number && tokens.eat_any(&[",", ";"])
        } else {
            tokens.dialect == Dialect::Plain && tokens.peek().kind == Kind::Word && !tokens.sees("over")
        };
        if !more {
            return Ok(names);
        }
    }
}

/// One name or one range.
pub fn item(tokens: &mut Tokens) -> Parsed<Vec<(String, Span)>> {
    let word = tokens.word("the name of a variable")?;
    let listed = if tokens.sees("(") && tokens.dialect == Dialect::Singular {
        let open = tokens.next();
        let first = tokens.integer("an index")?;
        let last = if tokens.eat("..") { tokens.integer("an index")? } else { first.clone() };
        tokens.close(&open)?;
        let stem = &word.text;
        range(&format!("{stem}{first}"), &format!("{stem}{last}"), tokens.since(&word.span))?
    } else if ellipsis(tokens) {
        range(&word.text, &tokens.word("the last variable")?.text, tokens.since(&word.span))?
    } else {
        vec![word.text.clone()]
    };
    Ok(listed.into_iter().map(|name| (name, tokens.since(&word.span))).collect())
}

pub fn ellipsis(tokens: &mut Tokens) -> bool {
    tokens.eat_any(&[", .. ,", ", ..", ".. ,", "..", ", . . . ,"])
}

/// The names from `first` to `last`: letters, or one stem with rising indices.
pub fn range(first: &str, last: &str, span: Span) -> Parsed<Vec<String>> {
    let split = |name: &str| {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        Some((stem.to_owned(), name[stem.len()..].parse::<usize>().ok()?))
    };
    let letter = |name: &str| name.parse::<char>().ok().filter(char::is_ascii_alphabetic);
    match (split(first), split(last), letter(first), letter(last)) {
        (Some((stem, from)), Some((other, to)), ..) if stem == other && from <= to => {
            within((to - from).saturating_add(1), limits::VARIABLES, "variables", span)?;
            Ok((from..=to).map(|index| format!("{stem}{index}")).collect())
        }
        (.., Some(from), Some(to)) if from <= to && from.is_lowercase() == to.is_lowercase() => {
            Ok((from..=to).map(String::from).collect())
        }
        _ => fault(span, "a range of variables runs upwards, as in x..z or x1..x4"),
    }
}

/// A product of variables, each with the exponent that its digits give, if it has any.
pub type Reading = Vec<(Variable, Option<usize>)>;

/// The one way to read a word as a product of `names`. Digits are exponents only if no reading does without.
pub fn read(word: &Token, names: &[String]) -> Parsed<Reading> {
    let whole = key(&word.text);
    if let Some(index) = names.iter().position(|name| key(name) == whole) {
        return Ok(vec![(index as Variable, None)]);
    }
    let mut found = readings(&word.text, names, false);
    if found.is_empty() {
        found = readings(&word.text, names, true);
    }
    let shown = start(&word.text);
    match &found[..] {
        [reading] => Ok(reading.clone()),
        [first, second, ..] => {
            let (first, second) = (spelled(first, names), spelled(second, names));
            fault(word.span.clone(), format!("`{shown}` is ambiguous: write {first} or {second}"))
        }
        [] if names.is_empty() => fault(word.span.clone(), format!("`{shown}` is undeclared: there are no variables")),
        [] => fault(
            word.span.clone(),
            format!("`{shown}` is an undeclared variable; the declared names are {}", start(&names.join(", "))),
        ),
    }
}

/// Up to two readings, built from the end of the word.
fn readings(word: &str, names: &[String], exponents: bool) -> Vec<Reading> {
    let spellings: Vec<_> = (0..).zip(names).flat_map(|(v, name)| spellings(name).map(move |text| (v, text))).collect();
    let mut from: Vec<Vec<Reading>> = vec![Vec::new(); word.len() + 1];
    from[word.len()].push(Vec::new());
    for (at, _) in word.char_indices().rev() {
        for (variable, name) in &spellings {
            let Some(rest) = word[at..].strip_prefix(name.as_str()) else { continue };
            let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            let exponent = match &rest[..rest.len() - after.len()] {
                "" => None,
                // After an index, more digits may as well be a longer index.
                digits if exponents && digits != "1" && !digits.starts_with('0') && !ends_in_digit(name) => {
                    Some(digits.parse().unwrap_or(usize::MAX))
                }
                _ => continue,
            };
            let tails = from[word.len() - after.len()].clone();
            from[at].extend(tails.into_iter().map(|tail| [vec![(*variable, exponent)], tail].concat()));
            from[at].truncate(2);
        }
    }
    from.swap_remove(0)
}

/// A name with and without the underscore before its index.
fn spellings(name: &str) -> impl Iterator<Item = String> {
    let key = key(name);
    let stem = key.trim_end_matches(|c: char| c.is_ascii_digit());
    let indexed = (stem != key && !stem.ends_with('_')).then(|| format!("{stem}_{}", &key[stem.len()..]));
    let mut all: Vec<_> = [name.to_owned(), key].into_iter().chain(indexed).collect();
    all.sort();
    all.dedup();
    all.into_iter()
}

fn spelled(reading: &[(Variable, Option<usize>)], names: &[String]) -> String {
    let power = |&(variable, exponent): &(Variable, Option<usize>)| match exponent {
        Some(exponent) => format!("{}^{exponent}", names[usize::from(variable)]),
        None => names[usize::from(variable)].clone(),
    };
    start(&reading.iter().map(power).collect::<Vec<_>>().join("*"))
}

/// `wanted`, with as many primes as make it differ from every name in `taken`.
pub fn fresh(wanted: &str, taken: &[String]) -> String {
    let mut name = wanted.to_owned();
    while taken.iter().any(|other| key(other) == key(&name)) {
        name.push('\'');
    }
    name
}

/// A letter that is in no name of the text. Long words, such as `PolynomialRing`, are not names.
pub fn unused_letter(tokens: &Tokens, span: &Span) -> Parsed<String> {
    let is_name = |text: &str| text != "sqrt" && (tokens.dialect == Dialect::Plain || text.len() == 1);
    let is_unused = |c: &char| !tokens.all().iter().any(|token| is_name(&token.text) && token.text.contains(*c));
    let letter = ('a'..='z').find(is_unused);
    letter.map_or_else(|| fault(span.clone(), "no letter is left to name this"), |letter| Ok(letter.into()))
}
