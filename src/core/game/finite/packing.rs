//! Vectors over GF(q), packed as tightly as the field and the rank allow.

use std::hash::Hash;

use smallvec::{SmallVec, smallvec};

use super::galois::Galois;

pub(crate) trait Packing: Sync {
    type Row: Clone + Eq + Hash + Send + Sync;

    fn field(&self) -> &Galois;
    fn zero(&self, rank: usize) -> Self::Row;
    fn get(&self, row: &Self::Row, index: usize) -> u32;
    fn set(&self, row: &mut Self::Row, index: usize, value: u32);
    /// The first coordinate from `start` on that is not zero.
    fn next(&self, row: &Self::Row, start: usize) -> Option<usize>;
    /// sum += c·row
    fn add_scaled(&self, sum: &mut Self::Row, c: u32, row: &Self::Row);

    /// The memory that a row takes.
    fn bytes(&self, _rank: usize) -> usize {
        size_of::<Self::Row>()
    }

    /// The coordinates that are not zero.
    fn entries<'a>(&'a self, row: &'a Self::Row) -> impl Iterator<Item = (usize, u32)> + 'a {
        std::iter::successors(self.next(row, 0), |&index| self.next(row, index + 1)).map(|i| (i, self.get(row, i)))
    }

    fn row(&self, rank: usize, entries: impl IntoIterator<Item = (usize, u32)>) -> Self::Row {
        let mut row = self.zero(rank);
        entries.into_iter().for_each(|(index, value)| self.set(&mut row, index, value));
        row
    }

    fn scaled(&self, rank: usize, c: u32, row: &Self::Row) -> Self::Row {
        let mut product = self.zero(rank);
        self.add_scaled(&mut product, c, row);
        product
    }

    /// Σ rowᵢ·matrixᵢ, for a square matrix.
    fn apply(&self, matrix: &[Self::Row], row: &Self::Row) -> Self::Row {
        let mut sum = self.zero(matrix.len());
        self.entries(row).for_each(|(index, c)| self.add_scaled(&mut sum, c, &matrix[index]));
        sum
    }
}

fn lowest_bit(word: u128, start: usize) -> Option<usize> {
    word.checked_shr(start as u32).filter(|&rest| rest != 0).map(|rest| start + rest.trailing_zeros() as usize)
}

/// GF(2): a bit for each coordinate.
pub(crate) struct Bits<'a>(pub &'a Galois);

impl Packing for Bits<'_> {
    type Row = u128;

    fn field(&self) -> &Galois {
        self.0
    }

    fn zero(&self, _: usize) -> u128 {
        0
    }

    fn get(&self, row: &u128, index: usize) -> u32 {
        (row >> index) as u32 & 1
    }

    fn set(&self, row: &mut u128, index: usize, value: u32) {
        *row = *row & !(1 << index) | u128::from(value) << index;
    }

    fn next(&self, row: &u128, start: usize) -> Option<usize> {
        lowest_bit(*row, start)
    }

    fn add_scaled(&self, sum: &mut u128, c: u32, row: &u128) {
        *sum ^= row * u128::from(c);
    }
}

/// Characteristic 2, or a prime below 128: a byte for each of 16 coordinates, all worked on at once.
pub(crate) struct Lanes<'a>(&'a Galois);

const ONES: u128 = u128::MAX / 255;

impl<'a> Lanes<'a> {
    pub fn new(field: &'a Galois, rank: usize) -> Option<Self> {
        (rank <= 16 && (field.p == 2 || field.degree == 1 && field.p < 128)).then_some(Self(field))
    }

    /// Adding 128 − p sets the top bit of the bytes that have reached p.
    fn add(&self, a: u128, b: u128) -> u128 {
        match u128::from(self.0.p) {
            2 => a ^ b,
            p => a + b - ((a + b + (128 - p) * ONES) >> 7 & ONES) * p,
        }
    }

    /// Times the element numbered 2, which in characteristic 2 is the generator.
    fn double(&self, a: u128) -> u128 {
        if self.0.p != 2 {
            return self.add(a, a);
        }
        let top = self.0.degree - 1;
        ((a & !(ONES << top)) << 1) ^ ((a >> top & ONES) * u128::from(self.0.overflow))
    }
}

impl Packing for Lanes<'_> {
    type Row = u128;

    fn field(&self) -> &Galois {
        self.0
    }

    fn zero(&self, _: usize) -> u128 {
        0
    }

    fn get(&self, row: &u128, index: usize) -> u32 {
        (row >> (8 * index)) as u32 & 255
    }

    fn set(&self, row: &mut u128, index: usize, value: u32) {
        *row = *row & !(255 << (8 * index)) | u128::from(value) << (8 * index);
    }

    fn next(&self, row: &u128, start: usize) -> Option<usize> {
        lowest_bit(*row, 8 * start).map(|bit| bit / 8)
    }

    fn add_scaled(&self, sum: &mut u128, mut c: u32, row: &u128) {
        let mut multiple = *row;
        while multiple != 0 {
            if c & 1 == 1 {
                *sum = self.add(*sum, multiple);
            }
            c >>= 1;
            multiple = if c == 0 { 0 } else { self.double(multiple) };
        }
    }
}

/// Any field and rank: a word for each coordinate.
pub(crate) struct Words<'a>(pub &'a Galois);

pub(crate) type Wide = SmallVec<[u32; 8]>;

impl Packing for Words<'_> {
    type Row = Wide;

    fn field(&self) -> &Galois {
        self.0
    }

    fn zero(&self, rank: usize) -> Wide {
        smallvec![0; rank]
    }

    fn get(&self, row: &Wide, index: usize) -> u32 {
        row[index]
    }

    fn set(&self, row: &mut Wide, index: usize, value: u32) {
        row[index] = value;
    }

    fn next(&self, row: &Wide, start: usize) -> Option<usize> {
        row[start..].iter().position(|&c| c != 0).map(|offset| start + offset)
    }

    fn add_scaled(&self, sum: &mut Wide, c: u32, row: &Wide) {
        crate::host::pace(1 + row.len() / 16);
        for (total, &entry) in sum.iter_mut().zip(row).filter(|pair| *pair.1 != 0) {
            *total = self.0.add(*total, self.0.mul(c, entry));
        }
    }

    fn bytes(&self, rank: usize) -> usize {
        size_of::<Wide>() + if rank > 8 { 4 * rank } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lanes_compute_what_the_tables_do() {
        let mut random = fastrand::Rng::with_seed(1);
        for (p, degree) in [(2, 1), (2, 2), (2, 5), (2, 8), (3, 1), (5, 1), (127, 1)] {
            let field = &Galois::new(p, degree);
            let lanes = Lanes::new(field, 16).unwrap();
            for c in 0..field.order {
                let [a, b] = [(); 2].map(|()| (0..16).map(|_| random.u32(..field.order)).collect::<Vec<_>>());
                let [mut sum, row] = [&a, &b].map(|row| lanes.row(16, row.iter().copied().enumerate()));
                lanes.add_scaled(&mut sum, c, &row);
                assert!((0..16).all(|i| lanes.get(&sum, i) == field.add(a[i], field.mul(c, b[i]))), "{p}^{degree}");
            }
        }
    }
}
