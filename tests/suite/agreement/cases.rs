//! Seeded rings and moves on every base, each in several spellings.

use fastrand::Rng;

use crate::games::ideals::Finite;

/// A ring and a move on it, as they are typed.
#[derive(Clone)]
pub struct Spelling {
    pub ring: String,
    pub played: String,
    /// The ring that the move leaves.
    pub quotient: String,
}

pub struct Case {
    /// Its row in the tally.
    pub base: String,
    /// Over K, the characteristic in which the answers are compared.
    pub characteristic: Option<i64>,
    /// The first is plain, the second has other generators and signs, and the third has other coordinates.
    pub spellings: [Spelling; 3],
    /// Over K, a family in t that has the ring at t = 1.
    pub family: Option<String>,
    /// The ring, or over K the same one over GF(p), for the enumeration.
    pub finite: Option<Finite>,
}

const ALIASES: [(&str, &str); 11] = [
    ("K", "k"),
    ("CC", "ℂ"),
    ("QQ", "Q"),
    ("RR", "ℝ"),
    ("Z", "ZZ"),
    ("Zmod", "Integers"),
    ("GF(2)", "F_2"),
    ("GF(2)bar", "\\overline{\\mathbb{F}}_2"),
    ("GF(3)", "ZZ/3"),
    ("GF(4)", "GF(2^2)"),
    ("GF(9)", "𝔽₉"),
];

/// A ring before it is spelled.
#[derive(Clone)]
struct Draft {
    base: String,
    variables: Vec<char>,
    is_series: bool,
    relations: Vec<String>,
}

impl Draft {
    /// Of `base[x,y]/(f, g)`, with a space after each comma between relations.
    fn of(text: &str) -> Self {
        let (ring, relations) = text.split_once("/(").unwrap_or((text, ")"));
        let (base, variables) = ring.split_once('[').unwrap_or((ring, ""));
        let relations = relations[..relations.len() - 1].split(", ").filter(|f| !f.is_empty()).map(Into::into);
        Self {
            base: base.into(),
            variables: variables.chars().filter(char::is_ascii_lowercase).collect(),
            is_series: variables.starts_with('['),
            relations: relations.collect(),
        }
    }

    fn text(&self, more: Option<&str>, [open, comma, close]: [&str; 3]) -> String {
        let names = self.variables.iter().map(char::to_string).collect::<Vec<_>>().join(",");
        let ring = match (names.is_empty(), self.is_series) {
            (true, _) => self.base.clone(),
            (_, true) => format!("{}[[{names}]]", self.base),
            _ => format!("{}[{names}]", self.base),
        };
        let relations: Vec<_> = self.relations.iter().map(String::as_str).chain(more).collect();
        if relations.is_empty() { ring } else { format!("{ring}/{open}{}{close}", relations.join(comma)) }
    }

    fn spelled(&self, played: String, marks: [&str; 3]) -> Spelling {
        Spelling { ring: self.text(None, marks), quotient: self.text(Some(&played), marks), played }
    }

    fn spellings(&self, played: &str, random: &mut Rng) -> [Spelling; 3] {
        const PLAIN: [&str; 3] = ["(", ", ", ")"];
        let mut other = self.clone();
        random.shuffle(&mut other.relations);
        other.variables.reverse();
        let factor = self.variables.first().map_or("3".into(), char::to_string);
        if let [first, second, ..] = &mut other.relations[..] {
            *first = format!("-({first})+{factor}*({second})");
        }
        let zero = other.relations.last().map_or("0".into(), |f| format!("{factor}*({f})"));
        let loosely = |f: &str| f.replace("*(", " (").replace('+', " + ").replace('^', "**");
        other.relations = other.relations.iter().map(|f| loosely(f)).collect();
        if let Some((name, alias)) = ALIASES.iter().rfind(|(name, _)| self.base.starts_with(name)) {
            other.base = self.base.replacen(name, alias, 1);
        }

        let image = match self.variables.len() {
            1 if self.is_series => "(-x)",
            1 => "(1-x)",
            _ => "(x-y)",
        };
        let moved = Self { relations: self.relations.iter().map(|f| f.replace('x', image)).collect(), ..self.clone() };
        [
            self.spelled(played.into(), PLAIN),
            other.spelled(loosely(&format!("{zero}-({played})")), [" <", "; ", ">"]),
            moved.spelled(played.replace('x', image), PLAIN),
        ]
    }

    /// Most are no units. Some are zero in the ring.
    fn any_move(&self, random: &mut Rng) -> String {
        let mut factors: Vec<String> = self.variables.iter().map(char::to_string).collect();
        factors.extend(["2", "3"].into_iter().filter(|_| self.base.starts_with('Z')).map(Into::into));
        let has_generator = ["GF(4)", "GF(9)"].contains(&&*self.base);
        let scalars = ["+1", "+1", "-1", "+2", if has_generator { "+a" } else { "-3" }];
        let term = |random: &mut Rng| {
            let order = [0, 1, 1, 1, 1, 1, 2, 2, 2, 3][random.usize(..10)];
            let product: String = (0..order).map(|_| format!("*{}", pick(&factors, random))).collect();
            format!("{}{product}", pick(&scalars, random))
        };
        (0..random.usize(1..=3)).map(|_| term(random)).collect()
    }
}

fn pick<'a, T>(items: &'a [T], random: &mut Rng) -> &'a T {
    &items[random.usize(..items.len())]
}

/// Each `#` is a small number, each `?` a small coefficient that may be 0, and each `@` an exponent.
fn filled(pattern: &str, random: &mut Rng) -> String {
    let fill = |c| match c {
        '#' => pick(&[2, 3, 4, 6, 8, 9], random).to_string(),
        '?' => format!("{:+}", random.i8(-2..=2)),
        '@' => random.u8(2..=3).to_string(),
        c => c.to_string(),
    };
    pattern.chars().map(fill).collect()
}

const FINITE_RANK: [&str; 8] = [
    "[x]/((x^2?*x?)*(x?)^@)",
    "[x]/(x^4?*x^2?)",
    "[x,y]/(x^2?*y^2?*x*y, y^@?*x*y, x*y^2, x^3)",
    "[x,y]/(x^2?, y^2?*x*y?)",
    "[x,y]/(x^@?*x, x*y, y^@)",
    "[x,y]/(x^2?*y, y^2?*y)",
    "[x,y,z]/(x^2?*y*z, y^2?*x*z, z^2, x*y, x*z^2, y*z^2)",
    "[[x,y]]/(x^2?*y^3?*x^3, y^@?*x*y)",
];
const INFINITE_RANK: [&str; 8] = [
    "[x]",
    "[x,y]/(y^2-x^3?*x?)",
    "[x,y]/(x*y?)",
    "[x,y]/((y?*x)^2)",
    "[[x]]",
    "[[x,y]]/(y^2?*x^@?*x^5)",
    "[[x,y]]/(x*y?*y^3, y^@)",
    "[x,y]",
];
const OVER_Z: [&str; 8] = [
    "Z",
    "Z[x]",
    "Z[x]/(x^2?*x?)",
    "Z[x]/(#*x, x^@)",
    "Zmod(#)[x]",
    "Zmod(#)[x]/(x^2?*x?)",
    "Z[[x]]/(#, x^@?*x)",
    "Z[[x]]/(x^2?*x-#)",
];
const FIELDS: [&str; 7] = ["K", "QQ", "RR", "K", "CC", "GF(5)", "GF(2)bar"];

impl Case {
    /// The kinds come in turn.
    pub fn seeded(number: usize, random: &mut Rng) -> Self {
        let (round, field) = (number / 8, FIELDS[(number / 8 + number) % FIELDS.len()]);
        let mut p = *pick(&[0, 0, 2, 3, 5], random);
        let (mut draft, finite) = match number % 8 {
            kind @ 0..3 => {
                let finite = Finite::seeded(round * 3 + kind, 260, random);
                (Draft::of(&finite.text), Some(finite))
            }
            3 => {
                let finite = Finite::seeded(8 + round % 5, 260, random);
                let draft = Draft::of(&finite.text);
                p = if draft.base == "GF(2)" { 2 } else { 3 };
                (Draft { base: "K".into(), ..draft }, Some(finite))
            }
            4 | 5 => (Draft::of(&filled(&format!("{field}{}", pick(&FINITE_RANK, random)), random)), None),
            6 => (Draft::of(&filled(&format!("{field}{}", pick(&INFINITE_RANK, random)), random)), None),
            _ => (Draft::of(&filled(OVER_Z[round % OVER_Z.len()], random)), None),
        };
        let played = match finite.as_ref().map(|ring| (ring, ring.free.moves(&ring.ideal))) {
            Some((Finite { free, .. }, moves)) if !moves.is_empty() && random.bool() => {
                free.text(&pick(&moves, random).0)
            }
            _ => draft.any_move(random),
        };
        let spellings = draft.spellings(&played, random);
        let is_open = draft.base == "K";
        let family = draft.relations.first_mut().filter(|_| is_open).map(|f| f.push_str("+(t-1)*x^2"));
        let family = family.map(|()| draft.spelled(played, ["(", ", ", ")"]).ring);
        let base = match &*draft.base {
            _ if draft.is_series => "power series".into(),
            base if base.starts_with("Zmod") => "Z/n".into(),
            base => base.into(),
        };
        Self { base, characteristic: is_open.then_some(p), spellings, family, finite }
    }
}
