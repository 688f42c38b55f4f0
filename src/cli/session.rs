//! The dialogue of a game: whose turn it is, what is typed and what is shown.

use ideal_chomp_core::api::{Game, Outlook, Player};

use super::output::print;
use crate::Error;

const COMMANDS: &str = "Commands: hint, undo, show, help, quit.";

pub(super) struct Session {
    game: Game,
    human: Player,
}

impl Session {
    /// Unless the player has chosen a side, the machine takes the one that wins.
    pub fn new(mut game: Game, side: Option<Player>) -> Self {
        // The roots that this adds to the field are part of the rules.
        let human = side.unwrap_or_else(|| match game.advice().map(|advice| advice.outlook) {
            Some(Outlook::Wins | Outlook::WinsSomehow(_)) => Player::B,
            _ => Player::A,
        });
        Self { game, human }
    }

    /// Plays until the game is over or `ask`, which shows a prompt and reads a line, has no more lines.
    pub fn run(&mut self, ask: &mut dyn FnMut(&str) -> Result<Option<String>, Error>) -> Result<(), Error> {
        let sides = match self.human {
            Player::A => "You are A and move first; the machine is B. (--side B swaps that.)",
            Player::B => "The machine is A and moves first; you are B. (--side A swaps that.)",
        };
        print(format!("{sides}\n{}\n{COMMANDS}", self.game.rules()))?;
        self.show()?;
        while self.game.winner().is_none() {
            if self.game.turn() != self.human {
                self.machine_move()?;
                continue;
            }
            let line = ask(&format!("{}> ", self.human))?.unwrap_or_else(|| "quit".into());
            let line = line.trim_start_matches('\u{feff}').split('#').next().unwrap_or_default().trim();
            match line.to_lowercase().as_str() {
                "" => {}
                "quit" | "exit" | "resign" => return print("The game is left unfinished."),
                "help" | "?" => print(format!("{}\n{COMMANDS}", self.game.rules()))?,
                "show" => self.show()?,
                "hint" => self.hint()?,
                "undo" => self.undo()?,
                _ => self.human_move(line)?,
            }
        }
        let last = if self.game.turn() == self.human { "The machine" } else { "You" };
        let winner = self.game.winner().unwrap_or(self.game.turn());
        let fate = if winner == self.game.turn() { "lost" } else { "won" };
        print(format!("{last} made the last move and {fate}: {winner} wins."))
    }

    fn show(&self) -> Result<(), Error> {
        self.game.position().lines().try_for_each(|line| print(format_args!("  {line}")))
    }

    fn announce(&self, played: &str) -> Result<(), Error> {
        print(format_args!("{} plays {played}", self.game.turn().other()))?;
        self.show()
    }

    fn machine_move(&mut self) -> Result<(), Error> {
        let Some(advice) = self.game.advice() else { return Ok(()) };
        advice.remarks().into_iter().try_for_each(print)?;
        self.game.play(&advice.r#move).map_err(|refusal| Error::Undecided(refusal.to_string()))?;
        self.announce(&advice.name)
    }

    fn human_move(&mut self, line: &str) -> Result<(), Error> {
        match line.split_once(char::is_whitespace) {
            Some((word, polynomial)) if word.eq_ignore_ascii_case("root") => {
                print(self.game.adjoin(polynomial).unwrap_or_else(|refusal| refusal.to_string()))
            }
            _ => match self.game.enter(line).map(String::from) {
                Ok(played) => self.announce(&played),
                Err(refusal) => print(format_args!("Not a legal move: {refusal}")),
            },
        }
    }

    fn hint(&mut self) -> Result<(), Error> {
        let Some(advice) = self.game.advice() else { return Ok(()) };
        advice.notes.iter().chain([&advice.hint()]).try_for_each(print)
    }

    /// Takes back the machine's reply and the player's move.
    fn undo(&mut self) -> Result<(), Error> {
        if self.game.moves().len() < 2 {
            return print("You have no move to take back.");
        }
        self.game.undo();
        self.game.undo();
        self.show()
    }
}
