//! The theorems on boards, against a plain solver, and their near misses.

use ideal_chomp_checker::format::{BoardClaim, BoardProof, BoardTheorem, Claim, Corner, Proof, Square, Winner};
use ideal_chomp_checker::{Assumption, Failure, Limits, Sealed, Verified};

use crate::boards::oracle::Oracle;
use BoardTheorem::{Nim, Square as Squares, Stealing, TwoRows};

const OMEGA: usize = 0xffff;

pub fn corners(corners: &[Square]) -> Vec<Corner> {
    corners.iter().map(|corner| corner.iter().map(|&side| (side != OMEGA).then_some(side)).collect()).collect()
}

fn claim(shape: &[&[usize]], moves: Option<&[&[usize]]>) -> BoardClaim {
    let squares = |list: &[&[usize]]| list.iter().map(|square| square.to_vec()).collect::<Vec<_>>();
    let winner = if moves == Some(&[]) { Winner::B } else { Winner::A };
    BoardClaim {
        corners: corners(&squares(shape)),
        winner,
        moves: moves.map(squares),
        grundy: None,
        grundy_after: None,
    }
}

fn check(claim: &BoardClaim, theorem: BoardTheorem) -> Result<Verified, Failure> {
    Sealed::new(Claim::Board(claim.clone()), Proof::BoardTheorem(theorem))?.verify(&Limits::default(), &[])
}

#[track_caller]
fn rejects(claim: BoardClaim, theorem: BoardTheorem, reason: &str) {
    let outcome = check(&claim, theorem).map(drop);
    assert!(matches!(&outcome, Err(Failure::Rejected(text)) if text.contains(reason)), "{outcome:?}, not {reason:?}");
}

/// Every board with up to three corners in a 5 × 5 bar, and up to two, or three on the axes, in a 3 × 3 × 3 box.
fn shapes() -> Vec<Vec<Square>> {
    let mut shapes = Vec::new();
    for whole in [vec![5, 5], vec![3, 3, 3]] {
        let squares = Oracle::new(&[whole]).squares;
        let apart = |a: &Square, b: &Square| a < b && a.iter().zip(b).any(|(a, b)| a > b);
        for a in &squares {
            shapes.push(vec![a.clone()]);
            for b in squares.iter().filter(|b| apart(a, b)) {
                shapes.push(vec![a.clone(), b.clone()]);
                let small = |c: &Square| c.len() == 2 || [a, b, c].iter().all(|it| it.iter().product::<usize>() < 4);
                let third = squares.iter().filter(|c| apart(a, c) && apart(b, c) && small(c));
                shapes.extend(third.map(|c| vec![a.clone(), b.clone(), c.clone()]));
            }
        }
    }
    shapes
}

#[test]
fn no_theorem_verifies_a_false_claim_about_a_small_board() {
    let mut applied = [0; 4];
    for shape in shapes() {
        let mut oracle = Oracle::new(&shape);
        let (moves, value) = (oracle.winning_moves(), oracle.value(oracle.start()));
        let lists = oracle.squares.iter().map(|square| vec![square.clone()]).chain([vec![], moves.clone()]);
        let mut lists: Vec<_> = lists.map(Some).chain([None]).collect();
        lists.sort();
        lists.dedup();
        for (list, (count, theorem)) in lists
            .iter()
            .flat_map(|list| [Stealing, Nim, TwoRows, Squares].into_iter().enumerate().map(move |it| (list, it)))
        {
            let winner = if *list == Some(vec![]) { Winner::B } else { Winner::A };
            let claim =
                BoardClaim { corners: corners(&shape), winner, moves: list.clone(), grundy: None, grundy_after: None };
            if check(&claim, theorem).is_ok() {
                assert!(list.as_ref().map_or(value > 0, |list| *list == moves), "{claim:?} by {theorem:?}");
                applied[count] += 1;
                let valued =
                    (0..12).filter(|&g| check(&BoardClaim { grundy: Some(g), ..claim.clone() }, theorem).is_ok());
                assert!(valued.eq((theorem == Nim || value == 0).then_some(value)), "{claim:?} by {theorem:?}");
            }
        }
    }
    assert_eq!(applied, [50, 52, 50, 10]);
}

#[test]
fn each_theorem_holds_at_any_size_and_is_named() {
    for (claim, theorem, assumption) in [
        (claim(&[&[1 << 40, 77, 3]], None), Stealing, Assumption::GreatestSquare),
        (claim(&[&[1, 1 << 40], &[9, 1]], Some(&[&[1, 10]])), Nim, Assumption::Hooks),
        (claim(&[&[1, OMEGA], &[9, 1]], Some(&[&[1, 10]])), Nim, Assumption::Hooks),
        (claim(&[&[1, OMEGA], &[OMEGA, 1]], Some(&[])), Nim, Assumption::Hooks),
        (claim(&[&[2, OMEGA]], Some(&[])), TwoRows, Assumption::TwoRows),
        (claim(&[&[OMEGA, 1], &[7, 2]], Some(&[&[9, 1]])), TwoRows, Assumption::TwoRows),
        (claim(&[&[1000, 1, 1000]], Some(&[&[2, 1, 2]])), Squares, Assumption::SquareBoards),
        (claim(&[&[OMEGA, OMEGA]], Some(&[&[1, 3], &[2, 2], &[3, 1]])), Squares, Assumption::SquareBoards),
    ] {
        assert!(check(&claim, theorem).unwrap().assumptions().eq([assumption]), "{claim:?}");
    }
}

#[test]
fn near_misses_are_rejected() {
    rejects(claim(&[&[1, 1]], None), Stealing, "the poisoned one");
    rejects(claim(&[&[2, 3], &[3, 2]], None), Stealing, "no greatest square");
    rejects(claim(&[&[2, OMEGA]], None), Stealing, "no greatest square");
    rejects(claim(&[&[3, 4]], Some(&[&[2, 3]])), Stealing, "by no move");
    rejects(BoardClaim { winner: Winner::B, ..claim(&[&[3, 4]], None) }, Stealing, "A wins");
    rejects(claim(&[&[1, 1001], &[1000, 1]], Some(&[])), Nim, "[1, 1001] is left out");
    rejects(claim(&[&[1, 9], &[2, 2], &[9, 1]], Some(&[])), Nim, "no hook");
    rejects(claim(&[&[1, 9]], None), Nim, "lists the winning moves");
    rejects(BoardClaim { grundy: Some(0), ..claim(&[&[1, OMEGA]], Some(&[&[1, 2]])) }, Nim, "Grundy value");
    rejects(
        BoardClaim { grundy: Some(1), grundy_after: Some(vec![0]), ..claim(&[&[2]], Some(&[&[2]])) },
        Nim,
        "does not list",
    );
    rejects(claim(&[&[3, OMEGA]], Some(&[])), TwoRows, "more than two rows");
    rejects(claim(&[&[2, 2, 9]], Some(&[&[2, 2, 9]])), TwoRows, "exactly two axes");
    rejects(claim(&[&[1, 1]], Some(&[&[2, 2]])), Squares, "exactly two axes");
    rejects(claim(&[&[1000, 1001]], Some(&[&[2, 2]])), Squares, "not a square");
    rejects(claim(&[&[9, 8], &[8, 9]], Some(&[&[2, 2]])), Squares, "not a square");
    rejects(claim(&[&[OMEGA, OMEGA]], Some(&[&[2, 2]])), Squares, "[1, 3] is left out");
    rejects(claim(&[&[0, 5]], None), Stealing, "begin at 1");
    assert!(matches!(check(&claim(&[&[2, 2][..]; 65], None), Stealing), Err(Failure::FixedLimit(_))));
    let listed = Proof::Board(BoardProof { axis: 1, layers: vec!["1".into()] });
    let infinite = Sealed::new(Claim::Board(claim(&[&[2, OMEGA]], Some(&[]))), listed).unwrap();
    assert!(infinite.verify(&Limits::default(), &[]).unwrap_err().to_string().contains("infinite board"));
}

/// ω is not the successor of the largest coordinate. A wins, by a move that no file can name.
#[test]
fn an_infinite_row_is_not_balanced_by_a_finite_one() {
    assert!(check(&claim(&[&[1, OMEGA], &[2, usize::MAX]], Some(&[])), TwoRows).is_err());
}
