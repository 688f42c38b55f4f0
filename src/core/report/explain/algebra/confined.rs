//! Confined play: the moves of low order have their replies, and a lemma answers the others.

use ideal_chomp_checker::format::{Answer, Confined};

use super::Explained;
use super::position::Position;
use super::strategy::{Action, AnyMove, End, Strategy};
use super::symbols::{COEFFICIENTS, ELEMENTS};
use super::walk::{Walk, combination, grouped};
use crate::algebra::Poly;
use crate::reading::confined::{CONFINED, THREE_GENERATORS};
use crate::report::explain::text::{Text, math, text};

fn power(exponent: usize) -> Text {
    math(if exponent == 1 { "m".into() } else { format!("m^{exponent}") })
}

impl Walk<'_> {
    pub(super) fn confined(&mut self, rule: &Confined, mut position: Position) -> Explained<Strategy> {
        let (hilbert, k) = (position.table().hilbert().unwrap_or_default(), rule.order);
        let counts: Vec<_> = hilbert.iter().map(usize::to_string).collect();
        let mut remarks = vec![text![text![
            "the Hilbert function ",
            math(format!("({})", counts.join(","))),
            " is even from degree ",
            k,
            " on"
        ],]];
        let wide = (k..hilbert.len()).filter(|d| hilbert.get(d + 1).is_some_and(|&next| next > 2));
        for (d, answer) in wide.zip(&rule.inside) {
            remarks.push(match answer {
                Answer::Partner(_) => text!["the checker has found a partner for each element of order ", d],
                Answer::Ternary(_) => text![
                    text!["for order ", d, " the checker has verified the bounds on multiples with three generators"],
                    Text::citing([self.library.fact(&THREE_GENERATORS)]),
                ],
            });
        }
        let player = position.walker.mover.other();
        remarks.push(text![
            text!["so ", player, " wins if every move outside ", power(k), " has an answer, whatever has been played "],
            text!["inside, where ", math("m"), " is the maximal ideal", Text::citing([self.library.fact(&CONFINED)])],
        ]);
        position.walker.floor = k;
        Ok(self.node(rule.outside, position)?.after(remarks.into_iter().map(Action::Remark).collect()))
    }

    /// The coefficient at one basis element has the same name in every case.
    pub(super) fn any_low_move(&mut self, moves: &[usize], mut position: Position) -> Explained<AnyMove> {
        let mut indices = position.table().of_degree(1..);
        indices.sort_by_key(|&i| position.table().degree(i));
        let (f, coefficients) = names(&mut position, indices.len());
        let (element, player) =
            (combination(&position, &f, &coefficients, indices.iter().copied()), position.walker.pass());
        let leads = position.table().of_degree(position.walker.orders(None));
        let mut answers = Vec::new();
        for lead in &indices[..leads.len()] {
            let node = moves[leads.partition_point(|other| other < lead)];
            let name = |j| indices.iter().position(|&i| i == j).map(|place| coefficients[place].clone());
            let later: Vec<_> = position.table().later_than(*lead).into_iter().filter_map(name).collect();
            answers.push(self.node(node, divided(position.clone(), *lead, &later)?)?);
        }
        let inside = text!["this move lies in ", power(position.walker.floor), ", and the counts are made even again"];
        answers.resize(indices.len(), Strategy::from(End::Rings([].into())).after(vec![Action::Remark(inside)]));
        Ok(AnyMove { player, element, units_lose: true, coefficients, moves: grouped(answers), heaps: vec![] })
    }

    /// Whether the ideal has an element of the least order that earlier moves may have.
    pub(super) fn earlier_moves(&mut self, moves: &[usize], deeper: usize, position: &Position) -> Explained<End> {
        let mut cases = Vec::new();
        for (lead, &node) in position.table().of_degree(position.walker.orders(Some(deeper))).into_iter().zip(moves) {
            let (mut position, later) = (position.clone(), position.table().later_than(lead));
            let (g, coefficients) = names(&mut position, later.len());
            let all = [&["1".to_owned()], &coefficients[..]].concat();
            let element = combination(&position, &g, &all, [lead].into_iter().chain(later));
            let condition = text!["the ideal now holds some ", element];
            cases.push((vec![vec![condition]], self.node(node, divided(position, lead, &coefficients)?)?));
        }
        let mut position = position.clone();
        position.walker.floor += 1;
        let remark = text!["the earlier moves add only elements of ", power(position.walker.floor)];
        cases.push((vec![], self.node(deeper, position)?.after(vec![Action::Remark(remark)])));
        Ok(End::Cases(cases))
    }
}

/// Of an element, and of so many coefficients.
fn names(position: &mut Position, count: usize) -> (String, Vec<String>) {
    let element = position.symbols.unused(ELEMENTS, 1).concat();
    position.symbols.declare(&element);
    (element, position.symbols.unused(COEFFICIENTS, count))
}

/// By the element with this leading coordinate, whose later ones have these names.
fn divided(mut position: Position, lead: usize, names: &[String]) -> Explained<Position> {
    let mut element = vec![(lead, Poly::one())];
    for (index, name) in position.table().later_than(lead).into_iter().zip(names) {
        element.push((index, position.new_parameter(name)?));
    }
    element.sort_by_key(|entry| entry.0);
    let facts = &mut position.walker.facts;
    facts.table.divide(&facts.k, &element, 0);
    Ok(position)
}
