//! Finite rings over Z. `schema/integers.md` proves the rule.

mod lattice;
mod ring;

use std::collections::BTreeSet;

use num_bigint::BigInt;

use self::lattice::{Lattice, Residues, Row};
use self::ring::Finite;
use crate::Assumption;
use crate::algebra::binding::{Torsion, bind_with};
use crate::algebra::context::{Context, Ground};
use crate::algebra::notation;
use crate::algebra::polynomial::Poly;
use crate::algebra::presented::{Ideal, Ring};
use crate::algebra::vector::Vector;
use crate::failure::{Checked, reject, require};
use crate::format::{self, FiniteArgument, FiniteRing, Outcome};
use crate::limits::within_fixed;
use crate::theorems::{Conclusion, thin};

/// N has at most this many bits, and the ring this many generators as a group.
const BITS: usize = 62;
const GENERATORS: usize = 128;

/// The most vectors in a list. They are kept with all their coordinates. A ring has fewer maximal ideals.
const VECTORS: usize = 2048;

/// What the rule shows.
pub enum Shown {
    ZeroRing,
    /// The element is not zero.
    Nonzero,
    Game(Conclusion),
}

/// `element` is the one that the goal asks about, if any.
pub fn conclude(
    context: &Context,
    ring: &Ring,
    rule: &FiniteRing,
    element: Option<&Poly>,
    heap: usize,
) -> Checked<Shown> {
    require!(context.ground == Ground::Integers, "this rule is for rings over Z");
    let (meter, n) = (context.arithmetic.meter, rule.binding.basis.len());
    let modulus = notation::number(&rule.modulus, meter.limits)?;
    within_fixed(
        usize::try_from(modulus.bits()).unwrap_or(usize::MAX),
        BITS,
        "the bits of the characteristic of a finite ring",
    )?;
    within_fixed(n, GENERATORS, "the generators of a finite ring as a group")?;
    Ideal::new(context, ring, &[])?.require_member(&context.read(&rule.modulus)?, &rule.sum)?;

    let (residues, k) =
        (context.residues(&rule.modulus)?, Residues { meter, modulus: i128::try_from(modulus).unwrap_or(1) });
    let read = |vectors: &[format::Vector]| {
        within_fixed(vectors.len(), VECTORS, "the vectors of a list in a finite ring")?;
        residues.read_vectors(vectors, vectors.len(), n)
    };
    let rows = |vectors: &[Vector]| vectors.iter().map(|vector| dense(vector, n)).collect::<Checked<Vec<_>>>();
    let relations = read(&rule.torsion)?;
    let zero = Lattice::zero(k, n)?.with(k, rows(&relations)?)?;
    let vanishes = |vector: &Vector| Ok(zero.remainder(k, dense(vector, n)?)?.iter().all(|&c| c == 0));
    let torsion = Torsion { relations: &relations, vanishes: &vanishes };
    let (position, value) = bind_with(&residues, ring, &rule.binding, Some(&torsion), element)?;
    meter.charge(n.pow(3) / 8)?;
    let products = |i| (0..n).map(|j| dense(position.product(i, j)?, n)).collect::<Checked<Vec<_>>>();
    let is_zero_ring = zero.index() == BigInt::from(1);
    let finite = || {
        require!(!is_zero_ring, "this is the zero ring");
        Ok(Finite { k, table: (0..n).map(products).collect::<Checked<_>>()?, zero: zero.clone() })
    };
    let by_value = |value| {
        let outcome = if heap == value { Outcome::Loss } else { Outcome::Win };
        Conclusion { heap, ..Conclusion::plain(Assumption::FiniteRings, outcome) }
    };
    Ok(Shown::Game(match &rule.argument {
        FiniteArgument::Zero => {
            require!(is_zero_ring, "the ring is not zero");
            return Ok(Shown::ZeroRing);
        }
        FiniteArgument::Legal => {
            require!(!vanishes(&value)?, "the element is zero");
            return Ok(Shown::Nonzero);
        }
        FiniteArgument::Enumeration => by_value(finite()?.grundy_value()?),
        FiniteArgument::Principal(primes) => by_value(length(&finite()?, &rows(&read(primes)?)?)? - 1),
        FiniteArgument::Product(m) => {
            require!(hilbert_function(&finite()?, &rows(&read(m)?)?)?.is_none(), "the ring is local");
            Conclusion::plain(Assumption::ProperProduct, Outcome::Win)
        }
        FiniteArgument::Thin(m) => {
            let Some(hilbert) = hilbert_function(&finite()?, &rows(&read(m)?)?)? else {
                reject!("the ring is not local")
            };
            Conclusion::plain(Assumption::ThinRings, thin::outcome(&hilbert)?)
        }
        FiniteArgument::Gorenstein(m) => {
            let (finite, m) = (finite()?, rows(&read(m)?)?);
            require!(
                hilbert_function(&finite, &m)?.is_some_and(|h| h.len() > 1),
                "the ring is not local, or is a field"
            );
            require!(finite.annihilator(&m)? == finite.ideal(&zero, &m)?.index(), "the socle has a length above 1");
            Conclusion::plain(Assumption::Stealing, Outcome::Win)
        }
    }))
}

fn dense(vector: &Vector, n: usize) -> Checked<Row> {
    let coordinate = |index| match vector.get(&index) {
        None => Ok(0),
        Some(p) => match p.as_constant().map(i128::try_from) {
            Some(Ok(c)) => Ok(c),
            _ => reject!("{p} is no integer"),
        },
    };
    (0..n).map(coordinate).collect()
}

/// The dimensions of mᵈ/mᵈ⁺¹ over the field R/m, unless the powers of m never reach zero.
fn hilbert_function(ring: &Finite, generators: &[Row]) -> Checked<Option<Vec<usize>>> {
    let powers = ring.powers(generators)?;
    let (mut hilbert, mut size, mut order) = (Vec::new(), BigInt::from(1), None);
    for power in &powers {
        if order.is_none() {
            ring.require_maximal(power)?;
        }
        let (order, mut count) = (&*order.get_or_insert(power.index()), 0);
        while size < power.index() {
            (size, count) = (size * order, count + 1);
        }
        hilbert.push(count);
    }
    Ok((powers.last() == Some(&ring.zero)).then_some(hilbert))
}

/// R maps onto the product of the R/(πᵉ), for distinct maximal ideals (π). If that is as large as R, every ideal of R
/// is principal, and its length is the sum of the e.
fn length(ring: &Finite, primes: &[Row]) -> Checked<usize> {
    let (mut length, mut size, mut maximal) = (0, BigInt::from(1), BTreeSet::new());
    for prime in primes {
        let powers = ring.powers(std::slice::from_ref(prime))?;
        for m in powers.iter().take(1) {
            ring.require_maximal(m)?;
            require!(maximal.insert(m.clone()), "two of the elements generate one ideal");
        }
        (length, size) = (length + powers.len(), size * powers.last().map(Lattice::index).unwrap_or_default());
    }
    require!(size == ring.zero.index(), "the ring has another maximal ideal");
    Ok(length)
}
