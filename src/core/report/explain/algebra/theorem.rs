//! Explains the theorems that are made of many certificates: a classification, and the paper's tables.

use std::collections::BTreeSet;

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::{
    Claim, Class, ClassWinner, ClassificationClaim, Fields, Outcome, PaperClaim, Proof, Winner,
};

use super::Explained;
use super::lemmas::{Leaves, Library, Proved, wins};
use super::presentation::{full, short};
use super::ring::{over, ring};
use super::walk::Walk;
use crate::game::even::first_odd_degree;
use crate::game::staircase::lowered;
use crate::report::classes::{Others, hilbert, losses};
use crate::report::explain::document::{Block, Graph, Proposition, Vertex};
use crate::report::explain::text::{Span, Text, math, text};
use crate::report::folding::folded_text;

const PRODUCTS: &str = "An algebra that is not local is a product of two that are not zero. If B wins on the first, \
    A leaves it; otherwise A kills the second and makes a winning move in the first, all with one element.";

fn cited(lemma: Option<usize>) -> Text {
    lemma.map(|number| Text::lemmas([number])).unwrap_or_default()
}

/// What A leaves of a thin ring: one generator fewer if their number is odd, and else all before the first later 1.
fn left_of_thin(hilbert: &[usize], library: &mut Library) -> Leaves {
    let degree = first_odd_degree(hilbert).filter(|_| hilbert.get(2) <= Some(&2));
    degree.map(|d| library.thin(&lowered(hilbert, d))).into_iter().collect()
}

fn statement(claim: &ClassificationClaim) -> Proposition {
    let open = claim.classes.iter().filter(|class| class.winner == ClassWinner::Undecided);
    let open = Text::list(open.map(|class| hilbert(&class.hilbert)), "or");
    let outside = open.led_by(", and leave out the local ones with Hilbert function ");
    let (among, proof) = match claim.shard {
        None => (
            text!["the non-zero algebras of rank at most ", claim.rank],
            text![
                PRODUCTS,
                " A local algebra has one of the Hilbert functions in the second table, by Macaulay's bound."
            ],
        ),
        Some(shard) => (
            text!["the local algebras in the second table, which is shard ", shard.index, " of ", shard.count],
            text!["The second table cites a lemma for each class."],
        ),
    };
    let statement = text![
        text![over(Fields::Closed, None).capitalised(), ", consider ", among, outside],
        ". Up to isomorphism, B wins on exactly the local algebras in the first table, and A on all others.",
    ];
    Proposition::new(statement, proof)
}

pub fn classification(
    claim: &ClassificationClaim,
    parts: &[&Verified],
    library: &mut Library,
) -> Explained<Vec<Block>> {
    let mut parts = parts.iter().filter_map(|part| match (part.claim(), part.proof()) {
        (Claim::Class(claim), Proof::Algebra(proof)) => Some((claim, proof)),
        _ => None,
    });
    let row = |class: &Class, rest: Vec<Text>| {
        [vec![class.hilbert.iter().sum::<usize>().into(), hilbert(&class.hilbert)], rest].concat()
    };
    let (mut lost, mut rows, mut won) = (Vec::new(), Vec::new(), Vec::new());
    for class in &claim.classes {
        let part = (class.winner != ClassWinner::Undecided).then(|| parts.next()).flatten();
        let lemma = part.map(|(claim, proof)| Walk::new(proof, library).class_lemma(claim)).transpose()?.flatten();
        let mut leaves = lemma.map(|number| library.leaves(number)).unwrap_or_default();
        if leaves.is_empty() && class.winner == ClassWinner::A {
            leaves = left_of_thin(&class.hilbert, library);
        }
        let left = Text::list(leaves.iter().map(|ending| library.label(ending)).collect::<BTreeSet<_>>(), "or");
        let winner = match class.winner {
            ClassWinner::A => "A",
            ClassWinner::B => "B",
            ClassWinner::AExcept | ClassWinner::Both => "A or B",
            ClassWinner::Undecided => "open",
        };
        let left = if class.winner == ClassWinner::B { Text::default() } else { left };
        rows.push(row(class, vec![winner.into(), cited(lemma), left]));
        if !matches!(class.winner, ClassWinner::B | ClassWinner::Undecided) {
            won.push((Vertex { label: hilbert(&class.hilbert), lemma }, leaves));
        }
        let others = Others { classes: &claim.classes, are_all: false };
        lost.extend(losses(class, others).into_iter().map(|rings| row(class, vec![rings])));
    }
    Ok(vec![
        Block::Result(statement(claim)),
        Block::table(["Rank", "Hilbert function", "B wins on"], lost),
        Block::table(["Rank", "Hilbert function", "Winner", "Proof", "A leaves"], rows),
        Block::Graph(graph(won, library)),
    ])
}

fn graph(won: Vec<(Vertex, Leaves)>, library: &Library) -> Graph {
    let targets = |leaves: &Leaves| leaves.iter().map(|it| (it.lemma, library.label(it))).collect::<BTreeSet<_>>();
    let all: BTreeSet<_> = won.iter().flat_map(|source| targets(&source.1)).collect();
    let mut graph = Graph::default();
    for (source, (vertex, leaves)) in won.into_iter().enumerate() {
        graph.sources.push(vertex);
        graph.edges.extend(targets(&leaves).iter().map(|it| (source, all.range(..it).count(), Text::default())));
    }
    graph.targets = all.into_iter().map(|(lemma, label)| Vertex { label, lemma }).collect();
    graph
}

pub fn paper(claim: &PaperClaim, parts: &[&Verified], library: &mut Library) -> Explained<Vec<Block>> {
    let named = |name: &str| Text::from(Span::Name(name.into()));
    let (mut graph, mut second) = (Graph::default(), Vec::new());
    for (row, part) in claim.rows.iter().zip(parts).filter(|(row, _)| row.winner == Winner::B) {
        let (Claim::Ring(part), Proof::Algebra(proof)) = (part.claim(), part.proof()) else { continue };
        let Proposition { picture, proof: argument, .. } = ring(part, proof, library)?;
        let [key, statement] = [short, full].map(|describe| wins(Outcome::Loss, describe(&row.ring), 0));
        let lemma =
            library.add(key, statement, named(&row.name), Proved { argument, picture, leaves: BTreeSet::new() });
        graph.targets.push(Vertex { label: named(&row.name), lemma: Some(lemma) });
        second.push(&row.name);
    }
    let mut rows = Vec::new();
    for row in &claim.rows {
        let target =
            second.iter().position(|&name| name == row.result.as_ref().unwrap_or(&row.name)).unwrap_or_default();
        let lemma = graph.targets.get(target).and_then(|vertex| vertex.lemma);
        let (winner, reason) = match (&row.r#move, &row.result) {
            (Some(element), Some(result)) => {
                graph.edges.push((graph.sources.len(), target, math(element)));
                graph.sources.push(Vertex { label: named(&row.name), lemma });
                ("A", text![math(element), " leaves ", named(result)])
            }
            _ => ("B", cited(lemma)),
        };
        rows.push(vec![named(&row.name), hilbert(&row.hilbert), winner.into(), reason, math(folded_text(&row.ring))]);
    }
    let statement = text![
        over(Fields::Closed, None).capitalised(),
        text![", B wins on ", Text::list(second.iter().map(|name| named(name)), "and")],
        ", and A on every other non-zero algebra of rank at most 6.",
    ];
    let proof = text![
        PRODUCTS,
        " By Poonen's classification, a local algebra is one of those in the table. Where A wins, it gives a move that \
         leaves, up to isomorphism, a ring on which B wins.",
    ];
    Ok(vec![
        Block::Result(Proposition::new(statement, proof)),
        Block::table(["Name", "Hilbert function", "Winner", "Proof", "Ring"], rows),
        Block::Graph(graph),
    ])
}
