//! Files with a ring on each line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::Error;

/// Bytes in a file.
const FILE_SIZE: u64 = 256 << 20;

/// A line that starts with one of these is a comment, as in Singular, Macaulay2 and LaTeX. `#` starts one anywhere.
const COMMENTS: [&str; 3] = ["//", "--", "%"];

/// A line that is neither blank nor a comment.
pub(crate) struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
}

/// Reads a file, or standard input for `-`.
pub(crate) fn read(path: &Path) -> Result<Vec<Line>, Error> {
    let mut bytes = Vec::new();
    let mut fill = |source: &mut dyn Read| source.take(FILE_SIZE + 1).read_to_end(&mut bytes);
    let size = if path == "-" { fill(&mut io::stdin()) } else { File::open(path).and_then(|mut file| fill(&mut file)) };
    if size.map_err(|cause| Error::file(path, cause))? as u64 > FILE_SIZE {
        return Err(Error::Undecided(format!("the limit on a file of rings is {} MiB", FILE_SIZE >> 20)));
    }
    let lines = lines(&encoding_rs::UTF_8.decode(&bytes).0);
    if lines.is_empty() { Err(Error::file(path, "the file holds no ring")) } else { Ok(lines) }
}

fn lines(text: &str) -> Vec<Line> {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let rings = (1..).zip(lines).map(|(number, line)| (number, content(line)));
    rings.filter(|(_, text)| !text.is_empty()).map(|(number, text)| Line { number, text: text.into() }).collect()
}

/// The line without its comment, and without the quotes that a spreadsheet or a shell puts round a ring.
fn content(line: &str) -> &str {
    let line = line.trim_start_matches('\u{feff}').trim();
    let line = unquoted(unquoted(line).split('#').next().unwrap_or_default().trim());
    if COMMENTS.iter().any(|mark| line.starts_with(mark)) { "" } else { line }
}

fn unquoted(text: &str) -> &str {
    let inside = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote).filter(|inside| !inside.contains(quote));
    inside('"').or_else(|| inside('\'')).unwrap_or(text).trim()
}
