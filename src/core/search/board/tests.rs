//! The solver against the plain oracle, and its two methods against each other.

#[path = "../../../checker/tests/suite/boards/oracle.rs"]
mod oracle;

use ideal_chomp_checker::format::{Claim, Proof, Square};
use ideal_chomp_checker::{Limits, Sealed, Verified};
use oracle::Oracle;

use super::*;
use crate::host::{self, tests::Threads};
use crate::reading::Table;

fn solve(corners: &[Square], grundy: bool, certify: bool, threads: usize) -> (BoardClaim, Option<BoardProof>) {
    let board = Board::under(corners).unwrap();
    let solve = || Plan::new(&board, Request { grundy, certify }, &Limits::default()).unwrap().solve().unwrap();
    host::run(&Threads(threads).shared(), solve).unwrap()
}

fn verify((claim, proof): (BoardClaim, Option<BoardProof>)) -> Verified {
    let sealed = Sealed::new(Claim::Board(claim), Proof::Board(proof.unwrap())).unwrap();
    sealed.verify(&Limits::default(), &[]).unwrap()
}

/// Seeded shapes of one to four dimensions, with one to four corners.
fn random_shapes() -> impl Iterator<Item = Vec<Square>> {
    let mut seed = 7_u64;
    let mut below = move |bound: usize| {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (seed >> 33) as usize % bound
    };
    let shape = move || {
        let (dimensions, side) = [(1, 20), (2, 7), (2, 9), (2, 14), (3, 4), (4, 3)][below(6)];
        (0..=below(4)).map(|_| (0..dimensions).map(|_| 1 + below(side)).collect()).collect::<Vec<Square>>()
    };
    let small = |corners: &Vec<Square>| {
        let limit = if corners[0].len() > 2 { 26 } else { 48 };
        Board::under(corners).unwrap().squares().len() <= limit
    };
    std::iter::repeat_with(shape).filter(small)
}

#[test]
fn random_shapes_agree_with_the_oracle_and_verify() {
    for (corners, threads) in random_shapes().zip((1..=3).cycle()).take(100) {
        let mut oracle = Oracle::new(&corners);
        let start = oracle.start();
        let after: Vec<usize> = oracle.options(start).into_iter().map(|left| oracle.value(left)).collect();
        for grundy in [false, true] {
            let (claim, proof) = solve(&corners, grundy, true, threads);
            assert_eq!(claim.moves, Some(oracle.winning_moves()), "{corners:?}");
            assert_eq!(claim.winner == Winner::B, oracle.is_lost(start), "{corners:?}");
            assert_eq!(claim.grundy, grundy.then(|| oracle.value(start)), "{corners:?}");
            assert_eq!(claim.grundy_after, grundy.then(|| after.clone()), "{corners:?}");
            assert_eq!(solve(&corners, grundy, false, threads), (claim.clone(), None), "{corners:?}");
            verify((claim, proof));
        }
    }
}

#[test]
fn the_table_knows_the_winning_moves_inside_the_board() {
    for corners in random_shapes().take(30) {
        let table = Table::new(&verify(solve(&corners, false, true, 1))).unwrap();
        for position in table.board().moves().iter().filter_map(|square| table.board().bite(square)) {
            assert_eq!(table.winning_moves(&position), Oracle::new(&position.corners()).winning_moves());
        }
    }
}

/// These are large enough for several blocks and for rows above them.
#[test]
fn large_boards_verify_and_do_not_depend_on_the_threads() {
    for corners in [vec![vec![12, 13]], vec![vec![5, 62]], vec![vec![2, 2048]], vec![vec![9, 15], vec![12, 11]]] {
        let alone = solve(&corners, false, true, 1);
        assert!(alone == solve(&corners, false, true, 2) && alone == solve(&corners, false, true, 5), "{corners:?}");
        verify(alone);
    }
}

#[test]
fn a_hook_with_long_arms_is_nim() {
    let (claim, proof) = solve(&[vec![1, 300], vec![200, 1]], false, true, 1);
    assert_eq!(claim.moves, Some(vec![vec![1, 201]]));
    verify((claim, proof));
    assert_eq!(solve(&[vec![1, 40], vec![23, 1]], true, false, 1).0.grundy, Some(39 ^ 22));
}

/// The board has many windows, and a share for each thread.
#[test]
fn a_fault_anywhere_in_a_large_list_is_found_on_any_number_of_threads() {
    let (claim, proof) = solve(&[vec![12, 12]], false, true, 1);
    let (mut proof, mut random) = (proof.unwrap(), fastrand::Rng::with_seed(5));
    let losing = gaps::decode(&proof.layers[0]);
    for round in 0..12 {
        let (mut numbers, place) = (losing.clone(), random.usize(1..losing.len()));
        match round {
            0 => {}
            _ if round % 2 == 0 || numbers[place - 1] + 1 == numbers[place] => drop(numbers.remove(place)),
            _ => numbers.insert(place, numbers[place] - 1),
        }
        let mut stretch = gaps::Stretch::default();
        numbers.iter().for_each(|&number| stretch.push(number));
        proof.layers = vec![gaps::join(vec![stretch])];
        let [alone, shared] = [1, 2].map(|threads| {
            let sealed = Sealed::new(Claim::Board(claim.clone()), Proof::Board(proof.clone())).unwrap();
            sealed.verify_unless(&crate::prove::Lender(Threads(threads).shared()), &Limits::default(), &[]).map(drop)
        });
        assert!(alone == shared && alone.is_ok() == (round == 0), "{alone:?}, {shared:?}");
    }
}
