//! Degrees of basis elements, and the Hilbert functions that they allow.

use std::collections::BTreeMap;

use crate::format::{HilbertFunction, Product};
use crate::{Checked, Context, Meter, Position, Vector, item, paired, pairs, reject, require};

/// There is a degree below the rank for each basis element, and exactly one of them is 0.
pub(crate) fn require_degrees(degrees: &[usize], rank: usize) -> Checked {
    require!(degrees.len() == rank, "{rank} degrees needed, {} given", degrees.len());
    require!(degrees.iter().all(|&degree| degree < rank), "a degree is not below the rank");
    require!(degrees.iter().filter(|&&degree| degree == 0).count() == 1, "exactly one degree must be 0");
    Ok(())
}

impl Position {
    /// Let Fᵈ be the span of the bₖ of degree ≥ d. If Fᵈ·Fᵉ ⊆ Fᵈ⁺ᵉ, then F¹ is a nilpotent ideal of codimension
    /// 1, so it is m, and mᵈ ⊆ Fᵈ. If each bₖ of degree d ≥ 2 lies in F¹·Fᵈ⁻¹ + Fᵈ⁺¹, then Fᵈ = mᵈ.
    pub fn grade(&mut self, context: &Context, degrees: &[usize], products: &[Product]) -> Checked {
        let rank = self.rank()?;
        require_degrees(degrees, rank)?;
        let degree = |k: usize| item(degrees, k, "basis element").copied();
        for (i, j) in pairs(rank) {
            let product = self.product(i, j)?;
            context.meter.charge(1 + product.len())?;
            for &k in product.keys() {
                require!(degree(k)? >= degree(i)? + degree(j)?, "⟦b{i}⟧·⟦b{j}⟧ involves ⟦b{k}⟧, of lower degree");
            }
        }
        let higher: Vec<_> = degrees.iter().copied().enumerate().filter(|&(_, d)| d >= 2).collect();
        for (&(k, d), Product { generator: i, other: j, coefficient }) in paired(&higher, products, "products")? {
            require!(degree(*i)? == 1 && degree(*j)? + 1 == d, "⟦b{i}⟧·⟦b{j}⟧ has not the degrees to give ⟦b{k}⟧");
            let product = self.product(*i, *j)?;
            context.require_nonzero(product.get(&k), coefficient, "the coefficient of the product")?;
            for &other in product.keys() {
                require!(other == k || degree(other)? > d, "⟦b{i}⟧·⟦b{j}⟧ involves ⟦b{other}⟧ as well as ⟦b{k}⟧");
            }
        }
        self.degrees = Some(degrees.to_vec());
        Ok(())
    }

    /// Goes through every Hilbert function that R can have; the empty one is the zero ring's.
    ///
    /// Finishing the elimination would remove at most one live element for each row, and none of lower degree
    /// than all entries of the rows. The rest would count mᵈ/mᵈ⁺¹, which stays 0 once it is 0.
    pub fn for_each_hilbert_function(&self, meter: &Meter, mut check: impl FnMut(&[usize]) -> Checked) -> Checked {
        let Some(degrees) = &self.degrees else { reject!("the position has no degrees") };
        meter.charge(degrees.len() + self.rows.iter().map(Vector::len).sum::<usize>())?;
        let mut counts = BTreeMap::new();
        for &k in &self.live {
            *counts.entry(item(degrees, k, "basis element")?).or_insert(0) += 1;
        }
        let exact_below = self.rows.iter().flat_map(Vector::keys).filter_map(|&k| degrees.get(k)).min();
        let rows = self.rows.iter().filter(|row| !row.is_empty()).count();
        let mut starts = vec![HilbertFunction::new()];
        while let Some(start) = starts.pop() {
            let d = start.len();
            meter.charge(d + 1)?;
            let most = counts.get(&d).copied().unwrap_or(0);
            let least = if exact_below.is_some_and(|&lowest| d >= lowest) { 0 } else { most };
            starts.extend((least.max(1)..=most).map(|count| [start.as_slice(), &[count]].concat()));
            if least == 0 && start.iter().sum::<usize>() + rows >= self.live.len() {
                check(&start)?;
            }
        }
        Ok(())
    }
}
