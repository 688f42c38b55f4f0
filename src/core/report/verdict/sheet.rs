//! A verdict in full, part by part. The text, the notebook and the page each lay it out in their own way.

use std::fmt;

use serde::Serialize;

use crate::report::explain::text::Text;

/// What is laid out in columns.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Figure {
    /// The head, and then a rank, a Hilbert function and what is said of that class. A row whose first two cells are
    /// empty remarks on the one above.
    Table { rows: Vec<[Text; 3]> },
    /// With the winning moves marked, and perhaps a second time, after a heading, with the values that the moves leave.
    Board { drawing: String, values: Option<[String; 2]> },
}

impl Figure {
    pub fn lines(&self) -> Vec<String> {
        let row = |cells: &[Text; 3]| {
            let [rank, hilbert, text] = cells.each_ref().map(Text::plain);
            format!("{rank:<6}{hilbert:<19} {}{text}", if rank.is_empty() { "  " } else { "" })
        };
        match self {
            Self::Table { rows } => rows.iter().map(row).collect(),
            Self::Board { drawing, values } => {
                let values = values.as_ref().map(|[heading, values]| format!("\n{heading}\n{values}"));
                (drawing.clone() + &values.unwrap_or_default()).lines().map(String::from).collect()
            }
        }
    }
}

/// In the order in which it is read.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sheet {
    /// What it is about, and what holds.
    pub claim: Text,
    pub details: Vec<Text>,
    pub figure: Option<Figure>,
    /// What is left open, and what the names stand for.
    pub notes: Vec<Text>,
    /// The fields, and the facts that it rests on.
    pub grounds: Vec<Text>,
    /// The start of the last line, which ends with the hash.
    pub seal: String,
}

impl Sheet {
    /// Those between the first and the last.
    pub fn lines(&self) -> Vec<String> {
        let upper = self.details.iter().map(Text::plain).chain(self.figure.iter().flat_map(Figure::lines));
        upper.chain(self.notes.iter().chain(&self.grounds).map(Text::plain)).collect()
    }
}

/// Without the seal.
impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.claim.plain())?;
        self.lines().iter().try_for_each(|line| writeln!(f, "  {line}"))
    }
}
