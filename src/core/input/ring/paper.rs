//! The paper's names for the rings of its Table 1.

use ideal_chomp_checker::paper::rows;

use super::base::Base;
use super::draft::Draft;
use super::tokens::{Kind, Tokens};
use crate::algebra::Variable;
use crate::game::paper::relations;
use crate::input::error::{Parsed, fault, start};

/// Whether a word is `R13` or `R_13`, or the `R_` of `R_{25,*}`.
pub(super) fn is_name(word: &str) -> bool {
    let index = word.strip_prefix(['R', 'r']).filter(|index| !index.is_empty());
    index.is_some_and(|index| index.trim_start_matches('_').bytes().all(|byte| byte.is_ascii_digit()))
}

/// `R25*`, `R25,*`, `R_{25,*}` or `R_{25}^*`.
pub(super) fn read(tokens: &mut Tokens, parameters: &[String]) -> Parsed<Draft> {
    let word = tokens.next();
    let mut name = word.text.to_uppercase().replace('_', "");
    let mut braces = usize::from(tokens.eat("{"));
    if name == "R" {
        name += &tokens.integer("the number of a ring of the paper")?.to_string();
    }
    braces += usize::from(tokens.eat("^ {"));
    tokens.eat_any(&[",", "^"]);
    // A star before another ring is the sign of a product.
    while tokens.sees("**") || tokens.sees("*") && (tokens.ahead(1).kind != Kind::Word || tokens.ahead(1).text == "x") {
        name += &tokens.next().text;
    }
    (0..braces).try_for_each(|_| tokens.expect("}"))?;
    let span = tokens.since(&word.span);
    let Some(row) = rows().into_iter().find(|row| row.name == name) else {
        return fault(
            span,
            format!("the paper has no ring {}; its rings are R1 to R42, some with stars", start(&name)),
        );
    };
    let mut ring = Draft::new(Base::K, parameters);
    ring.adjoin(row.ring.variables.iter().map(|name| (name.clone(), span.clone())).collect(), false, span.clone())?;
    let relations = relations(&row.ring).unwrap_or_default();
    ring.relations = relations.iter().map(|f| f.renamed(|v| v + parameters.len() as Variable)).collect();
    Ok(ring)
}
