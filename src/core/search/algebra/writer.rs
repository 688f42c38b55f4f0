//! Writes proofs in the certificate's form: facts get numbers, and are derived where they are first used.

use super::*;

#[derive(Default)]
pub struct Writer {
    base: Base,
    /// Whether a rule was used that holds over that base alone.
    pub needs_base: bool,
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
struct Scope {
    /// Inequations, then equations.
    facts: [Vec<Arc<Statement>>; 2],
    steps: Vec<format::Step>,
    characteristic_zero: bool,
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
                let (polynomial, by) = (text(poly), self.write(&[], |n| n.refutation(reason))?);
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

    /// Writes something, after the steps that derive the facts that it asks for.
    fn write<T>(&mut self, children: &[usize], write: impl FnOnce(&mut Numbering) -> T) -> Searched<T> {
        let mut failure = None;
        let mut number = |fact: &Fact| self.number(fact).map_err(|stop| failure = Some(stop)).unwrap_or(0);
        let written = write(&mut Numbering { fact: &mut number, children });
        failure.map_or(Ok(written), Err)
    }

    fn step(&mut self, step: &Step) -> Searched<()> {
        let written = self.write(&[], |numbering| numbering.step(step))?;
        self.steps.extend(written);
        if !matches!(step, Step::Derive(_)) {
            step.provides().into_iter().for_each(|statement| self.push(statement.into()));
        }
        Ok(())
    }

    /// For a child, which numbers its facts after these.
    fn branch(&self, hypothesis: Option<Statement>) -> Self {
        let mut branch = Self { facts: self.facts.clone(), steps: vec![], ..*self };
        hypothesis.into_iter().for_each(|statement| branch.push(statement.into()));
        branch
    }
}

impl Numbering<'_> {
    /// Asking for a fact derives it, so that takes no step of its own.
    fn step(&mut self, step: &Step) -> Option<format::Step> {
        Some(match step {
            Step::Derive(fact) => {
                (self.fact)(fact);
                return None;
            }
            Step::Modulus(fact) => format::Step::Modulus((self.fact)(fact)),
            Step::Root(p, leading) => format::Step::Root { polynomial: text(p), leading: self.unit(leading) },
            Step::Avoid(avoided) => {
                let one = |(p, power, unit): &(Poly, u16, Unit)| format::Avoided {
                    polynomial: text(p),
                    power: usize::from(*power),
                    coefficient: self.unit(unit),
                };
                format::Step::Avoid(avoided.iter().map(one).collect())
            }
            Step::Associate { triple, column, .. } => format::Step::Associate { triple: *triple, column: *column },
            Step::Bind(binding) => format::Step::Bind(Box::new(self.binding(binding))),
            Step::Measure => format::Step::Measure,
            Step::Reduce(link) => format::Step::Reduce(self.division(link)),
            Step::Cancel(fact) => format::Step::Cancel((self.fact)(fact)),
            Step::Clear(fact) => format::Step::Clear((self.fact)(fact)),
            &Step::Pivot { row, column, ref entry } => format::Step::Pivot { row, column, entry: self.unit(entry) },
            Step::Quotient => format::Step::Quotient,
            Step::Rebase { basis, inverse, determinant, unit } => {
                let (basis, inverse) = (block_text(basis), block_text(inverse));
                format::Step::Rebase { basis, inverse, determinant: text(determinant), nonzero: self.unit(unit) }
            }
            Step::Grade { degrees, products } => {
                let one =
                    |&(generator, other, ref unit)| format::Product { generator, other, coefficient: self.unit(unit) };
                format::Step::Grade { degrees: degrees.clone(), products: products.iter().map(one).collect() }
            }
            Step::Move { element, column, entry } => {
                format::Step::Move { element: vector_text(element), column: *column, entry: self.unit(entry) }
            }
            Step::Take(heap) => format::Step::Take(*heap),
            Step::Rule(rule) => (rule.write)(self),
        })
    }
}

impl Writer {
    pub fn over(base: &Base) -> Self {
        Self { base: base.clone(), ..Self::default() }
    }

    /// The next goal of the claim. At a verdict, its proof number `which` is taken.
    pub fn goal(&mut self, hypotheses: &[Statement], proof: &Node, which: usize) -> Searched<()> {
        let characteristic_zero = self.base.is_field_of_characteristic_zero();
        let scope = Scope { characteristic_zero, ..Scope::with(hypotheses.iter().cloned()) };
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
                Evidence::Odd => {
                    self.needs(Fields::Closed);
                    format::Lemma::Odd(format::OddLemma { hilbert: hilbert.clone() })
                }
                Evidence::Cited(hash, fields) => {
                    self.needs(*fields);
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
            table: block_text(&situation.table),
            degrees: situation.degrees.clone(),
            heap: situation.heap,
            outcome: lemma.outcome,
            proof,
        }));
        self.lemma_numbers.insert(key, self.lemmas.len() - 1);
        Ok(self.lemmas.len() - 1)
    }

    fn note<T>(&mut self, rule: &Rule<T>) {
        self.needs(rule.fields);
        self.needs_base |= rule.needs_base;
    }

    fn node(&mut self, node: &Node, mut scope: Scope, which: usize) -> Searched<usize> {
        for step in &node.steps {
            scope.step(step)?;
            match step {
                Step::Root(p, _) => match p.greatest_variable().filter(|&s| p.degree(s) > 1) {
                    // Only the scope of a goal knows the characteristic, and so the field.
                    Some(s) if self.base.is_real() && scope.characteristic_zero && self.base.has_root(p, s) => {
                        self.needs_base = true;
                    }
                    Some(_) => self.needs(Fields::Closed),
                    None => {}
                },
                Step::Avoid(_) => self.needs(Fields::Infinite),
                Step::Rule(rule) => self.note(rule),
                _ => {}
            }
        }
        let end = match &node.end {
            End::Verdict(_, proofs) => return self.node(&proofs[which], scope, 0),
            End::Split { poly, zero, nonzero } => {
                let case = |zero| scope.branch(Some(Statement { zero, poly: poly.clone() }));
                let (nonzero, zero) = (self.node(nonzero, case(false), which)?, self.node(zero, case(true), which)?);
                format::End::Split { polynomial: text(poly), zero, nonzero }
            }
            End::AnyMove { moves, heaps } => {
                format::End::AnyMove { moves: self.children(moves, &scope)?, heaps: self.children(heaps, &scope)? }
            }
            End::Absurd(refutation) => format::End::Absurd(scope.write(&[], |n| n.refutation(refutation))?),
            End::Small => format::End::Small,
            End::Class(covers) => {
                covers.iter().try_for_each(|cover| self.cover(cover))?;
                format::End::Class
            }
            End::Use { lemma, arguments, equations, inequations, scale } => format::End::Use(Box::new(format::Use {
                lemma: self.lemma(lemma)?,
                arguments: arguments.iter().map(text).collect(),
                equations: scope.write(&[], |n| n.facts(equations))?,
                inequations: scope.write(&[], |n| inequations.iter().map(|unit| n.unit(unit)).collect())?,
                scale: text(scale),
            })),
            End::Done => format::End::Done,
            End::Rule(rule, children) => {
                self.note(rule);
                // The steps that derive the rule's facts come before the children, which number theirs after them.
                scope.write(&[], |n| n.facts(&rule.facts))?;
                scope.write(&self.children(children, &scope)?, &**rule.write)?
            }
        };
        self.nodes.push(format::Node { steps: scope.steps, end });
        Ok(self.nodes.len() - 1)
    }

    fn children(&mut self, nodes: &[Node], scope: &Scope) -> Searched<Vec<usize>> {
        nodes.iter().map(|node| self.node(node, scope.branch(None), 0)).collect()
    }
}
