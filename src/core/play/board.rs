//! Classical Chomp against the machine, whose winning moves come from a certificate: that of a search on the whole
//! board where one fits, and else one about the position at hand.

use std::sync::Arc;

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::{BoardClaim, Claim, Square, Winner};

use super::referee::Referee;
use super::{Advice, Grid, Layout, Move, Outlook, Refusal, Rules, State, Text};
use crate::Error;
use crate::game::NamedBoard;
use crate::game::board::names::{self, coordinates, length, shape};
use crate::game::board::picture::{self, POISON};
use crate::game::board::{LONGEST, OMEGA, Outline, bites_to};
use crate::input::board::{Labels, divisor, numbers, typed_monomial};
use crate::reading::{Table, fact_text};

/// How many rows and columns of a large board are drawn.
const WINDOW: usize = 12;
/// In the middle of a game, the machine searches a board with up to so many positions.
const QUICK_SEARCH: usize = 1 << 27;
/// Where the machine bites an infinite line when it has no winning move.
const FAR_ENOUGH: usize = 8;
const EMPTY: &str = "The poisoned square is eaten.";

#[derive(Clone)]
pub struct BoardGame {
    referee: Arc<Referee>,
    start: Outline,
    labels: Labels,
    /// What each move left. The poisoned bite leaves `None`.
    history: Vec<Option<Outline>>,
    /// Of the last search. It serves for every position inside its board.
    table: Option<Arc<Table>>,
    /// The last claim with Grundy values.
    valued: Option<(Outline, BoardClaim)>,
    /// What the certificate of the start rests on.
    notes: Vec<String>,
}

impl BoardGame {
    /// Nothing is decided until it is asked.
    pub fn new(named: &NamedBoard, referee: Arc<Referee>) -> Self {
        let (start, labels) = (named.outline.clone(), named.labels.clone());
        Self { referee, start, labels, history: vec![], table: None, valued: None, notes: vec![] }
    }

    /// Decides the whole board, or says why that cannot be done.
    pub fn solved(mut self) -> Result<Self, Error> {
        let verified = self.referee.prover().board(&self.start, false)?;
        self.table = Table::new(&verified).map(Arc::new);
        self.notes = verified.assumptions().map(fact_text).collect();
        if self.claim(&verified).moves.is_none() {
            self.notes
                .push("That names no move, so the machine guesses until the board is small enough to search.".into());
        }
        Ok(self)
    }

    fn claim(&self, verified: &Verified) -> BoardClaim {
        let Claim::Board(claim) = self.referee.rely_on(verified) else { unreachable!("a board was asked about") };
        claim.clone()
    }

    fn outline(&self) -> Option<&Outline> {
        self.history.last().map_or(Some(&self.start), Option::as_ref)
    }

    fn read_square(&self, typed: &str) -> Result<Square, String> {
        let dimensions = self.start.dimensions();
        match &self.labels {
            Labels::Coordinates => match numbers(typed).filter(|square| square.len() == dimensions) {
                Some(square) if square.contains(&0) => Err("coordinates begin at 1".into()),
                Some(square) => Ok(square),
                None => Err(format!("a move is {dimensions} numbers, such as {}", coordinates(&vec![2; dimensions]))),
            },
            Labels::Monomials(variables) => typed_monomial(typed, variables),
            Labels::Divisors(primes) => {
                let square = typed.trim().parse().ok().and_then(|n| divisor(n, primes));
                let whole = names::divisor(&self.start.corners()[0], primes);
                square.filter(|square| self.start.contains(square)).ok_or(format!("a move is a divisor of {whole}"))
            }
        }
    }

    fn label(&self, square: &[usize]) -> String {
        match self.labels {
            Labels::Coordinates => if square.iter().all(|&coordinate| coordinate == 1) { POISON } else { "#" }.into(),
            _ => names::square(square, &self.labels),
        }
    }

    fn advise(&self, square: Square, outlook: Outlook) -> Advice {
        Advice { name: names::square(&square, &self.labels), r#move: Move::Square(square), outlook, notes: Vec::new() }
    }

    fn by_theorem(&self, outline: &Outline) -> Option<BoardClaim> {
        Some(self.claim(&self.referee.prover().board_by_theorem(outline, false).ok()?))
    }

    /// A winning bite, or else what is known.
    fn judge(&mut self, outline: &Outline) -> Result<Square, Outlook> {
        if let Some(table) = &self.table
            && outline.corners().iter().all(|corner| table.board().contains(corner))
            && let Ok(board) = outline.board()
        {
            return table.quickest_win(&board).map(|(square, _)| square).ok_or(Outlook::Loses);
        }
        let known = self.by_theorem(outline);
        if let Some(moves) = known.as_ref().and_then(|claim| claim.moves.as_ref()) {
            return moves.iter().min_by_key(|square| square.iter().max()).cloned().ok_or(Outlook::Loses);
        }
        let is_lost = |left: Outline| self.by_theorem(&left).is_some_and(|claim| claim.winner == Winner::B);
        if let Some(square) = openings(outline).find(|square| outline.bite(square).is_some_and(is_lost)) {
            return Ok(square);
        }
        let mut prover = self.referee.prover();
        prover.limits.positions = prover.limits.positions.min(QUICK_SEARCH);
        if let Some(table) = prover.board(outline, false).ok().and_then(|verified| Table::new(&verified)) {
            self.table = Some(table.into());
            return self.judge(outline);
        }
        Err(match known {
            Some(_) => Outlook::WinsSomehow("stealing shows that one exists, but names none".into()),
            None => Outlook::Unknown("the board is too large to search, and no theorem applies to it".into()),
        })
    }

    fn valued(&mut self) -> Result<&BoardClaim, String> {
        let outline = self.outline().ok_or(EMPTY)?.clone();
        let known = match self.valued.take().filter(|(known, _)| *known == outline) {
            Some(known) => known,
            None => {
                let verified = self.referee.prover().board(&outline, true).map_err(|error| error.cause().to_owned())?;
                (outline, self.claim(&verified))
            }
        };
        Ok(&self.valued.insert(known).1)
    }
}

/// The bites that leave a hook or two rows, if the board is flat.
fn openings(outline: &Outline) -> impl Iterator<Item = Square> {
    let axes: Vec<usize> = (0..).zip(outline.sides()).filter(|&(_, side)| side > 1).map(|(axis, _)| axis).collect();
    let place = move |pair: [usize; 2]| {
        let (mut square, &[first, second]) = (outline.poisoned(), &axes[..]) else { return None };
        [square[first], square[second]] = pair;
        outline.contains(&square).then_some(square)
    };
    [[2, 2], [3, 1], [1, 3]].into_iter().filter_map(place)
}

impl Rules for BoardGame {
    fn rules(&self) -> String {
        let end = format!("{} Whoever eats {} loses.", self.how_to_move(), self.label(&self.start.poisoned()));
        [&[end], &self.notes[..]].concat().join("\n")
    }

    fn how_to_move(&self) -> String {
        let dimensions = self.start.dimensions();
        let kind = match self.labels {
            Labels::Coordinates => {
                let form = if dimensions == 2 { "row and column".into() } else { format!("{dimensions} coordinates") };
                return format!(
                    "Type a square's {form}, such as {}. It is eaten with every square that has no smaller coordinate.",
                    coordinates(&vec![2; dimensions]).trim_matches(['(', ')'])
                );
            }
            Labels::Monomials(_) => "monomial",
            Labels::Divisors(_) => "divisor",
        };
        format!("Type a {kind} that is left. It is eaten with all its multiples.")
    }

    fn position(&self) -> String {
        let Some(outline) = self.outline() else { return EMPTY.into() };
        if let Some(text) = outline.board().ok().and_then(|board| picture::draw(&board, |square| self.label(square))) {
            return text;
        } else if outline.dimensions() != 2 {
            return shape(outline);
        }
        let (row, column) = (|row| outline.extent(1, &[row, 1]), |column| outline.extent(0, &[1, column]));
        let line = |number: usize| {
            let squares = (1..=row(number).min(WINDOW)).map(|column| self.label(&[number, column]));
            (number.to_string(), squares.chain((row(number) > WINDOW).then(|| "…".into())).collect())
        };
        let heads = (1..=row(1).min(WINDOW)).map(|column| column.to_string()).collect();
        let mut lines: Vec<_> = (1..=column(1).min(WINDOW)).map(line).collect();
        if column(1) > WINDOW {
            lines.push((String::new(), vec!["⋮".into(); row(WINDOW + 1).min(WINDOW)]));
        }
        let [rows, columns] = [[row(1), row(2)], [column(1), column(2)]].map(|pair| pair.map(length).join(" and "));
        picture::grid(heads, lines) + &format!("Rows 1 and 2 have {rows} squares; columns 1 and 2 have {columns}.")
    }

    fn grids(&self) -> Vec<Grid> {
        let Some(outline) = self.outline() else { return vec![] };
        let mut windows = [OMEGA, WINDOW, 4, 2].into_iter().map(|side| outline.window(side));
        let Some((board, is_cut)) = windows.find_map(|it| Some((it.board().ok()?, it != *outline))) else {
            return vec![];
        };
        let row = |row: Vec<&Square>| row.into_iter().map(|square| names::square(square, &self.labels)).collect();
        let layout = if self.labels == Labels::Coordinates { Layout::Board } else { Layout::Staircase };
        let grid = |picture::Slice { caption, rows }| {
            let has_poison = *rows[0][0] == outline.poisoned();
            Grid { caption, rows: rows.into_iter().map(row).collect(), is_cut, game: None, layout, has_poison }
        };
        picture::slices(&board).into_iter().map(grid).collect()
    }

    fn read(&self, typed: &str) -> Result<Move, Refusal> {
        self.read_square(typed).map(Move::Square).map_err(Refusal::Meaningless)
    }

    fn play(&mut self, played: &Move) -> Result<String, Refusal> {
        let dimensions = self.start.dimensions();
        let square = match played {
            Move::Square(square) if square.len() == dimensions && !square.contains(&0) => square,
            _ => return Err(Refusal::Meaningless(format!("a move is a square with {dimensions} coordinates, from 1"))),
        };
        if !self.start.contains(square) {
            let is_named = matches!(self.labels, Labels::Monomials(_));
            let name = if is_named { names::square(square, &self.labels) } else { coordinates(square) };
            return Err(Refusal::NoSquare(name, "is not on the board"));
        }
        let name = names::square(square, &self.labels);
        let Some(left) = self.outline().filter(|outline| outline.contains(square)).map(|it| it.bite(square)) else {
            return Err(Refusal::NoSquare(name, "is already eaten"));
        };
        // The reply to the farthest bite lies farther still.
        if square.iter().any(|&coordinate| coordinate > LONGEST)
            && *played != self.winning_move().unwrap_or_else(|_| self.plain_move()).r#move
        {
            return Err(Refusal::Meaningless(format!("coordinates go up to {LONGEST}")));
        }
        self.history.push(left);
        Ok(name)
    }

    fn wins(&mut self) -> Result<bool, String> {
        let outline = self.outline().ok_or(EMPTY)?.clone();
        // Stealing gives the winner at once, where a search for the move may run out of time.
        if self.table.is_none()
            && let Some(claim) = self.by_theorem(&outline)
        {
            return Ok(claim.winner == Winner::A);
        }
        match self.judge(&outline) {
            Err(Outlook::Unknown(reason)) => Err(reason),
            judged => Ok(judged != Err(Outlook::Loses)),
        }
    }

    fn winning_move(&mut self) -> Result<Advice, String> {
        match self.judge(&self.outline().ok_or(EMPTY)?.clone()) {
            Ok(square) => Ok(self.advise(square, Outlook::Wins)),
            Err(Outlook::WinsSomehow(reason) | Outlook::Unknown(reason)) => Err(reason),
            Err(_) => Err("every move loses".into()),
        }
    }

    /// It eats a single square if it can, which leaves the opponent the most chances to go wrong.
    fn plain_move(&self) -> Advice {
        let corners = self.outline().unwrap_or(&self.start).corners();
        let last = corners[corners.len() - 1].iter().map(|&side| if side == OMEGA { FAR_ENOUGH } else { side });
        self.advise(last.collect(), Outlook::Loses)
    }

    fn heap(&mut self) -> Result<usize, String> {
        Ok(self.valued()?.grundy.ok_or("it has no Grundy value")? + 1)
    }

    fn lower(&mut self, heap: usize) -> Option<Advice> {
        let square = match heap.checked_sub(1) {
            Some(value) => bites_to(self.valued().ok()?, value).into_iter().next()?,
            None => self.start.poisoned(),
        };
        Some(self.advise(square, Outlook::Wins))
    }

    fn state(&self) -> State {
        State::Corners(self.outline().map_or(vec![], Outline::claim))
    }

    fn summary(&self) -> Text {
        self.outline().map_or(EMPTY.into(), |outline| format!("Left is {}.", shape(outline))).into()
    }

    fn fork(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }

    fn undo(&mut self) {
        self.history.pop();
    }

    fn is_over(&self) -> bool {
        self.outline().is_none()
    }
}
