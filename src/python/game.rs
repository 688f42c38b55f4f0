//! A game that is played a move at a time.

use ideal_chomp::{Error, Outlook};
use pyo3::prelude::*;

use crate::task::Task;
use crate::{Typed, read};

#[pyclass(module = "ideal_chomp._native")]
pub struct Game {
    game: ideal_chomp::Game,
    /// Its flag and its time limit are those of the game's engine.
    task: Py<Task>,
}

impl Game {
    fn run<T: Send>(
        &mut self,
        py: Python,
        job: impl FnOnce(&mut ideal_chomp::Game) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        self.task.get().run(py, |_| job(&mut self.game))
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(py: Python, games: Vec<Typed>, ending: &str, task: Py<Task>) -> PyResult<Self> {
        let options = &task.get().options;
        let start = |engine: &_| ideal_chomp::play(&read(engine, &games, ending)?, options);
        Ok(Self { game: task.get().run(py, start)?, task })
    }

    fn rules(&mut self, py: Python) -> PyResult<String> {
        self.run(py, |game| Ok(game.rules()))
    }

    fn position(&mut self, py: Python) -> PyResult<String> {
        self.run(py, |game| Ok(game.position()))
    }

    fn moves(&self) -> Vec<String> {
        self.game.moves().into()
    }

    fn turn(&self) -> String {
        self.game.turn().to_string()
    }

    fn winner(&self) -> Option<String> {
        self.game.winner().map(|player| player.to_string())
    }

    fn undo(&mut self) -> Option<String> {
        self.game.undo()
    }

    fn enter(&mut self, py: Python, typed: &str) -> PyResult<String> {
        self.run(py, |game| Ok(game.enter(typed)?.into()))
    }

    fn adjoin(&mut self, py: Python, polynomial: &str) -> PyResult<String> {
        self.run(py, |game| Ok(game.adjoin(polynomial)?))
    }

    /// The move, whether the player to move is certified to win or to lose, the hint, and the notes.
    #[expect(clippy::type_complexity)]
    fn advice(&mut self, py: Python) -> PyResult<Option<(String, Option<bool>, String, Vec<String>)>> {
        Ok(self.run(py, |game| Ok(game.advice()))?.map(|advice| {
            let wins = match advice.outlook {
                Outlook::Wins | Outlook::WinsSomehow(_) => Some(true),
                Outlook::Loses => Some(false),
                Outlook::Unknown(_) => None,
            };
            (advice.name.clone(), wins, advice.hint(), advice.notes)
        }))
    }

    /// Its number, its player, the move, and a better one.
    #[expect(clippy::type_complexity)]
    fn first_mistake(&mut self, py: Python) -> PyResult<Option<(usize, String, String, Option<String>)>> {
        let mistake = self.run(py, |game| Ok(game.first_mistake()))?;
        Ok(mistake.map(|mistake| (mistake.number, mistake.player.to_string(), mistake.played, mistake.better)))
    }
}
