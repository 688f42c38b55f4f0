//! Guesses at moves, from a copy of a local table modulo a prime. A guess counts once it is proved exactly.

use super::*;

/// Combinations of all the elements of one degree that are tried.
const COMBINATIONS: usize = 6;

type Row = Vec<(usize, u64)>;

/// A move with small integers as its coordinates.
pub type Guess = Vec<(usize, i8)>;

pub struct Scout {
    field: Residues,
    /// They rise along the basis.
    degrees: Vec<usize>,
    table: Vec<Row>,
}

pub fn guessed(state: &State, guess: &Guess) -> Vector {
    let entries = guess.iter().map(|&(i, c)| (i, state.k().reduced(&Poly::constant(c))));
    entries.filter(|entry| !entry.1.is_zero()).collect()
}

impl Scout {
    /// Free parameters get arbitrary values, which are general only in a large field. Roots get none.
    pub fn of(state: &State) -> Option<Self> {
        let (field, degrees) = (Residues::of(&state.k().modulus)?, state.position.degrees.clone()?);
        let (p, is_large) = (field.p, field.p >= i32::MAX as u64);
        let mut random = fastrand::Rng::with_seed(1);
        let values: Vec<u64> = (0..state.context.parameters).map(|_| random.u64(..p)).collect();
        let is_root = |v| state.context.chain.iter().any(|link| link.parameter == v);
        let value = |entry: &Poly| {
            entry.terms().iter().try_fold(0, |sum, (monomial, c)| {
                let mut term = field.image(c);
                for (v, e) in monomial.powers() {
                    term = term * field.power(values[usize::from(v)], e.into()) % p;
                    (is_large && !is_root(v)).then_some(())?;
                }
                Some((sum + term) % p)
            })
        };
        let row = |(i, j)| state.position.product(i, j).iter().map(|(k, entry)| Some((*k, value(entry)?))).collect();
        let table = pairs(degrees.len()).map(row).collect::<Option<_>>()?;
        degrees.is_sorted().then_some(Self { field, degrees, table })
    }

    fn product(&self, i: usize, j: usize) -> &Row {
        &self.table[i.max(j) * (i.max(j) + 1) / 2 + i.min(j)]
    }

    /// The Hilbert function that a move leaves, as far as degree `top`.
    pub fn hilbert_after(&self, guess: &Guess, top: usize) -> Vec<usize> {
        let n = self.degrees.partition_point(|&d| d <= top);
        let (mut echelon, mut dense, mut work) = (Echelon::new(self.field, n), vec![0; n], 0);
        for j in (0..n).rev() {
            self.add_multiple(&mut dense, guess, j, 1);
            let start =
                guess.iter().filter_map(|term| self.product(term.0, j).first()).fold(n, |it, first| it.min(first.0));
            work += guess.len() + (n - start) / 8;
            echelon.insert(&mut dense, start);
        }
        count_work(1 + (work + echelon.products) / 8);
        let mut hilbert = vec![0; self.degrees[n - 1] + 1];
        (0..n).filter(|&k| !echelon.is_pivot(k)).for_each(|k| hilbert[self.degrees[k]] += 1);
        hilbert.into_iter().take_while(|&count| count > 0).collect()
    }

    /// The same for the graded ring.
    pub fn graded(&self) -> Self {
        let degree = |k: usize| self.degrees[k];
        let leading =
            |(i, j)| self.product(i, j).iter().filter(|it| degree(it.0) == degree(i) + degree(j)).copied().collect();
        Self {
            field: self.field,
            degrees: self.degrees.clone(),
            table: pairs(self.degrees.len()).map(leading).collect(),
        }
    }

    /// The sum of the ranks of the multiplications by f, f², ... The more special f is, the less this is.
    pub fn ranks_of_powers(&self, f: &Guess) -> usize {
        let n = self.degrees.len();
        let (mut images, mut total): (Vec<Row>, _) = ((0..n).map(|j| vec![(j, 1)]).collect(), 0);
        while !images.is_empty() {
            let (mut echelon, mut next) = (Echelon::new(self.field, n), Vec::new());
            for image in &images {
                let mut dense = vec![0; n];
                image.iter().for_each(|&(j, c)| self.add_multiple(&mut dense, f, j, c));
                let row: Row = dense.iter().copied().enumerate().filter(|entry| entry.1 != 0).collect();
                count_work(1 + (n + image.len() * f.len()) / 8);
                if echelon.insert(&mut dense, 0) {
                    next.push(row);
                }
            }
            count_work(echelon.products / 8);
            (total, images) = (total + next.len(), next);
        }
        total
    }

    /// dense += c·f·bⱼ, as far as the vector goes.
    fn add_multiple(&self, dense: &mut [u64], f: &Guess, j: usize, c: u64) {
        let (p, width) = (self.field.p, dense.len());
        for &(i, coefficient) in f {
            let factor = i64::from(coefficient).rem_euclid(p as i64) as u64 * c % p;
            for &(k, entry) in self.product(i, j).iter().take_while(|entry| entry.0 < width) {
                dense[k] = (dense[k] + factor * entry) % p;
            }
        }
    }

    /// Simple moves of one order, the simplest first: basis elements, sums and differences of two, and general ones.
    pub fn guesses(&self, order: usize) -> Vec<Guess> {
        let n = self.degrees.len();
        let level = self.degrees.partition_point(|&d| d < order)..self.degrees.partition_point(|&d| d <= order);
        let binomials = |sign| {
            (level.start..n).flat_map(move |j| (level.start..level.end.min(j)).map(move |i| vec![(i, 1), (j, sign)]))
        };
        let mut guesses: Vec<Guess> = level.clone().map(|i| vec![(i, 1)]).collect();
        guesses.extend(binomials(1));
        if level.len() > 2 {
            guesses.push(level.clone().map(|i| (i, 1)).collect());
        }
        guesses.extend(binomials(-1).filter(|_| self.field.p != 2));
        let mut random = fastrand::Rng::with_seed(2);
        for size in (1..=COMBINATIONS as i8).filter(|_| level.len() > 1) {
            guesses.push(level.clone().map(|i| (i, random.i8(-size..=size))).filter(|entry| entry.1 != 0).collect());
        }
        guesses
    }
}
