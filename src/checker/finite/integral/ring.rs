//! A finite ring, as Zⁿ modulo a lattice. Its ideals are larger lattices.

use super::lattice::Lattice;
use crate::{finite::field::*, finite::table::*, prelude::*};

pub struct Finite<'a> {
    pub k: &'a Field<'a>,
    /// Its first basis element is 1.
    pub table: Table,
    pub zero: Lattice,
}

impl Finite<'_> {
    pub fn ideal(&self, start: &Lattice, generators: &[Row]) -> Checked<Lattice> {
        generators.iter().try_fold(start.clone(), |ideal, f| ideal.with(self.k, self.table.multiples(self.k, f)?))
    }

    /// m, m², .., as long as they fall, where the generators give m.
    pub fn powers(&self, generators: &[Row]) -> Checked<Vec<Lattice>> {
        let (mut powers, mut footprint) = (Vec::new(), Footprint::default());
        let mut next = self.ideal(&self.zero, generators)?;
        while powers.last() != Some(&next) {
            footprint.grow(self.bytes());
            let lower = self.product(generators, &next)?;
            powers.push(std::mem::replace(&mut next, lower));
        }
        Ok(powers)
    }

    /// Whether m² = t·m, where the generators give m and t is the first.
    pub fn has_reduction(&self, generators: &[Row]) -> Checked<bool> {
        let m = self.ideal(&self.zero, generators)?;
        Ok(self.product(generators.get(..1).unwrap_or_default(), &m)? == self.product(generators, &m)?)
    }

    /// The product of an ideal with the one that has these generators.
    fn product(&self, generators: &[Row], ideal: &Lattice) -> Checked<Lattice> {
        generators.iter().try_fold(self.zero.clone(), |sum, g| {
            let by = self.table.multiples(self.k, g)?;
            sum.with(self.k, ideal.rows(self.k).map(|row| self.k.apply(&by, &row)).collect::<Checked<Vec<_>>>()?)
        })
    }

    /// R/m has a prime characteristic p. So it is the table modulo p, divided by the span of m.
    pub fn require_maximal(&self, m: &Lattice) -> Checked {
        let (p, meter) = (m.pivots().next().unwrap_or(1), self.k.meter);
        require_prime(&p.into(), meter).at("the characteristic of the residue field")?;
        let field = &Field::modulo(p, meter);
        let reduced = |row: Row| row.into_iter().map(|c| c % p).collect();
        let ideal = Subspace::span(field, self.table.rank, m.rows(self.k).map(reduced))?;
        let residues = self.table.quotient(field, &ideal)?;
        require!(residues.is_field(field, 0..residues.rank)?, "the residue ring is no field");
        Ok(())
    }

    /// The number of elements that all the generators kill: the kernel of r ↦ (r·g₁, r·g₂, ..).
    pub fn annihilator(&self, generators: &[Row]) -> Checked<BigInt> {
        let (n, count) = (self.table.rank, generators.len());
        let _held = Footprint::of::<u64>(n.saturating_mul(count).saturating_pow(2));
        let placed = |block: usize, row: Row| [vec![0; block * n], row, vec![0; (count - 1 - block) * n]].concat();
        let blocks = (0..count).flat_map(|block| self.zero.rows(self.k).map(move |row| placed(block, row)));
        let zero = Lattice::zero(self.k, n.saturating_mul(count))?.with(self.k, blocks)?;
        let mut images = vec![Row::new(); n];
        for g in generators {
            images.iter_mut().zip(self.table.multiples(self.k, g)?).for_each(|(image, product)| image.extend(product));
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

    /// The proper ideals that one more element makes of this one. The coordinates of the elements are the digits of
    /// the numbers below the index, and more of those than a word can count are past any limit on work.
    fn moves(&self, ideal: &Lattice) -> Checked<(BTreeSet<Lattice>, Footprint)> {
        let (mut moves, mut footprint) = (BTreeSet::new(), Footprint::default());
        for number in 1..ideal.pivots().fold(1, u64::saturating_mul) {
            let f = ideal.pivots().scan(number, |rest, base| Some(std::mem::replace(rest, *rest / base) % base));
            let larger = ideal.with(self.k, self.table.multiples(self.k, &Row::from_iter(f))?)?;
            if larger.pivots().any(|pivot| pivot > 1) && moves.insert(larger) {
                footprint.grow(self.bytes());
            }
        }
        Ok((moves, footprint))
    }

    /// About the memory of a lattice.
    fn bytes(&self) -> usize {
        (self.table.rank + 8).pow(2) * size_of::<u64>()
    }
}
