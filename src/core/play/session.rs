//! The dialogue of a game: whose turn it is, what is typed and what is shown.

use std::fmt;

use super::{Game, Verdict};
use crate::Error;

const COMMANDS: &str = "Commands: hint, undo, show, help, quit.";

/// A moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[value(rename_all = "UPPER")]
pub enum Side {
    A,
    B,
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

pub struct Session<'a> {
    game: &'a mut dyn Game,
    human: Side,
    print: &'a mut dyn FnMut(String) -> Result<(), Error>,
    moves: usize,
}

impl<'a> Session<'a> {
    /// Unless the player has chosen a side, the machine takes the one that wins.
    pub fn new(
        game: &'a mut dyn Game,
        side: Option<Side>,
        print: &'a mut dyn FnMut(String) -> Result<(), Error>,
    ) -> Self {
        // The roots that this adds to the field are part of the rules.
        let human = side.unwrap_or_else(|| if game.advice().verdict == Verdict::Wins { Side::B } else { Side::A });
        Self { game, human, print, moves: 0 }
    }

    /// Plays until the game is over or `ask`, which shows a prompt and reads a line, has no more lines.
    pub fn run(&mut self, ask: &mut dyn FnMut(&str) -> Result<Option<String>, Error>) -> Result<(), Error> {
        let sides = match self.human {
            Side::A => "You are A and move first; the machine is B. (--side B swaps that.)",
            Side::B => "The machine is A and moves first; you are B. (--side A swaps that.)",
        };
        self.say(format!("{sides}\n{}\n{COMMANDS}", self.game.rules()))?;
        self.show()?;
        while !self.game.is_over() {
            if self.turn() != self.human {
                self.machine_move()?;
                continue;
            }
            let line = ask(&format!("{}> ", self.human))?.unwrap_or_else(|| "quit".into());
            let line = line.trim_start_matches('\u{feff}').split('#').next().unwrap_or_default().trim();
            match line.to_lowercase().as_str() {
                "" => {}
                "quit" | "exit" | "resign" => return self.say("The game is left unfinished."),
                "help" | "?" => self.say(format!("{}\n{COMMANDS}", self.game.rules()))?,
                "show" => self.show()?,
                "hint" => self.hint()?,
                "undo" => self.undo()?,
                _ => self.human_move(line)?,
            }
        }
        let loser = if self.turn() == self.human { "The machine" } else { "You" };
        self.say(format!("{loser} made the last move and lost: {} wins.", self.turn()))
    }

    fn say(&mut self, text: impl Into<String>) -> Result<(), Error> {
        (self.print)(text.into())
    }

    fn turn(&self) -> Side {
        if self.moves.is_multiple_of(2) { Side::A } else { Side::B }
    }

    fn show(&mut self) -> Result<(), Error> {
        self.game.position().lines().try_for_each(|line| self.say(format!("  {line}")))
    }

    fn announce(&mut self, played: &str) -> Result<(), Error> {
        self.say(format!("{} plays {played}", self.turn()))?;
        self.moves += 1;
        self.show()
    }

    fn machine_move(&mut self) -> Result<(), Error> {
        let advice = self.game.advice();
        advice.notes.iter().try_for_each(|note| self.say(note))?;
        if let Verdict::Unknown(reason) = &advice.verdict {
            self.say(format!("The machine knows no winning move, so it guesses: {reason}."))?;
        }
        let played = self.game.play_advice(&advice).map_err(Error::Undecided)?;
        self.announce(&played)
    }

    fn human_move(&mut self, line: &str) -> Result<(), Error> {
        match line.split_once(char::is_whitespace) {
            Some((word, polynomial)) if word.eq_ignore_ascii_case("root") => {
                let (Ok(outcome) | Err(outcome)) = self.game.adjoin(polynomial);
                self.say(outcome)
            }
            _ => match self.game.play(line) {
                Ok(played) => self.announce(&played),
                Err(reason) => self.say(format!("Not a legal move: {reason}")),
            },
        }
    }

    fn hint(&mut self) -> Result<(), Error> {
        let advice = self.game.advice();
        advice.notes.iter().try_for_each(|note| self.say(note))?;
        match advice.verdict {
            Verdict::Wins => self.say(format!("Hint: {} wins.", advice.r#move)),
            Verdict::Loses => self.say("Hint: every move loses against best play."),
            Verdict::Unknown(reason) => self.say(format!("Hint: no winning move is known: {reason}.")),
        }
    }

    /// Takes back the machine's reply and the player's move.
    fn undo(&mut self) -> Result<(), Error> {
        if self.moves < 2 {
            return self.say("You have no move to take back.");
        }
        self.game.undo();
        self.game.undo();
        self.moves -= 2;
        self.show()
    }
}
