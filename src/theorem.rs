//! Theorems, as a folder with a certificate for each part and one that names the parts by hash.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ideal_chomp_checker::format::{Claim, Class, ClassWinner, ClassificationClaim, PaperClaim, PaperRow, Proof, Shard};
use ideal_chomp_checker::{Verified, paper};
use rayon::prelude::*;

use crate::native::Native;
use crate::store::shelf::Shelf;
use crate::store::{collection, destination};
use crate::{Error, store};
use ideal_chomp_core::game::staircase::hilbert_functions;
use ideal_chomp_core::prove::Prover;
use ideal_chomp_core::search::algebra::Request;

/// The number of staircases grows about threefold with each rank.
const HIGHEST_RANK: usize = 12;

/// A classification to prove.
pub(crate) struct Run<'a> {
    pub rank: usize,
    pub shard: Option<Shard>,
    pub folder: &'a Path,
    /// Search again for classes that have a valid certificate in the folder. It stays if the search gives up.
    pub fresh: bool,
    /// For each class.
    pub timeout: Option<Duration>,
}

/// How a class came out.
pub(crate) enum Event<'a> {
    Proved,
    Resumed,
    Open(&'a Error),
}

impl Run<'_> {
    pub fn classes(&self) -> Result<Vec<Vec<usize>>, Error> {
        if self.rank > HIGHEST_RANK {
            return Err(Error::Undecided(format!("the limit on the rank of a theorem is {HIGHEST_RANK}")));
        }
        Ok(share(hilbert_functions(self.rank), self.shard))
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join(match self.shard {
            Some(Shard { index, count }) => format!("rank-{}.shard-{index}-of-{count}.json", self.rank),
            None => format!("rank-{}.json", self.rank),
        })
    }

    /// Fails before the search if one of its results could not be saved.
    fn require_writable(&self, hilberts: &[Vec<usize>]) -> Result<(), Error> {
        destination::require_file(&self.path())?;
        let paths = hilberts.iter().map(|hilbert| self.class_path(hilbert));
        paths.filter(|path| self.fresh || !path.is_file()).try_for_each(|path| destination::require_file(&path))
    }

    fn class_path(&self, hilbert: &[usize]) -> PathBuf {
        let name = hilbert.iter().map(usize::to_string).collect::<Vec<_>>().join("-");
        self.folder.join("classes").join(name + ".json")
    }
}

/// The items that a shard takes: number `index`, `index + count`, .., counted from 1.
pub(crate) fn share<T>(items: Vec<T>, shard: Option<Shard>) -> Vec<T> {
    let Shard { index, count } = shard.unwrap_or(Shard { index: 1, count: 1 });
    items.into_iter().skip(index - 1).step_by(count).collect()
}

/// Proves each class, in parallel, and saves it at once. `tell` hears of each as it ends.
///
/// The theorem is saved unless its file holds one that decides a class which this one leaves open. The flag tells.
pub(crate) fn classification(
    prover: &Prover,
    run: &Run,
    tell: impl Fn(&[usize], Event) + Sync,
) -> Result<(Verified, bool), Error> {
    let hilberts = run.classes()?;
    run.require_writable(&hilberts)?;
    let shelf = Shelf::new(run.folder, &prover.limits);
    let prove = |hilbert: &Vec<usize>| {
        let path = run.class_path(hilbert);
        if !run.fresh
            && let Some(part) = saved_class(prover, &path, hilbert)
        {
            tell(hilbert, Event::Resumed);
            return Ok(Some(part));
        }
        let part = prover.with(Native::new(run.timeout).shared()).class(hilbert);
        if let Ok(part) = &part {
            shelf.save(&path, part)?;
        } else if run.fresh
            && part.as_ref().is_err_and(|error| error.kind() == crate::ErrorKind::Undecided)
            && let Some(part) = saved_class(prover, &path, hilbert)
        {
            tell(hilbert, Event::Resumed);
            return Ok(Some(part));
        }
        tell(hilbert, part.as_ref().map_or_else(Event::Open, |_| Event::Proved));
        Ok(part.ok())
    };
    let parts: Vec<Option<Verified>> = hilberts.par_iter().with_max_len(1).map(prove).collect::<Result<_, Error>>()?;
    let class = |(hilbert, part): (Vec<usize>, &Option<Verified>)| match part.as_ref().map(Verified::claim) {
        Some(Claim::Class(claim)) => claim.class.clone(),
        _ => Class::bare(hilbert, ClassWinner::Undecided),
    };
    let classes = hilberts.into_iter().zip(&parts).map(class).collect();
    let claim = Claim::Classification(ClassificationClaim { rank: run.rank, shard: run.shard, classes });
    let whole = assemble(prover, claim, &parts.into_iter().flatten().collect::<Vec<_>>())?;
    let saves = !store::open(&run.path(), &prover.limits)
        .is_ok_and(|earlier| decides_more(&earlier.certificate().claim, whole.claim()));
    if saves {
        store::save(&run.path(), &whole)?;
    }
    Ok((whole, saves))
}

/// The earlier theorem decides a class that the later one leaves open.
fn decides_more(earlier: &Claim, later: &Claim) -> bool {
    let (Claim::Classification(earlier), Claim::Classification(later)) = (earlier, later) else { return false };
    let is_open = |class: &&Class| class.winner == ClassWinner::Undecided;
    let open: HashSet<_> = later.classes.iter().filter(is_open).map(|class| &class.hilbert).collect();
    earlier.classes.iter().any(|class| !is_open(&class) && open.contains(&class.hilbert))
}

/// A file from an earlier run counts only if the checker accepts it now, and it is about this class.
fn saved_class(prover: &Prover, path: &Path, hilbert: &[usize]) -> Option<Verified> {
    let part = collection::load(path, &prover.limits).ok()?;
    matches!(part.claim(), Claim::Class(claim) if claim.class.hilbert == hilbert).then_some(part)
}

/// The paper's Tables 1 and 2. The search for a winner is told only the ring.
pub(crate) fn tables(prover: &Prover, folder: &Path) -> Result<Verified, Error> {
    let (rows, path) = (paper::rows(), folder.join("tables.json"));
    destination::require_file(&path)?;
    let shelf = Shelf::new(folder, &prover.limits);
    let winners = rows.iter().map(|row| (row, None));
    let reductions = rows.iter().filter_map(|row| {
        let result = rows.iter().find(|other| Some(&other.name) == row.result.as_ref());
        Some((row, Some(row.r#move.as_ref().zip(result)?)))
    });
    let prove = |(row, reduction): (&PaperRow, Option<(&String, &PaperRow)>)| {
        let request = Request::new(row.ring.clone());
        let (table, found) = match reduction {
            None => ("table-1", prover.run(|| Ok(prover.searcher.ring(&request)?))),
            Some((played, result)) => {
                ("table-2", prover.run(|| Ok(prover.searcher.reduction(&row.ring, played, &result.ring)?)))
            }
        };
        let part = found.and_then(|found| prover.certify(found, &[]));
        let part = part.map_err(|error| error.at(format_args!("{} in {table}", row.name)))?;
        shelf.save(&folder.join(table).join(row.name.replace('*', "-star") + ".json"), &part)?;
        Ok(part)
    };
    let jobs: Vec<_> = winners.chain(reductions).collect();
    let parts: Vec<Verified> = jobs.into_par_iter().map(prove).collect::<Result<_, Error>>()?;
    let whole = assemble(prover, Claim::Paper(PaperClaim { rows }), &parts)?;
    store::save(&path, &whole)?;
    Ok(whole)
}

fn assemble(prover: &Prover, claim: Claim, parts: &[Verified]) -> Result<Verified, Error> {
    let hashes = parts.iter().map(|part| part.sealed().hash().to_owned()).collect();
    prover.certify((claim, Proof::Parts(hashes)), parts)
}
