//! The wording of rejections. Nothing here bears on what is accepted.
//!
//! A rule writes a variable, parameter or basis element as a placeholder such as `⟦x0⟧`. On its way out, the
//! message passes code that knows a better name, and the brackets of what is left are dropped at the end.

use std::fmt::Display;

use crate::prelude::*;

pub trait Located {
    /// Says where a failure happened.
    fn at(self, place: impl Display) -> Self;
}

impl<T> Located for Checked<T> {
    fn at(self, place: impl Display) -> Self {
        self.map_err(|failure| failure.at(place))
    }
}

/// The last few case distinctions and moves that lead to a node. They are worded only if it fails.
#[derive(Clone)]
pub struct Trail {
    pub events: Vec<Rc<dyn Fn() -> String>>,
    /// Of the variables and the parameters.
    pub names: Rc<[Vec<String>; 2]>,
}

impl Trail {
    pub fn note(&mut self, case: &kernel::Case, event: impl Fn() -> String + 'static) {
        let (labels, names) = (labels(case), self.names.clone());
        self.events.drain(..self.events.len().saturating_sub(5));
        self.events.push(Rc::new(move || translate(&rename(&event(), 'b', &labels), &names)));
    }

    pub fn note_branch<C>(&mut self, case: &kernel::Case, branch: Branch<C>) {
        match branch {
            Branch::Zero(p) => self.note(case, move || format!("{p} = 0")),
            Branch::Nonzero(p) => self.note(case, move || format!("{p} ≠ 0")),
            Branch::Move(index) => self.note(case, move || format!("after any move ⟦b{index}⟧+…")),
            Branch::Heap(heap) => self.note(case, move || format!("with the heap lowered to {heap}")),
            Branch::Anew(_) => {}
        }
    }

    pub fn note_move(&mut self, case: &kernel::Case, element: &Coordinates) {
        let start: Coordinates = element.iter().take(8).cloned().collect();
        let term =
            |(k, c): &(usize, String)| if c == "1" { format!("⟦b{k}⟧") } else { format!("({c:.40})*⟦b{k}⟧") };
        self.note(case, move || format!("after the move {}", Vec::from_iter(start.iter().map(term)).join("+")));
    }

    pub fn locate(&self, case: &kernel::Case, node: usize, failure: Failure) -> Failure {
        let events: String = self.events.iter().map(|event| format!(", {}", event())).collect();
        let named = |text: &str| translate(&rename(text, 'b', &labels(case)), &self.names);
        failure.reworded(named).at(format_args!("node {node}{events}"))
    }
}

fn labels(case: &kernel::Case) -> Rc<[Poly]> {
    case.position().map(|position| position.labels.clone()).unwrap_or_default()
}

/// Gives the variables and the parameters a ring's names.
pub fn translate(text: &str, [variables, parameters]: &[Vec<String>; 2]) -> String {
    rename(&rename(text, 'x', variables), 't', parameters)
}

fn rename(text: &str, letter: char, names: &[impl Display]) -> String {
    let name = |placeholder: &str| {
        let (index, rest) = placeholder.strip_prefix(letter)?.split_once('⟧')?;
        Some(format!("{:.80}{rest}", names.get(index.parse::<usize>().ok()?)?))
    };
    let mut pieces = text.split('⟦');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| text + &name(piece).unwrap_or_else(|| format!("⟦{piece}")))
}

/// One short line, whatever the file put into it, without the brackets of placeholders.
pub fn finished(failure: Failure) -> Failure {
    failure.reworded(|text| {
        let mut characters = text.chars().filter(|c| !"⟦⟧".contains(*c));
        let line = characters.by_ref().take(1000).map(|c| if c.is_control() { '\u{fffd}' } else { c });
        String::from_iter(line) + characters.next().map_or("", |_| "…")
    })
}
