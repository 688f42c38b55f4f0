//! The theorem for all algebras up to a rank: a verified claim for every Hilbert function.

use crate::Assumption;
use crate::algebra::staircase::hilbert_functions;
use crate::failure::{Checked, paired, reject, require};
use crate::format::{Claim, Class, ClassWinner, ClassificationClaim, Proof, Shard};
use crate::limits::Meter;
use crate::verified::{Findings, Verified};

fn is_decided(class: &&Class) -> bool {
    class.winner != ClassWinner::Undecided
}

pub fn verify(claim: &ClassificationClaim, parts: &[&Verified], meter: &Meter) -> Checked<Findings> {
    require!(claim.rank > 0, "the rank must be positive");
    let Shard { index, count } = claim.shard.unwrap_or(Shard { index: 1, count: 1 });
    require!((1..=count).contains(&index), "there is no shard {index} of {count}");
    let needed: Vec<_> = hilbert_functions(claim.rank, meter)?.into_iter().skip(index - 1).step_by(count).collect();
    for (hilbert, class) in paired(&needed, &claim.classes, "classes")? {
        require!(*hilbert == class.hilbert, "class {hilbert:?} is missing or out of place");
        let is_bare = class.rings.is_empty() && class.both.is_none();
        require!(is_decided(&class) || is_bare, "class {hilbert:?} is undecided, but lists rings");
    }
    let decided: Vec<&Class> = claim.classes.iter().filter(is_decided).collect();
    let mut assumptions = std::collections::BTreeSet::from([Assumption::StaircaseBasis, Assumption::LocalOrProduct]);
    for (&class, part) in paired(&decided, parts, "parts")? {
        let proved = matches!(part.claim(), Claim::Class(proved) if proved.class == *class);
        require!(proved, "the part for class {:?} proves something else", class.hilbert);
        assumptions.extend(part.assumptions());
    }
    Ok(Findings { assumptions, partial: claim.shard.is_some() || decided.len() < needed.len() })
}

/// The claim and proof that the shards make together. They are yet to be verified.
pub fn join_shards(shards: &[&Verified]) -> Checked<(Claim, Proof)> {
    let (mut classes, mut run, mut present) = (Vec::new(), None, std::collections::BTreeSet::new());
    for shard in shards {
        let Claim::Classification(ClassificationClaim { rank, shard: Some(Shard { index, count }), classes: own }) =
            shard.claim()
        else {
            reject!("only shards can be joined");
        };
        require!(*run.get_or_insert((*rank, *count)) == (*rank, *count), "the shards are of different runs");
        require!(present.insert(*index), "shard {index}/{count} is there twice");
        let mut hashes = shard.sealed().parts().iter();
        classes.extend(own.iter().map(|class| (class, if is_decided(&class) { hashes.next() } else { None })));
    }
    let Some((rank, count)) = run else { reject!("there are no shards") };
    if let Some(index) = (1..=count).find(|index| !present.contains(index)) {
        reject!("shard {index}/{count} of the rank {rank} theorem is missing");
    }
    classes.sort_by_key(|(class, _)| (class.hilbert.iter().sum::<usize>(), &class.hilbert));
    let hashes = classes.iter().filter_map(|(_, hash)| hash.cloned()).collect();
    let classes = classes.into_iter().map(|(class, _)| class.clone()).collect();
    Ok((Claim::Classification(ClassificationClaim { rank, shard: None, classes }), Proof::Parts(hashes)))
}
