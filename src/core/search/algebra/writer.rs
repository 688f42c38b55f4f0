//! Writes proofs in the certificate's form: facts get numbers, and are derived where they are first used.

mod fields;

use std::sync::Arc;

use ideal_chomp_checker::format::{self, Fields, Outcome};
use rustc_hash::FxHashMap;

use super::binding::FIRST_VARIABLE;
use super::deferred::{Deferred, Numbering};
use super::effort::{Searched, stuck};
use super::fact::{Fact, Link, Refutation, Statement, Unit};
use super::lemma::Situation;
use super::proof::{Binding, Cover, End, Evidence, Lemma, Node, Step};
use super::theorems::{Independence, Witnessed};
use super::vector::Vector;
use crate::algebra::Poly;

#[derive(Default)]
pub struct Writer {
    pub characteristic_zero: bool,
    pub is_real: bool,
    /// Whether a rule was used that holds over the named field alone.
    pub needs_ground: bool,
    pub lemmas: Vec<format::Lemma>,
    pub nodes: Vec<format::Node>,
    pub goals: Vec<usize>,
    /// By statement, so that a lemma which several searches have found is written once.
    lemma_numbers: FxHashMap<(Arc<Situation>, Vec<Poly>, Outcome), usize>,
    covers: Vec<(Vec<usize>, usize, Outcome)>,
    fields: Option<Fields>,
}

/// The numbered facts of a case, and the steps of its node so far.
#[derive(Clone, Default)]
pub struct Scope {
    /// Inequations, then equations.
    facts: [Vec<Arc<Statement>>; 2],
    steps: Vec<format::Step>,
    characteristic_zero: bool,
}

pub fn text(p: &Poly) -> String {
    p.text(|v| v.checked_sub(FIRST_VARIABLE).map_or_else(|| format!("t{v}"), |x| format!("x{x}")))
}

fn vector(vector: &Vector) -> format::Vector {
    vector.iter().map(|(index, p)| (*index, text(p))).collect()
}

fn vectors(block: &[Vector]) -> Vec<format::Vector> {
    block.iter().map(vector).collect()
}

impl Scope {
    fn with(hypotheses: impl IntoIterator<Item = Statement>) -> Self {
        let mut scope = Self::default();
        hypotheses.into_iter().for_each(|statement| scope.push(statement.into()));
        scope
    }

    fn push(&mut self, statement: Arc<Statement>) {
        self.facts[usize::from(statement.zero)].push(statement);
    }

    /// The number of a fact, after any steps that it takes to derive it.
    fn number(&mut self, fact: &Fact) -> Searched<usize> {
        let Statement { zero, poly } = &*fact.statement;
        if let Some(number) = self.facts[usize::from(*zero)].iter().rposition(|known| known.poly == *poly) {
            return Ok(number);
        }
        let step = match &fact.reason {
            Some(reason) => {
                for premise in reason.facts().filter(|premise| !premise.statement.is_opposite(&fact.statement)) {
                    self.number(premise)?;
                }
                self.push(Statement { zero: !zero, poly: poly.clone() }.into());
                let (polynomial, by) = (text(poly), self.refutation(reason)?);
                self.facts[usize::from(!zero)].pop();
                if *zero { format::Step::Zero { polynomial, by } } else { format::Step::Nonzero { polynomial, by } }
            }
            None if self.characteristic_zero && !zero && poly.as_constant().is_some() => {
                format::Step::Integer(text(poly))
            }
            None => return stuck(&format!("a proof lacks a hypothesis on {}", text(poly))),
        };
        self.steps.push(step);
        self.push(fact.statement.clone());
        Ok(self.facts[usize::from(*zero)].len() - 1)
    }

    fn numbers(&mut self, facts: &[Fact]) -> Searched<Vec<usize>> {
        facts.iter().map(|fact| self.number(fact)).collect()
    }

    fn unit(&mut self, unit: &Unit) -> Searched<format::Factors> {
        self.numbers(&unit.factors)
    }

    fn refutation(&mut self, refutation: &Refutation) -> Searched<format::Refutation> {
        let terms = refutation.sum.iter().filter(|term| !term.0.is_zero());
        let sum = terms.map(|(cofactor, fact)| Ok((text(cofactor), self.number(fact)?))).collect::<Searched<_>>()?;
        Ok(format::Refutation { product: self.numbers(&refutation.product)?, sum })
    }

    fn division(&mut self, link: &Link) -> Searched<format::Division> {
        let (equation, leading) = (self.number(&link.equation)?, self.unit(&link.leading)?);
        Ok(format::Division { equation, parameter: link.parameter.into(), leading })
    }

    fn divisions(&mut self, links: &[Link]) -> Searched<Vec<format::Division>> {
        links.iter().map(|link| self.division(link)).collect()
    }

    fn witnessed(&mut self, witnessed: &Witnessed) -> Searched<format::Witnessed> {
        Ok(format::Witnessed {
            vector: vector(&witnessed.vector),
            column: witnessed.column,
            entry: self.unit(&witnessed.entry)?,
        })
    }

    fn zero_divisors(&mut self, [u, v]: &[Witnessed; 2]) -> Searched<[format::Witnessed; 2]> {
        Ok([self.witnessed(u)?, self.witnessed(v)?])
    }

    fn independence(&mut self, independence: &Independence) -> Searched<format::Independence> {
        let combinations = independence.combinations.iter().map(|one| self.witnessed(one)).collect::<Searched<_>>()?;
        Ok(format::Independence { modulus: independence.modulus.as_ref().map(ToString::to_string), combinations })
    }

    pub fn binding(&mut self, binding: &Binding) -> Searched<format::Binding> {
        let mut members = Vec::new();
        for member in &binding.members {
            let sum = member.sum.iter().map(|(cofactor, index)| (text(cofactor), *index)).collect();
            members.push(format::Member {
                polynomial: text(&member.poly),
                product: self.numbers(&member.product)?,
                sum,
            });
        }
        Ok(format::Binding {
            basis: binding.basis.iter().map(|monomial| text(&Poly::term(monomial.clone(), 1))).collect(),
            operators: binding.operators.iter().map(|operator| vectors(operator)).collect(),
            denominator: text(&binding.denominator),
            nonzero: self.unit(&binding.unit)?,
            modulo: self.divisions(&binding.modulo)?,
            order: binding.order,
            members,
        })
    }

    fn deferred<T>(&mut self, rule: &Deferred<T>, children: &[usize]) -> Searched<T> {
        let mut numbers = self.numbers(&rule.facts)?.into_iter();
        Ok((rule.write)(&mut Numbering { fact: &mut |_| numbers.next().unwrap_or(0), children }))
    }

    fn step(&mut self, step: &Step) -> Searched<()> {
        let written = match step {
            Step::Derive(fact) => return self.number(fact).map(drop),
            Step::Modulus(fact) => format::Step::Modulus(self.number(fact)?),
            Step::Root(p, leading) => format::Step::Root { polynomial: text(p), leading: self.unit(leading)? },
            Step::Avoid(avoided) => {
                let one = |(p, power, unit): &(Poly, u16, Unit)| {
                    Ok(format::Avoided {
                        polynomial: text(p),
                        power: usize::from(*power),
                        coefficient: self.unit(unit)?,
                    })
                };
                format::Step::Avoid(avoided.iter().map(one).collect::<Searched<_>>()?)
            }
            Step::Associate { triple, column, .. } => format::Step::Associate { triple: *triple, column: *column },
            Step::Bind(binding) => format::Step::Bind(Box::new(self.binding(binding)?)),
            Step::Measure => format::Step::Measure,
            Step::Reduce(link) => format::Step::Reduce(self.division(link)?),
            Step::Cancel(fact) => format::Step::Cancel(self.number(fact)?),
            Step::Clear(fact) => format::Step::Clear(self.number(fact)?),
            Step::Pivot { row, column, entry } => {
                format::Step::Pivot { row: *row, column: *column, entry: self.unit(entry)? }
            }
            Step::Quotient => format::Step::Quotient,
            Step::Rebase { basis, inverse, determinant, unit } => {
                let (basis, inverse) = (vectors(basis), vectors(inverse));
                format::Step::Rebase { basis, inverse, determinant: text(determinant), nonzero: self.unit(unit)? }
            }
            Step::Grade { degrees, products } => {
                let one = |(generator, other, unit): &(usize, usize, Unit)| {
                    Ok(format::Product { generator: *generator, other: *other, coefficient: self.unit(unit)? })
                };
                format::Step::Grade {
                    degrees: degrees.clone(),
                    products: products.iter().map(one).collect::<Searched<_>>()?,
                }
            }
            Step::Move { element, column, entry } => {
                format::Step::Move { element: vector(element), column: *column, entry: self.unit(entry)? }
            }
            Step::Open => format::Step::Open,
            Step::Rootless(rule) => self.rootless(rule)?,
            Step::Subfield(rule) => self.subfield(rule)?,
            Step::Take(heap) => format::Step::Take(*heap),
            Step::Deferred(rule) => self.deferred(rule, &[])?,
        };
        self.steps.push(written);
        step.provides().into_iter().for_each(|statement| self.push(statement.into()));
        Ok(())
    }
}

impl Writer {
    /// The next goal of the claim. At a verdict, its proof number `which` is taken.
    pub fn goal(&mut self, hypotheses: &[Statement], proof: &Node, which: usize) -> Searched<()> {
        let scope = Scope { characteristic_zero: self.characteristic_zero, ..Scope::with(hypotheses.iter().cloned()) };
        let root = self.node(proof, scope, which)?;
        self.goals.push(root);
        Ok(())
    }

    /// The widest range of fields that the steps allow, and the proof.
    pub fn finish(self) -> (Fields, format::Proof) {
        let proof = format::AlgebraProof { lemmas: self.lemmas, nodes: self.nodes, goals: self.goals };
        (self.fields.unwrap_or(Fields::Every), format::Proof::Algebra(proof))
    }

    pub fn cover(&mut self, cover: &Cover) -> Searched<()> {
        let Cover { hilbert, heap, outcome, evidence } = cover;
        if !self.covers.contains(&(hilbert.clone(), *heap, *outcome)) {
            let lemma = match evidence {
                Evidence::Thin => {
                    format::Lemma::Thin(format::ThinLemma { hilbert: hilbert.clone(), outcome: *outcome })
                }
                Evidence::Cited(hash, fields) => {
                    self.fields = self.fields.max(Some(*fields));
                    format::Lemma::Cited(hash.clone())
                }
                Evidence::Staircases(proofs) => {
                    let proofs = proofs.iter().map(|proof| self.node(proof, Scope::default(), 0));
                    let (hilbert, proofs) = (hilbert.clone(), proofs.collect::<Searched<_>>()?);
                    format::Lemma::Cover(format::CoverLemma { hilbert, heap: *heap, outcome: *outcome, proofs })
                }
            };
            self.lemmas.push(lemma);
            self.covers.push((hilbert.clone(), *heap, *outcome));
        }
        Ok(())
    }

    /// The proof holds over these fields at most.
    pub fn needs(&mut self, fields: Fields) {
        self.fields = self.fields.max(Some(fields));
    }

    /// A lemma whose nodes, if it has any, are written.
    pub fn state(&mut self, lemma: format::Lemma, fields: Fields) {
        self.needs(fields);
        self.lemmas.push(lemma);
    }

    pub fn lemma(&mut self, lemma: &Arc<Lemma>) -> Searched<usize> {
        let key = (lemma.situation.clone(), lemma.conditions.clone(), lemma.outcome);
        if let Some(&number) = self.lemma_numbers.get(&key) {
            return Ok(number);
        }
        let (situation, equations) = (&lemma.situation, lemma.situation.equations());
        let statement = |zero| move |p: &Poly| Statement { zero, poly: p.clone() };
        let scope =
            Scope::with(equations.iter().map(statement(true)).chain(lemma.conditions.iter().map(statement(false))));
        let proof = self.node(&lemma.proof, scope, 0)?;
        self.lemmas.push(format::Lemma::Position(format::PositionLemma {
            parameters: situation.parameters.into(),
            equations: equations.iter().map(text).collect(),
            inequations: lemma.conditions.iter().map(text).collect(),
            rank: situation.rank,
            table: vectors(&situation.table),
            degrees: situation.degrees.clone(),
            heap: situation.heap,
            outcome: lemma.outcome,
            proof,
        }));
        self.lemma_numbers.insert(key, self.lemmas.len() - 1);
        Ok(self.lemmas.len() - 1)
    }

    fn node(&mut self, node: &Node, mut scope: Scope, which: usize) -> Searched<usize> {
        for step in &node.steps {
            scope.step(step)?;
            // Only the scope of a goal knows the characteristic, and so the field.
            let is_real_root = self.is_real && scope.characteristic_zero && fields::is_real_root(step);
            self.needs_ground |= is_real_root || matches!(step, Step::Subfield(_) | Step::Rootless(_));
            self.fields = self.fields.max(match step {
                _ if is_real_root => None,
                Step::Root(p, _) if p.greatest_variable().is_some_and(|s| p.degree(s) > 1) => Some(Fields::Closed),
                Step::Avoid(_) => Some(Fields::Infinite),
                _ => None,
            });
        }
        let branch = |hypothesis: Option<Statement>| {
            let mut branch = Scope { facts: scope.facts.clone(), steps: vec![], ..scope };
            hypothesis.into_iter().for_each(|statement| branch.push(statement.into()));
            branch
        };
        let end = match &node.end {
            End::Verdict(_, proofs) => return self.node(&proofs[which], scope, 0),
            End::Split { poly, zero, nonzero } => {
                let case = |zero| branch(Some(Statement { zero, poly: poly.clone() }));
                let (nonzero, zero) = (self.node(nonzero, case(false), which)?, self.node(zero, case(true), which)?);
                format::End::Split { polynomial: text(poly), zero, nonzero }
            }
            End::AnyMove { moves, heaps } => {
                let mut all =
                    |nodes: &[Node]| nodes.iter().map(|node| self.node(node, branch(None), 0)).collect::<Searched<_>>();
                format::End::AnyMove { moves: all(moves)?, heaps: all(heaps)? }
            }
            End::Absurd(refutation) => format::End::Absurd(scope.refutation(refutation)?),
            End::Small => format::End::Small,
            End::Class(covers) => {
                covers.iter().try_for_each(|cover| self.cover(cover))?;
                format::End::Class
            }
            End::Use { lemma, arguments, equations, inequations, scale } => format::End::Use(Box::new(format::Use {
                lemma: self.lemma(lemma)?,
                arguments: arguments.iter().map(text).collect(),
                equations: scope.numbers(equations)?,
                inequations: inequations.iter().map(|unit| scope.unit(unit)).collect::<Searched<_>>()?,
                scale: text(scale),
            })),
            End::Identify { ring, binding, scale } => {
                format::End::Identify { ring: *ring, binding: Box::new(scope.binding(binding)?), scale: text(scale) }
            }
            End::Done => format::End::Done,
            End::Deferred(rule, children) => {
                self.fields = self.fields.max(Some(rule.fields));
                // The steps that derive the rule's facts come before the children, which number theirs after them.
                scope.numbers(&rule.facts)?;
                let child = |node| self.node(node, Scope { facts: scope.facts.clone(), steps: vec![], ..scope }, 0);
                let children = children.iter().map(child).collect::<Searched<Vec<_>>>()?;
                scope.deferred(rule, &children)?
            }
            End::Gorenstein(rule) => {
                self.fields = self.fields.max(rule.needs_closure.then_some(Fields::Closed));
                format::End::Gorenstein(Box::new(format::Gorenstein {
                    form: vector(&rule.form),
                    independence: scope.independence(&rule.independence)?,
                    zero_divisors: rule.zero_divisors.as_ref().map(|pair| scope.zero_divisors(pair)).transpose()?,
                    modulo: scope.divisions(&rule.modulo)?,
                }))
            }
            End::Principal(rule) => {
                self.fields = self.fields.max(rule.factors.is_empty().then_some(Fields::Closed));
                self.needs_ground |= rule.factors.iter().any(|factor| factor.polynomial.degree(FIRST_VARIABLE) > 1);
                scope.principal(rule)?
            }
            End::TraceForm(plane) => {
                self.needs_ground = true;
                format::End::TraceForm(plane.each_ref().map(vector))
            }
            End::Idempotent(rule) => format::End::Idempotent(Box::new(format::Idempotent {
                zero_divisors: scope.zero_divisors(&rule.zero_divisors)?,
                scale: text(&rule.scale),
                nonzero: scope.unit(&rule.unit)?,
                modulo: scope.divisions(&rule.modulo)?,
            })),
        };
        self.nodes.push(format::Node { steps: scope.steps, end });
        Ok(self.nodes.len() - 1)
    }
}
