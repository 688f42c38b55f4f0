//! Standard bases of ideals of power series by Mora's algorithm, with the evidence for Buchberger's criterion.
//!
//! The head of a polynomial is its earliest monomial: by degree, then by the exponent of one variable t. Its écart is its
//! degree less that of its head. Division ends because a remainder may be divided by an earlier one, which puts a unit of
//! the power series on the dividend.

use super::*;
use crate::game::even::{self, Lives, Place};
use crate::game::{Vector, basis_vector};
use crate::search::algebra::Mode;

/// A polynomial that is unit·f + Σ sum, for a dividend f and the elements of the basis.
#[derive(Clone)]
struct Traced {
    poly: Poly,
    head: Monomial,
    unit: Poly,
    sum: Vector,
}

impl Traced {
    fn ecart(&self) -> usize {
        degree(&self.poly) - self.head.degree()
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    /// Of those with one head, the ones that need no condition come first, and then the short ones.
    Relation { needs_condition: bool, terms: usize, index: usize },
    /// In the order of a table.
    Pair { later: usize, earlier: usize },
}

pub struct StandardBasis {
    /// The index of t.
    pub variable: usize,
    pub lives: Lives,
    heads: Vec<Monomial>,
    /// For each element, why its head is there.
    leading: Vec<Unit>,
    /// The elements, and the memberships of the relations and then of the pairs.
    memberships: Memberships,
    relations: usize,
}

impl StandardBasis {
    /// At the generic point of the context. The search is stuck if a relation is a unit.
    pub fn of(context: &mut Context, ring: &Ring, variable: usize, budget: Budget) -> Searched<Self> {
        let reduced: Vec<Poly> = ring.relations.iter().map(|relation| context.k.reduced(relation)).collect();
        let ideal = Basis::new(context, reduced, FIRST_VARIABLE, Mode::Field);
        let mut mora = Mora { ideal, variable, elements: vec![], leading: vec![], tasks: BTreeSet::new() };
        (0..ring.relations.len()).for_each(|index| mora.ask_for_relation(index));
        let (mut relations, mut pairs) = (BTreeMap::new(), BTreeMap::new());
        while let Some((_, task)) = mora.tasks.pop_first() {
            match task {
                Task::Relation { index, .. } => drop(relations.insert(index, mora.relation(index, budget)?)),
                Task::Pair { later, earlier } => {
                    drop(pairs.insert((later, earlier), mora.pair(later, earlier, budget)?))
                }
            }
        }
        let memberships = Memberships {
            members: mora.ideal.members.split_off(ring.relations.len()),
            each: relations.into_values().chain(pairs.into_values()).collect(),
            modulo: mora.ideal.context.modulo(),
        };
        let heads: Vec<Monomial> = mora.elements.into_iter().map(|element| element.head).collect();
        let lives = Lives::under(&heads, symbol(variable), (0..ring.variables).map(symbol));
        Ok(Self { variable, lives, heads, leading: mora.leading, memberships, relations: ring.relations.len() })
    }

    pub fn is_standard(&self, monomial: &Monomial) -> bool {
        self.heads.iter().all(|head| !head.divides(monomial))
    }

    /// The scalar at the head of f, if that head is standard. Where the scalar is not zero, nor is f.
    pub fn standard_lead(&self, k: &Coefficients, f: &Poly) -> Option<Poly> {
        head(f, self.variable).filter(|head| self.is_standard(head)).map(|head| scalar_at(k, f, &head))
    }

    pub fn written(&self, numbering: &mut Numbering) -> format::StandardBasis {
        let leading = self.leading.iter().map(|unit| numbering.unit(unit)).collect();
        let mut relations: Vec<_> = self.memberships.each.iter().map(|one| one.written(numbering)).collect();
        let pairs = relations.split_off(self.relations);
        let ideal = self.memberships.ideal(numbering);
        format::StandardBasis { variable: self.variable, ideal, leading, relations, pairs }
    }
}

fn place(monomial: Monomial, t: usize) -> Place {
    even::place(monomial, symbol(t))
}

fn head(p: &Poly, t: usize) -> Option<Monomial> {
    even::head(monomials(p), symbol(t))
}

fn scalar_at(k: &Coefficients, p: &Poly, monomial: &Monomial) -> Poly {
    terms(k, &part(k, p, |other| other == monomial)).remove(monomial).unwrap_or_default()
}

struct Mora<'a> {
    /// It only keeps the context, and the members: the relations and then the elements.
    ideal: Basis<'a>,
    variable: usize,
    elements: Vec<Traced>,
    leading: Vec<Unit>,
    tasks: BTreeSet<(Place, Task)>,
}

impl Mora<'_> {
    fn k(&self) -> &Coefficients {
        &self.ideal.context.k
    }

    fn ask_for_relation(&mut self, index: usize) {
        let relation = &self.ideal.members[index].poly;
        let head = head(relation, self.variable).unwrap_or_default();
        let needs_condition = !self.ideal.context.is_unit(&scalar_at(self.k(), relation, &head));
        let task = Task::Relation { needs_condition, terms: relation.terms().len(), index };
        self.tasks.insert((place(head, self.variable), task));
    }

    fn relation(&mut self, index: usize, budget: Budget) -> Searched<Membership> {
        self.membership(self.ideal.members[index].poly.clone(), &basis_vector(index), budget)
    }

    /// That of the S-polynomial.
    fn pair(&mut self, later: usize, earlier: usize, budget: Budget) -> Searched<Membership> {
        let (k, g, h) = (self.k(), &self.elements[earlier], &self.elements[later]);
        let multiple = g.head.lcm(&h.head);
        let cofactor = |own: &Traced, other: &Traced, sign: IBig| {
            let shift = multiple.over(&own.head).unwrap_or_default();
            k.times_term(&scalar_at(k, &other.poly, &other.head), &shift, &sign)
        };
        let (of_g, of_h) = (cofactor(g, h, IBig::ONE), cofactor(h, g, IBig::NEG_ONE));
        let s = k.add(k.mul(&of_g, &g.poly), k.mul(&of_h, &h.poly));
        let origin = self.in_members(&vec![(earlier, of_g), (later, of_h)]);
        self.membership(s, &origin, budget)
    }

    /// A combination of elements, as one of members.
    fn in_members(&self, sum: &Vector) -> Vector {
        let relations = self.ideal.members.len() - self.elements.len();
        sum.iter().map(|(index, cofactor)| (relations + index, cofactor.clone())).collect()
    }

    /// That f, which is the combination `origin` of members, lies in the ideal of the elements. What division leaves of
    /// it becomes one more element.
    fn membership(&mut self, f: Poly, origin: &Vector, budget: Budget) -> Searched<Membership> {
        let (k, rest) = (self.k().clone(), self.remainder(f, budget)?);
        let mut sum = k.scaled(&k.negative(&Poly::one()), &rest.sum);
        if !rest.poly.is_zero() {
            let mut of_rest = self.in_members(&rest.sum);
            k.add_scaled(&mut of_rest, &rest.unit, origin);
            sum.push((self.elements.len(), self.insert(&rest, &of_rest)?));
        }
        let nonzero = self.ideal.context.assume_unreduced(&constant_term(&k, &rest.unit))?;
        Ok(Membership { unit: rest.unit, nonzero, sum: sum.into_iter().map(|(index, c)| (c, index)).collect() })
    }

    /// Makes an element of a combination of members, over the content that it returns.
    fn insert(&mut self, new: &Traced, origin: &Vector) -> Searched<Poly> {
        if new.head.is_one() {
            return stuck("a relation is a unit");
        }
        let (k, later) = (self.k().clone(), self.elements.len());
        let scalars: Vec<Poly> = terms(&k, &new.poly).into_values().collect();
        let content = k.scale(&k.common_divisor(&scalars), &k.content(&scalars));
        let member = self.ideal.member(&new.poly, &content, origin)?;
        let poly = member.poly.clone();
        self.ideal.members.push(member);
        self.leading.push(self.ideal.context.assume(&scalar_at(&k, &poly, &new.head))?);
        let is_term = |p: &Traced| monomials(&p.poly).all(|monomial| monomial == p.head);
        count_work(later);
        for (earlier, old) in self.elements.iter().enumerate() {
            if !(old.head.gcd(&new.head).is_one() || is_term(old) && is_term(new)) {
                self.tasks.insert((place(old.head.lcm(&new.head), self.variable), Task::Pair { later, earlier }));
            }
        }
        self.elements.push(Traced { poly, head: new.head.clone(), unit: Poly::ZERO, sum: basis_vector(later) });
        Ok(content)
    }

    /// It is zero, or no element's head divides its own.
    fn remainder(&self, f: Poly, budget: Budget) -> Searched<Traced> {
        let (k, mut earlier) = (self.k(), Vec::<Traced>::new());
        let mut rest = self.traced(&f, Poly::one(), vec![]);
        while !rest.poly.is_zero() {
            budget.check()?;
            count_work((self.elements.len() + earlier.len()) / 4);
            let dividing = self.elements.iter().chain(&earlier).filter(|g| g.head.divides(&rest.head));
            let Some(g) = dividing.min_by_key(|g| (g.ecart(), g.poly.terms().len())) else { break };
            let (times, up) = k.ratio(&scalar_at(k, &rest.poly, &rest.head), &scalar_at(k, &g.poly, &g.head));
            let times = k.times_term(&times, &rest.head.over(&g.head).unwrap_or_default(), &IBig::ONE);
            let mut sum = k.scaled(&up, &rest.sum);
            k.add_scaled(&mut sum, &k.negative(&times), &g.sum);
            let [poly, unit] = [(&rest.poly, &g.poly), (&rest.unit, &g.unit)].map(|(p, q)| k.cross(&up, p, &times, q));
            let is_kept = g.ecart() > rest.ecart();
            let before = std::mem::replace(&mut rest, self.traced(&poly, unit, sum));
            earlier.extend(is_kept.then_some(before));
        }
        Ok(rest)
    }

    /// Reduces the polynomial by the equations of the case.
    fn traced(&self, poly: &Poly, mut unit: Poly, mut sum: Vector) -> Traced {
        let (k, reduction) = (self.k(), self.ideal.context.reduce(poly));
        if !reduction.multiplier.is_one() {
            (unit, sum) = (k.mul(&unit, &reduction.multiplier), k.scaled(&reduction.multiplier, &sum));
        }
        let head = head(&reduction.remainder, self.variable).unwrap_or_default();
        Traced { poly: reduction.remainder, head, unit, sum }
    }
}
