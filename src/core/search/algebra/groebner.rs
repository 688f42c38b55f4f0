//! Buchberger's algorithm in the degree reverse lexicographic order, with a record of how each member arose.
//!
//! The unknowns are the variables from some index on. Polynomials in the earlier ones are scalars, taken at
//! the generic point of a context.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use dashu_base::{Abs, ExtendedGcd};
use dashu_int::IBig;

use super::context::Context;
use super::effort::{Budget, Searched};
use super::fact::Fact;
use super::proof::Member;
use super::vector::Vector;
use crate::algebra::{Coefficients, Monomial, Poly, Variable, count_work};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// A whole basis over the field of scalars.
    Field,
    /// Simple members, and no more once they are there. No integer is divided by, so they hold in every characteristic.
    Consequences,
}

type Key = (usize, Reverse<Monomial>);

/// Monomials in the unknowns, with their scalars.
type Terms = BTreeMap<Key, Poly>;

fn key(monomial: Monomial) -> Key {
    (monomial.degree(), Reverse(monomial))
}

/// A member that has no multiple of another leader's head for its own.
struct Leader {
    index: usize,
    head: Monomial,
    leading: Poly,
    terms: Terms,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    Reduce(usize),
    /// The combination of two leaders whose leading coefficient is the gcd of theirs.
    Bezout(usize, usize),
    Pair(usize, usize),
}

pub struct Basis<'a> {
    pub context: &'a mut Context,
    first_unknown: Variable,
    mode: Mode,
    /// The generators, and then all that was derived.
    pub members: Vec<Member>,
    leaders: Vec<Leader>,
    tasks: BTreeSet<(Key, Task)>,
}

/// scale·p + Σ sum = rest
pub struct Remainder {
    pub scale: Poly,
    pub sum: Vector,
    pub rest: Poly,
}

impl<'a> Basis<'a> {
    pub fn new(context: &'a mut Context, generators: Vec<Poly>, first_unknown: Variable, mode: Mode) -> Self {
        let members = generators.into_iter().map(|poly| Member { poly, product: vec![], sum: vec![] }).collect();
        let mut basis = Self { context, first_unknown, mode, members, leaders: vec![], tasks: BTreeSet::new() };
        for index in 0..basis.members.len() {
            if let Some((head, _)) = basis.terms(&basis.members[index].poly).pop_last() {
                basis.tasks.insert((head, Task::Reduce(index)));
            }
        }
        basis
    }

    fn k(&self) -> &Coefficients {
        &self.context.k
    }

    pub fn leaders(&self) -> impl Iterator<Item = usize> + '_ {
        self.leaders.iter().map(|leader| leader.index)
    }

    pub fn heads(&self) -> impl Iterator<Item = (&Monomial, &Poly)> {
        self.leaders.iter().map(|leader| (&leader.head, &leader.leading))
    }

    /// The degree of a leader in the unknowns.
    pub fn degree(&self, index: usize) -> usize {
        self.leader(index).map_or(0, |leader| leader.head.degree())
    }

    fn leader(&self, index: usize) -> Option<&Leader> {
        self.leaders.iter().find(|leader| leader.index == index)
    }

    fn terms(&self, p: &Poly) -> Terms {
        let mut terms = Terms::new();
        for (m, c) in p.terms() {
            let scalar = terms.entry(key(m.restricted(|v| v >= self.first_unknown))).or_default();
            let term = Poly::term(m.restricted(|v| v < self.first_unknown), self.k().residue(c.clone()));
            *scalar = self.k().add(std::mem::take(scalar), term);
        }
        terms.retain(|_, scalar| !scalar.is_zero());
        terms
    }

    /// Each monomial in the unknowns with its scalar.
    pub fn split(&self, p: &Poly) -> impl Iterator<Item = (Monomial, Poly)> + use<> {
        self.terms(p).into_iter().map(|(key, scalar)| (key.1.0, scalar))
    }

    /// Whether integers are divided with remainder, rather than inverted.
    fn is_euclidean(&self, a: &Poly, b: &Poly) -> bool {
        self.mode == Mode::Consequences
            && self.k().is_integers()
            && a.as_constant().is_some()
            && b.as_constant().is_some()
    }

    /// (u, v) with u·a = v·b, in lowest terms.
    fn cofactors(&self, a: &Poly, b: &Poly) -> (Poly, Poly) {
        if let Some(quotient) = self.k().quotient(a, b) {
            return (Poly::one(), quotient);
        }
        let mut block = [vec![(0, b.clone()), (1, a.clone())]];
        self.k().make_primitive(&mut block);
        (block[0][0].1.clone(), block[0][1].1.clone())
    }

    pub fn remainder(&self, p: &Poly, budget: Budget) -> Searched<Remainder> {
        let k = self.k();
        let (mut open, mut done) = (self.terms(p), Vec::<(Monomial, Poly)>::new());
        let (mut scale, mut sum) = (Poly::one(), Vector::new());
        while let Some(((_, Reverse(monomial)), mut scalar)) = open.pop_last() {
            count_work(self.leaders.len() / 4);
            let dividing = self.leaders.iter().filter(|leader| leader.head.divides(&monomial));
            let simplest = dividing.min_by_key(|leader| {
                (leader.leading.as_constant().map_or(IBig::from(u128::MAX), Abs::abs), leader.terms.len())
            });
            if let Some(leader) = simplest.filter(|_| !scalar.is_zero()) {
                budget.check()?;
                let (up, times) = match (scalar.as_constant(), leader.leading.as_constant()) {
                    (Some(a), Some(b)) if self.is_euclidean(&scalar, &leader.leading) => {
                        (Poly::one(), Poly::constant(nearest(a, b)))
                    }
                    _ => self.cofactors(&scalar, &leader.leading),
                };
                if !up.is_one() {
                    let scalars = open.values_mut().chain(done.iter_mut().map(|term| &mut term.1));
                    for p in scalars.chain(sum.iter_mut().map(|term| &mut term.1)).chain([&mut scale, &mut scalar]) {
                        *p = k.mul(p, &up);
                    }
                }
                let (times, shift) = (k.negative(&times), monomial.over(&leader.head).unwrap_or_default());
                scalar = k.add(scalar, k.mul(&times, &leader.leading));
                for ((_, Reverse(m)), c) in leader.terms.iter().rev().skip(1).filter(|_| !times.is_zero()) {
                    let term = open.entry(key(m.times(&shift))).or_default();
                    *term = k.add(std::mem::take(term), k.mul(&times, c));
                }
                k.add_scaled(&mut sum, &times, &vec![(leader.index, Poly::term(shift, 1))]);
            }
            if !scalar.is_zero() {
                done.push((monomial, scalar));
            }
        }
        let rest = k.collect(
            done.iter().flat_map(|(m, c)| c.terms().iter().map(move |(n, c)| (n.times(m), c.clone()))).collect(),
        );
        let reduction = self.context.reduce(&rest);
        let multiplier = reduction.multiplier;
        Ok(Remainder { scale: k.mul(&scale, &multiplier), sum: k.scaled(&multiplier, &sum), rest: reduction.remainder })
    }

    pub fn complete(&mut self, budget: Budget) -> Searched<()> {
        let mut degree_reached = 0;
        while let Some(((degree, Reverse(lcm)), task)) = self.tasks.pop_first() {
            budget.check()?;
            let simple = self.mode == Mode::Consequences && self.leaders.iter().any(|leader| leader.head.degree() <= 1);
            if simple && degree > degree_reached && self.leaders.len() < self.members.len() {
                break;
            }
            degree_reached = degree_reached.max(degree);
            let combination = match task {
                Task::Reduce(index) => Some(vec![(index, Poly::one())]),
                Task::Pair(i, j) => self.combination(i, j, &lcm, false),
                Task::Bezout(i, j) => self.combination(i, j, &lcm, true),
            };
            if let Some(combination) = combination {
                self.add(&combination, budget)?;
            }
        }
        Ok(())
    }

    /// The S-polynomial or the Bézout combination of two leaders, unless a criterion shows it to be needless.
    fn combination(&self, i: usize, j: usize, lcm: &Monomial, bezout: bool) -> Option<Vector> {
        let (f, g) = (self.leader(i)?, self.leader(j)?);
        let (u, v) = if bezout {
            let (gcd, u, v) = f.leading.as_constant()?.gcd_ext(g.leading.as_constant()?);
            let gcd = Poly::constant(gcd);
            let known =
                self.leaders.iter().any(|h| h.head.divides(lcm) && self.k().quotient(&gcd, &h.leading).is_some());
            (!known).then(|| (Poly::constant(u), Poly::constant(v)))?
        } else {
            let between =
                |h: &Leader| h.head.divides(lcm) && h.head.lcm(&f.head) != *lcm && h.head.lcm(&g.head) != *lcm;
            count_work(self.leaders.len() / 4);
            if self.leaders.iter().any(between) {
                return None;
            }
            let (u, v) = self.cofactors(&f.leading, &g.leading);
            (u, self.k().negative(&v))
        };
        let shifted = |scalar, leader: &Leader| {
            Some((leader.index, self.k().times_term(scalar, &lcm.over(&leader.head)?, &IBig::ONE)))
        };
        Some(vec![shifted(&u, f)?, shifted(&v, g)?])
    }

    /// Reduces a combination of members, and makes what is left a leader.
    fn add(&mut self, combination: &Vector, budget: Budget) -> Searched<()> {
        let k = self.k().clone();
        let p = combination.iter().fold(Poly::ZERO, |p, (index, c)| k.add(p, k.mul(c, &self.members[*index].poly)));
        let Remainder { scale, mut sum, rest } = self.remainder(&p, budget)?;
        if rest.is_zero() {
            return Ok(());
        }
        k.add_scaled(&mut sum, &scale, combination);
        let scalars: Vec<Poly> = self.terms(&rest).into_values().rev().collect();
        let mut content = k.common_divisor(&scalars);
        if self.mode == Mode::Field || !k.is_integers() {
            content = k.scale(&content, &k.content(&scalars));
        } else if scalars.len() == 1 && self.context.is_outer(&rest) {
            content = Poly::one();
        }
        let member = self.member(&rest, &content, &sum)?;
        let terms = self.terms(&member.poly);
        let index = match &sum[..] {
            [(index, _)] if self.members[*index].poly == member.poly => *index,
            _ => {
                self.members.push(member);
                self.members.len() - 1
            }
        };
        if let Some(((_, Reverse(head)), leading)) = terms.last_key_value() {
            self.insert(Leader { index, head: head.clone(), leading: leading.clone(), terms: terms.clone() });
        }
        Ok(())
    }

    /// The member p / content, where p = Σ sum. The content is taken to be non-zero.
    pub fn member(&mut self, p: &Poly, content: &Poly, sum: &Vector) -> Searched<Member> {
        let unit = self.context.assume_unreduced(content)?;
        let poly = self.k().quotient(p, content).unwrap_or_default();
        let sum = sum.iter().map(|(index, cofactor)| (self.k().scale(cofactor, &unit.inverse), *index)).collect();
        Ok(Member { poly, product: unit.factors, sum })
    }

    fn insert(&mut self, new: Leader) {
        for old in std::mem::take(&mut self.leaders) {
            let euclidean = self.is_euclidean(&old.leading, &new.leading);
            let divides = |a: &Leader, b: &Leader| self.k().quotient(&b.leading, &a.leading).is_some();
            let lcm = key(old.head.lcm(&new.head));
            if new.head.divides(&old.head) && (!euclidean || divides(&new, &old)) {
                self.tasks.insert((lcm, Task::Reduce(old.index)));
                continue;
            }
            if euclidean && !divides(&new, &old) && !divides(&old, &new) {
                self.tasks.insert((lcm.clone(), Task::Bezout(old.index, new.index)));
            }
            if !old.head.gcd(&new.head).is_one() && old.terms.len() + new.terms.len() > 2 {
                self.tasks.insert((lcm, Task::Pair(old.index, new.index)));
            }
            self.leaders.push(old);
        }
        self.leaders.push(new);
    }

    /// The derived members on which the given ones rest, in order.
    pub fn ancestry(&self, wanted: &[usize]) -> BTreeSet<usize> {
        let (mut found, mut open) = (BTreeSet::new(), wanted.to_vec());
        while let Some(index) = open.pop() {
            if !self.members[index].sum.is_empty() && found.insert(index) {
                open.extend(self.members[index].sum.iter().map(|term| term.1));
            }
        }
        found
    }

    /// Members as equations, given the generators as equations.
    pub fn facts(&self, generators: Vec<Fact>, wanted: &[usize]) -> Searched<Vec<Fact>> {
        let mut facts: BTreeMap<usize, Fact> = generators.into_iter().enumerate().collect();
        for index in self.ancestry(wanted) {
            let Member { poly, product, sum } = self.members[index].clone();
            let sum = sum.into_iter().map(|(cofactor, earlier)| (cofactor, facts[&earlier].clone())).collect();
            facts.insert(index, self.context.conclude(poly, product, sum)?);
        }
        Ok(wanted.iter().map(|index| facts[index].clone()).collect())
    }
}

/// The integer nearest to a / b, the one nearer to zero of two.
fn nearest(a: &IBig, b: &IBig) -> IBig {
    let quotient = a / b;
    let rest = a - &quotient * b;
    if (&rest * IBig::from(2)).abs() > b.abs() { quotient + rest.signum() * b.signum() } else { quotient }
}
