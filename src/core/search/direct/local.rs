//! A local ring through the powers of its maximal ideal m, with any residue field and over any base.
//!
//! If m² = t·m for some t in m, it is lost exactly if its Hilbert function h is even in every positive degree. Otherwise
//! let h_d be the first odd count. Then tᵈ wins, or any element of order d if mᵈ⁺¹ is zero.
//!
//! A thin ring, with h₂ ≤ 2, has such a t where some quadratic form is not zero. So a generator of m or a sum of two is one.

use fastrand::Rng;
use ideal_chomp_checker::Assumption;

use crate::algebra::{Element, Ideal, Powers};
use crate::game::Quotient;

/// On a ring that is not thin, so many generators of m and of m² are tried as moves.
const TRIED: usize = 8;
/// Seeded combinations of the generators of m that are tried as t: where the residue field may be small, and where not.
const COMBINATIONS: [usize; 2] = [48, 2];
/// Their coefficients are among the first so many elements of the field.
const COEFFICIENTS: u64 = 64;

/// What gives no value here has passed the limit on the work for a Gröbner basis.
pub(super) struct Local<'a> {
    pub position: &'a Quotient,
    /// They generate m.
    pub maximal: &'a [Element],
}

#[derive(Clone)]
pub(super) enum Parity {
    /// By this theorem.
    Lost(Assumption),
    /// By one of these moves.
    Won(Assumption, Vec<Element>),
    /// No t is found. One of these moves may leave a ring that has one.
    Unknown(Vec<Element>),
}

impl Local<'_> {
    pub fn parity(&self) -> Option<Parity> {
        let linear = self.layer(self.maximal.into(), self.maximal, 1)?;
        let squares = self.layer(self.products(&linear, &linear)?, &linear, 2)?;
        if squares.len() <= 2 {
            return self.by_counts(Assumption::ThinRings, &linear, squares, None);
        } else if let Some(t) = self.reduction(&linear, &squares) {
            return self.by_counts(Assumption::EvenRings, &linear, squares, Some(t));
        }
        let moves = [&linear, &squares].map(|generators| self.with_sums(&generators[..generators.len().min(TRIED)]));
        Some(Parity::Unknown(moves.concat()))
    }

    /// Follows the Hilbert function to its first odd count. A thin ring does without a t.
    fn by_counts(
        &self,
        theorem: Assumption,
        linear: &[Element],
        mut layer: Vec<Element>,
        t: Option<Element>,
    ) -> Option<Parity> {
        if !linear.len().is_multiple_of(2) {
            return Some(Parity::Won(theorem, t.map_or_else(|| self.with_sums(linear), |t| vec![t])));
        }
        let raising = t.as_ref().map_or(linear, std::slice::from_ref);
        let top = self.position.heads().iter().map(Powers::degree).max().unwrap_or(0);
        let mut degree = 2;
        while !layer.is_empty() && layer.len().is_multiple_of(2) {
            let count = layer.len();
            layer = self.layer(self.products(&layer, raising)?, raising, degree + 1)?;
            // By Gotzmann's theorem, a count that stays the same past every head and past itself lasts for ever.
            if self.position.is_power_series() && layer.len() == count && degree > top.max(count) {
                return Some(Parity::Lost(theorem));
            }
            degree += 1;
        }
        if layer.is_empty() {
            return Some(Parity::Lost(theorem));
        }
        let power = t.and_then(|t| {
            (1..degree).try_fold(t.clone(), |power, _| self.products(&[power], std::slice::from_ref(&t))?.pop())
        });
        Some(Parity::Won(theorem, power.into_iter().chain(layer).collect()))
    }

    /// An element t whose products with the generators of m span m²/m³, of which `squares` is a basis.
    fn reduction(&self, linear: &[Element], squares: &[Element]) -> Option<Element> {
        if squares.len() > linear.len() {
            return None;
        }
        let (ring, mut random) = (&self.position.polynomials, Rng::with_seed(1));
        let cubes = self.ideal_with(self.products(squares, linear)?, 3)?;
        let combination = |coefficient: &mut dyn FnMut() -> u64| {
            ring.combination(linear.iter().map(|f| (f, ring.field.element(coefficient()))))
        };
        let [where_small, where_large] = COMBINATIONS;
        let is_small = ring.over_integers || ring.field.order().is_some_and(|order| order < COEFFICIENTS.into());
        let tries = if is_small { where_small } else { where_large };
        let seeded = (0..tries).map(|_| combination(&mut || random.u64(..COEFFICIENTS)));
        let mut candidates = linear.iter().cloned().chain([combination(&mut || 1)]).chain(seeded);
        candidates.find(|t| {
            let basis =
                self.products(linear, std::slice::from_ref(t)).and_then(|it| self.independent(it, cubes.clone()));
            basis.is_some_and(|basis| basis.len() == squares.len())
        })
    }

    /// An element other than 0 that m kills. The ring must have finite length.
    pub fn socle_element(&self) -> Option<Element> {
        let mut f = self.position.polynomials.integer(1);
        while let Some(deeper) = self.products(std::slice::from_ref(&f), self.maximal)?.pop() {
            f = deeper;
        }
        Some(f)
    }

    /// A basis of mᵈ/mᵈ⁺¹ over the residue field, from among elements that generate mᵈ. Their products with `raising`
    /// generate mᵈ⁺¹.
    fn layer(&self, spanning: Vec<Element>, raising: &[Element], degree: usize) -> Option<Vec<Element>> {
        let deeper = self.ideal_with(self.products(&spanning, raising)?, degree + 1)?;
        self.independent(spanning, deeper)
    }

    /// The position's ideal with generators of this power of m.
    fn ideal_with(&self, mut generators: Vec<Element>, exponent: usize) -> Option<Ideal> {
        let ring = &self.position.polynomials;
        // The polynomials of a ring of power series may have other zeros than the origin, which these powers remove.
        if self.position.is_power_series() {
            generators.extend((0..ring.names.len()).map(|v| ring.power_of(v, exponent)));
        }
        self.position.ideal.with(ring, &generators, Ideal::budget()).ok()
    }

    /// Those elements that are not in the ideal that the earlier ones add to this one.
    fn independent(&self, spanning: Vec<Element>, mut ideal: Ideal) -> Option<Vec<Element>> {
        let (ring, budget, mut basis) = (&self.position.polynomials, Ideal::budget(), Vec::new());
        for f in spanning {
            if !ideal.contains(ring, &f, budget).ok()? {
                ideal = ideal.with(ring, std::slice::from_ref(&f), budget).ok()?;
                basis.push(f);
            }
        }
        Some(basis)
    }

    /// Those that are not zero.
    fn products(&self, left: &[Element], right: &[Element]) -> Option<Vec<Element>> {
        let Quotient { polynomials: ring, ideal, .. } = self.position;
        let products = left.iter().flat_map(|f| right.iter().map(move |g| ring.mul(f, g)));
        let reduced = products.map(|f| ideal.normal_form(ring, &f, Ideal::budget()).ok());
        reduced.filter(|f| !f.as_ref().is_some_and(Element::is_zero)).collect()
    }

    /// The elements, and the sums of two.
    fn with_sums(&self, elements: &[Element]) -> Vec<Element> {
        let pairs = (0..elements.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
        let sums = pairs.map(|(i, j)| self.position.polynomials.add(&elements[i], &elements[j]));
        elements.iter().cloned().chain(sums).collect()
    }
}
