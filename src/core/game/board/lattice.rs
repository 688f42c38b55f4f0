//! The positions inside a board of any dimension, numbered, with the moves between them.
//!
//! A position is its list of row lengths. What the first k rows allow of the others is a *state*; the states
//! form a layered graph whose paths are the positions, and a position's number is the sum of its edges' offsets.

use rustc_hash::FxHashMap;

use super::shape::{Board, Rows};

/// The most work spent on building the graph, in row bounds written. An edge costs 16 more, and a state 256.
const MAX_WORK: usize = 1 << 26;

/// A state, as the place of its edges: one for each length up to `longest`.
#[derive(Clone, Copy, PartialEq, Default)]
struct State {
    edges: u32,
    longest: u32,
}

#[derive(Clone, Copy)]
struct Edge {
    /// How many completions of this state have a shorter row here.
    offset: usize,
    next: State,
}

pub(crate) struct Lattice {
    pub(crate) rows: Rows,
    /// How many positions there are. The empty one has number 0, and the whole board the last number.
    pub(crate) count: usize,
    edges: Vec<Edge>,
    /// `follows[k][l]`: a bite in row k cuts row l.
    follows: Vec<Vec<bool>>,
}

/// The number of positions of a board that has too many to number.
pub(crate) enum Uncounted {
    About(f64),
    AtLeast(f64),
}

/// A position, as its path through the states.
pub(crate) struct Walk {
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Default)]
struct Step {
    state: State,
    length: usize,
    /// What this row and the later ones add to the position's number.
    rest: usize,
}

impl Lattice {
    pub(crate) fn new(rows: Rows) -> Result<Self, Uncounted> {
        let height = rows.lengths.len();
        let follows: Vec<Vec<bool>> = (0..height).map(|k| (0..height).map(|l| rows.follows(k, l)).collect()).collect();
        let mut layer: Vec<(Vec<u16>, f64)> = vec![(rows.lengths.iter().map(|&length| length as u16).collect(), 1.0)];
        let (mut edges, mut states, mut work) = (Vec::new(), Vec::new(), 0);
        let mut allotted = rows.lengths[0] as u32 + 1;
        for (row, follows) in follows.iter().enumerate() {
            let mut next_layer: Vec<(Vec<u16>, f64)> = Vec::new();
            let mut known: FxHashMap<Vec<u16>, (usize, State)> = FxHashMap::default();
            let mut rest = Vec::new();
            for (bounds, ways) in &layer {
                work += (usize::from(bounds[0]) + 1) * (bounds.len() + 16);
                crate::host::pace(bounds.len() + usize::from(bounds[0]));
                if work > MAX_WORK {
                    return Err(Uncounted::AtLeast(layer.iter().map(|(_, ways)| ways).sum()));
                }
                states.push(edges.len()..=edges.len() + usize::from(bounds[0]));
                for length in 0..=bounds[0] {
                    rest.clear();
                    let later = bounds[1..].iter().zip(&follows[row + 1..]);
                    rest.extend(later.map(|(&bound, &cut)| if cut { bound.min(length) } else { bound }));
                    let (place, next) = known.get(&rest).copied().unwrap_or_else(|| {
                        let state = State { edges: allotted, longest: rest.first().map_or(0, |&bound| bound.into()) };
                        allotted += state.longest + 1;
                        work += 256;
                        known.insert(rest.clone(), (next_layer.len(), state));
                        next_layer.push((rest.clone(), 0.0));
                        (next_layer.len() - 1, state)
                    });
                    next_layer[place].1 += ways;
                    edges.push(Edge { offset: 0, next });
                }
            }
            layer = next_layer;
        }
        if layer[0].1 > (usize::MAX / 2) as f64 {
            return Err(Uncounted::About(layer[0].1));
        }
        let mut completions = vec![1; edges.len() + 1];
        for state in states.into_iter().rev() {
            let mut sum = 0;
            for edge in &mut edges[state.clone()] {
                edge.offset = sum;
                sum += completions[edge.next.edges as usize];
            }
            completions[*state.start()] = sum;
        }
        Ok(Self { rows, count: completions[0], edges, follows })
    }

    /// The sum, over the rows, of the most ways in which the later rows can be completed.
    pub(crate) fn tails(&self) -> usize {
        let whole = self.walk(self.count - 1);
        whole.steps[1..].iter().fold(0, |sum, step| sum.saturating_add(step.rest + 1))
    }

    fn start(&self) -> State {
        State { edges: 0, longest: self.rows.lengths[0] as u32 }
    }

    #[inline]
    fn edge(&self, state: State, length: usize) -> Edge {
        self.edges[state.edges as usize + length]
    }

    /// The number of these row lengths, if they are a position inside the board.
    pub(crate) fn number(&self, lengths: &[usize]) -> Option<usize> {
        let step = |(state, number): (State, usize), &length: &usize| {
            let edge = (length <= state.longest as usize).then(|| self.edge(state, length))?;
            Some((edge.next, number + edge.offset))
        };
        Some(lengths.iter().try_fold((self.start(), 0), step)?.1)
    }

    pub(crate) fn walk(&self, number: usize) -> Walk {
        let mut walk = Walk { steps: vec![Step::default(); self.rows.lengths.len()] };
        self.rewalk(number, &mut walk);
        walk
    }

    /// Turns `walk` into that of another position. The rows that the two share need no search.
    pub(crate) fn rewalk(&self, number: usize, walk: &mut Walk) {
        let (mut state, mut rest) = (self.start(), number);
        for step in &mut walk.steps {
            let edges = &self.edges[state.edges as usize..][..=state.longest as usize];
            let fits = |length: usize| edges.get(length).is_some_and(|edge| edge.offset <= rest);
            let same = fits(step.length) && !fits(step.length + 1);
            let length = if same { step.length } else { edges.partition_point(|edge| edge.offset <= rest) - 1 };
            *step = Step { state, length, rest };
            (state, rest) = (edges[length].next, rest - edges[length].offset);
        }
    }

    /// Takes `edge` out of `row`, then follows `walk` as closely as the states allow. Returns what that adds to the number.
    #[inline(always)]
    fn complete(&self, walk: &Walk, row: usize, mut edge: Edge) -> usize {
        let mut number = edge.offset;
        for step in &walk.steps[row + 1..] {
            if edge.next == step.state {
                return number + step.rest;
            }
            edge = self.edge(edge.next, step.length.min(edge.next.longest as usize));
            number += edge.offset;
        }
        number
    }

    /// The number of what each of [`Board::moves`] leaves of a position inside the board.
    pub(crate) fn options(&self, position: &Board) -> Vec<usize> {
        let walk = self.walk(self.number(&self.rows.lengths_in(position)).expect("the position is inside the board"));
        let bite = |(row, kept): (usize, usize)| {
            let step = &walk.steps[row];
            walk.number() - step.rest + self.complete(&walk, row, self.edge(step.state, kept))
        };
        position.moves().iter().map(|square| bite(self.rows.locate(square))).collect()
    }

    /// Visits each position inside the board that has a move to this one.
    pub(crate) fn for_each_source(&self, walk: &Walk, visit: &mut impl FnMut(usize)) {
        for (row, step) in walk.steps.iter().enumerate() {
            if step.length < step.state.longest as usize {
                let level = |&l: &usize| walk.steps[l].length == step.length && self.follows[row][l];
                let last = (row..walk.steps.len()).rfind(level).unwrap_or(row);
                self.restore(walk, (row, last), row, step.state, walk.number() - step.rest, visit);
            }
        }
    }

    /// Gives the rows from `row` to `last` every length that a bite in row `bitten` cuts down to those of `walk`.
    fn restore(
        &self,
        walk: &Walk,
        (bitten, last): (usize, usize),
        row: usize,
        state: State,
        number: usize,
        visit: &mut impl FnMut(usize),
    ) {
        let length = walk.steps[row].length;
        let cut = length == walk.steps[bitten].length && self.follows[bitten][row];
        let longest = if cut { state.longest as usize } else { length };
        for &edge in &self.edges[state.edges as usize..][length + usize::from(row == bitten)..=longest] {
            if row == last {
                visit(number + self.complete(walk, row, edge));
            } else {
                self.restore(walk, (bitten, last), row + 1, edge.next, number + edge.offset, visit);
            }
        }
    }
}

impl Walk {
    #[inline]
    fn number(&self) -> usize {
        self.steps[0].rest
    }
}
