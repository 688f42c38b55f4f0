//! From a claim's presentation to the table on which the game starts.

use crate::{finite::field::*, finite::table::*, prelude::*};

/// The greatest rank of a bound table. Tables are dense here, so this is below the limit for other claims.
const RANK: usize = 128;

/// The claim's ring in the proof's basis, and the way there from the binding's monomials.
pub struct Start {
    pub table: Table,
    /// The claim's variables, with the generator as the only parameter.
    names: Presentation,
    monomials: Vec<Poly>,
    /// The ideal that makes the generator, if it was bound as a variable, an element of the field.
    kernel: Subspace,
    inverse: Vec<Row>,
}

impl Start {
    /// A basis over the prime field stays one over GF(q). If the relations use the generator α, then
    /// `GF(q)[x]/I(α) = GF(q)[x, a]/(I(a), the polynomial of α) / (a − α)`.
    pub fn new(field: &Field, named: &FiniteField, claimed: &Presentation, proof: &FiniteFieldProof) -> Checked<Self> {
        let names = Presentation { parameters: named.parameters(claimed)?, ..claimed.clone() };
        Names::of(&names)?;
        let (mut ring, uses_generator) = (claimed.clone(), !claimed.parameters.is_empty());
        if uses_generator {
            require!(!ring.power_series, "only a polynomial ring has a parameter: the generator");
            ring.variables.append(&mut ring.parameters);
            ring.relations.extend(named.generator.iter().map(|generator| generator.polynomial.clone()));
        }
        let context = residues(&named.characteristic.to_string(), field.meter)?;
        let (binding, rank) = (&proof.binding, proof.binding.basis.len());
        within_fixed(rank, RANK, "rank over a finite field")?;
        require!(binding.denominator == "1", "the binding's denominator must be 1");
        let position = binding::bind(&context, &Ring::read(&ring, field.meter)?, binding)?;
        let bound = Table::new(rank, |i, j| field.dense(position.product(i, j)?, rank))?;
        // a − α, where a·1 is read off the last operator. It is 0 if the generator is no variable.
        let mut difference = vec![0; rank];
        if let Some(a) = binding.operators.last().and_then(|operator| operator.first()).filter(|_| uses_generator) {
            difference = field.dense(&context.read_vector(a, rank)?, rank)?;
            field.add_at(&mut difference, 0, field.negative(field.generator_power(1)));
        }
        let kernel = bound.ideal(field, &difference)?;
        let (table, inverse) = rebase(field, &bound.quotient(field, &kernel)?, proof)?;
        Ok(Self { table, names, monomials: position.labels.to_vec(), kernel, inverse })
    }

    /// A combination of the binding's monomials, with coefficients in the generator.
    pub fn element(&self, field: &Field, text: &str) -> Checked<Row> {
        let polynomial = Names::of(&self.names)?.read(&Context::new(field.meter), text)?;
        let mut row = vec![0; self.monomials.len()];
        for (monomial, c) in polynomial.terms() {
            let wanted = Poly::monomial(monomial.in_variables());
            let k = self.monomials.iter().position(|monomial| *monomial == wanted);
            let Some(k) = k else { reject!("{wanted} is not in the binding's basis") };
            let power = field.generator_power(monomial.exponent(Symbol::Parameter(0)));
            field.add_at(&mut row, k, field.mul(field.integer(c), power));
        }
        field.apply(&self.inverse, &self.kernel.project(field, row)?)
    }
}

/// If P·Q = 1, the rows of P are a basis, and Q rewrites products in it.
fn rebase(field: &Field, table: &Table, proof: &FiniteFieldProof) -> Checked<(Table, Vec<Row>)> {
    let rank = table.rank;
    let read = |matrix: &[Element]| {
        require!(matrix.len() == rank, "{rank} rows of a matrix needed, {} given", matrix.len());
        matrix.iter().map(|row| field.read_row(row, rank)).collect::<Checked<Vec<_>>>()
    };
    let (basis, inverse) = (read(&proof.basis)?, read(&proof.inverse)?);
    for (i, row) in basis.iter().enumerate() {
        require!(field.apply(&inverse, row)? == unit_row(rank, i), "the matrices are not inverse in row {i}");
    }
    let multiples = basis.iter().map(|row| table.multiples(field, row)).collect::<Checked<Vec<_>>>()?;
    let product = |i, j| field.apply(&inverse, &field.apply(item(&multiples, j, "row")?, item(&basis, i, "row")?)?);
    Ok((Table::new(rank, product)?, inverse))
}
