//! Ideals of [`Polynomials`] as reduced Gröbner bases, by Buchberger's algorithm. Over the integers they are strong
//! bases: every leading term of the ideal is a multiple of one of theirs.

use std::collections::{BTreeMap, BTreeSet};

use dashu_base::{DivEuclid, ExtendedGcd, Signed};
use dashu_int::IBig;

use super::element::weight;
use super::{Element, Polynomials, Powers, Scalar};

/// Standard monomials are counted up to this many.
pub const MOST_STANDARD_MONOMIALS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the limit on the work for a Gröbner basis was reached")]
pub struct Exhausted;

/// Operations on terms that may still be done. Results so bounded do not depend on the clock.
pub struct Effort(pub usize);

impl Default for Effort {
    fn default() -> Self {
        Self(50_000_000)
    }
}

impl Effort {
    fn spend(&mut self, units: usize) -> Result<(), Exhausted> {
        self.0 = self.0.checked_sub(units).ok_or(Exhausted)?;
        Ok(())
    }
}

/// A member of the ideal. If the ideal is traced, `cofactors` writes it in the generators.
#[derive(Clone, Debug)]
struct Member {
    value: Element,
    cofactors: Vec<Element>,
}

impl Member {
    fn head(&self) -> &Powers {
        &self.value.0[0].0
    }

    /// Only asked over the integers.
    fn leading_integer(&self) -> IBig {
        integer(&self.value.0[0].1)
    }
}

fn integer(c: &Scalar) -> IBig {
    if let Scalar::Number(n) = c { n.numerator().clone() } else { IBig::ZERO }
}

/// The default is the zero ideal.
#[derive(Clone, Debug, Default)]
pub struct Ideal {
    basis: Vec<Member>,
}

impl Ideal {
    /// An ideal that can write its members in these generators: see [`Ideal::cofactors`].
    pub fn traced(ring: &Polynomials, generators: &[Element], effort: &mut Effort) -> Result<Self, Exhausted> {
        effort.spend(generators.len().pow(2))?;
        let member = |(i, f): (usize, &Element)| Member {
            value: f.clone(),
            cofactors: (0..generators.len()).map(|j| ring.integer(i == j)).collect(),
        };
        Buchberger { ring, effort, basis: Vec::new() }.complete(generators.iter().enumerate().map(member).collect())
    }

    pub fn with(&self, ring: &Polynomials, more: &[Element], effort: &mut Effort) -> Result<Self, Exhausted> {
        let members = more.iter().map(|f| Member { value: f.clone(), cofactors: Vec::new() });
        effort.spend(self.basis.len())?;
        Buchberger { ring, effort, basis: self.basis.clone() }.complete(members.collect())
    }

    /// By rising leading monomial.
    pub fn basis(&self) -> impl DoubleEndedIterator<Item = &Element> {
        self.basis.iter().map(|member| &member.value)
    }

    pub fn heads(&self) -> Vec<Powers> {
        self.basis.iter().map(|member| member.head().clone()).collect()
    }

    pub fn is_everything(&self) -> bool {
        self.basis().next().and_then(Element::as_integer).is_some_and(|n| n.is_one())
    }

    pub fn normal_form(&self, ring: &Polynomials, f: &Element, effort: &mut Effort) -> Result<Element, Exhausted> {
        Ok(reduce(ring, &self.basis, Member { value: f.clone(), cofactors: Vec::new() }, effort)?.value)
    }

    pub fn contains(&self, ring: &Polynomials, f: &Element, effort: &mut Effort) -> Result<bool, Exhausted> {
        Ok(self.normal_form(ring, f, effort)?.is_zero())
    }

    pub fn includes(&self, ring: &Polynomials, other: &Self, effort: &mut Effort) -> Result<bool, Exhausted> {
        other.basis().try_fold(true, |all, f| Ok(all && self.contains(ring, f, effort)?))
    }

    /// The cᵢ with f = Σ cᵢ·gᵢ, for the `count` generators gᵢ of a traced ideal, if there are any.
    pub fn cofactors(
        &self,
        ring: &Polynomials,
        f: &Element,
        count: usize,
        effort: &mut Effort,
    ) -> Option<Vec<Element>> {
        let start = Member { value: ring.sub(&Element::default(), f), cofactors: vec![Element::default(); count] };
        reduce(ring, &self.basis, start, effort).ok().filter(|rest| rest.value.is_zero()).map(|rest| rest.cofactors)
    }
}

/// The leading monomials of the ideal that the generators span in the power series ring. By Lazard's method they
/// are those of a Gröbner basis of the homogenised generators.
pub fn local_heads(ring: &Polynomials, generators: &[Element], effort: &mut Effort) -> Result<Vec<Powers>, Exhausted> {
    let homogenised =
        |f: &Element| ring.collect(f.0.iter().map(|(m, c)| (m.clone().homogenised(f.degree()), c.clone())));
    let ideal = Ideal::default().with(ring, &generators.iter().map(homogenised).collect::<Vec<_>>(), effort)?;
    let all: BTreeSet<_> = ideal.heads().into_iter().map(Powers::dehomogenised).collect();
    Ok(all.iter().filter(|m| !all.iter().any(|n| n != *m && n.divides(m))).cloned().collect())
}

/// The dimension of a quotient over its field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Finite(usize),
    /// Finite, but more than [`MOST_STANDARD_MONOMIALS`].
    Huge,
    Infinite,
}

impl Rank {
    /// Counts the monomials that none of `heads` divides.
    pub fn under(heads: &[Powers], variables: usize) -> Self {
        if !(0..variables).all(|v| heads.iter().any(|head| head.exponent(v) == head.degree())) {
            return Self::Infinite;
        }
        let (mut open, mut count) = (vec![(Powers::one(variables), 0)], 0);
        while let Some((monomial, first)) = open.pop() {
            if !heads.iter().any(|head| head.divides(&monomial)) {
                count += 1;
                open.extend((first..variables).map(|v| (monomial.clone().raised(v, 1), v)));
            }
            if count > MOST_STANDARD_MONOMIALS {
                return Self::Huge;
            }
        }
        Self::Finite(count)
    }
}

/// Subtracts multiples of the basis from f while a term allows it. Cofactors are followed if f has any.
fn reduce(ring: &Polynomials, basis: &[Member], f: Member, effort: &mut Effort) -> Result<Member, Exhausted> {
    let (mut rest, mut cofactors): (BTreeMap<_, _>, _) = (f.value.0.into_iter().collect(), f.cofactors);
    let mut kept = Vec::new();
    while let Some((monomial, mut c)) = rest.pop_last() {
        effort.spend(1 + basis.len() / 16)?;
        for g in basis.iter().filter(|g| g.head().divides(&monomial)) {
            if c.is_zero() {
                break;
            }
            let quotient = if ring.over_integers {
                ring.field.integer(&integer(&c).div_euclid(g.leading_integer()))
            } else {
                c.clone()
            };
            let (shift, factor) = (monomial.over(g.head()), ring.field.neg(&quotient));
            c = ring.field.add(&c, &ring.field.mul(&factor, &g.value.0[0].1));
            for (m, d) in &g.value.0[1..] {
                let total = rest.entry(m.times(&shift)).or_insert_with(Scalar::zero);
                effort.spend(weight(&factor) * weight(d) + weight(total))?;
                *total = ring.field.add(total, &ring.field.mul(&factor, d));
            }
            add_multiples(ring, &mut cofactors, &ring.term(shift, factor), &g.cofactors, effort)?;
        }
        kept.extend((!c.is_zero()).then_some((monomial, c)));
    }
    Ok(Member { value: Element(kept), cofactors })
}

fn add_multiples(
    ring: &Polynomials,
    sums: &mut [Element],
    by: &Element,
    more: &[Element],
    effort: &mut Effort,
) -> Result<(), Exhausted> {
    for (sum, f) in sums.iter_mut().zip(more) {
        let size = |f: &Element| f.0.iter().map(|term| weight(&term.1)).sum::<usize>();
        effort.spend(1 + size(sum) + size(by) * size(f))?;
        *sum = ring.add(sum, &ring.mul(by, f));
    }
    Ok(())
}

struct Buchberger<'a> {
    ring: &'a Polynomials,
    effort: &'a mut Effort,
    /// The members that it starts with are a Gröbner basis.
    basis: Vec<Member>,
}

impl Buchberger<'_> {
    fn complete(mut self, mut queue: Vec<Member>) -> Result<Ideal, Exhausted> {
        queue.retain(|f| !f.value.is_zero());
        queue.sort_by(|f, g| g.head().cmp(f.head()));
        let mut pairs = BTreeSet::new();
        loop {
            while let Some(f) = queue.pop() {
                let f = reduce(self.ring, &self.basis, f, self.effort)?;
                if !f.value.is_zero() {
                    let f = self.normalised(&f)?;
                    self.effort.spend(self.basis.len() / 4)?;
                    let partners = self.basis.iter().enumerate().filter(|(_, g)| self.may_matter(&f, g));
                    pairs.extend(partners.map(|(i, g)| (f.head().lcm(g.head()), i, self.basis.len())));
                    self.basis.push(f);
                }
            }
            let Some((lcm, i, j)) = pairs.pop_first() else { return self.reduced() };
            self.effort.spend(1 + self.basis.len() / 8)?;
            let settled = |a: usize, b: usize| {
                !pairs.contains(&(self.basis[a].head().lcm(self.basis[b].head()), a.min(b), a.max(b)))
            };
            let between =
                |k: usize| k != i && k != j && self.basis[k].head().divides(&lcm) && settled(i, k) && settled(j, k);
            if self.ring.over_integers || !(0..self.basis.len()).any(between) {
                queue = self.consequences(&lcm, i, j)?;
            }
        }
    }

    /// Over a field nothing comes of two monomials, or of coprime leading monomials.
    fn may_matter(&self, f: &Member, g: &Member) -> bool {
        let coprime = || f.head().lcm(g.head()).degree() == f.head().degree() + g.head().degree();
        self.ring.over_integers || f.value.0.len() + g.value.0.len() > 2 && !coprime()
    }

    /// The S-polynomial, and over the integers the combination whose leading coefficient is the gcd.
    fn consequences(&mut self, lcm: &Powers, i: usize, j: usize) -> Result<Vec<Member>, Exhausted> {
        let (f, g) = (self.basis[i].clone(), self.basis[j].clone());
        let multipliers = if self.ring.over_integers {
            let (a, b) = (f.leading_integer(), g.leading_integer());
            let (gcd, s, t) = (&a).gcd_ext(&b);
            vec![(b / &gcd, -a / &gcd), (s, t)]
        } else {
            vec![(IBig::ONE, IBig::NEG_ONE)]
        };
        let ring = self.ring;
        let term = |c: &IBig, h: &Member| ring.term(lcm.over(h.head()), ring.field.integer(c));
        multipliers.iter().map(|(s, t)| self.combination(&[(term(s, &f), &f), (term(t, &g), &g)])).collect()
    }

    fn combination(&mut self, parts: &[(Element, &Member)]) -> Result<Member, Exhausted> {
        let mut value = [Element::default()];
        let mut cofactors = vec![Element::default(); parts[0].1.cofactors.len()];
        for (by, member) in parts {
            add_multiples(self.ring, &mut value, by, std::slice::from_ref(&member.value), self.effort)?;
            add_multiples(self.ring, &mut cofactors, by, &member.cofactors, self.effort)?;
        }
        let [value] = value;
        Ok(Member { value, cofactors })
    }

    /// Monic, or over the integers with a positive leading coefficient.
    fn normalised(&mut self, f: &Member) -> Result<Member, Exhausted> {
        let unit = if self.ring.over_integers {
            self.ring.integer(if f.leading_integer().is_negative() { -1 } else { 1 })
        } else {
            self.effort.spend(weight(&f.value.0[0].1).pow(2))?;
            self.ring.constant(self.ring.field.inverse(&f.value.0[0].1))
        };
        self.combination(&[(unit, f)])
    }

    /// Drops members whose leading term another's divides, and reduces the rest by those before them.
    fn reduced(mut self) -> Result<Ideal, Exhausted> {
        self.basis.sort_by_cached_key(|f| (f.head().clone(), f.leading_integer()));
        let mut kept: Vec<Member> = Vec::new();
        for f in self.basis {
            let divides =
                |g: &Member| g.head().divides(f.head()) && (f.leading_integer() % g.leading_integer()).is_zero();
            if !kept.iter().any(divides) {
                kept.push(reduce(self.ring, &kept, f, self.effort)?);
            }
        }
        Ok(Ideal { basis: kept })
    }
}
