//! What is said of a sum of games.

use ideal_chomp_checker::format::{Base, BoardClaim, Condition, Fields, Generator, Square};
use serde::Serialize;

use super::moves::Choice;
use super::table::{Cell, Table, Varying, cells};
use super::{Asked, GameSummary};
use crate::game::board::{Labels, Outline, bites_to, names};
use crate::game::{Characteristic, Ending, Player};
use crate::reading::{ByCharacteristic, Played, SumPlay, SumVerdict, names_in};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HeapSummary {
    pub counters: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SumSummary {
    /// The games, as they can be typed.
    ring: String,
    /// The one characteristic of its rings, if they have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    characteristic: Option<Characteristic>,
    #[cfg_attr(test, ts(type = "string"))]
    pub ending: Ending,
    /// Where boards are drawn, it is constant if it can be. So is `grundy`.
    winner: Varying<Player>,
    grundy: Varying<usize>,
    /// The Nim heap that each game equals.
    pub heaps: Table<Vec<usize>>,
    pub r#move: ByCharacteristic<Option<SumMove>>,
    /// Where boards are drawn: all the bites that win the sum, if they are known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Bite>>,
    pub games: Vec<GameSummary>,
    #[serde(skip)]
    pub winners: Table<Player>,
    #[serde(skip)]
    pub values: Table<usize>,
    /// For each drawn board whose winning bites are known, its place and those bites.
    #[serde(skip)]
    pub bites: Vec<(usize, Vec<Square>)>,
    #[serde(skip)]
    pub is_drawn: bool,
}

/// A winning first move.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SumMove {
    /// Counted from 1.
    pub game: usize,
    /// As `play` takes it.
    r#move: String,
    /// The Nim heap that the game equals afterwards.
    pub leaves: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub square: Option<Square>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub polynomial: Option<String>,
    /// Those over which the polynomial is shown to win.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "string"))]
    pub fields: Option<Fields>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chosen: Option<Choice>,
    /// What its own game calls it.
    #[serde(skip)]
    pub name: String,
    /// That of a finite field, if the move is written with it.
    #[serde(skip)]
    pub generator: Option<Generator>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bite {
    game: usize,
    square: Square,
}

impl SumMove {
    fn of(own: &SumPlay, games: &[GameSummary]) -> Self {
        let labels =
            if let GameSummary::Board(board) = &games[own.game] { board.labels() } else { &Labels::Coordinates };
        let called = |name: String| Self {
            game: own.game + 1,
            r#move: format!("{}: {name}", own.game + 1),
            leaves: own.leaves,
            square: None,
            polynomial: None,
            fields: None,
            chosen: None,
            name,
            generator: None,
        };
        match &own.played {
            Played::Counters => called(format!("*{}", own.leaves)),
            Played::Square(square) => Self { square: Some(square.clone()), ..called(names::square(square, labels)) },
            Played::Element(played, over) => {
                let conditions = played.such_that.iter().map(|(Condition::Zero(p) | Condition::Nonzero(p))| p);
                let texts = conditions.chain([&played.polynomial]);
                let is_used = |it: &Generator| texts.flat_map(|text| names_in(text)).any(|name| name == it.name);
                let generator =
                    if let Base::Finite(field) = over { field.generator.clone().filter(is_used) } else { None };
                Self {
                    polynomial: Some(played.polynomial.clone()),
                    fields: if let Base::Fields { fields, .. } = over { Some(*fields) } else { None },
                    generator,
                    chosen: Choice::of(played),
                    ..called(played.polynomial.clone())
                }
            }
        }
    }
}

impl SumSummary {
    pub fn of(sum: &SumVerdict, asked: &Asked) -> Self {
        let games = sum.games.iter().enumerate().map(|(at, game)| GameSummary::of(game, asked.games.get(at)));
        let games: Vec<GameSummary> = games.collect();
        let (winners, values, heaps) = (cells(&sum.winner), cells(&sum.grundy), cells(&sum.heaps));
        let targets =
            |at: usize| heaps.map(|heaps| if let Cell::Known(it) = heaps { sum.ending.target(it, at) } else { None });
        let boards = games.iter().enumerate().filter(|_| asked.drawn).filter_map(|(at, game)| {
            let GameSummary::Board(board) = game else { return None };
            Some(targets(at).constant().copied().flatten().and_then(|heap| Some((at, bites(&board.claim, heap)?))))
        });
        let bites: Vec<Option<(usize, Vec<Square>)>> = boards.collect();
        let has_heaps = heaps.values().all(|heaps| matches!(heaps, Cell::Known(_)));
        let listed =
            |(at, squares): (usize, Vec<Square>)| squares.into_iter().map(move |square| Bite { game: at + 1, square });
        let all_bites = bites.iter().cloned().collect::<Option<Vec<_>>>().filter(|_| asked.drawn && has_heaps);
        let (winner, grundy) = match (winners.constant(), values.constant()) {
            (Some(Cell::Known(winner)), Some(Cell::Known(value))) if asked.drawn => {
                (Varying::Constant(*winner), Varying::Constant(*value))
            }
            _ => (Varying::ByCharacteristic(winners.clone()), Varying::ByCharacteristic(values.clone())),
        };
        Self {
            ring: games.iter().map(typed).collect::<Vec<_>>().join(" + "),
            characteristic: sum.characteristic(),
            ending: sum.ending,
            winner,
            grundy,
            r#move: sum.first_move.map(|own| own.as_ref().map(|own| SumMove::of(own, &games))),
            moves: all_bites.map(|all| all.into_iter().flat_map(listed).collect()),
            bites: bites.into_iter().flatten().collect(),
            is_drawn: asked.drawn,
            heaps,
            games,
            winners,
            values,
        }
    }
}

/// A game as it was typed, or else as its claim has it.
fn typed(game: &GameSummary) -> String {
    match game {
        GameSummary::Ring(ring) => ring.ring.clone(),
        GameSummary::Board(board) => board.name(),
        GameSummary::Heap(HeapSummary { counters }) => format!("*{counters}"),
        _ => unreachable!("the checker takes no other game into a sum"),
    }
}

/// All bites that leave a heap, if they are known. Only the poisoned square leaves the empty one.
fn bites(claim: &BoardClaim, heap: usize) -> Option<Vec<Square>> {
    let outline = Outline::claimed(&claim.corners);
    let Some(value) = heap.checked_sub(1) else { return Some(vec![outline.poisoned()]) };
    let known = claim.grundy_after.is_some() || claim.grundy == Some(value) || outline.is_hook();
    known.then(|| bites_to(claim, value))
}
