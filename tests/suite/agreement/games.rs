//! `play` and `replay` on the ring, with the seeded move and with those that are said to win.

use serde_json::{Value, json};

use super::Trial;
use super::ledger::{ZERO_RING, cell};
use crate::harness::{Folder, Run};

impl Trial {
    /// Runs `play` or `replay` on one spelling, unless there is no game on it.
    fn game(&mut self, command: &str, spelling: usize, more: &[&str], typed: &str) -> Option<(Run, String)> {
        let ring = &self.case.spellings[spelling].ring;
        if self.ledger.value("winner") == Some(ZERO_RING) || ring.starts_with('Z') && ring.contains("[[") {
            return None;
        }
        let option = self.case.characteristic.map(|p| format!("--char={p}"));
        let words: Vec<_> = [command, ring].into_iter().chain(option.as_deref()).chain(more.iter().copied()).collect();
        let folder = Folder::new();
        folder.write("typed", typed);
        let run = Run::from(
            folder.command(&words).stdin(std::fs::File::open(folder.path("typed")).unwrap()).output().unwrap(),
        );
        Some((run, words.iter().map(|word| format!("'{word}' ")).collect::<String>() + typed))
    }

    /// What `replay` says that a first move does.
    fn replayed(&mut self, spelling: usize, played: &str) -> Option<(&'static str, String)> {
        let (run, source) = self.game("replay", spelling, &["--json", "--", played], "")?;
        let record = run.json().pop().unwrap_or_default();
        // The exit status 1 is that of an illegal move.
        let status = Some(i32::from(record["legal"] == false));
        self.ledger.require(run.status == status, format!("{source} exits with {:?}: {}", run.status, run.stderr));
        self.ledger.read(&json!({ "winner": record["start"]["winner"] }), None, &source);
        let winner = record["moves"][0]["winner"].as_str();
        if record["start"]["winner"] != "undecided" && winner != Some("undecided") {
            let (game, p) = (&self.case.spellings[spelling].ring, self.case.characteristic);
            self.transcript.push(json!({ "replay": game, "characteristic": p, "first": played, "record": record }));
        }
        match winner {
            _ if record["legal"] == false => Some(("illegal", source)),
            Some("A") => Some(("wins", source)),
            Some("B") => Some(("loses", source)),
            _ => None,
        }
    }

    /// The winning move of a verdict must win in `replay`, and in the enumeration.
    pub fn follow(&mut self, verdict: &Value, spelling: usize) {
        let Some(played) = cell(verdict, "move", self.case.characteristic).as_str() else { return };
        self.ledger.say("any move wins", true, &verdict.to_string());
        if spelling < 2 && cell(verdict, "chosen", self.case.characteristic).is_null() {
            self.confirm("any move wins", played);
        }
        if let Some((effect, source)) = self.replayed(spelling, &verdict.to_string()) {
            self.ledger.say("any move wins", effect == "wins", &source);
        }
    }

    pub fn play(&mut self) {
        let spelling = self.random.usize(..3);
        let played = self.case.spellings[spelling].played.clone();
        if let Some((effect, source)) = self.replayed(spelling, &played) {
            self.ledger.say("effect", effect, &source);
        }
        let Some((run, source)) = self.game("play", spelling, &["--side=A"], &format!("hint\n{played}\n")) else {
            return;
        };
        self.ledger.require(run.status == Some(0), format!("{source} exits with {:?}: {}", run.status, run.stderr));
        let is_illegal = run.stdout.contains("Not a legal move");
        let fits = self.ledger.value("effect").is_none_or(|effect| (effect == "illegal") == is_illegal);
        self.ledger.require(fits, format!("{source} is wrong on whether the move is legal"));

        let hint = run.stdout.lines().find(|line| line.starts_with("Hint: ")).unwrap_or_default();
        let winning = hint.strip_prefix("Hint: ").and_then(|rest| rest.strip_suffix(" wins."));
        if winning.is_some() || hint.contains("you can win") {
            self.ledger.say("winner", "A", &source);
        } else if hint.contains("every move loses") {
            self.ledger.say("winner", "B", &source);
        }
        if !hint.contains("no winning move is known") {
            let (game, p) = (&self.case.spellings[spelling].ring, self.case.characteristic);
            self.transcript.push(json!({ "play": game, "characteristic": p, "hint": hint }));
        }
        // A finite field has its generator in every game. Another root would have to be named again.
        let is_finite = self.case.finite.is_some() && self.case.characteristic.is_none();
        let has_root = !is_finite && run.stdout.split("Hint: ").next().unwrap().contains(" root of ");
        let Some(winning) = winning.filter(|_| !has_root) else { return };
        self.ledger.say("the hint wins", true, &source);
        if spelling < 2 {
            self.confirm("the hint wins", winning);
        }
        if let Some((effect, source)) = self.replayed(spelling, winning) {
            self.ledger.say("the hint wins", effect == "wins", &source);
        }
    }
}
