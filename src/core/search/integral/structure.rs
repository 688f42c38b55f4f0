//! Maximal ideals of a finite ring, and what their powers show.

use super::*;

/// Random elements that are tried in a row, to enlarge an ideal or to generate one.
const TRIES: usize = 200;
/// Those that are tried as a t with m² = t·m.
const REDUCTIONS: usize = 128;

/// A maximal ideal of a quotient of the table's ring.
pub struct Point {
    pub generators: Vec<Row>,
    /// m, m², .., as long as they fall.
    pub powers: Vec<Subgroup>,
}

impl Point {
    pub fn last(&self) -> &Subgroup {
        &self.powers[self.powers.len() - 1]
    }

    pub fn hilbert(&self) -> Vec<usize> {
        let lengths: Vec<usize> = self.powers.iter().map(|power| power.index().ilog(&self.powers[0].index())).collect();
        (0..lengths.len()).map(|d| lengths[d] - if d > 0 { lengths[d - 1] } else { 0 }).collect()
    }
}

impl Table {
    pub fn ideal(&self, start: &Subgroup, f: &Row) -> Subgroup {
        start.with(self.multiples(f))
    }

    pub fn random(&self, ideal: &Subgroup, random: &mut Rng) -> Row {
        let generators: Vec<Row> = ideal.generators().collect();
        self.apply(&generators, &generators.iter().map(|_| random.u64(..self.n)).collect())
    }

    /// For a positive exponent, modulo an ideal.
    pub fn power(&self, f: &Row, exponent: u64, modulo: &Subgroup) -> Row {
        (0..exponent.ilog2()).rev().fold(f.clone(), |power, bit| {
            let square = self.mul(&power, &power);
            modulo.reduced(if exponent >> bit & 1 == 1 { self.mul(f, &square) } else { square })
        })
    }

    fn difference(&self, mut f: Row, g: &Row) -> Row {
        add_scaled(self.n, &mut f, self.n - 1, g);
        f
    }

    /// By the map x ↦ xᵖ: it is onto, and fixes only the prime field.
    pub fn is_maximal(&self, ideal: &Subgroup) -> bool {
        let Some(p) = ideal.orders().next().filter(|&p| primes::is_prime(&p.into())) else { return false };
        let basis: Vec<Row> = self.basis().zip(ideal.orders()).filter(|pair| pair.1 > 1).map(|pair| pair.0).collect();
        let powers: Vec<Row> = basis.iter().map(|b| self.power(b, p, ideal)).collect();
        let moved = powers.iter().zip(&basis).map(|(power, b)| self.difference(power.clone(), b));
        ideal.with(moved).index() == UBig::from(p) && ideal.with(powers).is_everything()
    }

    /// Elements that vanish at some points and not at others, as in the factoring of polynomials modulo p.
    fn separating(&self, ideal: &Subgroup, p: u64, random: &mut Rng) -> Vec<Row> {
        let f = ideal.reduced((0..self.width()).map(|_| random.u64(..p)).collect());
        let (mut found, mut conjugate, mut trace) = (vec![f.clone()], f.clone(), f.clone());
        let one = self.basis().next().unwrap_or_default();
        for _ in ideal.orders().filter(|&order| order > 1) {
            found.push(self.difference(self.power(&trace, (p / 2).max(1), ideal), &one));
            conjugate = self.power(&conjugate, p, ideal);
            found.push(self.difference(conjugate.clone(), &f));
            add_scaled(self.n, &mut trace, 1, &conjugate);
        }
        found
    }

    /// A maximal ideal of the quotient by `zero` that does not contain `kept`, an ideal that is its own square there.
    pub fn point(&self, zero: &Subgroup, kept: &Subgroup, random: &mut Rng) -> Option<Point> {
        let keeps = |ideal: &Subgroup| kept.generators().any(|f| !ideal.contains(&f));
        let scalar = |p: u64| self.basis().next().unwrap_or_default().iter().map(|c| c * p % self.n).collect();
        let divisors = primes::factor(&self.n.into())?.into_iter().flat_map(u64::try_from);
        let (p, mut m) = divisors.map(|p| (p, self.ideal(zero, &scalar(p)))).find(|(_, ideal)| keeps(ideal))?;
        while !self.is_maximal(&m) {
            let candidates = self.basis().chain((0..TRIES).flat_map(|_| self.separating(&m, p, random)));
            let larger = candidates.filter(|f| !m.contains(f)).map(|f| self.ideal(&m, &f)).find(keeps)?;
            m = larger;
        }
        let (mut generators, mut span) = (Vec::new(), zero.clone());
        for f in m.generators() {
            if !span.contains(&f) {
                span = self.ideal(&span, &f);
                generators.push(f);
            }
        }
        let (operators, mut powers) = (generators.iter().map(|g| self.multiples(g)).collect::<Vec<_>>(), Vec::new());
        while powers.last() != Some(&m) {
            let next =
                zero.with(operators.iter().flat_map(|operator| m.generators().map(|f| self.apply(operator, &f))));
            powers.push(std::mem::replace(&mut m, next));
        }
        Some(Point { generators, powers })
    }

    pub fn everything(&self) -> Subgroup {
        self.zero.with(self.basis())
    }

    /// An element t with m² = t·m, in the quotient by `zero`.
    pub fn reduction(&self, zero: &Subgroup, point: &Point) -> Option<Row> {
        let (m, square) = (&point.powers[0], point.powers.get(1).filter(|_| never_rises(&point.hilbert()))?);
        let mut random = Rng::with_seed(1);
        let mut candidates =
            point.generators.iter().cloned().chain((0..REDUCTIONS).map(|_| self.random(m, &mut random)));
        candidates.find(|t| {
            let multiples = self.multiples(t);
            zero.with(m.generators().map(|f| self.apply(&multiples, &f))) == *square
        })
    }

    /// Whether the socle of a local ring has length 1.
    pub fn is_gorenstein(&self, point: &Point) -> bool {
        let (width, count) = (self.width(), point.generators.len());
        let placed =
            |block: usize, row: Row| [vec![0; block * width], row, vec![0; (count - 1 - block) * width]].concat();
        let blocks = (0..count).flat_map(|block| self.zero.generators().map(move |row| placed(block, row)));
        let zero = Subgroup::zero(self.n, width * count).with(blocks);
        let images = self.basis().map(|b| point.generators.iter().flat_map(|g| self.mul(&b, g)).collect());
        self.zero.index() * zero.with(images).index() == zero.index() * point.powers[0].index()
    }

    /// A product of `primes`, other than 0, that leaves a ring of this length.
    pub fn with_colength(&self, primes: &[Row], length: usize) -> Option<Row> {
        let mut f = self.basis().next()?;
        for _ in 0..length {
            let ideal = self.ideal(&self.zero, &f);
            f = primes.iter().map(|prime| self.mul(&f, prime)).find(|g| self.ideal(&self.zero, g) != ideal)?;
        }
        (!self.zero.contains(&f)).then_some(f)
    }

    /// A generator of each maximal ideal, and the length, if every ideal is principal.
    pub fn primes(&self, random: &mut Rng) -> Option<(Vec<Row>, usize)> {
        let (mut primes, mut length, mut rest) = (Vec::new(), 0, self.everything());
        while rest != self.zero {
            let point =
                self.point(&self.zero, &rest, random).filter(|point| point.hilbert().iter().all(|&h| h == 1))?;
            let m = &point.powers[0];
            let mut candidates = m.generators().chain((0..TRIES).map(|_| self.random(m, random)));
            primes.push(candidates.find(|f| self.ideal(&self.zero, f) == *m)?);
            length += point.powers.len();
            let operators: Vec<_> = point.last().generators().map(|f| self.multiples(&f)).collect();
            rest = self
                .zero
                .with(operators.iter().flat_map(|operator| rest.generators().map(|f| self.apply(operator, &f))));
        }
        Some((primes, length))
    }
}
