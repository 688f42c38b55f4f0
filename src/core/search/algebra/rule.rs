//! A step or an end that a tactic writes in the certificate's own types, once the facts that it appeals to have numbers.

use super::*;

/// What a rule may ask the writer.
pub struct Numbering<'a> {
    pub fact: &'a mut dyn FnMut(&Fact) -> usize,
    /// The nodes of an end's children.
    pub children: &'a [usize],
}

/// A part of a rule, to be written later.
pub type Deferred<T> = Box<dyn Fn(&mut Numbering) -> T + Send + Sync>;

#[derive(Clone)]
pub struct Rule<T> {
    pub facts: Vec<Fact>,
    /// The hypotheses that a step adds.
    pub provides: Vec<Statement>,
    /// What the rule needs of K,
    pub fields: Fields,
    /// and whether it holds over the base of the claim alone.
    pub needs_base: bool,
    pub write: Arc<Deferred<T>>,
}

impl<T> Rule<T> {
    /// A first run, whose result is dropped, shows which facts the rule appeals to.
    pub fn new(write: impl Fn(&mut Numbering) -> T + Send + Sync + 'static) -> Self {
        let mut facts = Vec::new();
        let mut note = |fact: &Fact| {
            facts.push(fact.clone());
            0
        };
        write(&mut Numbering { fact: &mut note, children: &[] });
        Self { facts, provides: vec![], fields: Fields::Every, needs_base: false, write: Arc::new(Box::new(write)) }
    }
}

impl From<Rule<format::End>> for Node {
    fn from(rule: Rule<format::End>) -> Self {
        End::Rule(rule, vec![]).into()
    }
}

pub fn text(p: &Poly) -> String {
    p.text(|v| v.checked_sub(FIRST_VARIABLE).map_or_else(|| format!("t{v}"), |x| format!("x{x}")))
}

pub fn vector_text(vector: &Vector) -> format::Vector {
    vector.iter().map(|(index, p)| (*index, text(p))).collect()
}

pub fn block_text(block: &[Vector]) -> Vec<format::Vector> {
    block.iter().map(vector_text).collect()
}

impl Numbering<'_> {
    pub fn child(&self, index: usize) -> usize {
        self.children.get(index).copied().unwrap_or(0)
    }

    pub fn facts(&mut self, facts: &[Fact]) -> Vec<usize> {
        facts.iter().map(&mut *self.fact).collect()
    }

    pub fn unit(&mut self, unit: &Unit) -> format::Factors {
        self.facts(&unit.factors)
    }

    pub fn refutation(&mut self, refutation: &Refutation) -> format::Refutation {
        let terms = refutation.sum.iter().filter(|term| !term.0.is_zero());
        let sum = terms.map(|(cofactor, fact)| (text(cofactor), (self.fact)(fact))).collect();
        format::Refutation { product: self.facts(&refutation.product), sum }
    }

    pub fn division(&mut self, link: &Link) -> format::Division {
        let (equation, leading) = ((self.fact)(&link.equation), self.unit(&link.leading));
        format::Division { equation, parameter: link.parameter.into(), leading }
    }

    pub fn divisions(&mut self, links: &[Link]) -> Vec<format::Division> {
        links.iter().map(|link| self.division(link)).collect()
    }

    pub fn members(&mut self, members: &[Member]) -> Vec<format::Member> {
        let member = |member: &Member| format::Member {
            polynomial: text(&member.poly),
            product: self.facts(&member.product),
            sum: member.sum.iter().map(|(cofactor, index)| (text(cofactor), *index)).collect(),
        };
        members.iter().map(member).collect()
    }

    pub fn binding(&mut self, binding: &Binding) -> format::Binding {
        format::Binding {
            members: self.members(&binding.members),
            basis: binding.basis.iter().map(|monomial| text(&Poly::term(monomial.clone(), 1))).collect(),
            operators: binding.operators.iter().map(|operator| block_text(operator)).collect(),
            denominator: text(&binding.denominator),
            nonzero: self.unit(&binding.unit),
            modulo: self.divisions(&binding.modulo),
            order: binding.order,
        }
    }
}
