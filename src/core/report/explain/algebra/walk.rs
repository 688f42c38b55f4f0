//! Walks through a verified proof, from its nodes to a strategy.

use std::collections::BTreeSet;

use ideal_chomp_checker::format::{self, AlgebraProof, Lemma, ListedRing, Outcome, PositionLemma};
use rustc_hash::FxHashMap;

use super::Explained;
use super::lemmas::Library;
use super::position::Position;
use super::presentation::short;
use super::strategy::{Action, AnyMove, End, Ending, Ring, Strategy};
use super::symbols::{COEFFICIENTS, ELEMENTS, product, sum};
use crate::algebra::Poly;
use crate::reading::ending::Fork;
use crate::reading::walk::{cover, too_large};
use crate::report::explain::text::{Text, math, text};

/// How deep cases and lemmas may nest.
const MOST_DEPTH: usize = 1_000;
/// Lemmas are written out in place until the walk has seen this many times the proof's nodes.
const MOST_REPETITION: usize = 20;
/// The most Hilbert functions that one case lists.
const MOST_LISTED: usize = 10_000;

pub struct Walk<'a> {
    pub proof: &'a AlgebraProof,
    pub library: &'a mut Library,
    /// The rings that a case can be identified with.
    pub listed: &'a [ListedRing],
    /// Whether the ring is the claim's own, and not that of a lemma.
    pub on_subject: bool,
    /// What each lemma of this proof has become in the library.
    pub cited: FxHashMap<usize, Ending>,
    uses: Vec<usize>,
    visits: usize,
    depth: usize,
}

/// `f = a*x+b*y`
pub fn combination(position: &Position, f: &str, names: &[String], indices: impl Iterator<Item = usize>) -> Text {
    let terms = names.iter().zip(indices).map(|(a, i)| product(a, &position.symbols.element(&position.basis[i])));
    math(format!("{f} = {}", sum(terms)))
}

/// Each answer once, with the places where it stands.
pub fn grouped(answers: Vec<Strategy>) -> Vec<(Vec<usize>, Strategy)> {
    let mut groups: Vec<(Vec<usize>, Strategy)> = Vec::new();
    for (lead, answer) in answers.into_iter().enumerate() {
        match groups.iter_mut().find(|group| group.1 == answer) {
            Some(group) => group.0.push(lead),
            None => groups.push((vec![lead], answer)),
        }
    }
    groups
}

impl<'a> Walk<'a> {
    pub fn new(proof: &'a AlgebraProof, library: &'a mut Library) -> Self {
        let mut uses = vec![0; proof.lemmas.len()];
        for node in &proof.nodes {
            if let format::End::Use(used) = &node.end {
                uses[used.lemma] += 1;
            }
        }
        let cited = FxHashMap::default();
        Self { proof, library, listed: &[], on_subject: true, cited, uses, visits: 0, depth: 0 }
    }

    pub fn node(&mut self, index: usize, mut position: Position) -> Explained<Strategy> {
        if self.depth >= MOST_DEPTH {
            return Err(too_large("its cases and lemmas nest more than 1,000 deep"));
        }
        (self.depth, self.visits) = (self.depth + 1, self.visits + 1);
        position.walker.go_to(index);
        let strategy = self.follow(position);
        self.depth -= 1;
        strategy
    }

    fn follow(&mut self, mut position: Position) -> Explained<Strategy> {
        let (mut actions, fork) = position.follow(self.proof)?;
        let ending = |ring| Strategy::from(Ending { ring, heap: position.walker.heap, lemma: None });
        let strategy = match fork {
            Fork::Split { polynomial: p, zero, nonzero } => {
                let mut branch = |node, zero| {
                    let mut position = position.clone();
                    position.walker.facts.suppose(p.clone(), zero);
                    Explained::Ok((position.condition(&p, zero), self.node(node, position)?))
                };
                Strategy::either(branch(nonzero, false)?, branch(zero, true)?)
            }
            Fork::Absurd => End::Empty.into(),
            Fork::AnyMove { moves, heaps } => End::AnyMove(self.any_move(moves, heaps, position)?).into(),
            Fork::Small if position.table().rank() == 0 => ending(Ring::Zero),
            Fork::Small => ending(Ring::RankAtMost(position.table().rank())),
            Fork::Class => self.class(&position)?.into(),
            Fork::Use { lemma, arguments } => self.lemma(lemma, &arguments, position)?,
            Fork::Identify { ring, binding } => {
                let ring = &self.listed[ring].ring;
                let images = position.images(&ring.variables, binding)?.led_by(", by ");
                ending(Ring::Particular(text!["isomorphic to ", short(ring), images]))
            }
            Fork::Play { polynomial, quotient } => {
                actions.push(Action::Move { element: position.formula(&polynomial), player: position.walker.pass() });
                self.node(quotient, position)?
            }
            Fork::Confined(rule) => self.confined(rule, position)?,
            Fork::AnyElement { moves, deeper: None } => End::AnyMove(self.any_low_move(moves, position)?).into(),
            Fork::AnyElement { moves, deeper: Some(node) } => self.earlier_moves(moves, node, &position)?.into(),
            Fork::Theorem(theorem) => self.library.theorem(&theorem, &position)?.into(),
            Fork::Done => End::Rings(BTreeSet::new()).into(),
        };
        Ok(strategy.after(actions))
    }

    fn any_move(&mut self, moves: &[usize], heaps: &[usize], mut position: Position) -> Explained<AnyMove> {
        let f = position.symbols.unused(ELEMENTS, 1).concat();
        position.symbols.declare(&f);
        let rank = moves.len();
        // The coefficient at one basis element has the same name in every case.
        let mut answer = |lead: usize, later: &[String]| {
            let mut position = position.clone();
            let mut f = vec![(lead, Poly::one())];
            for (index, name) in (lead + 1..).zip(later) {
                f.push((index, position.new_parameter(name)?));
            }
            position.walker.play(&f);
            self.node(moves[lead], position)
        };
        let mut coefficients = position.symbols.unused(COEFFICIENTS, rank);
        let mut answers = vec![answer(0, &coefficients[1..])?];
        let units_lose = position.basis[0].as_constant().is_some() && answers[0].leaves_zero();
        if units_lose {
            (coefficients, answers) = (position.symbols.unused(COEFFICIENTS, rank - 1), Vec::new());
        }
        let first = usize::from(units_lose);
        for lead in 1..rank {
            answers.push(answer(lead, &coefficients[lead + 1 - first..])?);
        }

        let element = combination(&position, &f, &coefficients, first..rank);
        let player = position.walker.pass();
        let lowered = heaps.iter().enumerate().map(|(heap, &node)| {
            let mut position = position.clone();
            position.walker.heap = heap;
            self.node(node, position)
        });
        let heaps = lowered.collect::<Explained<_>>()?;
        Ok(AnyMove { player, element, units_lose, coefficients, moves: grouped(answers), heaps })
    }

    fn class(&mut self, position: &Position) -> Explained<End> {
        let (heap, mut endings) = (position.walker.heap, BTreeSet::new());
        if position.table().degrees.is_none() {
            return Ok(End::Empty);
        }
        let possible = position.table().possible_hilbert_functions(MOST_LISTED);
        let possible = possible.ok_or_else(|| too_large("a case lists more than 10,000 Hilbert functions"))?;
        let small = possible.iter().map(|hilbert| hilbert.iter().sum()).filter(|&rank: &usize| rank <= heap).max();
        let small = small.map(|rank| if rank == 0 { Ring::Zero } else { Ring::RankAtMost(rank) });
        endings.extend(small.map(|ring| Ending { ring, heap, lemma: None }));
        for hilbert in possible.iter().filter(|hilbert| hilbert.iter().sum::<usize>() > heap) {
            if let Some(cover) = cover(self.proof, &self.library.known, hilbert, heap) {
                endings.insert(self.cite(cover)?);
            }
        }
        Ok(if endings.is_empty() { End::Empty } else { End::Rings(endings) })
    }

    /// A lemma is written out in place, in the variables at hand, unless it starts a new round of the game or
    /// has cases that would be repeated.
    fn is_inlined(&self, index: usize, lemma: &PositionLemma, position: &Position) -> bool {
        let is_short = !matches!(self.proof.nodes[lemma.proof].end, format::End::Split { .. });
        let is_wanted = match (position.walker.has_played, lemma.outcome) {
            (false, _) if self.on_subject => true,
            (_, Outcome::Win) => self.uses[index] == 1 || is_short,
            (has_played, Outcome::Loss) => !has_played && self.uses[index] == 1,
        };
        is_wanted && self.visits / MOST_REPETITION <= self.proof.nodes.len()
    }

    fn lemma(&mut self, index: usize, arguments: &[Poly], mut position: Position) -> Explained<Strategy> {
        let arguments: Vec<Poly> = arguments.iter().map(|p| position.show(p)).collect();
        let is_plain = |p: &Poly| p.greatest_variable().map_or(p.is_zero(), |v| *p == Poly::variable(v));
        if let Lemma::Position(lemma) = &self.proof.lemmas[index]
            && arguments.iter().all(is_plain)
            && self.is_inlined(index, lemma, &position)
        {
            position.enter(lemma, arguments)?;
            return self.node(lemma.proof, position);
        }
        let mut ending = self.cite(index)?;
        if ending.lemma.is_some() && !arguments.is_empty() {
            let values = Text::join(arguments.iter().map(|p| math(position.symbols.scalar(p))), ", ");
            ending.ring = Ring::Particular(text!["the member of a family at ", values]);
        }
        Ok(ending.into())
    }
}
