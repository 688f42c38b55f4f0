//! Sums of small games by plain recursion on their positions, with no Grundy value.

use std::collections::HashMap;

use ideal_chomp::Ending;
use serde_json::Value;

/// A bit for each square, element or counter that is still in play. A game has ended when there is none.
pub type Position = u32;

#[derive(Clone)]
pub enum Small {
    Heap(usize),
    /// By its squares, in rows.
    Board(Vec<[usize; 2]>),
    /// GF(2)[x,y]/(F(x), y²), or without y; with `square_zero`, xy is 0 too. F has a bit for each coefficient.
    Ring {
        modulus: u32,
        has_y: bool,
        square_zero: bool,
    },
}

/// Polynomials over GF(2).
fn product(a: u32, b: u32, modulus: u32) -> u32 {
    let mut product = (0..8).filter(|bit| a >> bit & 1 == 1).fold(0, |sum, bit| sum ^ b << bit);
    while product > 0 && product.ilog2() >= modulus.ilog2() {
        product ^= modulus << (product.ilog2() - modulus.ilog2());
    }
    product
}

impl Small {
    pub fn rows(rows: &[usize]) -> Self {
        Self::Board((1..).zip(rows).flat_map(|(row, &length)| (1..=length).map(move |column| [row, column])).collect())
    }

    pub fn text(&self) -> String {
        match self {
            Self::Heap(counters) => format!("*{counters}"),
            Self::Board(squares) => {
                squares.chunk_by(|a, b| a[0] == b[0]).map(|row| format!("{},", row.len())).collect()
            }
            &Self::Ring { modulus, has_y, square_zero } => {
                let terms: Vec<_> = (0..8).filter(|e| modulus >> e & 1 == 1).map(|e| format!("x^{e}")).collect();
                let (y, more) = if has_y { (",y", [",y^2", ",y^2,x*y"][usize::from(square_zero)]) } else { ("", "") };
                format!("GF(2)[x{y}]/({}{more})", terms.join("+"))
            }
        }
    }

    fn size(&self) -> usize {
        match self {
            Self::Heap(counters) => *counters,
            Self::Board(squares) => squares.len(),
            &Self::Ring { modulus, has_y, square_zero } => {
                1 << (modulus.ilog2()
                    + if !has_y {
                        0
                    } else if square_zero {
                        1
                    } else {
                        modulus.ilog2()
                    })
            }
        }
    }

    pub fn start(&self) -> Position {
        ((1 << self.size()) - 1) & !u32::from(matches!(self, Self::Ring { .. }))
    }

    /// The element a + b·y has the bits of a, and above them those of b.
    fn times(&self, f: u32, g: u32) -> u32 {
        let &Self::Ring { modulus, .. } = self else { unreachable!() };
        let degree = modulus.ilog2();
        let [(a, b), (c, d)] = [f, g].map(|f| (f % (1 << degree), f >> degree));
        (product(a, c, modulus) | (product(a, d, modulus) ^ product(b, c, modulus)) << degree) % self.size() as u32
    }

    /// What is left after the square, element or counter with this number is taken.
    pub fn after(&self, position: Position, taken: usize) -> Position {
        assert_eq!(position >> taken & 1, 1, "the move is not legal");
        let all = 0..self.size();
        let gone: Vec<usize> = match self {
            Self::Heap(_) => all.skip(taken).collect(),
            Self::Board(squares) => {
                all.filter(|&i| (0..2).all(|axis| squares[i][axis] >= squares[taken][axis])).collect()
            }
            Self::Ring { .. } => {
                let ideal = all.clone().filter(|i| position >> i & 1 == 0);
                ideal.flat_map(|i| all.clone().map(move |r| i ^ self.times(r as u32, taken as u32) as usize)).collect()
            }
        };
        gone.into_iter().fold(position, |left, i| left & !(1 << i))
    }

    /// The number of a move as a verdict gives it.
    pub fn number(&self, played: &Value) -> usize {
        match self {
            Self::Heap(_) => played["leaves"].as_u64().unwrap() as usize,
            Self::Board(squares) => {
                squares.iter().position(|square| played["square"] == serde_json::json!(square)).unwrap()
            }
            &Self::Ring { modulus, .. } => {
                let factor = |f: u32, text: &str| {
                    let (name, power) = text.split_once('^').unwrap_or((text, "1"));
                    let base = [1, 2, 1 << modulus.ilog2()][["1", "x", "y"].iter().position(|&it| it == name).unwrap()];
                    (0..power.parse().unwrap()).fold(f, |f, _: u32| self.times(f, base))
                };
                let terms = played["polynomial"].as_str().unwrap().split(['+', '-']).filter(|term| !term.is_empty());
                terms.fold(0, |sum, term| sum ^ term.split('*').fold(1, factor)) as usize
            }
        }
    }
}

pub struct Recursion<'a> {
    games: &'a [Small],
    ending: Ending,
    options: HashMap<(usize, Position), Vec<Position>>,
    wins: HashMap<Vec<Position>, bool>,
}

impl<'a> Recursion<'a> {
    pub fn new(games: &'a [Small], ending: Ending) -> Self {
        Self { games, ending, options: HashMap::new(), wins: HashMap::new() }
    }

    /// Whether the player to move wins.
    pub fn wins(&mut self, positions: &[Position]) -> bool {
        let ended = positions.iter().filter(|&&position| position == 0).count();
        if ended == positions.len() || (self.ending == Ending::First && ended > 0) {
            return self.ending != Ending::Normal;
        } else if let Some(&wins) = self.wins.get(positions) {
            return wins;
        }
        let wins = self.games.iter().zip(positions).enumerate().any(|(index, (game, &position))| {
            let options = || (0..32).filter(|i| position >> i & 1 == 1).map(|i| game.after(position, i)).collect();
            let options = self.options.entry((index, position)).or_insert_with(options).clone();
            options
                .into_iter()
                .any(|left| !self.wins(&[&positions[..index], &[left], &positions[index + 1..]].concat()))
        });
        self.wins.insert(positions.into(), wins);
        wins
    }
}
