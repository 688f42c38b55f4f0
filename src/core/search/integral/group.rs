//! Subgroups of (Z/N)ⁿ, in Hermite's normal form.

use dashu_base::ExtendedGcd;

use super::*;

/// Coordinates below N, which is below 2⁶².
pub type Row = Vec<u64>;

/// row += c·other
pub fn add_scaled(n: u64, row: &mut [u64], c: u64, other: &[u64]) {
    if c != 0 {
        count_work(1 + row.len() / 8);
        for (x, &y) in row.iter_mut().zip(other).filter(|pair| *pair.1 != 0) {
            *x = ((u128::from(*x) + u128::from(c) * u128::from(y)) % u128::from(n)) as u64;
        }
    }
}

/// Row k ends at coordinate k, with a divisor of N. Equal subgroups have equal rows.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Subgroup {
    n: u64,
    rows: Vec<Row>,
}

impl Subgroup {
    pub fn zero(n: u64, width: usize) -> Self {
        Self { n, rows: (0..width).map(|k| (0..width).map(|j| if j == k { n } else { 0 }).collect()).collect() }
    }

    /// The orders of the steps of the quotient group.
    pub fn orders(&self) -> impl Iterator<Item = u64> + '_ {
        self.rows.iter().enumerate().map(|(k, row)| row[k])
    }

    pub fn index(&self) -> UBig {
        self.orders().map(UBig::from).product()
    }

    pub fn is_everything(&self) -> bool {
        self.orders().all(|order| order == 1)
    }

    pub fn generators(&self) -> impl Iterator<Item = Row> + '_ {
        self.rows.iter().map(|row| row.iter().map(|x| x % self.n).collect())
    }

    /// Brings the first `width` coordinates below their orders.
    fn reduce(&self, row: &mut [u64], width: usize) {
        for k in (0..width).rev() {
            let times = row[k] / self.rows[k][k];
            add_scaled(self.n, &mut row[..=k], (self.n - times) % self.n, &self.rows[k]);
        }
    }

    pub fn reduced(&self, mut row: Row) -> Row {
        self.reduce(&mut row, self.rows.len());
        row
    }

    pub fn contains(&self, row: &Row) -> bool {
        self.reduced(row.clone()).iter().all(|&x| x == 0)
    }

    pub fn with(&self, more: impl IntoIterator<Item = Row>) -> Self {
        let (n, mut sum) = (self.n, self.clone());
        for mut row in more {
            for k in (0..row.len()).rev() {
                let (order, old) = (sum.rows[k][k], &mut sum.rows[k]);
                if row[k].is_multiple_of(order) {
                    let times = row[k] / order;
                    add_scaled(n, &mut row, (n - times) % n, old);
                    continue;
                }
                let (gcd, a, b) = order.gcd_ext(row[k]);
                let (mut new, mut rest) = (vec![0; row.len()], vec![0; row.len()]);
                add_scaled(n, &mut new, a.rem_euclid(n as i64) as u64, old);
                add_scaled(n, &mut new, b.rem_euclid(n as i64) as u64, &row);
                add_scaled(n, &mut rest, order / gcd % n, &row);
                add_scaled(n, &mut rest, n - row[k] / gcd, old);
                (*old, row) = (new, rest);
            }
        }
        for k in 0..sum.rows.len() {
            let mut row = sum.rows[k].clone();
            sum.reduce(&mut row, k);
            sum.rows[k] = row;
        }
        sum
    }
}
