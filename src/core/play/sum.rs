//! A sum of games. The machine has the Grundy value of each certified, and then plays Nim on their heaps.

use ideal_chomp_checker::Assumption;

use super::{Advice, Grid, Move, Refusal, Rules, State, Text, text};
use crate::game::Ending;
use crate::reading::fact_text;

pub struct SumGame {
    /// Each with its name.
    games: Vec<(String, Box<dyn Rules>)>,
    ending: Ending,
    /// The game of each move.
    history: Vec<usize>,
}

impl SumGame {
    pub fn new(games: Vec<(String, Box<dyn Rules>)>, ending: Ending) -> Self {
        Self { games, ending, history: vec![] }
    }

    fn numbered(&self) -> impl Iterator<Item = (usize, &str, &dyn Rules)> {
        (1..).zip(&self.games).map(|(number, (name, game))| (number, name.as_str(), game.as_ref()))
    }

    /// The games that have not ended, counted from 0.
    fn running(&self) -> impl Iterator<Item = (usize, &dyn Rules)> {
        self.games.iter().map(|(_, game)| game.as_ref()).enumerate().filter(|(_, game)| !game.is_over())
    }

    /// The game that `2: x^2` is about, counted from 0, and the rest. A single game needs no number.
    fn split<'a>(&self, typed: &'a str) -> Result<(usize, &'a str), Refusal> {
        let count = self.games.len();
        let Some((number, rest)) = typed.split_once(':') else {
            let form =
                || Refusal::Meaningless("a move begins with the number of its game and a colon, as in 1: …".into());
            return (count == 1).then_some((0, typed)).ok_or_else(form);
        };
        match number.trim().to_lowercase().trim_start_matches("game").trim().parse::<usize>() {
            Ok(number) if (1..=count).contains(&number) => Ok((number - 1, rest.trim())),
            _ => Err(Refusal::Meaningless(format!("the games have the numbers 1 to {count}"))),
        }
    }

    fn in_game(game: usize, advice: Advice) -> Advice {
        let (r#move, name) = (Move::InGame(game, advice.r#move.into()), format!("{}: {}", game + 1, advice.name));
        Advice { r#move, name, notes: Self::notes(game + 1, &advice.notes), ..advice }
    }

    fn notes(number: usize, notes: &[String]) -> Vec<String> {
        notes.iter().map(|note| format!("In game {number}: {note}")).collect()
    }

    fn heaps(&mut self) -> Result<Vec<usize>, String> {
        let heap = |(number, (_, game)): (usize, &mut (String, Box<dyn Rules>))| match game.is_over() {
            true => Ok(0),
            false => game.heap().map_err(|reason| format!("game {number} has no certified Grundy value, as {reason}")),
        };
        (1..).zip(&mut self.games).map(heap).collect()
    }
}

impl Rules for SumGame {
    fn rules(&self) -> String {
        let games =
            self.numbered().map(|(number, name, game)| format!("Game {number} is {name}. {}", game.how_to_move()));
        let ending = format!(
            "A game ends with its poisoned square, a unit or its last counter, and {} (ending: {}).",
            self.ending.rule(),
            self.ending
        );
        let fact = (self.ending != Ending::First).then(|| fact_text(Assumption::NimHeaps));
        [self.how_to_move(), ending].into_iter().chain(games).chain(fact).collect::<Vec<_>>().join("\n")
    }

    fn roots(&self) -> Vec<String> {
        self.numbered().flat_map(|(number, _, game)| Self::notes(number, &game.roots())).collect()
    }

    fn how_to_move(&self) -> String {
        "Move in one game per turn: type its number, a colon and the move.".into()
    }

    fn position(&self) -> String {
        self.numbered().map(|(number, _, game)| format!("Game {number}:\n{}\n", game.position().trim_end())).collect()
    }

    fn grids(&self) -> Vec<Grid> {
        let grids = self.running().map(|(index, game)| (index + 1, game)).flat_map(|(number, game)| {
            game.grids().into_iter().map(move |mut grid| {
                grid.rows.iter_mut().flatten().for_each(|cell| *cell = format!("{number}: {cell}"));
                let caption = grid.caption.map_or(format!("Game {number}"), |slice| format!("Game {number}, {slice}"));
                Grid { caption: Some(caption), game: Some(number), ..grid }
            })
        });
        grids.collect()
    }

    fn read(&self, typed: &str) -> Result<Move, Refusal> {
        let (game, rest) = self.split(typed)?;
        Ok(Move::InGame(game, self.games[game].1.read(rest)?.into()))
    }

    fn play(&mut self, played: &Move) -> Result<String, Refusal> {
        let (index, played) = match played {
            Move::InGame(index, played) if *index < self.games.len() => (*index, played),
            _ => return Err(Refusal::Meaningless("the move is one of another game".into())),
        };
        if self.games[index].1.is_over() {
            return Err(Refusal::Meaningless(format!("game {} has ended", index + 1)));
        }
        let name = self.games[index].1.play(played)?;
        self.history.push(index);
        Ok(format!("{}: {name}", index + 1))
    }

    fn wins(&mut self) -> Result<bool, String> {
        Ok(self.ending.value(&self.heaps()?) != Some(0))
    }

    fn winning_move(&mut self) -> Result<Advice, String> {
        let (heaps, ending) = (self.heaps()?, self.ending);
        let lower = |(game, heap): (usize, usize)| Some(Self::in_game(game, self.games[game].1.lower(heap)?));
        let winning = ending.lowerings(&heaps).find_map(lower);
        winning.ok_or("the Grundy values show that one exists, but the search found none".into())
    }

    /// One that ends no game, if there is one.
    fn waiting_move(&self) -> Advice {
        let moves = self.running().map(|(index, game)| {
            let (advice, mut after) = (game.waiting_move(), game.fork());
            (after.play(&advice.r#move).is_err() || after.is_over(), Self::in_game(index, advice))
        });
        moves.min_by_key(|(ends, _)| *ends).expect("the sum is not over").1
    }

    fn plain_move(&self) -> Advice {
        let (index, game) = self.running().next().expect("the sum is not over");
        Self::in_game(index, game.plain_move())
    }

    fn state(&self) -> State {
        State::Games(self.numbered().map(|(.., game)| game.state()).collect())
    }

    fn summary(&self) -> Text {
        Text::join(self.numbered().map(|(number, _, game)| text!["Game ", number, ": ", game.summary()]), " ")
    }

    fn undo(&mut self) {
        self.history.pop().into_iter().for_each(|game| self.games[game].1.undo());
    }

    fn is_over(&self) -> bool {
        let mut ended = self.numbered().map(|(.., game)| game.is_over());
        if self.ending == Ending::First { ended.any(|it| it) } else { ended.all(|it| it) }
    }

    fn last_move_wins(&self) -> bool {
        self.ending == Ending::Normal
    }

    fn fork(&self) -> Box<dyn Rules> {
        let games = self.games.iter().map(|(name, game)| (name.clone(), game.fork())).collect();
        Box::new(Self { games, ending: self.ending, history: self.history.clone() })
    }

    fn adjoin(&mut self, typed: &str) -> Result<String, Refusal> {
        let (game, rest) = self.split(typed)?;
        self.games[game].1.adjoin(rest)
    }
}
