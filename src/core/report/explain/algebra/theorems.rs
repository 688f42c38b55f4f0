//! The general theorems that may end a case. Each becomes a lemma, with its proof, when it is first needed.

use super::lemmas::{Library, Proved};
use super::position::Position;
use super::strategy::{Ending, Ring};
use crate::reading::walk::Theorem;
use crate::report::explain::text::{Text, math, text};

/// A label, a statement and a proof. What stands between dollar signs is a formula.
pub type Fact = [&'static str; 3];

const STEALING: Fact = [
    "Gorenstein",
    "A wins on a Gorenstein ring of finite length that is no field.",
    "If the ring is not local it is a proper product. Then A leaves a factor on which B wins, or else kills one factor \
     and makes a winning move in the other. If it is local, a generator $s$ of the socle lies in every non-zero ideal, \
     and is no unit. Either B wins on $R/(s)$, and A plays $s$. Or some move $f$ wins there. As $s$ is a multiple of $f$, \
     A can play $f$ at once. This steals a strategy, and names no move.",
];

const PRODUCT: Fact = [
    "a product",
    "A wins on a product $R × S$ of two Noetherian rings that are not zero.",
    "If B wins on $R$, A plays $(0, 1)$ and leaves $R$. Otherwise some move $f$ wins on $R$, and A plays $(f, 1)$.",
];

const PRINCIPAL: Fact = [
    "principal",
    "If a polynomial $F$ has $n$ irreducible factors, counted with multiplicity, then $K[x]/(F)$ has the Grundy value \
     $n-1$. So B wins on it exactly if it is a field, and beside a heap exactly if that has size $n-1$.",
    "A move leaves $K[x]/(G)$ for a proper divisor $G$ of $F$, and can leave any. So the numbers of factors that it can \
     leave are those below $n$, and the claim follows by induction.",
];

const FIELD: Fact = ["a field", "B wins on a field.", "Every move is a unit, and so makes the ideal the whole ring."];

const PRINCIPAL_IDEALS: Fact = [
    "principal ideals",
    "A ring of length $n$ whose maximal ideals are principal has the Grundy value $n-1$.",
    "It is a product of local rings whose ideals are the powers of one element. So every ideal is principal, and a move \
     can leave such a ring of any smaller length. The claim follows by induction.",
];

const ENUMERATION: Fact = [
    "enumeration",
    "The Grundy value of a finite ring is the least number that no move leaves, and B wins exactly if it is $0$.",
    "This is the Sprague–Grundy theorem. The checker has computed the value by trying every element on every quotient.",
];

const THIN: Fact = [
    "thin",
    "Let a local ring with maximal ideal $m$ have a Hilbert function $h$ with $h2 ≤ 2$. B wins on it exactly if $h1$ is \
     even and no later value is $1$.",
    "By Macaulay's bound no later value is above $2$. From a ring as stated, a move of order $1$ makes $h1$ odd, and one \
     of a higher order makes the value there $1$. It remains to return from any other ring. If $h1$ is even, take the \
     first later degree with the value $1$. By Nakayama's lemma that power of $m$ is principal: play its generator. If \
     $h1$ is odd, some $f$ of order $1$ has $f*m = m^2$, and playing it leaves the Hilbert function $(1, h1-1)$. For \
     otherwise $h2 = 2$ and every such $f$ multiplies $m/m^2$ into $m^2/m^3$ with rank at most $1$. A linear space of such \
     maps has a common image or a common kernel, and either gives $h2 ≤ 1$.",
];

const DOUBLE_LINE: Fact = [
    "a double line",
    "B wins on $D[z]/(z^2)$ if $D$ is a principal ideal domain and no field.",
    "For a prime $p$ of $D$ let $m = (p, z)$. The quotient by a power of $m$ is local with Hilbert function $(1, 2, …, 2)$, \
     so it is thin and B wins on it. It is enough that B can answer any move $f$ by leaving such a quotient. If $f$ is no \
     unit, take an $m$ that contains it, and the last power of $m$ that does, whose exponent is $j$. The quotient of that \
     power by the next has dimension $2$, so $f$ does not generate it, but does together with a second element. B chooses \
     that element to be a unit at the other points of $R/(f)$, or the $j$-th power of $p$ if $f$ is a multiple of $z$.",
];

const CURVE: Fact = [
    "a curve",
    "Let $R$ be a complete intersection: a curve over a closed field with one place at infinity, or the germ of a curve \
     with one branch. If no function has the order $1$ at that place, B wins on $R$.",
    "The rank of $R/(f)$ is the order of $f$, which is a sum of weights of the variables, and so is not $1$. So a move \
     leaves the zero ring, or a complete intersection of finite rank that is no field. That is Gorenstein, and the player \
     to move wins on it",
];

const GERM: Fact = [
    "a germ",
    "Let a power series $F$ have order at least $3$. B wins on $K[[x,y]]/(F)$ exactly if $F$ is irreducible.",
    "If it is, a move that is no unit leaves a complete intersection of finite rank. That is no field, as the maximal \
     ideal needs two generators, and so the player to move wins on it. Otherwise $F$ has a proper factor that has order \
     $2$, and so leaves a thin ring on which B wins, or is irreducible of a higher order. A plays that factor",
];

fn numbers(values: &[usize]) -> Text {
    Text::list(values.iter().map(math), "and")
}

pub fn prose(source: &str) -> Text {
    Text::join(
        source
            .split('$')
            .zip([false, true].into_iter().cycle())
            .map(|(part, is_math)| if is_math { math(part) } else { part.into() }),
        "",
    )
}

impl Library {
    /// The number of the fact's lemma. Its proof ends by citing the facts that it `uses`.
    pub fn fact(&mut self, [label, statement, proof]: Fact, uses: &[Fact]) -> usize {
        let (used, statement): (Vec<_>, _) =
            (uses.iter().map(|&fact| self.fact(fact, &[])).collect(), prose(statement));
        let proof = if used.is_empty() {
            prose(proof)
        } else {
            text![prose(proof.trim_end_matches('.')), " (", Text::lemmas(used), ")."]
        };
        let proved = Proved { argument: proof.into(), picture: None, leaves: Default::default() };
        self.add(statement.clone(), statement, label.into(), proved)
    }

    pub fn thin(&mut self, hilbert: &[usize]) -> Ending {
        let lemma = (hilbert != [1]).then(|| self.fact(THIN, &[]));
        Ending {
            ring: if lemma.is_some() { Ring::Hilbert(hilbert.into()) } else { Ring::Known(math("K")) },
            heap: 0,
            lemma,
        }
    }

    /// What the ring is, and the lemma that decides it.
    pub fn theorem(&mut self, theorem: &Theorem, position: &Position) -> Ending {
        let (ring, lemma) = match theorem {
            Theorem::Stealing => (Ring::Known("a Gorenstein ring that is no field".into()), self.fact(STEALING, &[])),
            Theorem::Product(None) => (Ring::Known("a proper product".into()), self.fact(PRODUCT, &[])),
            Theorem::Product(Some([a, b])) => {
                let sides = text![position.formula(a), " and ", position.formula(b)];
                let ring =
                    text!["a proper product, as ", sides, " are no units, have product zero and generate everything"];
                (Ring::Particular(ring), self.fact(PRODUCT, &[]))
            }
            Theorem::Thin { is_field: true } => (Ring::Known("a finite field".into()), self.fact(FIELD, &[])),
            Theorem::Thin { is_field: false } => {
                (Ring::Known(prose("a finite local ring with $h2 ≤ 2$")), self.fact(THIN, &[]))
            }
            Theorem::PrincipalIdeals(count) => {
                let ring = text!["a finite ring whose maximal ideals, ", *count, " in number, are principal"];
                (Ring::Known(ring), self.fact(PRINCIPAL_IDEALS, &[]))
            }
            Theorem::Enumerated => (Ring::Known("a finite ring".into()), self.fact(ENUMERATION, &[])),
            Theorem::ZeroRing => {
                return Ending { ring: Ring::Known("the zero ring".into()), heap: position.walker.heap, lemma: None };
            }
            Theorem::RealProduct => {
                let ring = "a proper product, as the trace form of a local real algebra is positive on no plane";
                (Ring::Known(ring.into()), self.fact(PRODUCT, &[]))
            }
            Theorem::Principal { is_field: true } => {
                let ring = text!["a field of degree ", position.table().rank()];
                (Ring::Known(ring), self.fact(PRINCIPAL, &[]))
            }
            Theorem::Principal { is_field: false } => {
                let ring = text![prose("a ring $K[x]/(F)$ with $F$ of degree "), position.table().rank()];
                (Ring::Known(ring), self.fact(PRINCIPAL, &[]))
            }
            Theorem::DoubleLine(z) => {
                let ring = text![prose("a double line $D[z]/(z^2)$, with "), position.formula(z), " for ", math("z")];
                (Ring::Particular(ring), self.fact(DOUBLE_LINE, &[THIN]))
            }
            Theorem::Curve(weights) => {
                let ring = text!["a curve with one place, where the variables weigh ", numbers(weights)];
                (Ring::Known(ring), self.fact(CURVE, &[STEALING]))
            }
            Theorem::ThinCurve(generators) => {
                let ring = text!["a local ring with Hilbert function ", math(format!("(1,{generators},2,2,…)"))];
                (Ring::Known(ring), self.fact(THIN, &[]))
            }
            Theorem::Germ(multiplicities) => {
                let last = if multiplicities.last() == Some(&1) {
                    "which is smooth, so it is irreducible"
                } else {
                    "with two tangents, so it is reducible"
                };
                let ring = text![
                    "a plane germ whose blow-ups have the multiplicities ",
                    numbers(multiplicities),
                    ", ending in a curve ",
                    last
                ];
                (Ring::Known(ring), self.fact(GERM, &[STEALING, THIN]))
            }
        };
        Ending { ring, heap: position.walker.heap, lemma: Some(lemma) }
    }
}
