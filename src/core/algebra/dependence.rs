//! The first linear relation in a sequence of vectors: on machine words modulo a prime, and from there over the
//! rationals by the Chinese remainder theorem.

use dashu_base::{Abs, BitTest, RemEuclid};
use dashu_int::IBig;
use dashu_ratio::RBig;

use super::integral::{Integral, cleared};
use super::primes::is_prime;
use super::{Coefficients, Scalar, count_work};

/// GF(p), for a prime below 2³².
#[derive(Clone, Copy)]
pub struct Residues(u64);

impl Residues {
    pub fn of(p: &IBig) -> Option<Self> {
        u32::try_from(p).ok().filter(|_| is_prime(p)).map(|p| Self(p.into()))
    }

    /// The primes that stand in for characteristic 0.
    pub fn large() -> impl Iterator<Item = Self> {
        (1..1u64 << 31).rev().filter_map(|n| Self::of(&n.into()))
    }

    pub fn image(self, n: &IBig) -> u64 {
        u64::try_from(n.rem_euclid(IBig::from(self.0))).unwrap_or_default()
    }

    fn inverse(self, n: u64) -> u64 {
        self.image(&Coefficients { modulus: self.0.into() }.inverse(&n.into()).unwrap_or_default())
    }

    /// sum += c·row
    fn add_multiple(self, sum: &mut [u64], c: u64, row: &[u64]) {
        if c != 0 {
            count_work(1 + row.len() / 32);
            let entries = sum.iter_mut().zip(row).filter(|pair| *pair.1 != 0);
            entries.for_each(|(total, entry)| *total = (*total + c * entry) % self.0);
        }
    }

    /// The monic relation among the first vectors that have one, the constant first. They have `width` entries.
    pub fn relation(self, width: usize, vectors: impl IntoIterator<Item = Vec<u64>>) -> Option<Vec<u64>> {
        let mut rows: Vec<(usize, Vec<u64>)> = Vec::new();
        for mut vector in vectors {
            vector.resize(width + rows.len(), 0);
            vector.push(1);
            for (pivot, row) in &rows {
                let c = (self.0 - vector[*pivot]) % self.0;
                self.add_multiple(&mut vector, c, row);
            }
            let Some(pivot) = vector[..width].iter().position(|&entry| entry != 0) else {
                return Some(vector.split_off(width));
            };
            let mut row = vec![0; vector.len()];
            self.add_multiple(&mut row, self.inverse(vector[pivot]), &vector);
            rows.push((pivot, row));
        }
        None
    }

    /// The degree of the minimal polynomial of a matrix on the first basis vector.
    pub fn degree(self, matrix: &[Vec<u64>]) -> usize {
        let times = |vector: &Vec<u64>| {
            let mut image = vec![0; matrix.len()];
            vector.iter().zip(matrix).for_each(|(&c, row)| self.add_multiple(&mut image, c, row));
            Some(image)
        };
        self.relation(matrix.len(), std::iter::successors(Some(vec![1]), times))
            .map_or(0, |relation| relation.len() - 1)
    }
}

/// The fraction with a small numerator and denominator that has this residue, by Euclid's algorithm.
fn fraction(residue: &IBig, modulus: &IBig) -> RBig {
    let (mut high, mut low) = ((modulus.clone(), IBig::ZERO), (residue.abs(), IBig::ONE));
    while 2 * low.0.bit_len() > modulus.bit_len() {
        let quotient = &high.0 / &low.0;
        let next = (&high.0 - &quotient * &low.0, &high.1 - quotient * &low.1);
        high = std::mem::replace(&mut low, next);
    }
    RBig::from_parts_signed(low.0 * residue.signum(), low.1)
}

/// The primitive relation among vectors of integers of which all but the last are independent, if there is one.
pub fn integer_relation(vectors: &[Vec<IBig>]) -> Option<Integral> {
    let width = vectors.first()?.len();
    let (mut ring, mut residues) = (Coefficients { modulus: IBig::ONE }, vec![IBig::ZERO; vectors.len()]);
    let mut next_guess = 1;
    for field in Residues::large() {
        count_work(vectors.len() * width);
        let images = vectors.iter().map(|vector| vector.iter().map(|n| field.image(n)).collect());
        let relation = field.relation(width, images)?;
        if relation.len() == vectors.len() {
            let inverse = field.inverse(field.image(&ring.modulus));
            for (residue, c) in residues.iter_mut().zip(relation) {
                *residue += &ring.modulus * ((c + field.0 - field.image(residue)) % field.0 * inverse % field.0);
            }
            ring.modulus *= field.0;
        }
        if ring.modulus.bit_len() > next_guess {
            next_guess = ring.modulus.bit_len() * 5 / 4;
            let guess = guess(&ring, &residues)?;
            let column = |j: usize| vectors.iter().zip(&guess).map(|(vector, c)| &vector[j] * c).sum::<IBig>();
            if (0..width).all(|j| column(j).is_zero()) {
                return Some(guess);
            }
        }
    }
    None
}

/// The integers that are a small multiple of some residues. Each denominator that is found serves the later ones.
fn guess(ring: &Coefficients, residues: &[IBig]) -> Option<Integral> {
    let (mut denominator, mut numbers) = (IBig::ONE, Vec::new());
    for residue in residues {
        let scaled = fraction(&ring.residue(residue * &denominator), &ring.modulus);
        numbers.push(Scalar::Number(&scaled / &denominator));
        if denominator.bit_len() < ring.modulus.bit_len() {
            denominator *= scaled.denominator();
        }
    }
    cleared(&numbers)
}
