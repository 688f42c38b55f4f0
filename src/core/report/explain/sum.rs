//! Explains a sum of games by the Grundy value of each.

use ideal_chomp_checker::format::{Proof, SumClaim};

use super::algebra::{Library, outcome};
use super::document::{Block, Proposition};
use super::text::{Text, math, text};
use crate::Error;

pub fn sum(claim: &SumClaim, proofs: &[Proof], library: &mut Library) -> Result<(Text, Vec<Block>), Error> {
    let (mut subjects, mut lemmas, mut blocks) = (Vec::new(), Vec::new(), Vec::new());
    for (game, proof) in claim.games.iter().zip(proofs) {
        let (subject, body) = super::claim(game, proof, &[], library)?;
        subjects.push(subject);
        // The first result of a game is its claim. What else it shows goes after the sum's own.
        let mut body = body.into_iter();
        let first = body.find_map(|block| if let Block::Result(result) = block { Some(result) } else { None });
        lemmas.extend(first.map(|proposition| library.push(proposition)));
        blocks.extend(body);
    }
    let subject = text!["the sum of ", Text::list(subjects, "and")];
    let verdicts = claim.cases.iter().map(|case| {
        let condition = match (&case.characteristic, claim.cases.len()) {
            (Some(p), _) => text!["If ", math(format!("char K = {p}")), ", "],
            (None, 1) => Text::default(),
            (None, _) => "Otherwise, ".into(),
        };
        text![condition, outcome(case.winner, case.grundy, "the sum".into()), "."].capitalised()
    });
    let statement = text![
        text!["In ", &subject, ", a player moves in one game per turn, and ending any of them loses. "],
        Text::join(verdicts, " "),
    ];
    let proof = text![
        "By the Sprague–Grundy theorem the value of a sum is the exclusive or of the values of its games, and B wins ",
        text!["exactly if it is 0. The values are those of ", Text::lemmas(lemmas), "."],
    ];
    blocks.insert(0, Block::Result(Proposition { lemma: None, statement, picture: None, proof: proof.into() }));
    Ok((subject, blocks))
}
