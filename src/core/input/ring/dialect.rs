//! Which language a text is in, and the comments and prompts of that language.

use crate::input::error::{Parsed, fault};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// Mathematics as it is written for people.
    Plain,
    Singular,
    Macaulay2,
    Sage,
}

/// The marks that open and close a comment.
type Comment = (&'static str, &'static str);

const COMMENTS: [Comment; 5] = [("//", "\n"), ("/*", "*/"), ("--", "\n"), ("-*", "*-"), ("#", "\n")];
const SAGE: [&str; 7] = ["sage:", ".<", ".quo", ".ideal", "['", "[\"", "modulus="];
/// These mark Sage where they are called. Elsewhere they may be part of a variable's name.
const SAGE_CALLS: [&str; 2] = ["PolynomialRing", "SeriesRing"];
/// How Sage's output begins, if it is a ring or an ideal.
const SAGE_OUTPUT: [&str; 5] = ["Ideal (", "Quotient of ", "Multivariate ", "Univariate ", "Defining "];

/// The language of a text, and the text with its comments and prompts blanked byte for byte.
pub fn recognise(text: &str) -> Parsed<(Dialect, String)> {
    let text = text.replace('\u{feff}', "   ");
    let code = without_comments(&text, &COMMENTS).unwrap_or_else(|_| text.clone());
    let mut statements = code.split([';', '\n']).map(|line| line.trim_start_matches(['>', ' ', '\t']));
    let words: Vec<_> =
        code.split(|c: char| !c.is_alphanumeric() && c != '\\').filter(|word| !word.is_empty()).collect();
    let has_ideal = words.windows(2).any(|pair| pair[0] != "the" && ["ideal", "monomialIdeal"].contains(&pair[1]));
    let is_called = |name: &&str| code.split(name).skip(1).any(|after| after.trim_start().starts_with('('));
    let dialect = if code.trim_start().starts_with('"') {
        Dialect::Plain
    } else if statements.any(|line| line.split_whitespace().next() == Some("ring") && line.contains('=')) {
        Dialect::Singular
    } else if code.lines().any(|line| label(line, 'i') > 0) {
        Dialect::Macaulay2
    } else if code.contains(":=") && code.contains("PolynomialRing") {
        return fault(0..0, "Magma and GAP are not read: write the ring as in QQ[x,y]/(x^2, y^2)");
    } else if SAGE.iter().any(|mark| code.contains(mark)) || SAGE_CALLS.iter().any(is_called) {
        Dialect::Sage
    } else if has_ideal || code.contains("=>") || is_script(&code) {
        Dialect::Macaulay2
    } else {
        Dialect::Plain
    };
    let comments = match dialect {
        Dialect::Plain => &COMMENTS[2..],
        Dialect::Singular => &COMMENTS[..2],
        Dialect::Macaulay2 => &COMMENTS[2..4],
        Dialect::Sage => &COMMENTS[4..],
    };
    let code = without_comments(&without_prompts(&text, dialect), comments)?;
    let separators: &[char] = match dialect {
        Dialect::Plain if code.contains("Ring in") => &['\t'],
        Dialect::Plain => &['\t', ',', ';', '|'],
        _ if code.trim().contains('\n') => &[],
        _ => &['\t'],
    };
    match outermost(&code, separators) {
        Some(at) => fault(at..at + 1, COLUMNS),
        None => Ok((dialect, code)),
    }
}

pub const COLUMNS: &str = "there is more than one column here: give one ring, with its generators in brackets";

/// Whether a name is given to something, and another statement follows.
fn is_script(code: &str) -> bool {
    let assigns = |line: &str| line.split_once('=').is_some_and(|cut| cut.0.trim().chars().all(char::is_alphanumeric));
    code.split([';', '\n']).any(assigns) && outermost(code, &[';', '\n']).is_some()
}

/// The first of these separators that is outside brackets and quotes, with something before and after it.
fn outermost(code: &str, separators: &[char]) -> Option<usize> {
    let end = code.trim_end_matches(|c: char| c.is_whitespace() || ",;.$\\])".contains(c)).len();
    let (mut depth, mut quoted, mut last) = (0, false, '\n');
    let begin = code.len() - code.trim_start().len();
    code[..end].char_indices().skip_while(|&(at, _)| at < begin).find_map(|(at, c)| {
        // LaTeX's `\,` and the comma of `R25,*` separate nothing.
        let escaped = last == '\\' || c == ',' && code[at + 1..].trim_start().starts_with(['*', '∗', '⋆']);
        let indents = c == '\t' && last == '\n';
        depth += i32::from("([{<⟨‹〈⟦（".contains(c) || code[at..].starts_with("\\langle"));
        depth -= i32::from(")]}>⟩›〉⟧）".contains(c) && last != '=' || code[at..].starts_with("\\rangle"));
        quoted ^= c == '"';
        last = if indents { last } else { c };
        (depth == 0 && !quoted && !escaped && !indents && separators.contains(&c)).then_some(at)
    })
}

/// The length of Macaulay2's `i1 :`, `o1 =` or `o1 :`, if the line begins with it; else 0.
fn label(line: &str, letter: char) -> usize {
    let index = line.trim_start().strip_prefix(letter).filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let rest = index.unwrap_or("").trim_start_matches(|c: char| c.is_ascii_digit());
    let is_label = rest.starts_with(" :") && !rest.starts_with(" :=") || letter == 'o' && rest.starts_with(" =");
    if is_label { line.len() - rest.len() + 2 } else { 0 }
}

/// Blanks the prompts of a session, and those lines of its output that can be nothing else.
fn without_prompts(text: &str, dialect: Dialect) -> String {
    let lines: Vec<_> = text.split('\n').collect();
    let prompt = |line: &str| {
        let mark = |marks: &[&str]| marks.iter().find_map(|mark| line.trim_start().strip_prefix(mark));
        match dialect {
            Dialect::Plain => 0,
            Dialect::Singular => line.len() - mark(&["> ", ". "]).unwrap_or(line).len(),
            Dialect::Sage => line.len() - mark(&["sage:", "....:"]).unwrap_or(line).len(),
            Dialect::Macaulay2 => label(line, 'i'),
        }
    };
    let is_session = lines.iter().any(|line| prompt(line) > 0);
    let blank = |(i, line): (usize, &&str)| {
        let is_output = match dialect {
            Dialect::Sage => SAGE_OUTPUT.iter().any(|words| line.trim_start().starts_with(words)),
            // Exponents stand on a line of their own, above the value.
            Dialect::Macaulay2 if line.chars().all(|c| c.is_ascii_digit() || c.is_whitespace()) => {
                lines.get(i + 1).is_some_and(|next| label(next, 'o') > 0)
            }
            Dialect::Macaulay2 => label(line, 'o') > 0,
            Dialect::Plain | Dialect::Singular => false,
        };
        let length = if is_session && is_output { line.len() } else { prompt(line) };
        " ".repeat(length) + &line[length..]
    };
    lines.iter().enumerate().map(blank).collect::<Vec<_>>().join("\n")
}

fn without_comments(text: &str, comments: &[Comment]) -> Parsed<String> {
    let (mut code, mut quoted) = (String::new(), false);
    while let Some(c) = text[code.len()..].chars().next() {
        let rest = &text[code.len()..];
        quoted ^= c == '"';
        let Some((open, close)) = comments.iter().find(|comment| !quoted && rest.starts_with(comment.0)) else {
            code.push(c);
            continue;
        };
        let length = match rest[open.len()..].find(close) {
            Some(inside) => open.len() + inside + close.trim().len(),
            None if *close == "\n" => rest.len(),
            None => {
                return fault(code.len()..code.len() + 2, format!("this comment is left open: `{close}` is missing"));
            }
        };
        code += &" ".repeat(length);
    }
    Ok(code)
}
