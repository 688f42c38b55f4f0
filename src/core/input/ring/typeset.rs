//! LaTeX and Unicode, respelled in plain characters that remember where they came from.

use unicode_normalization::UnicodeNormalization;

use crate::input::error::{Parsed, Span, fault, start};

/// Stands before a letter that had a bar over it.
pub const BAR: char = '¯';
/// The ideal of all variables.
pub const MAXIMAL: char = '𝔪';

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";
const GREEK: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho \
                     varsigma sigma tau upsilon phi chi psi omega";

/// Outside `latex`, ASCII stays as it is.
pub fn respell(text: &str, latex: bool) -> Parsed<Vec<(char, Span)>> {
    let mut speller = Speller { text, at: 0, plain: Vec::new(), closers: Vec::new() };
    while let Some(c) = speller.rest().chars().next() {
        if latex || !c.is_ascii() {
            speller.step(c)?;
        } else {
            speller.plain.push((c, speller.at..speller.at + 1));
            speller.at += 1;
        }
    }
    Ok(speller.plain)
}

struct Speller<'a> {
    text: &'a str,
    at: usize,
    plain: Vec<(char, Span)>,
    /// What the closing brace of each open one is to become.
    closers: Vec<&'static str>,
}

impl<'a> Speller<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !test(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    fn eat(&mut self, prefix: &str) -> bool {
        let found = self.rest().starts_with(prefix);
        self.at += if found { prefix.len() } else { 0 };
        found
    }

    fn step(&mut self, c: char) -> Parsed<()> {
        let from = self.at;
        let digits = |run: &str| run.nfkc().collect::<String>().replace('−', "-");
        let spelling = if SUPERSCRIPTS.contains(c) {
            format!("^{} ", digits(self.take_while(|c| SUPERSCRIPTS.contains(c))))
        } else if SUBSCRIPTS.contains(c) {
            format!("_{} ", digits(self.take_while(|c| SUBSCRIPTS.contains(c))))
        } else if let Some(index) = self.braced_index() {
            index
        } else {
            self.at += c.len_utf8();
            self.character(c, from)?
        };
        self.plain.extend(spelling.chars().map(|c| (c, from..self.at)));
        Ok(())
    }

    /// `_{12}` and `_{1,2}` become part of a name.
    fn braced_index(&mut self) -> Option<String> {
        let rest = self.rest().strip_prefix("_{")?;
        let (index, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric() && !", ".contains(c))?);
        after.starts_with('}').then(|| {
            self.at += index.len() + 3;
            format!("_{} ", index.replace(' ', "").replace(',', "_"))
        })
    }

    fn character(&mut self, c: char, from: usize) -> Parsed<String> {
        let spelling = match c {
            '\\' => return self.command(from),
            '{' => {
                self.closers.push("}");
                "{"
            }
            '}' => self.closers.pop().unwrap_or("}"),
            '\u{304}' | '\u{305}' | '¯' | '‾' => {
                let letter = self.plain.iter().rposition(|(c, _)| !c.is_alphabetic()).map_or(0, |last| last + 1);
                let span = self.plain.get(letter).map_or(from..self.at, |letter| letter.1.clone());
                self.plain.insert(letter, (BAR, span));
                ""
            }
            '*' if self.eat("*") => "**",
            '$' | '`' | '~' | '\u{feff}' | '\u{200b}' | '\u{2061}'..='\u{2062}' => " ",
            '−' | '–' | '‐' | '‑' => "-",
            '·' | '⋅' | '∙' | '∗' | '⋆' => "*",
            '⨯' | '✕' | '⊕' => "×",
            '⟨' | '\u{2329}' | '\u{3008}' | '‹' => "<",
            '⟩' | '\u{232a}' | '\u{3009}' | '›' => ">",
            '⟦' => "[[",
            '⟧' => "]]",
            '∕' | '⁄' => "/",
            'ˆ' => "^",
            '′' | '’' => "'",
            '…' | '⋯' => "...",
            MAXIMAL => "𝔪",
            _ => {
                let plain: Vec<char> = c.nfkc().collect();
                return Ok(if let [plain] = plain[..] { plain.into() } else { c.into() });
            }
        };
        Ok(spelling.into())
    }

    fn command(&mut self, from: usize) -> Parsed<String> {
        let name = self.take_while(|c| c.is_ascii_alphabetic());
        let spelling = match name {
            "" if self.eat("{") => "{",
            "" if self.eat("}") => "}",
            "" if self.eat("!") => "",
            "" if [",", ";", ":", " ", "(", ")", "[", "]"].iter().any(|space| self.eat(space)) => " ",
            "left" | "right" | "middle" => {
                self.eat(".");
                " "
            }
            "big" | "Big" | "bigl" | "bigr" | "Bigl" | "Bigr" | "bigg" | "biggl" | "biggr" | "quad" | "qquad"
            | "displaystyle" => " ",
            "mathfrak" if self.eat("{m}") || self.eat(" m") => "𝔪",
            "mathbb" | "Bbb" | "mathbf" | "mathrm" | "mathit" | "mathsf" | "mathbbm" | "mathds" | "text" | "textrm"
            | "operatorname" => self.argument(""),
            "bar" | "overline" => self.argument("¯"),
            "frac" | "tfrac" | "dfrac" => "⅟",
            "sqrt" => "√",
            "Bbbk" => "k",
            "K" | "F" | "Z" | "Q" | "R" | "C" | "ZZ" | "QQ" | "RR" | "CC" | "FF" | "KK" | "kk" | "GF" => name,
            "langle" => "<",
            "rangle" => ">",
            "llbracket" => "[[",
            "rrbracket" => "]]",
            "cdot" | "ast" | "star" => "*",
            "times" | "oplus" => "×",
            "dots" | "ldots" | "cdots" | "dotsc" => "...",
            _ => {
                let letter = name.strip_prefix("var").unwrap_or(name);
                let greek = GREEK.split(' ').zip('α'..).find(|(spelled, _)| *spelled == letter);
                return match greek {
                    Some((_, letter)) => Ok(letter.into()),
                    None => fault(from..self.at, format!("the LaTeX command \\{} is not understood", start(name))),
                };
            }
        };
        Ok(spelling.into())
    }

    /// Drops the braces round the argument of a font or an accent.
    fn argument(&mut self, mark: &'static str) -> &'static str {
        self.take_while(|c| c == ' ');
        if self.eat("{") {
            self.closers.push("");
        }
        mark
    }
}
