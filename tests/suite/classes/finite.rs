//! Local algebras over a small finite field, on which a statement about a class can be tried move by move.

/// GF(pᵏ). An element is its digits in base p, as a polynomial in a generator. So GF(p) comes first.
pub struct Field {
    pub characteristic: usize,
    pub size: usize,
    sums: Vec<u8>,
    products: Vec<u8>,
}

impl Field {
    pub fn new(p: usize, degree: u32) -> Self {
        let size = p.pow(degree);
        let add = |a: usize, b: usize| (0..degree).map(|i| p.pow(i)).map(|u| (a / u + b / u) % p * u).sum::<usize>();
        let times = |a: usize, n: usize| (0..n).fold(0, |sum, _| add(sum, a));
        let table = |f: &dyn Fn(usize, usize) -> usize| (0..size * size).map(|i| f(i / size, i % size) as u8).collect();
        // The generator's k-th power is `top`, for the first value that leaves no zero divisor.
        let with = |top: usize| {
            let shift = |a: usize| add(a * p % size, times(top, a * p / size));
            table(&|a, b| (0..degree).rev().fold(0, |sum, i| add(shift(sum), times(a, b / p.pow(i) % p))))
        };
        let is_field = |products: &Vec<u8>| products.iter().filter(|&&c| c == 0).count() == 2 * size - 1;
        Self { characteristic: p, size, sums: table(&add), products: (0..size).map(with).find(is_field).unwrap() }
    }

    pub fn mul(&self, a: u8, b: u8) -> u8 {
        self.products[usize::from(a) * self.size + usize::from(b)]
    }

    /// sum += scalar·vector
    fn add_scaled(&self, sum: &mut [u8], scalar: u8, vector: &[u8]) {
        for (entry, &other) in sum.iter_mut().zip(vector).filter(|_| scalar != 0) {
            *entry = self.sums[usize::from(*entry) * self.size + usize::from(self.mul(scalar, other))];
        }
    }

    fn find(&self, wanted: impl Fn(u8) -> bool) -> u8 {
        (0..self.size as u8).find(|&c| wanted(c)).unwrap()
    }

    fn eliminate(&self, vector: &mut [u8], rows: &[(usize, Vec<u8>)]) {
        for (column, row) in rows {
            let entry = usize::from(vector[*column]);
            let scalar = self.find(|c| self.sums[entry * self.size + usize::from(self.mul(c, row[*column]))] == 0);
            self.add_scaled(vector, scalar, row);
        }
    }

    /// Rows with the same span, each with its first column. No later row has an entry there.
    fn echelon(&self, vectors: impl Iterator<Item = Vec<u8>>) -> Vec<(usize, Vec<u8>)> {
        let mut rows = Vec::new();
        for mut vector in vectors {
            self.eliminate(&mut vector, &rows);
            rows.extend(vector.iter().position(|&c| c != 0).map(|column| (column, vector)));
        }
        rows
    }
}

/// The basis elements of degree at least d span mᵈ, and come after the others.
#[derive(Clone)]
pub struct Algebra {
    pub degrees: Vec<usize>,
    pub table: Vec<Vec<Vec<u8>>>,
}

impl Algebra {
    pub fn of_degree(&self, degree: usize) -> std::ops::Range<usize> {
        self.degrees.partition_point(|&d| d < degree)..self.degrees.partition_point(|&d| d <= degree)
    }

    pub fn hilbert(&self) -> Vec<usize> {
        (0..).map(|d| self.of_degree(d).len()).take_while(|&count| count > 0).collect()
    }

    fn times(&self, field: &Field, f: &[u8], j: usize) -> Vec<u8> {
        let mut product = vec![0; f.len()];
        f.iter().zip(&self.table[j]).for_each(|(&c, term)| field.add_scaled(&mut product, c, term));
        product
    }

    pub fn is_associative(&self, field: &Field) -> bool {
        let n = self.degrees.len();
        let holds =
            |[i, j, k]: [usize; 3]| self.times(field, &self.table[i][j], k) == self.times(field, &self.table[j][k], i);
        (1..n).all(|i| (1..n).all(|j| (1..i).all(|k| holds([i, j, k]))))
    }

    /// How much an element of an order takes from the next degree.
    pub fn rank(&self, field: &Field, f: &[u8], order: usize) -> usize {
        field.echelon(self.of_degree(1).map(|j| self.times(field, f, j)[self.of_degree(order + 1)].to_vec())).len()
    }

    pub fn quotient(&self, field: &Field, f: &[u8]) -> Self {
        let rows = field.echelon((0..f.len()).map(|j| self.times(field, f, j)));
        let live: Vec<usize> = (0..f.len()).filter(|&i| rows.iter().all(|row| row.0 != i)).collect();
        let product = |i: usize, j: usize| {
            let mut product = self.table[i][j].clone();
            field.eliminate(&mut product, &rows);
            live.iter().map(|&k| product[k]).collect()
        };
        let table = live.iter().map(|&i| live.iter().map(|&j| product(i, j)).collect()).collect();
        Self { degrees: live.iter().map(|&i| self.degrees[i]).collect(), table }
    }
}
