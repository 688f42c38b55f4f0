//! The formats that a document is written in. Each escapes all text, whoever wrote it.

mod card;
mod dot;
mod graph;
mod html;
mod latex;
mod plain;

use unicode_width::UnicodeWidthStr;

use super::document::{Document, Proposition};

pub use self::card::Card;

/// A format for an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Plain text
    Text,
    /// An article for pdflatex
    Latex,
    /// One page that needs no other file
    Html,
    /// For Graphviz: the case tree, or a theorem's graph of reductions
    Dot,
}

impl std::str::FromStr for Format {
    type Err = crate::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_lowercase().as_str() {
            "text" => Ok(Self::Text),
            "latex" | "tex" => Ok(Self::Latex),
            "html" => Ok(Self::Html),
            "dot" | "graphviz" => Ok(Self::Dot),
            _ => Err(crate::Error::Input(format!("the formats are text, latex, html and dot, not {name:?}"))),
        }
    }
}

impl Document {
    pub fn write(&self, format: Format) -> String {
        match format {
            Format::Text => plain::document(self),
            Format::Latex => latex::document(self),
            Format::Html => html::document(self),
            Format::Dot => dot::document(self),
        }
    }

    /// HTML for a page that has its own title.
    pub fn fragment(&self) -> String {
        html::blocks(&self.blocks)
    }
}

impl Proposition {
    fn heading(&self) -> String {
        self.lemma.map_or("Proposition".into(), |number| format!("Lemma {number}"))
    }
}

/// Breaks at spaces into lines no wider than `width`, as far as the words allow. A relation keeps its neighbours.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let is_relation = |word: &str| ["=", "≠", "≤", "↦"].contains(&word);
    let words: Vec<&str> = text.split(' ').collect();
    let mut lines: Vec<String> = Vec::new();
    for group in words.chunk_by(|left, right| is_relation(left) || is_relation(right) || left.ends_with("Lemma")) {
        let group = group.join(" ");
        match lines.last_mut() {
            Some(line) if line.width() + 1 + group.width() <= width => line.extend([" ", &group]),
            _ => lines.push(group),
        }
    }
    lines
}
