//! The search for a t with m² = t·m, or an f of order d with mᵈ⁺¹ = f·m: a linear form at which some minor is not zero.

use fastrand::Rng;

use crate::search::tactics::*;

/// Sums of two are tried among the first so many generators.
const PAIRED: usize = 8;
/// Seeded forms with small coefficients.
const TRIES: usize = 48;
/// Over a finite field, so many forms with coefficients in the prime field are gone through in order.
const LISTED: u64 = 4_096;
/// From this characteristic on, as in characteristic 0, one seeded form is taken to be as good as a general one.
const LARGE: u32 = 1 << 12;

/// A linear form, in the parameters of a case and then those that are `chosen` freely.
pub struct Reduction {
    pub chosen: Vec<Option<Poly>>,
    pub form: Vector,
}

/// Up to `most` forms in so many generators that pass the test, the simplest first. Each has a coefficient 1.
pub fn reductions(
    search: &Search,
    context: &Context,
    [generators, most]: [usize; 2],
    serves: impl Fn(&Vector) -> Searched<bool>,
) -> Searched<Vec<Reduction>> {
    let (k, mut random, mut found) = (&context.k, Rng::with_seed(1), Vec::new());
    let is_large = k.is_integers() || k.modulus >= LARGE.into();
    let wide = is_large.then(|| monic(k, (0..generators).map(|_| Poly::constant(random.u32(1..LARGE)))));
    // Where the equation of a root has factors, a test may meet one that another form is free of.
    let mut factor = None;
    let mut verdict = |form: &Vector| match serves(form) {
        Err(stop @ Stop::Factor(..)) => {
            factor.get_or_insert(stop);
            Ok(None)
        }
        verdict => verdict.map(Some),
    };
    if wide.as_ref().map(&mut verdict).transpose()? == Some(Some(false)) {
        return Ok(vec![]);
    }
    let listed = all_forms(k, generators).take_while(|_| search.base.fields() == Fields::Every);
    for form in small_forms(context, generators, random).chain(listed) {
        search.budget.check()?;
        if found.iter().all(|known: &Reduction| known.form != form) && verdict(&form)? == Some(true) {
            found.push(Reduction { chosen: vec![], form });
        }
        if found.len() == most {
            break;
        }
    }
    if let Some(stop) = factor.filter(|_| found.is_empty()) {
        return Err(stop);
    } else if found.is_empty() && is_large {
        found.extend(wide.map(|form| Reduction { chosen: vec![], form }));
    } else if found.is_empty() && search.base.fields() > Fields::Every {
        let coefficients = (context.parameters..).map(Poly::variable);
        let form = monic(k, std::iter::once(Poly::one()).chain(coefficients).take(generators));
        found.extend(serves(&form)?.then(|| Reduction { chosen: vec![None; form.len() - 1], form }));
    }
    Ok(found)
}

/// The generators, their sum, sums of two, and seeded forms. The roots of the case count as small.
fn small_forms(context: &Context, generators: usize, mut random: Rng) -> impl Iterator<Item = Vector> {
    let roots = context.chain.iter().map(|link| Poly::variable(link.parameter));
    let scalars: Vec<Poly> = [0, 1, 0, 1, -1, 2].map(Poly::constant).into_iter().chain(roots).collect();
    let whole = (0..generators).flat_map(basis_vector).collect();
    let sums = pairs(generators.min(PAIRED)).filter(|(i, j)| i < j).map(|(i, j)| [i, j].map(basis_vector).concat());
    let seeded = (0..TRIES)
        .map(move |_| monic(&context.k, (0..generators).map(|_| scalars[random.usize(..scalars.len())].clone())));
    (0..generators).map(basis_vector).chain([whole]).chain(sums).chain(seeded).filter(|form| !form.is_empty())
}

/// Their coefficients are the digits of the numbers from 1 on, to the base of the characteristic.
fn all_forms(k: &Coefficients, generators: usize) -> impl Iterator<Item = Vector> {
    let p = u64::try_from(&k.modulus).unwrap_or(0).clamp(2, LISTED);
    let form = move |number: u64| {
        let rests = std::iter::successors(Some(number), |rest| Some(rest / p));
        monic(k, rests.take(generators).map(|rest| Poly::constant(rest % p)))
    };
    (1..p.saturating_pow(generators as u32).min(LISTED)).map(form)
}

/// The form with these coefficients, but with 1 for the first that is not 0.
fn monic(k: &Coefficients, coefficients: impl Iterator<Item = Poly>) -> Vector {
    let mut form: Vector = coefficients.map(|c| k.reduced(&c)).enumerate().filter(|(_, c)| !c.is_zero()).collect();
    if let Some((_, first)) = form.first_mut() {
        *first = Poly::one();
    }
    form
}
