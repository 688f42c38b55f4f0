//! The text of a certificate file: the claim first, with a line for each of its fields, then a line for each
//! lemma and node. The hash does not depend on this layout.

use std::io::{self, Write};

use ideal_chomp_checker::Sealed;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// File, certificate, kind of claim or proof, and its fields.
const OUTLINE_DEPTH: usize = 4;

pub fn write_file(writer: &mut impl Write, sealed: &Sealed) -> io::Result<()> {
    sealed.serialize(&mut Serializer::with_formatter(&mut *writer, Outline::default()))?;
    writer.write_all(b"\n")
}

pub fn file_text(sealed: &Sealed) -> String {
    let mut bytes = Vec::new();
    write_file(&mut bytes, sealed).expect("a certificate can be written to memory");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

/// Breaks lines in the outline and in the lists directly under it, but not in lists of numbers.
#[derive(Default)]
struct Outline {
    /// For each open object or array, whether it has a line break.
    broken: Vec<bool>,
    /// An item of a list comes next, which gets a line unless it is a number.
    item: bool,
}

impl Outline {
    fn line<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        if let Some(broken) = self.broken.last_mut() {
            *broken = true;
        }
        write!(writer, "\n{:1$}", "", self.broken.len())
    }

    fn start<W: Write + ?Sized>(&mut self, writer: &mut W, text: &[u8]) -> io::Result<()> {
        if std::mem::take(&mut self.item) {
            self.line(writer)?;
        }
        writer.write_all(text)
    }

    fn open<W: Write + ?Sized>(&mut self, writer: &mut W, bracket: &[u8]) -> io::Result<()> {
        self.start(writer, bracket)?;
        self.broken.push(false);
        Ok(())
    }

    fn close<W: Write + ?Sized>(&mut self, writer: &mut W, bracket: &[u8]) -> io::Result<()> {
        if self.broken.pop() == Some(true) {
            self.line(writer)?;
        }
        writer.write_all(bracket)
    }
}

impl Formatter for Outline {
    fn begin_object<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        self.open(writer, b"{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, writer: &mut W, first: bool) -> io::Result<()> {
        writer.write_all(if first { b"" } else { b"," })?;
        if self.broken.len() <= OUTLINE_DEPTH { self.line(writer) } else { Ok(()) }
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        writer.write_all(if self.broken.len() <= OUTLINE_DEPTH { b": " } else { b":" })
    }

    fn end_object<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        self.close(writer, b"}")
    }

    fn begin_array<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        self.open(writer, b"[")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, writer: &mut W, first: bool) -> io::Result<()> {
        self.item = self.broken.len() <= OUTLINE_DEPTH + 1;
        writer.write_all(if first { b"" } else { b"," })
    }

    fn end_array_value<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.item = false;
        Ok(())
    }

    fn end_array<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        self.close(writer, b"]")
    }

    fn begin_string<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        self.start(writer, b"\"")
    }
}
