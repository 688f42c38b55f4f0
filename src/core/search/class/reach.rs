//! Arguments from the Hilbert function alone: which losses a move can leave, and stealing a reply.

use super::*;

/// Of a class that cites others.
const HIGHEST_RANK: usize = 20;

/// A `reach` lemma, with the covers that it rests on.
pub struct Reach {
    pub lemma: ReachLemma,
    covers: Vec<Arc<Cover>>,
    fields: Fields,
}

impl Reach {
    pub fn write(&self, writer: &mut Writer) -> Searched<()> {
        self.covers.iter().try_for_each(|cover| writer.cover(cover))?;
        writer.state(Lemma::Reach(self.lemma.clone()), self.fields);
        Ok(())
    }
}

/// The orders d at which some s has s·m = mᵈ⁺¹, as the next count is at most 2.
fn full_orders(hilbert: &[usize]) -> impl Iterator<Item = usize> {
    (1..hilbert.len()).filter(|&d| hilbert.get(d + 1).is_none_or(|&next| next <= 2))
}

/// The classes that the certificate of this one may cite, by rank: those that a move can leave, and so on. The thin
/// rule spares citing a class. One that has an odd count, or a move that leaves a thin loss, cites no others.
pub fn cited_classes(hilbert: &[usize]) -> Result<Vec<Vec<usize>>, Undecided> {
    let cites = |h: &Vec<usize>| {
        thin_outcome(h).is_none()
            && !is_odd_class(h)
            && full_orders(h).all(|d| thin_outcome(&lowered(h, d)) != Some(Outcome::Loss))
    };
    let (mut found, mut open) = (BTreeSet::new(), vec![hilbert.to_vec()]);
    while let Some(h) = open.pop() {
        if !cites(&h) {
            continue;
        } else if h.iter().sum::<usize>() > HIGHEST_RANK {
            return Err(Undecided::Limit(format!(
                "the limit on the rank of a class that needs a search is {HIGHEST_RANK}"
            )));
        }
        let left = (1..h.len()).flat_map(|d| after_a_move(&h, d)).filter(|left| thin_outcome(left).is_none());
        open.extend(left.filter(|left| found.insert((left.iter().sum::<usize>(), left.clone()))));
    }
    Ok(found.into_iter().map(|(_, below)| below).collect())
}

impl Search<'_> {
    /// The shortest list that the known classes allow.
    pub(super) fn reach(&self, hilbert: &[usize]) -> Reach {
        let (mut moves, mut covers, mut fields) = (Vec::new(), Vec::new(), Fields::Every);
        let rank_3 = self.known_cover(&lowered(hilbert, 1));
        let rank_3 =
            rank_3.filter(|cover| cover.outcome == Outcome::Loss && matches!(hilbert, [_, n, 3, ..] if *n >= 3));
        for (d, left) in (1..hilbert.len()).flat_map(|d| after_a_move(hilbert, d).into_iter().map(move |k| (d, k))) {
            match (self.known_cover(&left), &rank_3) {
                (Some(cover), _) if cover.outcome == Outcome::Win => covers.push(cover),
                (_, Some(cover)) if d == 1 && left.get(2) == Some(&2) => {
                    covers.push(cover.clone());
                    fields = Fields::Infinite;
                }
                _ => moves.push(left),
            }
        }
        moves.sort_by_key(|left| (left.iter().sum::<usize>(), left.clone()));
        Reach { lemma: ReachLemma { hilbert: hilbert.to_vec(), moves }, covers, fields }
    }

    /// Writes a `steal` lemma for the class if there is one, and tells whether there is.
    pub(super) fn write_steal(&self, hilbert: &[usize], writer: &mut Writer) -> Searched<bool> {
        let loss = |d| Some((d, self.known_cover(&lowered(hilbert, d)).filter(|it| it.outcome == Outcome::Loss)?));
        let short = |&(d, ref reach): &(usize, Reach)| reach.lemma.moves.iter().all(|left| left.len() < d);
        let degree = if let Some((degree, cover)) = full_orders(hilbert).find_map(loss) {
            writer.cover(&cover)?;
            degree
        } else if let Some((degree, reach)) =
            full_orders(hilbert).map(|d| (d, self.reach(&lowered(hilbert, d)))).find(short)
        {
            reach.write(writer)?;
            degree
        } else {
            return Ok(false);
        };
        writer.state(Lemma::Steal(StealLemma { hilbert: hilbert.to_vec(), degree }), Fields::Every);
        Ok(true)
    }
}
