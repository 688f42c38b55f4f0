//! Chomp on 2 × ω and ω × ω, by the known strategies. They are cited, not certified.
//!
//! Three families of positions are lost for the player to move, each also transposed: two rows of lengths
//! n + 1 and n, two infinite rows, and a hook with equal arms.

/// Stands for ω, and is larger than any coordinate.
pub const OMEGA: usize = usize::MAX;

/// What is left of the quarter plane after these bites.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InfiniteBoard {
    bites: Vec<[usize; 2]>,
}

impl InfiniteBoard {
    /// `None` unless the sides are 2 and ω, or ω and ω.
    pub fn new(sides: &[usize]) -> Option<Self> {
        let bites = match *sides {
            [2, OMEGA] => vec![[3, 1]],
            [OMEGA, 2] => vec![[1, 3]],
            [OMEGA, OMEGA] => vec![],
            _ => return None,
        };
        Some(Self { bites })
    }

    pub fn row(&self, row: usize) -> usize {
        self.bites.iter().filter(|bite| bite[0] <= row).map(|bite| bite[1] - 1).min().unwrap_or(OMEGA)
    }

    pub fn column(&self, column: usize) -> usize {
        self.transposed().row(column)
    }

    fn transposed(&self) -> Self {
        Self { bites: self.bites.iter().map(|&[row, column]| [column, row]).collect() }
    }

    pub fn bite(&self, square: [usize; 2]) -> Self {
        Self { bites: [self.bites.as_slice(), &[square]].concat() }
    }

    /// A bite that leaves one of the three families. In a game where one side has followed this advice whenever
    /// there was any, there is none only if the position is lost.
    pub fn winning_move(&self) -> Option<[usize; 2]> {
        let (width, height) = (self.row(1), self.column(1));
        if height > width {
            return self.transposed().winning_move().map(|[row, column]| [column, row]);
        }
        let second = self.row(2);
        if height <= 2 {
            let lost = second == OMEGA || width == second + 1;
            return (!lost).then(|| if width == second { [2, second] } else { [1, second + 2] });
        }
        match (second, width == height) {
            (1, true) => None,
            (1, false) => Some([1, height + 1]),
            (_, true) => Some([2, 2]),
            (OMEGA, false) => Some([3, 1]),
            _ => None,
        }
    }

    /// A small bite, for a lost position. `None` if only the poisoned square is left.
    pub fn waiting_move(&self) -> Option<[usize; 2]> {
        let end = |length: usize| if length == OMEGA { 8 } else { length };
        let (row, column) = ([1, end(self.row(1))], [end(self.column(1)), 1]);
        [row, column].into_iter().find(|&square| square != [1, 1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Against every opponent who bites within the first `reach` rows and columns.
    fn the_advice_wins_from(position: &InfiniteBoard, reach: usize) {
        let reply = position.winning_move().unwrap_or_else(|| panic!("no move from {position:?}"));
        assert!(reply != [1, 1] && reply[1] <= position.row(reply[0]), "{reply:?} from {position:?}");
        every_move_loses(&position.bite(reply), reach);
    }

    fn every_move_loses(position: &InfiniteBoard, reach: usize) {
        assert_eq!(position.winning_move(), None);
        for row in 1..=reach {
            for column in (1..=reach.min(position.row(row))).filter(|&column| [row, column] != [1, 1]) {
                the_advice_wins_from(&position.bite([row, column]), reach);
            }
        }
    }

    #[test]
    fn the_second_player_wins_on_two_infinite_rows() {
        every_move_loses(&InfiniteBoard::new(&[2, OMEGA]).unwrap(), 7);
        every_move_loses(&InfiniteBoard::new(&[OMEGA, 2]).unwrap(), 7);
    }

    #[test]
    fn every_first_move_on_the_quarter_plane_is_judged() {
        let plane = InfiniteBoard::new(&[OMEGA, OMEGA]).unwrap();
        the_advice_wins_from(&plane, 7);
        for square in (1..=6).flat_map(|row| (1..=6).map(move |column| [row, column])).skip(1) {
            match square {
                [2, 2] | [1, 3] | [3, 1] => every_move_loses(&plane.bite(square), 6),
                _ => the_advice_wins_from(&plane.bite(square), 6),
            }
        }
    }
}
