//! Whole games against the machine: on finite rings beside an enumeration, and on others beside `prove`.

pub mod ideals;

use fastrand::Rng;
use ideal_chomp::{Ending, Engine, Game, Limits, Options, Outlook, Player, Record, Subject};
use ideal_chomp_core::search::integral::unproved::{Unproved, unproved};

use crate::harness::subject;
use ideals::{Finite, Free, Ideal};

/// A game on one finite ring, or on a sum, that the enumeration follows.
struct Table<'a> {
    game: Game,
    rings: &'a mut [Finite],
    ideals: Vec<Ideal>,
    ending: Ending,
}

impl<'a> Table<'a> {
    fn new(engine: &Engine, rings: &'a mut [Finite], ending: Ending) -> Self {
        let game = Subject::sum(rings.iter().map(|ring| subject(&ring.text)).collect(), ending);
        let ideals = rings.iter().map(|ring| ring.ideal.clone()).collect();
        Self { game: engine.game(&game, None).unwrap(), rings, ideals, ending }
    }

    /// Whether the player to move wins. A ring is the Nim heap of its value plus 1, whose last counter is the unit.
    fn wins(&mut self, ideals: &[Ideal]) -> bool {
        let heap =
            |(ring, ideal): (&mut Finite, &Ideal)| if Free::size(ideal) == 1 { 0 } else { ring.free.value(ideal) + 1 };
        let heaps: Vec<_> = self.rings.iter_mut().zip(ideals).map(heap).collect();
        match self.ending {
            Ending::First => heaps.contains(&0) || heaps.iter().fold(0, |sum, heap| sum ^ (heap - 1)) != 0,
            _ => heaps.iter().fold(0, |sum, heap| sum ^ heap) != 0,
        }
    }

    fn mover_wins(&mut self) -> bool {
        self.wins(&self.ideals.clone())
    }

    fn after(&self, typed: &str) -> Vec<Ideal> {
        let (index, f) =
            typed.split_once(": ").map_or((0, typed), |(number, f)| (number.parse::<usize>().unwrap() - 1, f));
        let (free, mut ideals) = (&self.rings[index].free, self.ideals.clone());
        ideals[index] = free.with(&ideals[index], &free.read(f));
        ideals
    }

    fn enter(&mut self, typed: &str) {
        let after = self.after(typed);
        assert!(after != self.ideals && self.game.enter(typed).is_ok(), "{typed} is not legal on {}", self.story());
        self.ideals = after;
    }

    /// A unit only if there is nothing else. A perfect player takes a winning move if there is one.
    fn opponent_moves(&mut self, is_perfect: bool, random: &mut Rng) {
        let label = |index: usize| if self.rings.len() > 1 { format!("{}: ", index + 1) } else { String::new() };
        let (mut moves, mut units) = (Vec::new(), Vec::new());
        for (index, (Finite { free, .. }, ideal)) in self.rings.iter().zip(&self.ideals).enumerate() {
            // One move for each ideal, so that small bites are as likely as large ones.
            let by_ideal: std::collections::BTreeMap<_, _> =
                free.moves(ideal).into_iter().map(|(f, left)| (left, f)).collect();
            moves.extend(by_ideal.values().map(|f| label(index) + &free.text(f)));
            units.extend((Free::size(ideal) > 1).then(|| label(index) + "1"));
        }
        random.shuffle(&mut moves);
        moves.extend(units);
        let winning = moves.iter().find(|typed| is_perfect && !self.wins(&self.after(typed)));
        self.enter(winning.unwrap_or(&moves[0]));
    }

    /// Makes the machine's move, and says whether its outlook was a verdict with a move. None may be wrong.
    fn machine_moves(&mut self) -> bool {
        let (advice, wins) = (self.game.advice().unwrap(), self.mover_wins());
        let is_wrong = if wins {
            advice.outlook == Outlook::Loses
        } else {
            matches!(advice.outlook, Outlook::Wins | Outlook::WinsSomehow(_))
        };
        assert!(!is_wrong, "{advice:?} on {}", self.story());
        self.enter(&advice.name);
        assert!(advice.outlook != Outlook::Wins || !self.mover_wins(), "{advice:?} loses on {}", self.story());
        matches!(advice.outlook, Outlook::Wins | Outlook::Loses)
    }

    fn story(&self) -> String {
        format!("{:?}, {:?}", self.rings.iter().map(|ring| &ring.text).collect::<Vec<_>>(), self.game.moves())
    }
}

/// Plays the machine on each side, against a perfect and a random opponent. Gives the number of its moves, and the
/// games in which it had to guess.
fn guesses(engine: &Engine, rings: &mut [Finite], ending: Ending, random: &mut Rng) -> (usize, Vec<String>) {
    let (mut moves, mut guesses) = (0, Vec::new());
    for (machine, is_perfect) in [(Player::A, true), (Player::B, true), (Player::A, false), (Player::B, false)] {
        let mut table = Table::new(engine, rings, ending);
        while table.game.winner().is_none() {
            if table.game.turn() == machine {
                moves += 1;
                guesses.extend((!table.machine_moves()).then(|| table.story()));
            } else {
                table.opponent_moves(is_perfect, random);
            }
        }
    }
    (moves, guesses)
}

#[test]
fn the_machine_wins_every_won_game_on_a_finite_ring() {
    let (engine, random) = (Engine::new(&Limits::default()), &mut Rng::with_seed(1));
    let mut values = Vec::new();
    for number in 0..96 {
        let mut ring = Finite::seeded(number, 1100, random);
        values.push(ring.free.value(&ring.ideal));
        assert_eq!(guesses(&engine, &mut [ring], Ending::First, random).1, [""; 0]);
    }
    assert!((0..5).all(|value| values.contains(&value)), "{values:?}");
}

#[test]
fn the_machine_wins_every_won_sum_of_finite_rings() {
    let (engine, random) = (Engine::new(&Limits::default()), &mut Rng::with_seed(2));
    for number in 0..32 {
        let mut rings = [number, random.usize(..100)].map(|number| Finite::seeded(number, 300, random));
        let ending = if random.bool() { Ending::First } else { Ending::Normal };
        assert_eq!(guesses(&engine, &mut rings, ending, random).1, [""; 0]);
    }
}

/// A checker that may do no work verifies nothing, which leaves the machine with its theorems.
#[test]
fn without_certificates_the_machine_is_never_wrong_and_seldom_guesses() {
    let (engine, random) = (Engine::new(&Limits::default().times(0)), &mut Rng::with_seed(3));
    let (mut moves, mut guessed) = (0, 0);
    for number in 0..48 {
        let (more, guesses) = guesses(&engine, &mut [Finite::seeded(number, 300, random)], Ending::First, random);
        (moves, guessed) = (moves + more, guessed + guesses.len());
    }
    assert!(moves > 200 && guessed * 20 < moves, "{guessed} of {moves}");
}

#[test]
fn the_search_without_a_certificate_agrees_with_the_enumeration() {
    let (random, mut outcomes) = (&mut Rng::with_seed(5), [0, 0]);
    for number in 0..64 {
        let Finite { over_z, mut free, ideal, .. } = Finite::seeded(number, 2200, random);
        let ring = ideal_chomp::parse(&over_z).unwrap().presentation;
        let lost = match unproved(&ring) {
            Some(Unproved::Win(f)) => {
                free.with(&ideal, &free.read(&f.text(|v| ring.variables[usize::from(v)].clone())))
            }
            Some(Unproved::Loss) => ideal.clone(),
            None => continue,
        };
        assert!(Free::size(&lost) > 1 && free.value(&lost) == 0, "{over_z}");
        assert_eq!(lost == ideal, free.value(&ideal) == 0, "{over_z}");
        outcomes[usize::from(lost == ideal)] += 1;
    }
    assert!(outcomes[0] >= 25 && outcomes[1] >= 4, "{outcomes:?}");
}

/// A sum of a few products of the factors, as a move or a relation.
fn polynomial(factors: &[&str], order: usize, random: &mut Rng) -> String {
    let terms = random.usize(1..=3);
    let mut term = |_| -> String {
        let product =
            (0..random.usize(order..order + 2)).map(|_| format!("*({})", factors[random.usize(..factors.len())]));
        let product: String = product.collect();
        format!("{:+}{product}", [1, 1, -1, 2, -3][random.usize(..5)])
    };
    (0..terms).map(&mut term).collect()
}

/// The machine takes the side that `prove` favours, against moves that are no units while such are found. Each outlook
/// is compared with `prove` on the position, as long as no root is named. Gives none unless the machine won unguessed.
fn machine_wins(base: &str, relations: &[String], p: Option<&str>, factors: &[&str], random: &mut Rng) -> Option<Game> {
    let mut options = Options::default();
    options.characteristic = p.map(String::from);
    let text = |moves: &[String]| format!("{base}/({})", [relations, moves].concat().join(", "));
    let mover_wins = |moves: &[String]| {
        let certificate = ideal_chomp::decide(&[Subject::parse(&text(moves), &[]).ok()?], &options).ok()?;
        Some(certificate.verdict().winner(&p.unwrap_or("0").parse().unwrap()).ok()? == Player::A)
    };
    let machine = if mover_wins(&[])? { Player::A } else { Player::B };
    let mut game = ideal_chomp::play(&subject(&text(&[])), &options).unwrap();
    while game.winner().is_none() {
        let advice = game.advice().unwrap();
        let story = format!("{} with {p:?}, {:?}: {advice:?}", text(&[]), game.moves());
        let wins = matches!(advice.outlook, Outlook::Wins | Outlook::WinsSomehow(_));
        assert!(matches!(advice.outlook, Outlook::Unknown(_)) || wins == (game.turn() == machine), "{story}");
        assert!(mover_wins(game.moves()).is_none_or(|wins| wins == (game.turn() == machine)), "{story}");
        if game.turn() == machine {
            (advice.outlook == Outlook::Wins).then(|| game.play(&advice.r#move).map(drop).unwrap())?;
        } else if !(0..10).any(|_| lasts(&mut game, &polynomial(factors, 1, random))) {
            game.play(&advice.r#move).unwrap();
        }
    }
    assert_eq!(game.winner(), Some(machine), "{}", text(&[]));
    Some(game)
}

/// Makes the move if it is legal and no unit.
fn lasts(game: &mut Game, typed: &str) -> bool {
    game.enter(typed).is_ok() && (game.winner().is_none() || game.undo().is_none())
}

#[test]
fn over_infinite_fields_the_machine_agrees_with_prove_and_wins() {
    let random = &mut Rng::with_seed(4);
    let primes = ["x", "x-1", "x^2+1", "x^2-2", "x^2+6", "x^3-2", "x^4+1", "x^2+x+1"];
    for (field, p) in [("RR", None), ("QQ", None), ("K", Some("0")), ("K", Some("2")), ("K", Some("3"))] {
        let mut games = 0;
        for _ in 0..16 {
            let prime = primes[random.usize(..primes.len())];
            let (factors, degree) = ([prime, "y", "x", "y"], random.usize(2..=3));
            let mut relations = vec![format!("({prime})^{}", if prime.len() > 3 { 1 + random.u8(..3) / 2 } else { 3 })];
            relations.push(format!(
                "y^{degree}{:+}*({prime})*y{:+}*x*y{:+}",
                random.i8(-1..=1),
                random.i8(-1..=1),
                random.i8(-1..=1)
            ));
            relations.extend((random.u8(..3) == 0).then(|| format!("({prime})*({})", polynomial(&factors, 1, random))));
            games += usize::from(machine_wins(&format!("{field}[x,y]"), &relations, p, &factors, random).is_some());
        }
        assert!(games >= 14, "{games} games over {field} with {p:?}");
    }
}

/// Most have too many elements for the enumeration above, and a certificate that names no move.
#[test]
fn the_machine_wins_on_larger_finite_rings() {
    let random = &mut Rng::with_seed(5);
    for (base, p, relations, factors) in [
        ("Z[x,y]", None, "4, xy, x^3, y^3", &["2", "x", "y"][..]),
        ("Z[x,y]", None, "30^4, x^2, y^2, xy", &["30", "x", "y"]),
        ("Z[x,y]", None, "7^9, x^2+1, 7y, y^12", &["7", "y", "x*y"]),
        ("Z[x,y]", None, "8, (x^2+x+1)^2, y^2", &["2", "x^2+x+1", "y"]),
        ("Z[x]", None, "243, x^4", &["3", "x"]),
        ("GF(2)[x,y]", Some("2"), "x^4, y^6", &["x", "y"]),
        ("GF(32003)[x,y]", Some("32003"), "(x^2+1)^3, y^3", &["x^2+1", "y", "x*y"]),
        ("GF(101)[x,y]", Some("101"), "(x^2-2)^9, (x^2-2)y, y^7", &["x^2-2", "y", "x*y"]),
        ("GF(4,'w')[x,y]", Some("2"), "x^4+w*x^3, y^3", &["x", "y", "w*y"]),
    ] {
        assert!(machine_wins(base, &[relations.into()], p, factors, random).is_some(), "{base}/({relations})");
    }
}

#[test]
fn a_game_over_the_reals_is_replayed_with_its_roots() {
    let random = &mut Rng::with_seed(6);
    for relations in
        ["x^4+1, y", "x^2+6, y^3-x^2+3xy", "x^4+3x^2+1, y^2", "(x^4+1)^2, (x^4+1)y, y^2", "x^3-3x+1, y^2+x"]
    {
        let game = machine_wins("RR[x,y]", &[relations.into()], None, &["x", "y", "x^4+1"], random).unwrap();
        let rules = game.rules();
        let roots = rules.lines().filter_map(|line| line.split_once(" real root of ")?.1.strip_suffix('.'));
        let record =
            Record { roots: roots.map(String::from).collect(), moves: game.moves().into(), ..Record::default() };
        let replay = Options::default().engine().replay(&subject(&format!("RR[x,y]/({relations})")), &record, true);
        let replay = replay.unwrap().json();
        assert!(!record.roots.is_empty() && replay["legal"] == true, "{replay}");
        assert!(replay["moves"].as_array().unwrap().iter().all(|step| step["winner"] == "A"), "{replay}");
    }
}
