//! The library, beyond what its examples show.

use std::sync::atomic::Ordering;
use std::time::Duration;

use ideal_chomp::{
    Characteristic, ErrorKind, Format, NoAnswer, Options, Player, Remedy, Subject, decide, parse, parse_family, play,
    prove,
};

use crate::harness::{repository, run};

#[test]
fn a_verdict_says_why_there_is_no_winner() {
    let why = |text: &str, p: u64| {
        let certificate = prove(&parse_family(text, &["t"]).unwrap(), &Options::default()).unwrap();
        certificate.verdict().winner(&Characteristic::new(p).unwrap())
    };
    assert_eq!(why("K[x]/(2*x-1)", 3), Ok(Player::B));
    assert_eq!(why("K[x]/(2*x-1)", 2), Err(NoAnswer::ZeroRing));
    assert_eq!(why("K[x]/(x^2/3)", 3), Err(NoAnswer::Excluded));
    assert_eq!(why("QQ[x]/(x^2)", 5), Err(NoAnswer::OtherCharacteristic));
    assert_eq!(why("K[x,y]/(x^2-t*x,x*y,y^2)", 7), Err(NoAnswer::DependsOnParameters));
    let class = Options::default().engine().class(&[1, 2]).unwrap();
    assert_eq!(class.verdict().winner(&Characteristic::ZERO), Err(NoAnswer::NotOneGame));
}

#[test]
fn a_theorem_is_the_commands_and_checks_with_its_parts_in_any_order() {
    let engine = Options::default().engine();
    let theorem = engine.theorem(5).unwrap();
    assert_eq!(run(&["theorem", "--rank", "5", "--json"]).exits(0).json()[0]["sha256"], theorem.sha256());
    let files: Vec<String> = [theorem.clone()].into_iter().chain(theorem.parts()).map(|it| it.to_json()).collect();
    let checked = engine.check_all(&files.iter().map(String::as_bytes).collect::<Vec<_>>());
    assert!(checked.len() == files.len() && checked.iter().all(Result::is_ok));
    assert_eq!(checked[0].as_ref().unwrap().explain(Format::Text), theorem.explain(Format::Text));
    assert_eq!(engine.check(files[0].as_bytes()).unwrap_err().kind(), ErrorKind::Input);
}

#[test]
fn a_class_needs_a_hilbert_function_and_a_theorem_a_positive_rank() {
    let engine = Options::default().engine();
    let refused: [(&[usize], _); 7] = [
        (&[1, 1, 2], "Macaulay"),
        (&[1, 2, 4], "Macaulay"),
        (&[], "first 1"),
        (&[2, 1], "first 1"),
        (&[1, 2, 0], "positive"),
        (&[1, usize::MAX, 2], "limits"),
        (&[1; 51], "limits"),
    ];
    for (hilbert, cause) in refused {
        let error = engine.class(hilbert).unwrap_err();
        assert!(error.kind() == ErrorKind::Input && error.cause().contains(cause), "{hilbert:?}: {error}");
    }
    assert_eq!(engine.theorem(0).unwrap_err().kind(), ErrorKind::Input);
    assert_eq!(engine.theorem(usize::MAX).unwrap_err().kind(), ErrorKind::Undecided);
}

#[test]
fn a_file_is_checked_with_its_parts_within_the_options() {
    let path = repository("certificates/rank-6.json");
    let mut options = Options::default();
    assert_eq!(options.check_file(&path).unwrap().to_json(), std::fs::read_to_string(&path).unwrap());
    options.limits.rank = 2;
    assert_eq!(options.check_file(&path).unwrap_err().kind(), ErrorKind::Undecided);

    let mut options = Options::default();
    options.timeout = Some(Duration::ZERO);
    assert!(options.check_file(&path).unwrap_err().to_string().ends_with("the time limit was reached"));
}

#[test]
fn a_flag_cancels_and_a_limit_names_its_remedy_without_an_option() {
    let (ring, mut options) = (parse("R13").unwrap(), Options::default());
    options.limits.rank = 2;
    let error = prove(&ring, &options).unwrap_err();
    assert!(matches!(&error, ideal_chomp::Error::Refused { remedy: Remedy::RaiseLimits, .. }), "{error}");
    assert!(error.kind() == ErrorKind::Undecided && !error.to_string().contains("--"), "{error}");

    let options = Options::default();
    options.cancelled.store(true, Ordering::Relaxed);
    assert_eq!(decide(&[Subject::Ring(ring)], &options).unwrap_err().kind(), ErrorKind::Undecided);
}

#[test]
fn every_cell_of_a_grid_is_a_legal_move_and_a_game_can_change_threads() {
    for text in ["2x3", "K[x,y]/(x^2,y^3)", "K[x,y,z]/(x,y,z)^2"] {
        let mut game = play(&Subject::parse(text, &[]).unwrap(), &Options::default()).unwrap();
        let cells: Vec<String> = game.grids().into_iter().flat_map(|grid| grid.rows).flatten().collect();
        assert_eq!(cells.len(), if text.contains('z') { 4 } else { 6 });
        let each_in_turn = move || {
            for cell in cells {
                assert_eq!(game.enter(&cell).unwrap(), cell);
                assert_eq!(game.undo(), Some(cell));
            }
        };
        std::thread::spawn(each_in_turn).join().unwrap();
    }
}

#[test]
fn a_move_of_another_game_is_refused() {
    let start = |text| play(&Subject::parse(text, &[]).unwrap(), &Options::default()).unwrap();
    let (board, mut line, plane) = (start("2x2"), start("K[x]/(x^3)"), start("R4"));
    assert!(line.play(&board.read("2,2").unwrap()).is_err() && line.play(&plane.read("y").unwrap()).is_err());
}
