//! Algebras over one finite field, where the moves can be listed.
//!
//! The Grundy value of a ring other than 0 is the least number that is the value of no quotient by one element,
//! leaving out the ring itself and the zero ring. So it is below the rank.

use super::{moves::MoveList, start::Start};
use crate::{finite::field::*, finite::table::*, prelude::*};

/// The non-zero coordinates of an element, by rising index of the basis element. A coordinate is a number below
/// the field's order, whose digits in base p are its coefficients as a polynomial in the generator.
pub type Element = Vec<(usize, u32)>;

/// Dividing by the element leaves the table of the position with this index.
pub type Link = (Element, usize);

file_types! {
    /// Quotients of the ring with their Grundy values, as far as the claim needs them.
    pub struct FiniteFieldProof {
        /// Of the ring over the prime field. A generator in the relations is one more variable, the last.
        pub binding: Binding,
        /// The basis in which the game is played, and the inverse of that matrix.
        pub basis: Vec<Element>,
        pub inverse: Vec<Element>,
        /// The position that the claim's move leaves.
        pub after_move: Option<usize>,
        /// The first is the ring itself, if the claim gives its Grundy value or says that B wins.
        pub positions: Vec<ValuedPosition>,
        /// Given exactly if the claim lists the winning moves.
        pub opening: Option<Opening>,
    }

    /// Shows that the claim lists every winning first move.
    pub struct Opening {
        /// The position that each of them leaves.
        pub after: Vec<usize>,
        /// As for a position of value 0, but a move with the ideal of a listed one needs no answer.
        pub answers: Vec<Option<Link>>,
    }

    /// Shows the Grundy value of a table. Its links lead to later positions.
    pub struct ValuedPosition {
        pub value: usize,
        /// A move to each lower value.
        pub lower: Vec<Link>,
        /// Why each move, in the checker's order, leaves another value: nothing if the rank left is at most `value`;
        /// a link by 0, to another value; or a link by a reply, to this value.
        pub answers: Vec<Option<Link>>,
    }
}

/// The winner and the move are those of the ring beside a `heap`, which is 0 but for a move in a sum.
pub(crate) fn verify(claim: &RingClaim, heap: usize, proof: &FiniteFieldProof, meter: &Meter) -> Checked<Findings> {
    within(proof.positions.len(), meter.limits.nodes, "nodes")?;
    let Base::Finite(named) = &claim.over else { reject!("moves can be listed over a finite field only") };
    let (field, (case, winning)) = (&Field::new(&Galois::read(named, meter)?, meter)?, only_case(claim)?);
    let start = Start::new(field, named, &claim.ring, proof)?;
    let rank = case.rank.unwrap_or(0);
    require!(start.table.rank == rank, "the ring has rank {}, not {rank}", start.table.rank);
    let mut walk = Walk { field, positions: &proof.positions, tables: BTreeMap::new(), next: 0 };
    let value = match (case.winner, case.grundy, winning, proof.after_move) {
        (Winner::ZeroRing, None, None, None) if case.rank.is_none() => None,
        (Winner::B, None | Some(0), None, None) => Some(heap),
        (Winner::A, None | Some(1..), Some(text), Some(after)) => {
            let left = walk.play(&start.table, &start.element(field, text)?, after)?;
            require!(left == heap, "the move leaves the value {left}, so it does not win");
            case.grundy
        }
        _ => reject!("the winner does not fit the rank, the Grundy value or the move"),
    };
    match (&case.moves, &proof.opening) {
        (None, None) => {}
        (Some(Moves::Listed(claimed)), Some(opening)) => walk.opening(&start, claimed, opening)?,
        _ => reject!("a list of moves and its evidence come together"),
    }
    if let Some(value) = value {
        let found = walk.reach(start.table, 0)?;
        require!(found == value, "the ring has the value {found}, not {value}");
    }
    for (index, position) in proof.positions.iter().enumerate() {
        walk.visit(position).at(format_args!("position {index}"))?;
    }
    Ok(Findings::default())
}

/// Checks the positions in order. Each has its table from the links that lead to it.
struct Walk<'a> {
    field: &'a Field<'a>,
    positions: &'a [ValuedPosition],
    /// Of the positions that were reached and are still to be checked.
    tables: BTreeMap<usize, (Footprint, Table)>,
    next: usize,
}

impl Walk<'_> {
    /// A table has the value of a later position, which is then checked on that table.
    fn reach(&mut self, table: Table, index: usize) -> Checked<usize> {
        require!(index >= self.next, "position {index} is not a later one");
        let value = item(self.positions, index, "position")?.value;
        require!(value < table.rank, "position {index} has rank {}, which allows no value of {value}", table.rank);
        match self.tables.get(&index) {
            Some((_, known)) => require!(*known == table, "position {index} has another table"),
            None => drop(self.tables.insert(index, (Footprint::of::<Constant>(table.constants.capacity()), table))),
        }
        Ok(value)
    }

    /// The value that a legal move leaves.
    fn play(&mut self, table: &Table, f: &[u64], index: usize) -> Checked<usize> {
        require!(f.iter().any(|&c| c != 0), "0 is no move");
        self.reach(table.quotient(self.field, &table.ideal(self.field, f)?)?, index)
    }

    fn follow(&mut self, table: &Table, (element, index): &Link) -> Checked<usize> {
        self.play(table, &self.field.read_row(element, table.rank)?, *index)
    }

    /// The value is v if some move leaves each lower value, and no move leaves v.
    fn visit(&mut self, position: &ValuedPosition) -> Checked {
        let Some((_, table)) = self.tables.remove(&self.next) else { reject!("no link leads to it") };
        self.next += 1;
        let &ValuedPosition { value, ref lower, ref answers } = position;
        require!(lower.len() == value, "{value} moves to lower values needed, {} given", lower.len());
        for (wanted, link) in lower.iter().enumerate() {
            let left = self.follow(&table, link)?;
            require!(left == wanted, "the move to the value {wanted} leaves {left}");
        }
        MoveList::new(self.field, &table)?.for_each(answers, |f, answer| self.answer(&table, f, value, answer))
    }

    /// R/(f) has not the value v if its rank is at most v, if it has another value, or if a reply leaves v.
    fn answer(&mut self, table: &Table, f: &[u64], v: usize, answer: Option<&Link>) -> Checked {
        let ideal = table.ideal(self.field, f)?;
        match answer {
            None => require!(ideal.codimension() <= v, "it leaves rank {}, which allows {v}", ideal.codimension()),
            Some((reply, index)) if reply.is_empty() => {
                let left = self.reach(table.quotient(self.field, &ideal)?, *index)?;
                require!(left != v, "it leaves the value {v} again");
            }
            Some(reply) => {
                let left = self.follow(&table.quotient(self.field, &ideal)?, reply)?;
                require!(left == v, "the reply leaves the value {left}, not {v}");
            }
        }
        Ok(())
    }

    /// Each claimed move leaves the value 0, and no two have one ideal. Every move has one of their ideals, or an
    /// answer that shows it to leave another value.
    fn opening(&mut self, start: &Start, claimed: &[String], opening: &Opening) -> Checked {
        let (field, table, mut ideals) = (self.field, &start.table, BTreeSet::new());
        for (text, &after) in paired(claimed, &opening.after, "positions after the moves")? {
            let f = start.element(field, text)?;
            let left = self.play(table, &f, after)?;
            require!(left == 0, "a listed move leaves the value {left}, so it does not win");
            require!(ideals.insert(table.ideal(field, &f)?.reduced(field)?), "two listed moves have one ideal");
        }
        MoveList::new(field, table)?.for_each(&opening.answers, |f, answer| {
            if answer.is_none() && ideals.contains(&table.ideal(field, f)?.reduced(field)?) {
                return Ok(());
            }
            self.answer(table, f, 0, answer)
        })
    }
}
