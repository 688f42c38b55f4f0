//! The formats that a document is written in. Each escapes all text, whoever wrote it.

mod dot;
mod graph;
mod html;
mod latex;
mod plain;

use unicode_width::UnicodeWidthStr;

use super::document::{Document, Proposition};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    /// An article for pdflatex
    #[value(alias = "tex")]
    Latex,
    /// One page that needs no other file
    Html,
    /// For Graphviz: the case tree, or a theorem's graph of reductions
    #[value(alias = "graphviz")]
    Dot,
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
}

impl Proposition {
    fn heading(&self) -> String {
        self.lemma.map_or("Proposition".into(), |number| format!("Lemma {number}"))
    }
}

/// Breaks at spaces into lines no wider than `width`, as far as the words allow.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}
