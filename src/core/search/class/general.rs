//! The winner on a general member of a class (1, n, r), from the family on its last staircase.
//!
//! If r = n, multiplication by the last variable identifies m/m² with m². Then each variable is an operator, and a
//! move of rank 1 is an eigenvector of them all. So it lies in the kernel of a commutator, whose minor is not zero.

use super::*;
use crate::search::algebra::Lemma;

/// The minor has about 2,000 terms at this many generators, and a hundred times as many at the next.
const MOST_GENERATORS: usize = 4;

type Matrix = Vec<Vec<Poly>>;

fn at(vector: &Vector, index: usize) -> Poly {
    entry(vector, index).cloned().unwrap_or_default()
}

fn cofactor(k: &Coefficients, matrix: &Matrix, row: usize, column: usize) -> Poly {
    let mut minor = matrix.clone();
    minor.remove(row);
    minor.iter_mut().for_each(|row| drop(row.remove(column)));
    k.scale(&determinant(k, &minor), &if (row + column).is_multiple_of(2) { 1.into() } else { (-1).into() })
}

fn determinant(k: &Coefficients, matrix: &Matrix) -> Poly {
    let terms = matrix.iter().enumerate().map(|(i, row)| k.mul(&row[0], &cofactor(k, matrix, i, 0)));
    terms.reduce(|sum, term| k.add(sum, term)).unwrap_or_else(Poly::one)
}

/// The first two variables of the family as operators, on coordinates 1 to n.
struct Operators<'a> {
    root: &'a State,
    n: usize,
}

impl Operators<'_> {
    fn entry(&self, variable: usize, row: usize, column: usize) -> Poly {
        at(self.root.position.product(variable, column), self.n + row)
    }

    /// XY − YX, without its last row, and without its last column, which is zero.
    fn commutator(&self) -> Matrix {
        let k = self.root.k();
        let term = |row, m, column| {
            let [x, y] = [1, 2].map(|v| [self.entry(v, row, m), self.entry(v, m, column)]);
            k.cross(&x[0], &y[1], &y[0], &x[1])
        };
        let entry = |row, column| (1..=self.n).fold(Poly::ZERO, |sum, m| k.add(sum, term(row, m, column)));
        (1..self.n).map(|row| (1..self.n).map(|column| entry(row, column)).collect()).collect()
    }

    /// With Xf = λf + e and Yf = μf + e′, the commutator sends f to Xe′ − Ye + μe − λe′. So if e and e′ vanish,
    /// so does the minor. `after` is the state in which the rows of x and y are e and e′.
    fn refutation(&self, after: &State, lead: usize, eigenvalues: &[Poly; 2], minor: &Fact) -> Refutation {
        let (k, commutator) = (self.root.k(), self.commutator());
        let rest = |v: usize, m: usize| at(&after.position.rows[v], self.n + m);
        let kernel = |row: usize| {
            let mut sum = vec![(eigenvalues[1].clone(), rest(1, row)), (k.negative(&eigenvalues[0]), rest(2, row))];
            for m in 1..=self.n {
                sum.push((self.entry(1, row, m), rest(2, m)));
                sum.push((k.negative(&self.entry(2, row, m)), rest(1, m)));
            }
            sum.retain(|(_, p)| !p.is_zero());
            let value = sum.iter().fold(Poly::ZERO, |value, (c, p)| k.add(value, k.mul(c, p)));
            Fact::combination(value, vec![], sum.into_iter().map(|(c, p)| (c, Fact::zero(p))).collect())
        };
        let sum = (1..self.n).map(|row| (cofactor(k, &commutator, row - 1, lead - 1), kernel(row))).collect();
        Refutation { product: vec![minor.clone()], sum }
    }
}

impl Search<'_> {
    /// The outcome on the last family, under inequations that hold somewhere in each characteristic.
    pub(super) fn general_member(&self, hilbert: &[usize]) -> Searched<Option<Arc<Lemma>>> {
        let ([_, n, r], Some(last)) = (hilbert, all_staircases(hilbert)?.pop()) else {
            return Ok(None);
        };
        let root = family(&last, 0);
        let found = self.covers.proving(&(hilbert.to_vec(), 0, Outcome::Win), |search| {
            Searched::Ok(match Ranks::default().win(search, &root)? {
                Some(win) => Some((Outcome::Win, win.proof)),
                None if n == r && (3..=MOST_GENERATORS).contains(n) => {
                    search.loss_without_rank_1(&Operators { root: &root, n: *n })?.map(|proof| (Outcome::Loss, proof))
                }
                None => None,
            })
        })?;
        let situation = Situation::of(&root).situation;
        let lemma = found.map(|(outcome, proof)| Lemma { situation, conditions: proof.conditions(), outcome, proof });
        let has_unit = |p: &Poly| p.terms().iter().any(|term| root.k().inverse(&term.1).is_some());
        Ok(lemma.filter(|lemma| lemma.conditions.iter().all(has_unit)).map(Arc::new))
    }

    /// The loss where the minor is not zero, if only a move of rank 1 could win.
    fn loss_without_rank_1(&self, operators: &Operators) -> Searched<Option<Node>> {
        let (root, n) = (operators.root, operators.n);
        let minor = Fact::nonzero(determinant(root.k(), &operators.commutator()));
        let mut moves = Vec::new();
        for lead in 0..root.position.rank() {
            let reply = match (1..n).contains(&lead) {
                true => self.reply_above_rank_1(operators, lead, &minor)?,
                false => self.plain_reply(root, lead)?,
            };
            let Some(reply) = reply else { return Ok(None) };
            moves.push(reply);
        }
        Ok(Some(End::AnyMove { moves, heaps: vec![] }.into()))
    }

    /// Each entry of e or e′ that is not zero shows a rank above 1. They cannot all be zero.
    fn reply_above_rank_1(&self, operators: &Operators, lead: usize, minor: &Fact) -> Searched<Option<Node>> {
        let (mut state, n) = (after_any_move(operators.root, lead, self.budget)?, operators.n);
        let eigenvalues = [1, 2].map(|v| at(&state.position.rows[v], n + lead));
        state.pivot(n, n + lead, self.budget)?;
        let mut proof = Node::from(End::Absurd(operators.refutation(&state, lead, &eigenvalues, minor)));
        for row in [2, 1] {
            for (column, p) in state.position.rows[row].iter().rev() {
                let mut case = state.fork();
                case.context.nonzero.push(Fact::nonzero(p.clone()));
                case.pivot(row, *column, self.budget)?;
                let Some(end) = self.by_class(&case, Outcome::Win)? else { return Ok(None) };
                proof = End::Split { poly: p.clone(), zero: proof.into(), nonzero: case.close(end).into() }.into();
            }
        }
        Ok(Some(proof.after(state.steps)))
    }
}
