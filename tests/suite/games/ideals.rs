//! Finite rings by the enumeration of their ideals, with none of the program's arithmetic.

use std::collections::HashMap;

use fastrand::Rng;

/// Coordinates modulo n. That of x₀^e₀·x₁^e₁·.. has the exponents as its digits, the first the lowest.
pub type Vector = Vec<i64>;

/// A subgroup in Hermite's normal form: row k ends at coordinate k, with a divisor of n.
pub type Ideal = Vec<Vector>;

/// The polynomials over Z/n modulo one monic polynomial in each variable.
pub struct Free {
    n: i64,
    /// Each variable, with the coefficients of its polynomial below the leading one.
    variables: Vec<(char, Vec<i64>)>,
    values: HashMap<Ideal, usize>,
}

impl Free {
    pub fn new(n: i64, variables: Vec<(char, Vec<i64>)>) -> Self {
        Self { n, variables, values: HashMap::new() }
    }

    fn width(&self) -> usize {
        self.stride(self.variables.len())
    }

    fn stride(&self, variable: usize) -> usize {
        self.variables[..variable].iter().map(|(_, lower)| lower.len()).product()
    }

    pub fn zero(&self) -> Ideal {
        (0..self.width()).map(|k| (0..self.width()).map(|j| if j == k { self.n } else { 0 }).collect()).collect()
    }

    fn times(&self, variable: usize, f: &Vector) -> Vector {
        let (stride, lower, mut product) = (self.stride(variable), &self.variables[variable].1, vec![0; f.len()]);
        for (k, &c) in f.iter().enumerate() {
            let exponent = k / stride % lower.len();
            if exponent + 1 < lower.len() {
                product[k + stride] += c;
            } else {
                lower.iter().enumerate().for_each(|(e, d)| product[k - (exponent - e) * stride] -= c * d);
            }
        }
        product.iter().map(|c| c.rem_euclid(self.n)).collect()
    }

    /// Reads a sum of terms such as `-2*x^2*y`, in which a coefficient may be such a sum in brackets.
    pub fn read(&self, text: &str) -> Vector {
        let mut one = vec![0; self.width()];
        one[0] = 1;
        self.sum_times(&mut text.replace(' ', "").chars().peekable(), &one)
    }

    fn sum_times(&self, text: &mut std::iter::Peekable<std::str::Chars>, f: &Vector) -> Vector {
        let number = |text: &mut std::iter::Peekable<std::str::Chars>| {
            std::iter::from_fn(|| text.next_if(char::is_ascii_digit)).collect::<String>().parse::<i64>().ok()
        };
        let mut sum = vec![0; f.len()];
        while text.next_if_eq(&')').is_none() && text.peek().is_some() {
            let (mut scalar, mut term) =
                (if text.next_if(|c| "+-".contains(*c)) == Some('-') { -1 } else { 1 }, f.clone());
            loop {
                if let Some(c) = number(text) {
                    scalar *= c % self.n;
                } else if text.next_if_eq(&'(').is_some() {
                    term = self.sum_times(text, &term);
                } else {
                    let name = text.next().unwrap();
                    let variable = self.variables.iter().position(|(known, _)| *known == name).unwrap();
                    let exponent = text.next_if_eq(&'^').and_then(|_| number(text)).unwrap_or(1);
                    term = (0..exponent).fold(term, |term, _| self.times(variable, &term));
                }
                if text.next_if_eq(&'*').is_none() {
                    break;
                }
            }
            sum = sum.iter().zip(term).map(|(total, c)| (total + scalar * c).rem_euclid(self.n)).collect();
        }
        sum
    }

    pub fn text(&self, f: &Vector) -> String {
        let monomial = |k: usize| -> String {
            let power = |(v, (name, lower)): (usize, &(char, Vec<i64>))| {
                format!("*{name}^{}", k / self.stride(v) % lower.len())
            };
            self.variables.iter().enumerate().map(power).collect()
        };
        let terms = f.iter().enumerate().filter(|(_, c)| **c != 0).map(|(k, c)| format!("+{c}{}", monomial(k)));
        format!("0{}", terms.collect::<String>())
    }

    /// The ideal that an element adds to another.
    pub fn with(&self, ideal: &Ideal, f: &Vector) -> Ideal {
        let (mut rows, mut open) = (ideal.clone(), vec![f.clone()]);
        let subtract = |row: &mut Vector, times: i64, other: &Vector| {
            row.iter_mut().zip(other).for_each(|(c, d)| *c = (*c - times * d).rem_euclid(self.n));
        };
        while let Some(f) = open.pop() {
            let (mut rest, mut is_new) = (f.clone(), false);
            for k in (0..rest.len()).rev() {
                while rest[k] != 0 {
                    let times = rest[k] / rows[k][k];
                    subtract(&mut rest, times, &rows[k]);
                    if rest[k] != 0 {
                        std::mem::swap(&mut rest, &mut rows[k]);
                        is_new = true;
                    }
                }
            }
            open.extend((0..self.variables.len()).filter(|_| is_new).map(|variable| self.times(variable, &f)));
        }
        for k in 0..rows.len() {
            for j in (0..k).rev() {
                let (times, lower) = (rows[k][j] / rows[j][j], rows[j].clone());
                rows[k][..k].iter_mut().zip(lower).for_each(|(c, d)| *c = (*c - times * d).rem_euclid(self.n));
            }
        }
        rows
    }

    /// The number of elements of the quotient.
    pub fn size(ideal: &Ideal) -> i64 {
        ideal.iter().enumerate().map(|(k, row)| row[k]).product()
    }

    /// The element of the quotient with this number. Only number 0 is zero.
    fn element(ideal: &Ideal, mut number: i64) -> Vector {
        let digit = |(k, row): (usize, &Vector)| {
            let digit = number % row[k];
            number /= row[k];
            digit
        };
        ideal.iter().enumerate().map(digit).collect()
    }

    /// Each move that is no unit, with the ideal that it leaves.
    pub fn moves(&self, ideal: &Ideal) -> Vec<(Vector, Ideal)> {
        let elements = (1..Self::size(ideal)).map(|number| Self::element(ideal, number));
        elements.map(|f| (f.clone(), self.with(ideal, &f))).filter(|(_, left)| Self::size(left) > 1).collect()
    }

    /// The Grundy value of a quotient other than 0.
    pub fn value(&mut self, ideal: &Ideal) -> usize {
        if let Some(&value) = self.values.get(ideal) {
            return value;
        }
        let left: Vec<_> = self.moves(ideal).iter().map(|(_, left)| self.value(left)).collect();
        *self.values.entry(ideal.clone()).or_insert((0..).find(|value| !left.contains(value)).unwrap())
    }
}

/// A ring as the program reads it, and as a quotient of a free one.
pub struct Finite {
    pub text: String,
    /// The same ring over Z, with the generator of its field as a variable.
    pub over_z: String,
    pub free: Free,
    pub ideal: Ideal,
}

/// How the base is written, its characteristic, the polynomials of x, y, z or the field's generator a, and the
/// elements whose products make further relations.
type Kind = (&'static str, i64, &'static [(char, &'static [i64])], &'static [&'static str]);

const KINDS: [Kind; 16] = [
    ("Z", 360, &[], &["2", "3", "5"]),
    ("Z", 4, &[('x', &[0; 3]), ('y', &[0; 3])], &["2", "x", "y"]),
    ("Z", 4, &[('x', &[0; 2]), ('y', &[0; 2])], &["2", "x", "y"]),
    ("Z", 8, &[('x', &[0; 4])], &["2", "x"]),
    ("Z", 9, &[('x', &[3, 0, 0])], &["3", "x"]),
    ("Z", 2, &[('x', &[1, 1, 1]), ('y', &[0; 3])], &["x+1", "y"]),
    ("Z", 12, &[('x', &[0, 0, 1]), ('y', &[0; 2])], &["6", "x", "y"]),
    ("Z", 4, &[('x', &[1, 1]), ('y', &[0; 3])], &["2", "y", "x*y"]),
    ("GF(2)", 2, &[('x', &[0; 4]), ('y', &[0; 4])], &["x", "y"]),
    ("GF(2)", 2, &[('x', &[0; 2]), ('y', &[0; 2]), ('z', &[0; 3])], &["x", "y", "z"]),
    ("GF(2)", 2, &[('x', &[1, 0, 1, 0]), ('y', &[0; 3])], &["x^2+x+1", "y", "x*y"]),
    ("GF(3)", 3, &[('x', &[1, 0, 0]), ('y', &[0; 3])], &["x+1", "y"]),
    ("GF(3)", 3, &[('x', &[0, 1, 0]), ('y', &[0, 0, 1])], &["x", "y", "y+1"]),
    ("GF(4)", 2, &[('x', &[0; 3]), ('y', &[0; 3]), ('a', &[1, 1])], &["x", "y", "a*x", "a*y"]),
    ("GF(4)", 2, &[('x', &[1, 0, 0]), ('y', &[0; 2]), ('a', &[1, 1])], &["x+a", "y", "a*y", "x+1"]),
    ("GF(9)", 3, &[('x', &[1, 0]), ('y', &[0; 2]), ('a', &[-1, -1])], &["y", "a*y", "x+a^2"]),
];

impl Finite {
    /// The kinds come in turn. Relations are added until the ring has at most so many elements.
    pub fn seeded(number: usize, most_elements: i64, random: &mut Rng) -> Self {
        let (base, n, variables, factors) = KINDS[number % KINDS.len()];
        let free = Free::new(n, variables.iter().map(|&(name, lower)| (name, lower.into())).collect());
        let mut relations = Vec::new();
        let mut ideal = free.zero();
        for attempt in 0.. {
            if Free::size(&ideal) <= most_elements && random.bool() {
                break;
            }
            let mut product = |_| -> String {
                let order = if attempt > 20 || random.u8(..8) == 0 { 1 } else { random.usize(2..=3) };
                let factors = (0..order).map(|_| format!("*({})", factors[random.usize(..factors.len())]));
                format!("+1{}", factors.collect::<String>())
            };
            let relation: String = (0..=(number + attempt) % 3).map(&mut product).collect();
            let larger = free.with(&ideal, &free.read(&relation));
            if Free::size(&larger) > 1 {
                ideal = larger;
                relations.push(relation);
            }
        }
        let monic = |(name, lower): &(char, &[i64])| {
            let terms: String = lower.iter().enumerate().map(|(e, c)| format!("{c:+}*{name}^{e}")).collect();
            format!("{name}^{}{terms}", lower.len())
        };
        let over = |base: &str| {
            let variables = variables.iter().filter(|(name, _)| base == "Z" || *name != 'a');
            let names: Vec<_> = variables.clone().map(|(name, _)| name.to_string()).collect();
            let names = if names.is_empty() { String::new() } else { format!("[{}]", names.join(",")) };
            let all = (base == "Z").then(|| n.to_string()).into_iter().chain(variables.map(monic));
            format!("{base}{names}/({})", all.chain(relations.clone()).collect::<Vec<_>>().join(", "))
        };
        Self { text: over(base), over_z: over("Z"), free, ideal }
    }
}
