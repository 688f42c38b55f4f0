//! The proof on one staircase, written out on its own, so that another process can have found it.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use ideal_chomp_checker::format::End;
use serde::{Deserialize, Serialize};

use super::*;

/// A proof with one goal. It claims nothing, and is checked only as a part of its class.
#[derive(Clone, Serialize, Deserialize)]
pub struct Piece {
    fields: Fields,
    proof: AlgebraProof,
}

/// The pieces of one class, by the number of their staircase. A search uses those that it is given, and adds others.
#[derive(Default)]
pub struct Pieces {
    /// If given, only this share of the staircases is searched.
    pub shard: Option<Shard>,
    found: Mutex<BTreeMap<usize, Piece>>,
}

impl Pieces {
    pub fn new(shard: Option<Shard>, found: BTreeMap<usize, Piece>) -> Self {
        Self { shard, found: found.into() }
    }

    pub fn found(&self) -> MutexGuard<'_, BTreeMap<usize, Piece>> {
        self.found.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn is_due(&self, staircase: usize) -> bool {
        let is_own = self.shard.is_none_or(|Shard { index, count }| staircase % count + 1 == index);
        is_own && !self.found().contains_key(&staircase)
    }
}

fn children(end: &mut End) -> Vec<&mut usize> {
    match end {
        End::Split { zero, nonzero, .. } => vec![zero, nonzero],
        End::AnyMove { moves, heaps } => moves.iter_mut().chain(heaps).collect(),
        _ => vec![],
    }
}

fn roots(lemma: &mut Lemma) -> Vec<&mut usize> {
    match lemma {
        Lemma::Position(lemma) => vec![&mut lemma.proof],
        Lemma::Cover(lemma) => lemma.proofs.iter_mut().collect(),
        Lemma::Thin(_) | Lemma::Reach(_) | Lemma::Steal(_) | Lemma::Odd(_) | Lemma::Reducible(_) | Lemma::Cited(_) => {
            vec![]
        }
    }
}

fn says_the_same(lemma: &Lemma, other: &Lemma) -> bool {
    match (lemma, other) {
        (Lemma::Position(a), Lemma::Position(b)) => {
            (a.heap, a.outcome, a.parameters, &a.degrees) == (b.heap, b.outcome, b.parameters, &b.degrees)
                && (&a.equations, &a.inequations, &a.table) == (&b.equations, &b.inequations, &b.table)
        }
        (Lemma::Cover(a), Lemma::Cover(b)) => (&a.hilbert, a.heap, a.outcome) == (&b.hilbert, b.heap, b.outcome),
        _ => lemma == other,
    }
}

/// An index that points nowhere, as in a damaged file, stays so. Then the checker rejects the class.
fn renumber(index: &mut usize, numbers: &[Option<usize>]) {
    *index = numbers.get(*index).copied().flatten().unwrap_or(u32::MAX as usize);
}

impl Piece {
    pub(super) fn of(proof: &Node) -> Searched<Self> {
        let mut writer = Writer::default();
        writer.goal(&[], proof, 0)?;
        let (fields, Proof::Algebra(proof)) = writer.finish() else { return stuck("a proof has no nodes") };
        Ok(Self { fields, proof })
    }

    /// Adds the piece to a proof, without the lemmas which that has already. Returns the number of its root.
    pub(super) fn graft(self, writer: &mut Writer) -> usize {
        let AlgebraProof { lemmas, mut nodes, goals } = self.proof;
        let (first, mut lemma_numbers, mut repeated) = (writer.lemmas.len(), Vec::new(), Vec::new());
        for mut lemma in lemmas {
            let known = writer.lemmas[..first].iter().position(|other| says_the_same(&lemma, other));
            lemma_numbers.push(known.or(Some(writer.lemmas.len())));
            match known {
                Some(_) => repeated.extend(roots(&mut lemma).into_iter().map(|root| *root)),
                None => writer.lemmas.push(lemma),
            }
        }
        let mut is_kept = vec![true; nodes.len()];
        while let Some(index) = repeated.pop() {
            if is_kept.get_mut(index).is_some_and(std::mem::take) {
                repeated.extend(children(&mut nodes[index].end).into_iter().map(|child| *child));
            }
        }
        let mut numbers = Vec::new();
        for (mut node, is_kept) in nodes.into_iter().zip(is_kept) {
            if is_kept {
                children(&mut node.end).into_iter().for_each(|child| renumber(child, &numbers));
                if let End::Use(used) = &mut node.end {
                    renumber(&mut used.lemma, &lemma_numbers);
                }
                writer.nodes.push(node);
            }
            numbers.push(is_kept.then(|| writer.nodes.len() - 1));
        }
        writer.lemmas[first..].iter_mut().flat_map(roots).for_each(|root| renumber(root, &numbers));
        writer.needs(self.fields);
        let mut root = goals.first().copied().unwrap_or(usize::MAX);
        renumber(&mut root, &numbers);
        root
    }
}
