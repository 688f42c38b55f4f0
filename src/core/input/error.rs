//! What is wrong with a text, and where.

use std::fmt;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

/// Characters of a long line that are shown on each side of a fault.
const CONTEXT: usize = 60;

/// Why a text could not be read. It displays as the cause, the line, and a caret under the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    message: String,
    excerpt: String,
    limit: bool,
}

impl InputError {
    /// The cause, on one line.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Whether the text may be well formed, but is past a limit on size.
    pub fn is_limit(&self) -> bool {
        self.limit
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.message, self.excerpt)
    }
}

impl std::error::Error for InputError {}

/// Bytes of the text as typed.
pub(super) type Span = Range<usize>;

/// An error that is not yet joined to its text.
#[derive(Debug)]
pub(super) struct Fault {
    message: String,
    span: Span,
    limit: bool,
}

pub(super) type Parsed<T> = Result<T, Fault>;

pub(super) fn fault<T>(span: Span, message: impl Into<String>) -> Parsed<T> {
    Err(Fault { message: message.into(), span, limit: false })
}

/// Refuses a value past its limit.
pub(super) fn within(value: usize, limit: usize, what: &str, span: Span) -> Parsed<()> {
    if value > limit {
        return Err(Fault { message: format!("the limit on {what} is {limit}"), span, limit: true });
    }
    Ok(())
}

impl Fault {
    pub(super) fn is_limit(&self) -> bool {
        self.limit
    }

    /// Of two ways to read a text, the fault of the one that got further.
    pub(super) fn or_later(self, other: Self) -> Self {
        if other.span.start > self.span.start { other } else { self }
    }

    pub(super) fn in_text(self, text: &str) -> InputError {
        let (before, rest) = text.split_at(self.span.start);
        let before = before.rsplit('\n').next().unwrap_or("");
        let rest = rest.lines().next().unwrap_or("");
        let (place, after) = rest.split_at(self.span.len().min(rest.len()));
        let before: String = start(&before.chars().rev().collect::<String>()).chars().rev().collect();
        let carets = "^".repeat(start(place).width().max(1));
        let after = if place.chars().count() > CONTEXT { String::new() } else { start(after) };
        let excerpt = format!("\n  {before}{}{after}\n  {}{carets}", start(place), " ".repeat(before.width()));
        let excerpt = if text.trim().is_empty() { String::new() } else { excerpt };
        InputError { message: self.message, excerpt, limit: self.limit }
    }
}

/// The start of a text, with nothing in it that would steer a terminal.
pub(super) fn start(text: &str) -> String {
    let shown = text.chars().take(CONTEXT).map(|c| if c.is_control() { ' ' } else { c });
    shown.chain(text.chars().nth(CONTEXT).map(|_| '…')).collect()
}
