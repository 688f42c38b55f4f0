//! Words, numbers and signs, and a cursor over them.

use dashu_int::IBig;

use super::dialect::{self, Dialect};
use super::{limits, names, typeset};
use crate::input::error::{Parsed, Span, fault, start, within};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    Sign,
    End,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub text: String,
    pub span: Span,
    pub after_space: bool,
    pub starts_line: bool,
}

pub struct Tokens {
    /// The last is the end.
    tokens: Vec<Token>,
    at: usize,
    pub dialect: Dialect,
    /// The letter that stands for √d, and d.
    pub root: Option<(String, IBig)>,
    /// Whether any exponent is marked as one. In text copied from a PDF none is.
    pub marks_exponents: bool,
    /// Whether a finite field that is not prime has been read.
    pub has_extension: bool,
    /// The name that the text has given to that field's generator.
    pub generator: Option<String>,
}

impl Tokens {
    pub fn new(text: &str) -> Parsed<Self> {
        within(text.len(), limits::TEXT, "bytes of text", 0..0)?;
        let (dialect, code) = dialect::recognise(text)?;
        let mut tokens = Self::cut(&code, dialect)?;
        if dialect == Dialect::Plain {
            tokens.name_roots()?;
        }
        Ok(tokens)
    }

    /// The tokens of a polynomial or a list of names, which has no comments.
    pub fn plain(text: &str) -> Parsed<Self> {
        within(text.len(), limits::TEXT, "bytes of text", 0..0)?;
        Self::cut(text, Dialect::Plain)
    }

    fn cut(code: &str, dialect: Dialect) -> Parsed<Self> {
        let plain = typeset::respell(code, dialect == Dialect::Plain)?;
        let char_at = |i: usize| plain.get(i).map_or(' ', |plain| plain.0);
        let run = |from: usize, test: &dyn Fn(char) -> bool| (from..).find(|&i| !test(char_at(i))).unwrap_or(from);
        let is_letter = |c: char| c.is_alphabetic() && c != typeset::MAXIMAL;
        let (mut tokens, mut from, mut after_space, mut starts_line) = (Vec::<Token>::new(), 0, false, false);
        // Inside Sage's 'x,y' an apostrophe ends the string. Elsewhere it is the prime of x'.
        let mut quoted = false;
        while let Some(&(c, _)) = plain.get(from) {
            quoted ^= c == '\'';
            let (kind, to) = if c.is_whitespace() {
                (from, after_space, starts_line) = (from + 1, true, starts_line || c == '\n');
                continue;
            } else if is_letter(c) {
                (Kind::Word, run(from, &|c| is_letter(c) || c.is_ascii_digit() || c == '_' || c == '\'' && !quoted))
            } else if c.is_ascii_digit() {
                let whole = run(from, &|c| c.is_ascii_digit());
                let decimal = char_at(whole) == '.' && char_at(whole + 1).is_ascii_digit();
                (Kind::Number, if decimal { run(whole + 1, &|c| c.is_ascii_digit()) } else { whole })
            } else if c == '.' {
                (Kind::Sign, run(from, &|c| c == '.'))
            } else {
                (Kind::Sign, from + if matches!((c, char_at(from + 1)), ('*', '*') | (':', '=')) { 2 } else { 1 })
            };
            let span = plain[from].1.start..plain[to - 1].1.end;
            let text = match plain[from..to].iter().map(|plain| plain.0).collect::<String>() {
                dots if dots.starts_with("..") => "..".into(),
                assignment if assignment == ":=" => "=".into(),
                text => text,
            };
            match kind {
                Kind::Word => within(to - from, limits::WORD, "characters in a word", span.clone())?,
                _ => within(to - from, limits::DIGITS, "digits", span.clone())?,
            }
            tokens.push(Token { kind, text, span, after_space, starts_line });
            (from, after_space, starts_line) = (to, false, false);
        }
        let end = tokens.last().map_or(0, |last| last.span.end);
        let marks_exponents = tokens.iter().any(|token| token.text == "^" || token.text == "**");
        tokens.push(Token { kind: Kind::End, text: String::new(), span: end..end, after_space, starts_line });
        Ok(Self { tokens, at: 0, dialect, root: None, marks_exponents, has_extension: false, generator: None })
    }

    /// Puts one unused letter in the place of each `sqrt(-5)`, `\sqrt{-5}` or `√-5`.
    fn name_roots(&mut self) -> Parsed<()> {
        let mut named = Vec::new();
        while !self.at_end() {
            let mut token = self.next();
            if token.text == "√" || token.text == "sqrt" {
                let open = (self.sees("(") || self.sees("{")).then(|| self.next());
                let d: IBig = if self.eat("-") { -1 } else { 1 } * self.integer("an integer under the root")?;
                open.map_or(Ok(()), |open| self.close(&open))?;
                token.span = self.since(&token.span);
                if self.root.is_none() {
                    self.root = Some((names::unused_letter(self, &token.span)?, d.clone()));
                }
                let Some((letter, _)) = self.root.as_ref().filter(|root| root.1 == d) else {
                    return fault(token.span, "only one root is read: give variables and their equations");
                };
                (token.kind, token.text) = (Kind::Word, letter.clone());
            }
            named.push(token);
        }
        named.push(self.next());
        (self.tokens, self.at) = (named, 0);
        Ok(())
    }

    pub fn all(&self) -> &[Token] {
        &self.tokens
    }

    /// A token that has been taken: 1 is the last.
    pub fn behind(&self, steps: usize) -> &Token {
        &self.tokens[self.at.saturating_sub(steps)]
    }

    /// Takes `name =`, if that comes next.
    pub fn assigned_name(&mut self) -> Option<String> {
        let name = (self.peek().kind == Kind::Word && self.ahead(1).text == "=").then(|| self.next().text)?;
        self.next();
        Some(name)
    }

    /// Takes one digit of a number, as LaTeX does in `\frac12`.
    pub fn digit(&mut self) -> Option<IBig> {
        let token = &mut self.tokens[self.at];
        let digit = token.text.get(..1)?.parse().ok().filter(|_| !token.text.contains('.'))?;
        token.text.remove(0);
        self.at += usize::from(token.text.is_empty());
        Some(digit)
    }

    pub fn ahead(&self, steps: usize) -> &Token {
        &self.tokens[(self.at + steps).min(self.tokens.len() - 1)]
    }

    pub fn peek(&self) -> &Token {
        self.ahead(0)
    }

    pub fn next(&mut self) -> Token {
        let token = self.peek().clone();
        self.at += usize::from(token.kind != Kind::End);
        token
    }

    pub fn span(&self) -> Span {
        self.peek().span.clone()
    }

    /// From the start of `first` to the end of the last token taken.
    pub fn since(&self, first: &Span) -> Span {
        first.start..self.tokens[self.at.saturating_sub(1)].span.end.max(first.end)
    }

    pub fn at_end(&self) -> bool {
        self.peek().kind == Kind::End
    }

    /// Whether the tokens of `phrase`, which spaces separate, come next. Case is ignored.
    pub fn sees(&self, phrase: &str) -> bool {
        phrase.split(' ').enumerate().all(|(i, text)| self.ahead(i).text.eq_ignore_ascii_case(text))
    }

    pub fn eat(&mut self, phrase: &str) -> bool {
        let seen = self.sees(phrase);
        self.at += if seen { phrase.split(' ').count() } else { 0 };
        seen
    }

    pub fn eat_any(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.eat(phrase))
    }

    pub fn expect(&mut self, phrase: &str) -> Parsed<()> {
        if self.eat(phrase) { Ok(()) } else { self.expected(&format!("`{phrase}`")) }
    }

    pub fn expected<T>(&self, what: &str) -> Parsed<T> {
        let found = self.peek();
        match found.kind {
            Kind::End => fault(self.span(), format!("expected {what}, but the text ends")),
            _ => fault(self.span(), format!("expected {what}, but found `{}`", start(&found.text))),
        }
    }

    /// Takes the bracket that closes `open`.
    pub fn close(&mut self, open: &Token) -> Parsed<()> {
        let closer = closer(&open.text).unwrap_or(")");
        if self.eat(closer) {
            Ok(())
        } else if self.at_end() {
            fault(open.span.clone(), format!("this bracket is left open: `{closer}` is missing"))
        } else {
            self.expected(&format!("the closing bracket `{closer}`"))
        }
    }

    pub fn word(&mut self, what: &str) -> Parsed<Token> {
        if self.peek().kind == Kind::Word { Ok(self.next()) } else { self.expected(what) }
    }

    pub fn integer(&mut self, what: &str) -> Parsed<IBig> {
        match self.peek().text.parse() {
            Ok(n) if self.peek().kind == Kind::Number => {
                self.next();
                Ok(n)
            }
            _ => self.expected(what),
        }
    }

    /// The exponent of `^2`, `^{2}`, `^(2)` or `**2`, if one comes next.
    pub fn exponent(&mut self) -> Parsed<Option<usize>> {
        if !self.eat_any(&["^", "**"]) {
            return Ok(None);
        }
        let open = (self.sees("{") || self.sees("(")).then(|| self.next());
        let exponent = self.bare_exponent()?;
        open.map_or(Ok(()), |open| self.close(&open))?;
        Ok(Some(exponent))
    }

    pub fn bare_exponent(&mut self) -> Parsed<usize> {
        let span = self.span();
        let exponent = usize::try_from(self.integer("an exponent that is a whole number, 0 or more")?);
        let exponent = exponent.unwrap_or(usize::MAX);
        within(exponent, limits::DEGREE, "the degree", span)?;
        Ok(exponent)
    }
}

pub fn closer(open: &str) -> Option<&'static str> {
    [("(", ")"), ("[", "]"), ("{", "}"), ("<", ">")].iter().find(|pair| pair.0 == open).map(|pair| pair.1)
}
