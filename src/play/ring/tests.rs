use ideal_chomp_checker::{Limits, paper};

use super::*;
use crate::input::ring::parse;

fn start<'a>(prover: &'a Prover, text: &str, characteristic: &str) -> RingGame<'a> {
    let position = Position::new(&parse(text, &[]).unwrap(), Some(characteristic)).unwrap();
    RingGame::new(position, prover, Duration::MAX).unwrap()
}

/// A combination of standard monomials. Many coefficients are 0 or small, so that special cases come up, and most
/// moves have no constant term, so that games last.
fn random_move(game: &RingGame, random: &mut fastrand::Rng) -> String {
    let Position { polynomials: ring, ideal, .. } = &game.now.position;
    let staircase = Quotient::new(ring, ideal).staircase;
    let first = if staircase.len() == 1 || random.u8(..20) == 0 { 0 } else { random.usize(1..staircase.len()) };
    let (roots, density) = (ring.field.root_names(), random.u8(1..4));
    let mut coefficient = |leading: bool| match random.u8(..12) {
        _ if leading => "1".into(),
        draw if draw % 3 >= density => "0".into(),
        0 => random.i32(-1000..1000).to_string(),
        3 | 6 if !roots.is_empty() => format!("{}+{}", roots[random.usize(..roots.len())], random.u8(..2)),
        _ => random.i8(-2..=2).to_string(),
    };
    let monomials = staircase[first..].iter().map(|monomial| ring.text(&ring.term(monomial.clone(), Scalar::one())));
    (0..)
        .zip(monomials)
        .map(|(k, monomial)| format!("({})*{monomial}", coefficient(k == 0)))
        .collect::<Vec<_>>()
        .join("+")
}

/// Plays the machine, on the side that the certificate favours, against random moves. Says whether that side is A,
/// and how many roots the field has gained at most.
fn machine_wins(text: &str, characteristic: &str, games: usize) -> (bool, usize) {
    let limits = Limits::default();
    let prover = Prover::new(&limits);
    let (opening, mut random) = (start(&prover, text, characteristic), fastrand::Rng::with_seed(games as u64));
    let (machine_starts, mut most_roots) = (opening.now.guide.clone().unwrap().expect(text).wins, 0);
    for _ in 0..games {
        let (mut game, mut moves) = (opening.clone(), Vec::new());
        while !game.is_over() {
            let typed = if moves.len().is_multiple_of(2) == machine_starts {
                let advice = game.advice();
                assert_eq!(advice.verdict, Verdict::Wins, "{text} in characteristic {characteristic}: {moves:?}");
                assert!(moves.is_empty() || game.now.guide.is_none(), "one certificate lasts the whole game");
                advice.r#move
            } else {
                random_move(&game, &mut random)
            };
            moves.push(game.play(&typed).unwrap_or_else(|reason| panic!("{text}: {moves:?}: {reason}")));
        }
        let field = &game.now.position.polynomials.field;
        let gained = opening.now.position.polynomials.field.root_names().len()..field.root_names().len();
        let roots: Vec<_> = gained.map(|root| field.equation_text(root)).collect();
        assert_eq!(judge(&opening.now.position, &roots, &moves), machine_starts, "{text}: {moves:?}");
        most_roots = most_roots.max(roots.len());
    }
    (machine_starts, most_roots)
}

/// Whether A has won a finished game, all of whose moves are legal.
fn judge(start: &Position, roots: &[String], moves: &[String]) -> bool {
    let mut position = start.clone();
    roots.iter().for_each(|root| drop(position.adjoin(root).unwrap()));
    let end = moves.iter().fold(position, |position, typed| position.after(&position.read(typed).unwrap()).unwrap());
    assert!(end.is_over());
    moves.len().is_multiple_of(2)
}

/// Half of them over the rationals.
fn thousand_games(text: &str) -> Vec<bool> {
    [("0", 500), ("2", 200), ("3", 200), ("101", 100)].map(|(p, games)| machine_wins(text, p, games).0).into()
}

#[test]
fn the_machine_wins_a_thousand_games_on_each_b_ring() {
    let rows: Vec<_> = paper::rows().into_iter().filter(|row| row.r#move.is_none()).collect();
    assert_eq!(rows.len(), 5);
    rows.iter().for_each(|row| assert_eq!(thousand_games(&row.name), [false; 4], "{}", row.name));
}

#[test]
fn the_machine_wins_a_thousand_games_on_each_of_ten_a_rings() {
    for text in [
        "K[x,y]/(x^2,y^2)",
        "K[x,y]/(x^2,y^3)",
        "K[x,y]/(x^3,y^3)",
        "K[x,y]/(x,y)^3",
        "K[x,y]/((x-1)^2,(y+2)^3)",
        "K[x,y,z]/(x^2,y^2,z^2,x*z)",
        "K[x]/(x^3-2)",
        "K[x,y]/(x^2+1,y^2+y+1)",
        "K[[x,y]]/(x^2+y^3,x*y^2+x^5)",
        "K[x,y,z]/(z^3,y*z^2,y^2+z^2-x*y,x*z^2,x*y*z,x^2+z^2-y*z+x*z,x^3,y^3)",
    ] {
        assert_eq!(thousand_games(text), [true; 4], "{text}");
    }
}

/// These reach the rules that the small rings do not: covers, changes of basis, roots and avoided roots.
#[test]
fn the_machine_wins_on_the_reference_rings() {
    let rows = include_str!("../../../tests/data/rings.tsv").lines().skip(1).map(|line| line.split('\t').collect());
    let rows = rows.filter(|row: &Vec<_>| row[1].parse::<usize>().unwrap() <= 12 && row[3] != "?");
    for (number, row) in rows.enumerate().step_by(std::env::var("STEP").map_or(5, |s| s.parse().unwrap())) {
        let p = ["0", "2", "3"][number % 3];
        let exception = row[3].split(';').find_map(|case| case.strip_prefix(p)?.strip_prefix(':'));
        let first = exception.unwrap_or(&row[3][..1]) == "A";
        assert_eq!(machine_wins(row[0], p, 10).0, first, "{} in characteristic {p}", row[0]);
    }
}

#[test]
fn the_field_grows_where_the_winning_move_needs_it() {
    let conics = "[x,y,z]/(z^3,y*z^2,y^2+z^2-x*y,x*z^2,x*y*z,x^2+z^2-y*z+x*z,x^3,y^3)";
    assert_eq!(machine_wins(&format!("GF(3){conics}"), "3", 50), (false, 0));
    assert_eq!(machine_wins(&format!("K{conics}"), "3", 50), (true, 1));
    assert_eq!(machine_wins("K[x]/(x^2+1)", "0", 1), (true, 1));
    assert_eq!(machine_wins("K[x]/(x^2+1)", "5", 1), (true, 0));
}

#[test]
fn the_machine_takes_over_after_a_mistake_that_uses_a_root() {
    let limits = Limits::default();
    let prover = Prover::new(&limits);
    for (text, root) in [("K[x,y]/(x^3,y^3)", Some("a^2+1")), ("GF(4)[x,y]/(x^3,y^3)", None)] {
        let mut game = start(&prover, text, "0");
        root.into_iter().for_each(|root| drop(game.adjoin(root).unwrap()));
        game.play("x+a*y").unwrap();
        assert_eq!(game.advice().verdict, Verdict::Wins, "{text}");
    }
}
