//! Polynomials over the integers, or over the integers modulo N. Every operation is metered.

use std::collections::{BTreeMap, btree_map::Entry};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use crate::{Checked, Context, Failure, Footprint, item, reject};

/// About the memory that a term takes in a map, and that a map takes beyond its terms, with its place in a vector.
const TERM_BYTES: usize = 128;
const MAP_BYTES: usize = 1024;

/// A parameter stands for an element of K, and a variable for a generator of the ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Parameter(usize),
    Variable(usize),
}

/// Symbols with positive exponents, the greatest symbol first. So the derived order is lexicographic.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Monomial(Vec<(Symbol, usize)>);

impl Monomial {
    pub fn power(symbol: Symbol, exponent: usize) -> Self {
        Self(if exponent == 0 { vec![] } else { vec![(symbol, exponent)] })
    }

    pub fn variable(index: usize) -> Self {
        Self::power(Symbol::Variable(index), 1)
    }

    pub fn powers(&self) -> &[(Symbol, usize)] {
        &self.0
    }

    pub fn exponent(&self, symbol: Symbol) -> usize {
        let place = self.0.binary_search_by(|power| symbol.cmp(&power.0));
        place.ok().and_then(|place| self.0.get(place)).map_or(0, |power| power.1)
    }

    pub fn degree(&self) -> usize {
        self.0.iter().fold(0, |sum, power| sum.saturating_add(power.1))
    }

    /// The part made of the symbols that pass the test.
    pub fn restricted(&self, keep: impl Fn(Symbol) -> bool) -> Self {
        Self(self.0.iter().copied().filter(|power| keep(power.0)).collect())
    }

    pub fn in_variables(&self) -> Self {
        self.restricted(|symbol| matches!(symbol, Symbol::Variable(_)))
    }

    pub fn times(&self, other: &Self) -> Checked<Self> {
        let mut powers = Vec::with_capacity(self.0.len() + other.0.len());
        let mut others = other.0.iter().copied().peekable();
        for &(symbol, exponent) in &self.0 {
            powers.extend(std::iter::from_fn(|| others.next_if(|power| power.0 > symbol)));
            let more = others.next_if(|power| power.0 == symbol).map_or(0, |power| power.1);
            let sum = exponent.checked_add(more).ok_or_else(|| Failure::FixedLimit("an exponent overflows".into()))?;
            powers.push((symbol, sum));
        }
        powers.extend(others);
        Ok(Self(powers))
    }

    /// The quotient, if `divisor` divides.
    pub fn over(&self, divisor: &Self) -> Option<Self> {
        let divides = divisor.0.iter().all(|&(symbol, exponent)| exponent <= self.exponent(symbol));
        let powers = self.0.iter().map(|&(symbol, exponent)| (symbol, exponent - divisor.exponent(symbol)));
        divides.then(|| Self(powers.filter(|power| power.1 > 0).collect()))
    }

    /// About the bytes that it takes as the key of a map.
    pub fn bytes(&self) -> usize {
        TERM_BYTES + size_of::<(Symbol, usize)>() * self.0.capacity()
    }
}

/// No coefficient is zero, and under a modulus N each lies in 1..N.
#[derive(Clone, Default)]
pub struct Poly(BTreeMap<Monomial, BigInt>, Footprint);

impl PartialEq for Poly {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Poly {
    pub fn one() -> Self {
        Self::monomial(Monomial::default())
    }

    pub fn monomial(monomial: Monomial) -> Self {
        let mut p = Self::default();
        p.add(monomial, BigInt::one(), &BigInt::ZERO);
        p
    }

    pub fn parameter(index: usize) -> Self {
        Self::monomial(Monomial::power(Symbol::Parameter(index), 1))
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_one(&self) -> bool {
        self.as_constant().is_some_and(BigInt::is_one)
    }

    pub fn terms(&self) -> &BTreeMap<Monomial, BigInt> {
        &self.0
    }

    /// The value of a constant other than zero.
    pub fn as_constant(&self) -> Option<&BigInt> {
        self.0.last_key_value().filter(|term| term.0.0.is_empty()).map(|term| term.1)
    }

    pub fn degree(&self, symbol: Symbol) -> usize {
        self.0.keys().map(|monomial| monomial.exponent(symbol)).max().unwrap_or(0)
    }

    /// The coefficient of symbol^exponent.
    pub fn coefficient(&self, symbol: Symbol, exponent: usize) -> Self {
        let mut coefficient = Self::default();
        for (m, c) in self.0.iter().filter(|term| term.0.exponent(symbol) == exponent) {
            coefficient.add(m.restricted(|s| s != symbol), c.clone(), &BigInt::ZERO);
        }
        coefficient
    }

    /// The one place where terms change.
    fn add(&mut self, monomial: Monomial, coefficient: BigInt, modulus: &BigInt) {
        let bytes = monomial.bytes();
        let bytes = |c: &BigInt| if c.is_zero() { 0 } else { bytes + 32 * weight(c) };
        let mut entry = match self.0.entry(monomial) {
            Entry::Vacant(entry) => entry.insert_entry(BigInt::ZERO),
            Entry::Occupied(entry) => entry,
        };
        let others = self.1.0.max(MAP_BYTES).saturating_sub(bytes(entry.get()));
        *entry.get_mut() += coefficient;
        if !modulus.is_zero() {
            *entry.get_mut() = entry.get().mod_floor(modulus);
        }
        self.1.resize(others + bytes(entry.get()));
        if entry.get().is_zero() {
            entry.remove();
        }
    }
}

/// The size of an integer, in units of work.
pub fn weight(n: &BigInt) -> usize {
    usize::try_from(n.bits() / 256 + 1).unwrap_or(usize::MAX)
}

impl Context<'_> {
    /// Pays for one pass over some vectors.
    pub(crate) fn charge_for(&self, block: &[BTreeMap<usize, Poly>]) -> Checked {
        let bytes: usize = block.iter().flat_map(BTreeMap::values).map(|p| p.1.0).sum();
        self.meter.charge(block.len() + bytes / TERM_BYTES)
    }

    /// sum += coefficient·monomial
    pub fn add_term(&self, sum: &mut Poly, monomial: Monomial, coefficient: BigInt) -> Checked {
        // Finding the term's place compares its monomial with about log₂(terms) others.
        let comparisons = sum.0.len().checked_ilog2().map_or(0, |log| usize::try_from(log).unwrap_or(0));
        let reduction = weight(&coefficient).saturating_mul(weight(&self.modulus));
        self.meter.charge(reduction + comparisons + monomial.0.len() / 4)?;
        sum.add(monomial, coefficient, &self.modulus);
        Ok(())
    }

    /// sum += coefficient·monomial·p
    pub fn add_multiple(&self, sum: &mut Poly, monomial: &Monomial, coefficient: &BigInt, p: &Poly) -> Checked {
        for (m, c) in &p.0 {
            self.meter.charge(weight(c).saturating_mul(weight(coefficient)))?;
            self.add_term(sum, m.times(monomial)?, c * coefficient)?;
        }
        Ok(())
    }

    /// sum += p·q
    pub fn add_product(&self, sum: &mut Poly, p: &Poly, q: &Poly) -> Checked {
        self.meter.charge(p.0.len().max(1))?;
        p.0.iter().try_for_each(|(m, c)| self.add_multiple(sum, m, c, q))
    }

    pub fn product(&self, p: &Poly, q: &Poly) -> Checked<Poly> {
        let mut product = Poly::default();
        self.add_product(&mut product, p, q).map(|()| product)
    }

    pub fn power(&self, p: &Poly, exponent: usize) -> Checked<Poly> {
        (0..exponent).try_fold(Poly::one(), |power, _| self.product(p, &power))
    }

    pub fn negative(&self, p: &Poly) -> Checked<Poly> {
        let mut negative = Poly::default();
        self.add_multiple(&mut negative, &Monomial::default(), &-BigInt::one(), p).map(|()| negative)
    }

    /// A polynomial from before the present modulus was set, reduced by it.
    pub fn reduced(&self, p: &Poly) -> Checked<Poly> {
        let copy = || self.meter.charge(1 + p.1.0 / TERM_BYTES / 2).map(|()| p.clone());
        if self.modulus.is_zero() { copy() } else { self.product(&Poly::one(), p) }
    }

    /// Whether p is an integer that is not zero in K because it is coprime to the modulus.
    pub fn is_invertible(&self, p: &Poly) -> Checked<bool> {
        Ok(p.as_constant().map(|n| self.inverse(n)).transpose()?.flatten().is_some())
    }

    /// The inverse of an integer, if it is coprime to the modulus. Without a modulus, that means ±1.
    fn inverse(&self, n: &BigInt) -> Checked<Option<BigInt>> {
        if self.modulus.is_zero() {
            return Ok(n.magnitude().is_one().then(|| n.clone()));
        }
        let steps = usize::try_from(self.modulus.bits()).unwrap_or(usize::MAX);
        self.meter.charge(steps.saturating_mul(weight(&self.modulus)))?;
        Ok(n.modinv(&self.modulus))
    }

    /// The q with p = q·divisor, if long division finds one.
    pub fn quotient(&self, p: &Poly, divisor: &Poly) -> Checked<Option<Poly>> {
        let Some((head, leading)) = divisor.0.last_key_value() else { return Ok(None) };
        let inverse = self.inverse(leading)?;
        let (mut rest, mut quotient) = (self.reduced(p)?, Poly::default());
        while let Some((m, c)) = rest.0.last_key_value() {
            let Some(monomial) = m.over(head) else { return Ok(None) };
            let coefficient = match &inverse {
                Some(inverse) => c * inverse,
                None if self.modulus.is_zero() && c.is_multiple_of(leading) => c / leading,
                None => return Ok(None),
            };
            self.add_multiple(&mut rest, &monomial, &-&coefficient, divisor)?;
            self.add_term(&mut quotient, monomial, coefficient)?;
        }
        Ok(Some(quotient))
    }

    /// Each monomial in the variables that occurs, with its coefficient in the parameters.
    pub fn terms(&self, p: &Poly) -> Checked<BTreeMap<Monomial, Poly>> {
        let mut terms = BTreeMap::<_, Poly>::new();
        for (monomial, coefficient) in &p.0 {
            let scalar = monomial.restricted(|symbol| matches!(symbol, Symbol::Parameter(_)));
            self.add_term(terms.entry(monomial.in_variables()).or_default(), scalar, coefficient.clone())?;
        }
        terms.retain(|_, coefficient| !coefficient.is_zero());
        Ok(terms)
    }

    /// p with all its parameters replaced at once.
    pub fn substitute(&self, p: &Poly, arguments: &[Poly]) -> Checked<Poly> {
        let mut sum = Poly::default();
        for (monomial, coefficient) in &p.0 {
            let mut value = Poly::one();
            for &(symbol, exponent) in &monomial.0 {
                let Symbol::Parameter(index) = symbol else { reject!("a variable has no argument") };
                value = self.product(&value, &self.power(item(arguments, index, "argument")?, exponent)?)?;
            }
            self.add_multiple(&mut sum, &Monomial::default(), coefficient, &value)?;
        }
        Ok(sum)
    }
}
