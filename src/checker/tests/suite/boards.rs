//! The board kind, on certificates written straight from `schema/games.md` with a plain solver.

pub mod oracle;

use std::collections::BTreeMap;

use ideal_chomp_checker::format::{BoardClaim, BoardProof, Claim, Proof, Square, Winner};
use ideal_chomp_checker::{Failure, Limits, Sealed};
use oracle::{Oracle, Position};

use crate::board_theorems::corners as claimed;

#[derive(Clone)]
struct Draft {
    claim: BoardClaim,
    axis: usize,
    layers: Vec<Vec<usize>>,
    positions: usize,
}

pub fn encode(numbers: &[usize]) -> String {
    let mut text = String::new();
    for (previous, number) in [0].iter().chain(numbers).zip(numbers) {
        let (mut gap, mut zero, place) = (number - previous, b'0', text.len());
        while gap > 0 {
            text.insert(place, char::from(zero + (gap % 32) as u8));
            (gap, zero) = (gap / 32, b']');
        }
    }
    text
}

impl Draft {
    fn new(corners: &[Square], axis: usize, grundy: bool) -> Self {
        let mut oracle = Oracle::new(corners);
        let lengths = |position: Position| {
            let mut rows: BTreeMap<Square, usize> = BTreeMap::new();
            for (i, square) in oracle.squares.iter().enumerate() {
                let mut first = square.clone();
                first[axis] = 1;
                *rows.entry(first).or_default() += (position >> i & 1) as usize;
            }
            rows.into_values().collect::<Vec<_>>()
        };
        let mut all = std::collections::BTreeSet::new();
        let mut waiting = vec![oracle.start()];
        while let Some(position) = waiting.pop() {
            if all.insert(position) {
                waiting.extend(oracle.options(position));
            }
        }
        let mut all: Vec<Position> = all.into_iter().collect();
        all.sort_by_cached_key(|&position| lengths(position));

        let start = oracle.start();
        let after: Vec<usize> = oracle.options(start).into_iter().map(|left| oracle.value(left)).collect();
        let top = if grundy { after.iter().copied().fold(oracle.value(start), usize::max) } else { 0 };
        let layers = (0..=top).map(|value| (1..=all.len()).filter(|n| oracle.value(all[n - 1]) == value).collect());
        let layers = layers.collect();
        let claim = BoardClaim {
            corners: claimed(corners),
            winner: if oracle.is_lost(start) { Winner::B } else { Winner::A },
            moves: Some(oracle.winning_moves()),
            grundy: grundy.then(|| oracle.value(start)),
            grundy_after: grundy.then_some(after),
        };
        Self { claim, axis, layers, positions: all.len() + 1 }
    }

    fn check(&self) -> Result<(), Failure> {
        check(&self.claim, self.axis, self.layers.iter().map(|layer| encode(layer)).collect(), &Limits::default())
    }

    #[track_caller]
    fn rejects(&self, reason: &str, forge: impl FnOnce(&mut Self)) {
        let mut forgery = self.clone();
        forge(&mut forgery);
        assert_rejected(forgery.check(), reason);
    }
}

fn check(claim: &BoardClaim, axis: usize, layers: Vec<String>, limits: &Limits) -> Result<(), Failure> {
    Sealed::new(Claim::Board(claim.clone()), Proof::Board(BoardProof { axis, layers }))?.verify(limits, &[]).map(drop)
}

#[track_caller]
pub fn assert_rejected(outcome: Result<(), Failure>, reason: &str) {
    assert!(matches!(&outcome, Err(Failure::Rejected(text)) if text.contains(reason)), "{outcome:?}, not {reason:?}");
}

#[track_caller]
pub fn assert_limit(outcome: Result<(), Failure>, name: &str) {
    assert!(
        matches!(&outcome, Err(Failure::Limit(text) | Failure::FixedLimit(text)) if text.contains(name)),
        "{outcome:?}, not {name:?}"
    );
}

fn shapes() -> Vec<Vec<Square>> {
    vec![
        vec![vec![1, 1]],
        vec![vec![5]],
        vec![vec![2, 3]],
        vec![vec![4, 5]],
        vec![vec![1, 4], vec![4, 1]],
        vec![vec![1, 7], vec![3, 4], vec![5, 2]],
        vec![vec![2, 2, 3]],
        vec![vec![3, 1, 2], vec![1, 3, 2], vec![2, 2, 1], vec![1, 1, 4]],
        vec![vec![2, 2, 2, 2]],
    ]
}

#[test]
fn true_certificates_verify_along_every_axis() {
    for corners in shapes().into_iter().chain([vec![vec![6, 7]], vec![vec![3, 3, 3]]]) {
        for (axis, grundy) in (0..corners[0].len()).flat_map(|axis| [(axis, false), (axis, true)]) {
            assert_eq!(Draft::new(&corners, axis, grundy).check(), Ok(()), "{corners:?} along {axis}");
        }
    }
}

/// In the box, a longer row renumbers the tails under it. The flat board is the only position of its value.
#[test]
fn grundy_values_verify_beyond_the_first_positions_of_a_block() {
    for corner in [vec![3, 3, 4], vec![1, 2, 32]] {
        assert_eq!(Draft::new(std::slice::from_ref(&corner), 0, true).check(), Ok(()), "{corner:?}");
    }
}

#[test]
fn the_example_of_the_specification_verifies() {
    let claim = Draft::new(&[vec![2, 3]], 1, false).claim;
    assert_eq!(check(&claim, 1, vec!["134".into()], &Limits::default()), Ok(()));
}

#[test]
fn adding_or_removing_any_position_is_rejected() {
    for corners in shapes() {
        let draft = Draft::new(&corners, 0, true);
        for value in [0, draft.layers.len() / 2, draft.layers.len() - 1] {
            for number in 1..draft.positions {
                draft.rejects(&format!("value {value}: the position with rows"), |forgery| {
                    let layer = &mut forgery.layers[value];
                    match layer.binary_search(&number) {
                        Ok(place) => drop(layer.remove(place)),
                        Err(place) => layer.insert(place, number),
                    }
                });
            }
        }
    }
}

/// These have blocks with parts beyond the head.
#[test]
fn a_fault_beyond_the_first_positions_of_a_block_is_rejected() {
    for corner in [vec![6, 7], vec![3, 3, 3]] {
        let draft = Draft::new(&[corner], 1, false);
        for number in (500..draft.positions).filter(|number| number % 7 == 0 || draft.layers[0].contains(number)) {
            draft.rejects("the position with rows", |forgery| match forgery.layers[0].binary_search(&number) {
                Ok(place) => drop(forgery.layers[0].remove(place)),
                Err(place) => forgery.layers[0].insert(place, number),
            });
        }
    }
}

#[test]
fn replacing_a_losing_position_by_any_other_is_rejected() {
    for corners in shapes() {
        let draft = Draft::new(&corners, corners[0].len() - 1, false);
        for place in 0..draft.layers[0].len() {
            for number in (1..draft.positions).filter(|number| !draft.layers[0].contains(number)) {
                draft.rejects("the position with rows", |forgery| {
                    forgery.layers[0][place] = number;
                    forgery.layers[0].sort_unstable();
                });
            }
        }
    }
}

#[test]
fn a_rejection_shows_the_position() {
    let draft = Draft::new(&[vec![2, 3]], 1, false);
    draft.rejects("rows [3, 2] is not listed, but has no move", |forgery| forgery.layers[0] = vec![1, 4]);
    draft.rejects("rows [3, 3] is listed, but has a move", |forgery| forgery.layers[0].push(9));
}

#[test]
fn the_moves_must_be_exactly_the_winning_ones() {
    let draft = Draft::new(&[vec![2, 3, 5]], 2, false);
    assert_eq!(draft.claim.moves.clone().unwrap(), [[2, 1, 3], [2, 2, 1]]);
    draft.rejects("[2, 1, 3] is left out", |forgery| drop(forgery.claim.moves.as_mut().unwrap().remove(0)));
    draft.rejects("[2, 2, 1] is left out", |forgery| drop(forgery.claim.moves.as_mut().unwrap().pop()));
    for wrong in [vec![2, 3, 5], vec![1, 1, 1], vec![3, 1, 1], vec![2, 2], vec![2, 2, 1, 1], vec![]] {
        draft.rejects("is not a winning move", |forgery| forgery.claim.moves.as_mut().unwrap().push(wrong));
    }
    draft.rejects("repeated or out of order", |forgery| forgery.claim.moves.as_mut().unwrap().reverse());
    draft.rejects("repeated or out of order", |forgery| forgery.claim.moves.as_mut().unwrap().push(vec![2, 2, 1]));
    for winner in [Winner::B, Winner::ZeroRing, Winner::Excluded, Winner::Undecided] {
        draft.rejects("the winner is A", |forgery| forgery.claim.winner = winner);
    }
    let hook = Draft::new(&[vec![1, 3], vec![3, 1]], 1, false);
    hook.rejects("the winner is B", |forgery| forgery.claim.winner = Winner::A);
}

#[test]
fn grundy_values_must_be_those_of_the_layers() {
    let draft = Draft::new(&[vec![3, 4]], 1, true);
    for value in [10, 11, 1 << 40] {
        draft.rejects("not listed with the value", |forgery| forgery.claim.grundy = Some(value));
    }
    draft.rejects("than the claim needs", |forgery| forgery.claim.grundy = Some(0));
    for place in 0..11 {
        draft.rejects("do not leave", |forgery| forgery.claim.grundy_after.as_mut().unwrap()[place] += 1);
    }
    draft.rejects("do not leave", |forgery| forgery.claim.grundy_after.as_mut().unwrap().truncate(10));
    draft.rejects("do not leave", |forgery| forgery.claim.grundy_after.as_mut().unwrap().push(0));
    draft.rejects("go together", |forgery| (forgery.claim.grundy, forgery.layers) = (None, forgery.layers[..1].into()));
    draft.rejects("lists the winning moves", |forgery| forgery.claim.moves = None);
    draft.rejects("go together", |forgery| forgery.claim.grundy_after = None);
    draft.rejects("not listed with the value", |forgery| forgery.layers.truncate(9));
    draft.rejects("value 1", |forgery| forgery.layers.swap(1, 2));
    draft.rejects("value 1", |forgery| forgery.layers[1] = forgery.layers[0].clone());
    draft.rejects("than the claim needs", |forgery| forgery.layers.push(vec![]));
    Draft::new(&[vec![3]], 0, true).rejects("no position has the value 3", |forgery| {
        forgery.claim.grundy = Some(4000);
        forgery.layers.resize(4001, vec![]);
    });
}

#[test]
fn the_proof_is_tied_to_its_board() {
    let draft = Draft::new(&[vec![3, 4]], 1, false);
    draft.rejects("the position with rows", |forgery| forgery.axis = 0);
    draft.rejects("no axis 2", |forgery| forgery.axis = 2);
    draft.rejects("the position with rows", |forgery| forgery.claim.corners = claimed(&[vec![3, 5]]));
    draft.rejects("the position with rows", |forgery| forgery.claim.corners.push(vec![Some(4), Some(1)]));
    draft.rejects("no squares", |forgery| forgery.claim.corners.clear());
    draft.rejects("differ in dimension", |forgery| forgery.claim.corners.push(vec![Some(1)]));
    draft.rejects("begin at 1", |forgery| forgery.claim.corners.push(vec![Some(0), Some(9)]));
    draft.rejects("no axis", |forgery| forgery.claim.corners = vec![vec![]]);
    draft.rejects("are not listed", |forgery| forgery.layers.clear());
    let sealed = Sealed::new(Claim::Board(draft.claim), Proof::Parts(vec![])).unwrap();
    assert_rejected(sealed.verify(&Limits::default(), &[]).map(drop), "another kind");
}

#[test]
fn a_list_has_one_spelling() {
    let claim = Draft::new(&[vec![2, 3]], 1, false).claim;
    let endless = format!("134{}0", "|".repeat(40));
    for (text, reason) in [
        ("0134", "a gap is 0"),
        ("1304", "a gap is 0"),
        ("1]34", "begins with the digit 0"),
        ("1342", "past the last position"),
        (&endless, "past the last position"),
        ("13 4", "not a digit"),
        ("13P", "not a digit"),
        ("13}4", "not a digit"),
        ("13é", "not a digit"),
        ("", "rows [1, 0] is not listed"),
    ] {
        assert_rejected(check(&claim, 1, vec![text.into()], &Limits::default()), reason);
    }
    assert_rejected(check(&claim, 1, vec!["134^".into()], &Limits::default()), "ends inside a number");
}

#[test]
fn a_small_file_about_a_huge_board_is_stopped_by_a_limit() {
    let mut claim = Draft::new(&[vec![1, 1]], 1, false).claim;
    for (corner, name) in [
        (vec![1 << 40, 2], "squares"),
        (vec![1; 65], "dimensions"),
        (vec![513, 1], "rows"),
        (vec![30, 30], "positions"),
        (vec![2; 10], "the limit on"),
    ] {
        claim.corners = claimed(&[corner]);
        assert_limit(check(&claim, 1, vec!["1".into()], &Limits::default()), name);
    }
}

#[test]
fn a_padded_list_is_rejected_at_its_first_fault() {
    let mut claim = Draft::new(&[vec![1, 1]], 1, false).claim;
    for corner in [vec![18, 18], vec![240, 4], vec![3, 1000]] {
        claim.corners = claimed(&[corner]);
        for padding in [0, 100_000] {
            let outcome = check(&claim, 1, vec!["1".repeat(1 + padding)], &Limits::default());
            assert_rejected(outcome, "the position with rows");
        }
    }
}

/// Along its short axis the board has a block of 40 million positions, which comes before the list's second byte.
#[test]
fn only_the_part_of_a_list_that_is_read_earns_work() {
    let mut claim = Draft::new(&[vec![1, 1]], 1, false).claim;
    claim.corners = claimed(&[vec![1, 14, 14]]);
    let mut limits = Limits::default();
    limits.work = 500_000;
    assert_limit(check(&claim, 0, vec!["1".repeat(100_000)], &limits), "the limit on work (");
}

#[test]
fn the_tallest_board_allowed_verifies() {
    let mut claim = Draft::new(&[vec![2, 1]], 1, false).claim;
    claim.corners = claimed(&[vec![512, 1]]);
    assert_eq!(check(&claim, 1, vec!["1".into()], &Limits::default()), Ok(()));
}
