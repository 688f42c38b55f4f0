//! What stands in the brackets of `Z[i]`, `Z[√-5]` or `K[C4]` is no variable. It is read as that number, or refused.

use dashu_base::{Abs, SquareRoot};
use dashu_int::{IBig, UBig};

use super::base::Base;
use super::draft::Draft;
use super::tokens::{Kind, Tokens};
use crate::algebra::{Coefficients, Monomial, Poly, Variable};
use crate::input::error::{Parsed, Span, fault, start};

/// Stems of the usual names for roots of unity, and for other numbers.
const UNITY: &str = "i I ii ω ζ omega zeta";
const OTHERS: &str = "j α θ ξ ρ μ τ φ π alpha theta xi rho mu tau phi pi golden";

fn stem(name: &str) -> &str {
    name.split(|c: char| c == '_' || c.is_ascii_digit()).next().unwrap_or_default()
}

fn is_among(stems: &str, name: &str) -> bool {
    stems.split(' ').any(|known| known == stem(name))
}

/// A name between square brackets.
pub struct Adjoined {
    pub name: String,
    pub span: Span,
    /// Whether no comma sets it apart from another.
    pub alone: bool,
    /// Whether the brackets are single, and the base is Z, Q or R.
    pub over_numbers: bool,
    /// Whether the base is spelled as no system spells it. In Macaulay2, `ZZ[i]` has a variable.
    pub in_no_system: bool,
}

/// Gives each number its equation, and refuses each name that may be no variable.
pub fn settle(ring: &mut Draft, adjoined: &[Adjoined], tokens: &Tokens) -> Parsed<()> {
    let mut roots = 0;
    for Adjoined { name, span, alone, over_numbers, in_no_system } in adjoined {
        let Some(v) = ring.names.iter().position(|known| known == name).map(|v| v as Variable) else { continue };
        let is_usual = is_among(UNITY, name) && (*alone || !ring.base.is_field()) || is_among(OTHERS, name) && *alone;
        let is_number =
            is_usual && !ring.base.is_closed() || ["sqrt", "cbrt", "root"].iter().any(|word| name.starts_with(word));
        let is_group = *alone && name.starts_with(['A', 'C', 'D', 'G', 'H', 'K', 'M', 'N', 'Q', 'S', 'V', 'Z']);
        let d = match &tokens.root {
            Some((root, d)) if root == name => d.clone(),
            _ if is_number && require_variable(ring, name, span.clone()).is_ok() => continue,
            _ if is_number && name == "i" && *alone && *over_numbers && *in_no_system && !has_power_of_i(tokens) => {
                IBig::NEG_ONE
            }
            _ if is_number => return require_variable(ring, name, span.clone()),
            _ if is_group && !ring.relations.iter().any(|f| f.degree(v) > 0) => {
                let cause = "may be a group or a variable: write a group algebra by its relations, as K[x]/(x^4-1)";
                return fault(span.clone(), format!("`{}` {cause}", start(name)));
            }
            _ => continue,
        };
        roots += 1;
        let is_square = UBig::try_from(d.clone()).is_ok_and(|d| d.sqrt().sqr() == d || ring.base == Base::Reals);
        if roots > 1 || is_square || !over_numbers {
            return fault(
                span.clone(),
                "only one root is read, over Z, Q or R if they lack it: give x and its equation",
            );
        }
        let square = Poly::term(Monomial::power(v, 2), 1);
        ring.relations.insert(0, Coefficients::INTEGERS.sub(square, &Poly::constant(d)));
    }
    Ok(())
}

/// With i^2 in a relation, i may as well be a variable.
fn has_power_of_i(tokens: &Tokens) -> bool {
    tokens.all().windows(2).any(|pair| match pair[0].text.split_once('i').filter(|_| pair[0].kind == Kind::Word) {
        Some((_, "")) => ["^", "**"].contains(&pair[1].text.as_str()) || pair[1].kind == Kind::Number,
        Some((_, rest)) => rest.starts_with(|c: char| c.is_ascii_digit()),
        None => false,
    })
}

/// A name like a number's is a variable if a relation makes it nilpotent, or is the equation that the name suggests.
pub fn require_variable(ring: &Draft, name: &str, span: Span) -> Parsed<()> {
    let is_its_equation = |f: &Poly| {
        let [v] = f.variables()[..] else { return false };
        let c = f.coefficients(v);
        let is_unit = |c: &Poly| c.as_constant().is_some_and(|c| c.abs().is_one());
        let is_power = f.terms().len() == 1 && c.len() > 2 && is_unit(&c[c.len() - 1]);
        let is_cyclotomic = c.len() > 2 && c.iter().all(|c| c.is_zero() || is_unit(c)) && c.iter().eq(c.iter().rev());
        let fits = match name {
            "i" | "I" | "ii" => is_cyclotomic && c.len() == 3 && c[1].is_zero(),
            "ω" | "omega" => is_cyclotomic && c.len() == 3 && !c[1].is_zero(),
            _ => is_cyclotomic || !is_among(UNITY, name) && c.len() > 2,
        };
        ring.names[usize::from(v)] == name && (is_power || fits)
    };
    if ring.relations.iter().any(is_its_equation) {
        return Ok(());
    }
    let cause = "may be a number or a variable: give its equation, as in Z[i]/(i^2+1), or call it x";
    fault(span, format!("`{}` {cause}", start(name)))
}
