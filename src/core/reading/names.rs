//! Other names for those of a claim that would be misread, such as a variable `i` over Z or one called `x²`.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use ideal_chomp_checker::format::{
    Base, Both, Case, Claim, Class, Condition, GeneralMove, Generator, Move, Moves, Play, Presentation, ReductionClaim,
    RingClaim,
};

use super::spelling::{ANY_FIELD, reads_back};
use crate::algebra::Poly;

/// For each name that a verdict uses in place of one of its certificate, that one.
pub type Renaming = BTreeMap<String, String>;

const OPERATORS: [char; 4] = ['+', '-', '*', '^'];

/// The names in a polynomial of a claim.
pub fn names_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(OPERATORS).filter(|factor| factor.starts_with(char::is_alphabetic))
}

/// A polynomial of a claim, with these names numbered in their order.
pub fn read_in(text: &str, names: &[String]) -> Option<Poly> {
    Poly::read(text, |name| names.iter().position(|known| known == name)?.try_into().ok())
}

/// A letter, and perhaps an index.
fn is_short(name: &str) -> bool {
    let index = name.strip_prefix(|c: char| c.is_ascii_alphabetic());
    index.is_some_and(|index| !index.starts_with('0') && index.bytes().all(|digit| digit.is_ascii_digit()))
}

/// A name that stands for nothing else in any ring. A capital may be a group, and i and j may be numbers.
fn is_plain(name: &str) -> bool {
    is_short(name) && name.starts_with(|c: char| c.is_ascii_lowercase() && c != 'i' && c != 'j')
}

/// The same claim in names with which each of its rings reads back as itself. Proofs number their symbols, so they
/// fit it as well.
pub fn respelled(claim: &Claim) -> (Cow<'_, Claim>, Renaming) {
    if matches!(claim, Claim::Board(_) | Claim::Heap(_) | Claim::Paper(_)) {
        return (Cow::Borrowed(claim), Renaming::new());
    }
    let (mut claim, mut census) = (claim.clone(), Census::default());
    census.claim(&mut claim);
    let Census { all, of_rings, mut misread } = census;
    // A name that a move brings along is in no ring's text, so it has to be harmless by itself.
    let joined = |name: &String| name.replace('_', "");
    let taken: BTreeSet<String> = of_rings.iter().map(joined).collect();
    misread.extend(all.difference(&of_rings).filter(|name| !is_short(name) || taken.contains(*name)).cloned());

    let letters = "xyzuvwstrqp".chars().map(String::from).chain((1..).map(|index| format!("x{index}")));
    let fresh = letters.filter(|name| !all.contains(name) && !taken.contains(name));
    let new_names: BTreeMap<String, String> = misread.into_iter().zip(fresh).collect();
    let renamed = |piece: &str| {
        let name = piece.trim_end_matches(OPERATORS);
        new_names.get(name).map_or(name, String::as_str).to_owned() + &piece[name.len()..]
    };
    if !new_names.is_empty() {
        (|text: &mut String| *text = text.split_inclusive(OPERATORS).map(renamed).collect()).claim(&mut claim);
    }
    (Cow::Owned(claim), new_names.into_iter().map(|(old, new)| (new, old)).collect())
}

/// Whether some polynomial of the claim has this name, other than the one that defines a generator.
pub(super) fn uses(claim: &RingClaim, name: &str) -> bool {
    let (mut claim, mut is_used) = (RingClaim { over: Base::Integers, ..claim.clone() }, false);
    (|text: &mut String| is_used |= names_in(text).any(|own| own == name)).ring_claim(&mut claim);
    is_used
}

/// Goes through every name and polynomial of a claim. No field is passed over with `..`, so a new one cannot be missed.
trait Visitor {
    fn text(&mut self, text: &mut String);

    /// Hears of each ring before its texts.
    fn ring(&mut self, _ring: &Presentation, _over: &Base) {}

    fn texts<'a>(&mut self, texts: impl IntoIterator<Item = &'a mut String>) {
        texts.into_iter().for_each(|text| self.text(text));
    }

    fn conditions(&mut self, conditions: &mut [Condition]) {
        self.texts(conditions.iter_mut().map(|(Condition::Zero(text) | Condition::Nonzero(text))| text));
    }

    fn presentation(&mut self, ring: &mut Presentation, over: &Base) {
        self.ring(ring, over);
        let Presentation { variables, parameters, relations, power_series: _ } = ring;
        self.texts(variables.iter_mut().chain(parameters).chain(relations));
    }

    fn ring_claim(&mut self, RingClaim { ring, over, cases }: &mut RingClaim) {
        self.presentation(ring, over);
        if let Base::Finite(field) = over
            && let Some(Generator { name, polynomial }) = &mut field.generator
        {
            self.texts([name, polynomial]);
        }
        for Case { when, r#move, moves, winner: _, grundy: _, rank: _, hilbert: _ } in cases {
            self.conditions(when);
            if let Some(Move { polynomial, chosen, such_that, effect: _ }) = r#move {
                self.texts(chosen.iter_mut().chain([polynomial]));
                self.conditions(such_that);
            }
            match moves {
                None => {}
                Some(Moves::Listed(moves)) => self.texts(moves),
                Some(Moves::General(GeneralMove { monomials, coefficients, cases })) => {
                    self.texts(monomials.iter_mut().chain(coefficients));
                    cases.iter_mut().for_each(|case| self.conditions(&mut case.when));
                }
            }
        }
    }

    fn class(&mut self, Class { rings, both, hilbert: _, winner: _ }: &mut Class) {
        let examples = both.as_deref_mut().map(|Both { a, b, moves: _, general: _ }| [a, b]);
        for listed in rings.iter_mut().chain(examples.into_iter().flatten()) {
            self.presentation(&mut listed.ring, &ANY_FIELD);
        }
    }

    fn claim(&mut self, claim: &mut Claim) {
        match claim {
            Claim::Ring(claim) => self.ring_claim(claim),
            Claim::Reduction(ReductionClaim { ring, r#move, result, fields: _, rank: _, result_rank: _ }) => {
                self.presentation(ring, &ANY_FIELD);
                self.text(r#move);
                self.presentation(result, &ANY_FIELD);
            }
            Claim::Class(claim) => claim.quotients.iter_mut().chain([&mut claim.class]).for_each(|it| self.class(it)),
            Claim::Classification(claim) => claim.classes.iter_mut().for_each(|class| self.class(class)),
            Claim::Sum(sum) => {
                sum.games.iter_mut().for_each(|game| self.claim(game));
                for played in sum.cases.iter_mut().filter_map(|case| case.r#move.as_mut()?.by.as_mut()) {
                    match played {
                        Play::Ring(beside) => self.ring_claim(beside),
                        Play::Square(_) => {}
                    }
                }
            }
            // The checker has compared the rows of the paper with its own.
            Claim::Board(_) | Claim::Heap(_) | Claim::Paper(_) => {}
        }
    }
}

impl<F: FnMut(&mut String)> Visitor for F {
    fn text(&mut self, text: &mut String) {
        self(text);
    }
}

#[derive(Default)]
struct Census {
    all: BTreeSet<String>,
    of_rings: BTreeSet<String>,
    /// Those that may be the reason why a ring does not read back.
    misread: BTreeSet<String>,
}

impl Visitor for Census {
    fn text(&mut self, text: &mut String) {
        self.all.extend(names_in(text).map(String::from));
    }

    fn ring(&mut self, ring: &Presentation, over: &Base) {
        let names = ring.variables.iter().chain(&ring.parameters);
        self.of_rings.extend(names.clone().cloned());
        if !reads_back(ring, over) {
            self.misread.extend(names.filter(|name| !is_plain(name)).cloned());
        }
    }
}
