//! The wording of rejections. Nothing here bears on what is accepted.
//!
//! A rule writes a variable, parameter or basis element as a placeholder such as `⟦x0⟧`. On its way out, the
//! message passes code that knows a better name, and the brackets of what is left are dropped at the end.

use std::fmt::{self, Display};
use std::rc::Rc;

use num_traits::Signed;

use super::game::{Branch, Case};
use super::polynomial::{Poly, Symbol};
use crate::failure::Failure;
use crate::format::{Outcome, Presentation, Step, Vector};

/// The monomials that the basis elements are. Empty where they have no such name.
pub type Labels = Rc<[Poly]>;

/// The names that a claim gives to its variables and parameters.
pub struct Legend {
    variables: Vec<String>,
    parameters: Vec<String>,
}

impl Legend {
    pub fn of(ring: &Presentation) -> Self {
        Self { variables: ring.variables.clone(), parameters: ring.parameters.clone() }
    }

    /// For another presentation, whose variables have no names.
    pub fn without_variables(&self) -> Self {
        Self { variables: vec![], parameters: self.parameters.clone() }
    }

    pub fn translate(&self, failure: Failure) -> Failure {
        rename(rename(failure, 'x', &self.variables), 't', &self.parameters)
    }
}

fn rename(failure: Failure, letter: char, names: &[impl Display]) -> Failure {
    let name = |placeholder: &str| {
        let (index, rest) = placeholder.strip_prefix(letter)?.split_once('⟧')?;
        Some(format!("{:.80}{rest}", names.get(index.parse::<usize>().ok()?)?))
    };
    failure.reworded(|text| {
        let mut pieces = text.split('⟦');
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |text, piece| text + &name(piece).unwrap_or_else(|| format!("⟦{piece}")))
    })
}

enum Event<'a> {
    Branch(Branch),
    Reply(&'a Vector),
    Take(usize),
}

/// The case distinctions and moves that lead to a node.
#[derive(Default)]
pub struct Trail<'a>(Vec<(Event<'a>, Labels)>);

impl<'a> Trail<'a> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }

    pub fn note_branch(&mut self, branch: Branch, case: &Case) {
        self.0.push((Event::Branch(branch), case.labels()));
    }

    pub fn note_step(&mut self, step: &'a Step, case: &Case) {
        match step {
            Step::Move { element, .. } => self.0.push((Event::Reply(element), case.labels())),
            Step::Take(heap) => self.0.push((Event::Take(*heap), Labels::default())),
            _ => {}
        }
    }

    /// Puts the node and the last few events before the reason.
    pub fn locate(&self, failure: Failure, node: usize, labels: &Labels) -> Failure {
        let last = self.0.iter().skip(self.len().saturating_sub(6));
        let events: String = last.map(|(event, labels)| format!(", {}", describe(event, labels))).collect();
        rename(failure, 'b', labels).at(format_args!("node {node}{events}"))
    }
}

fn describe(event: &Event, labels: &[Poly]) -> String {
    let label = |index: usize| labels.get(index).map_or_else(|| format!("b{index}"), Poly::to_string);
    match event {
        Event::Branch(Branch::Zero(p)) => format!("{p} = 0"),
        Event::Branch(Branch::Nonzero(p)) => format!("{p} ≠ 0"),
        Event::Branch(Branch::Move(index)) => format!("after any move {}+…", label(*index)),
        Event::Branch(Branch::Heap(heap)) | Event::Take(heap) => format!("with the heap lowered to {heap}"),
        Event::Branch(Branch::Measure(_, measure)) => format!("a quotient of rank {measure}"),
        Event::Branch(Branch::Legal(f)) => format!("{f} ≠ 0 in the ring"),
        Event::Branch(Branch::Played(f)) => format!("after the move {f}"),
        Event::Reply(element) => {
            let term = |(index, coefficient): &(usize, String)| match coefficient.as_str() {
                "1" => label(*index),
                _ => format!("({coefficient:.40})*{}", label(*index)),
            };
            format!("after the move {}", element.iter().take(8).map(term).collect::<Vec<_>>().join("+"))
        }
    }
}

impl Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Win { "win" } else { "loss" })
    }
}

/// The first terms only.
impl Display for Poly {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 8;
        let mut text = String::new();
        for (monomial, coefficient) in self.terms().iter().rev().take(SHOWN) {
            let size = u128::try_from(coefficient.magnitude()).map_or_else(|_| "…".into(), |size| size.to_string());
            let mut factors = vec![size];
            factors.extend(monomial.powers().iter().rev().take(SHOWN).map(|&(symbol, exponent)| {
                let name = match symbol {
                    Symbol::Parameter(index) => format!("⟦t{index}⟧"),
                    Symbol::Variable(index) => format!("⟦x{index}⟧"),
                };
                if exponent == 1 { name } else { format!("{name}^{exponent}") }
            }));
            factors.extend(monomial.powers().get(SHOWN).map(|_| "…".into()));
            let term = factors.join("*");
            text.push(if coefficient.is_negative() { '-' } else { '+' });
            text.push_str(term.strip_prefix("1*").unwrap_or(&term));
        }
        text.extend(self.terms().iter().nth(SHOWN).map(|_| "+…"));
        f.write_str(if text.is_empty() { "0" } else { text.trim_start_matches('+') })
    }
}
