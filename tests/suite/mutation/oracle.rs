//! Judges a claim without its proof: by enumeration over small finite fields where it speaks of them, and otherwise
//! by a fresh search. `None` means that neither has an opinion.

use std::collections::{BTreeSet, HashMap};

use dashu_int::IBig;
use ideal_chomp_core::game::staircase::is_possible;
use serde_json::{Value, json};

use crate::harness::{Run, run};

const OPERATORS: [char; 4] = ['+', '-', '*', '^'];

pub struct Oracle {
    classes: Vec<Value>,
    answers: HashMap<Vec<String>, Value>,
}

/// False if one is false, and true if none is and one is true.
fn all(opinions: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
    opinions.into_iter().flatten().reduce(|a, b| a && b)
}

/// What a search says, or null if it refuses the ring. A crash or a rejected proof fails the test.
pub fn answer(search: Run) -> Value {
    let answer = search.json().pop();
    assert!(matches!((search.status, &answer), (Some(0), Some(_)) | (Some(2 | 3), _)), "the search broke: {search:?}");
    answer.unwrap_or_default()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

fn texts(list: &Value) -> Vec<&str> {
    items(list).iter().map(|text| text.as_str().unwrap()).collect()
}

fn claims_something(case: &Value) -> bool {
    case["winner"] != "undecided" && case["winner"] != "excluded"
}

/// The characteristics in which a claim is tried.
fn characteristics(fixed: &Value) -> Vec<&str> {
    fixed.as_str().map_or(vec!["0", "2", "3", "5"], |p| vec![p])
}

/// The presentation, with these values for its parameters and perhaps one more relation.
fn ring_text(base: &str, ring: &Value, values: &[u8], played: &Value) -> String {
    let (variables, parameters) = (texts(&ring["variables"]), texts(&ring["parameters"]));
    let substitute = |piece: &str| {
        let name = piece.trim_end_matches(OPERATORS);
        let value = parameters.iter().zip(values).find(|pair| *pair.0 == name);
        value.map_or(piece.into(), |(_, value)| format!("({value}){}", &piece[name.len()..]))
    };
    let relations = texts(&ring["relations"]).into_iter().chain(played.as_str()).chain(["0"]);
    let relations: Vec<String> = relations.map(|p| p.split_inclusive(OPERATORS).map(substitute).collect()).collect();
    let (open, close) = if ring["power_series"] == true { ("[[", "]]") } else { ("[", "]") };
    format!("{base}{open}{}{close}/({})", variables.join(","), relations.join(","))
}

fn holds(condition: &Value, names: &[&str], values: &[u8], p: &str) -> bool {
    let (kind, text) = condition.as_object().unwrap().iter().next().unwrap();
    let factor = |factor: &str| {
        let (name, exponent) = factor.split_once('^').unwrap_or((factor, "1"));
        let value =
            names.iter().position(|&n| n == name).map_or_else(|| name.parse().unwrap(), |i| IBig::from(values[i]));
        value.pow(exponent.parse().unwrap())
    };
    let text = text.as_str().unwrap().replace('-', "+-1*");
    let value: IBig =
        text.split('+').filter(|term| !term.is_empty()).map(|term| term.split('*').map(factor).product::<IBig>()).sum();
    let rest = if p == "0" { value } else { value % p.parse::<IBig>().unwrap() };
    rest.is_zero() == (kind == "zero")
}

/// With the generator as a variable, a ring over GF(q) is one over the prime field, with the same ideals.
fn over_the_prime_field(claim: &mut Value) {
    let field = &mut claim["over"]["finite"];
    let generator = field["generator"].take();
    field["order"] = field["characteristic"].clone();
    let ring = &mut claim["ring"];
    ring["parameters"] = json!([]);
    ring["variables"].as_array_mut().unwrap().push(generator["name"].clone());
    ring["relations"].as_array_mut().unwrap().push(generator["polynomial"].clone());
    for case in claim["cases"].as_array_mut().unwrap() {
        (case["rank"], case["hilbert"]) = (Value::Null, Value::Null);
    }
}

impl Oracle {
    /// `certificates` are those of whole classes.
    pub fn new(certificates: &[Value]) -> Self {
        let classes = certificates.iter().map(|certificate| certificate["claim"]["class"]["class"].clone()).collect();
        Self { classes, answers: HashMap::new() }
    }

    pub fn agrees(&mut self, claim: &Value) -> Option<bool> {
        let (kind, claim) = claim.as_object().unwrap().iter().next().unwrap();
        match kind.as_str() {
            "ring" => self.ring(claim),
            "reduction" => self.reduction(claim),
            "class" => self.class(&claim["class"]),
            "classification" => all(items(&claim["classes"])
                .iter()
                .filter(|class| claims_something(class))
                .map(|class| self.class(class)))
            .or(Some(true)),
            "sum" => self.sum(claim),
            "board" => Some(board(claim)),
            // The checker knows one statement of the paper, and the mutant's is another.
            "paper" => Some(false),
            _ => panic!("no oracle for a claim of the kind {kind}"),
        }
    }

    /// Compares those of the winner, Grundy value, rank and Hilbert function that are stated with a search.
    fn compare(&mut self, ring: String, p: Option<&str>, stated: &Value) -> Option<bool> {
        let answer = self.ask(ring, p, !stated["grundy"].is_null());
        if answer["winner"]["otherwise"].as_str()? == "undecided" {
            return None;
        }
        let known = |key: &&str| !stated[key].is_null() && (*key == "winner" || !answer[key].is_null());
        Some(["winner", "grundy", "rank", "hilbert"].iter().filter(|key| known(key)).all(|&key| {
            stated[key] == answer[key]["otherwise"] || stated[key] == 0 && answer[key]["otherwise"] == "zero ring"
        }))
    }

    fn ask(&mut self, ring: String, p: Option<&str>, grundy: bool) -> Value {
        let mut arguments = vec!["prove".into(), ring, "--json".into(), "--timeout=60".into()];
        arguments.extend(p.map(|p| format!("--char={p}")).into_iter().chain(grundy.then(|| "--grundy".into())));
        let search = |arguments: &Vec<String>| answer(run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()));
        self.answers.entry(arguments).or_insert_with_key(search).clone()
    }

    /// The rings of a claim's base in one characteristic: the closed field and, if the claim is about every field,
    /// the prime field; or the one that it names.
    fn bases<'a>(over: &Value, p: &'a str) -> Vec<(String, Option<&'a str>)> {
        match over.as_str() {
            Some("rationals") => vec![("QQ".into(), None)],
            Some("reals") => vec![("RR".into(), None)],
            Some(_) => vec![("Z".into(), None)],
            None if over["finite"].is_object() => vec![(format!("GF({})", over["finite"]["order"]), None)],
            None => {
                let enumerable = over["fields"]["fields"] == "every" && ["2", "3"].contains(&p);
                enumerable.then(|| (format!("GF({p})"), None)).into_iter().chain([("K".into(), Some(p))]).collect()
            }
        }
    }

    fn ring(&mut self, claim: &Value) -> Option<bool> {
        let (mut claim, mut opinions) = (claim.clone(), Vec::new());
        if claim["over"]["finite"]["generator"].is_object() && claim["ring"]["power_series"] == false {
            over_the_prime_field(&mut claim);
        }
        let (ring, over) = (&claim["ring"], &claim["over"]);
        let names = texts(&ring["parameters"]);
        let points: BTreeSet<Vec<u8>> =
            (0..9).map(|n| (0..names.len()).map(|i| [n % 3, n / 3][i % 2]).collect()).collect();
        let tried =
            if over["fields"].is_object() { characteristics(&over["fields"]["characteristic"]) } else { vec!["0"] };
        for (p, values) in tried.into_iter().flat_map(|p| points.iter().map(move |v| (p, v))) {
            let applies = |case: &&Value| items(&case["when"]).iter().all(|when| holds(when, &names, values, p));
            let [case] = items(&claim["cases"]).iter().filter(applies).collect::<Vec<_>>()[..] else {
                return Some(false);
            };
            for (base, p) in Self::bases(over, p) {
                let text = |played: &Value| ring_text(&base, ring, values, played);
                if claims_something(case) {
                    opinions.push(self.compare(text(&Value::Null), p, case));
                }
                if case["move"]["chosen"] == json!([]) {
                    opinions.push(self.first_move(text(&case["move"]["polynomial"]), p, case));
                }
            }
        }
        if opinions.is_empty() { Some(true) } else { all(opinions) }
    }

    /// A legal move lowers the rank, and wins exactly if B wins on what it leaves.
    fn first_move(&mut self, after: String, p: Option<&str>, case: &Value) -> Option<bool> {
        let answer = self.ask(after, p, false);
        let winner = answer["winner"]["otherwise"].as_str().filter(|&winner| winner != "undecided")?;
        let is_zero = !case["rank"].is_null() && answer["rank"]["otherwise"] == case["rank"];
        Some(
            case["move"]["effect"]
                == if is_zero {
                    "illegal"
                } else if winner == "B" {
                    "wins"
                } else {
                    "loses"
                },
        )
    }

    /// Isomorphic rings agree in all that a search reports.
    fn reduction(&mut self, claim: &Value) -> Option<bool> {
        let text = |key: &str, played: &Value| ring_text("K", &claim[key], &[], played);
        all(characteristics(&Value::Null).into_iter().flat_map(|p| {
            let result = self.ask(text("result", &Value::Null), Some(p), true);
            let [grundy, hilbert] = ["grundy", "hilbert"].map(|key| &result[key]["otherwise"]);
            let after = json!({ "rank": claim["result_rank"], "grundy": grundy, "hilbert": hilbert });
            [
                Some(claim["result_rank"].as_u64() < claim["rank"].as_u64()),
                self.compare(text("ring", &Value::Null), Some(p), &json!({ "rank": claim["rank"] })),
                self.compare(text("result", &Value::Null), Some(p), &after),
                self.compare(text("ring", &claim["move"]), Some(p), &after),
            ]
        }))
    }

    fn class(&mut self, class: &Value) -> Option<bool> {
        let hilbert: Vec<usize> = serde_json::from_value(class["hilbert"].clone()).unwrap();
        if !is_possible(&hilbert) {
            return Some(items(&class["rings"]).is_empty());
        }
        let counts = hilbert.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
        let searched = || run(&["theorem", "--class", &counts, "--json"]).json().pop();
        let known =
            self.classes.iter().find(|known| known["hilbert"] == class["hilbert"]).cloned().or_else(searched)?;
        // "A except on the rings" is also true of a class of B's whose rings are all listed.
        let all_listed = class["winner"] == "A except on the rings" && known["winner"] == "B";
        let same_winner = class["winner"] == known["winner"] || all_listed;
        let complete =
            items(&class["rings"]).is_empty() || items(&class["rings"]).len() >= items(&known["rings"]).len();
        let mut opinions = vec![Some(same_winner && complete)];
        let stated = json!({ "winner": "B", "hilbert": class["hilbert"] });
        for listed in items(&class["rings"]) {
            for p in characteristics(&listed["characteristic"]) {
                opinions.push(self.compare(ring_text("K", &listed["ring"], &[], &Value::Null), Some(p), &stated));
            }
        }
        all(opinions)
    }

    fn sum(&mut self, claim: &Value) -> Option<bool> {
        let mut opinions: Vec<_> = items(&claim["games"]).iter().map(|game| self.agrees(game)).collect();
        for p in characteristics(&Value::Null) {
            let value = |game: &Value| {
                let game = game.as_object().unwrap().values().next().unwrap();
                let applies = |case: &&Value| items(&case["when"]).iter().all(|when| holds(when, &[], &[], p));
                game["cases"].as_array().and_then(|cases| cases.iter().find(applies)).unwrap_or(game)["grundy"].as_u64()
            };
            let sum = items(&claim["games"]).iter().try_fold(0, |sum, game| Some(sum ^ value(game)?));
            let case = items(&claim["cases"])
                .iter()
                .find(|case| case["characteristic"] == p || case["characteristic"].is_null())?;
            opinions.push(Some(case["grundy"].as_u64() == sum && (case["winner"] == "B") == (sum == Some(0))));
        }
        all(opinions)
    }
}

type Squares = BTreeSet<Vec<u64>>;

fn bitten(squares: &Squares, bite: &[u64]) -> Squares {
    squares.iter().filter(|square| square.iter().zip(bite).any(|(s, b)| s < b)).cloned().collect()
}

fn grundy(squares: &Squares, known: &mut HashMap<Squares, u64>) -> u64 {
    if let Some(&value) = known.get(squares) {
        return value;
    }
    let values: BTreeSet<_> = squares.iter().skip(1).map(|bite| grundy(&bitten(squares, bite), known)).collect();
    let value = (0..).find(|value| !values.contains(value)).unwrap();
    known.insert(squares.clone(), value);
    value
}

/// By plain recursion.
fn board(claim: &Value) -> bool {
    let (mut squares, known) = (Squares::new(), &mut HashMap::new());
    for corner in items(&claim["corners"]) {
        squares.extend(items(corner).iter().fold(vec![vec![]], |starts, side| {
            let longer = |start: Vec<u64>| (1..=side.as_u64().unwrap()).map(move |c| [&start[..], &[c]].concat());
            starts.into_iter().flat_map(longer).collect()
        }));
    }
    let after: Vec<_> = squares.iter().skip(1).map(|bite| grundy(&bitten(&squares, bite), known)).collect();
    let moves: Vec<_> =
        squares.iter().skip(1).zip(&after).filter(|(_, value)| **value == 0).map(|pair| pair.0).collect();
    claim["moves"] == json!(moves)
        && claim["winner"] == if moves.is_empty() { "B" } else { "A" }
        && (claim["grundy"].is_null()
            || claim["grundy"] == grundy(&squares, known) && claim["grundy_after"] == json!(after))
}
