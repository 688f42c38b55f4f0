//! The first linear relation in a sequence of vectors: on machine words modulo a prime, and from there over the
//! rationals by the Chinese remainder theorem.

use dashu_base::{Abs, BitTest};
use dashu_int::IBig;
use dashu_ratio::RBig;

use super::integral::{Integral, cleared};
use super::{Coefficients, Echelon, Residues, Scalar, count_work};

impl Residues {
    /// The monic relation among the first vectors that have one, the constant first. They have `width` entries.
    pub fn relation(self, width: usize, vectors: impl IntoIterator<Item = Vec<u64>>) -> Option<Vec<u64>> {
        let mut echelon = Echelon::new(self, width);
        vectors.into_iter().enumerate().find_map(|(index, mut vector)| {
            vector.resize(width + index, 0);
            vector.push(1);
            count_work(std::mem::take(&mut echelon.products) / 16);
            (!echelon.insert(&mut vector, 0)).then(|| vector.split_off(width))
        })
    }

    /// The degree of the minimal polynomial of a matrix on the first basis vector.
    pub fn degree(self, matrix: &[Vec<u64>]) -> usize {
        let times = |vector: &Vec<u64>| {
            let mut image = vec![0; matrix.len()];
            for (&c, row) in vector.iter().zip(matrix).filter(|pair| *pair.0 != 0) {
                count_work(1 + row.len() / 32);
                let entries = image.iter_mut().zip(row).filter(|pair| *pair.1 != 0);
                entries.for_each(|(total, entry)| *total = (*total + c * entry) % self.p);
            }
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
            let inverse = field.power(field.image(&ring.modulus), field.p - 2);
            for (residue, c) in residues.iter_mut().zip(relation) {
                *residue += &ring.modulus * ((c + field.p - field.image(residue)) % field.p * inverse % field.p);
            }
            ring.modulus *= field.p;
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
