//! Explains classical Chomp: the first moves, and a lemma for each losing position near the start.

use ideal_chomp_checker::format::{self, BoardClaim};

use super::algebra::Library;
use super::document::{Argument, Block, Case, Picture, Proposition, Shade, Square};
use super::text::{Text, math, text};
use crate::game::board::Board;
use crate::game::board::Labels;
use crate::report::board::names::{coordinates, shape};
use crate::report::board::picture::{POISON, slices};
use crate::report::board::strategy::{Line, Strategy};
use crate::report::board::verdict;

/// A board with a longer side is not drawn.
const LONGEST_SIDE: usize = 45;

pub const RULES: &str = "A moves first. A bite at a square eats every square with no smaller coordinate, and whoever \
    eats the poisoned square P loses. So a player wins by leaving a board on which B wins.";

/// Without a strategy, the proof only says what the certificate holds.
pub fn board(claim: &BoardClaim, strategy: Option<&Strategy>, library: &mut Library) -> (Text, Vec<Block>) {
    let board = Board::under(&claim.corners).ok();
    let subject = Text::from(board.as_ref().map_or("a large board".into(), shape));
    let mut proof = Argument::from(text![
        "The certificate lists the positions inside the board on which B wins. The checker has verified that a \
         position is listed exactly if it has no move to a listed one.",
        if claim.grundy.is_some() { " It does likewise for each Grundy value that the claim needs." } else { "" },
    ]);
    if let Some(strategy) = strategy {
        let (positions, losing) = strategy.counts;
        proof.text.push(text![" The list has ", losing, " of the ", positions, " positions."]);
        if !strategy.is_complete() {
            proof.text.push(" Only those nearest to the start are written out as lemmas.");
        }
        let before = library.lemmas.len();
        let cases = |lines: &[Line]| lines.iter().map(|line| case(line, before)).collect::<Vec<_>>();
        proof.cases = cases(&strategy.stages[0].lines);
        for stage in &strategy.stages[1..] {
            let text = if stage.lines.is_empty() { "Only the poisoned square is left." } else { "" }.into();
            library.push(Proposition {
                lemma: None,
                statement: text!["B wins on ", shape(&stage.board), "."],
                picture: picture(&stage.board, &[]),
                proof: Argument { text, cases: cases(&stage.lines) },
            });
        }
    }
    let statement = text!["On ", &subject, ", ", verdict(claim, &Labels::Coordinates), "."];
    let mut blocks = vec![Block::Result(Proposition { lemma: None, statement, picture: None, proof })];
    if let Some(picture) = board.and_then(|board| picture(&board, &claim.moves)) {
        let legend = if claim.moves.is_empty() { "" } else { " A star marks a winning first move." };
        let caption = text![subject.clone().capitalised(), ", with the first coordinate downwards.", legend];
        blocks.extend([Block::Paragraph(caption), Block::Picture(picture)]);
    }
    (subject, blocks)
}

fn case(line: &Line, lemmas_before: usize) -> Case {
    let moves = Text::list(line.moves.iter().map(|square| math(coordinates(square))), "or");
    let deed =
        line.reply.as_ref().map_or("this".into(), |square| text!["B replies ", math(coordinates(square)), " and"]);
    let proof = line.stage.map_or("see the certificate".into(), |stage| Text::lemmas([lemmas_before + stage]));
    let wins = if line.reply.is_none() { ", so A wins." } else { "." };
    Case::new(text!["If A bites ", moves], text![deed, " leaves ", shape(&line.left), " (", proof, ")", wins])
}

fn picture(board: &Board, winning: &[format::Square]) -> Option<Picture> {
    let square = |square: &&format::Square| match (square.iter().all(|&c| c == 1), winning.contains(square)) {
        (true, _) => Square { label: POISON.into(), shade: Shade::Poisoned },
        (_, true) => Square { label: "*".into(), shade: Shade::Marked },
        _ => Square { label: "·".into(), shade: Shade::Plain },
    };
    let slices = slices(board);
    let grids =
        slices.iter().map(|slice| slice.rows.iter().rev().map(|row| row.iter().map(square).collect()).collect());
    board.corners().iter().flatten().all(|&side| side <= LONGEST_SIDE).then(|| Picture { grids: grids.collect() })
}
