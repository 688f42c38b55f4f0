//! The dialogue of a game: whose turn it is, what is typed and what is shown.

use std::fmt;
use std::io::{self, Write};

use super::{Game, Verdict};

const COMMANDS: &str = "Commands: hint, undo, show, help, quit.";

/// A moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[value(rename_all = "UPPER")]
pub(crate) enum Side {
    A,
    B,
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

pub(crate) struct Session<'a> {
    game: &'a mut dyn Game,
    human: Side,
    out: &'a mut dyn Write,
    moves: usize,
}

impl<'a> Session<'a> {
    pub fn new(game: &'a mut dyn Game, human: Side, out: &'a mut dyn Write) -> Self {
        Self { game, human, out, moves: 0 }
    }

    /// Plays until the game is over or `ask`, which shows a prompt and reads a line, has no more lines.
    pub fn run(&mut self, ask: &mut dyn FnMut(&str) -> io::Result<Option<String>>) -> io::Result<()> {
        writeln!(self.out, "You are {}, and A moves first. {}\n{COMMANDS}", self.human, self.game.rules())?;
        self.show()?;
        while !self.game.is_over() {
            if self.turn() != self.human {
                self.machine_move()?;
                continue;
            }
            self.out.flush()?;
            let line = ask(&format!("{}> ", self.human))?.unwrap_or_else(|| "quit".into());
            let line = line.trim_start_matches('\u{feff}').split('#').next().unwrap_or_default().trim();
            match line.to_lowercase().as_str() {
                "" => {}
                "quit" | "exit" => return writeln!(self.out, "The game is left unfinished."),
                "help" | "?" => writeln!(self.out, "{}\n{COMMANDS}", self.game.rules())?,
                "show" => self.show()?,
                "hint" => self.hint()?,
                "undo" => self.undo()?,
                _ => self.human_move(line)?,
            }
        }
        let loser = if self.turn() == self.human { "The machine" } else { "You" };
        writeln!(self.out, "{loser} made the last move and lost: {} wins.", self.turn())
    }

    fn turn(&self) -> Side {
        if self.moves.is_multiple_of(2) { Side::A } else { Side::B }
    }

    fn show(&mut self) -> io::Result<()> {
        self.game.position().lines().try_for_each(|line| writeln!(self.out, "  {line}"))
    }

    fn announce(&mut self, played: &str) -> io::Result<()> {
        writeln!(self.out, "{} plays {played}", self.turn())?;
        self.moves += 1;
        self.show()
    }

    fn machine_move(&mut self) -> io::Result<()> {
        let advice = self.game.advice();
        advice.notes.iter().try_for_each(|note| writeln!(self.out, "{note}"))?;
        if let Verdict::Unknown(reason) = &advice.verdict {
            writeln!(self.out, "The machine has no certificate here ({reason}), so it guesses.")?;
        }
        let played = self.game.play(&advice.r#move).map_err(io::Error::other)?;
        self.announce(&played)
    }

    fn human_move(&mut self, line: &str) -> io::Result<()> {
        match line.split_once(char::is_whitespace) {
            Some((word, polynomial)) if word.eq_ignore_ascii_case("root") => {
                let (Ok(outcome) | Err(outcome)) = self.game.adjoin(polynomial);
                writeln!(self.out, "{outcome}")
            }
            _ => match self.game.play(line) {
                Ok(played) => self.announce(&played),
                Err(reason) => writeln!(self.out, "Not a legal move: {reason}"),
            },
        }
    }

    fn hint(&mut self) -> io::Result<()> {
        let advice = self.game.advice();
        advice.notes.iter().try_for_each(|note| writeln!(self.out, "{note}"))?;
        match advice.verdict {
            Verdict::Wins => writeln!(self.out, "Hint: {} wins.", advice.r#move),
            Verdict::Loses => writeln!(self.out, "Hint: every move loses against best play."),
            Verdict::Unknown(reason) => writeln!(self.out, "Hint: this position is undecided ({reason})."),
        }
    }

    /// Takes back the machine's reply and the player's move.
    fn undo(&mut self) -> io::Result<()> {
        if self.moves < 2 {
            return writeln!(self.out, "You have no move to take back.");
        }
        self.game.undo();
        self.game.undo();
        self.moves -= 2;
        self.show()
    }
}
