//! The finite field that a claim names, and irreducibility over it by Ben-Or's test.
//!
//! A reducible f of degree n has an irreducible factor of some degree d ≤ n/2, which divides x^(qᵈ) − x. So f is
//! irreducible if the product of these polynomials is a unit modulo f.

use crate::{finite::field::power, prelude::*};

file_types! {
    /// GF(order).
    pub struct FiniteField {
        pub order: u32,
        pub characteristic: u32,
        /// Given exactly if the order is not prime.
        pub generator: Option<Generator>,
    }

    /// An element whose powers are all the units of the field.
    pub struct Generator {
        pub name: String,
        /// Its minimal polynomial, in that name.
        pub polynomial: Polynomial,
    }
}

assumption! { BenOr, 8, in_lean = false, "over GF(q), x^(q^d) − x is a multiple of each irreducible polynomial of \
degree d (textbook)" }

impl FiniteField {
    /// Those of a ring over it: the generator, whether the relations use it or not.
    pub(crate) fn parameters(&self, ring: &Presentation) -> Checked<Vec<String>> {
        let generator: Vec<String> = self.generator.iter().map(|generator| generator.name.clone()).collect();
        let fits = ring.parameters.is_empty() || ring.parameters == generator;
        require!(fits, "over a finite field the only parameter is the generator");
        Ok(generator)
    }
}

/// The parameter that stands for the generator.
const GENERATOR: Symbol = Symbol::Parameter(0);

/// A unit of work pays for so many products of residues.
const PRODUCTS_PER_UNIT: usize = 128;

/// Residues modulo p. With s = 2k − 1 for a field of degree k, entry j·s + i is the coefficient of aⁱ·xʲ. So the
/// product of two reduced polynomials is the convolution of their rows. Entries past the end are 0.
type Row = Vec<u64>;

/// `GF(p)[a]/(m)`, for an irreducible m.
pub struct Galois {
    pub order: u64,
    /// Below 2³², so the product of two residues fits in a word.
    pub p: u64,
    /// m, which is monic. For a prime field it is a.
    pub minimal: Row,
}

impl Galois {
    pub fn prime(p: u32, meter: &Meter) -> Checked<Self> {
        require_prime(&p.into(), meter)?;
        Ok(Self { order: p.into(), p: p.into(), minimal: vec![0, 1] })
    }

    /// The field that a claim names.
    pub fn read(named: &FiniteField, meter: &Meter) -> Checked<Self> {
        let mut field = Self::prime(named.characteristic, meter)?;
        if let Some(Generator { name, polynomial }) = &named.generator {
            let names = Names::Declared(BTreeMap::from([(name.as_str(), X)]));
            let minimal = names.read(&Context::new(meter), polynomial)?;
            require!(minimal.degree(X) > 1, "the generator's polynomial must have degree 2 or more");
            field.require_irreducible(meter, &minimal)?;
            field.minimal = field.row(&minimal)?;
        }
        let order = u32::try_from(field.degree()).ok().and_then(|k| named.characteristic.checked_pow(k));
        require!(order == Some(named.order), "the field has not the order {}", named.order);
        Ok(Self { order: named.order.into(), ..field })
    }

    fn degree(&self) -> usize {
        self.minimal.len() - 1
    }

    fn stride(&self) -> usize {
        2 * self.degree() - 1
    }

    /// The coefficients must be reduced polynomials in the generator.
    fn row(&self, f: &Poly) -> Checked<Row> {
        let mut row = Row::new();
        for (monomial, coefficient) in f.terms() {
            let (i, j) = (monomial.exponent(GENERATOR), monomial.exponent(X));
            require!(i < self.degree() && i + j == monomial.degree(), "{f} has a coefficient outside the field");
            row.resize(j * self.stride() + i, 0);
            row.push(u64::try_from(coefficient.mod_floor(&self.p.into())).unwrap_or_default());
        }
        Ok(row)
    }

    pub fn require_irreducible(&self, meter: &Meter, f: &Poly) -> Checked {
        let n = f.degree(X);
        within(n.saturating_mul(self.degree()), meter.limits.rank, "rank")?;
        require!(n > 0 && f.coefficient(X, n).is_one(), "{f} is not monic of positive degree");
        let ring = Residues::new(self, meter, &self.row(f)?)?;
        let x = item(&ring.monomials, self.stride(), "monomial")?;
        let frobenius = ring.frobenius(x)?;
        let (mut power, mut product) = (x.clone(), vec![1]);
        for _ in 0..n / 2 {
            power = ring.combine(&frobenius, &power)?;
            product = ring.product(&product, &ring.combine(&[power.clone(), x.clone()], &[1, self.p - 1])?)?;
        }
        // The norm is a multiple of the product. In a field it is a scalar other than 0.
        let mut norm = product.clone();
        for _ in 1..n {
            norm = ring.product(&product, &ring.combine(&frobenius, &norm)?)?;
        }
        require!((1..=self.degree()).contains(&norm.len()), "{f} is reducible in characteristic {}", self.p);
        Ok(())
    }
}

/// `GF(q)[x]/(f)`. The rows that it computes are reduced, with no zero at the end.
struct Residues<'a> {
    field: &'a Galois,
    meter: &'a Meter<'a>,
    /// The value of each monomial that a product can have.
    monomials: Vec<Row>,
    /// The length of a reduced row is at most this.
    width: usize,
    _footprint: Footprint,
}

impl<'a> Residues<'a> {
    /// A monomial that aᵏ or xⁿ divides is a combination of those just before it.
    fn new(field: &'a Galois, meter: &'a Meter<'a>, f: &[u64]) -> Checked<Self> {
        let width = f.len() - 1;
        let _footprint = Footprint::of::<u64>(3 * width * width);
        let mut ring = Self { field, meter, monomials: vec![], width, _footprint };
        let overflow = |monic: &[u64]| monic.iter().take(monic.len() - 1).map(|c| (field.p - c) % field.p).collect();
        let (of_a, of_x): (Row, Row) = (overflow(&field.minimal), overflow(f));
        for place in 0..2 * width {
            let last = |count: usize| ring.monomials.get(place - count..).unwrap_or_default();
            let monomial = if place % field.stride() >= field.degree() {
                ring.combine(last(of_a.len()), &of_a)?
            } else if place >= width {
                ring.combine(last(width), &of_x)?
            } else {
                [vec![0; place], vec![1]].concat()
            };
            ring.monomials.push(monomial);
        }
        Ok(ring)
    }

    /// Σ c·row, where each row is moved so many places up.
    fn sum<'r>(&self, terms: impl Iterator<Item = (u64, usize, &'r Row)>) -> Checked<Row> {
        let p = u128::from(self.field.p);
        let mut sum = vec![0; 2 * self.width];
        self.meter.charge(1 + self.width / 16)?;
        for (c, shift, row) in terms.filter(|term| term.0 != 0) {
            self.meter.charge(1 + row.len() / PRODUCTS_PER_UNIT)?;
            for (total, &entry) in sum.iter_mut().skip(shift).zip(row) {
                *total += u128::from(c * entry);
            }
        }
        let mut sum: Row = sum.into_iter().map(|total| u64::try_from(total % p).unwrap_or_default()).collect();
        while sum.pop_if(|entry| *entry == 0).is_some() {}
        Ok(sum)
    }

    fn combine(&self, rows: &[Row], coefficients: &[u64]) -> Checked<Row> {
        self.sum(coefficients.iter().zip(rows).map(|(&c, row)| (c, 0, row)))
    }

    fn product(&self, u: &[u64], v: &Row) -> Checked<Row> {
        self.combine(&self.monomials, &self.sum(u.iter().enumerate().map(|(shift, &c)| (c, shift, v)))?)
    }

    /// The images of the reduced monomials under u ↦ u^q, which fixes a.
    fn frobenius(&self, x: &Row) -> Checked<Vec<Row>> {
        let image = power(x, self.field.order, |u, v| self.product(u, v))?;
        let (mut rows, mut power) = (Vec::new(), vec![1]);
        while rows.len() < self.width {
            for scalar in self.monomials.iter().take(self.field.degree()) {
                rows.push(self.product(scalar, &power)?);
            }
            rows.resize(rows.len() + self.field.degree() - 1, Row::new());
            power = self.product(&image, &power)?;
        }
        Ok(rows)
    }
}
