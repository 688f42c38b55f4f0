//! `prove` with each option: as JSON, as text, from the library, and from the file that it writes.

use ideal_chomp::{Certificate, Error, Options, Remedy, Subject};
use serde_json::{Value, json};

use super::Trial;
use super::ledger::{ZERO_RING, cell, effect, holds};
use crate::harness::{Limited, run};

const STEPS: u64 = 25_000_000;

#[derive(Clone, Default)]
struct Question<'a> {
    game: &'a str,
    characteristic: Option<i64>,
    parameter: Option<&'a str>,
    grundy: bool,
    first: Option<&'a str>,
    moves: bool,
}

fn is_cut_short(error: &Error) -> bool {
    matches!(error, Error::Refused { remedy: Remedy::Timeout, .. })
}

impl Question<'_> {
    fn words(&self) -> Vec<String> {
        let options = [
            self.characteristic.map(|p| format!("--char={p}")),
            self.parameter.map(|name| format!("--parameters={name}")),
            self.grundy.then(|| "--grundy".into()),
            self.first.map(|f| format!("--move={f}")),
            self.moves.then(|| "--moves".into()),
        ];
        ["prove".into(), self.game.into()].into_iter().chain(options.into_iter().flatten()).collect()
    }

    /// A Grundy value, all moves or a family may take the whole default minute. They get a second's work here,
    /// unless the winner or the move takes that.
    fn put_to_the_library(&self) -> Result<Certificate, Error> {
        let mut options = Options::default();
        options.characteristic = self.characteristic.map(|p| p.to_string());
        (options.grundy, options.moves, options.first_move) = (self.grundy, self.moves, self.first.map(Into::into));
        let games = [Subject::parse(self.game, &Vec::from_iter(self.parameter.map(Into::into)))?];
        if self.grundy || self.moves || self.parameter.is_some() {
            let brief = options.engine().on(Limited::to(STEPS)).prove(&games, &options.request()?);
            let open = brief.as_ref().map_or_else(Some, |it| it.unanswered().get(&ideal_chomp::Question::Move));
            if self.parameter.is_some() || !open.is_some_and(is_cut_short) {
                return brief;
            }
        }
        ideal_chomp::decide(&games, &options)
    }

    fn source(&self) -> String {
        self.words().iter().map(|word| format!("'{word}' ")).collect()
    }
}

impl Trial {
    /// The JSON verdict, which all the other ways of asking must give too. It is null if there is none.
    fn ask(&mut self, question: &Question) -> Value {
        let (words, source) = (question.words(), question.source());
        let certificate = question.put_to_the_library();
        let verdict = certificate.as_ref().map_or(Value::Null, Certificate::summary);
        if certificate.as_ref().map_or_else(is_cut_short, |it| it.unanswered().values().any(is_cut_short)) {
            return verdict;
        }

        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let (as_json, as_text) = (run(&[&words[..], &["--json"]].concat()), run(&words));
        let printed = as_json.json().pop().filter(|it| it.get("sha256").is_some()).unwrap_or_default();
        self.ledger.require(printed == verdict, format!("the library gives {verdict}, and {source} {printed}"));
        let status = Some(if verdict["status"] == "verified" { 0 } else { 3 });
        let statuses = [as_json.status, as_text.status];
        self.ledger.require(statuses == [status; 2], format!("{source} exits with {statuses:?}: {}", as_text.stderr));

        if let Ok(certificate) = certificate {
            let checked = ideal_chomp::check(certificate.to_json().as_bytes()).unwrap().summary();
            let p = self.case.characteristic;
            let is_same = |key: &&str| cell(&checked, key, p) == cell(&verdict, key, p);
            let fault = format!("its file gives {checked}, and {source} {verdict}");
            let winners = if question.parameter.is_some() { "strata" } else { "winner" };
            self.ledger.require(["sha256", winners].iter().all(is_same), fault);
            self.read_text(&as_text.stdout, &verdict, &source);
        }

        let Question { game, characteristic, parameter, grundy, first, moves } = question;
        self.transcript.push(json!({
            "prove": game, "characteristic": characteristic, "parameters": parameter, "grundy": grundy,
            "first": first, "moves": moves, "verdict": verdict, "text": as_text.stdout,
        }));
        verdict
    }

    /// Where the verdict has one case, its words must say what its JSON says.
    fn read_text(&mut self, text: &str, verdict: &Value, source: &str) {
        let mut expected = vec![verdict["sha256"].as_str().unwrap().to_string()];
        let cells = ["winner", "grundy", "tried"].map(|key| verdict[key].as_object().filter(|cells| cells.len() == 1));
        if let [Some(winner), grundy, tried] = cells.map(|cells| cells.map(|cells| &cells["otherwise"])) {
            let ring = verdict["ring"].as_str().unwrap();
            expected.push(ring.into());
            expected.extend(["A", "B"].iter().filter(|side| winner == *side).map(|side| format!(": {side} wins")));
            expected.extend(grundy.and_then(Value::as_u64).map(|value| format!("Grundy value {value}.")));
            let losing = tried.filter(|tried| tried["effect"] == "loses").and_then(|tried| tried["move"].as_str());
            expected.extend(losing.map(|f| format!("irst move {f} loses")));
        }
        let missing: Vec<_> = expected.iter().filter(|words| !text.contains(*words)).collect();
        self.ledger.require(missing.is_empty(), format!("{source} lacks {missing:?}:\n{text}"));
    }

    /// Asks about the ring in one spelling, and takes down the answer.
    fn about(&mut self, question: &Question) -> Value {
        let verdict = self.ask(question);
        self.ledger.read(&verdict, self.case.characteristic, &question.source());
        verdict
    }

    pub fn prove(&mut self) {
        let (p, turn) = (self.case.characteristic, self.random.usize(..3));
        for index in 0..3 {
            let spelling = self.case.spellings[index].clone();
            let characteristic = p.filter(|_| self.random.bool());
            let plain = Question { game: &spelling.ring, characteristic, ..Question::default() };
            let question = match (turn + index) % 3 {
                0 => plain.clone(),
                1 => Question { grundy: true, ..plain.clone() },
                _ => Question { moves: true, ..plain.clone() },
            };
            let verdict = self.about(&question);
            if verdict.is_null() && (question.grundy || question.moves) {
                let is_open = self.ask(&plain).is_null();
                self.ledger.require(is_open, format!("{} costs the winner", question.source()));
            }
            self.specialise(&verdict, &question.source());
            self.follow(&verdict, index);
            self.sample_moves(&verdict, &question, index);

            let asked = Question { first: Some(&spelling.played), grundy: self.random.u8(..4) == 0, ..plain.clone() };
            self.judge(&asked, &spelling.quotient);
        }
        if let (Some(family), Some(p)) = (self.case.family.clone(), p) {
            let question = Question { game: &family, parameter: Some("t"), ..Question::default() };
            let verdict = self.ask(&question);
            let strata = verdict["strata"].as_array().into_iter().flatten();
            let strata: Vec<_> = strata.filter(|stratum| holds(&stratum["when"], &[('t', 1)], p)).collect();
            self.ledger.require(verdict.is_null() || strata.len() == 1, format!("{}: {strata:?}", question.source()));
            strata.iter().for_each(|stratum| self.ledger.read(stratum, None, &question.source()));
        }
    }

    /// A move is judged whenever its quotient is decided. It wins if it is legal and B wins on that.
    fn judge(&mut self, question: &Question, quotient: &str) {
        let (p, source) = (self.case.characteristic, question.source());
        let verdict = self.about(question);
        let left =
            self.ask(&Question { game: quotient, characteristic: question.characteristic, ..Question::default() });
        let left = cell(&left, "winner", p).as_str().filter(|&winner| winner != "undecided");
        match effect(&verdict, p) {
            Some(effect) => {
                self.ledger.say("effect", effect, &source);
                let fits = left.is_none_or(|left| effect == "illegal" || (effect == "wins") == (left == "B"));
                self.ledger.require(fits, format!("{source} {effect}, and {quotient} gives {left:?}"));
            }
            None if self.ledger.value("winner") == Some(ZERO_RING) => {}
            None => self.ledger.require(left.is_none(), format!("{source} is not judged, but {quotient} is decided")),
        }
    }

    /// Compares the answer to `--moves` with the enumeration, or with the verdict on a seeded move of its general form.
    fn sample_moves(&mut self, verdict: &Value, question: &Question, spelling: usize) {
        let (p, source) = (self.case.characteristic, question.source());
        let moves = cell(verdict, "moves", p);
        if let (Some(moves), 0..2) = (moves.as_array(), spelling) {
            self.confirm_all(moves, &source);
        }
        let (Some(names), Some(monomials)) = (moves["coefficients"].as_array(), moves["monomials"].as_array()) else {
            return;
        };
        let mut value = |name: &Value| (name.as_str().unwrap().parse().unwrap(), self.random.i64(-3..=1).max(0));
        let values: Vec<(char, i64)> = names.iter().map(&mut value).collect();
        let terms = values.iter().zip(monomials).map(|((_, c), m)| format!("+{c}*{}", m.as_str().unwrap()));
        let played: String = terms.collect();
        let field = p.or_else(|| verdict["characteristic"].as_str()?.parse().ok()).unwrap_or(0);
        let meets = |key: &str| moves[key].as_array().unwrap().iter().any(|case| holds(case, &values, field));
        let asked = Question { first: Some(&played), moves: false, ..question.clone() };
        if let (Some(effect), false) = (effect(&self.about(&asked), p), meets("undecided")) {
            let fault = format!("{} {effect}, against {source}", asked.source());
            self.ledger.require(meets("wins") == (effect == "wins"), fault);
        }
    }
}
