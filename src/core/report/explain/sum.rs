//! Explains a sum of games by the Nim heap of each.

use ideal_chomp_checker::format::{Claim, Proof, SumCase, SumClaim};

use super::algebra::{Library, outcome, scope};
use super::document::{Block, Proposition};
use super::text::{Text, math, text};
use crate::Error;
use crate::game::Ending;
use crate::game::board::names::coordinates;
use crate::game::sum::{heap, primes, rings};
use crate::reading::{Played, SumPlay};
use crate::report::verdict::moves::choice_text;
use crate::report::verdict::ring::fields_text;
use crate::report::verdict::sum::value_name;
use crate::summary::Choice;

pub fn sum(claim: &SumClaim, proofs: &[Proof], library: &mut Library) -> Result<(Text, Vec<Block>), Error> {
    let (mut subjects, mut lemmas, mut blocks) = (Vec::new(), Vec::new(), Vec::new());
    for (game, proof) in claim.games.iter().zip(proofs) {
        let (subject, body) = match game {
            Claim::Heap(counters) => (text!["a Nim heap of ", *counters], vec![]),
            _ => super::claim(game, proof, &[], library)?,
        };
        subjects.push(subject);
        // The first result of a game is its claim. What else it shows goes after the sum's own.
        let mut body = body.into_iter();
        let first = body.find_map(|block| if let Block::Result(result) = block { Some(result) } else { None });
        lemmas.extend(first.map(|proposition| library.push(proposition)));
        blocks.extend(body);
    }
    let ending = Ending::from(claim.ending);
    let subject = text![if subjects.len() > 1 { "the sum of " } else { "" }, Text::list(subjects.clone(), "and")];
    let scopes = (1_usize..).zip(&claim.games).filter_map(|(number, game)| match game {
        Claim::Ring(ring) => Some(text!["Game ", number, " is ", scope(ring), ". "]),
        _ => None,
    });
    let statement = text![
        text!["In ", &subject, ", a player moves in one game per turn, and ", ending.rule(), ". "],
        Text::join(scopes, ""),
        Text::join(claim.cases.iter().map(|case| verdict(claim, case)), " "),
    ];
    let has_move = claim.cases.iter().any(|case| case.r#move.is_some());
    let proof = text![
        match ending {
            Ending::First =>
                "Strike out the moves that end a game. By the Sprague–Grundy theorem the value of the sum \
                is then the exclusive or of the Grundy values of its games, and B wins exactly if it is 0.",
            Ending::Normal =>
                "Each game equals its Nim heap in the table. By Bouton's theorem B wins exactly if the \
                exclusive or of the heaps is 0.",
            Ending::Misere =>
                "Each game equals its Nim heap in the table. By Bouton's theorem B wins exactly if the \
                exclusive or of the heaps is 0, unless no heap is above 1; then exactly if that is 1.",
        },
        if lemmas.is_empty() { Text::default() } else { text![" The values are those of ", Text::lemmas(lemmas), "."] },
        has_move.then_some(
            " The certificate shows what heap the move leaves, and with that heap the same rule gives B the sum."
        ),
    ];
    let own = [
        Block::Result(Proposition::new(statement, proof)),
        Block::Heading("Nim heaps".into()),
        table(claim, &subjects),
        Block::Paragraph(why_nim()),
    ];
    Ok((subject, own.into_iter().chain(blocks).collect()))
}

fn verdict(claim: &SumClaim, case: &SumCase) -> Text {
    let condition = match (&case.characteristic, claim.cases.len()) {
        (Some(p), _) => text!["If ", math(format!("char K = {p}")), ", "],
        (None, 1) => Text::default(),
        (None, _) => "Otherwise, ".into(),
    };
    let value = case.grundy.map(|value| text![", which has ", value_name(claim.ending.into()), " ", value]);
    let played = SumPlay::of(claim, case).map(|SumPlay { game, leaves, played }| {
        let deed = match played {
            Played::Counters => text!["take counters"],
            Played::Square(square) => text!["bite ", math(coordinates(&square))],
            Played::Element(played, over) => {
                let choice = Choice::of(&played).map(|choice| choice_text(&choice).plain());
                let fewer = matches!(&claim.games[game], Claim::Ring(ring) if ring.over.fields() < over.fields());
                let fields = fewer.then(|| format!(", over {}", fields_text(over.fields(), None).plain()));
                text!["play ", math(&played.polynomial), choice, fields]
            }
        };
        text![" A winning move is to ", deed, " in game ", game + 1, ", which leaves a Nim heap of ", leaves, "."]
    });
    let outcome = outcome(case.winner, None, "the sum".into());
    text![text![condition, outcome, value, "."].capitalised(), played]
}

/// A row for each game, and one more for each characteristic in which it is another heap.
fn table(claim: &SumClaim, subjects: &[Text]) -> Block {
    let mut rows = Vec::new();
    for (number, (game, subject)) in (1_usize..).zip(claim.games.iter().zip(subjects)) {
        let primes = primes(rings(std::slice::from_ref(game)));
        let special = primes.iter().map(|p| Some(p.as_str())).filter(|&p| heap(game, p) != heap(game, None));
        for prime in [None].into_iter().chain(special) {
            let name = prime.map_or(subject.clone(), |p| text!["the same, if ", math(format!("char K = {p}"))]);
            let values = match heap(game, prime) {
                Ok(heap) => [heap.checked_sub(1).map_or("none".into(), |g| text![g]), text!["*", heap], genus(heap)],
                Err(_) => ["none", "none", "none"].map(Text::from),
            };
            rows.push([text![number], name].into_iter().chain(values).collect());
        }
    }
    Block::table(["", "game", "Grundy value", "Nim heap", "genus"], rows)
}

/// The normal value, with the misère values of the heap beside 0, 1, 2, .. heaps of 2. The last two repeat.
fn genus(heap: usize) -> Text {
    match heap {
        0 => math("0^120"),
        1 => math("1^031"),
        2..10 if heap ^ 2 < 10 => math(format!("{heap}^{heap}{}", heap ^ 2)),
        _ => text![heap, "^(", heap, ",", heap ^ 2, ")"],
    }
}

fn why_nim() -> Text {
    text![
        "Count the move that ends a game as a move. Then the ended game, the empty heap, is an option of every other \
         position. By induction the remaining options are heaps too, one above their Grundy values. So by the mex rule \
         a position of Grundy value ",
        text![math("g"), " equals the Nim heap ", math("g+1"), ". "],
        "The rule holds in misère play too, because the empty heap is among the options. So each game is tame, and its \
         genus is that of its heap: the normal value, with the misère values beside 0, 1, 2, … heaps of 2 as exponents, \
         of which the last two repeat. Equal games are interchangeable in every sum, so the misère quotient of these \
         games and all their positions is that of Nim, on the heaps that they equal.",
    ]
}
