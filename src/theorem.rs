//! Theorems, as a folder with a certificate for each part and one that names the parts by hash.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ideal_chomp_checker::format::{Claim, Class, ClassWinner, PaperClaim, PaperRow, Shard};
use ideal_chomp_checker::{Verified, paper};
use rayon::prelude::*;

use crate::native::Native;
use crate::store::shelf::Shelf;
use crate::store::{occupant, pieces};
use crate::{Error, store};
use ideal_chomp_core::prove::Prover;
pub(crate) use ideal_chomp_core::prove::theorem::{Extent, share};
use ideal_chomp_core::prove::theorem::{class_of, rank};
use ideal_chomp_core::search::algebra::{Pieces, Request};

/// Classes to prove, and where to keep them.
pub(crate) struct Run<'a> {
    pub extent: Extent,
    pub shelf: &'a Shelf<'a>,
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
                self.shelf.folder.join(format!("rank-{rank}.shard-{index}-of-{count}.json"))
            }
            Extent::Rank(rank, None) => self.shelf.folder.join(format!("rank-{rank}.json")),
            Extent::Staircases(hilbert, shard) => pieces::path(&self.class_path(hilbert), *shard),
            Extent::Class(hilbert) => self.class_path(hilbert),
        }
    }

    /// Fails if one of its results could not be saved. To be asked before any search.
    pub fn require_room(&self) -> Result<(), Error> {
        let classes = self.classes()?;
        match self.extent {
            Extent::Rank(..) => self.shelf.require_room(&self.path())?,
            Extent::Staircases(..) => pieces::require_room(&self.path(), self.shelf.limits)?,
            Extent::Class(_) => {}
        }
        let paths = classes.iter().map(|hilbert| self.class_path(hilbert));
        // A class that is resumed is not written again, so its file may be read-only.
        let may_resume = |path: &Path| !self.fresh && occupant::is_certificate(path, self.shelf.limits);
        paths.filter(|path| !may_resume(path)).try_for_each(|path| self.shelf.require_room(&path))
    }

    fn class_path(&self, hilbert: &[usize]) -> PathBuf {
        let name = hilbert.iter().map(usize::to_string).collect::<Vec<_>>().join("-");
        self.shelf.folder.join("classes").join(name + ".json")
    }
}

/// Proves the classes of each rank in parallel, and saves each at once. `tell` hears of each as it ends.
fn decide(prover: &Prover, run: &Run, tell: impl Fn(&[usize], Event) + Sync) -> Result<Vec<Verified>, Error> {
    let hilberts = run.classes()?;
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
            run.shelf.save(&path, part)?;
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
    pieces::save(&run.path(), &found, &run.shelf.earlier, &prover.limits).and(searched)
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
        run.shelf.save(&run.path(), &whole)?;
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

/// A row in one of the paper's tables.
struct Entry<'a> {
    row: &'a PaperRow,
    /// In Table 2, the move and the row that it leaves.
    reduction: Option<(&'a str, &'a PaperRow)>,
}

impl Entry<'_> {
    fn table(&self) -> &'static str {
        if self.reduction.is_some() { "table-2" } else { "table-1" }
    }

    fn path(&self, folder: &Path) -> PathBuf {
        folder.join(self.table()).join(self.row.name.replace('*', "-star") + ".json")
    }
}

/// The paper's Tables 1 and 2. The search for a winner is told only the ring.
pub(crate) fn tables(prover: &Prover, shelf: &Shelf) -> Result<Verified, Error> {
    let (rows, path) = (paper::rows(), shelf.folder.join("tables.json"));
    let winners = rows.iter().map(|row| Entry { row, reduction: None });
    let reductions = rows.iter().filter_map(|row| {
        let result = rows.iter().find(|other| Some(&other.name) == row.result.as_ref());
        Some(Entry { row, reduction: Some(row.r#move.as_deref().zip(result)?) })
    });
    let entries: Vec<_> = winners.chain(reductions).collect();
    shelf.require_room(&path)?;
    entries.iter().try_for_each(|entry| shelf.require_room(&entry.path(shelf.folder)))?;
    let prove = |entry: &Entry| {
        let Entry { row, reduction } = *entry;
        let found = prover.run(|| match reduction {
            None => Ok(prover.searcher.ring(&Request::new(row.ring.clone()))?),
            Some((played, result)) => Ok(prover.searcher.reduction(&row.ring, played, &result.ring)?),
        });
        let part = found.and_then(|found| prover.certify(found, &[]));
        let part = part.map_err(|error| error.at(format_args!("{} in {}", row.name, entry.table())))?;
        shelf.save(&entry.path(shelf.folder), &part)?;
        Ok(part)
    };
    let parts: Vec<Verified> = entries.par_iter().map(prove).collect::<Result<_, Error>>()?;
    let whole = prover.assemble(Claim::Paper(PaperClaim { rows }), &parts)?;
    shelf.save(&path, &whole)?;
    Ok(whole)
}
