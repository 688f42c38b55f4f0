//! A finite ring, as Zⁿ modulo a lattice. Its ideals are larger lattices.

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigInt;

use super::lattice::{Lattice, Residues, Row};
use crate::failure::{Checked, require};
use crate::limits::Footprint;
use crate::prime::require_prime;

pub struct Finite<'a> {
    pub k: Residues<'a>,
    /// For each basis element, its products with all. The first is 1.
    pub table: Vec<Vec<Row>>,
    pub zero: Lattice,
}

impl Finite<'_> {
    /// Σ fᵢ·rowᵢ
    fn apply(&self, rows: &[Row], f: &[i128]) -> Checked<Row> {
        let mut terms = rows.iter().zip(f).filter(|term| *term.1 != 0);
        terms.try_fold(vec![0; self.table.len()], |sum, (row, &c)| self.k.combine(1, &sum, c, row))
    }

    /// f·b₀, f·b₁, .., which span the ideal (f).
    fn multiples(&self, f: &[i128]) -> Checked<Vec<Row>> {
        self.k.meter.charge(self.table.len())?;
        self.table.iter().map(|products| self.apply(products, f)).collect()
    }

    pub fn ideal(&self, start: &Lattice, generators: &[Row]) -> Checked<Lattice> {
        generators.iter().try_fold(start.clone(), |ideal, f| ideal.with(self.k, self.multiples(f)?))
    }

    /// m, m², .., as long as they fall, where the generators give m.
    pub fn powers(&self, generators: &[Row]) -> Checked<Vec<Lattice>> {
        let _held = Footprint::of::<u8>(generators.len().saturating_mul(2 * self.bytes()));
        let operators = generators.iter().map(|g| self.multiples(g)).collect::<Checked<Vec<_>>>()?;
        let (mut powers, mut next, mut footprint) =
            (Vec::new(), self.ideal(&self.zero, generators)?, Footprint::default());
        while powers.last() != Some(&next) {
            footprint.grow(self.bytes());
            let products = operators.iter().flat_map(|operator| next.rows().map(|row| self.apply(operator, &row)));
            let lower = self.zero.with(self.k, products.collect::<Checked<Vec<_>>>()?)?;
            powers.push(std::mem::replace(&mut next, lower));
        }
        Ok(powers)
    }

    /// R/m has a prime characteristic p, so x ↦ xᵖ is linear on it. If that is onto, R/m is a product of fields, in
    /// each of which it fixes a line.
    pub fn require_maximal(&self, m: &Lattice) -> Checked {
        let p = m.pivots().next().unwrap_or(1);
        require_prime(&p.into()).map_err(|failure| failure.at("the characteristic of the residue field"))?;
        let (mut powers, mut differences) = (Vec::new(), Vec::new());
        for (basis_element, _) in
            self.table.iter().filter_map(|products| products.first()).zip(m.pivots()).filter(|pair| pair.1 > 1)
        {
            let (operator, mut power) = (self.multiples(basis_element)?, basis_element.clone());
            for bit in (0..p.ilog2()).rev() {
                let square = self.apply(&self.multiples(&power)?, &power)?;
                power =
                    m.remainder(self.k, if p >> bit & 1 == 1 { self.apply(&operator, &square)? } else { square })?;
            }
            differences.push(self.k.combine(1, &power, -1, basis_element)?);
            powers.push(power);
        }
        require!(m.with(self.k, powers)?.index() == BigInt::from(1), "the residue ring has a nilpotent element");
        require!(m.with(self.k, differences)?.index() == BigInt::from(p), "the residue ring is a proper product");
        Ok(())
    }

    /// The number of elements that all the generators kill: the kernel of r ↦ (r·g₁, r·g₂, ..).
    pub fn annihilator(&self, generators: &[Row]) -> Checked<BigInt> {
        let (n, count) = (self.table.len(), generators.len());
        let _held = Footprint::of::<i128>(n.saturating_mul(count).saturating_pow(2));
        let placed = |block: usize, row: Row| [vec![0; block * n], row, vec![0; (count - 1 - block) * n]].concat();
        let blocks = (0..count).flat_map(|block| self.zero.rows().map(move |row| placed(block, row)));
        let zero = Lattice::zero(self.k, n.saturating_mul(count))?.with(self.k, blocks)?;
        let mut images = vec![Row::new(); n];
        for g in generators {
            images.iter_mut().zip(self.multiples(g)?).for_each(|(image, product)| image.extend(product));
        }
        Ok(self.zero.index() * zero.with(self.k, images)?.index() / zero.index())
    }

    /// The least number that is the value of no quotient by one element, but the ring itself and the zero ring.
    pub fn grundy_value(&self) -> Checked<usize> {
        let (mut values, mut footprint) = (BTreeMap::<Lattice, usize>::new(), Footprint::default());
        let mut open = vec![(self.zero.clone(), self.moves(&self.zero)?)];
        while let Some((ideal, (moves, held))) = open.pop() {
            self.k.meter.charge(moves.len())?;
            if let Some(next) = moves.iter().find(|next| !values.contains_key(next)).cloned() {
                let further = self.moves(&next)?;
                open.extend([(ideal, (moves, held)), (next, further)]);
            } else {
                let left: BTreeSet<_> = moves.iter().filter_map(|next| values.get(next).copied()).collect();
                footprint.grow(self.bytes());
                values.insert(ideal, (0..).take_while(|value| left.contains(value)).count());
            }
        }
        Ok(values.get(&self.zero).copied().unwrap_or(0))
    }

    /// The proper ideals that one more element makes of this one. The elements are counted through like digits.
    fn moves(&self, ideal: &Lattice) -> Checked<(BTreeSet<Lattice>, Footprint)> {
        let (mut f, mut moves, mut footprint) = (vec![0; self.table.len()], BTreeSet::new(), Footprint::default());
        loop {
            let mut digits = f.iter_mut().zip(ideal.pivots());
            let goes_on = digits.any(|(digit, pivot)| {
                *digit = (*digit + 1) % pivot;
                *digit != 0
            });
            if !goes_on {
                return Ok((moves, footprint));
            }
            let larger = ideal.with(self.k, self.multiples(&f)?)?;
            if larger.pivots().any(|pivot| pivot > 1) && moves.insert(larger) {
                footprint.grow(self.bytes());
            }
        }
    }

    /// About the memory of a lattice.
    fn bytes(&self) -> usize {
        (self.table.len() + 8).pow(2) * size_of::<i128>()
    }
}
