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
    if lines.is_empty() { Err(Error::file(path, "the file holds no ring or board")) } else { Ok(lines) }
}

fn lines(text: &str) -> Vec<Line> {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let rings = (1..).zip(lines).map(|(number, line)| (number, content(line)));
    rings.filter(|(_, text)| !text.is_empty()).map(|(number, text)| Line { number, text }).collect()
}

/// The line without its comment, its empty cells, and the quotes that a spreadsheet or a shell puts round a ring.
fn content(line: &str) -> String {
    let line = unquoted(line.trim_start_matches('\u{feff}'));
    // In Macaulay2, `L#0` is an entry of a list.
    let is_comment =
        |&at: &usize| !line[..at].ends_with(char::is_alphanumeric) || !line[at + 1..].starts_with(char::is_numeric);
    let line = unquoted(&line[..line.match_indices('#').map(|mark| mark.0).find(is_comment).unwrap_or(line.len())]);
    if COMMENTS.iter().any(|mark| line.starts_with(mark)) { String::new() } else { line }
}

fn unquoted(text: &str) -> String {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let inside = |quote: &str| {
        let cells: Vec<_> = text.strip_prefix(quote)?.strip_suffix(quote)?.split(&quote.repeat(2)).collect();
        cells.iter().all(|cell| !cell.contains(quote)).then(|| cells.join(quote).trim().into())
    };
    inside("\"").or_else(|| inside("'")).unwrap_or_else(|| text.into())
}
