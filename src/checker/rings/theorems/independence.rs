//! Evidence of linear algebra that several theorems share.

use crate::prelude::*;

file_types! {
    /// Shows that n vectors are linearly independent: n combinations of them are triangular.
    pub struct Independence {
        /// In characteristic 0, for vectors of integers: they are triangular modulo this number.
        pub modulus: Option<String>,
        /// Each combination is not zero at its `column`, and zero at those of the earlier ones.
        pub combinations: Vec<Witnessed>,
    }

    /// A vector, with a coordinate that is shown not to be zero.
    pub struct Witnessed {
        pub vector: Coordinates,
        pub column: usize,
        pub entry: Factors,
    }
}

impl Independence {
    pub(super) fn check(&self, context: &Context, state: &State, rows: &[Vector], modulo: &[Divisor]) -> Checked {
        let Some(modulus) = &self.modulus else { return self.require_triangular(context, rows, modulo) };
        // A minor that is a unit modulo N is an integer other than 0.
        state.require_characteristic_zero()?;
        let integers = rows.iter().flat_map(Vector::values).all(|entry| entry.as_constant().is_some());
        require!(integers, "only vectors of integers can be reduced modulo {modulus:.80}");
        let (residues, mut rows) = (residues(modulus, context.meter)?, rows.to_vec());
        residues.map_entries(&mut rows, |entry| residues.reduced(entry))?;
        self.require_triangular(&residues, &rows, &[])
    }

    fn require_triangular(&self, context: &Context, rows: &[Vector], modulo: &[Divisor]) -> Checked {
        let mut columns = BTreeSet::new();
        for (index, (_, it)) in paired(rows, &self.combinations, "combinations")?.enumerate() {
            let sum = context.remainder(context.apply(rows, &context.read_vector(&it.vector, rows.len())?)?, modulo)?;
            require!(sum.keys().all(|k| !columns.contains(k)), "combination {index} has an earlier column");
            context.require_nonzero(sum.get(&it.column), &it.entry, "the diagonal entry")?;
            columns.insert(it.column);
        }
        Ok(())
    }
}

/// f·g, up to the table's factor.
pub(crate) fn multiply(context: &Context, position: &Position, f: &Vector, g: &Vector) -> Checked<Vector> {
    let mut sum = Vector::new();
    g.iter().try_for_each(|(&j, c)| context.add_scaled(&mut sum, c, &position.multiple(context, f, j)?))?;
    Ok(sum)
}

/// Reads u, v ≠ 0 with u·v = 0, and gives u.
pub(crate) fn zero_divisor(context: &Context, of: &Position, pair: &[Witnessed; 2], by: &[Divisor]) -> Checked<Vector> {
    let read = |Witnessed { vector, column, entry }: &Witnessed| {
        let vector = context.read_vector(vector, of.rank()?)?;
        context.require_nonzero(vector.get(column), entry, "the named coordinate of a zero divisor")?;
        Ok(vector)
    };
    let (u, v) = (read(&pair[0])?, read(&pair[1])?);
    let product = multiply(context, of, &u, &v)?;
    require!(context.remainder(product, by)?.is_empty(), "the product of the zero divisors is not 0");
    Ok(u)
}
