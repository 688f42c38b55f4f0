//! Rings over one finite field, by going through their ideals. `docs/search.md` describes the method.

mod basis;
mod proof;
mod values;

use ideal_chomp_checker::format::{
    self, Base, Case, Claim, Element, FiniteField, FiniteFieldProof, Generator, Move, Opening, Presentation, Proof,
    RingClaim, ValuedPosition, Winner,
};

use crate::algebra::Field;
use crate::game::finite::{CONWAY_ORDER, galois, moves, packing, standard_field, start, table};
use crate::game::quotient::unused_name;
use crate::search::{Found, Undecided, bind};
use galois::{Galois, TABULATED};
use packing::{Bits, Lanes, Packing, Wide, Words};
use proof::Writer;
use start::Start;
use table::Table;
use values::Search;

/// The rank of a ring. It is counted over the prime field if the relations use the generator.
const RANK: usize = 128;
/// Moves that a certificate answers, and so also moves of one position.
const ANSWERS: usize = 500_000;
/// Moves that a search looks at.
const MOVES: usize = 100_000_000;
/// Bytes in the tables that a search keeps.
const MEMORY: usize = 512 << 20;

/// The name of the generator of GF(p^degree): the ring's parameter if it has one, or else the first free letter.
pub fn generator_name(ring: &Presentation) -> String {
    ring.parameters.first().cloned().unwrap_or_else(|| unused_name(&ring.variables))
}

/// GF(p^degree), as a claim names it.
pub fn field(p: u64, degree: u32, ring: &Presentation) -> Result<FiniteField, Undecided> {
    let limit = |text: String| Err(Undecided::Limit(text));
    let Some(order) = p.checked_pow(degree).and_then(|order| u32::try_from(order).ok()) else {
        return limit("the theorems on one finite field are applied below the order 2^32".into());
    };
    let (characteristic, name) = (p as u32, generator_name(ring));
    let field = match standard_field(characteristic, degree, &name) {
        Some(field) => field,
        None if ring.parameters.is_empty() => Field::some_finite(characteristic, degree as usize, &name),
        None => return limit(format!("relations may use the generator of a field of order up to {CONWAY_ORDER}")),
    };
    let generator = (degree > 1).then(|| Generator { polynomial: field.equation_text(0).replace(' ', ""), name });
    Ok(FiniteField { order, characteristic, generator })
}

/// What is to be certified beside the winner.
#[derive(Clone, Copy, Default)]
pub struct Asked {
    pub grundy: bool,
    /// Every winning first move.
    pub moves: bool,
    /// Give up if the moves, times the square of the rank, are more.
    pub work: Option<usize>,
    /// The Nim heap beside which the move is to win. With one, nothing else is asked.
    pub heap: usize,
}

/// Decides a ring over GF(p^degree), for a prime p. Its only parameter, if it has one, is the field's generator.
pub fn solve(p: u64, degree: u32, ring: &Presentation, asked: Asked) -> Found {
    let most = if degree == 1 { (1 << 31) - 1 } else { TABULATED.into() };
    if p.checked_pow(degree).is_none_or(|order| order > most) {
        let limit = format!("finite fields are searched up to order {TABULATED}, and prime fields below 2^31");
        return Err(Undecided::Limit(limit));
    }
    if ring.parameters.len() > usize::from(degree > 1 && !ring.power_series) {
        return Err(Undecided::Limit("parameters need an algebraically closed field: write K".into()));
    }
    let galois = &Galois::new(p as u32, degree);
    let name = generator_name(ring);
    let field = field(p, degree, ring)?;
    let mut over_prime_field = ring.clone();
    if let Some((generator, parameter)) = field.generator.as_ref().zip(over_prime_field.parameters.pop()) {
        over_prime_field.variables.push(parameter);
        over_prime_field.relations.push(generator.polynomial.clone());
    }
    let binding = bind(&over_prime_field, p)?;
    if binding.basis.len() > RANK {
        let rank = binding.basis.len();
        return Err(Undecided::Limit(format!("the rank, {rank}, passes the limit of {RANK} for finite fields")));
    }

    let words = &Words(galois);
    let unreadable = || Undecided::Stuck("the ring's table has entries outside the prime field".into());
    let (bound, one) = Start::bound(words, ring, &binding).ok_or_else(unreadable)?;
    let basis = basis::adapted(words, &bound.table, &one)?;
    let inverse = basis::eliminate(words, &basis).1;
    let start = bound.rebased(words, &basis, &inverse);
    let rank = start.table.rank;
    let Solution { value, opening, positions, all } = match Lanes::new(galois, rank) {
        _ if rank == 0 => Solution { value: None, opening: None, positions: vec![], all: None },
        _ if galois.order == 2 => search(&Bits(galois), &start.table, asked)?,
        Some(lanes) => search(&lanes, &start.table, asked)?,
        None => search(words, &start.table, asked)?,
    };

    let text = |f: &Element| {
        let f = start.polynomial(words, &start.monic(words, &words.row(rank, f.clone())));
        f.text(|v| ring.variables.get(usize::from(v)).unwrap_or(&name).clone())
    };
    let winner = match opening {
        Some(_) => Winner::A,
        None if rank > 0 => Winner::B,
        None => Winner::ZeroRing,
    };
    let r#move = opening.as_ref().map(|(f, _)| Move::winning(text(f)));
    let moves = all.as_ref().map(|(moves, _)| format::Moves::Listed(moves.iter().map(text).collect()));
    let case = Case { moves, grundy: value, rank: Some(rank).filter(|&rank| rank > 0), r#move, ..Case::bare(winner) };
    let over = Base::Finite(field);
    let claim = RingClaim { ring: ring.clone(), over, cases: vec![case] };
    let [basis, inverse] = [basis, inverse].map(|rows| rows.iter().map(|row| words.entries(row).collect()).collect());
    let proof = FiniteFieldProof {
        binding,
        basis,
        inverse,
        after_move: opening.map(|link| link.1),
        positions,
        opening: all.map(|all| all.1),
    };
    Ok((Claim::Ring(claim), Proof::FiniteField(Box::new(proof))))
}

struct Solution {
    value: Option<usize>,
    /// A's winning move, and the position that it leaves.
    opening: Option<(Element, usize)>,
    positions: Vec<ValuedPosition>,
    /// A generator of each winning ideal, and the evidence that there are no others.
    all: Option<(Vec<Element>, Opening)>,
}

fn search<P: Packing>(
    packing: &P,
    wide: &Table<Wide>,
    Asked { grundy, moves, work, heap }: Asked,
) -> Result<Solution, Undecided> {
    let table = Table::new(wide.rank, |i, j| packing.row(wide.rank, wide.product(i, j).iter().copied().enumerate()));
    let search = Search::new(packing, work.map(|work| work / wide.rank.pow(2).max(64)));
    let winning = search.move_to(&table, heap)?;
    let value = match winning {
        Some(_) => grundy.then(|| search.value(&table)).transpose()?,
        None => Some(0),
    };
    let mut writer = Writer::new(&search);
    if let Some(value) = value {
        writer.number(table.clone(), value);
    }
    let opening = winning.map(|f| writer.link(&table, &f, heap));
    let mut all = moves.then(|| writer.opening(&table)).transpose()?;
    let (positions, indices) = writer.finish()?;
    if let Some((_, Opening { after, answers })) = &mut all {
        let numbers = after.iter_mut().chain(answers.iter_mut().flatten().map(|link| &mut link.1));
        numbers.for_each(|number| *number = indices[*number]);
    }
    let opening = opening.map(|(f, number)| (f, indices[number]));
    Ok(Solution { value: value.filter(|_| grundy), opening, positions, all })
}

#[cfg(test)]
mod tests;
