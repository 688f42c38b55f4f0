//! A finite ring over Z as a table, from a strong Gröbner basis, with the evidence that the checker asks for.

use dashu_base::{BitTest, RemEuclid};

use super::*;

/// The checker's limits on the bits of the characteristic, and on the generators of the additive group.
const BITS: usize = 62;
const GENERATORS: usize = 128;

/// For power series, the highest order at which the monomials are looked for in the ideal.
const MOST_ORDER: usize = 64;

/// The ideal of polynomials that some relations generate, which can write its members in them.
pub struct Traced {
    polynomials: Polynomials,
    ideal: Ideal,
    relations: usize,
}

fn combination(cofactors: &[Poly]) -> format::Combination {
    cofactors.iter().zip(0..).filter(|term| !term.0.is_zero()).map(|(c, index)| (text(c), index)).collect()
}

impl Traced {
    pub fn of(ring: &Ring) -> Searched<Self> {
        Self::within(ring, Ideal::budget())
    }

    fn within(ring: &Ring, budget: Budget) -> Searched<Self> {
        if ring.has_parameters() {
            return limit("a ring over Z with parameters is not searched");
        }
        let polynomials = Polynomials { over_integers: true, ..Polynomials::unnamed(&IBig::ZERO, ring.variables) };
        let generators: Vec<_> = ring.relations.iter().map(|p| element(&polynomials, p)).collect();
        let ideal = Ideal::traced(&polynomials, &generators, budget)?;
        Ok(Self { polynomials, ideal, relations: generators.len() })
    }

    /// The least positive integer in the ideal.
    fn constant(&self) -> Option<IBig> {
        self.ideal.basis().next().and_then(Element::as_integer)
    }

    fn contains(&self, f: &Poly) -> Searched<bool> {
        let f = element(&self.polynomials, f);
        Ok(self.ideal.contains(&self.polynomials, &f, Ideal::budget())?)
    }

    /// f as a combination of the relations, if it is one.
    pub fn combination(&self, f: &Poly) -> Searched<Option<format::Combination>> {
        self.contains(f)?.then(|| self.written(&element(&self.polynomials, f), &Coefficients::INTEGERS)).transpose()
    }

    /// That f is zero in the ring, if it is. In the power series, Nakayama's lemma makes that so exactly if
    /// f = Σ cᵢ·relationᵢ + Σ dⱼ·xⱼ·f, and 1 − Σ dⱼ·xⱼ is a unit.
    pub fn membership(ring: &Ring, f: &Poly) -> Searched<Option<format::Membership>> {
        if let Some(sum) = Self::of(ring)?.combination(f)? {
            return Ok(Some(format::Membership { unit: "1".into(), nonzero: vec![], sum }));
        } else if !ring.power_series {
            return Ok(None);
        }
        let (k, variables) = (Coefficients::INTEGERS, monomials_of_degree(ring.variables, 1));
        let larger = Self::of(&ring.with(variables.iter().map(|x| k.mul(x, f))))?;
        if !larger.contains(f)? {
            return Ok(None);
        }
        let mut cofactors = larger.cofactors(&element(&larger.polynomials, f), &k)?;
        let multiples = cofactors.split_off(ring.relations.len());
        let unit = multiples.iter().zip(&variables).fold(Poly::one(), |unit, (d, x)| k.sub(unit, &k.mul(d, x)));
        Ok(Some(format::Membership { unit: text(&unit), nonzero: vec![], sum: combination(&cofactors) }))
    }

    /// A member of the ideal as a combination of the relations, with coefficients in `k`.
    fn written(&self, f: &Element, k: &Coefficients) -> Searched<format::Combination> {
        Ok(combination(&self.cofactors(f, k)?))
    }

    fn cofactors(&self, f: &Element, k: &Coefficients) -> Searched<Vec<Poly>> {
        let Some(cofactors) = self.ideal.cofactors(&self.polynomials, f, self.relations, Ideal::budget()) else {
            return limit("the cofactors of a Gröbner basis grow too large");
        };
        Ok(cofactors.iter().map(|c| k.reduced(&poly(&self.polynomials, c))).collect())
    }

    /// The least d such that the monomials of degree d lie in the ideal once those of degree d + 1 are added, and that
    /// ideal. By Nakayama's lemma it has the same quotient as the relations have in the power series.
    fn truncated(ring: &Ring) -> Searched<Option<(usize, Self)>> {
        for order in 0..=MOST_ORDER {
            let monomials = monomials_of_degree(ring.variables, order);
            if monomials.len() > GENERATORS {
                break;
            }
            let larger = Self::of(&ring.with(monomials_of_degree(ring.variables, order + 1)))?;
            if monomials.iter().try_fold(true, |all, m| Searched::Ok(all && larger.contains(m)?))? {
                return Ok(Some((order, larger)));
            }
        }
        Ok(None)
    }
}

fn element(polynomials: &Polynomials, p: &Poly) -> Element {
    polynomials.element(&p.renamed(|v| v - FIRST_VARIABLE))
}

fn poly(polynomials: &Polynomials, f: &Element) -> Poly {
    let polys = polynomials.cleared(std::slice::from_ref(f)).unwrap_or_default().1;
    polys.first().map(|p| p.renamed(|v: Variable| v + FIRST_VARIABLE)).unwrap_or_default()
}

pub struct Table {
    /// A multiple of the characteristic, and at least 2.
    pub n: u64,
    pub zero: Subgroup,
    /// For each basis monomial, its products with all. The first is 1.
    products: Vec<Vec<Row>>,
    monomials: Vec<Powers>,
    /// Of the relations.
    given: Traced,
    /// For power series, the order and the ideal of [`Traced::truncated`].
    truncated: Option<(usize, Traced)>,
}

impl Table {
    /// A ring past the limits on finite rings is passed over like an infinite one.
    pub fn within_limits(ring: &Ring) -> Searched<Option<Self>> {
        match Self::of(ring) {
            Err(Stop::Undecided(Undecided::Limit(_))) => Ok(None),
            table => table,
        }
    }

    /// None if the ring is infinite or has parameters, or if no integer is a polynomial combination of its relations.
    pub fn of(ring: &Ring) -> Searched<Option<Self>> {
        let given = if ring.has_parameters() {
            return Ok(None);
        } else if ring.relations.len() > ring.variables {
            Traced::of(ring)?
        } else {
            match apart(|| Traced::within(ring, Budget::of(budgets::GLANCE))) {
                Ok(given) if given.ideal.is_everything() => given,
                _ => return Ok(None),
            }
        };
        let Some(n) = given.constant() else { return Ok(None) };
        let truncated = if ring.power_series { Traced::truncated(ring)? } else { None };
        if ring.power_series && truncated.is_none() {
            return Ok(None);
        }
        let ideal = &truncated.as_ref().map_or(&given, |(_, larger)| larger).ideal;
        let heads = ideal.basis().map(|f| &f.terms()[0]);
        let monic: Vec<Powers> = heads.filter(|head| head.1 == Scalar::one()).map(|head| head.0.clone()).collect();
        match Rank::under(&monic, ring.variables) {
            Rank::Infinite => return Ok(None),
            Rank::Finite(..=GENERATORS) if n.bit_len() <= BITS => {}
            _ => {
                return limit(format!(
                    "a finite ring over Z may have a characteristic of {BITS} bits, and {GENERATORS} generators as a group"
                ));
            }
        }
        let monomials = staircase(&monic, ring.variables);
        let n = u64::try_from(n).unwrap_or(2).max(2);
        let mut table =
            Self { n, zero: Subgroup::zero(n, monomials.len()), products: vec![], monomials, given, truncated };
        let row = |m: &Powers| {
            table.monomials.iter().map(|other| table.coordinates(&table.monomial(&m.times(other)))).collect()
        };
        table.products = table.monomials.iter().map(row).collect::<Searched<_>>()?;
        table.zero = table.zero.with(table.torsion()?);
        Ok(Some(table))
    }

    /// The ideal whose quotient the table is.
    fn traced(&self) -> &Traced {
        self.truncated.as_ref().map_or(&self.given, |(_, larger)| larger)
    }

    fn polynomials(&self) -> &Polynomials {
        &self.given.polynomials
    }

    pub fn width(&self) -> usize {
        self.monomials.len()
    }

    pub fn basis(&self) -> impl Iterator<Item = Row> + '_ {
        self.products.iter().map(|products| products[0].clone())
    }

    fn monomial(&self, powers: &Powers) -> Element {
        self.polynomials().term(powers.clone(), Scalar::one())
    }

    fn coordinates(&self, f: &Element) -> Searched<Row> {
        let rest = self.traced().ideal.normal_form(self.polynomials(), f, Ideal::budget())?;
        let mut row = vec![0; self.width()];
        for (monomial, c) in rest.terms() {
            let c = c.numerator().rem_euclid(IBig::from(self.n));
            row[self.monomials.binary_search(monomial).unwrap_or(0)] = u64::try_from(c).unwrap_or(0);
        }
        Ok(row)
    }

    pub fn row(&self, f: &Poly) -> Searched<Row> {
        self.coordinates(&element(self.polynomials(), f))
    }

    fn element(&self, row: &Row) -> Element {
        let terms =
            self.monomials.iter().zip(row).map(|(m, &c)| (m.clone(), self.polynomials().field.integer(&c.into())));
        self.polynomials().collect(terms)
    }

    fn poly(&self, f: &Element) -> Poly {
        poly(self.polynomials(), f)
    }

    pub fn polynomial(&self, row: &Row) -> Poly {
        self.poly(&self.element(&self.zero.reduced(row.clone())))
    }

    /// For each monomial, its least multiple that earlier ones give, minus them.
    fn torsion(&self) -> Searched<Vec<Row>> {
        let relation = |(k, m): (usize, &Powers)| {
            let heads = self.traced().ideal.basis().map(|f| &f.terms()[0]).filter(|head| head.0.divides(m));
            let order = heads.map(|head| head.1.numerator()).min().unwrap_or_default();
            let mut row =
                self.coordinates(&self.polynomials().term(m.clone(), self.polynomials().field.integer(&-&order)))?;
            row[k] = u64::try_from(order).unwrap_or(0) % self.n;
            Ok(row)
        };
        let rows = self.monomials.iter().enumerate().map(relation).collect::<Searched<Vec<Row>>>()?;
        Ok(rows.into_iter().filter(|row| row.iter().any(|&c| c != 0)).collect())
    }

    /// f·b₀, f·b₁, ..
    pub fn multiples(&self, f: &Row) -> Vec<Row> {
        self.products.iter().map(|products| self.apply(products, f)).collect()
    }

    pub fn apply(&self, rows: &[Row], f: &Row) -> Row {
        let mut sum = vec![0; self.width()];
        rows.iter().zip(f).for_each(|(row, &c)| add_scaled(self.n, &mut sum, c, row));
        sum
    }

    pub fn mul(&self, f: &Row, g: &Row) -> Row {
        self.apply(&self.multiples(f), g)
    }

    pub fn proof(&self, argument: FiniteArgument) -> Searched<Generic> {
        let (ring, k) = (self.polynomials(), Coefficients { modulus: self.n.into() });
        let torsion = self.torsion()?;
        let mut members: Vec<Element> = torsion.iter().map(|row| self.element(row)).collect();
        members.extend(self.monomials.is_empty().then(|| ring.integer(1)));
        let mut operators = Vec::new();
        for v in 0..ring.names.len() {
            let border: Vec<_> = self.monomials.iter().map(|m| self.monomial(&m.clone().raised(v, 1))).collect();
            let images = border.iter().map(|f| self.coordinates(f)).collect::<Searched<Vec<_>>>()?;
            members.extend(border.iter().zip(&images).map(|(f, image)| ring.sub(f, &self.element(image))));
            operators.push(images.iter().map(row_text).collect());
        }
        let member = |f: &Element| {
            Ok(format::Member { polynomial: text(&self.poly(f)), product: vec![], sum: self.traced().written(f, &k)? })
        };
        let binding = Binding {
            basis: self.monomials.iter().map(|m| text(&self.poly(&self.monomial(m)))).collect(),
            operators,
            denominator: "1".into(),
            nonzero: vec![],
            modulo: vec![],
            order: self.truncated.as_ref().map(|(order, _)| *order),
            members: members.iter().filter(|f| !f.is_zero()).map(member).collect::<Searched<_>>()?,
        };
        let sum = self.given.written(&ring.integer(self.n), &Coefficients::INTEGERS)?;
        let torsion = torsion.iter().map(row_text).collect();
        let rule = FiniteRing { modulus: self.n.to_string(), sum, binding, torsion, argument };
        Ok(Node::from(Rule::new(move |_| format::End::FiniteRing(rule.clone().into()))).into())
    }
}

pub fn row_text(row: &Row) -> format::Vector {
    row.iter().enumerate().filter(|entry| *entry.1 != 0).map(|(k, c)| (k, c.to_string())).collect()
}
