//! Buchberger's algorithm, over any scalars: division, and the pairs that are left to treat.
//!
//! The caller keeps the members of the ideal, and whatever record it wants of how each arose. It takes a
//! [`Combination`], reduces that with [`divide`], and inserts what is left, until no task remains.

use std::collections::{BTreeMap, BTreeSet};

use dashu_base::ExtendedGcd;
use dashu_int::IBig;

use crate::host::{Budget, Halt, count_scan, pace};

/// A monomial. Its order is the term order.
pub trait Head: Clone + Ord {
    fn degree(&self) -> usize;
    fn times(&self, other: &Self) -> Self;
    fn over(&self, divisor: &Self) -> Self;
    fn lcm(&self, other: &Self) -> Self;
    fn divides(&self, other: &Self) -> bool;
}

/// The coefficients: a domain whose elements are inverted, or else integers that are divided with remainder.
pub trait Scalars {
    type Scalar: Clone;

    fn constant(&self, n: IBig) -> Self::Scalar;
    fn is_zero(&self, a: &Self::Scalar) -> bool;
    fn mul(&self, a: &Self::Scalar, b: &Self::Scalar) -> Self::Scalar;
    fn add(&self, a: Self::Scalar, b: Self::Scalar) -> Self::Scalar;
    /// Small (u, v) with u·a + v·b = 0.
    fn cancelling(&self, a: &Self::Scalar, b: &Self::Scalar) -> [Self::Scalar; 2];
    /// (u, v) such that u·a + v·b is the remainder of a by b. No u stands for 1.
    fn step(&self, a: &Self::Scalar, b: &Self::Scalar) -> (Option<Self::Scalar>, Self::Scalar);
    /// The leader for whose coefficient this is least is divided by.
    fn size(&self, a: &Self::Scalar) -> IBig;
    /// The scalar, if it is an integer that may not be inverted.
    fn euclidean(&self, a: &Self::Scalar) -> Option<IBig>;
    fn divides(&self, a: &Self::Scalar, b: &Self::Scalar) -> bool;
    /// Whether pairs may be dropped for their monomials alone, which is right over a field.
    fn skips_pairs(&self) -> bool;
}

/// The greatest first.
pub type Terms<M, S> = Vec<(M, S)>;

/// A member whose leading term no other leader's divides.
pub struct Leader<M, S> {
    /// The caller's number for the member.
    pub index: usize,
    pub terms: Terms<M, S>,
}

impl<M, S> Leader<M, S> {
    pub fn head(&self) -> &M {
        &self.terms[0].0
    }

    pub fn leading(&self) -> &S {
        &self.terms[0].1
    }
}

impl<M, S> AsRef<[(M, S)]> for Leader<M, S> {
    fn as_ref(&self) -> &[(M, S)] {
        &self.terms
    }
}

/// The remainder of a polynomial. `record(u, v, m, g)` hears of each step, which turns f into u·f + v·m·g.
pub fn divide<M: Head, K: Scalars, G: AsRef<[(M, K::Scalar)]>>(
    k: &K,
    mut open: BTreeMap<M, K::Scalar>,
    divisors: &[G],
    budget: Budget,
    mut record: impl FnMut(Option<&K::Scalar>, &K::Scalar, M, &G),
) -> Result<Terms<M, K::Scalar>, Halt> {
    let mut done = Terms::new();
    while let Some((monomial, mut scalar)) = open.pop_last() {
        count_scan(divisors.len() / 4);
        let dividing = divisors.iter().filter(|g| g.as_ref()[0].0.divides(&monomial));
        let simplest = dividing.min_by_key(|g| (k.size(&g.as_ref()[0].1), g.as_ref().len()));
        if let Some(g) = simplest.filter(|_| !k.is_zero(&scalar)) {
            budget.check()?;
            let ((head, leading), tail) = (&g.as_ref()[0], &g.as_ref()[1..]);
            let ((up, times), shift) = (k.step(&scalar, leading), monomial.over(head));
            if let Some(up) = &up {
                for c in open.values_mut().chain(done.iter_mut().map(|term| &mut term.1)).chain([&mut scalar]) {
                    *c = k.mul(c, up);
                }
            }
            scalar = k.add(scalar, k.mul(&times, leading));
            for (m, c) in tail.iter().filter(|_| !k.is_zero(&times)) {
                let term = open.entry(m.times(&shift)).or_insert_with(|| k.constant(IBig::ZERO));
                *term = k.add(std::mem::replace(term, k.constant(IBig::ZERO)), k.mul(&times, c));
            }
            record(up.as_ref(), &times, shift, g);
        }
        if !k.is_zero(&scalar) {
            done.push((monomial, scalar));
        }
    }
    Ok(done)
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    Reduce(usize),
    /// The combination of two leaders whose leading coefficient is the gcd of theirs.
    Bezout(usize, usize),
    Pair(usize, usize),
}

/// What is to be reduced next.
pub enum Combination<M, S> {
    Member(usize),
    /// The sum of two members, each times a term.
    Pair([(usize, M, S); 2]),
}

/// The leaders are a Gröbner basis once no task is left.
pub struct Buchberger<M, S> {
    pub leaders: Vec<Leader<M, S>>,
    tasks: BTreeSet<(M, Task)>,
}

impl<M: Head, S> Buchberger<M, S> {
    /// Starts from a Gröbner basis and further members, each given by its leading monomial and its number.
    pub fn new(leaders: Vec<Leader<M, S>>, more: impl IntoIterator<Item = (M, usize)>) -> Self {
        Self { leaders, tasks: more.into_iter().map(|(head, index)| (head, Task::Reduce(index))).collect() }
    }

    pub fn leader(&self, index: usize) -> Option<&Leader<M, S>> {
        self.leaders.iter().find(|leader| leader.index == index)
    }

    /// The degree of the next task, if there is one.
    pub fn next_degree(&self) -> Option<usize> {
        self.tasks.first().map(|task| task.0.degree())
    }

    /// Takes the next task. It gives nothing if a criterion shows it to be needless.
    pub fn take(&mut self, k: &impl Scalars<Scalar = S>) -> Option<Combination<M, S>> {
        let (lcm, task) = self.tasks.pop_first()?;
        let (f, g) = match task {
            Task::Reduce(index) => return Some(Combination::Member(index)),
            Task::Bezout(i, j) | Task::Pair(i, j) => (self.leader(i)?, self.leader(j)?),
        };
        let mut dividing = self.leaders.iter().filter(|h| h.head().divides(&lcm));
        let [u, v] = if let Task::Bezout(..) = task {
            let (gcd, u, v) = k.euclidean(f.leading())?.gcd_ext(&k.euclidean(g.leading())?);
            let gcd = k.constant(gcd.into());
            (!dividing.any(|h| k.divides(h.leading(), &gcd))).then(|| [k.constant(u), k.constant(v)])?
        } else {
            count_scan(self.leaders.len() / 4);
            let between = |h: &Leader<M, S>| h.head().lcm(f.head()) != lcm && h.head().lcm(g.head()) != lcm;
            (!k.skips_pairs() || !dividing.any(between)).then(|| k.cancelling(f.leading(), g.leading()))?
        };
        Some(Combination::Pair([(f.index, lcm.over(f.head()), u), (g.index, lcm.over(g.head()), v)]))
    }

    /// Adds a member that is reduced by the leaders and is not zero.
    pub fn insert(&mut self, k: &impl Scalars<Scalar = S>, new: Leader<M, S>) {
        pace(self.leaders.len());
        for old in std::mem::take(&mut self.leaders) {
            let euclidean = k.euclidean(old.leading()).is_some() && k.euclidean(new.leading()).is_some();
            let divides = |a: &Leader<M, S>, b: &Leader<M, S>| k.divides(a.leading(), b.leading());
            let lcm = old.head().lcm(new.head());
            if new.head().divides(old.head()) && (!euclidean || divides(&new, &old)) {
                self.tasks.insert((lcm, Task::Reduce(old.index)));
                continue;
            }
            if euclidean && !divides(&new, &old) && !divides(&old, &new) {
                self.tasks.insert((lcm.clone(), Task::Bezout(old.index, new.index)));
            }
            let coprime = k.skips_pairs() && lcm.degree() == old.head().degree() + new.head().degree();
            if !coprime && old.terms.len() + new.terms.len() > 2 {
                self.tasks.insert((lcm, Task::Pair(old.index, new.index)));
            }
            self.leaders.push(old);
        }
        self.leaders.push(new);
    }
}
