//! A step or an end that is written in the certificate's own types, once the facts that it appeals to have numbers.

use std::sync::Arc;

use ideal_chomp_checker::format::{self, Fields};

use super::fact::{Fact, Link, Statement, Unit};
use super::proof::Member;
use super::writer::text;

/// What a rule may ask the writer.
pub struct Numbering<'a> {
    pub fact: &'a mut dyn FnMut(&Fact) -> usize,
    /// The nodes of an end's children.
    pub children: &'a [usize],
}

type Write<T> = dyn Fn(&mut Numbering) -> T + Send + Sync;

#[derive(Clone)]
pub struct Deferred<T> {
    pub facts: Vec<Fact>,
    /// The hypotheses that a step adds.
    pub provides: Vec<Statement>,
    /// What the rule needs of K.
    pub fields: Fields,
    pub write: Arc<Write<T>>,
}

impl<T> Deferred<T> {
    /// A first run, whose result is dropped, shows which facts the rule appeals to.
    pub fn new(write: impl Fn(&mut Numbering) -> T + Send + Sync + 'static) -> Self {
        let mut facts = Vec::new();
        let mut note = |fact: &Fact| {
            facts.push(fact.clone());
            0
        };
        write(&mut Numbering { fact: &mut note, children: &[] });
        Self { facts, provides: vec![], fields: Fields::Every, write: Arc::new(write) }
    }
}

impl Numbering<'_> {
    pub fn child(&self, index: usize) -> usize {
        self.children.get(index).copied().unwrap_or(0)
    }

    pub fn unit(&mut self, unit: &Unit) -> format::Factors {
        unit.factors.iter().map(&mut *self.fact).collect()
    }

    pub fn divisions(&mut self, links: &[Link]) -> Vec<format::Division> {
        let division = |link: &Link| format::Division {
            equation: (self.fact)(&link.equation),
            parameter: link.parameter.into(),
            leading: self.unit(&link.leading),
        };
        links.iter().map(division).collect()
    }

    pub fn members(&mut self, members: &[Member]) -> Vec<format::Member> {
        let member = |member: &Member| format::Member {
            polynomial: text(&member.poly),
            product: member.product.iter().map(&mut *self.fact).collect(),
            sum: member.sum.iter().map(|(cofactor, index)| (text(cofactor), *index)).collect(),
        };
        members.iter().map(member).collect()
    }
}
