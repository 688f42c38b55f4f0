//! Theorems, as a folder with a certificate for each part and one that names the parts by hash.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ideal_chomp_checker::format::{Claim, Class, ClassWinner, PaperClaim, PaperRow, Shard};
use ideal_chomp_checker::{Verified, paper};
use rayon::prelude::*;

use crate::native::Native;
use crate::store::shelf::Shelf;
use crate::store::{destination, pieces};
use crate::{Error, store};
use ideal_chomp_core::prove::Prover;
pub(crate) use ideal_chomp_core::prove::theorem::{Extent, share};
use ideal_chomp_core::prove::theorem::{class_of, rank};
use ideal_chomp_core::search::algebra::{Pieces, Request};

/// Classes to prove, and where to keep them.
pub(crate) struct Run<'a> {
    pub extent: Extent,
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
        self.extent.classes()
    }

    pub fn path(&self) -> PathBuf {
        match &self.extent {
            Extent::Rank(rank, Some(Shard { index, count })) => {
                self.folder.join(format!("rank-{rank}.shard-{index}-of-{count}.json"))
            }
            Extent::Rank(rank, None) => self.folder.join(format!("rank-{rank}.json")),
            Extent::Staircases(hilbert, shard) => pieces::path(&self.class_path(hilbert), *shard),
            Extent::Class(hilbert) => self.class_path(hilbert),
        }
    }

    /// Fails before the search if one of its results could not be saved.
    fn require_writable(&self, hilberts: &[Vec<usize>]) -> Result<(), Error> {
        if !matches!(self.extent, Extent::Class(_)) {
            destination::require_file(&self.path())?;
        }
        let paths = hilberts.iter().map(|hilbert| self.class_path(hilbert));
        paths.filter(|path| self.fresh || !path.is_file()).try_for_each(|path| destination::require_file(&path))
    }

    fn class_path(&self, hilbert: &[usize]) -> PathBuf {
        let name = hilbert.iter().map(usize::to_string).collect::<Vec<_>>().join("-");
        self.folder.join("classes").join(name + ".json")
    }
}

/// Proves the classes of each rank in parallel, and saves each at once. `tell` hears of each as it ends.
fn decide(prover: &Prover, run: &Run, tell: impl Fn(&[usize], Event) + Sync) -> Result<Vec<Verified>, Error> {
    let hilberts = run.classes()?;
    run.require_writable(&hilberts)?;
    let shelf = Shelf::new(run.folder, &prover.limits);
    let prove = |hilbert: &Vec<usize>, known: &[Verified]| {
        let path = run.class_path(hilbert);
        let resume = || saved_class(prover, &path, hilbert, known).inspect(|_| tell(hilbert, Event::Resumed));
        if !run.fresh
            && let Some(part) = resume()
        {
            return Ok(Some(part));
        }
        let prover = prover.with(Native::new(run.timeout).shared());
        let saved = if run.fresh { vec![] } else { pieces::files(&path) };
        let part = match prover.class_from(hilbert, known, &Pieces::new(None, pieces::read(&saved, &prover.limits))) {
            Err(error) if !saved.is_empty() && error.kind() != crate::ErrorKind::Undecided => {
                prover.class(hilbert, known)
            }
            part => part,
        };
        if let Ok(part) = &part {
            shelf.save(&path, part)?;
        } else if run.fresh
            && part.as_ref().is_err_and(|error| error.kind() == crate::ErrorKind::Undecided)
            && let Some(part) = resume()
        {
            return Ok(Some(part));
        }
        tell(hilbert, part.as_ref().map_or_else(Event::Open, |_| Event::Proved));
        Ok(part.ok())
    };
    let mut known = Vec::new();
    for round in hilberts.chunk_by(|a, b| rank(a) == rank(b)) {
        let parts = round.par_iter().with_max_len(1).map(|hilbert| prove(hilbert, &known));
        known.extend(parts.collect::<Result<Vec<_>, Error>>()?.into_iter().flatten());
    }
    Ok(known)
}

/// Searches the staircases of one shard of a class, except those that its file has, and saves what it finds.
fn search_shard(prover: &Prover, run: &Run, hilbert: &[usize], shard: Shard, known: &[Verified]) -> Result<(), Error> {
    let earlier = if run.fresh { vec![] } else { vec![run.path()] };
    let found = Pieces::new(Some(shard), pieces::read(&earlier, &prover.limits));
    let searched = prover.with(Native::new(run.timeout).shared()).search_pieces(hilbert, known, &found);
    pieces::save(&run.path(), &found).and(searched)
}

/// The theorem or the class of a run. There is none if its one class stays open, or is only begun.
///
/// A theorem is saved unless its file holds one that decides a class which this one leaves open. The flag tells.
pub(crate) fn classification(
    prover: &Prover,
    run: &Run,
    tell: impl Fn(&[usize], Event) + Sync,
) -> Result<Option<(Verified, bool)>, Error> {
    let parts = decide(prover, run, tell)?;
    if let Extent::Staircases(hilbert, shard) = &run.extent {
        return search_shard(prover, run, hilbert, *shard, &parts).map(|()| None);
    }
    let Some(whole) = prover.conclude(&run.extent, parts)? else { return Ok(None) };
    if let Extent::Class(_) = run.extent {
        return Ok(Some((whole, true)));
    }
    let saves = !store::open(&run.path(), &prover.limits)
        .is_ok_and(|earlier| decides_more(&earlier.certificate().claim, whole.claim()));
    if saves {
        store::save(&run.path(), &whole)?;
    }
    Ok(Some((whole, saves)))
}

/// The earlier theorem decides a class that the later one leaves open.
fn decides_more(earlier: &Claim, later: &Claim) -> bool {
    let (Claim::Classification(earlier), Claim::Classification(later)) = (earlier, later) else { return false };
    let is_open = |class: &&Class| class.winner == ClassWinner::Undecided;
    let open: HashSet<_> = later.classes.iter().filter(is_open).map(|class| &class.hilbert).collect();
    earlier.classes.iter().any(|class| !is_open(&class) && open.contains(&class.hilbert))
}

/// A file from an earlier run counts only if the checker accepts it now, and it is about this class.
fn saved_class(prover: &Prover, path: &Path, hilbert: &[usize], known: &[Verified]) -> Option<Verified> {
    let part = store::open(path, &prover.limits).ok()?.verify(&prover.limits, known).ok()?;
    class_of(&part).is_some_and(|class| class.hilbert == hilbert).then_some(part)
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
    let whole = prover.assemble(Claim::Paper(PaperClaim { rows }), &parts)?;
    store::save(&path, &whole)?;
    Ok(whole)
}
