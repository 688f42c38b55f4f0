//! Theorems, as a folder with a certificate for each part and one that names the parts by hash.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ideal_chomp_core::api::format::{Claim, Class, ClassWinner, Shard};
use ideal_chomp_core::api::{Certificate, Engine, Entry, Extent, Limits, Pieces, Verified, entries};

use crate::native::Native;
use crate::store::shelf::Shelf;
use crate::store::{occupant, pieces};
use crate::{Error, ErrorKind, store};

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
        let classes = self.extent.classes()?;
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

    /// The theorem or the class. There is none if its one class stays open, or is only begun. `tell` hears of each
    /// class as it ends.
    ///
    /// A theorem is saved unless its file holds one that decides a class which this one leaves open. The flag tells.
    pub fn classify(
        &self,
        engine: &Engine,
        tell: impl Fn(&[usize], Event) + Sync,
    ) -> Result<Option<(Certificate, bool)>, Error> {
        let timed = || engine.on(Native::new(self.timeout).shared());
        let decide =
            |hilbert: &[usize], known: &[Verified]| self.decide(&timed(), hilbert, known, |event| tell(hilbert, event));
        let parts = engine.each_class(&self.extent, decide)?;
        if let Extent::Staircases(hilbert, shard) = &self.extent {
            return self.search_shard(&timed(), hilbert, *shard, &parts).map(|()| None);
        }
        let Some(whole) = engine.conclude(&self.extent, parts)? else { return Ok(None) };
        if let Extent::Class(_) = self.extent {
            return Ok(Some((whole, true)));
        }
        let saves = !store::open(&self.path(), self.shelf.limits)
            .is_ok_and(|earlier| decides_more(&earlier.certificate().claim, whole.verified().claim()));
        if saves {
            self.shelf.save(&self.path(), whole.verified())?;
        }
        Ok(Some((whole, saves)))
    }

    /// Takes a class from its file, or proves it and saves it at once.
    fn decide(
        &self,
        engine: &Engine,
        hilbert: &[usize],
        known: &[Verified],
        tell: impl Fn(Event),
    ) -> Result<Option<Verified>, Error> {
        let (path, limits) = (self.class_path(hilbert), self.shelf.limits);
        let resume = || saved_class(&path, limits, hilbert, known).inspect(|_| tell(Event::Resumed));
        if !self.fresh
            && let Some(part) = resume()
        {
            return Ok(Some(part));
        }
        let saved = if self.fresh { vec![] } else { pieces::files(&path) };
        let part = match engine.class_from(hilbert, known, &Pieces::new(None, pieces::read(&saved, limits))) {
            Err(error) if !saved.is_empty() && error.kind() != ErrorKind::Undecided => {
                engine.class_from(hilbert, known, &Pieces::default())
            }
            part => part,
        };
        if let Ok(part) = &part {
            self.shelf.save(&path, part)?;
        } else if self.fresh
            && part.as_ref().is_err_and(|error| error.kind() == ErrorKind::Undecided)
            && let Some(part) = resume()
        {
            return Ok(Some(part));
        }
        tell(part.as_ref().map_or_else(Event::Open, |_| Event::Proved));
        Ok(part.ok())
    }

    /// Searches the staircases of one shard of a class, except those that its file has, and saves what it finds.
    fn search_shard(&self, engine: &Engine, hilbert: &[usize], shard: Shard, known: &[Verified]) -> Result<(), Error> {
        let earlier = if self.fresh { vec![] } else { vec![self.path()] };
        let found = Pieces::new(Some(shard), pieces::read(&earlier, self.shelf.limits));
        let searched = engine.search_pieces(hilbert, known, &found);
        pieces::save(&self.path(), &found, &self.shelf.earlier, self.shelf.limits).and(searched)
    }
}

/// The earlier theorem decides a class that the later one leaves open.
fn decides_more(earlier: &Claim, later: &Claim) -> bool {
    let (Claim::Classification(earlier), Claim::Classification(later)) = (earlier, later) else { return false };
    let is_open = |class: &&Class| class.winner == ClassWinner::Undecided;
    let open: HashSet<_> = later.classes.iter().filter(is_open).map(|class| &class.hilbert).collect();
    earlier.classes.iter().any(|class| !is_open(&class) && open.contains(&class.hilbert))
}

/// A file from an earlier run counts only if the checker accepts it now, and it is about this class.
fn saved_class(path: &Path, limits: &Limits, hilbert: &[usize], known: &[Verified]) -> Option<Verified> {
    let part = store::open(path, limits).ok()?.verify(limits, known).ok()?;
    matches!(part.claim(), Claim::Class(claim) if claim.class.hilbert == hilbert).then_some(part)
}

/// The paper's Tables 1 and 2, with a file for each row.
pub(crate) fn tables(engine: &Engine, shelf: &Shelf) -> Result<Certificate, Error> {
    let file = |it: &Entry| shelf.folder.join(format!("table-{}/{}.json", it.table, it.row.name.replace('*', "-star")));
    let path = shelf.folder.join("tables.json");
    shelf.require_room(&path)?;
    entries().iter().try_for_each(|entry| shelf.require_room(&file(entry)))?;
    let whole = engine.tables(|entry, part| shelf.save(&file(entry), part))?;
    shelf.save(&path, whole.verified())?;
    Ok(whole)
}
