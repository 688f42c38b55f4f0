//! The start of a certified strategy, as numbered positions with the reply to each move.

use std::collections::BTreeMap;

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::Square;

use crate::game::board::Board;
use crate::reading::Table;

/// Positions are written out, nearest to the start first, until they have this many squares in all.
const SQUARES_SHOWN: usize = 600;

pub struct Strategy {
    /// How many positions lie inside the board, and how many of them are losing.
    pub counts: (usize, usize),
    /// The start, then losing positions.
    pub stages: Vec<Stage>,
}

pub struct Stage {
    pub board: Board,
    pub lines: Vec<Line>,
}

/// Moves that lead, after the same reply, to the same losing position.
pub struct Line {
    pub moves: Vec<Square>,
    /// A winning first move has none.
    pub reply: Option<Square>,
    pub left: Board,
    /// Its place among the stages, if it is written out.
    pub stage: Option<usize>,
}

impl Strategy {
    /// `None` unless the certificate is about a board within the solver's limits.
    pub fn new(verified: &Verified) -> Option<Self> {
        let table = Table::new(verified)?;
        let mut boards = vec![table.board().clone()];
        let mut room = SQUARES_SHOWN;
        let mut stages = Vec::new();
        while let Some(board) = boards.get(stages.len()).cloned() {
            let mut lines = lines(&table, &board);
            for line in &mut lines {
                line.stage = boards.iter().position(|known| *known == line.left);
                let size = line.left.squares().len();
                if line.stage.is_none() && (size <= room || line.reply.is_none()) {
                    room = room.saturating_sub(size);
                    line.stage = Some(boards.len());
                    boards.push(line.left.clone());
                }
            }
            stages.push(Stage { board, lines });
        }
        Some(Self { counts: table.counts(), stages })
    }

    pub fn is_complete(&self) -> bool {
        self.stages.iter().flat_map(|stage| &stage.lines).all(|line| line.stage.is_some())
    }
}

/// Winning moves come first. Of several winning replies, the one that eats most is taken.
fn lines(table: &Table, board: &Board) -> Vec<Line> {
    let mut lines: BTreeMap<(Option<Square>, Vec<Square>), Line> = BTreeMap::new();
    for square in board.moves() {
        let Some(after) = board.bite(square) else { continue };
        let (reply, left) = match table.quickest_win(&after) {
            Some((reply, left)) => (Some(reply), left),
            None => (None, after),
        };
        let key = (reply.clone(), left.corners());
        lines.entry(key).or_insert(Line { moves: Vec::new(), reply, left, stage: None }).moves.push(square.clone());
    }
    let mut lines: Vec<Line> = lines.into_values().collect();
    lines.sort_by_key(|line| (line.reply.is_some(), line.moves[0].clone()));
    lines
}
