//! Classical Chomp against the machine: on a finite board from its certificate, on an infinite one by a cited strategy.

use std::sync::Arc;

use ideal_chomp_checker::format::Square;

use super::{Advice, Grid, Move, Outlook, Refusal, Rules};
use crate::game::board::names::{self, coordinates, shape};
use crate::game::board::picture::{self, POISON};
use crate::game::board::{Board, InfiniteBoard, OMEGA};
use crate::input::board::{Labels, divisor, numbers, typed_monomial};
use crate::reading::Table;

/// The largest coordinate of a move on an infinite board.
const FARTHEST: usize = 1_000_000_000;
/// How many rows and columns of an infinite board are drawn.
const WINDOW: usize = 12;
const EMPTY: &str = "The poisoned square is eaten.";

fn rules(dimensions: usize) -> String {
    let form = if dimensions == 2 { "row and column".into() } else { format!("{dimensions} coordinates") };
    format!(
        "Type a square's {form}, such as {}. It is eaten with every square that has no smaller coordinate. \
         Whoever eats {POISON} loses.",
        coordinates(&vec![2; dimensions]).trim_matches(['(', ')'])
    )
}

fn read_square(typed: &str, dimensions: usize) -> Result<Square, String> {
    match numbers(typed) {
        Some(square) if square.len() == dimensions && square.contains(&0) => Err("coordinates begin at 1".into()),
        Some(square) if square.len() == dimensions => Ok(square),
        _ => Err(format!("a move is {dimensions} numbers, such as {}", coordinates(&vec![2; dimensions]))),
    }
}

fn cell(square: &[usize]) -> String {
    if square.iter().all(|&coordinate| coordinate == 1) { POISON } else { "#" }.into()
}

/// `waiting` is the bite to make in a lost position.
fn advice(winning: Option<Square>, waiting: Square, labels: &Labels) -> Advice {
    let outlook = if winning.is_some() { Outlook::Wins } else { Outlook::Loses };
    let square = winning.unwrap_or(waiting);
    Advice { name: names::square(&square, labels), r#move: Move::Square(square), outlook, notes: Vec::new() }
}

fn square(played: &Move, dimensions: usize) -> Result<&Square, Refusal> {
    match played {
        Move::Square(square) if square.len() == dimensions && !square.contains(&0) => Ok(square),
        _ => Err(Refusal::Meaningless(format!("a move is a square with {dimensions} coordinates, from 1"))),
    }
}

#[derive(Clone)]
pub struct BoardGame {
    table: Arc<Table>,
    labels: Labels,
    /// What each move left. The poisoned bite leaves `None`.
    history: Vec<Option<Board>>,
}

impl BoardGame {
    pub fn new(table: Table, labels: Labels) -> Self {
        Self { table: Arc::new(table), labels, history: Vec::new() }
    }

    fn board(&self) -> Option<&Board> {
        self.history.last().map_or(Some(self.table.board()), Option::as_ref)
    }

    fn dimensions(&self) -> usize {
        self.table.board().squares()[0].len()
    }

    fn read_square(&self, typed: &str) -> Result<Square, String> {
        match &self.labels {
            Labels::Coordinates => read_square(typed, self.dimensions()),
            Labels::Monomials(variables) => typed_monomial(typed, variables),
            Labels::Divisors(primes) => {
                let square = typed.trim().parse().ok().and_then(|n| divisor(n, primes));
                let whole = names::divisor(&self.table.board().corners()[0], primes);
                square
                    .filter(|square| self.table.board().contains(square))
                    .ok_or(format!("a move is a divisor of {whole}"))
            }
        }
    }
}

impl Rules for BoardGame {
    fn rules(&self) -> String {
        let kind = match self.labels {
            Labels::Coordinates => return rules(self.dimensions()),
            Labels::Monomials(_) => "monomial",
            Labels::Divisors(_) => "divisor",
        };
        format!("Type a {kind} that is left. It is eaten with all its multiples. Whoever eats 1 loses.")
    }

    fn position(&self) -> String {
        let Some(board) = self.board() else { return EMPTY.into() };
        let label = |square: &Square| match self.labels {
            Labels::Coordinates => cell(square),
            _ => names::square(square, &self.labels),
        };
        picture::draw(board, label).unwrap_or_else(|| shape(board))
    }

    fn grids(&self) -> Vec<Grid> {
        let row = |row: Vec<&Square>| row.into_iter().map(|square| names::square(square, &self.labels)).collect();
        let slices = self.board().into_iter().flat_map(picture::slices);
        slices
            .map(|it| Grid { caption: it.caption, rows: it.rows.into_iter().map(row).collect(), is_cut: false })
            .collect()
    }

    fn read(&self, typed: &str) -> Result<Move, Refusal> {
        self.read_square(typed).map(Move::Square).map_err(Refusal::Meaningless)
    }

    fn play(&mut self, played: &Move) -> Result<String, Refusal> {
        let square = square(played, self.dimensions())?;
        if !self.table.board().contains(square) {
            let is_named = matches!(self.labels, Labels::Monomials(_));
            let name = if is_named { names::square(square, &self.labels) } else { coordinates(square) };
            return Err(Refusal::NoSquare(name, "is not on the board"));
        }
        let name = names::square(square, &self.labels);
        let Some(board) = self.board().filter(|board| board.contains(square)) else {
            return Err(Refusal::NoSquare(name, "is already eaten"));
        };
        self.history.push(board.bite(square));
        Ok(name)
    }

    /// In a lost position it eats a single square, which leaves the opponent the most chances to go wrong.
    fn advice(&mut self) -> Advice {
        let board = self.board().unwrap_or(self.table.board());
        let last = &board.squares()[board.squares().len() - 1];
        advice(self.table.quickest_win(board).map(|(square, _)| square), last.clone(), &self.labels)
    }

    fn fork(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }

    fn undo(&mut self) {
        self.history.pop();
    }

    fn is_over(&self) -> bool {
        self.board().is_none()
    }
}

#[derive(Clone)]
pub struct InfiniteGame {
    /// The start, then what each move left.
    history: Vec<InfiniteBoard>,
}

impl InfiniteGame {
    pub fn new(board: InfiniteBoard) -> Self {
        Self { history: vec![board] }
    }

    fn board(&self) -> &InfiniteBoard {
        &self.history[self.history.len() - 1]
    }
}

impl Rules for InfiniteGame {
    fn rules(&self) -> String {
        let known = if self.history[0].winning_move().is_some() {
            "A wins on ω × ω, by biting (2,2) and then keeping the two arms equal"
        } else {
            "B wins on 2 × ω, by keeping one line a square longer than the other"
        };
        format!("{}\nCited, not certified: {known}. The machine's moves and hints follow that strategy.", rules(2))
    }

    fn position(&self) -> String {
        if self.is_over() {
            return EMPTY.into();
        }
        let board = self.board();
        let (width, height) = (board.row(1), board.column(1));
        let size = |length: usize| if length == OMEGA { "ω".into() } else { length.to_string() };
        let row = |row: usize| {
            let squares = (1..=board.row(row).min(WINDOW)).map(|column| cell(&[row, column]));
            (row.to_string(), squares.chain((board.row(row) > WINDOW).then(|| "…".into())).collect())
        };
        let heads = (1..=width.min(WINDOW)).map(|column| column.to_string()).collect();
        let mut rows: Vec<_> = (1..=height.min(WINDOW)).map(row).collect();
        if height > WINDOW {
            rows.push((String::new(), vec!["⋮".into(); board.row(WINDOW + 1).min(WINDOW)]));
        }
        let mut text = picture::grid(heads, rows);
        if width.max(height) > WINDOW {
            let [rows, columns] =
                [[width, board.row(2)], [height, board.column(2)]].map(|pair| pair.map(size).join(" and "));
            text += &format!("Rows 1 and 2 have {rows} squares; columns 1 and 2 have {columns}.");
        }
        text
    }

    fn grids(&self) -> Vec<Grid> {
        let board = self.board();
        let row = |row| (1..=board.row(row).min(WINDOW)).map(|column| coordinates(&[row, column])).collect();
        let rows = (1..=board.column(1).min(WINDOW)).map(row).collect();
        vec![Grid { caption: None, rows, is_cut: board.row(1).max(board.column(1)) > WINDOW }]
    }

    fn read(&self, typed: &str) -> Result<Move, Refusal> {
        read_square(typed, 2).map(Move::Square).map_err(Refusal::Meaningless)
    }

    fn play(&mut self, played: &Move) -> Result<String, Refusal> {
        let square = square(played, 2)?;
        let (row, column, name) = (square[0], square[1], coordinates(square));
        // The reply to the farthest bite lies one square farther.
        if row.max(column) > FARTHEST && *played != self.advice().r#move {
            return Err(Refusal::Meaningless(format!("coordinates go up to {FARTHEST}")));
        }
        if column > self.board().row(row) {
            return Err(Refusal::Meaningless(format!("{name} is not on the board, or is already eaten")));
        }
        self.history.push(self.board().bite([row, column]));
        Ok(name)
    }

    fn advice(&mut self) -> Advice {
        advice(
            self.board().winning_move().map(Vec::from),
            self.board().waiting_move().unwrap_or([1, 1]).into(),
            &Labels::Coordinates,
        )
    }

    fn fork(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }

    fn undo(&mut self) {
        self.history.pop();
    }

    fn is_over(&self) -> bool {
        self.board().row(1) == 0
    }
}

#[cfg(test)]
mod tests {
    use ideal_chomp_checker::Limits;

    use super::*;
    use crate::host::Plain;
    use crate::prove::Prover;

    /// Plays seeded games against random bites below `reach`, taking each game back afterwards.
    fn the_machine_wins(game: &mut dyn Rules, machine_first: bool, reach: &[usize]) {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..50 {
            let mut moves = 0;
            while !game.is_over() {
                if (moves % 2 == 0) == machine_first {
                    let advice = game.advice();
                    assert_eq!(advice.outlook, Outlook::Wins);
                    game.play(&advice.r#move).unwrap();
                    assert!(!game.is_over());
                } else {
                    assert_eq!(game.advice().outlook, Outlook::Loses);
                    let mut square = || reach.iter().map(|&side| random.usize(1..=side)).collect::<Vec<_>>();
                    while game.play(&Move::Square(square())).is_err() {}
                }
                moves += 1;
            }
            (0..moves).for_each(|_| game.undo());
        }
    }

    #[test]
    fn the_machine_wins_on_finite_boards() {
        for sides in [vec![8, 10], vec![2, 3, 4]] {
            let board = Board::under(std::slice::from_ref(&sides)).unwrap();
            let verified = Prover::new(&Limits::default(), Plain::shared()).board(&board, false).unwrap();
            let table = Table::new(&verified).unwrap();
            the_machine_wins(&mut BoardGame::new(table, Labels::Coordinates), true, &sides);
        }
    }

    #[test]
    fn the_machine_wins_on_infinite_boards() {
        let game = |sides: [usize; 2]| InfiniteGame::new(InfiniteBoard::new(&sides).unwrap());
        the_machine_wins(&mut game([2, OMEGA]), false, &[2, 40]);
        the_machine_wins(&mut game([OMEGA, OMEGA]), true, &[30, 30]);
    }
}
