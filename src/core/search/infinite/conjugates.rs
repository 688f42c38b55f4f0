//! A factor over the closed field of a plane curve that is irreducible over the prime field.
//!
//! The factors are conjugate, so r of them have 1/r of the degree in each variable. The one through a smooth point is
//! the only polynomial of that size to vanish on the branch there, as far as the resultant of the two could.

use dashu_base::Gcd;

use super::*;

/// The greatest product of the degrees in x and in y, and the greatest degree in y.
const MOST_SIZE: usize = 100;
const MOST_DEGREE: usize = 10;

/// A polynomial in the parameter `root`, and a factor of f for each of its roots.
pub struct Conjugates {
    pub equation: Poly,
    pub factor: Poly,
}

impl Conjugates {
    pub fn of(k: &Coefficients, f: &Poly, root: Variable) -> Option<Self> {
        Self::binomial(k, f, root)
            .or_else(|| [0, 1, -1, 2, -2].into_iter().find_map(|c| Self::through_a_point(k, f, c, root))?)
    }

    /// A form in xᵃ and yᵇ is a product of binomials yᵇ − s·xᵃ, also where it has parameters.
    fn binomial(k: &Coefficients, f: &Poly, root: Variable) -> Option<Self> {
        let ([x, y], s) = ([0, 1].map(symbol), Poly::variable(root));
        let (width, height) = (f.degree(x), f.degree(y));
        let count = (width > 0 && height > 0).then(|| width.gcd(height)).filter(|&count| count > 1)?;
        let (a, b) = (width / count, height / count);
        let on_edge = |i: u16, j: u16| i.is_multiple_of(a) && j.is_multiple_of(b) && i / a + j / b == count;
        monomials(f).all(|m| on_edge(m.exponent(x), m.exponent(y))).then_some(())?;
        let edge = terms(k, f).into_iter().map(|(m, c)| k.mul(&c, &k.power(&s, (m.exponent(y) / b).into())));
        let equation = edge.fold(Poly::ZERO, |sum, term| k.add(sum, term));
        Some(Self { equation, factor: k.sub(power(1, b), &k.mul(&s, &power(0, a))) })
    }

    /// From a point with x = c. The outer None asks for another c.
    fn through_a_point(k: &Coefficients, f: &Poly, c: i8, root: Variable) -> Option<Option<Self>> {
        let [m, n] = [0, 1].map(|index| usize::from(f.degree(symbol(index))));
        let is_small = (1..=MOST_SIZE).contains(&(m * n)) && n <= MOST_DEGREE && m.gcd(n) > 1;
        if !is_small || f.variables().len() != 2 || !k.is_domain() {
            return Some(None);
        }
        let shift = |c: i8| Map::of([k.add(variable(0), k.reduced(&Poly::constant(c))), variable(1)]);
        let (shifted, prime) = (shift(c).apply(k, f), Field::prime(&k.modulus));
        let scalars =
            |p: &Poly| p.coefficients(symbol(0)).iter().map(|c| prime.evaluate(c, |_| Scalar::zero())).collect();
        let curve: Vec<Vec<Scalar>> = shifted.coefficients(symbol(1)).iter().map(scalars).collect();
        let mut field = prime.clone();
        let start = field.root(&curve.iter().map(|row| row[0].clone()).collect::<Vec<_>>(), "s")?;
        let counts: Vec<usize> = (2..=n).rev().filter(|&r| m.gcd(n).gcd(field.degree()).is_multiple_of(r)).collect();
        let powers = branch(&field, &curve, start, counts.last().map_or(1, |r| 2 * m * n / r + 1))?;
        let found = counts
            .into_iter()
            .find_map(|r| Self::over_its_field(k, &field, &vanishing(&field, &powers, m / r, n / r)?, r, root));
        Some(found.map(|found| Self { factor: shift(-c).apply(k, &found.factor), ..found }))
    }

    /// Writes the coefficients in one that generates their field, of degree r.
    fn over_its_field(
        k: &Coefficients,
        field: &Field,
        terms: &[(usize, usize, Scalar)],
        r: usize,
        root: Variable,
    ) -> Option<Self> {
        let ring = Polynomials::unnamed(&k.modulus, 3);
        let sums = terms.iter().flat_map(|a| terms.iter().map(|b| field.add(&a.2, &b.2)));
        let in_terms_of = |generator: Scalar| {
            let (mut span, coordinates) = (Span::default(), |e: usize| field.coordinates(&field.power(&generator, e)));
            (0..r).all(|e| span.insert(&ring.field, &coordinates(e))).then_some(())?;
            let written = |vector: &[Scalar]| Some(ring.univariate(0, &span.express(&ring.field, vector)?));
            let equation = ring.sub(&ring.power_of(0, r), &written(&coordinates(r))?);
            let factor = terms.iter().try_fold(Element::default(), |sum, (i, j, c)| {
                let monomial = ring.term(Powers::one(3).raised(1, *i).raised(2, *j), Scalar::one());
                Some(ring.add(&sum, &ring.mul(&monomial, &written(&field.coordinates(c))?)))
            })?;
            let name = |v: Variable| if v == 0 { root } else { symbol(usize::from(v) - 1) };
            let cleared = |f: Element| Some(k.primitive(&k.reduced(&ring.cleared(&[f])?.1.pop()?.renamed(name))));
            Some(Self { equation: cleared(equation)?, factor: cleared(factor)? })
        };
        let by_one = terms.iter().filter_map(|term| in_terms_of(term.2.clone()));
        let shortest = by_one.min_by_key(|found| found.factor.terms().len() + found.equation.terms().len());
        shortest.or_else(|| sums.into_iter().find_map(in_terms_of))
    }
}

/// The powers of the series y(x) with Σ curve[j][i]·xⁱ·yʲ = 0 and this constant term, if that is a simple root.
fn branch(field: &Field, curve: &[Vec<Scalar>], start: Scalar, length: usize) -> Option<Vec<Vec<Scalar>>> {
    let convolution = |p: &[Scalar], q: &[Scalar], order: usize| {
        count_work(8 * order);
        p.iter().zip(q[..=order].iter().rev()).fold(Scalar::zero(), |sum, (a, b)| field.add(&sum, &field.mul(a, b)))
    };
    let mut powers = vec![vec![Scalar::zero(); length]; curve.len()];
    (0..).zip(&mut powers).for_each(|(j, power)| power[0] = field.power(&start, j));
    let terms =
        (1..curve.len()).map(|j| field.mul(&field.mul(&field.integer(&j.into()), &curve[j][0]), &powers[j - 1][0]));
    let slope =
        Some(terms.fold(Scalar::zero(), |sum, term| field.add(&sum, &term))).filter(|slope| !slope.is_zero())?;
    let step = field.neg(&field.inverse(&slope));
    let raise = |powers: &mut [Vec<Scalar>], order: usize| {
        (2..curve.len()).for_each(|j| powers[j][order] = convolution(&powers[1], &powers[j - 1], order));
    };
    for order in 1..length {
        raise(&mut powers, order);
        let rest = curve
            .iter()
            .zip(&powers)
            .fold(Scalar::zero(), |sum, (row, power)| field.add(&sum, &convolution(row, power, order)));
        powers[1][order] = field.mul(&rest, &step);
        raise(&mut powers, order);
    }
    Some(powers)
}

/// The terms c·xⁱ·yʲ of a polynomial within these degrees that vanishes on the branch, if there is one.
fn vanishing(
    field: &Field,
    powers: &[Vec<Scalar>],
    width: usize,
    height: usize,
) -> Option<Vec<(usize, usize, Scalar)>> {
    let (mut span, mut earlier) = (Span::default(), Vec::new());
    for (j, i) in (0..=height).flat_map(|j| (0..=width).map(move |i| (j, i))) {
        let series: Vec<Scalar> =
            std::iter::repeat_n(Scalar::zero(), i).chain(powers[j].iter().cloned()).take(powers[j].len()).collect();
        count_work(8 * earlier.len() * series.len());
        earlier.push((i, j));
        if let Some(relation) = span.relation(field, &series) {
            return Some(
                earlier
                    .into_iter()
                    .zip(relation)
                    .filter(|term| !term.1.is_zero())
                    .map(|((i, j), c)| (i, j, c))
                    .collect(),
            );
        }
    }
    None
}
