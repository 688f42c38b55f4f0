//! From a tree of case distinctions to the cases of a claim.

use super::*;

/// The conditions of a case of the claim, the number of its verdict, and its proof.
pub type Stratum = (Vec<Statement>, usize, Node);

/// Keeps in the claim only the distinctions that separate different verdicts. The others stay in the proofs.
pub fn strata(node: Node) -> Vec<Stratum> {
    let Node { steps, end } = node;
    let mut found = match end {
        End::Verdict(number, _) => vec![(vec![], number, end.into())],
        End::Split { poly, zero, nonzero } => {
            let (special, mut general) = (strata((*zero).clone()), strata((*nonzero).clone()));
            let condition = |zero| Statement { zero, poly: poly.clone() };
            let independent = |stratum: &Stratum| !stratum.2.hypotheses().contains(&condition(false));
            let split = |zero: &Node, nonzero: &Node| {
                End::Split { poly: poly.clone(), zero: zero.clone().into(), nonzero: nonzero.clone().into() }.into()
            };
            match (&special[..], &mut general[..]) {
                ([], _) => {
                    general.into_iter().map(|(when, number, proof)| (when, number, split(&zero, &proof))).collect()
                }
                (_, []) => {
                    special.into_iter().map(|(when, number, proof)| (when, number, split(&proof, &nonzero))).collect()
                }
                ([only], [others @ .., last]) if only.1 == last.1 && others.iter().all(independent) => {
                    last.2 = split(&only.2, &last.2);
                    general
                }
                _ => {
                    let under = |zero| {
                        move |(when, number, proof): Stratum| ([vec![condition(zero)], when].concat(), number, proof)
                    };
                    special.into_iter().map(under(true)).chain(general.into_iter().map(under(false))).collect()
                }
            }
        }
        _ => vec![],
    };
    for stratum in &mut found {
        stratum.2.steps.splice(0..0, steps.iter().cloned());
    }
    found
}

/// A claim names primes. So a case "N = 0" with its own verdict, for a composite N, is cut into one for each prime.
/// Factoring may take `rho_steps`. After one failure it takes none, as the tree keeps a composite modulus anyway.
pub fn with_prime_moduli(node: Node, rho_steps: &mut usize) -> Searched<Node> {
    let Node { steps, end: End::Split { poly, zero, nonzero } } = node else { return Ok(node) };
    let (zero, nonzero) = (with_prime_moduli(*zero, rho_steps)?, with_prime_moduli(*nonzero, rho_steps)?);
    let numbers = |node: &Node| strata(node.clone()).into_iter().map(|stratum| stratum.1).collect::<Vec<_>>();
    let composite = poly.as_constant().filter(|n| {
        !primes::is_prime(n)
            && numbers(&zero)[..] != numbers(&nonzero).last().copied().into_iter().collect::<Vec<_>>()[..]
    });
    let split = |poly, zero, nonzero| Node::from(End::Split { poly, zero: Box::new(zero), nonzero: Box::new(nonzero) });
    let Some((n, factors)) = composite.and_then(|n| Some((n, primes::factor_within(n, *rho_steps)?))) else {
        if composite.is_some() {
            *rho_steps = 0;
        }
        return Ok(split(poly, zero, nonzero).after(steps));
    };
    let primes = factors.iter().map(|p| Fact::nonzero(Poly::constant(p.clone()))).collect();
    let mut context = Context { nonzero: primes, ..Context::default() };
    let refutation = context.refute(&Fact::zero(poly.clone()))?;
    let mut tree = Node::split(poly.clone(), End::Absurd(refutation).into(), nonzero);
    for p in factors.into_iter().rev() {
        let cofactor = vec![(Poly::constant(n / &p), Fact::zero(Poly::constant(p.clone())))];
        let derived = Step::Derive(Fact::combination(poly.clone(), vec![], cofactor));
        tree = split(Poly::constant(p), zero.clone().after(vec![derived]), tree);
    }
    Ok(tree.after(steps))
}
