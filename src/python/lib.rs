//! The native part of the Python package. `ideal_chomp/_native.pyi` declares it.

mod game;
mod pool;
mod task;

use std::collections::BTreeMap;
use std::path::PathBuf;

use ideal_chomp::{Characteristic, Error, Question, Record, Subject};
use pyo3::prelude::*;
use rayon::prelude::*;

use self::task::{Task, raised};

/// The text of a game, its parameters, and whether it stands for a board.
type Typed = (String, Vec<String>, bool);

#[pyclass(frozen, module = "ideal_chomp._native")]
struct Certificate(ideal_chomp::Certificate);

#[pymethods]
impl Certificate {
    fn summary(&self) -> String {
        self.0.summary().to_string()
    }

    fn text(&self) -> String {
        self.0.signed()
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    fn winner(&self, characteristic: &str) -> PyResult<Option<String>> {
        Ok(self.0.verdict().winner(&read_characteristic(characteristic)?).ok().map(|player| player.to_string()))
    }

    fn grundy(&self, characteristic: &str) -> PyResult<Option<usize>> {
        Ok(self.0.verdict().grundy(&read_characteristic(characteristic)?).ok())
    }

    fn parts(&self) -> Vec<Self> {
        self.0.parts().into_iter().map(Self).collect()
    }

    /// The same, with the games called as they were typed, and with the JSON of the questions that it left open.
    fn as_asked(&self, py: Python, games: Vec<Typed>, unanswered: &str, task: &Task) -> PyResult<Self> {
        task.run(py, |engine| {
            let reasons: BTreeMap<Question, String> =
                serde_json::from_str(unanswered).map_err(|cause| Error::Input(cause.to_string()))?;
            let unanswered = reasons.into_iter().map(|(question, reason)| (question, Error::Undecided(reason)));
            Ok(Self(self.0.clone().named(read(engine, &games, "first")?.games()).leaving_open(unanswered.collect())))
        })
    }

    fn explain(&self, py: Python, format: &str, task: &Task) -> PyResult<String> {
        task.run(py, |engine| engine.run(|| self.0.explain(format.parse()?)))
    }

    /// As HTML and as LaTeX.
    fn card(&self, py: Python, task: &Task) -> PyResult<(String, String)> {
        task.run(py, |engine| Ok(self.0.card(engine))).map(|card| (card.html(), card.latex()))
    }
}

fn read_characteristic(text: &str) -> PyResult<Characteristic> {
    text.parse::<Characteristic>().map_err(|cause| raised(Error::Input(cause.to_string())))
}

/// One game, or the sum of several.
fn read(engine: &ideal_chomp::Engine, games: &[Typed], ending: &str) -> Result<Subject, Error> {
    let one = |(text, parameters, is_board): &Typed| {
        if *is_board { engine.read_board(text) } else { engine.read(text, parameters) }
    };
    let ending = ending.parse().map_err(|cause| Error::Input(format!("{cause}")))?;
    Ok(Subject::sum(games.iter().map(one).collect::<Result<_, _>>()?, ending))
}

/// A ring as it is understood: its text, the characteristic of its base, and its variables and parameters.
#[pyfunction]
fn describe(text: &str, parameters: Vec<String>) -> PyResult<(String, Option<String>, Vec<String>)> {
    let parameters: Vec<&str> = parameters.iter().map(String::as_str).collect();
    let ring = ideal_chomp::parse_family(text, &parameters).map_err(raised)?;
    let names = [&ring.presentation.variables[..], &ring.presentation.parameters].concat();
    Ok((ring.to_string(), ring.base.characteristic().map(|n| n.to_string()), names))
}

#[pyfunction]
fn prove(py: Python, games: Vec<Typed>, ending: &str, task: &Task) -> PyResult<Certificate> {
    task.run(py, |engine| engine.prove(&[read(engine, &games, ending)?], &task.options.request()?)).map(Certificate)
}

/// For each game a certificate, or the exception that [`prove`] would raise.
#[pyfunction]
fn prove_each(py: Python, games: Vec<Typed>, task: &Task) -> PyResult<Vec<Py<PyAny>>> {
    let results = task.run(py, |engine| {
        let request = task.options.request()?;
        let one = |game: &[Typed]| engine.prove(&[read(engine, game, "first")?], &request);
        Ok(games.par_chunks(1).with_max_len(1).map(one).collect::<Vec<_>>())
    })?;
    let object = |result| match result {
        Ok(certificate) => Py::new(py, Certificate(certificate)).map(Py::into_any),
        Err(error) => Ok(raised(error).into_value(py).into_any()),
    };
    results.into_iter().map(object).collect()
}

#[pyfunction]
fn theorem(py: Python, rank: usize, task: &Task) -> PyResult<Certificate> {
    task.run(py, |engine| engine.theorem(rank)).map(Certificate)
}

#[pyfunction]
fn hilbert_class(py: Python, hilbert: Vec<usize>, task: &Task) -> PyResult<Certificate> {
    task.run(py, |engine| engine.class(&hilbert)).map(Certificate)
}

/// The JSON object on a game that was played.
#[pyfunction]
fn replay(
    py: Python,
    games: Vec<Typed>,
    ending: &str,
    moves: Vec<String>,
    roots: Vec<String>,
    task: &Task,
) -> PyResult<String> {
    task.run(py, |engine| {
        let record = Record { characteristic: task.options.request()?.characteristic, roots, moves };
        Ok(engine.replay(&read(engine, &games, ending)?, &record, true)?.json().to_string())
    })
}

/// The first of the files, which may have the others as parts.
#[pyfunction]
fn check(py: Python, file: &[u8], parts: Vec<Vec<u8>>, task: &Task) -> PyResult<Certificate> {
    let files: Vec<&[u8]> = [file].into_iter().chain(parts.iter().map(Vec::as_slice)).collect();
    task.run(py, |engine| engine.check_all(&files).swap_remove(0)).map(Certificate)
}

/// A file, whose parts are looked for beside it.
#[pyfunction]
fn check_file(py: Python, path: PathBuf, task: &Task) -> PyResult<Certificate> {
    task.run(py, |_| task.options.check_file(path)).map(Certificate)
}

#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use super::game::Game;
    #[pymodule_export]
    use super::task::{InputError, Open, Rejected, Task};
    #[pymodule_export]
    use super::{Certificate, check, check_file, describe, hilbert_class, prove, prove_each, replay, theorem};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
