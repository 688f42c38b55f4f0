//! Explains claims about whole classes, and the theorems that are made of them.

use std::collections::BTreeSet;

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::{
    AlgebraProof, Claim, Class, ClassClaim, ClassWinner, ClassificationClaim, Fields, Lemma, ListedRing, Outcome,
    PaperClaim, Presentation, Proof, Winner,
};

use super::Explained;
use super::lemmas::{Library, Proved, class_text, only_member, wins};
use super::presentation::{full, name, short};
use super::ring::{over, ring, unbound};
use super::walk::Walk;
use crate::reading::walk::cover;
use crate::report::explain::document::{Block, Graph, Proposition, Vertex};
use crate::report::explain::text::{Span, Text, math, text};
use crate::report::verdict::ring::{hilbert_text, ring_text};

fn hilbert(class: &Class) -> Text {
    math(hilbert_text(&class.hilbert))
}

fn only_in(listed: &ListedRing) -> Text {
    listed.characteristic.as_ref().map(|p| text![" in characteristic ", p.as_str()]).unwrap_or_default()
}

fn alternatives(rings: &[ListedRing], describe: fn(&Presentation) -> Text) -> Text {
    let alternative = |listed: &ListedRing| {
        let only = listed.characteristic.as_ref().map(|p| format!("(in characteristic {p}) "));
        text![only.unwrap_or_default(), describe(&listed.ring)]
    };
    Text::list(rings.iter().map(alternative), "or")
}

fn statement(class: &Class) -> Text {
    let (members, listed) = (class_text(&class.hilbert), alternatives(&class.rings, full));
    match class.winner {
        ClassWinner::A => wins(Outcome::Win, members, 0),
        ClassWinner::B if listed.is_empty() => wins(Outcome::Loss, members, 0),
        ClassWinner::B => text!["B wins on ", members, ", and each is isomorphic to ", listed, "."],
        _ => text!["A wins on ", members, ", unless it is isomorphic to ", listed, ". On those B wins."],
    }
}

impl<'a> Walk<'a> {
    /// A lemma for each listed ring.
    fn listed_rings(&mut self, class: &Class) -> Explained<Vec<usize>> {
        let roots = &self.proof.goals;
        let lemma = |(listed, &root): (&ListedRing, &usize)| {
            let [key, statement] =
                [short, full].map(|describe| wins(Outcome::Loss, text![describe(&listed.ring), only_in(listed)], 0));
            if let Some(number) = self.library.number(&key) {
                return Ok(number);
            }
            let proved = self.subject(root, unbound(&listed.ring, listed.characteristic.as_deref(), 0)?)?;
            let label = name(&listed.ring).unwrap_or_else(|| text!["some ", hilbert(class)]);
            Ok(self.library.add(key, statement, label, proved))
        };
        class.rings.iter().zip(roots).map(lemma).collect()
    }

    fn class_proof(&mut self, class: &'a Class) -> Explained<Proved> {
        if class.rings.is_empty() {
            let Some(index) = cover(self.proof, &self.library.known, &class.hilbert, 0) else {
                return self.cover(&class.hilbert, 0, &[]);
            };
            let Lemma::Cover(cover) = &self.proof.lemmas[index] else {
                let argument = text!["This is a case of ", Text::lemmas(self.cite(index)?.lemma), "."].into();
                return Ok(Proved { argument, picture: None, leaves: BTreeSet::new() });
            };
            return self.cover(&class.hilbert, 0, &cover.proofs);
        }
        let lemmas = self.listed_rings(class)?;
        self.listed = &class.rings;
        let mut proved = self.cover(&class.hilbert, 0, &self.proof.goals[class.rings.len()..])?;
        proved.argument = proved.argument.after(text!["For the listed rings see ", Text::lemmas(lemmas), "."]);
        Ok(proved)
    }

    /// The lemma that states a class's verdict. That B wins on K needs none.
    pub(super) fn class_lemma(&mut self, class: &'a Class) -> Explained<Option<usize>> {
        match cover(self.proof, &self.library.known, &class.hilbert, 0) {
            Some(cover) if class.rings.is_empty() => Ok(self.cite(cover)?.lemma),
            _ if class.hilbert == [1] => Ok(None),
            _ if class.winner == ClassWinner::B && only_member(&class.hilbert).is_some() => {
                Ok(self.listed_rings(class)?.pop())
            }
            _ => {
                let proved = self.class_proof(class)?;
                Ok(Some(self.library.add(statement(class), statement(class), hilbert(class), proved)))
            }
        }
    }
}

pub fn class(claim: &ClassClaim, proof: &AlgebraProof, library: &mut Library) -> Explained<Proposition> {
    let Proved { argument, picture, .. } = Walk::new(proof, library).class_proof(&claim.class)?;
    let statement = text![over(claim.fields, None).capitalised(), ", ", statement(&claim.class)];
    Ok(Proposition { lemma: None, statement, picture, proof: argument })
}

const PRODUCTS: &str = "An algebra that is not local is a product of two that are not zero. If B wins on the first, \
    A leaves it; otherwise A kills the second and makes a winning move in the first, all with one element.";

fn cited(lemma: Option<usize>) -> Text {
    lemma.map(|number| Text::lemmas([number])).unwrap_or_default()
}

fn head<const N: usize>(titles: [&str; N]) -> Vec<Text> {
    titles.map(Text::from).into()
}

pub fn classification(
    claim: &ClassificationClaim,
    parts: &[&Verified],
    library: &mut Library,
) -> Explained<Vec<Block>> {
    let mut proofs =
        parts.iter().filter_map(|part| if let Proof::Algebra(proof) = part.proof() { Some(proof) } else { None });
    let (mut rows, mut won, mut lost) = (Vec::new(), Vec::new(), Vec::new());
    for class in &claim.classes {
        let proof = (class.winner != ClassWinner::Undecided).then(|| proofs.next()).flatten();
        let lemma = proof.map(|proof| Walk::new(proof, library).class_lemma(class)).transpose()?.flatten();
        let leaves = lemma.map(|number| library.leaves(number)).unwrap_or_default();
        let left = Text::list(leaves.iter().map(|&lemma| library.label(lemma)), "or");
        let listed = alternatives(&class.rings, short);
        let (winner, remark) = match class.winner {
            ClassWinner::A if left.is_empty() => ("A", Text::default()),
            ClassWinner::A => ("A", text!["A leaves ", left]),
            ClassWinner::B => ("B", if listed.is_empty() { "all of them".into() } else { text!["each is ", listed] }),
            ClassWinner::AExcept => ("A or B", text!["B wins on ", listed, "; elsewhere A leaves ", left]),
            ClassWinner::Both => ("A or B", "each wins on some".into()),
            ClassWinner::Undecided => ("open", "nothing is claimed".into()),
        };
        rows.push(vec![
            class.hilbert.iter().sum::<usize>().into(),
            hilbert(class),
            winner.into(),
            cited(lemma),
            remark,
        ]);
        if matches!(class.winner, ClassWinner::A | ClassWinner::AExcept) {
            won.push((Vertex { label: hilbert(class), lemma }, leaves));
        }
        if class.winner == ClassWinner::B && class.rings.is_empty() {
            lost.push(class_text(&class.hilbert));
        }
        lost.extend(class.rings.iter().map(|listed| text![full(&listed.ring), only_in(listed)]));
    }

    let open = claim.classes.iter().filter(|class| class.winner == ClassWinner::Undecided);
    let open = Text::list(open.map(hilbert), "or");
    let among = match claim.shard {
        None => text!["the non-zero algebras of rank at most ", claim.rank],
        Some(shard) => text!["the local algebras in the table, which is shard ", shard.index, " of ", shard.count],
    };
    let outside =
        if open.is_empty() { open } else { text![", and leave out the local ones with Hilbert function ", open] };
    let second = if lost.is_empty() {
        text!["A wins on all of them."]
    } else {
        text!["Up to isomorphism, B wins on exactly these, and A on all others: ", Text::join(lost, "; "), "."]
    };
    let statement = text![over(Fields::Closed, None).capitalised(), ", consider ", among, outside, ". ", second];
    let proof = match claim.shard {
        None => text![PRODUCTS, " A local algebra has one of the Hilbert functions in the table."],
        Some(_) => text!["The table cites a lemma for each class."],
    };
    Ok(vec![
        Block::Result(Proposition { lemma: None, statement, picture: None, proof: proof.into() }),
        Block::Table { head: head(["Rank", "Hilbert function", "Winner", "Proof", "Details"]), rows },
        Block::Graph(graph(won, library)),
    ])
}

fn graph(won: Vec<(Vertex, BTreeSet<Option<usize>>)>, library: &Library) -> Graph {
    let targets: BTreeSet<Option<usize>> = won.iter().flat_map(|source| &source.1).copied().collect();
    let mut graph = Graph::default();
    for (source, (vertex, leaves)) in won.into_iter().enumerate() {
        graph.sources.push(vertex);
        graph.edges.extend(leaves.iter().map(|lemma| (source, targets.range(..lemma).count(), Text::default())));
    }
    graph.targets = targets.into_iter().map(|lemma| Vertex { label: library.label(lemma), lemma }).collect();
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
        rows.push(vec![
            named(&row.name),
            math(hilbert_text(&row.hilbert)),
            winner.into(),
            reason,
            math(ring_text(&row.ring)),
        ]);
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
        Block::Result(Proposition { lemma: None, statement, picture: None, proof: proof.into() }),
        Block::Table { head: head(["Name", "Hilbert function", "Winner", "Proof", "Ring"]), rows },
        Block::Graph(graph),
    ])
}
