//! A place in a verified proof about every field, with numbers for its parameters and ring elements for its basis.
//!
//! The cursor never reads a table. Tables hold up to a common factor, but the elements are the real ones: a pivot
//! drops one, a change of basis combines them, and a lemma takes them over as they are.

use ideal_chomp_checker::format::{AlgebraProof, Avoided, End, Lemma, Outcome, RingClaim, Step, Vector, Winner};

use super::family;
use super::quotient::Quotient;
use crate::algebra::{Element, Field, Ideal, Poly, Polynomials, Scalar, Variable};
use crate::play::certificate::case_at;
use crate::play::position::unused_name;

#[derive(Clone)]
pub(super) struct Cursor {
    node: usize,
    /// The steps of the node that were taken.
    step: usize,
    outcome: Outcome,
    parameters: Vec<Scalar>,
    pub basis: Vec<Element>,
    eliminated: Vec<usize>,
    /// Empty if they are not known.
    degrees: Vec<usize>,
}

/// Reads a polynomial of a proof, in which each name is a letter and a number.
fn read(text: &str) -> Option<Poly> {
    Poly::read(text, |name| name.get(1..)?.parse().ok())
}

fn root_name(ring: &Polynomials) -> String {
    unused_name(&[ring.names.clone(), ring.field.root_names()].concat())
}

impl Cursor {
    /// At the goal of the case that holds. The claim's parameters are the field's first roots.
    pub fn start(claim: &RingClaim, proof: &AlgebraProof, field: &Field) -> Option<Self> {
        let index = case_at(claim, field)?;
        let goals = claim.cases[..index].iter().map(|case| match case.winner {
            Winner::Excluded | Winner::Undecided => 0,
            _ => 1 + usize::from(case.grundy.is_some_and(|grundy| grundy > 0)),
        });
        let winner = Some(claim.cases[index].winner).filter(|winner| matches!(winner, Winner::A | Winner::B))?;
        Some(Self {
            node: *proof.goals.get(goals.sum::<usize>())?,
            step: 0,
            outcome: if winner == Winner::A { Outcome::Win } else { Outcome::Loss },
            parameters: (0..claim.ring.parameters.len()).map(|root| field.generator(root)).collect(),
            basis: vec![],
            eliminated: vec![],
            degrees: vec![],
        })
    }

    /// Walks on in the quotient by the ideal. At a win it passes the winning move and returns it. At a loss it stops
    /// where the proof awaits any move. The field grows if the proof needs a root that it lacks.
    pub fn advance(&mut self, proof: &AlgebraProof, ring: &mut Polynomials, ideal: &Ideal) -> Option<Option<Element>> {
        loop {
            let node = &proof.nodes[self.node];
            while let Some(step) = node.steps.get(self.step) {
                self.step += 1;
                if let Step::Move { element, .. } = step {
                    self.outcome = Outcome::Loss;
                    return self.combination(ring, element).map(Some);
                }
                self.take(step, ring)?;
            }
            self.node = match &node.end {
                End::AnyMove { .. } => return Some(None),
                End::Split { polynomial, zero, nonzero } => {
                    *if self.value(&ring.field, &read(polynomial)?).is_zero() { zero } else { nonzero }
                }
                End::Use(rule) => {
                    let Lemma::Position(lemma) = &proof.lemmas[rule.lemma] else { return None };
                    let arguments = rule.arguments.iter().map(|text| Some(self.value(&ring.field, &read(text)?)));
                    self.parameters = arguments.collect::<Option<_>>()?;
                    lemma.proof
                }
                End::Class => self.enter_cover(proof, &Quotient::new(ring, ideal))?,
                // No game that is still going on gets here.
                End::Small | End::Absurd(_) | End::Identify { .. } | End::Done => return None,
            };
            self.step = 0;
        }
    }

    /// Where any move is awaited: up to a scalar it is bᵢ + Σ_{j>i} aⱼ·bⱼ, and the aⱼ are the next parameters.
    pub fn face(&mut self, proof: &AlgebraProof, before: &Quotient, played: &Element) -> Option<()> {
        let (End::AnyMove { moves, .. }, field) = (&proof.nodes[self.node].end, &before.ring.field) else {
            return None;
        };
        let coordinates = before.coordinates(&self.basis, played)?;
        let first = coordinates.iter().position(|c| !c.is_zero())?;
        self.parameters.extend(field.scaled(&field.inverse(&coordinates[first]), &coordinates[first + 1..]));
        (self.node, self.step, self.outcome) = (moves[first], 0, Outcome::Win);
        Some(())
    }

    fn value(&self, field: &Field, p: &Poly) -> Scalar {
        field.evaluate(p, |v| self.parameters[usize::from(v)].clone())
    }

    fn combination(&self, ring: &Polynomials, vector: &Vector) -> Option<Element> {
        vector.iter().try_fold(Element::default(), |sum, (k, text)| {
            let c = ring.constant(self.value(&ring.field, &read(text)?));
            Some(ring.add(&sum, &ring.mul(&c, &self.basis[*k])))
        })
    }

    fn take(&mut self, step: &Step, ring: &mut Polynomials) -> Option<()> {
        match step {
            Step::Bind(binding) => {
                self.basis =
                    binding.basis.iter().map(|text| Some(ring.element(&read(text)?))).collect::<Option<_>>()?;
            }
            Step::Pivot { column, .. } => self.eliminated.push(*column),
            Step::Quotient => {
                self.eliminated.sort_unstable();
                while let Some(column) = self.eliminated.pop() {
                    self.basis.remove(column);
                    if !self.degrees.is_empty() {
                        self.degrees.remove(column);
                    }
                }
            }
            Step::Rebase { basis, .. } => {
                self.basis = basis.iter().map(|row| self.combination(ring, row)).collect::<Option<_>>()?;
                self.degrees.clear();
            }
            Step::Grade { degrees, .. } => self.degrees.clone_from(degrees),
            Step::Root { polynomial, .. } => {
                let (coefficients, name) = (self.in_next_parameter(&ring.field, polynomial)?, root_name(ring));
                self.parameters.push(ring.field.root(&coefficients, &name)?);
            }
            Step::Avoid(avoided) => self.avoid(avoided, ring)?,
            // There is no heap in a game on one ring.
            Step::Take(_) => return None,
            // The other steps draw conclusions about the numbers, which hold already.
            _ => {}
        }
        Some(())
    }

    fn in_next_parameter(&self, field: &Field, text: &str) -> Option<Vec<Scalar>> {
        let (p, s) = (read(text)?, self.parameters.len() as Variable);
        Some(p.coefficients(s).iter().map(|c| self.value(field, c)).collect())
    }

    /// The first number that is a root of none. A finite field that has no such number gets a quadratic extension.
    fn avoid(&mut self, avoided: &[Avoided], ring: &mut Polynomials) -> Option<()> {
        let polynomials = avoided.iter().map(|avoided| self.in_next_parameter(&ring.field, &avoided.polynomial));
        let polynomials = polynomials.collect::<Option<Vec<_>>>()?;
        let roots: usize = polynomials.iter().map(|p| p.len() - 1).sum();
        loop {
            let field = &ring.field;
            let at = |p: &[Scalar], s: &Scalar| {
                p.iter().rev().fold(Scalar::zero(), |sum, c| field.add(&field.mul(&sum, s), c))
            };
            let mut candidates = (0..=roots as u64).map(|n| field.element(n));
            if let Some(s) = candidates.find(|s| polynomials.iter().all(|p| !at(p, s).is_zero())) {
                self.parameters.push(s);
                return Some(());
            }
            let (degree, name, order) = (field.degree(), root_name(ring), field.order()?);
            // The map s ↦ s² + s is not injective, so it misses some −c.
            (0..u64::try_from(order).ok().filter(|&order| order <= roots as u64)?).find(|&c| {
                let equation = [ring.field.element(c), Scalar::one(), Scalar::one()];
                ring.field.root(&equation, &name).is_some() && ring.field.degree() > degree
            })?;
        }
    }

    /// The first cover that applies, which comes before every proof that appeals to it.
    fn enter_cover(&mut self, proof: &AlgebraProof, algebra: &Quotient) -> Option<usize> {
        let maximal = self.basis.iter().zip(&self.degrees).filter(|(_, degree)| **degree > 0);
        let member = family::member(algebra, maximal.map(|(element, _)| element.clone()).collect())?;
        let wanted = (&member.hilbert, 0, self.outcome);
        let root = proof.lemmas.iter().find_map(|lemma| match lemma {
            Lemma::Cover(cover) if (&cover.hilbert, cover.heap, cover.outcome) == wanted => {
                cover.proofs.get(member.index)
            }
            _ => None,
        })?;
        (self.basis, self.degrees, self.parameters) = (member.basis, member.degrees, member.parameters);
        self.eliminated.clear();
        Some(*root)
    }
}
